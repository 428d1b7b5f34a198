// The verb of a clause, and what the small words around it say of it.
import { lazy } from "../lists.js";
import { isAdverb, isNegation, isPast } from "../morphology.js";
import { among, count, endsWithAny, len } from "../strings.js";
import * as T from "../tables.js";
import { frameOf, lemma } from "./lexicon.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Where the verb starts. At a game table, "I'm going to draw my sword" is how one draws it.
 * @type {(scene: Scene, at: number) => number}
 */
export function declared(scene, at) {
  const { words } = scene;
  if (!scene.atTable || scene.narrator || scene.mode !== "plain" || words.at(at - 1) !== "i") return at;
  const start = at + count(T.DECLARATION.match(scene.line(at, at + 5))?.[0] ?? "", " ");
  return T.DECLARED.has(T.VERB_FRAMES.get(words.at(start)) ?? "") && words.at(start + 1) !== "you" ? start : at;
}

/**
 * Where the main verb is, and what the words before it say of it.
 * @param {Words} words
 * @param {number} start
 * @returns {[number, string[]]}
 */
export function verbGroup(words, start) {
  const marks = [];
  let main = -1;
  for (let i = start; i < Math.min(start + 9, words.length); i++) {
    const [word, following, helper] = [words.at(i), words.at(i + 1), words.at(main)];
    if (word === "'d" && isPast(following)) {
      main = i;
      continue;
    }
    if (T.UNREAL_MODALS.has(word)) return [i, ["unreal"]];
    if (word === "longer" || (isNegation(word) && T.ANY_MORE.search(words.cut(i, i + 10).line()))) marks.push("over");
    else if (isNegation(word) && following !== "longer")
      marks.push(helper === "did" || word === "didn't" ? "denied" : "unreal");
    const base = lemma(word);
    const becomes = base === "get" && (T.PARTICIPLES.has(following) || following.endsWith("ed"));
    if (T.AUXILIARIES.has(word) || among(word, "been being be") || becomes) {
      if (among(word, "was were")) marks.push("past");
      main = i;
      continue;
    }
    if (following === "to" && T.ASPECTS.has(base) && T.VERB_FRAMES.has(words.at(i + 2))) {
      const [inner, more] = verbGroup(words, i + 2);
      return [inner, [...marks, ...more, ...(among(base, "begin start") ? ["ongoing"] : [])]];
    }
    // "I go sit by the fire."
    if (T.FILLERS.has(`${word} ${following}`) || (word === "go" && main < 0 && T.VERB_FRAMES.has(following))) continue;
    if (isAdverb(word) || isNegation(word) || T.INTERPOSED.has(word) || word.endsWith("self")) continue;
    if (main < 0 || among(helper, "do does did don't doesn't didn't"))
      return [i, isPast(word) && base !== word ? [...marks, "past"] : marks];
    if (T.HAVE.has(helper)) return [isPast(word) || among(word, "come run put set hurt") ? i : main, marks];
    if (T.AILMENTS.has(word)) break;
    if (word.endsWith("ing") && len(word) > 4 && word !== "missing") return [i, [...marks, "ongoing"]];
    const participle = (isPast(word) || among(word, "put set hit")) && !T.RECOVERIES.has(word);
    if (!participle || (word === "gone" && !T.PREPOSITIONS.has(following))) break;
    const active = helper === "'s" && (among(frameOf(word), "go leave") || T.DETERMINERS.has(following));
    return [i, active || word === "gone" ? marks : [...marks, "passive"]];
  }
  return [main, marks];
}

/** Each way in which a verb of several words can open: "make" and "make_off" for "make_off_with". */
const phrasalOpenings = lazy(() => {
  const openings = new Set();
  for (const verb of T.PHRASAL_VERBS.keys())
    for (let at = verb.indexOf("_"); at >= 0; at = verb.indexOf("_", at + 1)) openings.add(verb.slice(0, at));
  return openings;
});

/**
 * The one verb that a verb means with the words from `start` on, and where those end: "makes off with" steals.
 * @type {(words: Words, verb: string, start: number) => [string, number]}
 */
function plainVerb(words, verb, start) {
  let [plain, end, key] = [verb, start, verb];
  for (let i = start; i < Math.min(start + 3, words.length) && phrasalOpenings().has(key); i++) {
    const word = words.at(i);
    key += `_${endsWithAny(word, "self selves") ? "self" : T.OWNING.has(word) ? "own" : word}`;
    const found = T.PHRASAL_VERBS.get(key);
    if (found) [plain, end] = [found, i + 1];
  }
  return [plain, end];
}

/**
 * The plain verb that the word at `main` stands for, and where its arguments start.
 * @type {(scene: Scene, main: number) => [string, number]}
 */
export function mainVerb(scene, main) {
  const { words } = scene;
  const form = words.at(main);
  const adjective = T.AILMENTS.has(form) && !scene.phrase(main + 1) && !among(words.at(main + 1), "all both");
  // "..., a sword at her hip", "..., bleeding".
  if (T.PREPOSITIONS.has(form) || adjective) return plainVerb(words, "be", main);
  if (T.HAVE.has(form) || (form === "got" && (T.HAVE.has(words.at(main - 1)) || words.at(main - 1) === "'s")))
    return plainVerb(words, "have", main + 1);
  return plainVerb(words, T.BE.has(form) || among(form, "been being") ? "be" : lemma(form), main + 1);
}
