// Whether one statement makes an earlier one out of date.
import { same } from "./lists.js";
import { stem } from "./morphology.js";
import { among } from "./strings.js";
import * as T from "./tables.js";
import { conceptsAsked, conceptsOf, termSet } from "./terms.js";
import { lower } from "./text.js";

/** @typedef {import("./records.js").Claim} Claim */

/** @type {(these: string[], those: string[]) => boolean} */
const sharesConcept = (these, those) =>
  these.some((term) => conceptsOf(term).some((concept) => those.includes(concept)));

/**
 * Whether each of these terms is one of those, or names a concept that is.
 * @type {(these: string[], those: string[]) => boolean}
 */
const isAmong = (these, those) =>
  these.every((term) => those.includes(term) || conceptsAsked(term).some((concept) => those.includes(concept)));

/** @param {Claim} claim */
const stated = (claim) => claim.frame.concat(claim.values);

/** @param {Claim} claim */
const broadKinds = (claim) => claim.kinds.replace("W", "D");

/**
 * A flat, a street, a town and a country can all be the same home.
 * @type {(claim: Claim, terms: string[]) => unknown[]}
 */
const scaleOf = ({ link, kinds }, terms) => [
  among(link, "to into") ? "in" : link,
  kinds.includes("N"),
  terms.includes("#region"),
];

/** @param {string} verb */
const isLight = (verb) => termSet(T.LIGHT_VERBS).has(verb) || among(verb, "be have");

/**
 * Instructions conflict if one forbids the other, or if they differ in one word of the same kind.
 * @type {(now: Claim, then: Claim, newTerms: string[], oldTerms: string[]) => boolean}
 */
function conflicts(now, then, newTerms, oldTerms) {
  const added = now.frame.filter((term) => !then.frame.includes(term)).length;
  if (now.negated !== then.negated) return added < 2 && now.frame.length - added + Number(!added) >= 2;
  const rivals = ["#language", "#units"].some((concept) => newTerms.includes(concept) && oldTerms.includes(concept));
  return !now.negated && rivals && added > 0;
}

/**
 * Whether an event such as "the meeting moved to Friday" sets a value that the earlier claim gave.
 * @type {(now: Claim, then: Claim, newTerms: string[], oldTerms: string[]) => boolean}
 */
function changes(now, then, newTerms, oldTerms) {
  if (now.frame.length > 5) return false;
  const topic = now.subject.concat(now.frame).filter((term) => !termSet(T.CHANGE_VERBS).has(term));
  const alike = [...broadKinds(now)].some((kind) => broadKinds(then).includes(kind));
  if (topic.length && then.subject.length && (alike || (then.verb === "be" && !then.kinds))) {
    return isAmong(then.subject, newTerms) || isAmong(topic, oldTerms);
  }
  if (alike && topic.length && isAmong(topic, oldTerms)) return true;
  const swaps = same(now.subject, then.subject) && among(now.verb, "switch upgrad chang swap");
  return swaps && sharesConcept(stated(now), oldTerms);
}

/**
 * Whether a claim gives another value to the same subject and verb.
 * @type {(now: Claim, then: Claim, newTerms: string[], oldTerms: string[]) => boolean}
 */
function replaces(now, then, newTerms, oldTerms) {
  const thing = now.subject.at(-1);
  if (thing && termSet(T.SEVERAL).has(thing) && now.mode === "state") return false;
  if (now.kinds && broadKinds(now) === broadKinds(then) && same(now.frame, then.frame)) {
    const sameSort = now.link === then.link && newTerms.includes("#language") === oldTerms.includes("#language");
    if (now.kinds === "N" && !sameSort) return false;
    // Speakers can like many places and be busy on many days, but a thing has one name and one date.
    return now.mode === "update" || among(now.kinds, "# T") || (!!thing && (now.verb === "be" || now.kinds !== "N"));
  }
  const said = stated(now);
  const had = stated(then);
  if (now.verb === "be" && thing) {
    if (now.subject.includes("favorit") || (now.kinds && then.kinds && (now.kinds + then.kinds).includes("C")))
      return true;
    return now.mode === "update" && now.kinds === then.kinds && said.length <= had.length + 1 && had.length <= 3;
  }
  if (now.mode !== "update" || said.length > 5 || had.length > 5) return false;
  if (!isLight(now.verb) && !now.verb.endsWith("ing")) return true;
  if (sharesConcept(said.slice(0, 1), oldTerms) && now.verb !== "be") return true;
  return now.kinds !== "" && now.kinds === then.kinds && now.frame[0] === then.frame[0];
}

/**
 * Whether a claim ends or denies only some of what an earlier one lists, so that the rest still holds.
 * @type {(now: Claim, then: Claim, oldText: string) => boolean}
 */
function isPartial(now, then, oldText) {
  const over = now.ends.length ? now.ends : now.negated && !then.negated ? stated(now) : [];
  const listed = over.length && over[0][0] !== "#" ? T.LISTING.search(oldText) : null;
  const items = listed?.slice(1).map((word) => stem(lower(word))) ?? [];
  return items.some((item) => !over.includes(item) && stated(then).includes(item));
}

/**
 * Whether one statement makes an earlier one by the same speaker out of date. When unsure, it does not.
 * @param {import("./records.js").Draft} newer
 * @param {import("./records.js").Draft} older
 */
export function revises({ claim: now, terms: newTerms }, { claim: then, terms: oldTerms, flags: oldFlags, text }) {
  if (!now || !then) return false;
  const sameSubject = same(now.subject, then.subject);
  if (then.ends.length && among(now.verb, "start resum begin") && sameSubject) return isAmong(then.ends, now.frame);
  if (then.mode === "event" && !(now.ends.length && among(then.verb, "buy adopt get"))) return false;
  if (now.verb === "!" || then.verb === "!") return sameSubject && conflicts(now, then, newTerms, oldTerms);
  const things = now.subject.length > 0 && then.subject.length > 0;
  const related = sameSubject || (things && (isAmong(now.subject, then.subject) || isAmong(then.subject, now.subject)));
  if (isPartial(now, then, text)) return false;
  const said = stated(now);
  const had = stated(then);
  if (now.ends.length && !then.negated && !(then.ends.length && then.mode === "event")) {
    if (same(now.ends, ["#job"])) return related && among(then.verb, "#job #employer");
    if (same(now.ends, ["#partner"])) {
      const states = among(then.verb, "#partner have be") && had.length < 4 && !then.ends.length;
      return states && oldTerms.includes("#partner") && (oldFlags & T.OWN) > 0;
    }
    if (same(now.ends, now.subject)) return related || (then.verb === "have" && isAmong(now.ends, oldTerms));
    const brief = (had.length <= now.ends.length + 3 && !then.verb.endsWith("ing")) || then.verb[0] === "#";
    if (related && (brief || isAmong(now.ends, had.slice(0, 2))) && isAmong(now.ends, oldTerms)) return true;
    const swapped = now.mode === "change" && then.verb === "be" && isAmong(now.ends, then.values); // "replaced the Pixel"
    if (swapped || same(now.ends, then.subject)) return true;
  }
  if (related && now.verb === then.verb) {
    if (now.negated !== then.negated && now.mode !== "event") {
      const [denied, affirmed] = now.negated ? [said, had] : [had, said];
      return sameSubject && (denied.length > 0 || !isLight(now.verb)) && isAmong(denied, affirmed);
    }
    if (now.negated || among(now.mode, "addition event") || isAmong(said, had)) return false;
    if (now.verb[0] === "#") {
      return now.mode !== "state" || now.verb !== "#home" || same(scaleOf(now, newTerms), scaleOf(then, oldTerms));
    }
  }
  if (now.mode === "change" && now.verb[0] !== "#") return changes(now, then, newTerms, oldTerms);
  if (now.verb !== then.verb || now.mode === "addition" || now.negated !== then.negated) return false;
  return (sameSubject || (related && now.mode === "update")) && replaces(now, then, newTerms, oldTerms);
}
