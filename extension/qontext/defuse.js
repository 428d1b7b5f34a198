// Keeping chat text inert where SillyTavern would run the macros in it.

/**
 * Breaks `{{macro}}` and the older `<USER>` kind with a zero-width space. Backslashes don't stop either of them.
 * @param {string} text
 */
export function defuse(text) {
  return text.replace(/\{|<(?=(?:user|bot|char|group|charifnotgroup)>)/gi, "$&\u200b");
}

/**
 * The size of a text as it will be sent.
 * @param {string} text
 */
export function defusedLength(text) {
  return defuse(text).length;
}
