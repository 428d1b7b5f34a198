// Whether a turn is its writer's background: a few facts from an "I", and perhaps a request that they bear on.
import { hasAny } from "../base/lists.js";
import * as T from "../tables.js";
import { isSetOff } from "./surroundings.js";

/**
 * A greeting, or "Some background.".
 * @type {(low: string[], beliefs: number[]) => boolean}
 */
function isPreamble(low, beliefs) {
  const onlyOpens = beliefs[T.CHAT_BELIEF] >= T.EVEN_BELIEF || hasAny(T.NAMES_BACKGROUND, low.slice(0, 4));
  return onlyOpens && beliefs[T.FACT_BELIEF] < T.EVEN_BELIEF && low.length <= T.LONGEST_PREAMBLE;
}

/**
 * Less an opening such as "Quick context:".
 * @param {string[]} low
 */
function withoutPreamble(low) {
  const colon = Math.max(low.slice(0, T.LONGEST_PREAMBLE).indexOf(":"), 0);
  return hasAny(T.NAMES_BACKGROUND, low.slice(0, colon)) ? low.slice(colon + 1) : low;
}

/** @type {(told: {low: string[], row: number[]}) => boolean} */
const opensBackground = ({ low, row }) =>
  Math.max(row[T.FACT_BELIEF], row[T.CHANGE_BELIEF]) >= T.EVEN_BELIEF && T.OPENS_BACKGROUND.has(low[0]);

/** @type {(told: {low: string[], row: number[]}) => boolean} */
const mayBeBackground = ({ low, row }) =>
  Math.max(row[T.FACT_BELIEF], row[T.EVENT_BELIEF], row[T.CHANGE_BELIEF]) >= T.EVEN_BELIEF / 2 &&
  !hasAny(T.NOT_IN_BACKGROUND, low);

/** @type {(statements: import("./statements.js").Statement[], beliefs: number[][]) => boolean} */
export function isBackground(statements, beliefs) {
  if (statements.length > T.LONGEST_BACKGROUND || statements.some(isSetOff)) return false;
  const told = [];
  for (const [i, { words }] of statements.entries()) {
    if (beliefs[i][T.ASK_BELIEF] >= T.EVEN_BELIEF) {
      if (hasAny(T.ABOUT_TEXT, words.low)) return false;
    } else if (told.length || !isPreamble(words.low, beliefs[i])) {
      told.push({ low: withoutPreamble(words.low), row: beliefs[i] });
    }
  }
  return told.length > 0 && opensBackground(told[0]) && told.every(mayBeBackground);
}
