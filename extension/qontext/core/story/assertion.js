// Whether a sentence asserts a clause: tells it as so, and not as hearsay, as a condition or of nobody.
import { hasAny } from "../base/lists.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { isFormOf } from "./nouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/clauses.js").Clause} Clause */

/**
 * Whether a clause merely follows another, as in "While they argue I take the key" and "i open it i go in".
 * @type {(words: Analysis, before: Clause, clause: Clause) => boolean}
 */
function runsOn(words, before, clause) {
  const between = words.low.slice(before.verb + 1, clause.start);
  const isMain = among(before.link, "after as before when while") || between.includes("and") || between.includes(",");
  const isNextAct = among(words.low[clause.start], "i we") && (before.slots.has("object") || between.length > 1);
  return !clause.link && (isMain || isNextAct);
}

/**
 * Whether a clause is only what is feared, denied or written. What is known or seen is so, as is "I think ...".
 * @type {(words: Analysis, clause: Clause) => boolean}
 */
function isEmbedded(words, clause) {
  const { parent } = clause;
  if (!parent) return false;
  if (clause.marks.has("dependent") || (clause.first === clause.verb && words.tags[clause.verb] === "P"))
    return isEmbedded(words, parent);
  const between = words.low.slice(parent.verb, clause.start);
  if (runsOn(words, parent, clause) || between.some((word) => isFormOf(word, T.FACTIVE))) return false;
  const isOwnThought = parent.lemma === "think" && words.at(parent.verb - 1) === "i";
  return parent.marks.has("not") || !(isOwnThought || between.some((word) => isFormOf(word, T.IMPLYING)));
}

/**
 * Such as "No one stabs Bram" and "Bram is hardly hurt", which deny the clause though its verb has no "not".
 * @type {(words: Analysis, clause: Clause) => boolean}
 */
function isOfNobody(words, clause) {
  const subject = clause.slot("subject");
  const isNobody = subject && (T.NOBODY.has(words.low[subject.start]) || words.at(subject.start - 1) === "nor");
  return isNobody || hasAny(T.SCARCELY, words.low.slice(clause.first + 1, clause.verb + 2));
}

/**
 * Whether speech tells of what is to come or is always so, as in "When Bram dies, I inherit".
 * @param {Analysis} words
 */
function isConditional(words) {
  const links = words.clauses.filter(({ marks }) => marks.has("present")).map(({ link }) => link);
  return hasAny(T.CONDITIONAL_LINKS, links) || T.CONDITIONAL.search(words.line()) !== null;
}

/** @type {(told: import("./resolved.js").ResolvedSentence, clause: Clause) => boolean} */
export function isAsserted({ words, spoken }, clause) {
  if (isEmbedded(words, clause) || isOfNobody(words, clause) || T.HEARSAY.search(words.line())) return false;
  return !(spoken && clause.marks.has("present") && isConditional(words));
}
