// Carrying a memory out of a chat, and into one.
import { commit } from "./commit.js";
import { FormatError, QontextMemory, RPMemory } from "./core/index.js";
import { append } from "./core/base/lists.js";
import { digest } from "./core/base/text.js";
import { keptPieces, textOf } from "./forgotten.js";
import { openChat } from "./host.js";
import { isMarked, itemsOf } from "./items.js";
import { markFor, sentenceTest } from "./marks.js";
import { recordsOf, sentenceOf } from "./records.js";
import { areMarks, mark, readNotes, writeNotes } from "./saved.js";
import { hasPhrase } from "./words.js";

/** @typedef {import("./chat-memory.js").ChatMemory} ChatMemory */
/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./saved.js").KnotMark} KnotMark */
/** @typedef {import("./saved.js").Marks} Marks */
/** @typedef {import("./saved.js").Note} Note */
/** @typedef {Marks & Pick<Note, "corrects">} ExportedMarks */
/** @typedef {{text: string, pinned: boolean, marks?: ExportedMarks}} Exported */

/**
 * A turn as the library can hold it. That knows only whole turns and sentences: a turn with a pin is pinned, and a
 * sentence goes once all of its knots are removed. `marks` has the rest, for an import.
 * @param {Line} line
 * @param {Item[]} items
 * @returns {Exported}
 */
function exportedTurn(line, items) {
  const sentenceOfItem = (/** @type {Item} */ { knots }) => sentenceOf(knots[0]);
  const live = items.filter(({ strike }) => !strike);
  const removed = items.filter(({ strike }) => strike);
  const holds = (/** @type {Item[]} */ some, /** @type {string} */ piece) =>
    some.some((item) => hasPhrase(sentenceOfItem(item), piece));
  const gone = keptPieces(line).filter((piece) => holds(removed, piece) && !holds(live, piece));
  const stays = (/** @type {Item} */ item) => !gone.some((piece) => holds([item], piece));
  const isRead = (/** @type {KnotMark} */ mark) => live.map(sentenceOfItem).some(sentenceTest(mark, line.text));
  const states = (line.marks.struck ?? []).filter((mark) => mark.kind && isRead(mark));
  const marksFor = (/** @type {Item[]} */ some) => some.map(({ knots }) => markFor(knots[0]));
  return {
    text: textOf({ text: line.text, forgotten: [...(line.forgotten ?? []), ...gone.map(digest)] }),
    pinned: live.some(({ pinned }) => pinned),
    marks: {
      pinned: !!line.marks.pinned,
      pins: marksFor(live.filter(({ pin }) => pin)),
      struck: [...marksFor(removed.filter(stays)), ...states],
    },
  };
}

/**
 * A correction of a state is known as one to an import, and is left out once it has given way.
 * @param {Item} item
 * @returns {Exported}
 */
function exportedFact({ line, pinned, outdated, standing }) {
  if (!standing?.subject) return { text: textOf(line), pinned };
  if (outdated && !pinned) return { text: "", pinned };
  const corrects = { subject: standing.subject, kind: line.note?.corrects?.kind };
  return { text: textOf(line), pinned, marks: { pinned, corrects } };
}

/**
 * The marked lines and the added facts as they are exported, by id.
 * @param {import("./reading.js").View} view
 */
function exportedLines(view) {
  /** @type {Map<string, Item[]>} */
  const bySource = new Map();
  for (const item of itemsOf(view, isMarked)) append(bySource, item.source, item);
  return new Map(
    [...bySource].map(([id, items]) => {
      const [{ line }] = items;
      return [id, line.speaker ? exportedTurn(line, items) : exportedFact(items[0])];
    }),
  );
}

/**
 * The memory in its saved form, which the Python library also reads.
 * @param {ChatMemory} chatMemory
 */
export async function exportMemory(chatMemory) {
  openChat();
  return chatMemory.use((view) => {
    const saved = { ...JSON.parse(view.memory.serialize()), marks: {} };
    const exported = exportedLines(view);
    for (const record of saved.records) {
      const line = exported.get(record.id);
      if (!line) continue;
      Object.assign(record, { text: line.text, pinned: line.pinned });
      if (line.marks) saved.marks[record.id] = line.marks;
    }
    return JSON.stringify({ ...saved, records: saved.records.filter((/** @type {Note} */ { speaker, text }) => speaker || text) });
  });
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
 * The records of a saved memory of either kind, as notes.
 * @param {string} data
 * @param {string} persona who the memory's "user" is
 * @returns {Note[]}
 */
function readSaved(data, persona) {
  let saved;
  try {
    saved = JSON.parse(data);
  } catch {
    throw new FormatError("the file is not a saved Qontext memory, or is cut short: it is not valid JSON");
  }
  const records = recordsOf((saved?.kind === "roleplay" ? RPMemory : QontextMemory).deserialize(data));
  // A speaker whom the memory refuses must not be saved, or the chat could never be read again.
  const trial = new QontextMemory();
  for (const speaker of new Set(records.map((record) => record.speaker))) if (speaker) trial.observe(speaker, "");
  /** @type {Map<string, ExportedMarks | null>} */
  const marks = new Map(Object.entries(saved.marks ?? {}));
  return records.flatMap(({ id, speaker = "", text, when, ...record }) => {
    const { pinned, pins, struck, corrects } = marks.get(id) ?? { pinned: record.pinned };
    if (!areMarks({ pins, struck })) throw new FormatError(`damaged memory: the marks of record ${JSON.stringify(id)}`);
    const note = { speaker: speaker === "user" ? persona : speaker, text, when, pinned, pins, struck };
    if (corrects) Object.assign(note, { corrects: { subject: String(corrects.subject), kind: String(corrects.kind) } });
    return text.trim() ? { ...note, at: 0, imported: true } : [];
  });
}

/**
 * @param {string | undefined} speaker
 * @param {string} text
 */
function identity(speaker = "", text) {
  return `${speaker.toLowerCase()}\n${text}`;
}

/**
 * Marks with the pins of an imported copy of their line.
 * @param {Marks} marks
 * @param {Marks} copy
 */
function withPins({ pinned, pins = [] }, copy) {
  const added = (copy.pins ?? []).filter(({ text }) => !pins.some((pin) => pin.text === text));
  return { pinned: pinned || copy.pinned, pins: [...pins, ...added] };
}

/**
 * Puts a saved memory at the start of the chat, less what the chat already holds.
 * @param {ChatMemory} chatMemory
 * @param {string} data
 * @returns {Promise<number>} how many turns and facts were new
 */
export async function importMemory(chatMemory, data) {
  const context = openChat();
  const notes = readSaved(data, context.name1);
  const held = await chatMemory.use((view) => {
    const exported = exportedLines(view);
    const forms = [...view.lines].flatMap(([id, line]) =>
      [line.text, textOf(line), exported.get(id)?.text ?? line.text].map((text) => ({ text, line })),
    );
    return new Map(forms.map(({ text, line }) => [identity(line.speaker, text), line]));
  });
  return commit(() => {
    const fresh = notes.filter((note) => {
      const line = held.get(identity(note.speaker, note.text));
      if (line && (note.pinned || note.pins?.length)) mark(line, (marks) => withPins(marks, note));
      return !line;
    });
    // Or restoring an earlier, removed import of the same story would tell it twice.
    const known = new Set(fresh.map(({ speaker, text }) => identity(speaker, text)));
    const replaced = (/** @type {Note} */ note) =>
      note.imported && note.removed && known.has(identity(note.speaker, note.text));
    writeNotes([...readNotes().filter((note) => !replaced(note)), ...fresh]);
    return fresh.length;
  }, context);
}

/** @returns {Promise<{turns: number, facts: number}>} how many of each went */
export function removeImported() {
  return commit(() => {
    const notes = readNotes().filter((note) => note.imported && !note.removed);
    const changed = Date.now();
    for (const note of notes) Object.assign(note, { removed: true, changed });
    const turns = notes.filter((note) => note.speaker).length;
    return { turns, facts: notes.length - turns };
  });
}
