// From a request to forget on, withholds what it points to: those knots stay, but nothing shows them to a model.
import { append, extend, hasAny, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { lower } from "../base/text.js";
import * as T from "../tables.js";
import { knotsMeant, knotsSaidIn, meansEverything, namedTerms, pointsBack, speakerOf, tellingTerms, turnsUpTo } from "./pointing.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/records.js").Turn} Turn */

/** @param {Turn} turn */
const keyOf = (turn) => `withholding|${turn.record.thread ?? ""}`;

/** @type {(knot: Knot, topic: string[]) => boolean} */
const mentions = (knot, topic) => knot._draft.terms.some((term) => topic.includes(term));

/** @type {(knot: Knot, topic: string[]) => boolean} */
const goesOn = (knot, topic) => Boolean(knot._extends?.withheld) || knot._draft.facet === "private" || mentions(knot, topic);

/**
 * All that the speaker and the assistant have said, and all that was added, since such a request was last made.
 * @type {(index: Index, request: Knot) => void}
 */
function withholdEverything(index, request) {
  const speaker = speakerOf(request);
  const knots = index.knots.slice(index.links.get(`all withheld|${speaker}`) ?? 0, request._number);
  withhold(index, knots.filter((knot) => [speaker, "assistant", ""].includes(speakerOf(knot))), request);
  index.link(`all withheld|${speaker}`, request._number);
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

/**
 * In its thread.
 * @type {(index: Index, turn: Turn) => Turn | undefined}
 */
const nextTurn = (index, { number }) =>
  index.turns.slice(number + 1, number + 1 + T.RECENT_TURNS).find(({ before }) => before === number);

/** @type {(index: Index, turn: Turn, seeds: Knot[]) => Knot[]} */
function exchange(index, turn, seeds) {
  const topic = new Set(seeds.flatMap(tellingTerms));
  const knots = turn.knots.filter((knot) => seeds.includes(knot) || !isApart(knot, seeds, topic));
  const reply = nextTurn(index, turn);
  return reply?.record.speaker === "assistant" ? knots.concat(reply.knots) : knots;
}

/**
 * What is said again has no new knot, so a carrier may lie far from the one that it carries.
 * @type {(index: Index, knot: Knot, carried: Knot) => void}
 */
function noteCarrier(index, knot, carried) {
  if (knot._number - carried._number <= T.NEAR_CARRIERS) return;
  const earlier = index.links.get(`carrier|${carried._number}`);
  if (earlier) index.link(`earlier carrier|${knot._number}`, earlier);
  index.link(`carrier|${carried._number}`, knot._number);
}

/** @type {(index: Index, knot: Knot) => Knot[]} */
function carriers(index, knot) {
  const near = index.knots.slice(knot._number + 1, knot._number + 1 + T.NEAR_CARRIERS);
  const found = near.filter((later) => later._extends === knot);
  for (let far = index.links.get(`carrier|${knot._number}`); far; far = index.links.get(`earlier carrier|${far}`)) {
    found.push(index.knots[far]);
  }
  return found.filter((carrier) => carrier._draft.flags & T.CARRIES_ANTECEDENT);
}

/**
 * Withhold these knots and their carriers, the speaker's with their exchanges.
 * @type {(index: Index, knots: Knot[], request: Knot) => void}
 */
function withhold(index, knots, request) {
  const waiting = [...knots];
  for (let knot; (knot = waiting.pop()); ) {
    if (knot.withheld) continue;
    index.mark(knot, request);
    for (const carrier of carriers(index, knot)) {
      const opensExchange = speakerOf(carrier) === speakerOf(request) && ![knot._turn, request._turn].includes(carrier._turn);
      extend(waiting, opensExchange ? exchange(index, carrier._turn, [carrier]) : [carrier]);
    }
  }
}

/**
 * Withhold some knots of one turn, with their exchange if they are the speaker's.
 * @type {(index: Index, request: Knot, knots: Knot[]) => void}
 */
function withholdInTurn(index, request, knots) {
  const isOwn = knots.length && speakerOf(knots[0]) === speakerOf(request);
  withhold(index, isOwn ? exchange(index, knots[0]._turn, knots) : knots, request);
}

/**
 * Follow a chat from a turn that is meant, for as long as the speaker stays on the topic.
 * @type {(index: Index, request: Knot, turn: Turn, topic: string[]) => void}
 */
function withholdAfter(index, request, turn, topic) {
  let later = nextTurn(index, turn);
  for (let count = 0; later && later !== request._turn && count < T.RECENT_TURNS; count++) {
    const goingOn = later.knots.filter((knot) => goesOn(knot, topic) || pointsBack(knot));
    if (!goingOn.length && later.record.speaker === speakerOf(request)) return;
    withholdInTurn(index, request, goingOn);
    later = nextTurn(index, later);
  }
}

/**
 * The named terms, and the words of what is meant that hardly any other knot has.
 * @type {(index: Index, wanted: string[], seeds: Knot[]) => string[]}
 */
function topicOf(index, wanted, seeds) {
  const words = unique(seeds.slice(0, 8).flatMap(tellingTerms)).slice(0, T.MOST_TOPIC_TERMS);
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
  const [wanted, recent] = [namedTerms(request), turnsUpTo(index, request)];
  if (meansEverything(request, wanted)) withholdEverything(index, request);
  const ownTurns = recent.slice(1).filter(({ record }) => record.speaker === speakerOf(request));
  const said = ownTurns.map((turn) => knotsSaidIn(index, turn));
  const { seeds, found } = knotsMeant(index, request, wanted, [request._turn.knots, ...said]);
  /** @type {Map<Turn, Knot[]>} */
  const byTurn = new Map();
  for (const seed of seeds) append(byTurn, seed._turn, seed);
  for (const [place, turn] of ownTurns.entries()) {
    for (const knot of said[place]) if (knot._turn !== turn && seeds.includes(knot)) append(byTurn, turn, knot);
  }
  withhold(index, found.concat([...byTurn].flatMap(([turn, knots]) => exchange(index, turn, knots))), request);
  const topic = topicOf(index, wanted, seeds);
  const first = seeds.reduce((least, seed) => Math.min(least, seed._turn.number), request._turn.number);
  for (const turn of recent.filter(({ number }) => number > first).reverse()) {
    const goingOn = turn.knots.filter((knot) => goesOn(knot, topic));
    withholdInTurn(index, request, goingOn);
  }
  for (const turn of byTurn.keys()) withholdAfter(index, request, turn, topic);
  // A model still sees those chats, and may echo them.
  for (const key of unique([request._turn, ...byTurn.keys()].map(keyOf))) {
    const earlier = index.links.get(key)?.[1] ?? [];
    index.link(key, [request._number, unique([...topic, ...earlier]).slice(0, T.MOST_TOPIC_TERMS)]);
  }
}

/**
 * As "Don't save this: ..." does, which means the rest of its turn.
 * @param {Knot} request
 */
function announcesSecret(request) {
  const { knots } = request._turn;
  const before = knots.slice(0, request._number - knots[0]._number);
  return before.every((knot) => among(knot._draft.act, "chat forget")) && T.POINTS_AHEAD.search(lower(request.text)) !== null;
}

/**
 * Withhold a new knot if it repeats what its thread was asked to forget. The speaker may say that anew.
 * @type {(index: Index, knot: Knot) => boolean}
 */
export function withholdEcho(index, knot) {
  const turn = knot._turn;
  if (knot._extends && knot._draft.flags & T.CARRIES_ANTECEDENT) noteCarrier(index, knot, knot._extends);
  /** @type {[number, string[]] | undefined} */
  const state = index.links.get(keyOf(turn));
  if (!state) return false;
  const [request, topic] = [index.knots[state[0]], state[1]];
  let echoes = mentions(knot, topic);
  if (turn.record.speaker === "assistant") {
    const onlyAcknowledges = !request._turn.knots.some((other) => other._draft.act === "ask");
    echoes ||= turn.before === request._turn.number && onlyAcknowledges;
  } else if (turn === request._turn) echoes ||= announcesSecret(request);
  else if (echoes) {
    index.link(keyOf(turn), [state[0], topic.filter((term) => !knot._draft.terms.includes(term))]);
    echoes = false;
  }
  if (echoes || (knot._extends?.withheld && knot._draft.flags & T.CARRIES_ANTECEDENT)) withhold(index, [knot], request);
  return knot.withheld !== null;
}
