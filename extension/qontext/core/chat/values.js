// Finds the values in a statement: its dates, times, numbers, codes, colours and names.
import { remembered } from "../base/lists.js";
import { endOf, firstGroup } from "../base/pattern.js";
import { isCapital } from "../base/text.js";
import * as T from "../tables.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

const tokenKind = remembered(
  (/** @type {string} */ word) => T.TOKEN_KINDS.find(([pattern]) => pattern.match(word))?.[1] ?? " ",
);

/**
 * The dates, numbers and names among some tokens.
 * @type {(words: Analysis, start?: number, end?: number) => {start: number, end: number, kind: string}[]}
 */
export function valueSpans(words, start = 0, end = undefined) {
  const letters = words.low.slice(0, end).map((word, i) => {
    const [letter, tag] = [tokenKind(word), words.tags[i]];
    const named = " hy".includes(letter) && (tag === "M" || (i && "NSJ".includes(tag) && isCapital(words.raw[i])));
    return !named ? letter : letter === "y" ? "m" : "N";
  });
  const found = T.VALUE.all(letters.join(""), start);
  return found.map((value) => ({ start: value.index, end: endOf(value), kind: T.VALUE_KINDS[firstGroup(value)] }));
}
