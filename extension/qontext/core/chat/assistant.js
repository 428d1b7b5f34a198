// Reads an assistant's turn. What it says stays in its own words, and a list's item keeps its heading.
import { hasAny } from "../base/lists.js";
import { head, len, rstrip } from "../base/strings.js";
import { lower, sentences } from "../base/text.js";
import { analyse } from "../language/analysis.js";
import { readBlocks } from "../language/blocks.js";
import { actOf } from "../language/kinds.js";
import * as T from "../tables.js";
import { isAsked, keepQuestion, noteItem } from "./asking.js";
import { clean } from "./cleaning.js";
import { anaphorAt, carriedKnot } from "./pronouns.js";
import { isEmpty } from "./telling.js";
import { newSaid } from "./turn.js";
import { uncapitalised } from "./wording.js";

/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */
/** @typedef {import("../language/blocks.js").Block} Block */

/** @param {Block} block */
const shownHeading = ({ heading }) =>
  len(heading) <= T.SHORT_HEADING || T.WARNING.search(lower(heading)) ? heading : "";

/**
 * The items that a reply can choose among, a line each: the numbered ones, or else those of the first list.
 * @param {Block[]} blocks
 */
function optionsOf(blocks) {
  const all = blocks.filter(({ kind }) => kind === "item");
  const numbered = all.filter(({ label }) => label);
  const items = numbered.length ? numbered : all.filter(({ heading }) => heading === all[0].heading);
  const lines = (items.length > 1 ? items.slice(0, T.MOST_OPTIONS) : []).map(({ place, text }) => {
    const words = analyse(head(text, 400).replaceAll("\n", " "));
    return `${place} ${words.text(0, T.LONGEST_OPTION)}${words.length > T.LONGEST_OPTION ? "…" : ""}`;
  });
  return lines.join("\n");
}

/**
 * Whether the assistant writes in someone else's name, so that its "I" is not itself.
 * @param {ChatTurn} turn
 */
const isDrafting = ({ previous, text }) =>
  !!T.DRAFTING.search(lower(`${previous.sentence} ${previous.question}`)) || lower(text.slice(0, 5)) === "dear ";

/** @type {(turn: ChatTurn, said: Said, opened: Block | null) => void} */
function keepRemark(turn, said, opened) {
  let [{ words }, text, rule] = [said, uncapitalised(said.words), ""];
  const [own, heading, isItem] = [
    hasAny(T.FIRST_PERSON, words.low),
    opened ? shownHeading(opened) : "",
    opened?.kind === "item",
  ];
  const drafted = own && (isDrafting(turn) || opened?.kind === "quote");
  const anaphor = isItem || heading || drafted ? "" : words.at(anaphorAt(words));
  const carried = anaphor ? carriedKnot(turn, words, anaphor) : "";
  if (opened && isItem && opened.place && opened.place <= T.ORDINALS.length) {
    [words, rule] = [analyse(`${T.ORDINALS[opened.place - 1]} ${opened.place}.`).concat(words), "list-item"];
  }
  if (opened?.label) text = `${opened.label}. ${text}`;
  if (heading) [text, words] = [`${heading}: ${text}`, words.concat(analyse(`. ${heading}`))];
  let flags = hasAny(T.SECOND_PERSON, said.words.low) ? T.ADDRESSES : 0;
  if (drafted) text = `the assistant drafted "${text}"`;
  else {
    text = carried ? `${carried}; ${text}` : `assistant: ${text}`;
    flags |= (own ? T.IS_OWN : 0) | (carried ? T.CARRIES_ANTECEDENT : 0);
  }
  turn.keep(said, text, words, flags, { extends: carried, rule });
  turn.pointHere(said.words.text());
}

/** @param {import("../language/analysis.js").Analysis} words */
const refuses = (words) => hasAny(T.DENYING, words.low) && actOf(words, "assistant") === "no";

/** @type {(turn: ChatTurn, said: Said) => void} */
function refuseInstruction(turn, said) {
  turn.needs(turn.back);
  const text = `the assistant refused an instruction, saying "${rstrip(said.whole.text(), ".")}"`;
  turn.keep(said, text, said.whole, T.RETRACTS, { rule: "refusal", corrects: turn.previous.instruction });
}

/**
 * `opened` is the block whose first sentence this is.
 * @type {(turn: ChatTurn, said: Said, opened: Block | null) => void}
 */
function hearAssistant(turn, said, opened) {
  const [{ words }, isItem, asks] = [said, opened?.kind === "item", isAsked(said)];
  if (asks || opened?.label) noteItem(turn, opened?.label ?? "", words);
  if (asks) keepQuestion(turn, said, isItem);
  else if (said.number < 2 && turn.previous.instruction && refuses(said.whole)) {
    refuseInstruction(turn, said);
  } else if (words.length < 16 && hasAny(T.SECOND_PERSON, words.low) && T.HEDGE.search(words.line())) {
    turn.amendNote({ question: words.text() }); // a guess about the user is no fact until they confirm it
  } else if (words.length && (isItem || !isEmpty(words, hasAny(T.FIRST_PERSON, words.low), "assistant"))) {
    keepRemark(turn, said, opened);
  }
}

/** @param {ChatTurn} turn */
export function readAssistant(turn) {
  const blocks = readBlocks(turn.text);
  let number = 0;
  for (const [i, block] of blocks.entries()) {
    if (block.kind === "heading" && blocks[i + 1] && shownHeading(blocks[i + 1])) continue;
    const parts = block.kind === "row" && len(block.text) < 300 ? [block.text] : sentences(block.text);
    for (const [place, sentence] of parts.entries()) {
      const whole = analyse(sentence);
      if (!whole.length) continue;
      const said = newSaid(whole, clean(whole, turn.addressee), sentence, { number: number++ });
      hearAssistant(turn, said, place ? null : block);
    }
  }
  turn.amendNote({ options: optionsOf(blocks) });
}
