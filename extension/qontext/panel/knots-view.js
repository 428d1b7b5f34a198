// The list of knots and added facts, with search and add.
import { remember } from "../acts.js";
import { readBudget } from "../budget.js";
import { RPMemory } from "../core/index.js";
import { packSize } from "../defuse.js";
import { count } from "../host.js";
import { leadersOf } from "../leading.js";
import { box, button, element, note, section } from "./dom.js";
import { asOneTabStop } from "./focus.js";
import { createRows } from "./rows.js";

/** @typedef {import("../items.js").Item} Item */

const PAGE = 50;

/**
 * @param {import("../reading.js").View} view
 * @param {Item[]} items
 */
function crowding({ memory }, items) {
  const size = packSize(leadersOf(items, { isStory: memory instanceof RPMemory, struck: new Set(), asked: new Set() }));
  const budget = readBudget();
  if (size <= budget) return "";
  return (
    `Added and pinned facts take ${count(size, "character")}, and don't fit in the budget of ` +
    `${budget.toLocaleString("en")}. Raise it, or unpin or remove some.`
  );
}

/** @param {() => void} refresh */
export function createKnotsView(refresh) {
  let limit = PAGE;
  /** @type {Set<unknown>} The notes added since the search was last changed. They are shown whatever it is. */
  const justAdded = new Set();
  const row = createRows(refresh);
  const search = element("input", { id: "qontext-search", type: "search", className: "text_pole" });
  search.placeholder = search.ariaLabel = "Search the knots";
  search.oninput = () => {
    limit = PAGE;
    justAdded.clear();
    refresh();
  };
  const list = element("ul", { id: "qontext-knots" });
  const fill = asOneTabStop(list);
  const more = button("Show more", "angles-down", () => (limit += PAGE), refresh);
  const total = note("qontext-total");
  const scroller = box(list, more);
  const warning = element("p", { id: "qontext-crowded", className: "qontext-warning", role: "status" });

  const fact = element("input", { id: "qontext-fact", type: "text", className: "text_pole" });
  fact.placeholder = fact.ariaLabel = "A fact to remember";
  const addFact = async () => {
    const text = fact.value;
    fact.value = "";
    try {
      justAdded.add(await remember(text));
      scroller.scrollTop = 0;
    } catch (error) {
      fact.value ||= text;
      throw error;
    }
  };
  /** @param {Item} item */
  function rank({ pinned, line }) {
    if (justAdded.has(line.note)) return 0;
    if (pinned) return 1;
    return line.speaker ? 3 : 2;
  }
  const add = button("Add", "plus", addFact, refresh);
  fact.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && !event.repeat) add.click();
  };

  return {
    element: section("Knots", search, scroller, total, element("div", { className: "qontext-row" }, fact, add), warning),
    /**
     * @param {import("../reading.js").View} view
     * @param {Item[]} items
     */
    show(view, items) {
      const words = search.value.toLowerCase().split(/\s+/);
      const matches = (/** @type {string} */ text) => words.every((word) => text.includes(word));
      const found = items
        .filter(({ text, line }) => justAdded.has(line.note) || matches(text.toLowerCase()))
        .reverse()
        .sort((a, b) => rank(a) - rank(b));
      fill(...found.slice(0, limit).map(row));
      more.hidden = found.length <= limit;
      total.textContent = `${found.length < items.length ? `${found.length.toLocaleString("en")} of ` : ""}${count(items.length, "knot")}`;
      warning.textContent = crowding(view, items);
    },
  };
}
