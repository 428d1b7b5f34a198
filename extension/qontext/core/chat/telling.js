// A statement of a person's own becomes a knot: in the third person where that is sure, and else quoted.
import { hasAny } from "../base/lists.js";
import { among, count, rstrip } from "../base/strings.js";
import { analyse } from "../language/analysis.js";
import { facetOf } from "../language/kinds.js";
import { terms, termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { readClaim } from "./claims.js";
import { commentStart } from "./cleaning.js";
import { anaphorAt, antecedent, carriedKnot, isOfOthers, withPersonNamed } from "./pronouns.js";
import { flagsOf, isEnglish } from "./traits.js";
import { ownPronouns, renamed, uncapitalised } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */
/** @typedef {Partial<import("../base/drafts.js").Draft>} Fields */
/**
 * How a statement came about, if it was not said in so many words.
 * @typedef {{isUpdate?: boolean, corrects?: string, answers?: string}} Told
 */

/**
 * Whether a statement is only a pleasantry or a reaction.
 * @type {(words: Analysis, own: boolean, speaker: string) => boolean}
 */
export function isEmpty(words, own, speaker) {
  const [{ low }, said] = [words, words.terms()];
  const weight = said.filter((term) => !termSet(T.PLEASANTRIES).has(term)).length;
  if (!weight) return !(said.length && among(low[0], "i my") && low.length > 4 && !low.includes("you"));
  if (weight > 1 || own || (speaker === "user" && low.includes("the")) || !T.REACTION.match(words.line())) return false;
  return !(flagsOf(words, 1) & T.HAS_VALUE) && (low[0] !== "it" || speaker === "assistant");
}

/** @type {(words: Analysis, places: number[]) => boolean} */
const isOwn = (words, places) => places.some((i) => T.FIRST_PERSON.has(words.low[i]));

/** @type {(words: Analysis, places: number[], headless: boolean, adds: boolean) => number} */
function shapeFlags(words, places, headless, adds) {
  let flags = isOfOthers(words) ? T.ABOUT_OTHERS : 0;
  if (isOwn(words, places) || adds || (headless && T.NO_SUBJECT.match(words.tags))) flags |= T.IS_OWN;
  if (places.some((i) => T.SECOND_PERSON.has(words.low[i]))) flags |= T.ADDRESSES;
  return flags | (headless || words.length < 3 ? T.HAS_ANAPHOR : 0);
}

/**
 * A statement as its knot says it.
 * @type {(turn: ChatTurn, said: Said, words: Analysis, places: number[], headless: boolean, carried: string) => string}
 */
function wording({ name, speaker, addressee }, said, words, places, headless, carried) {
  const text = uncapitalised(words);
  if (headless && said.flags & T.HAS_CHANGE_WORD && !carried) return `${name} said "${rstrip(said.whole.text(), ".")}"`;
  if (T.FORGED.match(words.text())) return `${name} said "${text}"`;
  if (places.length) {
    const isAddressed = addressee && !T.ROLES.includes(addressee) && hasAny(T.SECOND_PERSON, words.low);
    return renamed(words, places, name) || `${name} ${isAddressed ? `told ${addressee}` : "said"} "${text}"`;
  }
  const plain = speaker === "user" && !headless && text[0] !== '"' && isEnglish(words);
  return plain || carried.startsWith(name) ? text : `${speaker}: ${text}`;
}

/**
 * Only a speaker's own plain words can revise their facts.
 * @type {(turn: ChatTurn, words: Analysis, flags: number, text: string) => boolean}
 */
function mayClaim(turn, words, flags, text) {
  const [{ low }, user, own] = [words, turn.speaker === "user", flags & T.IS_OWN];
  if (flags & T.ADDRESSES || hasAny(T.SECOND_THOUGHT_WORDS, low)) return false;
  if (low.length > (user ? 20 : 9) && !(own && hasAny(T.CLAIMING, low))) return false;
  if (!(user || own || flagsOf(words, 1) & T.HAS_VALUE)) return false;
  return !(text.endsWith('"') && T.KEEPS_ITS_I.search(` ${words.line()}`));
}

/** @type {(name: string, words: Analysis) => string} */
function subjectOf(name, words) {
  const doer = words.clauses[0].slot("subject");
  if (!doer || "YQ".includes(words.tags[doer.head])) return name;
  if (words.low[doer.start] === "my") return `${name}'s ${words.text(doer.start + 1, doer.end)}`;
  return uncapitalised(words.cut(doer.start, doer.end));
}

/**
 * The fields of a draft that say what it asserts, and of whom.
 * @type {(turn: ChatTurn, said: Said, words: Analysis, flags: number, text: string, isUpdate: boolean) => Fields}
 */
function claimed(turn, said, words, flags, text, isUpdate) {
  const facet = T.FACT_ACTS.includes(said.act) && turn.instructs ? facetOf(words, said.act) : "";
  if (!mayClaim(turn, words, flags, text)) return { facet };
  const late = turn.drafts.length && turn.drafts[0].sentence !== said.sentence;
  const read = readClaim(words, turn.speaker, isUpdate ? "marked" : late ? "late" : "");
  let { claim } = read;
  if (claim && turn.previous.question && T.BARE_ENDING.match(words.line())) {
    turn.needs(turn.back); // it ends what was asked about
    claim = { ...claim, ends: terms(turn.previous.question).slice(-1) };
  }
  const subject = claim?.subject.length && !text.endsWith('"') ? subjectOf(turn.name, words) : turn.name;
  return { facet, subject, claim, rule: read.rule };
}

/**
 * A sentence without its closing comment is a knot too, for packs that have no room for the whole.
 * @type {(turn: ChatTurn, said: Said, text: string, words: Analysis, flags: number, fields: Fields) => void}
 */
function keepWithComment(turn, said, text, words, flags, fields) {
  const cut = words.length > 16 && !text.endsWith('"') ? commentStart(words) : 0;
  const mark = cut ? `${words.gap[cut]}${words.raw[cut]} ${words.raw[cut + 1]} ` : "";
  if (!cut || count(text, mark) !== 1 || count(words.text(), mark) !== 1) {
    turn.keep(said, text, words, flags, fields);
    return;
  }
  const first = turn.keep(said, text.slice(0, text.lastIndexOf(mark)), words.cut(0, cut), flags, fields);
  turn.keep(said, text, words.cut(cut), flags | T.CARRIES_ANTECEDENT, { subject: first.subject, extends: first.text });
}

/**
 * Keep some words, which are a statement or were made of one, as a knot.
 * @type {(turn: ChatTurn, said: Said, words: Analysis, told: Told) => void}
 */
export function tell(turn, said, words, { isUpdate = false, corrects = "", answers = "" }) {
  const user = turn.speaker === "user";
  let places = ownPronouns(words);
  const denies = said.flags & T.DENIES && user && words.terms().length;
  if (isEmpty(words, isOwn(words, places), turn.speaker) && !denies) return;
  let anaphor = anaphorAt(words);
  const resolved = anaphor >= 0 && withPersonNamed(turn, words, anaphor);
  if (resolved) [words, places, anaphor] = [resolved, ownPronouns(resolved), -1];
  const headless = user && !T.HAS_CLAUSE.search(words.tags);
  const adds = headless && words.length < 7 && !!T.ADDING_MARK.search(` ${words.line()}`);
  const isSlight = said.act === "ask" && words.terms().length < 2; // "Commit it" tells nothing of the "it"
  const carried = adds || (anaphor >= 0 && !isSlight) ? carriedKnot(turn, words, words.at(anaphor)) : "";
  const text = wording(turn, said, words, places, headless, carried);
  let flags = shapeFlags(words, places, headless, adds) | (anaphor >= 0 ? T.HAS_ANAPHOR : 0);
  flags |= (carried ? T.CARRIES_ANTECEDENT : 0) | (answers ? T.REPLIES : 0);
  const fields = { ...claimed(turn, said, words, flags, text, isUpdate), extends: carried || answers, corrects };
  const statement = words.text();
  // "And Welsh, too" is found by the words of the statement that it adds to.
  if (adds && carried) words = analyse(`${antecedent(turn)[1].sentence} ,`).concat(words);
  keepWithComment(turn, said, carried ? `${carried}; ${text}` : text, words, flags, fields);
  // Later pronouns point past an aside in brackets.
  if (said.sentence[0] !== "[" || !turn.note.knot) turn.pointHere(statement);
}
