// What a clause says of where people are.
import { same, unique } from "../lists.js";
import { among, endsWithAny, rstrip } from "../strings.js";
import * as T from "../tables.js";
import { terms } from "../terms.js";
import { isCapital } from "../text.js";
import { linkOf } from "./clause.js";
import { afterLast, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {[preposition: string, place: string]} Where */

/** @type {Where} */
export const NOWHERE = ["", ""];

/**
 * The last place that a clause names after one of the prepositions, with the words that narrow it down.
 * @type {(scene: Scene, clause: Clause, prepositions: string, sure: boolean) => Where}
 */
export function destination(scene, clause, prepositions, sure) {
  let [preposition, place, end] = ["", "", -1];
  for (const phrase of clause.phrases) {
    const { links, head } = phrase;
    const link = linkOf(phrase);
    // One walks "over to" or stands "by" a piece of furniture as readily as a place.
    const gazes = same(links, ["up", "at"]) && !among(clause.verb, "be wake");
    const near = links.includes("over") || T.BESIDE.has(link) || (link === "on" && clause.verb !== "be") || gazes;
    if (phrase.start - links.length === end && T.NARROWING.has(link)) {
      if (scene.isPlace(phrase, phrase.named))
        [place, end] = [`${place} ${links.join(" ")} ${scene.wording(phrase)}`, phrase.end];
    } else if (T.BEARINGS.has(head) && phrase.end === phrase.start + 1 && !among(link, "from for")) {
      [preposition, place] = [head === "home" ? "at" : "", head];
    } else if (among(link, prepositions) && !(place && among(link, "through for toward towards"))) {
      const shown = T.PLACE_PREPOSITIONS.get(link) ?? "";
      if (scene.isPlace(phrase, sure && !near)) {
        [preposition, place, end] = [shown, scene.wording(phrase), phrase.end];
      } else if (scene.words.at(phrase.end) === "of" && nounIn(head, T.FIXTURES)) {
        const whole = scene.phrase(phrase.end + 1); // "the edge of the forest"
        if (whole && scene.isPlace(whole, whole.named))
          [preposition, place] = [shown, `${scene.wording(phrase)} of ${scene.wording(whole)}`];
      }
    }
  }
  const particle = clause.particles.at(-1) ?? "";
  return !place && T.BEARINGS.has(particle) && clause.said.at(-1) === particle ? ["", particle] : [preposition, place];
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
  story.keep("opening", []);
  const head = afterLast(place);
  // From now on, any verb can put someone there.
  if (among(preposition, "at in") && !place.includes(" of ") && !isCapital(head)) story.keep(`place ${head}`, ["yes"]);
  if (group.length > 1) story.keep("group", group);
}

/** @type {(scene: Scene, leader: string) => void} */
function join(scene, leader) {
  const [where, place] = [scene.story.whereabouts(leader), scene.story.place(leader)];
  if (place) go(scene, [leader, ...scene.subjects], [rstrip(where.slice(0, where.length - place.length), " "), place]);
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
  if (frame === "go" || way || bound || (!object && among(verb, "get slip push make return pull"))) {
    const aims = bound || among(verb, "head make ride sail set") ? " for" : "";
    const found = destination(scene, clause, T.GOALS + aims, true);
    if (!found[1] && object && among(verb, "climb storm") && scene.isPlace(object, false))
      return ["at", scene.wording(object)];
    // A plan, as often as not.
    if (clause.said.includes("going") && scene.mode !== "told" && (scene.atTable || isCapital(found[1])))
      return NOWHERE;
    return clause.is("ongoing") && found[0] === "at" ? ["on the way to", found[1]] : found;
  }
  if (frame === "enter" && object && !accompanied) {
    return [
      verb === "board" ? "aboard" : verb === "enter" ? "in" : "at",
      scene.isPlace(object, true) ? scene.wording(object) : "",
    ];
  }
  if (frame === "leave") return destination(scene, clause, accompanied ? "at in" : "for", true);
  if (accompanied && (among(frame, "lead follow put") || T.TAKING_ALONG.has(verb))) {
    return destination(scene, clause, "to into inside in at onto aboard", verb !== "help");
  }
  if (frame === "stay" || (!object && among(verb, "hide lay work hole")) || endsWithAny(head, "self selves")) {
    if (verb === "be" && object?.opener) return NOWHERE; // "is a guard in the palace"
    if (verb === "be" && same(clause.particles.slice(0, 2), ["off", "to"]))
      return ["on the way to", destination(scene, clause, "to", true)[1]];
    return destination(
      scene,
      clause,
      T.POSITIONS,
      !object || (!object.opener && (T.AILMENTS.get(head) ?? "captive") === "captive"),
    );
  }
  if (among(frame, "look think say promise gesture") || accompanied || (scene.spoken && clause.is("past")))
    return NOWHERE;
  // Any other verb places its subject only at what is known to be a place: "sips her ale in the tavern".
  const found = destination(scene, clause, `in at inside aboard${object ? "" : " to into"}`, false);
  return found[0] ? found : NOWHERE;
}

/** @type {(scene: Scene, clause: Clause) => void} */
export function travel(scene, clause) {
  const { story } = scene;
  const { verb, frame, objects } = clause;
  const leads = among(frame, "lead follow");
  const persons = scene.company(objects.slice(0, 2).filter((phrase) => scene.isPerson(phrase) || leads));
  const others = among(frame, "go stay") && verb !== "meet" ? [] : persons;
  let movers = [...scene.subjects, ...others, ...scene.company(clause.after("with alongside"))];
  if (others.length && (among(frame, "put leave") || verb === "send")) movers = others;
  const where = route(scene, clause, others.length > 0);
  const place = where[1];
  const subject = clause.subject ?? scene.lastSubject;
  if (place && subject?.head === "you" && scene.narrator && !scene.hearer && !scene.atTable) {
    // "You" who came together go on together.
    const beside = story.recall(`with ${movers[0]}`).filter((who) => story.place(who) === story.place(movers[0]));
    movers.push(...beside.filter((who) => story.players().includes(who)));
  }
  const leaders = frame === "follow" ? others : frame === "go" ? scene.company(clause.after("after")) : [];
  if (clause.is("over")) {
    for (const who of movers)
      if (place && terms(place).at(-1) === terms(story.place(who)).at(-1)) story.leave(who, place);
  } else if (place) {
    go(scene, movers, where);
    if (same(movers, [T.NEWCOMER]) && subject?.opener === "all") story.keep("opening", where);
  } else if (leaders.length || (frame === "follow" && !objects.length)) {
    // To follow is to go where another has just gone, which may not be known.
    const moved = story.recall("moved");
    const leader = leaders[0] ?? moved[0] ?? "";
    if (moved.includes(leader) || among(verb, "join rejoin")) join(scene, leader);
  } else if (!(scene.atTable && clause.is("ongoing"))) {
    depart(scene, clause, movers);
  }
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
  if (leaves || among(clause.verb, "flee escape")) {
    sources.push(
      ...clause.objects.filter((phrase) => scene.isPlace(phrase, leaves && !clause.after("on in with at").length)),
    );
  }
  for (const who of movers) {
    const here = story.place(who);
    if (sources.length) {
      story.leave(who, scene.wording(sources[0]));
    } else if (here && leaves && !clause.phrases.length) {
      const vague = scene.atTable || T.BEARINGS.has(here) || T.BEARING_OF.match(here) || here.includes("way to ");
      story.leave(who, vague ? "" : here);
    }
  }
}
