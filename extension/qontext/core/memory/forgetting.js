// `forget`: takes a phrase out of all that is stored, without turning what is left into a falsehood.
import { append, extend } from "../base/lists.js";
import { sameRecord } from "../base/records.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";
import { erasablePieces, forgetKey, mentionsKey, placesMentioning } from "./cutting.js";
import { noteLosses, withoutPhrase, withoutSentences } from "./erasing.js";
import { evict } from "./eviction.js";
import { withRuling } from "./settled.js";

/** @typedef {import("../base/records.js").Draft} Draft */
/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("./erasing.js").Erasure} Erasure */
/** @typedef {import("./log.js").TurnLog} TurnLog */

/** @param {Turn} turn */
const draftsOf = (turn) => turn.reading?.drafts ?? [];

/**
 * A record less the sentences that these drafts were drawn from.
 * @param {import("../base/records.js").Entry} record
 * @param {Draft[]} drafts
 * @returns {Erasure}
 */
function withoutDrafts(record, drafts) {
  if (!drafts.length) return { record, gone: [] };
  const pieces = erasablePieces(record.text);
  const keys = pieces.map(forgetKey);
  const places = [...new Set(drafts.map((draft) => forgetKey(draft.sentence)))].filter(Boolean).flatMap((key) =>
    // A reader may have split the text otherwise, as by joining wrapped lines.
    keys.includes(key) ? [...keys.keys()].filter((place) => keys[place] === key) : [...placesMentioning(pieces, key)],
  );
  return withoutSentences(record, pieces, new Set(places));
}

/**
 * @param {Turn} turn
 * @param {string} key
 * @returns {Erasure}
 */
function withoutMentions(turn, key) {
  const said = withoutPhrase(turn.record, key);
  if (T.ROLE_KEYS.has(key)) return said;
  // A knot may name what its sentence only points to. A pasted text is not about the words that led up to it.
  const naming = draftsOf(turn).filter(
    ({ act, text, sentence }) => act !== "other" && mentionsKey(text, key) && !mentionsKey(sentence, key),
  );
  const { record, gone } = withoutDrafts(said.record, naming);
  return { record, gone: [...said.gone, ...gone] };
}

/**
 * The terms that a sentence of this turn could take from its context, as opposed to the reader's own wording.
 * @param {TurnLog} log
 * @param {Turn} turn
 */
function nearbyTerms(log, turn) {
  const found = [terms(turn.record.text)];
  for (let back = 0; back < T.CONTEXT_TURNS && turn.before >= 0; back++) {
    turn = log.turns[turn.before];
    const { speaker, text } = turn.record;
    found.push(terms(`${T.ROLES.includes(speaker) ? "" : speaker}\n${text}`));
  }
  return new Set(found.flat());
}

/**
 * Read a turn again. Erase the sentences that now take other words from their context, and return them.
 * @param {TurnLog} log
 * @param {number} position
 * @param {Draft[]} oldDrafts
 */
function eraseMisread(log, position, oldDrafts) {
  log.derive(position + 1);
  const [turn, known] = [log.turns[position], new Set(oldDrafts.map((draft) => draft.text))];
  const changed = draftsOf(turn).filter((draft) => !known.has(draft.text) && draft.act !== "other");
  if (!changed.length) return [];
  /** @type {Map<string, string[]>} */
  const before = new Map();
  for (const draft of oldDrafts) append(before, draft.sentence, draft.text);
  const nearby = nearbyTerms(log, turn);
  const misread = changed.filter(({ text, sentence }) => {
    const had = new Set(terms([sentence, ...(before.get(sentence) ?? [])].join("\n")));
    return terms(text).some((term) => !had.has(term) && nearby.has(term));
  });
  const { record, gone } = withoutDrafts(turn.record, misread);
  const wereOthers = new Set(oldDrafts.filter(({ act }) => act === "other").map(({ sentence }) => sentence));
  const notOwn = new Set(changed.map(({ sentence }) => sentence).filter((sentence) => wereOthers.has(sentence)));
  const ruled = withRuling(record, draftsOf(turn), "quoted", ({ sentence }) => notOwn.has(sentence));
  if (!sameRecord(ruled, turn.record)) log.store(ruled);
  return gone;
}

/** @param {Knot} knot */
const sentenceKey = (knot) => JSON.stringify([knot.source, knot._draft.sentence]);

/**
 * Keep the sentences that were withheld so, though the request has been erased.
 * @param {TurnLog} log
 * @param {Set<string>} withheld By `sentenceKey`.
 */
function keepWithheld(log, withheld) {
  log.derive();
  for (const turn of log.turns) {
    const shown = turn.knots.filter((knot) => !knot.withheld && withheld.has(sentenceKey(knot)));
    const meant = new Set(shown.map((knot) => knot._draft.sentence));
    if (meant.size) log.store(withRuling(turn.record, draftsOf(turn), "withheld", ({ sentence }) => meant.has(sentence)));
  }
}

/**
 * Mark as earlier the knots with these texts that have become current again, and all that they had outdated.
 * @param {TurnLog} log
 * @param {Set<string>} outdated
 */
function keepOutdated(log, outdated) {
  for (;;) {
    /** @type {Map<Knot, Knot>} */
    const latest = new Map();
    for (const knot of [...log.derive().knots].reverse()) {
      latest.set(knot, knot._newer ? (latest.get(knot._newer) ?? knot._newer) : knot);
    }
    const chains = [...latest].filter(([, end]) => !end.outdated && outdated.has(end.text));
    const revived = new Set(chains.map(([knot]) => knot.text));
    if (!revived.size) return;
    for (const text of revived) outdated.delete(text);
    for (const turn of log.turns) {
      const isRevived = (/** @type {Draft} */ draft) => revived.has(draft.text);
      if (draftsOf(turn).some(isRevived)) log.store(withRuling(turn.record, draftsOf(turn), "earlier", isRevived));
    }
  }
}

/**
 * Store the changed records, and see to what follows from that. Return how many sentences went.
 * @param {TurnLog} log
 * @param {Erasure[]} changes By position.
 */
function erase(log, changes) {
  const first = changes.findIndex(({ record }, position) => !sameRecord(record, log.turns[position].record));
  if (first < 0) return 0;
  const [oldRecords, oldDrafts] = [log.turns.map((turn) => turn.record), log.turns.map(draftsOf)];
  const outdated = new Set(log.index.knots.filter((knot) => knot.outdated).map((knot) => knot.text));
  for (const knot of log.index.knots) if (!knot.outdated) outdated.delete(knot.text);
  const withheld = new Set(log.index.knots.filter((knot) => knot.withheld).map(sentenceKey));
  for (const [position, { record }] of changes.entries()) {
    if (!sameRecord(record, log.turns[position].record)) log.store(record);
  }
  for (let position = first; position < changes.length; position++) {
    for (let gone; (gone = eraseMisread(log, position, oldDrafts[position])).length; ) {
      extend(changes[position].gone, gone);
    }
  }
  // In a story, a scene that is forgotten has not happened.
  if (log.genre.kind === "chat") {
    keepWithheld(log, withheld);
    keepOutdated(log, outdated);
  }
  const cut = log.turns.filter((_, position) => changes[position].gone.length).map((turn) => turn.record);
  const uncut = oldRecords.filter((_, position) => changes[position].gone.length);
  noteLosses(log, cut, false, uncut);
  evict(log);
  return changes.reduce((total, { gone }) => total + gone.length, 0);
}

/**
 * Take a phrase out of the records and the weave, and return how many sentences went.
 * @param {TurnLog} log
 * @param {string} text
 */
export function forgetPhrase(log, text) {
  const key = forgetKey(text);
  if (!key) throw new RangeError("text must hold a word to forget");
  log.derive();
  const changes = log.turns.map((turn) => withoutMentions(turn, key));
  const total = erase(log, changes);
  const { weave } = log.header;
  if (!weave) return total;
  const places = placesMentioning(weave._sentences, key);
  weave._reset(weave._sentences.filter((_, place) => !places.has(place)));
  return total + places.size;
}
