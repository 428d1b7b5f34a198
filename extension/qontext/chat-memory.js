// A memory that always matches the open chat.
//
// It is a function of the chat's lines and nothing else: before each use it is undone back to the first line that
// differs, and reads on from there. That one rule covers edits, deletions, swipes, hiding, branches and chat switches.
import { QontextMemory, RPMemory } from "./core/index.js";
import { readLines, sameLine, textOf, timeOf } from "./lines.js";
import { readSettings } from "./settings.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {{memory: QontextMemory, lines: Map<string, Line>}} View the memory, and the line behind each of its ids */

const SLICE = 25; // milliseconds of work between pauses

/** Lets the page draw. A timer would do, but browsers slow timers to one a second in a background tab. */
function pause() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export class ChatMemory {
  /** @type {{id: string, line: Line}[]} */
  #held = [];
  #memory = new QontextMemory({ maxEntries: null });
  #kind = "chat";

  /**
   * Brings the memory up to date, without blocking the page, and calls `action` while it matches the chat.
   * @template T
   * @param {(view: View) => T} action
   * @param {TavernMessage} [leaveOut] a reply that is being replaced
   * @returns {Promise<T>}
   */
  async use(action, leaveOut) {
    for (;;) {
      const lines = readLines(leaveOut);
      if (this.#advance(lines)) {
        return action({ memory: this.#memory, lines: new Map(this.#held.map(({ id }, at) => [id, lines[at]])) });
      }
      await pause();
    }
  }

  #reset() {
    this.#held = [];
    this.#kind = readSettings().kind;
    this.#memory = new (this.#kind === "roleplay" ? RPMemory : QontextMemory)({ maxEntries: null });
  }

  /**
   * Works towards `lines` for one slice of time.
   * @param {Line[]} lines
   * @returns {boolean} whether the memory now matches them
   */
  #advance(lines) {
    const deadline = performance.now() + SLICE;
    let same = 0;
    while (same < Math.min(lines.length, this.#held.length) && sameLine(lines[same], this.#held[same].line)) same++;
    if (this.#kind !== readSettings().kind || same < this.#held.length / 2) this.#reset();
    else for (const { id } of this.#held.splice(same).reverse()) this.#memory.retract(id);

    while (this.#held.length < lines.length) {
      this.#read(lines[this.#held.length]);
      if (performance.now() > deadline) break;
    }
    return this.#held.length === lines.length;
  }

  /** @param {Line} line */
  #read(line) {
    let id = `m${this.#held.length}`;
    try {
      // A story has its own clock, so the time at the keyboard would only mislead.
      const when = this.#kind === "roleplay" ? undefined : timeOf(line);
      if (line.speaker) this.#memory.observe(line.speaker, textOf(line), { id, when });
      else id = this.#memory.add(line.text);
      if (line.pinned) this.#memory.pin(id, true);
    } catch (cause) {
      const place = line.message ? `message #${line.number}` : "an added fact or imported turn";
      throw new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
    this.#held.push({ id, line });
  }
}
