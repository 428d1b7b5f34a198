// The one path from a query to a pack, which `pack` and `explain` share.
import { div } from "../base/arithmetic.js";
import { checkCount, checkLabel, checkMeasure, checkOptions, checkText, speakerName, typeName } from "../base/checks.js";
import { lookup } from "../base/lists.js";
import { len } from "../base/strings.js";
import { lower } from "../base/text.js";
import { isForAnyChat } from "../recall/audience.js";
import { fillPack } from "../recall/filling.js";
import { Hider } from "../recall/hiding.js";
import { Pack, textOf } from "../recall/packing.js";
import { laterChanges, profileKnots } from "../recall/profile.js";
import { Search } from "../recall/scoring.js";
import { topicMark } from "../recall/topics.js";
import * as T from "../tables.js";

/** @typedef {import("./log.js").TurnLog} TurnLog */
/**
 * @typedef {object} PackOptions
 * @property {(text: string) => number} [measure] The size of a text; by default, its code points.
 * @property {ReadonlySet<string>} [shown] The ids of turns whose knots are left out.
 */

/**
 * This also checks the measure.
 * @param {(text: string) => number} measure
 */
const sizeOfProse = (measure) => checkCount("the result of measure", checkMeasure(measure)(T.PROSE), 0);

/**
 * The knots chosen for a query.
 * @param {TurnLog} log
 * @param {string} query
 * @param {number} budget
 * @param {PackOptions} options
 */
export function packed(log, query, budget, options) {
  const { measure = len, shown = new Set() } = checkOptions(options, "measure shown");
  checkText("query", query, T.LONGEST_QUERY);
  checkCount("budget", budget, 0);
  if (!(shown instanceof Set)) throw new TypeError(`shown must be a Set of ids, not ${typeName(shown)}`);
  const characters = div(budget * T.PROSE.length, Math.max(sizeOfProse(measure), 1));
  const pack = new Pack(budget, measure, shown, true, new Hider(log.derive(), query));
  const index = log.derive();
  const hidden = new Set([...shown].flatMap((id) => log.byId.get(id)?.number ?? []));
  const search = new Search(index, query, 4 + div(characters, 70), log.header.weave, hidden, isForAnyChat);
  pack.admits = search.admits;
  fillPack(pack, search);
  return { pack, search };
}

/**
 * @param {TurnLog} log
 * @param {string} query
 * @param {number} budget
 * @param {PackOptions} options
 */
export function explained(log, query, budget, options) {
  const { pack, search } = packed(log, query, budget, options);
  return pack.lines().map(([text, knot]) => {
    const { score, why } = lookup(pack.chosen, knot);
    const reasons = why ? { [why]: score } : search.reasons(knot);
    return { text, knot, score, reasons, source: knot.source, rule: knot._draft.rule };
  });
}

/**
 * @param {TurnLog} log
 * @param {string} about
 * @param {number} budget
 * @param {(text: string) => number} measure
 */
export function profileText(log, about, budget, measure) {
  const name = lower(speakerName(checkLabel("about", about)));
  sizeOfProse(measure);
  const pack = new Pack(checkCount("budget", budget, 0), measure, new Set(), false, new Hider(log.derive()));
  const knots = profileKnots(log.derive(), name === "the user" ? "user" : name);
  pack.sequels = (knot) => laterChanges(log.index, knot).map((change) => [change, true]);
  pack.topicMark = (knot) => topicMark(log.index, knot);
  for (const knot of knots) pack.offer(knot);
  return textOf(pack.lines());
}
