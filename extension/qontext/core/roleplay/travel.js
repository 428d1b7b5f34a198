// Whom a clause moves, and where to or from.
import { among, endsWithAny, rstrip } from "../strings.js";
import * as T from "../tables.js";
import { terms } from "../terms.js";
import { isCapital } from "../text.js";
import { linkOf } from "./clause.js";
import { nounIn } from "./lexicon.js";
import { destination, go, NOWHERE, placeIn } from "./places.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./places.js").Where} Where */
/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(scene: Scene, movers: string[], leader: string) => void} */
function join(scene, movers, leader) {
  const [where, place] = [scene.story.whereabouts(leader), scene.story.place(leader)];
  if (place) go(scene, [leader, ...movers], [rstrip(where.slice(0, where.length - place.length), " "), place]);
}

/**
 * Where a verb of going leads. One who is `bound` somewhere has set off for it.
 * @type {(scene: Scene, clause: Clause, bound: boolean) => Where}
 */
function goal(scene, clause, bound) {
  const { verb } = clause;
  const object = clause.objects.at(0);
  const found = destination(scene, clause, bound || T.AIMING.has(verb) ? `${T.GOALS} for` : T.GOALS, true);
  if (!found[1] && object && among(verb, "climb storm") && scene.isPlace(object, false))
    return ["at", scene.wording(object)];
  // A plan, as often as not.
  if (verb === "go" && clause.is("ongoing") && scene.mode !== "told" && (scene.atTable || isCapital(found[1])))
    return NOWHERE;
  const underWay = clause.is("ongoing") || clause.after("on").some(({ head }) => head === "way");
  return underWay && found[0] === "at" ? ["on the way to", found[1]] : found;
}

/**
 * Where a verb takes or puts the people who are its objects, if it is such a verb.
 * @type {(scene: Scene, clause: Clause) => Where | null}
 */
function escort(scene, clause) {
  const { verb, frame } = clause;
  // "Drops her off at the gate", "keeps him in the cellar".
  if (among(frame, "drop hold") && !T.TAKING_ALONG.has(verb)) return destination(scene, clause, "at in into", false);
  if ((among(frame, "lead follow put") || T.TAKING_ALONG.has(verb)) && !clause.said.includes("way")) {
    const meets = among(verb, "find join meet rejoin") ? " on" : "";
    return destination(scene, clause, `to into inside in at onto aboard${meets}`, !among(verb, "find help"));
  }
  // "Bundles her into the boat."
  return !frame && !scene.spoken ? destination(scene, clause, "to into aboard", false) : null;
}

/**
 * Where a verb of staying has its subject.
 * @type {(scene: Scene, clause: Clause) => Where}
 */
function position(scene, clause) {
  const { verb, particles } = clause;
  const object = clause.objects.at(0);
  if (verb === "be" && object?.opener && object === clause.phrases[0]) return NOWHERE; // "is a guard in the palace"
  if (verb === "be" && particles[0] === "off" && particles[1] === "to")
    return ["on the way to", destination(scene, clause, "to", true)[1]];
  const sure =
    !object || (!scene.atTable && !object.opener && (T.AILMENTS.get(object.head) ?? "captive") === "captive");
  return destination(scene, clause, T.POSITIONS, sure);
}

/**
 * Where a clause puts those whom it moves.
 * @type {(scene: Scene, clause: Clause, accompanied: boolean) => Where}
 */
function route(scene, clause, accompanied) {
  const { verb, frame } = clause;
  const object = clause.objects.at(0);
  const head = object?.head ?? "";
  const bound = verb === "set" && !object && clause.has("off out");
  const takes = verb === "make" || (head !== "it" && among(verb, "take set catch find"));
  const way = head === "way" || (takes && nounIn(head, T.WAYS) !== "");
  // "Drives the blade into ..."
  if (frame === "go" && object && !way && scene.isThing(object, false) && !nounIn(head, T.ANIMALS)) return NOWHERE;
  if (frame === "go" || way || bound || (!object && among(verb, "get slip push make return pull")))
    return goal(scene, clause, bound);
  if (frame === "enter" && object && head === "interior" && !placeIn(scene, object, true)) return ["", "inside"];
  if ((frame === "enter" || verb === "hit") && object && !accompanied)
    return [T.ENTRIES.get(verb) ?? "at", placeIn(scene, object, !among(verb, "approach hit"))];
  // "Follow the river down to the mill."
  if (frame === "follow" && !accompanied) return destination(scene, clause, "to into", true);
  if (among(verb, "bring carry take") && object && !accompanied && scene.isThing(object, true))
    return destination(scene, clause, "to into", !scene.atTable && !scene.spoken);
  if (frame === "leave") return destination(scene, clause, accompanied ? "at in" : "for", true);
  const escorted = accompanied && escort(scene, clause);
  if (escorted) return escorted;
  if (frame === "stay" || (!object && among(verb, "gather hide lay work hole")) || endsWithAny(head, "self selves"))
    return position(scene, clause);
  if (among(frame, "look think say promise gesture") || accompanied) return NOWHERE;
  if ((scene.spoken && clause.is("past")) || (scene.atTable && object)) return NOWHERE;
  // Any other verb places its subject only at what is known to be a place: "sips her ale in the tavern".
  const found = destination(scene, clause, object ? "in at inside aboard" : "in at inside aboard to into", false);
  return found[0] ? found : NOWHERE;
}

/**
 * The people among a verb's objects whom it can move or follow.
 * @type {(scene: Scene, clause: Clause) => string[]}
 */
function movedObjects(scene, clause) {
  const { verb, frame, objects } = clause;
  if (!objects.length) return [];
  const escorts = among(frame, "lead follow") || (T.TAKING_ALONG.has(verb) && clause.after("to into with").length > 0);
  const bundles = (!frame || frame === "put") && clause.after("to into").length > 0;
  const holds = among(verb, "have hold keep") && clause.after("at in").length > 0;
  const sure = escorts || ((bundles || holds) && objects.every(({ named }) => named));
  const persons = scene.company(objects.slice(0, 2).filter((phrase) => sure || scene.isPerson(phrase)));
  return among(frame, "go stay") && !T.TAKING_ALONG.has(verb) ? [] : persons;
}

/** @type {(scene: Scene, clause: Clause) => void} */
export function travel(scene, clause) {
  const { story, subjects } = scene;
  const { verb, frame, objects } = clause;
  const others = movedObjects(scene, clause);
  let movers = [...subjects, ...others, ...scene.company(clause.after("with alongside"))];
  const stays = (!frame || among(frame, "drop hold leave put")) && !T.TAKING_ALONG.has(verb);
  if (others.length && (stays || verb === "send")) movers = others;
  const where = route(scene, clause, others.length > 0);
  if (!movers.length) return;
  const place = where[1];
  const subject = clause.subject ?? scene.lastSubject;
  const mover = subject && subjects.length ? subject : objects.at(0);
  if (place && mover?.head === "you" && scene.narrator && !scene.hearer && !scene.atTable) {
    // "You" who came together go on together.
    const beside = story.recall(`with ${movers[0]}`).filter((who) => story.place(who) === story.place(movers[0]));
    movers.push(...beside.filter((who) => story.players().includes(who)));
  }
  const leaders = frame === "follow" ? others : frame === "go" ? scene.company(clause.after("after with")) : [];
  const takes = others.length > 0 && subjects.length > 0 && among(verb, "bring take");
  if (clause.is("over")) {
    for (const who of movers)
      if (place && terms(place).at(-1) === terms(story.place(who)).at(-1)) story.leave(who, place);
  } else if (place) {
    go(scene, movers, where);
  } else if (takes && (clause.has("along") || clause.after("with").length)) {
    join(scene, others, subjects[0]); // "taking Bram with them"
  } else if (leaders.length || (frame === "follow" && !objects.length)) {
    // To follow is to go where another has just gone, which may not be known.
    const moved = story.recall("moved");
    const leader = leaders[0] ?? moved[0] ?? "";
    if (moved.includes(leader) || among(verb, "join rejoin")) join(scene, subjects, leader);
  } else if (!(scene.atTable && clause.is("ongoing"))) {
    depart(scene, clause, movers);
  }
}

/**
 * Whether a clause takes its subject away from wherever they are: "storms off", "leaves without a word".
 * @param {Clause} clause
 */
function exits({ verb, frame, phrases, particles }) {
  if (T.EXITING.has(verb) && among(particles.at(-1), "out off") && !phrases.length) return true;
  if (frame === "go") return phrases.some(({ head, links }) => head === "door" && links.includes("out"));
  return frame === "leave" && phrases.every((phrase) => among(linkOf(phrase), "with without"));
}

/**
 * A clause that names no destination can still end a place: "leaves the inn", "runs out of the cave".
 * @type {(scene: Scene, clause: Clause, movers: string[]) => void}
 */
function depart(scene, clause, movers) {
  const { story } = scene;
  const leaves = clause.frame === "leave";
  const sources = clause.after("from").filter((phrase) => {
    const out = phrase.links.includes("out");
    return clause.frame === "go" && (clause.verb !== "come" || out) && scene.isPlace(phrase, out);
  });
  const object = clause.objects.at(0);
  if (object && (leaves || among(clause.verb, "flee escape"))) {
    const sure = leaves && !clause.after("on in with at").length && !object.head.endsWith("s");
    if (scene.isPlace(object, sure)) sources.push(object);
  }
  if (!sources.length && !exits(clause)) return;
  for (const who of movers) {
    const here = story.place(who);
    if (sources.length) {
      story.leave(who, scene.wording(sources[0]));
    } else if (here || (scene.atTable && !scene.spoken)) {
      const vague = scene.atTable || T.BEARINGS.has(here) || T.BEARING_OF.match(here) || here.includes("way to ");
      story.leave(who, vague ? "" : here);
    }
  }
}
