// The turns that may answer a query. Sums are added in Python's order, as another would round differently.
import { div } from "../base/arithmetic.js";
import { bisect, extend, lookup, sortedBy } from "../base/lists.js";
import { Meanings, termVector } from "../language/meaning.js";
import { Query } from "./query.js";
import * as T from "../tables.js";

/**
 * The places of the highest bytes that reach a floor, from the highest down and, among equals, from the last.
 * @param {Uint8Array} levels
 * @param {number} count
 * @param {number} floor
 */
function highest(levels, count, floor) {
  const counts = new Uint32Array(256);
  for (const level of levels) counts[level]++;
  let lowest = 255;
  for (let above = counts[255]; lowest > floor && above < count; above += counts[lowest]) lowest--;
  const places = [];
  for (let place = levels.length - 1; place >= 0; place--) if (levels[place] >= lowest) places.push(place);
  return places.sort((a, b) => levels[b] - levels[a]).slice(0, count);
}

/** @param {Map<number, number>} values */
function asShares(values) {
  const most = [...values.values()].reduce((a, b) => Math.max(a, b), 0);
  for (const [key, value] of values) values.set(key, value / most);
}

/**
 * `effort` is how many of the best turns the query looks around.
 *
 * Every term of the query is a bit. A knot, a turn or a window of turns is the union of the bits that it holds, so that
 * a word said twice nearby counts once. `near` has a byte for each knot: 128, plus its cosine in percent.
 */
export class Candidates extends Query {
  /** @type {Map<number, number>} */
  knotBits = new Map();
  /** @type {Map<number, number>} */
  turnBits = new Map();
  /** @type {Map<number, number>} How much of the best hits by words each session has: 1 for the one with most. */
  sessionWords = new Map();
  /** @type {Map<number, number>} The same by meaning. */
  sessionMeaning = new Map();
  conceptBits = 0;
  statedBits = 0;
  /** The words that the table lacks. */
  unknownBits = 0;
  scale = 1;
  /** The highest cosine, if it is higher. */
  closest = 30;

  /**
   * @param {import("./index.js").Index} index
   * @param {string} text
   * @param {number} effort
   * @param {import("./weave.js").Weave | null} weave
   * @param {ReadonlySet<string>} shown The ids of the turns to leave out.
   */
  constructor(index, text, effort, weave, shown) {
    super(index, text, weave);
    this.effort = effort;
    this.shown = shown;
    const meanings = /** @type {Meanings} */ (index.meanings ??= new Meanings());
    this.near = meanings.nearness(this.direction, index.knots);
    this.terms.forEach((term, i) => {
      if (term[0] === "#") this.conceptBits |= 1 << i;
      else if (!termVector(term).weight && !index.speakers.has(term)) this.unknownBits |= 1 << i;
      if (term.startsWith("##")) this.statedBits |= 1 << i;
    });
    const deferred = this.#followTerms();
    const reach = effort >= 60 ? 4 : effort < T.SMALL_EFFORT || this.withAssistant ? 1 : 2;
    const [around, nearest] = [this.#seeds().map((seed) => [seed - reach, seed + reach + 2]), this.#nearest()];
    for (const [from, to] of around.concat(nearest)) {
      const first = bisect(index.turnOf, from);
      const end = bisect(index.turnOf, to, first);
      for (const { bit, postings } of deferred) {
        const start = bisect(postings, first);
        this.#mark(bit, postings.slice(start, bisect(postings, end, start)));
      }
    }
    /** @param {number[][]} spans */
    const within = (spans) =>
      spans.flatMap(([from, to]) => index.turns.slice(Math.max(from, 0), to).map((turn) => turn.number));
    /** Turn numbers. */
    this.candidates = new Set([...within(around).filter((number) => this.mayAnswer(number)), ...within(nearest)]);
  }

  /**
   * Where a query names one of several people, a turn of the others needs a word of it.
   * @param {number} number
   */
  mayAnswer(number) {
    if (this.withAssistant || !this.speakers.length || this.turnBits.has(number)) return true;
    return [...this.speakers, ""].includes(this.index.turns[number].record.speaker);
  }

  /**
   * The share of the query that a set of its terms covers.
   * @param {number} bits
   */
  value(bits) {
    let sum = 0;
    for (let left = bits; left; left &= left - 1) sum += this.weights[31 - Math.clz32(left & -left)];
    return sum;
  }

  /** @param {number} number A turn's. */
  bits(number) {
    return this.turnBits.get(number) ?? 0;
  }

  /**
   * The highest cosine among the knots from one number up to another.
   * @param {number} start
   * @param {number} end
   */
  highestNear(start, end) {
    return this.near.subarray(start, end).reduce((a, b) => Math.max(a, b)) - 128;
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
      this.turnBits.set(turnOf[number], this.bits(turnOf[number]) | bits);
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
        postings = this.turnBits.size < this.effort && allowance ? postings.slice(-allowance) : [];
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
    const ordered = Float64Array.from([...this.turnBits.values()].map((bits) => this.value(bits))).sort();
    this.scale = 1 / (ordered.at(-1) ?? 1);
    const floor = ordered[Math.max(ordered.length - most, 0)];
    /** @type {number[][]} */
    const [above, level] = [[], []];
    this.turnBits.forEach((bits, number) => {
      const value = this.value(bits);
      if (value > floor || bits & this.statedBits) above.push(number);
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
      const bits = this.bits(number);
      const value = this.value(bits);
      const focus = turn.knots.length < 8 ? this.scale : this.scale / 2; // a long turn holds many words by chance
      this.sessionWords.set(turn.session, (this.sessionWords.get(turn.session) ?? 0) + value * value);
      const around = this.value(bits | this.bits(number - 2) | this.bits(number - 1) | this.bits(number + 1));
      const named = speakers.includes(turn.record.speaker);
      promise.set(number, focus * (value + around) + (named ? 0.4 : 0) + (bits & this.statedBits ? 1 : 0));
    }
    asShares(this.sessionWords);
    for (const { number, knots } of this.#datedTurns()) {
      const cosine = knots.length ? this.highestNear(knots[0]._number, knots[0]._number + knots.length) : 0;
      promise.set(number, (promise.get(number) ?? this.scale * this.value(this.bits(number))) + 1 + cosine / 50);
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

  /** The turns of the knots nearest in meaning, as spans: among all, and among those of the speakers named. */
  #nearest() {
    const { index, near, effort, sessionMeaning: heat } = this;
    const floor = 128 + (this.terms.length ? T.NEAR : this.speakers.length ? T.FAIR : T.CLOSE);
    const numbers = new Set(highest(near, effort, floor));
    const count = 4 + effort * (this.withAssistant ? 3 : 2); // between friends, the neighbours find more
    for (const speaker of this.speakers) {
      const own = index.postings.get(`@${speaker}`) ?? [];
      const levels = Uint8Array.from(own, (number) => near[number]);
      for (const i of highest(levels, count, floor)) numbers.add(own[i]);
    }
    const spans = [];
    for (const number of numbers) {
      const { _turn: turn, _draft: draft } = index.knots[number];
      if (this.shown.has(turn.record.id)) continue;
      const cosine = near[number] - 128;
      spans.push([turn.number, turn.number + (draft.flags & T.ASKS ? 2 : 1)]);
      heat.set(turn.session, (heat.get(turn.session) ?? 0) + cosine * cosine * cosine);
      this.closest = Math.max(this.closest, cosine);
    }
    asShares(heat);
    return spans;
  }

  /** The turns of the days asked about and of the few days after, when such things are told. */
  #datedTurns() {
    /** @type {import("../base/records.js").Turn[]} */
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
}
