// What is stored, and its place in the index. A record is never changed once made.
import { same } from "./lists.js";
import { len } from "./strings.js";

export { newDraft, newNote } from "./drafts.js";

/**
 * A turn or an added fact. Everything else is derived from the records, in their order.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} speaker Empty for an added fact.
 * @property {string} text
 * @property {string | null} when
 * @property {string | null} session
 * @property {string | null} topic
 * @property {string[]} tags
 * @property {boolean} pinned
 * @property {string | null} digest Of the text as it was before `forget` took something out.
 * @property {string | null} gap Set if the turn before this one was evicted: the one whom this turn addresses.
 * @property {boolean} thinned Whether eviction has taken the knots of its small talk.
 * @property {string | null} thread The chat that it was said in.
 * @property {string | null} replaces The id of an earlier record that this one outdates.
 * @property {string | null} origin The checksum of its message's own id.
 * @property {string[]} erased The marks of what `forget` took out.
 * @property {string[]} settled How sentences are read though `forget` took the reason.
 */

/** @typedef {import("./drafts.js").Claim} Claim */
/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./drafts.js").Note} Note */
/** @typedef {import("./drafts.js").Reading} Reading */

/** @type {Readonly<Omit<Entry, "id" | "speaker" | "text">>} */
export const RECORD_DEFAULTS = {
  when: null,
  session: null,
  topic: null,
  tags: [],
  pinned: false,
  digest: null,
  gap: null,
  thinned: false,
  thread: null,
  replaces: null,
  origin: null,
  erased: [],
  settled: [],
};
export const RECORD_FIELDS = /** @type {(keyof Entry)[]} */ ([
  "id",
  "speaker",
  "text",
  ...Object.keys(RECORD_DEFAULTS),
]);

/**
 * @param {Pick<Entry, "id" | "speaker" | "text"> & Partial<Entry>} fields
 * @returns {Entry}
 */
export const newRecord = (fields) => ({ ...RECORD_DEFAULTS, ...fields });

/**
 * @param {Entry} one
 * @param {Entry} other
 */
export const sameRecord = (one, other) =>
  RECORD_FIELDS.every((name) => {
    const [own, others] = [one[name], other[name]];
    return Array.isArray(own) && Array.isArray(others) ? same(own, others) : own === others;
  });

/** A retained record and its place in the index. */
export class Turn {
  /** @param {Entry} record */
  constructor(record) {
    this.record = record;
    this.characters = len(record.text);
    /** @type {Reading | null} */
    this.reading = null;
    /** @type {Knot[]} */
    this.knots = [];
    this.number = 0;
    this.session = 0;
    this.day = 0;
    /** How many turns of its session came before it. */
    this.place = 0;
    /** The number of the previous turn of its thread. */
    this.before = -1;
    /** Where its part of the journal begins. */
    this.undo = 0;
    /** @type {any} A story's parsed sentences. */
    this.script = null;
  }
}

/** A short fact that names its subject. Knots are derived from turns, and derived again when those change. */
export class Knot {
  /**
   * @param {Draft} draft
   * @param {Turn} turn
   * @param {number} number
   */
  constructor(draft, turn, number) {
    this.text = draft.text;
    this._characters = len(draft.text);
    this._draft = draft;
    this._turn = turn;
    this._number = number;
    /** @type {Knot | null} */
    this._newer = null;
    /** @type {Knot | null} */
    this._extends = null;
    this._prior = 0;
  }

  /** Whom or what it is about: a speaker, or a phrase such as "the user's sister". */
  get subject() {
    return this._draft.subject;
  }

  /** The id of its turn or added fact. */
  get source() {
    return this._turn.record.id;
  }

  /** When it was said, in ISO 8601, if that is known. */
  get when() {
    return this._turn.record.when;
  }

  /** The chat that it was said in, if that has a name. */
  get thread() {
    return this._turn.record.thread;
  }

  /** Whether something said later has revised it. */
  get outdated() {
    return this._newer !== null;
  }

  /** Why no model is shown it, if its speaker has asked for it to be forgotten. */
  get withheld() {
    if (this._draft.act === "forget") return "a request to forget";
    return this._newer?._draft.act === "forget" ? `the request to forget in ${this._newer.source}` : null;
  }

  /** In a roleplay: "place", "possession", "condition", "kinship" or "commitment", if it gives such a state. */
  get kind() {
    return this._draft.kind || null;
  }

  toString() {
    return this.text;
  }

  toJSON() {
    const { text, subject, source, when, outdated, kind } = this;
    return { text, subject, source, when, outdated, kind };
  }
}
