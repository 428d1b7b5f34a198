// A fact that names the record which it `replaces` outdates all that this said, except what it says again itself.

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/records.js").Turn} Turn */

/**
 * `turn` is the last of the index, and has its knots.
 * @type {(index: Index, oldTurn: Turn, turn: Turn) => void}
 */
export function replaceTurn(index, oldTurn, turn) {
  const successors = knotsSaidBy(index, turn);
  const saidAgain = new Set(successors.map((knot) => knot.text));
  const fresh = turn.knots.length ? turn.knots : successors;
  for (const old of knotsSaidBy(index, oldTurn)) {
    if (!fresh.length || saidAgain.has(old.text) || old.outdated) continue;
    const successor = mostAlike(old, fresh);
    if (isOutdatedBy(successor, old)) index.restore(successor); // as it is if it has an earlier date
    index.outdate(old, successor);
  }
}

/**
 * Its own knots, and the earlier ones that it only repeats.
 * @type {(index: Index, turn: Turn) => Knot[]}
 */
function knotsSaidBy(index, turn) {
  const own = new Set(turn.knots.map((knot) => knot.text));
  const repeats = turn.reading?.drafts.filter((draft) => !own.has(draft.text)) ?? [];
  return [...turn.knots, ...repeats.flatMap((draft) => index.texts.get(draft.text) ?? [])];
}

/** @type {(old: Knot, knots: Knot[]) => Knot} */
function mostAlike(old, knots) {
  const terms = new Set(old._draft.terms);
  /** @param {Knot} knot */
  const shared = (knot) => knot._draft.terms.filter((term) => terms.has(term)).length;
  return knots.reduce((best, knot) => (shared(knot) > shared(best) ? knot : best));
}

/** @type {(knot: Knot, other: Knot) => boolean} */
function isOutdatedBy(knot, other) {
  let newer = knot._newer;
  while (newer && newer !== other) newer = newer._newer;
  return newer !== null;
}
