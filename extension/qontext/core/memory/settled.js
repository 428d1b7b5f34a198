// Keeps a knot as it was after `forget` has erased the reason for that. memory/settled.py lists the rulings.
import { unique } from "../base/lists.js";
import { digest } from "../base/text.js";
import { shownName } from "../story/passages.js";
import * as T from "../tables.js";

/** @typedef {import("../base/records.js").Draft} Draft */
/** @typedef {import("../base/records.js").Entry} Entry */

/**
 * Each draft with the name of its sentence, and its own.
 * @param {Draft[]} drafts
 */
function namedDrafts(drafts) {
  const counts = new Map();
  return drafts.map((draft) => {
    const sentence = digest(draft.sentence).slice(0, 8);
    counts.set(sentence, (counts.get(sentence) ?? 0) + 1);
    return { draft, sentence, own: `${sentence}.${counts.get(sentence)}` };
  });
}

/**
 * @param {Entry} record
 * @param {Draft[]} drafts
 * @param {string} ruling
 * @param {(draft: Draft) => boolean} isMeant
 */
export function withRuling(record, drafts, ruling, isMeant) {
  const named = namedDrafts(drafts);
  const mixed = new Set(named.filter(({ draft }) => !isMeant(draft)).map(({ sentence }) => sentence));
  const added = named
    .filter(({ draft }) => isMeant(draft))
    .map(({ sentence, own }) => `${ruling} ${mixed.has(sentence) ? own : sentence}`);
  return { ...record, settled: unique([...record.settled, ...added]) };
}

/**
 * @param {Draft} draft
 * @param {string} text
 */
function claimingNothing(draft, text) {
  const flags = (draft.flags & ~(T.STANDING | T.IS_OWN)) | T.UNREAL;
  return { ...draft, text, flags, claim: null, corrects: "", act: "", facet: "" };
}

/**
 * A record's drafts, as its rulings leave them.
 * @param {Entry} record
 * @param {Draft[]} drafts
 * @returns {Draft[]}
 */
export function draftsToIndex(record, drafts) {
  if (!record.settled.length) return drafts;
  const settled = new Set(record.settled);
  return namedDrafts(drafts).flatMap(({ draft, sentence, own }) => {
    const rulings = T.RULINGS.filter((name) => settled.has(`${name} ${sentence}`) || settled.has(`${name} ${own}`));
    if (rulings.includes("withheld")) return [];
    if (rulings.includes("quoted")) return claimingNothing(draft, `${shownName(record.speaker)} wrote "${draft.sentence}"`);
    return rulings.length ? claimingNothing(draft, T.EARLIER + draft.text) : draft;
  });
}
