// Who is whose relative. A kinship is entered both ways, and a relative with no name is a character too.
import { nth } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isWord } from "../base/text.js";
import * as T from "../tables.js";
import { genderOf, isUnnamedRelative } from "./cast.js";
import { eventAround } from "./event.js";
import { isEnded, newFact } from "./facts.js";
import { classesOf, converseKin, firstOf, nounOf, phraseStart } from "./nouns.js";

/** @typedef {import("./sentence.js").StorySentence} StorySentence */

/**
 * `who` is the `relation` of `other`, and so the other way round.
 * @type {(sentence: StorySentence, who: string, relation: string, other: string) => void}
 */
function enterKinship({ story, turn }, who, relation, other) {
  const [{ cast, facts }, word] = [story, nth(relation.split(" "), -1)];
  const confidence = turn.isAdded ? T.CERTAIN : T.KIN_CONFIDENCE;
  if (genderOf(word)) cast.vote(who, genderOf(word), 4);
  const converse = (relation.startsWith("twin ") ? "twin " : "") + converseKin(word, cast.gender(other));
  const unnamed = facts.present(`${cast.get(other).name}'s ${word}`, "kinship");
  for (const [one, role, two] of [
    [other, converse, who],
    [who, relation, other],
  ]) {
    const whose = `${cast.get(two).name}'s `;
    const old = facts.of(one, "kinship").filter((fact) => fact.value.startsWith(whose));
    if (one !== who && !old.every(isEnded)) continue;
    story.enter(newFact(one, "kinship", whose + role, confidence), one === who ? [...old, ...unnamed] : old);
    cast.note(cast.relatives, `${two}'s ${nth(role.split(" "), -1)}`, one);
  }
}

/** @type {import("./event.js").Action} Without a relation, it is the one that a word such as "married" gives. */
export function doRelate(event, people, given) {
  const both = event.who(people);
  const relation = given || event.words.low.flatMap((word) => T.MUTUAL_KIN.get(word) ?? [])[0];
  if (both.length === 2) enterKinship(event.sentence, both[0], relation, both[1]);
}

/**
 * Whether the name in "my father, Bram" may be the hearer's. It is not in "This is my father, Bram".
 * @type {(sentence: StorySentence, start: number, isTold: boolean) => boolean}
 */
function mayBeCall({ words, told }, start, isTold) {
  const isTalk = told.spoken || (told.mode === "plain" && (words.low.includes("you") || !isTold));
  const isIntroduced = T.INTRODUCING.search(words.low.slice(0, start).join(" ")) !== null;
  return isTalk && !isIntroduced && !(start === 0 && words.clauses.length > 0);
}

/**
 * Where the relative from `start` to `i` may be named. A name after "is" counts only if the clause `isTold`.
 * @type {(sentence: StorySentence, start: number, i: number, isTold: boolean) => number[]}
 */
function namePlaces(sentence, start, i, isTold) {
  const { words } = sentence;
  const [link, isClosed] = [words.at(start - 1), !isWord(words.at(i + 1))];
  const isApposed = among(link, ", —") && (isClosed || among(words.tags[i + 1], "C I f")); // unlike "Bram, my father is"
  const isPredicate = among(link, "is am are was") && isTold && !sentence.isElsewhen(i);
  const places = isApposed || isPredicate ? [start - 2] : [];
  let after = i + 1;
  for (const skipped of [", —", "is was", "called named"]) if (among(words.at(after), skipped)) after++;
  const isNextSubject = among(words.tags[after + 1], "X Z D");
  const isNamedAfter = words.at(i + 1) === "," ? !isNextSubject && !mayBeCall(sentence, start, isTold) : isTold;
  if (isNamedAfter && !T.PERSONS.has(words.at(after)))
    places.push(...(words.at(after + 1) === "and" && words.low[i].endsWith("s") ? [after, after + 2] : [after]));
  return places;
}

/**
 * Those who are named as the relative from `start` to `i`.
 * @type {(sentence: StorySentence, start: number, i: number, isTold: boolean) => string[]}
 */
function namedRelatives(sentence, start, i, isTold) {
  const [{ words }, { named }] = [sentence, sentence.turn];
  const found = namePlaces(sentence, start, i, isTold)
    .map((at) => sentence.namedAt(at))
    .filter(Boolean);
  return !found.length && named && start === 0 && !words.clauses.length ? [named] : found; // "That's Al. My son."
}

/**
 * Words such as "You are not my father" may be said in anger, so they only put the kinship in doubt.
 * @type {(event: import("./event.js").StoryEvent, value: string) => void}
 */
function doubtKinship(event, value) {
  const { story, turn } = event;
  for (const fact of story.facts.present(firstOf(event.who("subject")), "kinship"))
    if (fact.value === value && fact.confidence < T.CERTAIN && !turn.isAdded)
      for (const side of [fact, ...story.mirrors(fact)]) story.facts.makeStale(side, true);
}

/**
 * Whose relative it is, by a possessive, by "of", or by "has".
 * @type {(sentence: StorySentence, event: import("./event.js").StoryEvent | null, start: number, i: number) => string}
 */
function kinOwner(sentence, event, start, i) {
  if (sentence.words.at(i + 1) === "of") return sentence.namedAt(i + 2);
  const isHad = event?.clause.lemma === "have" && event.clause.verb === start - 1;
  return sentence.told.owner(i) || (isHad ? firstOf(event.who("subject")) : "");
}

/**
 * A relative without a name is still someone, unless the words only call to the hearer or taunt them.
 * @type {(sentence: StorySentence, start: number, i: number) => void}
 */
function noteUnnamed({ words, story, told }, start, i) {
  const [owner, noun] = [told.owner(i), nounOf(words.low[i])];
  const isCall = told.spoken && words.at(start - 1) === "," && !isWord(words.at(i + 1));
  if (!owner || isCall || words.low[start] === "your" || isUnnamedRelative(owner)) return;
  if (story.cast.relatives.has(`${owner}'s ${noun}`)) return;
  const who = story.cast.enrol(`${story.cast.get(owner).name}'s ${noun}`);
  if (!story.facts.of(who, "kinship").length)
    story.enter(newFact(who, "kinship", who, T.STATED), [], "", `The story mentions ${who}`);
}

/**
 * Such as "like a brother", "my brother in arms" and the first word of "twin sister".
 * @type {(words: import("../language/analysis.js").Analysis, start: number, i: number) => boolean}
 */
function isNoRelative(words, start, i) {
  const isFigure = words.at(start - 1) === "like" || T.KIN_IN_NAME.match(words.low.slice(i + 1, i + 3).join(" "));
  return Boolean(isFigure) || classesOf(words.at(i + 1)).has("kin");
}

/** @type {import("./event.js").WordReader} Read such as "Maren is my sister" and "the son of Maelis". */
export function readKinWord(sentence, i) {
  const { words, turn } = sentence;
  const [start, noun] = [phraseStart(words, i), nounOf(words.low[i])];
  if (isNoRelative(words, start, i)) return;
  const event = eventAround(sentence, i);
  const owner = kinOwner(sentence, event, start, i);
  if (!owner) return;
  const isTold = !words.clauses.length || (event !== null && !event.clause.marks.has("not"));
  const holds = isTold || words.at(i + 1) === ",";
  const named = holds && !words.low[i].includes("'") ? namedRelatives(sentence, start, i, isTold) : [];
  const relation = [...words.low.slice(start, i).filter((word) => T.KIN_MARKS.has(word)), noun].join(" ");
  if (event?.clause.lemma === "be" && among(words.at(start - 1), "longer never not"))
    return doubtKinship(event, `${sentence.story.cast.get(owner).name}'s ${relation}`);
  for (const who of named.filter((one) => one !== owner).slice(0, words.low[i].endsWith("s") ? 2 : 1))
    enterKinship(sentence, who, relation, owner);
  turn.relative = named.length ? ["", ""] : [noun, owner];
  if (!named.length && (holds || !turn.isAdded)) noteUnnamed(sentence, start, i);
}

/**
 * Read "His name is Hale" after "I have a father".
 * @param {StorySentence} sentence
 */
export function readRelativesName(sentence) {
  const [relation, owner] = sentence.turn.relative;
  const who = relation && T.NAME_IS.match(sentence.words.line()) ? sentence.namedAt(3) : "";
  if (who && who !== owner) enterKinship(sentence, who, relation, owner);
}
