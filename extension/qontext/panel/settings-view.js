// The settings form.
import { FIELDS, readSettings, writeSetting } from "../settings.js";
import { element, handler } from "./dom.js";

/**
 * What a control holds. An empty field is null, and one that holds no number is NaN.
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function valueOf(control) {
  if (control instanceof HTMLSelectElement) return control.value;
  return control.value || control.validity.badInput ? control.valueAsNumber : null;
}

/** @param {() => void} onChange */
export function createSettingsView(onChange) {
  const names = /** @type {(keyof typeof FIELDS)[]} */ (Object.keys(FIELDS));
  const controls = new Map(names.map((name) => [name, createControl(name)]));

  /** @param {keyof typeof FIELDS} name */
  function createControl(name) {
    const field = FIELDS[name];
    const common = { id: `qontext-${name}`, className: "text_pole" };
    const control =
      "choices" in field
        ? element("select", common, ...Object.entries(field.choices).map(([value, label]) => new Option(label, value)))
        : element("input", { ...common, type: "number", min: String(field.min), max: String(field.max) });
    if (field.initial === null) control.setAttribute("placeholder", "Automatic");
    const change = () => {
      writeSetting(name, valueOf(control));
      onChange();
    };
    control.onchange = handler("The change", change, show);
    return control;
  }

  function show() {
    const settings = readSettings();
    for (const [name, control] of controls) {
      control.value = String(settings[name] ?? "");
      const placesInChat = name === "depth" || name === "role";
      control.disabled = (name === "keep" && settings.mode !== "replace") || (placesInChat && settings.position !== "chat");
    }
  }

  const labels = [...controls].map(([name, control]) =>
    element("label", { title: FIELDS[name].hint }, element("small", {}, FIELDS[name].label), control),
  );
  show();
  return element("div", { className: "qontext-settings" }, ...labels);
}
