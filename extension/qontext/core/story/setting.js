// Where the scene is. Those who talk or act together are in the place with the most evidence.
import { lookup, nth, sortedBy, unique } from "../base/lists.js";
import { newRow } from "../language/ledger.js";
import { startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { isEnded, isSame } from "./facts.js";
import { headOf, headNouns } from "./nouns.js";

/** @typedef {[evidence: number, clock: number, where: string]} Spot */

/** @param {string} where */
function keyOf(where) {
  const words = headNouns(where);
  return words.slice(nth(words, -1) === "room" || startsWithDigit(nth(words, -1)) ? -2 : -1).join(" ");
}

export class Setting {
  /** @type {Map<string, number>} The nouns that this turn has given evidence for, with their sentences. */
  described = new Map();
  /** @type {string[]} Who has taken part since the scene last moved. */
  together = [];
  /** The last place mentioned. */
  last = "";
  /** Whether this turn has taken the scene elsewhere. */
  moved = false;

  /** @param {import("./story.js").Story} story */
  constructor(story) {
    this.story = story;
    /** @type {Map<string, Spot>} By a place's noun. */
    this.spots = new Map(story.recall("spots").map(([key, ...spot]) => [key, /** @type {Spot} */ (spot)]));
  }

  /** @param {string} key */
  evidence(key) {
    const [weight, clock] = this.spots.get(key) ?? [0, 0];
    const age = this.story.clock - clock;
    const halved = weight >> Math.min(Math.floor(age / T.SETTING_FADES), 20);
    return Math.floor((halved * T.SETTING_FADES) / (T.SETTING_FADES + (age % T.SETTING_FADES)));
  }

  #best() {
    return sortedBy(this.spots, ([key]) => -this.evidence(key)).slice(0, T.RECENT);
  }

  /**
   * Add evidence for a place. What is only spoken of has no `sentence`, and cannot move the scene by itself.
   * @type {(where: string, weight: number, sentence: number | null) => void}
   */
  weigh(where, weight, sentence) {
    if (!weight) return;
    const here = this.story.one("here");
    // "The room" is wherever they are.
    const [place, added] = keyOf(where) === "room" && here ? [here, Math.floor(weight / 3)] : [where, weight];
    const key = keyOf(place);
    const known = this.evidence(key) > 5 ? lookup(this.spots, key)[2] : place;
    this.spots.set(key, [this.evidence(key) + added, this.story.clock, isSame(known, place) ? known : place]);
    if (sentence === null) return;
    this.described.set(key, sentence);
    this.last = place;
  }

  /**
   * Move people. The scene goes along with a player, and those left behind rejoin it once they take part.
   * @type {(people: string[], goal: string, confidence: number) => void}
   */
  move(people, goal, confidence) {
    const { story } = this;
    const [here, company, players] = [story.one("here"), story.recall("company"), story.players()];
    const where = here && keyOf(goal) === "room" && people.some((who) => company.includes(who)) ? here : goal;
    for (const who of people) story.put(who, where, confidence);
    const moved = people.filter((who) => story.place(who) && isSame(story.place(who), where));
    const stayed = [...company, ...story.recall("behind")].filter((who) => !moved.includes(who));
    if (!moved.length) return;
    if (here && (isSame(here, where) || isSame(where, here))) {
      story.keep("company", unique([...moved, ...company]).slice(0, T.RECENT));
      this.weigh(where, T.SETS_SCENE, null);
    } else if (!players.length || moved.some((who) => players.includes(who) || who === T.NEWCOMER)) {
      const parts = moved.some((who) => company.includes(who)) || !company.length;
      story.keep("behind", parts ? stayed.slice(0, T.RECENT) : []);
      story.keep("company", moved);
      story.keep("here", [where]);
      this.spots = new Map(
        this.#best().map(([key, spot]) => [key, [Math.floor(this.evidence(key) / 3), story.clock, spot[2]]]),
      );
      this.weigh(where, Math.floor((T.ARRIVAL * confidence) / 80), null);
      [this.together, this.described, this.moved] = [[], new Map(), true];
    } else {
      this.#part(moved);
    }
  }

  /** @param {string[]} people */
  #part(people, keys = ["company", "behind"]) {
    for (const key of keys)
      this.story.keep(
        key,
        this.story.recall(key).filter((who) => !people.includes(who)),
      );
  }

  /** @type {(people: string[], confidence: number) => void} */
  leave(people, confidence) {
    const { story } = this;
    const company = story.recall("company");
    if (confidence < T.LIKELY) return;
    for (const row of people.flatMap((who) => story.standing(who, "place"))) story.end(row, confidence);
    if (people.some((who) => company.includes(who) && story.players().includes(who))) {
      this.spots.delete(keyOf(story.one("here") || "room"));
      story.keep("behind", company);
      story.keep("company", []);
      story.keep("here", []);
      this.together = [];
    } else {
      this.#part(people);
    }
  }

  /** Move the scene to the place that the turn has described best, if any. Give the sentence that shows it. */
  shift() {
    const { story } = this;
    const here = story.one("here");
    const [best] = sortedBy(this.described.keys(), (key) => -this.evidence(key));
    const least = here ? Math.max(T.MOVES_SCENE, this.evidence(keyOf(here)) + 1) : T.SETS_SCENE;
    if (!best || this.evidence(best) < least) return 0;
    const where = lookup(this.spots, best)[2];
    story.keep("here", [where]);
    story.keep(`seen ${headOf(where)}`, [story.clock]);
    story.keep("behind", unique([...story.recall("company"), ...story.recall("behind")]).slice(0, T.RECENT));
    story.keep("company", []);
    return lookup(this.described, best);
  }

  /**
   * Bring those who have taken part together to the scene, unless they are known to be somewhere else.
   * @param {string[]} present
   */
  gather(present) {
    const { story } = this;
    const [here, company] = [story.one("here"), story.recall("company")];
    const people = unique(present).filter((who) => who && !story.isDead(who));
    const joins = people.length > 1 && people.some((who) => company.includes(who));
    const linked = !company.length || company.includes(T.NEWCOMER) || joins;
    for (const who of here && linked && story.due(newRow("", "place", here, 0, T.SURE)) > story.clock ? people : []) {
      const [row] = story.rows(who, "place");
      const lost = !row || row.attribute === "stale-place" || (isEnded(row) && !isSame(here, `in ${row.value}`));
      if (!lost && !story.recall("behind").includes(who)) continue;
      story.put(who, here, row?.confidence === T.CERTAIN ? T.SURE : 60);
      story.note("company", who);
      this.#part([who], ["behind"]);
    }
    story.keep(
      "spots",
      this.#best().map(([key, spot]) => [key, ...spot]),
    );
  }
}
