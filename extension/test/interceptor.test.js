import assert from "node:assert/strict";
import { test } from "node:test";
import { pin, remember } from "../qontext/acts.js";
import { QontextMemory } from "../qontext/core/index.js";
import { defuse } from "../qontext/defuse.js";
import { headed, joinToNeighbour } from "../qontext/injection.js";
import { summarise } from "../qontext/panel/pack-view.js";
import { readSettings, writeSetting } from "../qontext/settings.js";
import { QUESTION, longChat, message, scenery } from "./chats.js";
import { FakeTavern } from "./fake-tavern.js";
import { ASK_HORSE, idle, reply, story } from "./prose.js";
import { DETAILS, saga } from "./saga.js";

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
});

const LONG = "a very long card ".repeat(3500);
const inGroup = (tavern, generation_mode) => {
  tavern.characters = [{ avatar: "a" }, { avatar: "b", description: LONG }];
  Object.assign(tavern, { groupId: "g", groups: [{ id: "g", members: ["a", "b"], generation_mode }] });
};
const withExamples = (tavern, pinned) => {
  tavern.characters[0].mes_example = LONG;
  tavern.powerUserSettings.pin_examples = pinned;
};
const withLore = (tavern, entry) =>
  tavern.eventSource.emit("WORLDINFO_ENTRIES_LOADED", { chatLore: [{ content: LONG, ...entry }] });

for (const [name, takesRoom, arrange] of [
  ["a description", true, ({ characters }) => (characters[0].description = LONG)],
  ["a card's system prompt", true, ({ characters }) => (characters[0].data = { system_prompt: LONG })],
  ["post-history instructions", true, ({ characters }) => (characters[0].data = { post_history_instructions: LONG })],
  ["an author's note", true, ({ chatMetadata }) => (chatMetadata.note_prompt = LONG)],
  ["a chat's own scenario", true, ({ chatMetadata }) => (chatMetadata.scenario = LONG)],
  ["pinned examples", true, (tavern) => withExamples(tavern, true)],
  ["examples that give way", false, (tavern) => withExamples(tavern, false)],
  ["joined cards", true, (tavern) => inGroup(tavern, 1)],
  ["another member's card", false, (tavern) => inGroup(tavern, 0)],
  ["lore that ignores its budget", true, (tavern) => withLore(tavern, { ignoreBudget: true })],
  ["lore that is switched off", false, (tavern) => withLore(tavern, { ignoreBudget: true, disable: true })],
]) {
  test(`the estimate of what fits ${takesRoom ? "counts" : "ignores"} ${name}`, async () => {
    const tavern = new FakeTavern(longChat(100), { mode: "augment" });
    arrange(tavern);
    assert.equal(/Biscuit/.test((await tavern.say(QUESTION, "normal", 20_000)).pack), takesRoom);
  });
}

test("hidden messages are packed, and the summary never says that the whole chat fits", async () => {
  const tavern = new FakeTavern(longChat(6), { mode: "augment", hidden: "remember" });
  tavern.chat[1].is_system = true;
  assert.match((await tavern.say(QUESTION)).pack, /Biscuit/);
  assert.match(summarise(tavern.sent), /for 1 message that/);
  writeSetting("hidden", "skip");
  assert.equal((await tavern.generate()).pack, "");
  assert.match(summarise(tavern.sent), /visible messages fit.*Not remembered: 1 hidden message/);
});

test("added and pinned facts get their room first, and those that don't fit are named", async () => {
  const tavern = new FakeTavern(story(10), { kind: "roleplay", budget: 140 });
  await remember("The password of the eastern postern is marigold.");
  await pin(await tavern.item(/Thistledown/), true);
  assert.match((await tavern.say("Strange weather.")).pack, /Thistledown[^]*marigold/);
  assert.deepEqual(tavern.sent.unfit, []);
  await remember("The last ferry of the season leaves the quay on Thursday.");
  assert.match((await tavern.say("What is the password?")).pack, /Thistledown[^]*marigold/);
  assert.match(tavern.sent.unfit.join(), /^The last ferry[^,]*$/);
});

test("a pinned state that the story has left behind is not given as present", async () => {
  const tavern = new FakeTavern([reply("Mira walks into the boathouse."), ...idle(1)], { kind: "roleplay" });
  await pin(await tavern.item(/Mira is .*boathouse/), true);
  tavern.chat.push(reply("Mira walks into the lighthouse."));
  assert.match((await tavern.say("Hm.")).pack, /^\(earlier\) Mira is .*boathouse/m);
});

test("tool calls don't count as kept messages, and the user's newest is always sent", async () => {
  const call = () => message("SillyTavern System", "a roll", { is_system: true, extra: { tool_invocations: [{}] } });
  const turn = [message("Wren", QUESTION), call(), message("Mira", "Again."), call(), call()];
  const tavern = new FakeTavern([...longChat(10), call(), ...turn]);
  assert.deepEqual((await tavern.generate()).history, turn);
});

test("the fifth reply to a question still gets the fact", async () => {
  const others = ["Odo", "Nell", "Hesper", "Garrick"].map((name) => reply("", name));
  const tavern = new FakeTavern([...story(12), message("Wren", ASK_HORSE), ...others], { kind: "roleplay" });
  assert.match((await tavern.generate()).pack, /Thistledown/);
});

test("a prompt made in the middle of another leaves it its own pack", async () => {
  const tavern = new FakeTavern([...longChat(10), message("Wren", QUESTION), message("Mira", "Ask the heron.")]);
  const { pack } = await tavern.generate("swipe");
  assert.match(pack, /Biscuit/);
  assert.equal((await tavern.generate("swipe", 2000, () => tavern.generate("quiet"))).pack, pack);
});

test("a pack joins the user's message beside it, and stands alone between two replies", async () => {
  const tavern = new FakeTavern(longChat(10));
  await tavern.say(QUESTION);
  const pack = { role: "user", content: headed(tavern.sent.pack) };
  const [own, other] = ["user", "assistant"].map((role) => ({ role, content: role }));
  for (const [prompt, expected] of [
    [[own, pack, other], [{ role: "user", content: `user\n\n${pack.content}` }, other]],
    [[other, pack, own], [other, { role: "user", content: `${pack.content}\n\nuser` }]],
    [[other, pack, other], [other, pack, other]],
  ]) {
    joinToNeighbour(prompt);
    assert.deepEqual(prompt, expected);
  }
});

test("the saving is of what the context would have held, and augment mode saves nothing", async () => {
  const tavern = new FakeTavern(longChat(400));
  await tavern.say(QUESTION, "normal", 2000);
  assert.ok(tavern.sent.saved > 1500 && tavern.sent.saved < 2000, String(tavern.sent.saved));
  writeSetting("mode", "augment");
  await tavern.generate();
  assert.equal(tavern.sent.saved, 0);
});

test("the first reply in a long chat gets the pack of a later one, and no reply parses all of the chat", async () => {
  const tavern = new FakeTavern(saga(500), { kind: "roleplay" });
  const first = await tavern.say(DETAILS[0].asked);
  assert.match(first.pack, DETAILS[0].answer);
  await tavern.scene();
  const parsed = await tavern.memory.use(({ memory }) => memory._log.turns.filter(({ script }) => script).length);
  assert.ok(parsed > 0 && parsed < 250, `${parsed} messages were parsed`);
  await tavern.knots();
  assert.equal((await tavern.generate()).pack, first.pack);
});

test("a player's own words find old details of many kinds, and no markup comes with them", async () => {
  const tavern = new FakeTavern(saga(500), { kind: "roleplay", mode: "augment", budget: null });
  const missed = [];
  for (const { kind, asked, answer } of DETAILS) {
    const { pack } = await tavern.say(asked, "normal", 8000);
    tavern.chat.push(reply());
    assert.doesNotMatch(pack, /[<>]|style=/);
    if (!answer.test(pack)) missed.push(kind);
  }
  assert.deepEqual(missed, []);
});

test("pins, facts and passages stand in the order of the story", async () => {
  const tavern = new FakeTavern([reply("Odo painted the skiff green."), ...idle(3)], { kind: "roleplay" });
  await remember("The password is marigold.");
  tavern.chat.push(reply("The skiff sprang a leak."), ...idle(3), reply("A tinker came by."), ...idle(2));
  await pin(await tavern.item(/tinker/), true);
  const { pack } = await tavern.say("Did the green skiff leak?");
  assert.deepEqual(pack.match(/oldest first|painted|marigold|sprang|tinker/g), ["oldest first", "painted", "marigold", "sprang", "tinker"]);
});

test("a fact too long for the budget is named, and its sentences are still found", async () => {
  const tavern = new FakeTavern(idle(2), { kind: "roleplay", budget: 120 });
  await remember(`${"The guild meets on feast days. ".repeat(5)}Its treasurer is called Quillon.`);
  assert.match((await tavern.say("Who is the treasurer?")).pack, /Quillon/);
  assert.equal(tavern.sent.unfit.length, 1);
});

test("Stop ends the wait for a reading, and is no failure", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => (now += 10));
  const tavern = new FakeTavern(longChat(200));
  const observe = t.mock.method(QontextMemory.prototype, "observe");
  const generating = tavern.generate();
  await new Promise(setImmediate);
  tavern.eventSource.emit("GENERATION_STOPPED");
  const read = observe.mock.callCount();
  assert.equal(await generating, null);
  assert.deepEqual([observe.mock.callCount(), tavern.errors], [read, []]);
  assert.match((await tavern.say(QUESTION)).pack, /Biscuit/);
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
  for (let budget = 80; budget < 300; budget += 7) {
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
  const { keep, position, budget } = readSettings();
  assert.deepEqual([keep, position, budget], [6, "chat", 500]);
});

for (const [context, budget] of [[2000, 1200], [10_000, 4000], [200_000, 8000]]) {
  test(`a new user's budget in a context of ${context} tokens is ${budget} characters`, async () => {
    const tavern = new FakeTavern(idle(2));
    tavern.extensionSettings.qontext = undefined;
    writeSetting("mode", "replace");
    for (let at = 100; at < 200; at++) await remember(`Crate ${at} holds `.padEnd(99, "z"));
    await tavern.say("Hm.", "normal", context);
    assert.equal(tavern.sent.pack.length, budget - 1);
    tavern.chatCompletionSettings.openai_max_context = context + 300;
    assert.equal((await tavern.commands["qontext-recall"]({}, "Hm.")).length, budget - 1);
    writeSetting("budget", 500);
    await tavern.generate("normal", context);
    assert.equal(tavern.sent.pack.length, 499);
  });
}

test("a pinned line is sent while its message is in the history", async () => {
  const tavern = new FakeTavern(story(4), { kind: "roleplay", mode: "augment" });
  await pin(await tavern.item(/Thistledown/), true);
  assert.match((await tavern.say("Hm.", "normal", 20_000)).pack, /Thistledown/);
});

for (const kind of ["chat", "roleplay"]) {
  test(`a fact that was added twice is sent once, and takes room once, in ${kind} memory`, async () => {
    const tavern = new FakeTavern(idle(2), { kind, budget: 60 });
    await remember("Odo is a spy.");
    await remember("Mira owes Tobin ten crowns.", true);
    await remember("mira owes Tobin ten crowns");
    const { pack } = await tavern.say("What does Mira owe Tobin?");
    assert.deepEqual([pack.match(/spy|crowns/g), tavern.sent.unfit], [["spy", "crowns"], []]);
  });
}

test("a new user's hidden messages are remembered, whatever else they go on to set", () => {
  new FakeTavern([]).extensionSettings.qontext = undefined;
  assert.equal(readSettings().hidden, "remember");
  writeSetting("budget", 500);
  assert.equal(readSettings().hidden, "remember");
});
