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
    const reach = effort < 12 ? 1 : effort < 60 ? 2 : 4;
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
    const scale = log(2 * index.knots.length + 8);
    for (const term of new Set(best.flatMap((knot) => knot._draft.terms))) {
      const postings = index.postings.get(term) ?? [];
      if (postings.length < 2 || postings.length > 20 || this.terms.includes(term)) continue;
      const weight = 1 - log(2 * postings.length + 1) / scale;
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
    const {
      index: { turns },
      periods,
      wants,
    } = this;
    const scale = this.#scale;
    /** @type {Hit[]} */
    const scored = [];
    for (const number of numbers) {
      const { knots, record, session, day } = turns[number];
      if (!knots.length || this.shown.has(record.id)) continue;
      const before = this.#bits(number - 1);
      const window = before | this.#bits(number) | this.#bits(number - 2);
      const wide =
        window | this.#bits(number - 3) | this.#bits(number - 4) | this.#bits(number + 1) | this.#bits(number + 2);
      let base = w.window * scale * this.#value(window) + w.wide_window * scale * this.#value(wide);
      base += (w.session_heat / (this.#hottest || 1)) * (this.#heat.get(session) ?? 0);
      const last = before ? nth(turns[number - 1].knots, -1) : null;
      if (last && last._draft.flags & T.ASKS)
        base += w.question * scale * this.#value(this.knotBits.get(last._number) ?? 0);
      const replies = record.speaker === "assistant" && knots.length < 4 && last?._turn.record.speaker === "user";
      if (replies) base += w.request * scale * this.#value(before);
      const named = this.speakers.includes(record.speaker);
      if (named) base += w.speaker;
      for (const [from, to] of periods) {
        if (from <= day && day <= to + 3) base += w.said_then;
        if (from <= day && day <= to) base += w.said_that_day;
      }
      // A user tells an assistant things out of the blue, where friends come to a topic over several turns.
      const perWord =
        w.words + (T.ROLES.includes(record.speaker) ? w.words_in_chat : 0) + (wants & T.TIMED ? w.words_for_time : 0);
      let previous = 0;
      for (const knot of knots) {
        const { flags, days } = knot._draft;
        const bits = this.knotBits.get(knot._number) ?? 0;
        let score = base + knot._prior;
        if (replies && flags & T.ADDRESSES) score += w.about_user;
        if (previous) score += w.beside * scale * this.#value(previous & ~bits);
        if (bits) score += this.#match(knot._draft, bits, named, perWord, w);
        if (flags & wants & T.TIMED) score += w.gives_time;
        if (flags & wants & T.NAMES) score += w.gives_name;
        if (flags & wants & T.COUNTS) score += w.gives_number;
        if (days && periods.some(([from, to]) => days[0] <= to && from <= days[1])) score += w.about_then;
        const hops = this.#hops.get(knot._number);
        if (hops) score += w.second_hop * Math.min(hops, 1.5);
        scored.push([score, knot]);
        previous = bits;
      }
    }
    return scored;
  }

  /**
   * What a knot earns for the terms of the query that it holds itself.
   * @param {Draft} draft
   * @param {number} bits
   * @param {boolean} named Whether the query names its speaker.
   * @param {number} perWord
   * @param {Weights} w
   */
  #match(draft, bits, named, perWord, w) {
    const value = this.#scale * this.#value(bits);
    let score = w.any_word + perWord * value;
    if (named && this.isSomeoneElses(draft)) return score + w.someone_else;
    if (named && draft.flags & T.OWN) score += w.own_words * value;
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

  ranked() {
    const scored = this.#score(this.#candidates, WEIGHTS);
    if (this.effort < 12 || !scored.length) return scored;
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
    if (this.effort >= 12 || !T.ROLES.includes(speaker) || this.periods.length) return true;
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
