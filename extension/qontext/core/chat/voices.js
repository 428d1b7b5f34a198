// Which parts of a turn are its speaker's own words.
import { endOf } from "../base/pattern.js";
import { hasAny } from "../base/lists.js";
import { among, len, lstrip, rstrip, startsSmall, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { tagLexicon } from "../language/tagger.js";
import { lower, tidy } from "../base/text.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */

/**
 * A text in parts, each with the name of the element that holds it, if any.
 * @param {string} text
 */
function markedUp(text) {
  const first = text.indexOf("<");
  const tags = first >= 0 && !text.slice(0, first).includes("```") ? T.MARKUP.all(text) : [];
  const last = new Map(tags.filter((tag) => tag[1]).map((tag) => [lower(tag[2]), tag.index]));
  const parts = [];
  let [start, inside] = [0, ""];
  for (const tag of tags) {
    const name = lower(tag[2]);
    const closed = (last.get(name) ?? -1) > tag.index && "\n>".includes(text.charAt(tag.index - 1));
    const whole = T.THOUGHT_TAGS.has(name) || closed;
    if ((name === inside && tag[1]) || (!inside && whole && !T.WRAPPING_TAGS.has(name))) {
      // A model's template may open its thinking for it, so that only the closing tag is in the text.
      parts.push([tag[1] ? name : "", text.slice(start, tag.index)]);
      [start, inside] = [endOf(tag), tag[1] ? "" : name];
    }
  }
  return [...parts, [inside, text.slice(start)]];
}

/**
 * A turn in parts, each with whether it is the speaker's own words. A model's thinking is left out.
 * @param {string} text
 * @param {boolean} typed What a person typed may have been wrapped by a host, or hold a quotation.
 */
export function voiced(text, typed) {
  /** @type {[own: boolean, text: string][]} */
  const parts = [];
  for (const [element, part] of markedUp(text)) {
    if (T.THOUGHT_TAGS.has(element)) continue;
    let start = 0;
    for (const held of typed && !element && !part.includes("```") ? T.HELD_LINE.all(part) : []) {
      parts.push([true, part.slice(start, held.index)], [false, lstrip(held[0], "\n >")]);
      start = endOf(held);
    }
    parts.push([!(typed && element), part.slice(start)]);
  }
  return parts;
}

/**
 * Whether the tagger knows a word, or its singular, as something other than a name.
 * @param {string} word
 */
export function isCommonWord(word) {
  const lexicon = tagLexicon();
  return (lexicon.get(word) ?? lexicon.get(rstrip(word, "s")) ?? "M")[0] !== "M";
}

/**
 * What opens a line of somebody else's, as a bridge to a group chat writes it: "<ilse> ", "Zainab: ".
 * @param {string} sentence
 * @param {Analysis} whole
 * @param {Analysis} words
 */
export function speakerLabel(sentence, whole, words) {
  const bracketed = among(whole.at(0), "< [");
  const label = bracketed || whole.low.includes(":") ? T.SPEAKER_LABEL.match(sentence) : null;
  if (!label || T.FIRST_PERSON.has(whole.low[0]) || !(bracketed || hasAny(T.FIRST_PERSON, whole.low.slice(2))))
    return "";
  if (whole.at(1) === ":" && isCommonWord(whole.low[0]) && !T.ROLES.includes(whole.low[0])) return ""; // a heading
  const line = words.line();
  return T.OPENER.match(whole.line()) || T.BORROWED.search(line) || T.HOUSE_RULE.match(line) ? "" : label[0];
}

/**
 * Join the lines of a sentence that was wrapped, and a list of short items to the line that brings it in.
 * @param {string} text
 */
export function unwrapped(text) {
  let [out, last, listing] = ["", "", false];
  for (const written of tidy(text).split("\n")) {
    const line = strip(written, " ");
    const item = T.LIST_ITEM.match(line);
    const unfinished = line && !item && T.UNFINISHED.has(last.slice(last.lastIndexOf(" ") + 1));
    let added = `\n${line}`;
    if (item && (listing || last.endsWith(":"))) added = (listing ? ", " : " ") + item[1];
    else if (unfinished || (len(last) > 55 && startsSmall(last.slice(-1)) && startsSmall(line))) added = ` ${line}`;
    [out, last, listing] = [out + added, line, added[0] !== "\n" && item !== null];
  }
  return out;
}
