// A reply that picks an item of the list before it, by its place or by a word of it, becomes a knot with that item.
import { hasAll, hasAny } from "../base/lists.js";
import { partition, rstrip } from "../base/strings.js";
import { analyse } from "../language/analysis.js";
import { terms, termSet } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */

/** @type {(words: Analysis, options: string[][]) => string[][]} */
function byPlace(words, options) {
  const match = T.BY_PLACE.search(words.low.slice(0, 16).join(" "));
  if (!match) return [];
  if (match[1] === "last") return options.slice(-1);
  const place = match[1] ? String(T.ORDINALS.indexOf(match[1]) + 1) : (match[2] ?? match[3] ?? match[4]);
  return options.filter(([number]) => number === place);
}

/** @type {(words: Analysis, options: string[][]) => string[][]} */
function byWord(words, options) {
  const end = words.low.includes(",", 1) ? words.low.indexOf(",") : words.length;
  const wanted = words.terms(0, end).filter((term) => !termSet(T.CHOOSING).has(term));
  if (!wanted.length || end > T.LONGEST_CHOICE) return [];
  return options.filter((option) => hasAll(new Set(terms(option[2])), wanted));
}

/**
 * Say whether a statement picks one item. The knot quotes both, as the words may as well turn the item down.
 * @type {(turn: ChatTurn, said: Said) => boolean}
 */
export function readChoice(turn, said) {
  const [options, { words }] = [turn.previous.options.split("\n").map((line) => partition(line, " ")), said];
  const placed = byPlace(words, options);
  const picked = placed.length ? placed : byWord(words, options);
  if (picked.length !== 1) return false;
  turn.needs(turn.back);
  const [item, refuses] = [picked[0][2], said.act === "no"];
  const text = `offered "${rstrip(item, ".")}", ${turn.name} answered "${words.text()}"`;
  const found = analyse(refuses || hasAny(T.DENYING, words.low) ? item : `${item} . choose`).concat(words);
  turn.keep({ ...said, act: refuses ? "no" : "event" }, text, found, T.IS_OWN | T.REPLIES, { rule: "choice" });
  turn.pointHere(words.text());
  return true;
}
