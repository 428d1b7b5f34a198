// A part of speech for each word. qontext_memory.py explains the letters, the traits and the tables.
import { firstGroup } from "../base/pattern.js";
import { rstrip } from "../base/strings.js";
import { isCapital, lower } from "../base/text.js";
import * as T from "../tables.js";

/** @typedef {(context: string) => number[]} Row The weights, by tag, that join a trait to what is around it. */
/** @typedef {{choices: string, name: string, look: string, rows: Row[], seats: number[][]}} Word */

/** @type {Map<string, string>[]} */
const [lexicon, codes] = [new Map(), new Map()];
const NOTHING = [...T.TAG_LETTERS].map(() => 0);

/** @template V @param {(key: string) => V} make @returns {(key: string) => V} */
function remembered(make) {
  const kept = new Map();
  return (key) => {
    if (kept.size > 30000) kept.clear();
    return kept.get(key) ?? kept.set(key, make(key)).get(key);
  };
}

/** @param {string[]} features */
function weights(features) {
  const code = features.reduce((text, feature) => text + (codes.get(feature) ?? ""), "");
  const sum = code ? NOTHING.slice() : NOTHING;
  for (let i = 0; i < code.length; i += 2) sum[T.TAG_LETTERS.indexOf(code[i])] += code.charCodeAt(i + 1) - T.TAG_ZERO;
  return sum;
}

const rowOf = remembered((trait) => remembered((context) => weights([trait + context])));

/** Each listed word's tags, the likeliest first. The tables are decoded on first use. */
export function tagLexicon() {
  if (!lexicon.size) {
    const entries = T.TAG_LEXICON.split("|").map((entry) => entry.trim().split(/\s+/));
    for (const [kind, ...words] of entries) for (const listed of words) lexicon.set(listed, kind);
    const fields = T.TAG_WEIGHTS.trim().split(/\s+/);
    for (let i = 0; i < fields.length; i += 2) codes.set(fields[i], fields[i + 1]);
  }
  return lexicon;
}

/** @type {(word: string) => Word} */
const describe = remembered((word) => {
  tagLexicon();
  const low = lower(word);
  const shape = low === word ? "a" : isCapital([...word.slice(0, 3)][1] ?? "") ? "AA" : "A";
  const name = lexicon.has(low) ? `=${low}=` : "=U=";
  let kind = lexicon.get(low) ?? T.TAG_SHAPES[firstGroup(/** @type {RegExpExecArray} */ (T.TAG_SHAPE.match(low)))][1];
  let [choices, spelling] = [kind.toUpperCase(), /** @type {string[]} */ ([])];
  if (name === "=U=" && kind.length > 2) {
    const [tags, cuts] = T.TAG_FORMS.get(kind[0]) ?? ["", []];
    const of = cuts.map(([cut, end]) => low.length > cut + 2 && lexicon.get(low.slice(0, -cut) + end)).find(Boolean);
    kind = kind[0] + (of ? `-${of[0]}${/.v/i.test(of) ? "V" : ""}` : "?");
    spelling = ["-" + low.slice(-2), "-" + low.slice(-3), "-" + low.slice(-4), "+" + low.slice(0, 2)];
    if (of) choices = tags + (of[0] === "M" ? "M" : "");
    if (low.includes("-")) [choices, kind] = ["JNSMRVZDPG", "J+" + (lexicon.get(low.replace(/.*-/, "")) ?? kind)[0]];
  }
  if (shape !== "a" && "NSJRVZDPGE".includes(choices[0]) && !choices.includes("M")) choices += "M";
  const traits = [name, `:${kind}:`, choices[0] + shape];
  const seats = [0, 1, 2].map((seat) => weights(traits.map((trait) => trait + seat).concat(seat ? [] : spelling)));
  const look = shape === "a" || choices[0] === "Q" ? ">" + choices[0] : ">M";
  return { choices, name, look, rows: traits.map(rowOf), seats };
});

/**
 * One letter for each token of a sentence, chosen from left to right by a linear model.
 * @param {readonly string[]} words
 */
export function tags(words) {
  const row = ["", ...words, "", ""].map(describe);
  let [found, before, last, verb] = ["", ".", ".", "=.="];
  for (let i = 1; i <= words.length; i++) {
    const { choices, name, rows, seats } = row[i];
    let tag = choices[0];
    if (choices.length > 1) {
      const { look } = row[i + 1];
      const parts = [seats[0], row[i - 1].seats[1], row[i + 1].seats[2], rows[0](last), rows[0](look), rows[1](last)];
      parts.push(rows[2](before + last), rows[2](last + look), rows[2](look + row[i + 2].choices[0]));
      parts.push(rows[2](verb + last));
      let best = -Infinity;
      for (const choice of choices) {
        const lane = T.TAG_LETTERS.indexOf(choice);
        const score = parts.reduce((sum, part) => sum + part[lane], 0);
        if (score > best) [tag, best] = [choice, score];
      }
    }
    [found, before, last] = [found + tag, last, tag];
    if ("VZDXBW".includes(tag)) verb = tag === "X" ? name : "<" + tag;
  }
  return found;
}

/**
 * Whether the lexicon knows a word, or its singular, as something other than a name.
 * @param {string} word
 */
export const isCommonWord = (word) => (tagLexicon().get(word) ?? tagLexicon().get(rstrip(word, "s")) ?? "M")[0] !== "M";

/**
 * Whether the lexicon knows a word as a verb. The tagger may take any unknown word for one.
 * @param {string} word
 */
export const mayBeVerb = (word) => /v/i.test(tagLexicon().get(word) ?? "");
