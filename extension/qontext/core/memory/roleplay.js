// A memory whose packs quote a story's own passages, and which follows its state.
import {
  checkCount,
  checkLabel,
  checkMeasure,
  checkOptions,
  checkText,
  speakerName,
  typeName,
} from "../base/checks.js";
import { sortedBy } from "../base/lists.js";
import { len, strip } from "../base/strings.js";
import { isForAnyChat } from "../recall/audience.js";
import { Chronicles, recentChronicle, wholeChronicle } from "../story/chronicle.js";
import { barePlace } from "../story/facts.js";
import { StoryFiller } from "../story/filling.js";
import { shownName, tiePassages } from "../story/passages.js";
import { Selection } from "../story/selection.js";
import { storyWorth } from "../story/worth.js";
import * as T from "../tables.js";
import { Genre } from "./genre.js";
import { QontextMemory } from "./memory.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./retrieval.js").PackOptions & {without?: ReadonlySet<Knot>}} StoryPackOptions */

class StoryGenre extends Genre {
  kind = "roleplay";
  /** A story's briefest sentences can change the state. */
  hasSmallTalk = false;

  /** @type {Genre["tie"]} */
  tie(index, turn, wanted) {
    tiePassages(index, turn, wanted);
  }

  /** @type {Genre["worth"]} */
  worth(index, turn) {
    return storyWorth(index, turn);
  }
}

/** @param {(text: string) => number} measure */
const checkStoryMeasure = (measure) => checkCount("the result of measure", checkMeasure(measure)("a line"), 0);
/** @param {{text: string}[]} lines */
const joinedLines = (lines) => lines.map(({ text }) => text).join("\n");

/** A memory for roleplay. It also follows each character's place, possessions, condition, kin and promises. */
export class RPMemory extends QontextMemory {
  static _GENRE = new StoryGenre();

  /** @type {import("../story/chronicle.js").Veto} A state that it rejects is not entered, as if it had not been read. */
  _rejects = () => false;

  /** @param {import("./memory.js").MemoryOptions} options */
  constructor(options = {}) {
    super(options);
    this._log.index.story = new Chronicles((turnId, state) => this._rejects(turnId, state));
  }

  /**
   * The passages and states that a message needs, with `measure(result) <= budget`.
   * @param {string} query
   * @param {StoryPackOptions} options
   */
  pack(query, budget = 300, options = {}) {
    return joinedLines(this.explain(query, budget, options));
  }

  /**
   * The lines of `pack`, each with the passages that it quotes. Those `without` are never among them.
   * @param {string} query
   * @param {StoryPackOptions} options
   */
  explain(query, budget = 300, options = {}) {
    const { measure = len, shown = new Set(), without = new Set() } = checkOptions(options, "measure shown without");
    checkText("query", query, T.LONGEST_QUERY);
    checkCount("budget", budget, 0);
    if (!(shown instanceof Set)) throw new TypeError(`shown must be a Set of ids, not ${typeName(shown)}`);
    if (!(without instanceof Set)) throw new TypeError(`without must be a Set of knots, not ${typeName(without)}`);
    checkStoryMeasure(measure);
    const index = this._log.derive();
    const isWanted = (/** @type {number} */ turn) => !shown.has(index.turns[turn].record.id);
    /** @type {(passage: Knot, why: string) => boolean} */
    const admits = (passage, why) => !without.has(passage) && (why === "pinned" || isForAnyChat(passage));
    return new StoryFiller(index, query, isWanted, admits).lines(budget, measure);
  }

  /**
   * What was added about someone, and their kin, promises and conditions.
   * @param {{about?: string, measure?: (text: string) => number}} options
   */
  profile(budget = 1200, options = {}) {
    const { about = "user", measure = len } = checkOptions(options, "about measure");
    const name = shownName(speakerName(checkLabel("about", about)));
    checkStoryMeasure(measure);
    const filler = new StoryFiller(this._log.derive(), "", () => true, isForAnyChat);
    return joinedLines(filler.profile(name, checkCount("budget", budget, 0), measure));
  }

  /** Every passage in the order said, each followed by the states that were read from it. */
  entries() {
    const index = this._log.derive();
    return sortedBy([...index.knots, ...wholeChronicle(index).knots], (knot) => knot._number);
  }

  /** The state knots that packs and the scene rest on, outdated ones too. Unlike `entries`, it reads recent turns only. */
  _recentStates() {
    return [...recentChronicle(this._log.derive()).knots];
  }

  /**
   * A character's `place` (or null), and lists of their `possession`, `condition`, `kinship` and `commitment`.
   * @param {string} name
   */
  state(name) {
    checkText("name", name, T.LONGEST_QUERY);
    const { story } = wholeChronicle(this._log.derive());
    const who = story.cast.find(strip(name, " "));
    const values = (/** @type {string} */ kind) => story.facts.present(who, kind).map((fact) => fact.value);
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
    return new Selection(recentChronicle(this._log.derive())).scene(budget, measure);
  }
}
