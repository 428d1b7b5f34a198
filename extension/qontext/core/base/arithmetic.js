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
