// The open chat as the list of lines that the memory should hold.
import { digest, sentences } from "./core/text.js";
import { host } from "./host.js";
import { readNotes } from "./saved.js";

/**
 * A message or a note. A line is cheap to make and to compare; its text and time are worked out only when it is read.
 * @typedef {object} Line
 * @property {string} speaker empty for a fact
 * @property {string} text with its forgotten sentences still in it
 * @property {string | number | undefined} date
 * @property {boolean} pinned
 * @property {string[]} [forgotten]
 * @property {TavernMessage} [message]
 * @property {number} [number] the message's place in the chat
 * @property {import("./saved.js").Note} [note]
 */

/**
 * @param {TavernMessage} [leaveOut] a reply that is being replaced
 * @returns {Line[]}
 */
export function readLines(leaveOut) {
  const { chat, chatId, name1, name2 } = host();
  if (!chatId) return [];
  const notes = readNotes();
  /** @type {Line[]} */
  const lines = [];
  let noted = 0;
  const addNotes = (/** @type {number} */ upTo) => {
    for (; noted < notes.length && notes[noted].at <= upTo; noted++) {
      const note = notes[noted];
      lines.push({ speaker: note.speaker ?? "", text: note.text, date: note.when, pinned: !!note.pinned, note });
    }
  };
  chat.forEach((message, number) => {
    addNotes(number);
    if (message.is_system || message === leaveOut || typeof message.mes !== "string" || !message.mes) return;
    const name = message.name?.trim() || (message.is_user ? name1 : name2);
    const speaker = message.extra?.type === "narrator" ? "Narrator" : name;
    const { pinned, forgotten } = message.extra?.qontext ?? {};
    lines.push({ speaker, text: message.mes, date: message.send_date, pinned: !!pinned, forgotten, message, number });
  });
  addNotes(Infinity);
  return lines;
}

/**
 * @param {Line} a
 * @param {Line} b
 */
export function sameLine(a, b) {
  return (
    a.text === b.text &&
    a.speaker === b.speaker &&
    a.date === b.date &&
    a.pinned === b.pinned &&
    a.forgotten === b.forgotten
  );
}

/**
 * What a line says, less what the user had forgotten.
 * @param {Line} line
 */
export function textOf({ text, forgotten }) {
  if (!forgotten?.length) return text;
  const gone = new Set(forgotten);
  const all = sentences(text);
  const kept = all.filter((sentence) => !gone.has(digest(sentence)));
  return kept.length < all.length ? kept.join("\n") : text;
}

/**
 * When a line was said, in ISO 8601. A message's time is local, so that "yesterday" is the user's own.
 * @param {Line} line
 */
export function timeOf({ date, note }) {
  if (note) return note.when;
  const moment = date ? host().timestampToMoment(date) : null;
  const time = moment?.isValid() ? moment.toISOString(true) : "";
  return /^[1-9]\d{3}-/.test(time) ? time : undefined;
}
