// A profile: the lasting, current facts about someone, each with the later changes to it.
import { hasAll, sortedBy, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { lower } from "../base/text.js";
import { isBefore } from "../base/time.js";
import { analyse } from "../language/analysis.js";
import { actOf } from "../language/kinds.js";
import { likeness, termVector } from "../language/meaning.js";
import { tokenTerms } from "../language/terms.js";
import * as T from "../tables.js";
import { userNames } from "./relations.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("../base/records.js").Knot} Knot */

/**
 * Whether a knot's subject is one of these names in small letters, or something of theirs.
 * @type {(knot: Knot, names: string[]) => boolean}
 */
function hasSubject(knot, names) {
  const opening = lower(knot.text).replace(/^the /, "");
  const subject = ` ${lower(knot.subject)} `.replaceAll("'s ", " ");
  return names.some(
    (name) => [" ", "'s ", ":"].some((end) => opening.startsWith(name + end)) || subject.includes(` ${name} `),
  );
}

/**
 * What someone tells of their own life is theirs, and only the user speaks for the user.
 * @type {(knot: Knot, names: string[]) => boolean}
 */
function isAbout(knot, names) {
  const speaker = lower(knot._turn.record.speaker);
  if (names.includes(speaker)) return true;
  return !(knot._draft.flags & T.STANDING) && !(speaker && names.includes("user")) && hasSubject(knot, names);
}

/**
 * The user's own name and "the user" are one person, unless another speaker has that name.
 * @type {(index: Index, name: string) => string[]}
 */
function namesFor(index, name) {
  const [own, parts] = [userNames(index), tokenTerms(name)];
  const isUser = name === "user" || (parts.length && hasAll(new Set(own), parts) && !index.speakers.has(parts[0]));
  return isUser ? ["user", name, ...own] : [name];
}

/**
 * How surely a knot is a lasting fact.
 * @param {Knot} knot
 */
function weightOf(knot) {
  const { claim, terms: said, act, certainty } = knot._draft;
  if (claim?.verb[0] === "#" || said.includes("##diet") || !knot._turn.record.speaker) return 3;
  return act === "event" ? 0 : certainty >= 3 * T.CORE_CERTAINTY ? 2 : 1;
}

/** @param {Knot[]} knots */
const surestFirst = (knots) => sortedBy(knots, (knot) => -weightOf(knot));

/** @type {(index: Index, key: string, latest: number) => Knot[]} */
const latestKnots = (index, key, latest) =>
  (index.postings.get(key) ?? [])
    .slice(-latest)
    .reverse()
    .map((number) => index.knots[number])
    .filter((knot) => !knot.outdated);

/**
 * The first of each column, then the second of each, so that every side of a life gets some room.
 * @param {Knot[][]} columns
 */
function byTurns(columns) {
  const rows = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: rows }, (_, row) => columns.flatMap((column) => column[row] ?? [])).flat();
}

/**
 * What friends say to each other is classified only now, to keep `observe` quick.
 * @type {(index: Index, name: string) => Knot[]}
 */
function unclassifiedFacts(index, name) {
  if (name === "user") return [];
  const [term] = tokenTerms(name);
  const speaker = term ? (index.speakers.get(term) ?? "") : name;
  const facts = latestKnots(index, `@${speaker}`, 10 * T.LATEST_IN_PROFILE).filter((knot) => {
    const { flags, act, sentence } = knot._draft;
    if ((flags & (T.IS_OWN | T.ASKS | T.UNREAL)) !== T.IS_OWN || act) return false;
    if (lower(knot._turn.record.speaker) !== name) return false;
    return weightOf(knot) === 3 || among(actOf(analyse(sentence)), "fact change");
  });
  return surestFirst(facts);
}

/**
 * The facts about a name in small letters, in the order in which they should get room.
 * @type {(index: Index, name: string) => Knot[]}
 */
export function profileKnots(index, name) {
  const names = namesFor(index, name);
  const isTheirs = (/** @type {Knot} */ knot) => isAbout(knot, names);
  const pinned = [...index.pinned.values()].filter((knot) => !knot.outdated && isTheirs(knot));
  const columns = T.FACET_ORDER.map((facet) => latestKnots(index, `@@${facet}`, T.LATEST_IN_PROFILE).filter(isTheirs));
  const facts = sortedBy(byTurns(columns.map(surestFirst)), (knot) => Number(weightOf(knot) < 2));
  return unique([...pinned, ...facts, ...unclassifiedFacts(index, name)]);
}

/** @type {(change: Knot, fact: Knot) => boolean} */
function mayChange(change, fact) {
  const [now, old] = [change._draft, fact._draft];
  const sameSpeaker = (change._turn.record.speaker || "user") === (fact._turn.record.speaker || "user");
  if (isBefore(change.when, fact.when) || !sameSpeaker) return false;
  const shared = old.terms.filter((term) => term[0] !== "#" && now.terms.includes(term));
  if (now.act !== "change") return shared.some((term) => old.names.includes(term));
  if (now.facet !== old.facet) return shared.some((term) => old.names.includes(term) || !termVector(term).weight);
  const follows = change._turn.number - fact._turn.number <= 2;
  const isAttribute = !!old.claim?.attribute && !now.claim?.attribute;
  return shared.length > 0 || follows || isAttribute || likeness(old.terms, [now.terms])[0] > T.RELATED;
}

/**
 * The latest statements that may change a fact, although no rule was sure enough to outdate it.
 * @type {(index: Index, fact: Knot) => Knot[]}
 */
export const laterChanges = (index, fact) =>
  latestKnots(index, "@@changes", T.LATER_CHANGES)
    .filter((knot) => knot._number > fact._number && knot._turn !== fact._turn && mayChange(knot, fact))
    .slice(0, T.MOST_CHANGES);
