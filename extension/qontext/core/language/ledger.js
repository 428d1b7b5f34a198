// What is true now, of a user or of a character.
import { lookup, remembered } from "../base/lists.js";
import { partition } from "../base/strings.js";
import * as T from "../tables.js";
import { rows } from "./rules.js";

/** @typedef {{many: boolean, lasts: number, wording: string}} Attribute */
/** @typedef {{subject: string, attribute: string, value: string, source: number, confidence: number}} Row */
/** @typedef {[string, string, string, number, number]} StoredRow */

/** Reads rows like `place  one  40  {subject} is in {value}`. */
export const attributes = remembered((/** @type {string} */ table) => {
  /** @type {Map<string, Attribute>} */
  const found = new Map();
  for (const row of rows(table)) {
    const [name, count, lasts, ...wording] = row.split(" ").filter(Boolean);
    found.set(name, { many: count === "many", lasts: Number(lasts), wording: wording.join(" ") });
  }
  return found;
});

/** @type {(subject: string, attribute: string, value: string, source: number, confidence?: number) => Row} */
export const newRow = (subject, attribute, value, source, confidence = 100) => ({
  subject,
  attribute,
  value,
  source,
  confidence,
});

/** Rows by subject and attribute, in a map of plain data whose every change a journal can undo. */
export class Ledger {
  /**
   * @param {string} kinds The table of attributes.
   * @param {Map<string, any>} table
   * @param {import("../base/journal.js").Journal} journal
   */
  constructor(kinds, table, journal) {
    this.attributes = attributes(kinds);
    this.table = table;
    this.journal = journal;
  }

  /**
   * @param {string} subject
   * @param {string} attribute
   */
  rows(subject, attribute) {
    /** @type {StoredRow[]} */
    const stored = this.table.get(`${attribute}|${subject}`) ?? [];
    return stored.map((row) => newRow(...row));
  }

  /**
   * Enter a row, and give those that it replaces: the same value said before, or any if there can be only one.
   * @param {Row} row
   */
  put(row) {
    const { subject, attribute } = row;
    const replaced = this.drop(subject, attribute, lookup(this.attributes, attribute).many ? row.value : null);
    this.add(row);
    return replaced;
  }

  /**
   * Enter a row beside the others.
   * @param {Row} row
   */
  add(row) {
    this.#write(row.subject, row.attribute, [...this.rows(row.subject, row.attribute).slice(1 - T.LEDGER_ROWS), row]);
  }

  /**
   * Take out one value or all, and give their rows.
   * @param {string} subject
   * @param {string} attribute
   * @param {string | null} value
   */
  drop(subject, attribute, value = null) {
    const held = this.rows(subject, attribute);
    const dropped = held.filter((row) => value === null || row.value === value);
    const kept = held.filter((row) => !dropped.includes(row));
    if (dropped.length) this.#write(subject, attribute, kept);
    return dropped;
  }

  /**
   * @param {string} subject
   * @param {string} attribute
   * @param {Row[]} held
   */
  #write(subject, attribute, held) {
    const stored = held.map((row) => [row.subject, row.attribute, row.value, row.source, row.confidence]);
    this.journal.put(this.table, `${attribute}|${subject}`, stored);
  }

  /** @param {Row} row */
  wording(row) {
    const [before, , after] = partition(lookup(this.attributes, row.attribute).wording, "{value}");
    return before.split("{subject}").join(row.subject) + row.value + after.split("{subject}").join(row.subject);
  }
}
