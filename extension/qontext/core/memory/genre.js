// A genre is what differs between kinds of memory. This is the genre of chat, and roleplay.js has that of stories.
import { sameNotes } from "../base/drafts.js";
import { hasAny } from "../base/lists.js";
import { readTurn } from "../chat/reader.js";
import { isSmallTalk } from "../recall/lasting.js";
import { addKnot } from "../recall/relations.js";
import * as T from "../tables.js";
import { draftsToIndex } from "./settled.js";

/** @typedef {import("../recall/index.js").Index} Index */
/** @typedef {import("../base/records.js").Turn} Turn */

/** @param {import("../base/records.js").Knot} knot */
function specialWorth(knot) {
  const { flags, terms, claim } = knot._draft;
  const { speaker } = knot._turn.record;
  const own = flags & T.IS_OWN && !(flags & (T.ASKS | T.UNREAL)) && speaker !== "assistant";
  if (flags & T.STANDING || (own && terms.includes("##diet"))) return T.WORTH_OF_RULE;
  if (!speaker) return T.WORTH_OF_LASTING;
  if (!own || !(claim?.verb[0] === "#" || hasAny(T.LASTING_CONCEPTS, terms))) return 0;
  return speaker === "user" ? T.WORTH_OF_LASTING : 1;
}

export class Genre {
  kind = "chat";
  hasSmallTalk = true;

  /**
   * Read a turn that the index has just opened, and add its knots if they are `wanted`.
   * @param {Index} index
   * @param {Turn} turn
   * @param {boolean} wanted
   */
  tie(index, turn, wanted) {
    const { record } = turn;
    const context = index.context(turn);
    const text = record.speaker ? index.withoutEchoes(record.text) : record.text;
    if (turn.reading?.text !== text || !sameNotes(turn.reading.context, context)) {
      turn.reading = readTurn(record, text, context);
    }
    if (!wanted) return;
    for (const draft of draftsToIndex(record, turn.reading.drafts)) {
      if (!(record.thinned && isSmallTalk(draft))) addKnot(index, draft, turn);
    }
  }

  /**
   * What a turn is worth for each knot that it costs. Ordinary turns lie between 0 and 10.
   * @param {Index} _index
   * @param {Turn} turn
   */
  worth(_index, { knots }) {
    let total = 0;
    let best = 0;
    for (const knot of knots) {
      const odds = Math.max(1 + knot._prior / 4, 0);
      total += odds * odds * odds * odds * (knot.outdated ? 0.5 : 1);
      if (!knot.outdated) best = Math.max(best, specialWorth(knot));
    }
    return best + Math.min(total / (4 * knots.length + 0.4), 10);
  }
}
