// Promises and debts: how they are made, and how they end.
import { stem } from "../morphology.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { terms } from "../terms.js";
import { isWord, lower } from "../text.js";
import { lemma, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Clause} Clause */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Close a promise of the first who has any: the one most like the sentence, or else the latest.
 * @type {(scene: Scene, likely: string[], outcome: string, debt: boolean) => void}
 */
export function settle(scene, likely, outcome, debt) {
  const said = terms(scene.words.text());
  let best;
  let most = -1;
  for (const fact of likely.map((who) => scene.story.oaths(who)).find((oaths) => oaths.length) ?? []) {
    const shared =
      terms(fact.key).filter((term) => said.includes(term)).length + (debt === fact.value.startsWith("owes") ? 2 : 0);
    if (shared > most) [best, most] = [fact, shared];
  }
  if (best) scene.story.settle(best, outcome);
}

/**
 * Read "I have kept my word" or "your debt is forgiven". If `failed`, the words `said` are a negation in the past.
 * @type {(scene: Scene, clause: Clause, failed?: boolean, said?: string[]) => boolean}
 */
export function closeOath(scene, clause, failed = false, said = clause.said) {
  const { story } = scene;
  const oath = clause.nouns.find(({ head, owner }) => nounIn(head, T.OATHS) && (head !== "word" || owner));
  const outcome =
    oath && [...said, clause.verb].map((word) => T.OATH_ENDS.get(word) ?? T.OATH_ENDS.get(lemma(word))).find(Boolean);
  if (!oath || !outcome || (failed && outcome !== "kept")) return false;
  let likely = oath.owner ? [oath.owner] : [...scene.subjects, scene.voice, ...story.recall("has oath")];
  if (outcome === "released") {
    const freed = scene.company(clause.objects.filter((phrase) => scene.isPerson(phrase)));
    likely = freed.length ? freed : [oath.owner, ...story.recall(`owed ${scene.voice}`), scene.addressee(), ...likely];
  }
  if (oath.opener === "your" && !scene.hearer)
    likely.push(...story.recall("has oath").filter((who) => who !== scene.voice));
  settle(scene, likely, failed ? "broken" : outcome, oath.head === "debt");
  return true;
}

/**
 * Close the promises that the subject keeps by doing what was promised, or breaks by doing what was forsworn.
 * @type {(scene: Scene, clause: Clause) => void}
 */
export function fulfil(scene, clause) {
  const { story } = scene;
  const done = clause.phrases.flatMap(({ first, end }) => terms(scene.span(first, end)));
  if (scene.it && clause.phrases.some(({ head }) => T.THING_PRONOUNS.has(head))) done.push(...scene.it.words);
  for (const fact of story.oaths(scene.subjects[0])) {
    const words = lower(fact.key)
      .split(" ")
      .filter((word) => !among(word, "to not never"));
    const owes = fact.value.startsWith("owes");
    const verb = owes ? "pay" : lemma(words[0] ?? "");
    const frame = T.VERB_FRAMES.get(verb);
    const carried = among(clause.frame, "give lead") && among(frame, "give lead");
    if (!(carried || stem(verb) === stem(clause.verb)) || among(frame, "hold stay look")) continue;
    const names = [fact.who, ...story.recall(fact.slot)].filter(Boolean).flatMap((who) => terms(story.name(who)));
    const wanted = terms(words.slice(1).join(" "))
      .filter((term) => !names.includes(term))
      .slice(0, 3);
    if (done.some((term) => wanted.includes(term)) || (owes && among(clause.verb, "pay repay"))) {
      story.settle(fact, /^(?:to )?(?:not|never) /.test(fact.key) ? "broken" : "kept");
    }
  }
}

/**
 * Read what follows a verb of promising: "to return", "Bram that she would return", "him ten crowns".
 * @type {(scene: Scene, at: number, verb: string) => boolean}
 */
export function promise(scene, at, verb) {
  const { words, story } = scene;
  const who = scene.subjects[0];
  let other = "";
  for (let i = at + 1; i < Math.min(words.length, at + 14); i++) {
    const [before, word, following] = [words.at(i - 1), words.at(i), words.at(i + 1)];
    const phrase = i === at + 1 || before === "to" ? scene.phrase(i) : null;
    if (phrase && !other && !T.MODALS.has(words.at(phrase.end)) && scene.isSomeone(phrase))
      other = scene.people(phrase, true)[0] ?? "";
    const verbal =
      isWord(following) && !scene.isCapital(i + 1) && !T.DETERMINERS.has(following) && !T.PERSONS.has(following);
    const infinitive = word === "to" && verbal;
    if (T.BE.has(word) || among(word, "; but and") || verb === "owe") break;
    if (!infinitive && !among(word, "will would shall should won't wouldn't 'd 'll")) continue;
    let [start, lead] = [i + 1, word.endsWith("n't") ? "not to " : "to "];
    if (infinitive && among(before, "not never")) {
      lead = `${before} to `;
    } else if (!infinitive && (T.PERSONS.get(before) ?? "you") === "you") {
      [start, lead] = [i, "that "]; // "that no harm will come to you"
      while (start > at + 1 && !among(words.at(start - 1), "that , :")) start--;
    }
    const deed = scene.restated(start, deedEnd(scene, i + 1), scene.voice, other || scene.addressee());
    if (deed) story.commit(who, verb === "agree" ? "agreed" : "promised", lead + deed, other || scene.hearer);
    return true;
  }
  let creditor = scene.phrase(at + 1);
  let owed = creditor && scene.phrase(creditor.end);
  // "Owes ten crowns to Bram."
  if (creditor && !other && words.at(creditor.end) === "to")
    [owed, creditor] = [creditor, scene.phrase(creditor.end + 1)];
  other ||= scene.company(creditor ? [creditor] : [], true)[0] ?? "";
  if (!other || !owed || T.THING_PRONOUNS.has(owed.head) || owed.opener === "no" || !among(verb, "owe promise"))
    return false;
  const what = scene.restated(owed.start, owed.end, scene.voice, other);
  story.commit(who, verb === "owe" ? "owes" : "promised", `${story.name(other)} ${what}`, other);
  return true;
}

/**
 * Where the matter of a promise ends: at the end of the sentence, a name called out, or an "I swear".
 * @type {(scene: Scene, start: number) => number}
 */
export function deedEnd(scene, start) {
  const { words } = scene;
  for (let i = start; i < words.length; i++) {
    const word = words.at(i);
    if (among(word, "; — but though")) return i;
    if (word === "," && scene.isCapital(i + 1) && !isWord(words.at(scene.nameEnd(i + 1))) && words.at(i + 1) !== "i")
      return i;
    if (among(word, ", and") && T.ASSENT.match(scene.line(i + 1, i + 14))) return i;
  }
  return words.length;
}
