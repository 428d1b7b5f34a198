// A sentence, clause by clause. It leaves alone what it does not follow: a wrong state is worse than none.
import { same, unique } from "../lists.js";
import { isPast } from "../morphology.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { isWord } from "../text.js";
import { Clause, newPhrase } from "./clause.js";
import { Effects } from "./effects.js";
import { describe, introduce } from "./kinship.js";
import { converse, frameOf, isIntangible, lemma } from "./lexicon.js";
import { afterLeadIn, afterSubordinate, happens, isIdle, isJoined, isVerb } from "./openings.js";
import { destination } from "./places.js";
import { notice, readArguments, readSubject, skip } from "./syntax.js";
import { declared, mainVerb, verbGroup } from "./verbs.js";

/** @typedef {import("./clause.js").Phrase} Phrase */

export class Parser extends Effects {
  /** Toward narrating for others, or acting oneself. */
  lean = 0;
  /** Whether the subjects are those of a "who". */
  relative = false;
  /** Whether the sentence before ended with the name of the last one mentioned. */
  namedLast = false;
  /** Who the sentence opens with, if it leaves them unnamed. */
  opener = "";

  /**
   * Read the clause that starts here, if one does, and say where the next may.
   * @param {number} i
   */
  clause(i) {
    const { words } = this;
    const [word, following] = [words.at(i), words.at(i + 1)];
    const start = afterLeadIn(this, i);
    if (start > i) return start;
    if (word === "that" && among(following, "'s is") && (!i || words.at(i - 1) === ",") && !this.lastSubject)
      return this.predicate(i, [newPhrase(i, i + 1, i, word)], i + 1);
    if (among(word, "but ; — : instead")) this.unreal = "";
    if (word === ":") this.subjects = [];
    if (word === "or") this.unreal = "clause";
    if (T.SUBORDINATORS.has(word) && (word !== "that" || i > 0))
      return happens(this, i) ? i + 1 : afterSubordinate(this, i);
    if (among(word, "very quite") && !T.AILMENTS.has(following) && this.isContent(i + 1) && i) return skip(this, i + 1);
    if (word === "no" && (this.isContent(i + 1) || following === "one")) return skip(this, i);
    if (T.CLAUSE_BREAKS.has(word) || !(isWord(word) || among(words.at(i - 1), "who here")) || isIdle(this, i))
      return i + 1;
    if (word === "to") {
      this.unreal ||= "verb";
      return skip(this, i + 1);
    }
    if (T.PREPOSITIONS.has(word)) return this.setting(i);
    if (isVerb(this, i)) return isJoined(this, i) ? this.predicate(i, [], i) : skip(this, i + 1);
    if (among(word, "me us him them") && following !== "and") return skip(this, i);
    const [phrases, at] = readSubject(this, i);
    return phrases.length ? this.predicate(i, phrases, at) : skip(this, i);
  }

  /**
   * Read a phrase that stands before its clause, as in "Back in the tavern, ...", and say where it ends.
   * @param {number} i
   */
  setting(i) {
    let [phrases, , end] = readArguments(this, i, true);
    const bare = phrases.findIndex(({ links }, n) => n > 0 && !links.length); // "By dusk Mira had come, ..."
    if (phrases.length && (bare > 0 || this.words.at(end) !== ",")) {
      phrases = phrases.slice(0, Math.max(bare, 1));
      end = phrases[phrases.length - 1].end;
    }
    if (!this.lastSubject) {
      const opening = new Clause(null, "", [], this.words.at(i) === "through" ? [] : phrases, [], []);
      this.fronted = destination(this, opening, "in at inside aboard", false);
    }
    return end;
  }

  /**
   * The characters in a subject. Whatever steals or sells is one, though its noun is unknown.
   * @type {(phrases: Phrase[], at: number) => string[]}
   */
  doers(phrases, at) {
    const deals = T.DEALINGS.has(lemma(this.words.at(at)));
    return unique(phrases.flatMap((phrase) => (phrase.links.length ? [] : this.people(phrase, false, deals))));
  }

  /**
   * Read phrases with no verb after them, and say where the next clause may start.
   * @type {(i: number, phrases: Phrase[], at: number) => number}
   */
  fragment(i, phrases, at) {
    const { words } = this;
    const [first, word, following] = [phrases[0], words.at(at), words.at(at + 1)];
    const described = word === "," && (following === "who" || T.AILMENTS.has(following) || following.endsWith("ing"));
    if (first.named && at === i + 1 && !this.known(i, at) && !described) return at; // "Great."
    const [people, named] = [this.doers(phrases, at), this.mentioned[0] ?? ""];
    const kin = !i && phrases.length === 1 && first.owner && converse(first.head);
    if (kin && this.namedLast && named !== this.hearer && named !== first.owner) {
      describe(this, named, first); // "This is Mara. My sister."
      return at;
    }
    if (!people.length) return at;
    // "Mira, who was limping, entered": the verbs that follow are hers.
    if (!people.includes(this.hearer) && among(word, ", —")) [this.subjects, this.lastSubject] = [people, first];
    if (words.at(i - 1) !== "as") this.mention(people[0]); // not "drunk as a bishop"
    return following === "who" ? at + 2 : at;
  }

  /**
   * Read the verb at `at` and what follows it. `subject` is its subject, if it has its own.
   * @type {(i: number, subject: Phrase[], at: number) => number}
   */
  predicate(i, subject, at) {
    const [word, following] = [this.words.at(at), this.words.at(at + 1)];
    if (subject.length && !isWord(word) && !T.AUXILIARIES.has(word)) return this.fragment(i, subject, at);
    const all = among(subject[0]?.head, "you we") && T.BE.has(word) && among(following, "all both");
    const phrases = all ? [{ ...subject[0], opener: "all" }] : subject;
    return this.verb(i, phrases, this.doers(phrases, at), at);
  }

  /** @type {(i: number, phrases: Phrase[], people: string[], at: number) => number} */
  verb(i, phrases, people, at) {
    const { words, subjects: outer } = this;
    const explicit = phrases.length > 0;
    const [main, marks] = verbGroup(words, declared(this, words.at(at) === "who" ? at + 1 : at));
    const form = words.at(main);
    if (among(form, "i we he she they") || T.CLAUSE_BREAKS.has(form)) return at; // "after school I walk home"
    if (!(isWord(form) || T.AUXILIARIES.has(form)) || (T.PREPOSITIONS.has(form) && (people.length || !i))) return at;
    let [verb, start] = mainVerb(this, main);
    const frame = T.VERB_FRAMES.get(verb) ?? "";
    if (!this.unreal && among(words.at(start), "i my") && this.line(i, start) === "i think") {
      this.unreal = "guess";
      return start;
    }
    if (frame === "say" && !explicit && !i && this.mode === "told") return skip(this, main); // "said Pell"
    const bare = !explicit && !outer.length && form === verb && !this.lastSubject;
    const called = phrases.length === 1 && phrases[0].named && main === at; // "Mira wake up!"
    const ordered = this.mode !== "told" && (bare || (called && T.VERB_FRAMES.has(form) && !isPast(form)));
    if (explicit) {
      [this.subjects, this.lastSubject, this.relative] = [people, phrases[0], false];
      if (this.unreal === "verb") this.unreal = "";
    } else if (!outer.length && !this.lastSubject && !ordered && !this.unreal) {
      this.subjects = this.implied(main);
    } else if (this.unreal === "verb" && form !== verb && !form.endsWith("ing")) {
      this.unreal = "";
    }
    const doer = ordered ? null : this.caused(verb, marks, start);
    if (doer) return this.predicate(start, [doer], doer.end);
    const name = verb === "be" && explicit && !marks.length && !this.unreal ? this.phrase(start) : null;
    if (name?.named) introduce(this, phrases[0], name);
    while (among(words.at(start), "not no longer") && marks.includes("over")) start++;
    const [found, particles, end] = readArguments(this, start, !frame || among(frame, "go stay look die fall"));
    const unnamed = among(words.at(0), "he she") || (!explicit && same(this.subjects, [this.speaker]));
    if (!i && unnamed && this.subjects.length) this.opener = this.subjects[0];
    const modifiers = phrases.filter((phrase) => phrase.links.length);
    const subject = explicit || !this.subjects.length ? this.lastSubject : null;
    const clause = new Clause(subject, verb, words.low.slice(i, end), [...modifiers, ...found], particles, marks);
    this.takeIn(clause, ordered, main, end);
    this.attend(clause, explicit);
    return this.afterClause(clause, end, explicit && !people.length && words.at(i - 1) === "," ? outer : null);
  }

  /**
   * The phrase at `start`, if the verb lets or makes it do something: "lets Bram have the key".
   * @type {(verb: string, marks: string[], start: number) => Phrase | null}
   */
  caused(verb, marks, start) {
    const doer = among(verb, "let make") && (!marks.length || same(marks, ["past"])) ? this.phrase(start, true) : null;
    return doer && T.VERB_FRAMES.has(this.words.at(doer.end)) && (verb === "let" || this.isSomeone(doer)) ? doer : null;
  }

  /**
   * Where reading goes on, and with which subjects: those of a "who", or the `outer` ones after an aside.
   * @type {(clause: Clause, end: number, outer: string[] | null) => number}
   */
  afterClause(clause, end, outer) {
    const { words } = this;
    const last = clause.phrases.at(-1);
    const next = words.at(end) === "," ? end + 1 : end;
    // "Bram is the one who ..."
    if (words.at(next) === "who" && clause.verb === "be" && words.at(end - 1) === "one") return end + 1;
    if (words.at(next) === "who" && last && !this.unreal && this.isSomeone(last)) {
      // "Hands it to Bram, who pockets it."
      [this.subjects, this.lastSubject, this.relative] = [this.people(last, true), last, true];
      return next + 1;
    }
    // "The man we met at the fair."
    if (last?.opener && last.end === end && T.PERSONS.has(words.at(end)))
      return isIntangible(last.head) ? end : skip(this, end);
    if (outer) this.subjects = outer;
    return end;
  }

  /**
   * The subject of a verb that has none before it, as in an action or in "Taking the key, Mira leaves".
   * @param {number} at
   */
  implied(at) {
    const form = this.words.at(at);
    const comma = this.words.low.indexOf(",", at);
    if (comma >= 0 && (form.endsWith("ing") || T.AILMENTS.has(form))) {
      const [phrases] = readSubject(this, comma + 1);
      if (phrases.length && this.isSomeone(phrases[0])) return this.people(phrases[0]);
    }
    if (this.mode !== "told") {
      const acts = among(frameOf(form), "go enter take get give drop leave");
      return this.voice && acts && !form.endsWith("ing") && this.mode !== "quoted" ? [this.voice] : [];
    }
    if (this.atTable) {
      // "Comes back with a key."
      if (this.narrator && at < 5 && form.endsWith("s") && lemma(form) !== form)
        return this.actor ? [this.actor] : this.story.recall(`plays ${this.speaker}`).slice(0, 1);
      // "Stepping into the tent, you see ..."
      const moves = form.endsWith("ing") && among(frameOf(form), "go enter") && at < 3;
      return moves && among(this.words.at(Math.max(comma, at) + 1), "you the") ? this.party(false) : [];
    }
    if (this.narrator && (this.actor || !this.speaker || !this.starred))
      return this.actor && !form.endsWith("ing") ? [this.actor] : [];
    this.lean -= 2;
    return [this.speaker];
  }

  /**
   * Bring those whom a clause mentions to mind, for the pronouns that follow.
   * @type {(clause: Clause, explicit: boolean) => void}
   */
  attend(clause, explicit) {
    const { story } = this;
    const { subject, verb, frame } = clause;
    const head = subject && explicit ? subject.head : "";
    for (const phrase of [...clause.phrases].reverse()) {
      notice(this, phrase);
      if (phrase.named && !phrase.links.length && !phrase.opener && !among(frame, "enter leave go"))
        this.mention(this.people(phrase)[0]);
    }
    if (subject && !this.subjects.length) notice(this, subject);
    this.attendToThings(clause);
    const narrated = !this.spoken;
    if (among(T.PERSONS.get(head), "i we you")) {
      if (narrated && !this.unreal && among(frame, "go enter look take")) {
        this.lean += head === "you" && clause.phrases.length && !this.starred ? 1 : head === "i" ? -1 : 0;
        if (head === "i") story.keep(`says i ${this.speaker}`, ["yes"]);
      }
      if (head === "i" && narrated && !this.narrator) this.actor = this.speaker;
      return;
    }
    for (const who of explicit || !this.firstPerson ? [...this.subjects].reverse() : []) {
      this.mention(who);
      if (!narrated || !frame || among(verb, "be own have")) continue;
      story.update(who, { acts: true });
      story.note("actors", who);
    }
    if (this.subjects.length > 1) story.keep("group", this.subjects.slice(0, T.RECENT));
    // One who tells of themselves by name is a character.
    if (narrated && explicit && same(this.subjects, [this.speaker]) && subject?.named) this.lean -= 2;
    if (narrated && this.subjects.length && !this.relative) this.actor = this.subjects[0];
  }

  /**
   * Settle what "it" is after a clause.
   * @param {Clause} clause
   */
  attendToThings({ nouns, subject, verb }) {
    for (const phrase of nouns) {
      if (phrase.links.length || !among(phrase.opener, "a an the")) continue;
      if (verb === "be" && this.story.thingsLike(this.stems(phrase)).length) {
        this.refer(phrase, ""); // "It's the amulet."
      } else if (
        this.it &&
        !this.itIsNew &&
        !this.isPerson(phrase) &&
        (phrase === subject || !isIntangible(phrase.head))
      ) {
        this.it = undefined; // the last turn's "it" has a nearer rival
      }
    }
  }
}
