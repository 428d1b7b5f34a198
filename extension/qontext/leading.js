// The *leading* items, which get their room in a pack before all others: added facts and pinned lines.
import * as T from "./core/tables.js";
import { packSize } from "./defuse.js";
import { antecedentOf } from "./records.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./records.js").Knot} Knot */
/**
 * @typedef {object} Leader
 * @property {Item} item
 * @property {string} text as it stands in a pack
 * @property {Knot[]} covered the knots that need not be sent beside it
 */

/**
 * What is outdated of a fact goes only if it is pinned, and says so.
 * @param {Item} item
 * @returns {Leader}
 */
function leaderOfFact(item) {
  const { text, knots, pinned, standing } = item;
  if (standing?.lapsed && !pinned) return { item, text: "", covered: [] };
  if (!standing?.over.size) return { item, text, covered: knots };
  const isOver = (/** @type {Knot} */ knot) => standing.over.has(knot);
  const sent = knots.filter((knot) => !knot.kind && (isOver(knot) ? pinned : !knot.outdated));
  const parts = sent.map((knot) => (isOver(knot) ? T.EARLIER + knot.text : knot.text));
  return { item, text: [...new Set(parts)].join("\n"), covered: sent };
}

/**
 * A pinned passage stands under its speaker's name, after the sentence that shows who its "she" is.
 * @param {Item} item
 * @param {{isStory: boolean, struck: {has: (knot: Knot) => boolean}}} context
 * @returns {Leader}
 */
function leaderOfPin(item, { isStory, struck }) {
  const { text, line, knots, outdated } = item;
  const [knot] = knots;
  if (!isStory || knot.kind) {
    const date = knot.when ? `[${knot.when.slice(0, 10)}] ` : "";
    return { item, text: date + (outdated ? T.EARLIER : "") + text, covered: knots };
  }
  const antecedent = item.pin && antecedentOf(knot);
  const covered = antecedent && !struck.has(antecedent) ? [antecedent, knot] : knots;
  return { item, text: `${line.speaker}: ${covered.map((one) => one.text).join(` ${T.ELISION} `)}`, covered };
}

/**
 * The leading items, in the order said. Of those that have the same words, the newest stands for all.
 * @param {Item[]} items
 * @param {{isStory: boolean, struck: {has: (knot: Knot) => boolean}}} context
 */
export function leadersOf(items, context) {
  /** @type {Map<string, Leader>} */
  const byWords = new Map();
  for (const item of items.filter(({ line, pinned, strike }) => (pinned || !line.speaker) && !strike)) {
    const key = `${item.line.speaker}\n${wordsOf(item.text).join(" ") || item.text}`;
    const twin = byWords.get(key);
    const merged = twin?.item.pinned ? { ...item, pinned: true } : item;
    const leader = item.line.speaker ? leaderOfPin(merged, context) : leaderOfFact(merged);
    byWords.delete(key);
    byWords.set(key, { ...leader, covered: [...leader.covered, ...(twin?.item.knots ?? [])] });
  }
  return [...byWords.values()].filter(({ text }) => text);
}

/**
 * Single pins come first, then added facts, then messages pinned whole.
 * @param {Item} item
 */
function tierOf({ line, pin, pinned }) {
  if (line.speaker) return pin ? 0 : 2;
  return pinned ? 0 : 1;
}

/**
 * The leaders that fit. Within a tier, what the query is about comes first, and then the newest.
 * @param {Leader[]} leaders
 * @param {number} budget
 * @param {() => Knot[]} matches
 */
export function fitting(leaders, budget, matches) {
  if (packSize(leaders) <= budget) return leaders;
  const matched = new Set(matches());
  const rank = (/** @type {Leader} */ { item }) =>
    2 * tierOf(item) + Number(!item.knots.some((knot) => matched.has(knot)));
  const chosen = new Set();
  let room = budget;
  for (const leader of leaders.toReversed().sort((a, b) => rank(a) - rank(b))) {
    const size = packSize([leader]);
    if (size > room) continue;
    room -= size + 1;
    chosen.add(leader);
  }
  return leaders.filter((leader) => chosen.has(leader));
}
