// The list of knots, with search, pin, forget and add.
import { forget, pin, remember } from "../acts.js";
import { count } from "../host.js";
import { button, element, handler, icon, section } from "./dom.js";

/** @typedef {{text: string, outdated: boolean}} Knot */
/** @typedef {import("../lines.js").Line} Line */

const PAGE = 50;

/**
 * @param {import("../chat-memory.js").ChatMemory} chatMemory
 * @param {() => void} refresh
 */
export function createKnotsView(chatMemory, refresh) {
  let limit = PAGE;
  const search = element("input", { id: "qontext-search", type: "search", className: "text_pole" });
  search.placeholder = search.ariaLabel = "Search the knots";
  search.oninput = () => {
    limit = PAGE;
    refresh();
  };
  const list = element("ul", { id: "qontext-knots" });
  const more = button("Show more", "angles-down", () => (limit += PAGE), refresh);
  const total = element("small", { id: "qontext-total", className: "qontext-note" });

  const fact = element("input", { id: "qontext-fact", type: "text", className: "text_pole" });
  fact.placeholder = fact.ariaLabel = "A fact to remember";
  const addFact = async () => {
    const text = fact.value;
    fact.value = "";
    await remember(text).catch((error) => {
      fact.value = text;
      throw error;
    });
  };
  const add = button("Add", "plus", addFact, refresh);
  fact.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) add.click();
  };

  /**
   * @param {string} label
   * @param {string} iconName
   * @param {() => unknown} action
   */
  function tool(label, iconName, action) {
    const onclick = handler(label, action, refresh);
    return element("button", { type: "button", title: label, ariaLabel: label, onclick }, icon(iconName));
  }

  /**
   * @param {Knot} knot
   * @param {Line} line
   */
  function row(knot, line) {
    const source = line.message ? `#${line.number}` : line.note?.imported ? "imported" : "added";
    const pinTool = tool(line.pinned ? "Unpin" : "Pin", "thumbtack", () => pin(line, !line.pinned));
    pinTool.ariaPressed = String(line.pinned);
    return element(
      "li",
      knot.outdated ? { className: "qontext-outdated", title: "Outdated by something said later" } : {},
      element("span", {}, knot.text),
      element("small", {}, source),
      pinTool,
      tool("Forget", "trash-can", () => forget(chatMemory, knot.text, line)),
    );
  }

  return {
    element: section(
      "Knots",
      search,
      element("div", { className: "qontext-box" }, list, more, total),
      element("div", { className: "qontext-row" }, fact, add),
    ),
    /** @param {import("../chat-memory.js").View} view */
    show({ memory, lines }) {
      const words = search.value.toLowerCase().split(/\s+/);
      const knots = memory.entries();
      const found = knots
        .filter((knot) => words.every((word) => knot.text.toLowerCase().includes(word)))
        .map((knot) => ({ knot, line: /** @type {Line} */ (lines.get(knot.source)) }))
        .reverse()
        .sort((a, b) => Number(b.line.pinned) - Number(a.line.pinned));
      list.replaceChildren(...found.slice(0, limit).map(({ knot, line }) => row(knot, line)));
      more.hidden = found.length <= limit;
      total.textContent = `${found.length < knots.length ? `${found.length} of ` : ""}${count(knots.length, "knot")}`;
    },
  };
}
