// A story's pack or scene: the facts first, and then the sentences that they leave room for.
import { hasAny, unique } from "../base/lists.js";
import { stem } from "../language/morphology.js";
import { Pack } from "../recall/packing.js";
import { shortlist } from "../recall/shortlist.js";
import * as T from "../tables.js";
import { terms, termSet } from "../language/terms.js";
import { kindOf } from "./facts.js";
import { headNouns } from "./nouns.js";
import { StoryQuery } from "./query.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../recall/scoring.js").Search} Search */
/** @typedef {import("./selection.js").Selection} Selection */

/** @param {Knot} knot */
const isAsserted = (knot) => !knot.outdated && !(knot._draft.flags & (T.ASKS | T.UNREAL));

/**
 * The added fact that a state was drawn from, so that the two are not both sent; else the knot itself.
 * @param {Knot} knot
 */
function asAdded(knot) {
  const added = knot._turn.record.speaker ? [] : knot._turn.knots;
  return added.find((one) => !one.kind && !one.outdated && one._draft.sentence === knot._draft.sentence) ?? knot;
}

/** @type {(pack: Pack, knot: Knot, score: number) => boolean} */
const offerState = (pack, knot, score) =>
  pack.offer(asAdded(knot), score, knot.outdated ? "state in doubt" : "present state");

/** @type {(selection: Selection, query: StoryQuery) => Knot[]} The outdated states that are asked for, newest first. */
function past(selection, { people, topics, kinds }) {
  const names = people.map((who) => selection.story.name(who));
  const matched = selection.tagged(
    topics.map((term) => `#of ${term}`),
    T.STATE_HITS,
  );
  const knots = [
    ...matched.filter((knot) => knot.kind === "possession" || !names.length || names.includes(knot.subject)),
    ...selection.tagged(
      people.flatMap((who) => kinds.map((kind) => `#${kind} ${who}`)),
      T.STATE_HITS,
    ),
  ];
  return knots.filter((knot) => knot.kind && knot.outdated && !(knot._draft.flags & T.PAST)).slice(0, T.RECENT);
}

/**
 * Whether a change of hands was read from a knot's sentence, which then names the old holder too.
 * @type {(selection: Selection, knot: Knot) => boolean}
 */
function isHandover({ index }, knot) {
  const before = index.knots.slice(Math.max(0, knot._number - T.RECENT), knot._number);
  return before.some((fact) => fact.kind === "possession" && fact._draft.sentence === knot._draft.sentence);
}

/**
 * The last sentences that hint at a state that the query involves, if no fact of it has come since.
 * @type {(selection: Selection, query: StoryQuery) => Knot[]}
 */
function unread(selection, query) {
  const [people, kinds] = query.question ? [query.people, query.kinds] : [query.named, T.STATE_KINDS];
  const things = query.nouns.filter((noun) => selection.story.knows(`holders ${noun}`) || T.GEAR.has(noun)).map(stem);
  const keys = [
    ...things.filter((term) => query.topics.includes(term)),
    ...kinds.flatMap((kind) => people.map((who) => `#${kind} ${who}`)),
  ];
  const found = [];
  for (const key of keys) {
    for (const knot of selection.tagged([key], query.question ? 2 : 1)) {
      if ((knot.kind && (knot._draft.sentence || !(knot._draft.flags & T.PAST))) || isHandover(selection, knot)) break;
      if (!knot.kind) found.push(knot);
    }
  }
  return found.filter(isAsserted);
}

/**
 * The ordinary knots that can follow these facts, the best first.
 * @param {Selection} selection
 * @param {StoryQuery} query
 * @param {Search} search
 * @param {import("../language/ledger.js").Row[]} facts
 */
function older({ index }, query, search, facts) {
  const ranked = shortlist(search).filter(([, knot]) => !knot.kind && (query.past || !knot.outdated));
  if (!query.topics.length && !query.kinds.length) return ranked;
  if (!facts.length || !query.question || !query.kinds.length) {
    // A name alone, which a character's every deed has, would pad the pack: the best two are enough.
    const [topics, names] = [search.terms.filter((term) => !query.idle.has(term)), terms(query.names.join(" "))];
    const onTopic = ranked.filter(([, knot]) => knot._draft.terms.some((term) => topics.includes(term)));
    if (query.question && (onTopic.length || query.kinds.length)) return onTopic;
    const named = ranked.filter(([, knot]) => terms(knot.text).some((term) => names.includes(term)));
    return [
      ...onTopic,
      ...named.filter(([, knot]) => !hasAny(termSet(T.GESTURES), knot._draft.terms.slice(0, 3))).slice(0, 2),
    ];
  }
  // The question is answered. Add only what it leaves open, or was said with the answer or of its matter since.
  const answers = facts.map((row) => index.knots[row.source]._draft);
  const subject = facts.flatMap((row) => (kindOf(row) === "place" ? [] : headNouns(row.value).slice(-2).map(stem)));
  const told = answers.flatMap((answer) => answer.terms);
  const since = facts.reduce((first, row) => Math.min(first, row.source), Infinity);
  const kept = ranked.filter(([, knot]) => {
    const draft = knot._draft;
    const beside = answers.some((answer) => answer.sentence === draft.sentence);
    if (beside && kindOf(facts[0]) === "possession") return false; // a handover names the old holder too
    if (draft.terms.some((term) => query.topics.includes(term) && (query.past || !told.includes(term)))) return true;
    return knot._number > since && isAsserted(knot) && (beside || draft.terms.some((term) => subject.includes(term)));
  });
  return kept.slice(0, 2);
}

/** @type {(selection: Selection, pack: Pack, search: Search, text: string) => void} */
export function fillStory(selection, pack, search, text) {
  const [query, { pinned }] = [new StoryQuery(selection.story, text), selection.index];
  const { question, kinds, topics } = query;
  for (let i = 0; i < pinned.size; i++) {
    const knot = pinned.get(i);
    if (knot && !knot.outdated) pack.offer(asAdded(knot), 0, "pinned");
  }
  const facts = text ? selection.involved(query) : [];
  const [ranked, hints] = [
    older(
      selection,
      query,
      search,
      facts.map(([, row]) => row),
    ),
    unread(selection, query),
  ];
  const [states, added] = [
    selection.ordered(facts, question),
    selection.tagged(
      query.named.map((who) => `#added ${who}`),
      T.RECENT,
    ),
  ];
  // When the answer is no state, it needs room first. News of those named beats the lesser facts of the others.
  if (ranked.length && question && topics.length && !(kinds.length && facts.length))
    pack.offer(ranked[0][1], ranked[0][0]);
  for (const [score, knot] of states)
    if (score >= T.LEADING && (kinds.length || !question)) offerState(pack, knot, score);
  for (const knot of added) if (!knot.outdated) pack.offer(knot, 0, "added fact");
  for (const knot of question ? [] : hints) pack.offer(knot, 0, "hint of a state");
  for (const [score, knot] of states) offerState(pack, knot, score);
  for (const knot of query.past ? past(selection, query) : []) pack.offer(knot, 0, "past state");
  for (const knot of hints) pack.offer(knot, 0, "hint of a state");
  for (const [score, knot] of ranked) pack.offer(knot, score);
}

/**
 * The best present facts that fit, grouped by character.
 * @type {(selection: Selection, budget: number, measure: (text: string) => number) => Knot[]}
 */
export function sceneKnots(selection, budget, measure) {
  const cast = selection.inScene();
  const [best, grouped] = [new Pack(budget, measure, new Set(), false), new Pack(budget, measure, new Set(), false)];
  const scored = cast.flatMap((who, rank) => selection.scored(who, -Math.min(rank, 4), cast));
  const present = scored.filter(([, row]) => T.STATE_KINDS.includes(row.attribute) && row.value !== row.subject);
  for (const [score, knot] of selection.ordered(present, false)) best.offer(knot, score, "present state");
  const knots = best.lines().map(([, knot]) => knot);
  const order = unique([...cast.map((who) => selection.story.name(who)), ...knots.map((knot) => knot.subject)]);
  const kindRank = (/** @type {Knot} */ knot) => T.STATE_KINDS.indexOf(knot._draft.kind);
  knots.sort((a, b) => order.indexOf(a.subject) - order.indexOf(b.subject) || kindRank(a) - kindRank(b));
  for (const knot of knots) grouped.offer(knot, 0, "present state");
  return grouped.lines().map(([, knot]) => knot);
}
