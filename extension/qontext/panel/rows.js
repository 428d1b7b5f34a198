// The row of an item, with its source and the tools to correct, pin and remove it.
import { correct, pin, remove } from "../acts.js";
import { digest, sentences } from "../core/base/text.js";
import { host } from "../host.js";
import { sentenceOf } from "../records.js";
import { originOf } from "../removals.js";
import { button, element, handler, icon, tool } from "./dom.js";

/** @typedef {import("../items.js").Item} Item */

/** @param {number} number */
function goToMessage(number) {
  const drawer = document.querySelector("#extensions-settings-button:has(.openDrawer) .drawer-toggle");
  if (drawer instanceof HTMLElement) drawer.click();
  return host().executeSlashCommandsWithOptions(`/chat-jump ${number}`);
}

/**
 * The message that an item is from, with its sentence marked.
 * @param {Item} item
 */
function sourceOf({ line, knots }) {
  const { speaker, text, number } = line;
  const own = new Set(speaker ? knots.map(sentenceOf).map(digest) : []);
  const parts = sentences(text).flatMap((one) => [own.has(digest(one)) ? element("mark", {}, one) : one, " "]);
  const quote = element("blockquote", {}, element("b", {}, speaker ? `${speaker}: ` : "Your words: "), ...parts);
  if (number === undefined) return quote;
  const go = button(`Go to message #${number}`, "arrow-right", () => goToMessage(number), () => {});
  return element("div", {}, quote, go);
}

/**
 * Makes the rows of one list. It remembers which is open or being corrected, since a reply can redraw the list.
 * @param {() => void} refresh
 */
export function createRows(refresh) {
  let opened = "";
  let draft = { key: "", text: "" };

  /**
   * @param {Item} item
   * @param {() => void} close
   */
  function editor(item, close) {
    const input = element("input", { type: "text", className: "text_pole", value: draft.text });
    input.ariaLabel = `What is true instead of: ${item.text}`;
    input.oninput = () => (draft.text = input.value);
    const save = async () => {
      if (input.readOnly) return;
      input.readOnly = true;
      try {
        if (input.value.trim() !== item.text) await correct(item, input.value);
        close();
      } finally {
        input.readOnly = false;
      }
    };
    const done = button("Save", "check", save, refresh);
    input.onkeydown = (event) => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      // Escape would close the drawer too, and Enter would go on to click the button that gets the focus.
      event.stopPropagation();
      event.preventDefault();
      if (event.key === "Enter") done.click();
      else close();
    };
    return element("div", { className: "qontext-row qontext-below" }, input, done, button("Cancel", "xmark", close, () => {}));
  }

  /** @param {Item} item */
  return function row(item) {
    const { text, line, pinned, outdated } = item;
    const key = `${host().chatId}\n${line.number ?? line.note?.at}\n${text}`;
    const act = (/** @type {string} */ verb, /** @type {string} */ name, /** @type {() => unknown} */ action) =>
      tool(verb, text, icon(name), handler(verb, action, refresh));
    const below = element("div", { className: "qontext-below" });

    function showBelow() {
      source.ariaExpanded = String(opened === key);
      below.replaceChildren(...(draft.key === key ? [editor(item, closeEditor)] : []), ...(opened === key ? [sourceOf(item)] : []));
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
    const edit = tool("Correct", text, icon("pen"), () => {
      draft = { key, text };
      showBelow();
      below.querySelector("input")?.focus();
    });
    const whole = line.speaker && line.marks.pinned;
    const pinTool = act(whole ? "Unpin its whole message" : pinned ? "Unpin" : "Pin", "thumbtack", () => pin(item, !pinned));
    pinTool.classList.toggle("qontext-on", pinned);
    showBelow();

    const made = element(
      "li",
      {},
      outdated ? element("s", { className: "qontext-text", title: "Outdated by something said later" }, text) : element("span", { className: "qontext-text" }, text),
      element("div", { className: "qontext-tools" }, source, edit, pinTool, act("Remove", "trash-can", () => remove(item))),
      below,
    );
    made.dataset.key = key;
    return made;
  };
}
