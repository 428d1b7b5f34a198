// The memory as the user sees it: one item for each knot or added fact, with the user's marks applied.
//
// Marks act on what the memory gives, never on what it reads. So removing one knot leaves the others of its sentence
// as they were, and can't make a later "she" or "it" point to something else.
import { digest } from "./core/base/text.js";
import { textOf } from "./lines.js";
import { carriedBy, overtaken, sentenceOf } from "./records.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./records.js").Knot} Knot */
/** @typedef {import("./saved.js").KnotMark} KnotMark */
/**
 * @typedef {object} Item
 * @property {string} text
 * @property {string} source the id of its line
 * @property {Line} line
 * @property {Knot[]} knots one, or all those of an added fact
 * @property {boolean} outdated
 * @property {boolean} pinned by its own pin, or with the whole of its line
 * @property {KnotMark} [pin]
 * @property {KnotMark} [strike] set if it is removed
 */

const ALIKE = 0.5; // the share of words that a reworded knot has in common with its mark, at least

/**
 * @param {Knot} knot
 * @returns {KnotMark}
 */
export function markFor(knot) {
  return { text: knot.text, sentence: digest(sentenceOf(knot)), kind: knot.kind };
}

/**
 * The knots that a mark means: those with its words or, failing that, the one of its sentence that is most like it.
 * @param {KnotMark} mark
 * @param {Knot[]} knots
 */
function meantBy({ text, sentence, kind = null }, knots) {
  const same = knots.filter((knot) => knot.text === text);
  if (same.length) return same;
  const words = new Set(wordsOf(text));
  let [best, most] = [/** @type {Knot[]} */ ([]), ALIKE];
  for (const knot of knots.filter((one) => one.kind === kind && digest(sentenceOf(one)) === sentence)) {
    const others = new Set(wordsOf(knot.text));
    const common = [...words].filter((word) => others.has(word)).length;
    // "Mira has the key" and "Mira has the map" have most of their words in common, and are two facts.
    const contained = !kind || common === Math.min(words.size, others.size);
    const likeness = (2 * common) / (words.size + others.size);
    if (contained && likeness >= most) [best, most] = [[knot], likeness];
  }
  return best;
}

/**
 * @param {string} source
 * @param {Line} line
 * @param {Knot[]} knots
 * @returns {Item[]}
 */
function itemsOfLine(source, line, knots) {
  const { pinned = false, pins = [], struck = [] } = line.marks;
  if (!line.speaker) {
    const text = textOf(line).replace(/\s+/g, " ").trim();
    return [{ text, source, line, knots, outdated: knots.some(overtaken), pinned }];
  }
  const [pinOf, strikeOf] = [pins, struck].map(
    (marks) => new Map(marks.flatMap((mark) => meantBy(mark, knots).map((knot) => [knot, mark]))),
  );
  return knots.map((knot) => {
    const [pin, strike] = [pinOf.get(knot), strikeOf.get(knot)];
    const { text, outdated } = knot;
    return { text, source, line, knots: [knot], outdated, pinned: pinned || !!pin, pin, strike };
  });
}

/**
 * A knot's text without a removed knot that it carries along. Nothing is left if it only adds a clause to that one.
 * @param {Knot} knot
 * @param {{has: (knot: Knot) => boolean}} struck
 */
export function remainderOf(knot, struck) {
  const inner = carriedBy(knot).find((one) => struck.has(one));
  if (!inner) return knot.text;
  const rest = knot.text.slice(inner.text.length);
  return rest.startsWith("; ") ? rest.slice(2) : "";
}

/**
 * The knots of the removed items, each with its mark.
 * @param {Item[]} items
 */
export function struckOf(items) {
  return new Map(items.flatMap(({ knots, strike }) => (strike ? [[knots[0], strike]] : [])));
}

/**
 * The items of a memory, removed ones too, in the order said.
 * @param {import("./reading.js").View} view
 * @param {(line: Line) => unknown} [wanted] which lines to take
 */
export function itemsOf({ memory, lines }, wanted = () => true) {
  /** @type {Map<string, {line: Line, knots: Knot[]}>} */
  const groups = new Map();
  for (const [id, line] of lines) if (wanted(line)) groups.set(id, { line, knots: [] });
  if (groups.size) for (const knot of memory.entries()) groups.get(knot.source)?.knots.push(knot);
  const items = [...groups].flatMap(([id, { line, knots }]) => itemsOfLine(id, line, knots));
  const struck = struckOf(items);
  for (const item of struck.size ? items.filter(({ line }) => line.speaker) : []) {
    const [knot] = item.knots;
    const rest = remainderOf(knot, struck);
    if (rest) item.text = rest;
    else item.strike ??= carriedBy(knot).flatMap((inner) => struck.get(inner) ?? [])[0];
  }
  return items;
}

/**
 * Whether a line is an added fact, or has knots that the user pinned or removed.
 * @param {Line} line
 */
export function isMarked({ speaker, marks }) {
  return !speaker || marks.pinned || marks.pins?.length || marks.struck?.length;
}
