import assert from "node:assert/strict";
import { test } from "node:test";
import { forget, pin, remember } from "../qontext/acts.js";
import { FormatError, QontextMemory } from "../qontext/core/index.js";
import { readLines } from "../qontext/lines.js";
import { exportMemory, importMemory, readText, removeImported } from "../qontext/transfer.js";
import { FACT, longChat, message, scenery } from "./chats.js";
import { FakeTavern } from "./fake-tavern.js";

test("forgetting outlasts a reload and an edit, and spares what is said later", async () => {
  const tavern = new FakeTavern([message("Wren", `${FACT} I live in Oslo.`)]);
  assert.equal(await forget(tavern.memory, "BISCUIT"), 1);
  tavern.reload();
  tavern.chat[0].mes = `${FACT} I live in Bergen.`;
  assert.match(await tavern.knots(), /Bergen/);
  assert.doesNotMatch(await tavern.knots(), /Biscuit/);
  tavern.chat.push(message("Wren", "I took Biscuit to the vet."));
  assert.match(await tavern.knots(), /Biscuit/);
});

test("forgetting one knot leaves the same words in other messages", async () => {
  const tavern = new FakeTavern([message("Wren", FACT), message("Mira", "I fed Biscuit a sausage.")]);
  assert.equal(await forget(tavern.memory, "Biscuit", readLines()[0]), 1);
  assert.match(await tavern.knots(), /sausage/);
  assert.doesNotMatch(await tavern.knots(), /dog/);
});

test("a forgotten fact leaves no trace in the chat's file", async () => {
  const tavern = new FakeTavern(scenery(2));
  await remember("The password is marigold.");
  assert.match(tavern.file, /marigold/);
  await forget(tavern.memory, "marigold");
  assert.doesNotMatch(tavern.file, /marigold/);
});

test("a pin stays with its message when earlier ones are deleted", async () => {
  const tavern = new FakeTavern(longChat(10));
  await pin(readLines()[1], true);
  tavern.reload();
  tavern.chat.shift();
  assert.match((await tavern.say("Which way is north?")).pack, /Biscuit/);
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
  const ties = t.mock.method(QontextMemory.prototype, "_tie");
  const forgotten = await forget(tavern.memory, "vera");
  assert.equal(ties.mock.callCount(), 0);
  assert.equal(forgotten, twin.forget("vera"));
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
    assert.equal(readLines()[1].pinned, true);
    await removeImported();
    assert.equal(await tavern.knots(), "");
  });
}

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
