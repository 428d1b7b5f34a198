// What the user can do to the memory. Each act changes what is saved with the chat, and the memory follows from that.
import { QontextMemory } from "./core/index.js";
import { digest, sentences } from "./core/text.js";
import { host } from "./host.js";
import { textOf } from "./lines.js";
import { remainsOf } from "./records.js";
import { mark, readNotes, writeNotes } from "./saved.js";

/** @typedef {import("./lines.js").Line} Line */

/** SillyTavern's state, if a chat is open. */
export function openChat() {
  const context = host();
  if (!context.chatId) throw new Error("open a chat first");
  return context;
}

/**
 * @param {string} text
 * @param {boolean} [pinned]
 */
export async function remember(text, pinned = false) {
  const context = openChat();
  if (!text.trim()) throw new Error("there is nothing to remember: type a fact");
  // A fact that the memory refuses must not be saved, or the chat could never be read again.
  new QontextMemory().add(text);
  writeNotes([...readNotes(), { text: text.trim(), at: context.chat.length, pinned }]);
  await context.saveMetadata();
}

/**
 * @param {Line} line
 * @param {boolean} pinned
 */
export function markPinned({ message, note }, pinned) {
  if (message) mark(message, { pinned });
  if (note) note.pinned = pinned;
}

/**
 * @param {Line} line
 * @param {boolean} pinned
 */
export async function pin(line, pinned) {
  markPinned(line, pinned);
  await openChat().saveMetadata();
}

/**
 * Cuts a line down to the sentences of `rest`.
 * @param {Line} line
 * @param {string} rest
 * @returns {number} how many sentences went
 */
function cutDown(line, rest) {
  const kept = new Set(sentences(rest));
  const gone = sentences(textOf(line)).filter((sentence) => !kept.has(sentence));
  if (line.message) mark(line.message, { forgotten: [...(line.forgotten ?? []), ...gone.map(digest)] });
  if (line.note) line.note.text = rest;
  return gone.length;
}

/**
 * Forgets the sentences that mention `words`. The messages themselves stay as they are.
 * @param {import("./chat-memory.js").ChatMemory} chatMemory
 * @param {string} words
 * @param {Line} [only] the one line to forget them in
 * @returns {Promise<number>} how many sentences were forgotten
 */
export async function forget(chatMemory, words, only) {
  const { chatId } = openChat();
  const forgotten = await chatMemory.use(({ memory, lines }) => {
    if (host().chatId !== chatId) throw new Error("another chat was opened, so nothing was forgotten");
    const remains = remainsOf(memory, words);
    let total = 0;
    for (const [id, line] of lines) {
      const rest = remains.get(id);
      const meant = !only || (line.message === only.message && line.note === only.note);
      if (rest !== undefined && meant) total += cutDown(line, rest);
    }
    if (total) writeNotes(readNotes().filter((note) => note.text.trim()));
    return total;
  });
  if (forgotten) await host().saveMetadata();
  return forgotten;
}

/** Brings back what was forgotten of the chat's messages. */
export async function restoreForgotten() {
  const context = openChat();
  for (const message of context.chat) if (message.extra?.qontext) mark(message, { forgotten: undefined });
  await context.saveMetadata();
}
