// Which facts a query or a scene needs. A fact's score says how soon it gets room.
import { hasAny, lookup, nth, sortedBy, unique } from "../base/lists.js";
import * as T from "../tables.js";
import { isEnded } from "./facts.js";
import { headNouns } from "./nouns.js";
import { StoryPack } from "./runs.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./facts.js").Fact} Fact */
/** @typedef {import("./query.js").StoryQuery} StoryQuery */
/** @typedef {Map<Fact, number>} FactScores */

/** @type {(facts: readonly Fact[], score: number) => [Fact, number][]} */
const scoring = (facts, score) => facts.map((fact) => [fact, score]);

/** @type {(scores: FactScores, test: (fact: Fact, score: number) => boolean) => FactScores} */
export const factsWhere = (scores, test) => new Map([...scores].filter(([fact, score]) => test(fact, score)));

/** @type {(knots: Knot[], budget: number, measure: (text: string) => number) => Knot[]} */
function fittingKnots(knots, budget, measure) {
  const [always, never] = [() => true, () => false];
  const pack = new StoryPack(budget, measure, always, never);
  for (const knot of knots) pack.offer([knot], 0, "present state");
  return pack.lines().map(({ knot }) => knot);
}

/** @type {(fact: Fact, query: StoryQuery) => number} */
function bonusForMention({ kind, value }, query) {
  const words = headNouns(value);
  const nouns = query.nouns.filter((noun) => words.includes(noun) && !query.names.includes(noun));
  if (kind !== "possession") return 5 * nouns.length;
  return nouns.reduce((sum, noun) => sum + (noun === nth(words, -1) || value.includes(" of ") ? T.THING_NAMED : 3), 0);
}

/**
 * The facts of some kinds, and any death. What someone no longer has is an answer only if they have nothing.
 * @type {(scores: FactScores, kinds: string[]) => FactScores}
 */
function ofKinds(scores, kinds) {
  const asked = [...scores].filter(([fact]) => kinds.includes(fact.kind) || !kinds.length);
  const answers = asked.filter(([fact]) => !(fact.kind === "possession" && isEnded(fact)));
  const deaths = [...scores.keys()].filter((fact) => fact.value === "dead" && !isEnded(fact));
  return new Map([...(answers.length ? answers : asked.slice(0, 1)), ...scoring(deaths, 95)]);
}

export class Selection {
  /** @param {import("./chronicle.js").Chronicle} chronicle It is only read. */
  constructor({ story, knots }) {
    this.story = story;
    this.knots = knots;
  }

  /** @type {(budget: number, measure: (text: string) => number) => Knot[]} The best present facts, by character. */
  scene(budget, measure) {
    const cast = this.#inScene();
    const scores = new Map(cast.flatMap((who, rank) => [...this.scored(who, -Math.min(rank, 4), cast)]));
    const present = factsWhere(scores, (fact) => fact.status === T.PRESENT && fact.value !== fact.who);
    const best = this.ordered(present, false).map(([, knot]) => knot);
    const knots = fittingKnots(best, budget, measure);
    const order = unique([...cast.map((who) => this.story.cast.get(who).name), ...knots.map((knot) => knot.subject)]);
    const byKind = sortedBy(knots, (knot) => T.STATE_KINDS.indexOf(knot._draft.kind));
    const grouped = sortedBy(byKind, (knot) => order.indexOf(knot.subject));
    return fittingKnots(grouped, budget, measure);
  }

  /** The players, and those who are with them or have lately acted and are not known to be elsewhere. */
  #inScene() {
    const [{ facts, scene }, players] = [this.story, this.story.players()];
    const recent = [...scene.near, ...scene.company, ...scene.behind];
    const leads = players.length ? players : recent.slice(0, 1);
    const placed = leads.filter((lead) => facts.place(lead));
    const near = recent.filter((who) => !placed.length || !placed.every((lead) => facts.areApart(who, lead)));
    return unique([...leads, ...near]);
  }

  /**
   * Someone's facts, each by its kind and by how many of that kind are newer.
   * @type {(who: string, base: number, cast: string[]) => FactScores}
   */
  scored(who, base, cast) {
    const scores = new Map();
    for (const kind of T.STATE_KINDS) {
      const newest = sortedBy(this.story.facts.of(who, kind), (fact) => -fact.line);
      for (const [age, fact] of sortedBy(newest, ({ status }) => Number(status !== T.PRESENT)).entries())
        scores.set(fact, base + lookup(T.STATE_WEIGHTS, kind) - Math.min(age, 4) + this.#weightOf(fact, cast));
    }
    return scores;
  }

  /** @type {(fact: Fact, cast: string[]) => number} */
  #weightOf(fact, cast) {
    if (isEnded(fact)) return fact.kind === "place" ? 0 : -9;
    if (fact.status !== T.PRESENT) return -4;
    if (fact.value === "dead") return 6;
    if (fact.value === fact.who) return -9; // a relative with no name
    return this.story.mirrors(fact).some(({ who }) => cast.includes(who)) ? 3 : 0;
  }

  /** @param {string[]} terms This gives the state knots that have one of them, newest first. */
  #mentioning(terms) {
    const wanted = new Set(terms);
    return this.knots.filter((knot) => hasAny(wanted, knot._draft.terms)).reverse();
  }

  /** @type {(query: StoryQuery) => FactScores} The facts whose matter it mentions. A thing that it names counts most. */
  #matched(query) {
    const names = unique(this.#mentioning(query.terms).map((knot) => knot.subject));
    const people = unique(names.map((name) => this.story.cast.find(name)));
    const facts = people.flatMap((who) => T.STATE_KINDS.flatMap((kind) => this.story.facts.of(who, kind)));
    return factsWhere(new Map(facts.map((fact) => [fact, bonusForMention(fact, query)])), (_, bonus) => bonus > 0);
  }

  /** @type {(query: StoryQuery, isMatched: boolean) => Map<string, number>} Whom it involves, and how much. */
  #bases(query, isMatched) {
    const [bases, players] = [new Map(), this.story.players()];
    if (!query.isQuestion) {
      for (const who of this.#inScene()) if (!players.includes(who)) bases.set(who, 0);
      players.forEach((who, i) => bases.set(who, 6 - Math.min(i, 3)));
    }
    for (const who of query.named) bases.set(who, T.NAMED_BASE);
    if (!query.isQuestion) return bases;
    if (query.isPersonal && (query.kinds.length || !query.topics.length)) return bases.set(query.asker, T.NAMED_BASE);
    if (query.kinds.length && !(bases.size || isMatched || query.topics.length))
      for (const who of this.#inScene()) bases.set(who, 0);
    return bases;
  }

  /** @type {(query: StoryQuery) => FactScores} The facts of the characters and things that it involves. */
  involved(query) {
    const matched = this.#matched(query);
    const bases = this.#bases(query, matched.size > 0);
    const cast = query.isQuestion ? query.named : [...bases.keys()];
    const scores = new Map([...bases].flatMap(([who, base]) => [...this.scored(who, base, cast)]));
    for (const [fact, bonus] of matched)
      if (scores.has(fact) || fact.status === T.PRESENT || bonus >= T.THING_NAMED || query.isQuestion)
        scores.set(fact, (scores.get(fact) ?? lookup(T.STATE_WEIGHTS, fact.kind) + 3) + bonus);
    const theirs = factsWhere(scores, (fact) => bases.has(fact.who));
    if (query.isQuestion) return this.#asked(query, theirs, matched);
    const kept = [...scores].filter(([, score]) => score > 2);
    return new Map(kept.map(([fact, score]) => [fact, score + (query.kinds.includes(fact.kind) ? 4 : 0)]));
  }

  /**
   * Of the facts that a plain question involves, those that it asks for. `theirs` are those of its people.
   * @type {(query: StoryQuery, theirs: FactScores, matched: FactScores) => FactScores}
   */
  #asked({ kinds, people }, theirs, matched) {
    const most = [...matched.values()].reduce((high, bonus) => Math.max(high, bonus), 0);
    const best = [...matched.keys()].filter((fact) => matched.get(fact) === most);
    const things = best.filter((fact) => fact.kind === "possession" && most >= T.THING_NAMED);
    if (!things.length) {
      const named = best.filter((fact) => !people.length || people.includes(fact.who));
      return new Map([...ofKinds(theirs, kinds), ...scoring(named, 100)]);
    }
    const found = kinds.includes("place") ? this.#whereabouts(things) : new Map(scoring(things, 100));
    const isOnlyOfThings = !people.length || kinds.includes("possession") || kinds.includes("place");
    return isOnlyOfThings ? found : new Map([...ofKinds(theirs, kinds), ...found]);
  }

  /** @param {Fact[]} things This gives who has them, and where those people are. */
  #whereabouts(things) {
    const places = things.flatMap((fact) => (isEnded(fact) ? [] : this.story.facts.of(fact.who, "place")));
    return new Map([...scoring(things, 100), ...scoring(places, 90)]);
  }

  /**
   * The knots of facts, the best first. Of a kinship, the side that was stated will do unless `bothWays`.
   * @type {(scores: FactScores, bothWays: boolean) => [number, Knot][]}
   */
  ordered(scores, bothWays) {
    const best = [...scores].sort((a, b) => b[1] - a[1] || b[0].line - a[0].line);
    return best.flatMap(([fact, score]) => {
      const sides = sortedBy([fact, ...this.story.mirrors(fact)], (side) => -side.line).slice(0, bothWays ? 2 : 1);
      return sides.map((side) => /** @type {[number, Knot]} */ ([score, this.knots[side.line]]));
    });
  }

  /** @param {StoryQuery} query This gives the outdated states that it asks for, newest first. */
  past({ people, topics, kinds }) {
    const names = people.map((who) => this.story.cast.get(who).name);
    const isTheirs = (/** @type {Knot} */ knot) => names.includes(knot.subject);
    const knots = [
      ...this.#mentioning(topics).filter((knot) => knot.kind === "possession" || !names.length || isTheirs(knot)),
      ...this.knots.filter((knot) => isTheirs(knot) && kinds.includes(knot._draft.kind)).reverse(),
    ];
    return knots.filter((knot) => knot.outdated && !(knot._draft.flags & T.PAST)).slice(0, T.RECENT);
  }
}
