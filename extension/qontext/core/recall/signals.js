// The signals that the scorer sees of a query and a knot: whole numbers by name, where a missing one is 0.
import { div, log } from "../base/arithmetic.js";
import { hasAny, nth } from "../base/lists.js";
import { termVector } from "../language/meaning.js";
import * as T from "../tables.js";
import { speaksOf, wasSaidIn } from "./shortlist.js";
import { WordLikeness } from "./word_likeness.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./network.js").SignalValues} SignalValues */

/** @param {number} value */
const tenths = (value) => Math.trunc(10 * value);
/** @param {number} value */
const hundredths = (value) => Math.trunc(100 * value);

/**
 * What a knot is like, whatever the query.
 * @param {Knot} knot
 */
function traits(knot) {
  const { _draft: draft, _turn: turn } = knot;
  /** @type {SignalValues} */
  const signals = {
    prior: tenths(knot._prior),
    length: tenths(log(knot._characters)),
    crowded_turn: tenths(log(turn.knots.length)),
    late_in_session: tenths(log(1 + Math.min(turn.place, 8))),
    by_assistant: turn.record.speaker === "assistant",
    opens_turn: knot === turn.knots[0],
    ends_turn: knot === nth(turn.knots, -1),
    taste: hasAny(T.TASTES, draft.terms),
  };
  for (const [name, flag] of T.FLAG_SIGNALS) if (draft.flags & flag) signals[name] = 1;
  if (draft.claim) signals[draft.claim.verb[0] === "#" ? "attribute" : "claim"] = 1;
  if (draft.act) signals[`act_${draft.act}`] = 1;
  if (draft.facet) {
    signals[`facet_${draft.facet}`] = 1;
    signals.certainty = Math.min(draft.certainty, T.MOST_CERTAINTY);
  }
  return signals;
}

/** The signals of one query, and of the knots on its shortlist, which must not be empty. */
export class Signals {
  #likeness;
  #top;
  /** The bits that meet a need, with its weight. */
  #needs;
  #needed;
  #bestCover;
  /** The words that the table of meanings lacks, which are most likely names. */
  #unknown;

  /**
   * @param {import("./candidates.js").Candidates} candidates
   * @param {import("./shortlist.js").Shortlist} shortlist
   */
  constructor(candidates, shortlist) {
    const { query, matches, index } = candidates;
    this.candidates = candidates;
    this.shortlist = shortlist;
    this.query = query;
    this.matches = matches;
    this.#likeness = new WordLikeness(query);
    this.#top = shortlist.scored[0][0];
    this.#needs = query.needs
      .slice(0, T.MOST_NEEDS)
      .map((need) => [matches.bitsOf((term) => need.includes(term)), hundredths(query.weight(need[0])) + 1]);
    this.#needed = this.#needs.reduce((sum, [, weight]) => sum + weight, 0) || 1;
    const leaders = shortlist.scored.slice(0, T.LEADERS);
    this.#bestCover = Math.max(...leaders.map(([, knot]) => this.#cover(matches.ofKnot.get(knot._number) ?? 0)));
    this.#unknown = matches.bitsOf((term) => term[0] !== "#" && !termVector(term).weight && !index.speakers.has(term));
  }

  /**
   * The share of the query's needs that these terms meet.
   * @param {number} bits
   */
  #cover(bits) {
    return div(100 * this.#needs.reduce((sum, [need, weight]) => (bits & need ? sum + weight : sum), 0), this.#needed);
  }

  /**
   * The weight of these terms, in percent of the best match.
   * @param {number} bits
   */
  #percent(bits) {
    return Math.trunc((100 / this.candidates.bestMatch) * this.matches.weight(bits));
  }

  ofQuery() {
    const { query } = this;
    const [{ near }, { scored }] = [this.candidates, this.shortlist];
    const leaders = scored.slice(0, T.LEADERS);
    const told = scored.filter(([, knot]) => knot._turn.record.speaker !== "assistant").map(([, knot]) => knot._number);
    /** @type {SignalValues} */
    const signals = {
      with_assistant: query.withAssistant,
      is_remark: query.isRemark,
      asks_list: query.asksList,
      asks_favour: query.asksFavour,
      asks_memory: query.asksMemory,
      asks_tastes: hasAny(T.TASTES, [...query.shares.keys()]),
      asks_assistant: query.speakers.includes("assistant"),
      asks_nobody: !query.speakers.length,
      has_possessive: query.hasPossessive,
      has_pronoun: query.hasPronoun,
      has_period: query.periods.length > 0,
      memory_size: tenths(log(Math.min(query.index.knots.length, T.LARGE_MEMORY))),
      needs: tenths(log(1 + this.#needs.length)),
      needs_known: this.#cover(-1),
      best_cover: this.#bestCover,
      best_cosine: Math.min(this.candidates.closest, T.HIGHEST_COSINE),
      best_told_cover: told.reduce((best, number) => Math.max(best, this.#cover(this.matches.ofKnot.get(number) ?? 0)), 0),
      best_told_cosine: Math.min(told.reduce((best, number) => Math.max(best, near[number] - 128), 0), T.HIGHEST_COSINE),
      best_facet: Math.max(0, ...this.candidates.facets.values()),
      best_lead: tenths(this.#top - nth(leaders, -1)[0]),
    };
    for (const [name, flag] of T.WANTED_SIGNALS) signals[name] = (query.wants & flag) > 0;
    return signals;
  }

  /**
   * @param {Knot} knot
   * @param {number} quickScore
   */
  ofKnot(knot, quickScore) {
    const signals = traits(knot);
    signals.behind = tenths(this.#top - quickScore);
    this.#addWords(signals, knot);
    this.#addMeaning(signals, knot);
    this.#addSurroundings(signals, knot._turn);
    this.#addFitness(signals, knot);
    return signals;
  }

  /**
   * The terms of the query that the knot holds itself.
   * @param {SignalValues} signals
   * @param {Knot} knot
   */
  #addWords(signals, { _number: number, _draft: { terms } }) {
    const { matches } = this;
    signals.link = hundredths(Math.min(this.shortlist.links.get(number) ?? 0, 1.5));
    const bits = matches.ofKnot.get(number);
    if (!bits) {
      signals.answered_elsewhere = this.#bestCover === 100 && !this.query.asksList;
      return;
    }
    signals.any_word = 1;
    signals.words = this.#percent(bits);
    signals.cover = this.#cover(bits);
    signals.rarest_word = hundredths(matches.weight(bits & -bits));
    signals.unknown_words = hundredths(Math.min(matches.weight(bits & this.#unknown), 2));
    signals.concept = this.#percent(bits & matches.concepts);
    signals.stated = (bits & matches.stated) > 0;
    if (bits & (bits - 1)) signals.phrase = terms.some((term, i) => i > 0 && this.query.phrases.get(terms[i - 1]) === term);
  }

  /**
   * @param {SignalValues} signals
   * @param {Knot} knot
   */
  #addMeaning(signals, knot) {
    const [{ candidates }, { knots }] = [this, knot._turn];
    const [first, end] = [knots[0]._number, nth(knots, -1)._number + 1];
    const cosine = Math.min(candidates.near[knot._number] - 128, T.HIGHEST_COSINE);
    signals.cosine = cosine;
    signals.relative_cosine = div(100 * Math.max(cosine, 0), Math.min(Math.max(candidates.closest, 30), T.HIGHEST_COSINE));
    signals.turn_cosine = Math.min(candidates.highestCosine(first, end), T.HIGHEST_COSINE);
    signals.nearby_cosine = Math.min(candidates.highestCosine(Math.max(first - 4, 0), end + 2), T.HIGHEST_COSINE);
    signals.facet_cosine = candidates.facets.get(knot._draft.facet) ?? 0;
    const closest = this.#likeness.closest(knot._draft.terms);
    signals.alike_words = this.#likeness.mean(closest);
    signals.alike_word = Math.max(0, ...closest);
    signals.other_alike_word = Math.max(0, ...closest.filter((above) => above < T.SAME_WORD));
  }

  /**
   * The terms of the query in the turn, around it and in its session.
   * @param {SignalValues} signals
   * @param {import("../base/records.js").Turn} turn
   */
  #addSurroundings(signals, turn) {
    const [{ matches, candidates }, { number }] = [this, turn];
    const [before, own] = [matches.held(turn.before), matches.held(number)];
    const window = before | own | matches.held(number - 2);
    const wide = [-3, -4, 1, 2].reduce((bits, step) => bits | matches.held(number + step), window);
    signals.turn_words = this.#percent(own);
    signals.window = this.#percent(window);
    signals.window_cover = this.#cover(window);
    signals.wide_window = this.#percent(wide);
    if (before) {
      const questions = candidates.index.turns[turn.before].knots.slice(-3).filter((knot) => knot._draft.flags & T.ASKS);
      signals.words_before = this.#percent(before);
      signals.question_before = this.#percent(questions.reduce((bits, knot) => bits | (matches.ofKnot.get(knot._number) ?? 0), 0));
    }
    signals.session_words = hundredths(candidates.sessionWords.get(turn.session) ?? 0);
    signals.session_meaning = hundredths(candidates.sessionMeaning.get(turn.session) ?? 0);
  }

  /**
   * Whether it is of the right person and time, and the kind of answer that is asked for.
   * @param {SignalValues} signals
   * @param {Knot} knot
   */
  #addFitness(signals, knot) {
    const [{ query }, { _draft: draft, _turn: turn }] = [this, knot];
    const { knots, speakers } = query.index;
    signals.recent = div(100 * knot._number, knots.length + 50); // in a young memory, nothing is old
    if (query.isNamed(knot)) signals[query.isSomeoneElses(draft) ? "someone_elses" : "named"] = 1;
    const given = draft.flags & query.wants;
    signals.gives_time = (given & T.HAS_TIME) > 0;
    signals.gives_number = (given & T.HAS_NUMBER) > 0;
    if (given & T.HAS_NAME) signals.gives_name = draft.names.some((name) => !query.terms.includes(name) && !speakers.has(name));
    signals.said_then = wasSaidIn(turn, query.periods);
    signals.said_that_day = query.periods.some(([first, last]) => first === turn.day && last === turn.day);
    signals.about_then = speaksOf(knot, query.periods);
  }
}
