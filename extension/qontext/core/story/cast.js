// The characters, in plain data whose every change goes through the journal, so that a turn is undone exactly.
import { nth, same } from "../base/lists.js";
import { endsWithAny, head, rstrip, slice } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, lower } from "../base/text.js";
import { nounOf } from "./nouns.js";

/** @type {(these: readonly string[], those: readonly string[]) => boolean} */
export const within = (these, those) => these.every((word) => those.includes(word));

/** @param {string} name */
const wordsOf = (name) => lower(name).replaceAll(".", "").split(" ");

/**
 * The words of a name, less any title that is not all of it. "Mira's cat" is one word, since it is not Mira.
 * @param {string} name
 */
function nameWords(name) {
  const low = name.includes("'s ") ? [lower(name)] : wordsOf(name);
  const words = low.filter((word) => !(low[0] !== "the" && T.TITLES.has(word)) && word !== "the" && word !== "of");
  return words.length ? words : low.slice(-1);
}

/** @param {string} word */
export function genderOf(word) {
  const base = word.slice(word.lastIndexOf("-") + 1);
  return T.WOMEN.has(base) ? "she" : T.MEN.has(base) ? "he" : (T.TITLES.get(word) ?? "");
}

export class Cast {
  /**
   * @param {Map<string, any>} table
   * @param {import("../base/journal.js").Journal} journal
   */
  constructor(table, journal) {
    this.table = table;
    this.journal = journal;
  }

  /** @type {(key: string) => readonly any[]} */
  recall(key) {
    return this.table.get(`~${key}`) ?? [];
  }

  /** @param {string} key */
  knows(key) {
    return this.table.has(`~${key}`);
  }

  /** @type {(key: string, items: readonly unknown[]) => void} */
  keep(key, items) {
    if (!same(this.recall(key), items)) this.journal.put(this.table, `~${key}`, items.length ? [...items] : null);
  }

  /** @type {(key: string, item: string) => void} Put an item first among the latest few. */
  note(key, item) {
    this.keep(key, [item, ...this.recall(key).filter((other) => other !== item)].slice(0, T.RECENT));
  }

  /** @type {(key: string) => string} */
  one(key) {
    return this.recall(key)[0] ?? "";
  }

  /** @type {(key: string) => number} */
  count(key) {
    return this.recall(key)[0] ?? 0;
  }

  /** @param {string} who */
  name(who) {
    return this.one(`called ${who}`) || who;
  }

  /** @type {(name: string) => string} Who goes by this name: in full, in part, by a title, or by its first letters. */
  find(name) {
    if (!name || this.knows(`words ${name}`)) return name;
    const words = nameWords(name);
    const gender = T.TITLES.get(rstrip(lower(name).split(" ")[0], "."));
    const fitting = words
      .flatMap((word) => this.recall(`name ${word}`))
      .filter((who) => {
        const known = this.recall(`words ${who}`);
        const fits = words.length === 1 || within(words, known) || within(known, words);
        return fits && (!gender || ["", gender].includes(this.gender(who)));
      });
    // Of two who share a surname, it means the one who is taking part.
    const present = [...this.recall("speakers"), ...this.recall("near")];
    if (fitting.length) return present.find((who) => fitting.includes(who)) ?? fitting[0];
    const longer = words.length === 1 && isCapital(name) ? this.recall(`short ${head(words[0], 3)}`) : [];
    return longer.find((who) => slice(this.one(`words ${who}`), 0, -3).startsWith(words[0])) ?? "";
  }

  /**
   * The id of the one so named, who joins the cast if new.
   * @param {string} name
   */
  enrol(name, speaks = false) {
    let who = this.find(name);
    // Two speakers are two people, however alike their names.
    if (speaks && !["", lower(name)].includes(this.one(`spoke ${who}`))) who = "";
    const { length } = nameWords(name);
    if (!who || (isCapital(name) && length > this.recall(`words ${who}`).length)) this.christen((who ||= name), name);
    if (speaks && !this.knows(`spoke ${who}`)) {
      this.keep(`spoke ${who}`, [lower(name)]);
      this.keep(`called ${who}`, length === this.recall(`words ${who}`).length ? [name] : []);
    }
    return who;
  }

  /** @type {(who: string, name: string) => void} */
  christen(who, name) {
    const [words, low, owned] = [nameWords(name), wordsOf(name), name.includes("'s ")];
    this.keep(`words ${who}`, words);
    const titles = T.DOCTOR.includes(low[0]) ? T.DOCTOR : T.TITLES.has(low[0]) ? [low[0]] : [];
    for (const word of [...words, ...titles]) this.note(`name ${word}`, who);
    if (isCapital(name) && !owned) this.note(`short ${head(words[0], 3)}`, who);
    const several = !isCapital(name) && this.isPlural(who) ? "they" : "";
    const gender = (owned ? "" : genderOf(low[0])) || genderOf(nth(low, -1)) || several;
    if (!this.knows(`votes ${who}`) && (gender || (isCapital(name) && words[0].endsWith("a"))))
      this.vote(who, gender || "she", gender ? 4 : 1); // an ending is only a hint
  }

  /**
   * Count evidence of someone's pronoun. One mistake is soon outvoted.
   * @type {(who: string, gender: string, weight: number) => void}
   */
  vote(who, gender, weight) {
    const votes = this.knows(`votes ${who}`) ? this.recall(`votes ${who}`) : [0, 0, 0];
    this.keep(
      `votes ${who}`,
      votes.map((count, i) => (T.GENDERS[i] === gender ? Math.min(count + weight, 12) : count)),
    );
  }

  /** @param {string} who */
  gender(who) {
    const votes = this.recall(`votes ${who}`);
    return Math.max(...votes) > 1 ? T.GENDERS[votes.indexOf(Math.max(...votes))] : "";
  }

  /** @type {(who: string, gender: string) => boolean} */
  mayBe(who, gender) {
    const votes = this.recall(`votes ${who}`);
    return votes.length ? votes[T.GENDERS.indexOf(gender)] === Math.max(...votes) : gender !== "they";
  }

  /** @param {string} who */
  isPlural(who) {
    const last = nth(who.split(" "), -1);
    return who.includes(" ") && !isCapital(last) && (nounOf(last) !== last || endsWithAny(last, "men children"));
  }

  /** @type {() => string[]} The latest speakers who play a character of their own. */
  players() {
    return this.recall("speakers").filter((who) => who && this.one(`role ${who}`) !== "narrates");
  }
}
