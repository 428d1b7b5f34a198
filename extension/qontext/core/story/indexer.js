// A turn of a story is tied into knots sentence by sentence, so that a change outdates only what came before it.

import { extend, hasAll, hasAny, nth, unique } from "../base/lists.js";
import { stem } from "../language/morphology.js";
import { analyse } from "../language/analysis.js";
import { displayName } from "../chat/wording.js";
import { newDraft } from "../base/records.js";
import { among, len, rstrip } from "../base/strings.js";
import * as T from "../tables.js";
import { terms, termSet, tokenTerms } from "../language/terms.js";
import { lower } from "../base/text.js";
import { answerTo, asks, isSpeech } from "./answers.js";
import { isEnded, kindOf } from "./facts.js";
import { headOf } from "./nouns.js";
import { StoryReader } from "./reader.js";
import { Story } from "./story.js";

/** @typedef {import("../base/records.js").Draft} Draft */
/** @typedef {import("../language/ledger.js").Row} Row */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

export class StoryIndexer {
  /** @type {string[]} The terms of the state drawn from the sentence. */
  #known = [];

  /**
   * @param {import("../recall/index.js").Index} index
   * @param {import("../base/records.js").Turn} turn
   * @param {import("../chat/reader.js").ChatReader} extractor
   * @param {import("./passages.js").Passage[]} passages
   */
  constructor(index, turn, extractor, passages) {
    this.index = index;
    this.turn = turn;
    this.extractor = extractor;
    this.speaker = turn.record.speaker;
    this.story = new Story(index.links, index.journal, (row, text, replaced) => this.#tie(row, text, replaced));
    this.reader = new StoryReader(this.story, this.speaker, passages);
  }

  tell() {
    const { story, reader, extractor, speaker } = this;
    const asked = speaker ? story.recall("asked") : [];
    const answer = answerTo(asked, reader.sentences);
    reader.open();
    for (const told of reader.sentences) {
      [extractor.sentence, this.#known] = [told.passage.source, []];
      reader.read(told);
      if (told === answer[0]) this.#keepAnswer(asked[1], answer);
      const count = this.turn.knots.length;
      if (speaker) this.#keep(told, answer.includes(told));
      const sequel = this.turn.knots[count]; // of the facts that the sentence puts in doubt
      for (const row of sequel ? reader.doubted : [])
        if (story.doubt(row)) this.index.outdate(this.index.knots[row.source], sequel);
    }
    extractor.sentence = reader.setting.shift();
    reader.close();
    if (speaker) story.keep("asked", this.#question(reader.sentences));
    else this.#keepAdded();
    if (reader.leans || answer.length) story.keep(`leans ${this.turn.number}`, ["yes"]);
  }

  /** @type {(draft: Draft, tags: string[]) => void} */
  #add(draft, tags) {
    this.index.add({ ...draft, terms: [...draft.terms, ...tags] }, this.turn);
  }

  /** @type {(row: Row, text: string, replaced: Row[]) => number} */
  #tie(row, text, replaced) {
    const [{ index, extractor }, kind, own] = [this, kindOf(row), terms(text)];
    if (index.texts.has(text)) index.journal.put(index.texts, text, null); // the same words are a new fact, not a repeat
    extend(this.#known, own);
    const draft = newDraft({
      text,
      subject: this.story.name(row.subject),
      terms: [...own, `#${kind} ${row.subject}`, ...terms(row.value).map((term) => `#of ${term}`)],
      sentence: row.attribute.startsWith("stale") ? "" : extractor.sentence,
      flags: T.HAS_NAME | (kind === row.attribute ? 0 : T.PAST),
      kind,
    });
    extractor.drafts.push(draft);
    const knot = /** @type {import("../base/records.js").Knot} */ (index.add(draft, this.turn));
    for (const old of replaced) {
      index.outdate(index.knots[old.source], knot);
      const goesOn = old.subject === row.subject && !isEnded(row) && headOf(old.value) === headOf(row.value);
      if (!goesOn && !isEnded(old)) this.#outdate(old, knot);
    }
    return knot._number;
  }

  /**
   * Mark as past the ordinary knots that name both the person and the matter of a fact that is over.
   * @type {(row: Row, newer: import("../base/records.js").Knot) => void}
   */
  #outdate(row, newer) {
    const { index } = this;
    const [names, source] = [this.story.recall(`words ${row.subject}`), index.knots[row.source]];

    for (const term of unique([stem(headOf(row.value)), ...terms(row.value).slice(-2)])) {
      for (const other of (index.postings.get(term) ?? []).slice(-T.STATE_HITS).map((number) => index.knots[number])) {
        if (other.kind || other.outdated) continue;
        const words = T.WORD.texts(lower(other.text).replaceAll("'s", ""));
        if (other._draft.sentence === source._draft.sentence || names.some((name) => words.includes(name)))
          index.outdate(other, newer);
      }
    }
  }

  /**
   * Make the ordinary knots of a sentence: narration with its people named, and speech with its voice.
   * @type {(told: ResolvedSentence, answers: boolean) => void}
   */
  #keep(told, answers) {
    const [{ extractor, story }, { words, voice }, { text }] = [this, told, told.passage];
    const [count, question] = [extractor.drafts.length, asks(told)];
    const flags = question ? T.ASKS : 0;
    if (!told.spoken && !(told.mode === "plain" && (!told.actor || among(words.at(0), "i my")))) {
      const actor = told.actor.includes("'s ") ? "" : told.actor;
      const own = words.low.flatMap((word, i) => (actor && told.one(i) === actor ? [] : tokenTerms(word)));
      if (!hasAll(termSet(T.GESTURES), own)) extractor.keep(told.restated(story), story.name(told.actor), words, flags);
    } else if (
      voice &&
      voice === this.reader.referents.author &&
      !question &&
      (words.low.includes("my") || words.low.includes("i"))
    ) {
      extractor.heard = T.RECENT; // so far into a turn, it takes nothing for an answer: those are tied here
      extractor.hear(text, this.speaker, told.hearer === T.NEWCOMER ? "" : story.name(told.hearer));
      extractor.cues = 0;
    } else if (!answers && !hasAll(termSet(T.PLEASANTRIES), words.terms())) {
      extractor.keep(this.#quoted(told, question ? "asked" : "said", text), story.name(voice), words, flags);
    }
    for (const draft of extractor.drafts.slice(count)) {
      const own = draft.terms.filter((term) => term[0] !== "#" && !termSet(T.PLAIN_VERBS).has(term));
      // Only if it says more than the state does.
      if (!this.#known.length || own.some((term) => !this.#known.includes(term)))
        this.#add(draft, this.#tags(told, draft));
    }
  }

  /** An added fact stays as the program wrote it, and is found by whom it names. */
  #keepAdded() {
    const people = this.reader.sentences.slice(0, T.STATE_HITS).flatMap(({ refs }) => [...refs.values()].flat());
    const [tags, count] = [unique(people).map((who) => `#added ${who}`), this.extractor.drafts.length];
    for (const draft of this.extractor.read().drafts.slice(count)) this.#add(draft, tags);
  }

  /**
   * Index a knot under the names that it gives and, in case a change was not read, the state that it hints at.
   * @type {(told: ResolvedSentence, draft: Draft) => string[]}
   */
  #tags(told, draft) {
    const [people, { low }] = [unique([...told.refs.values()].flat()), told.words];
    const named = [...told.refs.keys()].filter((i) => T.PERSONS.has(low[i]) && !told.spoken).map((i) => told.one(i));
    const tags = unique(named).flatMap((who) => terms(this.story.name(who)));
    if (this.#known.length || draft.flags & (T.ASKS | T.UNREAL)) return tags;
    const kinds = told.passage.classes.flatMap((names, i) => {
      const led = !names.has("place") || hasAny(T.TO_A_PLACE, low.slice(Math.max(i - 4, 0), i));
      return names.size && led ? [...T.HINTS].filter(([name]) => names.has(name)).map(([, kind]) => kind) : [];
    });
    return [...tags, ...unique(kinds).flatMap((kind) => people.map((who) => `#${kind} ${who}`))];
  }

  /**
   * Speech with its voice or, where that is in doubt, with whose message held it.
   * @type {(told: ResolvedSentence, verb: string, text: string) => string}
   */
  #quoted({ voice }, verb, text) {
    const who = voice ? this.story.name(voice) : `In ${displayName(this.speaker)}'s message, someone`;
    return `${who} ${verb} "${rstrip(text, ",")}"`;
  }

  /**
   * Who asks the question that a turn ends on, and its knot, with the words before it if it needs them.
   * @param {ResolvedSentence[]} sentences
   */
  #question(sentences) {
    const told = sentences
      .filter(isSpeech)
      .slice(-3)
      .reverse()
      .find((one) => asks(one) && one.voice);
    if (!told) return [];
    const before = sentences[sentences.indexOf(told) - 1];
    let [text, lead] = [told.passage.text, ""];
    if (before && told.words.terms().length < 3 && 2 * len(before.passage.text + text) < T.ANSWER_LENGTH) {
      if (before.mode === "told") lead = `${before.restated(this.story)}; `;
      else if (before.voice === told.voice) text = `${before.passage.text} ${text}`;
    }
    return len(text) <= T.ANSWER_LENGTH ? [told.voice, lead + this.#quoted(told, "asked", text)] : [];
  }

  /** @type {(question: string, answer: ResolvedSentence[]) => void} */
  #keepAnswer(question, answer) {
    const at = answer.map((told) => this.reader.sentences.indexOf(told));
    const said = answer
      .map(({ passage }, i) => (i ? (at[i] === at[i - 1] + 1 ? " " : " … ") : "") + passage.text)
      .join("");
    const [text, words] = [`${question}; ${this.#quoted(answer[0], "said", said)}`, T.WORD.texts(lower(question))];
    this.extractor.keep(text, this.story.name(answer[0].voice), analyse(text), T.REPLIES, { extends: question });
    const tags = words.includes("where") && words.includes("you") ? [`#place ${answer[0].voice}`] : [];
    this.#add(nth(this.extractor.drafts, -1), tags);
  }
}
