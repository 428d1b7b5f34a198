// What a query asks of an index: which terms, whose facts, which days and what kind of answer.
import { log } from "../base/arithmetic.js";
import { hasAll, hasAny, lookup, nth, remembered, sortedBy } from "../base/lists.js";
import { directionOf, termVector } from "../language/meaning.js";
import { firstGroup } from "../base/pattern.js";
import { among, isAscii } from "../base/strings.js";
import * as T from "../tables.js";
import { conceptsAsked, termSet, wordTerms } from "../language/terms.js";
import { lower, roots } from "../base/text.js";
import { calendarDate, daysMeant, period, yearOf } from "../base/time.js";

const IDIOM_CONCEPTS = [...T.QUERY_IDIOMS.keys()];

/**
 * The words that are one typing slip away: two letters swapped, one too many, one missing or one wrong.
 * @param {string} word
 */
function* nearWords(word) {
  const cuts = Array.from(word.slice(1), (_, i) => [word.slice(0, i + 1), word.slice(i + 1)]);
  for (const [head, tail] of cuts.slice(0, -1)) yield head + tail[1] + tail[0] + tail.slice(2);
  for (const [head, tail] of cuts) yield head + tail.slice(1);
  for (const [head, tail] of cuts) for (const letter of `aeiou${head.at(-1)}chnrst`) yield head + letter + tail;
  for (const [head, tail] of cuts) {
    if ("aeiouy".includes(tail[0])) for (const letter of "aeiouy") yield head + letter + tail.slice(1);
  }
}

/** The terms of a word in a query, each with its share and the concepts that it asks for. */
const queryWord = remembered((/** @type {string} */ word) =>
  wordTerms(word).map((term) => {
    const idle = termSet(T.ASKING_WORDS).has(term);
    const concepts = idle ? [] : conceptsAsked(term);
    return { term, share: idle ? T.IDLE_SHARE : concepts.length ? T.CUE_SHARE : 1, concepts };
  }),
);

export class Query {
  /**
   * @param {import("./index.js").Index} index
   * @param {string} text
   * @param {import("./weave.js").Weave | null} weave
   */
  constructor(index, text, weave) {
    this.index = index;
    this.low = lower(text);
    this.wants = 0;
    /** @type {string[]} */
    this.speakers = [];
    /** @type {string[][]} For each word that matters, the terms that would cover it. */
    this.needs = [];
    /** @type {Map<string, string>} For a term, the one after it. */
    this.phrases = new Map();
    const plain = this.low.replaceAll("for a living", "for work"); // it does not ask where one lives
    const words = T.WORD.texts(plain);
    this.asksList = T.ASKS_LIST.match(plain) !== null;
    this.asksFavour = T.ASKS_FAVOUR.search(plain) !== null;
    this.asksProfile = T.ASKS_PROFILE.search(plain) !== null;
    /** @type {number[][]} */
    this.periods =
      index.days.size && (hasAny(T.DATE_WORDS, words) || T.HAS_DIGIT.search(this.low)) ? this.#periods() : [];
    const shares = this.#wordShares(words);
    this.#addConcepts(shares);
    if (!this.speakers.length) this.#findRole(words);
    this.withAssistant = this.speakers.length ? T.ROLES.includes(this.speakers[0]) : !index.speakers.size;
    this.isRemark = this.withAssistant && (this.asksFavour || !T.ASKS_FACT.search(plain));
    for (const [need] of weave ? this.needs.slice(0, T.MOST_TERMS) : []) {
      for (const { term, strength } of weave?._related(need, index, 3) ?? []) {
        if (!shares.has(term)) shares.set(term, strength * T.CONCEPT_SHARE);
      }
    }
    this.direction = this.#direction(shares);
    const known = [...shares.keys()].filter((term) => index.postings.has(term));
    const onlyIdle = this.needs.length > 0 && hasAll(termSet(T.ASKING_WORDS), known);
    /** @param {string} term */
    const frequency = (term) => lookup(index.postings, term).length;
    this.terms = onlyIdle ? [] : sortedBy(known, frequency).slice(0, T.MOST_TERMS);
    this.weights = this.terms.map((term) => lookup(shares, term) * this.rarity(term));
  }

  /**
   * Near 1 for a term of a single knot among many, and near 0 for one that all have.
   * @param {string} term
   */
  rarity(term) {
    return 1 - log(2 * (this.index.postings.get(term)?.length ?? 0) + 1) / log(2 * this.index.knots.length + 8);
  }

  /**
   * What the query is about. A word counts for less if it only shapes a question, or if many knots have it.
   * @param {Map<string, number>} shares
   */
  #direction(shares) {
    const words = [...shares].slice(0, 10 * T.MOST_TERMS).filter(([term]) => !this.index.speakers.has(term));
    return directionOf(
      words.map(([term, share]) => {
        const { values, weight } = termVector(term);
        return { values, weight: weight * Math.trunc((share > T.IDLE_SHARE ? 8 : 4) * (0.3 + this.rarity(term))) };
      }),
    );
  }

  /** The days asked about. A date without a year, or "last week", is reckoned from the latest turn. */
  #periods() {
    const digits = T.DATE_IN_DIGITS.search(this.low);
    if (digits) {
      // The day may come first or the month, so both readings count.
      const [one, other, year] = digits.slice(1).map(Number);
      const dates = [[one, other], ...(one === other ? [] : [[other, one]])];
      return dates.filter(([month, day]) => month && month < 13 && day && day < 32).map(([m, d]) => period(year, m, d));
    }
    const named = calendarDate(this.low);
    const latest = nth(this.index.turns, -1).record.when;
    if (named?.[0]) return [period(...named)];
    if (!latest) return [];
    if (named) return [0, 1].map((back) => period(yearOf(latest) - back, named[1], named[2]));
    const days = daysMeant(this.low, latest);
    return days ? [days] : [];
  }

  /** @param {string[]} words */
  #findRole(words) {
    if (words.some((word) => among(word, "you your assistant previous")) && T.ASKS_ASSISTANT.search(this.low)) {
      this.speakers.push("assistant");
    } else if (words.some((word) => among(word, "user i'm") || T.FIRST_PERSON.has(word)) || this.asksFavour) {
      this.speakers.push("user");
    }
  }

  /** @param {string} term */
  #mended(term) {
    for (const near of nearWords(term)) if (near.length > 4 && this.index.postings.has(near)) return near;
    return term;
  }

  /** @param {string[]} words */
  #wordShares(words) {
    /** @type {Map<string, number>} */
    const shares = new Map();
    let [previous, before, mended] = ["", "", 0];
    for (const word of words) {
      this.wants |= (T.ANSWER_KINDS.get(word) ?? 0) | (T.ANSWER_KINDS.get(`${before} ${word}`) ?? 0);
      for (const { term: typed, share, concepts } of queryWord(word)) {
        const speaker = this.index.speakers.get(typed);
        if (speaker) {
          if (!this.speakers.length || among(before, "and or")) this.speakers.push(speaker);
          shares.set(typed, 0.2);
          continue;
        }
        const unknown = share === 1 && !this.index.postings.has(typed) && word.length > 5 && word.length < 20;
        const term = unknown && isAscii(word) && mended++ < 2 ? this.#mended(typed) : typed;
        shares.set(term, this.periods.length && T.MONTH_NUMBERS.has(word) ? T.IDLE_SHARE : share);
        // A word of another language may be known under another ending.
        const { postings } = this.index;
        const forms = postings.has(term) ? [] : roots(word).filter((root) => postings.has(root));
        if (share > T.IDLE_SHARE) this.needs.push([term, ...concepts, ...forms]);
        this.phrases.set(previous, term);
        previous = term;
      }
      before = word;
    }
    this.needs = [...new Map(this.needs.map((need) => [need.join(" "), need])).values()];
    if (this.needs.length > 1) {
      // In "my sister's name" the name is the answer, and not a word that the fact must have.
      for (const need of this.needs) if (need.includes("#name")) shares.set(need[0], T.IDLE_SHARE);
      this.needs = this.needs.filter((need) => !need.includes("#name"));
    }
    return shares;
  }

  /** @param {Map<string, number>} shares */
  #addConcepts(shares) {
    /** @type {Map<string, number>} */
    const asked = new Map();
    for (const need of this.needs) for (const concept of need.slice(1)) asked.set(concept, T.CONCEPT_SHARE);
    for (const concept of [...asked.keys()]) {
      const called = T.CALLS_FOR.get(concept.slice(1));
      if (called) asked.set(`#${called}`, 1);
    }
    for (const idiom of T.QUERY_IDIOM.all(` ${this.low}`)) {
      for (const name of IDIOM_CONCEPTS[firstGroup(idiom)].split(" ")) asked.set(`#${name}`, 1);
    }
    for (const [concept, share] of asked) shares.set(concept, share).set(`#${concept}`, 0.15);
  }
}
