// The chronicle: a story's state, read from its turns when it is first needed and kept up from then on.
// A state knot words a change of state. It has the number of the passage that it was read from, and extends that.
import { div } from "../base/arithmetic.js";
import { newDraft } from "../base/drafts.js";
import { Journal } from "../base/journal.js";
import { bisect, lookup, nth, unique } from "../base/lists.js";
import { Knot } from "../base/records.js";
import { lower } from "../base/text.js";
import { stem } from "../language/morphology.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";
import { isEnded, kindOf } from "./facts.js";
import { headOf } from "./nouns.js";
import { splitPassages } from "./passages.js";
import { StoryReader } from "./reader.js";
import { parseScript } from "./script.js";
import { Story } from "./story.js";

/** @typedef {import("../recall/index.js").Index} Index */
/** @typedef {import("../language/ledger.js").Row} Row */
/** @typedef {(turnId: string, state: {kind: string, text: string, sentence: string}) => boolean} Veto */

/** @param {Index} index The numbers of the passages of its added facts, whose speaker is empty. */
export const addedPassages = (index) => index.postings.get("@") ?? [];

/** Each knot's `_newer`, as a table that the journal can change. */
const MARKS = /** @type {Map<Knot, Knot>} */ (
  /** @type {unknown} */ ({
    get: (/** @type {Knot} */ knot) => knot._newer,
    set: (/** @type {Knot} */ knot, /** @type {Knot} */ newer) => (knot._newer = newer),
    delete: (/** @type {Knot} */ knot) => (knot._newer = null),
  })
);

/** The state that the added facts and the turns from `start` on tell. */
export class Chronicle {
  journal = new Journal();
  /** @type {Knot[]} */
  knots = [];
  /** @type {{number: number, undo: number, knotsBefore: number}[]} */
  turnsRead = [];
  /** @type {Map<number, boolean>} The turns that were read as prose. */
  prose = new Map();
  /** @type {Map<number, boolean>} And those that need the turn before them. */
  leaning = new Map();
  /** @type {Map<number, boolean>} The passages that tell of a state that is over. */
  past = new Map();
  /** @type {Map<number, string[]>} For those that set states, the terms of those. */
  telling = new Map();
  /** @type {Knot | null} The one being read. */
  #passage = null;

  /**
   * @param {Index} index
   * @param {number} start
   * @param {Veto} rejects
   */
  constructor(index, start, rejects) {
    this.index = index;
    this.start = start;
    this.story = new Story(new Map(), this.journal, (row, text, replaced) => this.#tie(row, text, replaced));
    this.story.rejects = (kind, text) => {
      const { source, _draft } = /** @type {Knot} */ (this.#passage);
      return rejects(source, { kind, text, sentence: _draft.sentence });
    };
  }

  /** @param {number} count How many turns, from the first, are not undone. */
  cut(count) {
    for (let last; (last = this.turnsRead.at(-1)) && last.number >= count; this.turnsRead.pop()) {
      this.journal.undo(last.undo);
      this.knots.length = last.knotsBefore;
    }
    this.#passage = null;
  }

  catchUp() {
    const { turns, turnOf } = this.index;
    const first = (this.turnsRead.at(-1)?.number ?? -1) + 1;
    const older = first < this.start ? unique(addedPassages(this.index).map((number) => turnOf[number])) : [];
    for (const number of older) if (first <= number && number < this.start) this.#read(turns[number]);
    for (let number = Math.max(first, this.start); number < turns.length; number++) this.#read(turns[number]);
  }

  /** @param {import("../base/records.js").Turn} turn */
  #read(turn) {
    this.turnsRead.push({ number: turn.number, undo: this.journal.entries.length, knotsBefore: this.knots.length });
    if (!turn.knots.length || !turn.reading) return;
    turn.script ??= parseScript(splitPassages(turn.reading.text.split("\n")));
    this.#passage = turn.knots[0];
    const reader = new StoryReader(this.story, turn.record.speaker, turn.script);
    if (reader.prose) this.journal.put(this.prose, turn.number, true);
    reader.open();
    for (const told of reader.sentences) {
      this.#passage = turn.knots[told.passage.source];
      reader.read(told);
      for (const row of reader.doubted)
        if (this.story.doubt(row)) this.journal.put(MARKS, this.knots[row.source], this.#passage);
    }
    this.#passage = turn.knots[reader.setting.shift()];
    reader.close();
    if (reader.leans) this.journal.put(this.leaning, turn.number, true);
  }

  /** @type {(row: Row, text: string, replaced: Row[]) => number} */
  #tie(row, text, replaced) {
    const passage = /** @type {Knot} */ (this.#passage);
    if (row.attribute.startsWith("stale")) {
      this.journal.put(MARKS, this.knots[row.source], this.knots[row.source]);
      return row.source;
    }
    const [flags, subject, { sentence }] = [isEnded(row) ? T.PAST : 0, this.story.name(row.subject), passage._draft];
    const draft = newDraft({ text, subject, terms: terms(text), sentence, flags, kind: kindOf(row) });
    const knot = new Knot(draft, passage._turn, passage._number);
    knot._extends = passage;
    this.knots.push(knot);
    this.journal.put(this.telling, passage._number, [...(this.telling.get(passage._number) ?? []), ...draft.terms]);
    for (const old of replaced) {
      this.journal.put(MARKS, this.knots[old.source], knot);
      const goesOn = headOf(old.value) === headOf(row.value) && old.subject === row.subject && !isEnded(row);
      if (!isEnded(old) && !goesOn) this.#markPast(old, passage._number);
    }
    return this.knots.length - 1;
  }

  /**
   * Mark the passage that set a state that is over, and those of short turns that name its person and matter.
   * @type {(row: Row, now: number) => void}
   */
  #markPast(row, now) {
    const names = this.story.recall(`words ${row.subject}`);
    const holders = this.index.postings.get(stem(headOf(row.value))) ?? [];
    const [end, source] = [bisect(holders, now), this.knots[row.source]._number];
    for (const number of [source, ...holders.slice(Math.max(end - T.LATEST_MENTIONS, 0), end)]) {
      const passage = this.index.knots[number];
      if (number === now || this.prose.has(passage._turn.number)) continue;
      const words = T.WORD.texts(lower(`${passage.subject} ${passage.text}`).replaceAll("'s", ""));
      const wasRead = passage.subject && passage._turn.number >= this.start;
      if (number === source || (wasRead && names.some((name) => words.includes(name))))
        this.journal.put(this.past, number, true);
    }
  }

  /** @param {number} place Of a turn among those read. */
  statesOf(place) {
    return this.knots.slice(nth(this.turnsRead, place).knotsBefore, this.turnsRead[place + 1]?.knotsBefore);
  }

  /** @param {Knot} passage */
  isPast(passage) {
    return this.past.has(passage._number);
  }
}

/** What an index holds of a story: the chronicles of the whole and of the recent turns, by their start. */
export class Chronicles {
  /** @type {Map<number, Chronicle>} */
  byStart = new Map();

  /** @param {Veto} rejects It is asked before a state is entered, so that a player can strike out a misreading. */
  constructor(rejects) {
    this.rejects = rejects;
  }

  /** @param {number} count */
  cut(count) {
    for (const chronicle of this.byStart.values()) chronicle.cut(count);
  }
}

/** @type {(index: Index, start: number) => Chronicle} */
function chronicleFrom(index, start) {
  const { byStart, rejects } = /** @type {Chronicles} */ (index.story);
  if (!byStart.has(start)) {
    for (const other of byStart.keys()) if (other && start) byStart.delete(other);
    byStart.set(start, new Chronicle(index, start, rejects));
  }
  const chronicle = lookup(byStart, start);
  chronicle.catchUp();
  return chronicle;
}

/** @param {Index} index */
export const wholeChronicle = (index) => chronicleFrom(index, 0);

/**
 * The chronicle that packs and the scene rest on. Its work has a limit, however long the story is.
 * @param {Index} index
 */
export function recentChronicle(index) {
  const first = (div(index.knots.length, T.WINDOW_STEP) - 2) * T.WINDOW_STEP;
  return chronicleFrom(index, first > 0 ? index.turnOf[first] : 0);
}
