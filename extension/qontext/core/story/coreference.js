// Coreference: settles who speaks each line of a turn's script, who hears it, and whom its words stand for.
import { hasAny, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import * as T from "../tables.js";
import { isUnnamedRelative } from "./cast.js";
import { isCall, nameAt, roleAt } from "./names.js";
import { bareWord, classesOf, firstOf, isFormOf, isPossessive, nounOf, phraseStart } from "./nouns.js";
import { partyOf, pronounAt } from "./pronouns.js";
import { isObject, ResolvedSentence } from "./resolved.js";
import { giveVoices } from "./voices.js";

/** @typedef {import("./attention.js").Attention} Attention */

/**
 * Narration goes first, since the tag that gives a quotation its voice can come after it.
 * @type {(attention: Attention, script: import("./script.js").ScriptLine[]) => ResolvedSentence[]}
 */
export function resolveScript(attention, script) {
  const sentences = script.map((line) => new ResolvedSentence(line, attention.modeOf(line)));
  for (const told of sentences.filter(({ spoken, mode }) => !spoken && mode !== "aside")) {
    told.voice = attention.author;
    findPeople(attention, told, attention.others);
  }
  learnRole(attention, sentences);
  const [voices, { scene }] = [giveVoices(attention, sentences), attention.story];
  const present = unique([...attention.others, attention.author, ...voices.slice(-T.RECENT), scene.lastVoice]);
  for (const told of sentences.filter(({ spoken }) => spoken)) {
    if (told.line.opens) attention.called = "";
    findPeople(attention, told, present);
  }
  scene.lastVoice = voices.at(-1) ?? "";
  leaveInMind(attention, sentences);
  return sentences;
}

/**
 * Keep whom the next turn can point back to. One with no name is soon forgotten.
 * @type {(attention: Attention, sentences: ResolvedSentence[]) => void}
 */
function leaveInMind({ story: { scene }, near, players, author, topics }, sentences) {
  const actors = sentences.map(({ actor }) => actor).filter(Boolean);
  const kept = near.filter((who) => isCapital(who) || actors.includes(who) || players.includes(who) || !actors.length);
  scene.near = unique([...kept.slice(0, 3), author, ...kept].filter(Boolean)).slice(0, 6);
  scene.topic = sentences.some(({ refs, mode }) => refs.size && mode !== "told") ? topics.slice(0, 1) : [];
}

/**
 * A speaker who has never been in the story, and tells what others do, is a narrator.
 * @type {(attention: Attention, sentences: ResolvedSentence[]) => void}
 */
function learnRole(attention, sentences) {
  const [{ cast }, { author }] = [attention.story, attention];
  if (!author || cast.get(author).role || author === "the user") return;
  const actors = sentences.map(({ actor }) => actor).filter(Boolean);
  if (actors.includes(author)) {
    cast.update(author, { role: "plays" });
  } else if (actors.length > (isCapital(author) ? 1 : 0)) {
    cast.update(author, { role: "narrates" });
    attention.author = "";
    for (const told of sentences) [told.mode, told.voice] = [told.mode === "plain" ? "told" : told.mode, ""];
  }
}

/**
 * Who "you" is: one called by name, else the one who just asked or the only other who takes part.
 * @type {(attention: Attention, told: ResolvedSentence, present: string[]) => string}
 */
function hearerOf({ story: { scene, cast }, called, author, players, speaker }, told, present) {
  const others = present.filter((who) => who && who !== told.voice);
  if (called && called !== told.voice) return called;
  if (others.includes(scene.asker) && scene.asker === firstOf(scene.authors)) return scene.asker;
  if (others.length) return others.length === 1 || !(author || told.spoken) ? others[0] : "";
  if ((author ? scene.speakers : players).some((who) => who !== author)) return "";
  return speaker === "the assistant" ? cast.enrolSpeaker("the user") : T.NEWCOMER;
}

/** @type {(attention: Attention, told: ResolvedSentence) => void} */
function noteCalls(attention, told) {
  const [{ low, raw }, { cast }] = [told.words, attention.story];
  const hasYou = low.includes("you") || low.includes("your");
  if (!low.includes(",") || (told.mode === "told" && (attention.author || !hasYou))) return;
  for (let i = 0; i < raw.length; i++) if (isCall(cast, told, i)) attention.called = cast.enrol(raw[i]);
}

/**
 * Whether a sentence is typed without capitals, so that any word may be a name.
 * @type {(attention: Attention, told: ResolvedSentence) => boolean}
 */
const isHasty = (attention, told) => !attention.isLong && !told.words.raw.slice(1).some(isCapital);

/**
 * Where the word or name that starts here ends, and whom it stands for.
 * @type {(attention: Attention, told: ResolvedSentence, i: number, seen: string[]) => [number, readonly string[]]}
 */
function peopleAt(attention, told, i, seen) {
  const [{ words }, { cast }, word] = [told, attention.story, told.words.low[i]];
  if (T.PERSONS.has(word)) return [i + 1, pronounAt(attention, told, i, seen)];
  if (T.COLLECTIVES.has(word) && !told.spoken && T.BEFORE_COLLECTIVE.has(words.at(i - 1) || "_"))
    return [i + 1, partyOf(attention, told)];
  const mayBeName = isCapital(words.raw[i]) || (cast.byWord.has(bareWord(word)) && isHasty(attention, told));
  const [end, named] = mayBeName ? nameAt(attention, told, i) : [i + 1, ""];
  const who = !named && end === i + 1 && hasAny(told.line.classes[i], ["role", "kin"]) ? roleAt(cast, told, i) : named;
  return [end, who ? [who] : []];
}

/** @type {(attention: Attention, told: ResolvedSentence, present: string[]) => void} */
function findPeople(attention, told, present) {
  const [{ words }, seen] = [told, /** @type {string[]} */ ([])];
  noteCalls(attention, told);
  told.hearer = hearerOf(attention, told, present);
  let next = 0;
  for (const i of isHasty(attention, told) ? words.low.keys() : told.line.cues) {
    if (i < next || (T.STOP_WORDS.has(words.low[i]) && !T.PERSONS.has(words.low[i]))) continue;
    const [end, people] = peopleAt(attention, told, i, seen);
    next = end;
    if (people.length) for (let at = i; at < end; at++) told.refs.set(at, people);
    if (people.length !== 1) continue;
    noteActor(told, i, end);
    if (!among(T.PERSONS.get(words.low[i]), "i you") && !isObject(words, i) && !seen.includes(people[0]))
      seen.push(people[0]);
  }
  keepInMind(attention, told, seen);
}

/** @type {(attention: Attention, told: ResolvedSentence, seen: string[]) => void} */
function keepInMind(attention, told, seen) {
  const topics = seen.filter((who) => who !== told.hearer);
  if (topics.length && (told.spoken || (told.mode === "plain" && attention.firstPerson))) attention.topics = topics;
  if (told.spoken) return;
  const actors = told.acts && seen.includes(told.actor) ? [told.actor] : [];
  // In prose, one who is only mentioned is most often absent.
  const named = seen.filter(
    (who) => attention.players.includes(who) || (isCapital(who) && !isUnnamedRelative(who) && !attention.isLong),
  );
  [attention.last, attention.near] = [seen, unique([...actors, ...named, ...attention.near]).slice(0, T.RECENT)];
}

/** @type {(told: ResolvedSentence, i: number, end: number) => boolean} */
function standsAsSubject({ words, refs }, i, end) {
  const word = words.low[end - 1];
  let start = T.PERSONS.has(word) || isCapital(words.raw[i]) ? i : phraseStart(words, i);
  while (refs.has(start - 1) && isPossessive(words.low[start - 1])) start--;
  const before = words.at(start - 1) || "_";
  const isAfterTag = start < 3 && isFormOf(before, T.SAYING);
  return (isAfterTag || T.OPENS_CLAUSE.has(before) || among(word, "i he she they")) && !isObject(words, i);
}

/**
 * The first person whose phrase stands as a subject is the actor: "Mira sighs", "her jaw tightens".
 * @type {(told: ResolvedSentence, i: number, end: number) => void}
 */
function noteActor(told, i, end) {
  const { words } = told;
  if (told.actor || !standsAsSubject(told, i, end)) return;
  if (!isPossessive(words.low[end - 1])) [told.actor, told.acts] = [told.one(i), !T.REMOTE.has(words.at(end))];
  else if (words.low.slice(end, end + 2).some((own) => classesOf(own).has("limb") || T.OWN_NOUNS.has(nounOf(own))))
    [told.actor, told.acts] = [told.one(i), true];
}
