// The public face of the core.
import { div } from "../base/arithmetic.js";
import {
  checkCount,
  checkFlag,
  checkLabel,
  checkMeasure,
  checkOptions,
  checkTags,
  checkText,
  optionalLabel,
  typeName,
} from "../base/checks.js";
import { sameNotes } from "../base/drafts.js";
import { doomedTurns, isSmallTalk, mostTurns, worth } from "./eviction.js";
import { ChatReader } from "../chat/reader.js";
import { erased, forgetKey, unmentioning } from "./forgetting.js";
import { Index } from "../recall/index.js";
import { lookup } from "../base/lists.js";
import { fill, Pack, textOf } from "../recall/packing.js";
import { profileKnots } from "../recall/profile.js";
import { newRecord, sameRecord, Turn } from "../base/records.js";
import { checkSpeakers, fromDocument, toDocument } from "../store/document.js";
import { Search } from "../recall/scoring.js";
import { len } from "../base/strings.js";
import * as T from "../tables.js";
import { digest, lower, tidy } from "../base/text.js";
import { minuteOf, moment } from "../base/time.js";
import { Weave } from "../recall/weave.js";

/** @typedef {import("../base/records.js").Entry} Entry */
/** @typedef {Date | string | null} When */
/**
 * @typedef {object} MemoryOptions
 * @property {number | null} [maxEntries] The most knots to hold, or null for no bound.
 * @property {"all" | "user"} [speakers] With "user", knots are made of the user's turns alone.
 * @property {Weave | null} [weave]
 */
/**
 * @typedef {object} PackOptions
 * @property {(text: string) => number} [measure] The size of a text; by default, its code points.
 * @property {ReadonlySet<string>} [shown] The ids of turns whose knots are left out.
 */

/**
 * A speaker on one line, with a role in small letters.
 * @param {unknown} speaker
 */
function speakerName(speaker) {
  const name = tidy(checkLabel("speaker", speaker)).split(/[ \n]/).filter(Boolean).join(" ");
  if (!name) throw new RangeError("speaker must not be empty");
  return T.ROLES.includes(lower(name)) ? lower(name) : name;
}

/** @param {unknown} session */
function sessionLabel(session) {
  if (session == null) return null;
  if (typeof session === "string" || Number.isSafeInteger(session)) return checkLabel("session", String(session));
  throw new TypeError(
    `session must be a string or an integer, not ${typeof session === "number" ? session : typeName(session)}`,
  );
}

/**
 * Compare two moments: as instants if both have a zone, by day if one has no time, and else by their clocks.
 * @param {string} one
 * @param {string} other
 */
function isBefore(one, other) {
  const length = Math.min(one.length, other.length);
  if (length <= 19) return one.slice(0, length) < other.slice(0, length);
  /** @param {string} when */
  const second = (when) => {
    const zone = (60 * Number(when.slice(20, 22)) + Number(when.slice(23, 25))) * (when[19] === "-" ? -1 : 1);
    return 60 * (minuteOf(when) - zone) + Number(when.slice(17, 19));
  };
  return second(one) < second(other);
}

/** Ties a conversation into knots, and packs those that a query needs. */
export class QontextMemory {
  static _KIND = "chat";
  /** Whether packs show dates. */
  static _DATED = true;

  /** @type {Turn[]} */
  _turns = [];
  _index = new Index();
  /** @type {Map<string, Turn>} */
  #byId = new Map();
  /** @type {Map<string, string>} The digests of the latest evicted turns, by id. */
  #evicted = new Map();
  #evictedTurns = 0;
  #evictedKnots = 0;
  #nextId = 1;
  /** How many turns, from the first, the index has right. */
  #valid = 0;
  #maxEntries;
  #weave;

  /** @param {MemoryOptions} options */
  constructor(options = {}) {
    const { maxEntries = 50_000, speakers = "all", weave = null } = checkOptions(options, "maxEntries speakers weave");
    if (weave !== null && !(weave instanceof Weave))
      throw new TypeError(`weave must be a Weave or null, not ${typeName(weave)}`);
    this._speakers = checkSpeakers(speakers);
    this.#maxEntries = maxEntries === null ? null : checkCount("maxEntries", maxEntries, 1);
    const lendIndex = () => {
      this._derive();
      return this._index;
    };
    this.#weave = weave && weave._joinedTo(lendIndex);
  }

  get #class() {
    return /** @type {typeof QontextMemory} */ (this.constructor);
  }

  /** The weave that this memory was given, or was saved with. */
  get weave() {
    return this.#weave;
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
    const known = this.#byId.get(id ?? "")?.record;
    const record = newRecord({
      id: optionalLabel("id", id) ?? "",
      speaker: speakerName(speaker),
      text: checkText("text", text),
      when: moment(when),
      session: sessionLabel(session),
      pinned: known?.pinned ?? false,
      gap: known?.gap ?? null,
      thread: optionalLabel("thread", thread) ?? known?.thread ?? null,
    });
    return this.#holdsAlready(record) ? [] : this.#insert(record).knots;
  }

  /**
   * Store a fact in the program's own words, and return its id. A known `id` replaces that fact.
   * @param {string} text
   * @param {{topic?: string | null, tags?: string[], pinned?: boolean, id?: string | null, when?: When}} options
   */
  add(text, options = {}) {
    const { topic, tags = [], pinned = false, id: given, when } = checkOptions(options, "topic tags pinned id when");
    const known = this.#byId.get(given ?? "")?.record;
    const record = newRecord({
      id: optionalLabel("id", given) ?? "",
      speaker: "",
      text: checkLabel("text", text, T.LONGEST_MESSAGE),
      when: moment(when),
      topic: optionalLabel("topic", topic),
      tags: checkTags(tags),
      pinned: checkFlag("pinned", pinned),
      gap: known?.gap ?? null,
    });
    if (known?.speaker) throw new RangeError(`id ${JSON.stringify(known.id.slice(0, 40))} is a turn's, not a fact's`);
    if (known && this.#holdsAlready(record)) return record.id;
    const { id, knots } = this.#insert(record);
    if (known && this.#byId.has(id) && knots.some((knot) => knot._newer && knot._newer.source !== id)) {
      // In its old place the new wording would lose to what was said since.
      this.#remove([lookup(this.#byId, id)]);
      this.#insert({ ...record, gap: null });
    }
    return id;
  }

  /**
   * Whether a record says nothing new, or only what was forgotten or evicted under its id.
   * @param {Entry} record
   */
  #holdsAlready(record) {
    const known = this.#byId.get(record.id)?.record;
    if (known && sameRecord({ ...record, thinned: known.thinned }, known)) return true;
    const seen = known ? known.digest : this.#evicted.get(record.id);
    return !!seen && seen === digest(record.text);
  }

  /**
   * Have a turn or an added fact ride in every pack that has room, and spare it from eviction.
   * @param {string} id
   */
  pin(id, on = true) {
    const turn = this.#byId.get(checkText("id", id));
    const pinned = checkFlag("on", on);
    if (!turn) throw new RangeError(`id ${JSON.stringify(id.slice(0, 40))} is no turn or fact of this memory`);
    this.#store({ ...turn.record, pinned, thinned: turn.record.thinned && !pinned });
    this.#evict();
  }

  /**
   * Remove a turn or an added fact as if it had never been there. Say whether it was.
   * @param {string} id
   */
  retract(id) {
    const turn = this.#byId.get(checkText("id", id));
    if (!turn) return false;
    this.#remove([turn]);
    if (T.SYNCED_ID.match(id)) this.#remember([turn]);
    this.#evict();
    return true;
  }

  /**
   * Remove a chat as if it had never been there, and return the number of its turns.
   * @param {string} thread
   */
  retractThread(thread) {
    const label = checkLabel("thread", thread);
    const doomed = this._turns.filter(({ record }) => record.thread === label);
    const prefix = `${digest(label)}:`;
    this.#remove(doomed);
    this.#evicted = new Map([...this.#evicted].filter(([id]) => !id.startsWith(prefix)));
    this.#evict();
    return doomed.length;
  }

  /**
   * Remove the unpinned turns that are dated before this, and return their number.
   * @param {Date | string} before
   */
  expire(before) {
    const limit = moment(before instanceof Date ? before : checkText("before", before)) ?? "";
    this._derive();
    const doomed = this._turns.filter(({ record: { when, pinned } }) => when && !pinned && isBefore(when, limit));
    this.#remove(doomed, true);
    this.#remember(doomed.filter(({ record }) => T.SYNCED_ID.match(record.id)));
    this.#evict();
    return doomed.length;
  }

  /**
   * Erase every sentence that mentions these whole words, in any letter case. Return how many there were.
   * @param {string} text
   */
  forget(text) {
    const key = forgetKey(checkText("text", text, T.LONGEST_QUERY));
    if (!key) throw new RangeError("text must hold a word to forget");
    this._derive();
    let total = 0;
    for (const turn of this._turns) {
      const { record, count } = erased(turn, key);
      if (!sameRecord(record, turn.record)) this.#store(record);
      total += count;
    }
    if (this.#weave) {
      const kept = unmentioning(this.#weave._sentences, key);
      total += this.#weave._sentences.length - kept.length;
      this.#weave._reset(kept);
    }
    this._derive();
    this.#evict();
    return total;
  }

  /** Remove every turn and fact, and all that the weave was taught. */
  clear() {
    this.#replaceAll([]);
    this.#evicted.clear();
    this.#evictedTurns = this.#evictedKnots = 0;
    this.#weave?._reset([]);
    this._derive();
  }

  // From records to knots ---------------------------------------------------------------------------------------------

  /** @param {Turn} turn */
  #position(turn) {
    return this._turns[turn.number] === turn ? turn.number : this._turns.lastIndexOf(turn);
  }

  #freshId() {
    for (;;) {
      const id = `#${this.#nextId++}`;
      if (!this.#byId.has(id) && !this.#evicted.has(id)) return id;
    }
  }

  /** @param {Entry} record */
  #insert(record) {
    const id = record.id || this.#freshId();
    const known = this.#byId.get(id);
    const turn = this.#store({ ...record, id });
    try {
      this._derive();
    } catch (error) {
      // The call has then changed nothing.
      this.#replaceAll(this._turns.flatMap((other) => (other === turn ? (known?.record ?? []) : other.record)));
      throw error;
    }
    const knots = [...turn.knots];
    this.#evict();
    return { id, knots };
  }

  /** @param {Entry} record */
  #store(record) {
    const turn = new Turn(record);
    const known = this.#byId.get(record.id);
    turn.number = known ? this.#position(known) : this._turns.length;
    this._turns[turn.number] = turn;
    this.#byId.set(record.id, turn);
    this.#valid = Math.min(this.#valid, turn.number);
    return turn;
  }

  /**
   * @param {Turn[]} doomed In their order.
   * @param {boolean} parted Whether what followed one must not be read as a reply to what now precedes it.
   */
  #remove(doomed, parted = false) {
    if (!doomed.length) return;
    const start = this.#position(doomed[0]);
    const gone = new Set(doomed);
    const cut = new Set();
    this.#valid = Math.min(this.#valid, start);
    for (const turn of this._turns.splice(start)) {
      const { record, reading } = turn;
      if (gone.has(turn)) {
        if (parted || record.gap !== null) cut.add(record.thread);
        this.#byId.delete(record.id);
      } else if (cut.delete(record.thread) && record.gap === null) {
        this.#byId.delete(record.id);
        this.#store({ ...record, gap: parted && reading ? reading.note.addressee : "" });
      } else {
        this._turns.push(turn);
      }
    }
  }

  /**
   * Keep a checksum of each removed turn, so that the same history does not bring it back.
   * @param {Turn[]} removed
   */
  #remember(removed) {
    for (const { record } of removed) {
      this.#evicted.delete(record.id);
      this.#evicted.set(record.id, record.digest || digest(record.text));
    }
    const most = Math.max(T.LEAST_REMEMBERED, 2 * (this.#maxEntries ?? 0));
    if (removed.length) this.#evicted = new Map([...this.#evicted].slice(-most));
  }

  /**
   * Hold just these records, keeping what was derived from those that have not changed.
   * @param {Entry[]} records
   */
  #replaceAll(records) {
    const old = this._turns;
    this._turns = records.map((record) => {
      const known = this.#byId.get(record.id);
      return known?.record === record ? known : new Turn(record);
    });
    this.#byId = new Map(this._turns.map((turn) => [turn.record.id, turn]));
    const changed = this._turns.findIndex((turn, i) => turn !== old[i]);
    this.#valid = Math.min(this.#valid, changed < 0 ? records.length : changed);
  }

  /** Bring the index up to date: undo the turns from the first changed one on, and add them again. */
  _derive() {
    this._index.rewind(this.#valid);
    for (; this.#valid < this._turns.length; this.#valid++) {
      const turn = this._turns[this.#valid];
      this._index.openTurn(turn);
      this._tie(turn);
    }
  }

  /**
   * Add the knots of a turn that the index has just opened.
   * @param {Turn} turn
   */
  _tie(turn) {
    const { record } = turn;
    const context = this._index.context(turn);
    const text = record.speaker ? this._index.withoutEchoes(record.text) : record.text;
    if (turn.reading?.text !== text || !sameNotes(turn.reading.context, context)) {
      turn.reading = new ChatReader(record, text, context).read();
    }
    if (this._speakers === "all" || record.speaker === "user" || !record.speaker) {
      for (const draft of turn.reading.drafts) {
        if (!(record.thinned && isSmallTalk(draft))) this._index.add(draft, turn);
      }
    }
  }

  // Eviction ----------------------------------------------------------------------------------------------------------

  /** @param {Turn} turn */
  _worth(turn) {
    return worth(turn);
  }

  /**
   * Let about so many knots of small talk go, the oldest first. What the user said or added stays whole.
   * @param {number} excess
   */
  _thin(excess) {
    for (const { record, knots, reading } of this._turns.slice(0, -T.CONTEXT_TURNS)) {
      if (excess <= 0 || record.thinned || record.pinned || !record.speaker || record.speaker === "user") continue;
      const count = knots.filter((knot) => isSmallTalk(knot._draft)).length;
      if (count) this.#store({ ...record, thinned: true }).reading = reading;
      this.#evictedKnots += count;
      excess -= count;
    }
  }

  /** Past the bound, let small talk go, and then the least valuable turns. */
  #evict() {
    const limit = this.#maxEntries;
    while (limit !== null) {
      this._derive();
      if (this._index.knots.length > limit) {
        this._thin(this._index.knots.length - (limit - div(limit, 20)));
        this._derive();
      } else if (this._turns.length <= mostTurns(limit)) {
        return;
      }
      const doomed = doomedTurns(this._index, limit, (turn) => this._worth(turn));
      if (!doomed.size) return;
      const gone = this._turns.filter(({ number }) => doomed.has(number));
      this.#evictedTurns += gone.length;
      this.#evictedKnots += gone.reduce((sum, { knots }) => sum + knots.length, 0);
      this.#remember(gone);
      this.#remove(gone, true);
    }
  }

  // Reading -----------------------------------------------------------------------------------------------------------

  /**
   * The knots that a query needs, one to a line, with `measure(result) <= budget`.
   * @param {string} query
   * @param {PackOptions} options
   */
  pack(query, budget = 300, options = {}) {
    return textOf(this.#packed(query, budget, options).pack.lines());
  }

  /**
   * The lines of `pack`, each with its knot, its score, the reasons for it and the id of its turn.
   * @param {string} query
   * @param {PackOptions} options
   */
  explain(query, budget = 300, options = {}) {
    const { pack, search } = this.#packed(query, budget, options);
    return pack.lines().map(([text, knot]) => {
      const { score, why } = lookup(pack.chosen, knot);
      return { text, knot, score, reasons: why ? { [why]: score } : search.reasons(knot), source: knot.source, rule: knot._draft.rule };
    });
  }

  /**
   * The lasting, current facts about someone, one to a line, with `measure(result) <= budget`.
   * @param {{about?: string, measure?: (text: string) => number}} options
   */
  profile(budget = 1200, options = {}) {
    const { about = "user", measure = len } = checkOptions(options, "about measure");
    const name = lower(speakerName(checkLabel("about", about)));
    checkCount("the result of measure", checkMeasure(measure)(T.PROSE), 0);
    const pack = new Pack(checkCount("budget", budget, 0), measure, new Set(), false);
    this._derive();
    const knots = new Set(profileKnots(this._index, name === "the user" ? "user" : name));
    pack.admits = (knot) => knots.has(knot);
    for (const knot of knots) pack.offer(knot);
    return textOf(pack.lines());
  }

  /** Every knot, outdated ones too, in the order said. */
  entries() {
    this._derive();
    return [...this._index.knots];
  }

  /** The number of knots. */
  get size() {
    this._derive();
    return this._index.knots.length;
  }

  /** Counts of what is held and of what was evicted. */
  stats() {
    this._derive();
    const turns = this._turns;
    const facts = turns.filter(({ record }) => !record.speaker && record.text).length;
    return {
      turns: turns.length - facts,
      facts,
      knots: this._index.knots.length,
      outdated: this._index.knots.filter((knot) => knot.outdated).length,
      pinned: turns.filter(({ record }) => record.pinned).length,
      sessions: this._index.sessionStarts.length,
      characters: turns.reduce((sum, turn) => sum + turn.characters, 0),
      maxEntries: this.#maxEntries,
      evictedTurns: this.#evictedTurns,
      evictedKnots: this.#evictedKnots,
    };
  }

  /**
   * The one path from a query to chosen knots.
   * @param {string} query
   * @param {number} budget
   * @param {PackOptions} options
   */
  #packed(query, budget, options) {
    const { measure = len, shown = new Set() } = checkOptions(options, "measure shown");
    checkText("query", query, T.LONGEST_QUERY);
    checkCount("budget", budget, 0);
    if (!(shown instanceof Set)) throw new TypeError(`shown must be a Set of ids, not ${typeName(shown)}`);
    const size = checkCount("the result of measure", checkMeasure(measure)(T.PROSE), 0);
    this._derive();
    const characters = div(budget * T.PROSE.length, Math.max(size, 1));
    const pack = new Pack(budget, measure, shown, this.#class._DATED);
    const search = new Search(this._index, query, 4 + div(characters, 70), this.#weave, shown);
    pack.admits = search.admits;
    this._fill(pack, search, query);
    return { pack, search };
  }

  /** @type {(pack: Pack, search: Search, query: string) => void} */
  _fill(pack, search) {
    fill(pack, search);
  }

  // Saving ------------------------------------------------------------------------------------------------------------

  /** The whole memory as one JSON document, in ASCII. */
  serialize() {
    const weave = this.#weave;
    return toDocument({
      kind: this.#class._KIND,
      max_entries: this.#maxEntries,
      speakers: this._speakers,
      weave: weave && { max_sentences: weave._limit, sentences: weave._sentences },
      evicted: { turns: this.#evictedTurns, knots: this.#evictedKnots, ids: [...this.#evicted] },
      next_id: this.#nextId,
      records: this._turns.map((turn) => turn.record),
    });
  }

  /**
   * The memory that `serialize` gave, here or in Python. Throws `FormatError` for anything else.
   * @template {QontextMemory} M
   * @this {(new (options: MemoryOptions) => M) & {_KIND: string}}
   * @param {string} data
   */
  static deserialize(data) {
    const saved = fromDocument(data, this._KIND);
    const weave = saved.weave && new Weave({ maxSentences: saved.weave.max_sentences });
    weave?._reset(saved.weave?.sentences ?? []);
    const memory = new this({ maxEntries: saved.max_entries, speakers: saved.speakers, weave });
    memory.#evicted = new Map(saved.evicted.ids);
    memory.#evictedTurns = saved.evicted.turns;
    memory.#evictedKnots = saved.evicted.knots;
    memory.#nextId = saved.next_id;
    memory.#replaceAll(saved.records);
    return memory;
  }
}
