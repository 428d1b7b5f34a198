// What is stored, and what is derived from it. Records, claims, drafts and notes are never changed once made.
import { same } from "./lists.js";
import { len } from "./strings.js";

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
 */

/**
 * What a clause asserts, in the detail needed to tell whether a later clause revises it.
 * @typedef {object} Claim
 * @property {string} key Speaker, subject, and the verb or attribute.
 * @property {string[]} subject Terms; none when speakers speak of themselves.
 * @property {string} verb A stem, or a concept for an attribute that has one value at a time.
 * @property {string[]} frame The other terms, less the values.
 * @property {string[]} values The terms of its dates, numbers and names.
 * @property {string} kinds A letter for each kind of value.
 * @property {string[]} ends The terms of what it says is over.
 * @property {string} mode "state", "update", "addition", "event" or "change".
 * @property {boolean} negated
 * @property {string} link The preposition after its verb.
 */

/**
 * A knot as extraction leaves it, before the index has compared it with the others.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} subject
 * @property {string[]} terms Of its own words, in order; then its concepts, with ## for one that it states outright.
 * @property {string} sentence What it was drawn from.
 * @property {number} flags
 * @property {Claim | null} claim
 * @property {string} extends The text of the earlier knot that it carries along, to be understood.
 * @property {string} corrects The text of the earlier knot that it sets right.
 * @property {number[] | null} days The first and last day that it speaks of, as ordinals.
 * @property {string} kind The kind of roleplay state that it gives.
 * @property {string[]} names Those of its terms that are written with a capital.
 */

/**
 * What a turn leaves for the next ones to point back to.
 * @typedef {object} Note
 * @property {string} speaker
 * @property {string} addressee
 * @property {string} question Its last question or guess, as said.
 * @property {string} sentence Its last statement, as said but with pronouns resolved...
 * @property {string} knot ...and as a knot.
 */

/**
 * The result of extraction for one turn, valid for as long as `text` and `context` are the same.
 * @typedef {object} Reading
 * @property {string} text
 * @property {Note[]} context
 * @property {Draft[]} drafts
 * @property {Note} note
 * @property {number} reach How many turns back lies the furthest that it needs to be understood.
 */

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
  RECORD_FIELDS.every((name) => (name === "tags" ? same(one.tags, other.tags) : one[name] === other[name]));

/**
 * @param {Pick<Draft, "text" | "subject" | "terms"> & Partial<Draft>} fields
 * @returns {Draft}
 */
export function newDraft(fields) {
  const {
    text,
    subject,
    terms,
    sentence = "",
    flags = 0,
    claim = null,
    corrects = "",
    days = null,
    kind = "",
    names = [],
  } = fields;
  return { text, subject, terms, sentence, flags, claim, extends: fields.extends ?? "", corrects, days, kind, names };
}

/**
 * @param {string} speaker
 * @returns {Note}
 */
export const newNote = (speaker, addressee = "", question = "", sentence = "", knot = "") => ({
  speaker,
  addressee,
  question,
  sentence,
  knot,
});

const NOTE_FIELDS = /** @type {(keyof Note)[]} */ (Object.keys(newNote("")));

/**
 * @param {Note[]} these
 * @param {Note[]} those
 */
export const sameNotes = (these, those) =>
  these.length === those.length && these.every((note, i) => NOTE_FIELDS.every((name) => note[name] === those[i][name]));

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
    this.undo = 0;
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

  /** Whether something said later has revised it. */
  get outdated() {
    return this._newer !== null;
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
