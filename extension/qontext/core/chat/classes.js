// The classes of phrases that the rules of chat name, such as "town" in `to:town`.
import { hasAny } from "../base/lists.js";
import { among } from "../base/strings.js";
import { likeness, termVector } from "../language/meaning.js";
import { stem } from "../language/morphology.js";
import { isCommonWord } from "../language/tagger.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { tokenTraits } from "./traits.js";
import { valueSpans } from "./values.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/clauses.js").Phrase} Phrase */

/**
 * The terms of some tokens, less idle ones such as "now" and "really".
 * @type {(words: Analysis, start: number, end: number) => string[]}
 */
export const solidTerms = (words, start, end) => words.terms(start, end).filter((term) => !termSet(T.IDLE).has(term));

/** @type {(words: Analysis, phrase: Phrase) => string[]} */
const valueKinds = (words, { start, end }) => valueSpans(words, start, end).map(({ kind }) => kind);

/** @type {(words: Analysis, phrase: Phrase) => string[]} */
const conceptsIn = (words, { start, end }) => words.raw.slice(start, end).flatMap((raw) => tokenTraits(raw).concepts);

/**
 * Whether a phrase is a bare name, or a word that may be one typed in small letters.
 * @type {(words: Analysis, phrase: Phrase) => boolean}
 */
function isProper(words, { start, end, head }) {
  const tags = words.tags.slice(start, end);
  return /^M+$/.test(tags) || (among(tags, "N J S") && !termVector(stem(words.low[head])).weight);
}

/** @type {(words: Analysis, phrase: Phrase) => boolean} */
function isTown(words, phrase) {
  const [place, product] = likeness(words.terms(phrase.start, phrase.end), T.PLACE_OR_PRODUCT);
  const named = valueKinds(words, phrase).join() === "N" || place > 0.25 || isProper(words, phrase);
  const plain = words.tags[phrase.start] === "T" || (place <= 0.15 && isCommonWord(words.low[phrase.head]));
  const isTool = hasAny(T.TOOL_CONCEPTS, conceptsIn(words, phrase)) || product >= Math.max(place, 0) + 0.15;
  return named && !plain && !isTool;
}

/** @type {import("../language/rules.js").ClassTest} */
export function isInClass(words, phrase, kind) {
  const { start, head } = phrase;
  if (among(kind, "person thing")) {
    return ("YM".includes(words.tags[head]) || T.OTHER_PEOPLE.has(words.low[head])) === (kind === "person");
  }
  if (kind === "own") return words.low[start] === "my" && !solidTerms(words, start, head).length;
  if (kind === "age") return T.AGE.match(words.low.slice(start, start + 3).join(" ")) !== null;
  if (kind === "job") return termSet(T.JOBS).has(stem(words.low[head]));
  if (kind === "proper") return isProper(words, phrase);
  if (kind === "town") return isTown(words, phrase);
  if (kind === "name") return valueKinds(words, phrase).includes("N");
  if (kind === "value") return valueKinds(words, phrase).length > 0;
  return conceptsIn(words, phrase).includes(T.CLASS_CONCEPTS.get(kind) ?? "");
}
