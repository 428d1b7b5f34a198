// A line of the script with its people: whom each of its names and pronouns stands for.
import { among, strip } from "../base/strings.js";
import { isWord } from "../base/text.js";
import { thirdPerson } from "../language/morphology.js";
import * as T from "../tables.js";
import { isPossessive, phraseStart } from "./nouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

/** @type {(words: Analysis, i: number) => boolean} */
function isVerbAfterSubject(words, i) {
  const isVerb = T.AUXILIARIES.has(words.at(i)) || words.tags[i] === "V";
  const isAfterPreposition = T.PREPOSITIONS.has(words.at(i - 2)) && !among(words.at(i - 2), "as before until");
  return isVerb && !isAfterPreposition && words.tags[i - 2] !== "V";
}

/**
 * Whether a pronoun is an object: "gives her the key", unlike "gives her key".
 * @type {(words: Analysis, i: number) => boolean}
 */
export function isObject(words, i) {
  if (words.low[i] !== "her") return among(words.low[i], "him them");
  const following = words.at(i + 1);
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
   * @param {import("./script.js").ScriptLine} line
   * @param {string} mode
   */
  constructor(line, mode) {
    this.line = line;
    this.words = line.words;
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
   * Some of its words, with names for "I" and "you".
   * @type {(cast: import("./cast.js").Cast, start: number, end: number) => string}
   */
  restated(cast, start, end) {
    const [{ words }, raw] = [this, this.words.raw.slice()];
    for (let i = start; i < end; i++) {
      const [word, who] = [words.low[i], this.one(i)];
      if (!among(T.PERSONS.get(word), "i you") || !who || who === T.NEWCOMER || word.endsWith("self")) continue;
      raw[i] = cast.get(who).name + (T.OWNING.has(word) || among(word, "mine yours") ? "'s" : "");
      if (!among(word, "i you") || !isVerbAfterSubject(words, i + 1)) continue;
      const [verb, space] = [words.low[i + 1], words.gap[i + 1] ? "" : " "];
      raw[i + 1] = space + (T.AUXILIARIES.has(verb) && !T.AGREEMENT.has(verb) ? verb : thirdPerson(verb));
    }
    const tokens = raw.map((word, i) => words.gap[i] + word);
    return strip(tokens.slice(start, end).join(""), " ,.;:—-…");
  }
}
