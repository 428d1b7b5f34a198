// Gives each knot on a query's shortlist the probability that it helps. A knot with its probability is a hit.
import { exp } from "../base/arithmetic.js";
import { lookup, sortedBy } from "../base/lists.js";
import * as T from "../tables.js";
import { Candidates } from "./candidates.js";
import { floorFor } from "./floor.js";
import { learnedNetwork } from "./network.js";
import { Query } from "./query.js";
import { Shortlist } from "./shortlist.js";
import { Signals } from "./signals.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./network.js").SignalValues} SignalValues */

/** A query at work. The knots of `hidden` turns, and those that `admits` refuses, are never among its hits. */
export class Search {
  /** @type {SignalValues} */
  #ofQuery = {};
  /** @type {Map<Knot, SignalValues>} */
  #ofKnots = new Map();

  /**
   * @param {import("./index.js").Index} index
   * @param {string} text
   * @param {number} effort
   * @param {import("./weave.js").Weave | null} weave
   * @param {ReadonlySet<number>} hidden
   * @param {(knot: Knot) => boolean} admits
   */
  constructor(index, text, effort, weave, hidden, admits) {
    this.index = index;
    this.admits = admits;
    this.query = new Query(index, text, weave, hidden);
    this.floor = floorFor(this.query, effort);
    const candidates = new Candidates(this.query, effort);
    const shortlist = new Shortlist(candidates, admits);
    if (shortlist.scored.length) {
      const signals = new Signals(candidates, shortlist);
      this.#ofQuery = signals.ofQuery();
      for (const [score, knot] of shortlist.scored) this.#ofKnots.set(knot, signals.ofKnot(knot, score));
    }
    /** Each knot on the shortlist, with the ranker's odds for it beside the best one. */
    this.ranks = this.#ranked();
    /** Each knot on the shortlist, with its probability. */
    this.hits = this.#probabilities();
  }

  /** The ranker sets the knots against each other. */
  #ranked() {
    const ranker = learnedNetwork("ranker");
    const start = ranker.sums(this.#ofQuery);
    const scores = [...this.#ofKnots.values()].map((signals) => ranker.score(ranker.sums(signals, start)));
    const best = scores.reduce((a, b) => Math.max(a, b), -Infinity);
    return new Map([...this.#ofKnots.keys()].map((knot, at) => [knot, exp(Math.max(scores[at] - best, -T.MOST_LOG_ODDS))]));
  }

  /** The gate knows what an unrelated knot looks like. */
  #probabilities() {
    const gate = learnedNetwork("gate");
    const start = gate.sums(this.#ofQuery);
    const hits = new Map(
      [...this.#ofKnots].map(([knot, signals]) => {
        const oddsAgainst = exp(Math.min(-gate.score(gate.sums(signals, start)), T.MOST_LOG_ODDS));
        return [knot, lookup(this.ranks, knot) / (1 + oddsAgainst)];
      }),
    );
    if (!(this.query.withAssistant && this.query.wants & T.HAS_VALUE)) return hits;
    // One name, time or number is wanted. A knot with no word of the query helps only if the best one is wrong.
    const doubt = Math.max(1 - [...hits.values()].reduce((a, b) => Math.max(a, b), 0), T.LEAST_DOUBT);
    for (const [knot, probability] of hits) {
      if (lookup(this.#ofKnots, knot).answered_elsewhere) hits.set(knot, probability * doubt);
    }
    return hits;
  }

  /**
   * A hit's main reasons, each with how much the logarithm of its odds would fall without it.
   * @param {Knot} knot
   * @returns {Record<string, number>}
   */
  reasons(knot) {
    const [signals, ranker] = [lookup(this.#ofKnots, knot), learnedNetwork("ranker")];
    const start = ranker.sums(this.#ofQuery);
    const score = ranker.score(ranker.sums(signals, start));
    /** @type {[string, number][]} */
    const found = [];
    for (const [reason, listed] of T.REASON_SIGNALS) {
      const names = listed.split(" ");
      if (!(Number(signals[names[0]]) > 0)) continue;
      const rest = Object.fromEntries(Object.entries(signals).filter(([name]) => !names.includes(name)));
      found.push([reason, score - ranker.score(ranker.sums(rest, start))]);
    }
    const best = sortedBy(found, ([, gain]) => -gain).slice(0, T.MOST_REASONS);
    return Object.fromEntries(best.filter(([, gain]) => gain > 0));
  }
}
