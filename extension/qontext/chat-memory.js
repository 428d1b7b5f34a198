// A memory that always matches the open chat.
//
// It is a function of the chat's lines and nothing else: before each use, the reading that shares most with them is
// undone back to the first line that differs, and reads on from there. That one rule covers edits, deletions, swipes,
// hiding, branches, and leaving a chat and coming back.
import { readLines, sizeOf } from "./lines.js";
import { pause, Reading } from "./reading.js";
import { readSettings } from "./settings.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./reading.js").View} View */

// The readings of other chats are kept up to these limits, and the last of them whatever its size.
const MOST_READINGS = 12;
const MOST_CHARACTERS = 8_000_000;
const LONG_READ = 100_000; // characters; of a shorter read the user need not be told

export class ChatMemory {
  /** @type {Reading[]} The latest used first. */
  #readings = [];
  #announced = false;
  #waiting = 0;
  #onProgress;

  /** @param {(share: number | null) => void} onProgress told how much of a long chat is read, and null at the end */
  constructor(onProgress = () => {}) {
    this.#onProgress = onProgress;
  }

  /**
   * Brings the memory up to date, without blocking the page, and calls `action` while it matches the chat.
   * @template T
   * @param {(view: View) => T} action
   * @param {{leaveOut?: TavernMessage, signal?: AbortSignal}} [options] `leaveOut` is a reply that is being replaced
   * @returns {Promise<T>}
   */
  async use(action, { leaveOut, signal } = {}) {
    this.#waiting++;
    try {
      for (;;) {
        signal?.throwIfAborted();
        const lines = readLines(leaveOut);
        const reading = this.#nearest(lines);
        if (reading.advance(lines)) return action(reading.view());
        const size = sizeOf(lines);
        this.#announced ||= size - reading.size > LONG_READ;
        if (this.#announced) this.#onProgress(reading.size / size);
        await pause();
      }
    } finally {
      if (--this.#waiting === 0 && this.#announced) {
        this.#announced = false;
        this.#onProgress(null);
      }
    }
  }

  /**
   * The reading that has least to do to match these lines. One that would lose most of itself is spared.
   * @param {Line[]} lines
   */
  #nearest(lines) {
    const { kind } = readSettings();
    let [best, most] = [/** @type {Reading | null} */ (null), -1];
    for (const reading of this.#readings) {
      const shared = reading.kind === kind ? reading.shares(lines) : -1;
      if (shared >= reading.length / 2 && shared > most) [best, most] = [reading, shared];
    }
    best ??= new Reading(kind);
    let size = 0;
    const others = this.#readings.filter((other) => other !== best && other.length).slice(0, MOST_READINGS - 1);
    this.#readings = [best, ...others.filter((other, at) => (size += other.size) <= MOST_CHARACTERS || !at)];
    return best;
  }
}
