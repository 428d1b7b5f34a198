// The row of an item, with its source and the tools to correct, pin and remove it.
import { correct, pin, remove } from "../acts.js";
import { host } from "../host.js";
import { originOf } from "../removals.js";
import { element, handler, icon, listRow, tool } from "./dom.js";
import { createEditor } from "./editor.js";
import { sourceOf } from "./source.js";

/** @typedef {import("../items.js").Item} Item */

/** @param {Item} item */
function pinVerb({ line, pinned }) {
  if (line.speaker && line.marks.pinned) return "Unpin its whole message";
  return pinned ? "Unpin" : "Pin";
}

/**
 * Makes the rows of one list. It remembers which is open or being corrected, since a reply can redraw the list.
 * @param {() => void} refresh
 * @param {(item: Item) => Element[]} [details] what always stands under a row
 */
export function createRows(refresh, details = () => []) {
  let opened = "";
  let draft = { key: "", text: "" };

  /** @param {Item} item */
  return function row(item) {
    const { text, line, pinned, outdated } = item;
    const key = `${host().chatId}\n${line.number ?? line.note?.at}\n${text}`;
    const act = (/** @type {string} */ verb, /** @type {string} */ name, /** @type {() => unknown} */ action) =>
      tool(verb, text, icon(name), handler(verb, action, refresh));
    const below = element("div", { className: "qontext-below" });

    function showBelow() {
      source.ariaExpanded = String(opened === key);
      below.replaceChildren();
      const save = (/** @type {string} */ words) => correct(item, words);
      if (draft.key === key) below.append(createEditor(text, draft, { save, close: closeEditor, refresh }));
      if (opened === key) below.append(sourceOf(item));
    }
    function closeEditor() {
      draft = { key: "", text: "" };
      edit.focus();
      showBelow();
    }
    const origin = originOf(line);
    const source = tool(`Source (${origin})`, text, origin, () => {
      opened = opened === key ? "" : key;
      showBelow();
      below.querySelector("mark")?.scrollIntoView({ block: "nearest" });
    });
    source.classList.add("qontext-link");
    const edit = tool("Correct", text, icon("pen"), () => {
      draft = { key, text };
      showBelow();
      below.querySelector("textarea")?.focus();
      below.firstElementChild?.scrollIntoView({ block: "nearest" });
    });
    const pinTool = act(pinVerb(item), "thumbtack", () => pin(item, !pinned));
    pinTool.classList.toggle("qontext-on", pinned);
    const bin = act("Remove", "trash-can", () => remove(item));
    showBelow();

    const words = outdated ? element("s", { title: "Outdated by something said later" }, text) : text;
    return listRow(key, words, [source, edit, pinTool, bin], ...details(item), below);
  };
}
