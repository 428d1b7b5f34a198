// What to recall: the user's own facts first, and then what the memory finds.
import * as T from "./core/tables.js";
import { defusedLength } from "./defuse.js";
import { isMarked, itemsOf, remainderOf, struckOf } from "./items.js";
import { overtaken } from "./records.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./reading.js").View} View */
/** @typedef {import("./records.js").Knot} Knot */
/** @typedef {import("./lines.js").Line} Line */
/** @typedef {{text: string, line: Line}} Passage A part of a pack, and the message or note that it is from. */

const ROUND = 20; // replies; a message of the user's from before so many is no longer what is being answered
const QUERY_LIMIT = 20_000; // characters, from the end of a message
const REFILLS = 3;
const DATE_LABEL = /^\[(?:\w{3} )?\d{4}-\d\d-\d\d\] /;

/** @param {string[]} texts */
const sizeOf = (texts) => texts.reduce((sum, text) => sum + defusedLength(text) + 1, 0);

/**
 * The queries for the next reply: the user's newest message, which everyone in a group answers, and the newest reply,
 * which holds the subject when the user only says "go on".
 * @param {import("./lines.js").Line[]} lines
 */
export function cuesOf(lines) {
  const visible = lines.filter(({ message }) => message && !message.is_system);
  const own = visible.findLastIndex(({ message }) => message?.is_user);
  const cues = [visible[own], visible.findLast(({ message }) => !message?.is_user)];
  if (visible.length - own > ROUND) cues.reverse();
  return cues.flatMap((cue) => (cue ? `${cue.speaker}: ${cue.text.slice(-QUERY_LIMIT)}` : []));
}

/**
 * An added or pinned item as it stands in a pack. What is outdated goes only if it is pinned, and says so.
 * @param {Item} item
 */
function wordingOf({ text, line, knots, outdated, pinned }) {
  const date = line.speaker && knots[0].when ? `[${knots[0].when.slice(0, 10)}] ` : "";
  if (!outdated) return date + text;
  if (line.speaker) return date + T.EARLIER + text;
  const parts = knots.flatMap((knot) => {
    if (!knot.outdated) return knot.text;
    return pinned && overtaken(knot) ? T.EARLIER + knot.text : [];
  });
  return [...new Set(parts)].join("\n");
}

/**
 * The items that go ahead of all others. Of those that have the same words, the newest stands for all.
 * @param {Item[]} items
 */
function leadingOf(items) {
  /** @type {Map<string, Item>} */
  const byWords = new Map();
  for (const item of items.filter(({ line, pinned, strike }) => (pinned || !line.speaker) && !strike)) {
    const words = wordsOf(item.text).join(" ") || item.text;
    const twin = byWords.get(words);
    byWords.delete(words);
    byWords.set(words, twin?.pinned ? { ...item, pinned: true } : item);
  }
  return [...byWords.values()].filter(wordingOf);
}

/**
 * The characters that all added and pinned facts take in a pack.
 * @param {Item[]} items
 */
export function leadingSize(items) {
  return Math.max(sizeOf(leadingOf(items).map(wordingOf)) - 1, 0);
}

/**
 * The leading items that fit. Single pins come first, then added facts, then messages pinned whole; among equals, what
 * the query is about, and then the newest.
 * @param {Item[]} items
 * @param {number} room
 * @param {() => Knot[]} matches
 */
function fitting(items, room, matches) {
  if (sizeOf(items.map(wordingOf)) <= room) return items;
  const matched = new Set(matches());
  const tier = (/** @type {Item} */ { line, pin, pinned }) => (line.speaker ? (pin ? 0 : 2) : pinned ? 0 : 1);
  const rank = (/** @type {Item} */ item) => 2 * tier(item) + Number(!item.knots.some((knot) => matched.has(knot)));
  const chosen = new Set();
  for (const item of items.toReversed().sort((a, b) => rank(a) - rank(b))) {
    const size = sizeOf([wordingOf(item)]);
    if (size > room) continue;
    room -= size;
    chosen.add(item);
  }
  return items.filter((item) => chosen.has(item));
}

/**
 * The lines of the memory's own pack, less the barred knots, whose room goes to others.
 * @param {View} view
 * @param {string} query
 * @param {{room: number, shown: Set<string>, barred: Set<Knot>, struck: Map<Knot, unknown>}} limits
 */
function found({ memory, reword = (_, text) => text }, query, { room, shown, barred, struck }) {
  /** @type {{text: string, knot: Knot}[]} */
  let best = [];
  for (let refill = 0, spare = 0; refill <= REFILLS && room > 1; refill++) {
    const offered = memory.explain(query, room - 1 + spare, { measure: defusedLength, shown });
    const kept = [];
    // A date is written on the first line of its day, and has to outlast that line.
    let label = "";
    for (const { knot, text: whole } of offered) {
      const [date = ""] = (knot.when && DATE_LABEL.exec(whole)) || [];
      label = date || label;
      const rest = barred.has(knot) ? "" : remainderOf(knot, struck);
      const text =
        rest &&
        reword(
          knot,
          whole.slice(date.length).replace(knot.text, () => rest),
        );
      if (!text) continue;
      kept.push({ text: label + text, knot });
      label = "";
    }
    const size = sizeOf(kept.map(({ text }) => text));
    if (size > room && refill) break;
    best = kept;
    const freed = sizeOf(offered.map(({ text }) => text)) - size;
    if (freed <= spare) break;
    spare = freed;
  }
  while (sizeOf(best.map(({ text }) => text)) > room) best.pop();
  return best;
}

/**
 * A pack for some queries. Each gets what those before it leave of the budget.
 * @param {View} view
 * @param {string[]} queries
 * @param {number} budget
 * @param {Set<string>} inPrompt the ids of the lines that the prompt already holds
 * @returns {{pack: string, passages: Passage[], unfit: string[]}} `unfit` has the added and pinned facts for which
 *   there was no room
 */
export function recall(view, queries, budget, inPrompt) {
  const items = itemsOf(view, isMarked);
  const wanted = leadingOf(items).filter(({ source, pin }) => pin || !inPrompt.has(source));
  const matches = () => view.memory.explain(queries[0] ?? "", budget, { shown: inPrompt }).map(({ knot }) => knot);
  const leading = fitting(wanted, budget + 1, matches);
  // Facts have no date, so they can't stand under another line's.
  const [facts, pins] = [leading.filter(({ line }) => !line.speaker), leading.filter(({ line }) => line.speaker)];
  const passages = [...facts, ...pins].map((item) => ({ text: wordingOf(item), line: item.line }));

  const added = items.filter(({ line }) => !line.speaker);
  const shown = new Set([...inPrompt, ...added.map(({ source }) => source)]);
  const struck = struckOf(items);
  const barred = new Set([...leading.flatMap(({ knots }) => knots), ...struck.keys()]);
  for (const query of queries) {
    const room = budget + 1 - sizeOf(passages.map(({ text }) => text));
    for (const { text, knot } of found(view, query, { room, shown, barred, struck })) {
      passages.push({ text, line: /** @type {Line} */ (view.lines.get(knot.source)) });
      barred.add(knot);
    }
  }
  return {
    pack: passages.map(({ text }) => text).join("\n"),
    passages,
    unfit: wanted.filter((item) => !leading.includes(item)).map(({ text }) => text),
  };
}
