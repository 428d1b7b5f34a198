// Whether one statement makes an earlier one out of date. When unsure it does not: a pack then shows both.
import { hasAny, same } from "../base/lists.js";
import { among } from "../base/strings.js";
import { conceptsAsked, conceptsOf, termSet } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("../base/drafts.js").Claim} Claim */
/** @typedef {import("../base/drafts.js").Draft} Draft */

/**
 * Whether each of these terms is one of those, or names a concept that is.
 * @type {(these: string[], those: string[]) => boolean}
 */
export const isAmong = (these, those) =>
  these.every((term) => those.includes(term) || conceptsAsked(term).some((concept) => those.includes(concept)));

/** @param {Claim} claim */
export const stated = (claim) => claim.frame.concat(claim.values);

/**
 * Whether two values share a concept, as two editors do.
 * @type {(these: string[], those: string[]) => boolean}
 */
const areOfAKind = (these, those) => hasAny(new Set(these.flatMap(conceptsOf)), those.flatMap(conceptsOf));

/**
 * Instructions conflict if one forbids the other, or if they differ only in what follows "in".
 * @type {(now: Claim, then: Claim) => boolean}
 */
function conflicts(now, then) {
  const fresh = now.frame.filter((term) => !then.frame.includes(term));
  if (!same(now.subject, then.subject)) return false;
  const kept = now.frame.length - fresh.length + Number(!fresh.length);
  if (now.negated !== then.negated) return fresh.length < 2 && kept >= 2;
  if (now.negated || !then.values.length || !same(fresh, now.values) || !fresh.length) return false;
  return now.frame.length > 1 || areOfAKind(now.values, then.values);
}

/**
 * Whether an ending such as "I sold the van" is that of all that an earlier statement said.
 * @type {(now: Claim, then: Claim, old: Draft) => boolean}
 */
function isEnding({ ends, subject }, then, old) {
  if (then.negated || then.ends.length || (then.mode === "event" && !among(then.verb, "buy adopt get"))) return false;
  if (then.subject.length && isAmong(ends, then.subject)) {
    // Of "my dog Rex", but not of "my dog's vet".
    return then.subject.length === ends.length || then.subject.every((term) => ends.concat(old.names).includes(term));
  }
  const related = same(subject, then.subject) || same(subject, ends) || then.verb === "be";
  const brief = stated(then).length <= ends.length + 3 || then.verb[0] === "#" || ends[0] === then.verb;
  return related && brief && isAmong(ends, old.terms) && !T.LISTING.search(old.text);
}

/**
 * Speakers can like many places and be busy on many days, but a thing has one name and one date.
 * @type {(now: Claim, then: Claim) => boolean}
 */
function hasOneValue(now, then) {
  const single = now.subject.length > 0 && (now.verb === "be" || now.kinds !== "N");
  const counts = now.kinds === "#" && !now.link;
  return single || counts || (now.mode === "update" && (now.kinds !== "N" || areOfAKind(now.values, then.values)));
}

/**
 * Whether a claim of what something is leaves no room for the earlier one: a favourite, a code, a brief update.
 * @type {(now: Claim, then: Claim) => boolean}
 */
function redefines(now, then) {
  if (now.kinds && then.kinds && (now.kinds + then.kinds).includes("C")) return true;
  const brief = stated(now).length <= stated(then).length + 1 && stated(then).length < 4;
  return now.kinds === then.kinds && (now.subject.includes("favorit") || (now.mode === "update" && brief));
}

/**
 * Whether a claim gives another value to the same subject and verb.
 * @type {(now: Claim, then: Claim) => boolean}
 */
function replaces(now, then) {
  const [said, had, thing] = [stated(now), stated(then), now.subject.at(-1)];
  if (then.negated) return isAmong(had, said) && (had.length > 0 || !said.length);
  if (isAmong(said, had) || (thing && termSet(T.SEVERAL).has(thing) && now.mode !== "update")) return false;
  if (now.kinds && now.kinds === then.kinds && same(now.frame, then.frame) && now.link === then.link) {
    return hasOneValue(now, then);
  }
  return now.verb === "be" && !!thing && redefines(now, then);
}

/**
 * Whether a change such as "the party is put off to Friday" is that of an earlier statement's value.
 * @type {(now: Claim, then: Claim, old: Draft) => boolean}
 */
function isMoved(now, then, old) {
  const alike = [...now.kinds].some((kind) => then.kinds.includes(kind));
  const named = isAmong(now.subject, old.terms) || (then.subject.length > 0 && isAmong(then.subject, now.subject));
  return alike && now.subject.length > 0 && named;
}

/** @type {(now: Claim, then: Claim, old: Draft) => boolean} */
function isDenied(now, then, old) {
  const [said, had] = [stated(now), stated(then)];
  const sure = said.length > 0 || ((now.mode === "update" || !had.length) && !among(now.verb, "be have"));
  const named = now.verb === then.verb || (!!then.attribute && (now.verb === "be" || old.terms.includes(now.verb)));
  return sure && named && isAmong(said, had) && !T.LISTING.search(old.text);
}

/**
 * Whether a claim outdates an earlier knot of the same speaker's, other than through the ledger.
 * @type {(now: Claim, old: Draft) => boolean}
 */
export function revises(now, old) {
  const then = old.claim;
  if (!then) return false;
  if (now.verb === "!" || then.verb === "!") return now.verb === then.verb && conflicts(now, then);
  if (now.ends.length && now.ends[0][0] !== "#") return isEnding(now, then, old);
  if (then.mode === "event") return false;
  if (now.mode === "change") return isMoved(now, then, old);
  if (among(now.mode, "event addition") || !same(now.subject, then.subject)) return false;
  if (now.negated) return !then.negated && isDenied(now, then, old);
  return now.verb === then.verb && now.verb[0] !== "#" && replaces(now, then);
}
