// What the extension needs of the core beyond its public methods.
import { erased, forgetKey } from "./core/memory/forgetting.js";

/** @typedef {import("./core/index.js").QontextMemory} QontextMemory */
/** @typedef {import("./core/base/records.js").Knot} Knot */

/**
 * @param {QontextMemory} memory
 * @returns {{id: string, speaker?: string, text: string, when?: string, pinned?: boolean}[]}
 */
export function recordsOf(memory) {
  return JSON.parse(memory.serialize()).records;
}

/**
 * The sentence that a knot was drawn from, or "" for a state that was inferred.
 * @param {Knot} knot
 */
export function sentenceOf(knot) {
  return knot._draft.sentence;
}

/**
 * The earlier knots whose words a knot opens with, so as to be understood, the longest first.
 * @param {Knot} knot
 */
export function carriedBy(knot) {
  const carried = [];
  for (let inner = knot._extends; inner && knot.text.startsWith(inner.text); inner = inner._extends) carried.push(inner);
  return carried;
}

/**
 * Whether another turn or fact has outdated a knot.
 * @param {Knot} knot
 */
export function overtaken(knot) {
  return knot.outdated && knot._newer?.source !== knot.source;
}

/**
 * The knots that `memory.scene(budget)` gives, in its order.
 * @param {import("./core/index.js").RPMemory} memory
 * @param {number} budget
 */
export function sceneKnots(memory, budget) {
  return memory._sceneKnots(budget);
}

/**
 * What `memory.forget(words)` would leave of each text that it would change, by id. The memory is left alone, because
 * `forget` reads all later turns again in one go, which would freeze the page in a long chat.
 * @param {QontextMemory} memory
 * @param {string} words
 */
export function remainsOf(memory, words) {
  const key = forgetKey(words);
  if (!key) throw new Error("there is nothing to forget: type some words");
  const changes = memory._log.derive().turns.map((turn) => erased(turn, key)).filter(({ count }) => count);
  return new Map(changes.map(({ record }) => [record.id, record.text]));
}
