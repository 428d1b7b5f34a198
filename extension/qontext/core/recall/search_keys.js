// What a knot is found by beside its terms: the words inside its identifiers, and the day that it speaks of.
import { terms } from "../language/terms.js";
import * as T from "../tables.js";

/**
 * Each word in camel case, with the words that it is made of.
 * @param {string} text
 */
export function identifiersIn(text) {
  const found = T.HUMP.search(text) ? T.IDENTIFIER.texts(text) : [];
  return found.map((identifier) => [identifier, T.IDENTIFIER_WORD.texts(identifier).join(" ")]);
}

/** @param {number} day */
export const dayKey = (day) => `@@on ${day}`;

/** @param {import("../base/records.js").Draft} draft */
export function searchKeys({ text, days }) {
  const keys = identifiersIn(text).flatMap(([, words]) => terms(words));
  return days && days[0] === days[1] ? [...keys, dayKey(days[0])] : keys;
}
