// The drawer in SillyTavern's extension settings, and when it is redrawn.
import { itemsOf } from "../items.js";
import { element } from "./dom.js";
import { createFileView } from "./file-view.js";
import { keepingFocus } from "./focus.js";
import { createKnotsView } from "./knots-view.js";
import { createPackView } from "./pack-view.js";
import { createRemovedView } from "./removed-view.js";
import { createSceneView } from "./scene-view.js";
import { createSettingsView } from "./settings-view.js";

/**
 * @param {import("../chat-memory.js").ChatMemory} chatMemory
 * @param {() => void} onSettingsChange
 */
export function createPanel(chatMemory, onSettingsChange) {
  const pack = createPackView();
  const views = [createSceneView(refresh), createKnotsView(refresh), createRemovedView(refresh), createFileView(chatMemory, refresh)];
  const status = element("small", { id: "qontext-status", className: "qontext-note", role: "status" });
  const memoryViews = element("div", { hidden: true }, ...views.map((view) => view.element));
  const content = element(
    "div",
    { className: "inline-drawer-content" },
    createSettingsView(onSettingsChange),
    pack.element,
    memoryViews,
    status,
  );
  let visible = false;
  let drawing = false;

  /** Returns at once, because SillyTavern waits for its listeners. A hidden panel is drawn when it comes into view. */
  function refresh() {
    if (!visible || drawing) return;
    drawing = true;
    status.textContent = "Reading the chat…";
    setTimeout(draw);
  }

  async function draw() {
    pack.show();
    try {
      await chatMemory.use((view) => {
        drawing = false;
        status.textContent = "";
        memoryViews.hidden = false;
        const items = itemsOf(view).filter(({ strike }) => !strike);
        keepingFocus(memoryViews, () => views.forEach(({ show }) => show(view, items)));
      });
    } catch (error) {
      drawing = false;
      status.textContent = `Can't read this chat: ${error instanceof Error ? error.message : error}`;
      memoryViews.hidden = true;
    }
  }

  new IntersectionObserver((changes) => {
    visible = changes[changes.length - 1].isIntersecting;
    refresh();
  }).observe(content);

  const header = element(
    "div",
    { className: "inline-drawer-toggle inline-drawer-header" },
    element("b", {}, "Qontext"),
    element("div", { className: "inline-drawer-icon fa-solid fa-circle-chevron-down down" }),
  );
  return {
    element: element("div", { id: "qontext" }, element("div", { className: "inline-drawer" }, header, content)),
    showPack: pack.show,
    refresh,
    /** Shows nothing of the last memory while the next is being read. */
    restart() {
      memoryViews.hidden = true;
      refresh();
    },
  };
}
