// The turns that may answer a query. Sums are added in Python's order, as another would round differently.
import { extend, sortedBy, unique } from "../base/lists.js";
import { coarse, direction, firstCompared, Meanings, nearnessTo } from "../language/meaning.js";
import * as T from "../tables.js";
import { facetCosines } from "./facets.js";
import { Matches } from "./matches.js";
import { dayKey } from "./search_keys.js";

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
 * The candidates lie around the seeds, which are the turns with most of the query's words or of its days, and at the
 * knots that are nearest to it in meaning or facet. `near` has a byte for each knot: 128, plus its cosine in percent.
 */
export class Candidates {
  /** @type {Map<number, number>} How much of the best matches by words each session has: 1 for the one with most. */
  sessionWords = new Map();
  /** @type {Map<number, number>} The same by meaning. */
  sessionMeaning = new Map();
  /** The highest cosine. */
  closest = 0;

  /**
   * @param {import("./query.js").Query} query
   * @param {number} effort How many seeds there are.
   */
  constructor(query, effort) {
    this.query = query;
    this.index = query.index;
    this.effort = effort;
    const meanings = /** @type {Meanings} */ (this.index.meanings ??= new Meanings());
    this.near = meanings.nearness(query.direction, this.index.knots);
    this.matches = new Matches(query, effort);
    const weights = [...this.matches.ofTurn.values()].map((bits) => this.matches.weight(bits));
    this.bestMatch = weights.length ? weights.reduce((a, b) => Math.max(a, b)) : 1;
    /** @type {Map<string, number>} */
    this.facets = query.withAssistant ? facetCosines(query.direction) : new Map();
    const reach = this.#reach();
    const around = this.#seeds().map((seed) => [seed - reach, seed + reach + 2]);
    const nearest = this.#nearest();
    if (query.speakers.length || query.terms.length) extend(nearest, this.#facts());
    for (const [first, end] of around.concat(nearest)) this.matches.lookWithin(first, end);
    /** Their numbers. */
    this.turns = new Set([...this.#within(around).filter((n) => this.mayAnswer(n)), ...this.#within(nearest)]);
    if (firstCompared(this.near.length)) this.#compareOldKnots();
  }

  /**
   * Where a query names one of several people, a turn of the others needs a word of it.
   * @param {number} number
   */
  mayAnswer(number) {
    const { withAssistant, speakers } = this.query;
    if (withAssistant || !speakers.length || this.matches.ofTurn.has(number)) return true;
    return [...speakers, ""].includes(this.index.turns[number].record.speaker);
  }

  /**
   * The highest cosine among the knots from one number up to another.
   * @param {number} start
   * @param {number} end
   */
  highestCosine(start, end) {
    return this.near.subarray(start, end).reduce((a, b) => Math.max(a, b)) - 128;
  }

  /** Only the latest knots are compared with every query. Fill in `near` for the candidates that are older. */
  #compareOldKnots() {
    const [compared, nearness] = [firstCompared(this.near.length), nearnessTo(this.query.direction)];
    for (const number of this.turns) {
      for (const knot of this.index.turns[number].knots) {
        if (knot._number < compared) this.near[knot._number] = nearness(coarse(direction(knot._draft.terms)), 0);
      }
    }
  }

  /** How many turns around a seed count. Friends stay on a topic for longer than a user and an assistant do. */
  #reach() {
    if (this.effort >= T.LARGE_EFFORT) return 4;
    return this.effort < T.SMALL_EFFORT || this.query.withAssistant ? 1 : 2;
  }

  /** @param {number[][]} spans */
  #within(spans) {
    return spans.flatMap(([first, end]) => this.index.turns.slice(Math.max(first, 0), end).map((turn) => turn.number));
  }

  #seeds() {
    const { index, matches, effort } = this;
    const promise = new Map(this.#bestMatches().map((number) => [number, this.#promise(number)]));
    for (const number of this.#datedTurns()) {
      const { knots } = index.turns[number];
      const cosine = knots.length ? this.highestCosine(knots[0]._number, knots[0]._number + knots.length) : 0;
      const before = promise.get(number) ?? matches.weight(matches.held(number)) / this.bestMatch;
      promise.set(number, before + (1 + cosine / 50));
    }
    const { speakers } = this.query;
    if (!promise.size && speakers.length && !T.ROLES.includes(speakers[0])) {
      // All that is known is whom it asks about.
      for (const turn of index.turns.slice(-20 * effort)) {
        if (speakers.includes(turn.record.speaker)) promise.set(turn.number, turn.knots.length);
      }
    }
    return sortedBy(promise, ([, value]) => -value)
      .slice(0, effort)
      .map(([number]) => number);
  }

  /** The turns that hold most of the query, and those that state a concept of it. They warm their sessions. */
  #bestMatches() {
    const { matches } = this;
    const most = T.TRIED_PER_SEED * this.effort;
    const ordered = Float64Array.from(matches.ofTurn.values(), (bits) => matches.weight(bits)).sort();
    const floor = ordered[Math.max(ordered.length - most, 0)];
    /** @type {number[][]} */
    const [above, level] = [[], []];
    matches.ofTurn.forEach((bits, number) => {
      const weight = matches.weight(bits);
      if (weight > floor || bits & matches.stated) above.push(number);
      if (weight === floor) level.push(number);
    });
    const best = unique(above.concat(level.slice(-most)));
    for (const number of best) {
      const [{ session }, weight] = [this.index.turns[number], matches.weight(matches.held(number))];
      this.sessionWords.set(session, (this.sessionWords.get(session) ?? 0) + weight * weight);
    }
    asShares(this.sessionWords);
    return best;
  }

  /** @param {number} number */
  #promise(number) {
    const [turn, { matches }] = [this.index.turns[number], this];
    const bits = matches.held(number);
    const around = bits | matches.held(number - 2) | matches.held(number - 1) | matches.held(number + 1);
    let promise = (matches.weight(bits) + matches.weight(around)) / this.bestMatch;
    if (turn.knots.length >= 8) promise /= 2; // a long turn holds many words by chance
    if (this.query.speakers.includes(turn.record.speaker)) promise += 0.4;
    return bits & matches.stated ? promise + 1 : promise;
  }

  /** The turns that speak of the days asked about, and those said then or soon after. */
  #datedTurns() {
    const { index } = this;
    /** @type {number[]} */
    const found = [];
    for (const [first, last] of this.query.periods) {
      if (last - first >= T.LONGEST_PERIOD) continue;
      for (let day = first; day <= last; day++) {
        const numbers = index.postings.get(dayKey(day)) ?? [];
        for (const number of numbers.slice(-T.TURNS_OF_A_DAY)) found.push(index.turnOf[number]);
      }
      for (let day = first; day <= last + T.TOLD_WITHIN; day++) extend(found, this.#turnsOf(day));
    }
    return unique(found);
  }

  /** @param {number} day */
  #turnsOf(day) {
    const [first, last] = this.index.days.get(day) ?? [0, -1];
    const numbers = [];
    for (let number = first; number <= last && numbers.length < T.TURNS_OF_A_DAY; number++) {
      if (this.index.turns[number].day === day) numbers.push(number);
    }
    return numbers;
  }

  /** The turns of the latest facts of the facets that the query is nearest to, as spans. */
  #facts() {
    const { postings, turnOf } = this.index;
    return sortedBy(this.facets, ([, cosine]) => -cosine)
      .slice(0, T.NEAREST_FACETS)
      .filter(([, cosine]) => cosine >= T.FAIR)
      .flatMap(([facet]) => (postings.get(`@@${facet}`) ?? []).slice(-this.effort))
      .map((number) => [turnOf[number], turnOf[number] + 1]);
  }

  /** The turns of the knots nearest in meaning, as spans: among all, and among those of the speakers named. */
  #nearest() {
    const { index, query, near, effort, sessionMeaning: heat } = this;
    const floor = 128 + (query.terms.length ? T.NEAR : query.speakers.length ? T.FAIR : T.CLOSE);
    const numbers = new Set(highest(near, effort, floor));
    const count = 4 + effort * (query.withAssistant ? 3 : 2); // between friends, the neighbours find more
    for (const speaker of query.withAssistant && !query.speakers.length ? ["user"] : query.speakers) {
      const own = index.postings.get(`@${speaker}`) ?? [];
      const levels = Uint8Array.from(own, (number) => near[number]);
      for (const i of highest(levels, count, floor)) numbers.add(own[i]);
    }
    const spans = [];
    for (const number of numbers) {
      const { _turn: turn, _draft: draft } = index.knots[number];
      if (query.hidden.has(turn.number)) continue;
      const cosine = near[number] - 128;
      spans.push([turn.number, turn.number + (draft.flags & T.ASKS ? 2 : 1)]);
      heat.set(turn.session, (heat.get(turn.session) ?? 0) + cosine * cosine * cosine);
      this.closest = Math.max(this.closest, cosine);
    }
    asShares(heat);
    return spans;
  }
}
