// The order in which knots are offered to a pack: by their chance of helping, for their length, down to a floor.
import { lookup, sortedBy } from "../base/lists.js";
import { firstGroup } from "../base/pattern.js";
import { likeness } from "../language/meaning.js";
import { conceptsAsked, conceptsOf, terms } from "../language/terms.js";
import * as T from "../tables.js";
import { worthItsRoom } from "./packing.js";
import { profileKnots } from "./profile.js";
import { Sequels } from "./sequels.js";
import { topicMark } from "./topics.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./packing.js").Pack} Pack */
/** @typedef {import("./query.js").Query} Query */
/** @typedef {import("./scoring.js").Search} Search */

/**
 * The standing instructions that hold for a query: by how well it meets them, how emphatic and how new.
 * @param {Query} query
 */
function standingInstructions({ index: { standing }, low }) {
  const asked = standing.size ? terms(low) : [];
  const known = asked.concat(asked.flatMap(conceptsOf));
  const found = [];
  for (let i = standing.size - 1; i >= Math.max(standing.size - T.MOST_INSTRUCTIONS, 0); i--) {
    const knot = lookup(standing, i);
    const about = knot._draft.claim?.subject ?? [];
    const named = about.concat(about.flatMap(conceptsAsked)).some((term) => known.includes(term));
    const emphasis = knot._draft.claim?.mode === "update" ? 0.01 : 0;
    const fit = about.length ? (named ? T.SAME_TOPIC : 0) + likeness(asked, [about])[0] : T.SAME_TOPIC + emphasis;
    if (!knot.outdated && (named || fit >= T.SAME_TOPIC)) found.push({ fit, knot });
  }
  return sortedBy(found, ({ fit }) => -fit).map(({ knot }) => knot);
}

/**
 * The item that a query asks for by its place, in a list that is one of the best hits or the reply to one.
 * @param {Query} query
 * @param {Knot[]} hits
 */
function listedItem({ index, low }, hits) {
  const asked = T.PLACE_ASKED.search(low);
  if (!asked) return null;
  const place = asked[firstGroup(asked) + 1];
  for (const { _turn: hit, _draft: draft } of hits.slice(0, T.LEADING_HITS)) {
    if (hit.record.speaker === "user" && draft.terms.includes(place)) return null; // "my last name", "our first flat"
    for (const turn of index.turns.slice(hit.number, hit.number + 2)) {
      const items = turn.knots.filter((knot) => knot._draft.rule === "list-item");
      const item =
        place === "last" ? items.at(-1) : items.find((knot) => knot._draft.terms.slice(0, 2).includes(place));
      if (item) return item;
    }
  }
  return null;
}

/**
 * The hits above the floor with their worth, the best first. A request often needs facts from several sessions.
 * @param {Search} search
 */
function worthwhile({ hits, ranks, floor }) {
  /** @param {[Knot, number][]} pairs */
  const bestFirst = (pairs) => sortedBy(pairs, ([, worth]) => -worth);
  /** @type {[Knot, number][]} */
  const spread = [];
  /** @type {Map<number, number>} By session. */
  const taken = new Map();
  const likely = [...hits].filter(([knot, chance]) => chance >= floor && worthItsRoom(knot, chance) >= floor);
  const best = [...hits.values()].reduce((a, b) => Math.max(a, b), 0);
  for (const [knot, worth] of bestFirst(likely.map(([hit]) => [hit, worthItsRoom(hit, best * lookup(ranks, hit))]))) {
    const count = taken.get(knot._turn.session) ?? 0;
    taken.set(knot._turn.session, count + 1);
    spread.push([knot, worth / (1 + T.REPEAT_COST * count)]);
  }
  return bestFirst(spread);
}

/**
 * Offer the hits whose worth lies in a range, each after the waiting sequels that are worth more.
 * @type {(pack: Pack, search: Search, worths: [Knot, number][], least: number, below: number) => void}
 */
function offerHits(pack, { hits, floor }, worths, least, below) {
  for (const [knot, worth] of worths) {
    if (worth < least || worth >= below || !(pack.mayFit(knot) || knot.outdated)) continue;
    pack.catchUp(worth);
    pack.offer(knot, lookup(hits, knot));
  }
  pack.catchUp(Math.max(least, floor));
}

/**
 * Offer them until they have taken up a share of the room.
 * @type {(pack: Pack, hits: Map<Knot, number>, instructions: Knot[], share: number) => void}
 */
function offerInstructions(pack, hits, instructions, share) {
  const rest = pack.room - share;
  for (const knot of instructions) {
    if (pack.room < rest) break;
    if (pack.mayFit(knot)) pack.offer(knot, hits.get(knot) ?? 0, "standing instruction");
  }
}

/**
 * Offer a pack the pinned knots, a listed item and the hits, with the instructions among them.
 * @param {Pack} pack
 * @param {Search} search
 */
export function fillPack(pack, search) {
  const { index, query, hits } = search;
  let worths = worthwhile(search);
  const profile = query.asksProfile ? profileKnots(index, "user") : [];
  if (profile.length) worths = worths.slice(0, 2).filter(([knot]) => query.needs.length && query.isCoveredBy(knot));
  const ranked = worths.map(([knot]) => knot);
  const sequels = new Sequels(query, ranked);
  pack.sequels = (knot) => sequels.of(knot);
  pack.topicMark = (knot) => topicMark(index, knot);
  for (const knot of index.pinned.values()) pack.offer(knot, 0, "pinned");
  const item = listedItem(query, ranked);
  if (item) pack.offer(item, lookup(hits, ranked[0]), "asked for by its place");
  offerHits(pack, search, worths, T.BEFORE_INSTRUCTIONS, Infinity);
  const instructions = standingInstructions(query);
  offerInstructions(pack, hits, instructions, Math.floor(pack.budget / T.INSTRUCTIONS_SHARE));
  offerHits(pack, search, worths, 0, T.BEFORE_INSTRUCTIONS);
  offerInstructions(pack, hits, instructions, pack.budget);
  for (const knot of profile) if (pack.mayFit(knot)) pack.offer(knot, hits.get(knot) ?? 0, "part of the profile");
}
