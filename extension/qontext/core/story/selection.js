// Which facts a query or a scene needs.
import { hasAny, lookup, nth, sortedBy, unique } from "../base/lists.js";
import * as T from "../tables.js";
import { isEnded, kindOf } from "./facts.js";
import { headNouns } from "./nouns.js";
import { StoryPack } from "./runs.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../language/ledger.js").Row} Row */
/** @typedef {import("./query.js").StoryQuery} StoryQuery */
/** @typedef {[score: number, row: Row]} Scored */

/** @type {(score: number, rows: Row[]) => Scored[]} */
const scoring = (score, rows) => rows.map((row) => [score, row]);

export class Selection {
  /** @param {import("./chronicle.js").Chronicle} chronicle It is only read. */
  constructor(chronicle) {
    this.chronicle = chronicle;
    this.story = chronicle.story;
  }

  /** @type {(budget: number, measure: (text: string) => number) => Knot[]} The best present facts, by character. */
  scene(budget, measure) {
    const cast = this.inScene();
    const [best, grouped] = [0, 1].map(() => new StoryPack(budget, measure, Boolean, Boolean));
    const scored = cast.flatMap((who, rank) => this.scored(who, -Math.min(rank, 4), cast));
    const present = scored.filter(([, row]) => T.STATE_KINDS.includes(row.attribute) && row.value !== row.subject);
    for (const [score, knot] of this.ordered(present, false)) best.offer([knot], score, "present state");
    const knots = best.lines().map(({ knot }) => knot);
    const order = unique([...cast.map((who) => this.story.name(who)), ...knots.map((knot) => knot.subject)]);
    for (const knot of sortedBy(knots, (one) => 8 * order.indexOf(one.subject) + T.STATE_KINDS.indexOf(one._draft.kind)))
      grouped.offer([knot], 0, "present state");
    return grouped.lines().map(({ knot }) => knot);
  }

  /** @param {string[]} terms This gives the state knots that have one of them, newest first. */
  mentioning(terms) {
    const wanted = new Set(terms);
    return this.chronicle.knots.filter((knot) => hasAny(wanted, knot._draft.terms)).reverse();
  }

  /** @param {StoryQuery} query This gives the outdated states that it asks for, newest first. */
  past({ people, topics, kinds }) {
    const names = people.map((who) => this.story.name(who));
    const isTheirs = (/** @type {Knot} */ knot) => names.includes(knot.subject);
    const knots = [
      ...this.mentioning(topics).filter((knot) => knot.kind === "possession" || !names.length || isTheirs(knot)),
      ...this.chronicle.knots.filter((knot) => isTheirs(knot) && kinds.includes(knot._draft.kind)).reverse(),
    ];
    return knots.filter((knot) => knot.outdated && !(knot._draft.flags & T.PAST)).slice(0, T.RECENT);
  }

  /** @type {() => string[]} The players, and those who are with them or have lately acted and are not elsewhere. */
  inScene() {
    const { story } = this;
    const recent = ["near", "company", "behind"].flatMap((key) => story.recall(key));
    const leads = story.players().length ? story.players() : recent.slice(0, 1);
    const placed = leads.filter((lead) => story.place(lead));
    return unique([
      ...leads,
      ...recent.filter((who) => !placed.length || !placed.every((lead) => story.isApart(who, lead))),
    ]);
  }

  /**
   * Someone's facts, each by its kind and by how many of that kind are newer.
   * @type {(who: string, base: number, cast: string[]) => Scored[]}
   */
  scored(who, base, cast) {
    return T.STATE_KINDS.flatMap((kind) => {
      const newest = sortedBy(this.story.rows(who, kind), (row) => -row.source);
      return sortedBy(newest, (row) => Number(row.attribute !== kind)).map((row, age) => {
        let score = base + lookup(T.STATE_WEIGHTS, kind) - Math.min(age, 4);
        if (row.attribute !== kind) score -= !isEnded(row) ? 4 : kind === "place" ? 0 : 9;
        else if (row.value === "dead") score += 6;
        else if (kind === "kinship" && row.value === who) score -= 9;
        else if (this.story.mirrors(row).some(({ subject }) => cast.includes(subject))) score += 3;
        return /** @type {Scored} */ ([score, row]);
      });
    });
  }

  /** @type {(query: StoryQuery) => Scored[]} The facts whose matter a query mentions. A thing that it names counts most. */
  #matched(query) {
    const knots = this.mentioning(query.terms);
    const people = unique(knots.map((knot) => this.story.find(knot.subject)));
    const rows = people.flatMap((who) => T.STATE_KINDS.flatMap((kind) => this.story.rows(who, kind)));
    return rows.flatMap((row) => {
      const words = headNouns(row.value);
      let bonus = 0;
      for (const noun of query.nouns.filter((one) => words.includes(one) && !query.names.includes(one)))
        bonus +=
          kindOf(row) !== "possession" ? 5 : noun === nth(words, -1) || row.value.includes(" of ") ? T.THING_NAMED : 3;
      return bonus ? scoring(bonus, [row]) : [];
    });
  }

  /** @type {(query: StoryQuery) => Scored[]} The facts of the characters and things that a query involves. */
  involved(query) {
    const [players, matched] = [this.story.players(), this.#matched(query)];
    /** @type {Map<string, number>} */
    const bases = new Map();
    if (!query.question) {
      for (const who of this.inScene()) if (!players.includes(who)) bases.set(who, 0);
      players.forEach((who, i) => bases.set(who, 6 - Math.min(i, 3)));
    }
    for (const who of query.named) bases.set(who, 10);
    if (query.question && query.personal && (query.kinds.length || !query.topics.length)) {
      bases.set(query.asker, 10);
    } else if (query.question && !bases.size && !matched.length && query.kinds.length && !query.topics.length) {
      for (const who of this.inScene()) bases.set(who, 0);
    }
    const cast = query.question ? query.named : [...bases.keys()];
    const scores = new Map(
      [...bases].flatMap(([who, base]) => this.scored(who, base, cast)).map((pair) => [pair[1].source, pair]),
    );
    for (const [bonus, row] of matched)
      if (scores.has(row.source) || T.STATE_KINDS.includes(row.attribute) || bonus >= T.THING_NAMED || query.question)
        scores.set(row.source, [
          (scores.get(row.source)?.[0] ?? lookup(T.STATE_WEIGHTS, kindOf(row)) + 3) + bonus,
          row,
        ]);
    const all = [...scores.values()];
    if (query.question)
      return this.#asked(
        query,
        all.filter(([, row]) => bases.has(row.subject)),
        matched,
      );
    return all
      .filter(([score]) => score > 2)
      .map(([score, row]) => [score + (query.kinds.includes(kindOf(row)) ? 4 : 0), row]);
  }

  /**
   * Of the facts that a plain question involves, those that it asks for. `theirs` are those of its people.
   * @type {(query: StoryQuery, theirs: Scored[], matched: Scored[]) => Scored[]}
   */
  #asked({ kinds, people }, theirs, matched) {
    const most = matched.reduce((high, [bonus]) => Math.max(high, bonus), 0);
    const best = matched.filter(([bonus]) => bonus === most).map(([, row]) => row);
    const things = best.filter((row) => kindOf(row) === "possession" && most >= T.THING_NAMED);
    const named = things.length ? things : best.filter((row) => !people.length || people.includes(row.subject));
    const held = things.filter((row) => kinds.includes("place") && !isEnded(row));
    const kept = [
      ...scoring(100, named),
      ...scoring(
        90,
        held.flatMap((row) => this.story.rows(row.subject, "place")),
      ),
    ];
    if (things.length && (!people.length || kinds.includes("possession") || kinds.includes("place"))) return kept;
    const asked = theirs.filter(([, row]) => kinds.includes(kindOf(row)) || !kinds.length);
    // What someone no longer has is an answer only if they have nothing.
    const answers = asked.filter(([, row]) => row.attribute !== "ended-possession");
    const dead = theirs.map(([, row]) => row).filter((row) => row.attribute === "condition" && row.value === "dead");
    return [...kept, ...(answers.length ? answers : asked.slice(0, 1)), ...scoring(95, dead)];
  }

  /**
   * The knots of facts, the best first. Of a kinship, the side that was stated will do unless `bothWays`.
   * @type {(scored: Scored[], bothWays: boolean) => [number, Knot][]}
   */
  ordered(scored, bothWays) {
    return [...scored]
      .sort((a, b) => b[0] - a[0] || b[1].source - a[1].source)
      .flatMap(([score, row]) => {
        const sides = sortedBy([row, ...this.story.mirrors(row)], (side) => -side.source).slice(0, bothWays ? 2 : 1);
        return sides.map((side) => /** @type {[number, Knot]} */ ([score, this.chronicle.knots[side.source]]));
      });
  }
}
