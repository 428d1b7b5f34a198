// The later knots that answer, correct or return to one: among the next turns, and among a query's hits.
import { div, log } from "../base/arithmetic.js";
import { sortedBy, unique } from "../base/lists.js";
import { likeness } from "../language/meaning.js";
import { among, len, slice, startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { isBefore } from "../base/time.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./query.js").Query} Query */
/** @typedef {[knot: Knot, firm: boolean]} Sequel A firm one must go into a pack before the knot that it returns to. */

const w = Object.fromEntries(T.SEQUEL_WEIGHTS);

/** @type {(knot: Knot) => Sequel} */
const loose = (knot) => [knot, false];

/**
 * For the words that stand next to a number, or next but one before it, that number.
 * @param {string[]} terms
 */
function numbersBeside(terms) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const [i, term] of terms.entries()) {
    for (const word of startsWithDigit(term) ? terms.slice(Math.max(i - 2, 0), i + 2) : []) {
      if (word[0] > "9") found.set(word, term);
    }
  }
  return found;
}

/**
 * Whether the query asks for one present fact, and this knot states it.
 * @type {(query: Query, knot: Knot) => boolean}
 */
function settles(query, knot) {
  const { claim } = knot._draft;
  if (!claim || claim.mode === "event" || !query.needs.length || !T.ASKS_ONE_THING.match(query.low)) return false;
  const asked = new Set(query.needs.flat());
  const news = claim.frame.concat(claim.values).some((term) => !asked.has(term));
  if (!(query.wants & (T.HAS_TIME | T.HAS_NUMBER) ? claim.kinds : news) || query.isSomeoneElses(knot._draft)) return false;
  return (claim.verb[0] === "#" || claim.subject.length > 0) && query.isCoveredBy(knot);
}

/** @param {Knot} knot */
const tellsChange = (knot) =>
  (knot._draft.flags & (T.HAS_CHANGE_WORD | T.ASKS)) === T.HAS_CHANGE_WORD && knot._characters < T.BRIEF;

export class Sequels {
  /**
   * @param {Query} query
   * @param {Knot[]} hits
   */
  constructor(query, hits) {
    this.query = query;
    const changes = hits.slice(T.RIVALS).filter((knot) => knot._draft.flags & T.HAS_CHANGE_WORD && knot._characters < T.BRIEF);
    const rivals = hits.slice(0, T.RIVALS).concat(changes.slice(0, T.RIVALS));
    this.rivals = rivals.filter((knot) => knot._turn.record.speaker === "user");
    this.leading = hits.slice(0, query.isRemark ? 1 : T.LEADING_HITS);
  }

  /**
   * A knot's sequels, the newest first.
   * @param {Knot} old
   * @returns {Sequel[]}
   */
  of(old) {
    const { _turn: turn, _draft: draft } = old;
    const found = this.#reply(old).concat(this.#beside(old).map(loose));
    if (draft.flags & T.CARRIES_ANTECEDENT && old._extends) {
      // It holds that knot's words too.
      found.push(...this.of(old._extends).filter(([knot, firm]) => firm && knot._turn.number > turn.number));
    }
    if (!turn.record.speaker || among(turn.record.speaker, "assistant system tool")) return found;
    if (draft.flags & T.RETRACTS || draft.claim?.ends.length) {
      found.push(...turn.knots.filter(({ _number: at }) => at > old._number && at < old._number + 3).map(loose));
    }
    return found.concat(this.#bonded(old));
  }

  /**
   * One clause often qualifies the next: "I left school early, and joined the navy instead".
   * @param {Knot} old
   */
  #beside(old) {
    const { knots } = old._turn;
    const place = old._number - knots[0]._number;
    const neighbours = [knots[place - 1], knots[place + 1]];
    const beside = neighbours.filter((knot) => knot?._draft.sentence === old._draft.sentence && !knot._newer);
    // An instruction rides in every pack, and what is said beside it must not.
    if (old._draft.flags & T.STANDING) return beside.filter((knot) => knot._draft.act === "rule");
    return beside.length && settles(this.query, old) ? [] : beside;
  }

  /** @param {Knot} old */
  #bonded(old) {
    const least = this.leading.includes(old) || old._draft.flags & (T.STANDING | T.RETRACTS) ? T.LOOSE_BOND : T.FIRM_BOND;
    /** @type {Sequel[]} */
    const found = [];
    /** @type {Map<object, {bond: number, knot: Knot}>} */
    const best = new Map();
    for (const [knot, apart] of this.#later(old)) {
      const bond = this.#bond(old, knot, apart, least);
      const better = bond >= least && bond > (best.get(knot._turn)?.bond ?? 0);
      if (better && !isBefore(knot.when, old.when)) best.set(knot._turn, { bond, knot });
    }
    const strongest = sortedBy(best.values(), ({ bond }) => -bond).slice(0, T.MOST_SEQUELS);
    for (const { bond, knot } of sortedBy(strongest, (pair) => -pair.knot._number)) {
      found.push([knot, bond >= T.FIRM_BOND]);
      if (len(knot._turn.record.text) < T.LONGEST_CARRIED && least === T.LOOSE_BOND) {
        // What took its place is often in the next sentence: "Sold the bike. I take the tram."
        found.push(...knot._turn.knots.filter((other) => other !== knot).map(loose));
      }
    }
    return found;
  }

  /**
   * A "no" is a sequel of the question that it answers, or of all that the turn before it said.
   * A short reply to what the assistant offers, or says of the user, may be a "no" in any words.
   * @param {Knot} old
   * @returns {Sequel[]}
   */
  #reply(old) {
    const { number, record, knots } = old._turn;
    for (const reply of this.query.index.turns.slice(number + 1, number + 3)) {
      if (reply.record.thread !== record.thread || reply.record.speaker === record.speaker) break;
      const [first] = reply.knots;
      if (!first) continue;
      const [{ flags }, carries] = [first._draft, first._extends === old];
      const answers = carries && old._draft.flags & T.ASKS && flags & T.HAS_CHANGE_WORD;
      // After a long turn, a "no" may be only to its last question, or to one point of many.
      const whole = knots.length < 7 || (len(reply.record.text) < T.BRIEF && !slice(record.text, -3).includes("?"));
      if (answers || (flags & T.DENIES && (carries || whole))) {
        return [[first, T.ROLES.includes(record.speaker)]];
      }
      const offers = record.speaker === "assistant" && old._draft.flags & (T.IS_OWN | T.ADDRESSES);
      const brief = knots.length < 4 && len(reply.record.text) < 100;
      return offers && brief && this.leading.includes(old) ? [loose(first)] : [];
    }
    return [];
  }

  /**
   * The knots that may return to one, each with how many of the speaker's turns on it is, or 0 if it is far.
   * @param {Knot} old
   */
  #later({ _turn: { number, record }, _draft: { flags } }) {
    const user = record.speaker === "user";
    const found = new Map(this.rivals.filter((knot) => user && knot._turn.number > number).map((knot) => [knot, 0]));
    let apart = 0;
    for (const later of this.query.index.turns.slice(number + 1, number + 1 + (user ? T.NEAR_TURNS : 2))) {
      if (later.record.speaker !== record.speaker || later.record.thread !== record.thread) continue;
      apart++;
      for (const knot of later.record.session === record.session ? later.knots.slice(0, 6) : []) found.set(knot, apart);
    }
    return [...found].filter(([knot]) => (user && !(flags & T.STANDING)) || knot._draft.flags & (T.HAS_CHANGE_WORD | T.STANDING));
  }

  /**
   * How surely a later knot returns to an earlier one.
   * @param {Knot} old
   * @param {Knot} later
   * @param {number} apart
   * @param {number} least
   */
  #bond(old, later, apart, least) {
    const { terms } = later._draft;
    const shared = unique(old._draft.terms).filter((term) => term[0] !== "#" && terms.includes(term));
    let bond = bondByPlace(old, later, apart) + bondByChange(old, later) + this.#bondByQuery(old, later);
    bond += shared.length ? this.#bondByWords(old, later, shared) : bondWithoutWords(old, later, apart);
    const withinReach = tellsChange(later) ? 2 : 1;
    if (bond <= least - withinReach || bond >= T.FIRM_BOND + 0.5) return bond; // their meaning would change nothing
    return bond + w.meaning * Math.max(likeness(old._draft.terms, [terms])[0] - T.UNRELATED, -0.08);
  }

  /**
   * @param {Knot} old
   * @param {Knot} later
   */
  #bondByQuery(old, later) {
    const { query } = this;
    const askedFor = old._draft.flags & later._draft.flags & query.wants;
    let bond = 0;
    if (!(askedFor & (T.HAS_TIME | T.HAS_NUMBER))) bond += w.rambling * log(1 + div(len(old._turn.record.text), T.LONG_TURN));
    if (askedFor & T.HAS_VALUE) bond += w.asked_for;
    if (query.isRemark && !(old._draft.flags & T.STANDING)) {
      bond += w.remark;
      if (!query.terms.some((term) => old._draft.terms.includes(term))) bond += w.unmatched;
    }
    return bond;
  }

  /**
   * @param {Knot} old
   * @param {Knot} later
   * @param {string[]} shared
   */
  #bondByWords(old, later, shared) {
    const [{ query }, { terms }] = [this, later._draft];
    const size = unique(old._draft.terms).filter((term) => term[0] !== "#").length + terms.length;
    let topic = 0;
    for (const term of shared) {
      topic += (w.words / (1 + size / 16) + (query.terms.includes(term) ? w.query : 0)) * query.rarity(term);
    }
    const bond = Math.min(topic, T.MOST_FOR_WORDS);
    if (!(old._draft.flags & later._draft.flags & T.HAS_NUMBER)) return bond;
    const [before, after] = [numbersBeside(old._draft.terms), numbersBeside(terms)];
    const differs = (/** @type {string | undefined} */ number) => number && !old._draft.terms.includes(number);
    // A long turn has many numbers, so only those asked about count.
    const asked = (/** @type {string} */ term) => query.terms.includes(term) && !T.MONTH_NUMBERS.has(term);
    const counted = len(later._turn.record.text) < T.LONG_TURN ? shared : shared.filter(asked);
    return counted.some((term) => before.has(term) && differs(after.get(term))) ? bond + w.rival : bond;
  }
}

/** @type {(old: Knot, later: Knot, apart: number) => number} */
function bondByPlace(old, later, apart) {
  const { flags } = later._draft;
  let bond = old._turn.record.speaker === "user" ? 0 : w.friends;
  if (!apart) return bond + w.far;
  bond += w.long * log(1 + div(len(later._turn.record.text), T.LONG_TURN));
  if (apart > 2) return bond;
  bond += apart === 1 ? w.next_turn : w.turn_after;
  if (flags & T.HAS_ANAPHOR && (later._extends === old || !(flags & T.CARRIES_ANTECEDENT))) bond += w.points;
  return flags & (T.IS_OWN | T.ASKS) ? bond : bond + w.impersonal;
}

/** @type {(old: Knot, later: Knot) => number} */
function bondByChange(old, later) {
  const { flags, terms } = later._draft;
  let bond = w.wordy * log(1 + div(later._characters, 100));
  if (flags & old._draft.flags & T.HAS_VALUE) bond += w.value;
  if (flags & T.HAS_CHANGE_WORD) bond += w.change_word;
  if (tellsChange(later)) {
    if (flags & (T.PAST | T.HAS_NUMBER)) bond += w.news;
    if (old._draft.terms.some((term) => term[0] === "#" && terms.includes(term))) bond += w.concept;
  }
  return bond;
}

/** @type {(old: Knot, later: Knot, apart: number) => number} */
function bondWithoutWords(old, { _draft: { flags, claim } }, apart) {
  let bond = 0;
  if (!(flags & (T.HAS_CHANGE_WORD | T.HAS_ANAPHOR | T.ASKS))) bond += w.unprompted;
  if (old._draft.flags & T.STANDING && apart !== 1) bond += w.standing;
  if (claim?.attribute && !old._draft.terms.includes(claim.verb)) bond += w.understood;
  return bond;
}
