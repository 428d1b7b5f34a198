// Where the user's own acts are kept in a chat's file. Nothing derived is saved.
//
// A pin or a removal is a mark on its message, so it follows that message through edits, deletions and branches. Added
// facts and imported turns belong to no message: they are notes in the chat's metadata, and carry their own marks.
import { upgradeCorrections } from "./corrections.js";
import { host } from "./host.js";

/**
 * @typedef {object} KnotMark Enough to find a knot again, even if another version of the reader words it differently.
 * @property {string} text
 * @property {string} sentence the digest of the sentence that it was drawn from
 * @property {string | null} [kind]
 *
 * @typedef {object} Marks Their lists are replaced, never changed in place.
 * @property {boolean} [pinned] the whole of it
 * @property {KnotMark[]} [pins]
 * @property {KnotMark[]} [struck] knots that are removed
 * @property {string[]} [forgotten] digests of sentences
 * @property {number} [changed] the time of the latest removal
 *
 * @typedef {object} NoteFields
 * @property {string} text
 * @property {number} at how many messages come before it
 * @property {string} [speaker] empty or none for a fact
 * @property {string} [when]
 * @property {boolean} [imported]
 * @property {boolean} [removed]
 * @property {string} [id] given to a fact when it is corrected
 * @property {import("./corrections.js").Corrects} [corrects] the line whose place it takes
 *
 * @typedef {NoteFields & Marks} Note
 * @typedef {{chat?: string, revision?: string, notes: Note[]}} Notebook
 */

/** @param {unknown} list */
const areKnotMarks = (list) =>
  Array.isArray(list) && list.every((one) => typeof one?.text === "string" && typeof one.sentence === "string");

/**
 * Whether what a file holds can be used as marks.
 * @param {Marks} marks
 */
export function areMarks({ pins = [], struck = [], forgotten = [] }) {
  return areKnotMarks(pins) && areKnotMarks(struck) && Array.isArray(forgotten);
}

/**
 * A message's marks.
 * @param {TavernMessage} message
 * @param {number} number
 */
export function readMarks({ extra }, number) {
  const marks = extra?.qontext;
  if (marks && !areMarks(marks)) throw new Error(`the "qontext" entry of message #${number} is damaged`);
  return marks ?? {};
}

/**
 * The open chat's notes, removed ones too, in the order of their places.
 * @returns {Note[]}
 */
export function readNotes() {
  const { chat, chatMetadata, uuidv4 } = host();
  const notebook = chatMetadata.qontext;
  if (!notebook) return [];
  if (
    !Array.isArray(notebook.notes) ||
    !notebook.notes.every((note) => typeof note?.text === "string" && note.at >= 0 && areMarks(note))
  ) {
    throw new Error('the "qontext" entry in the first line of this chat\'s file is damaged');
  }
  // A branch is given all of its parent's metadata, with what was noted after the point where the two part.
  if (chatMetadata.main_chat && notebook.chat !== chatMetadata.integrity) {
    writeNotes(notebook.notes.filter((note) => note.at <= chat.length));
    return readNotes();
  }
  upgradeCorrections(chat, notebook.notes, uuidv4);
  return notebook.notes;
}

/**
 * @param {Note[]} notes
 * @param {string} [revision] by which a save can be recognised in the file
 */
export function writeNotes(notes, revision = host().chatMetadata.qontext?.revision) {
  const { chatMetadata } = host();
  chatMetadata.qontext = { chat: chatMetadata.integrity, revision, notes: [...notes].sort((a, b) => a.at - b.at) };
}

/**
 * Changes the marks of a message or a note.
 * @param {{message?: TavernMessage, note?: Note}} holder
 * @param {(marks: Marks) => Marks} change given the present marks, gives those that differ
 */
export function mark({ message, note }, change) {
  if (note) Object.assign(note, change(note));
  if (!message) return;
  const extra = (message.extra ??= {});
  const marks = Object.entries({ ...extra.qontext, ...change(extra.qontext ?? {}) }).filter(([, value]) =>
    Array.isArray(value) ? value.length : value,
  );
  if (marks.some(([name]) => name !== "changed")) extra.qontext = Object.fromEntries(marks);
  else delete extra.qontext;
}
