// The part of a turn that is story, as sentences of narration and of speech.
import { endOf } from "../pattern.js";
import { strip } from "../strings.js";
import * as T from "../tables.js";
import { lower, sentences, tidy } from "../text.js";
import { Words } from "../words.js";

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
  const text = T.EMPHASISED.replace(marked, (_, starred, quoted) => starred || quoted);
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
 * Tokens with 's apart, since only the parse can tell "Mira's at home" from "Mira's home".
 * @param {string} sentence
 */
export function storyWords(sentence) {
  const words = new Words(sentence);
  const parts = new Words();
  words.low.forEach((low, i) => {
    if (low === "." && T.ABBREVIATIONS.has(words.at(i - 1))) return;
    const clitic = ["'s", "'d", "'ll"].find((end) => low.endsWith(end) && low !== end && low !== "let's") ?? "";
    const cut = low.length - clitic.length;
    parts.raw.push(clitic ? words.raw[i].slice(0, cut) : words.raw[i]);
    parts.low.push(low === "'" && !words.gap[i] && words.at(i - 1).endsWith("s") ? "'s" : low.slice(0, cut));
    parts.gap.push(words.gap[i]);
    if (!clitic) return;
    parts.raw.push(clitic);
    parts.low.push(clitic);
    parts.gap.push("");
  });
  return parts;
}
