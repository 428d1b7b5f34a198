// The knots that are worth the scorer's time, chosen from the candidates by a quick linear score.
import { div, log } from "../base/arithmetic.js";
import { lookup, sortedBy, unique } from "../base/lists.js";
import * as T from "../tables.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("./candidates.js").Candidates} Candidates */
/** @typedef {import("./query.js").Query} Query */
/** @typedef {[score: number, knot: Knot]} Scored */

/** @param {Query} query Each kind has its own weights. */
function queryKind(query) {
  if (!query.withAssistant) return "between people";
  return query.isRemark ? "remark" : "question";
}

/** @type {(knot: Knot, periods: number[][]) => boolean} */
export const speaksOf = ({ _draft: { days } }, periods) =>
  periods.some(([first, last]) => days && days[0] <= last && first <= days[1]);

/** @type {(turn: Turn, periods: number[][]) => boolean} */
export const wasSaidIn = ({ day }, periods) => periods.some(([first, last]) => first <= day && day <= last + T.TOLD_WITHIN);

/**
 * What every knot of a turn earns for its speaker, for what was said around it and for when it was said.
 * @type {(candidates: Candidates, turn: Turn, w: Record<string, number>) => number}
 */
function quickTurnScore({ query, matches, sessionWords, sessionMeaning }, turn, w) {
  const speaker = turn.record.speaker || "user";
  const window = matches.held(turn.before) | matches.held(turn.number) | matches.held(turn.number - 2);
  let score = w.window * matches.weight(window);
  score += w.session_words * (sessionWords.get(turn.session) ?? 0);
  score += w.session_meaning * (sessionMeaning.get(turn.session) ?? 0);
  score += w.crowded_turn * log(turn.knots.length);
  if (query.speakers.includes(speaker)) score += w.speaker;
  else if (speaker === "assistant") score += w.assistant;
  return wasSaidIn(turn, query.periods) ? score + w.said_then : score;
}

/**
 * The knots of these turns, each with its quick score.
 * @type {(candidates: Candidates, numbers: Iterable<number>, w: Record<string, number>) => Scored[]}
 */
function quickScores(candidates, numbers, w) {
  const { query, matches, near } = candidates;
  /** @type {Scored[]} */
  const scored = [];
  for (const number of numbers) {
    const turn = query.index.turns[number];
    if (!turn.knots.length || query.hidden.has(number)) continue;
    const base = quickTurnScore(candidates, turn, w);
    for (const knot of turn.knots) {
      const [{ flags, facet }, bits] = [knot._draft, matches.ofKnot.get(knot._number) ?? 0];
      let score = base + w.prior * knot._prior + (w.cosine / 10) * (near[knot._number] - 128);
      if (bits) score += w.words * (matches.weight(bits) / candidates.bestMatch);
      if (bits & matches.stated) score += w.stated;
      if (flags & T.IS_OWN) score += w.own;
      if (facet) score = score + w.fact + w.facet_cosine * ((candidates.facets.get(facet) ?? 0) / 10);
      if (flags & query.wants & T.HAS_VALUE) score += w.gives_value;
      if (speaksOf(knot, query.periods)) score += w.about_then;
      scored.push([score, knot]);
    }
  }
  return scored;
}

/**
 * By number, the other knots that have rare words of the best ones, with how rare those words are together.
 * @type {(query: Query, best: Knot[]) => Map<number, number>}
 */
function linksOf(query, best) {
  const links = new Map();
  for (const term of new Set(best.flatMap((knot) => knot._draft.terms))) {
    const postings = query.index.postings.get(term) ?? [];
    if (postings.length < 2 || postings.length > T.MOST_HOLDERS || query.terms.includes(term)) continue;
    const rarity = query.rarity(term);
    for (const number of postings) {
      if (!best.includes(query.index.knots[number])) links.set(number, (links.get(number) ?? 0) + rarity);
    }
  }
  return links;
}

/** @param {Scored[]} scored */
const bestFirst = (scored) => sortedBy(scored, ([score]) => -score);

/** `scored` has the knots with their quick scores, the best first. It has none that `admits` refuses. */
export class Shortlist {
  /**
   * @param {Candidates} candidates
   * @param {(knot: Knot) => boolean} admits
   */
  constructor(candidates, admits) {
    const { query, effort } = candidates;
    const w = Object.fromEntries(lookup(T.QUICK_WEIGHTS, queryKind(query)));
    const size = Math.max(div(5 * effort, 2), T.SHORTEST_LIST);
    const scored = bestFirst(quickScores(candidates, candidates.turns, w).filter(([, knot]) => admits(knot)));
    this.links = linksOf(
      query,
      scored.slice(0, T.LINKING_HITS).map(([, knot]) => knot),
    );
    const linked = unique([...this.links.keys()].map((number) => query.index.turnOf[number]));
    const further = linked.filter((number) => !candidates.turns.has(number) && candidates.mayAnswer(number));
    const found = quickScores(candidates, further.slice(0, effort), w).filter(
      ([, knot]) => this.links.has(knot._number) && admits(knot),
    );
    this.scored = bestFirst(scored.slice(0, size).concat(found)).slice(0, size);
  }
}
