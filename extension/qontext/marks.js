// Finding the knot that a pin or a removal was put on, even if another release has cut or worded it differently.
import { digest, sentences } from "./core/base/text.js";
import { terms } from "./core/language/terms.js";
import { sentenceOf } from "./records.js";
import { hasPhrase, likeness } from "./words.js";

/** @typedef {import("./records.js").Knot} Knot */
/** @typedef {import("./records.js").Statement} Statement */
/** @typedef {import("./saved.js").KnotMark} KnotMark */

const ALIKE = 0.5; // the likeness to its mark that one of several knots of a sentence has, at least

/**
 * @param {Knot} knot
 * @returns {KnotMark}
 */
export function markFor(knot) {
  return { text: knot.text, sentence: digest(sentenceOf(knot)), kind: knot.kind };
}

/**
 * A test of whether a knot's sentence is the one that a mark was put on, or a part of it, or holds it.
 * @param {KnotMark} mark
 * @param {string} message the text that holds the sentence, unless it has been edited away
 * @returns {(sentence: string) => boolean}
 */
export function sentenceTest(mark, message) {
  const marked = sentences(message).find((one) => digest(one) === mark.sentence);
  const overlaps = (/** @type {string} */ one) => !!marked && (hasPhrase(marked, one) || hasPhrase(one, marked));
  return (sentence) => digest(sentence) === mark.sentence || overlaps(sentence);
}

/**
 * Whether a mark was put on this state. "Mira has the key" and "Mira has the map" are alike, and are two states.
 * @param {KnotMark} mark
 * @param {string} message
 * @param {Statement} state
 */
export function isOnState(mark, message, { kind, text, sentence }) {
  if (mark.kind !== kind) return false;
  return mark.text === text || (terms(mark.text).join() === terms(text).join() && sentenceTest(mark, message)(sentence));
}

/**
 * The knots, other than states, that a mark means: those with its words, or else the one of its sentence most like it.
 * @param {KnotMark} mark
 * @param {string} message
 * @param {Knot[]} knots
 */
export function meantBy(mark, message, knots) {
  const same = knots.filter((knot) => knot.text === mark.text);
  if (same.length) return same;
  const isOfSentence = sentenceTest(mark, message);
  const candidates = knots.filter((knot) => isOfSentence(sentenceOf(knot)));
  const [best] = candidates.toSorted((a, b) => likeness(b.text, mark.text) - likeness(a.text, mark.text));
  if (!best) return [];
  const isQuoted = best.text.includes(sentenceOf(best));
  return isQuoted || likeness(best.text, mark.text) >= ALIKE ? [best] : [];
}

/**
 * Whether the user has removed a state, or the passage that it is read from.
 * @param {Statement} state
 * @param {import("./lines.js").Line} line
 * @param {Knot[]} passages of that line
 */
export function isStruck(state, { text, struck = [] }, passages) {
  return struck.some((mark) => {
    if (mark.kind) return isOnState(mark, text, state);
    return meantBy(mark, text, passages).some((passage) => sentenceOf(passage) === state.sentence);
  });
}
