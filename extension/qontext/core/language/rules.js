// Rows of data that match the slots of a clause. The Python section of the same name describes and checks the rows.
import { append, remembered, unique } from "../base/lists.js";
import { partition } from "../base/strings.js";
import * as T from "../tables.js";
import { lemma } from "./clauses.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {import("./clauses.js").Phrase} Phrase */
/** @typedef {{denied: boolean, names: string[], test: string, wanted: string[]}} Condition */
/** @typedef {{name: string, conditions: Condition[], allowed: Set<string>, actions: [string, string[]][]}} Rule */
/** @typedef {(words: Analysis, phrase: Phrase, kind: string) => boolean} ClassTest */

/**
 * The rows of a table. An indented line goes on from the one before, and one that starts with # is a comment.
 * @param {string} table
 */
export const rows = (table) =>
  table
    .replaceAll("\n    ", " ")
    .split("\n")
    .filter((row) => row && row[0] !== "#");

/** A table's rules, by the verb that triggers them. */
export const rules = remembered((/** @type {string} */ table) => {
  /** @type {Map<string, Rule[]>} */
  const found = new Map();
  for (const row of rows(table.replaceAll(",\n    ", ","))) {
    const [, name, verbs, conditions, actions] = /** @type {RegExpExecArray} */ (T.RULE.match(row));
    /** @type {Rule} */
    const rule = { name, conditions: [], allowed: new Set(), actions: [] };
    for (const text of conditions.split(" ").filter(Boolean)) {
      const [, denied, slots, test = "", wanted] = /** @type {RegExpExecArray} */ (T.CONDITION.match(text));
      const names = slots.split("|");
      for (const mark of text === "any" ? T.GUARDED : denied ? [] : names) rule.allowed.add(mark);
      if (text !== "any") rule.conditions.push({ denied: !!denied, names, test, wanted: wanted?.split("|") ?? [] });
    }
    for (const [, action, parts] of T.ACTION.all(actions)) {
      rule.actions.push([action, parts ? parts.split(",").map((part) => part.trim()) : []]);
    }
    const triggers = verbs.split(",").map((verb) => partition(verb, "_"));
    for (const trigger of unique(triggers.map(([verb, bar, particle]) => lemma(verb) + bar + particle))) {
      append(found, trigger, rule);
    }
  }
  return found;
});

/**
 * The rules that a clause meets, those for its verb with its particle first, each with the slots as it binds them.
 * @param {string} table
 * @param {Analysis} words
 * @param {import("./clauses.js").Clause} clause
 * @param {ClassTest} isA
 * @returns {Generator<[Rule, Map<string, Phrase[]>]>}
 */
export function* matches(table, words, clause, isA) {
  const guarded = [...clause.marks].filter((mark) => T.GUARDED.has(mark));
  for (const trigger of [`${clause.lemma}_${clause.particle}`, clause.lemma, "*"]) {
    for (const rule of rules(table).get(trigger) ?? []) {
      if (!guarded.every((mark) => rule.allowed.has(mark))) continue;
      /** @type {[string, Phrase[]][]} */
      const bound = [];
      const meets = (/** @type {Condition} */ { names, test, wanted }) => {
        if (T.MARKS.has(names[0])) return names.some((mark) => clause.marks.has(mark));
        if (names[0] === "word") {
          return words.low.slice(clause.start, clause.end + 1).some((word) => wanted.includes(word));
        }
        let found = names.flatMap((name) => clause.slots.get(name) ?? []);
        if (test === "=") found = found.filter((phrase) => wanted.includes(words.low[phrase.head]));
        else if (test) found = found.filter((phrase) => wanted.some((kind) => isA(words, phrase, kind)));
        if (found.length) bound.push([names[0], found]);
        return found.length > 0;
      };
      if (rule.conditions.every((condition) => meets(condition) !== condition.denied)) {
        yield [rule, new Map([...clause.slots, ...bound])];
      }
    }
  }
}
