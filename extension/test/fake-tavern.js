// As much of SillyTavern as the extension's logic needs, without a browser.
import { EventEmitter } from "node:events";
import { ChatMemory } from "../qontext/chat-memory.js";
import { registerCommands } from "../qontext/commands.js";
import { createInterceptor } from "../qontext/interceptor.js";
import { startUpkeep } from "../qontext/upkeep.js";
import { message } from "./chats.js";

export class FakeTavern {
  name1 = "Wren";
  name2 = "Mira";
  characterId = 0;
  characters = [{ description: "" }];
  mainApi = "openai";
  chatCompletionSettings = {};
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
  #chats = 0;

  constructor(chat, settings = {}) {
    this.extensionSettings = { qontext: { mode: "replace", kind: "chat", keep: 1, ...settings } };
    globalThis.SillyTavern = { getContext: () => ({ ...this }) };
    globalThis.toastr = { info() {}, error: (text) => this.errors.push(text) };
    this.open(chat);
    this.memory = new ChatMemory();
    this.intercept = createInterceptor(this.memory, (sent) => (this.sent = sent));
    registerCommands(this.memory, () => {});
    startUpkeep();
  }

  getTokenCountAsync = async (text) => Math.ceil(text.length / 4);
  saveSettingsDebounced = () => {};
  saveMetadata = async () => (this.file = JSON.stringify([this.chat, this.chatMetadata]));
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

  /** Keeps only what was last saved. */
  reload() {
    [this.chat, this.chatMetadata] = JSON.parse(this.file);
    this.memory = new ChatMemory();
    this.eventSource.emit("CHAT_CHANGED");
  }

  async generate(type = "normal", contextSize = 2000) {
    const history = this.chat.filter((one) => !one.is_system).map((one) => ({ ...one }));
    if (type === "swipe") history.pop();
    await this.intercept(history, contextSize, () => {}, type);
    return { history, pack: this.extensionPrompts.qontext.value };
  }

  say(text, ...rest) {
    this.chat.push(message("Wren", text));
    return this.generate(...rest);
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
