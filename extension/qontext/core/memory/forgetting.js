// Taking a phrase out of what is stored.
import { sameRecord } from "../base/records.js";
import * as T from "../tables.js";
import { evict } from "./eviction.js";
import { composed, digest, lower, sentences } from "../base/text.js";

/**
 * A text's words between spaces, so that a match of two keys is a match of whole words in any letter case.
 * @param {string} text
 */
export const forgetKey = (text) =>
  T.FORGET_WORD.texts(lower(composed(text)))
    .map((word) => `${word} `)
    .join("");

/** @param {string} text */
const unescaped = (text) =>
  T.ESCAPE.replace(text, (_, unit, byte) => String.fromCharCode(parseInt(unit ?? byte ?? "20", 16)));

/**
 * The sentences that hold no part of a phrase, as they stand or once their escapes are read.
 * @param {string[]} all
 * @param {string} key
 */
export const unmentioning = (all, key) => without(without(all, key, String), key, unescaped);

/**
 * The phrase may run across several sentences.
 * @param {string[]} all
 * @param {string} key
 * @param {(sentence: string) => string} read
 */
function without(all, key, read) {
  const keys = all.map((sentence) => forgetKey(read(sentence)));
  const whole = ` ${keys.join("")}`;
  let found = whole.indexOf(` ${key}`);
  let start = 0;
  return all.filter((_, i) => {
    while (found >= 0 && found <= start - key.length) found = whole.indexOf(` ${key}`, found + 1);
    start += keys[i].length;
    return found < 0 || found >= start;
  });
}

/**
 * A turn's record without a phrase, and how many sentences it lost.
 * @param {import("../base/records.js").Turn} turn
 * @param {string} key
 */
export function erased({ record, reading }, key) {
  /** @type {(text: string | null) => boolean} */
  const mentions = (text) =>
    !!text && [...new Set([text, unescaped(text)])].some((form) => ` ${forgetKey(form)}`.includes(` ${key}`));
  // A sentence also mentions what its knot names, such as the one whom "she" stands for.
  const drafts = reading && !T.ROLE_KEYS.has(key) ? reading.drafts : [];
  const implied = new Set(drafts.filter((draft) => mentions(draft.text)).map((draft) => draft.sentence));
  const named = !T.ROLES.includes(record.speaker) && mentions(record.speaker);
  const all = implied.size || named || mentions(record.text) ? sentences(record.text) : [];
  let kept = named ? [] : unmentioning(all, key).filter((sentence) => !implied.has(sentence));
  if (mentions(kept.join("\n"))) kept = [];
  const cleaned = {
    ...record,
    speaker: named ? "" : record.speaker,
    session:
      mentions(record.session) && !T.DIGITS.match(key.slice(0, -1)) ? digest(record.session ?? "") : record.session,
    topic: mentions(record.topic) ? null : record.topic,
    tags: record.tags.filter((tag) => !mentions(tag)),
    gap: mentions(record.gap) ? "" : record.gap,
  };
  const count = all.length - kept.length;
  return {
    count,
    record: count ? { ...cleaned, text: kept.join("\n"), digest: record.digest || digest(record.text) } : cleaned,
  };
}

/**
 * Take a phrase's sentences out of the records and the weave, and derive again. Return how many there were.
 * @param {import("./log.js").TurnLog} log
 * @param {string} text
 */
export function forgetPhrase(log, text) {
  const key = forgetKey(text);
  if (!key) throw new RangeError("text must hold a word to forget");
  log.derive();
  let total = 0;
  for (const turn of log.turns) {
    const { record, count } = erased(turn, key);
    if (!sameRecord(record, turn.record)) log.store(record);
    total += count;
  }
  const { weave } = log.header;
  if (weave) {
    const kept = unmentioning(weave._sentences, key);
    total += weave._sentences.length - kept.length;
    weave._reset(kept);
  }
  log.derive();
  evict(log);
  return total;
}
