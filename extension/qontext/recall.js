// What to recall: the user's own facts and pins, and in the room that they leave, what the memory finds.
import { RPMemory } from "./core/index.js";
import { terms } from "./core/language/terms.js";
import { defusedLength, packSize } from "./defuse.js";
import { isMarked, itemsOf, remainderOf, struckOf } from "./items.js";
import { fitting, leadersOf } from "./leading.js";
import { placeOf } from "./records.js";

/** @typedef {import("./core/index.js").QontextMemory} QontextMemory */
/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./records.js").Knot} Knot */
/** @typedef {{text: string, line: Line}} Passage A part of a pack, and the message or note that it is from. */
/** @typedef {{text: string, source: string, knots: Knot[]}} Found */
/**
 * @typedef {object} Limits
 * @property {number} room in characters
 * @property {Set<string>} shown the ids of the lines to leave out
 * @property {Set<Knot>} barred the knots to leave out, the removed ones among them
 * @property {Map<Knot, unknown>} struck the removed ones
 */

const ROUND = 20; // replies; a message of the user's from before so many is no longer what is being answered
const QUERY_LIMIT = 20_000; // characters, from the end of a message
const REFILLS = 3;
const SPEAKER_LABEL = /^.*?: /;
const DATE_LABEL = /^\[(?:\w{3} )?\d{4}-\d\d-\d\d\] /;

/**
 * The queries for the next reply: the user's newest message, which everyone in a group answers, and the newest reply,
 * which holds the subject when the user only says "go on".
 * @param {Line[]} lines
 */
export function cuesOf(lines) {
  const visible = lines.filter(({ message }) => message && !message.is_system);
  const own = visible.findLastIndex(({ message }) => message?.is_user);
  const cues = [visible[own], visible.findLast(({ message }) => !message?.is_user)];
  if (visible.length - own > ROUND) cues.reverse();
  return cues.flatMap((cue) => (cue ? `${cue.speaker}: ${cue.text.slice(-QUERY_LIMIT)}` : []));
}

/**
 * The lines of a chat's pack less the barred knots. A date is on the first line of its day, and outlasts that line.
 * @param {{text: string, knot: Knot}[]} offered
 * @param {Limits} limits
 */
function withoutBarred(offered, { barred, struck }) {
  /** @type {Found[]} */
  const kept = [];
  let label = "";
  for (const { knot, text } of offered) {
    const date = (knot.when && DATE_LABEL.exec(text)?.[0]) || "";
    label = date || label;
    const rest = barred.has(knot) ? "" : remainderOf(knot, struck);
    if (!rest) continue;
    kept.push({ text: label + text.slice(date.length).replace(knot.text, () => rest), source: knot.source, knots: [knot] });
    label = "";
  }
  return kept;
}

/**
 * A chat's memory can't leave out single knots, so it is asked again with the room that they took. If that
 * gives too much, the least likely lines go.
 * @param {QontextMemory} memory
 * @param {string} query
 * @param {Limits} limits
 */
function foundInChat(memory, query, limits) {
  const { room, shown } = limits;
  const ask = (/** @type {number} */ spare) => memory.explain(query, room + spare, { measure: defusedLength, shown });
  let offered = ask(0);
  for (let refill = 0, spare = 0; refill < REFILLS; refill++) {
    const freed = packSize(offered) - packSize(withoutBarred(offered, limits));
    if (freed <= spare) break;
    spare = freed;
    offered = ask(spare);
  }
  const leftOut = { ...limits, barred: new Set(limits.barred) };
  for (const { knot } of offered.toReversed().sort((a, b) => a.score - b.score)) {
    if (packSize(withoutBarred(offered, leftOut)) <= room) break;
    leftOut.barred.add(knot);
  }
  return withoutBarred(offered, leftOut);
}

/**
 * @param {QontextMemory} memory
 * @param {string} query
 * @param {Limits} limits
 * @returns {Found[]}
 */
function find(memory, query, limits) {
  if (limits.room <= 0) return [];
  if (!(memory instanceof RPMemory)) return foundInChat(memory, query, limits);
  const { room, shown, barred } = limits;
  const lines = memory.explain(query, room, { measure: defusedLength, shown, without: barred });
  return lines.filter(({ knot }) => !barred.has(knot));
}

/**
 * A pack for some queries. Each gets what those before it leave of the budget.
 * @param {import("./reading.js").View} view
 * @param {string[]} queries
 * @param {number} budget
 * @param {Set<string>} inPrompt the ids of the lines that the prompt already holds
 * @returns {{pack: string, passages: Passage[], unfit: string[]}} `unfit` has the added and pinned facts for which
 *   there was no room
 */
export function recall(view, queries, budget, inPrompt) {
  const { memory, lines } = view;
  const isStory = memory instanceof RPMemory;
  const items = itemsOf(view, isMarked);
  const struck = struckOf(items);
  const asked = new Set(terms(queries[0]?.replace(SPEAKER_LABEL, "") ?? ""));
  const wanted = leadersOf(items, { isStory, struck, asked }).filter(({ item }) => item.pin || !inPrompt.has(item.source));
  const leaders = fitting(wanted, budget, asked);

  // In a chat, facts have no date, so they can't stand under another line's.
  const factsFirst = leaders.toSorted((a, b) => Number(!!a.item.line.speaker) - Number(!!b.item.line.speaker));
  /** @type {Found[]} */
  const parts = factsFirst.map(({ text, item: { source, knots } }) => ({ text, source, knots }));
  // The memory can't tell that a correction has lapsed or given way, and would send it as still true.
  const ended = items.filter(({ standing, outdated }) => standing?.subject && (outdated || standing.lapsed));
  const covered = [...leaders.flatMap((leader) => leader.covered), ...ended.flatMap(({ knots }) => knots)];
  const displaced = items.flatMap(({ standing }) => standing?.displaced ?? []);
  const barred = new Set([...struck.keys(), ...covered, ...displaced]);

  for (const query of queries) {
    const room = parts.length ? budget - packSize(parts) - 1 : budget;
    for (const found of find(memory, query, { room, shown: inPrompt, barred, struck })) {
      parts.push(found);
      for (const knot of found.knots) barred.add(knot);
    }
  }
  const place = (/** @type {Found} */ { knots }) => (knots.length ? placeOf(knots[0]) : -1);
  if (isStory) parts.sort((a, b) => place(a) - place(b));
  return {
    pack: parts.map(({ text }) => text).join("\n"),
    passages: parts.map(({ text, source }) => ({ text, line: /** @type {Line} */ (lines.get(source)) })),
    unfit: wanted.filter((leader) => !leaders.includes(leader)).map(({ item }) => item.text),
  };
}
