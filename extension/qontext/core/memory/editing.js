// Putting records into a log and taking them out, with the memory kept within its bound.
import { sameRecord } from "../base/records.js";
import { digest } from "../base/text.js";
import { isBefore } from "../base/time.js";
import * as T from "../tables.js";
import { evict } from "./eviction.js";

/** @typedef {import("../base/records.js").Entry} Entry */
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
 * Whether a record says nothing new, or only what was forgotten or evicted under its id.
 * @param {TurnLog} log
 * @param {Entry} record
 */
function holdsAlready(log, record) {
  const known = log.byId.get(record.id)?.record;
  if (known && sameRecord({ ...record, thinned: known.thinned }, known)) return true;
  const seen = known ? known.digest : log.header.removed.get(record.id);
  return !!seen && seen === digest(record.text);
}

/**
 * @param {TurnLog} log
 * @param {Entry} record
 */
export function putTurn(log, record) {
  const old = log.byId.get(record.id)?.record;
  if (old) record = { ...record, pinned: old.pinned, gap: old.gap, thread: record.thread ?? old.thread };
  return holdsAlready(log, record) ? [] : insertRecord(log, record).knots;
}

/**
 * @param {TurnLog} log
 * @param {Entry} record
 */
export function putFact(log, record) {
  const old = log.byId.get(record.id)?.record;
  if (!old) return insertRecord(log, record).id;
  if (old.speaker) throw new RangeError(`id ${JSON.stringify(old.id.slice(0, 40))} is a turn's, not a fact's`);
  const inPlace = { ...record, gap: old.gap };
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
 * @param {TurnLog} log
 * @param {string} id
 */
export function retractRecord(log, id) {
  const turn = log.byId.get(id);
  if (!turn) return false;
  log.remove([turn]);
  if (T.SYNCED_ID.match(id)) log.header.remember([turn.record]);
  evict(log);
  return true;
}

/**
 * @param {TurnLog} log
 * @param {string} thread
 */
export function removeThread(log, thread) {
  const turns = log.turns.filter(({ record }) => record.thread === thread);
  const prefix = `${digest(thread)}:`;
  log.remove(turns);
  log.header.removed = new Map([...log.header.removed].filter(([id]) => !id.startsWith(prefix)));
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
  log.remove(old, true);
  log.header.remember(old.map((turn) => turn.record).filter(({ id }) => T.SYNCED_ID.match(id)));
  evict(log);
  return old.length;
}
