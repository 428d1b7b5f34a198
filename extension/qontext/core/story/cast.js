// The cast: a story's characters, and the names that they go by. A character's id, `who`, is their first name met.
import { nth, sortedBy } from "../base/lists.js";
import { endsWithAny, head, rstrip, slice } from "../base/strings.js";
import { isCapital, lower } from "../base/text.js";
import * as T from "../tables.js";
import { latestFirst, nounOf } from "./nouns.js";

/**
 * It is never changed in place.
 * @typedef {object} Character
 * @property {string} name As it is shown.
 * @property {readonly string[]} words Of their fullest name, in small letters.
 * @property {string} speaker The name, in small letters, under which they write turns.
 * @property {string} role For such a one, "plays" or "narrates" once that is known.
 * @property {boolean} quotes Whether they put speech in quotation marks.
 * @property {readonly number[]} votes The evidence for each of the pronouns "she", "he" and "they".
 * @property {number} met The clock when they last took part.
 * @property {readonly string[]} partedWith The nouns of the last things that they gave up.
 */
/** @typedef {Map<string, readonly string[]>} PeopleTable */

/** @type {(these: readonly string[], those: readonly string[]) => boolean} */
export const within = (these, those) => these.every((word) => those.includes(word));

/** @param {string} who Is it someone known only as such as "Mira's sister"? */
export const isUnnamedRelative = (who) => who.includes("'s ");

/** @param {string} name */
const lowWords = (name) => lower(name).replaceAll(".", "").split(" ");

/**
 * The words of a name, less any title that is not all of it. "Mira's cat" is one word, since it is not Mira.
 * @param {string} name
 */
function nameWords(name) {
  if (isUnnamedRelative(name)) return [lower(name)];
  const low = lowWords(name);
  const words = low.filter((word) => word !== "the" && word !== "of" && (low[0] === "the" || !T.TITLES.has(word)));
  return words.length ? words : low.slice(-1);
}

/** @param {string} word */
export function genderOf(word) {
  const base = word.slice(word.lastIndexOf("-") + 1);
  return T.WOMEN.has(base) ? "she" : T.MEN.has(base) ? "he" : (T.TITLES.get(word) ?? "");
}

/** @param {string} name */
export function isPluralName(name) {
  const last = nth(name.split(" "), -1);
  return name.includes(" ") && !isCapital(last) && (nounOf(last) !== last || endsWithAny(last, "men children"));
}

export class Cast {
  /** @type {Map<string, Character>} */
  characters = new Map();
  /** @type {PeopleTable} For a word of a name, who has it. */
  byWord = new Map();
  /** @type {PeopleTable} The same, for a name's first three letters. */
  byStart = new Map();
  /** @type {PeopleTable} For such as "Mira's sister", who that is. */
  relatives = new Map();
  /** @type {Map<string, boolean>} The words that have had a capital inside a sentence. */
  capitalised = new Map();
  /** @type {Map<string, boolean>} And those that have stood for a place. */
  placeNames = new Map();

  /** @param {import("../base/journal.js").Journal} journal */
  constructor(journal) {
    this.journal = journal;
  }

  /** @type {(who: string) => Character} */
  get(who) {
    const known = this.characters.get(who);
    return known ?? { name: who, words: [], speaker: "", role: "", quotes: false, votes: [], met: 0, partedWith: [] };
  }

  /** @type {(who: string, changes: Partial<Character>) => void} */
  update(who, changes) {
    this.journal.put(this.characters, who, { ...this.get(who), ...changes });
  }

  /** @type {(table: PeopleTable, key: string, who: string) => void} */
  note(table, key, who) {
    this.journal.put(table, key, latestFirst(who, table.get(key) ?? []));
  }

  /** @type {(name: string) => string} Who goes by this name: in full, in part, by a title, or by its first letters. */
  find(name) {
    if (!name || this.get(name).words.length) return name;
    const [words, gender] = [nameWords(name), T.TITLES.get(rstrip(lower(name).split(" ")[0], ".")) ?? ""];
    const fitting = words
      .flatMap((word) => this.byWord.get(word) ?? [])
      .filter((who) => this.#fits(who, words, gender));
    // Of two who share a surname, it means a player, or the one who took part last.
    const latest = sortedBy(fitting, (who) => -this.get(who).met);
    if (fitting.length) return latest.find((who) => this.get(who).speaker) ?? latest[0];
    if (words.length > 1 || !isCapital(name)) return "";
    const longer = this.byStart.get(head(words[0], 3)) ?? [];
    return longer.find((who) => slice(this.get(who).words[0], 0, -3).startsWith(words[0])) ?? "";
  }

  /** @type {(who: string, words: string[], gender: string) => boolean} */
  #fits(who, words, gender) {
    const known = this.get(who).words;
    const isSameName = words.length === 1 || within(words, known) || within(known, words);
    return isSameName && (!gender || ["", gender].includes(this.gender(who)));
  }

  /** @param {string} name This gives the one so named, who joins the cast if new. */
  enrol(name) {
    let who = this.find(name);
    if (!who || (isCapital(name) && nameWords(name).length > this.get(who).words.length)) {
      who ||= name;
      this.christen(who, name);
    }
    return who;
  }

  /** @param {string} name Two speakers are two people, however alike their names. */
  enrolSpeaker(name) {
    if (!["", lower(name)].includes(this.get(this.find(name)).speaker)) this.christen(name, name);
    const who = this.enrol(name);
    if (!this.get(who).speaker) {
      const isInFull = nameWords(name).length === this.get(who).words.length;
      this.update(who, { speaker: lower(name), name: isInFull ? name : who });
    }
    return who;
  }

  /** @type {(who: string, name: string) => void} */
  christen(who, name) {
    const [words, low] = [nameWords(name), lowWords(name)];
    this.update(who, { words });
    const titles = T.DOCTOR.includes(low[0]) ? T.DOCTOR : low.slice(0, 1).filter((word) => T.TITLES.has(word));
    for (const word of [...words, ...titles]) this.note(this.byWord, word, who);
    if (isCapital(name) && !isUnnamedRelative(name)) this.note(this.byStart, head(words[0], 3), who);
    if (!this.get(who).votes.length) this.#guessGender(who, name, low);
  }

  /** @type {(who: string, name: string, low: string[]) => void} */
  #guessGender(who, name, low) {
    const gender = (isUnnamedRelative(name) ? "" : genderOf(low[0])) || genderOf(nth(low, -1));
    if (gender) this.vote(who, gender, 4);
    else if (!isCapital(name) && isPluralName(name)) this.vote(who, "they", 4);
    else if (isCapital(name) && this.get(who).words[0].endsWith("a")) this.vote(who, "she", 1); // only a hint
  }

  /**
   * Count evidence of someone's pronoun. One mistake is soon outvoted.
   * @type {(who: string, gender: string, weight: number) => void}
   */
  vote(who, gender, weight) {
    const before = this.get(who).votes;
    const votes = T.GENDERS.map((one, i) => Math.min((before[i] ?? 0) + (one === gender ? weight : 0), T.MOST_VOTES));
    this.update(who, { votes });
  }

  /** @param {string} who */
  gender(who) {
    const { votes } = this.get(who);
    return Math.max(...votes) > 1 ? T.GENDERS[votes.indexOf(Math.max(...votes))] : "";
  }

  /** @type {(who: string, gender: string) => boolean} */
  mayBe(who, gender) {
    const { votes } = this.get(who);
    return votes.length ? votes[T.GENDERS.indexOf(gender)] === Math.max(...votes) : gender !== "they";
  }

  /** @type {(who: string, noun: string) => void} */
  partWith(who, noun) {
    this.update(who, { partedWith: latestFirst(noun, this.get(who).partedWith) });
  }
}
