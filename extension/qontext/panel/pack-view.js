// The pack that was last sent, and what it saved.
import { count } from "../host.js";
import { element, section } from "./dom.js";

/** @param {import("../interceptor.js").Sent} sent */
function summarise({ pack, tokens, older, saved }) {
  if (!older)
    return pack
      ? `${count(tokens, "token")}. The whole chat fits in the prompt.`
      : "None needed: the whole chat fits in the prompt.";
  const size = `${pack ? count(tokens, "token") : "Nothing was needed"} for ${count(older, "older message")}`;
  return saved > 0 ? `${size}: about ${count(saved, "token")} saved.` : `${size}.`;
}

export function createPackView() {
  const summary = element("small", { id: "qontext-saving", className: "qontext-note" });
  const text = element("div", { id: "qontext-pack", className: "qontext-box qontext-lines" });
  return {
    element: section("Last pack", text, summary),
    /** @param {import("../interceptor.js").Sent | null} sent */
    show(sent) {
      summary.textContent = sent ? summarise(sent) : "None yet. A pack is made for each reply.";
      text.textContent = sent?.pack ?? "";
      text.hidden = !sent?.pack;
    },
  };
}
