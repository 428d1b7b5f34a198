// One sentence as it is being read: what its phrases are, whom they mean, and how far it can be believed.
import { hasAny, unique } from "../base/lists.js";
import { among, startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";
import { isCapital, lower } from "../base/text.js";
import { namedAt } from "./kin.js";
import { isPossessive, isRare, nounOf, usualTag, withArticle } from "./nouns.js";

/** @typedef {import("../language/clauses.js").Clause} Clause */
/** @typedef {import("../language/clauses.js").Phrase} Phrase */

export class Sentence {
  /** @type {number[]} The nouns that a rule has dealt with. */
  used = [];
  /** The clause in hand, which is set before anything asks for it. */
  clause = /** @type {Clause} */ ({});
  /** @type {Map<string, Phrase[]>} Its slots, as the rule in hand binds them. */
  slots = new Map();
  /** Whether the word in hand tells of another time. */
  elsewhen = false;

  /**
   * @param {import("./reader.js").StoryReader} turn
   * @param {import("./resolved.js").ResolvedSentence} told
   */
  constructor(turn, told) {
    this.turn = turn;
    this.story = turn.story;
    this.told = told;
    this.words = told.words;
    this.classes = told.passage.classes;
    this.line = told.words.line();
  }

  /** @param {number} i The place of the word that is read next. */
  turnTo(i) {
    this.elsewhen = !this.turn.added && i >= this.told.passage.elsewhen;
  }

  /** @param {string} names Slots, with "+" between them. */
  phrases(names) {
    return names.split("+").flatMap((name) => this.slots.get(name) ?? []);
  }

  /**
   * The clause that a word is in, if that tells of what is so, or of what is not.
   * @param {number} i
   */
  clauseOf(i) {
    const { words } = this;
    const own = words.clauses.filter(({ start }) => start <= i).at(-1);
    if (!own) return null;
    const clause = own.parent && words.tags[own.first] === "P" && !own.link ? own.parent : own; // "an arrow buried in"
    [this.clause, this.slots] = [clause, clause.slots];
    const owned = clause.parent?.lemma === "think" && words.at(clause.parent.verb - 1) === "i";
    const doubted = [...T.MOODS].some((mark) => clause.marks.has(mark) && !(owned && mark === "reported"));
    return doubted || clause.marks.has("future") || T.AS_IF.search(words.low.slice(0, i).join(" ")) ? null : clause;
  }

  /** @type {(phrase: Phrase, kind: string) => boolean} */
  isA(phrase, kind) {
    const { told, words, turn } = this;
    const [head, opener] = [this.head(phrase), words.tags[phrase.start]];
    const [word, classes, noun] = [words.low[head], this.classes[head], nounOf(words.low[head])];
    const tag =
      words.tags[head] === "M" && "TO".includes(opener) && !isCapital(words.raw[head]) ? "N" : words.tags[head];
    if (kind === "person") {
      // A bare new name is one, unless it is a subject or a verb of motion leads to it.
      const subject = this.clause.slot("subject");
      const proper = (tag === "M" && opener === "M") || ("MN".includes(opener) && isRare(word));
      const name =
        isCapital(words.raw[phrase.start]) &&
        proper &&
        !classes.size &&
        !(subject?.start === phrase.start && subject.end === phrase.end);
      const goes = termSet(T.GOING).has(this.clause.lemma) && T.PREPOSITIONS.has(words.at(phrase.start - 1));
      return this.whom(phrase).length > 0 || (name && !goes && !turn.setting.spots.has(noun));
    }
    if (kind === "own") return told.owner(head) !== "";
    if (kind === "carrier")
      return (
        classes.has(kind) &&
        (isPossessive(words.low[phrase.start]) || isCapital(words.raw[phrase.end - 1]) || told.refs.has(phrase.end - 1))
      );
    if (told.refs.has(head) && word !== "them") return false;
    const unlisted = !classes.size && "NSM".includes(tag) && !T.TIME_WORDS.has(word) && !T.BEARINGS.has(word);
    const held = "NS".includes(tag) && this.story.knows(`holders ${noun}`);
    if (among(kind, "thing gear")) {
      if (T.THING_PRONOUNS.has(word)) return turn.it !== "" && (word !== "them" || turn.it.endsWith("s"));
      return held || classes.has("gear") || (kind === "thing" && unlisted && tag !== "M" && "TO#".includes(opener));
    }
    if (!among(kind, "place site")) return classes.has(kind);
    if (among(words.low[phrase.start], "no any every each")) return false;
    const listed = classes.has("place") && ("TOM".includes(opener) || !T.HALF_PLACES.has(noun));
    const titled = head > phrase.start + 1 && isCapital(words.raw[head - 1]); // "the San Ysidro mission"
    const compound =
      head > phrase.start &&
      (titled || this.classes[head - 1].has("place")) &&
      classes.size === Number(classes.has("intangible"));
    if (listed || (compound && !word.endsWith("ing")) || turn.setting.spots.has(noun)) return true;
    return kind === "site" && unlisted && !held && (words.low[phrase.start] === "the" || tag === "M");
  }

  /**
   * The noun that says what a phrase is: the last of "a coil of rope" and "the edge of the forest".
   * @param {Phrase} phrase
   */
  head({ start, end, head }) {
    const { classes, words } = this;
    const whole = classes[head].has("fixture") ? "place" : classes[head].size ? "" : "gear";
    if (words.low.slice(head, end - 1).includes("of") && classes[end - 1].has(whole)) return end - 1;
    return head - Number(T.PARTS.has(words.low[head]) && head > start && classes[head - 1].has("place"));
  }

  /** @param {Phrase} phrase */
  noun(phrase) {
    return nounOf(this.words.low[this.head(phrase)]);
  }

  /** @type {(phrase: Phrase) => readonly string[]} The members of the cast whom a phrase stands for. */
  whom({ end, head }) {
    const [{ low, tags }, { refs }, last] = [this.words, this.told, end - 1];
    if (last > head && among(low[last], "us you them")) {
      const people = (low[head] !== "one" && refs.get(last)) || []; // "the two of them"
      return people.length > 1 || low[last] === "you" ? people : [];
    }
    if (tags[last] === "M" && refs.has(last) && !low.slice(head, last).includes("of")) return refs.get(last) ?? [];
    return ((low[head] === "her" || tags[head] !== "O") && refs.get(head)) || [];
  }

  /**
   * The people in the slots that an action names. A pocket or a hand stands for its owner.
   * @param {string} names
   */
  who(names) {
    const { told, words } = this;
    const people = this.phrases(names).flatMap((phrase) => {
      const { start, end, head } = phrase;
      const low = words.low.slice(start, end);
      if (this.classes[head].has("carrier")) return [told.owner(head) || namedAt(this, end - 1)];
      if (low.includes("and")) return low.flatMap((word, i) => (!isPossessive(word) && told.refs.get(start + i)) || []);
      const known = this.whom(phrase);
      return !known.length && this.isA(phrase, "person") ? [this.story.enrol(words.text(start, end))] : known;
    });
    return unique(names === "you" ? [told.hearer] : people).filter(Boolean);
  }

  /**
   * A rule's confidence, less what speaks against it here. `kind` is the class of the noun that it rests on.
   * @param {number | string} stated
   * @param {Phrase} [phrase]
   */
  confidence(stated, kind = "", phrase = undefined) {
    const [{ prose, added }, { marks, link }, { words }] = [this.turn, this.clause, this];
    if (added) return T.CERTAIN;
    let doubt = this.elsewhen && kind ? 50 : 0;
    if (phrase && !this.isA(phrase, kind)) {
      const rare = isRare(words.low[this.head(phrase)]) || isCapital(words.raw[this.head(phrase)]);
      doubt += (rare ? 10 : 25) + (prose ? 20 : 0);
    }
    if (prose && phrase && T.TABLEWARE.has(this.noun(phrase))) doubt += 30;
    if (this.told.spoken && prose && among(kind, "gear place")) doubt += 25;
    const own = words.low.includes("i") || words.low.includes("we"); // one who says where they went is no longer there
    if (this.told.spoken && kind === "place" && own && marks.has("past")) doubt += 40;
    if (prose && marks.has("perfect") && marks.has("past")) doubt += kind === "place" ? 35 : 20;
    // "the man we met at the market", "before she got sick"
    const background = link === "before" || ((!link || link === "when") && this.clause.start > 0);
    if (among(kind, "place ailment") && marks.has("past") && background && !marks.has("dependent")) doubt += 40;
    return Number(stated) - doubt;
  }

  /** @type {(phrase: Phrase) => string} A place or thing as it can stand alone: "the brass key", "Tanner's Ferry". */
  wording(phrase) {
    const [{ words }, { start, end, head }] = [this, phrase];
    const owned = head + 2 < end && words.low[head + 1] === "of" && T.DETERMINERS.has(words.low[head + 2]);
    if (owned && this.classes[end - 1].has("gear")) return this.wording({ start: head + 2, end, head: end - 1 }); // "the hilt of my sword"
    let rest = start;
    for (let i = start; i < head; i++) {
      const word = words.low[i];
      const owns = word.endsWith("'s") && !isCapital(words.raw[i + 1]);
      if (owns || T.STOP_WORDS.has(word) || among(word, ", own same") || usualTag(word) === "R") rest = i + 1;
    }
    const whole = words.low.slice(head, end).includes("of")
      ? this.head(phrase) > head || !T.DETERMINERS.has(words.at(head + 2))
      : isCapital(words.raw[end - 1]) || startsWithDigit(words.low[end - 1]);
    let text = words.text(rest, whole ? end : head + 1);
    if (rest === 0 && !isRare(words.low[0]) && !words.low[0].endsWith("'s")) text = lower(text[0]) + text.slice(1);
    if (among(words.low[start], "a an another")) return withArticle(text);
    return rest === start ? text : (words.low[start] === "some" ? "some " : "the ") + text;
  }

  /**
   * Whether one of a table's words is among its own, or among those before `end`.
   * @param {ReadonlySet<string>} table
   */
  has(table, end = this.words.length) {
    return hasAny(table, this.words.low.slice(0, end));
  }
}
