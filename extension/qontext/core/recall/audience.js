// Which knots a pack may hold. The port makes packs for no chat in particular.
import * as T from "../tables.js";

/**
 * A pack holds no knot that is withheld, or belongs to one thread alone.
 * @param {import("../base/records.js").Knot} knot
 */
export const isForAnyChat = (knot) => !knot.withheld && !(knot._draft.flags & T.LOCAL && knot._turn.record.thread !== null);

/**
 * A user's question often tells something, so the scorer weighs it. Other questions are of no use elsewhere.
 * @param {import("../base/records.js").Knot} knot
 */
export const staysInItsThread = ({ _draft: { flags }, _turn: { record } }) =>
  (flags & T.LOCAL) > 0 || ((flags & (T.ASKS | T.IS_OWN)) === T.ASKS && record.speaker !== "user");
