// The form in which a line is corrected.
import { button, element } from "./dom.js";

/**
 * @param {string} original the line as it stands
 * @param {{text: string}} draft what has been typed, which outlasts a redraw
 * @param {{save: (text: string) => Promise<unknown>, close: () => void, refresh: () => void}} actions
 */
export function createEditor(original, draft, { save, close, refresh }) {
  const field = element("textarea", { className: "text_pole", rows: 3, value: draft.text });
  field.ariaLabel = `What is true instead of: ${original}`;
  field.oninput = () => (draft.text = field.value);

  async function submit() {
    if (field.readOnly) return;
    field.readOnly = true;
    try {
      if (field.value.trim() !== original) await save(field.value);
      close();
    } finally {
      field.readOnly = false;
    }
  }

  const done = button("Save", "check", submit, refresh);
  const cancel = button("Cancel", "xmark", close, () => {});
  field.onkeydown = (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    // Escape would close the drawer too, and Enter would go on to click the button that gets the focus.
    event.stopPropagation();
    event.preventDefault();
    if (event.key === "Enter") done.click();
    else close();
  };
  return element("div", { className: "qontext-row qontext-editor" }, field, done, cancel);
}
