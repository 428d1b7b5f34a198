// The turns and facts that a memory holds.
import { erased, forgetKey } from "./core/forgetting.js";

/** @typedef {import("./core/index.js").QontextMemory} QontextMemory */

/**
 * @param {QontextMemory} memory
 * @returns {{id: string, speaker?: string, text: string, when?: string, pinned?: boolean}[]}
 */
export function recordsOf(memory) {
  return JSON.parse(memory.serialize()).records;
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
  memory._derive();
  const changes = memory._turns.map((turn) => erased(turn, key)).filter(({ count }) => count);
  return new Map(changes.map(({ record }) => [record.id, record.text]));
}
