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
 * @param {string} label
 * @param {string} iconName
 * @param {() => unknown} action
 * @param {() => void} after
 */
export function button(label, iconName, action, after) {
  const onclick = handler(label, action, after);
  return element(
    "button",
    { type: "button", className: "menu_button menu_button_icon", onclick },
    icon(iconName),
    label,
  );
}
