// Comparing texts by their words, whatever their letter case, punctuation and markup.

/**
 * @param {string} text
 * @returns {string[]}
 */
export const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
