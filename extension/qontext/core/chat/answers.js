// The statements that short answers and corrections make of what was said before.
import { hasAll, hasAny, indexFrom, same } from "../base/lists.js";
import { among, count, strip } from "../base/strings.js";
import { analyse, Analysis } from "../language/analysis.js";
import * as T from "../tables.js";
import { valueSpans } from "./values.js";
import { uncapitalised } from "./wording.js";

/**
 * Some of a question's words as its answerer would say them.
 * @type {(words: Analysis, start: number, end: number) => string}
 */
function swapped({ raw, low, gap }, start, end) {
  const tokens = low.map((word, i) => T.SWAPS.get(word) ?? raw[i]);
  return new Analysis(tokens, low, gap, []).text(start, end);
}

/**
 * The statement that "yes" or "no" makes of a question about the one who answers, if it has a plain shape.
 * @param {Analysis} asked
 * @param {boolean} yes
 */
export function yesOrNo(asked, yes) {
  const [verb, start] = [asked.at(0), among(asked.at(2), "ever still") ? 3 : 2];
  if (asked.at(1) !== "you" || !among(verb, "do did are were have can")) return "";
  if (asked.low.slice(2).some((word) => T.NO_PLAIN_QUESTION.has(word) || (yes && word.startsWith("any")))) return "";
  const own = yes && verb === "do" ? "" : `${{ are: "am", were: "was" }[verb] ?? verb} `;
  return `I ${own}${yes ? "" : "not "}${swapped(asked, start, asked.length)}`;
}

/**
 * The statement that a short answer makes of a question with a plain shape.
 * @param {Analysis} asked
 * @param {Analysis} answer
 */
export function filledIn(asked, answer) {
  const line = asked.line();
  if (asked.low.includes("and") || asked.low.includes("?")) return "";
  if (hasAny(T.NON_ANSWERS, answer.low) || hasAny(T.DENYING, answer.low)) return "";
  if (answer.low.includes("me") || (answer.length > 2 && "VZG".includes(answer.tags[0]))) return "";
  const isNoName = () => hasAny(T.NO_NAME_TAGS, [...analyse(`it is ${answer.line()}`).tags]); // "Dead, sadly"
  if (hasAny(T.ASKING_NAMES, asked.low) && isNoName()) return "";
  for (const [pattern, template] of T.SHORT_ANSWERS) {
    const match = pattern.match(line);
    if (!match) continue;
    const start = count(line.slice(0, line.indexOf(` ${match[1]}`)), " ") + 1;
    let before = template.replace("{q}", () => swapped(asked, start, start + count(match[1], " ") + 1)).slice(0, -3);
    if (T.PREPOSITIONS.has(answer.at(0)) && T.PREPOSITIONS.has(before.split(" ").at(-2) ?? "")) {
      before = before.slice(0, before.lastIndexOf(" ", before.length - 2) + 1);
    }
    return before + uncapitalised(answer);
  }
  return "";
}

/**
 * A statement with a corrected value in place of the only one that it can be meant for, or nothing.
 * @type {(old: Analysis, said: Analysis, sure: boolean) => string}
 */
export function putRight(old, said, sure) {
  const stop = indexFrom(said.low, 0, (word) => T.AFTER_VALUE.has(word));
  const wrong = said.low.includes("not") ? said.terms(said.low.indexOf("not")) : [];
  let value = analyse(`to ${said.text(0, stop)}`);
  let spans = old.low.flatMap((_, i) => (wrong.length && same(old.terms(i, i + 1), wrong) ? [[i, i + 1]] : []));
  const given = valueSpans(value);
  if (!(spans.length && stop === 1) && given.length === 1 && (sure || given[0].kind !== "N")) {
    const { start, end, kind } = given[0];
    if (!hasAll(new Set(old.terms()), value.terms(0, start).concat(value.terms(end)))) return "";
    value = value.cut(start - 1, end);
    spans = valueSpans(old).flatMap((span) => (span.kind === kind ? [[span.start, span.end]] : []));
    // "The 5th" does not say whether the month stays.
    if (spans.length === 1 && spans[0][1] - spans[0][0] > end - start && kind === "D") return "";
  } else if (stop !== 1) return "";
  if (spans.length !== 1) return "";
  const [first, last] = spans[0];
  return strip(`${old.text(0, first)} ${value.text(1)}${old.gap[last] ?? ""}${old.text(last)}`, " ");
}
