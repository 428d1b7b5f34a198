// What every release saved opens whole. The files in saved-by-*/ were written by those releases, and must not be edited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pin } from "../qontext/acts.js";
import { eraseForGood, listRemovals, restore } from "../qontext/removals.js";
import { readSettings, writeSetting } from "../qontext/settings.js";
import { importMemory } from "../qontext/transfer.js";
import { FakeTavern } from "./fake-tavern.js";

const read = (name, version = "0.1") => readFileSync(new URL(`saved-by-${version}/${name}`, import.meta.url), "utf8");
const KEPT = ["Ysolde", "Thistledown", "walnuts", "two crowns", "bridge", "Thursday", "ten shillings"];
const FORGOTTEN = ["fiddle", "4471", "ferryman", "quarry", "coins"];

function openSavedChat(kind, version) {
  const [header, ...messages] = read("chat.jsonl", version).trim().split("\n").map(JSON.parse);
  const tavern = new FakeTavern([], { kind });
  tavern.open(messages, header.chat_metadata);
  return tavern;
}

async function assertWhole(tavern) {
  const knots = await tavern.knots();
  assert.deepEqual([...KEPT, ...FORGOTTEN].filter((words) => knots.includes(words)), KEPT);
  const { pack } = await tavern.say("Which way is north?");
  assert.deepEqual(pack.match(/Thursday|Thistledown/g).sort(), ["Thistledown", "Thursday"]);
}

for (const kind of ["chat", "roleplay"]) {
  test(`a chat keeps its pins, facts, imports and forgetting, in ${kind} memory`, async () => {
    const tavern = openSavedChat(kind);
    await assertWhole(tavern);
    const removed = listRemovals().map(({ text }) => FORGOTTEN.find((word) => text.includes(word)));
    assert.deepEqual(removed.sort(), FORGOTTEN.toSorted());
    await restore(listRemovals());
    assert.match(await tavern.knots(), /fiddle[^]*4471/);
  });
}

test("a message that was pinned whole is unpinned whole", async () => {
  const tavern = openSavedChat("roleplay");
  await pin(await tavern.item(/Thistledown/), false);
  assert.deepEqual(tavern.chat[0].extra, {});
});

test("an export is imported with its pins", async () => {
  const tavern = new FakeTavern([], { kind: "roleplay" });
  assert.equal(await importMemory(tavern.memory, read("export.json")), 6);
  await assertWhole(tavern);
});

test("settings keep their values, and hidden messages stay out", () => {
  const saved = { mode: "replace", kind: "chat", budget: 800, keep: 4, position: "after", depth: 3 };
  new FakeTavern([], saved);
  assert.deepEqual(readSettings(), { ...saved, hidden: "skip", role: "user" });
});

const texts = (items) => items.map(({ text }) => text);
const removal = (pattern) => listRemovals().find(({ text }) => pattern.test(text));

async function assertWholeFromSecondRelease(tavern) {
  const items = await tavern.items();
  const all = texts(items).join("\n");
  for (const kept of ["Ysolde", "walnuts", "silver key", "two crowns", "bees", "boat hook", "ten shillings"]) {
    assert.ok(all.includes(kept), kept);
  }
  assert.doesNotMatch(all, /fiddle|bishop|poisoned|ferryman|cutlass|4471|smuggler|has the sword|is in the quarry/);
  const pinned = texts(items.filter((item) => item.pinned)).map((text) => /Thistledown|pear|boathouse|Thursday/.exec(text)?.[0]);
  assert.deepEqual(pinned, ["Thistledown", "pear", "boathouse", "Thursday"]);
  const { pack } = await tavern.say("Who plays the fiddle, who robbed a bishop, and is the well poisoned?");
  for (const sent of [/Thistledown/, /pear tree/, /boathouse/, /Thursday/, /boat hook/]) assert.match(pack, sent);
  assert.doesNotMatch(pack, /fiddle|bishop|poisoned/);
}

test("a chat of 0.2 keeps its pins, removals, corrections, facts and imports", async () => {
  const tavern = openSavedChat("roleplay", "0.2");
  await assertWholeFromSecondRelease(tavern);
  assert.equal(listRemovals().length, 9);
  await restore(listRemovals());
  const all = texts(await tavern.items()).join("\n");
  for (const back of [/fiddle/, /bishop/, /poisoned/, /ferryman/, /4471/, /smuggler/, /has the sword/]) assert.match(all, back);
  assert.doesNotMatch(all, /cutlass|boat hook/);
});

test("a correction that 0.2 saved is erased without a copy, and its rival still stands for the original", async () => {
  const tavern = openSavedChat("roleplay", "0.2");
  await eraseForGood(removal(/cutlass/));
  assert.doesNotMatch(tavern.file, /cutlass/);
  tavern.reload();
  await restore([removal(/has the sword/)]);
  assert.deepEqual((await tavern.scene()).Wren.match(/sword|boat hook/g), ["sword"]);
});

test("an export of 0.2 is imported with its pins and removals", async () => {
  const tavern = new FakeTavern([], { kind: "roleplay" });
  assert.equal(await importMemory(tavern.memory, read("export.json", "0.2")), 8);
  await assertWholeFromSecondRelease(tavern);
});

test("settings of 0.2 keep the budget that they had, until it is emptied", () => {
  const saved = JSON.parse(read("settings.json", "0.2"));
  new FakeTavern([], saved).extensionSettings.qontext = saved;
  writeSetting("depth", 4);
  assert.deepEqual(readSettings(), { ...saved, kind: "roleplay", budget: 1200, keep: 6, position: "chat", depth: 4 });
  writeSetting("budget", null);
  assert.equal(readSettings().budget, null);
});
