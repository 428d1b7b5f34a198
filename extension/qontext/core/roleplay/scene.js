// The phrases of one turn, and the people, places and things that they stand for.
import { hasAny } from "../lists.js";
import { isAdverb, isPast, stem, thirdPerson } from "../morphology.js";
import { among, lstrip, rstrip, startsWithDigit } from "../strings.js";
import * as T from "../tables.js";
import { terms } from "../terms.js";
import { linkOf, newPhrase } from "./clause.js";
import { converse, isIntangible, isRole, nounIn } from "./lexicon.js";
import { Referents } from "./referents.js";

/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./story.js").Thing} Thing */

export class Scene extends Referents {
  /** @type {Phrase | null} */
  lastSubject = null;
  it = this.story.things.get("it");
  /** Whether "it" was mentioned in this turn. */
  itIsNew = false;
  /** Whether the turn needs the one before it to be understood. */
  leans = false;

  /** @type {(i: number, subject?: boolean) => Phrase | null} */
  phrase(i, subject = false) {
    const { words } = this;
    const [word, following] = [words.at(i), words.at(i + 1)];
    let determines = T.DETERMINERS.has(word) && this.nounEnd(i + 1, subject) > i + 1;
    if (word === "her" && !this.isContent(i + 2) && (T.AILMENTS.has(following) || T.HER_STATES.has(following))) {
      determines = following === "back" && T.PREPOSITIONS.has(words.at(i - 1));
    }
    if (!determines && (T.PERSONS.has(word) || T.THING_PRONOUNS.has(word))) {
      const several = among(word, "you we they us them") && among(following, "all both guys two three");
      return several ? newPhrase(i, i + 2, i, T.PERSONS.get(word) ?? "", "all") : newPhrase(i, i + 1, i, word);
    }
    if (among(word, "both all") && following === "of") return this.partitive(newPhrase(i, i + 1, i, "both"), subject);
    let first = determines ? i + 1 : i;
    const named = !determines && this.opensName(i);
    let end = named ? this.nameEnd(i) : this.nounEnd(first, subject);
    if (end === first) return null;
    const other = T.BE.has(words.at(i - 1)); // in "Mira is her niece", "her" is not Mira's
    let owner = determines && T.PERSONS.has(word) ? (this.pronoun(word, other)[0] ?? "") : "";
    let found = newPhrase(i, end, first, words.at(end - 1), determines ? word : "", owner, named);
    while (words.at(found.end) === "'s" && found.end < i + 12) {
      [first, end] = [found.end + 1, this.nounEnd(found.end + 1, subject)];
      const next = words.at(first);
      const predicate = T.AILMENTS.has(next) || T.BEARINGS.has(next) || next.endsWith("ing") || isPast(next);
      if (end === first || (subject && predicate && end === first + 1)) break;
      const title = this.isCapital(first) && !this.isPerson(found); // "Widow's Peak"
      owner = title || among(found.opener, "a an") ? "" : (this.people(found)[0] ?? "");
      found = newPhrase(i, end, first, words.at(end - 1), "'s", owner, title && found.named);
    }
    if (among(words.at(found.end), "called named") && T.PLACES.has(found.head)) {
      const name = found.end + (words.at(found.end + 1) === "the" ? 2 : 1); // "an inn called the Anchor"
      if (this.isCapital(name)) return { ...found, end: this.nameEnd(name) };
    }
    return words.at(found.end) === "of" ? this.partitive(found, subject) : found;
  }

  /**
   * Extend a phrase over "of ...", which holds the real head after a quantity: "the three of us".
   * @type {(phrase: Phrase, subject: boolean) => Phrase | null}
   */
  partitive(phrase, subject) {
    const start = phrase.end + 1;
    const word = this.words.at(start);
    if (T.QUANTITIES.has(phrase.head) || among(phrase.head, "last rest")) {
      if (among(word, "us you them")) {
        const end = start + (this.words.at(start + 1) === "guys" ? 2 : 1);
        return phrase.head === "one" ? null : newPhrase(phrase.start, end, start, T.PERSONS.get(word) ?? "", "all");
      }
      if (T.DETERMINERS.has(word)) return this.phrase(start, subject);
    }
    const first = T.DETERMINERS.has(word) ? start + 1 : start;
    const end = this.nounEnd(first, subject);
    const apart = converse(phrase.head) || nounIn(phrase.head, T.FIXTURES) || T.PERSONS.has(word);
    const robbed = phrase.named && !this.isCapital(first); // "robs Bram of the key"
    return apart || robbed || end === first ? phrase : { ...phrase, end };
  }

  /**
   * The characters that a phrase stands for. With `anyone`, the verb has shown that it must be one.
   * @type {(phrase: Phrase, other?: boolean, anyone?: boolean) => string[]}
   */
  people(phrase, other = false, anyone = false) {
    const { story } = this;
    const { head, opener, start, end } = phrase;
    const all = opener === "all" && (head !== "they" || (this.narrator && !this.atTable));
    if (all || (nounIn(head, T.COLLECTIVES) && !phrase.named)) return this.group(phrase);
    if (T.PERSONS.has(head)) return this.pronoun(head, other);
    if (phrase.named) return [story.enrol(this.span(start, opener ? end : this.nameEnd(start)))];
    const agent = anyone && among(opener, "the 's a an") && !isIntangible(head) && !nounIn(head, T.GEAR);
    if (!opener || among(opener, "no any every") || !(isRole(head) || agent)) return [];
    const noun = this.span(phrase.first, end);
    const had = T.HAVE.has(this.words.at(start - 1)) && converse(head); // "I have a son"
    const owner = phrase.owner || (had ? this.subjects[0] : "");
    if (!owner) return [story.enrol(`the ${noun}`)];
    return [story.recall(`kin ${owner} ${head}`)[0] ?? story.enrol(`${story.name(owner)}'s ${noun}`)];
  }

  /**
   * The characters that a phrase such as "the party" or "both of you" stands for.
   * @param {Phrase} phrase
   */
  group({ head, opener, start, end }) {
    if ((opener && !among(opener, "all the our")) || (head === "we" && this.narrator && !this.spoken)) return [];
    const numbers = this.words.low
      .slice(start, end)
      .filter((word) => T.NUMBER_WORDS.has(word) || among(word, "both pair"));
    const counts = numbers.map((word) => T.NUMBER_WORDS.get(word) ?? 2);
    const group = this.story.recall("group");
    if (head === "they" && counts.includes(group.length)) return group;
    return this.party(!this.speaker || head !== "you", counts[0] ?? T.RECENT);
  }

  /**
   * The characters among a verb's objects.
   * @param {Phrase[]} phrases
   */
  company(phrases, anyone = false) {
    const persons = phrases.filter((phrase) => (this.isSomeone(phrase) || anyone) && !this.isThing(phrase, false));
    return persons.flatMap((phrase) => this.people(phrase, true, anyone));
  }

  /**
   * Whether a phrase is a person, or a name that could be one.
   * @param {Phrase} phrase
   */
  isSomeone(phrase) {
    return phrase.named || this.isPerson(phrase);
  }

  /** @param {Phrase} phrase */
  isPerson({ named, start, end, head }) {
    if (!named) return T.PERSONS.has(head) || isRole(head) || nounIn(head, T.COLLECTIVES) !== "";
    const who = this.known(start, end);
    return (who !== "" && this.story.person(who).acts) || isRole(this.words.at(start));
  }

  /**
   * Whether a phrase can be a place. Unless the verb is `sure` to take one, it must be known as a place.
   * @type {(phrase: Phrase, sure: boolean) => boolean}
   */
  isPlace(phrase, sure) {
    const { head, opener, named } = phrase;
    const listed = nounIn(head, T.PLACES);
    if (among(opener, "no any every each") || (this.isPerson(phrase) && !listed)) return false;
    if (listed || T.PLACE_ENDING.search(head) || this.story.knows(`place ${head}`)) {
      if (opener || named) return !(named && this.known(phrase.start, phrase.end) && this.isPerson(phrase));
      // "To town", but not "at bay" or "going to store it".
      const following = this.words.at(phrase.end);
      return head !== "bay" && head !== `${listed}s` && !T.DETERMINERS.has(following) && !T.PRONOUNS.has(following);
    }
    if (this.isPlaceByCompany(phrase)) return true;
    if (!sure || T.TIME_WORDS.has(head) || T.THING_PRONOUNS.has(head)) return false;
    if (named || (opener && this.isCapital(phrase.first))) return true;
    const encloses = T.ENCLOSURES.has(head) && among(linkOf(phrase), "in into inside");
    const small = !encloses && [T.FIXTURES, T.GEAR, T.CARRIERS, T.MISSILES].some((table) => nounIn(head, table));
    const definite = among(opener, "the 's") || (opener !== "" && among(linkOf(phrase), "into inside"));
    return definite && !small && !isIntangible(head) && !this.story.knows(`thing ${stem(head)}`);
  }

  /**
   * Whether the words around its head make a phrase a place: "in the corner booth of the diner", "the casino floor".
   * @param {Phrase} phrase
   */
  isPlaceByCompany({ start, end, first, head, links }) {
    const { words } = this;
    if (links.length && T.PLACES.has(words.at(end - 1)) && !isIntangible(head)) return true;
    if (T.APPROACHES.has(head) && hasAny(T.PLACES, words.low.slice(first, end - 1))) return true;
    return T.SET_PLACE.search(this.line(Math.max(0, start - 1), end)) !== null;
  }

  /**
   * Whether a phrase can be a thing. Unless the verb is `sure` to take one, it must be known as a thing.
   * @type {(phrase: Phrase, sure: boolean) => boolean}
   */
  isThing(phrase, sure) {
    const { head, opener } = phrase;
    if (T.THING_PRONOUNS.has(head) || head === "them")
      return this.it !== undefined && (head !== "them" || this.it.text.endsWith("s"));
    if (among(opener, "no any every each") || (this.isPerson(phrase) && !nounIn(head, T.ANIMALS))) return false;
    if (!T.QUANTITIES.has(head) && this.story.thingsLike(this.stems(phrase)).length) return true;
    const first = this.words.at(phrase.first);
    const counted = T.QUANTITIES.has(first) || startsWithDigit(first);
    if (phrase.named || !(opener || counted || (head.endsWith("s") && nounIn(head, T.GEAR)))) return false;
    const noun = T.PORTIONS.has(head) ? this.words.at(phrase.end - 1) : head; // "a piece of chalk"
    if (nounIn(noun, T.GEAR) || nounIn(noun, T.MISSILES) || T.GEAR_ENDING.search(noun)) return true;
    if (!sure && !hasAny(T.MATERIALS, this.words.low.slice(phrase.first, phrase.end - 1))) return false;
    if (isIntangible(noun) || startsWithDigit(noun) || isAdverb(noun) || T.AILMENTS.has(noun) || T.COLOURS.has(noun))
      return false;
    return ![T.PLACES, T.FIXTURES, T.WAYS].some((table) => nounIn(noun, table));
  }

  /** @param {Phrase} phrase */
  stems(phrase) {
    const head = stem(phrase.head);
    return [...terms(this.span(phrase.first, phrase.end)).filter((term) => term !== head), head];
  }

  /**
   * A phrase as it can stand alone.
   * @param {Phrase} phrase
   */
  wording({ start, end, first, opener, owner, named }, withOwner = true) {
    const rest = this.span(first, end);
    if (owner && withOwner && (this.subjects.length < 2 || !among(opener, "your our their")))
      return `${this.story.name(owner)}'s ${rest}`;
    if (named || (opener === "'s" && !owner && !T.PERSONS.has(this.words.at(start)))) return this.span(start, end);
    return lstrip(`${!opener || among(opener, "a an some") ? opener : "the"} ${rest}`, " ");
  }

  /**
   * The thing that a phrase means, where `holder` is thought to have it. It becomes "it".
   * @type {(phrase: Phrase, holder: string) => Thing}
   */
  refer(phrase, holder) {
    const { story } = this;
    const { head, opener, owner } = phrase;
    if (this.it && (T.THING_PRONOUNS.has(head) || head === "them")) {
      this.leans ||= !this.itIsNew;
      return story.things.get(this.it.key) ?? this.it;
    }
    const words = this.stems(phrase);
    const heirloom = opener === "'s" && T.PERSONS.has(this.words.at(phrase.start)); // "my father's sword"
    const like = story.thingsLike(words);
    // "A key" or "my key" is no one else's, unless it was taken from the one who calls it so.
    const own = ((!opener || among(opener, "a an some another")) && !phrase.named) || (owner !== "" && !heirloom);
    const unsure = this.atTable && this.subjects.includes(holder); // a table has too many books to guess which
    const found =
      like.find((thing) => thing.holder === (owner || holder)) ??
      like.find((thing) => !(own || unsure) || (owner && story.recall(`had ${thing.key}`).includes(owner)));
    const text = this.wording(phrase, heirloom && words.length === 1);
    this.itIsNew = true;
    this.it = !found
      ? { key: "", text, words, holder: owner }
      : words.length > found.words.length
        ? { ...found, text, words }
        : found;
    return this.it;
  }

  /** @type {(who: string, thing: Thing, fate?: string) => void} */
  give(who, thing, fate = "") {
    this.it = this.story.hold(who, thing, fate);
    this.itIsNew = true;
    for (const holder of [thing.holder, who]) this.story.note(`had ${this.it.key}`, holder);
  }

  /** Let the next turn accept "it". */
  offerIt() {
    this.story.journal.put(this.story.things, "offer", this.it ?? null);
  }

  /**
   * Words of the sentence, with names for "I" and "you" and, if `namesIt`, the last thing for "it".
   * @type {(start: number, end: number, voice: string, hearer: string, namesIt?: boolean) => string}
   */
  restated(start, end, voice, hearer, namesIt = true) {
    const part = this.words.cut(start, end);
    part.low.forEach((word, i) => {
      const person = T.PERSONS.get(word);
      const who = person === "i" ? voice : person === "you" ? hearer : "";
      if (who) {
        part.raw[i] = this.story.name(who) + (among(word, "my mine your yours") ? "'s" : "");
      } else if (word === "it" && namesIt && this.it && !hasAny(T.DETERMINERS, part.low.slice(0, i))) {
        part.raw[i] = this.it.text;
      } else if (T.AGREEMENT.has(word) || T.VERBS.has(word) || T.VERB_FRAMES.has(word)) {
        const addressed = part.at(i - 1) === "you" && hearer !== "" && (i < 2 || T.CLAUSE_BREAKS.has(part.at(i - 2)));
        if (addressed || part.at(i - 1) === "i") part.raw[i] = thirdPerson(word);
      }
    });
    return rstrip(part.text(), " ,.!?;:—-…");
  }
}
