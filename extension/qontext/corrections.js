// The player's corrections.
//
// A correction is an added fact that takes the place of a line, its *original*, which is removed. Correcting a
// correction gives a *rival* for the same original. Of an original and its rivals, one at most is in the memory.
// A correction holds none of its original's words, so erasing the one leaves no copy in the other.
import { digest } from "./core/base/text.js";

/** @typedef {import("./saved.js").KnotMark} KnotMark */
/** @typedef {import("./saved.js").Note} Note */
/**
 * @typedef {object} Corrects
 * @property {string} [original] its name: `nameOfMark` of a removed knot, or the `id` of an added fact
 * @property {boolean} [tied] whether it holds only while the chat has the original's mark, and so goes with a swipe
 * @property {string} subject the character whose state was corrected, if it was a state
 * @property {string | null} [kind] of that state
 * @property {string} [text] the words of the line before it, by which version 0.2 linked the two
 */

/** @param {KnotMark} mark */
export const nameOfMark = ({ sentence, text }) => `${sentence}:${digest(text)}`;

/**
 * The name that an added fact shares with its original and its rivals, if it has any.
 * @param {Note} note
 */
export const originalOf = (note) => note.corrects?.original ?? note.id;

/**
 * The marks of all removed knots, by name.
 * @param {TavernMessage[]} chat
 * @param {Note[]} notes
 */
export function strikesByName(chat, notes) {
  const marks = [...chat.map(({ extra }) => extra?.qontext), ...notes.filter(({ removed }) => !removed)];
  return new Map(marks.flatMap((one) => one?.struck ?? []).map((mark) => [nameOfMark(mark), mark]));
}

/**
 * Whether a note is out of the memory: it is removed, or corrects a message that was swiped away or deleted.
 * @param {Note} note
 * @param {Map<string, KnotMark>} strikes
 */
export function isOut({ removed, corrects }, strikes) {
  return Boolean(removed || (corrects?.tied && !strikes.has(corrects.original ?? "")));
}

/**
 * Removes whatever stands in for an original, since that or a rival is coming back.
 * @param {Note[]} notes
 * @param {string | undefined} original
 */
export function withdraw(notes, original) {
  if (!original) return;
  for (const note of notes) {
    if (originalOf(note) === original && !note.removed) Object.assign(note, { removed: true, changed: Date.now() });
  }
}

/**
 * Links the corrections that version 0.2 saved to their originals by name.
 * @param {TavernMessage[]} chat
 * @param {Note[]} notes
 * @param {() => string} newId
 */
export function upgradeCorrections(chat, notes, newId) {
  for (const [at, note] of notes.entries()) {
    if (note.corrects?.text === undefined) continue;
    const { subject, text } = note.corrects;
    const fact = notes.slice(0, at).findLast((other) => !other.speaker && other.text === text);
    const mark = [...strikesByName(chat, notes).values()].findLast((one) => one.text === text);
    if (fact) note.corrects = fact.corrects ? { ...fact.corrects } : { subject, original: (fact.id ??= newId()) };
    else if (mark) note.corrects = { subject, kind: mark.kind, original: nameOfMark(mark), tied: true };
    else note.corrects = { subject, original: newId() };
  }
}
