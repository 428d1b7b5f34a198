// The characters of a story by their names, and what was lately in mind.
import { lookup, same } from "../lists.js";
import { endsWithAny, head, len, partition } from "../strings.js";
import * as T from "../tables.js";
import { isCapital, lower } from "../text.js";
import { afterLast, genderOf, isNarratorName, nameWords } from "./lexicon.js";

/**
 * @typedef {object} Person
 * @property {string} name The fullest form seen.
 * @property {string[]} words Of the name, less titles.
 * @property {string} gender
 * @property {boolean} acts Known to be a character, so not a town of that name.
 * @property {number} narrates How much more often this speaker tells what "you" do than what "I" do.
 */

/** @type {(name: string, words: string[]) => Person} */
export const newPerson = (name, words) => ({ name, words, gender: "", acts: false, narrates: 0 });

/**
 * The few most recent, newest first.
 * @type {(items: string[], item: string) => string[]}
 */
export const latest = (items, item) => [item, ...items.filter((other) => other !== item)].slice(0, T.RECENT);

/**
 * Whether the words of one are all among those of the other.
 * @type {(these: string[], those: string[]) => boolean}
 */
export const fits = (these, those) =>
  these.every((word) => those.includes(word)) || those.every((word) => these.includes(word));

/** Every change goes through the journal, so a turn is undone exactly. The lists given out are never changed. */
export class Cast {
  /** @type {Map<string, Person>} */
  people = new Map();
  /** @type {Map<string, string[]>} What a word or a pronoun can point to, newest first. */
  recent = new Map();

  /** @param {import("../journal.js").Journal} journal */
  constructor(journal) {
    this.journal = journal;
  }

  /** @param {string} key */
  recall(key) {
    return this.recent.get(key) ?? [];
  }

  /** @param {string} key */
  knows(key) {
    return this.recent.has(key);
  }

  /** @type {(key: string, item: string) => void} */
  note(key, item) {
    if (this.recall(key)[0] !== item) this.journal.put(this.recent, key, latest(this.recall(key), item));
  }

  /** @type {(key: string, items: string[]) => void} */
  keep(key, items) {
    if (!same(this.recall(key), items)) this.journal.put(this.recent, key, items.length ? items : null);
  }

  /** @param {string} who */
  person(who) {
    return lookup(this.people, who);
  }

  /** @param {string} who */
  name(who) {
    return this.person(who).name;
  }

  /** @type {(who: string, changes: Partial<Person>) => void} */
  update(who, changes) {
    const known = this.person(who);
    const fields = /** @type {(keyof Person)[]} */ (Object.keys(changes));
    if (fields.some((field) => changes[field] !== known[field]))
      this.journal.put(this.people, who, { ...known, ...changes });
  }

  /**
   * Who goes by this name: in full, in part, by a title, or by its first letters.
   * @param {string} name
   */
  find(name) {
    if (this.people.has(name)) return this.recall(`claimed ${name}`)[0] ?? name;
    const { low, words } = nameWords(name);
    const gender = low.length > 1 ? (T.TITLES.get(low[0]) ?? "") : "";
    const namesakes = (words.length ? words : low.slice(-1)).flatMap((word) => this.recall(`name ${word}`));
    const fitting = namesakes.filter((who) => {
      const known = this.person(who);
      const agrees = !gender || !known.gender || known.gender === gender;
      return (words.length === 1 || fits(words, known.words)) && (known.words.length > 0 || !words.length) && agrees;
    });
    // Of two who share a surname, it means the one who is taking part.
    if (fitting.length)
      return [...this.recall("speakers"), ...this.recall("actors")].find((who) => fitting.includes(who)) ?? fitting[0];
    if (words.length !== 1 || !isCapital(name)) return "";
    const lengthens = (/** @type {string} */ first) => first.startsWith(words[0]) && len(first) > len(words[0]) + 2;
    return this.recall(`short ${head(words[0], 3)}`).find((who) => lengthens(this.person(who).words[0])) ?? "";
  }

  /**
   * The id of the one so named, who joins the cast if new.
   * @param {string} name
   */
  enrol(name, speaks = false) {
    const { low, words } = nameWords(name);
    let who = this.find(name);
    // Two speakers are two people, however alike their names.
    if (speaks && who !== name && this.recall(`spoke ${who}`).some((other) => other !== lower(name))) who = "";
    if (!who || words.length > this.person(who).words.length) {
      who ||= name;
      const known = this.people.get(who) ?? newPerson(name, words);
      const gender = known.gender || genderOf(low[0]) || genderOf(afterLast(lower(name)));
      // A title adds nothing to a full name, and a speaker keeps the name that the chat shows.
      const titled = words.length > 1 && T.TITLES.has(low[0]) && !speaks;
      const shown = this.knows(`spoke ${who}`) ? known.name : titled ? partition(name, " ")[2] : name;
      this.journal.put(this.people, who, { ...known, name: shown, words, gender });
      if (words.length && isCapital(name) && !name.includes("'s ")) this.note(`short ${head(words[0], 3)}`, who);
    }
    for (const word of low) {
      if (!T.TITLES.has(word) && !this.person(who).words.includes(word)) continue;
      for (const form of T.DOCTOR.includes(word) ? T.DOCTOR : [word]) this.note(`name ${form}`, who);
    }
    if (!speaks) return who;
    if (!this.knows(`spoke ${who}`) && words.length === this.person(who).words.length) this.update(who, { name });
    this.keep(`spoke ${who}`, [lower(name)]);
    return who;
  }

  /**
   * Who "you" is before they have spoken. The next new speaker takes their place.
   * @param {boolean} user
   */
  newcomer(user) {
    if (user) return this.enrol("the user", true);
    if (!this.people.has(T.NEWCOMER)) this.journal.put(this.people, T.NEWCOMER, newPerson(T.NEWCOMER, ["player"]));
    return T.NEWCOMER;
  }

  /** @param {string} speaker */
  isNarrator(speaker) {
    const who = speaker && this.find(speaker);
    return isNarratorName(speaker) || (who !== "" && this.person(who).narrates > 1);
  }

  /** The latest speakers who play a character of their own. */
  players() {
    return this.recall("speakers").filter((who) => this.person(who).narrates < 2);
  }

  /**
   * A sentence about someone, with "is" or "has" made plural for such as "the guards".
   * @type {(who: string, verb: string, rest: string) => string}
   */
  says(who, verb, rest) {
    return `${this.name(who)} ${this.isPlural(who) ? verb.replace("is", "are").replace("has", "have") : verb} ${rest}`;
  }

  /** @param {string} who */
  isPlural(who) {
    const common = (who.startsWith("the ") || who.includes("'s ")) && !isCapital(afterLast(who));
    return common && endsWithAny(who, "s children men") && !endsWithAny(who, "ss us");
  }
}
