// A hint is a passage of a short turn that may tell of a change that no rule has read.
import { hasAny, lookup, sortedBy, unique } from "../base/lists.js";
import { lower } from "../base/text.js";
import { terms, termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { classesOf } from "./nouns.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./chronicle.js").Chronicle} Chronicle */
/** @typedef {import("./query.js").StoryQuery} StoryQuery */

/**
 * The kinds of state that a passage's nouns hint at. A place counts after a preposition, or as a brief answer.
 * @param {Knot} passage
 */
function hintedKinds(passage) {
  const words = T.WORD.texts(lower(passage.text));
  const kinds = words.flatMap((word, i) => {
    const isLedTo = words.length < 4 || hasAny(T.TO_A_PLACE, words.slice(Math.max(i - 4, 0), i));
    return [...classesOf(word)]
      .filter((name) => isLedTo || name !== "place")
      .flatMap((name) => T.HINTED_KINDS.get(name) ?? []);
  });
  return unique(kinds);
}

/**
 * Of some passages, the statements of recent short turns that are not known to be over, newest first.
 * @type {(chronicle: Chronicle, numbers: number[]) => Knot[]}
 */
const latestStatements = ({ index: { knots, turnOf }, start, prose, past }, numbers) =>
  sortedBy(unique(numbers), (number) => -number)
    .filter((number) => turnOf[number] >= start && !prose.has(turnOf[number]) && !past.has(number))
    .map((number) => knots[number])
    .filter((passage) => !passage.text.includes("?"));

/** @type {(chronicle: Chronicle, wanted: string[]) => number[]} */
const latestWith = ({ index }, wanted) =>
  wanted.flatMap((term) => (index.postings.get(term) ?? []).slice(-T.LATEST_MENTIONS));

/** @type {(chronicle: Chronicle, query: StoryQuery, who: string, states: Knot[]) => Knot[]} */
function hintsOfPerson(chronicle, query, who, states) {
  const [{ name, words }, hints] = [chronicle.story.cast.get(who), /** @type {Knot[]} */ ([])];
  const names = terms(words.join(" "));
  const since = new Map(states.filter((knot) => knot.subject === name).map((knot) => [knot.kind, knot._number]));
  const wanted = query.isQuestion ? query.kinds : [...T.HINTED_KINDS.values()];
  const room = new Map(wanted.map((kind) => [kind, query.isQuestion ? Number(T.MOST_HINTS) : 1]));
  const numbers = [...latestWith(chronicle, [`@${name}`, ...names]), ...(chronicle.about.get(who) ?? [])];
  const unread = numbers.filter((number) => !chronicle.telling.get(number)?.some((term) => names.includes(term)));
  for (const passage of latestStatements(chronicle, unread)) {
    const kinds = hintedKinds(passage).filter((kind) => room.get(kind) && passage._number > (since.get(kind) ?? -1));
    if (kinds.length) hints.push(passage);
    for (const kind of kinds) room.set(kind, lookup(room, kind) - 1);
  }
  return hints;
}

/** @type {(chronicle: Chronicle, term: string, states: Knot[]) => Knot[]} */
function hintsOfThing(chronicle, term, states) {
  const held = states.filter((knot) => knot.kind === "possession" && knot._draft.terms.includes(term)).at(-1);
  if (!held && !termSet(T.GEAR).has(term)) return [];
  const since = held?._number ?? -1;
  const unread = latestWith(chronicle, [term]).filter((number) => number > since && !chronicle.telling.has(number));
  return latestStatements(chronicle, unread).slice(0, T.MOST_HINTS);
}

/**
 * The hints about the people and things of a query, given its states. Each is with the name of whom it is about.
 * @type {(chronicle: Chronicle, query: StoryQuery, knots: Knot[]) => {passage: Knot, name: string}[]}
 */
export function hintsFor(chronicle, query, knots) {
  const states = sortedBy(knots, (knot) => knot._number);
  const ofPeople = (query.isQuestion ? query.people : query.named).flatMap((who) =>
    hintsOfPerson(chronicle, query, who, states).map((passage) => ({
      passage,
      name: chronicle.story.cast.get(who).name,
    })),
  );
  const ofThings = query.topics.flatMap((term) => hintsOfThing(chronicle, term, states));
  return [...ofPeople, ...ofThings.map((passage) => ({ passage, name: "" }))];
}
