// The memory follows the chat through everything that SillyTavern lets a player do to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { RPMemory } from "../qontext/core/index.js";
import { FACT, QUESTION, message } from "../test/chats.js";
import { dogStory, idle, prose, reply } from "../test/prose.js";
import { inUse, LONG, PACK, tavern } from "./session.js";

const { match, doesNotMatch } = assert;

inUse("following the chat", () => {
  for (const kind of ["roleplay", "chat"]) {
    it(`carries an early fact past the end of the context in ${kind} memory`, async (t) => {
      const messages = dogStory(LONG);
      const prompts = {};
      await tavern.set({ kind, keep: 6 });
      for (const mode of ["augment", "replace", "regular"]) {
        const name = await tavern.newChat(messages);
        await tavern.set({ mode });
        prompts[mode] = await tavern.say(QUESTION);
        const texts = (list) => list.map(({ mes }) => mes);
        assert.deepEqual(texts(tavern.savedMessages(name)), [...texts(messages), QUESTION, "Mm."]);
      }
      const { regular, augment, replace } = prompts;
      t.diagnostic(`characters sent: regular ${regular.length}, augment ${augment.length}, replace ${replace.length}`);
      doesNotMatch(regular, /Biscuit|Recalled from earlier/);
      match(augment, /Biscuit/);
      assert.ok(augment.length > 0.9 * regular.length);
      match(replace, /Biscuit/);
      assert.ok(replace.length <= 0.35 * regular.length);
    });
  }

  it("does not repeat what the prompt holds, and sends nothing once switched off", async () => {
    await tavern.newChat(dogStory(20));
    await tavern.set({ mode: "augment" });
    doesNotMatch(await tavern.say(QUESTION), PACK);
    await tavern.set({ mode: "replace" });
    match(await tavern.say(QUESTION), PACK);
    await tavern.set({ mode: "regular" });
    doesNotMatch(await tavern.say(QUESTION), PACK);
  });

  it("puts the pack where the settings say", async () => {
    await tavern.newChat(dogStory(20));
    await tavern.set({ keep: 6 });
    const place = async (settings) => {
      await tavern.set(settings);
      await tavern.say(QUESTION);
      const prompt = tavern.model.prompts.at(-1);
      const at = prompt.findIndex(({ content }) => PACK.test(content));
      return { above: at, below: prompt.length - 1 - at };
    };
    assert.equal((await place({ position: "before" })).above, 0);
    assert.equal((await place({ position: "after" })).above, 1);
    assert.equal((await place({ position: "chat", depth: 3, role: "system" })).below, 3);
  });

  it("follows hiding and editing", async () => {
    await tavern.set({ hidden: "skip" });
    await tavern.newChat(dogStory(LONG));
    await tavern.command("/hide 1");
    doesNotMatch(await tavern.say(QUESTION), /Biscuit/);
    await tavern.command("/unhide 1");
    match(await tavern.say(QUESTION), /Biscuit/);

    const editor = await tavern.edit(1);
    await tavern.page.fill("#curEditTextarea", "My dog is called Pepper.");
    await editor.locator(".mes_edit_done").click();
    const edited = await tavern.say(QUESTION);
    match(edited, /Pepper/);
    doesNotMatch(edited, /Biscuit/);
  });

  for (const mode of ["augment", "replace"]) {
    it(`drops a fact when its message is deleted, in ${mode} mode`, async () => {
      await tavern.set({ mode });
      const name = await tavern.newChat(dogStory(LONG));
      await tavern.command("/qontext-remember The ferry leaves on Thursday.");
      match(await tavern.say(QUESTION), /Biscuit/);
      await (await tavern.edit(1)).locator(".mes_edit_delete").click();
      await tavern.page.click("dialog[open] .popup-button-ok");
      await tavern.page.waitForFunction((length) => SillyTavern.getContext().chat.length === length, LONG + 1);
      doesNotMatch(await tavern.say(QUESTION), /Biscuit/);
      assert.equal(tavern.savedMetadata(name).qontext.notes[0].at, LONG - 1);
    });
  }

  for (const streaming of [false, true]) {
    it(`follows swipes, regenerations and continues${streaming ? " of streamed replies" : ""}`, async () => {
      await tavern.page.evaluate((on) => (SillyTavern.getContext().chatCompletionSettings.stream_openai = on), streaming);
      const horse = () => tavern.command("/qontext-recall quiet=true Mira's horse");
      await tavern.newChat(dogStory(LONG));
      await tavern.say("What is your horse called?", prose('"My horse is called Thistle," Mira said.'));
      await tavern.pin("Thistle");

      const swipe = () => tavern.page.click(".last_mes .swipe_right");
      doesNotMatch(await tavern.generate(swipe, prose('"My horse is called Bramble," Mira said.')), /Thistle/);
      match(await horse(), /Bramble/);
      doesNotMatch(await horse(), /Thistle/);
      assert.equal(await tavern.command("/qontext-recall quiet=true zebras"), "", "the pin went to the new swipe");
      await tavern.page.click(".last_mes .swipe_left");
      await tavern.page.locator(".last_mes .mes_text", { hasText: "Thistle" }).waitFor();
      await tavern.idle();
      doesNotMatch(await horse(), /Bramble/);
      match(await tavern.command("/qontext-recall quiet=true zebras"), /Thistle/);

      const regenerate = () => tavern.page.evaluate(() => SillyTavern.getContext().generate("regenerate"));
      doesNotMatch(await tavern.generate(regenerate, "My horse is called Juniper."), /Thistle|Bramble/);
      const resume = () => tavern.command("/continue await=true");
      match(await tavern.generate(resume, " My horse was born in Harrowby."), /My horse is called Juniper/);

      const prompt = await tavern.say("What is your horse called, and where was it born?");
      match(prompt, /Juniper/);
      match(prompt, /Harrowby/);
      doesNotMatch(prompt, /Thistle|Bramble/);
    });
  }

  it("lets nothing cross to a second chat, or to a branch from its parent's future", async () => {
    const first = await tavern.newChat([...dogStory(20), message("Wren", "My cat is called Soot."), ...idle(10)]);
    await tavern.command("/qontext-remember pin=true The password is marigold.");
    const both = "What are my dog and my cat called?";
    const all = await tavern.say(both);
    for (const fact of [/Biscuit/, /Soot/, /marigold/]) match(all, fact);

    await tavern.newChat(idle(30));
    doesNotMatch(await tavern.say(both), /Biscuit|Soot|marigold/);

    await tavern.openChat(first);
    await tavern.command("/branch-create 10");
    const branch = await tavern.say(both);
    match(branch, /Biscuit/);
    doesNotMatch(branch, /Soot|marigold/);

    await tavern.set({ mode: "regular" });
    await tavern.showPanel(false);
    await tavern.openChat(first);
    await tavern.command("/branch-create 29");
    await tavern.say("On we go.");
    await tavern.set({ mode: "replace" });
    doesNotMatch(await tavern.say(both), /marigold/, "the branch grew while the extension was off");

    await tavern.openChat(first);
    await tavern.command("/renamechat renamed");
    assert.equal(await tavern.page.evaluate(() => SillyTavern.getContext().chatId), "renamed");
    match(await tavern.say(both), /marigold/);
  });

  it("keeps pins, added facts and forgetting across a reload", async () => {
    const name = await tavern.newChat([
      message("Wren", "I am allergic to walnuts. I play the fiddle."),
      ...dogStory(30),
    ]);
    await tavern.remove("fiddle");
    await tavern.pin("walnuts");
    await tavern.page.fill("#qontext-fact", "The ferry leaves on Thursday.");
    await tavern.click("Add");
    await (await tavern.search("ferry")).first().waitFor();
    assert.equal(await tavern.command("/qontext-forget biscuit"), "1");

    await tavern.until(() => tavern.savedSettings()?.keep === 1);
    await tavern.load();
    await tavern.openChat(name);
    const prompt = await tavern.say("When does the ferry leave? Do I play the fiddle? What is my dog called?");
    match(prompt, /walnuts/);
    match(prompt, /Thursday/);
    doesNotMatch(prompt, /Biscuit|I play the fiddle\./);
    assert.equal(tavern.savedMessages(name)[2].mes, FACT);

    await tavern.showPanel();
    await tavern.click("Restore all");
    await (await tavern.search("Biscuit")).first().waitFor();
  });

  it("takes typed slash commands, and refuses bad options and settings", async () => {
    await tavern.newChat(dogStory(20));
    const run = async (script, notice) => {
      await tavern.type(script);
      await tavern.toast(notice);
    };
    await run("/qontext-remember pin=true Mira owes Tobin ten crowns.", /Remembered/);
    await run("/qontext-recall budget=300 What does Mira owe?", /ten crowns/);
    await run("/qontext-forget ten crowns", /Forgot 1 sentence/);
    await run("/qontext-recall budget=lots my dog", /Budget.*whole number/);
    await tavern.set({ depth: -1 });
    await tavern.toast(/Depth must be a whole number/);
    assert.equal(await tavern.page.inputValue("#qontext-depth"), "2");
  });

  it("exports a memory, imports it into another chat, and refuses a damaged file", async () => {
    await tavern.newChat(dogStory(20));
    await tavern.showPanel();
    const [download] = await Promise.all([tavern.page.waitForEvent("download"), tavern.click("Export")]);
    const data = readFileSync(await download.path(), "utf8");
    match(RPMemory.deserialize(data).pack("Wren's dog", 300), /Biscuit/);

    await tavern.newChat([message("Mira", "A year has passed.")]);
    const upload = (text) =>
      tavern.page.setInputFiles("#qontext-file", { name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await upload(data.slice(0, 200));
    await tavern.toast(/Import failed.*cut short/);
    await upload(`\ufeff${JSON.stringify(JSON.parse(data), null, 2).replaceAll("\n", "\r\n")}\r\n`);
    await tavern.toast(/Imported 20 turns/);
    await upload(data);
    await tavern.toast(/already holds everything/);
    match(await tavern.say(QUESTION), /Biscuit/);

    await tavern.showPanel();
    await tavern.click("Remove imported");
    await tavern.toast(/Removed 20 imported turns.*undo/);
    doesNotMatch(await tavern.say(QUESTION), /Biscuit/);
    await tavern.showPanel();
    await tavern.click("Restore: 20 imported turns");
    await (await tavern.search("Biscuit")).first().waitFor();
  });

  it("keeps markup and macros in chat text as text", async (t) => {
    // A second after a chat changes, SillyTavern counts tokens by a dry run, which itself runs the history's macros.
    const resume = await tavern.page.evaluateHandle(async () => {
      const { promptManager } = await import("/scripts/openai.js");
      const { tryGenerate } = promptManager;
      promptManager.tryGenerate = async () => {};
      return () => void (promptManager.tryGenerate = tryGenerate);
    });
    t.after(() => resume.evaluate((restore) => restore()));
    const fact = "My motto is {{setvar::motto::7}} for <USER> and <b id=bold>glory</b>.";
    await tavern.newChat([...idle(2), message("Wren", fact), ...idle(20)]);
    const prompt = await tavern.say("What is my motto?");
    match(prompt.replaceAll("\u200b", ""), /\{\{setvar::motto::7\}\} for <USER>/);
    await tavern.command("/qontext-recall my motto | /pass {{pipe}}");
    assert.equal(await tavern.command("/getvar motto"), "");
    const row = (await tavern.search("motto glory")).first();
    await row.getByRole("button", { name: /^Source/ }).click();
    match(await row.locator("blockquote").innerText(), /<b id=bold>/);
    assert.equal(await tavern.page.locator("#qontext #bold, .toast #bold").count(), 0);
  });

  it("sends the full history and says so when it fails", async () => {
    await tavern.newChat(dogStory(20));
    match(await tavern.say(QUESTION), PACK);
    await tavern.page.evaluate(() => (SillyTavern.getContext().chatMetadata.qontext = { notes: "damaged" }));
    const prompt = await tavern.say(QUESTION);
    await tavern.toast(/full history was sent.*damaged/);
    doesNotMatch(prompt, PACK);
    assert.ok(prompt.includes(FACT));
  });

  it("works with a text completion model", async (t) => {
    await tavern.newChat(dogStory(LONG));
    await tavern.connect("generic");
    t.after(() => tavern.connect("custom"));
    for (const mode of ["augment", "replace"]) {
      await tavern.set({ mode });
      match(await tavern.say(QUESTION), /Wren: My dog is called Biscuit/);
      assert.equal(tavern.model.prompts.at(-1).length, 1);
    }
  });

  it("remembers who said what in a group", async () => {
    await tavern.newGroup(["Mira", "Tobin"], [reply('"My mule is called Parsnip," Tobin said.', "Tobin"), ...idle(10)]);
    await tavern.say("What is the mule called?", "Ask him.", "Guess.");
    for (const prompt of tavern.model.prompts.slice(-2))
      match(prompt.map(({ content }) => content).join("\n"), /^Tobin: .*Parsnip/m);

    await tavern.command("/qontext-forget Parsnip");
    await tavern.command("/qontext-remember The toll is two crowns.");
    await tavern.page.evaluate(() => SillyTavern.getContext().reloadCurrentChat());
    const prompt = await tavern.say("What is the mule called, and what is the toll?", "Ask him.", "Guess.");
    match(prompt, /two crowns/);
    doesNotMatch(prompt, /Parsnip/);
  });

});
