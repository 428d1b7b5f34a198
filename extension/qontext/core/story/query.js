// Whom a query involves and, if it is a plain question, what it asks about them.
import { unique } from "../base/lists.js";
import { isPast } from "../language/morphology.js";
import { analyse } from "../language/analysis.js";
import { among, lstrip } from "../base/strings.js";
import * as T from "../tables.js";
import { terms } from "../language/terms.js";
import { isCapital } from "../base/text.js";
import { bareWord } from "./names.js";
import { classesOf, nounOf } from "./nouns.js";
import { shownName } from "./passages.js";
import { voiceRuns } from "./script.js";

/**
 * @param {import("./cast.js").Cast} story
 * @param {import("../language/analysis.js").Analysis} words
 * @returns {string[]}
 */
const namesIn = (story, words) =>
  words.low.flatMap((word, i) => {
    const name = bareWord(word);
    const known = story.knows(`name ${name}`) && (!T.STOP_WORDS.has(name) || name === "user");
    if (!known || (T.TITLES.has(name) && isCapital(lstrip(words.raw.slice(i + 1, i + 3).join(""), ".")))) return [];
    const beside = [words.at(i - 1), words.at(i + 1)].map(bareWord);
    const fuller = story
      .recall(`name ${name}`)
      .find((one) => beside.some((other) => story.recall(`words ${one}`).includes(other)));
    const who = fuller ?? story.find(name);
    if (!word.endsWith("'s")) return [who];
    // "Mira's sister" involves the sister too.
    const unnamed = story.find(`${story.name(who)}'s ${words.at(i + 1)}`);
    return [...story.recall(`kin ${who} ${words.at(i + 1)}`), ...(unnamed ? [unnamed] : []), who];
  });

export class StoryQuery {
  /** @type {string[]} */
  kinds = [];

  /**
   * @param {import("./cast.js").Cast} story
   * @param {import("./passages.js").Passage[]} message
   * @param {string} label
   */
  constructor(story, message, label) {
    // "Mira: where am I?" says who asks. Else it is the user or, failing that, the last to speak.
    const labelled = story.find(shownName(label));
    const speaker = story.knows(`spoke ${labelled}`) ? labelled : "";
    this.asker = speaker || (story.knows("spoke the user") ? "the user" : (story.players()[0] ?? ""));
    const text = message.map(({ sentence }) => sentence).join(" ");
    const parts = [...voiceRuns(message)].slice(-4 * T.STATE_HITS);
    const sentences = parts.map(({ sentence }) => analyse(sentence).cut(0, T.LONGEST_PASSAGE));
    const low = sentences.flatMap((words) => words.low);
    this.terms = unique(terms(text)).slice(-8 * T.STATE_HITS);
    this.nouns = unique(low.filter((word) => !T.STOP_WORDS.has(word)).map(nounOf)).slice(-8 * T.STATE_HITS);
    this.named = unique(sentences.flatMap((words) => namesIn(story, words)));
    const opens = T.QUESTION_WORDS.has(low[0]) || T.AUXILIARIES.has(low[0]) || among(low[0], "tell list");
    this.question = parts.length === 1 && parts[0].mode === "plain" && opens && low.length < 20;
    this.past = this.question && T.ASKS_PAST.search(low.join(" ")) !== null;
    this.personal = low.some((word) => among(T.PERSONS.get(word), "i we you"));
    this.people = this.named.length ? this.named : this.personal ? [this.asker] : [];
    /** @type {string[]} */
    this.names = this.named.flatMap((who) => story.recall(`words ${who}`));
    this.idle = new Set(terms([T.ASKING_WORDS, T.IDLE_IN_QUESTIONS, ...this.names, story.name(speaker)].join(" ")));
    low.forEach((word, i) => {
      const kin = classesOf(word).has("kin");
      let kind = kin ? "kinship" : (T.STATE_CUES.get(word) ?? T.STATE_CUES.get(nounOf(word)));
      if (this.question && low[0] === "how" && classesOf(word).has("limb")) kind = "condition";
      const done = (/** @type {string} */ later, /** @type {number} */ far) =>
        isPast(later) && later !== "got" && !T.DETERMINERS.has(low[i + far]);
      const helps = among(word, "has have") && low.slice(i + 1, i + 5).some(done);
      if (kind && !helps && !this.kinds.includes(kind)) this.kinds.push(kind);
      if ((kind && this.question && !kin) || T.COLLECTIVES.has(word))
        for (const term of terms(word)) this.idle.add(term);
    });
    /** What it speaks of, besides people and kinds of state. */
    this.topics = this.terms.filter((term) => !this.idle.has(term));
    if (this.question && low[0] === "how" && !this.topics.length && !this.kinds.length) this.kinds.push("condition");
  }
}
