// The present facts of a story, and the ways in which they change.
import { lookup, nth, sortedBy } from "../lists.js";
import { among, lstrip, partition, rstrip } from "../strings.js";
import * as T from "../tables.js";
import { terms, termSet } from "../terms.js";
import { Cast, fits, newPerson } from "./cast.js";
import { afterLast, converse, genderOf, nameWords } from "./lexicon.js";

/**
 * @typedef {object} Thing
 * @property {string} key Empty until someone has held it.
 * @property {string} text
 * @property {string[]} words Stems, the head last.
 * @property {string} holder The last one, if it has been put down.
 */

/**
 * @typedef {object} Fact
 * @property {number} number
 * @property {string} kind
 * @property {string} who
 * @property {string} slot A later fact in the same slot of the same person ends this one.
 * @property {string} value Empty if the fact says that something is over.
 * @property {string} text
 * @property {string} key The words by which other sentences refer to it.
 */

/** @typedef {{ended?: Fact, begun?: Fact}} Change */

export class Story extends Cast {
  /** @type {Map<string, Thing>} */
  things = new Map();
  /** @type {Map<string, Map<string, Fact>>} By person and slot. */
  facts = new Map();
  /** @type {Map<string, number>} */
  counts = new Map();
  /** @type {Change[]} Until the reader collects them. */
  changes = [];

  nextNumber() {
    const number = (this.counts.get("") ?? 0) + 1;
    this.journal.put(this.counts, "", number);
    return number;
  }

  /**
   * The id of a speaker, who takes over what was said of "you" if that is still unclaimed.
   * @param {string} name
   */
  welcome(name) {
    if (this.people.get(T.NEWCOMER)?.name !== T.NEWCOMER) return this.enrol(name, true);
    const known = this.find(name);
    if (this.facts.has(known) || this.knows(`spoke ${known}`) || (known && this.person(known).acts))
      return this.enrol(name, true);
    if (known) this.keep(`claimed ${known}`, [T.NEWCOMER]); // only by name, as in "You must be Theo"
    const { words } = nameWords(name);
    this.update(T.NEWCOMER, newPerson(name, words));
    for (const word of words) this.note(`name ${word}`, T.NEWCOMER);
    for (const { kind, who, slot, value, text, key } of this.present(T.NEWCOMER)) {
      this.set(kind, who, slot, value, text.split(T.NEWCOMER).join(name), key);
    }
    return words.length ? this.enrol(name, true) : T.NEWCOMER;
  }

  /** @type {(who: string, slot: string) => Fact | undefined} */
  fact(who, slot) {
    return this.facts.get(who)?.get(slot);
  }

  /** @type {(who: string, slot: string) => string} */
  value(who, slot) {
    return this.fact(who, slot)?.value ?? "";
  }

  /** @param {string} who */
  place(who) {
    return this.value(who, "place");
  }

  /** @param {string} who */
  present(who) {
    return sortedBy(this.facts.get(who)?.values() ?? [], (fact) => fact.number);
  }

  /** @type {(kind: string, who: string, slot: string, value: string, text: string, key: string) => void} */
  set(kind, who, slot, value, text, key) {
    const ended = this.fact(who, slot);
    if (ended?.text === text) return;
    if (!this.facts.has(who)) {
      this.journal.put(this.facts, who, new Map());
      this.update(who, { acts: true });
    }
    const begun = { number: this.nextNumber(), kind, who, slot, value, text, key };
    this.journal.put(lookup(this.facts, who), slot, begun);
    this.changes.push({ ended, begun });
  }

  /** @type {(who: string, slot: string) => void} */
  end(who, slot) {
    const ended = this.fact(who, slot);
    if (!ended) return;
    this.journal.put(lookup(this.facts, who), slot, null);
    this.changes.push({ ended });
  }

  /**
   * Such as "in the cellar"; nothing if that is not known.
   * @param {string} who
   */
  whereabouts(who) {
    return this.place(who) ? this.recall(`at ${who}`)[0] : "";
  }

  /** @type {(who: string, preposition: string, place: string) => void} */
  move(who, preposition, place) {
    if (place === this.place(who) && preposition === "at" && !this.whereabouts(who).split(" ").includes("way")) return;
    const where = lstrip(`${preposition} ${place}`, " ");
    this.keep(`at ${who}`, [where]);
    this.set(
      "place",
      who,
      "place",
      among(preposition, "at in on aboard") ? place : where,
      this.says(who, "is", where),
      place,
    );
  }

  /** @type {(who: string, place: string) => void} */
  leave(who, place) {
    this.set("place", who, "place", "", rstrip(this.says(who, "has left", place), " "), "");
  }

  /**
   * The known things that these words could describe: "the key" fits the vault key, "the iron key" does not.
   * @param {string[]} words
   */
  thingsLike(words) {
    const head = nth(words, -1);
    // Only a word like "silver" in "silver pieces" or "wine" in "bottle of wine" can stand for the whole.
    const standsFor = (/** @type {Thing} */ thing) =>
      termSet("copper gold silver").has(head) ||
      nth(thing.words, -1) === head ||
      terms(partition(thing.text, " of ")[2]).includes(head);
    const things = this.recall(`thing ${head}`).map((key) => lookup(this.things, key));
    return things.filter((thing) => standsFor(thing) && fits(words, thing.words));
  }

  /** @type {(who: string, thing: Thing) => boolean} */
  has(who, thing) {
    return this.value(who, thing.key) !== "";
  }

  /**
   * Put a thing in someone's hands or, with a `fate` such as "sold", out of them.
   * @type {(who: string, thing: Thing, fate: string) => Thing}
   */
  hold(who, thing, fate) {
    const holder = thing.key ? lookup(this.things, thing.key).holder : who;
    if (holder !== who) this.end(holder, thing.key);
    const held = { ...thing, key: thing.key || `thing ${this.nextNumber()}`, holder: who };
    const { key, text } = held;
    this.journal.put(this.things, key, held);
    for (const word of held.words) this.note(`thing ${word}`, key);
    const sentence = fate ? this.says(who, "no longer has", `${text} (${fate})`) : this.says(who, "has", text);
    this.set("possession", who, key, fate ? "" : text, sentence, text);
    return held;
  }

  /** @type {(who: string, ailment: string, value: string, limb?: string) => void} */
  afflict(who, ailment, value, limb = "") {
    const slot = limb ? `${ailment} ${limb}` : ailment;
    if (this.value(who, "dead") || this.value(who, slot) === value) return;
    if (ailment === "dead") for (const other of this.recall(`ills ${who}`)) this.end(who, other);
    if (limb && !this.value(who, ailment)) this.end(who, ailment);
    this.note(`ills ${who}`, slot);
    this.note(`has ${ailment}`, who);
    this.set(
      "condition",
      who,
      slot,
      value,
      this.says(who, T.HAD.match(value) ? "has" : "is", value),
      `${value} ${ailment}`,
    );
  }

  /**
   * The slots of someone's present conditions of one class.
   * @type {(who: string, ailment: string, limb?: string) => string[]}
   */
  ailing(who, ailment, limb = "") {
    const slots = this.recall(`ills ${who}`).filter((slot) => slot.split(" ")[0] === ailment && this.value(who, slot));
    return slots.filter((slot) => !limb || slot === ailment || slot === `${ailment} ${limb}`);
  }

  /** @type {(who: string, ailment: string, limb?: string) => void} */
  cure(who, ailment, limb = "") {
    for (const slot of this.ailing(who, ailment, limb)) {
      const value = this.value(who, slot);
      const how = ailment === "wounded" ? " (healed)" : among(ailment, "ill poisoned") ? " (cured)" : "";
      this.set(
        "condition",
        who,
        slot,
        "",
        this.says(who, T.HAD.match(value) ? "no longer has" : "is no longer", value + how),
        value,
      );
    }
  }

  /**
   * `who` is the `relation` of `other`, and so the other way round.
   * @type {(who: string, relation: string, other: string) => void}
   */
  relate(who, relation, other) {
    if (who === other) return;
    const word = afterLast(relation);
    this.update(who, { gender: genderOf(word) || this.person(who).gender });
    const kept = relation
      .split(" ")
      .slice(0, -1)
      .filter((one) => among(one, "half twin foster adopted step former"));
    const back = [...kept, converse(word, this.person(other).gender)].join(" ");
    for (const [one, role, two] of [
      [other, back, who],
      [who, relation, other],
    ]) {
      if (one !== who && this.value(one, `kin ${two}`)) continue;
      const tie = `${this.name(two)}'s ${role}`;
      const value = one === who ? tie : `${tie} (${this.name(who)} is ${this.name(other)}'s ${relation})`;
      this.set("kinship", one, `kin ${two}`, value, `${this.name(one)} is ${tie}`, role);
      this.note(`kin ${two} ${afterLast(role)}`, one);
    }
  }

  /** @type {(who: string, verb: string, deed: string, other: string) => void} */
  commit(who, verb, deed, other) {
    if (this.recall(`oaths ${who}`).some((slot) => this.value(who, slot).endsWith(deed))) return;
    const slot = `oath ${this.nextNumber()}`;
    this.note(`oaths ${who}`, slot);
    this.keep(slot, [other]);
    if (other) this.note(`owed ${other}`, who);
    this.note("has oath", who);
    this.set("commitment", who, slot, `${verb} ${deed}`, `${this.name(who)} ${verb} ${deed}`, deed);
  }

  /** @param {string} who */
  oaths(who) {
    return this.recall(`oaths ${who}`)
      .flatMap((slot) => this.fact(who, slot) ?? [])
      .filter((fact) => fact.value);
  }

  /** @type {(oath: Fact, outcome: string) => void} */
  settle(oath, outcome) {
    const verb = outcome === "kept" ? "kept" : outcome === "broken" ? "broke" : "was released from";
    const text = oath.value.startsWith("owes")
      ? `no longer owes ${oath.key} (${outcome === "kept" ? "paid" : outcome})`
      : `${verb} the promise ${oath.key} (no longer open)`;
    this.set("commitment", oath.who, oath.slot, "", `${this.name(oath.who)} ${text}`, "");
  }
}
