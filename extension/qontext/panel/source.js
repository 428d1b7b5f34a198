// The way from a line back to the message that it is from.
import { sentences, tidy } from "../core/base/text.js";
import { host } from "../host.js";
import { sentenceOf } from "../records.js";
import { likeness } from "../words.js";
import { button, element } from "./dom.js";

/** @param {number} number */
export function goToMessage(number) {
  const drawer = document.querySelector("#extensions-settings-button:has(.openDrawer) .drawer-toggle");
  if (drawer instanceof HTMLElement) drawer.click();
  return host().executeSlashCommandsWithOptions(`/chat-jump ${number}`);
}

/**
 * A message with one sentence marked. If markup stands within that, it is the sentence that is most like it.
 * @param {string} message
 * @param {string} sentence
 */
function withMark(message, sentence) {
  const text = tidy(message);
  const byLikeness = (/** @type {string} */ a, /** @type {string} */ b) => likeness(b, sentence) - likeness(a, sentence);
  const marked = text.includes(sentence) ? sentence : sentences(text).sort(byLikeness)[0];
  const start = text.indexOf(marked);
  return [text.slice(0, start), element("mark", {}, marked), text.slice(start + marked.length)];
}

/**
 * The message that an item is from, with its sentence marked.
 * @param {import("../items.js").Item} item
 */
export function sourceOf({ line, knots }) {
  const { speaker, text, number } = line;
  const parts = speaker ? withMark(text, sentenceOf(knots[0])) : [text];
  const quote = element("blockquote", {}, element("b", {}, speaker ? `${speaker}: ` : "Your words: "), ...parts);
  if (number === undefined) return quote;
  const go = button(`Go to message #${number}`, "arrow-right", () => goToMessage(number), () => {});
  return element("div", {}, quote, go);
}
