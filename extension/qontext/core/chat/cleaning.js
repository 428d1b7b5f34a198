// Takes the greetings, fillers and idle asides off a statement.
import { hasAny, occurrences } from "../base/lists.js";
import { among, count, len } from "../base/strings.js";
import { isCapital, isEmoji, isWord, lower } from "../base/text.js";
import { stem } from "../language/morphology.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { flagsOf } from "./traits.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

/** @type {(words: Analysis, i: number, called: string) => boolean} */
const isAddressee = (words, i, called) =>
  len(words.at(i)) > 1 && called.startsWith(words.low[i]) && isCapital(words.raw[i]);

/**
 * How many tokens at the start only greet, fill a pause or call to someone: "Oh,", "Thanks Ben", "Hi Sam!".
 * @param {Analysis} words
 * @param {string} called
 */
function openingLength(words, called) {
  const line = `${words.low.slice(0, 24).join(" ")} `;
  let [start, offset] = [0, 0];
  while (start < words.length) {
    const [word, after, match] = [words.low[start], words.at(start + 1), T.OPENER.match(line, offset)];
    const greeted = start && (!after || among(after, ", ! .")) && isCapital(words.raw[start]) && T.GREETING.match(line);
    let size = 2;
    if (match) size = count(match[0], " ");
    else if (T.STOP_WORDS.has(word)) break;
    else if (among(after, ", ! -") && isAddressee(words, start, called)) size = 1;
    else if (!isWord(word) && !"\"*('[¿¡<{".includes(word)) size = 1;
    else if (!greeted && !(isAddressee(words, start + 1, called) && termSet(T.PLEASANTRIES).has(stem(word)))) break;
    offset += words.low.slice(start, start + size).join("").length + size;
    start += size;
  }
  return start;
}

/**
 * Where a sentence ends before its closing fillers and punctuation.
 * @param {Analysis} words
 * @param {number} start
 * @param {string} called
 */
function closingStart(words, start, called) {
  const { low } = words;
  let end = low.length;
  while (end > start) {
    const last = low[end - 1];
    const tail = T.CLOSER_ENDS.has(last) ? low.slice(Math.max(start, end - 6), end) : [];
    const closer = tail.findIndex((_, at) => T.CLOSERS.has(tail.slice(at).join(" ")));
    if (closer >= 0) end -= tail.length - closer;
    else if ((last === "-" && !words.gap[end - 1]) || (last === "!" && low.includes("password"))) break;
    else if (T.BREAKS.has(last) || "?。！？".includes(last) || isEmoji(last)) end -= 1;
    else if (words.at(end - 2) === "," && isAddressee(words, end - 1, called)) end -= 2;
    else break;
  }
  return Math.max(start, end);
}

/** @param {Analysis} words */
export const withoutClosing = (words) => words.cut(0, closingStart(words, 0, ""));

/**
 * A sentence without greetings, fillers, the name of the one addressed, and its last punctuation.
 * @param {Analysis} words
 * @param {string} addressee
 */
export function clean(words, addressee) {
  if (among(words.at(0) + words.at(words.length - 1), "[] ()") && occurrences(words.low, words.low[0]) === 1) {
    words = words.cut(1, -1);
  }
  const called = lower(addressee);
  const start = openingLength(words, called);
  words = words.cut(start, closingStart(words, start, called));
  const { low } = words;
  if (occurrences(low, "*") === 1 && (low[0] === "*" || low.at(-1) === "*")) {
    return low[0] === "*" ? words.cut(1) : words.cut(0, low.at(-2) === "." ? -2 : -1);
  }
  const comma = low.slice(-4).includes(",") ? low.indexOf(",") : 0;
  if (comma <= Math.max(low.length - 5, 2)) return words;
  // A closing aside goes if it only says again, with emphasis, what its clause said.
  const said = words.terms(0, comma);
  const known = said.concat(T.SYNONYMS.map(termSet).flatMap((row) => (hasAny(row, said) ? [...row] : [])));
  const restates = low.slice(comma + 1).every((word) => T.EMPHASIS.has(word) || known.includes(stem(word)));
  return restates ? words.cut(0, comma) : words;
}

/**
 * Where a long sentence turns to a brief comment such as ", which was a nice surprise", or 0.
 * @param {Analysis} words
 */
export function commentStart(words) {
  const { low } = words;
  for (let i = low.length - 5; i > low.length >> 1; i--) {
    if (!among(low[i], ", - –") || !among(low[i + 1], "which and so it")) continue;
    const tells = flagsOf(words, i) & T.HAS_VALUE || low.includes("not", i);
    const isClause = low[i + 1] !== "and" || among(low[i + 2], "i it they");
    return !tells && isClause && 3 * words.terms(i).length < words.terms().length ? i : 0;
  }
  return 0;
}
