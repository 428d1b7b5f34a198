// Comparing texts by their words, whatever their letter case, punctuation and markup.

/**
 * @param {string} text
 * @returns {string[]}
 */
export const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Whether a text has all the words of another, one after the other.
 * @param {string} text
 * @param {string} part
 */
export const hasPhrase = (text, part) => ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(part).join(" ")} `);

/**
 * The share of their words that two texts have in common, from 0 to 1.
 * @param {string} one
 * @param {string} other
 */
export function likeness(one, other) {
  const [ones, others] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  const common = [...ones].filter((word) => others.has(word)).length;
  return common && (2 * common) / (ones.size + others.size);
}
