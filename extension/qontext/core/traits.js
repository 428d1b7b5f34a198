// The terms, concepts and flags that a knot's words give it.
import { extend, remembered } from "./lists.js";
import { isPast } from "./morphology.js";
import { firstGroup } from "./pattern.js";
import * as T from "./tables.js";
import { conceptsOf, tokenTerms } from "./terms.js";
import { isCapital, lower } from "./text.js";

const IDIOM_CONCEPTS = [...T.FACT_IDIOMS.keys()];

const tokenTraits = remembered((/** @type {string} */ raw) => {
  const low = lower(raw);
  const terms = tokenTerms(raw);
  let flags = 0;
  if (T.TIME_WORDS.has(low) || raw === "May") flags |= T.TIMED;
  else if (isCapital(raw) && terms.length) flags |= T.NAMES;
  if (T.RELATIVE_TIMES.has(low)) flags |= T.RELATIVE;
  if (T.WEEKDAY_NUMBERS.has(low) || low === "weekend") flags |= T.WEEKDAY;
  if (T.HAS_DIGIT.search(low) || (T.NUMBER_WORDS.has(low) && low !== "one")) flags |= T.COUNTS;
  if (isPast(low)) flags |= T.PAST;
  const concepts = terms.flatMap(conceptsOf);
  if (low.includes("@", 1)) concepts.push("#contact");
  if (/^(?:https?:|www\.)/.test(low)) concepts.push("#link");
  return { flags, terms, concepts };
});

/**
 * @param {import("./words.js").Words} words
 * @param {number} known The flags that the sentence's shape gives.
 * @param {import("./records.js").Claim | null} claim
 */
export function traitsOf(words, known, claim) {
  /** @type {string[]} */
  const terms = [];
  /** @type {string[]} */
  const concepts = [];
  /** @type {string[]} */
  const names = [];
  let flags = known;
  let before = ".";
  for (const raw of words.raw) {
    const own = tokenTraits(raw);
    if (own.terms.length || own.flags) {
      const opens = before !== "," && T.BREAKS.has(before); // any word has a capital here
      flags |= opens ? own.flags & ~T.NAMES : own.flags;
      if (own.flags & T.NAMES && !opens) extend(names, own.terms);
      extend(terms, own.terms);
      extend(concepts, own.concepts);
    }
    before = raw;
  }
  const stated = claim?.verb[0] === "#" ? [claim.verb === "#employer" ? "#job" : claim.verb] : [];
  if ((flags & (T.OWN | T.ASKS | T.UNREAL)) === T.OWN) {
    for (const idiom of T.FACT_IDIOM.all(` ${words.line()}`)) stated.push(`#${IDIOM_CONCEPTS[firstGroup(idiom)]}`);
  }
  for (const concept of stated) concepts.push(concept, `#${concept}`);
  extend(terms, new Set(concepts));
  return { terms, flags, names };
}
