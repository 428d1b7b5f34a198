// A turn and a sentence as they are being read: what phrases are, whom they mean, and how they are worded.
import { among, isAscii, len, startsWithDigit, rstrip } from "../base/strings.js";
import { isCapital, isWord, lower } from "../base/text.js";
import * as T from "../tables.js";
import { Attention } from "./attention.js";
import { isUnnamedRelative } from "./cast.js";
import { isPossessive, isRare, nounOf, usualTag, withArticle } from "./nouns.js";
import { Setting } from "./setting.js";

/** @typedef {import("../language/clauses.js").Phrase} Phrase */

/** What the sentences of one turn share. It is prose if it is long, or comes soon after one that is. */
export class StoryTurn {
  /** The last "I will ...". */
  intent = "";
  /** The last relation mentioned without a name, and whose it is. */
  relative = ["", ""];
  /** The one whose name ended the last sentence. */
  named = "";
  /** Whether the turn needs the one before it to be understood. */
  leans = false;

  /**
   * @param {import("./story.js").Story} story
   * @param {string} speaker
   * @param {import("./script.js").ScriptLine[]} script
   */
  constructor(story, speaker, script) {
    const { scene } = story;
    this.story = story;
    this.isAdded = !speaker;
    this.isLong = !this.isAdded && script.reduce((sum, { text }) => sum + len(text), 0) > T.PROSE_LENGTH;
    this.isProse = this.isLong || (!this.isAdded && scene.proseTurns > 0);
    this.attention = new Attention(story, speaker, script, this.isLong);
    this.setting = new Setting(story);
    // These reach no further than the next turn.
    this.thing = scene.thing;
    this.request = scene.request;
    [scene.thing, scene.request] = ["", null];
  }

  /** @param {string} thing */
  thinkOf(thing) {
    this.thing = this.story.scene.thing = thing;
  }
}

export class StorySentence {
  /** @type {Set<number>} The nouns that a rule has dealt with. */
  used = new Set();

  /**
   * @param {StoryTurn} turn
   * @param {import("./resolved.js").ResolvedSentence} told
   */
  constructor(turn, told) {
    this.turn = turn;
    this.story = turn.story;
    this.told = told;
    this.words = told.words;
    this.classes = told.line.classes;
  }

  /** @param {number} i Is this word in a part that tells of another time? */
  isElsewhen(i) {
    return i >= this.told.line.elsewhen;
  }

  /**
   * The noun that says what a phrase is: the last of "a coil of rope" and "the edge of the forest".
   * @param {Phrase} phrase
   */
  head({ head, end }) {
    const [{ classes, words }, last] = [this, end - 1];
    if (!words.low.slice(head, last).includes("of")) return head;
    const isPartOfPlace = classes[head].has("fixture") && classes[last].has("place");
    return isPartOfPlace || (!classes[head].size && classes[last].has("gear")) ? last : head;
  }

  /** @param {Phrase} phrase */
  noun(phrase) {
    return nounOf(this.words.low[this.head(phrase)]);
  }

  /** @param {Phrase} phrase This gives its noun's tag. A word without a capital after a determiner is no name. */
  #tag(phrase) {
    const [head, { tags, raw }] = [this.head(phrase), this.words];
    return tags[head] === "M" && "TO".includes(tags[phrase.start]) && !isCapital(raw[head]) ? "N" : tags[head];
  }

  /** @param {Phrase} phrase */
  #isUnlisted(phrase) {
    const head = this.head(phrase);
    const word = this.words.low[head];
    return (
      !this.classes[head].size && "NSM".includes(this.#tag(phrase)) && !T.TIME_WORDS.has(word) && !T.BEARINGS.has(word)
    );
  }

  /** @param {Phrase} phrase Is it a listed thing, one that someone has had, or an "it" that stands for one? */
  isGear(phrase) {
    const head = this.head(phrase);
    const [word, { thing }] = [this.words.low[head], this.turn];
    if (T.THING_PRONOUNS.has(word)) return thing !== "" && (word !== "them" || thing.endsWith("s"));
    const wasHeld = "NS".includes(this.#tag(phrase)) && this.story.facts.holders.has(this.noun(phrase));
    return !this.told.refs.has(head) && (wasHeld || this.classes[head].has("gear"));
  }

  /** @param {Phrase} phrase Is it gear, or any common noun that is not known to be something else? */
  isThing(phrase) {
    const isCommon = this.#tag(phrase) !== "M" && "TO#".includes(this.words.tags[phrase.start]);
    return this.isGear(phrase) || (isCommon && this.#isUnlisted(phrase) && !this.told.refs.has(this.head(phrase)));
  }

  /** @param {Phrase} phrase */
  isPlace(phrase) {
    const [head, { classes, words }] = [this.head(phrase), this];
    if (this.told.refs.has(head) || among(words.low[phrase.start], "no any every each")) return false;
    const isSure = "TOM".includes(words.tags[phrase.start]) || !T.HALF_PLACES.has(this.noun(phrase));
    const isVague = [...classes[head]].every((name) => name === "intangible");
    const isPart = head > phrase.start && classes[head - 1].has("place") && isVague;
    return (classes[head].has("place") && isSure) || isPart || this.story.scene.spots.has(this.noun(phrase));
  }

  /** @param {Phrase} phrase Is it a place, or any name or definite noun that is not known to be something else? */
  isSite(phrase) {
    const isDefinite = this.words.low[phrase.start] === "the" || this.#tag(phrase) === "M";
    const isFree = !this.told.refs.has(this.head(phrase)) && !this.isGear(phrase);
    return this.isPlace(phrase) || (isDefinite && isFree && this.#isUnlisted(phrase));
  }

  /** @param {Phrase} phrase Is it someone's pocket, hand or the like? */
  isCarrier(phrase) {
    const isOwned = isPossessive(this.words.low[phrase.start]) || isCapital(this.words.raw[phrase.end - 1]);
    return isOwned && this.classes[this.head(phrase)].has("carrier");
  }

  /** @param {Phrase} phrase */
  isNewName(phrase) {
    const [head, { tags, low, raw }] = [this.head(phrase), this.words];
    const opener = tags[phrase.start];
    const isProper = (tags[head] === "M" && opener === "M") || ("MN".includes(opener) && isRare(low[head]));
    const isKnownPlace = this.story.cast.placeNames.has(low[head]) || this.story.scene.spots.has(nounOf(low[head]));
    return isProper && isCapital(raw[phrase.start]) && !this.classes[head].size && !isKnownPlace;
  }

  /** @type {(phrase: Phrase) => readonly string[]} The members of the cast whom a phrase stands for. */
  whom({ end, head }) {
    const [{ low, tags }, { refs }, last] = [this.words, this.told, end - 1];
    if (last > head && among(low[last], "us you them")) {
      const people = refs.get(last) ?? []; // "the two of them"
      return people.length > 1 && low[head] !== "one" ? people : [];
    }
    const isLandmark = rstrip(tags.slice(head, last), "M").endsWith("I"); // "the guard beside Bram"
    if (tags[last] === "M" && refs.has(last) && !(isLandmark || low.slice(head, last).includes("of")))
      return refs.get(last) ?? [];
    return low[head] === "her" || tags[head] !== "O" ? (refs.get(head) ?? []) : [];
  }

  /** @param {number} i This gives the one whose name, or pronoun as a subject, stands there. A new name will do. */
  namedAt(i) {
    const [{ words, told }, word] = [this, this.words.at(i)];
    if (!isWord(word) || isPossessive(word) || among(word, "me him them")) return "";
    if (told.refs.has(i)) return isUnnamedRelative(told.one(i)) ? "" : told.one(i);
    if (isCapital(words.raw[i])) return this.#enrolNameAround(i);
    const isHasty = isRare(word) && isAscii(word) && !words.raw.some(isCapital);
    return isHasty && !isWord(words.at(i + 1)) ? this.story.cast.enrol(word[0].toUpperCase() + word.slice(1)) : "";
  }

  /** @param {number} i */
  #enrolNameAround(i) {
    const [{ raw, low }, { cast }] = [this.words, this.story];
    let start = i;
    while (start && isCapital(raw[start - 1]) && isRare(low[start - 1])) start--;
    const end = isCapital(raw[i + 1] ?? "") && low[i + 1] !== "i" ? i + 2 : i + 1;
    return isRare(low[start]) && !cast.placeNames.has(low[start]) ? cast.enrol(this.words.text(start, end)) : "";
  }

  /** @param {Phrase} phrase Its own words are without its determiner, its owner and what trails it. */
  #ownWords(phrase) {
    const [{ words }, { end, head }] = [this, phrase];
    let { start } = phrase;
    for (let i = start; i < head; i++) {
      const word = words.low[i];
      const owns = word.endsWith("'s") && !isCapital(words.raw[i + 1]);
      if (owns || T.STOP_WORDS.has(word) || among(word, ", own same") || usualTag(word) === "R") start = i + 1;
    }
    const isWhole = words.low.slice(head, end).includes("of")
      ? this.head(phrase) > head || !T.DETERMINERS.has(words.at(head + 2))
      : isCapital(words.raw[end - 1]) || startsWithDigit(words.low[end - 1]);
    return [start, isWhole ? end : head + 1];
  }

  /** @param {Phrase} phrase A place or thing, which is worded to stand alone: "the brass key", "Tanner's Ferry". */
  wording(phrase) {
    const [{ words }, [start, end]] = [this, this.#ownWords(phrase)];
    const opener = words.low[phrase.start];
    let text = words.text(start, end);
    if (start === 0 && !isRare(words.low[0]) && !words.low[0].endsWith("'s")) text = lower(text[0]) + text.slice(1);
    if (among(opener, "a an another")) return withArticle(text);
    if (start === phrase.start) return text;
    return opener === "some" ? `some ${text}` : `the ${text}`;
  }
}
