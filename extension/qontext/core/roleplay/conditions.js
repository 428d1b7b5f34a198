// What a clause says of wounds, ailments, cures and deaths.
import { same } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { lower } from "../text.js";
import { linkOf, ownersOf } from "./clause.js";
import { article, isIntangible, lemma, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */

const ailmentOf = (/** @type {Phrase} */ phrase) => T.AILMENT_NOUNS.get(nounIn(phrase.head, T.AILMENT_NOUNS)) ?? "";

/**
 * End the conditions that a clause says are over, and say whether that was all that it meant.
 * @type {(scene: Scene, clause: Clause, patients: string[], limb?: Phrase) => boolean}
 */
function recover(scene, clause, patients, limb) {
  const { story } = scene;
  const { verb, said, subject } = clause;
  const lemmas = said.map(lemma);
  const named = clause.nouns.filter(ailmentOf);
  const ends = clause.is("over")
    ? !T.CURES.has(verb)
    : T.CURES.has(verb) ||
      said.includes("gone") ||
      (verb === "be" && lemmas.some((word) => T.CURES.has(word))) ||
      (among(verb, "wear draw burn drain fall") && clause.has("off out away from")) ||
      (verb === "leave" && subject !== null && named.includes(subject));
  const mends = limb && !clause.is("over") && [...said, ...lemmas].some((word) => T.MENDING.has(word));
  const ailments = mends ? ["wounded"] : ends ? named.map(ailmentOf) : [];
  for (const ailment of ailments) {
    const owners = [...ownersOf(limb ? [...named, limb] : named), ...scene.company(clause.after("from on of"))];
    const likely = [...owners, ...patients, scene.voice, ...(owners.length ? [] : story.recall(`has ${ailment}`))];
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
  const cured = verb === "lose" ? [] : told.flatMap((word) => T.RECOVERIES.get(word)?.split(" ") ?? []);
  for (const who of patients) for (const ailment of cured) story.cure(who, ailment);
  return false;
}

/**
 * What a clause says has happened to a part of the body, if that is an injury.
 * @type {(scene: Scene, clause: Clause, limb: Phrase) => string}
 */
function injuryOf(scene, clause, limb) {
  const { said, verb } = clause;
  const lemmas = said.map(lemma);
  const key = nounIn(limb.head, T.LIMBS);
  const part = [...scene.words.low.slice(limb.first, limb.end).filter((word) => among(word, "left right")), key].join(
    " ",
  );
  const broken = [...said, ...lemmas].map((word) => T.BROKEN.get(word)).find(Boolean);
  if (broken && !limb.links.length && (!among(broken, "twisted cracked") || among(key, "ankle knee rib skull")))
    return `${broken} ${part}`;
  const sore = clause.nouns.find((phrase) => ailmentOf(phrase) === "wounded");
  if (sore) return `${nounIn(sore.head, T.AILMENT_NOUNS)} in the ${part}`;
  const wounding = lemmas.find((word) => T.WOUNDING.has(word));
  const missile = clause.nouns.map(({ head }) => nounIn(head, T.MISSILES)).find(Boolean);
  const suffered = among(verb, "take have be") && among(linkOf(limb), "in to through") && key !== "hand";
  if (missile && (wounding || suffered || lemmas.some((word) => T.LODGING.has(word))))
    return `${missile} wound in the ${part}`;
  const shot = said.includes("shot") && linkOf(limb) === "in";
  const how = wounding === "stab" ? "stab " : shot ? "gunshot " : said.includes("bitten") ? "bite " : "";
  const hurt = said.includes("wounded") || (said.includes("hurt") && (limb !== clause.subject || verb === "be"));
  if (how || wounding || hurt) return `${how}wound in the ${part}`;
  return verb === "lose" && !limb.links.length && among(key, "arm leg eye hand") ? `missing ${part}` : "";
}

/**
 * Whether an adjective is said of a character, and meant: not "the older dead", not "sick of waiting".
 * @type {(scene: Scene, clause: Clause, phrase: Phrase) => boolean}
 */
function isPredicate(scene, clause, phrase) {
  const { words } = scene;
  const following = words.at(phrase.end);
  if (phrase.links.length || phrase.named || (phrase.opener && !T.DEGREES.has(words.at(phrase.first)))) return false;
  if (among(following, "of to for about") || (following === "by" && isIntangible(words.at(phrase.end + 1))))
    return false;
  const before = clause.phrases.filter(({ end }) => end === phrase.start);
  return before.every((other) => scene.isPerson(other) || T.AILMENTS.has(other.head) || nounIn(other.head, T.LIMBS));
}

/**
 * The condition that a verb by itself gives its subject, or its object if one is `struck`.
 * @type {(clause: Clause, struck: boolean) => string}
 */
function harmOf(clause, struck) {
  const { verb, frame, objects } = clause;
  const done = struck || clause.is("passive");
  if (frame === "die" && !objects.length && !clause.after("to for").length && !clause.has("down to"))
    return clause.is("ongoing") ? "dying" : "dead";
  if ((frame === "kill" && done && !clause.is("ongoing")) || (verb === "bury" && struck)) return "dead";
  if (frame === "harm" && done && objects.length < 2) return T.HARMS.get(verb) ?? "wounded";
  if (verb === "faint" || (among(verb, "pass black knock") && clause.has("out") && objects.length === Number(struck)))
    return "unconscious";
  return verb === "bleed" ? "bleeding" : "";
}

/**
 * The conditions that a clause gives, as [class, wording].
 * @type {(scene: Scene, clause: Clause, struck: boolean) => string[][]}
 */
function afflictions(scene, clause, struck) {
  const { verb, frame } = clause;
  const words = [harmOf(clause, struck)].filter(Boolean);
  const found = [];
  for (const phrase of among(frame, "look think say") || verb === "keep" ? [] : clause.phrases) {
    const { head } = phrase;
    const ailment = ailmentOf(phrase);
    if (T.AILMENTS.has(head) && isPredicate(scene, clause, phrase)) {
      words.push(T.AILMENTS.get(head) === "dead" ? "dead" : head);
    } else if (verb === "lose" && (head === "consciousness" || (head === "sight" && phrase.owner))) {
      words.push(head === "sight" ? "blind" : "unconscious");
    } else if (among(ailment, "ill wounded cursed") && !struck) {
      const caught = among(verb, "have catch suffer") && among(phrase.opener, "a an the") && !phrase.links.length;
      const stricken = among(linkOf(phrase), "with under from") && !clause.objects.some(({ opener }) => opener);
      if (caught || (stricken && ailment !== "wounded"))
        found.push([ailment, article(lower(scene.span(phrase.first, phrase.end)))]);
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

/** @type {(scene: Scene, clause: Clause) => void} */
export function conditions(scene, clause) {
  const { story } = scene;
  const { verb, frame, subject, objects } = clause;
  const hit = objects.slice(0, 1).filter((phrase) => scene.isPerson(phrase) || among(frame, "kill harm heal"));
  const struck = scene.company(
    hit.filter(({ opener }) => !among(opener, "a an") || frame !== "kill"),
    frame === "kill",
  );
  if (verb === "be" && struck.length) return;
  const victims = struck.length < 3 ? struck : [];
  let patients = victims.length ? victims : scene.subjects.length ? scene.subjects : sufferers(scene, clause);
  const lifeless = among(verb, "find bury") || clause.said.includes("lifeless");
  for (const { owner, head } of clause.nouns)
    if (owner && (head === "corpse" || (head === "body" && lifeless))) story.afflict(owner, "dead", "dead");
  const limb = clause.nouns.find(
    ({ head, opener, start, end }) => nounIn(head, T.LIMBS) && (opener || end > start + 1),
  );
  if (recover(scene, clause, patients, limb)) return;
  let found = afflictions(scene, clause, victims.length > 0);
  const injury = limb && !clause.is("over") ? injuryOf(scene, clause, limb) : "";
  if (limb && injury) {
    const suffers = !objects.length || clause.is("passive") || T.SUFFERING.has(verb);
    scene.victim = victims[0] || limb.owner || (suffers ? (patients[0] ?? "") : "");
    if (scene.victim) story.afflict(scene.victim, "wounded", article(injury), nounIn(limb.head, T.LIMBS));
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
