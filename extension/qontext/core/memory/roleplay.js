// A memory whose packs lead with the present state of a story.
import { checkCount, checkMeasure, checkOptions, checkText } from "../base/checks.js";
import { ChatReader } from "../chat/reader.js";
import { QontextMemory } from "./memory.js";
import { len, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { barePlace } from "../story/facts.js";
import { fillStory, sceneKnots } from "../story/filling.js";
import { passages, storyText } from "../story/passages.js";
import { Selection } from "../story/selection.js";
import { StoryIndexer } from "../story/indexer.js";

/** @typedef {import("../base/records.js").Turn} Turn */

/** A memory for roleplay. It also follows each character's place, possessions, condition, kin and promises. */
export class RPMemory extends QontextMemory {
  static _KIND = "roleplay";
  /** When a turn was typed says nothing of the time in the story. */
  static _DATED = false;

  /**
   * A character's `place` (or null), and lists of their `possession`, `condition`, `kinship` and `commitment`.
   * @param {string} name
   */
  state(name) {
    checkText("name", name, T.LONGEST_QUERY);
    this._derive();
    const { story } = new Selection(this._index);
    const who = story.find(strip(name, " "));
    const values = (/** @type {string} */ kind) => story.ledger.rows(who, kind).map((row) => row.value);
    return {
      place: values("place").map(barePlace).at(0) ?? null,
      possession: values("possession"),
      condition: values("condition"),
      kinship: values("kinship"),
      commitment: values("commitment"),
    };
  }

  /**
   * The present state of those in the scene, one fact to a line, with `measure(result) <= budget`.
   * @param {{measure?: (text: string) => number}} [options]
   */
  scene(budget = 600, options = {}) {
    checkOptions(options, "measure");
    const { measure = len } = options;
    checkCount("budget", budget, 0);
    checkMeasure(measure);
    return this._sceneKnots(budget, measure)
      .map((knot) => knot.text)
      .join("\n");
  }

  /**
   * The knots that `scene` prints, in order.
   * @param {number} budget
   */
  _sceneKnots(budget, measure = len) {
    this._derive();
    return sceneKnots(new Selection(this._index), budget, measure);
  }

  /** @type {(pack: import("../recall/packing.js").Pack, search: import("../recall/scoring.js").Search, query: string) => void} */
  _fill(pack, search, query) {
    fillStory(new Selection(this._index), pack, search, query);
  }

  /** @param {Turn} turn */
  _tie(turn) {
    const [index, { record }] = [this._index, turn];
    const text = record.speaker ? index.withoutEchoes(storyText(record.text)) : record.text;
    const extractor = new ChatReader(record, text, index.context(turn));
    if (text && (this._speakers === "all" || ["user", ""].includes(record.speaker))) {
      if (turn.script?.[0] !== text) turn.script = [text, passages(text, record.text)];
      new StoryIndexer(index, turn, extractor, turn.script[1]).tell();
    }
    const { context, drafts, note, reach } = extractor;
    turn.reading = { text, context, drafts, note, reach };
  }

  /** @param {Turn} turn */
  _worth(turn) {
    const next = turn.number + 1;
    const turns = [
      turn,
      ...(new Selection(this._index).story.knows(`leans ${next}`) ? this._turns.slice(next, next + 1) : []),
    ];
    const facts = turns.flatMap((one) => one.knots).filter((knot) => knot.kind && !knot.outdated);
    return super._worth(turn) + (facts.some((knot) => !(knot._draft.flags & T.PAST)) ? 40 : facts.length ? 20 : 0);
  }

  /** Nothing in a story is small talk: its briefest sentences can change the state. */
  _thin() {}
}
