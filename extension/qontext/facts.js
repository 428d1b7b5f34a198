// What has become of an added fact or a correction, and whom it is about.
import { RPMemory } from "./core/index.js";
import { terms } from "./core/language/terms.js";
import * as T from "./core/tables.js";
import { isPast, isRecent, overtaken, placeOf, statesOf } from "./records.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./reading.js").View} View */
/** @typedef {import("./records.js").Knot} Knot */
/**
 * @typedef {object} Standing
 * @property {Set<Knot>} over its knots, other than states, that something said later has outdated
 * @property {boolean} lapsed whether it corrects a passing state, and is older than all that the scene is read from
 * @property {string} subject the character under whom a correction stands in the scene, if any
 * @property {Knot[]} [displaced] for a correction of a place, its character's earlier places, which no longer hold
 */

const PASSING_KINDS = ["place", "possession", "condition"];
const ENDS_ALL = ["dead", "unconscious"]; // conditions after which no correction of another can be trusted

/**
 * The first of a story's characters whom a text names, in full or by a part of their name.
 * @param {View} view
 * @param {string} text
 */
function firstNamed({ memory, lines }, text) {
  const speakers = [...lines.values()].map(({ speaker }) => speaker);
  const subjects = statesOf(memory).map(({ subject }) => subject);
  const cast = [...new Set([...speakers, ...subjects])].filter((name) => !name.includes("'s "));
  for (const word of wordsOf(text).filter((one) => terms(one).length)) {
    const named = cast.find((name) => wordsOf(name).includes(word));
    if (named) return named;
  }
  return "";
}

/**
 * The classes of condition that a text names, such as "asleep" for "dozing".
 * @param {string} text
 */
const ailmentsIn = (text) => wordsOf(text).flatMap((word) => T.AILMENTS.get(word) ?? T.DISEASES.get(word) ?? []);

/** @param {string} state The words of a condition. One that names no class, as "a broken arm" doesn't, is a wound. */
const ailmentOf = (state) => ailmentsIn(state).at(-1) ?? "wounded";

/**
 * Whether a later state changes the one that a correction is about.
 * @param {Knot} state
 * @param {{kind: string, subject: string, text: string, original: string}} correction
 */
function changes(state, { kind, subject, text, original }) {
  // A thing can pass to anyone.
  if (state.kind !== kind || (kind !== "possession" && state.subject !== subject)) return false;
  if (kind === "place") return true;
  if (kind === "condition") return [...ENDS_ALL, ailmentOf(original), ...ailmentsIn(text)].includes(ailmentOf(state.text));
  return terms(`${text}\n${original}`).includes(terms(state.text).at(-1) ?? "");
}

/**
 * Whether the story has since changed the state that a correction put in its own words.
 * @param {View} view
 * @param {Line} line
 * @param {{subject: string, knots: Knot[]}} correction
 */
function hasGivenWay({ memory }, { text, note, original = "" }, { subject, knots }) {
  const kind = note?.corrects?.kind;
  if (!kind || knots.some((knot) => knot.kind === kind)) return false;
  const last = Math.max(...knots.map(placeOf));
  return statesOf(memory).some((state) => placeOf(state) > last && changes(state, { kind, subject, text, original }));
}

/**
 * @param {View} view
 * @param {string} id of an added fact
 * @param {Knot[]} knots its own, with the states read from them
 * @returns {Standing}
 */
export function factStanding(view, id, knots) {
  const { memory, lines } = view;
  if (!(memory instanceof RPMemory)) return { over: new Set(knots.filter(overtaken)), lapsed: false, subject: "" };
  const passages = knots.filter(({ kind }) => !kind);
  const states = knots.filter(({ kind }) => kind);
  const ended = new Set(states.filter(overtaken).map(placeOf));
  const over = new Set(passages.filter((passage) => ended.has(placeOf(passage)) || isPast(memory, passage)));

  const line = /** @type {Line} */ (lines.get(id));
  const corrects = line.note?.corrects;
  if (!corrects?.subject) return { over, lapsed: false, subject: "" };
  const subject = states[0]?.subject || firstNamed(view, line.text) || corrects.subject;
  const isDisplaced = (/** @type {Knot} */ state) =>
    state.kind === "place" && state.subject === subject && knots.every((knot) => placeOf(state) < placeOf(knot));
  return {
    displaced: corrects.kind === "place" ? statesOf(memory).filter(isDisplaced) : [],
    over: hasGivenWay(view, line, { subject, knots }) ? new Set(passages) : over,
    lapsed: PASSING_KINDS.includes(corrects.kind ?? "") && !isRecent(memory, id),
    subject,
  };
}
