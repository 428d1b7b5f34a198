// The pack that was last sent, and what it saved.
import { count, host } from "../host.js";
import { originOf } from "../removals.js";
import { element, listRow, note, section, tool } from "./dom.js";
import { asOneTabStop, keepingFocus } from "./focus.js";
import { goToMessage } from "./source.js";

/** @typedef {import("../interceptor.js").Sent} Sent */

const UNFIT_NAMED = 3;

/** @param {Sent} sent */
export function summarise({ pack, tokens, older, skipped, saved }) {
  const size = pack ? count(tokens, "token") : "Nothing was recalled";
  const sentences = [];
  if (older) sentences.push(`${size} for ${count(older, "message")} that the prompt may not hold.`);
  else sentences.push(`${size}. ${skipped ? "The visible messages fit" : "The whole chat fits"} in the prompt.`);
  if (saved > 0) sentences.push(`About ${count(saved, "token")} saved.`);
  if (skipped) sentences.push(`Not remembered: ${count(skipped, "hidden message")}.`);
  return sentences.join(" ");
}

/** @param {string[]} unfit */
function leftOut(unfit) {
  if (!unfit.length) return "";
  const named = unfit.slice(0, UNFIT_NAMED).map((text) => `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`);
  const rest = unfit.length > UNFIT_NAMED ? ` and ${unfit.length - UNFIT_NAMED} more` : "";
  return `${count(unfit.length, "added or pinned fact")} did not fit: ${named.join(", ")}${rest}.`;
}

/**
 * @param {import("../recall.js").Passage} passage
 * @param {number} at
 */
function passageRow({ text, line }, at) {
  const { message } = line;
  if (!message) return listRow(String(at), text, [element("small", {}, originOf(line))]);
  // Messages may have been deleted since the pack was made.
  const number = host().chat.indexOf(message);
  if (number < 0) return listRow(String(at), text, [element("small", {}, "deleted")]);
  const link = tool(`Go to message #${number}`, text, `#${number}`, () => goToMessage(number));
  link.classList.add("qontext-link");
  return listRow(String(at), text, [link]);
}

export function createPackView() {
  /** @type {Sent | null} */
  let last = null;
  const summary = note("qontext-saving");
  const warning = element("p", { id: "qontext-unfit", className: "qontext-warning" });
  const list = element("ul", { id: "qontext-pack", className: "qontext-box qontext-lines" });
  const fill = asOneTabStop(list);

  /** @param {Sent | null} [sent] by default, the last one again */
  function show(sent = last) {
    last = sent;
    summary.textContent = sent ? summarise(sent) : "None yet. A pack is made for each reply.";
    warning.textContent = leftOut(sent?.unfit ?? []);
    keepingFocus(list, () => fill(...(sent?.passages ?? []).map(passageRow)));
    list.hidden = !sent?.pack;
  }

  show();
  return { element: section("Last pack", list, summary, warning), show };
}
