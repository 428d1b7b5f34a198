// The old detail reaches the model.
import assert from "node:assert/strict";
import { it } from "node:test";
import { message } from "../test/chats.js";
import { ASK_HORSE, idle, prose, reply, story } from "../test/prose.js";
import { DETAILS, saga } from "../test/saga.js";
import { inUse, LONG, tavern } from "./session.js";

const { match, doesNotMatch } = assert;

inUse("what the model gets", () => {
  it("has a backstory that was added, after its character has moved on", async () => {
    await tavern.forgetSettings();
    await tavern.newChat([...idle(2), message("Wren", "*I walk into the boathouse.*"), reply()]);
    await tavern.command("/qontext-remember Wren grew up in the marsh, among eel catchers.");
    await tavern.search("");
    match(await tavern.page.innerText("#qontext-scene"), /Wren is in the boathouse/);
    await tavern.say("*I walk into the lighthouse.*", prose());
    match(await tavern.say("Go on."), /^Wren grew up in the marsh, among eel catchers\.$/m);
    assert.equal(await (await tavern.search("marsh eel")).locator("s").count(), 0);
  });

  it("has a budget that follows the context, unless a number is set", async (t) => {
    await tavern.forgetSettings();
    const notes = Array.from({ length: 100 }, (_, at) => ({ text: `Crate ${at} holds ${"salt and ".repeat(9)}tar.`, at: 0 }));
    await tavern.newChat(story(9), { metadata: { qontext: { notes } } });
    const setContext = (size) =>
      tavern.page.evaluate((size) => (SillyTavern.getContext().chatCompletionSettings.openai_max_context = size), size);
    t.after(() => setContext(8192));
    async function assertPackSize(least, most) {
      await tavern.say("Go on.");
      const { length } = (await tavern.lastPack()).replace(/^.*\n/, "");
      assert.ok(length >= least && length <= most, `${length} characters`);
    }
    await assertPackSize(2800, 4000);
    await setContext(2400);
    await assertPackSize(1100, 1200);
    await setContext(100_000);
    await assertPackSize(7900, 8000);
    await tavern.set({ budget: 500 });
    await assertPackSize(400, 500);
    await tavern.set({ budget: null });
    await assertPackSize(7900, 8000);
  });

  it("has passages in story order, under a heading that says they are from earlier", async () => {
    await tavern.newChat([
      reply("Odo had painted the skiff green, and the paint was still wet."),
      ...idle(3),
      reply("The skiff sprang a leak off the point, and Odo bailed with his hat."),
      ...idle(3),
      reply("In the end Odo sold the skiff to a tinker."),
      ...idle(10),
    ]);
    await tavern.pin("tinker");
    await tavern.say("Whatever became of Odo's skiff after the leak?");
    match(await tavern.lastPack(), /^\[Recalled from earlier.*oldest first[^]*green[^]*bailed[^]*tinker/);
  });

  it("has a pinned line whose message is in the history, and a fact once that was added twice", async () => {
    await tavern.set({ mode: "augment" });
    await tavern.newChat(story(5));
    await tavern.pin("Thistledown");
    for (let time = 0; time < 2; time++) await tavern.command("/qontext-remember The toll is two crowns.");
    const prompt = await tavern.say(`${ASK_HORSE} And what is the toll?`);
    assert.deepEqual([prompt.match(/Thistledown/g).length, prompt.match(/two crowns/g).length], [2, 1]);
  });

  it("loses only the sentences of a speech that have the forgotten words", async () => {
    const speech = '"Listen. The pass is closed. The ferryman is a spy. Never pay the ferryman. The toll is two crowns," Mira said.';
    await tavern.newChat([reply(speech), ...idle(LONG)]);
    assert.equal(await tavern.command("/qontext-forget ferryman"), "2");
    await tavern.say("Is the pass closed, what is the toll, and who is the spy?");
    const pack = await tavern.lastPack();
    match(pack, /pass is closed[^]*two crowns/);
    doesNotMatch(pack, /ferryman/);
  });

  it("has old details of many kinds after 500 messages with the default settings", async () => {
    await tavern.forgetSettings();
    await tavern.newChat([message("Mira", "Hello.")]);
    await tavern.play(saga(500));
    const missed = [];
    for (const { kind, asked, answer } of DETAILS) {
      const prompt = await tavern.say(asked, prose());
      const pack = await tavern.lastPack();
      assert.ok(prompt.includes(pack));
      doesNotMatch(pack, /[<>]|style=/);
      if (!answer.test(pack)) missed.push(kind);
    }
    assert.deepEqual(missed, []);
  });
});
