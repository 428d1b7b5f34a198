// What a clause says of who holds what.
import { among, rstrip } from "../strings.js";
import * as T from "../tables.js";
import { linkOf, ownersOf } from "./clause.js";
import { isIntangible, nounIn } from "./lexicon.js";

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
  if (frame === "give" && (has || (plausible && verb !== "pass" && phrase.opener !== "a"))) {
    return verb === "sell" ? "sold" : verb === "pawn" ? "pawned" : verb === "pay" ? "spent" : "given away";
  }
  if (frame === "use" && has && !clause.after("at").length) return T.SPENT_BY.get(verb) ?? "destroyed";
  const spotted = clause.after(T.SPOTS).some(({ head, owner }) => !nounIn(head, T.LIMBS) || owner === who);
  const away = spotted || clause.has("down aside away behind overboard");
  const putDown = frame === "leave" || (frame === "put" && away && !T.PRESSING.has(verb));
  return frame === "drop" || (plausible && putDown) ? restingPlace(scene, clause, who) : "";
}

/**
 * Whether the verb alone makes its object a thing. "Take", "have" and "get" are too fond of idioms for that.
 * @type {(scene: Scene, clause: Clause, phrase: Phrase) => boolean}
 */
function takesAThing(scene, clause, phrase) {
  const { verb, frame } = clause;
  if (verb === "pick" || (verb === "hold" && clause.has("up"))) return true;
  if (clause.after("from off").length && among(frame, "take get draw")) return true;
  if (frame === "offer" || (verb === "give" && phrase.head.includes("-"))) return false;
  if (frame === "draw") return clause.has("out") || verb === "produce";
  if (verb === "take" && clause.particles[0] === "out" && phrase.owner === scene.subjects[0]) return true;
  if (scene.atTable && (among(frame, "hold put drop") || among(verb, "find get give take"))) return false;
  if (frame === "get" || among(verb, "have hold take")) return phrase.opener === "the" && verb !== "catch";
  return frame !== "" && !among(frame, "use look") && (verb !== "keep" || clause.after("in under").length > 0);
}

/**
 * Whether a phrase is somewhere on a person. What one tucks a thing into is, if it is one's own.
 * @type {(scene: Scene, clause: Clause, phrase: Phrase) => boolean}
 */
function carries(scene, clause, phrase) {
  if (isCarrier(phrase)) return clause.frame !== "go";
  const { head, owner } = phrase;
  const tucks = among(clause.verb, "put slip stow stuff tuck") && among(linkOf(phrase), "in into inside");
  return (
    tucks && owner === scene.subjects[0] && !(nounIn(head, T.FIXTURES) || nounIn(head, T.PLACES) || isIntangible(head))
  );
}

/**
 * The phrases for those to whom a clause passes things, and those for the things.
 * @type {(scene: Scene, clause: Clause) => [to: Phrase[], objects: Phrase[]]}
 */
function roles(scene, clause) {
  const { verb, frame } = clause;
  let { objects } = clause;
  let to = clause
    .after(frame === "leave" ? "with" : "to toward towards upon")
    .filter((phrase) => !scene.isPlace(phrase, false));
  if (among(verb, "push shove thrust") && !objects.some(({ head }) => nounIn(head, T.MISSILES)))
    to.push(...clause.after("at").filter((phrase) => scene.isSomeone(phrase)));
  else if (verb === "press") to.push(...clause.after("on").filter((phrase) => scene.isPerson(phrase)));
  const [first, second] = objects;
  if (second && second.start - first.end === Number(among(scene.words.at(first.end), "back over")))
    [to, objects] = [[first], objects.slice(1)];
  if (among(verb, "relieve rob")) objects = clause.after("of");
  else if (among(verb, "entrust present") && !to.length) [to, objects] = [objects, clause.after("with")];
  return [to.filter((phrase) => !nounIn(phrase.head, T.FIXTURES) && !isCarrier(phrase)), objects];
}

/**
 * Who could receive the `objects`, the likeliest first.
 * @type {(scene: Scene, clause: Clause, to: Phrase[], objects: Phrase[], carriers: Phrase[]) => string[]}
 */
function takersOf(scene, clause, to, objects, carriers) {
  const { verb, frame } = clause;
  const who = scene.subjects[0];
  const takers = scene.company(to, frame === "give" || among(verb, "toss throw slide"));
  takers.push(...ownersOf(carriers).filter((owner) => owner !== who));
  for (const { first } of carriers) {
    const whose = scene.words.at(first + 1) === "of" && scene.phrase(first + 2); // "into the hands of Bram"
    if (whose) takers.push(...scene.company([whose]));
  }
  if (takers.length || to.length || frame !== "give" || !(among(verb, "hand return") || clause.has("back over")))
    return takers;
  return [...ownersOf(objects), ...scene.mentioned, scene.addressee()].filter((other) => other && other !== who);
}

/**
 * Move the things that a clause speaks of, and say whether its subject parted with any.
 * @type {(scene: Scene, clause: Clause) => boolean}
 */
export function transfer(scene, clause) {
  const { verb, frame } = clause;
  const who = scene.subjects[0];
  const [to, objects] = roles(scene, clause);
  const carriers = clause.after(T.STOWING).filter((phrase) => carries(scene, clause, phrase));
  const takers = takersOf(scene, clause, to, objects, carriers);
  const origins = clause.after("from off");
  const sources = [...scene.company(origins.filter((phrase) => scene.isPerson(phrase))), ...ownersOf(origins)];
  // "Takes an arrow in the thigh."
  if (verb === "take" && clause.after("in to").some(({ head, opener }) => opener === "the" && nounIn(head, T.LIMBS)))
    return false;
  const drawn = origins.some(isCarrier) && (!frame || among(frame, "draw put heal"));
  const worn = verb === "put" && clause.has("away on") && !clause.after("on").length;
  const gets = frame ? frame === "get" && !(scene.atTable && verb === "find") : sources.length > 0;
  const draws = frame === "draw" && !clause.has("apart open shut");
  const stows = carriers.length > 0 && among(frame, "put drop");
  const gains = among(frame, "take hold") || draws || gets || drawn || worn || stows;
  let parted = false;
  for (const phrase of objects) {
    const handed = takers.length > 0 && among(phrase.opener, "my these this"); // "I got you these shells"
    if (!scene.isThing(phrase, carriers.length > 0 || drawn || handed || takesAThing(scene, clause, phrase))) {
      if (phrase.opener && scene.isThing(phrase, true)) scene.refer(phrase, who);
      continue;
    }
    const thing = scene.refer(phrase, sources[0] ?? who);
    const doubtful = T.THING_PRONOUNS.has(phrase.head) && !thing.key && !thing.holder;
    if (doubtful && among(frame, "hold draw drop") && !(verb === "have" && thing.text.startsWith("the "))) continue;
    if (!clause.is("over") && (frame === "offer" || (verb === "hold" && clause.has("out")))) {
      scene.give(who, thing);
      scene.offerIt();
    } else if (takers.length && (among(frame, "give put drop leave") || T.CONVEYING.has(verb))) {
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
  for (const phrase of parted && among(verb, "swap trade") ? clause.after("for") : []) {
    if (scene.isThing(phrase, true)) scene.give(who, scene.refer(phrase, takers[0] ?? ""));
  }
  return parted;
}

/**
 * One who "fires her crossbow" or "returns with a lamp" has it, unless the story already knows where it is.
 * @type {(scene: Scene, clause: Clause) => void}
 */
export function equip(scene, clause) {
  const { verb, frame } = clause;
  const who = scene.subjects[0];
  if (scene.subjects.length > 1 || among(frame, "think give stay") || among(verb, "forget miss seek")) return;
  for (const phrase of clause.phrases) {
    const link = linkOf(phrase);
    const own = phrase.owner === who && (!link || among(link, "with on")) && !isCarrier(phrase);
    const along = link === "with" && frame === "go";
    // Not "with an arrow in his back".
    const brought = along && among(phrase.opener, "a an") && !clause.after("in").length;
    const flees = along && phrase.opener !== "" && clause.has("away off"); // "skips away with the key"
    if (!(flees || own || brought) || !scene.isThing(phrase, false)) continue;
    if (flees) scene.give(who, scene.refer(phrase, ""));
    else if (!scene.story.thingsLike(scene.stems(phrase)).length) scene.give(who, scene.refer(phrase, who));
  }
}

/** @type {(scene: Scene, phrase: Phrase, fate: string) => void} */
function partWith(scene, phrase, fate) {
  if (!scene.isThing(phrase, phrase.owner !== "" && fate !== "destroyed")) return;
  const thing = scene.refer(phrase, "");
  if (thing.holder && (!thing.key || scene.story.has(thing.holder, thing))) scene.give(thing.holder, thing, fate);
}

/**
 * Who a clause about a thing says has it, the likeliest first.
 * @type {(scene: Scene, clause: Clause, subject: Phrase) => string[]}
 */
function holdersOf(scene, clause, subject) {
  const { verb, frame, objects } = clause;
  const passive = clause.is("passive");
  const rests =
    frame === "stay" ||
    among(verb, "hang dangle go disappear vanish") ||
    (passive && among(frame, "put hold") && verb !== "bury");
  const holders = rests ? ownersOf(clause.after("in on inside around at from into").filter(isCarrier)) : [];
  const passes = among(verb, "belong pass") || (verb === "go" && scene.isThing(subject, false));
  if (verb === "be" && scene.isThing(subject, false)) {
    const owners = objects.filter(
      ({ head, end }) => among(head, "mine yours hers his") || scene.words.at(end) === "'s",
    );
    const former = clause.is("past") && scene.spoken; // "It was my gran's."
    holders.push(...scene.company([...clause.after("with"), ...(former ? [] : owners)]));
  } else if (passes || (passive && among(frame, "give take get hold"))) {
    const others = clause.after(passive && frame !== "give" ? "by" : "to");
    holders.push(...scene.company(others.filter((phrase) => verb !== "go" || scene.isPerson(phrase))));
  }
  return holders;
}

/**
 * A clause whose subject is no character: "the key is in my pocket", "the ring was stolen", "the blade snaps".
 * @type {(scene: Scene, clause: Clause) => void}
 */
export function befall(scene, clause) {
  const { subject, verb, frame, objects } = clause;
  const passive = clause.is("passive");
  if (!subject || clause.is("over") || (scene.atTable && T.THING_PRONOUNS.has(subject.head))) return;
  const wrests = frame === "take" || clause.after("from").some((phrase) => phrase.owner && isCarrier(phrase));
  if (wrests && objects.length && !passive && !scene.atTable) partWith(scene, objects[0], "taken");
  if (!scene.isThing(subject, true)) return;
  const holders = holdersOf(scene, clause, subject);
  const vanishes =
    among(frame, "fall drop") || among(verb, "slip vanish disappear") || T.LOST.search(clause.said.join(" "));
  if (holders.length && !isLodged(clause, subject)) scene.give(holders[0], scene.refer(subject, holders[0]));
  else if (frame === "use" && !objects.length && verb !== "drain") partWith(scene, subject, "destroyed");
  else if (passive && frame === "take") partWith(scene, subject, verb === "steal" ? "stolen" : "taken");
  else if (vanishes) partWith(scene, subject, "lost");
  else if (scene.isThing(subject, false)) scene.refer(subject, "");
}
