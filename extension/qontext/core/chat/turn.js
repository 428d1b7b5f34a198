// A turn of chat while it is being read: who speaks to whom, what came before, and the drafts so far.
import { newDraft, newNote } from "../base/drafts.js";
import { nth, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { daysMeant } from "../base/time.js";
import * as T from "../tables.js";
import { traitsOf } from "./traits.js";
import { contained, displayName } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../base/drafts.js").Draft} Draft */
/** @typedef {import("../base/drafts.js").Note} Note */
/**
 * A statement, ready to be read.
 * @typedef {object} Said
 * @property {Analysis} whole As it was typed.
 * @property {Analysis} words Without its fillers and its last punctuation.
 * @property {string} sentence
 * @property {string} act
 * @property {number} certainty Of the act.
 * @property {number} number How many statements of its turn came before it.
 * @property {number} flags Those that it gives to all its knots.
 */

export const NO_NOTE = newNote("");

/** @type {(whole: Analysis, words: Analysis, sentence: string, more?: Partial<Said>) => Said} */
export const newSaid = (whole, words, sentence, more) => ({
  ...{ whole, words, sentence, act: "", certainty: 0, number: 0, flags: 0 },
  ...more,
});

/** @type {(said: Said, flags: number) => Said} */
export const withFlags = (said, flags) => ({ ...said, flags: said.flags | flags });

export class ChatTurn {
  /** @type {Draft[]} */
  drafts = [];
  /** How many turns back lies the furthest that it needs to be understood. */
  reach = 0;

  /**
   * @param {import("../base/records.js").Entry} record
   * @param {string} text
   * @param {Note[]} context
   */
  constructor(record, text, context) {
    this.record = record;
    this.text = text;
    this.context = context;
    this.speaker = record.speaker;
    this.name = displayName(record.speaker);
    /** @type {string} */
    this.addressee = record.gap ?? this.#addressee();
    this.note = newNote(this.speaker, this.addressee);
    /** @type {number} */
    this.back = this.#repliedTo();
    const replied = context[this.back - 1];
    this.previous = replied && replied.speaker !== this.speaker ? replied : NO_NOTE;
    this.ownPrevious = context.find((note) => note.speaker === record.speaker) ?? NO_NOTE;
    const alone = !this.addressee && context.every((note) => note.speaker === record.speaker);
    /** Only an assistant is given instructions. Whoever speaks alone is taken to speak to one. */
    this.instructs = this.addressee === "assistant" || alone;
  }

  #addressee() {
    const { speaker, context, text } = this;
    const others = unique(context.map((note) => note.speaker)).filter(
      (name) => name && name !== speaker && !among(name, "system tool"),
    );
    if (speaker === "assistant" && others.length !== 1) return "user";
    if (others.length > 1) {
      const called = others.filter((name) => text.includes(`${name},`) || text.includes(`, ${name}`));
      return called.length === 1 ? called[0] : "";
    }
    const last = context.find((note) => note.speaker === speaker)?.addressee;
    return others[0] || last || (speaker === "user" ? "assistant" : "");
  }

  /** How far back lies the turn that this one replies to: past an empty "ok", or another's answer in a group. */
  #repliedTo() {
    const [near, far] = this.context;
    if (!far || far.speaker === this.speaker || far.speaker === near.speaker) return 1;
    const group = new Set([this.speaker, near.speaker, far.speaker]).size === 3;
    return !near.question && (!near.knot || (group && far.question)) ? 2 : 1;
  }

  /** The note with what the speaker said last, in this turn or the one before, and how far back it lies. */
  ownLast() {
    const notes = [this.note, ...this.context].map((note, far) => ({ far, note }));
    const own = notes.filter(({ note }) => note.speaker === this.speaker).slice(0, 2);
    return own.find(({ note }) => note.knot || note.question) ?? notes[0];
  }

  /** @param {number} far */
  needs(far) {
    this.reach = Math.max(this.reach, far);
  }

  /** @param {Partial<Note>} fields */
  amendNote(fields) {
    this.note = { ...this.note, ...fields };
  }

  /**
   * Keep a text as a knot, to be found by these words.
   * @param {Said} said
   * @param {string} text
   * @param {Analysis} words
   * @param {number} known Its flags, but for those that its words give.
   * @param {Partial<Draft>} more
   */
  keep(said, text, words, known, more = {}) {
    const { terms, names, flags } = traitsOf(words, known | said.flags, more.claim);
    const [{ when }, { sentence, act, certainty }] = [this.record, said];
    const days = when && flags & (T.HAS_TIME | T.HAS_NUMBER) ? daysMeant(words.line(), when) : null;
    const fields = { subject: this.name, terms, sentence, flags, days, names, act, certainty, ...more };
    this.drafts.push(newDraft({ text: contained(text), ...fields }));
    return nth(this.drafts, -1);
  }

  /**
   * Make the last knot the one that later pronouns and corrections point to.
   * @param {string} sentence
   */
  pointHere(sentence) {
    this.amendNote({ sentence, knot: nth(this.drafts, -1).text });
  }
}
