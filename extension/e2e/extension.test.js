// The extension in the real SillyTavern. Set QONTEXT_SCREENSHOT to a path to keep a picture of the panel.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { RPMemory } from "../qontext/core/index.js";
import { FACT, QUESTION, longChat, message, scenery } from "../test/chats.js";
import { startGitHost } from "./loopback.js";
import { Tavern } from "./tavern.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PACK = /Recalled from earlier/;
const { match, doesNotMatch } = assert;

const tavern = new Tavern();
const extensions = () => join(tavern.server.user, "extensions");
const click = (name) => page.locator("#qontext").getByRole("button", { name, exact: true }).click();
let page;

async function installByCopying() {
  rmSync(extensions(), { recursive: true, force: true });
  cpSync(join(ROOT, "extension/qontext"), join(extensions(), "copied"), { recursive: true });
  await tavern.load();
}

before(async () => {
  await tavern.start();
  page = tavern.page;
  for (const name of ["Mira", "Tobin"]) {
    await tavern.post("/api/characters/create", {
      ch_name: name,
      description: `${name} travels.`,
      first_mes: "Hello.",
    });
  }
});
after(() => tavern.stop());
afterEach(() => assert.deepEqual(tavern.errors.splice(0), []));

describe("installing", () => {
  it("installs from the repository's URL, and works at once", async (t) => {
    const host = await startGitHost(ROOT, ["manifest.json", "extension/qontext"], join(tavern.folder, "repository"));
    t.after(host.close);
    await tavern.newChat(longChat(300));
    await tavern.showExtensions(true);
    await page.click("#third_party_extension_button");
    await page.fill("dialog[open] .popup-input", `${host.url}/from-url.git`);
    await page.click("dialog[open] .popup-button-ok");
    await page.getByText("Yes, install it").click();
    await page.locator("#qontext").waitFor();
    match(await tavern.say(QUESTION), /Biscuit/);
  });

  it("installs by copying its folder, and says so when no chat is open", async () => {
    await installByCopying();
    await tavern.showPanel();
    assert.equal(await page.$eval(".qontext-settings", (form) => getComputedStyle(form).display), "grid");
    await click("Export");
    await tavern.toast(/open a chat first/);
  });
});

describe("in use", () => {
  before(() => existsSync(join(extensions(), "copied")) || installByCopying());
  beforeEach(() => tavern.reset());

  for (const kind of ["roleplay", "chat"]) {
    it(`carries an early fact through 300 messages in ${kind} memory`, async (t) => {
      const messages = longChat(300);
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
      assert.ok(replace.length <= 0.1 * regular.length);
    });
  }

  it("does not repeat what the prompt holds, and sends nothing once switched off", async () => {
    await tavern.newChat(longChat(20));
    await tavern.set({ mode: "augment" });
    doesNotMatch(await tavern.say(QUESTION), PACK);
    await tavern.set({ mode: "replace" });
    match(await tavern.say(QUESTION), PACK);
    await tavern.set({ mode: "regular" });
    doesNotMatch(await tavern.say(QUESTION), PACK);
  });

  it("puts the pack where the settings say", async () => {
    await tavern.newChat(longChat(20));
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
    assert.equal((await place({ position: "chat", depth: 3 })).below, 3);
  });

  it("follows hiding and editing", async () => {
    await tavern.newChat(longChat(300));
    await tavern.command("/hide 1");
    doesNotMatch(await tavern.say(QUESTION), /Biscuit/);
    await tavern.command("/unhide 1");
    match(await tavern.say(QUESTION), /Biscuit/);

    const editor = await tavern.edit(1);
    await page.fill("#curEditTextarea", "My dog is called Pepper.");
    await editor.locator(".mes_edit_done").click();
    const edited = await tavern.say(QUESTION);
    match(edited, /Pepper/);
    doesNotMatch(edited, /Biscuit/);
  });

  for (const mode of ["augment", "replace"]) {
    it(`drops a fact when its message is deleted, in ${mode} mode`, async () => {
      await tavern.set({ mode });
      const name = await tavern.newChat(longChat(300));
      await tavern.command("/qontext-remember The ferry leaves on Thursday.");
      match(await tavern.say(QUESTION), /Biscuit/);
      await (await tavern.edit(1)).locator(".mes_edit_delete").click();
      await page.click("dialog[open] .popup-button-ok");
      await page.waitForFunction(() => SillyTavern.getContext().chat.length === 301);
      doesNotMatch(await tavern.say(QUESTION), /Biscuit/);
      assert.equal(tavern.savedMetadata(name).qontext.notes[0].at, 299);
    });
  }

  for (const streaming of [false, true]) {
    it(`follows swipes, regenerations and continues${streaming ? " of streamed replies" : ""}`, async () => {
      await page.evaluate((on) => (SillyTavern.getContext().chatCompletionSettings.stream_openai = on), streaming);
      const horse = () => tavern.command("/qontext-recall quiet=true Mira's horse");
      await tavern.newChat(longChat(300));
      await tavern.say("What is your horse called?", "My horse is called Thistle.");
      await (await tavern.search("Thistle")).first().getByRole("button", { name: "Pin" }).click();
      await page.getByRole("button", { name: "Unpin" }).first().waitFor();

      const swipe = () => page.click(".last_mes .swipe_right");
      doesNotMatch(await tavern.generate(swipe, "My horse is called Bramble."), /Thistle/);
      match(await horse(), /Bramble/);
      doesNotMatch(await horse(), /Thistle/);
      assert.equal(await tavern.command("/qontext-recall quiet=true zebras"), "", "the pin went to the new swipe");
      await page.click(".last_mes .swipe_left");
      await page.locator(".last_mes .mes_text", { hasText: "Thistle" }).waitFor();
      await tavern.idle();
      doesNotMatch(await horse(), /Bramble/);
      match(await tavern.command("/qontext-recall quiet=true zebras"), /Thistle/);

      const regenerate = () => page.evaluate(() => SillyTavern.getContext().generate("regenerate"));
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
    const first = await tavern.newChat([...longChat(20), message("Wren", "My cat is called Soot."), ...scenery(10)]);
    await tavern.command("/qontext-remember pin=true The password is marigold.");
    const both = "What are my dog and my cat called?";
    const all = await tavern.say(both);
    for (const fact of [/Biscuit/, /Soot/, /marigold/]) match(all, fact);

    await tavern.newChat(scenery(30));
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
    assert.equal(await page.evaluate(() => SillyTavern.getContext().chatId), "renamed");
    match(await tavern.say(both), /marigold/);
  });

  it("keeps pins, added facts and forgetting across a reload", async () => {
    const name = await tavern.newChat([
      message("Wren", "I am allergic to walnuts. I play the fiddle."),
      ...longChat(30),
    ]);
    await (await tavern.search("fiddle")).getByRole("button", { name: "Forget" }).click();
    await page.locator("#qontext-knots li").waitFor({ state: "detached" });
    await (await tavern.search("walnuts")).getByRole("button", { name: "Pin" }).click();
    await page.getByRole("button", { name: "Unpin" }).waitFor();
    await page.fill("#qontext-fact", "The ferry leaves on Thursday.");
    await click("Add");
    await (await tavern.search("ferry")).waitFor();
    assert.equal(await tavern.command("/qontext-forget biscuit"), "1");

    await tavern.until(() => tavern.savedSettings()?.keep === 1);
    await tavern.load();
    await tavern.openChat(name);
    const prompt = await tavern.say("When does the ferry leave? Do I play the fiddle? What is my dog called?");
    match(prompt, /walnuts/);
    match(prompt, /Thursday/);
    doesNotMatch(prompt, /Biscuit|plays the fiddle/);
    assert.equal(tavern.savedMessages(name)[2].mes, FACT);

    await tavern.showPanel();
    await click("Restore forgotten");
    await (await tavern.search("Biscuit")).waitFor();
  });

  it("takes typed slash commands, and refuses bad options and settings", async () => {
    await tavern.newChat(longChat(20));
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
    assert.equal(await page.inputValue("#qontext-depth"), "2");
  });

  it("exports a memory, imports it into another chat, and refuses a damaged file", async () => {
    await tavern.newChat(longChat(20));
    await tavern.showPanel();
    const [download] = await Promise.all([page.waitForEvent("download"), click("Export")]);
    const data = readFileSync(await download.path(), "utf8");
    match(RPMemory.deserialize(data).pack("Wren's dog", 300), /Biscuit/);

    await tavern.newChat([message("Mira", "A year has passed.")]);
    const upload = (text) =>
      page.setInputFiles("#qontext-file", { name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await upload(data.slice(0, 200));
    await tavern.toast(/Import failed.*cut short/);
    await upload(`\ufeff${JSON.stringify(JSON.parse(data), null, 2).replaceAll("\n", "\r\n")}\r\n`);
    await tavern.toast(/Imported 20 turns/);
    await upload(data);
    await tavern.toast(/already holds everything/);
    match(await tavern.say(QUESTION), /Biscuit/);

    await tavern.showPanel();
    await click("Remove imported");
    doesNotMatch(await tavern.say(QUESTION), /Biscuit/);
  });

  it("keeps markup and macros in chat text as text", async () => {
    const fact = "My motto is {{setvar::motto::7}} for <USER> and <b id=bold>glory</b>.";
    await tavern.newChat([...scenery(2), message("Wren", fact), ...scenery(200)]);
    const prompt = await tavern.say("What is my motto?");
    match(prompt.replaceAll("\u200b", ""), /\{\{setvar::motto::7\}\} for <USER>/);
    await tavern.command("/qontext-recall my motto | /pass {{pipe}}");
    assert.equal(await tavern.command("/getvar motto"), "");
    match(await (await tavern.search("motto glory")).innerText(), /<b id=bold>/);
    assert.equal(await page.locator("#qontext #bold, .toast #bold").count(), 0);
  });

  it("sends the full history and says so when it fails", async () => {
    await tavern.newChat(longChat(20));
    match(await tavern.say(QUESTION), PACK);
    await page.evaluate(() => (SillyTavern.getContext().chatMetadata.qontext = { notes: "damaged" }));
    const prompt = await tavern.say(QUESTION);
    await tavern.toast(/full history was sent.*damaged/);
    doesNotMatch(prompt, PACK);
    assert.ok(prompt.includes(FACT));
  });

  it("reads a 5,000-message chat, and forgets in it, while the page goes on drawing", async (t) => {
    await tavern.set({ mode: "regular" });
    await tavern.showPanel(false);
    await tavern.newChat([...scenery(2600), ...longChat(2400)]);
    const { packs, pauses } = await page.evaluate(async () => {
      const { commands } = SillyTavern.getContext().SlashCommandParser;
      const run = (verb, text) => commands[`qontext-${verb}`].callback({ quiet: "true" }, text);
      const times = [performance.now()];
      const timer = setInterval(() => times.push(performance.now()));
      const packs = [await run("recall", "my dog"), await run("forget", "Biscuit"), await run("recall", "my dog")];
      clearInterval(timer);
      times.push(performance.now());
      return { packs, pauses: times.slice(1).map((time, at) => time - times[at]) };
    });
    const [total, longest] = [pauses.reduce((sum, pause) => sum + pause), Math.max(...pauses)];
    t.diagnostic(`took ${Math.round(total)} ms; the page waited at most ${Math.round(longest)} ms`);
    match(packs[0], /Biscuit/);
    doesNotMatch(packs[2], /Biscuit/);
    assert.ok(longest < total / 4, "the page's timers were held up");
  });

  it("works with a text completion model", async (t) => {
    const connect = async (api) => {
      await tavern.command(`/api quiet=true ${api}`);
      await page.waitForFunction(() => SillyTavern.getContext().onlineStatus !== "no_connection");
    };
    await tavern.newChat(longChat(300));
    await connect("generic");
    t.after(() => connect("custom"));
    for (const mode of ["augment", "replace"]) {
      await tavern.set({ mode });
      match(await tavern.say(QUESTION), /Wren's dog is called Biscuit/);
      assert.equal(tavern.model.prompts.at(-1).length, 1);
    }
  });

  it("remembers who said what in a group", async () => {
    const messages = [message("Tobin", "My mule is called Parsnip."), ...scenery(30)];
    tavern.writeChat(join(tavern.server.user, "group chats", "road.jsonl"), messages);
    const group = { name: "Party", members: ["Mira.png", "Tobin.png"], activation_strategy: 1 };
    await tavern.post("/api/groups/create", { ...group, chat_id: "road", chats: ["road"] });
    await tavern.command("/go Party");
    await page.waitForFunction(() => SillyTavern.getContext().chat.length === 31);
    await tavern.say("What is the mule called?", "Ask him.", "Guess.");
    for (const prompt of tavern.model.prompts.slice(-2))
      match(JSON.stringify(prompt), /Tobin's mule is called Parsnip/);

    await tavern.command("/qontext-forget Parsnip");
    await tavern.command("/qontext-remember The toll is two crowns.");
    await page.evaluate(() => SillyTavern.getContext().reloadCurrentChat());
    const prompt = await tavern.say("What is the mule called, and what is the toll?", "Ask him.", "Guess.");
    match(prompt, /two crowns/);
    doesNotMatch(prompt, /Parsnip/);
  });

  it("shows the last pack, the saving, the scene and the knots", async () => {
    await tavern.set({ keep: 6, budget: 400 });
    await tavern.newChat([
      message("Mira", "*I walk into the shrine and pick up the lantern.* Tobin is my brother."),
      message("Wren", "*I take the silver key.* I promise to bring Tobin home before the first snow."),
      message("Mira", "The silver key opens the lighthouse cellar. The smugglers keep their prisoners there."),
      ...scenery(292),
      message("Wren", "*I give the silver key to Mira.* I am afraid of deep water."),
      message("Mira", "*I pick up the lantern.* The ferryman charges three crowns after dark."),
      message("Wren", "*Mira and I walk to the harbour.*"),
      message("Mira", "*I am wounded.* The last ferry leaves at midnight."),
      message("Wren", "*I pick up the boat hook.*"),
    ]);
    await (await tavern.search("deep water")).getByRole("button", { name: "Pin" }).click();
    await page.getByRole("button", { name: "Unpin" }).first().waitFor();
    await tavern.say(
      "What does the silver key open?",
      "*I point across the water.* The lighthouse cellar floods at high tide.",
    );
    await tavern.search("");
    match(await page.innerText("#qontext-pack"), /lighthouse cellar/);
    match(await page.innerText("#qontext-saving"), /about [\d,]+ tokens saved/);
    const scene = await page.innerText("#qontext-scene");
    match(scene, /Mira.*harbour/);
    match(scene, /Mira.*silver key/);

    if (!process.env.QONTEXT_SCREENSHOT) return;
    await page.evaluate(() => (toastr.remove(), document.activeElement.blur()));
    await page.mouse.move(0, 0);
    await page.locator("#qontext").screenshot({
      path: process.env.QONTEXT_SCREENSHOT,
      style: "#qontext { padding: 10px; }",
    });
  });
});
