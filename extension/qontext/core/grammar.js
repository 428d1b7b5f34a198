// Where the parts of a clause lie: its verb, names, values and quotations.
import { remembered } from "./lists.js";
import { isAdverb, isFinite } from "./morphology.js";
import { among, isAscii, len } from "./strings.js";
import * as T from "./tables.js";
import { isCapital } from "./text.js";

/** @typedef {import("./words.js").Words} Words */

/** @param {string} speaker */
export const displayName = (speaker) => (T.ROLES.includes(speaker) ? `the ${speaker}` : speaker);

/**
 * @param {string} speaker
 * @param {string} question
 */
export const questionKnot = (speaker, question) => `${displayName(speaker)} asked "${question}?"`;

/**
 * @param {Words} words
 * @param {number} start
 */
export function skipAdverbs(words, start) {
  let i = start;
  while (isAdverb(words.at(i))) i++;
  return i;
}

/**
 * Where the verb of the clause that starts at `start` is, or -1 if it does not open with a subject and a verb.
 * @param {Words} words
 */
export function verbIndex(words, start = 0) {
  const first = words.at(start);
  if (among(first, "i we you they") && words.at(start + 1) !== "and") {
    const i = skipAdverbs(words, start + 1);
    return i < words.length ? i : -1;
  }
  if (T.PREPOSITIONS.has(first) || (T.SUBORDINATORS.has(first) && first !== "that")) return -1;
  for (let i = start + 1; i < Math.min(start + 9, words.length); i++) {
    const word = words.low[i];
    const before = words.low[i - 1];
    if (T.BREAKS.has(word) || T.SUBORDINATORS.has(word) || (among(word, "i we") && before !== "and")) break;
    if (T.AUXILIARIES.has(word) || (among(before, "i people") && !isAdverb(word))) return i;
    const plural = before.endsWith("s") && !T.STOP_WORDS.has(before) && !before.includes("'");
    if (plural && T.VERBS.has(word) && T.OBJECT_STARTS.has(words.at(i + 1))) return i; // "Prawns make me ill"
    if (isFinite(word) && !T.DETERMINERS.has(before) && !before.endsWith("'s") && !T.BE.has(words.at(i + 1))) return i;
  }
  return -1;
}

/**
 * The end of the run of capitalised words at `start`.
 * @param {Words} words
 * @param {number} start
 */
export function nameEnd(words, start) {
  let i = start;
  while (i < words.length && isCapital(words.raw[i]) && !T.STOP_WORDS.has(words.low[i])) i++;
  return i;
}

/** Whether a token in small letters is worth a closer look. */
const mayBeValue = remembered((/** @type {string} */ word) => {
  const listed = [T.MONTH_NUMBERS, T.TIME_WORDS, T.NUMBER_WORDS, T.COLOURS].some((table) => table.has(word));
  return listed || T.WEEKDAYS.includes(word.slice(0, -1)) || among(word, "noon midnight pm") || !!T.SIGNS.search(word);
});

/**
 * @param {Words} words
 * @param {number} i
 */
function valueKind(words, i) {
  const word = words.low[i];
  if (T.STOP_WORDS.has(word) || (word === words.raw[i] && !mayBeValue(word))) return "";
  const before = words.at(i - 1);
  const after = words.at(i + 1);
  if (T.HAS_DIGIT.search(word)) {
    if (T.CLOCK.match(word) || among(after, "am pm a.m p.m o'clock") || (before === "at" && len(word) < 3)) return "T";
    if (T.MONTH_NUMBERS.has(before) || T.MONTH_NUMBERS.has(after) || T.DATE_TOKEN.match(word)) return "D";
    return T.AMOUNT.match(word) ? "#" : "C";
  }
  if (T.MONTH_NUMBERS.has(word) && (T.TIME_WORDS.has(word) || T.HAS_DIGIT.search(before + after))) return "D";
  if (T.WEEKDAY_NUMBERS.has(word) || T.WEEKDAYS.includes(word.slice(0, -1))) return "W";
  if (among(word, "today tomorrow tonight")) return "W";
  if (among(word, "noon midnight pm")) return "T";
  if (T.COLOURS.has(word)) return "H";
  if (T.NUMBER_WORDS.has(word)) return "#";
  if (/[@/\\]/.test(word)) return "C";
  return i && (isCapital(words.raw[i]) || isCapital(words.raw[i].slice(1))) ? "N" : ""; // Pixel, iPhone
}

/**
 * A clause's values as [start, end, kind]: a Date, Weekday, Time, number (#), Code, colour (Hue) or Name.
 * @param {Words} words
 */
export function values(words) {
  /** @type {[number, number, string][]} */
  const found = [];
  for (let i = 0; i < words.length; i++) {
    const kind = valueKind(words, i);
    if (!kind) continue;
    const last = found.at(-1);
    if (last?.[1] === i && last[2] === kind) last[1]++;
    else found.push([i, i + 1, kind]);
  }
  return found;
}

/**
 * Which tokens lie within quotation marks.
 * @param {Words} words
 */
export function quoted(words) {
  let closer = "";
  return words.low.map((word, i) => {
    if (closer) {
      if (word === closer && (closer === '"' || !words.gap[i])) closer = "";
    } else if ((word === '"' || word === "'") && (i === 0 || words.gap[i]) && words.low.includes(word, i + 1)) {
      closer = word;
    }
    return closer !== "";
  });
}

/**
 * Whether a subject follows an opening phrase, as in "Most weekends I climb" or "At work, the boss decides".
 * @param {Words} words
 */
export function hasLaterSubject(words) {
  const fronted = T.PREPOSITIONS.has(words.low[0]) || (T.SUBORDINATORS.has(words.low[0]) && words.low[0] !== "so");
  return words.low.slice(0, 20).some((word, i) => {
    const before = words.at(i - 1);
    const opens =
      T.BREAKS.has(before) || isAdverb(before) || T.TIME_WORDS.has(before) || T.TIME_WORDS.has(before.slice(0, -1));
    if (among(word, "i we") && (opens || fronted || (words.low[0] === "the" && i < 4))) return true;
    return (opens || i === 0) && (word === "my" || (i > 0 && verbIndex(words, i) > 0));
  });
}

/** @param {Words} words */
export function isEnglish(words) {
  if (words.length < 3 && isAscii(words.line())) return true;
  return words.low.some(
    (word) => (T.STOP_WORDS.has(word) && word.length > 2) || among(word, "is of to on at my") || isFinite(word),
  );
}
