// Search terms, and the concepts that they stand for. The lists given out here are shared: never change one.
import { append, extend, lazy, remembered, unique } from "../base/lists.js";
import { stem } from "./morphology.js";
import { isAscii, partition, translate } from "../base/strings.js";
import * as T from "../tables.js";
import { lower } from "../base/text.js";

/** @type {(word: string) => string[]} */
export const wordTerms = remembered((word) => {
  if (T.UNSPACED_RUN.match(word)) {
    // No spaces show where these words end, so every ideograph and every pair of characters is a term.
    const characters = [...word];
    const singles = characters.filter((one) => (one >= "\u3400" && one <= "\u9fff") || characters.length === 1);
    return singles.concat(characters.slice(1).map((second, i) => characters[i] + second));
  }
  const plain = isAscii(word) ? word : translate(word, T.PLAIN);
  if (T.STOP_WORDS.has(plain) || plain.endsWith("n't")) return [];
  const base = partition(plain, "'")[0].slice(0, 40);
  return T.STOP_WORDS.has(base) || !base ? [] : [stem(base)];
});

/**
 * The stems of a text's content words, in order.
 * @param {string} text
 */
export function terms(text) {
  /** @type {string[]} */
  const found = [];
  for (const word of T.WORD.texts(lower(text))) extend(found, wordTerms(word));
  return found;
}

export const tokenTerms = remembered((/** @type {string} */ token) => (token === "'s" ? [] : terms(token)));

/** The terms of a word table. */
export const termSet = remembered(
  (/** @type {string | ReadonlySet<string>} */ words) =>
    new Set(terms(typeof words === "string" ? words : [...words].join(" "))),
);

const concepts = lazy(() => {
  /** @type {Record<"asks" | "belongs", Map<string, string[]>>} */
  const tables = { asks: new Map(), belongs: new Map() };
  for (const row of T.CONCEPT_TABLE.replaceAll("\n    ", " ").trim().split("\n")) {
    const [name, cues, members] = row.split(/[:|]/);
    for (const term of unique(terms(cues))) append(tables.asks, term, `#${name}`);
    for (const term of unique(terms(cues + members))) append(tables.belongs, term, `#${name}`);
  }
  return tables;
});

/**
 * The concepts that a term asks for. A concept is a term with a `#`.
 * @param {string} term
 */
export const conceptsAsked = (term) => concepts().asks.get(term) ?? [];

/**
 * The concepts that a term belongs to.
 * @param {string} term
 */
export const conceptsOf = (term) => concepts().belongs.get(term) ?? [];
