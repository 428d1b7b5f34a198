// Which hits are worth a place in a pack.
import { div, log } from "../base/arithmetic.js";
import { hasAny, lookup, same, sortedBy, unique } from "../base/lists.js";
import { profileKnots } from "./profile.js";
import { len } from "../base/strings.js";
import * as T from "../tables.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./scoring.js").Hit} Hit */
/** @typedef {import("./scoring.js").Search} Search */

/**
 * A knot that carries another along brings that one's worth too, so only half of the carried text counts.
 * @param {Hit} hit
 */
export const worthItsRoom = ([score, { _characters: length, _draft: draft }]) =>
  score - T.COST_OF_LENGTH * log(draft.flags & T.CARRIES_ANTECEDENT ? length - div(len(draft.extends), 2) : length);

/** @param {Hit[]} hits */
const byWorth = (hits) => sortedBy(hits, (hit) => -worthItsRoom(hit));

/**
 * Whether a knot is beside the point of a question that the user asks about themself.
 * @type {(search: Search, knot: Knot) => boolean}
 */
function isAside(search, { _draft: draft, _turn: turn, _extends: carried }) {
  if (draft.flags & T.ASKS) return same(search.speakers, ["user"]) && turn.record.speaker === "assistant";
  // Another's deed can bear on a fact of the user's: "...; the user's doctor raised it".
  if (draft.flags & T.CARRIES_ANTECEDENT && carried && !(carried._draft.flags & T.ABOUT_OTHERS)) return false;
  return search.isSomeoneElses(draft);
}

/**
 * Whether a knot is near the query in meaning, or holds much of it, or answers or carries a knot that does.
 * @type {(search: Search, knot: Knot) => boolean}
 */
function isOnTopic(search, { _turn: turn, _number: number, _extends: carried }) {
  /** @param {number} which */
  const holdsMuch = (which) => search.scale * search.value(search.knotBits.get(which) ?? 0) > 0.3;
  if (search.near[number] >= 128 + T.ON_TOPIC || holdsMuch(number) || search.periods.length) return true;
  if (carried && holdsMuch(carried._number)) return true;
  if (!holdsMuch(number - 1)) return false;
  const before = search.index.knots[number - 1];
  return before._turn === turn || (before._draft.flags & T.ASKS) > 0 || turn.record.speaker !== "user";
}

/**
 * Whether the query asks for one present fact, and this knot states it.
 * @type {(search: Search, knot: Knot) => boolean}
 */
export function settles(search, knot) {
  const { claim } = knot._draft;
  if (!claim || claim.mode === "event" || !search.needs.length || !T.ASKS_ONE_THING.match(search.low)) return false;
  const asked = new Set(search.needs.flat());
  const news = claim.frame.concat(claim.values).some((term) => !asked.has(term));
  if (!(search.wants & (T.HAS_TIME | T.HAS_NUMBER) ? claim.kinds : news) || search.isSomeoneElses(knot._draft)) return false;
  return (claim.verb[0] === "#" || claim.subject.length > 0) && search.covers(knot);
}

/** @type {(search: Search) => Hit[]} */
function profileHits(search) {
  const knots = profileKnots(search.index, "user")
    .filter(search.admits)
    .slice(0, 4 * search.effort);
  const scored = search.score(new Set(knots.map((knot) => knot._turn.number)), search.weighting);
  const hits = new Map(scored.map((hit) => [hit[1], [hit]]));
  return knots.flatMap((knot) => hits.get(knot) ?? []);
}

/**
 * The best hit that states the attribute that a user asks for, or else has a word of theirs that few knots have.
 * @type {(search: Search, hits: Hit[]) => Hit[]}
 */
function namedOutright(search, hits) {
  /** @param {string} term */
  const isRare = (term) =>
    search.needs.some((need) => need[0] === term) && lookup(search.index.postings, term).length <= T.FEW_KNOTS;
  const rare = search.terms.reduce((bits, term, i) => (isRare(term) ? bits | (1 << i) : bits), 0);
  for (const bits of [search.statedBits, rare]) {
    const found = hits.filter(([, knot]) => (search.knotBits.get(knot._number) ?? 0) & bits && !isAside(search, knot));
    if (found.length) return byWorth(found).slice(0, 1);
  }
  return [];
}

/** @type {(search: Search, ranked: Hit[]) => Hit[]} */
function withoutPadding(search, ranked) {
  const highest = sortedBy(ranked, ([score]) => -score).slice(0, 4 * search.effort);
  const [[top]] = highest;
  const reach = log(search.effort); // a larger pack has room for long shots
  const [floor, highFloor] = [top - T.SCORE_SLACK * reach, top - T.OFF_TOPIC_SLACK * reach];
  let hits = byWorth(highest.filter(([score]) => score > floor)).slice(0, 3 * search.effort);
  const [[, best]] = hits;
  if (search.isRemark) {
    // Much of a chat is a little like a remark, so a long shot must be near it in meaning.
    const least = top - T.REMARK_SLACK * reach;
    hits = hits.filter(([score, knot]) => score + (search.near[knot._number] - 128) / 10 > least);
  }
  if (settles(search, best)) return hits.filter(([, knot]) => search.covers(knot));
  const openEnded = search.asksList || search.isRemark || hasAny(T.TASTES, search.terms);
  if (search.needs.length && !openEnded && search.covers(best)) {
    hits = hits.filter(([score, knot]) => score > highFloor || search.knotBits.has(knot._number)); // a clear answer
  }
  // Friends stay on a topic, so a knot may answer for what is around it. An assistant is told things out of the blue.
  const loose = search.effort >= T.SMALL_EFFORT || !search.withAssistant;
  return hits.filter(
    ([score, knot]) => (score > highFloor && (loose || search.knotBits.has(knot._number))) || isOnTopic(search, knot),
  );
}

/**
 * The hits that are more than padding, in the order of their worth for the room that they take.
 * @param {Search} search
 */
export function shortlist(search) {
  const ranked = search.ranked();
  let hits = ranked.length ? withoutPadding(search, ranked) : [];
  const profile = search.asksProfile ? profileHits(search) : [];
  if (profile.length) {
    return [...hits.slice(0, 2).filter(([, knot]) => search.needs.length && search.covers(knot)), ...profile];
  }
  if (!hits.length) return hits;
  if (search.effort < T.SMALL_EFFORT && !isAside(search, hits[0][1])) {
    hits = hits.filter(([, knot]) => !isAside(search, knot));
  }
  if (!search.withAssistant || search.isRemark || settles(search, hits[0][1])) return hits;
  return unique([hits[0], ...namedOutright(search, ranked), ...hits]);
}
