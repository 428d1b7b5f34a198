// Which turns go when a memory is past its bound.
import { div } from "../base/arithmetic.js";
import { sortedBy } from "../base/lists.js";
import * as T from "../tables.js";
import { isSmallTalk } from "../recall/lasting.js";

/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("../base/records.js").Knot} Knot */

/**
 * Turns without knots are bounded too, or endless small talk would grow the record.
 * @param {number} limit
 */
const mostTurns = (limit) => 2 * limit + 8;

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
function turnsToEvict({ turns, knots }, limit, worthOf) {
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
  const chosen = makingRoom(order, T.USUAL_ROOM).first;
  const newer = chosen.filter((number) => 8 * number >= 7 * turns.length);
  return new Set(makingRoom(newer, T.LEAST_ROOM).enough ? newer : chosen);
}

/**
 * Let about so many knots of small talk go, the oldest first. What the user said or added stays whole.
 * @param {import("./log.js").TurnLog} log
 * @param {number} excess
 */
function thin(log, excess) {
  for (const { record, knots, reading } of log.turns.slice(0, -T.CONTEXT_TURNS)) {
    if (excess <= 0 || record.thinned || record.pinned || !record.speaker || record.speaker === "user") continue;
    const count = knots.filter((knot) => isSmallTalk(knot._draft)).length;
    if (count) log.store({ ...record, thinned: true }).reading = reading;
    log.header.evictedKnots += count;
    excess -= count;
  }
}

/**
 * Past the bound, let small talk go, and then the least valuable turns.
 * @param {import("./log.js").TurnLog} log
 */
export function evict(log) {
  const { header, genre } = log;
  const limit = header.maxEntries;
  while (limit !== null) {
    const index = log.derive();
    if (index.knots.length <= limit && log.turns.length <= mostTurns(limit)) return;
    if (index.knots.length > limit && genre.hasSmallTalk) {
      thin(log, index.knots.length - (limit - div(limit, T.USUAL_ROOM)));
      log.derive();
    }
    const numbers = turnsToEvict(index, limit, (turn) => genre.worth(index, turn));
    if (!numbers.size) return;
    const gone = log.turns.filter(({ number }) => numbers.has(number));
    header.evictedTurns += gone.length;
    header.evictedKnots += gone.reduce((sum, { knots }) => sum + knots.length, 0);
    header.remember(gone.map((turn) => turn.record));
    log.remove(gone, true);
  }
}
