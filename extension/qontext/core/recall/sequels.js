// The later knots that answer, correct or return to one: among the next turns, and among a query's hits.
import { div, log } from "../base/arithmetic.js";
import { sortedBy, unique } from "../base/lists.js";
import { likeness } from "../language/meaning.js";
import { settles } from "./shortlist.js";
import { among, len, slice, startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { isBefore } from "../base/time.js";

/** @typedef {import("../base/records.js").Knot} Knot */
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

export class Sequels {
  /**
   * @param {import("./scoring.js").Search} search
   * @param {Knot[]} hits
   */
  constructor(search, hits) {
    this.search = search;
    const changes = hits.slice(T.RIVALS).filter((knot) => knot._draft.flags & T.HAS_CHANGE_WORD && knot._characters < T.BRIEF);
    const rivals = hits.slice(0, T.RIVALS).concat(changes.slice(0, T.RIVALS));
    this.rivals = rivals.filter((knot) => knot._turn.record.speaker === "user");
    this.leading = hits.slice(0, search.isRemark ? 1 : T.LEADING_HITS);
  }

  /**
   * A knot's sequels, the newest first.
   * @param {Knot} old
   * @returns {Sequel[]}
   */
  of(old) {
    const [{ _turn: turn, _draft: draft }, found] = [old, this.#reply(old)];
    // One clause often qualifies the next: "I left school early, and joined the navy instead."
    const place = old._number - turn.knots[0]._number;
    const neighbours = [turn.knots[place - 1], turn.knots[place + 1]];
    const beside = neighbours.filter((knot) => knot?._draft.sentence === draft.sentence && !knot._newer);
    if (beside.length && !settles(this.search, old)) found.push(...beside.map(loose));
    if (draft.flags & T.CARRIES_ANTECEDENT && old._extends) {
      // It holds that knot's words too.
      found.push(...this.of(old._extends).filter(([knot, firm]) => firm && knot._turn.number > turn.number));
    }
    if (!turn.record.speaker || among(turn.record.speaker, "assistant system tool")) return found;
    if (draft.flags & T.RETRACTS || draft.claim?.ends.length) {
      found.push(...turn.knots.filter(({ _number: at }) => at > old._number && at < old._number + 3).map(loose));
    }
    const least = this.leading.includes(old) || draft.flags & (T.STANDING | T.RETRACTS) ? T.LOOSE_BOND : T.FIRM_BOND;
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
    for (const reply of this.search.index.turns.slice(number + 1, number + 3)) {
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
    for (const later of this.search.index.turns.slice(number + 1, number + 1 + (user ? T.NEAR_TURNS : 2))) {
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
    const [{ flags, terms, claim }, { search }] = [later._draft, this];
    const [both, close] = [flags & old._draft.flags, apart > 0 && apart < 3];
    let bond = [w.far, w.next_turn, w.turn_after][apart] ?? 0;
    if (flags & T.HAS_CHANGE_WORD) bond += w.turns;
    if (apart) bond += w.long * log(1 + div(len(later._turn.record.text), T.LONG_TURN));
    const changes = (flags & (T.HAS_CHANGE_WORD | T.ASKS)) === T.HAS_CHANGE_WORD && later._characters < T.BRIEF;
    if (changes && flags & (T.PAST | T.HAS_NUMBER)) bond += w.news;
    if (changes && old._draft.terms.some((term) => term[0] === "#" && terms.includes(term))) bond += w.concept;
    bond += w.wordy * log(1 + div(later._characters, 100));
    if (!(both & search.wants & (T.HAS_TIME | T.HAS_NUMBER))) {
      bond += w.rambling * log(1 + div(len(old._turn.record.text), T.LONG_TURN));
    }
    if (old._turn.record.speaker !== "user") bond += w.friends;
    if (search.isRemark && !(old._draft.flags & T.STANDING)) {
      bond = bond + w.remark + (search.knotBits.has(old._number) ? 0 : w.unmatched);
    }
    if (close && flags & T.HAS_ANAPHOR && (later._extends === old || !(flags & T.CARRIES_ANTECEDENT))) bond += w.points;
    if (close && !(flags & (T.IS_OWN | T.ASKS))) bond += w.impersonal;
    if (both & T.HAS_VALUE) bond += w.value;
    if (both & search.wants & T.HAS_VALUE) bond += w.asked_for;
    const words = unique(old._draft.terms).filter((term) => term[0] !== "#");
    const shared = words.filter((word) => terms.includes(word));
    if (!(flags & (T.HAS_CHANGE_WORD | T.HAS_ANAPHOR | T.ASKS)) && !shared.length) bond += w.unprompted;
    if (old._draft.flags & T.STANDING && apart !== 1 && !shared.length) bond += w.standing;
    if (claim?.attribute && !old._draft.terms.includes(claim.verb) && !shared.length) bond += w.understood;
    let topic = 0;
    for (const term of shared) {
      const weight = w.words / (1 + (words.length + terms.length) / 16) + (search.terms.includes(term) ? w.query : 0);
      topic += weight * search.rarity(term);
    }
    bond += Math.min(topic, T.MOST_FOR_WORDS);
    if (shared.length && both & T.HAS_NUMBER) {
      const [before, after] = [numbersBeside(old._draft.terms), numbersBeside(terms)];
      const differs = (/** @type {string | undefined} */ number) => number && !old._draft.terms.includes(number);
      // A long turn has many numbers, so only those asked about count.
      const asked = (/** @type {string} */ term) => search.terms.includes(term) && !T.MONTH_NUMBERS.has(term);
      const counted = len(later._turn.record.text) < T.LONG_TURN ? shared : shared.filter(asked);
      if (counted.some((term) => before.has(term) && differs(after.get(term)))) bond += w.rival;
    }
    if (bond <= least - 1 - Number(changes) || bond >= T.FIRM_BOND + 0.5) return bond; // their meaning would change nothing
    return bond + w.meaning * Math.max(likeness(old._draft.terms, [terms])[0] - T.UNRELATED, -0.08);
  }
}
