// Sentences that take back, correct, answer or deny an earlier one.
import { newClaim } from "../base/drafts.js";
import { hasAll, hasAny } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { among, count, len, partition, rstrip, slice, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { terms, termSet } from "../language/terms.js";
import { lower, sentences } from "../base/text.js";
import { analyse } from "../language/analysis.js";
import { filledIn, putRight, yesOrNo } from "./answers.js";
import { values } from "./claims.js";
import { antecedent } from "./pronouns.js";
import { clean, closingStart, joined } from "./statements.js";
import { questionKnot } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./reader.js").ChatReader} ChatReader */

/**
 * A "so am I" or "I don't" after the user's statement about someone else travels with it.
 * @type {(turn: ChatReader, words: Analysis) => boolean}
 */
function echo(turn, words) {
  const [far, note] = antecedent(turn);
  if (!T.ELLIPSIS.match(words.line()) || !far || note.speaker !== turn.speaker) return false;
  if (note.sentence.startsWith("I ")) return false;
  turn.needs(far);
  const text = `${note.knot}; ${turn.name} added "${words.text()}"`;
  turn.keep(text, turn.name, analyse(note.sentence), T.IS_OWN | T.CARRIES_ANTECEDENT, { extends: note.knot });
  return true;
}

/**
 * A short refusal carries what it refuses. A longer one is a statement, which that turn's knots bring along.
 * @type {(turn: ChatReader, said: Analysis, words: Analysis) => boolean}
 */
function deny(turn, said, words) {
  const { previous, name } = turn;
  const target = previous.question ? questionKnot(previous.speaker, previous.question) : previous.knot;
  if (!target || !T.DENIAL.match(said.line())) return false;
  turn.cues |= T.DENIES | T.HAS_CHANGE_WORD;
  turn.needs(turn.back);
  const weight = words.terms().length;
  if (weight > 2 || (weight && among(words.low[0], "i my") && words.low[0] !== said.low[0])) return false;
  const [text, denied] = [`${name} answered "${said.text()}"`, previous.question || previous.sentence];
  if (len(target) <= T.LONGEST_CARRIED && !target.includes("\n")) {
    turn.keep(`${target}; ${text}`, name, joined(analyse(denied), said), T.REPLIES | T.CARRIES_ANTECEDENT, { extends: target });
  } else turn.keep(`${text} to "…${slice(denied, -60)}"`, name, said, T.REPLIES);
  return true;
}

/**
 * The note with what the speaker said last, in this turn or the one before.
 * @param {ChatReader} turn
 */
function ownLast({ note: own, context, speaker }) {
  const notes = [own, ...context].map((note, far) => ({ far, note })).filter(({ note }) => note.speaker === speaker);
  return notes.slice(0, 2).find(({ note }) => note.knot || note.question) ?? { far: 0, note: own };
}

/**
 * A joke, a "wrong chat" or a request to forget: what it takes back is no longer packed as it was said.
 * @type {(turn: ChatReader, words: Analysis) => boolean}
 */
function takeBack(turn, words) {
  const [line, { name }, flags] = [words.line(), turn, T.RETRACTS | T.HAS_CHANGE_WORD | T.HAS_ANAPHOR];
  const forgetting = turn.addressee === "assistant" ? T.FORGETTING.search(line) : null;
  const joke = T.TAKING_BACK.match(line);
  let text = `${name} said "${words.text()}"`;
  if (forgetting?.[1]) {
    const ends = terms(forgetting[1]).filter((term) => !termSet(T.FORGETTING_FRAME).has(term));
    if (!ends.length || ends.length > 4) return false;
    turn.keep(text, name, words, flags, {
      claim: newClaim(`=${turn.speaker}|~`, "~", "event", { ends }),
      rule: "forget",
    });
    return true;
  }
  const { far, note } = ownLast(turn);
  if (!note.knot || !note.sentence || !(forgetting || joke)) return false;
  const doubtful = (forgetting || joke?.[2]) && (turn.previous.knot || turn.previous.question);
  if (far && (doubtful || note.question || joke?.[1])) return false;
  if (!forgetting) {
    text = `${name} took back the earlier words "${note.sentence}", saying "${words.text()}"`;
    words = joined(analyse(`${note.sentence} .`), words);
  }
  turn.keep(text, name, words, flags | T.UNREAL, { rule: "take-back", corrects: note.knot });
  turn.needs(far);
  turn.noted("");
  return true;
}

/**
 * Say the speaker's last statement again with the value that this sentence corrects, if it plainly does.
 * @type {(turn: ChatReader, whole: Analysis) => boolean}
 */
function correct(turn, whole) {
  const start = count(T.CORRECTING.match(`${whole.line()} `)?.[0] ?? "", " ");
  const { far, note } = ownLast(turn);
  const cues = whole.low.filter((word) => T.SECOND_THOUGHTS.has(word) && (word !== "*" || count(turn.text, "*") === 1));
  if (turn.previous.question && far && !hasAny(T.SURE_SLIP, cues)) return false;
  if (!cues.length || !note.knot || start >= whole.length || whole.length >= start + 9) return false;
  const statement = putRight(analyse(note.sentence), whole.cut(start), hasAny(T.SURE_SLIP, cues));
  if (!statement || statement === note.sentence) return false;
  turn.needs(far);
  turn.cues = 0;
  turn.statement(analyse(statement), true, note.knot);
  return true;
}

/**
 * Whether a few words can be an answer: not small talk, a statement or the start of a long reply.
 * @type {(turn: ChatReader, words: Analysis) => boolean}
 */
function fillsGap(turn, words) {
  const first = words.at(0);
  if (!first || (hasAll(termSet(T.PLEASANTRIES), words.terms()) && !among(first, "the both"))) return false;
  if ((T.FIRST_PERSON.has(first) && first !== "my") || hasAny(T.SECOND_PERSON, words.low)) return false;
  const { tags } = words;
  if (words.length > 2 && (T.HAS_CLAUSE.search(partition(tags, ",")[0]) || T.NO_SUBJECT.match(tags))) return false;
  const lively = len(turn.text) > 100 || turn.sentence.includes("!");
  return turn.speaker === "user" || (words.length < 6 && !(lively && !values(words).length));
}

/**
 * Join a short answer to its question. Say whether that used the sentence up.
 * @type {(turn: ChatReader, question: string, said: Analysis, words: Analysis) => boolean}
 */
function answer(turn, question, said, words) {
  const asked = analyse(question);
  const line = T.NO.match(said.line()) || !words.length ? said.line() : words.line();
  const no = T.NO.match(line);
  const verdict = no ?? T.YES.match(line) ?? T.YES.match(said.line());
  const rest = verdict && line.startsWith(verdict[0]) ? line.slice(verdict[0].length) : line;
  const bare = !!verdict && !terms(rest.replaceAll("thanks", "")).length && (!!no || !rest.includes(" not"));
  const open = T.QUESTION_WORDS.has(asked.at(0));
  if (bare && (open || (!no && asked.at(0).startsWith("any")))) return false;
  if (!bare) {
    const opening = T.IT_IS.match(words.line());
    if (opening && open && values(words).length) words = words.cut(count(opening[0], " "));
    if (!fillsGap(turn, words) || (T.DENIAL.match(said.line()) && !open)) return false;
  }
  turn.needs(turn.back);
  const statement = bare ? yesOrNo(asked, !no) : filledIn(asked, words);
  const personal = asked.low.includes("else") || (statement && !hasAny(T.OFFERING, asked.low));
  if (no && !personal) turn.cues |= T.DENIES;
  const [before, asking] = [turn.drafts.length, questionKnot(turn.previous.speaker, question)];
  if (statement) turn.statement(analyse(statement), false, "", asking);
  if (turn.drafts.length === before && (asked.terms().length || no || !bare)) {
    const reply = (verdict ? said : words).text();
    const own = hasAny(T.SECOND_PERSON, asked.low) || turn.speaker !== "user" ? T.IS_OWN : 0;
    const text = `asked "${question}?", ${turn.name} answered "${reply}"`;
    turn.keep(text, turn.name, analyse(`${question} ${reply}`), own | T.REPLIES, { extends: asking });
  }
  return true;
}

/**
 * Tie short answers to a list of questions, by their numbers or else by their order. Say whether they were.
 * @param {ChatReader} turn
 */
export function answerItems(turn) {
  if (len(turn.text) >= 1000 || (count(turn.previous.items, "\n") < 2 && !T.NUMBERED.match(turn.text))) return false;
  const rows = turn.previous.items.split("\n").filter(Boolean);
  const items = new Map(rows.map((row) => partition(row, " ")).map(([number, , item]) => [number, item]));
  const text = strip(turn.text, " \n");
  const numbers = T.NUMBERED.all(text);
  let answers = numbers.map((number, i) => [number[1], text.slice(endOf(number), numbers[i + 1]?.index)]);
  if (numbers[0]?.index) answers = [];
  if (!numbers.length && turn.previous.question) {
    const lines = T.BETWEEN_ANSWERS.replace(text, "\n").split("\n");
    const verdicts = lines.map((line) => rstrip(lower(line), ".!")).every((low) => T.YES.match(low) || T.NO.match(low));
    const plain = text.includes("\n") || verdicts;
    const fit = plain && lines.length === items.size && lines.length > 1 && lines.every((line) => len(line) < 25);
    answers = fit ? [...items.keys()].map((number, i) => [number, lines[i]]) : [];
  }
  if (!answers.length || answers.some(([number]) => !items.has(number))) return false;
  for (const [number, given] of answers) {
    for (const [i, sentence] of sentences(given).entries()) {
      const whole = analyse(sentence);
      [turn.sentence, turn.cues] = [sentence, 0];
      if (i || !answer(turn, items.get(number) ?? "", whole.cut(0, closingStart(whole, 0, "")), clean(whole, ""))) {
        turn.heard = 3; // too late in the turn to be taken for the answer to another question
        turn.hear(sentence, turn.speaker, turn.addressee);
      }
    }
  }
  return true;
}

/**
 * Read a sentence that takes back, corrects, answers or denies. Say whether that used it up.
 * @type {(turn: ChatReader, whole: Analysis, words: Analysis, asks: boolean) => boolean}
 */
export function returns(turn, whole, words, asks) {
  if (!whole.length || whole.length > 40) return false;
  const { question } = turn.previous;
  const opening = whole.low.slice(0, Math.max(whole.length - words.length - 1, 1));
  const turning = hasAny(T.SECOND_THOUGHTS, opening) || (among(whole.low[0], "not nope") && turn.speaker === "user");
  turn.cues = turning ? T.HAS_CHANGE_WORD | T.HAS_ANAPHOR : 0;
  if (hasAny(T.RETRACTING, whole.low) && takeBack(turn, words)) return true;
  const verdict = asks && turn.heard === 1 && question && T.ASKED_BACK.match(whole.line());
  if (verdict) whole = words = whole.cut(0, count(verdict[1], " ") + 1);
  else if (asks || turn.heard > 2) {
    if (turn.heard === 1 && whole.at(1) === "not") turn.cues |= T.DENIES; // "Isn't it Thursday?"
    return false;
  }
  if ((turning || hasAny(T.SURE_SLIP, whole.low)) && correct(turn, whole)) return true;
  if (turn.drafts.length || !turn.context.length) return false;
  if (!question && turn.speaker !== "user" && !T.DENIAL.match(whole.line())) return false;
  if (turn.isStanding(words)) return false;
  const said = whole.cut(0, closingStart(whole, 0, ""));
  if (turn.heard === 1 && question && words.length <= 8 && answer(turn, question, said, words)) return true;
  return (turn.speaker === "user" && !question && echo(turn, words)) || deny(turn, said, words);
}
