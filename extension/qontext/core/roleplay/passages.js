// The part of a turn that is story, as sentences of narration and of speech.
import { endOf } from "../pattern.js";
import { among, strip } from "../strings.js";
import * as T from "../tables.js";
import { lower, sentences, tidy } from "../text.js";
import { Words } from "../words.js";
import { converse, isCommon } from "./lexicon.js";

/**
 * A turn without its remarks out of character and a model's reasoning.
 * @param {string} turn
 */
export function storyText(turn) {
  const text = tidy(turn);
  const low = lower(text);
  const kept = [];
  // Some models' reasoning arrives with its closing tag alone.
  let start = low.includes("</think>") && !low.includes("<think>") ? low.indexOf("</think>") + 8 : 0;
  for (const match of T.ASIDES.all(low)) {
    if (match.index < start) continue;
    kept.push(text.slice(start, match.index));
    start = endOf(match);
  }
  kept.push(text.slice(start));
  return strip(kept.map((part) => strip(part, " ")).join(" "), " \n");
}

/**
 * The sentences of a turn, each "told" (narration), "quoted", "said" (speech beside actions) or "plain" (either).
 * @param {string} turn
 */
export function passages(turn) {
  const marked = T.OTHER_MARKUP.replace(turn.replaceAll("**", ""), (_, act, said) => (act ? `*${act}*` : `"${said}"`));
  const plain = T.EMPHASISED.replace(marked, (_, starred, quoted) => starred || quoted);
  const text = T.HASTY_WILL.replace(plain, "$1i'll ");
  const bare = text.includes('"') ? "told" : text.includes("*") ? "said" : "plain";
  const found = [];
  let acting = false;
  for (const run of T.RUNS.texts(text)) {
    if (run === "*") {
      acting = !acting;
      continue;
    }
    const mode = run[0] === '"' ? "quoted" : acting ? "told" : bare;
    for (const sentence of sentences(run.replace(/["*]/g, ""))) found.push({ mode, sentence });
  }
  return found;
}

/**
 * Whether a last word in small letters names the relative before it: "thats my cousin mika".
 * @type {(words: Words, i: number) => boolean}
 */
function isHastyName(words, i) {
  const word = words.raw[i];
  if ((i + 1 < words.length && !among(words.at(i + 1), ". !")) || !T.SMALL_WORD.match(word)) return false;
  return converse(words.at(i - 1)) !== "" && !isCommon(word) && !word.endsWith("s");
}

/**
 * The "'s", "'d" or "'ll" that a word ends with, if any.
 * @param {string} word
 */
function cliticOf(word) {
  const at = word.lastIndexOf("'");
  return at > 0 && word !== "let's" && among(word.slice(at), "'s 'd 'll") ? word.slice(at) : "";
}

/**
 * Tokens with 's apart, since only the parse can tell "Mira's at home" from "Mira's home".
 * @param {string} sentence
 */
export function storyWords(sentence) {
  const words = new Words(T.NAMING.replace(sentence, "My name is "));
  const parts = new Words();
  words.raw.forEach((typed, i) => {
    const inFull = T.SHORTHAND.get(typed);
    const low = inFull ?? words.low[i];
    if (low === "." && T.ABBREVIATIONS.has(words.at(i - 1))) return;
    const raw = inFull ?? (isHastyName(words, i) ? typed[0].toUpperCase() + typed.slice(1) : typed);
    const clitic = cliticOf(low);
    const cut = low.length - clitic.length;
    parts.raw.push(clitic ? raw.slice(0, cut) : raw);
    parts.low.push(low === "'" && !words.gap[i] && words.at(i - 1).endsWith("s") ? "'s" : low.slice(0, cut));
    parts.gap.push(words.gap[i]);
    if (!clitic) return;
    parts.raw.push(clitic);
    parts.low.push(clitic);
    parts.gap.push("");
  });
  return parts;
}
