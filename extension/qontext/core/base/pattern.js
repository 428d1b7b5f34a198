// Regular expressions with the methods of Python's. Offsets count UTF-16 units.

export class Pattern {
  /** @type {RegExp | undefined} */
  #anchored;
  /** @type {RegExp | undefined} */
  #free;

  /** @param {string} source It is compiled on first use. */
  constructor(source) {
    this.source = source;
  }

  /**
   * The match that starts exactly at `start`.
   * @param {string} text
   */
  match(text, start = 0) {
    this.#anchored ??= new RegExp(this.source, "uy");
    this.#anchored.lastIndex = start;
    return this.#anchored.exec(text);
  }

  /**
   * The first match at or after `start`.
   * @param {string} text
   */
  search(text, start = 0) {
    return this.#from(start).exec(text);
  }

  /**
   * Every match, with its groups.
   * @param {string} text
   */
  all(text, start = 0) {
    const found = [];
    for (let match = this.search(text, start); match;) {
      found.push(match);
      const end = endOf(match);
      match = this.search(text, match[0] ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1));
    }
    return found;
  }

  /**
   * The text of every match.
   * @param {string} text
   * @returns {string[]}
   */
  texts(text) {
    return text.match(this.#from(0)) ?? [];
  }

  /**
   * @param {string} text
   * @param {string | ((whole: string, ...groups: any[]) => string)} replacement As for `String.replace`.
   */
  replace(text, replacement) {
    return text.replace(this.#from(0), /** @type {string} */ (replacement));
  }

  /** @param {number} start */
  #from(start) {
    this.#free ??= new RegExp(this.source, "ug");
    this.#free.lastIndex = start;
    return this.#free;
  }
}

/** @param {RegExpExecArray} match */
export const endOf = (match) => match.index + match[0].length;

/**
 * Which of a pattern's alternatives matched, counting from 0, where each is one group.
 * @param {RegExpExecArray} match
 */
export const firstGroup = (match) => Math.max(match.findIndex((group, i) => i > 0 && group !== undefined) - 1, 0);
