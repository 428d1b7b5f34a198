// Cuts a run-on or dictated sentence where a full stop could stand, and where it turns from asking to telling.
import { lazy, lookup, nth } from "../base/lists.js";
import { isCapital } from "../base/text.js";
import * as T from "../tables.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */

/** @param {string} table */
export const entriesOf = (table) => table.split(/[ \n]/).filter(Boolean);

const gapWeights = lazy(
  () => new Map(entriesOf(T.RUN_ON_WEIGHTS).map((entry) => [entry.slice(1), entry.charCodeAt(0) - T.WEIGHT_ZERO])),
);

/**
 * The gaps at which a cut is possible: those at a space, outside quotation marks and brackets.
 * @param {Analysis} words
 */
function openGaps({ low, gap }) {
  const gaps = [];
  let [quoted, depth] = [false, 0];
  for (const [i, word] of (".!?".includes(nth(low, -1)) ? low.slice(0, -1) : low).entries()) {
    if (i && gap[i] && !quoted && depth <= 0 && !T.PAUSES.has(word) && !T.NO_CUT_AFTER.has(low[i - 1])) gaps.push(i);
    if (word === '"') quoted = !quoted;
    depth += Number(word === "(") - Number(word === ")");
  }
  return gaps;
}

/**
 * What is known of the gap before token `i`, in a statement that began at `start`.
 * @type {(words: Analysis, i: number, start: number, style: string) => string[]}
 */
function gapFeatures(words, i, start, style) {
  const [before, word, after, { tags }] = [words.low[i - 1], words.low[i], words.at(i + 1), words];
  const hasVerb = /[VZDX]/.test(tags.slice(start, i));
  const [opening, pause] = [tags[start] + (hasVerb ? "v" : ""), T.PAUSES.has(before) ? before : ""];
  return [
    `a${word}`,
    `b${word}_${after}`,
    `c${before}`,
    `d${before}_${word}`,
    `e${words.at(i - 2)}_${before}`,
    `f${tags.slice(i - 1, i + 2)}`,
    `g${tags.slice(i, i + 3)}`,
    `h${tags.slice(Math.max(i - 2, 0), i + 1)}`,
    `i${word}_${tags.slice(i + 1, i + 3)}`,
    `j${tags[i - 1]}_${word}`,
    `k${Math.min(i - start, 9)}${hasVerb ? "v" : ""}`,
    `l${Math.min(tags.length - i, 6)}`,
    `m${style}_${tags[i - 1]}`,
    `n${words.low[start]}_${tags[i]}`,
    `o${isCapital(words.raw[i]) ? "A" : "a"}${tags[i]}`,
    `p${after}_${words.at(i + 2)}`,
    `q${style}_${opening}_${pause}`,
    `r${style}_${pause}_${word}`,
    `s${opening}_${pause}_${tags[i]}`,
  ];
}

/**
 * Whether its writer marks their pauses. Then a statement begins only at one, or at a linking word.
 * @param {Analysis} words
 */
function isPunctuated({ low, raw }) {
  const pauses = low.filter((word) => word === ",").length + Number(".!?".includes(nth(low, -1)));
  return isCapital(raw[0]) && T.WORDS_TO_A_PAUSE * pauses >= low.length && !raw.includes("i");
}

/**
 * The tokens at which a new statement begins.
 * @param {Analysis} words
 */
export function runOnCuts(words) {
  if (words.length <= T.LONGEST_UNCUT) return [];
  const [weights, cuts, { low }] = [gapWeights(), [0], words];
  const style = (low.includes(",") ? "," : "") + (".?".includes(nth(low, -1)) ? nth(low, -1) : "");
  const punctuated = isPunctuated(words);
  for (const i of openGaps(words)) {
    const [opens, pauses] = [weights.has(`!${low[i]}`), T.PAUSES.has(low[i - 1])];
    if (!(pauses || (opens && (!punctuated || T.LINKING_WORDS.has(low[i]))))) continue;
    const start = nth(cuts, -1);
    const isLong = !punctuated && low.length - start > T.LONG_RUN && i - start > 5;
    const isEager = isLong || (opens && pauses && style.includes("?"));
    let score = lookup(weights, "bias") + (isEager ? T.EAGERNESS : 0);
    for (const feature of gapFeatures(words, i, Math.max(start, i - 40), style)) score += weights.get(feature) ?? 0;
    if (score > 0) cuts.push(i);
  }
  return cuts.slice(1);
}
