// Names in place of "I" and "you".
import { agree } from "./agreement.js";
import { displayName, quoted, skipAdverbs, verbIndex } from "./grammar.js";
import { hasAny, lookup } from "./lists.js";
import { isAdverb, isFinite, isPast, stem } from "./morphology.js";
import { among, endsWithAny, lstrip } from "./strings.js";
import * as T from "./tables.js";
import { isCapital } from "./text.js";

/** @typedef {import("./words.js").Words} Words */
/** @typedef {(words: Words, i: number) => boolean} TokenTest */

/** @type {TokenTest} */
function isSubjectYou(words, i) {
  const before = words.at(i - 1);
  const after = words.at(skipAdverbs(words, i + 1));
  if (T.AUXILIARIES.has(before) || before === "thank") return false;
  if (i === 0 && !T.STOP_WORDS.has(after) && !among(after, "guys two")) return true;
  const isObject =
    among(after, "do have is was has") &&
    !T.SUBORDINATORS.has(before) &&
    among(stem(before), "help let make see for to with");
  if (T.AUXILIARIES.has(after) && !isObject) return true;
  const opens =
    i === 0 || [T.BREAKS, T.SUBORDINATORS, T.COORDINATORS, T.CLAUSE_TAKERS].some((table) => table.has(before));
  const governed = T.PREPOSITIONS.has(before) || T.VERBS.has(before) || isFinite(before) || before.endsWith("ing");
  return (opens || !governed) && (T.VERBS.has(after) || T.AGREEMENT.has(after));
}

/**
 * Whether a pronoun is the second half of a subject such as "my wife and I".
 * @type {TokenTest}
 */
function isPaired(words, i) {
  if (words.at(i - 1) !== "and") return false;
  const partner = among(words.at(i - 3), "my our") || (i > 1 && isCapital(words.raw[i - 2]));
  const nearby = [words.at(i - 4), words.at(i - 3)];
  const opens = i < 4 || T.SUBORDINATORS.has(nearby[0]) || hasAny(T.BREAKS, nearby) || hasAny(T.TIME_WORDS, nearby);
  return (partner && opens) || verbIndex(words) > i;
}

/**
 * Whether "we" or "us" tells of the speaker and others, and not of the one addressed or of everybody.
 * @type {TokenTest}
 */
function isToldWe(words, i) {
  const earlier = words.low.slice(0, i);
  const verb = words.at(skipAdverbs(words, i + 1));
  const told = words.low[i] === "we" ? i < 4 || isPast(verb) || among(verb, "were had will") : earlier.some(isPast);
  return (told || earlier.includes("we")) && !T.OPEN_WE.search(words.line());
}

/**
 * Whether a pronoun is part of a title, such as Call Me Maybe.
 * @param {Words} words
 * @param {number} i
 * @param {string} written
 */
function isInTitle(words, i, written) {
  if (i > 1 && words.low[i] !== "i" && words.low[i] !== written && isCapital(words.raw[i - 1])) return true;
  return i > 0 && among(written, "My Me You Your US Us We") && !T.BREAKS.has(words.low[i - 1]);
}

/**
 * Whether an "I" is a numeral or opens a title: Type I diabetes, Elizabeth I, I Will Survive.
 * @type {TokenTest}
 */
function isNoPronoun(words, i) {
  const { raw } = words;
  const [before, after] = [words.at(i - 1), words.at(i + 1)];
  if (T.VERBS.has(after) || isFinite(after) || isAdverb(after)) {
    return isCapital(raw[i + 1]) && raw[i + 1].slice(1) === after.slice(1);
  }
  const reigns = isCapital(raw[i - 1]) && !T.STOP_WORDS.has(before) && ["", ",", "."].includes(after);
  return reigns || among(before, "type phase stage part grade class");
}

/**
 * Whether "your" or "our" may be everybody's, as in "a story about following your dreams".
 * @type {TokenTest}
 */
function isEverybodys(words, i) {
  const { low } = words;
  if (low[i] === "your" && (low[0].endsWith("ing") || (low[0] === "it" && words.at(i - 2) === "to"))) return true;
  if (low[i] === "your") return words.at(i - (T.PREPOSITIONS.has(words.at(i - 1)) ? 2 : 1)).endsWith("ing");
  return low[i] === "our" && i > 0 && !low.some((word) => among(word, "we my i") || isPast(word));
}

/**
 * Whether other people come up between two tokens, so that "they" and "their" could now mean these.
 * @param {string[]} low
 * @param {string[]} out
 * @param {number} start
 * @param {number} end
 */
function othersBetween(low, out, start, end) {
  for (let i = start; i < end; i++) {
    if (T.SEVERAL_PEOPLE.has(low[i]) || (i > start && low[i] !== out[i] && low[i - 1] === "and")) return true;
  }
  return false;
}

/**
 * A clause with names for "I" and "you", or null if it is not clear whom "you" means.
 * @param {Words} words
 * @param {string} speaker
 * @param {string} addressee
 */
export function thirdPersonal(words, speaker, addressee) {
  const { low, raw } = words;
  const out = [...raw];
  const inQuotes = quoted(words);
  const me = displayName(speaker);
  const you = displayName(addressee);
  const firstThey = low.findIndex((word) => among(word, "they them their"));
  const both = hasAny(T.FIRST_PERSON, low) && hasAny(T.SECOND_PERSON, low);
  let topic = "";
  let acting = "";
  let last = 0;
  for (let i = 0; i < low.length; i++) {
    const word = low[i];
    if (!T.I_AND_YOU.has(word) || inQuotes[i] || isInTitle(words, i, out[i])) continue;
    const before = words.at(i - 1);
    if (topic && othersBetween(low, out, last, i)) topic = "";
    if (!T.ROLES.includes(speaker) && isEverybodys(words, i)) return null;
    const doer = T.REFLEXIVES.get(word); // without one, as in "a way to express ourselves"
    if (doer && !low.slice(0, i).includes(doer) && !T.ROLES.includes(speaker)) return null;
    last = i;
    const name = T.FIRST_PERSON.has(word) ? me : you;
    const known = topic === name && (firstThey < 0 || (i < firstThey && among(word, "my your our")));
    const mayBeAnybody = word === "you" && speaker !== "assistant";
    if (name === you && (!addressee || (mayBeAnybody && T.GENERIC_BEFORE.has(before)) || before === "thank"))
      return null;
    if (word === "i" && i && isNoPronoun(words, i)) continue;
    if (word === "i" || word === "you") {
      if (T.AUXILIARIES.has(before) && (i === 1 || T.QUESTION_WORDS.has(words.at(i - 2)))) return null;
      const reported = T.CLAUSE_TAKERS.has(before) || among(before, "what that how");
      if (mayBeAnybody && i && !reported && isSubjectYou(words, i)) return null;
      out[i] = name;
      if (T.AGREEMENT.has(before) && T.AUXILIARIES.has(before) && among(words.at(i - 2), "so nor neither")) {
        out[i - 1] = lookup(T.AGREEMENT, before);
      } else if (
        !isPaired(words, i) &&
        ((word === "i" && !among(before, "can do should did")) || isSubjectYou(words, i))
      ) {
        const repeated = among(before, "and but") && low[0] === "i" && word === "i";
        if (repeated && !hasAny(T.POINTERS, low.slice(0, i)) && !hasAny(T.CLAUSE_OPENERS, low.slice(0, i - 2))) {
          out[i] = "";
        } else if (known && acting === name && !both && !low.includes("we")) {
          const verb = skipAdverbs(words, i + 1);
          out[i] = "they";
          if (verb < low.length) out[verb] = T.PLURALS.get(low[verb]) ?? out[verb];
          continue;
        } else if (among(before, "me you")) {
          out[i] = `that ${name}`;
        }
        agree(words, out, i);
      }
      topic = acting = name;
    } else if (among(word, "my your our")) {
      out[i] = known ? "their" : `${name}'s`;
      topic ||= name;
    } else if (among(word, "we us")) {
      if (!isToldWe(words, i)) return null;
      const again = low.slice(0, i).includes("we") && firstThey < 0;
      out[i] = again ? (word === "we" ? "they" : "them") : `${name} and others`;
      topic = name;
    } else if (endsWithAny(word, "self selves")) {
      const named = out.slice(0, i).some((token) => [name, `${name}'s`, `${name} and others`].includes(token));
      out[i] = named ? (word.endsWith("f") ? "themself" : "themselves") : name;
    } else if (word === "me") {
      const plural = low.slice(0, i).some((token) => token.endsWith("s") && !T.STOP_WORDS.has(token));
      out[i] = known && !plural ? "them" : name;
    } else if (!(word === "mine" && (T.DETERMINERS.has(before) || among(before, "gold coal salt silver old")))) {
      out[i] = `${name}'s`;
    }
  }
  return lstrip(words.gap.map((gap, i) => out[i] && gap + out[i]).join(""), " ");
}
