// Arguments are checked before anything changes: a wrong type is a TypeError, and a wrong value a RangeError.
import { len, strip } from "./strings.js";
import * as T from "../tables.js";
import { lower, tidy } from "./text.js";

/** A saved memory is damaged, is not ours, or was written by a newer release. */
export class FormatError extends Error {
  name = "FormatError";
}

/** @param {unknown} value */
export const typeName = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkText(name, value, longest = T.LONGEST_MESSAGE) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${typeName(value)}`);
  if (value.length > longest && len(value) > longest) {
    const [size, limit] = [len(value), longest].map((number) => number.toLocaleString("en"));
    throw new RangeError(`${name} has ${size} characters, and the limit is ${limit}`);
  }
  return value;
}

/**
 * A text that is not blank.
 * @param {string} name
 * @param {unknown} value
 */
export function checkLabel(name, value, longest = T.LONGEST_LABEL) {
  const label = checkText(name, value, longest);
  if (!strip(label, " \t\r\n")) throw new RangeError(`${name} must not be empty`);
  return label;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 */
export function checkCount(name, value, least) {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new TypeError(`${name} must be an integer, not ${typeof value === "number" ? value : typeName(value)}`);
  }
  if (value < least) throw new RangeError(`${name} must be at least ${least}, not ${value}`);
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkFlag(name, value) {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false, not ${typeName(value)}`);
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {unknown[]}
 */
export function checkList(name, value) {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array, not ${typeName(value)}`);
  return [...value];
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export function checkObject(name, value) {
  if (typeName(value) !== "object") throw new TypeError(`${name} must be an object, not ${typeName(value)}`);
  return /** @type {Record<string, unknown>} */ (value);
}

/** @param {unknown} tags */
export const checkTags = (tags) => checkList("tags", tags).map((tag) => checkLabel("each of tags", tag));

/** @param {unknown} measure */
export function checkMeasure(measure) {
  if (typeof measure !== "function") {
    throw new TypeError(`measure must be a function from a string to its size, not ${typeName(measure)}`);
  }
  return /** @type {(text: string) => number} */ (measure);
}

/**
 * Refuse a misspelt option, which would otherwise be ignored.
 * @template {object} O
 * @param {O} options
 * @param {string} known Names with spaces between them.
 */
export function checkOptions(options, known) {
  for (const name in checkObject("options", options)) {
    if (!known.split(" ").includes(name)) {
      throw new TypeError(`there is no option ${JSON.stringify(name)}, only ${known.replaceAll(" ", ", ")}`);
    }
  }
  return options;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export const optionalLabel = (name, value) => (value == null ? null : checkLabel(name, value));

/**
 * A speaker on one line, with a role in small letters.
 * @param {unknown} speaker
 */
export function speakerName(speaker) {
  const name = tidy(checkLabel("speaker", speaker)).split(/[ \n]/).filter(Boolean).join(" ");
  if (!name) throw new RangeError("speaker must not be empty");
  return T.ROLES.includes(lower(name)) ? lower(name) : name;
}

