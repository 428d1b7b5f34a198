// Likeness word by word: for each word of a query, the closest word of a text.
import { div } from "../base/arithmetic.js";
import { remembered, sortedBy, unique } from "../base/lists.js";
import { coarse, direction, nearnessTo, termVector } from "../language/meaning.js";
import * as T from "../tables.js";

const coarseDirection = remembered((/** @type {string} */ term) => coarse(direction([term])));

export class WordLikeness {
  /** @type {Map<string, number[]>} For a term, how far above chance it is to each word. */
  #alike = new Map();
  #weights;
  #nearnesses;

  /** @param {import("./query.js").Query} query */
  constructor(query) {
    const known = unique(query.needs.map(([word]) => word)).filter((word) => termVector(word).weight);
    const words = sortedBy(known, (word) => -query.weight(word)).slice(0, T.MOST_COMPARED);
    this.#weights = words.map((word) => Math.trunc(100 * query.weight(word)) + 1);
    this.#nearnesses = words.map((word) => nearnessTo(direction([word])));
  }

  /**
   * For each word, how far above chance the closest of these terms is to it, or 0.
   * @param {string[]} terms
   */
  closest(terms) {
    const best = this.#weights.map(() => 0);
    for (const term of terms.filter((each) => termVector(each).weight)) {
      const alike = this.#alike.get(term) ?? this.#nearnesses.map((near) => near(coarseDirection(term), 0) - 128 - T.LEAST_ALIKE);
      this.#alike.set(term, alike);
      alike.forEach((above, place) => (best[place] = Math.max(best[place], above)));
    }
    return best;
  }

  /**
   * The mean of `closest` over all the words, by their weights.
   * @param {number[]} closest
   */
  mean(closest) {
    const total = this.#weights.reduce((sum, weight) => sum + weight, 0);
    return div(
      closest.reduce((sum, above, place) => sum + this.#weights[place] * above, 0),
      total || 1,
    );
  }
}
