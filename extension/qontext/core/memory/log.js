// The log: a memory's records in their order, and the index that is derived from them.
import { checkText } from "../base/checks.js";
import { Turn } from "../base/records.js";
import { noteSecrets } from "../recall/hiding.js";
import { Index } from "../recall/index.js";
import { replaceTurn } from "../recall/replacing.js";
import { hiddenThread } from "./losses.js";

/** @typedef {import("../base/records.js").Entry} Entry */

export class TurnLog {
  /** @type {Turn[]} */
  turns = [];
  index = new Index();
  /** @type {Map<string, Turn>} */
  byId = new Map();
  nextId = 1;
  /** How many turns, from the first, the index has right. */
  #derived = 0;
  /** @type {Set<string | null>} So that the turns are searched only for a thread that may be there. */
  #threadsMet = new Set();

  /**
   * @param {import("./header.js").Header} header
   * @param {import("./genre.js").Genre} genre
   */
  constructor(header, genre) {
    this.header = header;
    this.genre = genre;
  }

  /** @param {string} id */
  find(id) {
    const turn = this.byId.get(checkText("id", id));
    if (!turn) throw new RangeError(`id ${JSON.stringify(id.slice(0, 40))} is no turn or fact of this memory`);
    return turn;
  }

  /**
   * What the records of a thread call it: its name, unless words of that were forgotten.
   * @param {string | null} name
   */
  threadLabel(name) {
    if (name === null) return null;
    this.derive();
    const hidden = hiddenThread(name);
    return this.#threadsMet.has(hidden) && this.turns.some(({ record }) => record.thread === hidden) ? hidden : name;
  }

  /** @param {Turn} turn */
  #position(turn) {
    return this.turns[turn.number] === turn ? turn.number : this.turns.lastIndexOf(turn);
  }

  freshId() {
    for (;;) {
      const id = `#${this.nextId++}`;
      if (!this.byId.has(id) && !this.header.removed.has(id)) return id;
    }
  }

  /**
   * Put a record in the place of the one with its id, or else at the end.
   * @param {Entry} record
   */
  store(record) {
    const turn = new Turn(record);
    const known = this.byId.get(record.id);
    turn.number = known ? this.#position(known) : this.turns.length;
    this.turns[turn.number] = turn;
    this.byId.set(record.id, turn);
    this.#derived = Math.min(this.#derived, turn.number);
    return turn;
  }

  /**
   * @param {Turn[]} turns In their order.
   * @param {boolean} leaveGaps Whether what followed one must not be read as a reply to what now precedes it.
   */
  remove(turns, leaveGaps = false) {
    if (!turns.length) return;
    const start = this.#position(turns[0]);
    const gone = new Set(turns);
    const cutThreads = new Set();
    this.#derived = Math.min(this.#derived, start);
    for (const turn of this.turns.splice(start)) {
      const { record, reading } = turn;
      if (gone.has(turn)) {
        if (leaveGaps || record.gap !== null) cutThreads.add(record.thread);
        this.byId.delete(record.id);
      } else if (cutThreads.delete(record.thread) && record.gap === null) {
        this.byId.delete(record.id);
        this.store({ ...record, gap: leaveGaps && reading ? reading.note.addressee : "" });
      } else {
        this.turns.push(turn);
      }
    }
  }

  /**
   * Hold just these records, keeping what was derived from those that have not changed.
   * @param {Entry[]} records
   */
  replaceAll(records) {
    const old = this.turns;
    this.turns = records.map((record) => {
      const known = this.byId.get(record.id);
      return known?.record === record ? known : new Turn(record);
    });
    this.byId = new Map(this.turns.map((turn) => [turn.record.id, turn]));
    const changed = this.turns.findIndex((turn, i) => turn !== old[i]);
    this.#derived = Math.min(this.#derived, changed < 0 ? records.length : changed);
  }

  /** Bring the index up to date, or up to a position, and return it: undo the turns from the first changed one on. */
  derive(until = this.turns.length) {
    this.index.rewind(this.#derived);
    for (; this.#derived < until; this.#derived++) {
      const turn = this.turns[this.#derived];
      this.index.openTurn(turn);
      noteSecrets(this.index, turn);
      this.#threadsMet.add(turn.record.thread);
      this.genre.tie(this.index, turn, this.header.makesKnotsOf(turn.record));
      // A fact replaces only a turn before it. The number of a later one is out of date until it is derived.
      const old = turn.record.replaces && this.byId.get(turn.record.replaces);
      if (old && old.number < turn.number && this.turns[old.number] === old) replaceTurn(this.index, old, turn);
    }
    return this.index;
  }
}
