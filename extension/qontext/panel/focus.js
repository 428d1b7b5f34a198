// The keyboard's place in the panel: moving it within a list, and keeping it while the panel is redrawn.

const ROW_TOOLS = ".qontext-tools button";

/** @param {Element} control */
const isShown = (control) => control.getClientRects().length > 0;

/** @param {Element} root */
const controls = (root) => [...root.querySelectorAll("button, input, textarea")].filter(isShown);

/**
 * @param {Element} root
 * @returns {HTMLElement[]}
 */
const toolsOf = (root) => [...root.querySelectorAll(ROW_TOOLS)].filter((tool) => tool instanceof HTMLElement);

/**
 * The tool that a key moves to, or nothing if it is no key of the list's.
 * @param {HTMLElement} list
 * @param {HTMLElement} tool
 * @param {string} key
 */
function toolAfterKey(list, tool, key) {
  const rows = [...list.querySelectorAll("li")].map(toolsOf).filter((tools) => tools.length);
  const row = rows.findIndex((tools) => tools.includes(tool));
  const column = rows[row].indexOf(tool);
  const place = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [0, column],
    End: [rows.length - 1, column],
  }[key];
  if (!place) return undefined;
  const tools = rows[place[0]] ?? rows[row];
  return tools[Math.min(Math.max(place[1], 0), tools.length - 1)];
}

/**
 * Makes all the tools of a list one stop for Tab, within which the arrow keys, Home and End move.
 * @param {HTMLElement} list
 * @returns {(...children: (Node | string)[]) => void} replaces what the list holds
 */
export function asOneTabStop(list) {
  /** @param {EventTarget | null} stop */
  function moveStop(stop) {
    for (const tool of toolsOf(list)) tool.tabIndex = tool === stop ? 0 : -1;
  }
  list.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(ROW_TOOLS)) moveStop(target);
  });
  list.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || !target.matches(ROW_TOOLS)) return;
    const next = toolAfterKey(list, target, key);
    if (!next) return;
    // SillyTavern would take an arrow for a swipe, or for editing the last message.
    event.stopPropagation();
    event.preventDefault();
    next.focus();
  });
  return (...children) => {
    list.replaceChildren(...children);
    moveStop(toolsOf(list)[0]);
  };
}

/**
 * Redraws, and gives the focus back: to the same control of the same row or, if that row has gone, of the row that
 * took its place, or else to the nearest control that is left.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  const active = document.activeElement;
  if (!active || !root.contains(active)) return redraw();
  const row = active.closest("li");
  const area = active.closest("section") ?? root;
  const rowAt = row ? [...area.querySelectorAll("li")].indexOf(row) : -1;
  const controlAt = controls(row ?? root).indexOf(active);
  const areaAt = controls(root).indexOf(controls(area)[0]);
  redraw();
  if (root.contains(document.activeElement) && isShown(/** @type {Element} */ (document.activeElement))) return;

  const rows = row ? [...area.querySelectorAll("li")].filter(isShown) : [];
  const heir = rows.find(({ dataset }) => dataset.key === row?.dataset.key) ?? rows[Math.min(rowAt, rows.length - 1)];
  const choices = controls(heir ?? root);
  const target = choices[Math.min(row && !heir ? areaAt : controlAt, choices.length - 1)];
  if (target instanceof HTMLElement) target.focus();
}
