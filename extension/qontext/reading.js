// One memory, and the lines that it has read.
import { QontextMemory, RPMemory } from "./core/index.js";
import { textOf } from "./forgotten.js";
import { sameLine, timeOf } from "./lines.js";
import { isStruck } from "./marks.js";
import { knotsOf, rejectStates, rereadStates } from "./records.js";

/** @typedef {import("./lines.js").Line} Line */
/**
 * @typedef {object} View
 * @property {QontextMemory} memory
 * @property {Map<string, Line>} lines the line behind each of the memory's ids
 */

const SLICE = 15; // milliseconds of work between pauses

/** Lets the page draw. A timer would do, but browsers slow timers to one a second in a background tab. */
export function pause() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export class Reading {
  /** @type {{id: string | null, line: Line}[]} A fact that is wholly forgotten has no id. */
  #held = [];
  /** @type {Map<string, Line>} */
  #byId = new Map();
  #memory;
  /** The characters read. */
  size = 0;

  /** @param {string} kind */
  constructor(kind) {
    this.kind = kind;
    this.#memory = new (kind === "roleplay" ? RPMemory : QontextMemory)({ maxEntries: null });
    if (this.#memory instanceof RPMemory) rejectStates(this.#memory, (id, state) => this.#rejects(id, state));
  }

  /** How many lines it has read. */
  get length() {
    return this.#held.length;
  }

  /**
   * How many of these lines, from the first, it has read as they are.
   * @param {Line[]} lines
   */
  shares(lines) {
    const most = Math.min(lines.length, this.length);
    let same = 0;
    for (; same < most && sameLine(lines[same], this.#held[same].line); same++) this.#renew(this.#held[same], lines[same]);
    return same;
  }

  /**
   * Works towards `lines` for one slice of time: undoes back to the first that differs, and reads on from there.
   * @param {Line[]} lines
   * @returns {boolean} whether the memory now matches them
   */
  advance(lines) {
    const deadline = performance.now() + SLICE;
    for (const { id, line } of this.#held.splice(this.shares(lines)).reverse()) {
      if (id) this.#memory.retract(id);
      if (id) this.#byId.delete(id);
      this.size -= line.text.length;
    }
    while (this.length < lines.length) {
      this.#read(lines[this.length]);
      if (performance.now() > deadline) break;
    }
    return this.length === lines.length;
  }

  /** @returns {View} */
  view() {
    return { memory: this.#memory, lines: this.#byId };
  }

  /**
   * Takes the newer of two equal lines, for its marks. Also, a reopened chat's texts are slow to compare with the old.
   * @param {{id: string | null, line: Line}} held
   * @param {Line} line
   */
  #renew(held, line) {
    const { id, line: old } = held;
    held.line = line;
    if (!id) return;
    this.#byId.set(id, line);
    if (old.struck !== line.struck && JSON.stringify(old.struck) !== JSON.stringify(line.struck)) {
      rereadStates(this.#memory, id);
    }
  }

  /**
   * @param {string} id
   * @param {import("./records.js").Statement} state
   */
  #rejects(id, state) {
    const line = this.#byId.get(id);
    return !!line?.struck?.length && isStruck(state, line, knotsOf(this.#memory, id));
  }

  /** @param {Line} line */
  #read(line) {
    /** @type {string | null} */
    let id = `m${this.length}`;
    try {
      // A story has its own clock, so the time at the keyboard would only mislead.
      const when = this.kind === "roleplay" ? undefined : timeOf(line);
      const text = textOf(line);
      if (line.speaker) this.#memory.observe(line.speaker, text, { id, when });
      else id = text.trim() ? this.#memory.add(text) : null;
    } catch (cause) {
      const place = line.message ? `message #${line.number}` : "an added fact or imported turn";
      throw new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
    this.#held.push({ id, line });
    if (id) this.#byId.set(id, line);
    this.size += line.text.length;
  }
}
