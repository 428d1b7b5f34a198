// A sentence as tagged words and clauses. An analysis depends on the text alone, and is shared: never change one.
import { extend, remembered } from "../base/lists.js";
import { isPast } from "./morphology.js";
import { endOf, firstGroup } from "../base/pattern.js";
import { among, isAscii, lstrip, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { tags } from "./tagger.js";
import { tokenTerms } from "./terms.js";
import { lower } from "../base/text.js";
import { Parser } from "./clauses.js";

/** @typedef {import("./clauses.js").Clause} Clause */

/**
 * The tokens of a sentence as written (`raw`), in small letters (`low`) and with the space before each (`gap`).
 * Tags and clauses are worked out on first use.
 */
export class Analysis {
  #tags = "";
  /** @type {Clause[] | null} */
  #clauses = null;

  /**
   * @param {string[]} raw
   * @param {string[]} low
   * @param {string[]} gap
   * @param {string[]} spelled As written, but with short forms written out.
   */
  constructor(raw, low, gap, spelled) {
    this.spelled = spelled;
    this.raw = raw;
    this.low = low;
    this.gap = gap;
  }

  get length() {
    return this.low.length;
  }

  get tags() {
    if (!this.#tags) {
      const learned = tags(this.spelled);
      const own = this.low.map((low, i) => T.OWN_TAGS.get(low) ?? learned[i]).join("");
      this.#tags = own;
      for (const match of T.RETAGGED.all(own)) {
        const [[meant, tag], end] = [T.RETAGS[firstGroup(match)], endOf(match)];
        if (meant.match(this.low[match.index])) this.#tags = this.#tags.slice(0, end - 1) + tag + this.#tags.slice(end);
      }
    }
    return this.#tags;
  }

  /** @returns {Clause[]} */
  get clauses() {
    return (this.#clauses ??= new Parser(this).clauses());
  }

  /** @param {Analysis} other */
  concat({ raw, low, gap, spelled }) {
    return new Analysis(this.raw.concat(raw), this.low.concat(low), this.gap.concat(gap), this.spelled.concat(spelled));
  }

  /**
   * @param {number} start
   * @param {number} [end]
   */
  cut(start, end) {
    const [raw, low, gap] = [this.raw.slice(start, end), this.low.slice(start, end), this.gap.slice(start, end)];
    return new Analysis(raw, low, gap, this.spelled.slice(start, end));
  }

  /**
   * The token at `i` in small letters, or nothing beyond either end.
   * @param {number} i
   */
  at(i) {
    return i >= 0 && i < this.low.length ? this.low[i] : "";
  }

  /** @param {number} [end] */
  text(start = 0, end = undefined) {
    const gaps = this.gap.slice(start, end);
    const tokens = this.raw.slice(start, end).map((raw, i) => gaps[i] + raw);
    return lstrip(tokens.join(""), " ");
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

/**
 * Whether the 's or 'd before these words is a form of "have".
 * @param {string[]} following
 * @param {string} verb
 */
function isPerfect(following, verb) {
  const adverb = following.length > 1 && T.ADVERBS.has(following[0]);
  const word = following[Number(adverb)] ?? "";
  const past = isPast(word) && T.BASE_FORMS.get(word) !== word && !among(word, "come run");
  return (
    among(word, "been got had") || (past && (verb === "would" || adverb)) || (verb === "would" && word === "better")
  );
}

export const analyse = remembered((/** @type {string} */ sentence) => {
  const tokens = T.TOKEN.all(strip(sentence, " "));
  const gap = tokens.map((token) => token[1] ?? "");
  const raw = tokens.map((token) => token[2]);
  let low = isAscii(sentence) ? raw.map((word) => word.toLowerCase()) : raw.map(lower);
  if (sentence.includes("`") || sentence.includes("\\")) low = low.map((word) => word.replaceAll(" ", "_"));
  const spelled = [...raw];
  for (let i = low.length - 1; i >= 0; i--) {
    const short = T.CONTRACTIONS.get(low[i]);
    if (!short || !(low[i].includes("'") || raw[i].at(-1) === low[i].at(-1))) continue; // not "IM", nor "vitamin R"
    const [cut, first, second] = short;
    if (!cut) {
      low[i] = spelled[i] = second;
      continue;
    }
    raw.splice(i, 1, raw[i].slice(0, cut), raw[i].slice(cut));
    low.splice(i, 1, first, (isPerfect(low.slice(i + 1, i + 3), second) && T.PERFECT.get(second)) || second);
    spelled.splice(i, 1, lower(raw[i]) === first ? raw[i] : first, low[i + 1]);
    gap.splice(i + 1, 0, "");
  }
  return new Analysis(raw, low, gap, spelled);
}, 1024);
