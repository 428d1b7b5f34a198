// How alike two texts are, by the table of word vectors. It is all done in integers, to get the same bits as Python.
import { div } from "../base/arithmetic.js";
import { lazy, remembered, sortedBy } from "../base/lists.js";
import * as T from "../tables.js";
import { terms as termsOf } from "./terms.js";

/** @typedef {{ values: Int8Array, weight: number }} Vector */

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

const table = lazy(() => {
  /** @type {Map<string, number>} A term's row. */
  const numbers = new Map();
  let term = "";
  T.LISTED_TERM.all(T.TABLE_TERMS).forEach(([, shared, rest], number) => {
    term = term.slice(0, Number(shared)) + rest;
    if (term) numbers.set(term, number);
  });
  const [rows, shortRows, codes] = [T.TABLE_ROWS, T.TABLE_SHORT_ROWS, T.TABLE_CODES].map(fromBase64);
  return { numbers, rows, shortRows, codes };
});

/** @param {number} number */
function rowOf(number) {
  const { rows, shortRows } = table();
  const start = (number - rows.length / T.ROW_BYTES) * T.SHORT_ROW_BYTES;
  if (start >= 0) return shortRows.subarray(start, start + T.SHORT_ROW_BYTES);
  return rows.subarray(number * T.ROW_BYTES, (number + 1) * T.ROW_BYTES);
}

const sums = new Int32Array(T.DIMENSIONS);

/** By the mean size of some values in eighths, what each becomes. A value's place is 128 more. */
const rescaling = remembered((/** @type {number} */ size) =>
  Int8Array.from({ length: 256 }, (_, at) => {
    const step = size && Math.min(div(16 * T.MEAN_SIZE * Math.abs(at - 128) + size, 2 * size), T.MOST_SIZE);
    return Math.sign(at - 128) * step;
  }),
);

/**
 * The weighted mean of some vectors, scaled to a fixed length.
 * @param {Vector[]} vectors
 */
export function directionOf(vectors) {
  const found = new Int8Array(T.DIMENSIONS);
  let total = 0;
  sums.fill(0);
  for (const { values, weight } of vectors) {
    total += weight;
    if (weight) for (let i = 0; i < sums.length; i++) sums[i] += weight * values[i];
  }
  if (!total) return found;
  const factor = div(2 ** 24, total);
  const start = 128 * total * factor + 2 ** 23;
  let sizes = 0;
  for (let i = 0; i < sums.length; i++) sizes += Math.abs((found[i] = ((sums[i] * factor + start) >>> 24) - 128));
  const scaled = rescaling(div(8 * sizes + T.DIMENSIONS / 2, T.DIMENSIONS));
  for (let i = 0; i < found.length; i++) found[i] = scaled[found[i] + 128];
  return found;
}

/**
 * A row of the table. Words of like meaning differ little, so a row builds on another.
 * @type {(number: number) => Int8Array}
 */
const rowValues = remembered((number) => {
  const { codes } = table();
  const row = rowOf(number);
  const share = row[2] & 15;
  const own =
    row.length === T.SHORT_ROW_BYTES
      ? rowValues((row[3] << 8) | row[4])
      : new Int8Array(T.DIMENSIONS).map((_, i) => codes[8 * row[3 + (i >> 3)] + (i & 7)] - 128);
  const parent = share ? rowValues((row[0] << 8) | row[1]) : own;
  return directionOf([
    { values: own, weight: 16 - share },
    { values: parent, weight: share },
  ]);
});

/** @type {Vector} */
const UNKNOWN = { values: new Int8Array(T.DIMENSIONS), weight: 0 };

/**
 * A term's vector, weighted by how much it says about a sentence. A term that the table lacks weighs nothing.
 * @type {(term: string) => Vector}
 */
export const termVector = remembered((term) => {
  const number = table().numbers.get(term);
  if (number === undefined) return UNKNOWN;
  return { values: rowValues(number), weight: 1 + (rowOf(number)[2] >> 4) };
});

/** @param {string | Iterable<string>} text A text, or its terms. */
export const direction = (text) =>
  directionOf([...new Set(typeof text === "string" ? termsOf(text) : text)].map(termVector));

/** @type {(these: Int8Array, those: Int8Array, start: number) => number} */
function product(these, those, start) {
  let sum = 0;
  for (let i = 0; i < these.length; i++) sum += these[i] * those[start + i];
  return sum;
}

/**
 * The cosine of a query with each text. Either may be given as its terms. Unrelated texts lie within about 0.2 of zero,
 * and those on one topic above 0.3.
 * @param {string | Iterable<string>} query
 * @param {Iterable<string | Iterable<string>>} texts
 */
export function likeness(query, texts) {
  const aim = direction(query);
  const square = product(aim, aim, 0);
  return Array.from(texts, direction).map(
    (other) => product(aim, other, 0) / (Math.sqrt(square * product(other, other, 0)) || 1),
  );
}

const COARSE_STEPS = Int8Array.from(
  { length: 256 },
  (_, at) => Math.sign(at - 128) * Math.min(div(4 * Math.abs(at - 128) + 23, 46), 7),
);

/**
 * A direction in 15 steps.
 * @param {Int8Array} values
 */
export function coarse(values) {
  const found = new Int8Array(values.length);
  for (let i = 0; i < found.length; i++) found[i] = COARSE_STEPS[values[i] + 128];
  return found;
}

/**
 * 128, plus the cosine in percent with a coarse direction. The query's strongest dimensions get a weight for each
 * sixteen, as Python's speed needs.
 * @param {Int8Array} query
 * @returns {(rows: Int8Array, start: number) => number}
 */
export function nearnessTo(query) {
  const weights = new Int8Array(T.DIMENSIONS);
  sortedBy(query.keys(), (i) => -Math.abs(query[i])).forEach((i, rank) => {
    weights[i] = Math.sign(query[i]) * (T.GROUP_WEIGHTS[rank >> 4] ?? 0);
  });
  return (rows, start) => (128 + (product(weights, rows, start) >> 4)) & 255;
}

/**
 * Only the latest blocks are compared with every query, so that its time has a limit.
 * @param {number} count
 */
export const firstCompared = (count) => Math.max(div(count, T.BLOCK) - T.MOST_BLOCKS, 0) * T.BLOCK;

/** The directions of an index's knots, each worked out when a query first needs it. */
export class Meanings {
  /** @type {Map<number, {rows: Int8Array, held: number}>} By the number of a block's first knot. */
  #blocks = new Map();

  /**
   * Keep only the first so many.
   * @param {number} count
   */
  cut(count) {
    for (const [start, block] of this.#blocks) block.held = Math.min(block.held, Math.max(count - start, 0));
  }

  /**
   * The nearness of each knot to a direction, or 128 if it is too old.
   * @param {Int8Array} query
   * @param {import("../base/records.js").Knot[]} knots
   */
  nearness(query, knots) {
    const [first, nearness] = [firstCompared(knots.length), nearnessTo(query)];
    const found = new Uint8Array(knots.length).fill(128);
    this.#blocks.delete(first - T.BLOCK);
    for (let start = first; start < knots.length; start += T.BLOCK) {
      const block = this.#blocks.get(start) ?? { rows: new Int8Array(T.BLOCK * T.DIMENSIONS), held: 0 };
      this.#blocks.set(start, block);
      for (; block.held < Math.min(T.BLOCK, knots.length - start); block.held++) {
        block.rows.set(coarse(direction(knots[start + block.held]._draft.terms)), block.held * T.DIMENSIONS);
      }
      for (let i = 0; i < block.held; i++) found[start + i] = nearness(block.rows, i * T.DIMENSIONS);
    }
    return found;
  }
}
