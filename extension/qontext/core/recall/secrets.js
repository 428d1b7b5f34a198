// Finding keys, passwords and card numbers in a text.
import { div } from "../base/arithmetic.js";
import { endOf, firstGroup } from "../base/pattern.js";
import { len } from "../base/strings.js";
import * as T from "../tables.js";
import { lower } from "../base/text.js";

/** @type {(text: string, count: number) => string} The last code points of a text. */
export const lastOf = (text, count) => [...text.slice(-2 * count)].slice(-count).join("");

/** @type {(text: string, start: number, count: number) => string} So many code points from an offset. */
const from = (text, start, count) => [...text.slice(start, start + 2 * count)].slice(0, count).join("");

/**
 * Each word for a secret in a text in small letters.
 * @param {string} low
 */
export const secretNames = (low) =>
  T.SECRET_NAME.all(low).map((match) => {
    const group = firstGroup(match);
    const before = lastOf(low.slice(Math.max(match.index - 2 * T.SECRET_REACH, 0), match.index), T.SECRET_REACH);
    return { kind: [...T.SECRET_NAMES.keys()][group], name: match[group + 1], before, match };
  });

/**
 * Luhn's check.
 * @param {string} digits
 */
function isCardNumber(digits) {
  const weighted = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return digits.length > 14 && weighted.reduce((sum, value) => sum + div(value, 10) + (value % 10), 0) % 10 === 0;
}

/**
 * The words near a word such as "password" that may be the thing itself.
 * @param {string} name
 * @param {string} kind
 * @param {string} before
 * @param {string} after
 */
function namedSecrets(name, kind, before, after) {
  const near = / (?:is|as) (?:my|the)$/.test(before) ? T.SECRET_WORD.texts(before).slice(-3) : [];
  const lines = after.split("\n", /^[:?]/.test(after) ? 3 : 1).join("\n");
  const reach = from(lines, 0, T.SECRET_REACH).length;
  for (const match of T.SECRET_WORD.all(lines)) if (match.index < reach) near.push(match[0]);
  if (["pin", "cvc", "cvv", "passcode"].includes(name)) {
    const digits = near.slice(0, 8).find((word) => T.SECRET_DIGITS.match(word));
    return digits ? [digits] : name === "passcode" ? givenValue(after) : [];
  }
  if (kind === "card") return [];
  const loose = T.LOOSE_SECRET_NAMES.has(name);
  const found = near.filter((word) => len(word) >= (loose ? 12 : 6) && T.LOOKS_RANDOM.match(word)).slice(0, 2);
  return loose ? found : found.concat(givenValue(after));
}

/**
 * The word that follows "is", a colon or the like, unless it only says something about the secret.
 * @param {string} after
 */
function givenValue(after) {
  const link = T.SECRET_FOLLOWS.match(after);
  const value = link && T.SECRET_WORD.match(after, endOf(link));
  if (!link || !value || T.STOP_WORDS.has(value[0]) || T.LOOKS_LIKE_CODE.match(value[0])) return [];
  const [word] = value;
  if (T.NOT_ONE_WORD.search(word)) return [word];
  if (/(?:ed|ing|ly)$/.test(word)) return [];
  if (T.ENDS_VALUE.match(after, endOf(value))) return T.NO_PASSWORD.has(word) ? [] : [word];
  const following = T.GOES_ON.match(after, endOf(value));
  return link[0].endsWith(" is ") && following && !T.STOP_WORDS.has(following[1]) ? [word] : []; // a phrase
}

/**
 * The keys, passwords and card numbers in a text, in small letters, each with its kind.
 * @param {string} text
 */
export function secrets(text) {
  const low = lower(text);
  /** @type {Map<string, string>} */
  const found = new Map();
  const signs = T.HAS_DIGIT.search(low) || T.SECRET_SIGNS.some((sign) => low.includes(sign));
  if (!signs || !T.MAY_HOLD_SECRET.search(low)) return found;
  const names = secretNames(low);
  for (const { kind, name, before, match } of names) {
    for (const word of namedSecrets(name, kind, before, from(low, endOf(match), 3 * T.SECRET_REACH))) {
      found.set(word, kind);
    }
  }
  for (const match of T.SECRET_KEY.all(low)) {
    for (const word of T.SECRET_WORD.texts(match[1] ?? match[0])) found.set(word, "key");
  }
  for (const match of T.SECRET_IN_URL.all(low)) found.set(match[1], "password");
  const cards = names.some(({ kind }) => kind === "card");
  for (const [, number] of T.CARD_NUMBER.all(low)) {
    const digits = number.replace(/[ -]/g, "");
    if (digits.length >= 13 && digits.length <= 19 && (cards || isCardNumber(digits))) found.set(number, "card");
  }
  return found;
}

/**
 * The kinds of secret in a knot's text, given those that are known to be near it.
 * @param {string} text
 * @param {Map<string, string>} known
 */
export function secretKinds(text, known) {
  const low = lower(text);
  const kinds = new Set(secrets(text).values());
  for (const word of T.SECRET_WORD.texts(low)) kinds.add(known.get(word) ?? "");
  for (const [, number] of T.CARD_NUMBER.all(low)) kinds.add(known.get(number) ?? "");
  return [...kinds].filter(Boolean).sort().join(" ");
}
