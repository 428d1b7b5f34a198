// Seeded random scenarios. Each depends on its seed alone, so that one can be replayed without the others.
import * as T from "../qontext/core/tables.js";
import { CLOSING } from "./files.mjs";
import { CHAT, FILLERS, QUERIES, STORY } from "./phrases.mjs";

/** @typedef {import("./replay.mjs").Scenario} Scenario */
/** @typedef {import("./replay.mjs").Step} Step */

/** The words of the language tables, whose rules no template would otherwise reach. */
const TABLE_WORDS = Object.values(T)
  .map((table) => (table instanceof Set || table instanceof Map ? [...table.keys()] : []))
  .map((keys) => keys.filter((key) => typeof key === "string" && key))
  .filter((words) => words.length);
const MARKS = [...',;:-—!?.…*"“()[]\n\t。😀\u0301\u200d\ufe0f'];
const CASTS = {
  chat: [
    ["user", "assistant"],
    ["user"],
    ["Mira", "Tobin"],
    ["Mira", "Zoë", "美咲"],
    ["User", "assistant", "system", "tool"],
  ],
  roleplay: [
    ["user", "assistant"],
    ["Mira", "Tobin", "Narrator"],
    ["Zoë", "美咲"],
  ],
};

class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.state = Math.imul(seed, 0x9e3779b1);
  }

  /**
   * A whole number from 0 up to, but not including, the bound. The high bits of a linear congruence.
   * @param {number} bound
   */
  below(bound) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }

  /** @param {number} times */
  oneIn(times) {
    return this.below(times) === 0;
  }

  /**
   * @template V
   * @param {V[]} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** @param {string[]} templates */
  phrase(templates) {
    return this.pick(templates).replace(/\{(\w+)\}/g, (_, key) => this.pick(FILLERS[key]));
  }
}

/**
 * A sentence as nobody planned it: with a word lost or added, a stray mark, another's ending, or in another case.
 * @param {Dice} dice
 * @param {string} sentence
 * @param {string} other
 */
function garbled(dice, sentence, other) {
  const words = sentence.split(" ");
  const at = dice.below(words.length);
  const [before, after] = [words.slice(0, at), words.slice(at)];
  const word = dice.pick(dice.pick(TABLE_WORDS));
  return dice
    .pick([
      [...before, ...after.slice(1)],
      [...before, word, ...after],
      [...before, word, ...after.slice(1)],
      [...before, after[0] + dice.pick(MARKS), ...after.slice(1)],
      [...before, ...other.split(" ").slice(dice.below(3))],
      [sentence.replace(/\.$/, dice.pick([",", " and", ", but", ""])), other],
      [sentence.toLowerCase()],
      [dice.oneIn(3) ? sentence.toUpperCase() : sentence.normalize("NFD")],
    ])
    .join(" ");
}

/** Makes the steps of one scenario, and keeps what later steps refer to. */
class Writer {
  /** @type {Step[]} */
  observed = [];
  ids = ["#1", "#2"];
  minutes = 0;

  /**
   * @param {Dice} dice
   * @param {Scenario["kind"]} kind
   */
  constructor(dice, kind) {
    this.dice = dice;
    this.cast = dice.pick(CASTS[kind]);
    this.templates = kind === "chat" ? CHAT : [...STORY, ...STORY, ...STORY, ...STORY, ...STORY, ...CHAT];
    this.timing = dice.pick(["none", "dates", "dates", "sessions"]);
    this.threads = dice.pick([[null], [null], [null, "a", "a", "b"]]);
  }

  text() {
    const { dice, templates } = this;
    const sentences = Array.from({ length: dice.pick([1, 1, 1, 1, 2, 2, 3, 6]) }, () => {
      let sentence = dice.phrase(templates);
      while (dice.oneIn(3)) sentence = garbled(dice, sentence, dice.phrase(templates));
      return sentence;
    });
    return sentences.join(dice.oneIn(8) ? "\n" : " ");
  }

  /** @returns {Step} */
  observe(id = `${this.dice.oneIn(4) ? "0123456789abcdef:" : "t"}${this.observed.length}`) {
    const { dice, cast, timing } = this;
    this.minutes += dice.pick([1, 1, 1, 1, 2, 5, 200, 3000, 50_000, -4000]);
    const when = new Date(Date.UTC(2025, 1, 27, 9, this.minutes)).toISOString().slice(0, dice.pick([10, 16, 24]));
    const speaker = dice.oneIn(3) ? dice.pick(cast) : cast[this.observed.length % cast.length];
    const time = timing === "dates" ? { when } : timing === "sessions" ? { session: this.observed.length >> 3 } : {};
    const thread = dice.pick(this.threads);
    /** @type {Step} */
    const step = ["observe", speaker, this.text(), dice.oneIn(10) ? time : { ...time, id, thread }];
    this.observed.push(step);
    this.ids.push(id);
    return step;
  }

  /** @returns {Step} */
  change() {
    const { dice } = this;
    const id = dice.pick(this.ids);
    const filler = dice.pick(dice.pick(Object.values(FILLERS)));
    /** @type {(() => Step)[]} */
    const changes = [
      () => this.observe(id),
      () => dice.pick(this.observed) ?? ["clear"],
      () => ["retract", id],
      () => ["retract", this.ids.at(-1)],
      () => ["pin", id, !dice.oneIn(4)],
      () => ["forget", filler],
      () => ["add", this.text(), { topic: dice.oneIn(2) ? filler : null, tags: [id], pinned: dice.oneIn(3) }],
      () => ["add", this.text(), { id: dice.pick(["home", id]), when: dice.pick([null, "2025-03-01"]) }],
      () => ["add", this.text(), { id: dice.pick([null, "home"]), replaces: id }],
      () => (dice.oneIn(2) ? ["retractThread", "b"] : ["expire", dice.pick(["2025-03-01", "2025-02-27T11:00+01:30"])]),
      () => (dice.oneIn(12) ? ["clear"] : ["reload"]),
    ];
    return dice.pick(changes)();
  }

  /**
   * @param {Scenario} scenario
   * @returns {Step}
   */
  read({ kind, options }) {
    const { dice } = this;
    const query = dice.oneIn(4) ? this.text() : dice.phrase(QUERIES);
    const budget = dice.pick([0, 40, 120, 300, 300, 700, 5000]);
    /** @type {Step[]} */
    const reads = [
      ["pack", query, budget, dice.pick(["characters", "words", "tokens"])],
      ["explain", query, budget],
      ["explain", query, budget],
      ["profile", budget, dice.pick(this.cast)],
      ["unshown", query, budget, this.ids.slice(-4)],
    ];
    if (kind === "roleplay") reads.push(["state", dice.pick([...this.cast, ...FILLERS.name])], ["scene", budget]);
    if (options?.weave) reads.push(["learn", this.text()], ["related", dice.phrase(["{town}", "{food}", "{kin}"])]);
    return dice.pick(reads);
  }
}

/**
 * @param {number} seed
 * @returns {Scenario}
 */
export function randomScenario(seed) {
  const dice = new Dice(seed);
  const kind = seed % 3 ? "chat" : "roleplay";
  /** @type {Scenario} */
  const scenario = { name: `random ${seed}`, kind, steps: [] };
  scenario.options = {
    maxEntries: dice.pick([null, null, 50_000, 1, 5, 12, 25]),
    speakers: dice.oneIn(8) ? "user" : "all",
    weave: dice.pick([undefined, undefined, 5, 200]),
  };
  const writer = new Writer(dice, kind);
  for (let left = 20 + dice.below(80); left > 0; left--) {
    const roll = dice.below(10);
    scenario.steps.push(roll < 6 ? writer.observe() : roll < 7 ? writer.change() : writer.read(scenario));
  }
  scenario.steps.push(...CLOSING);
  return scenario;
}
