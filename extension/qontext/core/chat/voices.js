// Keeps other people's words, and make-believe, from becoming the speaker's facts.
import { hasAny } from "../base/lists.js";
import { among, partition, rstrip } from "../base/strings.js";
import { analyse } from "../language/analysis.js";
import { facetOf } from "../language/kinds.js";
import { isCommonWord } from "../language/tagger.js";
import * as T from "../tables.js";
import { clean } from "./cleaning.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/statements.js").Statement} Statement */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */
/** @typedef {import("../language/kinds.js").Verdict} Verdict */
/** @typedef {import("./joining.js").Judged} Judged */

const FOREIGN = { act: "other", margin: T.FULL_BELIEF, inDoubt: true, introduces: 0 };

/**
 * What opens a line of somebody else's, as a bridge to a group chat writes it: "<ilse> ", "Zainab: ".
 * @param {Analysis} words
 */
function speakerLabel(words) {
  const [{ low }, first] = [words, words.low[0]];
  if (!among(first, "< [")) {
    if (!low.slice(0, 12).includes(":") || T.FIRST_PERSON.has(first) || !hasAny(T.FIRST_PERSON, low.slice(2)))
      return "";
    if ((isCommonWord(first) && !T.ROLES.includes(first)) || T.OPENER.match(words.line())) return ""; // a heading
  }
  return rstrip(T.SPEAKER_LABEL.match(`${words.text(0, 24)} `)?.[0] ?? "", " ");
}

/**
 * The sentences that the layout shows to be someone else's, each with the label of its speaker if it has one.
 * @param {Statement[]} whole
 */
export function markedOff(whole) {
  /** @type {Map<string, string>} */
  const found = new Map();
  let label = "";
  for (const { words, sentence, block } of whole) {
    if (block.kind === "quote" || block.element) found.set(sentence, "");
    else if ((label = speakerLabel(words) || label)) found.set(sentence, label);
  }
  return found;
}

/** @type {(statements: Statement[], verdicts: Verdict[], marked: Map<string, string>) => Verdict[]} */
export const withLayout = (statements, verdicts, marked) =>
  statements.map(({ sentence }, i) => (marked.has(sentence) ? FOREIGN : verdicts[i]));

/** @param {Judged} judged */
function leadInOf({ statement }) {
  const words = clean(statement.words, "");
  return words.text(0, T.LONGEST_LEAD_IN) + (words.length > T.LONGEST_LEAD_IN ? "…" : "");
}

/**
 * A pretence opens with words of its own. Otherwise the lead-in is the speaker's, and most often a request.
 * @param {Verdict} verdict
 */
function introducing({ inDoubt, introduces, act }) {
  if (inDoubt) return introduces - T.LIKELY_LEAD_IN;
  return introduces + (act === "ask" ? T.LIKELY_LEAD_IN + 1 : 0);
}

/**
 * For each statement and for the next turn, the lead-in to quote it with: `after "…"`, `before "…"` or nothing.
 * @param {Judged[]} judged
 */
export function leadIns(judged) {
  const found = [];
  let [best, lead, inOthers] = [T.LIKELY_LEAD_IN, "", false];
  for (const one of judged) {
    const isOthers = one.verdict.inDoubt;
    if (inOthers && !isOthers) best = T.LIKELY_LEAD_IN; // the next stretch needs a lead-in of its own
    found.push(lead);
    if (introducing(one.verdict) > best && !(isOthers && lead) && leadInOf(one)) {
      [best, lead] = [introducing(one.verdict), `after "${leadInOf(one)}"`];
    } else if (!(lead || isOthers) && among(one.verdict.act, "ask event") && leadInOf(one)) {
      lead = `after "${leadInOf(one)}"`; // it serves until a likelier one comes
    }
    inOthers = isOthers;
  }
  const firstOwn = judged.findIndex(({ verdict }) => !verdict.inDoubt);
  if (firstOwn > 0 && among(judged[firstOwn].verdict.act, "ask event")) {
    const request = `before "${leadInOf(judged[firstOwn])}"`;
    for (let i = 0; i < firstOwn; i++) found[i] ||= request;
  }
  return [...found, lead || `after "${leadInOf(judged[0])}"`];
}

/** @type {(turn: ChatTurn, said: Said, leadIn: string) => void} */
export function quoteOthers(turn, said, leadIn) {
  let { words } = said;
  if (!words.terms().length) return;
  let text = `${turn.name}${said.act === "other" ? "'s message held" : " wrote"} "${words.text()}"`;
  if (leadIn) [text, words] = [`${text} (${leadIn})`, words.concat(analyse(`. ${partition(leadIn, " ")[2]}`))];
  const inPlay = turn.ownPrevious.game > T.FULL_BELIEF / 2 && turn.ownPrevious.other > 0;
  const facet = T.FACT_ACTS.includes(said.act) ? facetOf(said.words, said.act) : "";
  turn.keep({ ...said, act: "other" }, text, words, T.UNREAL | (inPlay ? T.LOCAL : 0), { facet });
}

/**
 * A profile may hold these words, but they outdate nothing.
 * @type {(turn: ChatTurn, said: Said) => void}
 */
export function quoteOwn(turn, said) {
  const text = `${turn.name} said "${said.words.text()}"`;
  turn.keep(said, text, said.words, T.IS_OWN, { facet: facetOf(said.words, said.act) });
}
