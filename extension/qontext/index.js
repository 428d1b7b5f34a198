// The entry point that SillyTavern loads: it joins the parts to the host.
import { ChatMemory } from "./chat-memory.js";
import { registerCommands } from "./commands.js";
import { host, report } from "./host.js";
import { createInterceptor, withdrawPack } from "./interceptor.js";
import { createPanel } from "./panel/panel.js";
import { readSettings } from "./settings.js";
import { startUpkeep } from "./upkeep.js";

// These only keep the panel fresh. Some changes fire no event, so every use of the memory checks the chat itself.
const CHANGES = ["MESSAGE_SENT", "MESSAGE_RECEIVED", "MESSAGE_UPDATED", "MESSAGE_DELETED", "MESSAGE_SWIPED"];

const memory = new ChatMemory();
const panel = createPanel(memory, settle);

/** Starts afresh after another chat or other settings are chosen, and reads the chat before it is needed. */
function settle() {
  withdrawPack();
  panel.restart();
  if (readSettings().mode !== "regular") memory.use(() => {}).catch((error) => report("Can't read this chat", error));
}

Object.assign(globalThis, { qontextIntercept: createInterceptor(memory, panel.showPack) });
registerCommands(memory, panel.refresh);
startUpkeep();
document.querySelector("#extensions_settings2")?.append(panel.element);

const { eventSource, eventTypes } = host();
eventSource.on(eventTypes.CHAT_CHANGED, settle);
for (const change of CHANGES) eventSource.on(eventTypes[change], panel.refresh);
settle();
