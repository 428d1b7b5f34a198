// The largest size of a pack, in characters: the user's own number, or else a share of the model's context.
import { host } from "./host.js";
import { readSettings } from "./settings.js";

const SHARE = 0.1;
const LEAST = 1200;
const MOST = 8000;
const STEP = 100; // so that the budget holds still while the measured size of a token wavers
const USUAL_RATE = 0.25; // tokens to a character of English

/** The tokens that a prompt may take. Only the interceptor is told this, so elsewhere it is read from the settings. */
function contextSizeOfSettings() {
  const { mainApi, chatCompletionSettings, maxContext } = host();
  if (mainApi !== "openai") return maxContext;
  const { openai_max_context: whole = 0, openai_max_tokens: reply = 0 } = chatCompletionSettings;
  return whole - reply;
}

/**
 * @param {number} [contextSize] in tokens
 * @param {number} [rate] tokens to a character, or 0 if there was no text to measure
 */
export function readBudget(contextSize = contextSizeOfSettings(), rate = 0) {
  const { budget } = readSettings();
  if (budget !== null) return budget;
  const share = (contextSize * SHARE) / (rate || USUAL_RATE);
  return Math.min(Math.max(Math.round(share / STEP) * STEP, LEAST), MOST);
}
