// The way from a line back to the message that it is from.
import { digest, sentences } from "../core/base/text.js";
import { host } from "../host.js";
import { sentenceOf } from "../records.js";
import { button, element } from "./dom.js";

/** @param {number} number */
export function goToMessage(number) {
  const drawer = document.querySelector("#extensions-settings-button:has(.openDrawer) .drawer-toggle");
  if (drawer instanceof HTMLElement) drawer.click();
  return host().executeSlashCommandsWithOptions(`/chat-jump ${number}`);
}

/**
 * The message that an item is from, with its sentence marked.
 * @param {import("../items.js").Item} item
 */
export function sourceOf({ line, knots }) {
  const { speaker, text, number } = line;
  const own = new Set(speaker ? knots.map(sentenceOf).map(digest) : []);
  const parts = sentences(text).flatMap((one) => [own.has(digest(one)) ? element("mark", {}, one) : one, " "]);
  const quote = element("blockquote", {}, element("b", {}, speaker ? `${speaker}: ` : "Your words: "), ...parts);
  if (number === undefined) return quote;
  const go = button(`Go to message #${number}`, "arrow-right", () => goToMessage(number), () => {});
  return element("div", {}, quote, go);
}
