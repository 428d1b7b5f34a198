// Phrases and clauses, and what the small words around a verb say of it.
import { isAdverb, isNegation, isPast } from "../morphology.js";
import { among, len } from "../strings.js";
import * as T from "../tables.js";
import { frameOf, lemma } from "./lexicon.js";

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
    if (among(word, "if unless") && !among(words.at(i - 1), "as even see")) {
      return words.low.slice(0, i).some((before) => T.OATHS.has(lemma(before)) || lemma(before) === "swear") ? i : 0;
    }
    if (T.SUPPOSING.has(word) || (word === "though" && words.at(i - 1) === "as")) return i;
  }
  return end;
}

/**
 * Where the main verb is, and what the words before it say of it.
 * @param {Words} words
 * @param {number} start
 * @returns {[number, string[]]}
 */
export function verbGroup(words, start) {
  const marks = [];
  let main = -1;
  for (let i = start; i < Math.min(start + 9, words.length); i++) {
    const [word, following, helper] = [words.at(i), words.at(i + 1), words.at(main)];
    if (word === "'d" && isPast(following)) {
      main = i;
      continue;
    }
    if (T.UNREAL_MODALS.has(word)) return [i, ["unreal"]];
    if (word === "longer" || (isNegation(word) && T.ANY_MORE.search(words.cut(i, i + 10).line()))) marks.push("over");
    else if (isNegation(word) && following !== "longer")
      marks.push(helper === "did" || word === "didn't" ? "denied" : "unreal");
    const becomes = lemma(word) === "get" && T.PARTICIPLES.has(following);
    if (T.AUXILIARIES.has(word) || among(word, "been being be") || becomes) {
      if (among(word, "was were")) marks.push("past");
      main = i;
      continue;
    }
    if (lemma(word) === "manage" || (word === "to" && lemma(words.at(i - 1)) === "manage")) continue;
    if (isAdverb(word) || isNegation(word) || among(word, "longer indeed") || word.endsWith("self")) continue;
    if (main < 0 || among(helper, "do does did don't doesn't didn't"))
      return [i, isPast(word) ? [...marks, "past"] : marks];
    if (T.HAVE.has(helper)) return [isPast(word) || among(word, "come run put set hurt") ? i : main, marks];
    if (T.AILMENTS.has(word)) break;
    if (word.endsWith("ing") && len(word) > 4 && word !== "missing") return [i, [...marks, "ongoing"]];
    const participle = (isPast(word) || among(word, "put set hit")) && !T.RECOVERIES.has(word);
    if (!participle || (word === "gone" && !T.PREPOSITIONS.has(following))) break;
    const active = helper === "'s" && (among(frameOf(word), "go leave") || T.DETERMINERS.has(following));
    return [i, active || word === "gone" ? marks : [...marks, "passive"]];
  }
  return [main, marks];
}
