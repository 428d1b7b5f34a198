// Phrases and clauses, and how much of a sentence asserts anything.
import { among } from "../strings.js";
import * as T from "../tables.js";
import { isCapital } from "../text.js";
import { lemma } from "./lexicon.js";

/** @typedef {import("../words.js").Words} Words */

/**
 * A noun phrase or a run of adjectives, by its place in the sentence.
 * @typedef {object} Phrase
 * @property {number} start
 * @property {number} end
 * @property {number} first Its first word after any determiner or possessor.
 * @property {string} head
 * @property {string} opener Its determiner, or "'s".
 * @property {string} owner
 * @property {boolean} named
 * @property {string[]} links The prepositions before it.
 */

/** @type {(start: number, end: number, first: number, head: string, opener?: string, owner?: string, named?: boolean) => Phrase} */
export const newPhrase = (start, end, first, head, opener = "", owner = "", named = false) => ({
  start,
  end,
  first,
  head,
  opener,
  owner,
  named,
  links: [],
});

/** @param {Phrase} phrase */
export const linkOf = (phrase) => phrase.links.at(-1) ?? "";

/** @param {Phrase[]} phrases */
export const ownersOf = (phrases) => phrases.map((phrase) => phrase.owner).filter(Boolean);

export class Clause {
  /**
   * @param {Phrase | null} subject
   * @param {string} verb Its base form.
   * @param {string[]} said Its words from the subject on.
   * @param {Phrase[]} phrases What follows the verb.
   * @param {string[]} particles Every preposition and adverb after the verb.
   * @param {string[]} marks "past", "ongoing", "passive", "over" (no longer), "elsewhen", "unreal", "denied".
   */
  constructor(subject, verb, said, phrases, particles, marks) {
    this.subject = subject;
    this.verb = verb;
    this.frame = T.VERB_FRAMES.get(verb) ?? "";
    this.said = said;
    this.phrases = phrases;
    this.particles = particles;
    this.marks = marks;
    this.objects = phrases.filter((phrase) => !phrase.links.length);
    this.nouns = subject ? [subject, ...phrases] : phrases;
  }

  /** @param {string} mark */
  is(mark) {
    return this.marks.includes(mark);
  }

  /** @param {string} prepositions */
  after(prepositions) {
    return this.phrases.filter((phrase) => among(linkOf(phrase), prepositions));
  }

  /** @param {string} particles */
  has(particles) {
    return this.particles.some((word) => among(word, particles));
  }
}

/**
 * Whether an "if" sets no condition on what stands before it: "as if", "wonders if", "..., if only".
 * @type {(words: Words, i: number) => boolean}
 */
const isAside = (words, i) =>
  among(lemma(words.at(i - 1)), "as ask even see wonder") || (i > 0 && words.at(i + 1) === "only");

/**
 * How many words of a sentence assert anything: none of a question or a condition, none from a dream on.
 * @param {Words} words
 */
export function asserted(words) {
  let end = words.length;
  if (T.AUXILIARIES.has(words.at(0)) && among(words.at(1), "i you we he she they")) return 0;
  if (words.low.slice(-3).includes("?")) {
    // But "I have the key, remember?" asserts what stands before its tag.
    const asks = words.low.some((word, i) => T.QUESTION_WORDS.has(word) && (!i || words.at(i - 1) === ","));
    end = asks || T.AUXILIARIES.has(words.at(0)) ? 0 : Math.max(words.low.lastIndexOf(","), 0);
  }
  for (let i = 0; i < end; i++) {
    const word = words.at(i);
    if (among(word, "if unless") && !isAside(words, i)) {
      const sworn = words.low.slice(0, i).some((before) => T.OATHS.has(lemma(before)) || lemma(before) === "swear");
      return !sworn ? 0 : words.at(i - 1) === "that" ? end : i;
    }
    const urges = word === "lets" && T.URGING.match(words.cut(i + 1, i + 3).line()) && !isCapital(words.raw[i + 1]);
    if (T.SUPPOSING.has(word) || urges || (word === "though" && words.at(i - 1) === "as")) return i;
  }
  return end;
}
