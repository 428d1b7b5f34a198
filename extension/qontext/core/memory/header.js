// A memory's header: its settings, and all else that is saved beside the records.
import { checkCount } from "../base/checks.js";
import { digest } from "../base/text.js";
import { checkSpeakers } from "../store/document.js";
import * as T from "../tables.js";
import { Losses } from "./losses.js";

/** @typedef {import("../base/records.js").Entry} Entry */

export class Header {
  /** @type {import("../recall/weave.js").Weave | null} */
  weave = null;
  /** @type {Map<string, string>} The checksums of the latest evicted turns, by id. */
  removed = new Map();
  lost = new Losses();
  evictedTurns = 0;
  evictedKnots = 0;

  /**
   * @param {unknown} maxEntries
   * @param {unknown} speakers
   */
  constructor(maxEntries, speakers) {
    this.speakers = checkSpeakers(speakers);
    this.maxEntries = maxEntries === null ? null : checkCount("maxEntries", maxEntries, 1);
  }

  /** @param {Entry} record */
  makesKnotsOf(record) {
    return this.speakers === "all" || record.speaker === "user" || !record.speaker;
  }

  /**
   * Keep a checksum of each evicted record, so that the same history does not bring it back.
   * @param {Entry[]} records
   */
  remember(records) {
    for (const record of records) {
      this.removed.delete(record.id);
      this.removed.set(record.id, record.digest || digest(record.text));
    }
    const most = Math.max(T.LEAST_REMEMBERED, 2 * (this.maxEntries ?? 0));
    if (records.length) this.removed = new Map([...this.removed].slice(-most));
  }

  /** Keep only the settings. */
  clear() {
    this.removed.clear();
    this.lost = new Losses();
    this.evictedTurns = this.evictedKnots = 0;
    this.weave?._reset([]);
  }

  toSaved() {
    return {
      max_entries: this.maxEntries,
      speakers: this.speakers,
      weave: this.weave && { max_sentences: this.weave._limit, sentences: this.weave._sentences },
      evicted: { turns: this.evictedTurns, knots: this.evictedKnots, ids: [...this.removed] },
      lost: this.lost.toSaved(),
    };
  }

  /** @param {import("../store/document.js").Saved} saved */
  restoreRemoved({ evicted: { turns, knots, ids }, lost }) {
    [this.evictedTurns, this.evictedKnots, this.removed] = [turns, knots, new Map(ids)];
    this.lost = new Losses(lost, this.removed);
  }
}
