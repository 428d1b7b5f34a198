// What can be told of a story's words without parsing them.
import { lazy, remembered } from "../base/lists.js";
import { isPast } from "../language/morphology.js";
import { lemma } from "../language/clauses.js";
import { rules } from "../language/rules.js";
import { endsWithAny, len, partition, slice } from "../base/strings.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";
import { isWord, lower } from "../base/text.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

/**
 * What one is in return to one's `relation`; nothing if that is no word of kinship.
 * @param {string} relation
 */
export function converseKin(relation, gender = "") {
  const match = T.KIN_WORD.match(relation);
  const column = gender === "she" ? 0 : gender === "he" ? 1 : 2;
  const plain = match && T.KIN.get(match[2]);
  if (!plain) return T.KIN.get(relation)?.split(" ")[column] ?? "";
  return match[1] + plain.split(" ")[column].replaceAll("_", " ") + (match[3] ?? "");
}

const describe = remembered((/** @type {string} */ written) => {
  const word = written.endsWith("'s") ? written.slice(0, -2) : written;
  const plural = word.endsWith("s") && !word.endsWith("ss");
  const forms = plural ? [word, word.slice(0, -1)] : [word];
  for (const [ending, one] of T.SINGULARS) if (word.endsWith(ending)) forms.push(word.slice(0, -ending.length) + one);
  for (const noun of forms) {
    const classes = [...T.NOUN_CLASSES].filter(([, words]) => words.has(noun)).map(([name]) => name);
    if (converseKin(noun)) classes.push("kin");
    if (classes.length) return { noun, classes: new Set(classes) };
  }
  const noun = forms[Number(plural)];
  return { noun, classes: new Set([...T.NOUN_ENDINGS].filter(([, end]) => end.search(noun)).map(([name]) => name)) };
});

/**
 * A word in small letters as a singular noun without its 's.
 * @param {string} word
 */
export const nounOf = (word) => describe(word).noun;

/** @type {(word: string) => ReadonlySet<string>} */
export const classesOf = (word) => describe(word).classes;

/** @type {(word: string, verbs: string) => boolean} Whether a word is a form of one of a table's verbs. */
export const isFormOf = (word, verbs) => termSet(verbs).has(lemma(word));

/** The stems that a rule is hung on. */
export const storyVerbs = lazy(() => new Set([...rules(T.STORY_RULES).keys()].map((verb) => partition(verb, "_")[0])));

/** @param {string} phrase */
export const withArticle = (phrase) => ("aeiou".includes(lower(phrase[0])) ? "an " : "a ") + phrase;

/** @param {string} word */
export const isPossessive = (word) => T.OWNING.has(word) || word.endsWith("'s");

const lexicon = lazy(() => {
  const entries = T.TAG_LEXICON.split("|").map((entry) => entry.trim().split(/\s+/));
  return new Map(entries.flatMap(([kind, ...words]) => words.map((word) => [word, kind])));
});

/** What a word in small letters is most often, by the tagger's lexicon: "M" if a name, and "?" if unknown. */
export const usualTag = remembered((/** @type {string} */ word) => {
  const [kind, classes] = [lexicon().get(word), classesOf(word)];
  if (kind) return kind.includes("M") && classes.size === Number(classes.has("role")) ? "M" : kind[0];
  if (!isWord(word)) return ".";
  const cuts = [2, 3, 4].filter((cut) => len(word) > cut + 2);
  const stems = cuts.flatMap((cut) => ["", "e", "y"].map((ending) => slice(word, 0, -cut) + ending));
  if (endsWithAny(word, "ed ing ly") && (len(word) > 7 || stems.some((stem) => lexicon().has(stem))))
    return word.endsWith("d") ? "P" : word.endsWith("g") ? "G" : "R"; // not "Emily"
  if (classes.size) return "N";
  return word.endsWith("s") && (lexicon().get(nounOf(word)) ?? "M")[0] !== "M" ? "S" : "?";
});

/**
 * Whether a word is no common one, and so may well be a name or a setting's own noun.
 * @param {string} word
 */
export const isRare = (word) => "M?".includes(usualTag(word)) && !T.TIME_WORDS.has(word) && !T.STOP_WORDS.has(word);

/**
 * Where the determiner or possessive of a noun is, if only a few words that describe it lie between.
 * @type {(words: Analysis, noun: number) => number}
 */
export function phraseStart(words, noun) {
  for (let i = noun - 1; i > Math.max(noun - 5, -1); i--) {
    const [word, before] = [words.low[i], words.at(i - 1)];
    if (T.NUMBER_WORDS.has(word)) return i - Number(T.DETERMINERS.has(before));
    if (T.DETERMINERS.has(word) || word.endsWith("'s")) return i;
    const listed = word === "," && usualTag(before) === "J";
    const verb = isPast(word) && !T.DETERMINERS.has(before) && !before.endsWith("'s");
    const small = T.STOP_WORDS.has(word) && word !== "other";
    if (!listed && (verb || small || classesOf(word).has("limb") || ".ZSR".includes(usualTag(word)))) break;
  }
  return noun;
}

/**
 * Whether a noun only describes the next one: "the kitchen table".
 * @type {(words: Analysis, noun: number) => boolean}
 */
export function isModifier(words, noun) {
  const next = words.at(noun + 1);
  if (T.STOP_WORDS.has(next) || T.PARTICLES.has(next) || isPast(next) || next.endsWith("ing")) return false;
  const [tag, classes] = [usualTag(next), classesOf(next)];
  const verb = next.endsWith("s") && storyVerbs().has(lemma(next));
  return !verb && (tag === "N" || (tag !== "J" && (classes.has("fixture") || classes.has("intangible"))));
}

/** The nouns by which sentences refer to a place, thing or condition, its head last. The list is shared. */
export const headNouns = remembered((/** @type {string} */ value) => {
  const [whole, , part] = partition(lower(value).replaceAll("on the way to", ""), " of ");
  const words = T.WORD.texts(`${part} ${whole}`).filter((word) => !T.STOP_WORDS.has(word));
  return words.length ? words.map(nounOf) : [value];
}, 4096);

/** @param {string} value */
export const headNoun = (value) => headNouns(value).slice(-1)[0];

/** @param {readonly string[]} items */
export const firstOf = (items) => items[0] ?? "";

/** @type {(item: string, earlier: readonly string[]) => string[]} An item, and the latest few others. */
export const latestFirst = (item, earlier) => [item, ...earlier.filter((other) => other !== item)].slice(0, T.RECENT);

/** @param {string} word */
export const bareWord = (word) => partition(word, "'")[0];
