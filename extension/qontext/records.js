// What the extension needs of the core beyond its public methods. No other file reaches its private members.
//
// A chat's knots are short facts in the memory's words. A story's are of two sorts: *passages*, which are its sentences
// as written, and *states*, which have a `kind` and are read from the recent passages and the added facts.
import { RPMemory } from "./core/index.js";
import { recentChronicle } from "./core/story/chronicle.js";
import { antecedentOf } from "./core/story/runs.js";

/** @typedef {import("./core/index.js").QontextMemory} QontextMemory */
/** @typedef {import("./core/base/records.js").Knot} Knot */
/** @typedef {{kind: string | null, text: string, sentence: string}} Statement A knot, or a state about to become one. */

export { antecedentOf };

/**
 * @param {QontextMemory} memory
 * @returns {{id: string, speaker?: string, text: string, when?: string, pinned?: boolean}[]}
 */
export function recordsOf(memory) {
  return JSON.parse(memory.serialize()).records;
}

/**
 * The knots of one turn or added fact, less a story's states.
 * @param {QontextMemory} memory
 * @param {string} id
 */
export function knotsOf(memory, id) {
  memory._log.derive();
  return memory._log.find(id).knots;
}

/**
 * A story's states, outdated ones too, in the order read. Unlike `entries`, this does not parse the whole of it.
 * @param {QontextMemory} memory
 */
export function statesOf(memory) {
  return memory instanceof RPMemory ? memory._recentStates() : [];
}

/**
 * The knots that `memory.scene(budget)` gives, in its order.
 * @param {RPMemory} memory
 * @param {number} budget
 */
export function sceneKnots(memory, budget) {
  return memory._sceneKnots(budget);
}

/**
 * Whether a turn or fact is in the recent part of a story, from which its states are read.
 * @param {RPMemory} memory
 * @param {string} id
 */
export function isRecent(memory, id) {
  return memory._log.find(id).number >= recentChronicle(memory._log.derive()).start;
}

/**
 * Has a story pass over the states for which `rejects` holds, as if it had not read them.
 * @param {RPMemory} memory
 * @param {(id: string, state: Statement) => boolean} rejects
 */
export function rejectStates(memory, rejects) {
  memory._rejects = rejects;
}

/**
 * Has a story read its states again from a turn on, since what is rejected there has changed.
 * @param {QontextMemory} memory
 * @param {string} id
 */
export function rereadStates(memory, id) {
  memory._log.derive().story?.cut(memory._log.find(id).number);
}

/**
 * The sentence that a knot was drawn from.
 * @param {Knot} knot
 */
export function sentenceOf(knot) {
  return knot._draft.sentence;
}

/**
 * A knot's place in the order said. A state has that of its passage.
 * @param {Knot} knot
 */
export function placeOf(knot) {
  return knot._number;
}

/**
 * The earlier knots whose words a chat's knot opens with, so as to be understood, the longest first.
 * @param {Knot} knot
 */
export function carriedBy(knot) {
  if (knot.kind) return [];
  const carried = [];
  for (let inner = knot._extends; inner && knot.text.startsWith(inner.text); inner = inner._extends) carried.push(inner);
  return carried;
}

/**
 * Whether another turn or fact has outdated a knot. Saying the same again does not, nor does a state's going stale,
 * for which it is marked as its own successor.
 * @param {Knot} knot
 */
export function overtaken(knot) {
  let last = knot;
  while (last._newer && last._newer !== last && last._newer.text === knot.text) last = last._newer;
  return last._newer !== null && last._newer !== last && last._newer.source !== knot.source;
}

/**
 * Whether a story's passage tells of a state that is over.
 * @param {QontextMemory} memory
 * @param {Knot} knot
 */
export function isPast(memory, knot) {
  return memory instanceof RPMemory && recentChronicle(memory._log.derive()).isPast(knot);
}
