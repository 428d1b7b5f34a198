// What "she", "it" or "there" points back to.
import { nameEnd, questionKnot, skipAdverbs, values, verbIndex } from "./grammar.js";
import { hasAll, hasAny } from "./lists.js";
import { isNominal, mentions } from "./mentions.js";
import { isPast, stem } from "./morphology.js";
import { among, head, len } from "./strings.js";
import * as T from "./tables.js";
import { terms, termSet } from "./terms.js";
import { isCapital, lower } from "./text.js";
import { Words } from "./words.js";

/** @typedef {import("./extractor.js").Extractor} Extractor */

/**
 * Whether a few words only add to what was said before: "And peanuts too".
 * @param {Extractor} extractor
 * @param {Words} words
 */
function isFragment({ speaker, sentence }, words) {
  if (speaker !== "user" || words.length >= 7) return false;
  const adds = T.ADDING_MARK.search(` ${words.line()}`) !== null || /^(?:and|plus) /.test(lower(sentence.slice(0, 5)));
  return adds && verbIndex(words) < 0;
}

/**
 * Whether "it", "they" or "them" is empty, or points to something in its own clause.
 * @param {Words} words
 * @param {number} first
 * @param {number} weight
 */
function isSelfContained(words, first, weight) {
  const changed = termSet(`${T.CHANGE_VERBS} upped`).has(stem(words.at(first - 1)));
  if (words.at(first) === "it" && words.at(first + 1) === "to" && changed) return false; // "My doctor raised it to 20 mg."
  if (first > 0 && (weight > 2 || verbIndex(words) < 0 || hasAny(T.DETERMINERS, words.low.slice(0, first))))
    return true;
  return (
    !!T.EMPTY_IT.match(`${words.line()} `) || (words.at(first) === "they" && isPast(words.at(first + 1)) && weight > 3)
  );
}

/**
 * Within reach are the speaker's own last statement, and the other's if the speaker has made none since.
 * @param {Extractor} extractor
 */
export function antecedent(extractor) {
  const {
    speaker,
    context: [previous],
  } = extractor;
  const notes = extractor.notes().filter(({ note }) => note.knot);
  const found = notes.find(({ note }) => note.speaker === speaker) ?? notes[0] ?? { far: 0, note: extractor.note };
  const asked = found.far && previous.speaker !== speaker ? previous.question : "";
  if (asked && !T.ROLES.includes(speaker) && !hasAll(termSet(T.PLEASANTRIES), terms(asked))) {
    // The pronoun points into the question that this turn answers.
    return { far: 1, note: { ...previous, sentence: "", knot: questionKnot(previous.speaker, asked) } };
  }
  return found.far > 1 && speaker !== "user" && notes[0].far === 1 && !asked ? notes[0] : found;
}

/**
 * The one person in a note whom "she" or "he" can mean, or nothing if there is any doubt.
 * @param {Extractor} extractor
 * @param {import("./records.js").Note} note
 * @param {import("./mentions.js").Mentions} mentioned
 * @param {string} wanted "she" or "he".
 */
function personMeant(extractor, note, { people, things }, wanted) {
  const fitting = people.filter(({ gender }) => !gender || gender === wanted);
  if (fitting.length !== 1 || things.includes("*")) return "";
  const [{ phrase, gender }] = fitting;
  const nameless = !phrase.includes("'s") && !isCapital(phrase.slice(phrase.lastIndexOf(" ") + 1));
  if (phrase.startsWith("the ") && nameless) return "";
  if (gender) return phrase;
  const notes = extractor.notes().flatMap((near) => (near.note.knot ? near.note : []));
  const rivals = notes
    .slice(0, 3)
    .filter((other) => other !== note && other.speaker === extractor.speaker)
    .flatMap((other) => mentions(new Words(head(other.sentence, 300)), other.speaker, "").people);
  return rivals.some((rival) => rival.gender === wanted) ? "" : phrase;
}

/**
 * Put a phrase in place of a pronoun, and spell out an 's after it that is "is" for sure.
 * @param {Words} words
 * @param {number} i
 * @param {string} phrase
 */
function rename(words, i, phrase) {
  const word = words.at(skipAdverbs(words, i + 2));
  const is = among(word, "called named") || !(isPast(word) || among(word, "been come done had run"));
  if (words.at(i + 1) === "'s" && is) [words.raw[i + 1], words.low[i + 1], words.gap[i + 1]] = ["is", "is", " "];
  words.replace(i, i + 1, phrase);
}

/**
 * Name what a pronoun means where only one thing fits. Else give the knot that it points to.
 * @param {Extractor} extractor
 * @param {Words} words
 * @param {number} weight How many terms the words have.
 */
export function resolve(extractor, words, weight) {
  const { speaker } = extractor;
  const first = words.low.findIndex((word) => T.POINTING_WORDS.has(word));
  const fragment = isFragment(extractor, words);
  if (first < 0 && !fragment) return "";
  const [before, word, after] = [words.at(first - 1), words.at(first), words.at(first + 1)];
  if (among(word, "it they them") && !fragment && isSelfContained(words, first, weight)) return "";
  if (word === "there" && (T.AUXILIARIES.has(after) || among(before, "out in over up") || after === "for")) return "";
  const { far, note } = antecedent(extractor);
  if (!note.knot) return "";
  const readable = !among(word, "they them") && len(note.sentence) < (word === "it" ? 90 : 300);
  const earlier = new Words(readable ? note.sentence : "");
  const mentioned = mentions(earlier, note.speaker, note.addressee);
  const { people, things, places } = mentioned;
  const own = note.speaker === speaker;
  let named = "";
  if (among(word, "she he her him his")) {
    if (
      mentions(words.cut(0, first), speaker, extractor.addressee).people.length ||
      (first > 0 && nameEnd(words, 0) > 0)
    )
      return "";
    named = personMeant(extractor, note, mentioned, among(word, "she her") ? "she" : "he");
    if (named && (word === "his" || (word === "her" && isNominal(after)))) named += "'s";
  } else if (word === "there") {
    if (places.length !== 1 || values(words.cut(0, first)).length) {
      const brief = speaker === "user" ? weight < 6 : weight < 4 && first === words.length - 1;
      if (!(brief && own && len(note.knot) < T.LONGEST_CARRIED)) return "";
      extractor.reaches(far);
      return note.knot;
    }
    named = (among(stem(before), "go move fly drive travel get back") ? "to " : "in ") + places[0];
  } else if (word === "it" && first === 0 && own && things.length === 1 && !people.length && !places.length) {
    const plain = among(earlier.low[0], "i we my our the") && !hasAny(T.COORDINATORS, earlier.low);
    const nameable = things[0] !== "*" && !among(words.at(2), "my our");
    if (plain && nameable && !T.UNREAL_MOOD.search(` ${earlier.line()}`)) named = things[0];
  }
  const unwieldy = first > 6 || weight > 9 || len(note.knot) > T.LONGEST_CARRIED || note.knot.includes("```");
  if (named) rename(words, first, named);
  else if (unwieldy || (!own && far > 1) || (speaker === "assistant" && far)) return "";
  extractor.reaches(far);
  return named ? "" : note.knot;
}
