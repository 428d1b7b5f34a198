// A passage with its people.
import { isPast, thirdPerson } from "../language/morphology.js";
import { among, endsWithAny, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { isWord } from "../base/text.js";
import { isPossessive, phraseStart } from "./nouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

/** @type {(words: Analysis, subject: number) => number[]} Where the verbs are that must agree with a new subject. */
function presentVerbs(words, subject) {
  if (T.PREPOSITIONS.has(words.at(subject - 1)) || isPast(words.at(subject + 1))) return [];
  const clauses = words.clauses.filter(
    (clause) => clause.slot("subject")?.start === subject && clause.slot("subject")?.end === subject + 1,
  );
  if (!clauses.length && words.low[subject] !== "you" && words.tags[subject + 1] === "N") return [subject + 1];
  const verbs = clauses.filter((clause) => !clause.marks.has("dependent")).map((clause) => clause.first);
  return verbs.filter(
    (i) => T.AGREEMENT.has(words.low[i]) || (words.tags[i] === "V" && !T.AUXILIARIES.has(words.low[i])),
  );
}

/**
 * Whether a pronoun is an object: "gives her the key", unlike "gives her key".
 * @type {(words: Analysis, i: number) => boolean}
 */
export function isObject(words, i) {
  if (words.low[i] !== "her") return among(words.low[i], "him them");
  const following = words.at(i + 1);
  if (T.PARTICLES.has(following) && !T.STOP_WORDS.has(following)) return !T.PREPOSITIONS.has(words.at(i - 1));
  return !isWord(following) || (T.STOP_WORDS.has(following) && following !== "other");
}

export class ResolvedSentence {
  /** @type {Map<number, readonly string[]>} By the place of a word, those whom it stands for. */
  refs = new Map();
  /** Who "I" is. */
  voice = "";
  /** Who "you" is. */
  hearer = "";
  /** Whom it opens with. */
  actor = "";
  /** Whether it shows the actor doing something now. */
  acts = false;

  /**
   * @param {import("./script.js").ScriptLine} passage
   * @param {string} mode
   */
  constructor(passage, mode) {
    this.passage = passage;
    this.words = passage.words;
    this.mode = mode;
    this.spoken = among(mode, "quoted said");
  }

  /** @param {number} i The place of a word, which stands for one person or else gives nothing. */
  one(i) {
    const people = this.refs.get(i);
    return people?.length === 1 ? people[0] : "";
  }

  /** @param {number} noun It is owned by the possessive that opens its phrase. */
  owner(noun) {
    const start = phraseStart(this.words, noun);
    return start < noun && isPossessive(this.words.low[start]) ? this.one(start) : "";
  }

  /**
   * Some of its words, with names for "I" and "you", and for a "she" or "he" whom they do not name.
   * @param {import("./cast.js").Cast} cast
   */
  restated(cast, start = 0, end = this.words.length) {
    const { words } = this;
    const [raw, named] = [words.raw.slice(), new Set()];
    for (const i of this.refs.keys()) {
      const [word, who, person] = [words.low[i], this.one(i), T.PERSONS.get(words.low[i])];
      if (i < start || i >= end || !who || who === T.NEWCOMER || person === "we") continue;
      if (person && endsWithAny(word, "self selves")) {
        if (!T.GENDERS.includes(person)) raw[i] = T.SELVES.get(cast.gender(who)) ?? "themself";
      } else if (among(person, "i you") || (person && !named.has(who) && !this.spoken)) {
        const owns = among(word, "mine yours hers") || (T.OWNING.has(word) && !isObject(words, i));
        raw[i] = cast.name(who) + (owns ? "'s" : "");
        const next = words.at(i + 1);
        if (words.gap[i + 1] === "" && T.AUXILIARIES.has(next) && next !== "is") raw[i + 1] = ` ${next}`;
        for (const verb of among(word, "i you they") ? presentVerbs(words, i) : [])
          raw[verb] = (words.gap[verb] ? "" : " ") + thirdPerson(words.low[verb]);
      }
      named.add(who);
    }
    const tokens = raw.map((word, i) => words.gap[i] + word);
    return strip(tokens.slice(start, end).join(""), " ,.;:—-…");
  }
}
