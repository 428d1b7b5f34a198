// Putting records into a log and taking them out, with the memory kept within its bound.
import { sameRecord } from "../base/records.js";
import { digest } from "../base/text.js";
import { isBefore } from "../base/time.js";
import * as T from "../tables.js";
import { erasedAgain, noteLosses } from "./erasing.js";
import { evict } from "./eviction.js";
import { scopeOf } from "./losses.js";

/** @typedef {import("../base/records.js").Entry} Entry */
/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("./log.js").TurnLog} TurnLog */

/**
 * Store a record, under a new id if it has none. Return its id and its knots.
 * @param {TurnLog} log
 * @param {Entry} record
 */
function insertRecord(log, record) {
  const id = record.id || log.freshId();
  const known = log.byId.get(id);
  const turn = log.store({ ...record, id });
  try {
    log.derive();
  } catch (error) {
    // The call has then changed nothing.
    log.replaceAll(log.turns.flatMap((other) => (other === turn ? (known?.record ?? []) : other.record)));
    throw error;
  }
  const knots = [...turn.knots];
  evict(log);
  return { id, knots };
}

/**
 * Whether a record says nothing new, or only what was erased or evicted under its id.
 * @param {TurnLog} log
 * @param {Entry} record
 */
function holdsAlready(log, record) {
  const known = log.byId.get(record.id)?.record;
  if (known) return sameRecord({ ...record, thinned: known.thinned }, known) || known.digest === digest(record.text);
  const { lost, removed } = log.header;
  return digest(record.text) === (lost.digestOf(scopeOf(record.thread, record.id), record.id) ?? removed.get(record.id));
}

/**
 * @param {TurnLog} log
 * @param {Entry} record
 */
export function putTurn(log, record) {
  record = { ...record, thread: log.threadLabel(record.thread) };
  const old = log.byId.get(record.id)?.record;
  if (old) {
    const { pinned, gap, origin, erased, settled } = old;
    record = { ...record, pinned, gap, thread: record.thread ?? old.thread, origin, erased, settled };
  }
  if (holdsAlready(log, record)) return [];
  return insertRecord(log, old ? erasedAgain(record, old.text) : record).knots;
}

/** @type {(log: TurnLog, id: string, replaces: string) => void} */
function checkReplaces(log, id, replaces) {
  if (log.genre.kind !== "chat")
    throw new RangeError("replaces is not for a story, where a fact overrules what was told before it");
  if (!log.byId.has(replaces) || replaces === id)
    throw new RangeError(`replaces must be the id of another turn or fact, not ${JSON.stringify(replaces.slice(0, 40))}`);
}

/**
 * @param {TurnLog} log
 * @param {Entry} record
 */
export function putFact(log, record) {
  if (record.replaces) checkReplaces(log, record.id, record.replaces);
  const old = log.byId.get(record.id)?.record;
  if (!old) return insertRecord(log, record).id;
  if (old.speaker) throw new RangeError(`id ${JSON.stringify(old.id.slice(0, 40))} is a turn's, not a fact's`);
  if (record.replaces && log.turns.indexOf(log.find(record.id)) < log.turns.indexOf(log.find(record.replaces))) {
    log.remove([log.find(record.id)]); // it must come after what it replaces
    return insertRecord(log, record).id;
  }
  record = { ...record, replaces: record.replaces ?? old.replaces };
  const inPlace = { ...record, gap: old.gap, settled: old.settled };
  if (!holdsAlready(log, inPlace)) {
    const { id, knots } = insertRecord(log, inPlace);
    if (log.byId.has(id) && knots.some((knot) => knot._newer && knot._newer.source !== id)) {
      // In its old place the new wording would lose to what was said since.
      log.remove([log.find(id)]);
      insertRecord(log, record);
    }
  }
  return record.id;
}

/**
 * @param {TurnLog} log
 * @param {Entry} record
 * @param {boolean} on
 */
export function pinRecord(log, record, on) {
  log.store({ ...record, pinned: on, thinned: record.thinned && !on });
  evict(log);
}

/**
 * Take out of the gaps the names of those speakers of removed turns who have no turn left.
 * @param {TurnLog} log
 * @param {Turn[]} removed
 */
function unname(log, removed) {
  const absent = new Set(removed.map(({ record }) => record.speaker).filter((name) => name && !T.ROLES.includes(name)));
  for (let i = log.turns.length - 1; i >= 0 && absent.size; i--) absent.delete(log.turns[i].record.speaker);
  if (!absent.size) return;
  for (const { record } of log.turns) {
    if (record.gap && absent.has(record.gap)) log.store({ ...record, gap: "" });
  }
}

/**
 * @param {TurnLog} log
 * @param {Turn[]} turns
 * @param {boolean} leaveGaps
 */
function removeForGood(log, turns, leaveGaps) {
  const records = turns.map((turn) => turn.record);
  noteLosses(log, records, true);
  log.remove(turns, leaveGaps);
  unname(log, turns);
  evict(log);
}

/**
 * @param {TurnLog} log
 * @param {string} id
 */
export function retractRecord(log, id) {
  const turn = log.byId.get(id);
  if (!turn) return false;
  removeForGood(log, [turn], false);
  return true;
}

/**
 * Remove a thread with all that it has lost, so that nothing is left of it.
 * @param {TurnLog} log
 * @param {string} name
 */
export function removeThread(log, name) {
  const [scope, label] = [scopeOf(name), log.threadLabel(name)];
  const turns = log.turns.filter(({ record }) => record.thread === label);
  log.remove(turns);
  log.header.removed = new Map([...log.header.removed].filter(([id]) => !id.startsWith(`${scope}:`)));
  log.header.lost.drop(scope);
  unname(log, turns);
  evict(log);
  return turns.length;
}

/**
 * @param {TurnLog} log
 * @param {string} limit
 */
export function expireBefore(log, limit) {
  log.derive();
  const old = log.turns.filter(({ record }) => !record.pinned && isBefore(record.when, limit));
  removeForGood(log, old, true);
  return old.length;
}
