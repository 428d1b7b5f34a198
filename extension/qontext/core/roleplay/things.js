// What a clause says of who holds what.
import { among, rstrip } from "../strings.js";
import * as T from "../tables.js";
import { linkOf, ownersOf } from "./clause.js";
import { nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */

const isCarrier = (/** @type {Phrase} */ phrase) => nounIn(phrase.head, T.CARRIERS) !== "";

/**
 * Whether a weapon is in a body rather than in a hand: "has a bullet in his side".
 * @type {(clause: Clause, phrase: Phrase) => boolean}
 */
const isLodged = (clause, phrase) =>
  nounIn(phrase.head, T.MISSILES) !== "" && clause.after("in").some(({ head }) => T.LIMBS.has(head) && head !== "hand");

/**
 * What became of a thing that was put down, such as "left on the table in the inn".
 * @type {(scene: Scene, clause: Clause, who: string) => string}
 */
function restingPlace(scene, clause, who) {
  let how = among(clause.verb, "lose misplace") ? "lost" : among(clause.verb, "hide bury stash") ? "hidden" : "left";
  if (among(clause.verb, "throw toss hurl fling cast")) how = "thrown";
  const spots = clause
    .after(T.SPOTS)
    .filter((spot) => (spot.opener || spot.named) && !nounIn(spot.head, T.LIMBS))
    .slice(0, 2);
  const where = spots.map((spot) => {
    const link = linkOf(spot);
    return `${how === "thrown" ? link : (T.PLACE_PREPOSITIONS.get(link) ?? link)} ${scene.wording(spot)}`;
  });
  if (among(how, "left hidden") && !spots.some((spot) => scene.isPlace(spot, true)) && !scene.atTable)
    where.push(scene.story.whereabouts(who));
  return rstrip([how, ...where].join(" "), " ");
}

/**
 * How the subject parts with a thing that goes to no one in particular, if it does.
 * @type {(scene: Scene, clause: Clause, phrase: Phrase, thing: import("./story.js").Thing) => string}
 */
function fateOf(scene, clause, phrase, thing) {
  const { verb, frame } = clause;
  const who = scene.subjects[0];
  const has = scene.story.has(who, thing);
  const plausible = has || phrase.owner === who || nounIn(phrase.head, T.GEAR) !== "";
  if (clause.is("over")) return frame === "hold" && (has || !thing.key) ? "gone" : "";
  if (frame === "give" && (has || (plausible && verb !== "pass"))) {
    return verb === "sell" ? "sold" : verb === "pawn" ? "pawned" : verb === "pay" ? "spent" : "given away";
  }
  if (frame === "use" && has && !clause.after("at").length) return T.SPENT_BY.get(verb) ?? "destroyed";
  const away = clause.has("down aside away behind overboard") || clause.after(T.SPOTS).length > 0;
  const putDown = frame === "leave" || (frame === "put" && away && !T.PRESSING.has(verb));
  return frame === "drop" || (plausible && putDown) ? restingPlace(scene, clause, who) : "";
}

/**
 * Whether the verb alone makes its object a thing. "Take", "have" and "get" are too fond of idioms for that.
 * @type {(scene: Scene, clause: Clause, phrase: Phrase) => boolean}
 */
function takesAThing(scene, clause, phrase) {
  const { verb, frame } = clause;
  if (verb === "pick" || (clause.after("from off").length && among(frame, "take get draw"))) return true;
  if (frame === "offer" || (verb === "give" && phrase.head.includes("-"))) return false;
  if (frame === "draw") return clause.has("out") || verb === "produce";
  if (verb === "take" && clause.particles[0] === "out" && phrase.owner === scene.subjects[0]) return true;
  if (scene.atTable && (among(frame, "hold put drop") || among(verb, "find get give take"))) return false;
  if (frame === "get" || among(verb, "have hold take")) return phrase.opener === "the" && verb !== "catch";
  return frame !== "" && !among(frame, "use look") && verb !== "keep";
}

/**
 * Move the things that a clause speaks of, and say whether its subject parted with any.
 * @type {(scene: Scene, clause: Clause) => boolean}
 */
export function transfer(scene, clause) {
  const { verb, frame } = clause;
  const who = scene.subjects[0];
  let { objects } = clause;
  let to = clause
    .after(frame === "leave" ? "with" : "to toward towards")
    .filter((phrase) => !scene.isPlace(phrase, false));
  if (
    objects.length > 1 &&
    objects[1].start - objects[0].end === Number(among(scene.words.at(objects[0].end), "back over"))
  ) {
    [to, objects] = [objects.slice(0, 1), objects.slice(1)];
  }
  to = to.filter((phrase) => !nounIn(phrase.head, T.FIXTURES));
  const carriers = frame === "go" ? [] : clause.after(T.STOWING).filter(isCarrier);
  let takers = scene.company(to, frame === "give" || among(verb, "toss throw slide"));
  takers.push(...ownersOf(carriers).filter((owner) => owner !== who));
  if (!takers.length && !to.length && frame === "give" && (verb === "hand" || clause.has("back over"))) {
    takers = [...scene.mentioned, scene.addressee()].filter((other) => other && other !== who);
  }
  const origins = clause.after("from off");
  const sources = [...scene.company(origins.filter((phrase) => scene.isPerson(phrase))), ...ownersOf(origins)];
  const drawn = origins.some(isCarrier) && (!frame || among(frame, "draw put heal"));
  const worn = verb === "put" && clause.has("away on") && !clause.after("on").length;
  const gains =
    among(frame, "take get hold draw") || drawn || worn || (carriers.length > 0 && among(frame, "put drop"));
  let parted = false;
  for (const phrase of objects) {
    if (!scene.isThing(phrase, carriers.length > 0 || drawn || takesAThing(scene, clause, phrase))) {
      if (phrase.opener && scene.isThing(phrase, true)) scene.refer(phrase, who);
      continue;
    }
    const thing = scene.refer(phrase, sources[0] ?? who);
    const doubtful = T.THING_PRONOUNS.has(phrase.head) && !thing.key && !thing.holder;
    if (doubtful && among(frame, "hold draw drop") && !(verb === "have" && thing.text.startsWith("the "))) continue;
    if (!clause.is("over") && (frame === "offer" || (verb === "hold" && clause.has("out")))) {
      scene.give(who, thing);
      scene.offerIt();
    } else if (takers.length && (among(frame, "give put drop leave") || among(verb, "bring send buy get"))) {
      scene.give(takers[0], thing);
      parted = true;
    } else if (gains && !clause.is("over")) {
      if (!clause.after("as like").length || verb !== "take") scene.give(who, thing);
    } else {
      const fate = fateOf(scene, clause, phrase, thing);
      if (fate) scene.give(who, thing, fate);
      parted ||= fate !== "";
    }
  }
  for (const phrase of parted && verb === "trade" ? clause.after("for") : []) {
    if (scene.isThing(phrase, true)) scene.give(who, scene.refer(phrase, takers[0] ?? ""));
  }
  return parted;
}

/** @type {(scene: Scene, phrase: Phrase, fate: string) => void} */
function partWith(scene, phrase, fate) {
  if (!scene.isThing(phrase, phrase.owner !== "" && fate !== "destroyed")) return;
  const thing = scene.refer(phrase, "");
  if (thing.holder && (!thing.key || scene.story.has(thing.holder, thing))) scene.give(thing.holder, thing, fate);
}

/**
 * A clause whose subject is no character: "the key is in my pocket", "the ring was stolen", "the blade snaps".
 * @type {(scene: Scene, clause: Clause) => void}
 */
export function befall(scene, clause) {
  const { subject, verb, frame, objects } = clause;
  const passive = clause.is("passive");
  if (!subject || clause.is("over") || (scene.atTable && T.THING_PRONOUNS.has(subject.head))) return;
  if (frame === "take" && objects.length && !passive && !scene.atTable) partWith(scene, objects[0], "taken");
  if (!scene.isThing(subject, true)) return;
  const rests =
    frame === "stay" || among(verb, "hang dangle") || (passive && among(frame, "put hold") && verb !== "bury");
  const holders = rests ? ownersOf(clause.after("in on inside around at from into").filter(isCarrier)) : [];
  if (verb === "be" && scene.isThing(subject, false)) {
    holders.push(
      ...scene.company([...clause.after("with"), ...objects.filter(({ head }) => among(head, "mine yours hers his"))]),
    );
  } else if (among(verb, "belong pass") || (passive && among(frame, "give take get hold"))) {
    holders.push(...scene.company(clause.after(passive && frame !== "give" ? "by" : "to")));
  }

  const vanishes =
    among(frame, "fall drop") || among(verb, "slip vanish disappear") || among(clause.said.at(-1), "gone missing");
  if (holders.length && !isLodged(clause, subject)) scene.give(holders[0], scene.refer(subject, holders[0]));
  else if (frame === "use" && !objects.length && verb !== "drain") partWith(scene, subject, "destroyed");
  else if (passive && frame === "take") partWith(scene, subject, verb === "steal" ? "stolen" : "taken");
  else if (vanishes) partWith(scene, subject, "lost");
  else if (scene.isThing(subject, false)) scene.refer(subject, "");
}
