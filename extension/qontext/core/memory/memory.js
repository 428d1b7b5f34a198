// The public face of the memory. It checks arguments, and the modules beside it do the work.
import {
  checkFlag,
  checkLabel,
  checkOptions,
  checkTags,
  checkText,
  optionalLabel,
  speakerName,
  typeName,
} from "../base/checks.js";
import { newRecord } from "../base/records.js";
import { len } from "../base/strings.js";
import { moment } from "../base/time.js";
import { textOf } from "../recall/packing.js";
import { Weave } from "../recall/weave.js";
import { fromDocument, toDocument } from "../store/document.js";
import * as T from "../tables.js";
import { expireBefore, pinRecord, putFact, putTurn, removeThread, retractRecord } from "./editing.js";
import { forgetPhrase } from "./forgetting.js";
import { Genre } from "./genre.js";
import { Header } from "./header.js";
import { TurnLog } from "./log.js";
import { explained, packed, profileText } from "./retrieval.js";

/** @typedef {import("./retrieval.js").PackOptions} PackOptions */
/** @typedef {Date | string | null} When */
/**
 * @typedef {object} MemoryOptions
 * @property {number | null} [maxEntries] The most knots to hold, or null for no bound.
 * @property {"all" | "user"} [speakers] With "user", knots are made of the user's turns alone.
 * @property {Weave | null} [weave]
 */

/** @param {unknown} session */
function sessionLabel(session) {
  if (session == null) return null;
  if (typeof session === "string" || Number.isSafeInteger(session)) return checkLabel("session", String(session));
  throw new TypeError(
    `session must be a string or an integer, not ${typeof session === "number" ? session : typeName(session)}`,
  );
}

/** Ties a conversation into knots, and packs those that a query needs. */
export class QontextMemory {
  static _GENRE = new Genre();

  /** @param {MemoryOptions} options */
  constructor(options = {}) {
    const { maxEntries = null, speakers = "all", weave = null } = checkOptions(options, "maxEntries speakers weave");
    if (weave !== null && !(weave instanceof Weave))
      throw new TypeError(`weave must be a Weave or null, not ${typeName(weave)}`);
    const header = new Header(maxEntries, speakers);
    header.weave = weave && weave._joinedTo(() => this._log.derive());
    this._log = new TurnLog(header, /** @type {typeof QontextMemory} */ (this.constructor)._GENRE);
  }

  /** The weave that this memory was given, or was saved with. */
  get weave() {
    return this._log.header.weave;
  }

  // Writing -----------------------------------------------------------------------------------------------------------

  /**
   * Take in a turn, and return its new knots. A known `id` replaces that turn.
   * @param {string} speaker
   * @param {string} text
   * @param {{when?: When, session?: string | number | null, id?: string | null, thread?: string | null}} options
   */
  observe(speaker, text, options = {}) {
    const { when, session, id, thread } = checkOptions(options, "when session id thread");
    const record = newRecord({
      id: optionalLabel("id", id) ?? "",
      speaker: speakerName(speaker),
      text: checkText("text", text),
      when: moment(when),
      session: sessionLabel(session),
      thread: optionalLabel("thread", thread),
    });
    return putTurn(this._log, record);
  }

  /**
   * Store a fact in the program's own words, and return its id. A known `id` replaces that fact.
   * `replaces` is the id of a fact or a turn that this one outdates. That one stays, as history.
   * @param {string} text
   * @param {{topic?: string | null, tags?: string[], pinned?: boolean, id?: string | null, when?: When,
   *   replaces?: string | null}} options
   */
  add(text, options = {}) {
    const names = "topic tags pinned id when replaces";
    const { topic, tags = [], pinned = false, id: given, when, replaces } = checkOptions(options, names);
    const record = newRecord({
      id: optionalLabel("id", given) ?? "",
      speaker: "",
      text: checkLabel("text", text, T.LONGEST_MESSAGE),
      when: moment(when),
      topic: optionalLabel("topic", topic),
      tags: checkTags(tags),
      pinned: checkFlag("pinned", pinned),
      replaces: optionalLabel("replaces", replaces),
    });
    return putFact(this._log, record);
  }

  /**
   * Have a turn or an added fact ride in every pack that has room, and spare it from eviction.
   * @param {string} id
   */
  pin(id, on = true) {
    pinRecord(this._log, this._log.find(id).record, checkFlag("on", on));
  }

  /**
   * Remove a turn or an added fact as if it had never been there. Say whether it was.
   * @param {string} id
   */
  retract(id) {
    return retractRecord(this._log, checkText("id", id));
  }

  /**
   * Remove a chat as if it had never been there, and return the number of its turns.
   * @param {string} thread
   */
  retractThread(thread) {
    return removeThread(this._log, checkLabel("thread", thread));
  }

  /**
   * Remove the unpinned turns that are dated before this, and return their number.
   * @param {Date | string} before
   */
  expire(before) {
    const limit = moment(before instanceof Date ? before : checkText("before", before)) ?? "";
    return expireBefore(this._log, limit);
  }

  /**
   * Erase every sentence that mentions these whole words, in any letter case. Return how many there were.
   * @param {string} text
   */
  forget(text) {
    return forgetPhrase(this._log, checkText("text", text, T.LONGEST_QUERY));
  }

  /** Remove every turn and fact, and all that the weave was taught. */
  clear() {
    this._log.replaceAll([]);
    this._log.derive();
    this._log.header.clear();
  }

  // Reading -----------------------------------------------------------------------------------------------------------

  /**
   * The knots that a query needs, one to a line, with `measure(result) <= budget`.
   * @param {string} query
   * @param {PackOptions} options
   */
  pack(query, budget = 300, options = {}) {
    return textOf(packed(this._log, query, budget, options).pack.lines());
  }

  /**
   * The lines of `pack`, each with its knot, its score, the reasons for it and the id of its turn.
   * @param {string} query
   * @param {PackOptions} options
   */
  explain(query, budget = 300, options = {}) {
    return explained(this._log, query, budget, options);
  }

  /**
   * The lasting, current facts about someone, one to a line, with `measure(result) <= budget`.
   * @param {{about?: string, measure?: (text: string) => number}} options
   */
  profile(budget = 1200, options = {}) {
    const { about = "user", measure = len } = checkOptions(options, "about measure");
    return profileText(this._log, about, budget, measure);
  }

  /** Every knot, outdated ones too, in the order said. */
  entries() {
    return [...this._log.derive().knots];
  }

  /** The number of knots. */
  get size() {
    return this._log.derive().knots.length;
  }

  /** Counts of what is held and of what was evicted. */
  stats() {
    const index = this._log.derive();
    const { turns, header } = this._log;
    const facts = turns.filter(({ record }) => !record.speaker && record.text).length;
    return {
      turns: turns.length - facts,
      facts,
      knots: index.knots.length,
      outdated: index.knots.filter((knot) => knot.outdated).length,
      pinned: turns.filter(({ record }) => record.pinned).length,
      sessions: index.sessionStarts.length,
      characters: turns.reduce((sum, turn) => sum + turn.characters, 0),
      maxEntries: header.maxEntries,
      evictedTurns: header.evictedTurns,
      evictedKnots: header.evictedKnots,
    };
  }

  // Saving ------------------------------------------------------------------------------------------------------------

  /** The whole memory as one JSON document, in ASCII. */
  serialize() {
    const { header, genre, nextId, turns } = this._log;
    return toDocument({ kind: genre.kind, ...header.toSaved(), next_id: nextId, records: turns.map((turn) => turn.record) });
  }

  /**
   * The memory that `serialize` gave, here or in Python. Throws `FormatError` for anything else.
   * @template {QontextMemory} M
   * @this {(new (options: MemoryOptions) => M) & {_GENRE: Genre}}
   * @param {string} data
   */
  static deserialize(data) {
    const saved = fromDocument(data, this._GENRE.kind);
    const weave = saved.weave && new Weave({ maxSentences: saved.weave.max_sentences });
    weave?._reset(saved.weave?.sentences ?? []);
    const memory = new this({ maxEntries: saved.max_entries, speakers: saved.speakers, weave });
    memory._log.header.restoreRemoved(saved);
    memory._log.nextId = saved.next_id;
    memory._log.replaceAll(saved.records);
    return memory;
  }
}
