// Which knots and turns hold which of a query's terms. Every term is a bit, so a word said twice nearby counts once.
import { div } from "../base/arithmetic.js";
import { bisect, lookup } from "../base/lists.js";
import * as T from "../tables.js";

/** Rare terms are followed everywhere. Those that are too common are looked up only where `lookWithin` says. */
export class Matches {
  /** @type {Map<number, number>} By number. */
  ofKnot = new Map();
  /** @type {Map<number, number>} */
  ofTurn = new Map();
  /** @type {{bit: number, postings: number[]}[]} */
  #common = [];

  /**
   * @param {import("./query.js").Query} query
   * @param {number} effort
   */
  constructor(query, effort) {
    this.query = query;
    this.concepts = this.bitsOf((term) => term[0] === "#");
    this.stated = this.bitsOf((term) => term.startsWith("##"));
    this.#followTerms(effort);
  }

  /**
   * The bits of the terms that pass a test.
   * @param {(term: string) => boolean} test
   */
  bitsOf(test) {
    return this.query.terms.reduce((bits, term, i) => (test(term) ? bits | (1 << i) : bits), 0);
  }

  /**
   * The sum of the weights of some terms.
   * @param {number} bits
   */
  weight(bits) {
    let sum = 0;
    for (let left = bits; left; left &= left - 1) sum += this.query.weights[31 - Math.clz32(left & -left)];
    return sum;
  }

  /** @param {number} number A turn's. */
  held(number) {
    return this.ofTurn.get(number) ?? 0;
  }

  /**
   * Look up the common terms in a span of turns.
   * @param {number} firstTurn
   * @param {number} endTurn
   */
  lookWithin(firstTurn, endTurn) {
    const { turnOf } = this.query.index;
    const first = bisect(turnOf, firstTurn);
    const end = bisect(turnOf, endTurn, first);
    for (const { bit, postings } of this.#common) {
      const start = bisect(postings, first);
      this.#mark(bit, postings.slice(start, bisect(postings, end, start)));
    }
  }

  /** @param {number} effort */
  #followTerms(effort) {
    const { index, terms } = this.query;
    let allowance = T.POSTINGS_PER_EFFORT * effort + div(index.knots.length, 60);
    for (const [i, term] of terms.entries()) {
      let postings = lookup(index.postings, term);
      if (postings.length > allowance) {
        this.#common.push({ bit: 1 << i, postings });
        postings = this.ofTurn.size < effort && allowance ? postings.slice(-allowance) : [];
      }
      allowance -= postings.length;
      this.#mark((1 << i) | this.#wordsStatedBy(term), postings);
    }
  }

  /**
   * A stated concept stands for the words that ask for it: "I got hired" answers "Where do I work?".
   * @param {string} term
   */
  #wordsStatedBy(term) {
    if (!term.startsWith("##")) return 0;
    return this.bitsOf((word) => this.query.needs.some((need) => need[0] === word && need.includes(term.slice(1))));
  }

  /**
   * @param {number} bits
   * @param {number[]} numbers
   */
  #mark(bits, numbers) {
    const { index, hidden } = this.query;
    for (const number of numbers) {
      const turn = index.turnOf[number];
      if (hidden.has(turn)) continue;
      this.ofKnot.set(number, (this.ofKnot.get(number) ?? 0) | bits);
      this.ofTurn.set(turn, this.held(turn) | bits);
    }
  }
}
