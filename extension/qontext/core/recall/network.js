// Runs a small learned net in integers. Its first units raise the score, and the others lower it.
import { lookup, remembered } from "../base/lists.js";
import * as T from "../tables.js";

/** @typedef {Record<string, number | boolean>} SignalValues Whole numbers by name; a missing one is 0. */

class Network {
  /**
   * @param {number} raising
   * @param {ReadonlyMap<string, string>} rows The units' weights for each signal. The row "bias" counts once.
   */
  constructor(raising, rows) {
    this.raising = raising;
    this.weights = new Map([...rows].map(([name, row]) => [name, row.split(" ").map(Number)]));
  }

  /**
   * The units' sums for some signals, on top of those for others if these are given.
   * @param {SignalValues} signals
   */
  sums(signals, start = lookup(this.weights, "bias")) {
    const sums = [...start];
    for (const name in signals) {
      const [value, row] = [Number(signals[name]), this.weights.get(name)];
      if (value && row) for (let unit = 0; unit < sums.length; unit++) sums[unit] += value * row[unit];
    }
    return sums;
  }

  /**
   * The logarithm of the odds.
   * @param {number[]} sums
   */
  score(sums) {
    return sums.reduce((total, sum, unit) => total + (unit < this.raising ? 1 : -1) * Math.max(sum, 0), 0) / T.NET_SCALE;
  }
}

export const learnedNetwork = remembered((/** @type {string} */ name) => new Network(...lookup(T.NETS, name)));
