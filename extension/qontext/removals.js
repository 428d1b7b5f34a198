// Everything that the user has taken out of the memory, and how to bring each back.
import { commit } from "./commit.js";
import { digest } from "./core/base/text.js";
import { isOut, nameOfMark, originalOf, strikesByName, withdraw } from "./corrections.js";
import { afterErasing, forgottenTexts } from "./forgotten.js";
import { count, host } from "./host.js";
import { readLines } from "./lines.js";
import { mark, readNotes, writeNotes } from "./saved.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./saved.js").Note} Note */
/**
 * @typedef {object} Removal
 * @property {string} text
 * @property {string} origin
 * @property {number} time
 * @property {() => void} undo
 * @property {() => void} [erase] for text that nothing but a note holds: takes it out of the chat's file
 */

/**
 * Where a line is from, in a word.
 * @param {{number?: number, note?: Note}} line
 */
export function originOf({ number, note }) {
  if (!note) return `#${number}`;
  return note.imported ? "imported" : note.corrects ? "corrected" : "added";
}

/** @param {Note[]} notes */
function eraseNotes(notes) {
  const gone = new Set(notes);
  writeNotes(readNotes().filter((note) => !gone.has(note)));
}

/**
 * Takes a sentence out of a note, with the pins and removals that hold any words that only it had.
 * @param {Note} note
 * @param {string} sentence
 */
function eraseSentence(note, sentence) {
  Object.assign(note, afterErasing(note, sentence));
  if (!note.text.trim()) return eraseNotes([note]);
  const left = new Set(wordsOf(note.text));
  const erased = new Set(wordsOf(sentence).filter((word) => !left.has(word)));
  const isClean = (/** @type {{text: string}} */ { text }) => !wordsOf(text).some((word) => erased.has(word));
  mark({ note }, ({ pins, struck }) => ({ pins: pins?.filter(isClean), struck: struck?.filter(isClean) }));
}

/**
 * @param {Line} line
 * @returns {Removal[]}
 */
function removalsOfLine(line) {
  const { struck = [], changed: time = 0 } = line.marks;
  const { note } = line;
  const origin = originOf(line);
  const knots = struck.toReversed().map((strike) => {
    const { text } = strike;
    const undo = () => {
      mark(line, (marks) => ({ struck: marks.struck?.filter((one) => one.text !== text) }));
      withdraw(readNotes(), nameOfMark(strike));
    };
    return { text, origin, time, undo };
  });
  const cut = forgottenTexts(line).map((text) => {
    const undo = () => mark(line, (marks) => ({ forgotten: marks.forgotten?.filter((one) => one !== digest(text)) }));
    return { text, origin, time, undo, erase: note && (() => eraseSentence(note, text)) };
  });
  return [...knots, ...cut];
}

/** @param {Note} note */
function bringBack(note) {
  withdraw(readNotes(), originalOf(note));
  delete note.removed;
  if (note.corrects?.tied && isOut(note, strikesByName(host().chat, readNotes()))) {
    note.corrects = { ...note.corrects, tied: false };
  }
}

/**
 * Each removed fact, and as one removal the imported turns that went together.
 * @returns {Removal[]}
 */
function removedNotes() {
  /** @type {Map<unknown, Note[]>} */
  const groups = new Map();
  const strikes = strikesByName(host().chat, readNotes());
  for (const note of readNotes().filter((one) => isOut(one, strikes))) {
    const key = note.imported ? note.changed : note;
    if (!groups.get(key)?.push(note)) groups.set(key, [note]);
  }
  return [...groups.values()].map((notes) => {
    const [note] = notes;
    const text = notes.length > 1 || note.speaker ? count(notes.length, "imported turn") : note.text;
    const undo = () => {
      for (const one of notes) bringBack(one);
    };
    return { text, origin: originOf({ note }), time: note.changed ?? 0, undo, erase: () => eraseNotes(notes) };
  });
}

/** The latest first. */
export function listRemovals() {
  const marked = readLines().filter(({ marks }) => marks.struck?.length || marks.forgotten?.length);
  return [...marked.reverse().flatMap(removalsOfLine), ...removedNotes().reverse()].sort((a, b) => b.time - a.time);
}

/** @param {Removal[]} removals */
export function restore(removals) {
  // Corrections go first, so that of an original and its rivals it is the original that stays.
  const isCorrection = (/** @type {Removal} */ { origin }) => Number(origin === "corrected");
  return commit(() => {
    for (const { undo } of removals.toSorted((a, b) => isCorrection(b) - isCorrection(a))) undo();
  });
}

/** @param {Removal} removal */
export function eraseForGood({ erase }) {
  return commit(() => erase?.());
}
