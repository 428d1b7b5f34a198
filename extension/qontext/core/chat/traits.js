// The terms, concepts and flags that a knot's words give it.
import { extend, hasAny, remembered } from "../base/lists.js";
import { firstGroup } from "../base/pattern.js";
import { isAscii } from "../base/strings.js";
import { isCapital, lower, roots } from "../base/text.js";
import { termVector } from "../language/meaning.js";
import { isPast } from "../language/morphology.js";
import { conceptsOf, termSet, tokenTerms } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

const IDIOM_CONCEPTS = [...T.FACT_IDIOMS.keys()];

export const tokenTraits = remembered((/** @type {string} */ raw) => {
  const low = lower(raw);
  const terms = tokenTerms(raw);
  let flags = 0;
  if (T.TIME_WORDS.has(low) || raw === "May") flags |= T.HAS_TIME;
  else if (isCapital(raw) && terms.length) flags |= T.HAS_NAME;
  if (T.RELATIVE_TIMES.has(low)) flags |= T.RELATIVE;
  if (T.WISHING.has(low)) flags |= T.UNREAL;
  if (T.WEEKDAY_NUMBERS.has(low) || low === "weekend") flags |= T.WEEKDAY;
  if (T.HAS_DIGIT.search(low) || (T.NUMBER_WORDS.has(low) && low !== "one")) flags |= T.HAS_NUMBER;
  if (isPast(low)) flags |= T.PAST;
  if (T.SMALL_CHANGE_WORDS.has(low) || hasAny(termSet(T.CHANGE_WORDS), terms)) flags |= T.HAS_CHANGE_WORD;
  const concepts = terms.flatMap(conceptsOf);
  if (low.includes("@", 1)) concepts.push("#contact");
  if (/^(?:https?:|www\.)/.test(low)) concepts.push("#link");
  return { flags, terms, concepts };
});

/** @type {(words: Analysis, start?: number, end?: number) => number} */
export const flagsOf = (words, start = 0, end = undefined) =>
  words.spelled.slice(start, end).reduce((flags, token) => flags | tokenTraits(token).flags, 0);

/** @param {Analysis} words */
export function isEnglish(words) {
  if (hasAny(T.FOREIGN_WORDS, words.low)) return false;
  if (hasAny(T.ENGLISH_WORDS, words.low)) return true;
  const terms = words.terms().filter((term) => term >= "a"); // with no small word to go by, most must be known
  if (!isAscii(words.line())) return false;
  return terms.length < 3 || 3 * terms.filter((term) => termVector(term).weight).length >= 2 * terms.length;
}

/**
 * @param {Analysis} words
 * @param {number} flags Those that the sentence's shape gives.
 * @param {import("../base/drafts.js").Claim | null} [claim]
 */
export function traitsOf(words, flags, claim) {
  /** @type {string[][]} */
  const [terms, concepts, names] = [[], [], []];
  let before = ".";
  for (const token of words.spelled) {
    const own = tokenTraits(token);
    const opens = before !== "," && T.BREAKS.has(before); // any word has a capital here
    flags |= opens ? own.flags & ~T.HAS_NAME : own.flags;
    if (own.flags & T.HAS_NAME && !opens) extend(names, own.terms);
    if (own.terms.length || own.flags) extend(concepts, own.concepts);
    extend(terms, own.terms);
    before = token;
  }
  const stated = claim?.verb[0] === "#" ? [claim.verb] : [];
  if ((flags & (T.IS_OWN | T.ASKS | T.UNREAL)) === T.IS_OWN) {
    for (const idiom of T.FACT_IDIOM.all(` ${words.line()}`)) stated.push(`#${IDIOM_CONCEPTS[firstGroup(idiom)]}`);
  }
  for (const concept of stated) concepts.push(concept, `#${concept}`);
  if (!isEnglish(words)) extend(concepts, words.low.flatMap(roots));
  extend(terms, new Set(concepts));
  return { terms, flags, names };
}
