// Whom a name, a role such as "the guard", or a call stands for.
import { hasAny } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital, isWord } from "../base/text.js";
import { isPast } from "../language/morphology.js";
import * as T from "../tables.js";
import { bareWord, classesOf, isFormOf, isModifier, isRare, phraseStart, usualTag } from "./nouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./attention.js").Attention} Attention */
/** @typedef {import("./cast.js").Cast} Cast */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/** @type {(words: Analysis, start: number) => number} */
function nameEnd(words, start) {
  let end = start + 1;
  while (end < Math.min(start + 5, words.length) && !words.low[end - 1].endsWith("'s")) {
    if (!isCapital(words.raw[end]) || T.STOP_WORDS.has(words.low[end])) break;
    end++;
  }
  return end;
}

/**
 * Whether a name is used as in "in Harrowby" or "Harrowby is a small town".
 * @type {(words: Analysis, start: number, end: number) => boolean}
 */
function standsForPlace(words, start, end) {
  if (words.low[end - 1].endsWith("'s")) return false;
  const before = words.at(start - 1);
  if (T.BEFORE_PLACE_NAME.has(before) || (before === "to" && isFormOf(words.at(start - 2), T.REACHING))) return true;
  if (!among(words.at(end), "is was") || !T.DETERMINERS.has(words.at(end + 1))) return false;
  let last = end + 2;
  while (isWord(words.at(last + 1)) && !T.STOP_WORDS.has(words.at(last + 1))) last++;
  return classesOf(words.at(last)).has("place");
}

/** @type {(words: Analysis, end: number) => [boolean, string]} */
function hasVerbAfter(words, end) {
  const verb = T.ADVERBS.has(words.at(end)) || words.at(end).endsWith("ly") ? words.at(end + 1) : words.at(end);
  return [isPast(verb) || T.AUXILIARIES.has(verb) || (verb.endsWith("s") && !T.STOP_WORDS.has(verb)), verb];
}

/**
 * Whether a new name acts or owns as a person does. Unless it `isSure`, its capital proves nothing.
 * @type {(words: Analysis, start: number, end: number, isSure: boolean, isLong: boolean) => boolean}
 */
function isCharacter(words, start, end, isSure, isLong) {
  const isUnusual = isRare(bareWord(words.low[start]));
  if (words.low[end - 1].endsWith("'s"))
    return (
      (isSure || isUnusual) && words.low.slice(end, end + 2).some((word) => hasAny(T.PERSONAL, [...classesOf(word)]))
    );
  const [hasVerb, verb] = hasVerbAfter(words, end);
  if (hasVerb && isFormOf(verb, T.HUMAN)) return isSure || isUnusual || !isLong;
  if (among(words.at(start - 1), "beside with")) return isUnusual;
  const isLikely = isSure || (isUnusual && !isLong);
  if (!isLikely || T.PREPOSITIONS.has(words.at(start - 1)) || isCapital(words.raw[start].slice(1))) return false;
  if (hasVerb) return isSure || !isFormOf(verb, T.IMPERSONAL) || T.DETERMINERS.has(words.at(end + 1));
  return !isLong && isListedOrObject(words, start, end);
}

/**
 * Whether a name stands in a list or beside a description of its bearer, or is what a verb is done to.
 * @type {(words: Analysis, start: number, end: number) => boolean}
 */
function isListedOrObject(words, start, end) {
  const before = words.at(start - 1);
  if ((!before || before === ",") && among(words.at(end), ", and"))
    return among(words.at(end + 1), "the my her his") || isCapital(words.raw[end + 1] ?? "");
  if (before === "and") return start > 1 && isCapital(words.raw[start - 2]);
  const isAfterVerb = isPast(before) || before === "is" || "ZS".includes(usualTag(before));
  return isAfterVerb && isRare(words.low[start]) && !isFormOf(before, T.REACHING);
}

/**
 * Whether a name that the cast lacks is a person's.
 * @type {(attention: Attention, told: ResolvedSentence, start: number, end: number) => boolean}
 */
function isNewBearer({ story: { cast }, isLong }, { words, line }, start, end) {
  const first = bareWord(words.low[start]);
  const isCommon = hasAny(line.classes[end - 1], ["place", "fixture"]) || T.TITLES.has(words.low[end - 1]);
  if (isCommon || T.TIME_WORDS.has(first) || T.DETERMINERS.has(words.at(start - 1))) return false;
  if (standsForPlace(words, start, end)) cast.journal.put(cast.placeNames, first, true);
  if (cast.placeNames.has(first)) return false;
  const isInside = isWord(words.at(start - 1)) || words.at(start - 1) === ",";
  if (isInside) cast.journal.put(cast.capitalised, first, true);
  const isSure = isInside || end > start + 1 || (cast.capitalised.has(first) && isRare(first));
  return T.TITLES.has(first) || isCharacter(words, start, end, isSure, isLong);
}

/**
 * Where the name that starts here ends, and who bears it.
 * @type {(attention: Attention, told: ResolvedSentence, start: number) => [number, string]}
 */
export function nameAt(attention, told, start) {
  const [{ words }, { cast }] = [told, attention.story];
  const [end, first] = [nameEnd(words, start), bareWord(words.low[start])];
  const isNameWord = T.TITLES.has(first) || isRare(first) || cast.byWord.has(first);
  // Its capital only opens the sentence, before the true name.
  if (end > start + 1 && !isNameWord && !isWord(words.at(start - 1))) return [start + 1, ""];
  const name = words.text(start, end).slice(0, words.low[end - 1].endsWith("'s") ? -2 : undefined);
  const who = end > start + 1 && told.line.classes[end - 1].has("place") ? "" : cast.find(name);
  // A common word is a name only for a speaker, or with a capital that it has in the cast.
  const fits = who
    ? cast.get(who).speaker !== "" || (isCapital(who) && (isCapital(name) || isRare(first)))
    : isNewBearer(attention, told, start, end);
  return [end, fits ? cast.enrol(name) : ""];
}

/**
 * Whether narration brings someone in, as in "A guard shouts".
 * @type {(told: ResolvedSentence, start: number, i: number) => boolean}
 */
function walksOn({ words, spoken }, start, i) {
  const opens = among(words.low[start], "a an") && T.OPENS_CLAUSE.has(words.at(start - 1) || "_");
  return opens && !spoken && !".IC".includes(usualTag(words.at(i + 1)));
}

/** @type {(cast: Cast, told: ResolvedSentence, i: number) => string} The one who goes by "the guard" or "my sister". */
export function roleAt(cast, told, i) {
  const { words } = told;
  const [noun, start] = [bareWord(words.low[i]), phraseStart(words, i)];
  const describes = among(words.at(start - 1), "am is not"); // "Joren is not my brother" is of one person
  const modifies = noun === words.low[i] && isModifier(words, i) && !words.at(i + 1).endsWith("s");
  if (start === i || describes || modifies) return "";
  const owner = told.owner(i);
  if (owner) {
    const named = cast.relatives.get(`${owner}'s ${noun}`) ?? [];
    return named.length === 1 ? named[0] : cast.enrol(`${cast.get(owner).name}'s ${noun}`);
  }
  if (!told.line.classes[i].has("role") || !(words.low[start] === "the" || walksOn(told, start, i))) return "";
  return cast.enrol(start < i - 1 ? `the ${words.low[i - 1]} ${noun}` : `the ${noun}`);
}

/**
 * Whether a word is the name by which someone is addressed.
 * @type {(cast: Cast, told: ResolvedSentence, i: number) => boolean}
 */
export function isCall(cast, { words, line }, i) {
  const word = words.low[i];
  const standsApart = ["", ","].includes(words.at(i - 1)) && ["", ",", ".", "!", "?"].includes(words.at(i + 1));
  if (!standsApart || !isCapital(words.raw[i]) || T.STOP_WORDS.has(word)) return false;
  if (i > 1 && hasAny(line.classes[i - 2], ["role", "kin"])) return false; // "my uncle, Barnaby"
  const isSpokenTo = T.PERSONS.has(words.at(i + 2)) || (i > 0 && words.low.some((other) => T.PERSONS.has(other)));
  return cast.find(words.raw[i]) !== "" || (isRare(word) && isSpokenTo && !cast.placeNames.has(word));
}
