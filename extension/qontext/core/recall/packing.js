// The best knots that fit, one to a line.
import { div, exp, log, mod } from "../base/arithmetic.js";
import { lookup, nth } from "../base/lists.js";
import { len } from "../base/strings.js";
import * as T from "../tables.js";

/** @typedef {import("../base/records.js").Knot} Knot */

/**
 * A probability, as if the knot were of the usual length. Text that it carries along helps too, and counts half.
 * @param {Knot} knot
 * @param {number} probability
 */
export function worthItsRoom({ _characters: characters, _draft: draft }, probability) {
  const carried = draft.flags & T.CARRIES_ANTECEDENT ? div(len(draft.extends), 2) : 0;
  const length = Math.max(characters - carried, 0) + T.SHORT_LABEL;
  return probability * exp(T.COST_OF_LENGTH * (log(T.USUAL_LENGTH) - log(length)));
}

/**
 * @param {Knot} knot
 * @param {boolean} withWeekday
 */
function dateLabel({ _turn: turn }, withWeekday) {
  const name = T.WEEKDAYS[mod(turn.day - 1, 7)];
  return `[${withWeekday ? `${name[0].toUpperCase()}${name.slice(1, 3)} ` : ""}${turn.record.when?.slice(0, 10)}] `;
}

/**
 * Knots share a label if they are of one day, and are all outdated or all not.
 * @param {Knot} knot
 */
const groupOf = (knot) => 2 * knot._turn.day + Number(knot.outdated);

/** Knots chosen within a budget. Those said on one day stand together, and the first of them shows the date. */
export class Pack {
  /** @type {Map<Knot, {score: number, why: string}>} `why` is set for one that is not there for its score. */
  chosen = new Map();
  /** @type {Map<Knot, Knot>} For an outdated knot, the end of its chain of revisions. */
  #latest = new Map();
  /** @type {Set<Knot>} */
  #carried = new Set();
  /** @type {[score: number, knot: Knot][]} Loose sequels, which let better hits go first. */
  #waiting = [];
  /** @type {Map<number, number>} The characters of each group's label. */
  #labels = new Map();
  /** @type {(knot: Knot) => boolean} */
  admits = () => true;
  /** @type {(knot: Knot) => import("./sequels.js").Sequel[]} */
  sequels = () => [];
  /** @type {(knot: Knot) => string} */
  topicMark = () => "";

  /**
   * @param {number} budget
   * @param {(text: string) => number} measure
   * @param {ReadonlySet<string>} shown
   * @param {boolean} dated
   * @param {import("./hiding.js").Hider} hider
   */
  constructor(budget, measure, shown, dated, hider) {
    this.hider = hider;
    this.budget = budget;
    this.measure = measure;
    this.shown = shown;
    this.dated = dated;
    this.overhead = measure("");
    /** @type {number} */
    this.room = budget - this.overhead + this.#size("\n");
  }

  /** @param {string} text */
  #size(text) {
    return this.measure(text) - this.overhead;
  }

  /** @param {Knot} knot */
  #wording(knot) {
    return (knot.outdated ? T.EARLIER : "") + this.topicMark(knot) + this.hider.hidden(knot.text, knot._turn);
  }

  /** @param {Knot} knot */
  #current(knot) {
    const passed = [];
    let current = knot;
    for (; current._newer; current = this.#latest.get(current) ?? current._newer) passed.push(current);
    for (const old of passed) this.#latest.set(old, current);
    return current;
  }

  /**
   * A quick look, which spares measuring a knot and finding its sequels.
   * @param {Knot} knot
   */
  mayFit(knot) {
    return knot._characters - len(knot._draft.extends) < this.room || this.measure !== len;
  }

  /**
   * Take a knot if it fits, with its sequels, and say whether the pack now holds it.
   * An outdated one needs its successor. One that was taken back gives way to the words that took it back.
   * @param {Knot} knot
   * @returns {boolean}
   */
  offer(knot, score = 0, why = "", depth = 0) {
    if (this.chosen.has(knot) || this.#carried.has(knot)) return true;
    if (why !== "pinned" && !this.admits(knot)) return false;
    if (knot._newer) {
      const current = this.#current(knot);
      const held = this.offer(current, score, depth ? why : "revises a match", depth);
      if (!held && !this.shown.has(current.source)) return false;
      if (current.text === knot.text || knot._newer._draft.flags & T.RETRACTS) return false;
    }
    if (this.shown.has(knot.source)) return false;
    const sequels = depth > 1 || why === "pinned" ? [] : this.sequels(knot);
    for (const [sequel, firm] of sequels) {
      const missing = firm && !this.offer(sequel, score, T.RETURNS, depth + 1);
      if (missing && !this.shown.has(sequel.source) && this.admits(sequel) && !sequel._newer) return false;
    }
    if (!this.#carried.has(knot) && !this.#take(knot, score, why)) return false;
    for (const [sequel] of depth ? [] : sequels.filter(([, firm]) => !firm)) {
      if (why) this.offer(sequel, score, T.RETURNS, 1);
      else this.#waiting.push([score, sequel]);
    }
    return true;
  }

  /**
   * Offer the waiting sequels that are worth at least so much.
   * @param {number} worth
   */
  catchUp(worth) {
    for (const [score, knot] of this.#waiting.splice(0)) {
      if (T.LOOSE_SHARE * worthItsRoom(knot, score) >= worth) this.offer(knot, score, T.RETURNS, 1);
      else if (this.mayFit(knot)) this.#waiting.push([score, knot]);
    }
  }

  /**
   * @param {Knot} knot
   * @param {number} score
   * @param {string} why
   */
  #take(knot, score, why) {
    const group = groupOf(knot);
    const paid = this.#labels.get(group) ?? 0;
    const labelled = this.dated && knot._turn.day;
    const label = labelled ? Math.max((knot._draft.flags & T.WEEKDAY ? T.LONG_LABEL : T.SHORT_LABEL) - paid, 0) : 0;
    let cost = this.#size(`${label ? dateLabel(knot, true).slice(-label) : ""}${this.#wording(knot)}\n`);
    // A knot that carries an earlier one along takes its place.
    let inner = knot._extends;
    while (inner && !this.chosen.has(inner)) inner = inner._extends;
    if (inner && groupOf(inner) !== group) inner = null;
    if (inner) cost -= this.#size(`${this.hider.hidden(inner.text, inner._turn)}\n`);
    if (cost > this.room) return false;
    this.room -= cost;
    this.#labels.set(group, paid + label);
    const replaced = inner ? lookup(this.chosen, inner) : { score, why };
    this.chosen.set(knot, { score: Math.max(score, replaced.score), why: why || replaced.why });
    if (inner) this.chosen.delete(inner);
    for (let carried = knot._extends; carried; carried = carried._extends) this.#carried.add(carried);
    return true;
  }

  /** What holds, by date and in the order said, then what is outdated. */
  lines() {
    /** @param {Knot} knot */
    const day = (knot) => (this.dated ? knot._turn.day : 0);
    for (;;) {
      /** @type {[text: string, knot: Knot][]} */
      const lines = [];
      const knots = [...this.chosen.keys()];
      knots.sort((a, b) => Number(a.outdated) - Number(b.outdated) || day(a) - day(b) || a._number - b._number);
      let last = 0;
      for (const knot of knots) {
        const label = groupOf(knot) === last ? 0 : lookup(this.#labels, groupOf(knot));
        lines.push([(label ? dateLabel(knot, label > T.SHORT_LABEL) : "") + this.#wording(knot), knot]);
        last = groupOf(knot);
      }
      // A tokenizer's count of the whole can exceed the sum of its counts of the lines.
      if (!lines.length || this.measure === len || this.measure(textOf(lines)) <= this.budget) return lines;
      this.chosen.delete(nth([...this.chosen.keys()], -1));
    }
  }
}

/** @param {[string, Knot][]} lines */
export const textOf = (lines) => lines.map(([text]) => text).join("\n");
