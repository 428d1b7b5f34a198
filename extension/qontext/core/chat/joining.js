// Decides which of a turn's statements make one knot, and which must stand apart.
import { hasAny, nth } from "../base/lists.js";
import { among } from "../base/strings.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { anaphorAt } from "./pronouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/statements.js").Statement} Statement */
/** @typedef {import("../language/kinds.js").Verdict} Verdict */
/** @typedef {import("../language/clauses.js").Clause} Clause */
/** @typedef {{statement: Statement, verdict: Verdict}} Judged */

/**
 * Whether a sentence is only a condition or a reason: "Only if they pay.", "Because of my knee.".
 * @type {(last: Judged, next: Judged) => boolean}
 */
function limitsTheSentenceBefore({ statement: last }, { statement: { words, block } }) {
  if (last.block !== block || last.words.low.at(-1) !== "." || words.low.includes(",")) return false;
  return words.line().startsWith("because ") || T.LIMITS.match(words.line()) !== null;
}

/**
 * Whether the words before a cut may govern those after it: "im scared" or "he told his boss", and "i have flu".
 * @type {(last: Judged, next: Judged) => boolean}
 */
function mayFrame({ statement: { words: before }, verdict: { act } }, { statement: { words } }) {
  if (T.REPORTS.search(before.low.slice(-8).join(" "))) return true;
  if (T.BREAKS.has(nth(before.low, -1)) || T.LINKS.has(words.low[0])) return false;
  const isSlight = before.length <= T.LONGEST_FRAME && (among(act, "event chat") || before.tags.includes("D"));
  return T.TELLING_ACTS.includes(act) && (isSlight || T.OPEN_ENDED.includes(before.tags.slice(-1)));
}

/**
 * Whether either side of a cut is only a condition or a fragment.
 * @type {(last: Judged, next: Judged) => boolean}
 */
function cannotStand(last, next) {
  const [before, words] = [last.statement.words, next.statement.words];
  if (T.OPENS_CONDITION.match(before.line()) && before.length < T.LONGEST_JOINED) return true;
  const isPhrase = T.OPENS_PHRASE.match(before.tags) && !T.HAS_VERB.search(before.tags);
  if (isPhrase && !among(last.verdict.act, "fact change")) return true;
  const isVerbless = words.low.at(-1) !== "?" && !T.HAS_VERB.search(words.tags);
  if (isVerbless && (words.length < 4 || among(next.verdict.act, "event chat"))) return true;
  if (T.LIMITS.match(words.line()) || T.DANGLING.search(before.line())) return true;
  return words.low[0] === "if" && last.verdict.act !== "chat";
}

/**
 * Whether the two sides of a cut belong together after all.
 * @type {(last: Judged, next: Judged) => boolean}
 */
function isSameStatement(last, next) {
  const [before, words, acts] = [last.statement.words, next.statement.words, [last.verdict.act, next.verdict.act]];
  const [tells, end, short] = [T.TELLING_ACTS.includes(acts[1]), nth(before.low, -1), before.length < T.LONGEST_JOINED];
  if (tells && mayFrame(last, next)) return true;
  if (acts.includes("other")) return last.verdict.inDoubt && next.verdict.inDoubt && short;
  if (cannotStand(last, next)) return true;
  if (tells && words.low.at(-1) === "?") return !(end === "," || T.GIVES_REASON.match(words.line()));
  const alike = tells ? T.TELLING_ACTS.includes(acts[0]) : acts[0] === acts[1];
  const linked = T.BREAKS.has(end) || T.LINKS.has(words.low[0]) || (tells && anaphorAt(words) >= 0);
  return alike && linked && (before.length + words.length <= T.LONGEST_JOINED || end === ":");
}

/** @type {(last: Judged, next: Judged) => Judged} */
function joinedPair(last, next) {
  const words = next.statement.words.cut(0);
  words.gap[0] = " ";
  const order = ["other", "forget", "rule", "ask", "no", ...T.TELLING_ACTS];
  const { verdict } = order.indexOf(last.verdict.act) <= order.indexOf(next.verdict.act) ? last : next;
  return {
    statement: { ...last.statement, words: last.statement.words.concat(words) },
    verdict: {
      ...verdict,
      inDoubt: last.verdict.inDoubt || next.verdict.inDoubt,
      quoted: last.verdict.quoted || next.verdict.quoted,
    },
  };
}

/** @type {(statements: Statement[], verdicts: Verdict[]) => Judged[]} */
export function rejoined(statements, verdicts) {
  /** @type {Judged[]} */
  const found = [];
  for (const [i, statement] of statements.entries()) {
    const [last, next] = [found.at(-1), { statement, verdict: verdicts[i] }];
    const belongs = statement.goesOn ? isSameStatement : limitsTheSentenceBefore;
    if (last && last.statement.words.length < 3 * T.LONGEST_JOINED && belongs(last, next)) {
      found[found.length - 1] = joinedPair(last, next);
    } else found.push(next);
  }
  return found;
}

/**
 * Whether all that follows a clause may be only supposed or reported, or may lean on it.
 * @type {(words: Analysis, clause: Clause) => boolean}
 */
function endsPlainPart(words, { verb, marks, link, lemma, slots }) {
  const doubtful = hasAny(T.MOODS, [...marks]) || T.SUBORDINATORS.has(link) || termSet(T.REPORTING).has(lemma);
  return doubtful || among(words.at(verb + 1), ", like") || !slots.size;
}

/**
 * Where a clause of the speaker's begins that could stand alone, or 0.
 * @type {(words: Analysis, clause: Clause) => number}
 */
function ownClauseStart(words, clause) {
  const [{ low }, subject, shared] = [words, clause.slot("subject"), clause.marks.has("shared")];
  if (!subject || hasAny(T.UNSPLIT, [...clause.marks]) || !among(low[subject.start], "i my")) return 0;
  const at = shared ? clause.first : subject.start - Number(among(words.at(subject.start - 1), "now then"));
  const stands = shared
    ? clause.link === "and" && T.STATES.has(low[at]) && low[subject.start] === "i"
    : among(words.at(at - 1), "and but , ;") && !low.slice(at, subject.end).includes("and");
  const whole =
    low.length - at < 14 && !hasAny(T.ANAPHORS, low.slice(at)) && words.terms(clause.verb, clause.end).length;
  return stands && whole && !T.DANGLING.search(low.slice(0, clause.start).join(" ")) ? at : 0;
}

/**
 * Split "I work at Bosch and live in Graz", so that each fact can be packed and revised alone.
 * @type {(words: Analysis, longest: number) => Analysis[]}
 */
export function splitOwnClauses(words, longest) {
  if (words.length > longest || T.PREPOSITIONS.has(words.low[0]) || !T.JOINS_OWN.search(words.line())) return [words];
  if (hasAny(T.UNSPLIT_WORDS, words.low)) return [words];
  const parts = [];
  let [start, subject] = [0, words.cut(0, 0)];
  for (const [i, clause] of words.clauses.slice(1).entries()) {
    if (endsPlainPart(words, words.clauses[i])) break;
    const at = clause.start > words.clauses[i].verb + 1 ? ownClauseStart(words, clause) : 0;
    if (!at) continue;
    parts.push(subject.concat(words.cut(start, clause.start)));
    const shared = clause.marks.has("shared") ? clause.slot("subject") : null;
    [start, subject] = [at, words.cut(shared?.start ?? 0, shared?.end ?? 0)];
  }
  return parts.length ? [...parts, subject.concat(words.cut(start))] : [words];
}
