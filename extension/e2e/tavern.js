// SillyTavern in headless Chromium, driven as a user would drive it.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { startModel } from "./loopback.js";
import { startServer } from "./server.js";

const CONTEXT_SIZE = 8192; // tokens
const PATIENCE = Number(process.env.QONTEXT_PATIENCE ?? 300_000); // milliseconds; only a failure waits this long
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "chromium is not on PATH: install it, or set CHROMIUM to a browser's path");
  return found;
}

export class Tavern {
  folder = mkdtempSync(join(tmpdir(), "qontext-"));
  /** Uncaught errors that came from the extension. */
  errors = [];
  #chats = 0;

  async start() {
    const executablePath = findChromium();
    this.model = await startModel();
    this.server = await startServer(this.folder, this.model.url, CONTEXT_SIZE);
    this.browser = await chromium.launch({ executablePath, args: QUIET });
    this.page = await this.browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: "reduce" });
    this.page.setDefaultTimeout(PATIENCE);
    this.page.on("pageerror", (error) => error.stack?.includes("third-party") && this.errors.push(error.stack));
    const foreign = (url) => url.origin !== this.server.url;
    await this.page.route(foreign, (route) => route.abort());
    await this.load();
  }

  async stop() {
    await this.browser?.close();
    await this.server?.stop();
    await this.model?.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async load() {
    await this.page.goto(this.server.url);
    await this.page.waitForFunction(() => globalThis.SillyTavern?.getContext);
    await this.page.evaluate(
      () => new Promise((resolve) => SillyTavern.getContext().eventSource.on("app_ready", () => resolve())),
    );
    await this.page.waitForFunction(() => SillyTavern.getContext().onlineStatus !== "no_connection");
    await this.page.evaluate(() => {
      globalThis.notices = [];
      toastr.subscribe(({ state, map }) => state === "visible" && globalThis.notices.push(map.message));
    });
  }

  /** Makes a copy of an extension's folder the only one installed. */
  async install(source) {
    const extensions = join(this.server.user, "extensions");
    rmSync(extensions, { recursive: true, force: true });
    cpSync(source, join(extensions, "copied"), { recursive: true });
    await this.load();
    this.installed = source;
  }

  async connect(api) {
    await this.command(`/api quiet=true ${api}`);
    await this.page.waitForFunction(() => SillyTavern.getContext().onlineStatus !== "no_connection");
  }

  /** Puts back what a test may have changed, so that none depends on another. */
  async reset() {
    this.model.replies.length = 0;
    await this.page.evaluate(() => {
      toastr.remove();
      globalThis.notices = [];
      const context = SillyTavern.getContext();
      Object.assign(context.chatCompletionSettings, { stream_openai: false, function_calling: false });
      context.powerUserSettings.pin_examples = false;
      context.extensionSettings.qontext = {};
      // As if typed into the panel, which then shows all the settings anew.
      for (const [name, value] of Object.entries({ mode: "replace", keep: 1, search: "" })) {
        const control = Object.assign(document.querySelector(`#qontext-${name}`), { value });
        control.dispatchEvent(new Event("change"));
      }
    });
  }

  /** Leaves the settings as a new user has them. */
  forgetSettings() {
    return this.page.evaluate(() => delete SillyTavern.getContext().extensionSettings.qontext);
  }

  /** Calls SillyTavern's own API, for setting the stage. */
  post(path, body) {
    return this.page.evaluate(
      async ([path, body]) => {
        const { getRequestHeaders, getCharacters } = SillyTavern.getContext();
        const response = await fetch(path, {
          method: "POST",
          headers: getRequestHeaders(),
          body: JSON.stringify(body),
        });
        if (!response.ok) throw new Error(`${path}: ${response.status}`);
        await getCharacters();
      },
      [path, body],
    );
  }

  newCharacter(name, card = {}) {
    return this.post("/api/characters/create", { ch_name: name, description: `${name} travels.`, first_mes: "Hello.", ...card });
  }

  #chatFile(name, character = "Mira") {
    return join(this.server.user, "chats", character, `${name}.jsonl`);
  }

  #writeChat(path, messages, metadata = {}) {
    mkdirSync(join(path, ".."), { recursive: true });
    const header = { user_name: "unused", character_name: "unused", chat_metadata: metadata };
    writeFileSync(path, [header, ...messages].map((line) => JSON.stringify(line)).join("\n"));
  }

  /** Saves a chat, opens it, and returns its name. */
  async newChat(messages, { character, metadata } = {}) {
    const name = `chat ${++this.#chats}`;
    this.#writeChat(this.#chatFile(name, character), messages, metadata);
    await this.openChat(name, character);
    return name;
  }

  async openChat(name, character = "Mira") {
    await this.page.evaluate(
      async ([name, character]) => {
        const { characters, characterId, selectCharacterById, openCharacterChat } = SillyTavern.getContext();
        const wanted = characters.findIndex((card) => card.name === character);
        if (Number(characterId) !== wanted) await selectCharacterById(wanted);
        await openCharacterChat(name);
      },
      [name, character],
    );
    await this.page.waitForFunction((name) => SillyTavern.getContext().chatId === name, name);
  }

  /** Opens a new group, whose members all answer, in their order. */
  async newGroup(names, messages, more = {}) {
    const id = `party${++this.#chats}`;
    this.#writeChat(join(this.server.user, "group chats", `${id}.jsonl`), messages);
    const members = names.map((name) => `${name}.png`);
    await this.post("/api/groups/create", { name: id, members, activation_strategy: 1, chat_id: id, chats: [id], ...more });
    await this.command(`/go ${id}`);
    await this.page.waitForFunction(
      ([id, length]) => SillyTavern.getContext().chatId === id && SillyTavern.getContext().chat.length === length,
      [id, messages.length],
    );
  }

  #savedLines(name) {
    const lines = readFileSync(this.#chatFile(name), "utf8").split("\n");
    return lines.map((line) => JSON.parse(line));
  }

  savedMessages(name) {
    return this.#savedLines(name).slice(1);
  }

  savedMetadata(name) {
    return this.#savedLines(name)[0].chat_metadata;
  }

  savedSettings() {
    return JSON.parse(readFileSync(join(this.server.user, "settings.json"), "utf8")).extension_settings.qontext;
  }

  async command(script) {
    const run = (script) =>
      SillyTavern.getContext()
        .executeSlashCommandsWithOptions(script)
        .then(({ pipe }) => pipe);
    return this.page.evaluate(run, script);
  }

  /** Brings a message into view, and opens its editor. */
  async edit(number) {
    await this.showPanel(false);
    await this.command(`/chat-jump ${number}`);
    const message = this.page.locator(`.mes[mesid="${number}"]`);
    await message.locator(".mes_edit").click();
    return message;
  }

  /** Does something that makes the model speak, and returns the prompt that it was sent, as one text. */
  async generate(action, ...replies) {
    const expected = this.model.prompts.length + Math.max(1, replies.length);
    this.model.replies.push(...replies);
    await this.showPanel(false);
    await action();
    await this.until(() => this.model.prompts.length >= expected);
    await this.idle();
    return this.model.prompts
      .at(-1)
      .map(({ content }) => content)
      .join("\n");
  }

  /** Waits until no reply or swipe is under way, and the chat is saved. */
  async idle() {
    await this.page.waitForFunction(
      () => !document.body.dataset.generating && SillyTavern.getContext().swipe.state() === "none",
    );
    await this.page.evaluate(() => SillyTavern.getContext().saveChat());
  }

  async type(text) {
    await this.showPanel(false);
    await this.page.fill("#send_textarea", text);
    await this.page.click("#send_but");
  }

  say(text, ...replies) {
    return this.generate(() => this.type(text), ...replies);
  }

  /** Plays a chat whose even messages are the user's: each is sent, and the model gives the next as its reply. */
  async play(messages) {
    const texts = messages.map(({ mes }) => mes);
    this.model.replies.push(...texts.filter((_, at) => at % 2));
    await this.showPanel(false);
    for (const text of texts.filter((_, at) => at % 2 === 0)) {
      await this.page.evaluate(async (text) => {
        document.querySelector("#send_textarea").value = text;
        await SillyTavern.getContext().generate("normal");
      }, text);
    }
    await this.idle();
    assert.deepEqual(this.model.replies, []);
  }

  /** The pack that was last given to SillyTavern, with its heading. */
  lastPack() {
    return this.page.evaluate(() => SillyTavern.getContext().extensionPrompts.qontext.value);
  }

  async until(condition) {
    for (const deadline = Date.now() + PATIENCE; !(await condition()); await this.page.waitForTimeout(50)) {
      assert.ok(Date.now() < deadline, `timed out waiting for ${condition}`);
    }
  }

  async showExtensions(open) {
    const isOpen = await this.page.locator("#rm_extensions_block.openDrawer").count();
    if (Boolean(isOpen) !== open) await this.page.click("#extensions-settings-button .drawer-toggle");
  }

  async showPanel(open = true) {
    await this.showExtensions(open);
    if (!open) return;
    if (await this.page.locator("#qontext .inline-drawer-icon.down").count()) {
      await this.page.click("#qontext .inline-drawer-toggle");
    }
    await this.page.locator("#qontext-mode").scrollIntoViewIfNeeded();
  }

  /** Chooses settings in the panel. */
  async set(settings) {
    await this.showPanel();
    for (const [name, value] of Object.entries(settings)) {
      const control = this.page.locator(`#qontext-${name}`);
      if (typeof value === "string") await control.selectOption(value);
      else await control.fill(String(value ?? "")).then(() => control.blur());
    }
  }

  /** The rows of the panel's list that a search finds. */
  async search(words) {
    await this.showPanel();
    await this.page.fill("#qontext-search", words);
    await this.drawn();
    return this.page.locator("#qontext-knots li");
  }

  drawn() {
    return this.page.waitForFunction(() => !document.querySelector("#qontext-status").textContent);
  }

  /** The panel's buttons of this name. */
  button(name) {
    return this.page.locator("#qontext").getByRole("button", { name, exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  /** Pins the oldest knot that a search finds. */
  async pin(words) {
    const rows = await this.search(words);
    await rows.getByRole("button", { name: /^Pin:/ }).last().click();
    await rows.getByRole("button", { name: /^Unpin:/ }).waitFor();
  }

  /** Removes the oldest knot that a search finds. */
  async remove(words) {
    const bin = (await this.search(words)).getByRole("button", { name: /^Remove:/ }).last();
    const name = await bin.getAttribute("aria-label");
    await bin.click();
    await this.button(name.replace("Remove", "Restore")).waitFor();
  }

  /** Corrects the line that has just these words. */
  async correct(line, words) {
    await this.search("");
    await this.button(`Correct: ${line}`).first().click();
    await this.page.locator("#qontext textarea").fill(words);
    await this.click("Save");
    await this.button(`Restore: ${line}`).waitFor();
  }

  /** The lines of the panel's scene, by character. */
  async scene() {
    await this.search("");
    const linesOf = (lists) =>
      lists.map((list) => [list.ariaLabel, [...list.querySelectorAll(".qontext-text")].map((line) => line.textContent)]);
    return Object.fromEntries(await this.page.locator("#qontext-scene ul").evaluateAll(linesOf));
  }

  /** Waits for a notice, which may have faded by now on a busy machine. */
  toast(pattern) {
    return this.until(async () =>
      (await this.page.evaluate(() => globalThis.notices)).some((text) => pattern.test(text)),
    );
  }
}
