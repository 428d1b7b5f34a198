// The present state of a story: who is where, holding what.
import { RPMemory } from "../core/index.js";
import { element, section } from "./dom.js";

const BUDGET = 2000; // characters

export function createSceneView() {
  const text = element("div", { id: "qontext-scene", className: "qontext-box qontext-lines" });
  const whole = section("Scene", text);
  return {
    element: whole,
    /** @param {import("../chat-memory.js").View} view */
    show({ memory }) {
      whole.hidden = !(memory instanceof RPMemory);
      text.textContent = memory instanceof RPMemory ? memory.scene(BUDGET) || "Nothing is known of the scene yet." : "";
    },
  };
}
