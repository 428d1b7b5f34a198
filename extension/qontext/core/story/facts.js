// The cast with their rows in a ledger, as far as they are only read.
import { nth } from "../base/lists.js";
import { Ledger } from "../language/ledger.js";
import { partition } from "../base/strings.js";
import * as T from "../tables.js";
import { Cast, within } from "./cast.js";
import { headOf, headNouns } from "./nouns.js";

/** @typedef {import("../language/ledger.js").Row} Row */

/** @param {string} where A place, which loses its "in" or "at". */
export const barePlace = (where) => (T.WHERE.match(where) ? partition(where, " ")[2] : where);

/** @type {(where: string, other: string) => boolean} Whether `other` names `where`, in the same or fewer words. */
export const isSame = (where, other) =>
  !T.WHERE.match(where) === !T.WHERE.match(other) &&
  headOf(where) === headOf(other) &&
  within(headNouns(other), headNouns(where));

/** @param {Row} row */
export const isEnded = (row) => row.attribute.startsWith("ended");

/** @param {Row} row */
export const kindOf = (row) => nth(row.attribute.split("-"), -1);

/**
 * The class of a condition, and the part of the body that it is in.
 * @param {string} value
 */
export function ailmentOf(value) {
  const ailments = headNouns(value).flatMap((word) => T.AILMENTS.get(word) ?? T.DISEASES.get(word) ?? []);
  return { ailment: ailments.at(-1) ?? "wounded", limb: T.LIMBS.has(headOf(value)) ? headOf(value) : "" };
}

export class Facts extends Cast {
  ledger = new Ledger(T.STORY_ATTRIBUTES, this.table, this.journal);

  /** @type {(who: string, kind: string) => Row[]} The present rows of a kind, the stale ones and the ended ones. */
  rows(who, kind) {
    return [...this.standing(who, kind), ...this.ledger.rows(who, `ended-${kind}`)];
  }

  /** @type {(who: string, kind: string) => Row[]} The rows that nothing has ended. */
  standing(who, kind) {
    return [...this.ledger.rows(who, kind), ...this.ledger.rows(who, `stale-${kind}`)];
  }

  /** @param {string} who */
  place(who) {
    return this.ledger.rows(who, "place")[0]?.value ?? "";
  }

  /** @type {(who: string, other: string) => boolean} Whether two are known to be in different places. */
  isApart(who, other) {
    return Boolean(this.place(who) && this.place(other)) && !isSame(this.place(who), this.place(other));
  }

  /** @param {string} who */
  isDead(who) {
    return this.ledger.rows(who, "condition").some((row) => row.value === "dead");
  }

  /** @param {Row} row */
  wording(row) {
    const had = row.attribute.endsWith("condition") && !T.AILMENTS.has(nth(row.value.split(" "), -1));
    const attribute = had ? row.attribute.replace("condition", "possession") : row.attribute;
    const subject = this.name(row.subject);
    let text = this.ledger.wording({ ...row, subject, attribute });
    if (!this.isPlural(subject)) return text;
    for (const [one, several] of T.SEVERAL_FORMS)
      text = text.replaceAll(`${subject} ${one} `, () => `${subject} ${several} `);
    return text;
  }

  /**
   * The rows that a phrase could mean: "the key" fits the vault key, and "the iron key" does not.
   * @type {(value: string, definite: boolean) => Row[]}
   */
  things(value, definite) {
    const [words, noun] = [headNouns(value), headOf(value)];
    const holders = this.recall(`holders ${T.ALIKE.get(noun) ?? noun}`);
    /** @type {Row[][]} */
    const [exact, alike] = [[], []];
    for (const row of holders.flatMap((who) => this.rows(who, "possession").reverse())) {
      const known = headNouns(row.value);
      if (noun === nth(known, -1) || (known.includes(noun) && row.value.includes(" of "))) {
        if (within(words, known) || within(known, words)) exact.push(row);
      } else if (definite && T.ALIKE.has(noun) && T.ALIKE.get(noun) === T.ALIKE.get(nth(known, -1))) {
        alike.push(row);
      }
    }
    return exact.length ? exact : alike;
  }

  /**
   * Someone's conditions of some classes, or in a part of the body.
   * @type {(who: string, ailments: string[], limb: string) => Row[]}
   */
  ailing(who, ailments, limb) {
    return this.standing(who, "condition").filter(
      ({ value }) => ailments.includes(ailmentOf(value).ailment) || (limb && ailmentOf(value).limb === limb),
    );
  }

  /**
   * The other side of a kinship.
   * @param {Row} row
   */
  mirrors({ subject, attribute, value }) {
    if (attribute !== "kinship" || value === subject) return [];
    const rows = this.ledger.rows(this.find(value.slice(0, Math.max(value.lastIndexOf("'s "), 0))), "kinship");
    return rows.filter((other) => other.value.startsWith(`${this.name(subject)}'s `));
  }
}
