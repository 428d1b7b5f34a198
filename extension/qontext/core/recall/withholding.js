// From a request to forget on, withholds what it points to: those knots stay, but nothing shows them to a model.
import { append, hasAny, nth, sortedBy, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isAmong } from "../chat/revision.js";
import { likeness } from "../language/meaning.js";
import { conceptsAsked, termSet } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/records.js").Turn} Turn */

/** @param {Knot} knot */
const wordsOf = (knot) => knot._draft.terms.filter((term) => term[0] !== "#" && !termSet(T.VAGUE_WORDS).has(term));
/** @param {Turn} turn */
const keyOf = (turn) => `withholding|${turn.record.thread ?? ""}`;
/** @type {(knot: Knot, topic: string[]) => boolean} */
const mentions = (knot, topic) => knot._draft.terms.some((term) => topic.includes(term));

/** @param {Knot} request */
function namedTerms(request) {
  const frame = termSet(T.FORGETTING_WORDS);
  return unique(request._draft.terms.filter((term) => term[0] !== "#" && !frame.has(term))).slice(0, 12);
}

/**
 * The request's turn, and the latest before it in its thread, nearest first.
 * @type {(index: Index, request: Knot) => Turn[]}
 */
function recentTurns(index, request) {
  const turns = [request._turn];
  while (turns.length <= T.RECENT_TURNS && nth(turns, -1).before >= 0) turns.push(index.turns[nth(turns, -1).before]);
  return turns;
}

/**
 * Those with a named term or its concept or, if there are none, those that are like the named terms.
 * @type {(wanted: string[], knots: Knot[]) => Knot[]}
 */
function matching(wanted, knots) {
  const found = knots.filter((knot) => wanted.some((term) => isAmong([term], knot._draft.terms)));
  if (found.length || !wanted.length) return found;
  const texts = knots.map((knot) => knot._draft.terms);
  const cosines = likeness(wanted, texts);
  return knots.filter((_, i) => cosines[i] > T.MEANT_IF_ALIKE);
}

/**
 * The knots with every named term that the memory knows, or `loosely` with the rarest. A stated concept counts.
 * @type {(index: Index, wanted: string[], loosely: boolean) => Knot[]}
 */
function namedAnywhere(index, wanted, loosely) {
  const holders = wanted.map((term) => {
    const keys = [term, ...conceptsAsked(term).map((concept) => `#${concept}`)];
    return new Set(keys.flatMap((key) => index.postings.get(key) ?? []));
  });
  const known = sortedBy(holders, ({ size }) => size).filter(({ size }) => size);
  if (!known.length) return [];
  const numbers = [...known[0]].filter((number) => (loosely ? known : holders).every((set) => set.has(number)));
  return sortedBy(numbers.length || !loosely ? numbers : known[0], Number).map((number) => index.knots[number]);
}

/**
 * What "forget that" means: the last turn that told something, unless an earlier request has settled that.
 * @param {Knot[]} own
 */
function lastSaid(own) {
  for (const knot of own) {
    if (knot._draft.act === "forget") return [];
    if (!among(knot._draft.act, "no chat") && !knot.withheld) return own.filter(({ _turn }) => _turn === knot._turn);
  }
  return [];
}

/**
 * Whether a knot beside the ones that are meant is plainly about something else.
 * @type {(knot: Knot, seeds: Knot[], topic: Set<string>) => boolean}
 */
function isApart({ _draft: { terms: said, act, facet, flags } }, seeds, topic) {
  if (hasAny(topic, said)) return false;
  const facets = seeds.map((seed) => seed._draft.facet);
  if (act === "rule" || flags & T.HAS_ANAPHOR || facets.includes("private")) return act === "rule";
  return among(act, "fact change") && !["", "misc", "private", ...facets].includes(facet);
}

/** @type {(index: Index, turn: Turn, seeds: Knot[]) => Knot[]} */
function exchange(index, turn, seeds) {
  const topic = new Set(seeds.flatMap(wordsOf));
  const knots = turn.knots.filter((knot) => seeds.includes(knot) || !isApart(knot, seeds, topic));
  const later = index.turns.slice(turn.number + 1, turn.number + 1 + T.RECENT_TURNS);
  const reply = later.find(({ before, record }) => before === turn.number && record.speaker === "assistant");
  return knots.concat(reply?.knots ?? []);
}

/** @type {(index: Index, knots: Knot[], request: Knot) => void} */
function withhold(index, knots, request) {
  for (const knot of knots) if (!knot.withheld) index.mark(knot, request);
}

/**
 * The named terms, and the words of what is meant that hardly any other knot has.
 * @type {(index: Index, wanted: string[], seeds: Knot[]) => string[]}
 */
function topicOf(index, wanted, seeds) {
  const words = unique(seeds.slice(0, 8).flatMap(wordsOf)).slice(0, T.MOST_TOPIC_TERMS);
  const telltale = words.filter((term) => {
    const numbers = index.postings.get(term) ?? [];
    return numbers.length <= 20 && numbers.filter((number) => !index.knots[number].withheld).length <= 2;
  });
  return [...wanted, ...telltale];
}

/**
 * Withhold what a request, which is about to be indexed, points to.
 * @type {(index: Index, request: Knot) => void}
 */
export function withholdFor(index, request) {
  const [{ speaker }, wanted, recent] = [request._turn.record, namedTerms(request), recentTurns(index, request)];
  const own = recent.filter(({ record }) => record.speaker === speaker).flatMap(({ knots }) => [...knots].reverse());
  const isNoRequest = (/** @type {Knot} */ knot) => knot._draft.act !== "forget";
  const near = matching(wanted, own.filter(isNoRequest));
  const anywhere = namedAnywhere(index, wanted, !near.length).filter(isNoRequest);
  const found = anywhere.filter((knot) => [speaker, "assistant", ""].includes(knot._turn.record.speaker));
  const matches = near.concat(found.filter((knot) => knot._turn.record.speaker === speaker));
  const seeds = matches.length ? matches : lastSaid(own);
  /** @type {Map<Turn, Knot[]>} */
  const byTurn = new Map();
  for (const seed of seeds) append(byTurn, seed._turn, seed);
  withhold(index, found.concat([...byTurn].flatMap(([turn, meant]) => exchange(index, turn, meant))), request);
  const topic = topicOf(index, wanted, seeds);
  const first = seeds.reduce((least, seed) => Math.min(least, seed._turn.number), request._turn.number);
  for (const turn of recent.filter(({ number }) => number > first).reverse()) {
    const goingOn = turn.knots.filter(
      (knot) => knot._extends?.withheld || knot._draft.facet === "private" || mentions(knot, topic),
    );
    const isOwn = goingOn.length && turn.record.speaker === speaker;
    withhold(index, isOwn ? exchange(index, turn, goingOn) : goingOn, request);
  }
  const earlier = index.links.get(keyOf(request._turn))?.[1] ?? [];
  index.link(keyOf(request._turn), [request._number, unique([...topic, ...earlier]).slice(0, T.MOST_TOPIC_TERMS)]);
}

/**
 * Withhold a new knot if it repeats what its thread was asked to forget. The speaker may say that anew.
 * @type {(index: Index, knot: Knot) => boolean}
 */
export function withholdEcho(index, knot) {
  const turn = knot._turn;
  /** @type {[number, string[]] | undefined} */
  const state = index.links.get(keyOf(turn));
  if (!state) return false;
  const [request, topic] = [index.knots[state[0]], state[1]];
  let echoes = mentions(knot, topic);
  if (turn.record.speaker === "assistant") {
    const onlyAcknowledges = !request._turn.knots.some((other) => other._draft.act === "ask");
    echoes ||= turn.before === request._turn.number && onlyAcknowledges;
  } else if (echoes && turn !== request._turn) {
    index.link(keyOf(turn), [state[0], topic.filter((term) => !knot._draft.terms.includes(term))]);
    echoes = false;
  }
  if (echoes || (knot._extends?.withheld && knot._draft.flags & T.CARRIES_ANTECEDENT)) withhold(index, [knot], request);
  return knot.withheld !== null;
}
