// How lasting a knot is: whether it is small talk.
import { among } from "../base/strings.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";

/**
 * Whether a knot tells so little that a full memory lets it go before any turn.
 * @param {import("../base/drafts.js").Draft} draft
 */
export function isSmallTalk({ flags, claim, terms, corrects }) {
  if (flags & T.ASKS) return true;
  if (flags & T.STANDING || corrects || claim?.ends.length || claim?.verb[0] === "#") return false;
  const solid = terms.filter((term) => term[0] !== "#" && !termSet(T.VAGUE_WORDS).has(term)).length;
  const own = flags & T.IS_OWN ? 1 : 0;
  if (own && terms.some((term) => term.startsWith(claim && solid ? "#" : "##"))) return false;
  return solid + own + (flags & T.PAST ? 1 : 0) + (flags & (T.HAS_TIME | T.HAS_NUMBER | T.HAS_NAME) ? 2 : 0) < 5;
}

/**
 * The keys under which a profile finds a knot: its facet if it is a lasting fact, and whether it may change one.
 * @param {import("../base/records.js").Knot} knot
 */
export function profileKeys(knot) {
  const { act, facet, flags, names, claim, terms: said } = knot._draft;
  if (!act || among(act, "other forget") || facet === "private") return [];
  if (flags & (T.LOCAL | T.RETRACTS) || said.includes("#password")) return [];
  const keys = act === "change" || (flags & T.HAS_CHANGE_WORD && names.length) ? ["@@changes"] : [];
  if (flags & T.STANDING) return [...keys, "@@rules"];
  return facet && (act !== "event" || facet === "health" || claim?.attribute) ? [...keys, `@@${facet}`] : keys;
}
