// What the user can do to the memory. Each act changes what is saved with the chat, and the memory follows from that.
import { commit } from "./commit.js";
import { QontextMemory } from "./core/index.js";
import { digest } from "./core/base/text.js";
import { forgetKey, mentionsKey, placesMentioning } from "./core/memory/cutting.js";
import { nameOfMark } from "./corrections.js";
import { keptPieces } from "./forgotten.js";
import { host, openChat } from "./host.js";
import { markFor } from "./marks.js";
import { knotsOf, sentenceOf } from "./records.js";
import { mark, readNotes, writeNotes } from "./saved.js";

/** @typedef {import("./items.js").Item} Item */

/**
 * @param {string} text
 * @param {Partial<import("./saved.js").Note>} more
 */
function addFact(text, more) {
  if (!text.trim()) throw new Error("there is nothing to remember: type a fact");
  // A fact that the memory refuses must not be saved, or the chat could never be read again.
  new QontextMemory().add(text);
  const note = { text: text.trim(), at: host().chat.length, ...more };
  writeNotes([...readNotes(), note]);
  return note;
}

/**
 * @param {string} text
 * @param {boolean} [pinned]
 */
export function remember(text, pinned = false) {
  return commit(() => addFact(text, { pinned }));
}

/**
 * Pins one item, or takes away the pin that holds it, which may be its whole message's.
 * @param {Item} item
 * @param {boolean} pinned
 */
export function pin({ line, knots, pin: own }, pinned) {
  return commit(() =>
    mark(line, ({ pins = [] }) => {
      if (!line.speaker) return { pinned };
      const others = pins.filter((one) => one !== own && one.text !== knots[0].text);
      return pinned ? { pins: [...others, markFor(knots[0])] } : { pins: others, pinned: false };
    }),
  );
}

/** @param {Item} item */
function strike({ line, knots }) {
  if (line.speaker) {
    const added = markFor(knots[0]);
    mark(line, ({ struck = [] }) => ({ struck: [...struck.filter(({ text }) => text !== added.text), added] }));
  } else if (line.note) {
    line.note.removed = true;
  }
  mark(line, () => ({ changed: Date.now() }));
}

/**
 * What a correction of an item has to know of it.
 * @param {Item} item
 * @returns {import("./corrections.js").Corrects}
 */
function correcting({ line: { speaker, note }, knots }) {
  const { subject = "", kind = null } = knots.find((knot) => knot.kind) ?? {};
  if (speaker || !note) return { original: nameOfMark(markFor(knots[0])), tied: true, subject, kind };
  if (note.corrects?.original) return { ...note.corrects };
  note.id ??= host().uuidv4();
  return { subject, kind, ...note.corrects, original: note.id };
}

/** @param {Item} item */
export function remove(item) {
  return commit(() => strike(item));
}

/**
 * Removes an item, and adds the user's words as the newest fact.
 * @param {Item} item
 * @param {string} text
 */
export function correct(item, text) {
  return commit(() => {
    addFact(text, { corrects: correcting(item), pinned: item.pinned });
    strike(item);
  });
}

/**
 * The pieces of a line that have a phrase. In a chat's memory, so has a sentence whose "she" its knot gives as that.
 * @param {import("./lines.js").Line} line
 * @param {import("./records.js").Knot[]} knots
 * @param {string} key
 */
function piecesMentioning(line, knots, key) {
  if (mentionsKey(line.speaker, key)) return keptPieces(line);
  const reworded = knots.filter((knot) => !knot.text.includes(sentenceOf(knot)) && mentionsKey(knot.text, key));
  if (!reworded.length && !mentionsKey(line.text, key)) return [];
  const implied = reworded.map(sentenceOf).filter((sentence) => !mentionsKey(sentence, key));
  const pieces = keptPieces(line);
  const places = [key, ...implied.map(forgetKey)].filter(Boolean).flatMap((one) => [...placesMentioning(pieces, one)]);
  return pieces.filter((_, place) => places.includes(place));
}

/**
 * Forgets the sentences that mention `words`. The messages themselves stay as they are.
 * @param {import("./chat-memory.js").ChatMemory} chatMemory
 * @param {string} words
 * @returns {Promise<{total: number, added: number}>} how many sentences went, and how many of them were of added facts
 */
export async function forget(chatMemory, words) {
  const context = openChat();
  const key = forgetKey(words);
  if (!key) throw new Error("there is nothing to forget: type some words");
  const cuts = await chatMemory.use(({ memory, lines }) =>
    [...lines]
      .map(([id, line]) => ({ line, gone: piecesMentioning(line, knotsOf(memory, id), key) }))
      .filter(({ gone }) => gone.length),
  );
  const changed = Date.now();
  const cut = () => {
    for (const { line, gone } of cuts)
      mark(line, ({ forgotten = [] }) => ({ forgotten: [...new Set([...forgotten, ...gone.map(digest)])], changed }));
  };
  if (cuts.length) await commit(cut, context);
  const total = (/** @type {typeof cuts} */ some) => some.reduce((sum, { gone }) => sum + gone.length, 0);
  return { total: total(cuts), added: total(cuts.filter(({ line }) => !line.speaker)) };
}
