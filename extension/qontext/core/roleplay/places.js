// The places that a clause names, and putting people there.
import { same, unique } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { isCapital } from "../text.js";
import { linkOf } from "./clause.js";
import { afterLast, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {[preposition: string, place: string]} Where */

/** @type {Where} */
export const NOWHERE = ["", ""];

/**
 * The place that a phrase names, if any, with "the edge of the forest" as one.
 * @type {(scene: Scene, phrase: Phrase, sure: boolean) => string}
 */
export function placeIn(scene, phrase, sure) {
  if (scene.isPlace(phrase, sure)) return scene.wording(phrase);
  const whole =
    scene.words.at(phrase.end) === "of" && nounIn(phrase.head, T.FIXTURES) ? scene.phrase(phrase.end + 1) : null;
  return whole && scene.isPlace(whole, whole.named) ? `${scene.wording(phrase)} of ${scene.wording(whole)}` : "";
}

/**
 * Whether a phrase is only come near: one walks "over to" or stands "by" a piece of furniture as readily as a place.
 * @type {(scene: Scene, clause: Clause, phrase: Phrase) => boolean}
 */
function isNear(scene, { verb }, phrase) {
  const link = linkOf(phrase);
  if (link === "at" && T.LUNGING.has(verb)) return true;
  if (same(phrase.links, ["up", "at"])) return !among(verb, "be wake come");
  if (link.startsWith("toward") && scene.isCapital(phrase.first)) return false;
  return phrase.links.includes("over") || T.BESIDE.has(link) || (link === "on" && verb !== "be");
}

/**
 * The bearing among a clause's particles, if it is all that the clause says of where: "runs outside again".
 * @type {(scene: Scene, clause: Clause) => string}
 */
function bearing(scene, { verb, said, phrases, particles, marks }) {
  const closing = said.at(-1) === particles.at(-1) ? (particles.at(-1) ?? "") : "";
  const word = phrases.length ? closing : (particles.find((one) => T.BEARINGS.has(one)) ?? closing);
  if (word === "in" && scene.atTable && among(verb, "step walk") && !marks.length) return "inside";
  return T.BEARINGS.has(word) ? word : "";
}

/**
 * The last place that a clause names after one of the prepositions, with the words that narrow it down.
 * @type {(scene: Scene, clause: Clause, prepositions: string, sure: boolean) => Where}
 */
export function destination(scene, clause, prepositions, sure) {
  let [preposition, place, end] = ["", "", -1];
  for (const phrase of clause.phrases) {
    const { links, head } = phrase;
    const link = linkOf(phrase);
    if (phrase.start - links.length === end && T.NARROWING.has(link)) {
      if (scene.isPlace(phrase, phrase.named))
        [place, end] = [`${place} ${links.join(" ")} ${scene.wording(phrase)}`, phrase.end];
    } else if (T.BEARINGS.has(head) && phrase.end === phrase.start + 1 && !among(link, "from for")) {
      [preposition, place] = [head === "home" ? "at" : "", head];
    } else if (among(link, prepositions) && !(place && among(link, "through for toward towards"))) {
      const found = placeIn(scene, phrase, sure && !isNear(scene, clause, phrase));
      if (found) [preposition, place, end] = [T.PLACE_PREPOSITIONS.get(link) ?? "", found, phrase.end];
    }
  }
  return [preposition, place || bearing(scene, clause)];
}

/**
 * Move people together. A bearing such as "upstairs" is taken from where each one is.
 * @type {(scene: Scene, movers: string[], where: Where) => void}
 */
export function go(scene, movers, [preposition, place]) {
  const { story } = scene;
  const group = unique(movers).slice(0, T.RECENT);
  for (const who of group) {
    const base = scene.atTable ? "" : T.BEARING_OF.replace(story.place(who), "");
    if (preposition || !base || T.BEARINGS.has(base) || base.includes("way to ") || among(place, "ashore aboard"))
      story.move(who, preposition, place);
    else if (among(place, "inside indoors")) story.move(who, "in", base);
    else story.move(who, place.startsWith("out") ? "outside" : `${place} in`, base);
    story.keep(`with ${who}`, group.length > 1 ? group : []);
  }
  story.keep("moved", group);
  story.keep("just moved", ["yes"]);
  const everyone = same(group, [T.NEWCOMER]) && scene.lastSubject?.opener === "all";
  story.keep("opening", everyone ? [preposition, place] : []);
  const head = afterLast(place);
  // From now on, any verb can put someone there.
  if (among(preposition, "at in") && !place.includes(" of ") && !isCapital(head)) story.keep(`place ${head}`, ["yes"]);
  if (group.length > 1) story.keep("group", group);
}
