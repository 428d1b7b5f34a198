// A sentence as tokens.
import { extend } from "./lists.js";
import { isAscii, lstrip, partition, strip } from "./strings.js";
import * as T from "./tables.js";
import { tokenTerms } from "./terms.js";
import { lower } from "./text.js";

/**
 * The tokens of a sentence as written (`raw`), in small letters (`low`) and with the space before each (`gap`).
 * A URL, a path, an amount or a piece of code is one token. "I'm" is two, "I" and "am".
 */
export class Words {
  constructor(sentence = "") {
    /** @type {string[]} */
    this.raw = [];
    /** @type {string[]} */
    this.low = [];
    /** @type {string[]} */
    this.gap = [];
    if (!sentence) return;
    const ascii = isAscii(sentence);
    const spaced = sentence.includes("`") || sentence.includes("\\");
    for (const match of T.TOKEN.all(strip(sentence, " "))) {
      const gap = match[1] ?? "";
      const raw = match[2];
      const small = ascii ? raw.toLowerCase() : lower(raw);
      const low = spaced ? small.replaceAll(" ", "_") : small;
      const inFull = T.SHORT_FORMS.get(low);
      if (inFull && raw !== "IM") {
        const [subject, , verb] = partition(inFull, " ");
        this.#push(raw.slice(0, subject.length), subject, gap);
        this.#push(verb, verb, verb === "'s" ? "" : " ");
      } else {
        this.#push(raw, low, gap);
      }
    }
  }

  /**
   * @param {string} raw
   * @param {string} low
   * @param {string} gap
   */
  #push(raw, low, gap) {
    this.raw.push(raw);
    this.low.push(low);
    this.gap.push(gap);
  }

  get length() {
    return this.low.length;
  }

  /**
   * @param {number} start
   * @param {number} [end]
   */
  cut(start, end) {
    const part = new Words();
    part.raw = this.raw.slice(start, end);
    part.low = this.low.slice(start, end);
    part.gap = this.gap.slice(start, end);
    return part;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replace(start, end, text) {
    const added = new Words(text);
    if (added.length) added.gap[0] = start < end ? this.gap[start] : " ";
    for (const row of /** @type {const} */ (["raw", "low", "gap"])) {
      const rest = this[row].splice(start).slice(end - start);
      extend(this[row], added[row].concat(rest));
    }
  }

  /**
   * The token at `i` in small letters, or nothing beyond either end.
   * @param {number} i
   */
  at(i) {
    return i >= 0 && i < this.low.length ? this.low[i] : "";
  }

  text() {
    return lstrip(this.raw.map((raw, i) => this.gap[i] + raw).join(""), " ");
  }

  /** @param {number} [end] */
  terms(start = 0, end = undefined) {
    /** @type {string[]} */
    const found = [];
    for (const token of this.low.slice(start, end)) extend(found, tokenTerms(token));
    return found;
  }

  /** What patterns are matched against: the tokens in small letters, one space between each two. */
  line() {
    return this.low.join(" ");
  }
}
