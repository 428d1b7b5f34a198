// The entry point that SillyTavern loads: it joins the parts to the host.
import { ChatMemory } from "./chat-memory.js";
import { registerCommands } from "./commands.js";
import { host, report } from "./host.js";
import { inject } from "./injection.js";
import { createInterceptor } from "./interceptor.js";
import { createBanner } from "./panel/banner.js";
import { createPanel } from "./panel/panel.js";
import { readSettings } from "./settings.js";
import { startUpkeep } from "./upkeep.js";

// These only keep the panel fresh. Some changes fire no event, so every use of the memory checks the chat itself.
const CHANGES = ["MESSAGE_SENT", "MESSAGE_RECEIVED", "MESSAGE_UPDATED", "MESSAGE_DELETED", "MESSAGE_SWIPED"];

const banner = createBanner();
const memory = new ChatMemory(banner.show);
const panel = createPanel(memory, settle);

/** Reads the chat before it is needed, and asks it something, since the first question is the slowest. */
function readAhead() {
  if (readSettings().mode === "regular") return;
  memory.use((view) => view.memory.pack("What was the weather like?")).catch((error) => report("Can't read this chat", error));
}

/** Starts afresh after another chat or other settings are chosen. */
function settle() {
  inject("");
  panel.restart();
  readAhead();
}

Object.assign(globalThis, { qontextIntercept: createInterceptor(memory, panel.showPack) });
registerCommands(memory, panel.refresh);
startUpkeep();
document.querySelector("#extensions_settings2")?.append(panel.element);
document.querySelector("#form_sheld")?.prepend(banner.element);

const { eventSource, eventTypes } = host();
eventSource.on(eventTypes.CHAT_CHANGED, () => {
  panel.showPack(null);
  settle();
});
for (const change of CHANGES) eventSource.on(eventTypes[change], panel.refresh);
settle();
