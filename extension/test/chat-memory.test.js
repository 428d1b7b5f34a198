import assert from "node:assert/strict";
import { test } from "node:test";
import { forget, pin, remember, restoreForgotten } from "../qontext/acts.js";
import { ChatMemory } from "../qontext/chat-memory.js";
import { recordsOf } from "../qontext/records.js";
import { FACT, longChat, message, scenery } from "./chats.js";
import { FakeTavern } from "./fake-tavern.js";

const TEXTS = [
  FACT,
  "I live in Oslo. I play the fiddle.",
  "I moved to Berlin.",
  "What is your horse called?",
  "Thistle.",
  "*I walk to the harbour and pick up the lantern.*",
  "*I give the lantern to Tobin.* He is my brother.",
  "",
];

for (const kind of ["chat", "roleplay"]) {
  test(`after any changes, a ${kind} memory equals one that reads the chat afresh`, async () => {
    let seed = 1;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const pick = (list) => list[below(list.length)];
    const fresh = () => message(pick(["Wren", "Mira", "Tobin"]), pick(TEXTS));
    const tavern = new FakeTavern(Array.from({ length: 20 }, fresh), { kind });
    const { chat, memory } = tavern;
    const changes = [
      () => chat.push(fresh()),
      () => chat.splice(below(chat.length), 0, fresh()),
      () => tavern.delete(below(chat.length), 1),
      () => (pick(chat).mes = pick(TEXTS)),
      () => (chat.at(-1).mes += ` ${pick(TEXTS)}`),
      () => (pick(chat).is_system = below(2) === 0),
      () => (pick(chat).name = "Mirabel"),
      () => remember("The ferry leaves on Thursday."),
      () => forget(memory, pick(["Oslo", "lantern", "ferry", "horse"])),
      () => memory.use(({ lines }) => pin(pick([...lines.values()]), below(2) === 0)),
      restoreForgotten,
    ];
    const summary = ({ memory }) => [
      recordsOf(memory).map((record) => ({ ...record, id: "" })),
      memory.entries().map(({ text, outdated }) => [text, outdated]),
      memory.pack("Wren: where do I live, and who has the lantern?", 400),
    ];
    for (let step = 0; step < 150; step++) {
      await pick(changes)();
      assert.deepEqual(await memory.use(summary), await new ChatMemory().use(summary), `step ${step}`);
    }
  });
}

test("a chat opened in the middle of a long read gets nothing of the other", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now++);
  const tavern = new FakeTavern(longChat(200));
  const reading = tavern.knots();
  tavern.open([message("Wren", "My cat is called Soot.")]);
  assert.equal(await reading, await tavern.knots(new ChatMemory()));
  assert.match(await reading, /Soot/);
});

test("a new message is all that is read", async (t) => {
  const tavern = new FakeTavern(longChat(50));
  const observe = await tavern.memory.use(({ memory }) => t.mock.method(memory, "observe"));
  tavern.chat.push(...scenery(1));
  await tavern.knots();
  assert.equal(observe.mock.callCount(), 1);
});

test("every field of a message is optional", async () => {
  const narration = message("System", "The bridge fell in 1312.", { extra: { type: "narrator" }, send_date: "never" });
  const tavern = new FakeTavern([{}, { mes: FACT, is_user: true }, { mes: "I own a boat." }, narration]);
  const records = await tavern.memory.use(({ memory }) => recordsOf(memory));
  assert.deepEqual(
    records.map(({ speaker, when }) => when ?? speaker),
    ["Wren", "Mira", "Narrator"],
  );
});

test("a message that the memory refuses is named, and hiding it is enough", async () => {
  const tavern = new FakeTavern([...longChat(3), message("Mira", "a".repeat(2_000_001))]);
  await assert.rejects(tavern.knots(), /message #3/);
  tavern.chat[3].is_system = true;
  assert.match(await tavern.knots(), /Biscuit/);
});
