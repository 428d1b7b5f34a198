// Where the scene is. Each place that a turn mentions gains evidence, and the scene is where that is greatest.
import { div } from "../base/arithmetic.js";
import { lookup, nth, sortedBy, unique } from "../base/lists.js";
import { startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { isEnded, isSamePlace, newFact } from "./facts.js";
import { headNoun, headNouns, latestFirst } from "./nouns.js";

/** @param {string} where */
function spotKey(where) {
  const words = headNouns(where);
  return words.slice(nth(words, -1) === "room" || startsWithDigit(nth(words, -1)) ? -2 : -1).join(" ");
}

/** @type {(people: readonly string[], gone: readonly string[]) => string[]} */
const otherThan = (people, gone) =>
  unique(people)
    .filter((who) => !gone.includes(who))
    .slice(0, T.RECENT);

/** The scene's place during one turn. */
export class Setting {
  /** @type {Map<string, number>} For the spots that this turn has described, the last passage that did. */
  described = new Map();
  /** @type {string[]} Who has taken part since the scene last moved. */
  together = [];

  /** @param {import("./story.js").Story} story */
  constructor(story) {
    this.story = story;
    this.scene = story.scene;
    this.scene.spots = new Map(this.scene.spots); // this turn's own, which it may change
  }

  /** @param {string} key */
  #evidence(key) {
    const spot = this.scene.spots.get(key);
    if (!spot) return 0;
    const age = this.scene.clock - spot.clock;
    const halved = spot.evidence >> Math.min(div(age, T.SETTING_FADES), 20);
    return div(halved * T.SETTING_FADES, T.SETTING_FADES + (age % T.SETTING_FADES));
  }

  #bestSpots() {
    return sortedBy(this.scene.spots, ([key]) => -this.#evidence(key)).slice(0, T.RECENT);
  }

  /**
   * Add evidence for a place. What is only spoken of has no `passage`, and cannot move the scene by itself.
   * @type {(mentioned: string, weight: number, passage: number | null) => void}
   */
  weigh(mentioned, weight, passage) {
    const { scene } = this;
    if (!weight) return;
    const isHere = spotKey(mentioned) === "room" && scene.here; // "the room" is wherever they are
    const [place, added] = isHere ? [scene.here, div(weight, 3)] : [mentioned, weight];
    const key = spotKey(place);
    const known = this.#evidence(key) > 5 ? lookup(scene.spots, key).where : place;
    const where = isSamePlace(known, place) ? known : place;
    scene.spots.set(key, { where, evidence: this.#evidence(key) + added, clock: scene.clock });
    if (passage !== null) this.described.set(key, passage);
  }

  /**
   * Have someone be somewhere. Fewer words for the same place change nothing.
   * @type {(who: string, where: string, confidence: number) => boolean}
   */
  #put(who, where, confidence) {
    const known = this.story.facts.place(who);
    const value = known && confidence < T.CERTAIN && isSamePlace(known, where) ? known : where;
    return this.story.enter(newFact(who, "place", value, confidence), this.story.facts.of(who, "place"));
  }

  /**
   * Move people. The scene goes along with a player.
   * @type {(people: string[], goal: string, confidence: number) => void}
   */
  move(people, goal, confidence) {
    const [{ scene }, players] = [this, this.story.players()];
    const isHere = scene.here && spotKey(goal) === "room" && people.some((who) => scene.company.includes(who));
    const where = isHere ? scene.here : goal;
    const moved = people.filter((who) => this.#put(who, where, confidence));
    if (!moved.length) return;
    if (scene.here && isSamePlace(scene.here, where)) {
      scene.company = otherThan([...moved, ...scene.company], []);
      this.weigh(where, T.SETS_SCENE, null);
    } else if (!players.length || moved.some((who) => players.includes(who) || who === T.NEWCOMER)) {
      this.#takeScene(moved, where, confidence);
    } else {
      this.#part(moved);
    }
  }

  /** @type {(moved: string[], where: string, confidence: number) => void} */
  #takeScene(moved, where, confidence) {
    const { scene } = this;
    const wasWithThem = !scene.company.length || moved.some((who) => scene.company.includes(who));
    scene.behind = wasWithThem ? otherThan([...scene.company, ...scene.behind], moved) : [];
    [scene.here, scene.company] = [where, moved];
    scene.spots = new Map(
      this.#bestSpots().map(([key, spot]) => [
        key,
        { ...spot, evidence: div(this.#evidence(key), 3), clock: scene.clock },
      ]),
    );
    this.weigh(where, div(T.ARRIVAL * confidence, 80), null);
    [this.together, this.described] = [[], new Map()];
  }

  /** @param {string[]} people */
  #part(people) {
    this.scene.company = otherThan(this.scene.company, people);
    this.scene.behind = otherThan(this.scene.behind, people);
  }

  /** The scene is nowhere until another place is described. */
  #loseScene() {
    const { scene } = this;
    scene.spots.delete(spotKey(scene.here));
    [scene.here, scene.company, this.together] = ["", [], []];
  }

  /**
   * Those who do not go along with a scene that has just moved are not gathered there.
   * @param {string[]} people
   */
  leaveBehind(people) {
    this.#part(people.filter((who) => this.scene.behind.includes(who)));
  }

  /** @type {(places: import("./facts.js").Fact[], confidence: number) => void} End some people's places. */
  leave(places, confidence) {
    const { story, scene } = this;
    for (const fact of places) story.end(fact, confidence);
    const gone = places.map(({ who }) => who).filter((who) => !story.facts.unended(who, "place").length);
    if (scene.here && gone.some((who) => story.players().includes(who))) {
      scene.behind = scene.company;
      this.#loseScene();
    } else {
      this.#part(gone);
    }
  }

  /** Move the scene to the place that the turn has described best, if any. Give the passage that shows it. */
  shift() {
    const { story, scene } = this;
    const [best = ""] = sortedBy(this.described.keys(), (key) => -this.#evidence(key));
    const least = scene.here ? Math.max(T.MOVES_SCENE, this.#evidence(spotKey(scene.here)) + 1) : T.SETS_SCENE;
    if (this.#evidence(best) >= least) {
      scene.here = lookup(scene.spots, best).where;
      [scene.company, scene.behind] = [[], otherThan([...scene.company, ...scene.behind], [])];
      story.journal.put(story.facts.mentioned, headNoun(scene.here), scene.clock);
    }
    scene.spots = new Map(this.#bestSpots());
    return scene.here ? (this.described.get(spotKey(scene.here)) ?? 0) : 0;
  }

  /** @param {string} who */
  #isUnplaced(who) {
    const [place] = this.story.facts.of(who, "place");
    if (!place || this.scene.behind.includes(who)) return true;
    return place.status !== T.PRESENT && !(isEnded(place) && isSamePlace(this.scene.here, `in ${place.value}`));
  }

  /**
   * Bring those who have taken part together to the scene, unless they are known to be somewhere else.
   * @param {string[]} present
   */
  gather(present) {
    const { story, scene } = this;
    const people = unique(present).filter((who) => who && !story.facts.death(who));
    const isOpen = !scene.company.length || scene.company.includes(T.NEWCOMER);
    if (!scene.here || !(isOpen || (people.length > 1 && people.some((who) => scene.company.includes(who))))) return;
    if (story.fadesAt(newFact("", "place", scene.here, T.SURE)) <= scene.clock) return;
    let isStruckOut = false;
    for (const who of people) {
      if (!this.#isUnplaced(who)) continue;
      if (this.#put(who, scene.here, T.STATED))
        [scene.company, scene.behind] = [latestFirst(who, scene.company), otherThan(scene.behind, [who])];
      else isStruckOut = true;
    }
    // A player has rejected this place, and nobody else is in it: so the next to take part is not put there.
    if (isStruckOut && !scene.company.length) this.#loseScene();
  }
}
