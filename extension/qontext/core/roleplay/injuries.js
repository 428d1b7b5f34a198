// What a clause says has happened to a part of the body.
import { hasAny } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { linkOf } from "./clause.js";
import { lemma, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Phrase} phrase */
export const ailmentOf = (phrase) => T.AILMENT_NOUNS.get(nounIn(phrase.head, T.AILMENT_NOUNS)) ?? "";

/**
 * How a limb is broken, if it is: not in "cracks her knuckles" or "her cheeks burn". `key` is its singular.
 * @type {(clause: Clause, limb: Phrase, key: string) => string}
 */
function breakOf(clause, limb, key) {
  const word = [...clause.said, ...clause.said.map(lemma)].find((one) => T.BROKEN.has(one));
  if (!word || limb.links.length) return "";
  const givesWay = limb === clause.subject && among(key, "arm leg wrist") && !clause.particles.length;
  const gesture = among(word, "twist twisted crack cracked snap") && !among(key, "ankle knee rib skull") && !givesWay;
  const blush = clause.verb === "burn" && !clause.is("passive") && !clause.objects.includes(limb);
  return gesture || blush ? "" : (T.BROKEN.get(word) ?? "");
}

/**
 * The kind of wound in a limb, such as "stab wound", if there is one.
 * @type {(scene: Scene, clause: Clause, limb: Phrase, key: string) => string}
 */
function woundOf(scene, clause, limb, key) {
  const { said, verb } = clause;
  const [lemmas, link] = [said.map(lemma), linkOf(limb)];
  const opened = scene.words.at(limb.end) === "open" && !among(key, "eye hand arm palm jaw wing");
  const wounding = lemmas.find((word) => T.WOUNDING.has(word)) ?? (opened ? "cut" : "");
  const missile = clause.nouns.find(({ head }) => nounIn(head, T.MISSILES));
  if (missile) {
    const inside = among(link, "in to through") || (link === "under" && verb === "take");
    const suffered = (among(verb, "take have be") || linkOf(missile) === "with") && inside && key !== "hand";
    if (wounding || suffered || hasAny(T.LODGING, lemmas)) return `${nounIn(missile.head, T.MISSILES)} wound`;
  }
  if (wounding === "stab") return "stab wound";
  if (said.includes("shot") && link === "in") return "gunshot wound";
  if (said.includes("bitten")) return "bite wound";
  const hurt = said.includes("wounded") || (said.includes("hurt") && (limb !== clause.subject || verb === "be"));
  const hit =
    (among(verb, "catch take") && among(link, "in through")) || (scene.atTable && T.LODGING.has(verb) && link === "in");
  return wounding || hurt || (hit && limb.opener === "the") ? "wound" : "";
}

/**
 * What a clause says has happened to a part of the body, if that is an injury.
 * @type {(scene: Scene, clause: Clause, limb: Phrase) => string}
 */
export function injuryOf(scene, clause, limb) {
  const { words } = scene;
  const key = nounIn(limb.head, T.LIMBS);
  const sides = words.low.slice(limb.first, limb.end).filter((word) => among(word, "left right"));
  const part = [...sides, key].join(" ");
  const broken = breakOf(clause, limb, key);
  if (broken) {
    const count = T.HAD.match(`${words.at(limb.first)} `) ? words.at(limb.first) : "some";
    return key === limb.head ? `${broken} ${part}` : `${count} ${broken} ${limb.head}`;
  }
  const sore = clause.nouns.find((phrase) => ailmentOf(phrase) === "wounded");
  const wound = sore ? nounIn(sore.head, T.AILMENT_NOUNS) : woundOf(scene, clause, limb, key);
  if (wound) return `${wound} in the ${part}`;
  return clause.verb === "lose" && !limb.links.length && among(key, "arm leg eye hand") ? `missing ${part}` : "";
}
