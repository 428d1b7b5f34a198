// A turn becomes clauses, and each clause a knot that names its subject.
import { answer } from "./answers.js";
import { addedClaim, claimOf } from "./claims.js";
import { clauses, clean, commentStart, repeatSubject, restoreSubject, withoutCapital } from "./clauses.js";
import { amended, correct } from "./corrections.js";
import { displayName, hasLaterSubject, isEnglish, nameEnd, questionKnot, values, verbIndex } from "./grammar.js";
import { hasAll, hasAny, lookup, same, unique } from "./lists.js";
import { isAdverb, isNegation } from "./morphology.js";
import { borrowed, unwrapped } from "./pasted.js";
import { thirdPersonal } from "./persons.js";
import { newDraft, newNote } from "./records.js";
import { antecedent, resolve } from "./references.js";
import { among, count, head, len, partition, rstrip } from "./strings.js";
import * as T from "./tables.js";
import { terms, termSet } from "./terms.js";
import { isCapital, lower, sentences } from "./text.js";
import { daysMeant } from "./time.js";
import { traitsOf } from "./traits.js";
import { Words } from "./words.js";

/** @typedef {import("./records.js").Draft} Draft */

/** Reads one turn, in the light of the notes that the turns before it left. */
export class Extractor {
  /**
   * @param {import("./records.js").Entry} record
   * @param {string} text
   * @param {import("./records.js").Note[]} context
   */
  constructor(record, text, context) {
    this.record = record;
    this.text = text;
    this.context = context;
    this.speaker = record.speaker;
    this.name = displayName(record.speaker);
    /** @type {string} */
    this.addressee = record.gap ?? this.#addressee();
    /** @type {Draft[]} */
    this.drafts = [];
    this.note = newNote(this.speaker, this.addressee);
    this.reach = 0;
    this.sentence = "";
    this.correcting = false;
    this.borrowing = false;
    /** @type {string[]} The terms that a correction takes back. */
    this.wrong = [];
  }

  #addressee() {
    const { speaker, text, context } = this;
    const others = unique(context.map((note) => note.speaker)).filter(
      (name) => name && name !== speaker && !among(name, "system tool"),
    );
    if (speaker === "assistant" && others.length !== 1) return "user";
    if (others.length > 1) {
      const called = others.filter((name) => text.includes(`${name},`) || text.includes(`, ${name}`));
      return called.length === 1 ? called[0] : "";
    }
    return (
      others[0] ||
      context.find((note) => note.speaker === speaker)?.addressee ||
      (speaker === "user" ? "assistant" : "")
    );
  }

  /** @returns {import("./records.js").Reading} */
  read() {
    const { text } = this;
    const typed = text.includes("\n") && !text.includes("```") && !among(this.speaker, "assistant system tool");
    sentences(typed ? unwrapped(text) : text).forEach((sentence, number) => {
      this.sentence = sentence;
      if (!this.speaker || among(this.speaker, "system tool")) this.#verbatim(sentence);
      else this.readSentence(sentence, number);
    });
    return { text, context: this.context, drafts: this.drafts, note: this.note, reach: this.reach };
  }

  /** What can be pointed back to, nearest first, with its distance in turns. */
  notes() {
    return [this.note, ...this.context].map((note, far) => ({ far, note }));
  }

  /**
   * Note that this turn needs an earlier one to be understood.
   * @param {number} far
   */
  reaches(far) {
    this.reach = Math.max(this.reach, far);
  }

  /**
   * @param {string} text
   * @param {string} subject
   * @param {Words} words
   * @param {number} known Flags.
   * @param {Partial<Pick<Draft, "claim" | "extends" | "corrects">>} links
   */
  keep(text, subject, words, known, { claim = null, extends: carried, corrects } = {}) {
    const { terms, flags, names } = traitsOf(words, known, claim);
    const { when } = this.record;
    const days = when && flags & (T.TIMED | T.COUNTS) ? daysMeant(words.line(), when) : null;
    this.drafts.push(
      newDraft({
        text,
        subject,
        terms,
        sentence: this.sentence,
        flags,
        claim,
        extends: carried,
        corrects,
        days,
        names,
      }),
    );
  }

  /**
   * System and tool text speaks for nobody, and an added fact is as the program wrote it.
   * @param {string} sentence
   */
  #verbatim(sentence) {
    if (!terms(sentence).length) return;
    const text = this.speaker ? `${this.speaker}: "${sentence}"` : sentence;
    const claim = this.speaker ? null : addedClaim(sentence, this.record.topic ?? "");
    this.keep(text, this.speaker || this.record.topic || "", new Words(sentence), 0, { claim });
  }

  /**
   * @param {string} sentence
   * @param {number} number Its place in the turn.
   */
  readSentence(sentence, number) {
    const words = clean(sentence, this.addressee);
    const line = words.line();
    const marked = among(rstrip(sentence, " !\"')*").at(-1), "? ？") && !sentence.endsWith('"');
    const asks = marked || (!among(sentence.at(-1), ". !") && T.QUESTION.match(line) !== null);
    if (this.speaker !== "assistant" && borrowed(this, sentence, words)) return;
    if (!asks && len(sentence) < 200) {
      if (number < 3 && correct(this, sentence)) return;
      if (number === 0 && answer(this, sentence, words)) return;
    }
    if (!words.length) return;
    if (this.speaker === "assistant" && !asks && hasAny(T.SECOND_PERSON, words.low) && T.HEDGE.search(line))
      this.#guess(words);
    else if (this.#isStanding(line)) this.#instruction(words);
    else if (asks) this.#question(words);
    else if (this.speaker === "user" && words.length < 6 && T.ELLIPSIS.match(line)) this.#echo(words);
    else this.#assertion(words, sentence);
  }

  /**
   * A "so am I" or "I don't" after the user's statement about someone else travels with it.
   * @param {Words} words
   */
  #echo(words) {
    const { far, note } = antecedent(this);
    const asked = far && this.context[0].question;
    if (note.speaker !== this.speaker || !note.knot || asked || note.sentence.startsWith("I ")) return;
    this.reaches(far);
    const text = `${note.knot}; ${this.name} added "${words.text()}"`;
    this.keep(text, this.name, new Words(note.sentence), T.OWN | T.LEANS, { extends: note.knot });
  }

  /**
   * A guess about the user is no fact until the user confirms it.
   * @param {Words} words
   */
  #guess(words) {
    this.note = { ...this.note, question: words.text() };
    if (words.length >= 16)
      this.keep(`${this.name} supposed "${words.text()}"`, this.name, words, T.UNREAL | T.ADDRESSES);
  }

  /** @param {string} line */
  #isStanding(line) {
    const opensChat = !this.context.length && this.speaker !== "assistant" && !this.addressee;
    if (!(this.addressee === "assistant" || opensChat) || len(line) >= 240) return false;
    return T.LASTING.search(line) && T.INSTRUCTION.search(line) && !T.NO_INSTRUCTION.search(line);
  }

  /** @param {Words} words */
  #instruction(words) {
    const frame = terms(words.line()).filter((term) => !termSet(T.INSTRUCTION_FRAME).has(term));
    const negated = words.low.some((word) => isNegation(word) || word === "stop");
    const claim = {
      key: `=${this.speaker}|!`,
      subject: ["!"],
      verb: "!",
      frame,
      values: [],
      kinds: "",
      ends: [],
      mode: "state",
      negated,
      link: "",
    };
    this.keep(`${this.name} said "${words.text()}"`, this.name, words, T.STANDING | T.OWN, { claim });
  }

  /** @param {Words} whole */
  #question(whole) {
    let words = whole;
    const opening = T.STATEMENT_THEN_QUESTION.match(whole.line())?.[0];
    if (opening && !T.UNREAL_MOOD.search(` ${opening}`) && !opening.includes('"')) {
      this.statement(whole.cut(0, count(opening, " ") - 1));
      words = whole.cut(count(opening, " "));
    }
    if (this.speaker === "user") this.#reason(words);
    this.note = { ...this.note, question: words.text() };
    if (hasAll(termSet(T.SMALL_TALK), terms(words.line()))) return;
    const own = words.low.includes("my") || words.low.includes("i");
    this.keep(questionKnot(this.speaker, words.text()), this.name, words, T.ASKS | (own ? T.OWN : 0));
  }

  /**
   * A question can close with a fact: "What can I cook, since I have no oven?"
   * @param {Words} words
   */
  #reason(words) {
    const { low } = words;
    for (let i = low.length - 3; i > Math.max(low.length - 9, 0); i--) {
      if (low[i] !== "i" || !among(low[i - 1], "since because as")) continue;
      if (among(low[i + 1], "am have don't live work can't")) this.statement(words.cut(i));
      return;
    }
  }

  /**
   * @param {Words} typed
   * @param {string} sentence
   */
  #assertion(typed, sentence) {
    restoreSubject(typed);
    const words = this.correcting ? amended(typed) : typed;
    const renewed = words.low.includes("new") && T.NEW_VALUE.match(words.line());
    const opening = `${words.at(0)} ${words.at(1)}`;
    const introduces = opening === "this is" && nameEnd(words, 2) > 2 && T.GREETING.match(lower(head(this.text, 20)));
    if (renewed) {
      words.replace(0, count(renewed[0], " "), `my new ${renewed[1]}is`);
    } else if (opening === "the name's" || (introduces && ["", ","].includes(words.at(nameEnd(words, 2))))) {
      words.replace(0, 2, "my name is");
    } else if (words.length > 1 && among(words.low[0], "name's names")) {
      words.replace(0, 1, "my name is");
    } else if (T.ORIGINS.has(opening)) {
      words.replace(0, 2, lookup(T.ORIGINS, opening));
    }
    repeatSubject(words);
    const marked = this.correcting || /^(?:actually|update)/.test(lower(sentence.slice(0, 20)));
    for (const clause of clauses(words)) this.statement(clause, { marked });
  }

  /**
   * Whether a clause is only a pleasantry or a reaction.
   * @param {Words} words
   * @param {string[]} found Its terms.
   * @param {boolean} own
   */
  #isEmpty(words, found, own) {
    const { low } = words;
    const weight = found.filter((term) => !termSet(T.PLEASANTRIES).has(term)).length;
    if (!weight) return !(found.length && among(low[0], "i my") && low.length > 4 && !low.includes("you"));
    if (weight > 1 || own || !T.REACTION.match(words.line())) return false;
    return !values(words).length && (low[0] !== "it" || this.speaker === "assistant");
  }

  /**
   * A clause as its knot says it.
   * @param {Words} words
   * @param {number} flags
   * @param {number} verb
   * @param {string} carried
   */
  #wording(words, flags, verb, carried) {
    const { speaker, name } = this;
    const foreign = hasAny(T.FOREIGN_WORDS, words.low);
    const text = !flags ? words.text() : foreign ? null : thirdPersonal(words, speaker, this.addressee);
    const headless = (verb < 0 && !hasLaterSubject(words)) || among(words.low[0], "don't do let's");
    const urges = flags & T.ADDRESSES && T.VERBS.has(words.low[0]) && !T.ROLES.includes(speaker); // "Keep doing what you do"
    if (text === null || urges || (headless && flags)) return `${name} said "${words.text()}"`;
    if (speaker === "assistant" && !among(words.low[0], "i my")) {
      return flags & T.ADDRESSES ? `${name} said ${text}` : `${speaker}: ${text}`;
    }
    if (text.includes(name) || carried.startsWith(name)) return text;
    return speaker !== "user" || !isEnglish(words) || (headless && !carried) ? `${speaker}: ${text}` : text;
  }

  /**
   * @param {Words} words
   * @param {number} verb
   */
  #subject(words, verb) {
    const first = words.low[0];
    if (verb <= 0 || among(first, "i we") || T.POINTERS.has(first) || words.low.includes("me", verb)) return this.name;
    const clear = among(first, "my our your you") || this.speaker === "user" || nameEnd(words, 0) === verb;
    if (this.speaker === "assistant" || !clear) return this.name;
    let end = verb;
    while (end > 1 && isAdverb(words.low[end - 1])) end--;
    return thirdPersonal(words.cut(0, end), this.speaker, this.addressee) || this.name;
  }

  /**
   * @param {Words} words
   * @param {boolean} marked
   */
  #claim(words, marked) {
    const claim = claimOf(words, this.speaker, marked);
    const question = this.context[0]?.question;
    if (!claim || !same(claim.ends, ["#job"]) || words.low.at(-1) !== "quit" || !question) return claim;
    // A bare "I quit" ends what was asked about.
    this.reaches(1);
    return { ...claim, ends: terms(question).slice(-1) };
  }

  /** @param {Words} words */
  statement(words, { marked = false, corrects = "", asked = "" } = {}) {
    const { speaker } = this;
    const found = words.terms();
    const own = hasAny(T.FIRST_PERSON, words.low);
    if (this.#isEmpty(words, found, own)) return;
    withoutCapital(words);
    let flags = (own ? T.OWN : 0) | (hasAny(T.SECOND_PERSON, words.low) ? T.ADDRESSES : 0);
    const carried = resolve(this, words, found.length);
    const [first, line, verb] = [words.low[0], ` ${words.line()}`, verbIndex(words)];
    const text = (carried && `${carried}; `) + this.#wording(words, flags, verb, carried);
    if (carried) flags |= T.LEANS;
    if (asked) flags |= T.REPLIES;
    if (T.UNREAL_MOOD.search(line)) flags |= T.UNREAL;
    const doers = words.low.slice(0, Math.max(verb, 0));
    if (!doers.includes("i") && doers.some((word) => T.OTHER_PEOPLE.has(partition(word, "'")[0]))) flags |= T.OTHERS;

    const plain = words.length <= 20 && (own || speaker === "user" || isCapital(words.raw[0]) || first === "the");
    const asserts = !(flags & (T.UNREAL | T.ADDRESSES)) && first !== '"' && (speaker !== "assistant" || first === "i");
    const claim = asserts && (plain || (own && T.REVISING.search(line))) ? this.#claim(words, marked) : null;
    const subject = this.#subject(words, verb);
    const links = { claim, extends: carried || asked, corrects };
    let [said, whole] = [words.text(), words];
    if (carried && verb < 0 && !hasAny(T.POINTING_WORDS, words.low)) {
      // "And Welsh, too" says again what the statement before it said, so it is found by the same words.
      said = `${this.notes().find(({ note }) => note.knot === carried)?.note.sentence}, ${said}`;
      whole = new Words(said);
      flags |= T.OWN;
    }
    const cut = whole.length > 16 && !text.endsWith('"') ? commentStart(whole) : 0;
    const mark = cut ? `${whole.gap[cut]}${whole.raw[cut]} ${whole.raw[cut + 1]} ` : "";
    if (cut && count(text, mark) === 1 && count(said, mark) === 1) {
      // The sentence without its closing comment is a knot too, for packs that have no room for the whole.
      const main = text.slice(0, text.lastIndexOf(mark));
      this.keep(main, subject, whole.cut(0, cut), flags, links);
      this.keep(text, subject, whole.cut(cut), flags | T.LEANS, { extends: main });
    } else {
      this.keep(text, subject, whole, flags, links);
    }
    // Later pronouns point past an aside in brackets.
    if (this.sentence[0] === "[" && this.note.knot) return;
    this.note = newNote(speaker, this.addressee, this.note.question, said, text);
  }
}
