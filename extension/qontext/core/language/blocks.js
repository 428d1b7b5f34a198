// Reads a text's layout, as people and models write it in Markdown, HTML or neither. blocks.py defines the terms.
import { nth } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { count, head, len, lstrip, rstrip, startsSmall, startsWithDigit, strip } from "../base/strings.js";
import { lower, tidy } from "../base/text.js";
import * as T from "../tables.js";

/**
 * @typedef {object} Block
 * @property {string} kind "text", "heading", "item", "row", "quote" or "code".
 * @property {string} text A row's is "Column: value; Column: value".
 * @property {string} heading The heading above it or, for an item, the line or outer item that brings its list in.
 * @property {string} label An item's own number or letter.
 * @property {number} place An item's place in its list, from 1.
 * @property {string} element The name of the element that holds it, unless that only wraps it.
 * @property {number} paragraph Blocks with no empty line between them have the same.
 */

/** @type {(name: string, closing: boolean, inside: string, before: string) => boolean} */
function isElementEdge(name, closing, inside, before) {
  if (T.UNSEEN_TAGS.has(inside) || (closing && inside)) return closing && name === inside;
  if (T.UNSEEN_TAGS.has(name)) return true;
  const isPlain = !name || T.WRAPPING_TAGS.has(name) || T.LONE_TAGS.has(name);
  return !(closing || inside || isPlain) && "\n>".includes(before);
}

/**
 * A text in parts without their tags, each with the name of the element that holds it, if any.
 * @param {string} text
 */
export function splitElements(text) {
  if (!text.includes("<")) return [["", text]];
  const tags = T.CODE_OR_TAG.all(text).filter((tag) => tag[1] || tag[3]);
  const closesAt = new Map(tags.filter((tag) => tag[2]).map((tag) => [lower(tag[3]), tag.index]));
  const parts = [];
  let [part, start, inside] = ["", 0, ""];
  for (const tag of tags) {
    const [name, closing] = [lower(tag[3] ?? ""), !!tag[2]];
    const closed = closing || (closesAt.get(name) ?? -1) > tag.index;
    if (!(closed || tag[1] || T.LONE_TAGS.has(name) || T.THOUGHT_TAGS.has(name))) continue;
    part += text.slice(start, tag.index);
    start = endOf(tag);
    if (isElementEdge(name, closing, inside, text.charAt(tag.index - 1))) {
      // A model's template may open its thinking for it, so that only the closing tag is in the text.
      parts.push([closing ? name : inside, part]);
      [part, inside] = ["", closing ? "" : name];
    } else if (T.BREAKING_TAGS.has(name)) {
      part += "\n";
    }
  }
  parts.push([inside, part + text.slice(start)]);
  return parts.filter(([element, held]) => held && !T.UNSEEN_TAGS.has(element));
}

/**
 * A text as its reader would see it, without tags and without a model's thinking.
 * @param {string} text
 */
export const withoutTags = (text) =>
  splitElements(text)
    .map(([, part]) => part)
    .join("\n");

/** @param {string} text */
const plain = (text) => (text.includes("`") ? text : text.replaceAll("**", ""));

/** @param {string} text */
const asHeading = (text) => (len(text) <= T.LONGEST_HEADING && !text.includes("\n") ? rstrip(text, ": ") : "");

/** @type {(before: string, line: string) => boolean} */
function isWrapped(before, line) {
  if (T.UNFINISHED.has(before.slice(before.lastIndexOf(" ") + 1))) return true;
  return len(before) > T.WRAP_WIDTH && startsSmall(before.slice(-1)) && startsSmall(line);
}

class BlockReader {
  /** @type {Block[]} */
  blocks = [];
  element = "";
  heading = "";
  paragraph = 0;
  /** @type {string[]} Of the table that is being read. */
  columns = [];
  /** @type {{indent: number, item: Block}[]} The open lists from the outside in, with their last item. */
  lists = [];

  /** @param {string} written */
  read(written) {
    const line = lstrip(written, " ");
    if (T.RULE_LINE.match(line)) return;
    const [item, heading] = [T.ITEM_LINE.match(line), T.HEADING_LINE.match(line)];
    if (!line) {
      this.paragraph++;
      this.columns = [];
    } else if (item) {
      this.#item(plain(line.slice(item[0].length)), item[1] ?? item[2] ?? "", written.length - line.length);
    } else if (line[0] === "|" && count(line, "|") > 2) {
      const cells = strip(line, "|").split("|");
      this.#row(cells.map((cell) => strip(plain(cell), " ")));
    } else if (heading) {
      [this.heading, this.lists] = ["", []];
      this.#add("heading", plain(heading[1] ?? heading[2]));
      this.heading = asHeading(nth(this.blocks, -1).text);
    } else if (line[0] === ">" || T.HOST_NOTE.match(line)) {
      this.#flowing("quote", plain(lstrip(line, "> ")));
    } else {
      if (written[0] !== " ") this.lists = [];
      this.#flowing(line.startsWith("```") ? "code" : "text", plain(line));
    }
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  #add(kind, text, heading = this.heading, label = "", place = 0) {
    this.blocks.push({ kind, text, heading, label, place, element: this.element, paragraph: this.paragraph });
  }

  /**
   * Add a line, to the block before it if that goes on here.
   * @param {string} kind
   * @param {string} line
   */
  #flowing(kind, line) {
    const last = this.blocks.at(-1);
    if (last && last.element === this.element && len(last.text) < 2000) {
      if (kind === "code" && last.kind === "text" && last.text.endsWith(":")) {
        last.text += `\n${line}`;
        return;
      }
      if (last.kind === kind && last.paragraph === this.paragraph && line && isWrapped(last.text, line)) {
        last.text += ` ${line}`;
        return;
      }
    }
    if (line) this.#add(kind, line);
  }

  /**
   * @param {string} text
   * @param {string} label
   * @param {number} indent
   */
  #item(text, label, indent) {
    while (this.lists.length && nth(this.lists, -1).indent > indent) this.lists.pop();
    const before = this.lists.at(-1)?.indent === indent ? nth(this.lists, -1).item : null;
    if (before?.label && !label) {
      this.#item(text, label, indent + 1); // bullets under a numbered item are often not indented
      return;
    }
    const heading = before ? before.heading : this.#leadIn();
    if (before) this.lists.pop();
    this.#add("item", text, heading, label, startsWithDigit(label) ? Number(label) : (before?.place ?? 0) + 1);
    this.lists.push({ indent, item: nth(this.blocks, -1) });
  }

  /** What a new list stands under. */
  #leadIn() {
    const [outer, last] = [this.lists.at(-1)?.item, this.blocks.at(-1)];
    if (outer) return asHeading(outer.text) || outer.heading;
    if (last?.kind === "text" && last.text.endsWith(":"))
      return asHeading(nth(last.text.split(". "), -1)) || this.heading;
    return this.heading;
  }

  /** @param {string[]} cells */
  #row(cells) {
    const { columns } = this;
    if (!columns.length) {
      this.columns = cells.map((name) => head(name, T.LONGEST_HEADING));
      return;
    }
    const named = cells.map((cell, i) => (cell && columns[i] ? `${columns[i]}: ${cell}` : cell));
    this.#add("row", named.filter(Boolean).join("; "));
  }
}

/** @param {string} text */
export function readBlocks(text) {
  const reader = new BlockReader();
  for (const [element, part] of splitElements(tidy(text))) {
    reader.element = element;
    const lines = part.includes("```") ? T.LINE_OR_FENCE.texts(`${part}\n`) : part.split("\n");
    for (const line of lines) reader.read(rstrip(line, "\n "));
    reader.read("");
  }
  return reader.blocks;
}
