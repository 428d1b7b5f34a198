// Erases from one record, and notes what its thread has lost.
import { append, unique } from "../base/lists.js";
import { digest } from "../base/text.js";
import { dayOf } from "../base/time.js";
import * as T from "../tables.js";
import {
  erasablePieces,
  markedKeys,
  mentionsKey,
  phraseMark,
  placesMentioning,
  plainDigest,
  resemblesMarked,
  textMark,
  withoutPieces,
} from "./cutting.js";
import { hiddenThread, scopeOf } from "./losses.js";

/** @typedef {import("../base/records.js").Entry} Entry */
/** @typedef {{record: Entry, gone: string[]}} Erasure A record, and the pieces that its text has lost. */

/**
 * @param {Entry} record
 * @param {string[]} marks
 */
const withMarks = (record, marks) => ({ ...record, erased: unique([...record.erased, ...marks]) });

/**
 * @param {Entry} record
 * @param {string[]} pieces
 * @param {Set<number>} places
 * @returns {Erasure}
 */
function cut(record, pieces, places) {
  const text = withoutPieces(record.text, pieces, places);
  return {
    record: { ...record, text, digest: record.digest || digest(record.text) },
    gone: pieces.filter((_, place) => places.has(place)),
  };
}

/**
 * A record less some of the pieces of its text.
 * @param {Entry} whole
 * @param {string[]} pieces
 * @param {Set<number>} places
 * @returns {Erasure}
 */
export function withoutSentences(whole, pieces, places) {
  if (!places.size) return { record: whole, gone: [] };
  const { record, gone } = cut(whole, pieces, places);
  return { record: withMarks(record, gone.map(textMark)), gone };
}

/**
 * Sessions and threads must stay apart, so a checksum stands for a name. A short number names nobody.
 * @param {Entry} record
 * @param {string} key
 * @returns {Entry}
 */
function withoutLabels(record, key) {
  let { session, thread } = record;
  if (!T.DIGITS.match(key.slice(0, -1))) {
    if (session && mentionsKey(session, key)) session = digest(session);
    if (thread && mentionsKey(thread, key) && thread.slice(1) !== scopeOf(thread)) thread = hiddenThread(thread);
  }
  return {
    ...record,
    session,
    thread,
    topic: mentionsKey(record.topic, key) ? null : record.topic,
    tags: record.tags.filter((tag) => !mentionsKey(tag, key)),
    gap: mentionsKey(record.gap, key) ? "" : record.gap,
  };
}

/**
 * A record with a phrase in none of its fields.
 * @param {Entry} whole
 * @param {string} key
 * @returns {Erasure}
 */
export function withoutPhrase(whole, key) {
  const named = !T.ROLES.includes(whole.speaker) && mentionsKey(whole.speaker, key);
  /** @type {Erasure} */
  let { record, gone } = { record: withoutLabels(named ? { ...whole, speaker: "" } : whole, key), gone: [] };
  if (named || mentionsKey(whole.text, key)) {
    const pieces = erasablePieces(whole.text);
    let places = placesMentioning(pieces, key);
    // A cut can join the phrase's words anew.
    if (named || mentionsKey(withoutPieces(whole.text, pieces, places), key)) places = new Set(pieces.keys());
    ({ record, gone } = cut(record, pieces, places));
  }
  return { record: gone.length ? withMarks(record, [phraseMark(key)]) : record, gone };
}

/**
 * A new wording of a record, less what its `erased` marks say was taken from the old one, of which `kept` was left.
 * @param {Entry} record
 * @param {string} kept
 */
export function erasedAgain(record, kept) {
  const marks = record.erased;
  if (!marks.length) return record;
  const said = [record.speaker, record.session ?? "", record.text].join("\n");
  const [pieces, innocent] = [erasablePieces(record.text), new Set(erasablePieces(kept))];
  const places = [...pieces.keys()].filter((n) => !innocent.has(pieces[n]) && resemblesMarked(pieces[n], marks));
  if (places.length) ({ record } = cut(record, pieces, new Set(places)));
  for (const key of markedKeys(said, marks)) {
    if (!mentionsKey(kept, key)) ({ record } = withoutPhrase(record, key)); // or it only happens to have the same mark
  }
  return record;
}

/** @type {(log: import("./log.js").TurnLog, record: Entry) => string} */
function plainDigestAsSaid(log, record) {
  if (!record.digest) return plainDigest(record.text);
  return log.header.lost.plainDigestOf(scopeOf(record.thread, record.id), record.id) ?? record.digest;
}

/**
 * Note the loss of those of these records that a list or an export could bring back. The log still holds them.
 * @param {import("./log.js").TurnLog} log
 * @param {Entry[]} records
 * @param {boolean} whole Whether they go whole, or have only had something cut from them.
 * @param {Entry[]} uncut The records that have just been cut, as they were before.
 */
export function noteLosses(log, records, whole, uncut = []) {
  const synced = records.filter(({ id }) => T.SYNCED_ID.match(id));
  if (!synced.length) return;
  /** @type {Map<string | null, Entry[]>} */
  const threads = new Map();
  const places = new Map();
  for (const { record } of log.turns) {
    places.set(record.id, threads.get(record.thread)?.length ?? 0);
    append(threads, record.thread, record);
  }
  const earlier = new Map(uncut.map((record) => [record.id, record]));
  const plainOf = (/** @type {Entry} */ record) => plainDigestAsSaid(log, earlier.get(record.id) ?? record);
  for (const record of synced) {
    const [asSaid, plain] = [record.digest || digest(record.text), plainOf(record)];
    const [thread, place] = [threads.get(record.thread) ?? [], places.get(record.id)];
    const around = [thread.slice(Math.max(place - 2, 0), place).reverse(), thread.slice(place + 1, place + 3)];
    log.header.lost.put(scopeOf(record.thread, record.id), [
      record.id,
      asSaid,
      ...around.map((side) => side.map((other) => plainOf(other).slice(0, T.NEIGHBOUR_DIGITS)).join("")),
      String(dayOf(record.when) || ""),
      record.origin ?? "",
      whole ? textMark(record.text) : "",
      record.erased.join("+"),
      ...(plain === asSaid ? [] : [plain]),
    ]);
  }
}
