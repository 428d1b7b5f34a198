// The open chat as the list of lines that the memory should hold.
import { isOut, strikesByName } from "./corrections.js";
import { host } from "./host.js";
import { readMarks, readNotes } from "./saved.js";
import { readSettings } from "./settings.js";

/**
 * A message or a note. A line is cheap to make and to compare; its text and time are worked out only when it is read.
 * @typedef {object} Line
 * @property {string} speaker empty for a fact
 * @property {string} text with its forgotten sentences still in it
 * @property {string | number | undefined} date
 * @property {string[]} [forgotten]
 * @property {import("./saved.js").KnotMark[]} [struck] as they were when the line was made
 * @property {string} [original] the words of the removed knot or fact that it corrects
 * @property {import("./saved.js").Marks} marks
 * @property {TavernMessage} [message]
 * @property {number} [number] the message's place in the chat
 * @property {import("./saved.js").Note} [note]
 */

const SPOKEN_TYPES = [undefined, null, "", "narrator", "assistant_message"];
const SYSTEM_NAME = "SillyTavern System";

/**
 * Whether a message is part of the conversation. `is_system` can't tell: it is set on what the user hid, and also on
 * comments, notices, tool calls and the captions of generated pictures.
 * @param {TavernMessage} message
 */
export function isSpoken({ mes, name, is_system: hidden, extra = {} }) {
  if (typeof mes !== "string" || !mes || !SPOKEN_TYPES.includes(extra?.type) || extra?.tool_invocations) return false;
  const picture = extra?.inline_image === false && extra.media?.some(({ source }) => source === "generated");
  return !(hidden && (name === SYSTEM_NAME || picture));
}

/**
 * How many messages open the chat as greetings: one, or in a group one from each member.
 * @param {TavernMessage[]} chat
 */
function greetings(chat) {
  const names = new Set();
  for (const { name, is_user: own } of chat) {
    if (own || names.has(name)) break;
    names.add(name);
  }
  return names.size;
}

/**
 * @param {TavernMessage} [leaveOut] a reply that is being replaced
 * @returns {Line[]}
 */
export function readLines(leaveOut) {
  const { chat, chatId, name1, name2 } = host();
  if (!chatId) return [];
  const skipsHidden = readSettings().hidden === "skip";
  const allMarks = chat.map(readMarks);
  const strikes = strikesByName(chat.filter((message) => message !== leaveOut), readNotes());
  const notes = readNotes().filter((note) => !isOut(note, strikes));
  /** @type {Map<string, {text: string}>} */
  const originals = new Map(strikes);
  for (const note of readNotes()) if (note.id) originals.set(note.id, note);
  /** @type {Line[]} */
  const lines = [];
  let noted = 0;
  const addNotes = (/** @type {number} */ upTo) => {
    for (; noted < notes.length && notes[noted].at <= upTo; noted++) {
      const note = notes[noted];
      const { speaker = "", text, when: date, forgotten, struck, corrects } = note;
      const original = originals.get(corrects?.original ?? "")?.text;
      lines.push({ speaker, text, date, forgotten, struck, original, marks: note, note });
    }
  };
  // A greeting is how the story began, so an imported story goes on from it.
  const opening = greetings(chat);
  chat.forEach((message, number) => {
    if (number >= opening) addNotes(number);
    if (!isSpoken(message) || message === leaveOut || (message.is_system && skipsHidden)) return;
    const name = message.name?.trim() || (message.is_user ? name1 : name2);
    const speaker = message.extra?.type === "narrator" ? "Narrator" : name;
    const marks = allMarks[number];
    const { mes: text = "", send_date: date } = message;
    lines.push({ speaker, text, date, forgotten: marks.forgotten, struck: marks.struck, marks, message, number });
  });
  addNotes(Infinity);
  return lines;
}

/**
 * Whether the memory is given the same for two lines. Pins and struck knots don't count.
 * @param {Line} a
 * @param {Line} b
 */
export function sameLine(a, b) {
  const sameCuts = a.forgotten === b.forgotten || String(a.forgotten ?? "") === String(b.forgotten ?? "");
  return a.text === b.text && a.speaker === b.speaker && a.date === b.date && sameCuts;
}

/** @param {Line[]} lines */
export function sizeOf(lines) {
  return lines.reduce((sum, line) => sum + line.text.length, 0);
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
