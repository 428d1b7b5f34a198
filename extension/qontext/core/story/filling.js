// Fills a story's pack for a message: with state, added facts and the best passages.
// A state's evidence is the passage that set it, and the latest that touched its matter since.
import { div } from "../base/arithmetic.js";
import { bisect, hasAny, nth, sortedBy, unique } from "../base/lists.js";
import { among, len, partition, slice } from "../base/strings.js";
import { terms } from "../language/terms.js";
import { Hider } from "../recall/hiding.js";
import * as T from "../tables.js";
import { addedPassages, recentChronicle } from "./chronicle.js";
import { hintsFor } from "./hints.js";
import { splitPassages, storyParagraphs } from "./passages.js";
import { StoryQuery } from "./query.js";
import { antecedentOf, namingOf, StoryPack } from "./runs.js";
import { PassageSearch } from "./scoring.js";
import { factsWhere, Selection } from "./selection.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../recall/index.js").Index} Index */
/** @typedef {import("./scoring.js").Ranked} Ranked */
/** @typedef {[score: number, state: Knot][]} States */

/**
 * Who sends a message, if it starts with a speaker's name and a colon, and its passages.
 * @type {(index: Index, text: string) => [string, import("./passages.js").Passage[]]}
 */
function labelledMessage(index, text) {
  const [label, , rest] = partition(text, ": ");
  const words = rest && len(label) < 60 ? terms(label) : [];
  const names = [label, words.length === 1 ? index.speakers.get(words[0]) : ""];
  const speaker = names.find((name) => name && rest && index.postings.has(`@${name}`)) ?? "";
  return [speaker, splitPassages(storyParagraphs(speaker ? rest : text))];
}

/** One pack in the making. */
export class StoryFiller {
  /**
   * @param {Index} index
   * @param {string} text
   * @param {(turn: number) => boolean} isWanted Which turns it may draw on.
   * @param {(passage: Knot, why: string) => boolean} admits And which passages.
   */
  constructor(index, text, isWanted, admits) {
    this.index = index;
    this.isWanted = isWanted;
    this.admits = (/** @type {Knot} */ knot, why = "") =>
      isWanted(knot._turn.number) && admits(knot._extends ?? knot, why);
    this.hider = new Hider(index, text, true);
    this.chronicle = recentChronicle(index);
    this.selection = new Selection(this.chronicle);
    const [speaker, message] = labelledMessage(index, text);
    this.query = new StoryQuery(this.chronicle.story, message, speaker);
    this.search = new PassageSearch(index, message, speaker);
    this.facts = message.length ? this.selection.involved(this.query) : new Map();
  }

  /** @type {(budget: number, measure: (text: string) => number) => StoryPack} */
  #newPack(budget, measure) {
    return new StoryPack(budget, measure, this.admits, (passage) => this.chronicle.isPast(passage), this.hider);
  }

  /**
   * @param {number} budget
   * @param {(text: string) => number} measure
   */
  lines(budget, measure) {
    const [{ query }, pack] = [this, this.#newPack(budget, measure)];
    for (const passage of this.index.pinned.values()) pack.offer([passage], 0, "pinned");
    const states = this.selection.ordered(this.facts, query.isQuestion);
    const isAsked = query.isQuestion && query.kinds.length > 0;
    const isAnswered = isAsked && states.length > 0 && states.every(([, knot]) => this.#isWorded(knot));
    const ranked = isAnswered ? this.#besideAnswer(states) : this.#ranked();
    if (!isAnswered && (query.isQuestion ? query.topics.length : this.chronicle.prose.size))
      this.#offerPassages(pack, ranked.slice(0, 1));
    this.#offerStates(pack, states);
    if (query.asksPast) for (const knot of this.selection.past(query)) this.#offerState(pack, knot, 0);
    this.#offerPassages(pack, ranked);
    return pack.lines();
  }

  /**
   * What was added about someone, and their kin, promises and conditions.
   * @param {string} name
   * @param {number} budget
   * @param {(text: string) => number} measure
   */
  profile(name, budget, measure) {
    const [pack, { story }] = [this.#newPack(budget, measure), this.chronicle];
    const who = story.cast.find(name);
    const { words } = story.cast.get(who);
    for (const passage of this.#addedAbout(words.length ? words : [name])) pack.offer([passage], 0, "added fact");
    const scores = this.selection.scored(who, 0, []);
    const lasting = factsWhere(scores, ({ kind, status }) => T.LASTING_KINDS.has(kind) && status === T.PRESENT);
    for (const [score, knot] of this.selection.ordered(lasting, false)) this.#offerState(pack, knot, score);
    return pack.lines();
  }

  /** @param {Knot} knot A state. Was it read where our reading is good enough to be passed on as it is? */
  #isWorded(knot) {
    return !this.chronicle.prose.has(knot._turn.number) && !this.chronicle.guesses.has(knot);
  }

  // Passages ----------------------------------------------------------------------------------------------------------

  #ranked() {
    const ranked = this.search.ranked(this.isWanted).filter(({ passage }) => this.admits(passage));
    const best = Math.max(...ranked.map(({ score }) => score));
    return ranked.filter(({ score, passage }) => score >= best - T.FLOOR && this.#isNews(passage));
  }

  /** @param {Knot} passage May it add to the lines of state? If those stand for it, or it is over, it must be asked for. */
  #isNews(passage) {
    const [{ topics, asksPast }, { chronicle }] = [this.query, this];
    const told = (passage.subject && this.#isWorded(passage) && chronicle.telling.get(passage._number)) || [];
    if (!told.length && !chronicle.isPast(passage)) return true;
    return passage._draft.terms.some((term) => topics.includes(term) && (asksPast || !told.includes(term)));
  }

  /** @param {States} states They answer a question. This gives what has words of it that they lack. */
  #besideAnswer(states) {
    const [{ topics, asksPast }, told] = [this.query, new Set(states.flatMap(([, knot]) => knot._draft.terms))];
    const wanted = new Set(topics.filter((term) => asksPast || !told.has(term)));
    const found = this.#ranked().filter(({ passage }) => hasAny(wanted, passage._draft.terms));
    return found.filter(({ passage }) => asksPast || !this.chronicle.isPast(passage)).slice(0, 2);
  }

  /** @type {(pack: StoryPack, ranked: Ranked[]) => void} */
  #offerPassages(pack, ranked) {
    let misfits = 0;
    for (const { score, passage } of ranked) {
      misfits = pack.offer(this.#withSetting(passage), score / T.SCORE_UNIT, "matches the message") ? 0 : misfits + 1;
      if (misfits === T.MOST_MISFITS) return;
    }
  }

  /** @param {Knot} passage It gets those that show who its "she" is, name whom it is about, and answer its question. */
  #withSetting(passage, name = "") {
    const needed = [passage, antecedentOf(passage), namingOf(passage, name), this.#answerTo(passage)];
    return unique(needed).filter((knot) => knot !== null);
  }

  /** @param {Knot} question If its turn ends on it, this gives the likeliest speech in the reply. */
  #answerTo(question) {
    const turn = question._turn;
    if (!slice(question.text, -3).includes("?") || nth(turn.knots, -1)._number - question._number > 2) return null;
    const after = this.index.turns.at(turn.number + 1);
    const reply = after?.before === turn.number && after.record.speaker ? after.knots : [];
    const speech = reply.filter((knot) => knot.text.includes('"'));
    return (
      sortedBy((speech.length ? speech : reply).slice(0, T.ANSWER_REACH), (knot) => -this.search.score(knot)).at(0) ??
      null
    );
  }

  // States ------------------------------------------------------------------------------------------------------------

  /**
   * The states of those named come first, then what was added or hinted about them, and then the lesser states.
   * @type {(pack: StoryPack, states: States) => void}
   */
  #offerStates(pack, states) {
    const { query } = this;
    const isAsked = query.isQuestion && query.kinds.length > 0;
    let allowance = isAsked ? pack.budget : div(pack.budget, T.EVIDENCE_SHARE);
    const leading = states.filter(([score]) => score >= T.LEADING && (isAsked || !query.isQuestion));
    allowance -= this.#offerWithin(pack, leading, allowance);
    for (const passage of this.#addedAbout(query.names)) pack.offer([passage], 0, "added fact");
    const knots = states.map(([, knot]) => knot);
    const hints = hintsFor(this.chronicle, query, knots);
    if (!query.isQuestion) this.#offerHints(pack, hints);
    this.#offerWithin(pack, states, allowance);
    this.#offerHints(pack, hints);
  }

  /** @type {(pack: StoryPack, hints: {passage: Knot, name: string}[]) => void} */
  #offerHints(pack, hints) {
    for (const { passage, name } of hints) pack.offer(this.#withSetting(passage, name), 0, "hint of a state");
  }

  /**
   * Offer states, with at most about `allowance` spent on evidence from prose. Give what was spent so.
   * @type {(pack: StoryPack, states: States, allowance: number) => number}
   */
  #offerWithin(pack, states, allowance) {
    let spent = 0;
    for (const [score, knot] of states) {
      const { room } = pack;
      if (!this.chronicle.prose.has(knot._turn.number)) {
        this.#offerState(pack, knot, score);
      } else if (spent + pack.measure(knot._draft.sentence) <= allowance) {
        this.#offerState(pack, knot, score);
        spent += room - pack.room;
      }
    }
    return spent;
  }

  /** @type {(pack: StoryPack, knot: Knot, score: number) => void} */
  #offerState(pack, knot, score) {
    const [passage, newer] = [/** @type {Knot} */ (knot._extends), knot._newer];
    const isDoubted = newer !== null && (newer === knot || !newer.kind);
    if (this.#isWorded(knot) && passage.subject && !isDoubted) {
      pack.offer([knot], score, knot.outdated ? "past state" : "present state");
      return;
    }
    const sequel = newer && !newer.kind ? newer : this.#lastTouch(knot);
    if (pack.offer(this.#withSetting(this.#setter(knot) ?? passage, knot.subject), score, "sets a state") && sequel)
      pack.offer(this.#withSetting(sequel), score, "touches a state");
  }

  /** @param {Knot} knot A state. For one who only joined a scene, this gives the last passage that named its place. */
  #setter(knot) {
    if (knot.kind !== "place" || !this.chronicle.guesses.has(knot)) return null;
    const holders = this.index.postings.get(nth(knot._draft.terms, -1)) ?? [];
    const count = bisect(holders, knot._number + 1);
    return count ? this.index.knots[holders[count - 1]] : null;
  }

  /** @param {Knot} knot A state. This gives the latest passage after its own that has its last word. */
  #lastTouch(knot) {
    const latest = this.index.postings.get(nth(knot._draft.terms, -1))?.at(-1) ?? -1;
    return latest > knot._number && among(knot._draft.kind, "possession condition") ? this.index.knots[latest] : null;
  }

  /** @param {readonly string[]} words Of someone's name. */
  #addedAbout(words) {
    const names = new Set(terms(words.join(" ")));
    const added = addedPassages(this.index).map((number) => this.index.knots[number]);
    const about = added.filter((one) => hasAny(names, one._draft.terms) && !this.chronicle.isPast(one));
    return about.reverse().slice(0, T.RECENT);
  }
}
