// An event is a clause as a rule has bound it: who takes part in it, and how far it can be believed.
import { unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { isAsserted } from "./assertion.js";
import { isPossessive, isRare } from "./nouns.js";

/** @typedef {import("../language/clauses.js").Phrase} Phrase */
/** @typedef {import("./sentence.js").StorySentence} StorySentence */
/** @typedef {(event: StoryEvent, ...given: string[]) => void} Action Of a rule. */
/** @typedef {(sentence: StorySentence, i: number) => void} WordReader Of a word of some class. */

/** @type {Map<string, (sentence: StorySentence, phrase: Phrase) => boolean>} */
const PHRASE_TESTS = new Map([
  ["carrier", (sentence, phrase) => sentence.isCarrier(phrase)],
  ["gear", (sentence, phrase) => sentence.isGear(phrase)],
  ["place", (sentence, phrase) => sentence.isPlace(phrase)],
  ["site", (sentence, phrase) => sentence.isSite(phrase)],
  ["thing", (sentence, phrase) => sentence.isThing(phrase)],
]);

export class StoryEvent {
  /**
   * @param {StorySentence} sentence
   * @param {import("../language/clauses.js").Clause} clause
   * @param {Map<string, Phrase[]>} slots
   * @param {number} at The place of the word that it rests on: its verb, or a noun such as "fever".
   */
  constructor(sentence, clause, slots, at) {
    this.sentence = sentence;
    this.clause = clause;
    this.slots = slots;
    this.at = at;
    this.story = sentence.story;
    this.turn = sentence.turn;
    this.told = sentence.told;
    this.words = sentence.words;
  }

  /** @param {string} names Slots, with "+" between them. */
  phrases(names) {
    return names.split("+").flatMap((name) => this.slots.get(name) ?? []);
  }

  /** @type {(phrase: Phrase, kind: string) => boolean} Whether a phrase is in one of STORY_CLASSES. */
  isA(phrase, kind) {
    const [{ sentence }, test] = [this, PHRASE_TESTS.get(kind)];
    if (test) return test(sentence, phrase);
    if (kind === "person") return this.#whom(phrase).length > 0 || this.#isNewPerson(phrase);
    if (kind === "own") return this.told.owner(sentence.head(phrase)) !== "";
    return sentence.classes[sentence.head(phrase)].has(kind);
  }

  /** @param {Phrase} phrase */
  #isSubject(phrase) {
    const subject = this.clause.slot("subject");
    return subject?.start === phrase.start && subject.end === phrase.end;
  }

  /**
   * In "the lamp above her died" and "one who looks like Bram dies", the parser can take the wrong subject.
   * @param {Phrase} phrase
   */
  #whom(phrase) {
    const isObject = among(this.words.low[phrase.start], "her him them") && phrase.end === phrase.start + 1;
    const isMisread = isObject || this.words.at(phrase.start - 1) === "like";
    return isMisread && this.#isSubject(phrase) ? [] : this.sentence.whom(phrase);
  }

  /** @param {Phrase} phrase A bare new name is a person's, unless it is a subject or a verb of motion leads to it. */
  #isNewPerson(phrase) {
    if (this.#isSubject(phrase) || !this.sentence.isNewName(phrase)) return false;
    return !(termSet(T.GOING).has(this.clause.lemma) && T.PREPOSITIONS.has(this.words.at(phrase.start - 1)));
  }

  /** @type {(phrase: Phrase) => readonly string[]} A pocket or a hand stands for its owner. */
  #peopleIn(phrase) {
    const [{ sentence, told, words }, { start, end, head }] = [this, phrase];
    if (sentence.classes[head].has("carrier")) return [told.owner(head) || sentence.namedAt(end - 1)];
    const low = words.low.slice(start, end);
    if (low.includes("and"))
      return low.flatMap((word, i) => (isPossessive(word) ? [] : (told.refs.get(start + i) ?? [])));
    if (!this.#whom(phrase).length && this.#isNewPerson(phrase)) return [this.story.cast.enrol(words.text(start, end))];
    return this.#whom(phrase);
  }

  /** @param {string} names Slots, whose people this gives. "you" names the hearer. */
  who(names) {
    const people = this.phrases(names).flatMap((phrase) => this.#peopleIn(phrase));
    return unique(names === "you" ? [this.told.hearer] : people).filter(Boolean);
  }

  /**
   * A rule's confidence, less what speaks against it here.
   * @param {number} stated
   * @param {string} kind "place", "gear" or "ailment" for a state that can pass.
   * @param {Phrase} [phrase] The noun that it rests on.
   */
  confidence(stated, kind = "", phrase = undefined) {
    if (kind && this.sentence.isElsewhen(this.at)) return 0;
    if (this.turn.isAdded) return T.CERTAIN;
    return (
      stated - (phrase ? this.#doubtOfNoun(phrase, kind) : 0) - this.#doubtOfSpeech(kind) - this.#doubtOfTime(kind)
    );
  }

  /** @type {(phrase: Phrase, kind: string) => number} */
  #doubtOfNoun(phrase, kind) {
    const [head, { isProse }] = [this.sentence.head(phrase), this.turn];
    if (this.isA(phrase, kind)) return isProse && T.TABLEWARE.has(this.sentence.noun(phrase)) ? 30 : 0;
    const isSettingsOwn = isRare(this.words.low[head]) || isCapital(this.words.raw[head]);
    return (isSettingsOwn ? 10 : 25) + (isProse ? 20 : 0);
  }

  /** @param {string} kind */
  #doubtOfSpeech(kind) {
    if (!this.told.spoken) return 0;
    const doubt = this.turn.isProse && among(kind, "gear place") ? 25 : 0;
    const isOver = this.clause.lemma === "be" || this.words.low.includes("i") || this.words.low.includes("we");
    return kind === "place" && this.clause.marks.has("past") && isOver ? doubt + 40 : doubt; // it tells where someone was
  }

  /** @param {string} kind */
  #doubtOfTime(kind) {
    const { marks, link, start } = this.clause;
    if (!marks.has("past")) return 0;
    if (this.turn.isProse && marks.has("perfect")) return kind === "place" ? 35 : 20;
    const isBackground = link === "before" || ((!link || link === "when") && start > 0);
    return isBackground && among(kind, "place ailment") ? 40 : 0; // "the man we met at the market"
  }

  /** @param {string} kind Is a clause that no rule can make sense of enough to put such a state in doubt? */
  castsDoubt(kind) {
    return !(this.turn.isProse || this.turn.isAdded || this.told.spoken) && this.confidence(T.SURE, kind) >= T.LIKELY;
  }

  /** Whether this is an added fact's telling of the past, which says nothing sure of the present. */
  isBackstory() {
    return this.turn.isAdded && this.clause.marks.has("past");
  }
}

/**
 * The clause that a word is in, if that tells of what is so, or of what is not.
 * @type {(sentence: StorySentence, i: number) => StoryEvent | null}
 */
export function eventAround(sentence, i) {
  const { words } = sentence;
  const own = words.clauses.filter(({ start }) => start <= i).at(-1);
  if (!own || T.AS_IF.search(words.low.slice(0, i).join(" "))) return null;
  const clause = own.parent && words.tags[own.first] === "P" && !own.link ? own.parent : own; // "an arrow buried in"
  const isOwnThought = clause.parent?.lemma === "think" && words.at(clause.parent.verb - 1) === "i";
  const hasMood = [...T.MOODS].some((mark) => clause.marks.has(mark) && !(isOwnThought && mark === "reported"));
  if (hasMood || clause.marks.has("future") || !isAsserted(sentence.told, clause)) return null;
  return new StoryEvent(sentence, clause, clause.slots, i);
}
