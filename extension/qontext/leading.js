// The *leading* items, which get their room in a pack before all others: added facts and pinned lines.
import { terms } from "./core/language/terms.js";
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
 *
 * @typedef {object} Context
 * @property {boolean} isStory
 * @property {{has: (knot: Knot) => boolean}} struck the removed knots
 * @property {Set<string>} asked the terms of the message that is being answered
 */

/**
 * How many of a message's terms an item has, apart from the name of the character whom it corrects.
 * @param {Item} item
 * @param {Set<string>} asked
 */
function termsAsked({ text, line, standing }, asked) {
  const name = terms(standing?.subject ?? "");
  return new Set(terms(`${text}\n${line.original ?? ""}`).filter((term) => asked.has(term) && !name.includes(term))).size;
}

/**
 * What is outdated of a fact goes only if it is pinned, and says so. A lapsed correction goes when it is asked about.
 * @param {Item} item
 * @param {Context} context
 * @returns {Leader}
 */
function leaderOfFact(item, { asked }) {
  const { text, knots, pinned, standing } = item;
  if (standing?.lapsed && !pinned && !termsAsked(item, asked)) return { item, text: "", covered: [] };
  if (!standing?.over.size) return { item, text, covered: knots };
  const isOver = (/** @type {Knot} */ knot) => standing.over.has(knot);
  const sent = knots.filter((knot) => !knot.kind && (isOver(knot) ? pinned : !knot.outdated));
  const parts = sent.map((knot) => (isOver(knot) ? T.EARLIER + knot.text : knot.text));
  return { item, text: [...new Set(parts)].join("\n"), covered: sent };
}

/**
 * A pinned passage stands under its speaker's name, after the sentence that shows who its "she" is.
 * @param {Item} item
 * @param {Context} context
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
 * @param {Context} context
 */
export function leadersOf(items, context) {
  /** @type {Map<string, Leader>} */
  const byWords = new Map();
  for (const item of items.filter(({ line, pinned, strike }) => (pinned || !line.speaker) && !strike)) {
    const key = `${item.line.speaker}\n${wordsOf(item.text).join(" ") || item.text}`;
    const twin = byWords.get(key);
    const merged = twin?.item.pinned ? { ...item, pinned: true } : item;
    const leader = item.line.speaker ? leaderOfPin(merged, context) : leaderOfFact(merged, context);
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
 * The leaders that fit. Within a tier, those that have most of the message's words come first, and then the newest.
 * @param {Leader[]} leaders
 * @param {number} budget
 * @param {Set<string>} asked
 */
export function fitting(leaders, budget, asked) {
  if (packSize(leaders) <= budget) return leaders;
  const shared = new Map(leaders.map((leader) => [leader, termsAsked(leader.item, asked)]));
  const byRank = (/** @type {Leader} */ a, /** @type {Leader} */ b) =>
    tierOf(a.item) - tierOf(b.item) || Number(shared.get(b)) - Number(shared.get(a));
  const chosen = new Set();
  let room = budget;
  for (const leader of leaders.toReversed().sort(byRank)) {
    const size = packSize([leader]);
    if (size > room) continue;
    room -= size + 1;
    chosen.add(leader);
  }
  return leaders.filter((leader) => chosen.has(leader));
}
