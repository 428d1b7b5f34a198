// A sentence, clause by clause. It leaves alone what it does not follow: a wrong state is worse than none.
import { same, unique } from "../lists.js";
import { isAdverb, isNegation, isPast } from "../morphology.js";
import { among, endsWithAny } from "../strings.js";
import * as T from "../tables.js";
import { isWord } from "../text.js";
import { Clause, verbGroup } from "./clause.js";
import { Effects } from "./effects.js";
import { frameOf, isIntangible, isVerbForm, lemma } from "./lexicon.js";
import { destination } from "./places.js";
import { notice, readArguments, readSubject, skip } from "./syntax.js";

/** @typedef {import("./clause.js").Phrase} Phrase */

export class Parser extends Effects {
  /** Toward narrating for others, or acting oneself. */
  lean = 0;
  /** Whether the turn opens with an action in asterisks. */
  starred = false;
  /** Who the sentence opens with, if it leaves them unnamed. */
  opener = "";

  /**
   * Read the clause that starts here, if one does, and say where the next may.
   * @param {number} i
   */
  clause(i) {
    const { words } = this;
    const [word, following] = [words.at(i), words.at(i + 1)];
    if (among(word, "but ; — : instead")) this.unreal = "";
    if (word === ":") this.subjects = [];
    if (word === "or") this.unreal = "clause";
    if (T.SUBORDINATORS.has(word) && (word !== "that" || i > 0)) return this.happens(i) ? i + 1 : skip(this, i + 1);
    if (among(word, "very quite") && !T.AILMENTS.has(following) && this.isContent(i + 1) && i) return skip(this, i + 1);
    const small = T.OPENERS.has(word) || T.PARTICLES.has(word) || T.RELATIVE_TIMES.has(word) || isAdverb(word);
    const idle = small && !among(word, "never not almost nearly") && following !== "of";
    if (word === "no" && (this.isContent(i + 1) || following === "one")) return skip(this, i);
    if (T.CLAUSE_BREAKS.has(word) || !(isWord(word) || words.at(i - 1) === "who") || (idle && !this.known(i)))
      return i + 1;
    if (word === "to") {
      this.unreal ||= "verb";
      return skip(this, i + 1);
    }
    if (T.PREPOSITIONS.has(word)) return this.setting(i);
    const inflected = endsWithAny(word, "s ed ing") && !this.isContent(i + 1) && !T.AUXILIARIES.has(following);
    const listed = isVerbForm(word) || T.AUXILIARIES.has(word) || T.VERBS.has(word) || T.UNREAL_MODALS.has(word);
    const verbal = listed || isNegation(word) || T.AILMENTS.has(word) || (inflected && !T.STOP_WORDS.has(word));
    if (verbal && !this.opensName(i)) return this.isJoined(i) ? this.predicate(i, [], i) : skip(this, i + 1);
    if (among(word, "me us him them") && following !== "and") return skip(this, i);
    const [phrases, at] = readSubject(this, i);
    if (!phrases.length) return skip(this, i);
    return among(words.at(at), "later after ago") && isIntangible(phrases[0].head)
      ? at + 1
      : this.predicate(i, phrases, at);
  }

  /**
   * Read a phrase that stands before its clause, as in "Back in the tavern, ...", and say where it ends.
   * @param {number} i
   */
  setting(i) {
    let [phrases, , end] = readArguments(this, i, true);
    if (this.words.at(end) !== "," && phrases.length) [phrases, end] = [phrases.slice(0, 1), phrases[0].end];
    if (!this.lastSubject)
      this.fronted = destination(this, new Clause(null, "", [], phrases, [], []), "in at inside aboard", false);
    return end;
  }

  /**
   * Whether a verb with no subject of its own opens a clause, as after "and", rather than ends another's.
   * @param {number} verb
   */
  isJoined(verb) {
    const { words } = this;
    let i = verb - 1;
    while (!T.CLAUSE_BREAKS.has(words.at(i)) && (isAdverb(words.at(i)) || T.PARTICLES.has(words.at(i)))) i--;
    return !this.lastSubject || T.CLAUSE_BREAKS.has(words.at(i));
  }

  /**
   * Whether the clause after a word like "when" tells of something that takes place.
   * @param {number} i
   */
  happens(i) {
    const { words } = this;
    const [word, told] = [words.at(i), this.mode === "told"];
    if (among(word, "because though although") || (word === "so" && words.at(i + 1) !== "that")) return true;
    if (words.low.includes("will")) return false;
    if (among(word, "when once where until"))
      return told || (word === "when" && !i && words.low.slice(0, 5).some(isPast));
    if (word === "before") return told && words.at(i + 1).endsWith("ing");
    return among(word, "as after") || (word === "while" && this.mode !== "said");
  }

  /**
   * Read the verb at `at` and what follows it. `subject` is its subject, if it has its own.
   * @type {(i: number, subject: Phrase[], at: number) => number}
   */
  predicate(i, subject, at) {
    const { words } = this;
    const [word, following] = [words.at(at), words.at(at + 1)];
    const alone = !isWord(word) && !T.AUXILIARIES.has(word);
    if (alone && subject[0]?.named && at === i + 1 && !this.known(i, at)) {
      if (word !== "," || !(following === "who" || T.AILMENTS.has(following) || following.endsWith("ing"))) return at; // "Great."
    }
    const all = among(subject[0]?.head, "you we") && T.BE.has(word) && among(following, "all both");
    const phrases = all ? [{ ...subject[0], opener: "all" }] : subject;
    // Whatever steals or sells is a character, though its noun is unknown.
    const deals = T.DEALINGS.has(lemma(word));
    const people = unique(phrases.flatMap((phrase) => (phrase.links.length ? [] : this.people(phrase, false, deals))));
    if (!people.length || !alone) return this.verb(i, phrases, people, at);
    // "Mira, who was limping, entered": the verbs that follow are hers.
    if (!people.includes(this.hearer) && word === ",") [this.subjects, this.lastSubject] = [people, phrases[0]];
    this.mention(people[0]);
    return following === "who" ? at + 2 : at;
  }

  /** @type {(i: number, phrases: Phrase[], people: string[], at: number) => number} */
  verb(i, phrases, people, at) {
    const { words, subjects: outer } = this;
    const explicit = phrases.length > 0;
    const [main, marks] = verbGroup(words, words.at(at) === "who" ? at + 1 : at);
    const form = words.at(main);
    const verbless = T.PREPOSITIONS.has(form); // "..., a sword at her hip"
    if (T.CLAUSE_BREAKS.has(form) || !(isWord(form) || T.AUXILIARIES.has(form)) || (verbless && (people.length || !i)))
      return at;
    const adjective = T.AILMENTS.has(form) && !this.phrase(main + 1) && !among(words.at(main + 1), "all both");
    let verb = T.BE.has(form) || among(form, "been being") || verbless || adjective ? "be" : lemma(form);
    if (T.HAVE.has(form) || (form === "got" && (T.HAVE.has(words.at(main - 1)) || words.at(main - 1) === "'s")))
      verb = "have";
    const frame = T.VERB_FRAMES.get(verb) ?? "";
    if (frame === "say" && !explicit && !i && this.mode === "told") return skip(this, main); // "said Pell"
    const bare = !explicit && !outer.length && form === verb && !this.lastSubject;
    const called = phrases.length === 1 && phrases[0].named && main === at; // "Mira wake up!"
    const ordered = this.mode !== "told" && (bare || (called && T.VERB_FRAMES.has(form) && !isPast(form)));
    if (explicit) {
      [this.subjects, this.lastSubject] = [people, phrases[0]];
      if (this.unreal === "verb") this.unreal = "";
    } else if (!outer.length && !this.lastSubject && !ordered && !this.unreal) {
      this.subjects = this.implied(main);
    } else if (this.unreal === "verb" && form !== verb && !form.endsWith("ing")) {
      this.unreal = "";
    }
    let start = verbless || adjective ? main : main + 1;
    while (among(words.at(start), "not no longer") && marks.includes("over")) start++;
    const [found, particles, end] = readArguments(this, start, !frame || among(frame, "go stay look die fall"));
    const unnamed = among(words.at(0), "he she") || (!explicit && same(this.subjects, [this.speaker]));
    if (!i && unnamed && this.subjects.length) this.opener = this.subjects[0];
    const modifiers = phrases.filter((phrase) => phrase.links.length);
    const subject = explicit || !this.subjects.length ? this.lastSubject : null;
    const clause = new Clause(subject, verb, words.low.slice(i, end), [...modifiers, ...found], particles, marks);
    this.takeIn(clause, ordered, main, end);
    this.attend(clause, explicit);
    const last = found.at(-1);
    const next = words.at(end) === "," ? end + 1 : end;
    if (words.at(next) === "who" && verb === "be" && words.at(end - 1) === "one") return end + 1; // "Bram is the one who ..."
    if (words.at(next) === "who" && last && !this.unreal && this.isSomeone(last)) {
      [this.subjects, this.lastSubject] = [this.people(last, true), last]; // "hands it to Bram, who pockets it"
      return next + 1;
    }
    // "The man we met at the fair."
    if (last?.opener && last.end === end && T.PERSONS.has(words.at(end)))
      return isIntangible(last.head) ? end : skip(this, end);
    if (explicit && !people.length && words.at(i - 1) === ",") this.subjects = outer;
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
      return this.voice && acts && !form.endsWith("ing") && this.mode === "plain" ? [this.voice] : [];
    }
    if (this.atTable) return [];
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
    if (narrated && this.subjects.length) this.actor = this.subjects[0];
  }
}
