import assert from "node:assert/strict";
import { test } from "node:test";
import { defuse } from "../qontext/defuse.js";
import { readSettings, writeSetting } from "../qontext/settings.js";
import { QUESTION, longChat, message, scenery } from "./chats.js";
import { FakeTavern } from "./fake-tavern.js";

test("replace mode keeps the newest messages and leaves the chat alone", async () => {
  const tavern = new FakeTavern([...longChat(30), message("Wren", QUESTION)], { keep: 4 });
  const before = structuredClone(tavern.chat);
  const { history, pack } = await tavern.generate();
  assert.deepEqual(history, before.slice(-4));
  assert.deepEqual(tavern.chat, before);
  assert.match(pack, /Biscuit/);
  assert.equal(tavern.sent.older, 27);
});

test("augment mode packs only what the context has no room for", async () => {
  const tavern = new FakeTavern(longChat(100), { mode: "augment" });
  assert.equal((await tavern.say(QUESTION, "normal", 20_000)).pack, "");
  const { history, pack } = await tavern.generate("normal", 2000);
  assert.equal(history.length, 101);
  assert.match(pack, /Biscuit/);
  tavern.characters[0].description = "a very long card ".repeat(4000);
  assert.match((await tavern.generate("normal", 20_000)).pack, /Biscuit/);
});

test("a message that another extension took out of the prompt can be packed", async () => {
  const tavern = new FakeTavern([...longChat(4), message("Wren", QUESTION)], { mode: "augment" });
  const history = tavern.chat.filter((_, at) => at !== 1);
  await tavern.intercept(history, 20_000);
  assert.match(tavern.sent.pack, /Biscuit/);
  tavern.chat[1].extra[tavern.symbols.ignore] = true;
  assert.match((await tavern.generate("normal", 20_000)).pack, /Biscuit/);
});

test("another extension's quiet prompt keeps its history", async () => {
  const tavern = new FakeTavern(longChat(30));
  assert.equal((await tavern.generate("quiet")).history.length, 30);
});

test("the reply being swiped away is not recalled", async () => {
  const tavern = new FakeTavern([
    message("Wren", "What is your horse called?"),
    message("Mira", "My horse is Thistle."),
  ]);
  assert.match(await tavern.knots(), /Thistle/);
  assert.equal((await tavern.generate("swipe")).pack, "");
});

test("the last reply gives the subject when the user's message has none", async () => {
  const tavern = new FakeTavern([...longChat(30), message("Mira", "Your dog is at the door.")], { keep: 2 });
  assert.match((await tavern.say("Go on.")).pack, /Biscuit/);
});

test("a pack keeps to its budget once its macros are broken", async () => {
  const mottoes = Array.from({ length: 30 }, (_, at) => message("Wren", `My motto ${at} is {{{{{{{{a${at}}}.`));
  for (let budget = 50; budget < 300; budget += 7) {
    const tavern = new FakeTavern([...mottoes, ...scenery(2)], { budget });
    await tavern.say("List all my mottoes, every motto.");
    assert.ok(tavern.sent.pack && defuse(tavern.sent.pack).length <= budget, `budget ${budget}`);
  }
});

test("macros of both kinds are broken, and nothing else is touched", () => {
  assert.equal(
    defuse("{{{a}} <User> <charIfNotGroup> <b>").replaceAll("\u200b", "|"),
    "{|{|{|a}} <|User> <|charIfNotGroup> <b>",
  );
});

test("a failure takes back the last pack, keeps the history and tells the user", async (t) => {
  t.mock.method(console, "error", () => {});
  const tavern = new FakeTavern(longChat(30));
  assert.match((await tavern.say(QUESTION)).pack, /Biscuit/);
  tavern.getTokenCountAsync = () => Promise.reject(new Error("no tokenizer"));
  assert.deepEqual(await tavern.generate(), { history: tavern.chat, pack: "" });
  assert.match(tavern.errors.join(), /full history.*no tokenizer/);
});

test("a bad setting is refused when typed, and gives way to the default when loaded", () => {
  new FakeTavern([], { keep: 0, position: "constructor", budget: 500 });
  assert.throws(() => writeSetting("budget", NaN), /whole number from 50/);
  assert.deepEqual(readSettings(), { mode: "replace", kind: "chat", budget: 500, keep: 6, position: "chat", depth: 2 });
});
