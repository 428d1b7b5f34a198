// Changes to the facts of a story.
import { lookup, nth } from "../base/lists.js";
import { newRow } from "../language/ledger.js";
import { among, partition } from "../base/strings.js";
import * as T from "../tables.js";
import { genderOf } from "./cast.js";
import { ailmentOf, barePlace, Facts, isEnded, isSame, kindOf } from "./facts.js";
import { converse, headOf, headNouns } from "./nouns.js";

/** @typedef {import("../language/ledger.js").Row} Row */

/** @param {number} clock */
const stepOf = (clock) => Math.floor(clock / T.STALE_STEP) + 1;

export class Story extends Facts {
  /** Sentences read; `close` stores it. */
  clock = 0;
  /** @type {(kind: string, text: string) => boolean} */
  rejects = () => false;

  /**
   * @param {Map<string, any>} table
   * @param {import("../base/journal.js").Journal} journal
   * @param {(row: Row, text: string, replaced: Row[]) => number} tie Makes the knot of a new row from its text,
   *   outdates those of the rows that it replaces, and gives its number.
   */
  constructor(table, journal, tie) {
    super(table, journal);
    this.tie = tie;
  }

  /**
   * Put a row in the place of others, unless it is unlikely, or too unsure to overrule a correction.
   * @param {Row} row
   * @param {Row[]} replaced
   */
  enter(row, replaced, remark = "", text = "") {
    const { subject, attribute, value, confidence } = row;
    if (confidence < (replaced.some((old) => old.confidence === T.CERTAIN) ? T.SURE : T.LIKELY)) return false;
    const same = replaced.find((old) => old.subject === subject && old.attribute === attribute && old.value === value);
    if (same && replaced.length === 1 && confidence < T.CERTAIN) {
      this.ledger.put({ ...same, confidence: Math.max(confidence, same.confidence) });
    } else {
      const line = text || this.wording(row) + (remark ? ` (${remark})` : "");
      if (!attribute.startsWith("stale") && this.rejects(kindOf(row), line)) return false;
      for (const old of replaced) this.ledger.drop(old.subject, old.attribute, old.value);
      const source = this.tie(row, line, replaced);
      this.ledger.put({ ...row, source });
    }
    if (lookup(this.ledger.attributes, attribute).lasts) {
      this.keep(`seen ${headOf(value)}`, [this.clock]);
      this.#watch(subject, attribute, Math.max(this.due(row), this.clock));
    }
    return true;
  }

  /**
   * @param {Row} row
   * @param {number} confidence
   */
  end(row, confidence, remark = "", text = "") {
    const value = kindOf(row) === "place" ? barePlace(row.value) : row.value;
    this.enter(newRow(row.subject, `ended-${kindOf(row)}`, value, 0, confidence), [row], remark, text);
  }

  /**
   * Let a fact go stale at once, with no new knot. Say whether it was still present.
   * @param {Row} row
   */
  doubt(row) {
    const held = this.ledger.rows(row.subject, row.attribute);
    if (!held.some(({ source, confidence }) => source === row.source && confidence === row.confidence)) return false;
    this.ledger.drop(row.subject, row.attribute, row.value);
    this.ledger.put({ ...row, attribute: `stale-${row.attribute}` });
    return true;
  }

  /** @type {(who: string, kind: string, due: number) => void} */
  #watch(who, kind, due) {
    const key = `due ${stepOf(due)}`;
    if (!this.recall(key).includes(`${kind} ${who}`)) this.keep(key, [...this.recall(key), `${kind} ${who}`]);
  }

  /**
   * When a fact goes stale unless it is mentioned; -1 for never.
   * @param {Row} row
   */
  due({ subject, attribute, value, confidence }) {
    const [noun, { lasts }] = [headOf(value), lookup(this.ledger.attributes, attribute)];
    const passing = confidence < 60 || T.FLEETING.has(ailmentOf(value).ailment);
    if (!lasts || confidence === T.CERTAIN || (attribute === "condition" && !passing)) return -1;
    const due = this.count(`seen ${noun}`) + (confidence > 80 ? 4 * lasts : T.TABLEWARE.has(noun) ? lasts >> 2 : lasts);
    const inferred = confidence <= 60 && attribute !== "condition" && !this.knows(`spoke ${subject}`);
    return Math.min(due, this.count(`met ${subject}`) + (inferred ? T.WALK_ON : T.OFFSTAGE));
  }

  /**
   * Let go stale what the story has stopped mentioning.
   * @param {number} since
   */
  close(since) {
    this.keep("clock", [this.clock]);
    for (let step = stepOf(since); step < stepOf(this.clock); step++) {
      for (const [kind, , who] of this.recall(`due ${step}`).map((watched) => partition(watched, " "))) {
        for (const row of this.ledger.rows(who, kind)) {
          const due = this.due(row);
          if (due > this.clock) this.#watch(who, kind, due);
          else if (due >= 0) this.enter({ ...row, attribute: `stale-${kind}` }, [row]);
        }
      }
      this.keep(`due ${step}`, []);
    }
  }

  /**
   * Have someone be somewhere, such as "in the cellar". Fewer words for the same place change nothing.
   * @type {(who: string, where: string, confidence: number) => void}
   */
  put(who, where, confidence) {
    const rows = this.rows(who, "place");
    const same = rows[0]?.attribute === "place" && confidence < T.CERTAIN && isSame(rows[0].value, where);
    this.enter(newRow(who, "place", same ? rows[0].value : where, 0, confidence), rows);
  }

  /**
   * Put a thing in someone's hands, and out of those of its `old` row.
   * @type {(who: string, thing: string, confidence: number, old: Row | undefined) => void}
   */
  hold(who, thing, confidence, old) {
    const value = old && headNouns(old.value).length >= headNouns(thing).length ? old.value : thing;
    const twins = this.rows(who, "possession").filter((row) => row.value === value && row.source !== old?.source);
    if (!this.enter(newRow(who, "possession", value, 0, confidence), old ? [old, ...twins] : twins)) return;
    for (const word of [headOf(value), ...headNouns(value).slice(0, value.includes(" of ") ? 2 : 0)])
      this.note(`holders ${T.ALIKE.get(word) ?? word}`, who);
    if (old && old.subject !== who) this.note(`parted ${old.subject}`, headOf(value));
  }

  /** @type {(who: string, value: string, confidence: number) => void} */
  afflict(who, value, confidence) {
    if (this.isDead(who)) return;
    const [{ ailment, limb }, rows] = [ailmentOf(value), this.rows(who, "condition")];
    const alike = rows.filter(
      (row) => ailmentOf(row.value).ailment === ailment && [limb, ""].includes(ailmentOf(row.value).limb),
    );
    // An ache says less than the wound that causes it.
    if (confidence < 60 && alike.some((row) => row.attribute === "condition" && row.value !== value)) return;
    const dead = ailment === "dead";
    const replaced = dead ? rows.filter((row) => alike.includes(row) || !isEnded(row)) : alike;
    if (this.enter(newRow(who, "condition", dead ? "dead" : value, 0, confidence), replaced))
      this.note(`ailing ${ailment}`, who);
  }

  /** @type {(who: string, ailments: string[], part: string, confidence: number) => void} */
  cure(who, ailments, part, confidence) {
    for (const row of this.ailing(who, ailments, part)) {
      const { ailment, limb } = ailmentOf(row.value);
      const remark = limb ? "healed" : among(ailment, "ill poisoned") ? "cured" : "";
      this.end(row, confidence, confidence < T.CERTAIN ? remark : "");
    }
  }

  /**
   * `who` is the `relation` of `other`, and so the other way round.
   * @type {(who: string, relation: string, other: string, confidence: number) => void}
   */
  relate(who, relation, other, confidence) {
    const word = nth(relation.split(" "), -1);
    if (who === other) return;
    if (genderOf(word)) this.vote(who, genderOf(word), 4);
    const unnamed = this.ledger.rows(`${this.name(other)}'s ${word}`, "kinship");
    const marks = relation.startsWith("twin ") ? relation.slice(0, -word.length) : "";
    for (const [one, role, two] of [
      [other, marks + converse(word, this.gender(other)), who],
      [who, relation, other],
    ]) {
      const tie = `${this.name(two)}'s `;
      const old = this.rows(one, "kinship").filter((row) => row.value.startsWith(tie));
      if (one !== who && !old.every(isEnded)) continue;
      this.enter(newRow(one, "kinship", tie + role, 0, confidence), one === who ? [...old, ...unnamed] : old);
      this.note(`kin ${two} ${nth(role.split(" "), -1)}`, one);
    }
  }

  /** @type {(who: string, value: string, confidence: number) => void} */
  commit(who, value, confidence) {
    const rows = this.rows(who, "commitment").filter((row) => row.value === value);
    this.enter(newRow(who, "commitment", value, 0, confidence), rows);
  }

  /**
   * End a debt or a promise, of which `outcome` says that its maker "kept" it, "broke" it or the like.
   * @type {(row: Row, outcome: string, confidence: number) => void}
   */
  settle(row, outcome, confidence) {
    const text = `${this.name(row.subject)} ${outcome} the promise ${row.value.slice(9)} (no longer open)`;
    if (row.value.startsWith("owes")) this.end(row, confidence, among(outcome, "kept paid") ? "paid" : "");
    else if (outcome !== "paid") this.end(row, confidence, "", text);
  }
}
