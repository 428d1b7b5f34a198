// A story's pack. A run is passages that follow one another, and a line holds the runs of one turn.
import { hasAny, lookup, nth, sortedBy } from "../base/lists.js";
import { isCapital, lower } from "../base/text.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";
import { classesOf, isRare } from "./nouns.js";
import { quotedRun } from "./passages.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/**
 * @typedef {object} StoryLine
 * @property {string} text
 * @property {Knot} knot The first of its knots that was chosen.
 * @property {Knot[]} knots The passages that it quotes, in the order of the story; or its one state knot.
 * @property {number} score
 * @property {Record<string, number>} reasons
 * @property {string} source
 * @property {string} rule
 */

/** @param {string} text Its first name, or a word such as "guard" or "sister". */
const firstPersonNamed = (text) =>
  T.PLAIN_WORD.texts(text).find((word, place) => {
    const low = lower(word);
    const isName = isCapital(word) && !T.STOP_WORDS.has(low) && (isRare(low) || (place > 0 && !classesOf(low).size));
    return isName || hasAny(classesOf(low), ["role", "kin"]);
  });

/**
 * The passage of the same turn that shows who its "she" or "he" is, if neither it nor the speaker's name does.
 * @param {Knot} passage
 */
export function antecedentOf(passage) {
  const pronoun = T.THIRD_PERSON.search(lower(passage.text));
  if (!pronoun || firstPersonNamed(passage.text.slice(0, pronoun.index))) return null;
  const { knots, record } = passage._turn;
  const place = passage._number - knots[0]._number;
  for (const earlier of knots.slice(Math.max(place - T.PERSON_REACH, 0), place).reverse()) {
    const person = firstPersonNamed(earlier.text);
    if (person) return record.speaker.split(" ").includes(person) && !passage.text.includes('"') ? null : earlier;
  }
  return null;
}

/**
 * The nearest passage of the same turn that has a name, unless this one or its speaker's name does.
 * @type {(passage: Knot, name: string) => Knot | null}
 */
export function namingOf(passage, name) {
  const [names, { knots }] = [new Set(terms(name)), passage._turn];
  if (hasAny(names, [...passage._draft.terms, ...terms(passage.subject)])) return null;
  const place = passage._number - knots[0]._number;
  const around = knots.slice(Math.max(place - T.PERSON_REACH, 0), place + T.PERSON_REACH + 1);
  const naming = around.filter((one) => hasAny(names, one._draft.terms));
  return sortedBy(naming, (one) => Math.abs(one._number - passage._number)).at(0) ?? null;
}

/** @param {Knot[]} passages Of one turn, in order. They stand under their speaker's name. */
function quotedLine(passages) {
  /** @type {Knot[][]} */
  const runs = [];
  for (const passage of passages) {
    if (runs.length && nth(nth(runs, -1), -1)._number + 1 === passage._number) nth(runs, -1).push(passage);
    else runs.push([passage]);
  }
  const [parts, whole] = [[runs.map(quotedRun).join(` ${T.ELISION} `)], passages[0]._turn.knots];
  if (passages[0] !== whole[0]) parts.unshift(T.ELISION);
  if (nth(passages, -1) !== nth(whole, -1)) parts.push(T.ELISION);
  if (passages[0].subject) parts.unshift(`${passages[0].subject}:`);
  return parts.join(" ");
}

/** Lines chosen within a budget. */
export class StoryPack {
  /** @type {Map<Knot, {score: number, why: string}>} */
  chosen = new Map();
  /** @type {Set<string>} */
  #texts = new Set();
  /** @type {Map<number, Knot[]>} By `#lineKey`. */
  #grouped = new Map();

  /**
   * @param {number} budget
   * @param {(text: string) => number} measure
   * @param {(knot: Knot, why: string) => boolean} admits Which knots it may hold.
   * @param {(knot: Knot) => boolean} isPast Which passages tell of what is over.
   * @param {import("../recall/hiding.js").Hider} [hider]
   */
  constructor(budget, measure, admits, isPast, hider) {
    this.hider = hider;
    this.budget = budget;
    this.measure = measure;
    this.admits = admits;
    this.isPast = isPast;
    this.overhead = measure("");
    this.room = budget - this.overhead + this.#size(""); // the last line has no break after it
  }

  /** @param {string} line */
  #size(line) {
    return this.measure(`${line}\n`) - this.overhead;
  }

  /** @param {Knot} knot The key of its line. The keys sort as the lines stand. */
  #lineKey(knot) {
    const section = 2 ** 32;
    if (knot.kind) return section * (knot.outdated ? T.PAST_STATE_LINE : T.STATE_LINE) + this.chosen.size;
    return section * (knot.subject ? T.PASSAGE_LINE : T.FACT_LINE) + 2 * knot._turn.number + Number(!this.isPast(knot));
  }

  /** @param {Knot[]} knots */
  #line(knots) {
    const [first] = knots;
    const [text, isPast] = first.kind ? [first.text, first.outdated] : [quotedLine(knots), this.isPast(first)];
    return (isPast ? T.PAST_MARK : "") + (this.hider?.hidden(text, first._turn) ?? text);
  }

  /**
   * Take a knot with those after it that it needs, if they all fit. Say whether the pack now holds it.
   * @type {(knots: Knot[], score: number, why: string) => boolean}
   */
  offer([first, ...needed], score, why) {
    if (this.#texts.has(first.text) && (this.chosen.has(first) || why !== "pinned")) return true;
    if (!this.admits(first, why)) return false;
    const added = [first, ...needed.filter((knot) => !this.chosen.has(knot) && this.admits(knot, why))];
    /** @type {Map<number, Knot[]>} */
    const changed = new Map();
    for (const knot of added) {
      const key = this.#lineKey(knot);
      const line = [...(changed.get(key) ?? this.#grouped.get(key) ?? []), knot];
      changed.set(
        key,
        sortedBy(line, (one) => one._number),
      );
    }
    let cost = 0;
    for (const [key, line] of changed) {
      const before = this.#grouped.get(key);
      cost += this.#size(this.#line(line)) - (before ? this.#size(this.#line(before)) : 0);
    }
    if (cost > this.room) return false;
    this.room -= cost;
    for (const [key, line] of changed) this.#grouped.set(key, line);
    for (const knot of added) {
      this.chosen.set(knot, { score, why });
      this.#texts.add(knot.text);
    }
    return true;
  }

  /** @returns {StoryLine[]} */
  lines() {
    const order = new Map([...this.chosen.keys()].map((knot, place) => [knot, place]));
    const lines = sortedBy(this.#grouped, ([key]) => key).map(([, knots]) => {
      const [knot] = sortedBy(knots, (one) => lookup(order, one));
      const [{ score, why }, { source, _draft }] = [lookup(this.chosen, knot), knot];
      return { text: this.#line(knots), knot, knots, score, reasons: { [why]: score }, source, rule: _draft.rule };
    });
    // A tokenizer's count of the whole can exceed the sum of its counts of the lines.
    while (lines.length && this.measure(lines.map(({ text }) => text).join("\n")) > this.budget)
      lines.splice(lines.indexOf(sortedBy(lines, ({ knot }) => -lookup(order, knot))[0]), 1);
    return lines;
  }
}
