// The memory as the user sees it: one item for each knot or added fact, with the user's marks applied.
//
// Marks act on what the memory gives, never on the text that it reads, so removing a knot can't make a later "she" or
// "it" point to something else. A story's removed states are the exception: reading.js has the memory pass over them.
import { factStanding } from "./facts.js";
import { textOf } from "./forgotten.js";
import { isOnState, meantBy } from "./marks.js";
import { carriedBy, knotsOf, placeOf, sentenceOf, statesOf } from "./records.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./reading.js").View} View */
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
 * @property {import("./facts.js").Standing} [standing] of an added fact
 */

/**
 * The knots that a pin holds. If its state is no longer read, that is the passage that told it.
 * @param {KnotMark} pin
 * @param {Line} line
 * @param {Knot[]} own
 * @param {Knot[]} states
 */
function pinnedBy(pin, line, own, states) {
  const isPinned = (/** @type {Knot} */ knot) =>
    isOnState(pin, line.text, { kind: knot.kind, text: knot.text, sentence: sentenceOf(knot) });
  const pinned = states.filter(isPinned);
  return pinned.length ? pinned : meantBy(pin, line.text, own);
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
 * @param {string} source
 * @param {Line} line
 * @param {Knot[]} own its knots other than states
 * @param {Knot[]} states
 * @returns {Item[]}
 */
function itemsOfTurn(source, line, own, states) {
  const { pinned: whole = false, pins = [], struck = [] } = line.marks;
  const livePins = pins.filter((pin) => !struck.some(({ text }) => text === pin.text));
  const pinOf = new Map(livePins.flatMap((pin) => pinnedBy(pin, line, own, states).map((knot) => [knot, pin])));
  const strikes = struck.filter(({ kind }) => !kind);
  const strikeOf = new Map(strikes.flatMap((mark) => meantBy(mark, line.text, own).map((knot) => [knot, mark])));
  return [...own, ...states]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((knot) => {
      const { text, outdated, kind } = knot;
      const pin = pinOf.get(knot);
      const pinned = !!pin || (whole && !kind);
      return { text, source, line, knots: [knot], outdated, pinned, pin, strike: strikeOf.get(knot) };
    });
}

/**
 * @param {View} view
 * @param {string} source
 * @param {Line} line
 * @param {Knot[]} knots
 * @returns {Item}
 */
function itemOfFact(view, source, line, knots) {
  const text = textOf(line).replace(/\s+/g, " ").trim();
  const standing = factStanding(view, source, knots);
  return { text, source, line, knots, outdated: standing.over.size > 0, pinned: !!line.marks.pinned, standing };
}

/**
 * The knots of the removed items, each with its mark.
 * @param {Item[]} items
 */
export function struckOf(items) {
  return new Map(items.flatMap(({ knots, strike }) => (strike ? [[knots[0], strike]] : [])));
}

/**
 * Takes the words of the removed knots out of the items that carry them.
 * @param {Item[]} items
 */
function dropCarried(items) {
  const struck = struckOf(items);
  if (!struck.size) return;
  for (const item of items.filter(({ line }) => line.speaker)) {
    const [knot] = item.knots;
    const rest = remainderOf(knot, struck);
    if (rest) item.text = rest;
    else item.strike ??= carriedBy(knot).flatMap((inner) => struck.get(inner) ?? [])[0];
  }
}

/**
 * The items of a memory, removed ones too, in the order said.
 * @param {View} view
 * @param {(line: Line) => unknown} [wanted] which lines to take
 */
export function itemsOf(view, wanted = () => true) {
  const { memory, lines } = view;
  /** @type {Map<string, Knot[]>} */
  const statesBySource = new Map([...lines].filter(([, line]) => wanted(line)).map(([id]) => [id, []]));
  for (const state of statesOf(memory)) statesBySource.get(state.source)?.push(state);
  const items = [...statesBySource].flatMap(([id, states]) => {
    const line = /** @type {Line} */ (lines.get(id));
    const own = knotsOf(memory, id);
    return line.speaker ? itemsOfTurn(id, line, own, states) : [itemOfFact(view, id, line, [...own, ...states])];
  });
  dropCarried(items);
  return items;
}

/**
 * Whether a line is an added fact, or has knots that the user pinned or removed.
 * @param {Line} line
 */
export function isMarked({ speaker, marks }) {
  return !speaker || marks.pinned || marks.pins?.length || marks.struck?.length;
}
