// A name in place of "I" where that is sure to be right, and else the speaker's own words.
import { hasAny } from "../base/lists.js";
import { among, lstrip } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import { thirdPerson } from "../language/morphology.js";
import { mayBeVerb } from "../language/tagger.js";
import * as T from "../tables.js";
import { isEnglish } from "./traits.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

/** @param {string} speaker */
export const displayName = (speaker) => (T.ROLES.includes(speaker) ? `the ${speaker}` : speaker);

/** @type {(speaker: string, question: string) => string} */
export const questionKnot = (speaker, question) => `${displayName(speaker)} asked "${question}?"`;

/**
 * Where a statement has a word for its speaker or the one addressed, outside quotation marks.
 * @param {Analysis} words
 */
export function ownPronouns({ low, gap }) {
  const found = [];
  let closer = "";
  for (const [i, word] of low.entries()) {
    if (closer) closer = word === closer && (closer === '"' || !gap[i]) ? "" : closer;
    else if (among(word, "\" '") && (i === 0 || gap[i]) && low.includes(word, i + 1)) closer = word;
    if (!closer && T.I_AND_YOU.has(word)) found.push(i);
  }
  return found;
}

/** @type {(words: Analysis, places: number[]) => boolean} */
function canRename(words, places) {
  const { low, raw } = words;
  if (places.length > T.MOST_NAMED || places.some((i) => T.UNNAMED.has(low[i])) || !isEnglish(words)) return false;
  const { tags } = words;
  if (hasAny(T.BESIDE_NO_NAME, low) || T.KEEPS_ITS_I.search(` ${words.line()}`) || T.NO_STATEMENT.match(tags))
    return false;
  return !places.some((i) => {
    const titled = i > 0 && isCapital(raw[low[i] === "i" && i + 1 < low.length ? i + 1 : i]);
    const odd = low[i] === "i" && (!T.AFTER_I.match(tags, i + 1) || (i && T.BEFORE_ODD_I.search(tags.slice(0, i))));
    return titled || odd || (low[i] === "mine" && tags[i] !== "Q");
  });
}

/**
 * The verbs that must agree with an "I", or none if that is not clear.
 * @type {(words: Analysis, subject: number) => number[]}
 */
function verbsOf(words, subject) {
  const { tags, low } = words;
  let first = subject + 1;
  while (tags[first] === "R") first++;
  const verbs = [first];
  if (T.JOINED_VERB.search(tags, first) && (tags[first] === "V" || T.AGREEMENT.has(low[first]))) {
    for (const clause of words.clauses) {
      const [doer, { marks }] = [clause.slot("subject"), clause];
      const shares = marks.has("shared") && marks.has("present") && !marks.has("dependent");
      if (!shares || doer?.start !== subject || doer.end !== subject + 1) continue;
      if (T.AFTER_NOUN.match(tags, clause.first + 1)) return []; // "the calm and order it brings"
      if (!among(clause.link, "and but or") || low[first] === "do") return [];
      verbs.push(clause.first);
    }
  }
  return verbs;
}

/**
 * Write the verbs of an "I" as they go with a name or with "they". Say whether their tense is clear.
 * @type {(words: Analysis, out: string[], subject: number, plural: boolean) => boolean}
 */
function agree(words, out, subject, plural) {
  const { tags, low, raw, gap } = words;
  const verbs = verbsOf(words, subject);
  for (const verb of verbs) {
    let word = low[verb];
    if (tags[verb] === "V" && T.BASE_FORMS.get(word) === word && verb === subject + 1) return false; // "I read"
    if (tags[verb] === "V" && !mayBeVerb(word)) return false; // "I lowkey love it"
    if (plural) word = T.PLURALS.get(word) ?? word;
    else if (T.AGREEMENT.has(word) || tags[verb] === "V") word = thirdPerson(word);
    out[verb] = gap[verb] ? word : ` ${word}`;
    if (among(words.at(verb + 1), "not to") && !gap[verb + 1]) {
      if (among(word, "can will")) out[verb] = raw[verb];
      out[verb + 1] = low[verb + 1] === "not" && raw[verb] !== "can" ? "n't" : ` ${low[verb + 1]}`;
    }
  }
  return verbs.length > 0;
}

/** @param {string} word */
const isPlainWord = (word) =>
  (T.STOP_WORDS.has(word) || T.ADVERBS.has(word) || T.RELATIVE_TIMES.has(word) || word === "people") &&
  !among(word, "will may i");

/**
 * A statement's text, as it is or as rewritten. Knots start in small letters, unless with a name.
 * @param {Analysis} words
 */
export function uncapitalised(words, text = words.text()) {
  const first = words.low[0];
  return isPlainWord(first) && text.startsWith(first[0].toUpperCase() + first.slice(1))
    ? first[0] + text.slice(1)
    : text;
}

/**
 * A statement with a name for the speaker's pronouns, or nothing if there is any doubt.
 * @type {(words: Analysis, places: number[], name: string) => string}
 */
export function renamed(words, places, name) {
  if (!canRename(words, places)) return "";
  const { low } = words;
  const out = [...words.raw];
  const alone = !hasAny(T.THEY, low);
  for (const i of places) {
    const word = low[i];
    const clear = i > places[0] && alone && !hasAny(T.SEVERAL_PEOPLE, low.slice(0, i));
    const again = clear && (among(word, "my myself") || low[places[0]] === "i");
    if (word === "myself" && !again) return "";
    out[i] = (again && T.AGAIN.get(word)) || name + (among(word, "my mine") ? "'s" : "");
    if (word === "i" && !agree(words, out, i, again)) return "";
  }
  const text = lstrip(out.map((word, i) => words.gap[i] + word).join(""), " ");
  return places[0] ? uncapitalised(words, text) : text;
}

/**
 * A knot's text with its later lines marked, if one of them could pass for a line of a pack.
 * @param {string} text
 */
export function contained(text) {
  const lines = text.split("\n");
  return lines.some((line, i) => i && T.FORGED.match(line)) ? lines.join("\n  | ") : text;
}
