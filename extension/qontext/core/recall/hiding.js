// Hides the values of secrets in what a model is shown, except from a query that asks for that one.
import { append, hasAll, hasAny } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { head, len, rstrip } from "../base/strings.js";
import { lower } from "../base/text.js";
import * as T from "../tables.js";
import { correctionsOf, labelOf, labelTerms, lastOf, nounPhrase, secretMentions, secretsIn } from "./secrets.js";

/** @typedef {import("../base/records.js").Turn} Turn */
/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("./secrets.js").Mention} Mention */
/** @typedef {import("./secrets.js").Secret} Secret */
/** @typedef {Secret & {number: number}} Listed A secret, with the number of its turn. */
/** @typedef {{mention: Mention, wanted: string[], rest: Set<string>}} Request Its label, and the query's other terms. */

/**
 * A value's letters and digits, as it may be repeated with other spacing.
 * @param {string} value
 */
const bareOf = (value) => T.LETTER_RUN.texts(value).join("");

/**
 * What may name a turn's secret: the end of the turn before or, for "And my son's is ...", of the speaker's last.
 * @type {(index: Index, turn: Turn) => string}
 */
function leadUp(index, { record, before }) {
  if (before < 0) return "";
  let last = index.turns[before];
  if (!T.GOES_ON_TO_OWNER.match(lower(head(record.text, T.OPENING_REACH)))) return `${lastOf(last.record.text, T.SECRET_ECHO)}\n`;
  if (last.record.speaker !== record.speaker && last.before >= 0) last = index.turns[last.before];
  return `${rstrip(lastOf(last.record.text, T.SECRET_ECHO), " \n.!")}. `;
}

/**
 * What a turn such as "Sorry, 4812" gives in place of the last secret, which may be one of its `own`.
 * @type {(index: Index, turn: Turn, own: Secret[]) => Secret[]}
 */
function corrected(index, { record, number }, own) {
  const count = index.links.get("secrets") ?? 0;
  if (!(own.length || count) || len(record.text) > T.SECRET_ECHO) return [];
  /** @type {Listed} */
  const last = own.length ? { ...own[own.length - 1], number } : index.links.get(`secrets|${count - 1}`);
  const low = lower(record.text);
  const words = T.WORD.texts(low);
  const corrects = hasAny(T.SECOND_THOUGHTS, words) || (words.length <= T.FEW_WORDS && !own.length);
  return corrects && number - last.number <= T.CORRECTED_WITHIN ? correctionsOf(last, low) : [];
}

/**
 * List the secrets that the last turn of the index gives. The turn before it may have asked for one.
 * @param {Index} index
 * @param {Turn} turn
 */
export function noteSecrets(index, turn) {
  const [{ record, number }, asked] = [turn, leadUp(index, turn)];
  const found = secretsIn(asked + record.text);
  found.push(...corrected(index, turn, found));
  const [earlier, low] = found.length ? [lower(asked), lower(record.text)] : ["", ""];
  for (const secret of found) {
    if (record.speaker === "assistant" && T.COMMONPLACE.match(secret.value)) continue; // an example, or misread
    // A person may have one password for two things. An echo says nothing new.
    const ownLabel = record.speaker === "assistant" ? "" : secret.label.join(" ");
    const key = `secret|${bareOf(secret.value)}|`;
    const isItsOwn = !earlier.includes(secret.value) || low.includes(secret.value);
    if (!isItsOwn || index.links.has(key + ownLabel)) continue;
    const count = index.links.get("secrets") ?? 0;
    index.link(`secrets|${count}`, { ...secret, number });
    index.link("secrets", count + 1);
    index.link(key, true);
    index.link(key + ownLabel, true);
  }
}

/** @param {Mention} mention */
function isParticular(mention) {
  if (T.NAMES_SIGNING_IN.match(mention.name)) return false;
  const words = nounPhrase(mention);
  const general = T.ANY_ONE.has(words[0]) || (mention.plural && !hasAny(T.THIS_ONE, words));
  return !(general || T.TALK_OF_SECRETS.match(mention.after) || T.MANAGING.search(mention.before));
}

/**
 * Each mention by which a query asks for a particular secret.
 * @param {string} low
 * @param {boolean} inStory
 * @returns {Request[]}
 */
function requestsOf(low, inStory) {
  const words = T.WORD.texts(low);
  const english = hasAny(T.SIGNS_OF_ENGLISH, words);
  // In another language, and in a story, to name a secret is to ask for it.
  if (english && !inStory && words.length > T.FEW_WORDS && !T.ASKING.search(low)) return [];
  const others = english ? labelTerms(T.ASKING.replace(low, " ")) : [];
  return secretMentions(low)
    .filter((mention) => isParticular(mention) && (T.ASKS_FOR_DIGITS.search(low) || !T.NUMBERED_THING.search(mention.name)))
    .map((mention) => {
      const named = labelTerms(mention.name);
      return { mention, wanted: labelOf(mention), rest: new Set(others.filter((term) => !named.includes(term))) };
    });
}

/** @param {string[]} label */
const plainTerms = (label) => label.map((term) => term.replaceAll("'s", ""));

/** @param {string[]} label */
const ownersIn = (label) => plainTerms(label.filter((term) => term.endsWith("'s")));

/**
 * @param {Request} request
 * @param {Listed} secret
 */
function asksFor({ mention, wanted, rest }, { kind, label, around }) {
  if (mention.kind !== kind) return false;
  const [asked, own] = [plainTerms(wanted), plainTerms(label)];
  const near = new Set([...own, ...around]);
  if (!hasAll(near, ownersIn(wanted)) || !hasAll(new Set([...rest, ...asked]), ownersIn(label))) return false;
  if (asked.length) {
    return hasAny(own.length ? new Set(own) : near, asked) && (hasAll(near, asked) || hasAll(new Set(asked), own));
  }
  const loose = T.LOOSE_SECRET_NAMES.has(mention.name);
  if (!rest.size) return !loose || ["my", "our"].includes(nounPhrase(mention).join(" ")); // "What is my password?"
  return hasAny(rest, own) || !(loose || own.length);
}

/**
 * Whether a commonplace value in a line is the secret that the turn with this number gave.
 * @param {Turn} turn
 * @param {number} giving
 */
function mayRepeat(turn, giving) {
  if (giving === turn.number || giving === turn.before) return true;
  return turn.number > giving && ["assistant", "tool"].includes(turn.record.speaker);
}

/**
 * The reader may cut a dictated phrase, so that no knot has all of it.
 * @type {(text: string, words: string[]) => string}
 */
function withoutWords(text, words) {
  let [result, done] = ["", 0];
  for (const run of T.LETTER_RUN.all(lower(text))) {
    if (!words.includes(run[0]) || text.slice(run.index - 1, endOf(run) + 1) === T.HIDDEN_VALUE) continue;
    const gap = text.slice(done, run.index);
    result += done && gap === " " ? "" : gap + T.HIDDEN_VALUE;
    done = endOf(run);
  }
  return result + text.slice(done);
}

/**
 * A value may begin or end with signs, which are hidden with it.
 * @param {string} low
 * @param {number} start
 * @param {number} end
 * @param {string} value
 */
function withSigns(low, start, end, value) {
  const runs = T.LETTER_RUN.all(value);
  const [opening, closing] = [value.slice(0, runs[0].index), value.slice(endOf(runs[runs.length - 1]))];
  return {
    start: low.endsWith(opening, start) ? start - opening.length : start,
    end: low.startsWith(closing, end) ? end + closing.length : end,
  };
}

/** Hides the secrets of an index, but for those that a query asks for. A pinned turn is shown to any query. */
export class Hider {
  /** @type {Map<string, Listed>} By bare value. */
  #secrets = new Map();
  /** @type {Map<string, number>} The length of the longest bare value with each stem. */
  #longest = new Map();
  /** @type {Map<number, string[]>} By a turn's number, the words of its values that have several. */
  #phrases = new Map();

  /** @param {Index} index */
  constructor(index, query = "", inStory = false) {
    this.showsPinned = query !== "";
    /** @type {Listed[]} */
    const listed = Array.from({ length: index.links.get("secrets") ?? 0 }, (_, n) => index.links.get(`secrets|${n}`));
    const requests = listed.length ? requestsOf(lower(lastOf(query, T.LONG_SENTENCE)), inStory) : [];
    const asked = listed.filter((secret) => requests.some((request) => asksFor(request, secret)));
    const shown = new Set(asked.map(({ value }) => bareOf(value)));
    for (const secret of listed) {
      const bare = bareOf(secret.value);
      if (bare.length < T.STEM_LENGTH || shown.has(bare)) continue;
      if (secret.value.includes(" ")) for (const word of T.LETTER_RUN.texts(secret.value)) append(this.#phrases, secret.number, word);
      if (this.#secrets.has(bare)) continue;
      const stem = bare.slice(0, T.STEM_LENGTH);
      this.#secrets.set(bare, secret);
      this.#longest.set(stem, Math.max(this.#longest.get(stem) ?? 0, bare.length));
    }
  }

  /**
   * A text with its secrets hidden. Its `turn` shows whether a commonplace value is the secret there.
   * @param {string} text
   * @param {Turn} turn
   */
  hidden(text, turn) {
    if (!this.#secrets.size || (turn.record.pinned && this.showsPinned)) return text;
    const low = lower(text);
    let [result, done] = ["", 0];
    const found = [...this.#occurrences(low)];
    const namesASecret = found.length > 0 && secretMentions(low).length > 0;
    for (const { start, end, number, value } of found) {
      if (start >= done && (namesASecret || !T.COMMONPLACE.match(value) || mayRepeat(turn, number))) {
        result += text.slice(done, start) + T.HIDDEN_VALUE;
        done = end;
      }
    }
    const words = this.#phrases.get(turn.number);
    return words ? withoutWords(result + text.slice(done), words) : result + text.slice(done);
  }

  /**
   * Where values start and end, in order and the longest first.
   * @param {string} low
   */
  *#occurrences(low) {
    const runs = T.LETTER_RUN.all(low);
    for (const [first, run] of runs.entries()) {
      const opening = runs.slice(first, first + T.STEM_LENGTH).map((each) => each[0]);
      const longest = this.#longest.get(opening.join("").slice(0, T.STEM_LENGTH)) ?? 0;
      const found = [];
      for (let last = first, bare = ""; last < runs.length && bare.length < longest; last++) {
        if (last > first && runs[last].index - endOf(runs[last - 1]) > T.WIDEST_GAP) break;
        bare += runs[last][0];
        const secret = this.#secrets.get(bare);
        if (secret) found.push({ ...secret, ...withSigns(low, run.index, endOf(runs[last]), secret.value) });
      }
      yield* found.reverse();
    }
  }
}
