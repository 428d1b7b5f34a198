// From a sentence as it was typed to bare clauses.
import { nameEnd, skipAdverbs, values, verbIndex } from "./grammar.js";
import { hasAny, nth, occurrences, same } from "./lists.js";
import { isFinite, isNegation, isPast, stem } from "./morphology.js";
import { among, count, endsWithAny } from "./strings.js";
import * as T from "./tables.js";
import { termSet } from "./terms.js";
import { isCapital, isEmoji, isWord, lower } from "./text.js";
import { Words } from "./words.js";

/**
 * Whether the word at `start` begins a name that is the subject, as in "Hello Kitty is back".
 * @param {Words} words
 * @param {number} start
 */
function opensName(words, start) {
  const end = nameEnd(words, start + 1);
  return end > start + 1 && verbIndex(words, start + 1) === end;
}

/**
 * Whether the mark at `i` belongs to the value before it, as in a grade of "A-" or at the end of a password.
 * @param {Words} words
 * @param {number} i
 */
function isPartOfValue(words, i) {
  if (words.low[i] === "-") return !words.gap[i];
  return words.low[i] === "!" && words.low.includes("password") && T.HAS_DIGIT.search(words.at(i - 1)) !== null;
}

/**
 * Where a sentence starts once its greetings and fillers are passed.
 * @param {Words} words
 * @param {(i: number) => boolean} isName Whether a token names the one addressed.
 */
function afterOpeners(words, isName) {
  const line = `${words.low.slice(0, 24).join(" ")} `;
  let start = 0;
  for (let offset = 0; start < words.length;) {
    const word = words.low[start];
    const after = words.at(start + 1);
    const match = T.OPENER.match(line, offset);
    let passed = 2;
    if (match && count(match[0], " ") === 1 && among(word, "hello ok") && opensName(words, start)) break;
    if (match) passed = count(match[0], " ");
    else if (T.STOP_WORDS.has(word)) break;
    else if ((isName(start) && among(after, ", ! -")) || !(isWord(word) || "\"*('[¿¡<{".includes(word))) passed = 1;
    else if (!(isName(start + 1) && termSet(T.PLEASANTRIES).has(stem(word)))) {
      if (!(start && T.GREETING.match(line) && isCapital(words.raw[start]) && (!after || among(after, ", ! .")))) break;
    }
    for (const token of words.low.slice(start, start + passed)) offset += token.length + 1;
    start += passed;
  }
  return start;
}

/**
 * Where a sentence ends before its closing fillers and punctuation.
 * @param {Words} words
 * @param {number} start
 * @param {(i: number) => boolean} isName
 */
function beforeClosers(words, start, isName) {
  let end = words.length;
  while (end > start) {
    const last = words.low[end - 1];
    const closer = T.CLOSERS.get(last);
    if (closer && same(words.low.slice(Math.max(start, end - closer.length), end), closer)) end -= closer.length;
    else if (isPartOfValue(words, end - 1)) break;
    else if (T.BREAKS.has(last) || "?。！？".includes(last) || isEmoji(last)) end -= 1;
    else if (words.at(end - 2) === "," && isName(end - 1)) end -= 2;
    else break;
  }
  return Math.max(start, end);
}

/**
 * A sentence without greetings, fillers, the name of the one addressed, and its last punctuation.
 * @param {string} typed
 * @param {string} addressee
 */
export function clean(typed, addressee) {
  const sentence = (typed[0] === "<" && T.STYLED.match(typed)?.[2]) || typed;
  let words = new Words(sentence.includes("`") ? sentence : sentence.replaceAll("**", ""));
  if (among(sentence[0] + sentence.at(-1), "[] ()") && occurrences(words.low, words.low[0]) === 1) {
    words = words.cut(1, -1);
  }
  const called = lower(addressee);
  /** @param {number} i */
  const isName = (i) => words.at(i).length > 1 && isCapital(words.raw[i]) && called.startsWith(words.low[i]);
  const start = afterOpeners(words, isName);
  words = words.cut(start, beforeClosers(words, start, isName));
  if (occurrences(words.low, "*") === 1) {
    // An action that runs over several sentences.
    if (words.low[0] === "*") words = words.cut(1);
    else if (words.low.at(-1) === "*") words = words.cut(0, words.low.at(-2) === "." ? -2 : -1);
  }
  const { low } = words;
  if (hasAny(T.INTENSIFIERS, low) && !low.includes('"')) {
    for (let i = Math.min(low.length - 2, 200); i > 0; i--) {
      const needed = isNegation(low[i - 1]) || among(low[i - 1], "a an ,") || T.BREAKS.has(low[i + 1]);
      if (T.INTENSIFIERS.has(low[i]) && !needed) words.replace(i, i + 1, "");
    }
  }
  return dropRestatement(words);
}

/** @type {(one: string, other: string) => boolean} */
const areSynonyms = (one, other) =>
  one === other || T.SYNONYMS.some((row) => termSet(row).has(one) && termSet(row).has(other));

/**
 * Drop a closing aside that only says again, in a synonym or with emphasis, what its clause has said.
 * @param {Words} words
 */
function dropRestatement(words) {
  const comma = words.low.indexOf(",");
  if (comma <= Math.max(words.length - 5, 2)) return words;
  const said = words.terms(0, comma);
  const aside = words.low.slice(comma + 1).filter((word) => !T.EMPHASIS.has(word) && !among(word, "a an the"));
  return aside.every((word) => said.some((term) => areSynonyms(stem(word), term))) ? words.cut(0, comma) : words;
}

/**
 * Whether a clause supposes, reports or quotes, so that what follows may belong to it.
 * @param {Words} clause
 */
function governs(clause) {
  /** @param {string} token */
  const opens = (token) =>
    among(token, '" (') ||
    (T.SUBORDINATORS.has(token) && token !== "as") ||
    (T.CLAUSE_TAKERS.has(token) && token !== "like");
  return clause.low.some(opens) || !!T.UNREAL_MOOD.search(` ${clause.line()}`) || !!T.REPORTED.search(clause.line());
}

/**
 * Whether a new statement starts at `i` with nothing to mark it, as in chat that is typed without capitals.
 * @param {Words} words
 * @param {number} i
 */
function runsOn(words, i) {
  const { low, raw } = words;
  const before = low[i - 1];
  if (raw[i] !== low[i] || raw[0] !== low[0] || before.endsWith("thing")) return false;
  if ([T.STOP_WORDS, T.CLAUSE_TAKERS, T.BREAKS].some((table) => table.has(before))) return false;
  if (among(nth(low, i - 2), "the this that every")) return false;
  if (low[i] === "i") return true;
  return low[i] === "my" && !T.VERBS.has(before) && !isFinite(before) && T.BE.has(words.at(verbIndex(words, i)));
}

/**
 * Split where two plain statements are joined.
 * @param {Words} words
 */
export function clauses(words) {
  const { low, raw } = words;
  const parts = [];
  let start = 0;
  for (let subject = 2; subject < low.length - 2; subject++) {
    if (low[subject] !== "i" && low[subject] !== "my") continue;
    const i = subject - Number(among(low[subject - 1], "now then") && among(low[subject - 2], "and but"));
    const [before, second, third, fourth] = [1, 2, 3, 4].map((back) => nth(low, i - back));
    const joined = among(before, "and but ; ,") || isEmoji(before);
    const runOn = !joined && runsOn(words, i);
    const end = runOn ? i : second === "," ? i - 2 : i - 1;
    const verb = (joined || runOn) && end - start <= 10 ? verbIndex(words, start) : -1;
    if (verb < 0 || verb >= end - 1 || verbIndex(words, subject) < 0) continue;
    const left = words.cut(start, end);
    if (governs(left)) break;
    if (
      low[i] === "i" &&
      before === "and" &&
      (among(third, "my the") || (isCapital(raw[i - 2]) && T.BREAKS.has(third)))
    ) {
      // "... my wife and I"
      if (T.PEOPLE.has(second) && (T.BREAKS.has(fourth) || (i - 4 !== verb && !T.PREPOSITIONS.has(fourth)))) continue;
    }
    const long = low.length - i > 12 || (low.length - start > 18 && !T.REVISING.search(` ${words.line()}`));
    if ((long && !runOn) || low.slice(i).some((token) => among(token, "it them that there"))) continue;
    if (T.ELLIPSIS.match(low.slice(subject).join(" "))) continue;
    parts.push(left);
    start = i;
  }
  return parts.length ? [...parts, words.cut(start)] : [words];
}

/**
 * Where a long sentence turns to a brief comment such as ", which was a nice surprise", or 0.
 * @param {Words} words
 */
export function commentStart(words) {
  const { low } = words;
  for (let i = low.length - 5; i > low.length >> 1; i--) {
    if (!among(low[i], ", - –") || !among(low[i + 1], "which and so it")) continue;
    const comment = words.cut(i + 1);
    const plain = !values(comment).length && !hasAny(T.TIME_WORDS, comment.low) && !comment.low.some(isNegation);
    const isClause = low[i + 1] !== "and" || among(low[i + 2], "i it they");
    return plain && isClause && 3 * comment.terms().length < words.terms().length ? i : 0;
  }
  return 0;
}

/** @param {Words} words */
function lacksSubject(words) {
  const i = skipAdverbs(words, 0);
  const word = words.at(i);
  const after = words.at(i + 1);
  const denies =
    among(word, "can't cant don't didn't haven't") && among(after, "wait believe know think seen been stand");
  if (denies || among(word, "gonna gotta wanna")) return after !== "be";
  if (word === "been") {
    const doing = words.at(skipAdverbs(words, i + 1));
    const state = among(doing, "busy sick ill vegan vegetarian here");
    return state || endsWithAny(doing, "ing ed") || T.PREPOSITIONS.has(doing);
  }
  if (word !== "had" && (!isPast(word) || T.VERBS.has(word) || T.PARTICIPLES.has(word))) return false;
  if (!after || T.ADJECTIVES_IN_ED.has(word) || among(after, "by of me you it") || T.AUXILIARIES.has(after))
    return false;
  const objects = T.DETERMINERS.has(after) || among(after, "to back up out into") || !!T.HAS_DIGIT.match(after);
  return (i > 0 && words.low[i - 1] !== "well") || objects || T.BASE_FORMS.has(word) || after.endsWith("ing");
}

/**
 * Put back the "I" that chat leaves out: "Just turned 47", "Been busy", "Can't wait".
 * @param {Words} words
 */
export function restoreSubject(words) {
  if (!lacksSubject(words)) return;
  words.raw[0] = words.low[0];
  words.gap[0] = " ";
  words.replace(0, 0, words.at(skipAdverbs(words, 0)) === "been" ? "I have" : "I");
}

/**
 * Make two clauses of "I work at Acme and live in Paris", so that either can be revised alone.
 * @param {Words} words
 */
export function repeatSubject(words) {
  const { low } = words;
  if (low[0] !== "i" || low.length > 16 || occurrences(low, "and") !== 1 || low.includes("to") || hasAny(T.MODALS, low))
    return;
  const verb = low.indexOf("and") + 1;
  if (T.JOINED_STATES.has(words.at(verb)) && T.ATTRIBUTE.match(low.slice(verb).join(" ")))
    words.replace(verb, verb, "I");
}

/**
 * Knots start in small letters, unless with a name.
 * @param {Words} words
 */
export function withoutCapital(words) {
  const first = words.at(0);
  const listed = [T.STOP_WORDS, T.VERBS, T.ADVERBS, T.RELATIVE_TIMES, termSet(T.PLEASANTRIES)].some((table) =>
    table.has(first),
  );
  const common = listed || first === "people" || isFinite(first) || (first.endsWith("ing") && first.length > 6);
  if (!common || among(first, "will may i") || words.raw[0].slice(1) !== first.slice(1)) return;
  const second = words.raw[1] ?? "";
  if (!isCapital(second) || second === "I" || T.STOP_WORDS.has(first)) words.raw[0] = first;
}
