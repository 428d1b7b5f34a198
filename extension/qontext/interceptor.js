// Putting the pack into the prompt, just before SillyTavern builds it.
import { defuse } from "./defuse.js";
import { characters, fitting, idsOf, tokenRate } from "./history.js";
import { host, report } from "./host.js";
import { recall } from "./recall.js";
import { readSettings } from "./settings.js";

/**
 * @typedef {object} Sent
 * @property {string} pack
 * @property {number} tokens of the pack
 * @property {number} older how many messages the pack stands for
 * @property {number} saved tokens, against sending those messages
 */

const KEY = "qontext";
const HEADING = "[Recalled from earlier in this conversation]";
const SYSTEM_ROLE = 0;
/** @type {Record<string, number>} */
const POSITIONS = { after: 0, chat: 1, before: 2 };

/** @param {string} pack */
function inject(pack) {
  const { position, depth } = readSettings();
  host().setExtensionPrompt(KEY, pack && defuse(`${HEADING}\n${pack}`), POSITIONS[position], depth, false, SYSTEM_ROLE);
}

/** SillyTavern sends the last pack again and again until it is taken back. */
export function withdrawPack() {
  inject("");
}

/**
 * @param {import("./chat-memory.js").ChatMemory} memory
 * @param {(sent: Sent | null) => void} onSent
 * @returns {(history: TavernMessage[], contextSize: number, abort: unknown, type?: string) => Promise<void>}
 */
export function createInterceptor(memory, onSent) {
  return async (history, contextSize, _abort, type) => {
    try {
      withdrawPack();
      const { mode, budget, keep } = readSettings();
      if (mode === "regular") return;
      const { chat, chatMetadata } = host();
      const swiped = type === "swipe" ? chat.at(-1) : undefined;
      // A quiet prompt is another extension's, such as a summary, and may need all of the history.
      const kept = mode === "replace" && type !== "quiet" ? history.slice(-keep) : history;
      const rate = await tokenRate(history);
      const seen = fitting(kept, { contextSize, budget, rate });
      const pack = await memory.use((view) => recall(view, budget, idsOf(seen, view.lines)), swiped);
      const tokens = pack ? await host().getTokenCountAsync(`${HEADING}\n${pack}`) : 0;
      if (host().chatMetadata.integrity !== chatMetadata.integrity) return;

      const older = history.slice(0, history.length - seen.length);
      const saved = Math.round(characters(older) * rate) - tokens;
      if (type !== "quiet") onSent({ pack, tokens, older: older.length, saved });
      inject(pack);
      // Last of all, so that a failure above leaves the history whole.
      history.splice(0, history.length - kept.length);
    } catch (error) {
      report("The memory failed, so the full history was sent", error);
      withdrawPack();
      onSent(null);
    }
  };
}
