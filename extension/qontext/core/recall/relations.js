// How a new knot bears on the earlier ones.
import { hasAll, lookup } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isBefore } from "../base/time.js";
import { isAmong, revises, stated } from "../chat/revision.js";
import { Ledger, newRow } from "../language/ledger.js";
import { conceptsAsked } from "../language/terms.js";
import * as T from "../tables.js";
import { areFiledApart } from "./index.js";
import { withholdEcho, withholdFor } from "./withholding.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("../base/drafts.js").Claim} Claim */

/** @param {Index} index */
const ledgerOf = (index) => new Ledger(T.CHAT_ATTRIBUTES, index.links, index.journal);

/** @type {(knot: Knot, claim: Claim) => import("../language/ledger.js").Row} */
const rowOf = (knot, claim) =>
  newRow(claim.key.slice(1, claim.key.lastIndexOf("|")), claim.attribute, stated(claim).join(" "), knot._number);

/** @type {(index: Index, knot: Knot) => number[]} */
const revisedBy = (index, knot) => index.links.get(`revised|${knot._number}`) ?? [];

/**
 * Of two knots that cannot both hold, outdate the one that was said first.
 * @type {(index: Index, old: Knot, knot: Knot) => void}
 */
function supersede(index, old, knot) {
  if (isBefore(knot.when, old.when)) index.outdate(knot, old);
  else if (!old._newer) {
    index.outdate(old, knot);
    index.link(`revised|${knot._number}`, [...revisedBy(index, knot), old._number]);
  }
}

/**
 * Outdate what should not have been said. What that had outdated holds again.
 * @type {(index: Index, wrong: Knot, knot: Knot) => void}
 */
function takeBack(index, wrong, knot) {
  if (wrong._draft.flags & T.CARRIES_ANTECEDENT && wrong._extends?._draft.sentence === wrong._draft.sentence)
    wrong = wrong._extends;
  index.outdate(wrong, knot);
  for (const old of revisedBy(index, wrong).map((number) => index.knots[number])) {
    if (!old.withheld) index.restore(old);
    if (old._draft.claim?.attribute) ledgerOf(index).add(rowOf(old, old._draft.claim));
  }
}

/**
 * Enter an attribute's value in the ledger, and outdate the knots of the values that it ends or replaces.
 * @type {(index: Index, knot: Knot, claim: Claim) => void}
 */
function enter(index, knot, claim) {
  const [ledger, row] = [ledgerOf(index), rowOf(knot, claim)];
  const agreed = claim.values.length ? claim.values : claim.frame;
  const rows = claim.attribute ? ledger.rows(row.subject, claim.attribute) : [];
  const others = rows.filter((old) => !isAmong(agreed, old.value.split(" ")));
  const over = others.length < rows.length ? [] : claim.ends.filter((end) => end[0] === "#");
  const ended = over.flatMap((end) => ledger.rows(row.subject, end.slice(1)));
  if (rows.length && claim.mode === "update" && !lookup(ledger.attributes, claim.attribute).many) ended.push(...others);
  for (const old of ended) {
    if (!index.knots[old.source]._newer) supersede(index, index.knots[old.source], knot);
    if (!knot._newer) ledger.drop(old.subject, old.attribute, old.value);
  }
  if (claim.attribute && !knot._newer) ledger.add(row);
}

/**
 * The keys of the earlier knots that a claim may revise.
 * @param {Claim} claim
 */
function revisableKeys(claim) {
  const { key, subject, verb } = claim;
  const ends = claim.ends.filter((term) => term[0] !== "#");
  if (ends.length || claim.mode === "change") {
    const words = (ends.length ? ends : subject).slice(0, 4);
    return words.concat(words.flatMap(conceptsAsked).slice(0, 4));
  }
  if (claim.negated) return [key, ...stated(claim).slice(0, 2), verb];
  return [claim.kinds || subject.length || verb === "!" ? key : `${key}!`]; // the last can only contradict a denial
}

/**
 * Compare a claim with the same speaker's latest knots under the same keys.
 * @type {(index: Index, knot: Knot, claim: Claim) => void}
 */
function revise(index, knot, claim) {
  const owner = claim.key.slice(0, claim.key.indexOf("|") + 1);
  for (const key of revisableKeys(claim)) {
    for (const number of index.postings.get(key)?.slice(-T.REVISABLE) ?? []) {
      const old = index.knots[number];
      if (old._newer || knot._newer) continue;
      if (claim.subject.length && areFiledApart(old._turn.record, knot._turn.record)) continue;
      if (old._draft.claim?.key.startsWith(owner) && revises(claim, old._draft)) supersede(index, old, knot);
    }
  }
}

/** @type {(index: Index, knot: Knot) => void} */
function relate(index, knot) {
  const { claim, corrects, act } = knot._draft;
  if (act === "forget") withholdFor(index, knot);
  if (act === "forget" || withholdEcho(index, knot)) return;
  const corrected = corrects && index.texts.get(corrects);
  if (corrected) takeBack(index, corrected, knot);
  if (!claim) return;
  if (claim.key === "=user||#name" && !claim.negated) {
    index.link("user's name", (claim.values.length ? claim.values : claim.frame).slice(0, 3));
  }
  if (claim.attribute || claim.ends[0]?.[0] === "#") enter(index, knot, claim);
  if (claim.ends.length || !among(claim.mode, "addition event")) revise(index, knot, claim);
}

/**
 * The terms of the name that the user has given.
 * @type {(index: Index) => string[]}
 */
export const userNames = (index) => index.links.get("user's name") ?? [];

/**
 * Index a draft as a knot of the last turn, unless it repeats one that still holds.
 * @type {(index: Index, draft: import("../base/drafts.js").Draft, turn: import("../base/records.js").Turn) => Knot | null}
 */
export function addKnot(index, draft, turn) {
  const { claim } = draft;
  // An added fact about the user by name makes the same claim as one about "the user".
  if (!turn.record.speaker && claim?.subject.length && hasAll(new Set(userNames(index)), claim.subject)) {
    draft = { ...draft, claim: { ...claim, key: `=user||${claim.verb}`, subject: [] } };
  }
  const knot = index.newKnot(draft, turn);
  if (!knot) return null;
  relate(index, knot);
  return index.append(knot);
}
