// The actions that move people, and what the mention of a place shows.
import { div } from "../base/arithmetic.js";
import { hasAny, sortedBy, unique } from "../base/lists.js";
import { among, startsWithDigit } from "../base/strings.js";
import { isCapital, isWord } from "../base/text.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { eventAround } from "./event.js";
import { classesOf, firstOf, headNouns, isFormOf, isModifier, nounOf, phraseStart } from "./nouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/clauses.js").Phrase} Phrase */
/** @typedef {import("./event.js").Action} Action */
/** @typedef {import("./event.js").StoryEvent} StoryEvent */
/** @typedef {import("./sentence.js").StorySentence} StorySentence */

/**
 * Such as "in the cellar", from a phrase and the preposition before it.
 * @type {(sentence: StorySentence, phrase: Phrase, preposition: string) => string}
 */
function whereOf(sentence, phrase, preposition) {
  const [noun, owner] = [sentence.noun(phrase), sentence.told.owner(phrase.head)];
  let [text, link] = [sentence.wording(phrase), T.STANDING_AT.get(preposition) ?? "in"];
  if (owner && text.startsWith("the ") && (noun.endsWith("room") || T.HOMES.has(noun)))
    text = `${sentence.story.cast.get(owner).name}'s ${text.slice(4)}`;
  if (among(link, "in at") && T.OPEN_PLACES.has(noun) && sentence.head(phrase) === phrase.head) link = "on";
  return `${link} ${text}`;
}

/**
 * An added fact places someone only by such as "is in" and "has gone to". The rest is habit or history.
 * @type {(event: StoryEvent, stated: string, phrase?: Phrase) => number}
 */
function placeConfidence(event, stated, phrase) {
  const { lemma, marks } = event.clause;
  if (event.turn.isAdded) {
    const isNow = lemma === "be" || (marks.has("ongoing") && termSet(`${T.STAYING} ${T.GOING}`).has(lemma));
    const hasGone = marks.has("perfect") && termSet(`${T.GOING} leave reach`).has(lemma);
    if (event.isBackstory() || !(isNow || hasGone)) return 0;
  }
  return event.confidence(Number(stated), "place", phrase);
}

/**
 * Those in the slots and those "with" them. In prose only a player moves, or one who has taken part and acts.
 * @type {(event: StoryEvent, people: string) => string[]}
 */
function moversOf(event, people) {
  const movers = unique([
    ...event.who(people),
    ...event.phrases("with").flatMap((phrase) => event.sentence.whom(phrase)),
  ]);
  if (!event.turn.isProse) return movers;
  const [{ cast }, { actor }] = [event.story, event.told];
  return movers.filter((who) => who === T.NEWCOMER || cast.get(who).speaker || (who === actor && cast.get(who).met));
}

/** @type {Action} */
export function doMove(event, people, slot, stated, link = "") {
  const { sentence, turn, clause, words } = event;
  const [phrase] = sortedBy(event.phrases(slot), ({ start }) => (slot === "to" ? -start : start));
  const preposition = link || (clause.lemma === "reach" ? "to" : words.at(phrase.start - 1));
  const confidence = placeConfidence(event, stated, phrase);
  // Prose is full of steps across a room, so this only adds to the evidence.
  if (turn.isProse && (confidence < T.SURE || sentence.head(phrase) !== phrase.head)) return;
  for (let i = phrase.start; i < phrase.end; i++) sentence.used.add(i);
  const movers = moversOf(event, people);
  const isGuess = movers.length > T.SURE_PARTY && !turn.isAdded;
  const where = whereOf(sentence, phrase, preposition);
  turn.setting.move(movers, where, isGuess ? Math.min(confidence, T.STATED) : confidence);
}

/** @type {Action} */
export const doApproach = (event, people, slot, stated) => doMove(event, people, slot, stated, "toward");

/** @type {Action} */
export function doFollow(event, people, leader, stated) {
  const where = event.story.facts.place(firstOf(event.who(leader)));
  if (where) event.turn.setting.move(event.who(people), where, placeConfidence(event, stated));
}

/** @type {Action} */
export function doLeave(event, people, slot, stated) {
  const [[phrase], { sentence }] = [event.phrases(slot), event];
  const noun = phrase ? sentence.noun(phrase) : "room";
  if (phrase) sentence.used.add(sentence.head(phrase));
  const places = event.who(people).flatMap((who) => event.story.facts.unended(who, "place"));
  const there = places.filter((fact) => noun === "room" || headNouns(fact.value).includes(noun));
  event.turn.setting.leave(there, placeConfidence(event, stated));
}

/** @type {(bearing: string, place: string) => string} Such as "upstairs in the inn". */
function bearingFrom(bearing, place) {
  if (bearing === "home") return "at home";
  if (!place || T.BEARINGS.has(place) || place.includes("way to ") || among(bearing, "ashore aboard"))
    return bearing.startsWith("in") ? "" : bearing;
  if (bearing.startsWith("in")) return `in ${place}`;
  return bearing.startsWith("out") ? `outside ${place}` : `${bearing} in ${place}`;
}

/** @type {Action} Go "home", or "outside" or "upstairs" of where one is. */
export function doTurn(event, people, stated) {
  const [{ words }, { verb }, movers] = [event, event.clause, event.who(people)];
  const at = T.BEARINGS.has(words.at(verb + 1)) ? verb + 1 : verb + 2;
  const standsAlone = !among(words.tags[at + 1], "T O N") && !T.DETERMINERS.has(words.at(at - 1));
  if (!movers.length || !standsAlone || !T.BEARINGS.has(words.at(at))) return;
  const where = bearingFrom(words.low[at], T.BEARING_OF.replace(event.story.facts.place(movers[0]), ""));
  if (where) event.turn.setting.move(movers, where, placeConfidence(event, stated));
}

/** @type {Action} */
export function doRemain(event, people) {
  event.turn.setting.leaveBehind(event.who(people));
}

/** @type {Action} Someone may have gone somewhere that no rule can name. */
export function doDoubtPlace(event, people) {
  if (!event.castsDoubt("place")) return;
  const { facts } = event.story;
  for (const who of event.who(people)) for (const fact of facts.present(who, "place")) facts.makeStale(fact, true);
}

/** @type {(words: Analysis, i: number) => Phrase} */
function placePhrase(words, i) {
  let start = phraseStart(words, i);
  while (start && i < start + 3 && isCapital(words.raw[i]) && isCapital(words.raw[start - 1])) start--;
  return { start, end: startsWithDigit(words.at(i + 1)) ? i + 2 : i + 1, head: i };
}

/** @type {(words: Analysis, i: number) => boolean} */
const describesNext = (words, i) => words.low[i].endsWith("'s") || isModifier(words, i);

/**
 * Whether a phrase names one place, which is not merely looked at or lying off somewhere.
 * @type {(words: Analysis, phrase: Phrase) => boolean}
 */
function mayBeSetting(words, { start, end, head }) {
  if (end - start < 2 || T.VAGUE_OPENERS.has(words.low[start])) return false;
  if (T.HALF_PLACES.has(nounOf(words.low[head])) || T.HALF_PLACES.has(words.low[head])) return false;
  const isLookedAt =
    among(words.at(start - 1), "at on to") && words.low.slice(0, start).some((word) => isFormOf(word, T.LOOKING));
  const isYonder = T.YONDER.has(words.at(end)) && !isWord(words.at(end + 1));
  const modifiesPlace = describesNext(words, head) && classesOf(words.at(head + 1)).has("place");
  return !(isLookedAt || isYonder || modifiesPlace);
}

/** @type {(sentence: StorySentence, phrase: Phrase) => boolean} */
function isUnrealPlace(sentence, { start, end, head }) {
  const [{ words }, before] = [sentence, sentence.words.low.slice(0, start)];
  const isSupposed = T.FIGURES.has(words.at(end)) || words.low.includes("?") || hasAny(T.FIGURES, before);
  // Prose names too many places for each such sentence to be parsed.
  if (!sentence.turn.isProse && words.clauses.length && !eventAround(sentence, head)) return true;
  return isSupposed || sentence.isElsewhen(head) || hasAny(T.DENYING, before);
}

/** @type {(sentence: StorySentence, phrase: Phrase) => number} The evidence that narration gives by a mention. */
function settingWeight(sentence, phrase) {
  const [{ words, told }, { players, author }] = [sentence, sentence.turn.attention];
  const before = words.at(phrase.start - 1);
  if (among(words.at(phrase.start - 2), "out kind sort")) return 0;
  let weight = T.SETTING_CUES.get(before || "_") ?? 10;
  if (describesNext(words, phrase.head)) weight = Math.min(weight, 12);
  if (among(words.low[phrase.start], "a an") && !among(before, "into in")) weight = div(weight, 2);
  if (told.acts && (players.includes(told.actor) || told.actor === author)) weight = div(weight * 3, 2);
  return isUnrealPlace(sentence, phrase) ? div(weight, 5) : weight;
}

/** @type {import("./event.js").WordReader} Weigh a place that no rule has moved anyone to. */
export function readPlaceWord(sentence, i) {
  const [{ words, told, turn }, phrase] = [sentence, placePhrase(sentence.words, i)];
  if (turn.isAdded || !mayBeSetting(words, phrase)) return;
  const before = words.at(phrase.start - 1);
  const worded = whereOf(sentence, phrase, among(before, "at aboard") ? before : before === "on" ? "at" : "in");
  const where = words.low[i].endsWith("'s") ? worded.slice(0, -2) : worded;
  if (!told.spoken) turn.setting.weigh(where, settingWeight(sentence, phrase), told.line.source);
  else if (among(before, "to into") || words.low[phrase.start] === "this") turn.setting.weigh(where, T.ANNOUNCED, null);
}
