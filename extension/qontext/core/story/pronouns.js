// Whom a pronoun stands for. What could be either of two people stands for no one.
import { unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital } from "../base/text.js";
import { nounOf } from "./nouns.js";
import { isObject } from "./resolved.js";

/** @typedef {import("./coreference.js").Coreference} Coreference */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/**
 * Those who go about together: the players and the named characters of the scene, unless known to be apart.
 * @type {(turn: Coreference, told: ResolvedSentence) => string[]}
 */
export function party({ story, near, others }, told) {
  const behind = story.recall("behind");
  const hearer = told.hearer !== T.NEWCOMER || told.words.low.includes("you") ? told.hearer : "";
  const lead = told.voice || hearer || (near[0] ?? "");
  const named = [...story.recall("company"), ...behind, ...near].filter(isCapital);
  const people = [lead, ...others, ...(told.voice && others.length > 1 ? [] : named)];
  const beside = people.filter((who) => behind.includes(who) || !story.isApart(who, lead));
  return unique(beside)
    .filter((who) => who && !story.isDead(who))
    .slice(0, T.RECENT);
}

/**
 * A pronoun soon after one person alone is most likely theirs, and so shows what they go by.
 * @type {(turn: Coreference, told: ResolvedSentence, i: number, gender: string, seen: string[]) => void}
 */
function learnGender({ story, near, last, author }, told, i, gender, seen) {
  const rival = near.slice(0, 3).some((who) => !last.includes(who) && story.gender(who) === gender);
  const alone = seen.length ? seen : i === 0 && !rival ? last : [];
  if (alone.length !== 1 || told.actor !== seen.join("")) return;
  const owns = seen.length > 0 && T.OWNING.has(told.words.low[i]);
  const singular = alone[0] === author || (owns && told.acts && !T.PREPOSITIONS.has(told.words.at(i - 1)));
  if (gender !== "they" || singular) story.vote(alone[0], gender, owns ? 2 : 1);
}

/**
 * The nearest who can be "she", "he" or one "they".
 * @type {(turn: Coreference, told: ResolvedSentence, i: number, gender: string, seen: string[]) => string}
 */
function third(turn, told, i, gender, seen) {
  const [{ story, last, author, focus }, { words, spoken, passage }] = [turn, told];
  const other = isObject(words, i) || (words.at(i - 1) === "into" && among(nounOf(words.at(i + 1)), "hand palm"));
  const replies = told.mode === "plain" && !turn.thirdPerson && story.knows("asked");
  const earlier = spoken ? turn.topics : [...(replies ? turn.topics : []), ...last, ...turn.near];
  if (!spoken && !other) learnGender(turn, told, i, gender, seen);
  const barred = [other ? told.actor : "", spoken || turn.firstPerson ? told.voice : ""];
  const people = unique([...seen, ...earlier]).filter((who) => !barred.includes(who) && story.mayBe(who, gender));
  const [first = ""] = people;
  if (people.length < 2 || seen.includes(first) || spoken) return first;
  const known = people.slice(0, 3).filter((who) => story.gender(who));
  if (last.includes(first) && last.includes(people[1]))
    return words.low[i] === gender && (first === author || (known.length === 1 && known[0] === first)) ? first : "";
  if (
    known.includes(focus) &&
    (passage.opens || first !== last[0]) &&
    (author || turn.prose || turn.players.length < 2)
  )
    return !known.includes(first) || passage.opens || !last.includes(first) ? focus : first;
  if (!known.length || known.includes(first) || first === author) return first;
  // The pronoun is known to fit only another.
  if (first !== last[0] && (known[0] === author || turn.players.includes(first))) return known[0];
  return known[0] === author && !isCapital(first) ? "" : first;
}

/** @type {(turn: Coreference, told: ResolvedSentence, i: number, seen: string[]) => readonly string[]} */
export function pronounAt(turn, told, i, seen) {
  const { words } = told;
  const person = T.PERSONS.get(words.low[i]) ?? "";
  const only = (/** @type {string} */ who) => (who ? [who] : []);
  if (told.passage.implied && i === 0) return only(turn.firstPerson ? turn.author : turn.near[0] || turn.author);
  if (person === "i") return only(told.voice);
  if (person === "we") return told.voice ? party(turn, told) : [];
  if (person === "you") {
    if (!T.PLURAL_YOU.search(words.low.slice(Math.max(i - 2, 0), i + 3).join(" "))) return only(told.hearer);
    return told.spoken ? [] : party(turn, told);
  }
  const who = third(turn, told, i, person, seen);
  if (who || person !== "they" || told.spoken || turn.firstPerson || words.low[i] === "their") return only(who);
  return turn.last.length > 1 ? turn.last : turn.story.knows("group") ? turn.story.recall("group") : party(turn, told);
}
