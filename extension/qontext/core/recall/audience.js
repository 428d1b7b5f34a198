// Which knots a pack may hold, given who asks for what.
import { hasAny } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { lastOf, secretNames } from "./secrets.js";
import * as T from "../tables.js";
import { termSet, wordTerms } from "../language/terms.js";
import { lower } from "../base/text.js";

/** @typedef {import("../base/records.js").Knot} Knot */

/**
 * Each mention of a particular secret: its kind, the word for it, and the words back to its determiner.
 * @param {string} low
 */
function namedKinds(low) {
  return secretNames(low).flatMap(({ kind, name, before, match }) => {
    const last = T.WORD.texts(before).slice(-3);
    const starts = last.map((word) => T.STOP_WORDS.has(word) || word.endsWith("'s"));
    const words = last.slice(Math.max(starts.lastIndexOf(true), 0));
    const general = T.ANY_ONE.has(words[0]) || (!match[0].endsWith(name) && !hasAny(T.THIS_ONE, words));
    return general || T.ABOUT_SECRETS.match(low, endOf(match)) ? [] : [{ kind, name, words }];
  });
}

/**
 * The terms that say which secret is meant, as "wifi" does in "my wifi password".
 * @param {string[]} words
 */
const qualifiers = (words) =>
  words.flatMap((word) => wordTerms(word)).filter((term) => !termSet(T.NO_QUALIFIERS).has(term));

/**
 * Whether a query asks for the secret that a knot holds.
 * @param {string} query
 * @param {Knot} knot
 */
function asksFor(query, knot) {
  const low = lower(query);
  /** @param {string[]} wanted */
  const holds = (wanted) => wanted.some((term) => knot._draft.terms.includes(term));
  const own = namedKinds(lower(knot.text)).flatMap(({ words }) => qualifiers(words));
  return namedKinds(low).some(({ kind, name, words }) => {
    const wanted = qualifiers(words);
    if (!knot._secret.includes(kind) || (own.length && wanted.length && !holds(wanted))) return false;
    if (!T.LOOSE_SECRET_NAMES.has(name) || (["my", "our"].includes(words.join(" ")) && T.ASKS_OWN.search(low))) {
      return true;
    }
    return holds(qualifiers(T.WORD.texts(low).filter((word) => word !== name)));
  });
}

/**
 * None that is withheld, belongs to another chat, or has a secret not asked for.
 * @param {string} query
 * @param {string | null} thread
 * @returns {(knot: Knot) => boolean}
 */
export function audience(query, thread = null) {
  return (knot) => {
    const { flags } = knot._draft;
    const confined = flags & T.LOCAL || (thread !== null && (flags & (T.ASKS | T.IS_OWN)) === T.ASKS);
    if (knot.withheld || (confined && knot._turn.record.thread !== thread)) return false;
    return !knot._secret || asksFor(lastOf(query, T.LONG_SENTENCE), knot);
  };
}
