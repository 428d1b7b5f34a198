// Reads a turn of chat into drafts, in the light of the notes that the turns before it left.
import { hasAny, nth } from "../base/lists.js";
import { among, count, strip } from "../base/strings.js";
import { sentences } from "../base/text.js";
import { analyse } from "../language/analysis.js";
import { facetOf, judgeTurn, plainlyRefuses } from "../language/kinds.js";
import { cutRunOns, readSentences } from "../language/statements.js";
import * as T from "../tables.js";
import { isAsked, keepInstruction, keepQuestion, noteItem } from "./asking.js";
import { readAssistant } from "./assistant.js";
import { readChoice } from "./choices.js";
import { addedClaim } from "./claims.js";
import { clean } from "./cleaning.js";
import { hasSecondThoughts, keepRequestToForget, opensWithRequestToForget, readCorrection, readTakingBack } from "./corrections.js";
import { rejoined, splitOwnClauses } from "./joining.js";
import { numberedAnswers, readAnswer, readEcho, readRefusal, withoutAskingBack } from "./replies.js";
import { tell } from "./telling.js";
import { ChatTurn, newSaid, NO_NOTE, withFlags } from "./turn.js";
import { leadIns, markedOff, quoteOthers, quoteOwn, withLayout } from "./voices.js";

/** @typedef {import("../language/statements.js").Statement} Statement */
/** @typedef {import("./turn.js").Said} Said */
/** @typedef {import("../language/kinds.js").Verdict} Verdict */
/** @typedef {import("../base/drafts.js").Note} Note */

const NO_VERDICT = { act: "", margin: 0, inDoubt: false, introduces: 0 };

/**
 * System and tool text speaks for nobody, and an added fact is as the program wrote it.
 * @type {(turn: ChatTurn, sentence: string) => void}
 */
function keepVerbatim(turn, sentence) {
  const [words, topic, { speaker }] = [analyse(sentence), turn.record.topic ?? "", turn];
  if (!words.terms().length) return;
  const said = newSaid(words, words, sentence);
  if (speaker) {
    turn.keep(said, `${speaker}: "${sentence}"`.replaceAll("\n", "\\n"), words, 0, { subject: speaker });
    return;
  }
  const text = "([".includes(sentence[0]) && T.FORGED.match(sentence) ? `"${sentence}"` : sentence;
  const fields = { subject: topic, act: "fact", facet: facetOf(words, "fact"), ...addedClaim(sentence, topic) };
  turn.keep(said, text, words, 0, fields);
}

/**
 * Between friends little is pasted and nothing is dictated, so the model reads their turns only after a colon.
 * @type {(turn: ChatTurn, whole: Statement[]) => [Statement[], Verdict[]]}
 */
function judge(turn, whole) {
  const typedToUs = turn.instructs || turn.speaker === "user";
  if (!typedToUs && !whole.some(({ words, sentence }) => words.low.includes(":") && sentence[0] !== "[")) {
    const refuses = whole.length && whole[0].words.length < 8 && plainlyRefuses(whole[0].words);
    return [whole, whole.map((_, i) => (refuses && !i ? { ...NO_VERDICT, act: "no" } : NO_VERDICT))];
  }
  const [statements, { game, other, neatness }] = [cutRunOns(whole), turn.ownPrevious];
  const [verdicts, lead] = judgeTurn(statements, { game, other, neatness }, turn.previous !== NO_NOTE);
  turn.amendNote(lead);
  if (typedToUs) return [statements, verdicts];
  return [
    statements,
    verdicts.map((one) => (one.act === "other" ? one : { ...NO_VERDICT, introduces: one.introduces })),
  ];
}

/** @type {(turn: ChatTurn, said: Said) => number} */
function returnFlags(turn, said) {
  const flags = hasSecondThoughts(turn, said) ? T.HAS_CHANGE_WORD | T.HAS_ANAPHOR : 0;
  const refuses = said.act === "no" && !turn.drafts.length && (turn.previous.question || turn.previous.knot);
  if (refuses) return flags | T.DENIES | T.HAS_CHANGE_WORD;
  const doubts = !said.number && said.whole.at(1) === "not" && said.whole.low.at(-1) === "?"; // "Isn't it Thursday?"
  return flags | (doubts ? T.DENIES : 0);
}

/**
 * Read a statement that takes back, corrects, answers, chooses or refuses. Say whether that used it up.
 * @type {(turn: ChatTurn, said: Said, question: string) => boolean}
 */
function readReturn(turn, said, question) {
  if (said.whole.length > T.LONGEST_REPLY || said.act === "rule" || isAsked(said)) return false;
  const flagged = withFlags(said, returnFlags(turn, said));
  if (readTakingBack(turn, said) || readCorrection(turn, flagged)) return true;
  if (said.act === "forget") return false;
  if (turn.previous.options && said.words.length && readChoice(turn, said)) return true;
  if (question && !said.number && readAnswer(turn, said, question)) return true;
  if (turn.speaker === "user" && !question && !turn.drafts.length && readEcho(turn, said)) return true;
  return !!(flagged.flags & T.DENIES) && readRefusal(turn, flagged);
}

/**
 * The fact in "Did I mention that I ...?", or in a request's "since I ...".
 * @param {Said} said
 * @param {Statement} statement
 */
function withoutFrame({ words, whole, act }, statement) {
  let frame = T.FACT_IN_DISGUISE.match(words.line());
  if (!frame && T.FACT_ACTS.includes(act) && (statement.goesOn || whole.low.at(-1) === ",")) {
    frame = T.GIVES_REASON.match(words.line());
    if (!frame || !among(words.at(count(frame[0], " ")), "i my we our")) return words;
  }
  const start = frame ? count(strip(frame[0], " "), " ") + 1 : 0;
  return start && start < words.length - 2 ? words.cut(start) : words;
}

/**
 * Read a person's own words, which stand by themselves.
 * @type {(turn: ChatTurn, said: Said, statement: Statement) => void}
 */
function readOwn(turn, said, statement) {
  if (!said.words.length || (said.number >= T.OPENING && readTakingBack(turn, said))) return;
  said = withFlags(said, returnFlags(turn, said));
  const words = withoutFrame(said, statement);
  const asks = words === said.words && isAsked(said) && !(statement.goesOn && T.FACT_ACTS.includes(said.act));
  if (asks || statement.block.label) noteItem(turn, statement.block.label, words);
  if (said.act === "forget" && words !== said.words) said = { ...said, act: "fact" };
  else if (among(said.act, "rule forget") && !turn.instructs) said = { ...said, act: "ask" };
  else if (turn.instructs && words === said.words && opensWithRequestToForget(words)) said = { ...said, act: "forget" };
  if (said.act === "forget") keepRequestToForget(turn, said);
  else if (said.act === "rule") keepInstruction(turn, said);
  else if (asks) keepQuestion(turn, said, statement.block.kind === "item");
  else {
    const thorough = turn.speaker === "user" || hasAny(T.CLAIMING, words.low);
    const isUpdate = T.UPDATE_WORDS.includes(said.whole.low[0]);
    for (const part of splitOwnClauses(words, thorough ? T.LONGEST_SPLIT : 16)) tell(turn, said, part, { isUpdate });
  }
}

/** @type {(turn: ChatTurn, text: string, question: string) => void} */
function readPerson(turn, text, question) {
  const all = readSentences(text);
  const marked = markedOff(all);
  const [statements, verdicts] = judge(turn, all);
  const judged = rejoined(statements, withLayout(statements, verdicts, marked));
  const leads =
    (judged.length && turn.note.game) || judged.some(({ verdict }) => verdict.inDoubt) ? leadIns(judged) : [];
  for (const [number, { statement, verdict }] of judged.entries()) {
    const whole = question && !number ? withoutAskingBack(statement.words) : statement.words;
    const { act, margin: certainty } = verdict;
    const said = newSaid(whole, clean(whole, turn.addressee), statement.sentence, { act, certainty, number });
    if (verdict.inDoubt && !among(act, "ask no chat")) {
      const label = marked.get(statement.sentence);
      const leadIn = label && !statement.sentence.includes(label) ? `after "${label}"` : leads[number];
      quoteOthers(turn, said, leadIn || turn.ownPrevious.leadIn);
    } else if (verdict.quoted && T.FACT_ACTS.includes(act) && said.words.terms().length) quoteOwn(turn, said);
    else if (number >= T.OPENING || !readReturn(turn, said, question)) readOwn(turn, said, statement);
  }
  if (leads.length && turn.note.game > T.FULL_BELIEF / 4) {
    turn.amendNote({ leadIn: turn.ownPrevious.leadIn || nth(leads, -1) });
  }
}

/**
 * @param {import("../base/records.js").Entry} record
 * @param {string} text
 * @param {Note[]} context
 * @returns {import("../base/drafts.js").Reading}
 */
export function readTurn(record, text, context) {
  const turn = new ChatTurn(record, text, context);
  if (!record.speaker || among(record.speaker, "system tool")) {
    for (const sentence of sentences(text)) keepVerbatim(turn, sentence);
  } else if (record.speaker === "assistant") readAssistant(turn);
  else {
    const answers = numberedAnswers(turn);
    for (const [question, answer] of answers) readPerson(turn, answer, question);
    if (!answers.length) readPerson(turn, text, turn.previous.question);
  }
  return { text, context, drafts: turn.drafts, note: turn.note, reach: turn.reach };
}
