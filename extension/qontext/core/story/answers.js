// Which sentences of a reply answer the question before it.
import { sortedBy } from "../base/lists.js";
import { among, len, partition, slice, startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { terms } from "../language/terms.js";
import { isCapital } from "../base/text.js";
import { isRare } from "./nouns.js";

/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/** @param {ResolvedSentence} told */
export const isSpeech = ({ mode }) => !among(mode, "told aside");

/** @param {ResolvedSentence} told */
export const asks = ({ passage: { text }, words }) =>
  slice(text, -3).includes("?") || (!".!,…".includes(text.slice(-1)) && T.BARE_QUESTION.match(words.line()) !== null);

/**
 * The first words of another's reply, and the later ones that are likeliest to answer.
 * @type {(asked: readonly string[], sentences: ResolvedSentence[]) => ResolvedSentence[]}
 */
export function answerTo([asker, question], sentences) {
  const speech = question ? sentences.filter((told) => told.voice !== asker && isSpeech(told)) : [];
  const reply = speech.filter((told) => told.voice === speech[0].voice && !asks(told)).slice(0, T.STATE_HITS);
  const topic = reply.length ? terms(partition(question, ' asked "')[2]) : [];
  /** @param {ResolvedSentence} told */
  function promise(told) {
    const { low, raw } = told.words;
    const named = isRare(low[0]) || raw.slice(1).some((word) => isCapital(word) && word !== "I");
    const counts = low.some((word) => T.NUMBER_WORDS.has(word) || startsWithDigit(word));
    const echoes = told.words.terms().some((term) => topic.includes(term));
    return 4 * Number(told === reply[0]) + 2 * Number(named || counts) + 2 * Number(echoes) + Number(low.length < 5);
  }
  const chosen = new Set();
  let room = T.ANSWER_LENGTH;
  for (const told of sortedBy(reply, (one) => -promise(one)).slice(0, 3)) {
    if (len(told.passage.text) > room || !(promise(told) || reply.length < 3)) continue;
    chosen.add(told);
    room -= len(told.passage.text);
  }
  return reply.filter((told) => chosen.has(told));
}
