// A typed turn as statements: its sentences, with run-ons cut into their parts. They depend on the text alone.
import { len, rstrip } from "../base/strings.js";
import { sentences } from "../base/text.js";
import * as T from "../tables.js";
import { analyse } from "./analysis.js";
import { readBlocks } from "./blocks.js";
import { runOnCuts } from "./run_ons.js";

/** @typedef {import("./blocks.js").Block} Block */
/**
 * @typedef {object} Statement
 * @property {import("./analysis.js").Analysis} words
 * @property {string} sentence The one that it is, or is a part of.
 * @property {Block} block
 * @property {boolean} goesOn Whether it was cut from the statement before it.
 */

/**
 * A list of a few words to an item says one thing, together with the line that brings it in.
 * @param {Block[]} blocks
 */
function withShortListsJoined(blocks) {
  /** @type {Block[]} */
  const found = [];
  let listing = false;
  for (const block of blocks) {
    const short = block.kind === "item" && len(block.text) <= T.SHORT_ITEM && !".!?".includes(block.text.slice(-1));
    const last = found.at(-1) ?? block;
    const opening = rstrip(last.text, ": ");
    if (short && listing && block.place > 1) {
      found[found.length - 1] = { ...last, text: `${last.text}, ${block.text}` };
    } else if (short && last.kind !== "item" && block.heading && opening.endsWith(block.heading)) {
      found[found.length - 1] = { ...last, kind: "text", text: `${opening}: ${block.text}` };
      listing = true;
    } else {
      found.push(block);
      listing = false;
    }
  }
  return found;
}

/**
 * Each sentence as one statement.
 * @param {string} text
 */
export function readSentences(text) {
  /** @type {Statement[]} */
  const found = [];
  for (const block of withShortListsJoined(readBlocks(text))) {
    for (const sentence of sentences(block.text)) {
      const words = analyse(sentence.slice(T.TIME_STAMP.match(sentence)?.[0].length));
      if (words.length) found.push({ words, sentence, block, goesOn: false });
    }
  }
  return found;
}

/** @param {Statement[]} whole */
export const cutRunOns = (whole) =>
  whole.flatMap((one) => {
    const cuts = one.sentence[0] === "`" ? [] : runOnCuts(one.words);
    if (!cuts.length) return [one];
    return [0, ...cuts].map((start, i) => ({ ...one, words: one.words.cut(start, cuts[i]), goesOn: start > 0 }));
  });
