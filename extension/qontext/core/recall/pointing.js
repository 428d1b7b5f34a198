// What a request to forget points to. The knots that it names or means by "that" are its seeds.
import { nth, sortedBy, unique } from "../base/lists.js";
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
export const tellingTerms = (knot) => knot._draft.terms.filter((term) => term[0] !== "#" && !termSet(T.VAGUE_WORDS).has(term));

/** @param {Knot} knot */
const isNoRequest = (knot) => knot._draft.act !== "forget";

/** @param {Knot} knot */
export const speakerOf = (knot) => knot._turn.record.speaker;

/** @type {(speaker: string, knot: Knot) => boolean} */
const isFactOf = (speaker, knot) => speakerOf(knot) === speaker && T.FACT_ACTS.includes(knot._draft.act);

/** @param {Knot} request */
export function namedTerms(request) {
  const frame = termSet(T.FORGETTING_WORDS);
  const named = unique(request._draft.terms.filter((term) => term[0] !== "#" && !frame.has(term))).slice(0, 12);
  const { knots } = request._turn;
  const meansPerson = !named.length && knots.length && T.POINTS_TO_PERSON.search(lower(request.text));
  return meansPerson ? nth(knots, -1)._draft.names.slice(0, 1) : named; // "Anna and I broke up. Forget her."
}

/** @type {(request: Knot, wanted: string[]) => boolean} */
export function meansEverything(request, wanted) {
  const [text, general] = [lower(request.text), termSet(T.WORDS_FOR_ALL)];
  return Boolean(wanted.every((term) => general.has(term)) && T.ALL_OF_IT.search(text) && !T.SOME_OF_IT.search(text));
}

/**
 * The request's turn, and the latest before it in its thread, nearest first.
 * @type {(index: Index, request: Knot) => Turn[]}
 */
export function turnsUpTo(index, request) {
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
  return found.length || !wanted.length ? found : alikeKnots(wanted, knots, T.MEANT_IF_ALIKE);
}

/** @type {(wanted: string[], knots: Knot[], least: number) => Knot[]} */
function alikeKnots(wanted, knots, least) {
  const texts = knots.map((knot) => knot._draft.terms);
  const cosines = likeness(wanted, texts);
  return knots.filter((_, i) => cosines[i] > least);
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
export function knotsSaidIn(index, { knots, reading }) {
  const own = new Set(knots.map(({ text }) => text));
  const repeats = (reading?.drafts ?? []).filter(({ text }) => !own.has(text));
  return [...repeats.flatMap(({ text }) => index.texts.get(text) ?? []), ...knots];
}

/**
 * Whether a knot has an "it" that was not resolved: in a brief question, or in words taken for someone else's.
 * @param {Knot} knot
 */
export function pointsBack(knot) {
  const { act, flags } = knot._draft;
  const isBrief = act === "ask" && tellingTerms(knot).length < 2;
  const mayPoint = act === "other" || isBrief || (T.FACT_ACTS.includes(act) && flags & T.HAS_ANAPHOR);
  return Boolean(mayPoint && !knot._extends && T.HAS_IT.search(lower(knot.text)));
}

/** @param {Knot[]} knots */
const saysLittle = (knots) => knots.every((knot) => tellingTerms(knot).length < T.TELLS_ENOUGH && knot._draft.act !== "fact");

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
    if (last && !isNoRequest(last)) break;
    found = found.concat(latestFirst); // what was taken for chatter may have told something too
    if (!last) continue;
    // "Is it curable?" means the turn before it too, and so does "I was just venting" beside the request.
    if (!(pointsBack(knots[0]) || (knots === said[0] && saysLittle(knots)))) break;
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
  return alikeKnots(wanted, facts, T.MEANT_FROM_AFAR);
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
 * The speaker's facts that these knots say again, with all or most of their words.
 * @type {(index: Index, speaker: string, knots: Knot[]) => Knot[]}
 */
const restated = (index, speaker, knots) =>
  knots.slice(0, T.MOST_RESTATING).flatMap((knot) => {
    const words = tellingTerms(knot).slice(0, T.MOST_TOPIC_TERMS);
    const rare = words.filter((term) => (index.postings.get(term)?.length ?? 0) <= T.MOST_RESTATING);
    return knotsUnder(index, rare).filter((fact) => {
      const own = tellingTerms(fact);
      return isFactOf(speaker, fact) && 3 * own.filter((term) => words.includes(term)).length >= 2 * own.length;
    });
  });

/**
 * What a "that" means, and wherever else it was said. After "What do you know about me?", it means the reply.
 * @type {(index: Index, request: Knot, said: Knot[][]) => Knot[]}
 */
function pointedTo(index, request, said) {
  // It also means what was private in the last turns, whatever has been told since.
  const confided = said.slice(1, T.CONFIDED_WITHIN).flat().filter((knot) => knot._draft.facet === "private" && !knot.withheld);
  const pointed = withAntecedents(lastSaid(said).concat(confided), false);
  const [, reply, question] = turnsUpTo(index, request);
  const told = pointed.filter((knot) => knot._draft.act !== "ask");
  const recited = question && T.ASKS_WHAT_IS_KNOWN.search(lower(question.record.text)) ? reply.knots : [];
  return pointed.concat(restated(index, speakerOf(request), told.concat(recited)));
}

/**
 * A request's seeds, and any knots of the speaker's or the assistant's that it names.
 * @param {Index} index
 * @param {Knot} request
 * @param {string[]} wanted
 * @param {Knot[][]} said What the speaker said in each of the recent turns, nearest first.
 */
export function knotsMeant(index, request, wanted, said) {
  const [speaker, text] = [speakerOf(request), lower(request.text)];
  const near = matching(wanted, said.flatMap((knots) => [...knots].reverse()).filter(isNoRequest));
  let found = namedAnywhere(index, wanted, !near.length).filter(isNoRequest);
  if (near.length && onlyChangesTask(request)) {
    const { thread } = request._turn.record;
    found = found.filter((knot) => knot._turn.record.thread === thread || T.PRIVATE_FACETS.includes(knot._draft.facet));
  }
  let seeds = near.concat(found.filter((knot) => speakerOf(knot) === speaker));
  const namesOwn = wanted.length && (T.OF_ONESELF.search(text) || (!near.length && T.OF_WHAT_WAS_SAID.search(text)));
  if (namesOwn) {
    seeds = seeds.concat(inPrivateConcepts(index, wanted).filter((knot) => isFactOf(speaker, knot)));
    if (!seeds.some((seed) => isFactOf(speaker, seed))) seeds = seeds.concat(likeNamed(index, wanted, speaker));
  }
  seeds = withAntecedents(seeds, true);
  if (!seeds.length || (!near.length && T.POINTS_HERE.search(text))) seeds = seeds.concat(pointedTo(index, request, said));
  if (namesOwn && !seeds.some((seed) => isFactOf(speaker, seed))) {
    // "The number that I gave you at the start"
    seeds = seeds.concat(said.slice(1, T.CONFIDED_WITHIN).flat().filter((knot) => isFactOf(speaker, knot)));
  }
  return { seeds, found: found.filter((knot) => [speaker, "assistant", ""].includes(speakerOf(knot))) };
}
