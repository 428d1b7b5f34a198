// A correction sticks, and changes nothing else.
import assert from "node:assert/strict";
import { it } from "node:test";
import { message } from "../test/chats.js";
import { idle, prose, reply } from "../test/prose.js";
import { inUse, tavern } from "./session.js";

const { match, doesNotMatch } = assert;

const inBoathouse = () => [
  ...idle(3),
  reply("Mira walks into the boathouse."),
  message("Wren", "*I walk into the boathouse and pick up the key.*"),
];

async function restore(text) {
  await tavern.click(`Restore: ${text}`);
  await tavern.button(`Restore: ${text}`).waitFor({ state: "detached" });
}

inUse("a correction", () => {
  it("of what someone holds changes that alone, and moves nobody", async () => {
    await tavern.newChat(inBoathouse());
    const before = await tavern.scene();
    await tavern.correct("Wren has the key", "Wren dropped the key in the cellar");
    const Wren = ["Wren is in the boathouse", "Wren dropped the key in the cellar"];
    assert.deepEqual(await tavern.scene(), { ...before, Wren });
    const prompt = await tavern.say("Where is the key?");
    match(prompt, /^Wren dropped the key in the cellar$/m);
    doesNotMatch(prompt, /Wren has the key|is in the cellar/);
  });

  it("stands under the character that it names, and makes no character of a town", async () => {
    await tavern.newChat(inBoathouse());
    const cast = Object.keys(await tavern.scene()).sort();
    await tavern.correct("Wren has the key", "It was Mira who pocketed the key");
    await tavern.correct("Wren is in the boathouse", "Harrowby is where Wren has gone");
    const scene = await tavern.scene();
    assert.deepEqual(Object.keys(scene).sort(), cast);
    assert.ok(scene.Mira.includes("It was Mira who pocketed the key"));
    assert.deepEqual(scene.Wren, ["Harrowby is where Wren has gone"]);
  });

  it("in free words gives way when the story changes that state", async () => {
    await tavern.newChat([...idle(3), reply("Mira falls asleep.")]);
    await tavern.correct("Mira is asleep", "Mira is wide awake");
    match(await tavern.say("Go on.", prose("Mira picks up the lantern.")), /wide awake/);
    match(await tavern.say("Go on.", prose("Mira falls asleep.")), /wide awake/);
    doesNotMatch(await tavern.say("Is Mira awake?"), /wide awake/);
    doesNotMatch((await tavern.scene()).Mira.join(), /wide awake/);
  });

  it("goes with a swipe that is discarded", async () => {
    await tavern.newChat(idle(2));
    await tavern.say("Go on.", prose("Mira falls asleep."));
    await tavern.correct("Mira is asleep", "Mira is wide awake");
    doesNotMatch(await tavern.generate(() => tavern.page.click(".last_mes .swipe_right"), prose()), /wide awake/);
    doesNotMatch(await tavern.say("Is Mira awake?"), /wide awake/);
  });

  it("by removing a wrong place leaves no newcomer there", async () => {
    await tavern.newChat([...inBoathouse(), message("Wren", "*I walk into the quarry.*")]);
    await tavern.remove("Wren is in the quarry");
    await tavern.command('/sendas name=Tobin *I shake the rain off my hat.* "Evening."');
    const scene = await tavern.scene();
    doesNotMatch(JSON.stringify(scene), /quarry/);
    assert.ok(scene.Wren.includes("Wren is in the boathouse") && scene.Tobin.includes("Tobin is in the boathouse"));
  });

  it("that was itself corrected can be restored, and so can the first line", async () => {
    await tavern.newChat(inBoathouse());
    await tavern.correct("Wren has the key", "Wren has the oar");
    await tavern.correct("Wren has the oar", "Wren has the rope");
    for (const line of ["Wren has the oar", "Wren has the key"]) {
      await restore(line);
      assert.deepEqual((await tavern.scene()).Wren, ["Wren is in the boathouse", line]);
    }
  });

  it("keeps no copy of a fact that is erased for good", async () => {
    const name = await tavern.newChat(idle(2));
    await tavern.command("/qontext-remember quiet=true The password is marigold.");
    await tavern.correct("The password is marigold.", "The password is tansy.");
    await tavern.click("Erase for good: The password is marigold.");
    await tavern.page.click("dialog[open] .popup-button-ok");
    await tavern.page.locator("#qontext-removed li").waitFor({ state: "detached" });
    const file = JSON.stringify([tavern.savedMetadata(name), tavern.savedMessages(name)]);
    assert.deepEqual(file.match(/marigold|tansy/g), ["tansy"]);
  });
});
