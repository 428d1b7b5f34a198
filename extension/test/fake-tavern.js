// As much of SillyTavern as the extension's logic needs, without a browser.
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { ChatMemory } from "../qontext/chat-memory.js";
import { registerCommands } from "../qontext/commands.js";
import { createInterceptor } from "../qontext/interceptor.js";
import { itemsOf } from "../qontext/items.js";
import { sceneOf } from "../qontext/panel/scene-view.js";
import { startUpkeep } from "../qontext/upkeep.js";
import { message } from "./chats.js";

export class FakeTavern {
  name1 = "Wren";
  name2 = "Mira";
  characterId = 0;
  characters = [{ description: "" }];
  groups = [];
  mainApi = "openai";
  chatCompletionSettings = { openai_max_context: 2300, openai_max_tokens: 300 };
  powerUserSettings = {};
  extensionPrompts = {};
  symbols = { ignore: Symbol("ignore") };
  ARGUMENT_TYPE = {};
  SlashCommand = { fromProps: (properties) => properties };
  SlashCommandArgument = this.SlashCommand;
  SlashCommandNamedArgument = this.SlashCommand;
  commands = {};
  SlashCommandParser = { addCommandObject: ({ name, callback }) => (this.commands[name] = callback) };
  eventSource = new EventEmitter();
  eventTypes = new Proxy({}, { get: (_, name) => name });
  errors = [];
  notices = [];
  /** As in SillyTavern, a save that fails resolves like any other. */
  savesFail = false;
  #chats = 0;

  constructor(chat, settings = {}) {
    this.extensionSettings = { qontext: { mode: "replace", kind: "chat", keep: 1, ...settings } };
    globalThis.SillyTavern = { getContext: () => ({ ...this }) };
    globalThis.toastr = { info: (text) => this.notices.push(text), error: (text) => this.errors.push(text) };
    globalThis.fetch = async () => Response.json([{ chat_metadata: JSON.parse(this.file ?? "[]")[1] }]);
    this.open(chat);
    this.memory = new ChatMemory();
    this.intercept = createInterceptor(this.memory, (sent) => (this.sent = sent));
    registerCommands(this.memory, () => {});
    startUpkeep();
  }

  getTokenCountAsync = async (text) => Math.ceil(text.length / 4);
  saveSettingsDebounced = () => {};
  uuidv4 = randomUUID;
  getRequestHeaders = () => ({});
  saveMetadata = async () => this.savesFail || (this.file = JSON.stringify([this.chat, this.chatMetadata]));
  saveMetadataDebounced = this.saveMetadata;
  setExtensionPrompt = (key, value) => (this.extensionPrompts[key] = { value });
  timestampToMoment = (stamp) => {
    const date = new Date(stamp);
    return { isValid: () => !Number.isNaN(date.getTime()), toISOString: () => date.toISOString() };
  };

  open(chat, metadata = {}) {
    this.chatId = `chat ${++this.#chats}`;
    Object.assign(this, { chat, chatMetadata: { ...metadata, integrity: this.chatId } });
    this.eventSource.emit("CHAT_CHANGED");
  }

  delete(start, count) {
    this.chat.splice(start, count);
    this.eventSource.emit("MESSAGE_DELETED", this.chat.length);
  }

  /** Turns the last message to one of its swipes, or to a new one with this text. */
  swipe(to) {
    const last = this.chat.at(-1);
    last.swipe_id ??= 0;
    (last.swipes ??= [])[last.swipe_id] = last.mes;
    (last.swipe_info ??= [])[last.swipe_id] = { extra: structuredClone(last.extra) };
    const isNew = typeof to === "string";
    last.swipe_id = isNew ? last.swipes.length : to;
    if (!isNew) Object.assign(last, { mes: last.swipes[to], extra: structuredClone(last.swipe_info[to].extra) });
    this.eventSource.emit("MESSAGE_SWIPED", this.chat.length - 1);
    if (isNew) last.mes = to;
  }

  /** Keeps only what was last saved. */
  reload() {
    [this.chat, this.chatMetadata] = JSON.parse(this.file);
    this.memory = new ChatMemory();
    this.eventSource.emit("CHAT_CHANGED");
  }

  /** Runs the interceptor, then `meanwhile`, and gives the history and the pack as the prompt would have them. */
  async generate(type = "normal", contextSize = 2000, meanwhile = () => {}) {
    const copies = this.chat.filter((one) => !one.is_system || one.extra?.tool_invocations).map((one) => ({ ...one }));
    if (type === "swipe") copies.pop();
    let aborted = false;
    await this.intercept(copies, contextSize, () => (aborted = true), type);
    if (aborted) return null;
    await meanwhile();
    const history = copies.filter((one) => !one.extra?.[this.symbols.ignore]);
    const pack = this.extensionPrompts.qontext.value;
    this.eventSource.emit("GENERATE_AFTER_DATA", { prompt: [pack, ...history.map((one) => one.mes)].join("\n") });
    await new Promise(setImmediate);
    return { history, pack };
  }

  say(text, ...rest) {
    this.chat.push(message("Wren", text));
    return this.generate(...rest);
  }

  /** What the panel lists. */
  items() {
    return this.memory.use((view) => itemsOf(view).filter(({ strike }) => !strike));
  }

  async item(pattern) {
    const found = (await this.items()).find(({ text }) => pattern.test(text));
    if (!found) throw new Error(`no item matches ${pattern}`);
    return found;
  }

  /** The panel's scene: each character's lines as one text. */
  scene() {
    return this.memory.use((view) => {
      const cast = sceneOf(view, itemsOf(view).filter(({ strike }) => !strike));
      return Object.fromEntries([...cast].map(([name, own]) => [name, [...own].map(({ text }) => text).join("\n")]));
    });
  }

  /** Every knot, one to a line. */
  knots(memory = this.memory) {
    return memory.use((view) =>
      view.memory
        .entries()
        .map((knot) => knot.text)
        .join("\n"),
    );
  }
}
