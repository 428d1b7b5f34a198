// The present state of a story, character by character.
import { RPMemory } from "../core/index.js";
import { sceneKnots, sentenceOf } from "../records.js";
import { box, element, note, section } from "./dom.js";
import { asOneTabStop } from "./focus.js";
import { createRows } from "./rows.js";

/** @typedef {import("../items.js").Item} Item */

const BUDGET = 3000; // characters
const CAVEAT = "The memory's own reading of the story, which can be wrong. Under each line is the sentence it was read from.";
const INFERRED = "(No sentence says so. It is inferred from who was present.)";

/**
 * The scene's items by character. A correction stands where its line stood, whether or not it reads as a state.
 * @param {import("../reading.js").View} view
 * @param {Item[]} items
 */
export function sceneOf({ memory }, items) {
  if (!(memory instanceof RPMemory)) return new Map();
  const knots = new Map(sceneKnots(memory, BUDGET).map((knot) => [knot, /** @type {Item | null} */ (null)]));
  for (const item of items) for (const knot of item.knots) if (knots.has(knot)) knots.set(knot, item);
  /** @type {Map<string, Set<Item>>} */
  const cast = new Map();
  const place = (/** @type {string} */ name, /** @type {Item} */ item) =>
    cast.set(name, (cast.get(name) ?? new Set()).add(item));
  for (const [knot, item] of knots) if (item) place(knot.subject, item);
  const placed = new Set(knots.values());
  for (const item of items) {
    const subject = item.line.note?.corrects?.subject;
    if (subject && !item.outdated && !placed.has(item)) place(subject, item);
  }
  return cast;
}

/** @param {Item} item */
function evidenceOf({ line, knots }) {
  if (!line.speaker) return [];
  return [element("small", { className: "qontext-evidence" }, sentenceOf(knots[0]) || INFERRED)];
}

/** @param {() => void} refresh */
export function createSceneView(refresh) {
  const row = createRows(refresh, evidenceOf);
  const content = Object.assign(box(), { id: "qontext-scene" });
  const fill = asOneTabStop(content);
  const whole = section("Scene", note("qontext-caveat", CAVEAT), content);
  return {
    element: whole,
    /**
     * @param {import("../reading.js").View} view
     * @param {Item[]} items
     */
    show(view, items) {
      whole.hidden = !(view.memory instanceof RPMemory);
      const groups = [...sceneOf(view, items)].flatMap(([name, own]) => [
        element("h5", {}, name),
        element("ul", { ariaLabel: name }, ...[...own].map(row)),
      ]);
      fill(...(groups.length ? groups : ["Nothing is known of the scene yet."]));
    },
  };
}
