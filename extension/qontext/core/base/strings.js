// Strings as Python sees them: lengths and slices count code points.
import { remembered } from "./lists.js";

const SURROGATE = /[\ud800-\udfff]/;
const BEYOND_ASCII = /[\x80-\uffff]/;

/** @param {string} text */
export const isAscii = (text) => !BEYOND_ASCII.test(text);

/**
 * The offset that lies `count` code points after `start`, or the text's end.
 * @param {string} text
 * @param {number} start
 * @param {number} count
 */
export function advance(text, start, count) {
  let at = start;
  for (let left = count; left > 0 && at < text.length; left--) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return at;
}

/**
 * The number of code points.
 * @param {string} text
 */
export function len(text) {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (let at = 0; at < text.length; at = advance(text, at, 1)) count++;
  return count;
}

/**
 * `String.slice` by code points.
 * @param {string} text
 * @param {number} start
 * @param {number} [end]
 */
export const slice = (text, start, end) =>
  SURROGATE.test(text) ? [...text].slice(start, end).join("") : text.slice(start, end);

/**
 * The first `count` code points.
 * @param {string} text
 * @param {number} count
 */
export const head = (text, count) => (text.length <= count ? text : text.slice(0, advance(text, 0, count)));

/**
 * @param {string} text
 * @param {string} characters
 */
export function lstrip(text, characters) {
  let start = 0;
  while (start < text.length && characters.includes(text[start])) start++;
  return text.slice(start);
}

/**
 * @param {string} text
 * @param {string} characters
 */
export function rstrip(text, characters) {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/**
 * @param {string} text
 * @param {string} characters
 */
export const strip = (text, characters) => lstrip(rstrip(text, characters), characters);

/**
 * How often a part, which is not empty, occurs without overlap.
 * @param {string} text
 * @param {string} part
 */
export function count(text, part) {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}

/**
 * What comes before the first separator, the separator, and the rest.
 * @param {string} text
 * @param {string} separator
 */
export function partition(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, "", ""] : [text.slice(0, at), separator, text.slice(at + separator.length)];
}

const split = remembered((/** @type {string} */ choices) => choices.split(" "));
const choiceSet = remembered((/** @type {string} */ choices) => new Set(split(choices)));

/**
 * Whether a word is one of a few, written with spaces between them: `among(word, "a an the")`.
 * @param {string | undefined} word
 * @param {string} choices
 */
export const among = (word, choices) => word !== undefined && choiceSet(choices).has(word);

/**
 * @param {string} word
 * @param {string} endings With spaces between them.
 */
export const endsWithAny = (word, endings) => split(endings).some((ending) => word.endsWith(ending));

/** @param {string} text */
export const startsWithDigit = (text) => text[0] >= "0" && text[0] <= "9";

/** @param {string} text */
export const startsSmall = (text) => text[0] >= "a" && text[0] <= "z";

/**
 * @param {string} text
 * @param {ReadonlyMap<number, string>} table By code point, none of them above U+FFFF.
 */
export function translate(text, table) {
  let result = "",
    start = 0;
  for (let i = 0; i < text.length; i++) {
    const replacement = table.get(text.charCodeAt(i));
    if (replacement === undefined) continue;
    result += text.slice(start, i) + replacement;
    start = i + 1;
  }
  return result + text.slice(start);
}
