// Which of the chat's messages the model will see for itself.
import { host } from "./host.js";

const SAMPLE = 20_000; // characters of recent history whose tokens are counted, to learn the size of a token
const MESSAGE_OVERHEAD = 6; // tokens for a message's role and name
// Lorebook entries are chosen after the interceptors have run. This is what their default budget leaves.
const SHARE_OF_CONTEXT = 0.75;

/** @param {TavernMessage[]} messages */
export function characters(messages) {
  return messages.reduce((sum, message) => sum + (message.mes?.length ?? 0), 0);
}

/**
 * Tokens to a character, with the user's tokenizer and in the chat's language.
 * @param {TavernMessage[]} history
 */
export async function tokenRate(history) {
  const sample = history
    .slice(-100)
    .map((message) => message.mes)
    .join("\n")
    .slice(-SAMPLE);
  return sample ? (await host().getTokenCountAsync(sample)) / sample.length : 0;
}

/** The size of what goes before the history. It is taken unexpanded, because expanding it would run its macros. */
function preambleCharacters() {
  const context = host();
  const { description, personality, scenario } = context.characters[context.characterId ?? -1] ?? {};
  const { prompts = [], prompt_order: orders = [] } = context.chatCompletionSettings;
  const enabled = new Set(
    orders.flatMap(({ order }) => order.filter((row) => row.enabled).map((row) => row.identifier)),
  );
  const instructions =
    context.mainApi === "openai"
      ? prompts.filter((prompt) => enabled.has(prompt.identifier)).map((prompt) => prompt.content)
      : [context.powerUserSettings.sysprompt?.content];
  const injected = Object.values(context.extensionPrompts).map((prompt) => prompt.value);
  const { persona_description: persona } = context.powerUserSettings;
  return [description, personality, scenario, persona, ...instructions, ...injected].join("").length;
}

/**
 * The newest messages that are sure to fit. SillyTavern cuts the history only later, so this is an estimate, and a low
 * one: repeating a message costs a few tokens, while wrongly trusting that it is there loses it.
 * @param {TavernMessage[]} history
 * @param {{contextSize: number, budget: number, rate: number}} sizes
 */
export function fitting(history, { contextSize, budget, rate }) {
  let room = contextSize * SHARE_OF_CONTEXT - (preambleCharacters() + budget) * rate;
  let start = history.length;
  for (; start > 0; start--) {
    room -= characters([history[start - 1]]) * rate + MESSAGE_OVERHEAD;
    if (room < 0 && start < history.length) break;
  }
  return history.slice(start);
}

/**
 * The ids of the lines behind some of a prompt's messages. These are copies with altered text and no id, and other
 * extensions add and remove some, so they are matched by name and date, newest first.
 * @param {TavernMessage[]} copies
 * @param {Map<string, import("./lines.js").Line>} lines
 */
export function idsOf(copies, lines) {
  const key = (/** @type {TavernMessage} */ message) => `${message.name}\n${message.send_date}`;
  /** @type {Map<string, string[]>} */
  const candidates = new Map();
  for (const [id, { message }] of lines) {
    if (!message) continue;
    const alike = candidates.get(key(message)) ?? [];
    alike.push(id);
    candidates.set(key(message), alike);
  }
  const { ignore } = host().symbols;
  const sent = copies.filter((copy) => copy.mes && !copy.is_system && !copy.extra?.[ignore]);
  return new Set(sent.flatMap((copy) => candidates.get(key(copy))?.pop() ?? []));
}
