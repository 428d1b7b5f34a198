// Finds a phrase in a text, and cuts out the sentences that hold it. Its terms are defined in memory/cutting.py.
import { endOf } from "../base/pattern.js";
import { count, len, lstrip, rstrip, slice, strip } from "../base/strings.js";
import { composed, digest, sentences, tidy } from "../base/text.js";
import * as T from "../tables.js";

/**
 * A text's words, each before a space, so that a match of two keys is a match of whole words in any letter case.
 * @param {string} text
 */
export function forgetKey(text) {
  const folded = text.toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ").replaceAll("i\u0307", "i");
  return T.FORGET_WORD.texts(composed(folded))
    .map((word) => `${word} `)
    .join("");
}

/**
 * @param {string | undefined} unit
 * @param {string | undefined} escapedBytes
 */
function escapedCharacter(unit, escapedBytes) {
  if (unit) return String.fromCharCode(parseInt(unit, 16));
  try {
    return decodeURIComponent(escapedBytes ?? "%20");
  } catch {
    return " ";
  }
}

/** @param {string} text */
const unescaped = (text) =>
  T.ESCAPE.replace(T.ESCAPED_PERCENT.replace(text, "%"), (_, unit, bytes) => escapedCharacter(unit, bytes));

/** @param {string} text */
const formsOf = (text) => [...new Set([text, unescaped(text)])];

/**
 * Whether a text has the words of a key, as it stands or once its escapes are read.
 * @param {string | null} text
 * @param {string} key
 */
export const mentionsKey = (text, key) =>
  !!text && formsOf(text).some((form) => ` ${forgetKey(form)}`.includes(` ${key}`));

/**
 * The places of the pieces that hold a part of a phrase, which may run across several of them.
 * @param {string[]} pieces
 * @param {string} key
 */
export function placesMentioning(pieces, key) {
  /** @type {Set<number>} */
  const places = new Set();
  for (const forms of [pieces, pieces.map(unescaped)]) {
    const keys = forms.map(forgetKey);
    const whole = ` ${keys.join("")}`;
    let found = whole.indexOf(` ${key}`);
    let start = 0;
    for (const [place, own] of keys.entries()) {
      while (found >= 0 && found <= start - key.length) found = whole.indexOf(` ${key}`, found + 1);
      start += own.length;
      if (found >= 0 && found < start) places.add(place);
    }
  }
  return places;
}

/** @param {string} sentence */
function piecesOfSpeeches(sentence) {
  if (sentence.includes("`")) return [sentence];
  const pieces = [];
  let done = 0;
  for (const speech of T.SPEECH_TO_CUT.all(sentence)) {
    const spoken = sentences(speech[1]);
    if (spoken.length > 1) {
      pieces.push(sentence.slice(done, speech.index), ...spoken);
      done = endOf(speech);
    }
  }
  if (!pieces.length) return [sentence];
  return [...pieces, sentence.slice(done)].filter(forgetKey).map((piece) => strip(piece, " "));
}

/**
 * A text's sentences, with those of a speech apart. Each is a part of the tidied text, and they are in its order.
 * @param {string} text
 */
export const erasablePieces = (text) => sentences(text).flatMap(piecesOfSpeeches);

/**
 * What stood on the left of a cut, the space that now follows it, and what stood on the right.
 * @param {string} left
 * @param {string} cut
 * @param {string} right
 */
function closedUp(left, cut, right) {
  for (const sign of '*"') {
    if (count(cut, sign) % 2 && cut.startsWith(sign)) return [left, "", sign + lstrip(right, " \n")];
    if (count(cut, sign) % 2 && cut.endsWith(sign)) return [rstrip(left, " \n") + sign, "", right];
  }
  if (left.endsWith('"') && right.startsWith('"')) {
    [left, right] = [left.slice(0, -1), right.slice(1)]; // nothing is left of a speech
  } else if (left.endsWith('"') || right.startsWith('"')) {
    return [rstrip(left, " \n"), "", lstrip(right, " \n")];
  }
  const [before, after] = [rstrip(left, " \n"), lstrip(right, " \n")];
  const [first, second] = [left.slice(before.length), right.slice(0, right.length - after.length)];
  const wider = count(second, "\n") - count(first, "\n") || second.length - first.length;
  return [before, wider > 0 ? second : first, after];
}

/**
 * A text less some of its `erasablePieces`. The rest keeps its layout, and its quotes and asterisks stay paired.
 * @param {string} text
 * @param {string[]} pieces
 * @param {Set<number>} places
 */
export function withoutPieces(text, pieces, places) {
  if (places.size === pieces.length) return "";
  const tidied = tidy(text);
  /** @type {number[]} Where each run of pieces to cut starts and ends. */
  const edges = [];
  let end = 0;
  for (const [place, piece] of pieces.entries()) {
    const start = tidied.indexOf(piece, end);
    end = start + piece.length;
    if (!places.has(place)) continue;
    if (edges.length && !strip(tidied.slice(edges.at(-1), start), " \n")) edges[edges.length - 1] = end;
    else edges.push(start, end);
  }
  edges.push(tidied.length);
  const kept = [tidied.slice(0, edges[0])];
  for (let i = 0; i + 2 < edges.length; i += 2) {
    const [cut, right] = [tidied.slice(edges[i], edges[i + 1]), tidied.slice(edges[i + 1], edges[i + 2])];
    kept.push(...closedUp(kept.pop() ?? "", cut, right));
  }
  return strip(kept.join(""), " \n");
}

// Marks ---------------------------------------------------------------------------------------------------------------

/** @param {string} text */
const shortChecksum = (text) => digest(text).slice(0, 4);

/** @param {string} text */
const singleSpaced = (text) => strip(T.SPACING.replace(text, " "), " ");

/**
 * A checksum that ignores a text's spacing.
 * @param {string} text
 */
export const plainDigest = (text) => digest(singleSpaced(text));

/** @param {string} key */
export function phraseMark(key) {
  const words = key.split(" ").slice(0, -1).slice(0, T.MARKED_WORDS);
  return `w${words.length}.${shortChecksum(words.join(" "))}`;
}

/**
 * The keys of the phrases in a text that have one of these marks, in the order in which they are met.
 * @param {string} text
 * @param {string[]} marks
 */
export function markedKeys(text, marks) {
  /** @type {Set<string>} */
  const keys = new Set();
  for (const size of new Set(marks.filter((mark) => mark[0] === "w").map((mark) => Number(mark[1])))) {
    for (const form of formsOf(text)) {
      const words = forgetKey(form).split(" ").slice(0, -1);
      for (let start = 0; start + size <= words.length; start++) {
        const key = `${words.slice(start, start + size).join(" ")} `;
        if (marks.includes(phraseMark(key))) keys.add(key);
      }
    }
  }
  return [...keys];
}

/**
 * @param {string} text
 * @param {number} length
 */
function endChecksums(text, length) {
  const reach = Math.max(Math.floor(length / 2) - 1, Math.min(length, T.LEAST_MARKED), 1);
  return [shortChecksum(slice(text, 0, reach)), shortChecksum(slice(text, -reach))];
}

/**
 * A bit for each of 32 classes of character, set if the text has an odd number of them.
 * @param {string} text
 */
function oddCharacters(text) {
  let bits = 0;
  for (const character of text) bits ^= 1 << ((character.codePointAt(0) ?? 0) % 32);
  return bits >>> 0;
}

/**
 * A text's length, a checksum of each half, and its odd characters. A slip changes little of these.
 * @param {string} said
 */
export function textMark(said) {
  const text = singleSpaced(said);
  return [len(text), ...endChecksums(text, len(text)), oddCharacters(text).toString(16).padStart(8, "0")].join(".");
}

/**
 * Whether a text is one of those with these marks, but for a mended letter, or a little put in or taken out.
 * @param {string} said
 * @param {string[]} marks
 */
export function resemblesMarked(said, marks) {
  const text = singleSpaced(said);
  return marks.some((mark) => {
    if (mark[0] === "w") return false;
    const [length, head, tail, odd] = mark.split(".");
    const change = Math.abs(len(text) - Number(length));
    if (change > Math.max(T.LONGEST_SLIP, Math.floor(Number(length) / 4))) return false;
    const [ownHead, ownTail] = endChecksums(text, Number(length));
    if (ownHead !== head && ownTail !== tail) return false;
    return count(((oddCharacters(text) ^ parseInt(odd, 16)) >>> 0).toString(2), "1") <= change + 2;
  });
}
