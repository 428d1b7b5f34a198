// Whom a name, a role such as "the guard" or a call stands for.
import { hasAny } from "../base/lists.js";
import { isPast } from "../language/morphology.js";
import { among, len, partition } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, isWord } from "../base/text.js";
import { classesOf, isFormOf, isRare, modifies, nounOf, phraseStart, usualTag } from "./nouns.js";

/** @typedef {import("./coreference.js").Coreference} Coreference */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/** @param {string} word */
export const bareWord = (word) => partition(word, "'")[0];

/**
 * Whether a new name acts or owns as a person does. Unless it is `sure`, its capital proves nothing.
 * @type {(turn: Coreference, told: ResolvedSentence, i: number, end: number, sure: boolean) => boolean}
 */
function isCharacter({ prose }, { words, refs }, i, end, sure) {
  const rare = isRare(bareWord(words.low[i]));
  if (words.low[end - 1].endsWith("'s")) {
    const personal = (/** @type {string} */ word) =>
      T.OWN_NOUNS.has(nounOf(word)) || hasAny(T.PERSONAL, [...classesOf(word)]);
    return (sure || rare) && words.low.slice(end, end + 2).some(personal);
  }
  const verb = words.at(end + Number(T.ADVERBS.has(words.at(end)) || words.at(end).endsWith("ly")));
  const inflected = isPast(verb) || T.AUXILIARIES.has(verb) || (verb.endsWith("s") && !T.STOP_WORDS.has(verb));
  if ((inflected && isFormOf(verb, T.HUMAN)) || (i === 1 && isFormOf(words.low[0], T.SAYING)))
    return sure || rare || !prose;
  const [before, after] = [words.at(i - 1), words.at(end + 1)];
  if (rare && among(before, "beside with") && !isCapital(words.raw[i].slice(1))) return true;
  if (!(sure || (rare && !prose)) || T.PREPOSITIONS.has(before) || isCapital(words.raw[i].slice(1))) return false;
  // "Bjarke, the brother of", "Hathor and Quill", "stabs Corvin"
  if (among(verb, ", and") && (!before || before === ",") && !prose)
    return isCapital(words.raw[end + 1] ?? "") || among(after, "the my her his");
  if (before === "and" && refs.has(i - 2)) return true;
  if (rare && !prose && (isPast(before) || before === "is" || "ZS".includes(usualTag(before))))
    return inflected || !isFormOf(before, T.REACHING);
  const weather = !sure && isFormOf(verb, T.IMPERSONAL) && usualTag(words.low[i]) === "?";
  return inflected && !(weather && !T.DETERMINERS.has(after) && !among(after, "to back"));
}

/**
 * Where the name that starts here ends, and who bears it.
 * @type {(turn: Coreference, told: ResolvedSentence, i: number) => [number, string[]]}
 */
export function nameAt(turn, told, i) {
  const [{ story }, { words }] = [turn, told];
  let end = i + 1;
  while (end < Math.min(i + 5, words.length) && !words.low[end - 1].endsWith("'s")) {
    if (!isCapital(words.raw[end]) || T.STOP_WORDS.has(words.low[end])) break;
    end++;
  }
  const [first, classes, several] = [bareWord(words.low[i]), told.passage.classes[end - 1], end > i + 1];
  const initial = !isWord(words.at(i - 1)) && words.at(i - 1) !== ",";
  // "Except Dr Lin"
  if (initial && several && !(T.TITLES.has(first) || isRare(first) || story.knows(`name ${first}`))) return [i + 1, []];
  const name = words.text(i, end).slice(0, words.low[end - 1].endsWith("'s") ? -2 : undefined);
  const who = classes.has("place") && several ? "" : story.find(name);
  if (who) {
    // A common word is a name only for a speaker, or with a capital that it has in the cast.
    const fits = story.knows(`spoke ${who}`) || (isCapital(who) && (isCapital(name) || isRare(first)));
    return [end, fits ? [story.enrol(name)] : []];
  }
  const common =
    classes.has("place") || classes.has("fixture") || T.TITLES.has(words.low[end - 1]) || T.TIME_WORDS.has(first);
  if (common || T.DETERMINERS.has(words.at(i - 1)) || len(name) < 2) return [end, []];
  if (!initial) story.keep(`written ${first}`, ["yes"]);
  const sure = several || !initial || (story.knows(`written ${first}`) && isRare(first));
  return [end, T.TITLES.has(first) || isCharacter(turn, told, i, end, sure) ? [story.enrol(name)] : []];
}

/**
 * The one who goes by "the guard" or "my sister".
 * @type {(turn: Coreference, told: ResolvedSentence, i: number) => readonly string[]}
 */
export function roleAt({ story }, told, i) {
  const { words } = told;
  const [noun, start, owner] = [bareWord(words.low[i]), phraseStart(words, i), told.owner(i)];
  const described = among(words.at(start - 1), "am is not"); // "Joren is not my brother" is of one person
  if (start === i || described || (modifies(words, i) && noun === words.low[i] && !words.at(i + 1).endsWith("s")))
    return [];
  if (owner) {
    const named = story.recall(`kin ${owner} ${noun}`);
    return named.length === 1 ? named : [story.enrol(`${story.name(owner)}'s ${noun}`)];
  }
  const opens = among(words.low[start], "a an") && !told.spoken && T.OPENS_CLAUSE.has(words.at(start - 1) || "_");
  const enters = opens && noun === words.low[i] && !".IC".includes(usualTag(words.at(i + 1)));
  if (!told.passage.classes[i].has("role") || !(words.low[start] === "the" || enters)) return [];
  return [story.enrol(`the ${start < i - 1 ? `${words.low[i - 1]} ` : ""}${noun}`)];
}

/**
 * Whether a word is the name by which someone is addressed.
 * @type {(turn: Coreference, told: ResolvedSentence, i: number, you: boolean) => boolean}
 */
export function isCall({ story }, { words, mode, passage }, i, you) {
  const [word, following] = [words.low[i], words.at(i + 2)];
  const apart = ["", ","].includes(words.at(i - 1)) && ["", ",", ".", "!", "?"].includes(words.at(i + 1));
  if (!apart || !isCapital(words.raw[i]) || T.STOP_WORDS.has(word)) return false;
  if (i > 1 && !you && hasAny(passage.classes[i - 2], ["role", "kin"])) return false; // "my uncle, Barnaby"
  const name = isRare(word) || (mode === "told" && "NSE".includes(usualTag(word)));
  const spokenTo = T.PERSONS.has(following) || (i > 0 && words.low.some((other) => T.PERSONS.has(other)));
  return story.find(words.raw[i]) !== "" || (name && spokenTo && !T.DETERMINERS.has(following));
}
