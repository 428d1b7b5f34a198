// Building elements. Strings only ever become text nodes, so chat text can't turn into markup.
import { report } from "../host.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} name of a Font Awesome icon, which SillyTavern ships */
export function icon(name) {
  return element("i", { className: `fa-solid fa-${name}`, ariaHidden: "true" });
}

/**
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function section(title, ...children) {
  return element("section", { ariaLabel: title }, element("h4", {}, title), ...children);
}

/**
 * An event handler that tells the user if it fails, and calls `after` either way.
 * @param {string} name of the action
 * @param {() => unknown} action
 * @param {() => void} after
 */
export function handler(name, action, after) {
  return async () => {
    try {
      await action();
    } catch (error) {
      report(`${name} failed`, error);
    }
    after();
  };
}

/**
 * A button that acts once for a double click, and once for a press of Enter however long it is held.
 * @param {Record<string, unknown>} properties
 * @param {() => unknown} act
 * @param {(Node | string)[]} children
 */
export function plainButton(properties, act, ...children) {
  const made = element("button", { type: "button", ...properties }, ...children);
  // By the second click another row may have moved under the pointer.
  made.onclick = (event) => {
    if (event.detail < 2) act();
  };
  made.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // The browser clicks a button on Enter, and SillyTavern would click it again.
    event.stopPropagation();
    if (event.repeat) event.preventDefault();
  };
  return made;
}

/**
 * @param {string} label
 * @param {string} iconName
 * @param {() => unknown} action
 * @param {() => void} after
 */
export function button(label, iconName, action, after) {
  const act = handler(label, action, after);
  return plainButton({ className: "menu_button menu_button_icon" }, act, icon(iconName), label);
}

/**
 * A row's button, which shows an icon and is named for its row.
 * @param {string} verb
 * @param {string} text of the row
 * @param {Node | string} face
 * @param {() => unknown} act
 */
export function tool(verb, text, face, act) {
  return plainButton({ className: "qontext-tool", title: verb, ariaLabel: `${verb}: ${text}` }, act, face);
}

/**
 * @param {string} id
 * @param {string} [text]
 */
export function note(id, text = "") {
  return element("small", { id, className: "qontext-note" }, text);
}

/**
 * A row of a list.
 * @param {string} key by which it is known again after a redraw
 * @param {Node | string} text
 * @param {Element[]} tools
 * @param {Element[]} below
 */
export function listRow(key, text, tools, ...below) {
  const words = element("span", { className: "qontext-text" }, text);
  const made = element("li", {}, words, element("div", { className: "qontext-tools" }, ...tools), ...below);
  made.dataset.key = key;
  return made;
}

/** @param {Element[]} elements */
export function box(...elements) {
  return element("div", { className: "qontext-box" }, ...elements);
}
