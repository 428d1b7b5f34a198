import assert from "node:assert/strict";
import { test } from "node:test";
import { correct, remember, remove } from "../qontext/acts.js";
import { eraseForGood, listRemovals, restore } from "../qontext/removals.js";
import { exportMemory, importMemory } from "../qontext/transfer.js";
import { message } from "./chats.js";
import { FakeTavern } from "./fake-tavern.js";
import { idle, reply } from "./prose.js";

const texts = (items) => items.map(({ text }) => text);
const removal = (pattern) => listRemovals().find(({ text }) => pattern.test(text));
const roleplay = (chat) => new FakeTavern(chat, { kind: "roleplay" });

test("a correction takes its line's place in the scene and the pack, until the line is restored", async () => {
  const tavern = roleplay([reply("Mira picks up the lantern."), ...idle(1)]);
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

test("restoring a line leaves the correction of another with the same words", async () => {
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

const inBoathouse = () => [reply("Mira walks into the boathouse."), message("Wren", "*I walk into the boathouse and pick up the key.*")];

test("a correction of what someone holds changes that alone", async () => {
  const tavern = roleplay(inBoathouse());
  const before = await tavern.scene();
  await correct(await tavern.item(/Wren has the key/), "Wren dropped the key in the cellar");
  const Wren = "Wren is in the boathouse\nWren dropped the key in the cellar";
  assert.deepEqual(await tavern.scene(), { ...before, Wren });
});

for (const [line, words, name] of [
  ["Wren has the key", "It was Mira who pocketed the key", "Mira"],
  ["Wren has the key", "Tobin has the key", "Tobin"],
  ["Wren is in the boathouse", "Harrowby is where Wren has gone", "Wren"],
  ["Wren is in the boathouse", "Wren is in Harrowby", "Wren"],
  ["Wren is in the boathouse", "Harrowby is in the north, and they are there", "Wren"],
  ["Wren is in the boathouse", "Harrowby", "Wren"],
]) {
  test(`the correction "${words}" stands under ${name} alone`, async () => {
    const tavern = roleplay(inBoathouse());
    await correct(await tavern.item(new RegExp(line)), words);
    const scene = await tavern.scene();
    assert.deepEqual(Object.keys(scene).filter((one) => scene[one].includes(words)), [name]);
    assert.equal(scene.Harrowby, undefined);
  });
}

for (const [event, line, words, other, change] of [
  ["Mira falls asleep.", "Mira is asleep", "Mira is wide awake", "Mira is bleeding. Tobin falls asleep.", "Mira falls asleep."],
  ["Mira walks into the quarry.", "Mira is in the quarry", "Mira never left home", "Mira picks up the oar.", "Mira walks into the mill."],
  ["Mira picks up the key.", "Mira has the key", "The key is still on its nail", "Mira picks up the oar.", "Tobin picks up the key."],
  ["Mira picks up the key.", "Mira has the key", "Mira dropped the key", "Mira picks up the oar.", "Mira picks up the key."],
]) {
  test(`the correction "${words}" holds until the story changes that state, and then no longer leads`, async () => {
    const tavern = roleplay([reply(event)]);
    await correct(await tavern.item(new RegExp(line)), words);
    const isSent = async (text) => (await tavern.say(text)).pack.split("\n").some((sent) => sent.replace("(earlier) ", "") === words);
    tavern.chat.push(message("Mira", other));
    assert.ok(await isSent("Go on."));
    tavern.chat.push(message("Mira", change));
    assert.ok(!(await isSent(`${words}?`)));
    assert.ok(!JSON.stringify(await tavern.scene()).includes(words));
    tavern.chat.push(...idle(300));
    assert.ok(!(await isSent("Go on.")));
    assert.ok(!JSON.stringify(await tavern.scene()).includes(words));
  });
}

test("removing a wrong place brings back the one before it, and puts no newcomer there", async () => {
  const tavern = roleplay([...inBoathouse(), message("Wren", "*I walk into the quarry.*")]);
  await remove(await tavern.item(/Wren is in the quarry/));
  tavern.chat.push(message("Tobin", '*I shake the rain off my hat.* "Evening."'));
  const scene = await tavern.scene();
  assert.match(scene.Wren, /boathouse/);
  assert.match(scene.Tobin, /boathouse/);
  assert.doesNotMatch(JSON.stringify(scene), /quarry/);
  await restore(listRemovals());
  assert.match((await tavern.scene()).Tobin, /quarry/);
});

test("a backstory is sent after its character has moved on", async () => {
  const tavern = roleplay(inBoathouse());
  await remember("Wren grew up in the marsh.");
  assert.match((await tavern.scene()).Wren, /boathouse/);
  assert.match((await tavern.say("*I walk into the lighthouse.*")).pack, /^Wren grew up in the marsh.$/m);
});

test("a correction that is older than the scene is sent when it is asked about", async () => {
  const tavern = roleplay(inBoathouse());
  await correct(await tavern.item(/Wren has the key/), "Wren dropped the key in the cellar");
  tavern.chat.push(...idle(300));
  assert.doesNotMatch((await tavern.say("Go on.")).pack, /cellar/);
  assert.match((await tavern.say("Where is the key?")).pack, /^Wren dropped the key in the cellar$/m);
});

test("a correction is carried into another chat, gives way there, and is then not exported", async () => {
  const tavern = roleplay([reply("Mira falls asleep.")]);
  await correct(await tavern.item(/Mira is asleep/), "Mira is not dozing at all");
  const data = await exportMemory(tavern.memory);
  tavern.open([]);
  await importMemory(tavern.memory, data);
  assert.equal((await tavern.scene()).Mira, "Mira is not dozing at all");
  tavern.chat.push(...idle(1), reply("Mira falls asleep."));
  assert.equal((await tavern.scene()).Mira, "Mira is asleep");
  assert.doesNotMatch(await exportMemory(tavern.memory), /dozing/);
});

test("a place corrected in free words does not bring back the place before it", async () => {
  const tavern = roleplay([message("Wren", "*I walk into the boathouse.*"), message("Wren", "*I walk into the quarry.*")]);
  await correct(await tavern.item(/Wren is in the quarry/), "Harrowby is where Wren has gone");
  assert.equal((await tavern.scene()).Wren, "Harrowby is where Wren has gone");
  assert.doesNotMatch((await tavern.say("Where am I?")).pack, /Wren is in the/);
});
