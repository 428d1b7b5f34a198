// From a request to forget on, withholds what it points to: those knots stay, but nothing shows them to a model.
import { append, extend, hasAny, nth, sortedBy, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { lower } from "../base/text.js";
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
/** @param {Knot} knot */
const isNoRequest = (knot) => knot._draft.act !== "forget";
/** @param {Knot} knot */
const speakerOf = (knot) => knot._turn.record.speaker;
/** @type {(speaker: string, knot: Knot) => boolean} */
const isFactOf = (speaker, knot) => speakerOf(knot) === speaker && T.FACT_ACTS.includes(knot._draft.act);
/** @type {(knot: Knot, topic: string[]) => boolean} */
const goesOn = (knot, topic) => Boolean(knot._extends?.withheld) || knot._draft.facet === "private" || mentions(knot, topic);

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
 * A turn's knots, after the earlier ones that it repeats.
 * @type {(index: Index, turn: Turn) => Knot[]}
 */
function saidIn(index, { knots, reading }) {
  const own = new Set(knots.map(({ text }) => text));
  const repeats = (reading?.drafts ?? []).filter(({ text }) => !own.has(text));
  return [...repeats.flatMap(({ text }) => index.texts.get(text) ?? []), ...knots];
}

/**
 * Whether a knot has an "it" that was not resolved: in a brief question, or in words taken for someone else's.
 * @param {Knot} knot
 */
function pointsBack(knot) {
  const { act, flags } = knot._draft;
  const isBrief = act === "ask" && wordsOf(knot).length < 2;
  const mayPoint = act === "other" || isBrief || (T.FACT_ACTS.includes(act) && flags & T.HAS_ANAPHOR);
  return Boolean(mayPoint && !knot._extends && T.HAS_IT.search(lower(knot.text)));
}

/**
 * What "forget that" means: the last turn that told something, unless an earlier request has settled that.
 * @param {Knot[][]} said
 */
function lastSaid(said) {
  /** @type {Knot[]} */
  let found = [];
  for (const knots of said) {
    const latestFirst = [...knots].reverse();
    const last = latestFirst.find((knot) => !isNoRequest(knot) || !(among(knot._draft.act, "no chat") || knot.withheld));
    if (!last) continue;
    if (!isNoRequest(last)) break;
    found = found.concat(latestFirst);
    if (!pointsBack(knots[0])) break; // "Is it curable?" means the turn before it too
  }
  return found;
}

/**
 * All, or only so many of the latest under each key.
 * @type {(index: Index, keys: string[], latest?: number) => Knot[]}
 */
function knotsUnder(index, keys, latest = 0) {
  const numbers = unique(keys.flatMap((key) => index.postings.get(key)?.slice(-latest) ?? []));
  return sortedBy(numbers, Number).map((number) => index.knots[number]);
}

/**
 * If a request names only such a thing as health or money, the facts about that.
 * @type {(index: Index, wanted: string[]) => Knot[]}
 */
function inPrivateConcepts(index, wanted) {
  const asked = wanted.map((term) => conceptsAsked(term).filter((concept) => T.PRIVATE_CONCEPTS.has(concept)));
  const keys = asked.flat().flatMap((concept) => [concept, `@@${concept.slice(1)}`]);
  return asked.every(({ length }) => length) ? knotsUnder(index, keys) : [];
}

/**
 * The facts that a request names in other words, as "my diagnosis" does "I was diagnosed with ...".
 * @type {(index: Index, wanted: string[], speaker: string) => Knot[]}
 */
function likeNamed(index, wanted, speaker) {
  const keys = [`@${speaker}`, ...T.FACETS.map((facet) => `@@${facet}`)];
  const facts = knotsUnder(index, keys, T.FACTS_COMPARED).filter((knot) => isFactOf(speaker, knot));
  const texts = facts.map((knot) => knot._draft.terms);
  const cosines = likeness(wanted, texts);
  return facts.filter((_, i) => cosines[i] > T.MEANT_FROM_AFAR);
}

/**
 * Whether a request is like "Forget what I said about Leeds, make it about the sea".
 * @param {Knot} request
 */
function onlyChangesTask(request) {
  const drafts = request._turn.reading?.drafts ?? [];
  const place = drafts.findIndex(({ text }) => text === request.text);
  return place >= 0 && drafts.slice(place).some(({ act }) => act === "ask") && !T.OF_ONESELF.search(lower(request.text));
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
  const topic = new Set(seeds.flatMap(wordsOf));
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
 * Some knots, and the speaker's own that they carry along.
 * @type {(seeds: Knot[], onlyPrivate: boolean) => Knot[]}
 */
function withAntecedents(seeds, onlyPrivate) {
  const found = new Set(seeds);
  for (let knot of seeds) {
    while (knot._extends && !found.has(knot._extends) && knot._draft.flags & T.CARRIES_ANTECEDENT) {
      const carried = knot._extends;
      if (speakerOf(carried) !== speakerOf(knot) || (onlyPrivate && !T.PRIVATE_FACETS.includes(carried._draft.facet))) break;
      found.add(carried);
      knot = carried;
    }
  }
  return [...found];
}

/**
 * A request's seeds, and any knots of the speaker's or the assistant's that it names.
 * @param {Index} index
 * @param {Knot} request
 * @param {string[]} wanted
 * @param {Knot[][]} said What the speaker said in each of the recent turns, nearest first.
 */
function meant(index, request, wanted, said) {
  const [speaker, text] = [speakerOf(request), lower(request.text)];
  const near = matching(wanted, said.flatMap((knots) => [...knots].reverse()).filter(isNoRequest));
  let found = namedAnywhere(index, wanted, !near.length).filter(isNoRequest);
  if (near.length && onlyChangesTask(request)) {
    const { thread } = request._turn.record;
    found = found.filter((knot) => knot._turn.record.thread === thread || T.PRIVATE_FACETS.includes(knot._draft.facet));
  }
  let seeds = near.concat(found.filter((knot) => speakerOf(knot) === speaker));
  if (wanted.length && (T.OF_ONESELF.search(text) || (!near.length && T.OF_WHAT_WAS_SAID.search(text)))) {
    seeds = seeds.concat(inPrivateConcepts(index, wanted).filter((knot) => isFactOf(speaker, knot)));
    if (!seeds.some((seed) => isFactOf(speaker, seed))) seeds = seeds.concat(likeNamed(index, wanted, speaker));
  }
  seeds = withAntecedents(seeds, true);
  if (!seeds.length || (!near.length && T.POINTS_HERE.search(text))) {
    // "That" also means what was private in the turn before, whatever else the request's own turn has told.
    const confided = (said[1] ?? []).filter((knot) => knot._draft.facet === "private" && !knot.withheld);
    seeds = seeds.concat(withAntecedents(lastSaid(said).concat(confided), false));
  }
  return { seeds, found: found.filter((knot) => [speaker, "assistant", ""].includes(speakerOf(knot))) };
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
  const [wanted, recent] = [namedTerms(request), recentTurns(index, request)];
  const ownTurns = recent.slice(1).filter(({ record }) => record.speaker === speakerOf(request));
  const said = ownTurns.map((turn) => saidIn(index, turn));
  const { seeds, found } = meant(index, request, wanted, [request._turn.knots, ...said]);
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
  } else if (echoes && turn !== request._turn) {
    index.link(keyOf(turn), [state[0], topic.filter((term) => !knot._draft.terms.includes(term))]);
    echoes = false;
  }
  if (echoes || (knot._extends?.withheld && knot._draft.flags & T.CARRIES_ANTECEDENT)) withhold(index, [knot], request);
  return knot.withheld !== null;
}
