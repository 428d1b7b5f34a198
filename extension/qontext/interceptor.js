// Putting the pack into the prompt, just before SillyTavern builds it.
import { readBudget } from "./budget.js";
import { fitting, idsOf, newest, sendable, sendOnly, tokenRate } from "./history.js";
import { host, report } from "./host.js";
import { headed, inject, joinToNeighbour, KEY } from "./injection.js";
import { isSpoken, readLines } from "./lines.js";
import { roomForHistory, watchLorebooks } from "./preamble.js";
import { cuesOf, recall } from "./recall.js";
import { readSettings } from "./settings.js";

/**
 * @typedef {object} Sent
 * @property {string} pack
 * @property {import("./recall.js").Passage[]} passages its parts
 * @property {string[]} unfit the added and pinned facts that it had no room for
 * @property {number} tokens of the pack
 * @property {number} older how many messages the pack stands for, hidden ones too
 * @property {number} skipped how many hidden messages the memory was told to leave out
 * @property {number} saved tokens, against the prompt that would have been sent with Qontext off
 *
 * @typedef {object} Job A prompt that has its pack, and that SillyTavern is still building.
 * @property {Sent} sent
 * @property {boolean} quiet
 * @property {TavernMessage[]} kept
 * @property {TavernMessage[]} dropped
 * @property {number} contextSize
 * @property {number} rate
 */

/**
 * Makes the pack for a prompt, and chooses its messages. Nothing is changed yet.
 * @param {import("./chat-memory.js").ChatMemory} memory
 * @param {{history: TavernMessage[], contextSize: number, type?: string, signal: AbortSignal}} request
 * @returns {Promise<Job>}
 */
async function prepare(memory, { history, contextSize, type, signal }) {
  const { mode, keep, hidden } = readSettings();
  const { chat } = host();
  const leaveOut = type === "swipe" ? chat.at(-1) : undefined;
  const all = sendable(history);
  const kept = mode === "replace" ? newest(all, keep) : all;
  const rate = await tokenRate(all);
  const budget = readBudget(contextSize, rate);
  const room = (await roomForHistory(contextSize, rate, KEY)) - budget * rate;
  const { messages } = fitting(kept, room, rate);
  const seen = messages.length ? messages : kept.slice(-1);

  const lines = readLines(leaveOut);
  const cues = cuesOf(lines);
  const recalled = await memory.use((view) => recall(view, cues, budget, idsOf(seen, view.lines)), { leaveOut, signal });
  const tokens = recalled.pack ? await host().getTokenCountAsync(headed(recalled.pack)) : 0;
  const older = lines.filter((line) => line.speaker).length - seen.filter(isSpoken).length;
  const skipped = hidden === "skip" ? chat.filter((message) => message.is_system && isSpoken(message)).length : 0;
  const sent = { ...recalled, tokens, older: Math.max(older, 0), skipped, saved: 0 };
  const dropped = kept === all ? [] : all.filter((message) => !kept.includes(message));
  return { sent, quiet: type === "quiet", kept, dropped, contextSize, rate };
}

/**
 * The tokens of the dropped messages that the context would have had room for, less the pack's.
 * @param {Job} job
 * @param {string | TavernPromptMessage[]} prompt as it was sent
 */
async function saving({ sent, dropped, contextSize, rate }, prompt) {
  const texts = Array.isArray(prompt)
    ? prompt.flatMap(({ content = "" }) => (Array.isArray(content) ? content.map(({ text }) => text) : content))
    : [prompt];
  const rest = (await host().getTokenCountAsync(texts.join("\n"))) - sent.tokens;
  return Math.round(fitting(dropped, contextSize - rest, rate).tokens) - sent.tokens;
}

/**
 * @param {import("./chat-memory.js").ChatMemory} memory
 * @param {(sent: Sent | null) => void} onSent
 * @returns {(history: TavernMessage[], contextSize: number, abort: (now: boolean) => void, type?: string) => Promise<void>}
 */
export function createInterceptor(memory, onSent) {
  const { eventSource, eventTypes } = host();
  /** @type {Job[]} The innermost last: a script that a lorebook starts can ask for a prompt in the middle of another. */
  let jobs = [];
  let stop = new AbortController();

  watchLorebooks();
  eventSource.on(eventTypes.GENERATION_STOPPED, () => {
    stop.abort();
    stop = new AbortController();
  });
  eventSource.on(eventTypes.CHAT_CHANGED, () => (jobs = []));
  eventSource.on(eventTypes.CHAT_COMPLETION_PROMPT_READY, ({ chat }) => joinToNeighbour(chat));
  eventSource.on(eventTypes.GENERATE_AFTER_DATA, ({ prompt, input }, dryRun) => {
    const job = dryRun ? undefined : jobs.pop();
    if (!job) return;
    if (jobs.length) inject(jobs[jobs.length - 1].sent.pack);
    if (job.quiet || !job.dropped.length) return;
    // Not awaited: the reply need not wait for a figure in the panel.
    const { chatId } = host();
    saving(job, prompt ?? input ?? "").then(
      (saved) => host().chatId === chatId && onSent({ ...job.sent, saved }),
      (error) => console.warn("Qontext: the saving could not be counted", error),
    );
  });

  return async (history, contextSize, abort, type) => {
    const { signal } = stop;
    if (type !== "quiet") jobs = [];
    try {
      if (readSettings().mode === "regular") return inject("");
      const { integrity } = host().chatMetadata;
      const job = await prepare(memory, { history, contextSize, type, signal });
      signal.throwIfAborted();
      if (host().chatMetadata.integrity !== integrity) return inject("");
      inject(job.sent.pack);
      jobs.push(job);
      // A quiet prompt is a script's or another extension's, such as a summary, and may need all of the history.
      if (job.quiet) return;
      onSent(job.sent);
      // Last of all, so that a failure above leaves the history whole.
      if (job.dropped.length) sendOnly(history, job.kept);
    } catch (error) {
      if (signal.aborted) return abort(true);
      report("The memory failed, so the full history was sent", error);
      inject(jobs.at(-1)?.sent.pack ?? "");
      onSent(null);
    }
  };
}
