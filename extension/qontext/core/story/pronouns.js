// Whom a pronoun stands for. What could be either of two people stands for no one.
import { lookup, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import * as T from "../tables.js";
import { firstOf } from "./nouns.js";
import { isObject } from "./resolved.js";

/** @typedef {import("./attention.js").Attention} Attention */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/**
 * Those who go about together: the players and the named characters of the scene, unless known to be apart.
 * @type {(attention: Attention, told: ResolvedSentence) => string[]}
 */
export function partyOf({ story: { facts, scene }, near, others }, told) {
  const hearer = told.hearer !== T.NEWCOMER || told.words.low.includes("you") ? told.hearer : "";
  const lead = told.voice || hearer || firstOf(near);
  const people = [lead, ...others];
  if (!(told.voice && others.length > 1))
    people.push(...[...scene.company, ...scene.behind, ...near].filter(isCapital));
  const beside = unique(people).filter((who) => who && !facts.areApart(who, lead));
  return beside.filter((who) => !facts.death(who)).slice(0, T.RECENT);
}

/**
 * A pronoun soon after one person alone is most likely theirs, and so shows what they go by.
 * @type {(attention: Attention, told: ResolvedSentence, i: number, seen: string[]) => void}
 */
function learnGender({ story: { cast }, near, last, author }, told, i, seen) {
  const gender = lookup(T.PERSONS, told.words.low[i]);
  const hasRival = near.slice(0, 3).some((who) => !last.includes(who) && cast.gender(who) === gender);
  const alone = seen.length ? seen : i === 0 && !hasRival ? last : [];
  if (alone.length !== 1 || told.actor !== firstOf(seen)) return;
  const owns = seen.length > 0 && T.OWNING.has(told.words.low[i]);
  const isSingular = alone[0] === author || (owns && told.acts && !T.PREPOSITIONS.has(told.words.at(i - 1)));
  if (gender !== "they" || isSingular) cast.vote(alone[0], gender, owns ? 2 : 1);
}

/**
 * Which of several people from earlier sentences narration means. The nearest is first.
 * @type {(attention: Attention, told: ResolvedSentence, i: number, people: string[]) => string}
 */
function likeliest(attention, { words, line }, i, people) {
  const [[first], { last, author }] = [people, attention];
  const known = people.slice(0, 3).filter((who) => attention.story.cast.gender(who)); // to go by this pronoun
  if (last.includes(first) && last.includes(people[1])) {
    const isSubject = among(words.low[i], "he she they");
    return isSubject && (first === author || (known.length === 1 && known[0] === first)) ? first : "";
  }
  const wasSubject = first === firstOf(last);
  if (known.includes(attention.focus()) && (line.opens || !wasSubject))
    return line.opens || !known.includes(first) || !last.includes(first) ? attention.focus() : first;
  if (!known.length || known.includes(first)) return first;
  if (!wasSubject && attention.players.includes(first)) return known[0];
  return known[0] === author && !isCapital(first) ? "" : first;
}

/**
 * The nearest who can be "she", "he" or one "they". `seen` has the people of this sentence so far.
 * @type {(attention: Attention, told: ResolvedSentence, i: number, seen: string[]) => string}
 */
function thirdPerson(attention, told, i, seen) {
  const [{ story }, isOther] = [attention, isObject(told.words, i)];
  if (!told.spoken && !isOther) learnGender(attention, told, i, seen);
  let earlier = [...attention.last, ...attention.near];
  if (told.spoken) earlier = [...attention.topics];
  else if (told.mode === "plain" && story.scene.asker) earlier = [...attention.topics, ...earlier];
  const barred = [isOther ? told.actor : "", told.spoken || attention.firstPerson ? told.voice : ""];
  const gender = lookup(T.PERSONS, told.words.low[i]);
  const people = unique([...seen, ...earlier]).filter((who) => !barred.includes(who) && story.cast.mayBe(who, gender));
  if (people.length < 2 || seen.includes(people[0]) || told.spoken) return firstOf(people);
  return likeliest(attention, told, i, people);
}

/**
 * Whom a "they" stands for that fits no one person.
 * @type {(attention: Attention, told: ResolvedSentence, i: number) => readonly string[]}
 */
function several(attention, told, i) {
  if (told.spoken || attention.firstPerson || !among(told.words.low[i], "they them")) return [];
  if (attention.last.length > 1) return attention.last;
  return attention.story.scene.group.length ? attention.story.scene.group : partyOf(attention, told);
}

/** @type {(attention: Attention, told: ResolvedSentence, i: number, seen: string[]) => readonly string[]} */
export function pronounAt(attention, told, i, seen) {
  const person = T.PERSONS.get(told.words.low[i]);
  let who;
  if (told.line.implied && i === 0) who = attention.firstPerson ? attention.author : firstOf(attention.near);
  else if (person === "i") who = told.voice;
  else if (person === "we") return told.voice ? partyOf(attention, told) : [];
  else if (person === "you" && T.PLURAL_YOU.search(told.words.low.slice(Math.max(i - 2, 0), i + 3).join(" ")))
    return told.spoken ? [] : partyOf(attention, told);
  else who = person === "you" ? told.hearer : thirdPerson(attention, told, i, seen);
  return who ? [who] : several(attention, told, i);
}
