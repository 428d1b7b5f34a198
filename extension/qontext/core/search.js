// Which knots a query needs. Sums are added in Python's order, as another would round differently.
import { div, log } from "./arithmetic.js";
import { bisect, extend, lookup, nth, same, sortedBy } from "./lists.js";
import { Query } from "./query.js";
import * as T from "./tables.js";
import { conceptsOf, termSet } from "./terms.js";

/** @typedef {import("./records.js").Knot} Knot */
/** @typedef {import("./records.js").Draft} Draft */
/** @typedef {[score: number, knot: Knot]} Hit */
/** @typedef {Record<string, number>} Weights */

const WEIGHTS = Object.fromEntries(T.WEIGHTS);

/**
 * A query at work. `effort` is how many of the best turns it looks around.
 *
 * Every term of the query is a bit. A knot, a turn or a window of turns is the union of the bits that it holds, so that
 * a word said twice nearby counts once.
 */
export class Search extends Query {
  /** @type {Map<number, number>} */
  knotBits = new Map();
  /** @type {Map<number, number>} */
  #turnBits = new Map();
  /** @type {Map<number, number>} By session. */
  #heat = new Map();
  /** @type {Map<number, number>} By knot. */
  #hops = new Map();
  /** @type {Set<number>} Turn numbers. */
  #candidates = new Set();
  conceptBits = 0;
  #statedBits = 0;
  #scale = 1;
  #hottest = 0;

  /**
   * @param {import("./knot-index.js").Index} index
   * @param {string} text
   * @param {number} effort
   * @param {import("./weave.js").Weave | null} weave
   * @param {ReadonlySet<string>} shown
   */
  constructor(index, text, effort, weave, shown) {
    super(index, text, weave);
    this.effort = effort;
    this.shown = shown;
    this.terms.forEach((term, i) => {
      if (term[0] === "#") this.conceptBits |= 1 << i;
      if (term.startsWith("##")) this.#statedBits |= 1 << i;
    });
    const deferred = this.#followTerms();
    const reach = effort < T.SMALL_EFFORT ? 1 : effort < 60 ? 2 : 4;
    for (const seed of this.#seeds()) {
      const end = Math.min(seed + reach + 2, index.turns.length);
      for (let near = Math.max(seed - reach, 0); near < end; near++) this.#candidates.add(near);
      const first = bisect(index.turnOf, seed - reach);
      const last = bisect(index.turnOf, seed + reach + 2, first);
      for (const { bit, postings } of deferred) {
        const start = bisect(postings, first);
        this.#mark(bit, postings.slice(start, bisect(postings, last, start)));
      }
    }
  }

  /**
   * The share of the query that a set of its terms covers.
   * @param {number} bits
   */
  #value(bits) {
    let sum = 0;
    for (let left = bits; left; left &= left - 1) sum += this.weights[31 - Math.clz32(left & -left)];
    return sum;
  }

  /** @param {number} number A turn's. */
  #bits(number) {
    return this.#turnBits.get(number) ?? 0;
  }

  /**
   * @param {number} bits
   * @param {number[]} numbers
   */
  #mark(bits, numbers) {
    const { knots, turnOf } = this.index;
    for (const number of numbers) {
      // The query itself may be among the turns shown, and would draw its own neighbours in.
      if (this.shown.size && this.shown.has(knots[number].source)) continue;
      this.knotBits.set(number, (this.knotBits.get(number) ?? 0) | bits);
      this.#turnBits.set(turnOf[number], this.#bits(turnOf[number]) | bits);
    }
  }

  /** Follow the rare terms everywhere. Return those that are too common, to be looked up only around the hits. */
  #followTerms() {
    const deferred = [];
    let allowance = T.ALLOWANCE * this.effort + div(this.index.knots.length, 60);
    for (const [i, term] of this.terms.entries()) {
      let postings = lookup(this.index.postings, term);
      if (postings.length > allowance) {
        deferred.push({ bit: 1 << i, postings });
        postings = this.#turnBits.size < this.effort && allowance ? postings.slice(-allowance) : [];
      }
      allowance -= postings.length;
      let bits = 1 << i;
      // "I got hired" answers "Where do I work?" as well as a knot with that word.
      for (const need of term.startsWith("##") ? this.needs : []) {
        if (need.includes(term.slice(1)) && this.terms.includes(need[0])) bits |= 1 << this.terms.indexOf(need[0]);
      }
      this.#mark(bits, postings);
    }
    return deferred;
  }

  /** The turns that hold most of the query, and those that state a concept of it. */
  #shortlist() {
    const most = T.SHORTLIST * this.effort;
    const ordered = Float64Array.from([...this.#turnBits.values()].map((bits) => this.#value(bits))).sort();
    this.#scale = 1 / (ordered.at(-1) ?? 1);
    const floor = ordered[Math.max(ordered.length - most, 0)];
    /** @type {number[][]} */
    const [above, level] = [[], []];
    this.#turnBits.forEach((bits, number) => {
      const value = this.#value(bits);
      if (value > floor || bits & this.#statedBits) above.push(number);
      if (value === floor) level.push(number);
    });
    return new Set(above.concat(level.slice(-most)));
  }

  /** The most promising turns: the best hits, and those of the days asked about. */
  #seeds() {
    const { index, speakers, effort } = this;
    /** @type {Map<number, number>} */
    const promise = new Map();
    for (const number of this.#shortlist()) {
      const turn = index.turns[number];
      const bits = this.#bits(number);
      const value = this.#value(bits);
      const focus = turn.knots.length < 8 ? this.#scale : this.#scale / 2; // a long turn holds many words by chance
      const heat = (this.#heat.get(turn.session) ?? 0) + value * value;
      this.#heat.set(turn.session, heat);
      this.#hottest = Math.max(this.#hottest, heat);
      const around = this.#value(bits | this.#bits(number - 2) | this.#bits(number - 1) | this.#bits(number + 1));
      const named = speakers.includes(turn.record.speaker);
      promise.set(number, focus * (value + around) + (named ? 0.4 : 0) + (bits & this.#statedBits ? 1 : 0));
    }
    for (const { number } of this.#datedTurns()) {
      promise.set(number, (promise.get(number) ?? this.#scale * this.#value(this.#bits(number))) + 1);
    }
    if (!promise.size && speakers.length && !T.ROLES.includes(speakers[0])) {
      for (const turn of index.turns.slice(-20 * effort)) {
        if (speakers.includes(turn.record.speaker)) promise.set(turn.number, turn.knots.length);
      }
    }
    return sortedBy(promise, ([, value]) => -value)
      .slice(0, effort)
      .map(([number]) => number);
  }

  /** The turns of the days asked about and of the few days after, when such things are told. */
  #datedTurns() {
    /** @type {import("./records.js").Turn[]} */
    const found = [];
    for (const [first, last] of this.periods) {
      for (let day = first; day < last + 4 && last - first < 40; day++) {
        const [start, end] = this.index.days.get(day) ?? [0, -1];
        extend(
          found,
          this.index.turns.slice(start, Math.min(end + 1, start + 100)).filter((turn) => turn.day === day),
        );
      }
    }
    return found;
  }

  /**
   * Follow the rare words and the names of the best hits to the other knots that have them.
   * @param {Knot[]} best
   */
  #hop(best) {
    const { index } = this;
    for (const term of new Set(best.flatMap((knot) => knot._draft.terms))) {
      const postings = index.postings.get(term) ?? [];
      if (postings.length < 2 || postings.length > 20 || this.terms.includes(term)) continue;
      const weight = this.rarity(term);
      for (const number of postings) {
        if (best.includes(index.knots[number])) continue;
        this.#hops.set(number, (this.#hops.get(number) ?? 0) + weight);
        this.#candidates.add(index.turnOf[number]);
      }
    }
  }

  /**
   * Score the knots of these turns. The score is linear in the weights, which `reasons` relies on.
   * @param {Iterable<number>} numbers
   * @param {Weights} w
   */
  #score(numbers, w) {
    const { wants } = this;
    const perHeat =
      (w.session_heat + (T.ASKS_LIST.match(this.low) ? w.session_heat_for_list : 0)) / (this.#hottest || 1);
    const perWord = (wants & T.TIMED ? w.words_for_time : 0) + (T.ASKS_REASON.match(this.low) ? w.words_for_reason : 0);
    /** @type {Hit[]} */
    const scored = [];
    for (const number of numbers) {
      const turn = this.index.turns[number];
      const { knots, record } = turn;
      if (!knots.length || this.shown.has(record.id)) continue;
      const base = this.#surroundings(turn, w) + perHeat * (this.#heat.get(turn.session) ?? 0);
      const named = this.speakers.includes(record.speaker);
      // A user tells an assistant things out of the blue, where friends come to a topic over several turns.
      const perShare = T.ROLES.includes(record.speaker) ? perWord + w.words_in_chat : perWord;
      let previous = 0;
      for (const knot of knots) {
        const draft = knot._draft;
        const bits = this.knotBits.get(knot._number) ?? 0;
        let score = base + knot._prior;
        if (named) score = score + w.speaker + (draft.flags & T.OWN ? w.speakers_own : 0);
        if (previous) score += w.beside * this.#scale * this.#value(previous & ~bits);
        if (bits) score += this.#match(draft, bits, named, perShare, w);
        score += this.#fitness(draft, w);
        const hops = this.#hops.get(knot._number);
        if (hops) score += w.second_hop * Math.min(hops, 1.5);
        scored.push([score, knot]);
        previous = bits;
      }
    }
    return scored;
  }

  /**
   * What every knot of a turn earns for the turns around it, and for the day on which it was said.
   * @param {import("./records.js").Turn} turn
   * @param {Weights} w
   */
  #surroundings({ number, knots, record, day }, w) {
    const scale = this.#scale;
    const before = this.#bits(number - 1);
    const window = before | this.#bits(number) | this.#bits(number - 2);
    const wide =
      window | this.#bits(number - 3) | this.#bits(number - 4) | this.#bits(number + 1) | this.#bits(number + 2);
    let score = w.window * this.#value(window) + w.wide_window * scale * this.#value(wide);
    score += w.crowded_turn * log(knots.length);
    if (before) {
      const last = this.index.turns[number - 1];
      let asked = 0;
      for (const knot of last.knots.slice(-3)) {
        if (knot._draft.flags & T.ASKS) asked |= this.knotBits.get(knot._number) ?? 0;
      }
      score += w.question * scale * this.#value(asked);
      if (record.speaker === "assistant" && last.record.speaker === "user" && knots.length < 4) {
        score += w.request * scale * this.#value(before);
      }
    }
    for (const [from, to] of this.periods) {
      if (from <= day && day <= to + 3) score = score + w.said_then + (day <= to ? w.said_that_day : 0);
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
    let score = given & T.TIMED ? w.gives_time : 0;
    if (given & T.COUNTS) score += w.gives_number;
    if (given & T.PAST) score += w.past_tense;
    if (given & T.NAMES && names.some((name) => !this.terms.includes(name) && !this.index.speakers.has(name))) {
      score += w.gives_name;
    }
    if (this.wants & T.ADDRESSES && (flags & (T.OWN | T.ADDRESSES)) !== T.OWN) score += w.remark;
    if (days && this.periods.some(([from, to]) => days[0] <= to && from <= days[1])) score += w.about_then;
    return score;
  }

  /**
   * What a knot earns for the terms of the query that it holds itself.
   * @param {Draft} draft
   * @param {number} bits
   * @param {boolean} named Whether the query names its speaker.
   * @param {number} perShare
   * @param {Weights} w
   */
  #match(draft, bits, named, perShare, w) {
    const share = this.#scale * this.#value(bits);
    let score = w.any_word + w.words * this.#value(bits) + perShare * share;
    if (named && this.isSomeoneElses(draft)) return score + w.someone_else;
    if (named && draft.flags & T.OWN) score += w.own_words * share;
    if (bits & this.conceptBits) {
      score += w.concept * this.#scale * this.#value(bits & this.conceptBits);
      if (named && bits & this.#statedBits) score += w.attribute;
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
    if (!(flags & T.OTHERS) || !same(this.speakers, ["user"])) return false;
    const people = termSet(T.OTHER_PEOPLE);
    const at = Math.max(
      terms.findIndex((term) => people.has(term)),
      0,
    );
    const words = [...terms.slice(at, at + (flags & T.NAMES ? 2 : 1)), ...conceptsOf(terms[at])];
    return words.every((term) => !this.terms.includes(term) || (people.has(term) && term !== words[0]));
  }

  /**
   * Whether a knot is beside the point of a question that the user asks about themself.
   * @param {Knot} knot
   */
  isAside({ _draft: draft, _turn: turn, _extends: carried }) {
    if (draft.flags & T.ASKS) return same(this.speakers, ["user"]) && turn.record.speaker === "assistant";
    // Another's deed can bear on a fact of the user's: "...; the user's doctor raised it".
    if (draft.flags & T.LEANS && carried && !(carried._draft.flags & T.OTHERS)) return false;
    return this.isSomeoneElses(draft);
  }

  ranked() {
    const scored = this.#score(this.#candidates, WEIGHTS);
    if (this.effort < T.SMALL_EFFORT || !scored.length) return scored;
    this.#hop(
      [...scored]
        .sort((a, b) => b[0] - a[0])
        .slice(0, 5)
        .map(([, knot]) => knot),
    );
    return this.#score(this.#candidates, WEIGHTS);
  }

  /**
   * What each signal adds to a knot's score, found by scoring with that signal's weight alone.
   * @param {Knot} knot
   */
  reasons(knot) {
    const none = Object.fromEntries([...T.WEIGHTS.keys()].map((name) => [name, 0]));
    const place = knot._turn.knots.indexOf(knot);
    /** @type {Weights} */
    const reasons = { fact_like: knot._prior };
    for (const [name, weight] of T.WEIGHTS) {
      const part = this.#score([knot._turn.number], { ...none, [name]: weight })[place][0] - knot._prior;
      if (Math.abs(part) > 1e-9) reasons[name] = part;
    }
    return reasons;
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

  /**
   * Whether a small pack has cause to hold a knot with no term of the query. Friends stay on a topic, so any neighbour
   * may answer. With an assistant, only the reply or the next sentence may.
   * @param {Knot} knot
   */
  leadsTo({ _turn: turn, _number: number, _extends: carried }) {
    const { speaker } = turn.record;
    if (this.effort >= T.SMALL_EFFORT || !T.ROLES.includes(speaker) || this.periods.length) return true;
    const before = nth(this.index.knots, number - 1);
    const follows = before._turn === turn || (before._draft.flags & T.ASKS) > 0 || speaker === "assistant";
    return (follows && this.knotBits.has(before._number)) || (carried !== null && this.knotBits.has(carried._number));
  }

  /**
   * Whether the query asks for one present fact, and this knot states it.
   * @param {Knot} knot
   */
  settles(knot) {
    const { claim } = knot._draft;
    if (!claim || claim.mode === "event" || !this.needs.length || !T.ASKS_ONE_THING.match(this.low)) return false;
    if (this.isSomeoneElses(knot._draft)) return false;
    const asked = new Set(this.needs.flat());
    const answers =
      this.wants & (T.TIMED | T.COUNTS)
        ? claim.kinds !== ""
        : claim.frame.concat(claim.values).some((term) => !asked.has(term));
    return answers && (claim.verb[0] === "#" || claim.subject.length > 0) && this.covers(knot);
  }
}
