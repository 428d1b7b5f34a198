// The list of what the user has removed, from which each can be brought back.
import { host } from "../host.js";
import { eraseForGood, listRemovals, restore } from "../removals.js";
import { box, button, element, handler, icon, listRow, section, tool } from "./dom.js";
import { asOneTabStop } from "./focus.js";

/** @typedef {import("../removals.js").Removal} Removal */

const PAGE = 50;

/** @param {Removal} removal */
async function confirmErasing(removal) {
  const warning = "It will be taken out of this chat's file, and can't be restored.";
  if (await host().Popup.show.confirm("Erase this for good?", warning)) await eraseForGood(removal);
}

/** @param {() => void} refresh */
export function createRemovedView(refresh) {
  let limit = PAGE;
  const list = element("ul", { id: "qontext-removed" });
  const fill = asOneTabStop(list);
  const more = button("Show more", "angles-down", () => (limit += PAGE), refresh);
  const all = button("Restore all", "rotate-left", () => restore(listRemovals()), refresh);
  const whole = section("Removed", box(list, more), all);

  /** @param {Removal} removal */
  function row(removal) {
    const { text, origin, erase } = removal;
    const act = (/** @type {string} */ verb, /** @type {string} */ name, /** @type {() => unknown} */ action) =>
      tool(verb, text, icon(name), handler(verb, action, refresh));
    const tools = [act("Restore", "rotate-left", () => restore([removal]))];
    if (erase) tools.push(act("Erase for good", "eraser", () => confirmErasing(removal)));
    return listRow(`${origin}\n${text}`, text, [element("small", {}, origin), ...tools]);
  }

  return {
    element: whole,
    show() {
      const removals = listRemovals();
      fill(...removals.slice(0, limit).map(row));
      whole.hidden = !removals.length;
      more.hidden = removals.length <= limit;
      all.hidden = removals.length < 2;
    },
  };
}
