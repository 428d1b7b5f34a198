// The turns and facts that a memory holds, read from its saved form.

/**
 * @param {import("./core/index.js").QontextMemory} memory
 * @returns {{id: string, speaker?: string, text: string, when?: string, pinned?: boolean, digest?: string}[]}
 *   with a digest where something was forgotten
 */
export function recordsOf(memory) {
  return JSON.parse(memory.serialize()).records;
}
