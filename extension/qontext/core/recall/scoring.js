// Which knots a query needs. Sums are added in Python's order, as another would round differently.
import { log } from "../base/arithmetic.js";
import { audience } from "./audience.js";
import { Candidates } from "./candidates.js";
import { hasAny, lookup, nth, same, sortedBy } from "../base/lists.js";
import { coarse, direction, firstCompared, nearnessTo } from "../language/meaning.js";
import * as T from "../tables.js";
import { conceptsOf, termSet } from "../language/terms.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/records.js").Draft} Draft */
/** @typedef {[score: number, knot: Knot]} Hit */
/** @typedef {Record<string, number>} Weights */

/** A query at work: it scores the knots of its candidates. Those that `admits` refuses are never among its hits. */
export class Search extends Candidates {
  /** @type {Map<number, number>} By knot. */
  #hops = new Map();
  /** @type {Map<Knot, Weights>} */
  #reasons = new Map();

  /**
   * @param {import("./index.js").Index} index
   * @param {string} text
   * @param {number} effort
   * @param {import("./weave.js").Weave | null} weave
   * @param {ReadonlySet<string>} shown
   * @param {(knot: Knot) => boolean} admits
   */
  constructor(index, text, effort, weave, shown, admits = audience(text)) {
    super(index, text, effort, weave, shown);
    this.admits = admits;
    this.needBits = this.needs.map((need) =>
      this.terms.reduce((bits, term, i) => (need.includes(term) ? bits | (1 << i) : bits), 0),
    );
    /** @type {Weights} */
    this.weighting = {};
    const settings = [true, this.withAssistant, this.asksList, this.isRemark];
    for (const [name, row] of T.WEIGHTS) {
      this.weighting[name] = row.filter((_, i) => settings[i]).reduce((sum, weight) => sum + weight);
    }
  }

  /**
   * Follow the rare words and the names of the best hits to the other knots that have them. Return their turns.
   * @param {Knot[]} best
   */
  #hop(best) {
    const { index } = this;
    for (const term of new Set(best.flatMap((knot) => knot._draft.terms))) {
      const postings = index.postings.get(term) ?? [];
      if (postings.length < 2 || postings.length > 20 || this.terms.includes(term)) continue;
      const weight = this.rarity(term);
      for (const number of postings) {
        if (!best.includes(index.knots[number])) this.#hops.set(number, (this.#hops.get(number) ?? 0) + weight);
      }
    }
    return new Set([...this.#hops.keys()].map((number) => index.turnOf[number]));
  }

  /**
   * What a knot earns for the rare words that it shares with the best hits.
   * @param {Knot} knot
   * @param {Weights} w
   */
  #hopped(knot, w) {
    return w.second_hop * Math.min(this.#hops.get(knot._number) ?? 0, 1.5);
  }

  /** The knots that the query may be shown, each with its score, in no order. */
  ranked() {
    let scored = this.score(this.candidates, this.weighting);
    if (this.effort >= T.SMALL_EFFORT && scored.length) {
      const best = sortedBy(scored, ([score]) => -score).slice(0, 5);
      const turns = [...this.#hop(best.map(([, knot]) => knot))];
      const reached = turns.filter((number) => !this.candidates.has(number) && this.mayAnswer(number));
      for (const hit of scored) hit[0] += this.#hopped(hit[1], this.weighting);
      scored = scored.concat(this.score(reached, this.weighting));
    }
    return scored.filter(([, knot]) => this.admits(knot));
  }

  /**
   * What each signal adds to a knot's score, found by scoring with that signal's weight alone, once for each turn.
   * @param {Knot} knot
   */
  reasons(knot) {
    if (!this.#reasons.has(knot)) {
      const none = Object.fromEntries([...T.WEIGHTS.keys()].map((name) => [name, 0]));
      for (const each of knot._turn.knots) this.#reasons.set(each, { fact_like: each._prior });
      for (const [name, weight] of Object.entries(this.weighting)) {
        for (const [score, each] of this.score([knot._turn.number], { ...none, [name]: weight })) {
          if (Math.abs(score - each._prior) > 1e-9) lookup(this.#reasons, each)[name] = score - each._prior;
        }
      }
    }
    return lookup(this.#reasons, knot);
  }

  /**
   * Score the knots of these turns. The score is linear in the weights, which `reasons` relies on.
   * @param {Iterable<number>} numbers
   * @param {Weights} w
   */
  score(numbers, w) {
    const perWord = w.words + (this.wants & T.HAS_TIME ? w.words_for_time : 0) * this.scale;
    const perCosine = w.meaning / 10 + (3 * w.relative_meaning) / this.closest;
    const perTaste = w.taste + (this.asksFavour ? w.taste_for_request : 0);
    /** @type {Hit[]} */
    const scored = [];
    for (const number of numbers) {
      const turn = this.index.turns[number];
      const { knots, record } = turn;
      if (!knots.length || this.shown.has(record.id)) continue;
      const base = this.#surroundings(turn, w);
      const named = this.speakers.includes(record.speaker || "user");
      for (const knot of knots) {
        const draft = knot._draft;
        const [cosine, bits] = [this.near[knot._number] - 128, this.knotBits.get(knot._number)];
        let score = base + knot._prior + perCosine * cosine;
        if (cosine > 30) score += w.close_meaning * ((cosine - 30) / 10);
        const theirs = named && !this.isSomeoneElses(draft);
        if (named && !theirs) score -= w.speaker / 2;
        else if (named && draft.flags & T.IS_OWN) {
          score = score + w.speakers_own + (hasAny(T.TASTES, draft.terms) ? perTaste : 0);
        }
        if (draft.names.length) score += w.has_name;
        if (knot === nth(knots, -1)) score += w.ends_turn;
        if (bits) score += this.#match(draft, bits, theirs, perWord, w);
        score += this.#fitness(draft, w);
        score += this.#hopped(knot, w);
        scored.push([score, knot]);
      }
    }
    return scored;
  }

  /**
   * What every knot of a turn earns for its speaker, for what was said around it and for when it was said.
   * @param {import("../base/records.js").Turn} turn
   * @param {Weights} w
   */
  #surroundings({ number, knots, record, day, session, before: previous }, w) {
    const { scale, near, index } = this;
    const [first, end, before] = [knots[0]._number, knots[0]._number + knots.length, this.bits(previous)];
    const start = Math.max(first - 4, 0);
    if (start < firstCompared(near.length)) {
      const nearness = nearnessTo(this.direction);
      for (const old of index.knots.slice(start, end + 2)) {
        near[old._number] = nearness(coarse(direction(old._draft.terms)), 0);
      }
    }
    const window = before | this.bits(number) | this.bits(number - 2);
    const wide = window | this.bits(number - 3) | this.bits(number - 4) | this.bits(number + 1) | this.bits(number + 2);
    let score = w.window * this.value(window) + w.wide_window * scale * this.value(wide);
    score += w.turn_meaning * (this.highestNear(first, end) / 10);
    score += w.meaning_nearby * (this.highestNear(start, end + 2) / 10);
    score += w.session_words * (this.sessionWords.get(session) ?? 0);
    score += w.session_meaning * (this.sessionMeaning.get(session) ?? 0);
    score += w.crowded_turn * log(knots.length);
    if (this.speakers.includes(record.speaker || "user")) score += w.speaker;
    score += w.recent * (first / near.length);
    if (before) {
      const last = index.turns[previous];
      let asked = 0;
      for (const knot of last.knots.slice(-3)) {
        if (knot._draft.flags & T.ASKS) asked |= this.knotBits.get(knot._number) ?? 0;
      }
      score += w.question * scale * this.value(asked);
      if (record.speaker === "assistant" && last.record.speaker === "user" && knots.length < 4) {
        score += w.request * scale * this.value(before);
      }
    }
    for (const [from, to] of this.periods) {
      const thatDay = day === from && day === to;
      if (from <= day && day <= to + 3) score = score + w.said_then + (thatDay ? w.said_that_day : 0);
    }
    return score;
  }

  /**
   * What a knot earns for being the kind of answer that is asked for.
   * @param {Draft} draft
   * @param {Weights} w
   */
  #fitness({ flags, names, days }, w) {
    const given = flags & this.wants;
    let score = given & T.HAS_TIME ? w.gives_time : 0;
    if (given & T.HAS_NUMBER) score += w.gives_number;
    if (given & T.PAST) score += w.past_tense;
    if (given & T.HAS_NAME && names.some((name) => !this.terms.includes(name) && !this.index.speakers.has(name))) {
      score += w.gives_name;
    }
    if (this.wants & T.ADDRESSES && (flags & (T.IS_OWN | T.ADDRESSES)) !== T.IS_OWN) score += w.remark;
    if (days && this.periods.some(([from, to]) => days[0] <= to && from <= days[1])) score += w.about_then;
    return score;
  }

  /**
   * What a knot earns for the terms of the query that it holds itself.
   * @param {Draft} draft
   * @param {number} bits
   * @param {boolean} named Whether it is of the one whom the query asks about.
   * @param {number} perWord
   * @param {Weights} w
   */
  #match(draft, bits, named, perWord, w) {
    let score = w.any_word + perWord * this.value(bits) + w.unknown_words * this.value(bits & this.unknownBits);
    if (this.needBits.length && this.needBits.every((need) => bits & need)) score += w.all_words;
    if (bits & this.conceptBits) {
      score += w.concept * this.scale * this.value(bits & this.conceptBits);
      if (named && bits & this.statedBits) score += w.attribute;
    }
    const { terms } = draft;
    if (bits & (bits - 1) && terms.some((term, i) => i > 0 && this.phrases.get(terms[i - 1]) === term))
      score += w.phrase;
    return score;
  }

  /**
   * Whether the user asks about themself, and a knot is about a person whom the query does not name.
   * @param {Draft} draft
   */
  isSomeoneElses({ flags, terms }) {
    if (!(flags & T.ABOUT_OTHERS) || !same(this.speakers, ["user"])) return false;
    const people = termSet(T.OTHER_PEOPLE);
    const at = Math.max(
      terms.findIndex((term) => people.has(term)),
      0,
    );
    const words = [...terms.slice(at, at + (flags & T.HAS_NAME ? 2 : 1)), ...conceptsOf(terms[at])];
    return words.every((term) => !this.terms.includes(term) || (people.has(term) && term !== words[0]));
  }

  /**
   * Whether a knot, with the one that it carries along, has every word of the query or its concept.
   * @param {Knot} knot
   */
  covers({ _draft: draft, _extends: carried }) {
    return this.needs.every((need) =>
      need.some((term) => draft.terms.includes(term) || carried?._draft.terms.includes(term)),
    );
  }
}
