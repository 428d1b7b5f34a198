// Where the pack stands in the prompt.
import { defuse } from "./defuse.js";
import { host } from "./host.js";
import { readSettings } from "./settings.js";

export const KEY = "qontext";
/** @type {Record<string, string>} By the kind of memory. */
const HEADINGS = {
  chat: "[Recalled from earlier in this conversation]",
  roleplay: "[Recalled from earlier in this story, oldest first. Things may have changed since.]",
};
/** @type {Record<string, number>} */
const POSITIONS = { after: 0, chat: 1, before: 2 };
const ROLES = { system: 0, user: 1 };

/**
 * A pack as the model sees it.
 * @param {string} pack
 */
export function headed(pack) {
  return pack && defuse(`${HEADINGS[readSettings().kind]}\n${pack}`);
}

function isFromUser() {
  const { position, role } = readSettings();
  return position === "chat" && role === "user";
}

/**
 * SillyTavern sends a pack again and again, until it is given another or an empty one.
 * @param {string} pack
 */
export function inject(pack) {
  const { position, depth } = readSettings();
  const role = isFromUser() ? ROLES.user : ROLES.system;
  host().setExtensionPrompt(KEY, headed(pack), POSITIONS[position], depth, false, role);
}

/**
 * Joins the pack to a message of the user's that stands beside it. Templates that refuse a system message in mid-chat
 * mostly refuse two user messages in a row as well.
 * @param {TavernPromptMessage[]} prompt
 */
export function joinToNeighbour(prompt) {
  if (!isFromUser() || !host().extensionPrompts[KEY]?.value) return;
  const isPlain = (/** @type {number} */ at) => prompt[at]?.role === "user" && typeof prompt[at].content === "string";
  const heading = HEADINGS[readSettings().kind];
  const at = prompt.findLastIndex(({ content }, place) => isPlain(place) && String(content).includes(heading));
  const neighbour = [at + 1, at - 1].find(isPlain);
  if (at < 0 || neighbour === undefined) return;
  const [first, second] = [Math.min(at, neighbour), Math.max(at, neighbour)];
  prompt.splice(first, 2, { ...prompt[neighbour], content: `${prompt[first].content}\n\n${prompt[second].content}` });
}
