// Nothing falls between the history and the pack.
import assert from "node:assert/strict";
import { it } from "node:test";
import { message } from "../test/chats.js";
import { ASK_HORSE, idle, prose, reply, story } from "../test/prose.js";
import { inUse, LONG, PACK, tavern } from "./session.js";

const { match, doesNotMatch } = assert;

/** So many tokens of a card, roughly. */
const filler = (tokens) => "The road is long and the sky is wide. ".repeat(tokens / 10);

async function summary() {
  await tavern.showPanel();
  return tavern.page.innerText("#qontext-saving");
}

/** Writes a lorebook, and gives the chat metadata that switches it on. */
async function lorebook(name, ...entries) {
  const usual = { key: [], keysecondary: [], order: 100, position: 0, disable: false };
  const numbered = entries.map((entry, uid) => [uid, { ...usual, ...entry, uid }]);
  await tavern.post("/api/worldinfo/edit", { name, data: { entries: Object.fromEntries(numbered) } });
  await tavern.page.evaluate(() => SillyTavern.getContext().updateWorldInfoList());
  return { world_info: name };
}

inUse("the prompt", () => {
  it("remembers hidden messages, but not comments or notices", async () => {
    await tavern.set({ mode: "augment" });
    await tavern.newChat(story(9));
    await tavern.command("/comment My horse is called Placeholder. | /hide 0-5");
    await tavern.page.evaluate(() => SillyTavern.getContext().sendSystemMessage("generic", "My horse is called Notice."));
    const prompt = await tavern.say(ASK_HORSE);
    match(prompt, /Thistledown/);
    doesNotMatch(prompt, /Placeholder|Notice/);
    match(await summary(), /for 6 messages that the prompt may not hold/);
    await tavern.set({ hidden: "skip" });
    doesNotMatch(await tavern.say(ASK_HORSE), /Thistledown/);
    match(await summary(), /Not remembered: 6 hidden messages/);
  });

  // The story fits in the context alone, and no longer does beside each of these.
  for (const [character, what, card] of [
    ["Una", "a card's system prompt", { system_prompt: filler(5000) }],
    ["Vera", "post-history instructions", { post_history_instructions: filler(5000) }],
    ["Willa", "pinned examples", { mes_example: `<START>\n{{char}}: ${filler(5000)}` }],
  ]) {
    it(`packs what is pushed out by ${what}`, async () => {
      await tavern.newCharacter(character, card);
      await tavern.page.evaluate(() => (SillyTavern.getContext().powerUserSettings.pin_examples = true));
      await tavern.set({ mode: "augment" });
      const messages = story(23);
      await tavern.newChat(messages, { character });
      const prompt = await tavern.say(ASK_HORSE);
      assert.ok(!prompt.includes(messages[2].mes), "the message was not pushed out");
      match(prompt, /Thistledown/);
    });
  }

  it("packs what is pushed out by joined group cards, for the fifth to answer too", async () => {
    const names = ["Odo", "Nell", "Hesper", "Garrick", "Anselm"];
    for (const name of names) await tavern.newCharacter(name, { description: filler(1000) });
    await tavern.set({ mode: "augment" });
    const messages = story(23);
    await tavern.newGroup(names, messages, { generation_mode: 1 });
    await tavern.say("What is Mira's horse called?", ...names.map(() => prose()));
    for (const prompt of tavern.model.prompts.slice(-5)) {
      assert.ok(!prompt.some(({ content }) => content.includes(messages[2].mes)), "the message was not pushed out");
      match(JSON.stringify(prompt), /Thistledown/);
    }
  });

  it("keeps a lorebook's Delay, Sticky and Cooldown, and its scan, in replace mode", async () => {
    const metadata = await lorebook(
      "timed",
      { constant: true, content: "DELAYED", delay: 13 },
      { key: ["comet"], content: "STICKY", sticky: 3 },
      { constant: true, content: "COOLING", cooldown: 3 },
      { key: ["Thistledown"], content: "SCANNED", scanDepth: 50 },
    );
    const runs = {};
    for (const mode of ["regular", "replace"]) {
      await tavern.set({ mode });
      await tavern.newChat(story(9), { metadata });
      runs[mode] = [];
      for (const text of ["Look, a comet.", "Go on.", "Go on."]) {
        runs[mode].push((await tavern.say(text, prose())).match(/DELAYED|STICKY|COOLING|SCANNED/g).sort().join(" "));
      }
    }
    const expected = ["COOLING SCANNED STICKY", "SCANNED STICKY", "COOLING DELAYED SCANNED"];
    assert.deepEqual(runs, { regular: expected, replace: expected });
  });

  it("keeps its pack when a lorebook's script runs /gen in the middle of the prompt", async (t) => {
    const metadata = await lorebook("scripted", { constant: true, content: "LORE", automationId: "nested" });
    const messages = story(9);
    await tavern.newChat(messages, { metadata });
    await tavern.command("/qr-set-create scripts");
    await tavern.command("/qr-create set=scripts label=weather automationId=nested /gen Describe the weather.");
    await tavern.command("/qr-set-on scripts");
    t.after(() => tavern.command("/qr-set-off scripts"));
    const prompt = await tavern.say(ASK_HORSE, "Wet.", prose());
    match(JSON.stringify(tavern.model.prompts.at(-2)), /Describe the weather/);
    assert.ok(!prompt.includes(messages[2].mes));
    match(prompt, /Thistledown/);
  });

  it("sends the user's message and the pack after any number of tool calls", async (t) => {
    await tavern.page.evaluate(() => {
      const { chatCompletionSettings, registerFunctionTool } = SillyTavern.getContext();
      chatCompletionSettings.function_calling = true;
      const parameters = { type: "object", properties: {} };
      registerFunctionTool({ name: "roll", description: "Rolls a die.", parameters, action: () => "four" });
    });
    t.after(() => tavern.page.evaluate(() => SillyTavern.getContext().unregisterFunctionTool("roll")));
    await tavern.set({ keep: 2 });
    await tavern.newChat(story(9));
    const prompt = await tavern.say(ASK_HORSE, ...Array(3).fill({ tool: "roll" }), prose());
    assert.ok(prompt.includes(ASK_HORSE));
    match(prompt, /Thistledown/);
    assert.equal(tavern.model.prompts.at(-1).filter(({ role }) => role === "tool").length, 3);
  });

  it("by default leaves the roles of the chat alternating, with no system message among them", async () => {
    await tavern.set({ keep: 5 });
    await tavern.newChat(story(11));
    const roles = async () => {
      match(await tavern.say(ASK_HORSE, prose()), PACK);
      return tavern.model.prompts.at(-1).map(({ role }) => role[0]).join("");
    };
    match(await roles(), /^s+uauau$/);
    await tavern.set({ role: "system" });
    match(await roles(), /^s+uausau$/);
  });

  it("counts as saved only what the context would have held", async () => {
    const tokensSent = async (mode) => {
      await tavern.set({ mode });
      await tavern.newChat(story(LONG));
      const prompt = await tavern.say(ASK_HORSE);
      return tavern.page.evaluate((text) => SillyTavern.getContext().getTokenCountAsync(text), prompt);
    };
    const real = (await tokensSent("regular")) - (await tokensSent("replace"));
    await tavern.until(async () => /saved/.test(await summary()));
    const claimed = Number(/About ([\d,]+) tokens saved/.exec(await summary())[1].replace(",", ""));
    assert.ok(Math.abs(claimed - real) < 0.1 * real, `claimed ${claimed}, really ${real}`);
    await tokensSent("augment");
    doesNotMatch(await summary(), /saved/);
  });

  it("never says Remembered when the chat could not be saved", async (t) => {
    await tavern.newChat([...story(5), message("Wren", "Go on.")]);
    await tavern.page.route("**/api/chats/save", (route) => route.fulfill({ status: 500, json: {} }));
    t.after(() => tavern.page.unroute("**/api/chats/save"));
    await tavern.type("/qontext-remember The password is marigold.");
    await tavern.toast(/could not save the chat, so nothing was changed/);
    doesNotMatch((await tavern.page.evaluate(() => globalThis.notices)).join(), /Remembered/);
    doesNotMatch(await tavern.command("/qontext-recall quiet=true the password"), /marigold/);
  });

  it("goes on from an imported story, not from the new chat's greeting", async () => {
    const greeting = reply("Mira walks into the tavern.");
    await tavern.newChat([greeting, ...idle(3), reply("Mira walks into the lighthouse."), ...idle(2)]);
    await tavern.showPanel();
    const [download] = await Promise.all([tavern.page.waitForEvent("download"), tavern.click("Export")]);
    await tavern.newChat([greeting]);
    await tavern.page.setInputFiles("#qontext-file", await download.path());
    await tavern.toast(/Imported/);
    match((await tavern.scene()).Mira.join(), /^Mira is in the lighthouse$/);
    const prompt = await tavern.say("Where is Mira?");
    match(prompt, /walks into the lighthouse/);
    doesNotMatch(prompt, /lighthouse[^]*walks into the tavern/);
  });
});
