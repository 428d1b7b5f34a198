// Whom a query to a story involves and, if it is a plain question, what it asks about them.
import { unique } from "../base/lists.js";
import { among, lstrip } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import { analyse } from "../language/analysis.js";
import { isPast } from "../language/morphology.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";
import { bareWord, classesOf, firstOf, nounOf } from "./nouns.js";
import { shownName } from "./passages.js";
import { voiceRuns } from "./script.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./cast.js").Cast} Cast */

/** @type {(cast: Cast, words: Analysis, i: number) => boolean} */
function isKnownName(cast, words, i) {
  const name = bareWord(words.low[i]);
  const isTitleOfAnother = T.TITLES.has(name) && isCapital(lstrip(words.raw.slice(i + 1, i + 3).join(""), "."));
  return cast.byWord.has(name) && (!T.STOP_WORDS.has(name) || name === "user") && !isTitleOfAnother;
}

/** @type {(cast: Cast, words: Analysis) => string[]} */
function peopleNamed(cast, words) {
  const people = words.low.flatMap((word, i) => {
    if (!isKnownName(cast, words, i)) return [];
    const [name, beside] = [bareWord(word), [words.at(i - 1), words.at(i + 1)].map(bareWord)];
    const fuller = cast.byWord.get(name)?.find((one) => beside.some((other) => cast.get(one).words.includes(other)));
    const who = fuller ?? cast.find(name);
    if (!word.endsWith("'s")) return [who];
    // "Mira's sister" involves the sister too.
    const named = cast.relatives.get(`${who}'s ${words.at(i + 1)}`) ?? [];
    return [...named, cast.find(`${cast.get(who).name}'s ${words.at(i + 1)}`), who];
  });
  return people.filter(Boolean);
}

/** @type {(low: string[], i: number) => string} The kind of state that a word asks about. */
function kindCued(low, i) {
  if (classesOf(low[i]).has("kin")) return "kinship";
  if (low[0] === "how" && classesOf(low[i]).has("limb")) return "condition";
  return T.STATE_CUES.get(low[i]) ?? T.STATE_CUES.get(nounOf(low[i])) ?? "";
}

/** @type {(low: string[], i: number) => boolean} */
const isAuxiliaryHave = (low, i) =>
  among(low[i], "has have") &&
  low.slice(i + 1, i + 5).some((later, far) => isPast(later) && later !== "got" && !T.DETERMINERS.has(low[i + far]));

/** @type {(modes: string[], low: string[]) => boolean} */
function isPlainQuestion(modes, low) {
  if (modes.join() !== "plain" || low.length >= 20) return false;
  return T.QUESTION_WORDS.has(low[0]) || T.AUXILIARIES.has(low[0]) || among(low[0], "tell list");
}

export class StoryQuery {
  /**
   * @param {import("./story.js").Story} story
   * @param {import("./passages.js").Passage[]} message
   * @param {string} label Its speaker. Without one, the asker is the user or, failing that, the last to play.
   */
  constructor(story, message, label) {
    const [{ cast }, runs] = [story, [...voiceRuns(message)].slice(-T.MOST_RUNS)];
    const speakers = [cast.find(shownName(label)), "the user"].filter((who) => cast.get(who).speaker);
    this.asker = firstOf([...speakers, ...story.players()]);
    const sentences = runs.map(({ text }) => analyse(text).cut(0, T.LONGEST_PASSAGE));
    const low = sentences.flatMap((words) => words.low);
    this.terms = unique(message.flatMap(({ sentence }) => terms(sentence))).slice(-T.MOST_QUERY_WORDS);
    this.nouns = unique(low.filter((word) => !T.STOP_WORDS.has(word)).map(nounOf)).slice(-T.MOST_QUERY_WORDS);
    this.named = unique(sentences.flatMap((words) => peopleNamed(cast, words)));
    this.names = this.named.flatMap((who) => cast.get(who).words);
    const modes = runs.map(({ mode }) => mode);
    this.isQuestion = isPlainQuestion(modes, low);
    this.asksPast = this.isQuestion && T.ASKS_PAST.search(low.join(" ")) !== null;
    this.isPersonal = low.some((word) => among(T.PERSONS.get(word), "i we you"));
    this.people = this.named.length ? this.named : this.isPersonal ? [this.asker] : [];
    /** What it speaks of, besides people and kinds of state. */
    this.topics = this.#topics(low, label);
    this.kinds = this.#kinds(low);
  }

  /** @type {(low: string[], label: string) => string[]} */
  #topics(low, label) {
    const cues = this.isQuestion ? low.filter((word, i) => kindCued(low, i) && !classesOf(word).has("kin")) : [];
    const collectives = low.filter((word) => T.COLLECTIVES.has(word));
    const idle = new Set(
      terms([T.ASKING_WORDS, T.IDLE_IN_QUESTIONS, label, ...this.names, ...collectives, ...cues].join(" ")),
    );
    return this.terms.filter((term) => !idle.has(term));
  }

  /** @param {string[]} low */
  #kinds(low) {
    const kinds = unique(low.map((_, i) => (isAuxiliaryHave(low, i) ? "" : kindCued(low, i))).filter(Boolean));
    const asksHowTheyAre = this.isQuestion && low[0] === "how" && !this.topics.length;
    return !kinds.length && asksHowTheyAre ? ["condition"] : kinds;
  }
}
