// Arithmetic that gives the same bits as Python's.

/**
 * Division that rounds down.
 * @param {number} a
 * @param {number} b
 */
export const div = (a, b) => Math.floor(a / b);

/**
 * The remainder of `div`.
 * @param {number} a
 * @param {number} b
 */
export const mod = (a, b) => ((a % b) + b) % b;

/**
 * The natural logarithm of a positive integer. `Math.log` may round differently from one engine to the next.
 * @param {number} n
 */
export function log(n) {
  let x = n,
    halvings = 0;
  for (; x > 1.5; halvings++) x /= 2;
  const y = (x - 1) / (x + 1);
  const square = y * y;
  return halvings * 0.6931471805599453 + 2 * y * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)));
}

/**
 * e to a power between about -100 and 100, likewise.
 * @param {number} x
 */
export function exp(x) {
  const step = x / 256;
  let power = 1 + step * (1 + step * (0.5 + step / 6));
  for (let i = 0; i < 8; i++) power *= power;
  return power;
}

/**
 * A term's rarity, or inverse document frequency: near 1 if one text of many holds it, and near 0 if all do.
 * @param {number} holders
 * @param {number} total
 */
export const idf = (holders, total) => 1 - log(2 * holders + 1) / log(2 * total + 8);
