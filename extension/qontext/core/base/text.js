// Letters and sentences.
import * as T from "../tables.js";
import { endOf } from "./pattern.js";
import {
  advance,
  among,
  isAscii,
  len,
  lstrip,
  slice,
  startsSmall,
  startsWithDigit,
  strip,
  translate,
} from "./strings.js";

export { digest } from "./checksum.js";

/**
 * Small letters and straight apostrophes, character for character.
 * @param {string} text
 */
export const lower = (text) => (isAscii(text) ? text.toLowerCase() : translate(text, T.LOWER));

/**
 * Unicode's composed form. It is made piece by piece, as `normalize` is quadratic in a run of combining marks.
 * @param {string} text
 */
export const composed = (text) =>
  isAscii(text) ? text : T.COMPOSED_PIECE.replace(text, (piece) => piece.normalize("NFC"));

/** @param {string} word */
export const isCapital = (word) => T.CAPITALS.has(word.charAt(0));

/** @param {string} token */
export function isEmoji(token) {
  const code = token.codePointAt(0) ?? 0;
  return (code >= 0x2190 && code < 0x2c00) || (code >= 0x1f000 && code < 0x1fb00) || among(token, "\u200d \ufe0f");
}

/** @param {string} token */
export const isWord = (token) => T.STARTS_WORD.match(token) !== null;

/**
 * The first letters of a word, by which it is found under another ending in a language other than English.
 * @param {string} word
 */
export function roots(word) {
  if (T.UNSPACED_RUN.match(word))
    return word[0] >= "\uac00" && word[0] <= "\ud7a3" && len(word) < 4 ? [`#~${word[0]}`] : [];
  const plain = translate(word, T.PLAIN);
  if (len(plain) < 3 || T.STOP_WORDS.has(plain) || plain < "a" || !isWord(plain)) return [];
  return [...new Set([4, len(plain) > 6 ? 4 : 3].map((size) => `#~${slice(plain, 0, size)}`))];
}

/**
 * Plain spaces, line breaks and double quotes, outside code blocks.
 * @param {string} text
 */
export function tidy(text) {
  if (!/[^ -~]/.test(text)) return text;
  const parts = T.LINE_BREAK.replace(text, "\n").split("```");
  return parts.map((part, i) => (i % 2 ? part : T.SPACE.replace(part, " ").replace(/[“”]/g, '"'))).join("```");
}

/**
 * Whether the full stop at `stop` ends more than an abbreviation, an initial or the number of a list item.
 * @param {string} text
 * @param {number} stop
 * @param {number} after
 */
function endsSentence(text, stop, after) {
  const following = text.charAt(after);
  if (following === "" || following === "\n") return true;
  const head = slice(text.slice(Math.max(0, stop - 24), stop), -12);
  const line = head.slice(head.lastIndexOf("\n") + 1);
  const word = lstrip(line.slice(line.lastIndexOf(" ") + 1), "(*");
  const low = lower(word);
  if (T.MONTH_NUMBERS.has(low) || low === "no") return !startsWithDigit(following);
  if (startsWithDigit(following) && T.SHORT_FORM.match(word)) return false;
  if (T.MAY_END_SENTENCE.has(low)) return T.OPENS_SENTENCE.match(text, after) !== null;
  const ordinal = T.ORDINAL_DOT.search(` ${line}. ${text.slice(after, advance(text, after, 3))}`);
  if (ordinal && !T.OPENS_SENTENCE.match(text, after)) return false;
  const lone = isCapital(word.slice(-1)) && word !== "I" && (word.at(-2) === "." || word.length === 1);
  const initial = lone && !T.OPENS_SENTENCE.match(text, after);
  const numbered = startsWithDigit(word) && len(word) < 3 && lstrip(line, " *#") === word;
  return !(T.ABBREVIATIONS.has(low) || initial || numbered);
}

/**
 * Where the sentences of a text start and end, in UTF-16 units. Quotations and code are never split.
 * @param {string} text
 */
export function spans(text) {
  const found = [];
  let start = 0;
  for (const match of T.BOUNDARY.all(text)) {
    const [, whole, quotation, afterQuotation, stop] = match;
    const end = endOf(match);
    if (whole || (quotation && !afterQuotation)) continue;
    if (stop === "." && !endsSentence(text, match.index, end)) continue;
    if (stop && stop.length > 1 && among(stop.at(-1), ". …") && startsSmall(text.charAt(end))) continue;
    if (!text.startsWith("```", end) || text[match.index - 1] !== ":") {
      found.push([start, end]);
      start = end;
    }
  }
  found.push([start, text.length]);
  return found;
}

/**
 * A long run without a full stop, cut at commas or spaces.
 * @param {string} run
 */
function pieces(run) {
  if (run.length <= T.LONG_SENTENCE || run.includes("```")) return [run];
  const found = [];
  let start = 0;
  for (let limit; (limit = advance(run, start, T.LONG_SENTENCE)) < run.length;) {
    const earliest = advance(run, start, 100);
    const stretch = run.slice(earliest, limit);
    let cut = Math.max(...[", ", "; ", "，", "、"].map((mark) => stretch.lastIndexOf(mark)));
    if (cut < 0) cut = stretch.lastIndexOf(" ");
    cut = cut < 0 ? run.indexOf(" ", limit) : earliest + cut;
    if (cut < 0) break;
    found.push(run.slice(start, cut + 1));
    start = cut + 1;
  }
  return [...found, run.slice(start)];
}

/** @param {string} text */
export function sentences(text) {
  const tidied = tidy(text);
  const found = [];
  for (const [start, end] of spans(tidied)) {
    for (const piece of pieces(tidied.slice(start, end))) found.push(strip(piece, " \n"));
  }
  return found.filter(Boolean);
}
