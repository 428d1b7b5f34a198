// Short answers, joined to the question that they answer, and refusals, joined to what they refuse.
import { hasAll, hasAny, lookup } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { among, count, len, partition, rstrip, slice, strip } from "../base/strings.js";
import { lower } from "../base/text.js";
import { analyse } from "../language/analysis.js";
import { actOf } from "../language/kinds.js";
import { terms, termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { filledIn, yesOrNo } from "./answers.js";
import { withoutClosing } from "./cleaning.js";
import { antecedent } from "./pronouns.js";
import { tell } from "./telling.js";
import { withFlags } from "./turn.js";
import { valueSpans } from "./values.js";
import { questionKnot } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */

/**
 * "No" of "No, you?".
 * @param {Analysis} whole
 */
export function withoutAskingBack(whole) {
  const verdict = T.ASKED_BACK.match(whole.line());
  return verdict ? whole.cut(0, count(verdict[1], " ") + 1) : whole;
}

/**
 * If a turn answers a list of questions, by their numbers or in their order: each question with its answer.
 * @param {ChatTurn} turn
 */
export function numberedAnswers(turn) {
  const [text, asked] = [strip(turn.text, " \n"), turn.previous.items];
  if (!asked || len(text) >= 1000 || (count(asked, "\n") < 2 && !T.NUMBERED.match(text))) return [];
  const rows = asked.split("\n").filter(Boolean);
  const items = new Map(rows.map((row) => partition(row, " ")).map(([number, , item]) => [number, item]));
  const numbers = T.NUMBERED.all(text);
  if (numbers.length) {
    if (numbers[0].index || numbers.some((number) => !items.has(number[1]))) return [];
    return numbers.map((number, i) => [lookup(items, number[1]), text.slice(endOf(number), numbers[i + 1]?.index)]);
  }
  const lines = T.BETWEEN_ANSWERS.replace(text, "\n").split("\n");
  const verdicts = lines.map((line) => rstrip(lower(line), ".!")).every((low) => T.YES.match(low) || T.NO.match(low));
  const fits = lines.length === items.size && lines.length > 1 && lines.every((line) => len(line) < 25);
  if (!(turn.previous.question && fits && (text.includes("\n") || verdicts))) return [];
  return [...items.values()].map((question, i) => [question, lines[i]]);
}

/**
 * "yes" or "no" if a reply says no more than that.
 * @type {(typed: Analysis, words: Analysis) => string}
 */
function bareVerdict(typed, words) {
  const line = T.NO.match(typed.line()) || !words.length ? typed.line() : words.line();
  const no = T.NO.match(line);
  const verdict = no ?? T.YES.match(line) ?? T.YES.match(typed.line());
  if (!verdict || T.IRONIC_YES.match(typed.line())) return "";
  const rest = line.startsWith(verdict[0]) ? line.slice(verdict[0].length) : line;
  if (terms(rest.replaceAll("thanks", "")).length) return "";
  return no ? "no" : rest.includes(" not") ? "" : "yes";
}

/**
 * Whether a few words can be an answer: not small talk, a statement or the start of a long reply.
 * @type {(turn: ChatTurn, said: Said, words: Analysis) => boolean}
 */
function fillsGap(turn, said, words) {
  const first = words.at(0);
  if (!first || (hasAll(termSet(T.PLEASANTRIES), words.terms()) && !among(first, "the both"))) return false;
  if ((T.FIRST_PERSON.has(first) && first !== "my") || hasAny(T.SECOND_PERSON, words.low)) return false;
  const { tags } = words;
  if (words.length > 2 && (T.HAS_CLAUSE.search(partition(tags, ",")[0]) || T.NO_SUBJECT.match(tags))) return false;
  const lively = len(turn.text) > 100 || said.sentence.includes("!");
  return turn.speaker === "user" || (words.length < 6 && !(lively && !valueSpans(words).length));
}

/**
 * Keep the statement that an answer makes of its question or, if it makes none, both of them quoted.
 * @type {(turn: ChatTurn, said: Said, asked: Analysis, answer: Analysis, statement: string) => void}
 */
function keepAnswer(turn, said, asked, answer, statement) {
  const [question, refuses] = [asked.text(), T.NO.match(answer.line())];
  const personal = asked.low.includes("else") || (statement && !hasAny(T.OFFERING, asked.low));
  said = withFlags(said, refuses && !personal ? T.DENIES : 0);
  const [before, asking] = [turn.drafts.length, questionKnot(turn.previous.speaker, question)];
  turn.needs(turn.back);
  if (statement) {
    const made = analyse(statement);
    tell(turn, { ...said, act: said.act && actOf(made) }, made, { answers: asking });
  }
  if (turn.drafts.length > before || !(asked.terms().length || refuses || answer.terms().length)) return;
  const text = `asked "${question}?", ${turn.name} answered "${answer.text()}"`;
  const words = analyse(`${question} ${answer.text()}`);
  const flags = T.REPLIES | (turn.speaker !== "user" || hasAny(T.SECOND_PERSON, asked.low) ? T.IS_OWN : 0);
  const { far, note } = turn.ownLast();
  if (T.ASKS_WHY.match(asked.line()) && note.knot && len(note.knot) <= T.LONGEST_CARRIED) {
    turn.needs(far); // a reason stays with its fact
    const both = analyse(`${note.sentence} .`).concat(words);
    turn.keep(said, `${note.knot}; ${text}`, both, flags | T.CARRIES_ANTECEDENT, { extends: note.knot });
  } else turn.keep(said, text, words, flags, { extends: asking });
}

/**
 * Join a short answer to its question. Say whether that used the statement up.
 * @type {(turn: ChatTurn, said: Said, question: string) => boolean}
 */
export function readAnswer(turn, said, question) {
  const [asked, typed] = [analyse(question), withoutClosing(said.whole)];
  const isOpen = T.QUESTION_WORDS.has(asked.at(0));
  let { words } = said;
  if (words.length > T.LONGEST_ANSWER) return false;
  const verdict = bareVerdict(typed, words);
  if (verdict) {
    if (isOpen || (verdict === "yes" && asked.at(0).startsWith("any"))) return false;
    keepAnswer(turn, said, asked, typed, yesOrNo(asked, verdict === "yes"));
    return true;
  }
  const naming = isOpen && T.IT_IS.match(words.line());
  if (naming && valueSpans(words).length) words = words.cut(count(naming[0], " "));
  if (!fillsGap(turn, said, words) || (said.act === "no" && !isOpen)) return false;
  const hasVerdict = T.YES.match(typed.line()) || T.NO.match(typed.line());
  keepAnswer(turn, said, asked, hasVerdict ? typed : words, filledIn(asked, words));
  return true;
}

/**
 * A "so am I" or "I don't" after the user's statement about someone else travels with it.
 * @type {(turn: ChatTurn, said: Said) => boolean}
 */
export function readEcho(turn, said) {
  if (!T.ELLIPSIS.match(said.words.line())) return false;
  const [far, note] = antecedent(turn);
  if (!far || note.speaker !== turn.speaker || note.sentence.startsWith("I ")) return false;
  turn.needs(far);
  const text = `${note.knot}; ${turn.name} added "${said.words.text()}"`;
  turn.keep(said, text, analyse(note.sentence), T.IS_OWN | T.CARRIES_ANTECEDENT, { extends: note.knot });
  return true;
}

/**
 * A short refusal carries what it refuses. A longer one is a statement, which that turn's knots bring along.
 * @type {(turn: ChatTurn, said: Said) => boolean}
 */
export function readRefusal(turn, said) {
  const [{ previous }, { words }, typed] = [turn, said, withoutClosing(said.whole)];
  const target = previous.question ? questionKnot(previous.speaker, previous.question) : previous.knot;
  const weight = words.terms().length;
  turn.needs(turn.back);
  if (weight > 2 || (weight && among(words.low[0], "i my") && words.low[0] !== typed.at(0))) return false;
  const [text, refused] = [`${turn.name} answered "${typed.text()}"`, previous.question || previous.sentence];
  if (len(target) <= T.LONGEST_CARRIED && !target.includes("\n")) {
    const flags = T.REPLIES | T.CARRIES_ANTECEDENT;
    turn.keep(said, `${target}; ${text}`, analyse(refused).concat(typed), flags, { extends: target });
  } else turn.keep(said, `${text} to "…${slice(refused, -60)}"`, typed, T.REPLIES);
  return true;
}
