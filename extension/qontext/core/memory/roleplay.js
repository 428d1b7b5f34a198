// A memory whose packs lead with the present state of a story.
import { checkCount, checkMeasure, checkOptions, checkText } from "../base/checks.js";
import { ChatReader } from "../chat/reader.js";
import { Genre } from "./genre.js";
import { QontextMemory } from "./memory.js";
import { len, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { barePlace } from "../story/facts.js";
import { fillStory, sceneKnots } from "../story/filling.js";
import { passages, storyText } from "../story/passages.js";
import { Selection } from "../story/selection.js";
import { StoryIndexer } from "../story/indexer.js";

/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("../recall/index.js").Index} Index */

class StoryGenre extends Genre {
  kind = "roleplay";
  /** When a turn was typed says nothing of the time in the story. */
  showsDates = false;
  /** A story's briefest sentences can change the state. */
  hasSmallTalk = false;

  /**
   * @param {Index} index
   * @param {Turn} turn
   * @param {boolean} wanted
   */
  tie(index, turn, wanted) {
    const { record } = turn;
    const text = record.speaker ? index.withoutEchoes(storyText(record.text)) : record.text;
    const reader = new ChatReader(record, text, index.context(turn));
    if (text && wanted) {
      if (turn.script?.[0] !== text) turn.script = [text, passages(text, record.text)];
      new StoryIndexer(index, turn, reader, turn.script[1]).tell();
    }
    const { context, drafts, note, reach } = reader;
    turn.reading = { text, context, drafts, note, reach };
  }

  /** @type {Genre["fill"]} */
  fill(pack, search, query) {
    fillStory(new Selection(search.index), pack, search, query);
  }

  /**
   * @param {Index} index
   * @param {Turn} turn
   */
  worth(index, turn) {
    const next = turn.number + 1;
    const leans = new Selection(index).story.knows(`leans ${next}`);
    const turns = [turn, ...(leans ? index.turns.slice(next, next + 1) : [])];
    const facts = turns.flatMap((one) => one.knots).filter((knot) => knot.kind && !knot.outdated);
    return super.worth(index, turn) + (facts.some((knot) => !(knot._draft.flags & T.PAST)) ? 40 : facts.length ? 20 : 0);
  }
}

/** A memory for roleplay. It also follows each character's place, possessions, condition, kin and promises. */
export class RPMemory extends QontextMemory {
  static _GENRE = new StoryGenre();

  /**
   * A character's `place` (or null), and lists of their `possession`, `condition`, `kinship` and `commitment`.
   * @param {string} name
   */
  state(name) {
    checkText("name", name, T.LONGEST_QUERY);
    const { story } = new Selection(this._log.derive());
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
    return sceneKnots(new Selection(this._log.derive()), budget, measure);
  }
}
