// Scores a story's passages for a message, by the cover of the stretches around each. See scoring.py for the terms.
import { div, idf, log } from "../base/arithmetic.js";
import { bisect, lookup, sortedBy, unique } from "../base/lists.js";
import { len } from "../base/strings.js";
import { lower } from "../base/text.js";
import { direction, Meanings } from "../language/meaning.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../recall/index.js").Index} Index */
/** @typedef {import("./passages.js").Passage} Passage */
/** @typedef {{score: number, passage: Knot}} Ranked */

/** @param {number} number */
const hundredthsOfLn = (number) => Math.trunc(100 * log(number));
/** @param {Iterable<number>} numbers */
const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);
/** @param {boolean} flag */
const hundredIf = (flag) => (flag ? 100 : 0);
/** @param {Passage[]} passages */
const joined = (passages) => lower(passages.map(({ sentence }) => sentence).join(" "));
/** @param {Passage[]} passages */
const termsIn = (passages) => passages.flatMap(({ sentence }) => terms(sentence));

/**
 * The message's rarest terms. Beside a question or speech, the words of an action count for half.
 * @type {(index: Index, message: Passage[]) => Map<string, number>}
 */
function termWeights(index, message) {
  const spoken = message.filter(({ sentence, text }) => sentence.includes("?") || text.includes('"'));
  const [stressed, weights] = [new Set(termsIn(spoken.length ? spoken : message)), new Map()];
  for (const term of termsIn(message)) {
    const holders = index.postings.get(term)?.length;
    if (holders) weights.set(term, 1 + Math.trunc(idf(holders, index.knots.length) * (stressed.has(term) ? 120 : 60)));
  }
  return new Map(sortedBy(weights, ([, weight]) => -weight).slice(0, T.MESSAGE_TERMS));
}

/** @type {(masks: Map<number, number>, key: number, bit: number) => void} */
const setBit = (masks, key, bit) => void masks.set(key, (masks.get(key) ?? 0) | bit);

export class PassageSearch {
  /** @type {Map<number, number>} By passage: which terms it holds. */
  #masks = new Map();
  /** @type {Map<number, number>} */
  #turnMasks = new Map();
  /** @type {Map<number, number>} And which it is the first to hold. */
  #firstMasks = new Map();
  /** By mask. */
  #covers = new Map([[0, 0]]);

  /**
   * @param {Index} index
   * @param {Passage[]} message
   * @param {string} asker Its speaker, if known.
   */
  constructor(index, message, asker) {
    this.index = index;
    this.asker = asker;
    this.count = index.knots.length;
    this.weights = termWeights(index, message);
    this.scale = Math.max(Math.trunc(10 * Math.sqrt(sum(this.weights.values()))), 1);
    [...this.weights.keys()].forEach((term, place) => this.#mark(lookup(index.postings, term), 1 << place));
    this.speakersNamed = new Set(termsIn(message).map((term) => index.speakers.get(term)));
    /** @type {Uint8Array} */
    this.near = (index.meanings ??= new Meanings()).nearness(direction(termsIn(message)), index.knots);
    const whole = joined(message);
    const asking = joined(message.filter(({ sentence }) => sentence.includes("?"))) || whole;
    this.wantsAmount = T.WANTS_AMOUNT.search(whole) !== null;
    this.wantsSpeech = T.WANTS_SPEECH.search(whole) !== null;
    this.wantsName = T.WANTS_NAME.search(asking) !== null;
    this.aboutHearer = T.ABOUT_HEARER.search(asking) !== null;
    this.aboutSelf = T.ABOUT_SELF.search(asking) !== null;
  }

  /** @type {(holders: number[], bit: number) => void} */
  #mark(holders, bit) {
    setBit(this.#firstMasks, holders[0], bit);
    for (const number of holders.slice(-T.HOLDERS)) {
      setBit(this.#masks, number, bit);
      setBit(this.#turnMasks, this.index.turnOf[number], bit);
    }
  }

  #cover(mask = 0) {
    if (!this.#covers.has(mask)) {
      const held = [...this.weights.values()].filter((_, place) => (mask >> place) & 1);
      this.#covers.set(mask, div(100 * sum(held), this.scale));
    }
    return lookup(this.#covers, mask);
  }

  /** @type {(masks: Map<number, number>, first: number, last: number) => number} */
  #stretchCover(masks, first, last) {
    let mask = 0;
    for (let number = first; number <= last; number++) mask |= masks.get(number) ?? 0;
    return this.#cover(mask);
  }

  /** @param {number} number A match, whose score this guesses quickly from the postings alone. */
  #promise(number) {
    const turn = this.index.turnOf[number];
    const words = this.#cover(this.#masks.get(number)) + this.#stretchCover(this.#masks, number - 2, number + 2);
    return (
      words + div(this.#cover(this.#turnMasks.get(turn)), 2) + this.near[number] + hundredIf(this.#isWithAsker(turn))
    );
  }

  /** @param {number} turn */
  #isWithAsker(turn) {
    const around = this.index.turns.slice(Math.max(turn - 1, 0), turn + 2);
    return this.asker !== "" && around.some(({ record }) => record.speaker === this.asker);
  }

  /**
   * The numbers of the passages worth scoring, in the turns that are wanted: the best matches and those around.
   * @param {(turn: number) => boolean} isWanted
   */
  candidates(isWanted) {
    const [{ turnOf }, matches, found] = [this.index, /** @type {number[]} */ ([]), new Set()];
    for (let number = this.count - 1; number >= 0; number--)
      if ((this.near[number] >= T.ALIKE_ENOUGH || this.#masks.has(number)) && isWanted(turnOf[number]))
        matches.push(number);
    for (const centre of sortedBy(matches, (number) => -this.#promise(number)).slice(0, T.CENTRES)) {
      const end = Math.min(centre + T.AROUND + 1, this.count);
      for (let number = Math.max(centre - T.AROUND, 0); number < end; number++) found.add(number);
      const reply = bisect(turnOf, turnOf[centre] + 1, centre);
      if (reply > centre + T.AROUND) continue;
      const stop = Math.min(bisect(turnOf, turnOf[centre] + 2, reply), reply + T.REPLY_LENGTH);
      for (let number = reply; number < stop; number++) found.add(number);
    }
    return sortedBy(found, (number) => number).filter((number) => isWanted(turnOf[number]));
  }

  /** @param {Knot} passage Its features are in the order of PASSAGE_FEATURES. */
  features(passage) {
    const [isSpeech, number, turn] = [passage.text.includes('"'), passage._number, passage._turn];
    const before = this.#cover(this.#turnMasks.get(turn.before));
    return [
      ...T.STRETCHES.map(([first, last]) => this.#stretchCover(this.#masks, number + first, number + last)),
      ...[this.#cover(this.#turnMasks.get(turn.number)), before, isSpeech ? before : 0],
      this.#stretchCover(this.#firstMasks, number - 2, number + 2),
      ...this.#meanings(number),
      ...this.#traits(passage, isSpeech),
    ];
  }

  /** @param {number} number */
  #meanings(number) {
    const around = this.near.subarray(Math.max(number - 5, 0), number + 6);
    const nearby = Math.max(...this.near.subarray(Math.max(number - 2, 0), number + 3));
    return [this.near[number], nearby, div(sum(around), around.length)].map((nearness) => 3 * (nearness - 128));
  }

  /** @type {(passage: Knot, isSpeech: boolean) => number[]} */
  #traits(passage, isSpeech) {
    const [{ text }, low, own] = [passage, lower(passage.text), unique(passage._draft.terms)];
    const postings = own.map((term) => lookup(this.index.postings, term));
    const [hasName, hasAmount] = [T.NAME_INSIDE.search(text) !== null, T.AMOUNT.search(low) !== null];
    const isOwn = this.asker !== "" && passage._turn.record.speaker === this.asker;
    const form = [...[isSpeech, text.includes("?"), text.includes("*")].map(hundredIf), hundredthsOfLn(len(text) + 20)];
    const content = [
      ...[hasName, hasAmount, T.INDEFINITE.search(low) !== null].map(hundredIf),
      hundredthsOfLn(1 + postings.filter((holders) => holders[0] === passage._number).length),
      div(sum(postings.map((holders) => Math.trunc(100 * idf(holders.length, this.count)))), Math.max(own.length, 1)),
      hundredthsOfLn(1 + own.filter((term) => !this.weights.has(term)).length),
    ];
    const fits = [
      this.#isWithAsker(passage._turn.number),
      isOwn,
      this.speakersNamed.has(passage._turn.record.speaker),
      this.wantsAmount && hasAmount,
      this.wantsName && hasName,
      this.wantsSpeech && isSpeech,
      this.aboutHearer && isOwn,
      this.aboutSelf && isOwn,
    ];
    return [...form, ...content, ...fits.map(hundredIf)];
  }

  /** @param {Knot} passage */
  score(passage) {
    const total = sum(
      this.features(passage).map((value, i) => lookup(T.PASSAGE_WEIGHTS, T.PASSAGE_FEATURES[i]) * value),
    );
    return passage._turn.record.speaker ? total : total + T.ADDED_BONUS;
  }

  /**
   * The candidates, by their odds for each character that they cost. Of equals, the later comes first.
   * @type {(isWanted: (turn: number) => boolean) => Ranked[]}
   */
  ranked(isWanted) {
    const passages = this.candidates(isWanted).map((number) => this.index.knots[number]);
    const scored = passages.reverse().map((passage) => ({ score: this.score(passage), passage }));
    return sortedBy(scored, ({ score, passage }) => 100 * hundredthsOfLn(len(passage.text) + 20) - score);
  }
}
