// The floor: the least probability for which a line of the usual length is packed.
import { exp } from "../base/arithmetic.js";
import * as T from "../tables.js";

const WEIGHTS = new Map(
  [...T.REQUEST_WORDS].flatMap(([weight, features]) => features.split(" ").map((feature) => [feature, weight])),
);

/**
 * The odds that nothing about the one who makes a request would change its answer.
 * @param {string} low
 */
function oddsOfGeneral(low) {
  const words = ["^", ...T.WORD.texts(low).slice(0, T.REQUEST_OPENING), "$"];
  const features = new Set([...words, ...words.slice(1).map((word, place) => `${words[place]}_${word}`)]);
  const sum = [...features].reduce((total, feature) => total + (WEIGHTS.get(feature) ?? 0), 0);
  return exp(sum / Math.sqrt(features.size) / T.REQUEST_UNIT);
}

/** @type {(query: import("./query.js").Query, effort: number) => number} */
export function floorFor(query, effort) {
  const odds = query.withAssistant ? oddsOfGeneral(query.low) : 0;
  return Math.min((T.FLOOR_TIMES_EFFORT / effort) * (1 + T.GENERAL_WEIGHT * odds), T.HIGHEST_FLOOR);
}
