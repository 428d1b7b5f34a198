// What a story's turn is worth when a full memory must let some go.
import { lookup } from "../base/lists.js";
import * as T from "../tables.js";
import { wholeChronicle } from "./chronicle.js";

/**
 * Up to 10 for the share of its words that are rare, and more if a state rests on it or it was added.
 * @param {import("../recall/index.js").Index} index
 * @param {import("../base/records.js").Turn} turn
 */
export function storyWorth(index, { number, record, knots }) {
  const chronicle = wholeChronicle(index);
  const states = [
    ...chronicle.statesOf(number),
    ...(chronicle.leaning.has(number + 1) ? chronicle.statesOf(number + 1) : []),
  ];
  let best = record.speaker ? 0 : T.WORTH_OF_ADDED;
  for (const knot of states)
    if (!knot.outdated) best = Math.max(best, knot._draft.flags & T.PAST ? T.WORTH_OF_END : T.WORTH_OF_STATE);
  const rare = knots.flatMap((knot) => knot._draft.terms).filter((term) => lookup(index.postings, term).length <= 3);
  return best + Math.min((2 * rare.length) / (knots.length + 1), 10);
}
