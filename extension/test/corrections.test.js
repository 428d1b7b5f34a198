import assert from "node:assert/strict";
import { test } from "node:test";
import { correct, remember } from "../qontext/acts.js";
import { eraseForGood, listRemovals, restore } from "../qontext/removals.js";
import { FakeTavern } from "./fake-tavern.js";
import { idle, reply } from "./prose.js";

const texts = (items) => items.map(({ text }) => text);
const removal = (pattern) => listRemovals().find(({ text }) => pattern.test(text));
const roleplay = (chat) => new FakeTavern(chat, { kind: "roleplay" });

test("a correction takes its line's place in the scene and the pack, until the line is restored", async () => {
  const tavern = roleplay([reply("Mira picks up the lantern."), ...idle(6)]);
  await correct(await tavern.item(/Mira has the lantern/), "Mira has the boat hook.");
  tavern.reload();
  assert.match((await tavern.scene()).Mira, /boat hook/);
  assert.doesNotMatch((await tavern.scene()).Mira, /lantern/);
  const { pack } = await tavern.say("What does Mira have?");
  assert.equal(pack.match(/boat hook/g).length, 1);
  assert.doesNotMatch(pack, /has the lantern/);

  await restore(listRemovals());
  assert.match((await tavern.scene()).Mira, /lantern/);
  assert.deepEqual(texts(listRemovals()), ["Mira has the boat hook."]);
});

test("a correction that reads as no state still stands under its character", async () => {
  const tavern = roleplay([reply("Mira picks up the lantern.")]);
  await correct(await tavern.item(/Mira has the lantern/), "That was only a reflection.");
  assert.match((await tavern.scene()).Mira, /only a reflection/);
});

for (const original of ["a line of the story", "an added fact"]) {
  test(`of ${original} and its two corrections, the one restored is the only one`, async () => {
    const tavern = roleplay([reply(original === "an added fact" ? "" : "Mira picks up the lantern.")]);
    if (original === "an added fact") await remember("Mira has the lantern.");
    await correct(await tavern.item(/has the lantern/), "Mira has the oar.");
    await correct(await tavern.item(/has the oar/), "Mira has the rope.");
    tavern.reload();
    const held = async () => (await tavern.scene()).Mira.match(/lantern|oar|rope/g);
    assert.deepEqual(await held(), ["rope"]);
    for (const thing of ["oar", "rope", "lantern"]) {
      await restore([removal(new RegExp(thing))]);
      assert.deepEqual(await held(), [thing]);
    }
    await correct(await tavern.item(/has the lantern/), "Mira has the oar.");
    await restore(listRemovals());
    assert.deepEqual(await held(), ["lantern"]);
  });
}

test("restoring a line leaves the correction of another with the same words", { todo: true }, async () => {
  const tavern = roleplay([reply("Mira picks up the lantern."), ...idle(1)]);
  await correct(await tavern.item(/has the lantern/), "Mira has the oar.");
  tavern.chat.push(reply("Mira takes the lantern."));
  await correct(await tavern.item(/has the lantern/), "Mira has the rope.");
  await restore([listRemovals().find(({ origin }) => origin === "#2")]);
  assert.deepEqual((await tavern.scene()).Mira.match(/lantern|oar|rope/g).sort(), ["lantern", "oar"]);
});

test("a correction goes with its swipe, and comes back with it", async () => {
  const tavern = roleplay([...idle(3), reply("Mira falls asleep.")]);
  await correct(await tavern.item(/Mira is asleep/), "Mira is wide awake");
  assert.doesNotMatch((await tavern.generate("swipe")).pack, /wide awake/);
  tavern.swipe("Mira hums.");
  assert.doesNotMatch((await tavern.generate()).pack, /wide awake/);
  assert.deepEqual(texts(listRemovals()), ["Mira is wide awake"]);
  tavern.swipe(0);
  assert.match((await tavern.generate()).pack, /wide awake/);
});

test("a correction of an earlier message outlasts a swipe, and can be restored once that message is deleted", async () => {
  const tavern = roleplay([reply("Mira falls asleep."), ...idle(2)]);
  await correct(await tavern.item(/Mira is asleep/), "Mira is wide awake");
  tavern.swipe("Mira hums.");
  assert.match((await tavern.generate()).pack, /wide awake/);
  tavern.delete(0, 1);
  assert.doesNotMatch((await tavern.generate()).pack, /wide awake/);
  await restore(listRemovals());
  assert.match((await tavern.generate()).pack, /wide awake/);
});

test("a fact that was corrected and then erased leaves no copy", async () => {
  const tavern = roleplay(idle(2));
  await remember("The password is marigold.");
  await correct(await tavern.item(/marigold/), "The password is tansy.");
  await correct(await tavern.item(/tansy/), "The password is sorrel.");
  for (const one of listRemovals()) await eraseForGood(one);
  assert.deepEqual(tavern.file.match(/marigold|tansy|sorrel/g), ["sorrel"]);
});
