// A statement of a person's own becomes a knot.
import { hasAny } from "../base/lists.js";
import { among, count, partition, rstrip } from "../base/strings.js";
import * as T from "../tables.js";
import { terms, termSet } from "../language/terms.js";
import { analyse } from "../language/analysis.js";
import { claimOf, NO_CLAIM } from "./claims.js";
import { antecedent, carriedBy, named, pointerOf } from "./pronouns.js";
import { commentStart, joined } from "./statements.js";
import { flagsOf, isEnglish } from "./traits.js";
import { ownPronouns, renamed, uncapitalised } from "./wording.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./reader.js").ChatReader} ChatReader */

/**
 * Whether a statement is only a pleasantry or a reaction.
 * @type {(speaker: string, words: Analysis, said: string[], own: boolean) => boolean}
 */
export function isEmpty(speaker, words, said, own) {
  const { low } = words;
  const weight = said.filter((term) => !termSet(T.PLEASANTRIES).has(term)).length;
  if (!weight) return !(said.length && among(low[0], "i my") && low.length > 4 && !low.includes("you"));
  if (weight > 1 || own || (speaker === "user" && low.includes("the")) || !T.REACTION.match(words.line())) return false;
  return !(flagsOf(words, 1) & T.HAS_VALUE) && (low[0] !== "it" || speaker === "assistant");
}

/**
 * Whether a statement opens with someone of the speaker's, such as "my sister's dog".
 * @param {Analysis} words
 */
function isOfOthers({ low }) {
  if (!among(low[0], "my our") || (low.slice(0, 4).includes("and") && low.slice(0, 5).includes("i"))) return false;
  return low.slice(1, 4).some((word) => T.OTHER_PEOPLE.has(partition(word, "'")[0]));
}

/**
 * A statement as its knot says it.
 * @type {(turn: ChatReader, words: Analysis, places: number[], headless: boolean, carried: string) => string}
 */
function wording({ name, speaker, addressee, cues, sentence }, words, places, headless, carried) {
  const [said, forged] = [uncapitalised(words), T.FORGED.match(words.text())];
  if (headless && cues & T.HAS_CHANGE_WORD && !carried) return `${name} said "${rstrip(sentence, ".")}"`;
  if (places.length || forged) {
    const to = addressee && !T.ROLES.includes(addressee) && hasAny(T.SECOND_PERSON, words.low);
    return (!forged && renamed(words, places, name)) || `${name} ${to ? `told ${addressee}` : "said"} "${said}"`;
  }
  const plain = speaker === "user" && !headless && said[0] !== '"' && isEnglish(words);
  return carried.startsWith(name) || plain ? said : `${speaker}: ${said}`;
}

/**
 * Only a speaker's own plain words can revise their facts.
 * @type {(turn: ChatReader, words: Analysis, flags: number, text: string, marked: boolean) => typeof NO_CLAIM}
 */
function claimed(turn, words, flags, text, marked) {
  const [{ low }, user, own] = [words, turn.speaker === "user", flags & T.IS_OWN];
  if (flags & T.ADDRESSES || low.includes('"') || low.includes(":") || hasAny(T.JOKES, low)) return NO_CLAIM;
  if (low.length > (user ? 20 : 9) && !(own && hasAny(T.CLAIMING, low))) return NO_CLAIM;
  if (!(own || user || flagsOf(words, 1) & T.HAS_VALUE)) return NO_CLAIM;
  if (text.endsWith('"') && T.KEEPS_ITS_I.search(` ${words.line()}`)) return NO_CLAIM;
  const late = turn.drafts.length && turn.drafts[0].sentence !== turn.sentence;
  const { claim, rule } = claimOf(words, turn.speaker, marked ? "marked" : late ? "late" : "");
  if (!claim || words.line() !== "i quit" || !turn.previous.question) return { claim, rule };
  turn.needs(turn.back); // a bare "I quit" ends what was asked about
  return { claim: { ...claim, ends: terms(turn.previous.question).slice(-1) }, rule };
}

/** @type {(name: string, words: Analysis) => string} */
function subjectOf(name, words) {
  const doer = words.clauses[0].slot("subject");
  if (!doer || "YQ".includes(words.tags[doer.head])) return name;
  if (words.low[doer.start] === "my") return `${name}'s ${words.text(doer.start + 1, doer.end)}`;
  return uncapitalised(words.cut(doer.start, doer.end));
}

/** @type {(turn: ChatReader, words: Analysis, marked: boolean, corrects: string, asked: string) => void} */
export function tell(turn, words, marked, corrects, asked) {
  const [found, user] = [words.terms(), turn.speaker === "user"];
  let places = ownPronouns(words);
  let own = places.some((i) => T.FIRST_PERSON.has(words.low[i]));
  if (isEmpty(turn.speaker, words, found, own) && !(turn.cues & T.DENIES && found.length && user)) return;
  let pointer = pointerOf(words);
  const resolved = pointer >= 0 && named(turn, words, pointer);
  if (resolved) [words, places, own, pointer] = [resolved, ownPronouns(resolved), true, -1];
  const headless = user && !T.HAS_CLAUSE.search(words.tags);
  const adds = headless && words.length < 7 && !!T.ADDING_MARK.search(` ${words.line()}`);
  const [carried, said] = [carriedBy(turn, words, adds ? 0 : pointer, found.length), words.text()];
  let text = wording(turn, words, places, headless, carried);
  let flags = own || adds || (headless && T.NO_SUBJECT.match(words.tags)) ? T.IS_OWN : 0;
  if (places.some((i) => T.SECOND_PERSON.has(words.low[i]))) flags |= T.ADDRESSES;
  flags |= (isOfOthers(words) ? T.ABOUT_OTHERS : 0) | (carried ? T.CARRIES_ANTECEDENT : 0) | (asked ? T.REPLIES : 0);
  if (pointer >= 0 || headless || words.length < 3) flags |= T.HAS_ANAPHOR;
  const { claim, rule } = claimed(turn, words, flags, text, marked);
  const subject = claim?.subject.length && !text.endsWith('"') ? subjectOf(turn.name, words) : turn.name;
  if (carried) text = `${carried}; ${text}`;
  // "And Welsh, too" is found by the words of the statement that it adds to.
  if (adds && carried) words = joined(analyse(`${antecedent(turn)[1].sentence} ,`), words);
  let cut = words.length > 16 && !text.endsWith('"') ? commentStart(words) : 0;
  const mark = cut ? `${words.gap[cut]}${words.raw[cut]} ${words.raw[cut + 1]} ` : "";
  if (cut && (count(text, mark) !== 1 || count(said, mark) !== 1)) cut = 0;
  // The sentence without its closing comment is a knot too, for packs that have no room for the whole.
  const [head, first] = cut ? [text.slice(0, text.lastIndexOf(mark)), words.cut(0, cut)] : [text, words];
  const kept = turn.keep(head, subject, first, flags, { claim, rule, extends: carried || asked, corrects });
  if (cut) turn.keep(text, subject, words.cut(cut), flags | T.CARRIES_ANTECEDENT, { extends: kept.text });
  // Later pronouns point past an aside in brackets.
  if (turn.sentence[0] !== "[" || !turn.note.knot) turn.noted(said);
}
