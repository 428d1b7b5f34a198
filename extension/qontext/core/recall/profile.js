// Which knots say who someone is.
import { isSmallTalk } from "./lasting.js";
import { hasAny } from "../base/lists.js";
import * as T from "../tables.js";
import { lower } from "../base/text.js";

/** @typedef {import("../base/records.js").Knot} Knot */

/**
 * Whether a knot's subject is this speaker, or something of theirs. Only the user speaks for the user.
 * @param {Knot} knot
 * @param {string} name
 */
function isAbout(knot, name) {
  const { speaker } = knot._turn.record;
  if (speaker === "system" || speaker === "tool" || (name === "user" && speaker && speaker !== "user")) return false;
  if (knot._draft.flags & T.STANDING) return lower(speaker) === name;
  const opening = lower(knot.text).replace(/^the /, "");
  const subject = ` ${lower(knot.subject)} `.replaceAll("'s ", " ");
  return [" ", "'s ", ":"].some((end) => opening.startsWith(name + end)) || subject.includes(` ${name} `);
}

/**
 * How surely a knot belongs in a profile: from 3 for who someone is, down to 0 for what passes or is not a fact.
 * @param {Knot} knot
 */
export function lastingness(knot) {
  const { flags, claim, terms } = knot._draft;
  const { record } = knot._turn;
  if (knot._secret || flags & (T.ASKS | T.LOCAL) || terms.includes("#password")) return 0;
  if (record.pinned || flags & T.STANDING) return 3;
  if (!record.speaker) return 2;
  if (flags & T.UNREAL || (T.ROLES.indexOf(record.speaker) > 0 && !(flags & T.IS_OWN))) return 0;
  if (claim?.verb[0] === "#" || terms.includes("##diet")) return flags & T.ABOUT_OTHERS ? 2 : 3;
  if (claim?.mode === "event") {
    return (claim.verb === "adopt" || hasAny(T.LASTING_EVENTS, terms)) && flags & T.IS_OWN ? 2 : 0;
  }
  if (!(claim || (flags & T.IS_OWN && terms.includes("#diet"))) || flags & (T.RELATIVE | T.ADDRESSES | T.HAS_ANAPHOR)) return 0;
  if (T.PASSING.search(lower(knot.text)) || terms.includes("#feeling") || (claim && isSmallTalk(knot._draft))) return 0;
  if (hasAny(T.PROFILE_CONCEPTS, terms)) return 2;
  return flags & T.HAS_TIME || hasAny(T.PASSING_CONCEPTS, terms) ? 0 : 1;
}

/**
 * The lasting, current facts about someone: the surest first, and of those the latest.
 * @param {import("./index.js").Index} index
 * @param {string} name In small letters.
 */
export const profileKnots = (index, name) =>
  [1, 2, 3]
    .flatMap((rank) => index.postings.get(`@@${rank}`) ?? [])
    .reverse()
    .map((number) => index.knots[number])
    .filter((knot) => !knot.outdated && isAbout(knot, name));
