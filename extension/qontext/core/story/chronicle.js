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
import { resolveScript } from "./coreference.js";
import { isEnded } from "./facts.js";
import { headNoun } from "./nouns.js";
import { splitPassages } from "./passages.js";
import { closeStoryTurn, openStoryTurn, readStorySentence } from "./reader.js";
import { parseScript } from "./script.js";
import { StoryTurn } from "./sentence.js";
import { isGuess, isPassing, newScene, Story } from "./story.js";

/** @typedef {import("../recall/index.js").Index} Index */
/** @typedef {import("./facts.js").Fact} Fact */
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

/**
 * Whether a turn's passage or its speaker has a word of a name. An added fact is not guessed at.
 * @type {(passage: Knot, names: readonly string[]) => boolean}
 */
function hasNameWord({ subject, text }, names) {
  const words = T.WORD.texts(lower(`${subject} ${text}`).replaceAll("'s", ""));
  return subject !== "" && names.some((name) => words.includes(name));
}

/** The state that the added facts and the turns from `start` on tell. */
export class Chronicle {
  journal = new Journal();
  /** @type {Knot[]} */
  knots = [];
  /** @type {{number: number, undo: number, knotsBefore: number, sceneBefore: import("./story.js").Scene}[]} */
  turnsRead = [];
  /** @type {Map<number, boolean>} The turns that were read as prose. */
  prose = new Map();
  /** @type {Map<number, boolean>} And those that need the turn before them. */
  leaning = new Map();
  /** @type {Map<number, boolean>} The passages that tell of a state that is over. */
  past = new Map();
  /** @type {Map<number, string[]>} For those that plainly set states, the terms of those. */
  telling = new Map();
  /** @type {Map<Knot, boolean>} The state knots that were only inferred. */
  guesses = new Map();
  /** @type {Map<string, number[]>} For a character, the latest passages of short turns that mean them. */
  about = new Map();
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
    this.story = new Story(
      this.journal,
      (fact, text, replaced) => this.#tie(fact, text, replaced),
      (fact, isDoubted) => this.#onStale(fact, isDoubted),
      (kind, text) => {
        const { source, _draft } = /** @type {Knot} */ (this.#passage);
        return rejects(source, { kind, text, sentence: _draft.sentence });
      },
    );
  }

  /** @param {number} count How many turns, from the first, are not undone. */
  cut(count) {
    for (let last; (last = this.turnsRead.at(-1)) && last.number >= count; this.turnsRead.pop()) {
      this.journal.undo(last.undo);
      this.knots.length = last.knotsBefore;
      this.story.scene = last.sceneBefore;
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
    const [{ story, journal }, { number }] = [this, turn];
    this.turnsRead.push({
      number,
      undo: journal.entries.length,
      knotsBefore: this.knots.length,
      sceneBefore: story.scene,
    });
    story.scene = { ...story.scene };
    if (number && number === this.start) this.#letUnreadPass();
    if (!turn.knots.length || !turn.reading) return;
    turn.script ??= parseScript(splitPassages(turn.reading.text.split("\n")));
    this.#passage = turn.knots[0];
    const [began, reading] = [story.scene.clock, new StoryTurn(story, turn.record.speaker, turn.script)];
    const sentences = resolveScript(reading.attention, turn.script);
    if (reading.isProse) journal.put(this.prose, number, true);
    openStoryTurn(reading);
    for (const told of sentences) {
      this.#passage = turn.knots[told.line.source];
      readStorySentence(reading, told);
      if (!reading.isProse && !reading.isAdded) this.#notePeople(told, this.#passage._number);
    }
    this.#passage = turn.knots[reading.setting.shift()];
    closeStoryTurn(reading, sentences);
    if (!reading.isAdded) story.letFade(began);
    if (reading.leans) journal.put(this.leaning, number, true);
  }

  /** @type {(told: import("./resolved.js").ResolvedSentence, number: number) => void} */
  #notePeople(told, number) {
    for (const who of unique([...told.refs.values()].flat()))
      this.journal.put(this.about, who, [...(this.about.get(who) ?? []).slice(1 - T.LATEST_MENTIONS), number]);
  }

  /** What was added before the turns that are not read may have ended in them. */
  #letUnreadPass() {
    const { facts, scene } = this.story;
    for (const who of scene.watched) {
      const things = facts.present(who, "possession").filter((fact) => this.#isMentionedUnread(fact));
      for (const fact of [
        ...facts.present(who, "place"),
        ...things,
        ...facts.present(who, "condition").filter(isPassing),
      ]) {
        facts.makeStale(fact, false);
        this.journal.put(this.past, this.knots[fact.line]._number, true);
      }
    }
    this.story.scene = newScene();
  }

  /** @param {Fact} fact */
  #isMentionedUnread(fact) {
    const holders = this.index.postings.get(stem(headNoun(fact.value))) ?? [];
    const later = bisect(holders, this.knots[fact.line]._number + 1);
    return later < holders.length && this.index.turnOf[holders[later]] < this.start;
  }

  /**
   * A stale fact's knot is outdated by the passage that put it in doubt or, if it only faded, by itself.
   * @type {(fact: Fact, isDoubted: boolean) => void}
   */
  #onStale(fact, isDoubted) {
    const knot = this.knots[fact.line];
    this.journal.put(MARKS, knot, isDoubted ? this.#passage : knot);
  }

  /** @type {(fact: Fact, text: string, replaced: readonly Fact[]) => number} */
  #tie(fact, text, replaced) {
    const passage = /** @type {Knot} */ (this.#passage);
    const [flags, subject, { sentence }] = [
      isEnded(fact) ? T.PAST : 0,
      this.story.cast.get(fact.who).name,
      passage._draft,
    ];
    const draft = newDraft({ text, subject, terms: terms(text), sentence, flags, kind: fact.kind });
    const knot = new Knot(draft, passage._turn, passage._number);
    knot._extends = passage;
    this.knots.push(knot);
    if (isGuess(fact)) this.journal.put(this.guesses, knot, true);
    else
      this.journal.put(this.telling, passage._number, [...(this.telling.get(passage._number) ?? []), ...draft.terms]);
    for (const old of replaced) {
      this.journal.put(MARKS, this.knots[old.line], knot);
      const goesOn = headNoun(old.value) === headNoun(fact.value) && old.who === fact.who && !isEnded(fact);
      if (!goesOn) this.#markPast(old, passage._number);
    }
    return this.knots.length - 1;
  }

  /**
   * Mark the passage that set a state that is over, and those of short turns that name its person and matter.
   * @type {(fact: Fact, now: number) => void}
   */
  #markPast(fact, now) {
    const [source, names] = [this.knots[fact.line]._number, this.story.cast.get(fact.who).words];
    const holders = isEnded(fact) ? [] : (this.index.postings.get(stem(headNoun(fact.value))) ?? []);
    const end = bisect(holders, now);
    for (const number of [source, ...holders.slice(Math.max(end - T.LATEST_MENTIONS, 0), end)]) {
      const turn = this.index.turnOf[number];
      if (number === now || this.prose.has(turn)) continue;
      if (number === source || (turn >= this.start && hasNameWord(this.index.knots[number], names)))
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
