// Verbs made to agree with a name that has taken the place of "I" or "you".
import { skipAdverbs } from "./grammar.js";
import { hasAny, lookup } from "./lists.js";
import { isFinite, isPast, thirdPerson } from "./morphology.js";
import { among, startsSmall } from "./strings.js";
import * as T from "./tables.js";
import { isCapital } from "./text.js";

/** @typedef {import("./words.js").Words} Words */

/**
 * @param {Words} words
 * @param {number} subject
 */
function verbAfter(words, subject) {
  const verb = skipAdverbs(words, subject + 1);
  if (words.at(verb) === "," && words.low.slice(verb + 1, verb + 6).includes(",")) {
    return skipAdverbs(words, words.low.indexOf(",", verb + 1) + 1); // "I, for one, like it"
  }
  return among(words.at(verb), "kind sort no at") && among(words.at(verb + 1), "of longer least") ? verb + 2 : verb;
}

/**
 * "Quit" and "put" are more often past than present.
 * @param {Words} words
 * @param {number} verb
 */
function isLikelyPast(words, verb) {
  const before = words.at(verb - 1);
  const after = words.at(verb + 1);
  if (T.HABITS.has(before) || words.low.includes("every") || words.at(verb) === "bet") return false;
  if (words.at(verb) !== "read") return true;
  return T.DETERMINERS.has(after) || after === '"' || among(before, "just recently") || words.low.includes("last");
}

/**
 * Give the verb after a singular pronoun, and those joined to it, their third-person form.
 * @param {Words} words
 * @param {string[]} out The tokens as they will be written.
 * @param {number} subject
 */
export function agree(words, out, subject) {
  const verb = verbAfter(words, subject);
  const word = words.at(verb);
  const after = words.at(verb + 1);
  if (!startsSmall(word) || T.COORDINATORS.has(word) || T.DETERMINERS.has(word) || T.PRONOUNS.has(word)) return;
  if (T.PREPOSITIONS.has(word) && word !== "like") return;
  const ownPast = T.BASE_FORMS.get(word) === word;
  if (ownPast && isLikelyPast(words, verb)) return;
  const main = words.at(skipAdverbs(words, verb + 1));
  if (word === "would" && (T.PARTICIPLES.has(after) || after === "better" || (isPast(main) && !T.VERBS.has(main)))) {
    out[verb] = "had";
  } else if (word === "ain't" && after === "got") {
    out[verb] = "hasn't";
  } else if ((word.endsWith("ing") && !T.VERBS.has(word)) || (word === "got" && after === "this")) {
    return;
  } else if (after === "gonna" || (among(word, "gonna been") && T.AUXILIARIES.has(words.at(verb - 1)))) {
    out[verb] = thirdPerson(word);
    out[verb + 1] = "going to";
  } else if (ownPast) {
    out[verb] = `${word}s`;
  } else if (thirdPerson(word) !== word) {
    out[verb] = thirdPerson(word);
  }
  if (hasAny(T.JOINERS, words.low)) agreeJoined(words, out, verb, subject === 0);
}

/**
 * Whether a word that no table lists is a verb by what follows it: "and dry the dishes", "and steer her out".
 * @param {Words} words
 * @param {number} i
 * @param {number} verb
 */
function hasObject(words, i, verb) {
  if (words.low.slice(verb, i).includes("to")) return false;
  const word = words.at(i);
  if (T.STOP_WORDS.has(word) || T.PEOPLE.has(word) || T.TIME_WORDS.has(word) || words.at(i - 1) === ",") return false;
  return T.BEFORE_OBJECT.match(`${words.low.slice(i, i + 3).join(" ")} `) !== null;
}

/**
 * Only a plain present can be followed by another; after "to" or an auxiliary, a joined verb stays as it is.
 * @param {Words} words
 * @param {string[]} out
 * @param {number} verb
 * @param {boolean} commasJoin
 */
function agreeJoined(words, out, verb, commasJoin) {
  const word = words.at(verb);
  let plain = among(word, "am have")
    ? words.at(verb + 1) !== "gonna"
    : !T.AUXILIARIES.has(word) && !T.AGREEMENT.has(word) && !isPast(word);
  for (let i = verb + 1; i < Math.min(words.length - 1, verb + 40); i++) {
    const token = words.low[i];
    if (among(token, 'i you we they he she " who which that') || (T.BE.has(token) && i > verb + 1)) break;
    const joined = skipAdverbs(words, i + 1);
    const other = words.at(joined);
    if (T.MODALS.has(token) || (among(token, "to me them people") && (T.VERBS.has(other) || words.at(i + 1) === "be")))
      plain = false;
    if (!T.JOINERS.has(token) || (token === "," && (!commasJoin || words.low[i + 1] === "like"))) continue;
    const after = words.at(joined + 1);
    const takesObject =
      T.DETERMINERS.has(after) ||
      (T.PRONOUNS.has(after) && !isFinite(words.at(joined + 2))) || // not "the order it brings"
      among(after, "to in at as from") ||
      joined > i + 1 ||
      i === verb + 1;
    if (among(other, "am don't dont haven't") || (other === "have" && (plain || isPast(after)))) {
      out[joined] = lookup(T.AGREEMENT, other);
    } else if (plain && other && !T.BASE_FORMS.has(other) && !isCapital(words.raw[joined])) {
      if (T.VERBS.has(other) ? !T.ALSO_NOUNS.has(other) || takesObject : hasObject(words, joined, verb))
        out[joined] = thirdPerson(other);
    }
  }
}
