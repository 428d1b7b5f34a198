// Find and show the first difference between the two languages' results.

/**
 * Where two JSON values first differ, or null. Numbers must be the same to the last bit.
 * @param {any} python
 * @param {any} javascript
 * @returns {{path: string, python: unknown, javascript: unknown} | null}
 */
function firstDifference(python, javascript, path = "") {
  if (python === javascript) return null;
  const nested = [python, javascript].every((value) => value !== null && typeof value === "object");
  if (!nested || Array.isArray(python) !== Array.isArray(javascript)) return { path, python, javascript };
  for (const key of new Set([...Object.keys(python), ...Object.keys(javascript)])) {
    const found = firstDifference(python[key], javascript[key], `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

/**
 * Two values as JSON, from a little before the place where they part.
 * @param {unknown[]} values
 */
function excerpts(...values) {
  const [one, other] = values.map((value) => JSON.stringify(value) ?? "nothing");
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const start = Math.max(same - 200, 0);
  return [one, other].map((text) => (start ? "..." : "") + text.slice(start, start + 700));
}

/**
 * A report of the first step whose results differ, or null if none does.
 * @param {import("./replay.mjs").Scenario} scenario
 * @param {unknown[]} python
 * @param {unknown[]} javascript
 */
export function report({ name, steps }, python, javascript) {
  for (const [at, step] of steps.entries()) {
    const found = firstDifference(python[at], javascript[at], "result");
    if (!found) continue;
    const [theirs, ours] = excerpts(found.python, found.javascript);
    /** @param {unknown} value */
    const shown = (value) => JSON.stringify(value).slice(0, 700);
    return [
      `${name}: step ${at + 1} of ${steps.length} differs at ${found.path}`,
      ...steps.slice(Math.max(at - 2, 0), at).map((earlier) => `  after       ${shown(earlier)}`),
      `  step        ${shown(step)}`,
      `  Python      ${theirs}`,
      `  JavaScript  ${ours}`,
    ].join("\n");
  }
  return null;
}
