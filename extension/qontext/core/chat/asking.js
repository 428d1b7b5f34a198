// Questions and standing instructions. Both are quoted, so they assert nothing.
import { hasAll, nth } from "../base/lists.js";
import { count, len, partition } from "../base/strings.js";
import { lower } from "../base/text.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { instructionClaim } from "./claims.js";
import { questionKnot } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */

/**
 * Whether a statement is a question, with or without its mark.
 * @param {Said} said
 */
export function isAsked({ whole, words, act }) {
  const mark = whole.low.slice(-4).findLast((word) => !"!')*".includes(word));
  if (mark && "?？".includes(mark)) return true;
  if (".!".includes(nth(whole.low, -1))) return false;
  const opensSo = T.QUESTION_WORDS.has(words.at(0)) || (T.AUXILIARIES.has(words.at(0)) && words.at(1) !== "not");
  return (opensSo && act === "ask") || T.QUESTION.match(words.line()) !== null;
}

/**
 * Note a question or a numbered line, so that a reply can answer it by its number.
 * @type {(turn: ChatTurn, label: string, words: Analysis) => void}
 */
export function noteItem(turn, label, words) {
  const { items } = turn.note;
  if (len(items) < T.MOST_ITEMS)
    turn.amendNote({ items: `${items}${label || count(items, "\n") + 1} ${words.text()}\n` });
}

/**
 * Several questions are noted together if a short reply could answer any of them.
 * @type {(turn: ChatTurn, said: Said, isItem: boolean) => void}
 */
export function keepQuestion(turn, said, isItem) {
  const [{ words }, earlier] = [said, turn.note.question];
  const closed = hasAll(T.AUXILIARIES, [lower(partition(earlier, " ")[0]), words.at(0)]);
  const together = earlier && len(earlier) < 400 && (closed || isItem);
  turn.amendNote({ question: together ? `${earlier}? ${words.text()}` : words.text() });
  if (hasAll(termSet(T.SMALL_TALK), words.terms())) return;
  const own = words.low.includes("my") || words.low.includes("i") ? T.IS_OWN : 0;
  turn.keep({ ...said, act: said.act && "ask" }, questionKnot(turn.speaker, words.text()), words, T.ASKS | own);
}

/** @type {(turn: ChatTurn, said: Said) => void} */
export function keepInstruction(turn, said) {
  const { words } = said;
  const flags = T.STANDING | T.IS_OWN | (T.THIS_CHAT.search(lower(said.sentence)) ? T.LOCAL : 0);
  const fields = { claim: instructionClaim(words, turn.speaker), rule: "instruction" };
  const draft = turn.keep(said, `${turn.name} said "${words.text()}"`, words, flags, fields);
  turn.pointHere(words.text());
  turn.amendNote({ instruction: draft.text });
}
