// Which turns go when a memory is past its bound.
import { div } from "../base/arithmetic.js";
import { hasAny, sortedBy } from "../base/lists.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";

/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("../base/records.js").Knot} Knot */

/**
 * Turns without knots are bounded too, or endless small talk would grow the record.
 * @param {number} limit
 */
export const mostTurns = (limit) => 2 * limit + 8;

/**
 * Whether a knot tells so little that a full memory lets it go before any turn.
 * @param {import("../base/drafts.js").Draft} draft
 */
export function isSmallTalk({ flags, claim, terms, corrects }) {
  if (flags & T.ASKS) return true;
  if (flags & T.STANDING || corrects || claim?.ends.length || claim?.verb[0] === "#") return false;
  const solid = terms.filter((term) => term[0] !== "#" && !termSet(T.VAGUE_WORDS).has(term)).length;
  const own = flags & T.IS_OWN ? 1 : 0;
  if (own && terms.some((term) => term.startsWith(claim && solid ? "#" : "##"))) return false;
  return solid + own + (flags & T.PAST ? 1 : 0) + (flags & (T.HAS_TIME | T.HAS_NUMBER | T.HAS_NAME) ? 2 : 0) < 5;
}

/**
 * What a turn is worth for each knot that it costs. Ordinary turns lie between 0 and 10.
 * @param {Turn} turn
 */
export function worth({ knots, record: { speaker } }) {
  let total = 0;
  let best = 0;
  for (const {
    _draft: { flags, terms, claim },
    _prior: prior,
    outdated,
  } of knots) {
    const odds = Math.max(1 + prior / 4, 0);
    total += odds * odds * odds * odds * (outdated ? 0.5 : 1);
    if (outdated) continue;
    const own = flags & T.IS_OWN && !(flags & (T.ASKS | T.UNREAL)) && speaker !== "assistant";
    if (flags & T.STANDING || (own && terms.includes("##diet"))) best = 30;
    else if (!speaker || (own && (hasAny(T.LASTING_CONCEPTS, terms) || claim?.verb[0] === "#")))
      best = Math.max(best, !speaker || speaker === "user" ? 15 : 1);
  }
  return best + Math.min(total / (4 * knots.length + 0.4), 10);
}

/**
 * The turns' worths, such that a turn outlasts those that need it and a current value outlasts those that it revised.
 * @param {Turn[]} turns
 * @param {number} limit
 * @param {(turn: Turn) => number} worthOf
 */
function boundWorths(turns, limit, worthOf) {
  const recent = turns.length - Math.min(T.CONTEXT_TURNS, div(limit, 10) + 1);
  const worths = turns.map((turn) => {
    if (turn.record.pinned) return Infinity;
    // It could only stay at the cost of everything, and then not even so.
    if (turn.knots.length > limit) return -1;
    const own = worthOf(turn) * (1 + (0.05 * turn.number) / turns.length);
    return turn.number >= recent ? own + (limit >= 10 ? 1000 : 10) : own;
  });
  /** @type {Map<Knot, Knot>} */
  const currents = new Map();
  for (const turn of [...turns].reverse()) {
    const { number } = turn;
    for (const knot of [...turn.knots].reverse()) {
      if (!knot._newer) continue;
      const current = currents.get(knot._newer) ?? knot._newer;
      currents.set(knot, current);
      if (current._turn !== turn && !turn.record.pinned)
        worths[number] = Math.min(worths[number], worths[current._turn.number] - 1e-6);
    }
    const reach = turn.knots.length && (turn.reading?.reach ?? 0);
    for (let needed = turn, steps = 0; steps < reach && needed.before >= 0; steps++) {
      needed = turns[needed.before];
      worths[needed.number] = Math.max(worths[needed.number], worths[number]);
    }
  }
  return worths;
}

/**
 * The numbers of the turns that must go for the memory to have room again. The turns after them are indexed anew, so
 * older turns are left alone while the newer ones make room.
 * @param {import("../recall/index.js").Index} index
 * @param {number} limit
 * @param {(turn: Turn) => number} worthOf
 * @returns {Set<number>}
 */
export function doomedTurns({ turns, knots }, limit, worthOf) {
  const most = mostTurns(limit);
  /**
   * The first of these turns that free one part in `share` of the bounds, and whether they do.
   * @param {number[]} numbers
   * @param {number} share
   */
  function makingRoom(numbers, share) {
    for (let count = 0, left = knots.length; count <= numbers.length; count++) {
      if (left <= limit - div(limit, share) && turns.length - count <= most - div(2 * most, share)) {
        return { first: numbers.slice(0, count), enough: true };
      }
      left -= turns[numbers[count]]?.knots.length ?? 0;
    }
    return { first: numbers, enough: false };
  }
  if (makingRoom([], T.LEAST_ROOM).enough) return new Set();
  const worths = boundWorths(turns, limit, worthOf);
  const unpinned = [...turns.keys()].reverse().filter((number) => worths[number] < Infinity);
  const order = sortedBy(unpinned, (number) => worths[number]);
  const doomed = makingRoom(order, 20).first;
  const newer = doomed.filter((number) => 8 * number >= 7 * turns.length);
  return new Set(makingRoom(newer, T.LEAST_ROOM).enough ? newer : doomed);
}
