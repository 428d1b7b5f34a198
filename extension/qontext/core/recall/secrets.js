// Finds the secrets in a text. Its terms are defined in recall/secrets.py.
import { div } from "../base/arithmetic.js";
import { sortedBy, unique } from "../base/lists.js";
import { endOf, firstGroup } from "../base/pattern.js";
import { head, len, partition } from "../base/strings.js";
import { lower } from "../base/text.js";
import { terms, termSet } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {{kind: string, name: string, plural: boolean, before: string, after: string}} Mention */
/**
 * @typedef {object} Secret
 * @property {string} value In small letters.
 * @property {string} kind
 * @property {string[]} label The terms of its mention's label. An owner's has 's after it.
 * @property {string[]} around The other terms near it.
 */

/** @type {(text: string, count: number) => string} The last code points of a text. */
export const lastOf = (text, count) => [...text.slice(-2 * count)].slice(-count).join("");

/** @type {(low: string, end: number) => string} */
const reachBefore = (low, end) => lastOf(low.slice(Math.max(end - 2 * T.SECRET_REACH, 0), end), T.SECRET_REACH);

/**
 * @param {string} low
 * @returns {Mention[]}
 */
export function secretMentions(low) {
  const mentions = T.SECRET_NAME.all(low).map((match) => {
    const group = firstGroup(match);
    const [name, after] = [match[group + 1], T.AFTER_NAME.match(low, endOf(match))?.[0] ?? ""];
    return { kind: T.SECRET_KINDS[group], name, plural: match[0] !== name, before: reachBefore(low, match.index), after };
  });
  return mentions.filter((mention) => !T.LOCK_SECRET_NAMES.has(mention.name) || isOfALock(mention));
}

/** @param {Mention} mention */
const isOfALock = ({ before, after }) => T.LOCK_BEFORE.search(lastOf(before, T.LOCK_REACH)) || T.LOCK_AFTER.match(after);

/** @param {string} word */
const isGrammar = (word) => T.STOP_WORDS.has(word.replace(/'s$/, "")) || T.DETERMINERS_ELSEWHERE.has(word);

/** @param {string} text */
const labelWords = (text) => T.WORD.texts(T.WIFI.replace(text, "wifi"));

/**
 * The words before a name, back to and with its determiner.
 * @param {Mention} mention
 */
export function nounPhrase({ before }) {
  const words = labelWords(T.EARLIER_CLAUSES.replace(before, "")).slice(-3);
  return words.slice(Math.max(words.map(isGrammar).lastIndexOf(true), 0));
}

/** @param {string} text */
export const labelTerms = (text) =>
  terms(T.WIFI.replace(text, "wifi")).filter((term) => !termSet(T.NO_QUALIFIERS).has(term));

/** @param {Mention} mention */
export function labelOf(mention, value = "") {
  const words = nounPhrase(mention).filter((word) => !isGrammar(word));
  const opened = T.WHAT_IT_OPENS.match(value ? partition(mention.after, value)[0] : mention.after);
  for (const [place, word] of labelWords(opened?.[1] ?? "").entries()) {
    if (!isGrammar(word)) words.push(word);
    else if (place) break;
  }
  return words.flatMap((word) => labelTerms(word).map((term) => (word.endsWith("'s") ? `${term}'s` : term)));
}

/** @param {string} digits */
function passesLuhn(digits) {
  const weighted = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return digits.length > 14 && weighted.reduce((sum, value) => sum + div(value, 10) + (value % 10), 0) % 10 === 0;
}

/** @param {string} text */
function isIban(text) {
  const code = text.replaceAll(" ", "");
  const digits = [...code.slice(4), ...code.slice(0, 4)].map((sign) => parseInt(sign, 36)).join("");
  return code.length >= T.SHORTEST_IBAN && BigInt(digits) % 97n === 1n;
}

/**
 * Each value with its kind, and where its match starts.
 * @param {string} low
 * @param {boolean} speaksOfCards
 * @returns {Generator<[string, string, number]>}
 */
function* shapedValues(low, speaksOfCards) {
  for (const match of T.KEY_SHAPE.all(low)) {
    for (const value of T.SECRET_WORD.texts(match[firstGroup(match) + 1])) yield [value, "key", match.index];
  }
  for (const match of T.PASSWORD_IN_URL.all(low)) yield [match[1], "password", match.index];
  for (const match of T.CARD_SHAPE.all(low)) {
    const digits = match[0].replace(/[ -]/g, "");
    const fits = digits.length >= 13 && digits.length <= 19;
    if (fits && (speaksOfCards || passesLuhn(digits))) yield [match[0], "card", match.index];
  }
  for (const match of T.IBAN_SHAPE.all(low)) {
    const groups = match[0].split(" "); // the last ones may be words that follow it
    const value = groups.map((_, dropped) => groups.slice(0, groups.length - dropped).join(" ")).find(isIban);
    if (value) yield [value, "account", match.index];
  }
  for (const match of T.SOCIAL_SECURITY_SHAPE.all(low)) yield [match[0], "social security", match.index];
}

/** @param {string} text */
const isPaperNumber = (text) => T.SIX_DIGITS.match(text) !== null && !T.DATE_OR_AMOUNT.match(text);

/**
 * The first number after the name of an account or a paper.
 * @param {Mention} mention
 */
function paperNumberAfter({ name, after }) {
  for (const match of T.PAPER_NUMBER.all(after)) {
    const link = after.slice(0, match.index);
    if (len(link) > T.SECRET_REACH / 2 || (T.LOOSE_SECRET_NAMES.has(name) && !T.ONLY_A_LINK.match(link))) break;
    if (isPaperNumber(match[0])) return [match[0]];
  }
  return [];
}

/**
 * A value that begins with a plain word, unless that only says something about the secret.
 * @param {string} first
 * @param {string} rest What follows the first word.
 * @param {string} link
 */
function plainValue(first, rest, link) {
  if (/(?:ed|ing|ly)$/.test(first)) return [];
  if (T.ENDS_VALUE.match(rest)) return T.NO_PASSWORD.has(first) ? [] : [first];
  const more = link.endsWith(" is ") || link.endsWith(": ") ? T.NEXT_WORDS.match(rest) : null;
  const words = [first];
  for (const word of more?.[0].split(" ").slice(1) ?? []) {
    if (T.STOP_WORDS.has(word)) break;
    words.push(word);
  }
  return words.length > 1 ? [words.join(" ")] : [];
}

/**
 * What follows "is", a colon or the like.
 * @param {Mention} mention
 */
function givenValues({ name, after }) {
  const link = T.SECRET_FOLLOWS.match(after) ?? (T.ENGLISH_NAME.search(name) ? null : T.FOLLOWS_ELSEWHERE.match(after));
  if (!link) return [];
  const quoted = T.QUOTED_VALUE.match(after, endOf(link));
  const value = quoted ? quoted[firstGroup(quoted) + 1] : T.SECRET_WHOLE_VALUE.match(after, endOf(link))?.[0];
  if (!value || T.STOP_WORDS.has(value) || T.LOOKS_LIKE_CODE.match(value)) return [];
  if (quoted || T.NOT_ONE_WORD.search(value)) return [value];
  return T.LOOSE_SECRET_NAMES.has(name) ? [] : plainValue(value, after.slice(endOf(link) + value.length), link[0]);
}

/**
 * The second of "dez99 / Blaze420x", or what is used to sign in.
 * @param {Mention} mention
 */
function passwordOfPair({ before, after }) {
  const pair = T.USER_AND_PASSWORD.match(after) ?? T.USED_TO.search(before);
  return pair && T.LOOKS_RANDOM.match(pair[1]) ? [pair[1]] : [];
}

/**
 * A run of at least so many digits after a name, in words or one by one.
 * @param {Mention} mention
 */
function dictated({ after }, least = 0) {
  const run = T.DICTATED.search(after);
  return run && len(after.slice(0, run.index)) <= T.SECRET_REACH / 2 && T.WORD.texts(run[0]).length >= least ? [run[0]] : [];
}

/**
 * Whether a number after a name counts something, as in "my pin collection is 300 badges".
 * @type {(digits: string, mention: Mention) => boolean}
 */
function isAmount(digits, { kind, name, after }) {
  const at = after.indexOf(digits);
  const [link, rest] = [after.slice(0, at), after.slice(at + digits.length)];
  if (at < 0 || T.SECRET_FOLLOWS.match(after)?.[0] === link || (digits.length > 3 && T.ONLY_A_LINK.match(link))) return false;
  if (T.LOCK_SECRET_NAMES.has(name) && link.includes("=")) return true; // the code is a program
  if (T.BEFORE_AMOUNT.search(link) || T.IN_A_YEAR.search(link + digits)) return true;
  if (digits.length === 3 && kind === "pin" && !T.ONLY_A_LINK.match(link)) return true;
  const counted = T.COUNTED_THINGS.match(rest);
  return counted !== null && !counted[0].split(" ").slice(1).some(isGrammar);
}

/**
 * A PIN or the like. Only a passcode may be without digits.
 * @type {(near: string[], mention: Mention) => string[]}
 */
function codeAmong(near, mention) {
  const digits = near.find((word) => T.SECRET_DIGITS.match(word) && !isAmount(word, mention));
  const found = digits ? [digits] : dictated(mention);
  if (found.length) return found;
  return givenValues(mention).filter((value) => mention.name.startsWith("pass") || T.CODE_SHAPE.match(value));
}

/**
 * What near a name may be the thing itself.
 * @param {Mention} mention
 */
function namedValues(mention) {
  const { kind, name, before, after } = mention;
  if (kind === "card") return dictated(mention, T.LEAST_DICTATED);
  if (T.NAMES_SIGNING_IN.match(name)) return passwordOfPair(mention);
  const earlier = before.slice(0, T.NAMED_AFTERWARDS.search(before)?.index ?? 0);
  if (!T.TYPED_SECRETS.includes(kind)) {
    const written = paperNumberAfter(mention);
    const following = written.length ? written : dictated(mention, T.LEAST_DICTATED);
    return [...following, ...T.PAPER_NUMBER.texts(earlier).slice(-1).filter(isPaperNumber)];
  }
  const reach = head(after, T.SECRET_REACH).length;
  const following = T.SECRET_WORD.all(after).filter((match) => match.index < reach);
  const near = [...T.SECRET_WORD.texts(earlier).slice(-3), ...following.map((match) => match[0])];
  if (kind === "pin" || kind === "card code") return codeAmong(near.slice(0, 8), mention);
  const loose = T.LOOSE_SECRET_NAMES.has(name);
  const random = near.filter((word) => len(word) >= (loose ? 12 : 6) && T.LOOKS_RANDOM.match(word)).slice(0, 2);
  if (loose && T.ENGLISH_NAME.search(name)) return [...random, ...(kind === "password" ? passwordOfPair(mention) : [])];
  return [...givenValues(mention), ...random];
}

/** @typedef {{mention: Mention, value: string}} Named */

/**
 * From a name to its value. Of the mentions that give one value, the nearest says best which it is.
 * @param {Named} named
 */
const distanceTo = ({ mention: { after }, value }) => len(after.slice(0, Math.max(after.indexOf(value), 0)));

/** @param {string} value */
const shapeOf = (value) => T.DIGIT_OR_LETTER.replace(value, (_, digit) => (digit ? "0" : "a"));

/** @type {(mention: Mention) => Named[]} */
const valuesOf = (mention) => namedValues(mention).map((value) => ({ mention, value }));

/** @type {(mention: Mention, rest: string) => Named[]} */
const valuesOfOwners = (mention, rest) =>
  T.ANOTHER_OWNER.all(rest)
    .flatMap((match) => valuesOf({ ...mention, before: `${match[1]} `, after: rest.slice(endOf(match)) }).slice(0, 1))
    .filter((named) => distanceTo(named) <= " was ".length);

/**
 * Unless the name is plural, they must have the shape of the first.
 * @type {(mention: Mention, first: string, rest: string) => Named[]}
 */
const valuesInList = (mention, first, rest) =>
  T.ANOTHER_IN_LIST.all(rest).flatMap((match) => {
    const [before, following] = [T.LINK_AT_END.replace(match[1], "") || mention.before, rest.slice(endOf(match))];
    const [named] = valuesOf({ ...mention, before, after: `: ${following}` });
    if (!named || T.BEFORE_AMOUNT.search(match[1]) || !following.startsWith(named.value)) return [];
    // After words of its own, as in "and rent is 1450", a short number is likely something else.
    const mayBeAlike = len(named.value) > T.LONGEST_PIN || !match[1] || labelOf(mention, first).length > 0;
    return mention.plural || (mayBeAlike && shapeOf(named.value) === shapeOf(first)) ? [named] : [];
  });

/**
 * The values that follow a mention's first, each with its implied mention.
 * @param {Named} first
 */
function furtherValues({ mention, value }) {
  const at = mention.after.indexOf(value);
  const rest = at < 0 ? "" : mention.after.slice(at + value.length);
  return [...valuesOfOwners(mention, rest), ...valuesInList(mention, value, rest)];
}

/**
 * The words of a text that could stand in a secret's place, as the same secret.
 * @type {(secret: Secret, low: string) => Secret[]}
 */
export function correctionsOf(secret, low) {
  if (!T.HAS_DIGIT.search(secret.value)) return [];
  const [shape, isRandom] = [shapeOf(secret.value), T.LOOKS_RANDOM.match(secret.value)];
  const alike = T.SECRET_WORD.texts(low).filter((word) => shapeOf(word) === shape || (isRandom && T.LOOKS_RANDOM.match(word)));
  return alike.map((value) => ({ ...secret, value }));
}

/** @param {string} text */
export function secretsIn(text) {
  const low = lower(text);
  /** @type {Map<string, Secret>} */
  const found = new Map();
  /** @type {(value: string, kind: string, label: string[], around: string) => void} */
  const add = (value, kind, label, around) =>
    void found.set(value, { value, kind, label, around: unique(labelTerms(around.replaceAll(value, " "))) });
  const mentions = secretMentions(low);
  const given = mentions.flatMap(valuesOf);
  for (const { mention, value } of sortedBy([...given.flatMap(furtherValues), ...given], distanceTo)) {
    if (found.has(value)) continue;
    const own = mention.after.slice(0, T.ANOTHER_OWNER.search(mention.after)?.index);
    add(value, mention.kind, labelOf(mention, value), `${mention.before} ${head(own, T.SECRET_REACH)}`);
  }
  const speaksOfCards = mentions.some(({ kind }) => kind === "card");
  for (const [value, kind, start] of shapedValues(low, speaksOfCards)) {
    if (found.get(value)?.kind === kind) continue;
    const [before, reach] = [reachBefore(low, start), len(value) + T.SECRET_REACH];
    const named = secretMentions(before).filter((mention) => mention.kind === kind);
    const label = named.length ? labelOf(named[named.length - 1], value) : [];
    add(value, kind, label, before + head(low.slice(start, start + 2 * reach), reach));
  }
  return [...found.values()];
}
