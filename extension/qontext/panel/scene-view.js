// The present state of a story, character by character.
import { RPMemory } from "../core/index.js";
import { sceneKnots, sentenceOf } from "../records.js";
import { box, element, note, section } from "./dom.js";
import { asOneTabStop } from "./focus.js";
import { createRows } from "./rows.js";

/** @typedef {import("../items.js").Item} Item */

const BUDGET = 3000; // characters
const CAVEAT = "The memory's own reading of the story, which can be wrong. Under each line is the sentence it was read from.";

/**
 * The scene's items by character. A correction of a state stands in it whether or not it reads as a state itself.
 * @param {import("../reading.js").View} view
 * @param {Item[]} items
 */
export function sceneOf({ memory }, items) {
  /** @type {Map<string, Set<Item>>} */
  const cast = new Map();
  if (!(memory instanceof RPMemory)) return cast;
  const place = (/** @type {string} */ name, /** @type {Item} */ item) =>
    cast.set(name, (cast.get(name) ?? new Set()).add(item));
  const itemOf = new Map(items.flatMap((item) => item.knots.filter(({ kind }) => kind).map((state) => [state, item])));
  const displaced = new Set(items.flatMap(({ standing }) => standing?.displaced ?? []));
  for (const state of sceneKnots(memory, BUDGET)) {
    const item = itemOf.get(state);
    if (item && !item.standing?.subject && !displaced.has(state)) place(state.subject, item);
  }
  for (const item of items) {
    const { standing, outdated } = item;
    if (standing?.subject && !standing.lapsed && !outdated) place(standing.subject, item);
  }
  return cast;
}

/** @param {Item} item */
function evidenceOf({ line, knots }) {
  if (!line.speaker) return [];
  return [element("small", { className: "qontext-evidence" }, sentenceOf(knots[0]))];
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
