// Chats for the tests, in SillyTavern's own form.

let sent = 0;

export function message(name, mes, more = {}) {
  const send_date = new Date(Date.UTC(2025, 2, 10, 9) + 60_000 * sent++).toISOString();
  return { name, mes, is_user: name === "Wren", is_system: false, send_date, extra: {}, ...more };
}

const SIGHTS = ["A heron", "A line of geese", "A torn cloud", "Chimney smoke", "A stray kite", "A pale moth", "A crow"];
const MOTIONS = ["drifts over", "circles above", "slides past", "hangs over", "fades behind"];
const VIEWS = ["the rooftops", "the grey water", "the far hills", "the bare orchards", "the mudflats", "the dunes"];
const WEATHER = [
  "The wind rises and falls, and the long grass hisses with every gust.",
  "Thin rain blows through and stops as suddenly as it began.",
  "The light turns slowly from pewter to the colour of weak tea.",
  "Somewhere out of sight a gate bangs, again and again.",
];
const REMARKS = ["What a slow day.", "Strange weather.", "So quiet.", "How the hours crawl."];

/** Scenery in which nothing happens, from Wren and Mira in turn. */
export function scenery(count) {
  const pick = (list, at) => list[at % list.length];
  return Array.from({ length: count }, (_, at) => {
    const sight = `${pick(SIGHTS, at)} ${pick(MOTIONS, at)} ${pick(VIEWS, at)}.`;
    return message(
      at % 2 ? "Mira" : "Wren",
      `*${sight} ${pick(WEATHER, at)} ${pick(WEATHER, at + 1)}* ${pick(REMARKS, at)}`,
    );
  });
}

export const FACT = "My dog is called Biscuit.";
export const QUESTION = "What is my dog called?";

/** A chat whose message #1 holds FACT. */
export function longChat(length) {
  return [message("Mira", "Good morning."), message("Wren", FACT), ...scenery(length - 2)];
}
