import assert from "node:assert/strict";
import { test } from "node:test";
import { Genre } from "../qontext/core/memory/genre.js";
import { correct, forget, pin, remember, remove } from "../qontext/acts.js";
import { FormatError, QontextMemory } from "../qontext/core/index.js";
import { readLines } from "../qontext/lines.js";
import { recordsOf, sentenceOf } from "../qontext/records.js";
import { eraseForGood, listRemovals, restore } from "../qontext/removals.js";
import { exportMemory, importMemory, readText, removeImported } from "../qontext/transfer.js";
import { FACT, longChat, message, scenery } from "./chats.js";
import { FakeTavern } from "./fake-tavern.js";
import { ASK_HORSE, idle, reply, story } from "./prose.js";

const texts = (items) => items.map(({ text }) => text);

test("forgetting outlasts a reload and an edit, and spares what is said later", async () => {
  const tavern = new FakeTavern([message("Wren", `${FACT} I live in Oslo.`)]);
  assert.deepEqual(await forget(tavern.memory, "BISCUIT"), { total: 1, added: 0 });
  tavern.reload();
  tavern.chat[0].mes = `${FACT} I live in Bergen.`;
  assert.match(await tavern.knots(), /Bergen/);
  assert.doesNotMatch(await tavern.knots(), /Biscuit/);
  tavern.chat.push(message("Wren", "I took Biscuit to the vet."));
  assert.match(await tavern.knots(), /Biscuit/);
});

const LANTERN = "Tobin walks into the boathouse and picks up the lantern.";

for (const kind of ["chat", "roleplay"]) {
  test(`removing any one ${kind} knot leaves the others, but for the states read from it, and can be undone`, async () => {
    const chat = [message("Mira", `${LANTERN} Mira is his sister.`), message("Wren", "I live in Oslo and I play the fiddle.")];
    const tavern = new FakeTavern(chat, { kind });
    const knots = async () => (await tavern.items()).map((item) => item.knots[0]);
    const before = await knots();
    for (const knot of before.filter((one) => one.kind !== "kinship")) {
      await remove((await tavern.items()).find((item) => item.text === knot.text));
      const goesToo = (other) => other.kind && !knot.kind && sentenceOf(other) === sentenceOf(knot);
      assert.deepEqual(texts(await knots()), texts(before.filter((other) => other !== knot && !goesToo(other))));
      assert.deepEqual(texts(listRemovals()), [knot.text]);
      await restore(listRemovals());
    }
    assert.deepEqual(texts(await knots()), texts(before));
    assert.deepEqual(tavern.chat.map(({ extra }) => extra), [{}, {}]);
  });
}

test("a removed passage is not sent as another's neighbour, nor to show who a pinned one is about", async () => {
  const tavern = new FakeTavern([reply("Hesper found the ledger. She buried it under the pear tree."), ...idle(2)], { kind: "roleplay" });
  await pin(await tavern.item(/pear tree/), true);
  assert.match((await tavern.say("Hm.")).pack, /^Mira: Hesper found the ledger. … She buried it under the pear tree.$/m);
  await remove(await tavern.item(/found the ledger/));
  assert.doesNotMatch((await tavern.say("Who found the ledger, and what is under the pear tree?")).pack, /found the ledger/);
});

test("a removed knot is not brought back by a later one that carries it", async () => {
  const tavern = new FakeTavern([message("Wren", "I bought a fiddle in Cork. It cost ninety crowns."), ...scenery(4)]);
  assert.match((await tavern.item(/ninety/)).text, /Cork/);
  await remove(await tavern.item(/Cork/));
  assert.doesNotMatch(texts(await tavern.items()).join(), /Cork/);
  const { pack } = await tavern.say("What did the fiddle cost?");
  assert.match(pack, /ninety crowns/);
  assert.doesNotMatch(pack, /Cork/);
});

test("a removed knot leaves the pack, and its room and its date go to another", async () => {
  const facts = "My dog is called Biscuit. My dog is afraid of geese.";
  const tavern = new FakeTavern([message("Wren", facts), ...scenery(4)], { budget: 55 });
  const ask = async () => await tavern.commands["qontext-recall"]({}, "What about my dog?");
  const [, first] = /^\[2025-03-10\] .*(Biscuit|geese)$/.exec(await ask());
  await remove(await tavern.item(new RegExp(first)));
  assert.match(await ask(), new RegExp(`^\\[2025-03-10\\] .*${first === "geese" ? "Biscuit" : "geese"}$`));
});

test("each removal is listed, the latest first, and is undone alone", async (t) => {
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  const tavern = new FakeTavern([message("Wren", `${FACT} I live in Oslo.`)]);
  await remember("The password is marigold. The ferry leaves on Thursday.");
  await remember("Odo is a spy.");
  await remove(await tavern.item(/spy/));
  await forget(tavern.memory, "Biscuit");
  await tavern.commands["qontext-forget"]({}, "marigold");
  assert.match(tavern.notices.at(-1), /1 of them from facts that you added.*undo/);
  tavern.reload();
  assert.deepEqual(texts(listRemovals()), ["The password is marigold.", FACT, "Odo is a spy."]);
  assert.doesNotMatch((await tavern.say("The password, my dog, and Odo?")).pack, /marigold|Biscuit|spy/);
  await restore([listRemovals()[0]]);
  assert.match(await tavern.knots(), /marigold/);
  assert.doesNotMatch(await tavern.knots(), /Biscuit|spy/);
});

test("an erased fact leaves no trace in the chat's file", async () => {
  const tavern = new FakeTavern(scenery(2));
  await remember("The password is marigold. The ferry leaves on Thursday.");
  await remember("Odo is a spy.");
  await remove(await tavern.item(/spy/));
  await forget(tavern.memory, "marigold");
  for (const removal of listRemovals()) await eraseForGood(removal);
  assert.doesNotMatch(tavern.file, /marigold|spy/);
  assert.match(tavern.file, /Thursday/);
});

const SPEECH = '"The pass is closed. The ferryman is a spy. Never pay the ferryman. The toll is two crowns," Mira said.';

for (const kind of ["chat", "roleplay"]) {
  test(`forgetting takes only the sentences of a speech that have the words, in ${kind} memory`, async () => {
    const tavern = new FakeTavern([message("Mira", `Odo yawned. ${SPEECH}`)], { kind });
    const said = () => tavern.memory.use(({ memory }) => recordsOf(memory)[0].text);
    assert.equal((await forget(tavern.memory, "ferryman")).total, 2);
    assert.equal(await said(), 'Odo yawned. "The pass is closed. The toll is two crowns," Mira said.');
    assert.deepEqual(texts(listRemovals()), ["The ferryman is a spy.", "Never pay the ferryman."]);
    assert.equal((await forget(tavern.memory, "ferryman")).total, 0);
    for (const words of ["pass", "toll"]) assert.equal((await forget(tavern.memory, words)).total, 1);
    assert.doesNotMatch(await said(), /pass|toll/);
    await restore(listRemovals());
    assert.equal(await said(), tavern.chat[0].mes);
  });
}

test("erasing a sentence of an imported speech takes its pin too, and brings back no other", async () => {
  const tavern = new FakeTavern([message("Mira", '"The password is marigold. Odo is a spy," Mira said.')], { kind: "roleplay" });
  await pin(await tavern.item(/marigold/), true);
  const data = await exportMemory(tavern.memory);
  tavern.open([]);
  await importMemory(tavern.memory, data);
  for (const words of ["marigold", "spy"]) await forget(tavern.memory, words);
  await eraseForGood(listRemovals().find(({ text }) => text.includes("marigold")));
  assert.doesNotMatch(tavern.file, /marigold/);
  assert.doesNotMatch(await tavern.knots(), /spy/);
});

test("a pin takes one line of a long reply, and stays with it when earlier messages are deleted", async () => {
  const tavern = new FakeTavern(story(10), { kind: "roleplay", budget: 100 });
  await pin(await tavern.item(/Thistledown/), true);
  tavern.reload();
  tavern.chat.shift();
  assert.equal((await tavern.items()).filter(({ pinned }) => pinned).length, 1);
  assert.match((await tavern.say("Which way is north?")).pack, /Thistledown/);
  assert.equal((await tavern.say(ASK_HORSE)).pack.match(/Thistledown/g).length, 1);
  await pin(await tavern.item(/Thistledown/), false);
  assert.doesNotMatch((await tavern.say("Which way is north?")).pack, /Thistledown/);
});

test("a pinned state goes as its sentence once it is older than the scene, and not at all while it is removed", async () => {
  const tavern = new FakeTavern([reply("Mira picks up the lantern."), ...idle(2)], { kind: "roleplay" });
  const pinned = async () => texts((await tavern.items()).filter((item) => item.pinned));
  await pin(await tavern.item(/has the lantern/), true);
  await remove(await tavern.item(/has the lantern/));
  assert.deepEqual(await pinned(), []);
  await restore(listRemovals());
  assert.deepEqual(await pinned(), ["Mira has the lantern"]);
  tavern.chat.push(...idle(300));
  assert.match((await tavern.say("Hm.")).pack, /^Mira: Mira picks up the lantern.$/m);
});

test("a mark finds its knot when the wording has changed, and lets go when the sentence has", async () => {
  const tavern = new FakeTavern([message("Wren", `${FACT} I live in Oslo.`)]);
  await pin(await tavern.item(/Biscuit/), true);
  await remove(await tavern.item(/Oslo/));
  const { pins, struck } = tavern.chat[0].extra.qontext;
  pins[0].text = "the dog of Wren is called Biscuit";
  struck[0].text = "Wren lives now in Oslo";
  assert.deepEqual((await tavern.items()).map(({ pinned }) => pinned), [true]);
  tavern.chat[0].mes = "My dog is called Pepper. I live in Bergen.";
  assert.deepEqual((await tavern.items()).map(({ pinned }) => pinned), [false, false]);
});

test("a failed save changes nothing, and is never called remembered", async () => {
  const tavern = new FakeTavern(longChat(3));
  await remember("Odo is a spy.");
  const before = JSON.stringify([tavern.chat, tavern.chatMetadata]);
  tavern.savesFail = true;
  for (const act of [
    () => tavern.commands["qontext-remember"]({}, "The toll is two crowns."),
    () => tavern.commands["qontext-forget"]({}, "Biscuit"),
    async () => pin(await tavern.item(/Biscuit/), true),
    async () => correct(await tavern.item(/spy/), "Odo is a baker."),
  ]) {
    await assert.rejects(act, /could not save/);
    assert.equal(JSON.stringify([tavern.chat, tavern.chatMetadata]), before);
  }
  assert.deepEqual(tavern.notices, []);
});

test("an act meant for one chat never lands in the next", async () => {
  const tavern = new FakeTavern(scenery(2));
  const adding = remember("Odo is a spy.");
  tavern.open(scenery(2));
  await assert.rejects(adding, /another chat/);
  assert.equal(tavern.chatMetadata.qontext, undefined);
});

test("a branch keeps only the facts added before it parts, however long it grows", async () => {
  const tavern = new FakeTavern(scenery(2));
  await remember("The ferry leaves on Thursday.");
  tavern.chat.push(...scenery(4));
  await remember("The password is marigold.");
  tavern.open(tavern.chat.slice(0, 3), { ...tavern.chatMetadata, main_chat: tavern.chatId });
  tavern.chat.push(...scenery(10));
  assert.match(await tavern.knots(), /Thursday/);
  assert.doesNotMatch(await tavern.knots(), /marigold/);
});

test("an added fact keeps its place among the messages that outlast a deletion", async () => {
  const tavern = new FakeTavern(scenery(10));
  await remember("The ferry leaves on Thursday.");
  tavern.chat.push(...scenery(2));
  const place = () => readLines().findIndex((line) => line.note);
  tavern.delete(2, 3);
  assert.equal(place(), 7);
  tavern.delete(4, 5);
  tavern.reload();
  tavern.chat.push(...scenery(10));
  assert.equal(place(), 4);
});

test("forgetting drops what the library's forget drops, and reads nothing again by itself", async (t) => {
  const chat = [message("Wren", "My sister is Vera. She breeds alpacas. I row."), message("Vera", "I knit.")];
  const tavern = new FakeTavern([...chat, ...scenery(4)]);
  const twin = QontextMemory.deserialize(await exportMemory(tavern.memory));
  const ties = t.mock.method(Genre.prototype, "tie");
  const forgotten = await forget(tavern.memory, "vera");
  assert.equal(ties.mock.callCount(), 0);
  assert.equal(forgotten.total, twin.forget("vera"));
  assert.equal(
    await tavern.knots(),
    twin
      .entries()
      .map(({ text }) => text)
      .join("\n"),
  );
});

for (const kind of ["chat", "roleplay"]) {
  test(`an exported ${kind} memory goes into another chat once, and can be taken out`, async () => {
    const tavern = new FakeTavern([message("Wren", FACT)], { kind });
    await remember("The ferry leaves on Thursday.", true);
    const data = await exportMemory(tavern.memory);
    assert.equal(await importMemory(tavern.memory, data), 0);
    tavern.open([]);
    assert.equal(await importMemory(tavern.memory, data), 2);
    assert.equal(await importMemory(tavern.memory, data), 0);
    tavern.reload();
    assert.match(await tavern.knots(), /Biscuit[^]*Thursday/);
    assert.equal(readLines()[1].marks.pinned, true);
    assert.deepEqual(await removeImported(), { turns: 1, facts: 1 });
    assert.equal(await tavern.knots(), "");
    await restore(listRemovals());
    assert.match(await tavern.knots(), /Biscuit[^]*Thursday/);
    await removeImported();
    assert.equal(await importMemory(tavern.memory, data), 2);
    assert.deepEqual(listRemovals(), []);
  });
}

test("an export carries single pins and removals into the next chat", async () => {
  const said = `${FACT} I am allergic to walnuts. *I walk into the boathouse and pick up the lantern.*`;
  const tavern = new FakeTavern([message("Wren", said)], { kind: "roleplay" });
  await pin(await tavern.item(/Biscuit/), true);
  await remove(await tavern.item(/walnuts/));
  await remove(await tavern.item(/has the lantern/));
  const summary = async () => (await tavern.items()).map(({ text, pinned }) => [text, pinned]);
  const [before, data] = [await summary(), await exportMemory(tavern.memory)];
  assert.doesNotMatch(data, /walnuts/);
  assert.equal(await importMemory(tavern.memory, data), 0);
  tavern.open([]);
  await importMemory(tavern.memory, data);
  assert.deepEqual(await summary(), before);
  await assert.rejects(importMemory(tavern.memory, data.replace('"pins":[', '"pins":[7,')), /damaged.*marks/);
});

test("the greetings of a new chat don't rewind an imported story, and what follows them moves it on", async () => {
  const opening = () => [reply("Mira walks into the tavern."), reply("Tobin walks into the tavern.", "Tobin")];
  const tavern = new FakeTavern([...opening(), ...idle(1), reply("Mira walks into the lighthouse.")], { kind: "roleplay" });
  const data = await exportMemory(tavern.memory);
  tavern.open(opening());
  await importMemory(tavern.memory, data);
  const place = () => tavern.memory.use(({ memory }) => memory.state("Mira").place);
  assert.match(await place(), /lighthouse/);
  tavern.chat.push(reply("Mira walks into the boathouse."));
  assert.match(await place(), /boathouse/);
});

test('the "user" of an imported memory is the persona', async () => {
  const tavern = new FakeTavern([]);
  const memory = new QontextMemory();
  memory.observe("user", FACT);
  await importMemory(tavern.memory, memory.serialize());
  assert.match(await tavern.knots(), /Wren's dog/);
});

test("a file may have a byte order mark and Windows line ends", async () => {
  const memory = new QontextMemory();
  memory.observe("Zoë", FACT);
  const text = `\ufeff${JSON.stringify(JSON.parse(memory.serialize()), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    const tavern = new FakeTavern([]);
    await importMemory(tavern.memory, await readText(new Blob([Buffer.from(text, encoding)])));
    assert.match(await tavern.knots(), /Zoë's dog/);
  }
});

test("what is refused changes nothing", async () => {
  const tavern = new FakeTavern(longChat(3));
  const { "qontext-recall": recall, "qontext-remember": add } = tavern.commands;
  for (const data of ["", "{", "null", "[]", '{"format": "qontext", "version": 1}']) {
    await assert.rejects(importMemory(tavern.memory, data), FormatError);
  }
  const nameless = (await exportMemory(tavern.memory)).replace('"Wren"', '" "');
  await assert.rejects(importMemory(tavern.memory, nameless), /speaker/);
  await assert.rejects(add({}, " "), /nothing to remember/);
  await assert.rejects(add({}, "a".repeat(2_000_001)), /2,?000,?000/);
  await assert.rejects(add({ pin: "maybe" }, FACT), /pin must be true or false/);
  await assert.rejects(recall({ budget: "lots" }, "dog"), /Budget.*whole number/);
  await assert.rejects(forget(tavern.memory, "?!"), /word/);
  tavern.chatId = undefined;
  await assert.rejects(add({}, FACT), /open a chat/);
  assert.deepEqual([tavern.file, tavern.chatMetadata.qontext], [undefined, undefined]);
});
