// A statement's wish: whether it wants something dropped or held, and what sort of thing.
import { hasAny } from "../base/lists.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */

/**
 * As in "I always forget", "did you forget" or a quotation, which ask for nothing.
 * @type {(low: string[], at: number) => boolean}
 */
function isOnlyTold(low, at) {
  if (hasAny(T.QUOTING, low.slice(0, at))) return true;
  while (T.BETWEEN_SUBJECT_AND_VERB.has(low[at - 1])) at--;
  return T.TELLING_SUBJECTS.has(low[at - 1]) || (low[at - 2] === "did" && among(low[at - 1], "you u"));
}

/**
 * "drop", "hold", "tell" or nothing, by its verbs of remembering and forgetting. One wish to drop is enough.
 * @param {Analysis} words
 */
export function wishOf(words) {
  const low = words.low.slice(0, T.MOST_WISH_WORDS);
  let [start, wish] = [0, ""];
  for (const [at, word] of low.entries()) {
    if (among(word, ", : and but so")) start = at;
    else if (T.DROPPING.has(word) && isOnlyTold(low, at)) wish ||= "tell";
    else if (T.DROPPING.has(word) || (T.HOLDING.has(word) && !isOnlyTold(low, at))) {
      let isReversed = hasAny(T.REVERSING, low.slice(Math.max(start, at - T.REVERSING_REACH), at));
      if (T.HOLDING.has(word)) isReversed ||= hasAny(T.REVERSING_AFTER, low.slice(at, at + T.REVERSING_REACH / 2 + 1));
      if (isReversed !== T.DROPPING.has(word)) return "drop";
      wish = "hold";
    }
  }
  return wish;
}

/** @param {Analysis} words */
export function wishFeatures(words) {
  const wish = wishOf(words);
  if (!wish) return [];
  const sort = [...T.SORTS_OF_THING].find(([, names]) => hasAny(names, words.low))?.[0] ?? "";
  return [`%${wish}`, `%${wish}_${sort}`, `%${wish}`, `%${wish}_${sort}`];
}
