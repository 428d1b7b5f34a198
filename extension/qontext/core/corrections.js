// Corrections such as "Sorry, I meant Tuesday", applied to the statement that they set right.
import { values, verbIndex } from "./grammar.js";
import { hasAll, hasAny, indexFrom, nth, same } from "./lists.js";
import { stem } from "./morphology.js";
import { endOf } from "./pattern.js";
import { among, count, head, len, rstrip } from "./strings.js";
import * as T from "./tables.js";
import { terms, termSet } from "./terms.js";
import { lower } from "./text.js";
import { Words } from "./words.js";

/**
 * The span of the last word that starts like a value, or else of the last value of its kind.
 * @param {Words} old
 * @param {Words} value
 * @param {string | undefined} kind
 */
function resembling(old, value, kind) {
  const opening = head(value.low[0], 3);
  const misspelt = old.low.findLastIndex(
    (word) => len(word) > 3 && head(word, 3) === opening && !T.HAS_DIGIT.match(word),
  );
  if (value.length === 1 && misspelt >= 0) return [misspelt, misspelt + 1];
  if (!kind) return null;
  for (const alike of [kind, "#TDC", "DW"].filter((kinds) => kinds.includes(kind))) {
    const span = values(old).findLast(([, , other]) => alike.includes(other));
    if (span) return [span[0], span[1]];
  }
  return null;
}

/**
 * The value that a correction gives, and its kinds. "Three kids" corrects a number of kids, and no other number.
 * @param {Words} said
 * @param {Words} old
 */
function newValue(said, old) {
  // A first word never counts as a name, so one is put before it.
  const typed = values(new Words(`to ${said.text()}`)).map(([from, to, kind]) => ({
    from: from - 1,
    to: to - 1,
    kind,
  }));
  if (!typed.length || typed[0].kind === "N") return { value: said, kinds: typed.map(({ kind }) => kind) };
  const known = new Set(old.terms());
  const fresh = typed.filter(({ from, to }) => !hasAll(known, said.terms(from, to)));
  const spans = fresh.length ? fresh : typed;
  const [{ from, kind }, { to }] = [spans[0], nth(spans, -1)];
  return hasAll(known, said.terms(0, from).concat(said.terms(to)))
    ? { value: said.cut(from, to), kinds: [kind] }
    : null;
}

/**
 * Put what was `said` in place of the `wrong` terms, else of its like or, if `certain`, of the last word.
 * @param {Words} old
 * @param {Words} said
 * @param {{wrong: string[], correcting: boolean, certain: boolean}} hints
 */
function putRight(old, said, { wrong, correcting, certain }) {
  if (said.length > 4 || verbIndex(said) >= 0 || hasAny(T.FIRST_PERSON, said.low)) return false;
  const given = hasAll(termSet(T.PLEASANTRIES), said.terms()) ? null : newValue(said, old);
  if (!given) return false;
  const { value, kinds } = given;
  const isWrong = old.low.map((word) => wrong.includes(stem(word)));
  const denied = isWrong.includes(true) ? [isWrong.indexOf(true), isWrong.lastIndexOf(true) + 1] : null;
  if (!(correcting || denied || (kinds.length && kinds[0] !== "N"))) return false;
  const takesLast = certain && (!kinds.length || same(kinds, ["N"]));
  const span = denied ?? resembling(old, value, kinds[0]) ?? (takesLast ? [old.length - 1, old.length] : null);
  if (!span) return false;
  const [first, last] = span;
  const day = value.length === 1 && T.HAS_DIGIT.match(value.low[0]);
  const keepsMonth = day && T.MONTH_NUMBERS.has(old.at(first)) && last - first === 2; // "the 5th"
  old.replace(keepsMonth ? first + 1 : first, last, value.text());
  return true;
}

/**
 * A sentence with the slip that it goes on to correct set right: "I flew to Osaka, I mean Nagoya".
 * @param {Words} words
 */
export function amended(words) {
  const line = words.line();
  const slip = T.SLIP.search(line);
  if (!slip) return words;
  const statement = words.cut(0, count(line.slice(0, slip.index), " ") + 1);
  const start = count(line.slice(0, endOf(slip)), " ");
  const end = indexFrom(words.low, start, (word) => word === ",");
  const value = words.cut(start, end);
  const typed = values(new Words(`to ${value.text()}`)).length > 0;
  if (!(typed && putRight(statement, value, { wrong: [], correcting: true, certain: false }))) return words;
  return new Words(statement.text() + words.cut(end).text());
}

/**
 * Say the speaker's last statement again with the value that this sentence corrects, if it does.
 * @param {import("./extractor.js").Extractor} extractor
 * @param {string} sentence
 * @returns {boolean}
 */
export function correct(extractor, sentence) {
  const low = lower(sentence);
  const starred = (sentence.startsWith("*") || sentence.endsWith("*")) && count(extractor.text, "*") === 1;
  extractor.correcting ||= starred || T.CORRECTION.search(` ${low}`) !== null;
  if (!extractor.correcting && !T.SECOND_THOUGHT.match(low)) return false;
  const earlier = extractor.notes().find(({ far, note }) => far && note.speaker === extractor.speaker && note.sentence);
  const words = new Words(rstrip(sentence, ".!* "));
  let start = count(T.CORRECTION_WORDS.match(`${words.line()} `)?.[0] ?? "", " ");
  if (!earlier || start >= words.length) return start >= words.length && extractor.correcting;
  const { far, note } = earlier;
  const end = indexFrom(words.low, start + 1, (word) => T.AFTER_VALUE.has(word));
  if (
    words.low[start] === "not" &&
    extractor.correcting &&
    hasAny(new Set(words.terms(start, end)), terms(note.sentence))
  ) {
    // "Not pecans, sorry. Pistachios."
    extractor.wrong = words.terms(start, end);
    return end === words.length || correct(extractor, words.cut(end).text());
  }
  const not = words.low.indexOf("not", end);
  const wrong = not < 0 ? extractor.wrong : words.terms(not + 1);
  while (start < end - 1 && among(words.low[start], "on at in the a an")) start++;
  const statement = new Words(note.sentence);
  const hints = { wrong, correcting: extractor.correcting, certain: starred || words.low.includes("meant") };
  if (!putRight(statement, words.cut(start, end), hints)) return false;
  extractor.reaches(far);
  extractor.statement(statement, { marked: true, corrects: note.knot });
  return true;
}
