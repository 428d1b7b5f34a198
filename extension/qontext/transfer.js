// Carrying a memory out of a chat, and into one.
import { markPinned, openChat } from "./acts.js";
import { FormatError, QontextMemory, RPMemory } from "./core/index.js";
import { host } from "./host.js";
import { textOf } from "./lines.js";
import { recordsOf } from "./records.js";
import { readNotes, writeNotes } from "./saved.js";

/** @typedef {import("./chat-memory.js").ChatMemory} ChatMemory */

/**
 * The memory in its saved form, which the Python library also reads.
 * @param {ChatMemory} chatMemory
 */
export async function exportMemory(chatMemory) {
  openChat();
  return chatMemory.use(({ memory }) => memory.serialize());
}

/**
 * A file's text, without its byte order mark. Windows PowerShell's `>` writes UTF-16.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
}

/**
 * The records of a saved memory of either kind.
 * @param {string} data
 */
function readRecords(data) {
  let kind;
  try {
    kind = JSON.parse(data)?.kind;
  } catch {
    throw new FormatError("the file is not a saved Qontext memory, or is cut short: it is not valid JSON");
  }
  return recordsOf((kind === "roleplay" ? RPMemory : QontextMemory).deserialize(data));
}

/**
 * @param {string} speaker
 * @param {string} text
 */
function identity(speaker, text) {
  return `${speaker.toLowerCase()}\n${text}`;
}

/**
 * Puts a saved memory before the chat's first message, less what the chat already holds.
 * @param {ChatMemory} chatMemory
 * @param {string} data
 * @returns {Promise<number>} how many turns and facts were new
 */
export async function importMemory(chatMemory, data) {
  const { chatId, name1 } = openChat();
  const records = readRecords(data).filter(({ text }) => text.trim());
  // A speaker whom the memory refuses must not be saved, or the chat could never be read again.
  const trial = new QontextMemory();
  for (const speaker of new Set(records.map((record) => record.speaker))) if (speaker) trial.observe(speaker, "");
  const added = await chatMemory.use(({ lines }) => {
    if (host().chatId !== chatId) throw new Error("another chat was opened, so nothing was imported");
    const held = new Map(
      [...lines.values()].flatMap((line) =>
        [line.text, textOf(line)].map((text) => [identity(line.speaker, text), line]),
      ),
    );
    /** @type {import("./saved.js").Note[]} */
    const notes = [];
    for (const { speaker: role = "", text, when, pinned } of records) {
      const speaker = role === "user" ? name1 : role;
      const line = held.get(identity(speaker, text));
      if (!line) notes.push({ speaker, text, when, pinned, at: 0, imported: true });
      else if (pinned) markPinned(line, true);
    }
    writeNotes([...readNotes(), ...notes]);
    return notes.length;
  });
  await host().saveMetadata();
  return added;
}

export async function removeImported() {
  const context = openChat();
  writeNotes(readNotes().filter((note) => !note.imported));
  await context.saveMetadata();
}
