// A fact is one state of one character. It is present, ended, or stale: unmentioned for long, or put in doubt.
import { lookup, nth } from "../base/lists.js";
import { partition } from "../base/strings.js";
import * as T from "../tables.js";
import { isPluralName, within } from "./cast.js";
import { headNoun, headNouns } from "./nouns.js";

/**
 * It is never changed in place.
 * @typedef {object} Fact
 * @property {string} who
 * @property {string} kind One of STATE_KINDS.
 * @property {string} value Such as "in the cellar", "the brass key", "asleep" or "promised to wait".
 * @property {number} confidence In percent.
 * @property {string} status
 * @property {number} line Which of the chronicle's knots words it.
 */

/** @type {(who: string, kind: string, value: string, confidence: number, status?: string) => Fact} */
export const newFact = (who, kind, value, confidence, status = T.PRESENT) => ({
  who,
  kind,
  value,
  confidence,
  status,
  line: -1,
});

/** @param {Fact} fact */
export const isEnded = (fact) => fact.status === T.ENDED;

/** @param {string} where A place, which loses its "in" or "at". */
export const barePlace = (where) => (T.INSIDE_LINK.match(where) ? partition(where, " ")[2] : where);

/** @type {(where: string, other: string) => boolean} Whether `other` names `where`, in the same or fewer words. */
export const isSamePlace = (where, other) =>
  !T.INSIDE_LINK.match(where) === !T.INSIDE_LINK.match(other) &&
  headNoun(where) === headNoun(other) &&
  within(headNouns(other), headNouns(where));

/**
 * The class of a condition, and the part of the body that it is in.
 * @param {string} value
 */
export function ailmentOf(value) {
  const ailments = headNouns(value).flatMap((word) => T.AILMENTS.get(word) ?? T.DISEASES.get(word) ?? []);
  return { ailment: ailments.at(-1) ?? "wounded", limb: T.LIMBS.has(headNoun(value)) ? headNoun(value) : "" };
}

/** @type {(fact: Fact, name: string) => string} */
export function factWording(fact, name) {
  const isHad = fact.kind === "condition" && !T.AILMENTS.has(nth(fact.value.split(" "), -1));
  let verb = lookup(isEnded(fact) ? T.ENDED_WORDINGS : T.PRESENT_WORDINGS, isHad ? "possession" : fact.kind);
  if (isPluralName(name))
    for (const [one, several] of T.PLURAL_VERBS) if (verb.startsWith(one)) verb = several + verb.slice(one.length);
  return [name, verb, fact.value].filter(Boolean).join(" ");
}

/** Everyone's facts. */
export class Facts {
  /** @type {Map<string, readonly Fact[]>} By kind and character, the oldest first. */
  byOwner = new Map();
  /** @type {import("./cast.js").PeopleTable} For a thing's noun, the last to have had such a thing. */
  holders = new Map();
  /** @type {import("./cast.js").PeopleTable} The same, for a class of ailment. */
  sufferers = new Map();
  /** @type {Map<string, number>} For a fact's noun, the clock when the story last used it. */
  mentioned = new Map();

  /**
   * @param {import("../base/journal.js").Journal} journal
   * @param {(fact: Fact, isDoubted: boolean) => void} onStale It is told of each that goes stale.
   */
  constructor(journal, onStale) {
    this.journal = journal;
    this.onStale = onStale;
  }

  /** @type {(who: string, kind: string) => readonly Fact[]} */
  of(who, kind) {
    return this.byOwner.get(`${kind} ${who}`) ?? [];
  }

  /** @type {(who: string, kind: string) => Fact[]} */
  present(who, kind) {
    return this.of(who, kind).filter((fact) => fact.status === T.PRESENT);
  }

  /** @type {(who: string, kind: string) => Fact[]} */
  unended(who, kind) {
    return this.of(who, kind).filter((fact) => !isEnded(fact));
  }

  /** @param {Fact} fact */
  add(fact) {
    const older = this.of(fact.who, fact.kind).slice(1 - T.MOST_FACTS);
    this.journal.put(this.byOwner, `${fact.kind} ${fact.who}`, [...older, fact]);
  }

  /** @param {Fact} fact */
  remove(fact) {
    const others = this.of(fact.who, fact.kind).filter((other) => other.line !== fact.line);
    this.journal.put(this.byOwner, `${fact.kind} ${fact.who}`, others);
  }

  /**
   * A fact `isDoubted` if the sentence in hand may have changed it. Otherwise it has only faded.
   * @type {(fact: Fact, isDoubted: boolean) => void}
   */
  makeStale(fact, isDoubted) {
    if (!this.present(fact.who, fact.kind).includes(fact)) return;
    this.remove(fact);
    this.add({ ...fact, status: T.STALE });
    this.onStale(fact, isDoubted);
  }

  /** @param {string} who */
  place(who) {
    return this.present(who, "place")[0]?.value ?? "";
  }

  /** @type {(who: string, other: string) => boolean} Whether two are known to be in different places. */
  areApart(who, other) {
    const [here, there] = [this.place(who), this.place(other)];
    return Boolean(here && there) && !isSamePlace(here, there);
  }

  /** @param {string} who */
  death(who) {
    return this.present(who, "condition").find((fact) => fact.value === "dead");
  }
}
