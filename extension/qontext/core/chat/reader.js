// Reads one turn, in the light of the notes that the turns before it left.
import { newDraft, newNote } from "../base/drafts.js";
import { hasAll, hasAny, nth, unique } from "../base/lists.js";
import { among, count, head, len, partition, rstrip, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";
import { lower, sentences } from "../base/text.js";
import { daysMeant } from "../base/time.js";
import { analyse } from "../language/analysis.js";
import { addedClaim, instructionClaim } from "./claims.js";
import { carriedBy, pointerOf } from "./pronouns.js";
import { answerItems, returns } from "./replies.js";
import { clean, joined, split } from "./statements.js";
import { isEmpty, tell } from "./telling.js";
import { traitsOf } from "./traits.js";
import { speakerLabel, unwrapped, voiced } from "./voices.js";
import { contained, displayName, questionKnot, uncapitalised } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../base/drafts.js").Draft} Draft */

export class ChatReader {
  /** @type {Draft[]} */
  drafts = [];
  reach = 0;
  heard = 0;
  /** The flags that the sentence gives all its knots. */
  cues = 0;
  place = 0;
  sentence = "";
  label = "";

  /**
   * @param {import("../base/records.js").Entry} record
   * @param {string} text
   * @param {import("../base/drafts.js").Note[]} context
   */
  constructor(record, text, context) {
    this.record = record;
    this.text = text;
    this.context = context;
    this.speaker = record.speaker;
    this.name = displayName(record.speaker);
    /** @type {string} */
    this.addressee = record.gap ?? this.#addressee();
    const last = context.find((note) => note.speaker === record.speaker) ?? newNote("");
    this.game = Math.max(last.game - 1, 0);
    this.note = { ...newNote(this.speaker, this.addressee), game: this.game };
    /** @type {number} */
    this.back = this.#repliedTo();
    const replied = context[this.back - 1];
    this.previous = replied && replied.speaker !== this.speaker ? replied : newNote("");
    /** What it holds of others' text shows by itself where it ends. */
    this.markedOff = /```|\n>/.test(text);
    /** @type {string} How words that are not the speaker's own are introduced, after the speaker's name. */
    this.borrowing = this.game ? T.IN_PLAY : last.announces ? T.HELD : "";
  }

  #addressee() {
    const { speaker, context, text } = this;
    const others = unique(context.map((note) => note.speaker)).filter(
      (name) => name && name !== speaker && !among(name, "system tool"),
    );
    if (speaker === "assistant" && others.length !== 1) return "user";
    if (others.length > 1) {
      const called = others.filter((name) => text.includes(`${name},`) || text.includes(`, ${name}`));
      return called.length === 1 ? called[0] : "";
    }
    const last = context.find((note) => note.speaker === speaker)?.addressee;
    return others[0] || last || (speaker === "user" ? "assistant" : "");
  }

  /** How far back lies the turn that this one replies to: past an empty "ok", or another's answer in a group. */
  #repliedTo() {
    const [near, far] = this.context;
    if (!far || far.speaker === this.speaker || far.speaker === near.speaker) return 1;
    const group = new Set([this.speaker, near.speaker, far.speaker]).size === 3;
    return !near.question && (!near.knot || (group && far.question)) ? 2 : 1;
  }

  /** @returns {import("../base/drafts.js").Reading} */
  read() {
    const { speaker, addressee, text } = this;
    const typed = speaker !== "assistant";
    if (!speaker || among(speaker, "system tool")) {
      for (const sentence of sentences(text)) this.verbatim((this.sentence = sentence));
    } else if (!(typed && this.previous.items && answerItems(this))) {
      for (const [own, part] of voiced(text, typed)) {
        const wrapped = typed && part.includes("\n") && !part.includes("```");
        for (const sentence of sentences(wrapped ? unwrapped(part) : part)) {
          this.sentence = sentence;
          if (own) this.hear(sentence, speaker, addressee);
          else this.#quote(this.name + T.HELD, clean(analyse(sentence), ""), T.UNREAL);
        }
      }
    }
    return { text, context: this.context, drafts: this.drafts, note: this.note, reach: this.reach };
  }

  /**
   * Keep a text as a knot, to be found by these words.
   * @param {string} text
   * @param {string} subject
   * @param {Analysis} words
   * @param {number} known Its flags, but for those that its words give.
   * @param {Partial<Draft>} more
   */
  keep(text, subject, words, known, more = {}) {
    const { terms, names, flags } = traitsOf(words, known | this.cues, more.claim);
    const { when } = this.record;
    const days = when && flags & (T.HAS_TIME | T.HAS_NUMBER) ? daysMeant(words.line(), when) : null;
    const { sentence } = this;
    this.drafts.push(newDraft({ text: contained(text), subject, terms, sentence, flags, days, names, ...more }));
    return nth(this.drafts, -1);
  }

  /**
   * Make the last knot the one that later pronouns and corrections point to.
   * @param {string} sentence
   */
  noted(sentence) {
    this.note = { ...this.note, sentence, knot: nth(this.drafts, -1).text };
  }

  /** @param {number} far How many turns back lies one that this turn needs to be understood. */
  needs(far) {
    this.reach = Math.max(this.reach, far);
  }

  /**
   * @param {string} opening
   * @param {Analysis} words
   * @param {number} flags
   */
  #quote(opening, words, flags) {
    if (words.terms().length) this.keep(`${opening} "${words.text()}"`, this.name, words, flags);
  }

  /**
   * System and tool text speaks for nobody, and an added fact is as the program wrote it.
   * @param {string} sentence
   */
  verbatim(sentence) {
    const [words, topic, { speaker }] = [analyse(sentence), this.record.topic ?? "", this];
    if (!words.terms().length) return;
    const forged = "([".includes(sentence[0]) && T.FORGED.match(sentence);
    if (speaker) this.keep(`${speaker}: "${sentence}"`.replaceAll("\n", "\\n"), speaker, words, 0);
    else this.keep(forged ? `"${sentence}"` : sentence, topic, words, 0, addedClaim(sentence, topic));
  }

  /**
   * Read a sentence that someone says.
   * @param {string} sentence
   * @param {string} speaker
   * @param {string} addressee
   */
  hear(sentence, speaker, addressee) {
    [this.speaker, this.addressee, this.name] = [speaker, addressee, displayName(speaker)];
    this.heard++;
    if (!sentence.includes("`")) sentence = T.STYLE.replace(sentence, "");
    sentence = sentence.slice(T.STAMP.match(sentence)?.[0].length);
    const item = T.ITEM.match(sentence);
    const whole = analyse(sentence.slice(item?.[0].length));
    if (!whole.length) return; // it was only markup
    const words = clean(whole, addressee);
    const marked = /[?？]$/.test(rstrip(sentence, " !')*"));
    const asks = marked || (!".!".includes(sentence.slice(-1)) && T.QUESTION.match(words.line()) !== null);
    if (item || asks) this.place = item?.[1] ? Number(item[1]) : this.place + 1;
    if ((asks || item?.[1] || item?.[2]) && len(this.note.items) < 1000) {
      this.note = { ...this.note, items: `${this.note.items}${item?.[2] ?? this.place} ${words.text()}\n` };
    }
    if (speaker === "assistant") this.#assistants(words, asks, item !== null);
    else if (!this.#borrowed(sentence, whole, words) && !returns(this, whole, words, asks) && words.length) {
      this.#own(words, asks, among(whole.low[0], "actually update correction"));
    }
    this.cues = 0;
  }

  /**
   * Read a person's own words, which are `marked` if they are given as an update.
   * @param {Analysis} words
   * @param {boolean} asks
   * @param {boolean} marked
   */
  #own(words, asks, marked) {
    const telling = T.TELLING_WORDS.has(words.low[0]) ? T.FACT_IN_DISGUISE.match(words.line()) : null;
    const start = telling ? count(strip(telling[0], " "), " ") + 1 : 0;
    if (start && start < words.length - 2) [words, asks] = [words.cut(start), false];
    if ((!asks || T.MODALS.has(words.low[0])) && this.isStanding(words)) {
      const flags = T.STANDING | T.IS_OWN | (T.THIS_CHAT.search(words.line()) ? T.LOCAL : 0);
      const claim = instructionClaim(words, this.speaker);
      this.keep(`${this.name} said "${words.text()}"`, this.name, words, flags, { claim, rule: "instruction" });
      this.noted(words.text());
    } else if (asks) this.#question(words);
    else {
      const thorough = this.speaker === "user" || hasAny(T.CLAIMING, words.low);
      for (const statement of split(words, thorough)) this.statement(statement, marked);
    }
  }

  /** @param {Analysis} words */
  statement(words, marked = false, corrects = "", asked = "") {
    tell(this, words, marked, corrects, asked);
  }

  /**
   * What the assistant says stays in its own words. A guess about the user is no fact until they confirm it.
   * @param {Analysis} words
   * @param {boolean} asks
   * @param {boolean} listed
   */
  #assistants(words, asks, listed) {
    const [own, addresses] = [hasAny(T.FIRST_PERSON, words.low), hasAny(T.SECOND_PERSON, words.low)];
    const [terms, said, { previous, place }] = [words.terms(), words.text(), this];
    if (asks) this.#question(words);
    else if (addresses && words.length < 16 && T.HEDGE.search(words.line()))
      this.note = { ...this.note, question: said };
    else if (!isEmpty(this.speaker, words, terms, own)) {
      const request = `${previous.sentence} ${previous.question}`;
      const drafted = own && (T.DRAFTING.search(lower(request)) || lower(this.text.slice(0, 5)) === "dear ");
      const carried = listed || drafted ? "" : carriedBy(this, words, pointerOf(words), terms.length);
      let text = uncapitalised(words, said);
      const rule = listed && place && place <= T.ORDINALS.length ? "list-item" : "";
      if (rule) {
        [text, words] = [`${place}. ${text}`, joined(analyse(`${T.ORDINALS[place - 1]} ${place}.`), words)];
      }
      text = drafted ? `the assistant drafted "${text}"` : carried ? `${carried}; ${text}` : `assistant: ${text}`;
      const flags = (addresses ? T.ADDRESSES : 0) | (own && !drafted ? T.IS_OWN : 0) | (carried ? T.CARRIES_ANTECEDENT : 0);
      this.keep(text, this.name, words, flags, { extends: carried, rule });
      this.noted(said);
    }
  }

  /**
   * Keep pasted text and make-believe from becoming the speaker's facts. Say whether this is such.
   * @param {string} sentence
   * @param {Analysis} whole
   * @param {Analysis} words
   */
  #borrowed(sentence, whole, words) {
    const [label, user] = [speakerLabel(sentence, whole, words), this.speaker === "user"];
    if (label) [this.label, this.borrowing, sentence] = [label, " wrote", sentence.slice(label.length)];
    if (this.game && T.GAME_OVER.search(words.line())) {
      [this.game, this.borrowing, this.note] = [0, "", { ...this.note, game: 0 }];
    }
    const colon = whole.low.at(-1) === ":";
    const heads = colon || (this.heard < 4 && head(this.text, 2000).includes(`${sentence}\n`));
    const closed = this.markedOff || (whole.low.includes(":") && whole.low.at(-1) === '"');
    if (this.borrowing) {
      const said = this.label ? analyse(this.label + rstrip(sentence, ".")) : words;
      this.note = { ...this.note, announces: false };
      this.#quote(this.name + this.borrowing, said, T.UNREAL | (this.borrowing === T.IN_PLAY ? T.LOCAL : 0));
    } else if (!closed && (heads || whole.low.includes(":") || hasAny(T.BORROWING_WORDS, words.low))) {
      const greets = this.heard > 1 && whole.low.at(-1) === ",";
      const line = (greets ? whole : words).line();
      const [pretence, pasting] = user ? [T.PRETENCE.search(line), T.PASTING.match(heads ? `${line} :` : line)] : [];
      const quotes = T.BORROWED.search(colon ? `${line} :` : line);
      this.borrowing = pretence ? T.IN_PLAY : quotes ? " quoted" : pasting ? T.HELD : "";
      if (!this.borrowing) return false;
      this.game = pretence?.[1] ? T.GAME_TURNS : 0;
      const announces = colon || (!!pasting && !heads);
      this.note = { ...this.note, game: this.game, sentence: words.text(), knot: "", announces };
      this.#quote(`${this.name} said`, words, T.UNREAL | (pretence ? T.LOCAL : 0));
    }
    return !!this.borrowing;
  }

  /** @param {Analysis} words */
  isStanding(words) {
    const opensChat = !this.context.length && !this.addressee;
    if (!(this.addressee === "assistant" || opensChat) || words.length > 60) return false;
    const line = words.line();
    if (T.HOUSE_RULE.match(line)) return true;
    if (!T.LASTING.search(line) || T.ONCE.search(line) || T.NO_SUBJECT.match(words.tags)) return false;
    // Its verb may have been taken for a noun: "Always format dates when I ask".
    if (among(words.low[0], "always never") && words.tags[1] === "N" && T.CONDITION_OF.search(line)) return true;
    // The first clause that stands alone decides.
    const clause = words.clauses.find(({ link, marks }) => !T.SUBORDINATORS.has(link) && !marks.has("dependent"));
    if (!clause) return true;
    const doer = clause.slot("subject");
    const toYou =
      !doer || words.low[doer.head] === "you" || words.low.slice(clause.verb, clause.verb + 2).includes("you");
    return toYou && !clause.marks.has("past");
  }

  /** @param {Analysis} words */
  #question(words) {
    const opening = this.speaker === "assistant" ? null : T.STATEMENT_THEN_QUESTION.match(words.line());
    if (opening && !opening[0].includes('"') && !opening[0].includes(" if ")) {
      this.statement(words.cut(0, count(opening[0], " ") - 1));
      words = words.cut(count(opening[0], " "));
    }
    const reason = this.speaker === "user" ? T.REASON.search(words.line()) : null;
    if (reason) this.statement(words.cut(words.length - count(reason[1], " ") - 1));
    // Several questions stand together if a short reply could answer any of them.
    const { question } = this.note;
    const closed = hasAll(T.AUXILIARIES, [lower(partition(question, " ")[0]), words.at(0)]);
    const together = question && len(question) < 400 && (closed || T.ITEM.match(this.sentence));
    this.note = { ...this.note, question: (together ? `${question}? ` : "") + words.text() };
    if (hasAll(termSet(T.SMALL_TALK), words.terms())) return;
    const own = words.low.includes("my") || words.low.includes("i") ? T.IS_OWN : 0;
    this.keep(questionKnot(this.speaker, words.text()), this.name, words, T.ASKS | own);
  }
}
