// Whom a query involves and, if it is a plain question, what it asks about them.
import { extend, unique } from "../lists.js";
import { isPast } from "../morphology.js";
import { among, len, partition } from "../strings.js";
import * as T from "../tables.js";
import { terms } from "../terms.js";
import { isCapital } from "../text.js";
import { converse, lemma, nounIn } from "./lexicon.js";
import { passages, storyText, storyWords } from "./passages.js";

/** @typedef {import("../words.js").Words} Words */

export class StoryQuery {
  /** @type {string[]} */
  named = [];
  /** @type {string[]} */
  kinds = [];

  /**
   * @param {import("./story.js").Story} story
   * @param {string} query
   */
  constructor(story, query) {
    this.story = story;
    // "Mira: where am I?" says who asks. Else it is the user or, failing that, the last to speak.
    const [label, , rest] = partition(query, ": ");
    const labelled = rest && len(label) < 60 ? story.find(T.ROLES.includes(label) ? `the ${label}` : label) : "";
    const speaker = story.knows(`spoke ${labelled}`) ? labelled : "";
    this.asker = speaker || (story.people.has("the user") ? "the user" : (story.players()[0] ?? ""));
    const text = storyText(speaker ? rest : query);
    const parts = passages(text).slice(-4 * T.STATE_HITS);
    this.terms = unique(terms(text)).slice(-8 * T.STATE_HITS);
    const low = parts.flatMap(({ sentence }) => this.#readNames(storyWords(sentence).cut(0, T.LONG_SENTENCE / 2)).low);
    const opens = T.QUESTION_WORDS.has(low[0]) || T.AUXILIARIES.has(low[0]) || among(low[0], "tell list");
    this.question = parts.length === 1 && parts[0].mode === "plain" && opens && low.length < 20;
    this.past = this.question && T.ASKS_PAST.search(low.join(" ")) !== null;
    this.personal = low.some((word) => among(T.PERSONS.get(word), "i we you"));
    this.people = this.named.length ? this.named : this.personal ? [this.asker] : [];
    this.names = this.named.flatMap((who) => terms(story.name(who)));
    this.idle = new Set([...terms(`${T.ASKING_WORDS} ${T.IDLE_IN_QUESTIONS}`), ...this.names]);
    low.forEach((word, i) => {
      let kind = converse(word) ? "kinship" : T.STATE_CUES.get(nounIn(word, T.STATE_CUES) || lemma(word));
      if (this.question && low[0] === "how" && nounIn(word, T.LIMBS)) kind = "condition";
      const helps = T.HAVE.has(word) && low.slice(i + 1, i + 5).some((later) => isPast(later) && later !== "got");
      if (kind && !helps && !this.kinds.includes(kind)) this.kinds.push(kind);
      if ((kind && this.question) || T.COLLECTIVES.has(word) || story.knows(`name ${word}`))
        for (const term of terms(word)) this.idle.add(term);
    });
    /** What it speaks of, besides people and kinds of state. */
    this.topics = this.terms.filter((term) => !this.idle.has(term));
    if (this.question && low[0] === "how" && !this.topics.length && !this.kinds.length) this.kinds.push("condition");
  }

  /** @param {Words} words */
  #readNames(words) {
    for (let i = 0; i < words.length;) {
      let end = i + 1;
      while (end < Math.min(i + 4, words.length) && isCapital(words.raw[end]) && this.#isName(words, end)) end++;
      const who = this.#isName(words, i) ? this.story.find(words.cut(i, end).text()) : "";
      // "Mira's sister" involves the sister too.
      if (who && words.at(end) === "'s") extend(this.named, this.story.recall(`kin ${who} ${words.at(end + 1)}`));
      if (who && !this.named.includes(who)) this.named.push(who);
      i = who ? end : i + 1;
    }
    return words;
  }

  /** @type {(words: Words, i: number) => boolean} */
  #isName(words, i) {
    const word = words.low[i];
    if (T.STOP_WORDS.has(word) && word !== "user") return i > 0 && word !== "i" && isCapital(words.raw[i]);
    return isCapital(words.raw[i]) || (this.story.knows(`name ${word}`) && !T.VERB_FRAMES.has(word));
  }
}
