// What a query asks of an index: which terms, whose facts, which days and what kind of answer.
import { idf } from "../base/arithmetic.js";
import { hasAll, hasAny, lookup, nth, remembered, same, sortedBy } from "../base/lists.js";
import { directionOf, termVector } from "../language/meaning.js";
import { firstGroup } from "../base/pattern.js";
import { among, isAscii } from "../base/strings.js";
import * as T from "../tables.js";
import { conceptsAsked, conceptsOf, terms as termsOf, termSet, wordTerms } from "../language/terms.js";
import { lower, roots } from "../base/text.js";
import { calendarDate, daysMeant, period, yearOf } from "../base/time.js";
import { identifiersIn } from "./search_keys.js";

/** @typedef {import("../base/records.js").Knot} Knot */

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

/**
 * A query, read against an index. A need is a word that matters, with the concepts that would cover it. `terms` are all
 * that is looked up, the rarest first, and `weights` says what each counts for.
 */
export class Query {
  /** The flags of the kind of answer. */
  wants = 0;
  /** @type {string[]} Those whom it asks about. */
  speakers = [];
  /** @type {string[][]} */
  needs = [];
  /** @type {Map<string, string>} For a term, the one after it. */
  phrases = new Map();
  /** @type {Map<string, number>} What each term counts for, beside a plain word. */
  shares = new Map();

  /**
   * @param {import("./index.js").Index} index
   * @param {string} text
   * @param {import("./weave.js").Weave | null} weave
   * @param {ReadonlySet<number>} hidden The numbers of the turns that count as if they had not been said.
   */
  constructor(index, text, weave, hidden) {
    this.index = index;
    this.low = lower(text);
    this.hidden = hidden;
    const plain = this.low.replaceAll("for a living", "for work"); // it does not ask where one lives
    const words = T.WORD.texts(plain).concat(this.#wordsOfUnknownIdentifiers(text));
    this.asksList = T.ASKS_LIST.match(plain) !== null;
    this.asksProfile = T.ASKS_PROFILE.search(plain) !== null;
    this.asksFavour = T.ASKS_FAVOUR.search(plain) !== null;
    this.asksMemory = T.ASKS_MEMORY.search(plain) !== null;
    this.hasPronoun = hasAny(T.OTHERS_PRONOUNS, words);
    this.hasPossessive = hasAny(T.OWN_POSSESSIVES, words);
    /** @type {number[][]} */
    this.periods =
      index.days.size && (hasAny(T.DATE_WORDS, words) || T.HAS_DIGIT.search(this.low)) ? this.#periods() : [];
    this.#readWords(words);
    this.#addConcepts();
    if (!this.speakers.length) this.#findRole(words);
    this.withAssistant = this.speakers.length ? T.ROLES.includes(this.speakers[0]) : !index.speakers.size;
    this.isRemark = this.withAssistant && (this.asksFavour || !T.ASKS_FACT.search(plain));
    if (weave) this.#addRelated(weave);
    this.direction = this.#direction();
    this.terms = this.#knownTerms();
    this.weights = this.terms.map((term) => this.weight(term));
  }

  /**
   * How many knots have a term. In a chat the query itself may be the last turn, and must not count.
   * @param {string} term
   */
  frequency(term) {
    const postings = this.index.postings.get(term) ?? [];
    let count = postings.length;
    while (count && this.hidden.has(this.index.turnOf[postings[count - 1]])) count--;
    return count;
  }

  /** @param {string} term */
  rarity(term) {
    return idf(this.frequency(term), this.index.knots.length);
  }

  /** @param {string} term */
  weight(term) {
    return lookup(this.shares, term) * this.rarity(term);
  }

  /**
   * Whether a knot's speaker is one whom the query asks about. An added fact counts as the user's.
   * @param {Knot} knot
   */
  isNamed(knot) {
    return this.speakers.includes(knot._turn.record.speaker || "user");
  }

  /**
   * Whether the user asks about themself, and a knot is about a person whom the query does not name.
   * @param {import("../base/records.js").Draft} draft
   */
  isSomeoneElses({ flags, terms }) {
    if (!(flags & T.ABOUT_OTHERS) || !same(this.speakers, ["user"]) || !terms.length) return false;
    const people = termSet(T.OTHER_PEOPLE);
    const at = Math.max(
      terms.findIndex((term) => people.has(term)),
      0,
    );
    const words = [...terms.slice(at, at + (flags & T.HAS_NAME ? 2 : 1)), ...conceptsOf(terms[at])];
    return words.every((term) => !this.terms.includes(term) || (people.has(term) && term !== words[0]));
  }

  /**
   * Whether a knot, with the one that it carries along, meets every need.
   * @param {Knot} knot
   */
  isCoveredBy({ _draft: draft, _extends: carried }) {
    return this.needs.every((need) =>
      need.some((term) => draft.terms.includes(term) || carried?._draft.terms.includes(term)),
    );
  }

  /** @param {string} text */
  #wordsOfUnknownIdentifiers(text) {
    const unknown = identifiersIn(text).filter(([whole]) => !termsOf(whole).some((term) => this.frequency(term)));
    return T.WORD.texts(lower(unknown.map(([, words]) => words).join(" ")));
  }

  #knownTerms() {
    const known = [...this.shares.keys()].filter((term) => this.frequency(term));
    if (this.needs.length && hasAll(termSet(T.ASKING_WORDS), known)) return [];
    return sortedBy(known, (term) => this.frequency(term)).slice(0, T.MOST_TERMS);
  }

  /** What the query is about. A word counts for less if it only shapes a question, or if many knots have it. */
  #direction() {
    const words = [...this.shares].slice(0, 10 * T.MOST_TERMS).filter(([term]) => !this.index.speakers.has(term));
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
    if (hasAny(T.OF_ASSISTANT, words) && T.ASKS_ASSISTANT.search(this.low)) {
      this.speakers.push("assistant");
    } else if (words.some((word) => among(word, "user i'm") || T.FIRST_PERSON.has(word)) || this.asksFavour) {
      this.speakers.push("user");
    }
  }

  /** @param {string[]} words */
  #readWords(words) {
    let previousTerm = "";
    let mendable = T.MOST_MENDED;
    for (const [place, word] of words.entries()) {
      const before = words[place - 1] ?? "";
      this.wants |= (T.ANSWER_KINDS.get(word) ?? 0) | (T.ANSWER_KINDS.get(`${before} ${word}`) ?? 0);
      for (const { term: typed, share, concepts } of queryWord(word)) {
        const speaker = this.index.speakers.get(typed);
        if (speaker) {
          if (!this.speakers.length || among(before, "and or")) this.speakers.push(speaker);
          this.shares.set(typed, T.SPEAKER_SHARE);
          continue;
        }
        let term = typed;
        if (mendable && share === 1 && this.#mayBeMistyped(word, typed)) {
          mendable--;
          term = this.#mended(typed);
        }
        this.#addWord(word, term, share, concepts);
        this.phrases.set(previousTerm, term);
        previousTerm = term;
      }
    }
    this.needs = [...new Map(this.needs.map((need) => [need.join(" "), need])).values()];
    if (this.needs.length > 1) {
      // In "my sister's name" the name is the answer, and not a word that the fact must have.
      for (const need of this.needs) if (need.includes("#name")) this.shares.set(need[0], T.IDLE_SHARE);
      this.needs = this.needs.filter((need) => !need.includes("#name"));
    }
  }

  /**
   * @param {string} word
   * @param {string} term
   */
  #mayBeMistyped(word, term) {
    return word.length > 5 && word.length < 20 && isAscii(word) && !this.frequency(term) && !termVector(term).weight;
  }

  /** @param {string} term */
  #mended(term) {
    for (const near of nearWords(term)) if (near.length > 4 && this.frequency(near)) return near;
    return term;
  }

  /**
   * @param {string} word
   * @param {string} term
   * @param {number} share
   * @param {readonly string[]} concepts
   */
  #addWord(word, term, share, concepts) {
    // A word of another language may be known under another ending.
    const forms = this.frequency(term) ? [] : roots(word).filter((root) => this.frequency(root));
    this.shares.set(term, this.periods.length && T.MONTH_NUMBERS.has(word) ? T.IDLE_SHARE : share);
    if (share > T.IDLE_SHARE) this.needs.push([term, ...concepts, ...forms]);
  }

  /** @param {import("./weave.js").Weave} weave */
  #addRelated(weave) {
    for (const [need] of this.needs.slice(0, T.MOST_TERMS)) {
      for (const { term, strength } of weave._related(need, this.index, 3)) {
        if (!this.shares.has(term)) this.shares.set(term, strength * T.CONCEPT_SHARE);
      }
    }
  }

  #addConcepts() {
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
    for (const [concept, share] of asked) this.shares.set(concept, share).set(`#${concept}`, T.STATED_SHARE);
  }
}
