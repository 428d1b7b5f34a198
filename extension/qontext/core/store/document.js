// The saved form of a memory: one JSON document in ASCII, the same bytes as Python's.
import {
  checkCount,
  checkFlag,
  checkLabel,
  checkList,
  checkObject,
  checkTags,
  checkText,
  FormatError,
  optionalLabel,
} from "../base/checks.js";
import { RECORD_DEFAULTS, RECORD_FIELDS } from "../base/records.js";
import * as T from "../tables.js";
import { moment } from "../base/time.js";

/** @typedef {import("../base/records.js").Entry} Entry */
/**
 * @typedef {object} Saved
 * @property {string} kind
 * @property {number | null} max_entries
 * @property {"all" | "user"} speakers
 * @property {{max_sentences: number, sentences: string[]} | null} weave
 * @property {{turns: number, knots: number, ids: [id: string, digest: string][]}} evicted
 * @property {Record<string, string> | null} lost Null in formats 1 and 2.
 * @property {number} next_id
 * @property {Entry[]} records
 */

const OWNERS = new Map([
  ["chat", "QontextMemory"],
  ["roleplay", "RPMemory"],
]);

/**
 * @param {unknown} speakers
 * @returns {"all" | "user"}
 */
export function checkSpeakers(speakers) {
  const text = checkText("speakers", speakers);
  if (text === "all" || text === "user") return text;
  throw new RangeError(`speakers must be "all" or "user", not ${JSON.stringify(text.slice(0, 40))}`);
}

/** @param {Entry} record */
function withoutDefaults(record) {
  /** @type {Partial<Entry>} */
  const defaults = RECORD_DEFAULTS;
  const names = RECORD_FIELDS.filter((name) => {
    const value = record[name];
    return Array.isArray(value) ? value.length : value !== defaults[name];
  });
  return Object.fromEntries(names.map((name) => [name, record[name]]));
}

/** @param {Saved} saved */
export function toDocument(saved) {
  const document = {
    format: "qontext",
    version: T.FORMAT_VERSION,
    ...saved,
    records: saved.records.map(withoutDefaults),
  };
  return JSON.stringify(document).replace(
    /[\x7f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @param {unknown} value
 * @returns {Entry}
 */
function readRecord(value) {
  const data = checkObject("a record", value);
  const unknown = Object.keys(data).find((name) => !RECORD_FIELDS.some((field) => field === name));
  if (unknown !== undefined)
    throw new RangeError(`a record has the unknown field ${JSON.stringify(unknown.slice(0, 40))}`);
  /** @param {string} name */
  const optional = (name) => (data[name] == null ? null : checkText(name, data[name], T.LONGEST_LABEL));
  const { tags = [], pinned = false, thinned = false } = data;
  return {
    id: checkLabel("id", data.id),
    speaker: checkText("speaker", data.speaker, T.LONGEST_LABEL),
    text: checkText("text", data.text),
    when: moment(data.when),
    session: optional("session"),
    topic: optional("topic"),
    tags: checkTags(tags),
    pinned: checkFlag("pinned", pinned),
    digest: optional("digest"),
    gap: optional("gap"),
    thinned: checkFlag("thinned", thinned),
    thread: optionalLabel("thread", data.thread),
    replaces: optionalLabel("replaces", data.replaces),
    origin: optionalLabel("origin", data.origin),
    erased: readChecksums("erased", data),
    settled: readChecksums("settled", data),
  };
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} data
 */
function readChecksums(name, data) {
  const items = checkList(name, name in data ? data[name] : []).map((item) => checkText(name, item));
  if (items.every((item) => T.CHECKSUM_LISTS.get(name)?.match(item))) return items;
  throw new RangeError(`${name} must be a list of checksums`);
}

/** @param {unknown} value */
function readLosses(value) {
  const scopes = Object.entries(checkObject("lost", value));
  return Object.fromEntries(scopes.map(([scope, lines]) => [scope, checkText("each of lost", lines, Infinity)]));
}

/**
 * @param {unknown} value
 * @returns {[string, string]}
 */
function readEvictedId(value) {
  const pair = checkList("each of ids", value);
  if (pair.length !== 2) throw new RangeError("each of ids must be an id and a digest");
  return [checkLabel("id", pair[0]), checkLabel("digest", pair[1])];
}

/**
 * @param {Record<string, unknown>} document
 * @param {string} kind
 * @returns {Omit<Saved, "records">}
 */
function readHeader(document, kind) {
  const found = checkText("kind", document.kind);
  if (!OWNERS.has(found)) throw new RangeError(`the kind ${JSON.stringify(found.slice(0, 40))} is unknown`);
  if (found !== kind) throw new FormatError(`this is a ${found} memory: read it with ${OWNERS.get(found)}`);
  const evicted = checkObject("evicted", document.evicted);
  const weave = document.weave === null ? null : checkObject("weave", document.weave);
  return {
    kind,
    max_entries: document.max_entries === null ? null : checkCount("max_entries", document.max_entries, 1),
    speakers: checkSpeakers(document.speakers),
    weave: weave && {
      max_sentences: checkCount("max_sentences", weave.max_sentences, 1),
      sentences: checkList("sentences", weave.sentences).map((sentence) => checkText("sentence", sentence)),
    },
    evicted: {
      turns: checkCount("turns", evicted.turns, 0),
      knots: checkCount("knots", evicted.knots, 0),
      ids: checkList("ids", evicted.ids).map(readEvictedId),
    },
    lost: "lost" in document ? readLosses(document.lost) : null,
    next_id: checkCount("next_id", document.next_id, 1),
  };
}

/**
 * Report a failed check, or invalid JSON, as a FormatError.
 * @template V
 * @param {string} place
 * @param {() => V} read
 */
function placed(place, read) {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof FormatError || !(cause instanceof Error)) throw cause;
    throw new FormatError(`${place}: ${cause.message}`, { cause });
  }
}

/**
 * @param {string} data
 * @param {string} kind
 * @returns {Saved}
 */
export function fromDocument(data, kind) {
  checkText("data", data, Infinity);
  const document = placed("not a saved memory, or a damaged one: invalid JSON", () =>
    JSON.parse(data.replace(/^\ufeff+/, "")),
  );
  if (document?.format !== "qontext") throw new FormatError('not a saved Qontext memory: it lacks "format": "qontext"');
  const { version } = document;
  if (!Number.isInteger(version) || version < 1)
    throw new FormatError("damaged memory: it has no valid format version");
  if (version > T.FORMAT_VERSION) {
    throw new FormatError(`saved by a newer release: format ${version}, and this one reads up to ${T.FORMAT_VERSION}`);
  }
  const header = placed("damaged memory: its header", () => readHeader(document, kind));
  const records = placed("damaged memory", () => checkList("records", document.records)).map((record, i) =>
    placed(`damaged memory: record ${i + 1}`, () => readRecord(record)),
  );
  if (new Set(records.map(({ id }) => id)).size < records.length)
    throw new FormatError("damaged memory: two records have the same id");
  return { ...header, records };
}
