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

/**
 * The size of some lines as they will be sent, with a line break between each two.
 * @param {{text: string}[]} lines
 */
export function packSize(lines) {
  return defusedLength(lines.map(({ text }) => text).join("\n"));
}
