// What a clause says of wounds, ailments, cures and deaths.
import { same } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { lower } from "../text.js";
import { linkOf, ownersOf } from "./clause.js";
import { ailmentOf, injuryOf } from "./injuries.js";
import { article, isIntangible, lemma, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Whether a clause says that the ailments `named` in it are over.
 * @type {(clause: Clause, named: Phrase[]) => boolean}
 */
function ends(clause, named) {
  const { verb, said, subject } = clause;
  if (clause.is("over")) return !T.CURES.has(verb);
  if (T.CURES.has(verb) || said.includes("gone")) return true;
  if (among(verb, "be get") && clause.particles[0] === "over") return true;
  if (verb === "be") return said.some((word) => T.CURES.has(lemma(word)) || among(word, "free rid"));
  if (verb === "leave") return subject !== null && named.includes(subject);
  return among(verb, "wear draw burn drain fall shake") && clause.has("off out away from");
}

/**
 * The classes of the conditions that a clause ends.
 * @type {(clause: Clause, named: Phrase[], limb?: Phrase) => string[]}
 */
function endedAilments(clause, named, limb) {
  const { verb, said } = clause;
  if (limb && !clause.is("over") && said.some((word) => T.MENDING.has(word) || T.MENDING.has(lemma(word))))
    return ["wounded"];
  // A return is good news of sight, and bad of a fever.
  if (among(verb, "restore return") || (verb === "come" && clause.has("back")))
    return named.filter(({ head }) => among(head, "sight vision")).map(() => "blind");
  return named.length && ends(clause, named) ? named.map(ailmentOf) : [];
}

/**
 * End the conditions that a clause says are over, and say whether that was all that it meant.
 * @type {(scene: Scene, clause: Clause, patients: string[], limb?: Phrase) => boolean}
 */
function recover(scene, clause, patients, limb) {
  const { story } = scene;
  const { verb, said } = clause;
  const named = clause.nouns.filter(ailmentOf);
  for (const { head, first } of clause.objects) {
    const shed = among(head, "free rid") && scene.words.at(first + 1) === "of" && scene.phrase(first + 2);
    if (shed && ailmentOf(shed)) named.push(shed);
  }
  const ailments = endedAilments(clause, named, limb);
  for (const ailment of ailments) {
    const owners = [...ownersOf(limb ? [...named, limb] : named), ...scene.company(clause.after("from on of"))];
    const guessed = !owners.length || named.some(({ opener }) => among(opener, "his her"));
    const likely = [...owners, ...patients, scene.voice, ...(guessed ? story.recall(`has ${ailment}`) : [])];
    const patient = likely.find((who) => story.ailing(who, ailment).length);
    if (patient) story.cure(patient, ailment, limb ? nounIn(limb.head, T.LIMBS) : "");
    if (ailment === "wounded") story.cure(owners[0] ?? patients[0] ?? "", "bleeding");
  }
  if (ailments.length || clause.is("over")) return ailments.length > 0;
  const dosed = among(clause.frame, "use give");
  const told = clause.phrases
    .filter(({ opener, head }) => !opener || (head === "antidote" && dosed))
    .map(({ head }) => head);
  if (!clause.objects.length || among(verb, "wake escape") || !same(patients, scene.subjects)) told.push(verb);
  for (const who of verb === "wake" && said.includes("consciousness") ? patients : []) {
    // The fall was not read, but the waking is news all the same.
    if (!story.ailing(who, "unconscious").length)
      story.set("condition", who, "unconscious", "", story.says(who, "is", "conscious again"), "conscious");
  }
  const cured = verb === "lose" ? [] : told.flatMap((word) => T.RECOVERIES.get(word)?.split(" ") ?? []);
  for (const who of patients) for (const ailment of cured) story.cure(who, ailment);
  return false;
}

/**
 * Whether an adjective is said of a character, and meant: not "the older dead", not "sick of waiting".
 * @type {(scene: Scene, clause: Clause, phrase: Phrase) => boolean}
 */
function isPredicate(scene, clause, phrase) {
  const { words } = scene;
  const following = words.at(phrase.end);
  const degree = T.DEGREES.has(words.at(phrase.first)) && among(clause.verb, "be feel get look seem");
  if (phrase.links.length || phrase.named || (phrase.opener && !degree)) return false;
  if (among(following, "of to for about") || (following === "by" && isIntangible(words.at(phrase.end + 1))))
    return false;
  const before = clause.phrases.filter(({ end }) => end === phrase.start);
  return before.every((other) => scene.isSomeone(other) || T.AILMENTS.has(other.head) || nounIn(other.head, T.LIMBS));
}

/**
 * Whether a verb of dying is meant as it stands: not "dying for a drink", not "dies down".
 * @type {(scene: Scene, clause: Clause) => boolean}
 */
function isFatal(scene, { phrases, particles }) {
  const first = phrases.at(0);
  if (among(particles[0], "almost down nearly to")) return false;
  if (!first) return true;
  if (first.links.length) return !among(linkOf(first), "to for");
  return T.TIMES.has(first.head) || T.TIME_WORDS.has(first.head) || scene.words.at(first.start).endsWith("ing");
}

/**
 * The condition that a verb by itself gives its subject, or its object if one is `struck`.
 * @type {(scene: Scene, clause: Clause, struck: boolean) => string}
 */
function harmOf(scene, clause, struck) {
  const { verb, frame, objects, said } = clause;
  const done = struck || clause.is("passive");
  if (frame === "die" && isFatal(scene, clause)) return clause.is("ongoing") ? "dying" : "dead";
  if ((frame === "kill" && done && !clause.is("ongoing")) || (verb === "bury" && struck)) return "dead";
  if (frame === "harm" && done && objects.length < 2) return T.HARMS.get(verb) ?? "wounded";
  const out = among(verb, "pass black knock") && clause.has("out") && objects.length === Number(struck);
  if (out || (verb === "faint" && !objects.length)) return "unconscious";
  if (verb === "bleed") return "bleeding";
  return T.DAMAGE.search(said.join(" ")) ? "wounded" : "";
}

/**
 * The conditions that a clause gives, as [class, wording].
 * @type {(scene: Scene, clause: Clause, struck: boolean) => string[][]}
 */
function afflictions(scene, clause, struck) {
  const { verb, frame } = clause;
  const words = [harmOf(scene, clause, struck)].filter(Boolean);
  const found = [];
  for (const phrase of among(frame, "look think say") || verb === "keep" ? [] : clause.phrases) {
    const { head } = phrase;
    const ailment = ailmentOf(phrase);
    if (T.AILMENTS.has(head) && isPredicate(scene, clause, phrase)) {
      words.push(T.AILMENTS.get(head) === "dead" ? "dead" : head);
    } else if (verb === "lose" && (head === "consciousness" || (head === "sight" && phrase.owner))) {
      words.push(head === "sight" ? "blind" : "unconscious");
    } else if (among(ailment, "ill wounded cursed") && !struck) {
      const bare = ailment === "ill" && !phrase.opener;
      const caught = T.CATCHING.has(verb) && (bare || among(phrase.opener, "a an the")) && !phrase.links.length;
      const stricken = among(linkOf(phrase), "with under from") && !clause.objects.some(({ opener }) => opener);
      const name = lower(scene.span(phrase.first, phrase.end));
      if (caught || (stricken && ailment !== "wounded"))
        found.push([ailment, bare ? `ill with ${name}` : article(name)]);
    }
  }
  return [...words.map((word) => [T.AILMENTS.get(word) ?? "", word]), ...found];
}

/**
 * Who a clause without a character in it happens to: the owner of a limb, or a creature that dies.
 * @type {(scene: Scene, clause: Clause) => string[]}
 */
function sufferers(scene, { subject, frame, objects }) {
  if (subject?.owner && nounIn(subject.head, T.LIMBS)) return [subject.owner];
  if (!subject || scene.isThing(subject, false) || nounIn(subject.head, T.FIXTURES)) return [];
  const fatal = (among(frame, "die kill") && !objects.length) || objects.some(({ head }) => head === "dead");
  return fatal && scene.mode === "told" ? scene.people(subject, false, true) : [];
}

/**
 * The characters whom a verb's first object stands for.
 * @type {(scene: Scene, clause: Clause) => string[]}
 */
function targets(scene, { frame, objects }) {
  const object = objects.at(0);
  if (!object || (frame === "kill" && among(object.opener, "a an"))) return [];
  const described = object.named && T.AILMENTS.has(scene.words.at(object.end)); // "found Voss dead"
  return described || among(frame, "kill harm heal") || scene.isPerson(object)
    ? scene.company([object], frame === "kill")
    : [];
}

/** @type {(scene: Scene, clause: Clause) => void} */
export function conditions(scene, clause) {
  const { story } = scene;
  const { verb, frame, subject, objects } = clause;
  if ((frame === "die" || clause.said.includes("dying")) && T.FIGURATIVE_DEATH.search(` ${clause.said.join(" ")}`))
    return;
  const struck = targets(scene, clause);
  if (verb === "be" && struck.length) return;
  const figurative = frame === "kill" && scene.mode !== "told" && struck.includes(scene.voice); // "that joke killed me"
  const victims = figurative || struck.length > 2 ? [] : struck;
  let patients = victims.length ? victims : scene.subjects.length ? scene.subjects : sufferers(scene, clause);
  const lifeless = among(verb, "find bury") || clause.said.includes("lifeless");
  for (const { owner, head } of clause.nouns)
    if (owner && (head === "corpse" || (head === "body" && lifeless))) story.afflict(owner, "dead", "dead");
  const nouns = objects.length && among(verb, "break crush shatter") ? clause.phrases : clause.nouns; // not the fist
  const limb = nouns.find(({ head, opener, start, end }) => nounIn(head, T.LIMBS) && (opener || end > start + 1));
  if (recover(scene, clause, patients, limb)) return;
  let found = afflictions(scene, clause, victims.length > 0);
  const injury = limb && !clause.is("over") ? injuryOf(scene, clause, limb) : "";
  if (limb && injury) {
    const suffers = !objects.length || objects[0] === limb || clause.is("passive") || T.SUFFERING.has(verb);
    scene.victim = victims[0] || limb.owner || (suffers ? (patients[0] ?? "") : "");
    const value = T.HAD.match(injury) ? injury : article(injury);
    if (scene.victim) story.afflict(scene.victim, "wounded", value, nounIn(limb.head, T.LIMBS));
    patients = scene.victim ? [scene.victim] : [];
    found = found.filter(([ailment]) => ailment !== "wounded");
  }
  if (subject && among(ailmentOf(subject), "poisoned cursed ill") && !found.length) {
    const ailment = ailmentOf(subject); // "venom burns in her veins"
    patients = [...victims, ...ownersOf(clause.nouns)].slice(0, 1);
    if (!story.ailing(patients[0] ?? "", ailment).length)
      found = [[ailment, ailment === "ill" ? article(subject.head) : ailment]];
  }
  for (const who of patients) {
    for (const [ailment, value] of found) {
      if (clause.is("over")) story.cure(who, ailment);
      else if (!among(value, "hurt wounded injured") || !story.ailing(who, ailment).length)
        story.afflict(who, ailment, value);
    }
  }
  if (victims.length && found.length) scene.victim = victims[0];
}

/**
 * Deaths and recoveries in set phrases. `line` is the clause from its verb on.
 * @type {(scene: Scene, clause: Clause, line: string) => void}
 */
export function idioms(scene, clause, line) {
  if (clause.is("over") || clause.is("ongoing")) return;
  const said = line.split(" ");
  const real = !clause.is("unreal") && !clause.is("denied");
  const dies = real ? T.DEATHS.match(line) : clause.is("denied") && said[0] === "survive";
  if (scene.subjects.length && dies) scene.story.afflict(scene.subjects[0], "dead", "dead");
  if (!real && !(among(said[0], "can could") && !said.includes("not"))) return;
  for (const [pattern, ailments] of T.REVIVALS) {
    if (!pattern.search(line)) continue;
    const others = scene.company(clause.objects.slice(0, 1));
    for (const who of others.length ? others : scene.subjects)
      for (const ailment of ailments.split(" ")) scene.story.cure(who, ailment);
  }
}
