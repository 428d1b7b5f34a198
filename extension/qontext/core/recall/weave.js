// Which words go together.
import { div } from "../base/arithmetic.js";
import { checkCount, checkOptions, checkText } from "../base/checks.js";
import { Index } from "./index.js";
import { append, sortedBy, unique } from "../base/lists.js";
import { len } from "../base/strings.js";
import * as T from "../tables.js";
import { terms, wordTerms } from "../language/terms.js";
import { lower, sentences } from "../base/text.js";

/**
 * Learns which words go together, so that a query can reach a knot that shares no word with it. It draws on the turns
 * of the memory that it is given to, and on the last `maxSentences` sentences that it was taught.
 */
export class Weave {
  /** @type {Map<string, {sentence: string, terms: string[]}[]>} */
  #postings = new Map();
  /** @type {(() => Index) | null} Its memory's index, brought up to date. */
  #lend = null;

  /** @param {{maxSentences?: number}} options */
  constructor(options = {}) {
    const { maxSentences = 20_000 } = checkOptions(options, "maxSentences");
    this._limit = checkCount("maxSentences", maxSentences, 1);
    /** @type {string[]} */
    this._sentences = [];
  }

  /**
   * Learn from any text. Past `maxSentences`, the oldest tenth is let go.
   * @param {string} text
   */
  learn(text) {
    this.#extend(sentences(checkText("text", text)));
  }

  /**
   * The words that go with this one, strongest first.
   * @param {string} word
   */
  related(word, count = 10) {
    const [first] = terms(checkText("word", word));
    checkCount("count", count, 0);
    return (first ? this._related(first, this.#lend?.() ?? new Index(), count) : []).map(
      ({ term, sentence }) => T.WORD.texts(lower(sentence)).find((other) => wordTerms(other).includes(term)) ?? term,
    );
  }

  /**
   * This weave, drawing on an index; or a copy, if it has a memory already, whose turns must not reach the new one.
   * @param {() => Index} lend
   */
  _joinedTo(lend) {
    const weave = this.#lend ? new Weave({ maxSentences: this._limit }) : this;
    if (this.#lend) weave._reset(this._sentences);
    weave.#lend = lend;
    return weave;
  }

  /** @param {string[]} taught */
  #extend(taught) {
    const added = taught.filter((sentence) => len(sentence) <= T.LONG_SENTENCE);
    if (this._sentences.length + added.length > this._limit) {
      this._reset(this._sentences.concat(added).slice(div(this._limit, 10) - this._limit));
      return;
    }
    for (const sentence of added) {
      const passage = { sentence, terms: unique(terms(sentence)) };
      this._sentences.push(sentence);
      for (const term of passage.terms) append(this.#postings, term, passage);
    }
  }

  /** @param {string[]} taught */
  _reset(taught) {
    this._sentences = [];
    this.#postings.clear();
    this.#extend(taught);
  }

  /**
   * Related terms by their Dice coefficient, each with a sentence that has it.
   * @param {string} term
   * @param {Index} index
   * @param {number} count
   */
  _related(term, index, count) {
    const passages = this.#postings.get(term)?.slice(-T.WEAVE_SAMPLE) ?? [];
    for (const number of index.postings.get(term)?.slice(-T.WEAVE_SAMPLE) ?? []) {
      const draft = index.knots[number]._draft;
      passages.push({ sentence: draft.sentence, terms: unique(draft.terms) });
    }
    /** @type {Map<string, {times: number, sentence: string}>} */
    const together = new Map();
    for (const { sentence, terms: others } of passages) {
      for (const other of others) {
        if (other !== term && other[0] !== "#")
          together.set(other, { times: (together.get(other)?.times ?? 0) + 1, sentence });
      }
    }
    const found = Array.from(together, ([other, { times, sentence }]) => {
      const alone = (this.#postings.get(other)?.length ?? 0) + (index.postings.get(other)?.length ?? 0);
      return { term: other, strength: (2 * times) / (passages.length + alone + 2), sentence };
    });
    return sortedBy(found, ({ strength }) => -strength).slice(0, count);
  }
}
