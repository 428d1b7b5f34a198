// The user's settings, which hold for all chats.
import { host } from "./host.js";

/**
 * @typedef {object} Settings
 * @property {string} mode
 * @property {string} kind
 * @property {number | null} budget null to follow the size of the context
 * @property {number} keep
 * @property {string} position
 * @property {number} depth
 * @property {string} role
 * @property {string} hidden
 *
 * @typedef {{label: string, hint: string, initial: string, choices: Record<string, string>}} Choice
 * @typedef {{label: string, hint: string, initial: number | null, min: number, max: number}} Amount
 *   One that starts as null may be left empty.
 */

/** @type {Record<keyof Settings, Choice | Amount>} */
export const FIELDS = {
  mode: {
    label: "Mode",
    hint: "Whether the pack goes into the prompt, and whether older messages stay there",
    initial: "augment",
    choices: { regular: "Regular (off)", augment: "Augment history", replace: "Replace history" },
  },
  kind: {
    label: "Memory",
    hint: "Roleplay also tracks places, possessions, conditions, kinship and promises",
    initial: "roleplay",
    choices: { chat: "Chat", roleplay: "Roleplay" },
  },
  budget: {
    label: "Budget (characters)",
    hint: "The largest size of a pack. Left empty, it is a tenth of the context, from 1,200 to 8,000 characters",
    initial: null,
    min: 50,
    max: 100_000,
  },
  keep: { label: "Messages kept", hint: "The newest messages that replace mode sends", initial: 6, min: 1, max: 1000 },
  position: {
    label: "Position",
    hint: "Where the pack goes. In the chat, it leaves the start of the prompt alone for caches",
    initial: "chat",
    choices: { before: "Before main prompt", after: "After main prompt", chat: "In chat, at depth" },
  },
  depth: { label: "Depth", hint: "How many messages follow the pack", initial: 2, min: 0, max: 1000 },
  role: {
    label: "Role",
    hint: "Whose message a pack in the chat is. Some models refuse a system message there",
    initial: "user",
    choices: { user: "User", system: "System" },
  },
  hidden: {
    label: "Hidden messages",
    hint: "Whether the pack draws on messages that you have hidden from the model",
    initial: "remember",
    choices: { remember: "Remember", skip: "Leave out" },
  },
};

/** What was in force for those who saved settings without these. A new user's first save holds both. */
const FORMER_DEFAULTS = { hidden: "skip", budget: 1200 };

/**
 * Why a setting can't have a value, or "" if it can.
 * @param {Choice | Amount} field
 * @param {unknown} value
 */
function objection(field, value) {
  if ("choices" in field) {
    const choices = Object.keys(field.choices);
    return choices.some((choice) => choice === value) ? "" : `${field.label} must be one of ${choices.join(", ")}`;
  }
  if (value === null && field.initial === null) return "";
  const fits = typeof value === "number" && Number.isInteger(value) && value >= field.min && value <= field.max;
  return fits ? "" : `${field.label} must be a whole number from ${field.min} to ${field.max}`;
}

/**
 * @param {keyof Settings} name
 * @param {unknown} value
 */
export function checkSetting(name, value) {
  const reason = objection(FIELDS[name], value);
  if (reason) throw new RangeError(reason);
}

/** @returns {Settings} */
export function readSettings() {
  const stored = host().extensionSettings.qontext ?? {};
  /** @type {Record<string, unknown>} */
  const saved = Object.keys(stored).length ? { ...FORMER_DEFAULTS, ...stored } : stored;
  return /** @type {Settings} */ (
    Object.fromEntries(
      Object.entries(FIELDS).map(([name, field]) => [
        name,
        objection(field, saved[name]) ? field.initial : saved[name],
      ]),
    )
  );
}

/**
 * @param {keyof Settings} name
 * @param {unknown} value
 */
export function writeSetting(name, value) {
  checkSetting(name, value);
  const context = host();
  const { hidden, budget } = readSettings();
  context.extensionSettings.qontext = { ...context.extensionSettings.qontext, hidden, budget, [name]: value };
  context.saveSettingsDebounced();
}
