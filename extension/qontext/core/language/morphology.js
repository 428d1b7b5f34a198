// The forms of English words, given in small letters.
import { remembered } from "../base/lists.js";
import { endsWithAny, len, slice, startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";

/** @param {string} word */
export const isPast = (word) => T.BASE_FORMS.has(word) || (word.endsWith("ed") && !T.PRESENT_IN_ED.has(word));

/** @param {string} verb */
export function thirdPerson(verb) {
  const agreed = T.AGREEMENT.get(verb);
  if (agreed) return agreed;
  if (T.AUXILIARIES.has(verb) || isPast(verb)) return verb;
  if (endsWithAny(verb, "s sh ch x z go do")) return `${verb}es`;
  return verb.endsWith("y") && !"aeiou".includes(verb.slice(-2, -1)) ? `${verb.slice(0, -1)}ies` : `${verb}s`;
}

/**
 * A word less the first of these endings that leaves enough of it.
 * @param {string} word
 * @param {(typeof T.ENDINGS)[number]} row
 */
function withoutEnding(word, row) {
  for (const [ending, replacement, shortest] of row) {
    if (!word.endsWith(ending) || len(word) - ending.length < shortest) continue;
    const rest = word.slice(0, -ending.length) + replacement;
    if (ending !== "ed" && ending !== "ing") return rest;
    if (!T.HAS_VOWEL.search(rest)) return word;
    const last = slice(rest, -1);
    if (last === slice(rest, -2, -1) && !"lsfzeo".includes(last) && len(rest) > 3) return slice(rest, 0, -1);
    return T.SHORT_STEM.match(rest) || rest.endsWith("is") ? `${rest}e` : rest;
  }
  return word;
}

/** What the forms of a word have in common. */
export const stem = remembered((/** @type {string} */ form) => {
  let word = T.SPELLINGS.get(form) || (form.endsWith("s") && T.SPELLINGS.get(form.slice(0, -1))) || form;
  word = T.BASE_FORMS.get(word) ?? word;
  if (T.NUMBER_WORDS.has(word) && word !== "one") return String(T.NUMBER_WORDS.get(word));
  if (startsWithDigit(word)) return endsWithAny(word, "st nd rd th") ? word.slice(0, -2) : word;
  word = T.ENDINGS.reduce(withoutEnding, word);
  // A silent e tells "care" from "car" and "plane" from "plan"; elsewhere it only tells forms of one word apart.
  if (word.endsWith("e") && len(word) > 3 && !T.SHORT_STEM.match(word.slice(0, -1))) return word.slice(0, -1);
  return word.endsWith("ll") && len(word) > 5 ? word.slice(0, -1) : word;
});
