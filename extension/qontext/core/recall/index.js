// Knots by term, with repeats collapsed and revisions marked.
import { newNote } from "../base/drafts.js";
import { Journal } from "../base/journal.js";
import { append, lookup, nth } from "../base/lists.js";
import { prior } from "./prior.js";
import { profileKeys } from "./lasting.js";
import { Knot } from "../base/records.js";
import { rstrip } from "../base/strings.js";
import { staysInItsThread } from "./audience.js";
import { searchKeys } from "./search_keys.js";
import * as T from "../tables.js";
import { terms, tokenTerms } from "../language/terms.js";
import { lower } from "../base/text.js";
import { dayOf, minuteOf } from "../base/time.js";

/** @typedef {import("../base/records.js").Turn} Turn */

/**
 * What a knot is found by.
 * @param {Knot} knot
 */
function keysOf(knot) {
  const { terms: own, claim } = knot._draft;
  const { record } = knot._turn;
  const keys = new Set(own).add(`@${record.speaker}`);
  for (const key of searchKeys(knot._draft)) keys.add(key);
  for (const key of profileKeys(knot)) keys.add(key);
  if (claim) keys.add(claim.key);
  if (claim?.negated) keys.add(`${claim.key}!`);
  if (record.topic || record.tags.length) {
    for (const term of terms([record.topic ?? "", ...record.tags].join(" "))) keys.add(term);
  }
  return keys;
}

/**
 * @param {import("../base/records.js").Entry} record
 * @param {import("../base/records.js").Entry} last
 * @param {number} length Of the session so far.
 */
function opensSession({ session, when, text }, last, length) {
  if (session !== null && last.session !== null) return session !== last.session;
  if (when && last.when) {
    return Math.abs(minuteOf(when) - minuteOf(last.when)) > T.SESSION_PAUSE || length >= 2 * T.SESSION_TURNS;
  }
  return length >= T.SESSION_TURNS || (length > 5 && T.GREETING.match(lower(text.slice(0, 20))) !== null);
}

/**
 * Whether two facts have different topics or else no tag in common, so that "the database" may be two.
 * @type {(one: Turn["record"], other: Turn["record"]) => boolean}
 */
export function areFiledApart(one, other) {
  if (one.topic && other.topic) return one.topic !== other.topic;
  return one.tags.length > 0 && other.tags.length > 0 && !one.tags.some((tag) => other.tags.includes(tag));
}

/** Everything derived from a run of turns. Turns are added at the end and taken off the end, exactly. */
export class Index {
  journal = new Journal();
  /** @type {Turn[]} */
  turns = [];
  /** @type {Knot[]} */
  knots = [];
  /** @type {number[]} By knot number. */
  turnOf = [];
  /** @type {Map<string, number[]>} Each term's knot numbers, rising. */
  postings = new Map();
  /** @type {Map<string, Knot>} The latest knot with each text. */
  texts = new Map();
  /** @type {Map<string, string>} For a word of a name, the speaker. */
  speakers = new Map();
  /** @type {number[]} Turn numbers. */
  sessionStarts = [];
  /** @type {Map<number, number[]>} Each day's first and last turn number. */
  days = new Map();
  /** @type {Map<number, Knot>} Like `standing`, a list that the journal can undo. */
  pinned = new Map();
  /** @type {Map<number, Knot>} */
  standing = new Map();
  /** @type {Map<string | null, Turn>} Each thread's last turn. */
  #threads = new Map();
  /** @type {any} The knots' directions, from the first query that needs them. */
  meanings = null;
  /** @type {any} A roleplay's state, from the first call that needs it. */
  story = null;
  /** @type {Map<string, any>} Plain data that is never changed in place: see `link`. */
  links = new Map();
  /** @type {{turn: number, knot: Knot, before: Knot | null}[]} A turn, a knot that it marked, and the mark before. */
  #revised = [];

  /**
   * Set one of `links` on behalf of the last turn, or delete it if the value is null.
   * @param {string} key
   * @param {unknown} value
   */
  link(key, value) {
    this.journal.put(this.links, key, value);
  }

  /** @param {Turn} turn */
  openTurn(turn) {
    const { record } = turn;
    turn.number = this.turns.length;
    turn.day = dayOf(record.when);
    turn.undo = this.journal.entries.length;
    turn.knots = [];
    const last = this.#threads.get(record.thread);
    turn.before = last?.number ?? -1;
    if (last && !opensSession(record, last.record, last.place + 1)) {
      turn.session = last.session;
      turn.place = last.place + 1;
    } else {
      turn.session = this.sessionStarts.push(turn.number) - 1;
      turn.place = 0;
    }
    this.turns.push(turn);
    this.journal.put(this.#threads, record.thread, turn);
    if (turn.day) this.journal.put(this.days, turn.day, [this.days.get(turn.day)?.[0] ?? turn.number, turn.number]);
    if (T.ROLES.includes(record.speaker)) return;
    for (const term of tokenTerms(record.speaker)) {
      if (!this.speakers.has(term)) this.journal.put(this.speakers, term, record.speaker);
    }
  }

  /**
   * The notes of its thread that a turn can point back to, nearest first. Only who spoke carries over a pause.
   * @param {Turn} turn
   */
  context(turn) {
    const notes = [];
    for (let later = turn; notes.length < T.CONTEXT_TURNS && later.before >= 0 && later.record.gap === null;) {
      later = this.turns[later.before];
      const note = later.reading?.note ?? newNote(later.record.speaker);
      const paused = later.session !== turn.session && (turn.record.when || turn.record.session);
      notes.push(paused ? newNote(note.speaker, note.addressee) : note);
    }
    return notes;
  }

  /**
   * A text less the lines of our own packs, so that feeding one back in adds nothing.
   * @param {string} text
   */
  withoutEchoes(text) {
    const lines = text.includes("\n") ? T.LINES.texts(text) : [text];
    const kept = lines.filter((line) => {
      const knot = this.texts.get(rstrip(line.slice(T.PACK_MARKS.match(line)?.[0].length), " \r"));
      // What is said in the very words of an outdated knot is said anew.
      return !knot || (knot.outdated && lines.length === 1 && knot.text === line);
    });
    return kept.length === lines.length ? text : kept.join("\n");
  }

  /**
   * The next knot of the last turn, ready to be appended, unless the draft repeats one that still holds.
   * @param {import("../base/drafts.js").Draft} draft
   * @param {Turn} turn
   */
  newKnot(draft, turn) {
    const twin = this.texts.get(draft.text);
    const event = draft.flags & T.RELATIVE || draft.claim?.mode === "event";
    const confined = twin && staysInItsThread(twin) && twin._turn.record.thread !== turn.record.thread;
    const apart = confined || (twin && areFiledApart(twin._turn.record, turn.record));
    if (twin && !twin.outdated && !twin.withheld && !apart && !(event && twin._turn.day !== turn.day)) {
      if (turn.record.pinned) this.journal.put(this.pinned, this.pinned.size, twin);
      return null;
    }
    const knot = new Knot(draft, turn, this.knots.length);
    knot._extends = this.texts.get(draft.extends) ?? null;
    knot._prior = prior(this, knot);
    return knot;
  }

  /**
   * Index the next knot of the last turn as it is, without comparing it with any other.
   * @param {Knot} knot
   */
  append(knot) {
    const { _draft: draft, _turn: turn } = knot;
    for (const key of keysOf(knot)) append(this.postings, key, knot._number);
    this.journal.put(this.texts, draft.text, knot);
    this.knots.push(knot);
    this.turnOf.push(turn.number);
    turn.knots.push(knot);
    if (turn.record.pinned) this.journal.put(this.pinned, this.pinned.size, knot);
    if (draft.flags & T.STANDING) this.journal.put(this.standing, this.standing.size, knot);
    return knot;
  }

  /**
   * Mark a knot as revised by another. One of the two belongs to the last turn.
   * @param {Knot} old
   * @param {Knot} newer
   */
  outdate(old, newer) {
    if (old._newer || old === newer) return;
    this.mark(old, newer);
    for (const later of this.knots.slice(old._number + 1, old._number + 8)) {
      if (later._extends === old && later._draft.flags & T.CARRIES_ANTECEDENT && later !== newer._extends)
        this.outdate(later, newer);
    }
  }

  /**
   * Make an outdated knot current again, on behalf of the last turn, with those that fell because it did.
   * @param {Knot} knot
   */
  restore(knot) {
    const newer = knot._newer;
    if (!newer) return;
    this.mark(knot, null);
    for (const later of this.knots.slice(knot._number + 1, knot._number + 8)) {
      if (later._extends === knot && later._draft.flags & T.CARRIES_ANTECEDENT && later._newer === newer) this.restore(later);
    }
  }

  /**
   * @param {Knot} knot
   * @param {Knot | null} newer
   */
  mark(knot, newer) {
    this.#revised.push({ turn: this.turns.length - 1, knot, before: knot._newer });
    knot._newer = newer;
  }

  /**
   * Take off every turn but the first `count`.
   * @param {number} count
   */
  rewind(count) {
    if (count >= this.turns.length) return;
    this.journal.undo(this.turns[count].undo);
    for (let last; (last = this.#revised.at(-1)) && last.turn >= count; this.#revised.pop()) {
      last.knot._newer = last.before;
    }
    while (nth(this.turnOf, -1) >= count) this.turnOf.pop();
    this.meanings?.cut(this.turnOf.length);
    this.story?.cut(count);
    for (const knot of this.knots.splice(this.turnOf.length)) {
      for (const key of keysOf(knot)) {
        const numbers = lookup(this.postings, key);
        numbers.pop();
        if (!numbers.length) this.postings.delete(key);
      }
    }
    while (nth(this.sessionStarts, -1) >= count) this.sessionStarts.pop();
    this.turns.length = count;
  }
}
