// What "she", "it" or "there" points to.
import { hasAny } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { among, len, partition } from "../base/strings.js";
import { analyse } from "../language/analysis.js";
import { terms, termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { flagsOf } from "./traits.js";
import { questionKnot } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */

/**
 * Where a statement first has a pronoun for something outside itself, or -1.
 * @param {Analysis} words
 */
export function anaphorAt(words) {
  for (const [i, word] of words.low.slice(0, 8).entries()) {
    const [before, after] = [words.at(i - 1), words.at(i + 1)];
    if (word === "that" && among(after, "one last")) return i;
    if (!T.ANAPHORS.has(word) || word === "that") continue;
    if (word === "there" && (T.AUXILIARIES.has(after) || among(before, "out in over up"))) continue;
    if (T.PERSON_PRONOUNS.has(word)) {
      return flagsOf(words, 0, i) & T.HAS_NAME || hasAny(T.PEOPLE, words.low.slice(0, i)) ? -1 : i;
    }
    if (word === "there" || among(after, "to up down")) return i;
    const mentions = words.terms(0, i).length > 2 || hasAny(T.DETERMINERS, words.low.slice(1, i));
    return mentions || T.EMPTY_IT.match(`${words.low.slice(i).join(" ")} `) ? -1 : i;
  }
  return -1;
}

/**
 * Within reach are the speaker's own last statement, and the other's if the speaker has made none since.
 * @param {ChatTurn} turn
 * @returns {[far: number, note: import("../base/drafts.js").Note]}
 */
export function antecedent({ note: own, context, previous, back, speaker }) {
  if (own.knot) return [0, own];
  /** @type {[number, import("../base/drafts.js").Note][]} */
  const notes = context.flatMap((note, i) => (note.knot ? [[i + 1, note]] : []));
  if (!notes.length) return [0, own];
  const [far, note] = notes.find((pair) => pair[1].speaker === speaker) ?? notes[0];
  const asked = previous.question;
  if (!T.ROLES.includes(speaker) && terms(asked).some((term) => !termSet(T.PLEASANTRIES).has(term))) {
    // The pronoun points into the question that this turn answers.
    return [back, { ...previous, sentence: "", knot: questionKnot(previous.speaker, asked) }];
  }
  return speaker !== "user" && notes[0][0] === 1 && !asked ? notes[0] : [far, note];
}

/**
 * The one person of the speaker's, such as "my aunt Ida", whom "she" or "he" can mean, or nothing.
 * @param {Analysis} earlier
 * @param {string} pronoun
 */
function personMeant(earlier, pronoun) {
  if (T.SOMEONE_NEW.search(earlier.line())) return "";
  const rivals = among(pronoun, "she her") ? T.MEN : T.WOMEN;
  const fitting = [];
  for (const match of T.PERSON_NAMED.all(earlier.tags)) {
    const noun = earlier.low.slice(match.index, endOf(match)).findLast((word) => T.PEOPLE.has(word));
    if (match[0][0] === "M" || (noun && !rivals.has(noun))) {
      fitting.push(earlier.low[match.index] === "my" ? earlier.text(match.index, endOf(match)) : "");
    }
  }
  const people = earlier.low.filter((word) => T.PEOPLE.has(word) && !rivals.has(word)).length;
  return fitting.length === 1 && people === 1 && fitting[0] ? `m${fitting[0].slice(1).replaceAll(",", "")}` : "";
}

/**
 * A statement with the person in place of "she" or "he", where only one fits.
 * @type {(turn: ChatTurn, words: Analysis, at: number) => Analysis | null}
 */
export function withPersonNamed(turn, words, at) {
  const [[far, note], word] = [antecedent(turn), words.low[at]];
  if (!among(word, "she he his") || note.speaker !== turn.speaker || len(note.sentence) > 200) return null;
  const person = note.sentence && personMeant(analyse(note.sentence), word);
  if (!person) return null;
  turn.needs(far);
  const shortened = words.gap[at + 1] === "" && T.AUXILIARIES.has(words.low[at + 1]);
  const ending = shortened ? ` ${words.low[at + 1]}` : word === "his" ? "'s" : "";
  return analyse(`${words.text(0, at)} ${person}${ending} ${words.text(at + 1 + Number(shortened))}`);
}

/**
 * Whether a statement opens with someone of the speaker's, such as "my sister's dog".
 * @param {Analysis} words
 */
export function isOfOthers({ low }) {
  if (!among(low[0], "my our") || (low.slice(0, 4).includes("and") && low.slice(0, 5).includes("i"))) return false;
  return low.slice(1, 4).some((word) => T.OTHER_PEOPLE.has(partition(word, "'")[0]));
}

/**
 * "She" and "he" need a person in the statement that they point to.
 * @type {(pronoun: string, earlier: string) => boolean}
 */
function mayMean(pronoun, earlier) {
  if (!T.PERSON_PRONOUNS.has(pronoun) || !earlier) return true;
  const words = analyse(earlier);
  return words.tags.includes("M") || words.low.some((word) => T.PERSON_WORDS.has(partition(word, "'")[0]));
}

/**
 * The earlier knot that a statement needs beside it to be understood, if it is short enough to carry.
 * @type {(turn: ChatTurn, words: Analysis, anaphor: string) => string}
 */
export function carriedKnot(turn, words, anaphor) {
  if (words.terms().length > 9) return "";
  const [far, note] = antecedent(turn);
  // A change comes with the fact that it changes anyway, and must fit where that fact does not.
  const longest = far && flagsOf(words) & T.HAS_CHANGE_WORD ? 48 : T.LONGEST_CARRIED;
  const reachable = turn.speaker === "assistant" ? far < 1 : far < 2 || note.speaker === turn.speaker;
  if (!reachable || !note.knot || len(note.knot) > longest || note.knot.includes("\n")) return "";
  if (!mayMean(anaphor, note.sentence)) return "";
  turn.needs(far);
  return note.knot;
}
