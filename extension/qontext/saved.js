// Where the user's own acts are kept in a chat's file. Nothing derived is saved.
//
// A pin or a forgotten sentence is a mark on its message, so it follows that message through edits, deletions and
// branches. Added facts and imported turns belong to no message: they are notes in the chat's metadata.
import { host } from "./host.js";

/**
 * @typedef {object} Marks
 * @property {boolean} [pinned]
 * @property {string[]} [forgotten] digests of sentences
 *
 * @typedef {object} Note
 * @property {string} text
 * @property {number} at how many messages come before it
 * @property {string} [speaker] empty or none for a fact
 * @property {string} [when]
 * @property {boolean} [pinned]
 * @property {boolean} [imported]
 *
 * @typedef {{chat?: string, notes: Note[]}} Notebook
 */

/**
 * The open chat's notes, in the order of their places.
 * @returns {Note[]}
 */
export function readNotes() {
  const { chat, chatMetadata } = host();
  const notebook = chatMetadata.qontext;
  if (!notebook) return [];
  if (
    !Array.isArray(notebook.notes) ||
    !notebook.notes.every((note) => typeof note?.text === "string" && note.at >= 0)
  ) {
    throw new Error('the "qontext" entry in the first line of this chat\'s file is damaged');
  }
  // A branch is given all of its parent's metadata, with what was noted after the point where the two part.
  if (chatMetadata.main_chat && notebook.chat !== chatMetadata.integrity) {
    writeNotes(notebook.notes.filter((note) => note.at <= chat.length));
    return readNotes();
  }
  return notebook.notes;
}

/** @param {Note[]} notes */
export function writeNotes(notes) {
  const { chatMetadata } = host();
  chatMetadata.qontext = { chat: chatMetadata.integrity, notes: [...notes].sort((a, b) => a.at - b.at) };
}

/**
 * @param {TavernMessage} message
 * @param {Marks} change
 */
export function mark(message, change) {
  const extra = (message.extra ??= {});
  const { pinned, forgotten } = { ...extra.qontext, ...change };
  if (pinned || forgotten?.length) extra.qontext = { pinned, forgotten };
  else delete extra.qontext;
}
