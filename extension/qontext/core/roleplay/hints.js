// Sentences that hint at a change of state which was not read.
import { remembered, unique } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { termSet } from "../terms.js";
import { lower } from "../text.js";
import { converse, frameOf, lemma, nounIn } from "./lexicon.js";

/** @typedef {import("../records.js").Draft} Draft */
/** @typedef {import("../records.js").Knot} Knot */
/** @typedef {import("./ledger.js").Ledger} Ledger */

/** The kind of state that a word can hint at. A place needs a preposition too. */
const kindOf = remembered((/** @type {string} */ word) => {
  const frame = frameOf(word);
  const ails = T.AILMENTS.has(word) || T.BROKEN.has(word) || nounIn(word, T.AILMENT_NOUNS);
  if (ails || among(frame, "die harm heal kill")) return "condition";
  if (T.OATHS.has(word) || among(frame, "owe promise")) return "commitment";
  return converse(word) ? "kinship" : nounIn(word, T.PLACES) ? "place" : "";
});

/**
 * The kind of state that a word hints at among those around it, if any.
 * @type {(word: string, i: number, words: string[]) => string}
 */
function kindAt(word, i, words) {
  const [base, start] = [lemma(word), Math.max(0, i - 5)];
  const hurts = T.WOUNDING.has(base) || T.MENDING.has(base);
  if (hurts && words.slice(start, i + 6).some((other) => nounIn(other, T.LIMBS))) return "condition";
  const kind = kindOf(word);
  return kind !== "place" || words.slice(start, i).some((link) => among(link, "at in into to")) ? kind : "";
}

/**
 * Index an ordinary knot under the kinds of state that its words hint at, in case a change was not read.
 * @type {(story: import("./story.js").Story, draft: Draft) => Draft}
 */
export function hinted(story, draft) {
  const words = T.WORD.texts(lower(draft.text).replaceAll("'s", ""));
  const kinds = words.map(kindAt).filter(Boolean);
  if (!kinds.length) return draft;
  const people = unique(words.flatMap((word) => story.recall(`name ${word}`)));
  const tags = unique(kinds).flatMap((kind) => people.map((who) => `#${kind} ${who}`));
  return { ...draft, terms: [...draft.terms, ...tags] };
}

/**
 * Whether a change of hands was read from a knot's sentence, which then names the old holder too.
 * @type {(ledger: Ledger, knot: Knot) => boolean}
 */
function isHandover({ index }, knot) {
  const before = index.knots.slice(Math.max(0, knot._number - T.RECENT), knot._number);
  return before.some(({ _draft }) => _draft.kind === "possession" && _draft.sentence === knot._draft.sentence);
}

/**
 * The last sentences that hint at a state that the query involves, if no fact of it has come since.
 * @type {(ledger: Ledger, query: import("./query.js").StoryQuery) => Knot[]}
 */
export function unread(ledger, query) {
  const { index, story } = ledger;
  const [people, kinds] = query.question ? [query.people, query.kinds] : [query.named, T.STATE_KINDS];
  const things = query.topics.filter((term) => story.knows(`thing ${term}`) || termSet(T.GEAR).has(term));
  const found = [];
  for (const key of [...things, ...kinds.flatMap((kind) => people.map((who) => `#${kind} ${who}`))]) {
    for (const number of (index.postings.get(key) ?? []).slice(query.question ? -2 : -1).reverse()) {
      const knot = index.knots[number];
      if (ledger.factOf(knot) || isHandover(ledger, knot)) break;
      if (!knot.outdated && !(knot._draft.flags & (T.ASKS | T.UNREAL))) found.push(knot);
    }
  }
  return found;
}
