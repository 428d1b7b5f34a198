// Reads a turn for state: each sentence's clauses by the rules, then each listed word that no rule has used.
import { hasAny, lookup } from "../base/lists.js";
import { among, partition, slice } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import { lemma } from "../language/clauses.js";
import { matches } from "../language/rules.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { isAsserted } from "./assertion.js";
import { doAfflict, doCure, readAilmentWord, readDiseaseWord, readLimbWord } from "./body.js";
import { StoryEvent } from "./event.js";
import { newFact } from "./facts.js";
import { doRelate, readKinWord, readRelativesName } from "./kin.js";
import { firstOf, headNoun, headNouns, isFormOf, isRare, latestFirst, nounOf } from "./nouns.js";
import { doApproach, doDoubtPlace, doFollow, doLeave, doMove, doRemain, doTurn, readPlaceWord } from "./places.js";
import { doFulfil, doOwe, doSettle, readVow } from "./promises.js";
import { StorySentence } from "./sentence.js";
import { doDoubtThing, doHold, doLose, giveThing, readGearWord } from "./things.js";

/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */
/** @typedef {import("./sentence.js").StoryTurn} StoryTurn */

/** @type {Map<string, import("./event.js").Action>} What the rules' actions do. */
const RULE_ACTIONS = new Map([
  ["afflict", doAfflict],
  ["approach", doApproach],
  ["cure", doCure],
  ["doubt_place", doDoubtPlace],
  ["doubt_thing", doDoubtThing],
  ["follow", doFollow],
  ["fulfil", doFulfil],
  ["hold", doHold],
  ["leave", doLeave],
  ["lose", doLose],
  ["move", doMove],
  ["nothing", () => {}], // the rule is there to keep a later one of its family from matching
  ["owe", doOwe],
  ["relate", doRelate],
  ["remain", doRemain],
  ["settle", doSettle],
  ["turn", doTurn],
]);
/** How a word of each class is read, in this order. */
const WORD_READERS = new Map([
  ["kin", readKinWord],
  ["ailment", readAilmentWord],
  ["disease", readDiseaseWord],
  ["limb", readLimbWord],
  ["gear", readGearWord],
  ["place", readPlaceWord],
]);

/**
 * Note the speaker. The first to play takes over what was said of "you" before.
 * @param {StoryTurn} turn
 */
export function openStoryTurn({ story, isAdded, attention: { author, speaker } }) {
  if (!isAdded) story.scene.speakers = latestFirst(speaker, story.scene.speakers);
  if (!author) return;
  for (const fact of T.STATE_KINDS.flatMap((kind) => story.facts.present(T.NEWCOMER, kind))) {
    if (fact.kind === "possession") giveThing(story, author, fact.value, fact.confidence, fact);
    else if (fact.kind !== "place" || !story.facts.place(author))
      story.enter(newFact(author, fact.kind, fact.value, fact.confidence), [fact]);
  }
}

/** @type {(turn: StoryTurn, sentences: ResolvedSentence[]) => string[]} Who has been in the scene during a turn. */
function thosePresent({ story, setting, attention: { author }, isLong, isProse }, sentences) {
  const people = [...setting.together];
  // Prose, and whatever is said in quotation marks, answers the last to play.
  if (isLong || sentences.some(({ mode, voice }) => mode === "quoted" && voice))
    people.push(author, firstOf(story.scene.authors.filter((who) => who !== author)));
  // In prose, those who are only remembered or overheard would be gathered too.
  return isProse ? people.filter((who) => who === T.NEWCOMER || story.cast.get(who).speaker) : people;
}

/** @type {(turn: StoryTurn, sentences: ResolvedSentence[]) => void} */
export function closeStoryTurn(turn, sentences) {
  const [{ scene }, { author }] = [turn.story, turn.attention];
  if (turn.isAdded) return;
  turn.setting.gather(thosePresent(turn, sentences));
  const speech = sentences.filter(({ mode }) => !among(mode, "told aside")).slice(-3);
  scene.asker = speech.filter(({ voice, line }) => voice && slice(line.text, -3).includes("?")).at(-1)?.voice ?? "";
  scene.proseTurns = turn.isLong ? T.PROSE_TURNS : Math.max(scene.proseTurns - 1, 0);
  if (author) scene.authors = [author, ...scene.authors].slice(0, 4);
}

/** @type {(turn: StoryTurn, told: ResolvedSentence) => void} */
export function readStorySentence(turn, told) {
  const [{ story }, { words }, sentence] = [turn, told, new StorySentence(turn, told)];
  story.scene.clock++;
  if (told.mode === "aside") return;
  for (const noun of told.line.nouns)
    if (story.facts.mentioned.has(noun)) story.journal.put(story.facts.mentioned, noun, story.scene.clock);
  doubtDeathOfSpeaker(sentence);
  readUsersName(sentence);
  readRelativesName(sentence);
  readVow(sentence);
  if (!turn.isLong || isEventful(sentence)) for (const clause of words.clauses) readStoryClause(sentence, clause);
  for (const i of told.line.listed)
    for (const [name, readWord] of WORD_READERS)
      if (sentence.classes[i].has(name) && !sentence.used.has(i)) readWord(sentence, i);
  if (turn.isAdded) readDenial(sentence);
  else notePresence(sentence);
  const last = words.length - 2;
  turn.named = words.at(1) === "is" && !turn.isAdded ? sentence.namedAt(last) : told.one(last);
}

/**
 * Someone who goes on speaking, or writing their own actions, is not dead.
 * @param {StorySentence} sentence
 */
function doubtDeathOfSpeaker({ told, story }) {
  const death = told.mode !== "told" || told.line.implied ? story.facts.death(told.voice) : null;
  if (death && death.confidence < T.CERTAIN) story.facts.makeStale(death, true);
}

/**
 * With "I'm Kade", the speaker `user` gets a name.
 * @param {StorySentence} sentence
 */
function readUsersName({ story: { cast }, told, words }) {
  const isNameless = told.voice === "the user" && cast.get("the user").name === "the user";
  const naming = isNameless ? T.NAMING.match(words.line()) : null;
  if (!naming || !isRare(naming[1])) return;
  const name = words.raw[words.low.indexOf(naming[1])];
  if (!isCapital(name) || cast.get(cast.find(name)).speaker) return;
  cast.christen("the user", name);
  cast.update("the user", { name });
}

/**
 * Note who speaks, is spoken to or is shown moving, and so is in the scene.
 * @param {StorySentence} sentence
 */
function notePresence(sentence) {
  const [{ told, turn, words }, { cast, scene }] = [sentence, sentence.story];
  const talkers = told.mode === "told" ? [] : [told.voice];
  const isHere = turn.attention.players.includes(told.hearer) || cast.get(told.hearer).met;
  if (talkers.length && words.low.includes("you") && isHere) talkers.push(told.hearer);
  const actor = told.acts && !told.spoken && !sentence.isElsewhen(0) ? told.actor : "";
  // In prose, those who are remembered act as readily as those who are there.
  const stirs = !turn.isProse && words.low.slice(0, 5).some((word) => isFormOf(word, T.STIRRING));
  for (const who of [...talkers, actor].filter(Boolean)) {
    if (stirs || talkers.includes(who) || cast.get(who).speaker) turn.setting.together.push(who);
    cast.update(who, { met: scene.clock });
  }
}

/**
 * An added denial of a state, unlike "does not like the cellar", ends its subject's facts that share a word with it.
 * @param {StorySentence} sentence
 */
function readDenial({ story, told, words, classes }) {
  const [clause] = words.clauses;
  if (!clause?.marks.has("not") || !T.DENIED_STATES.map(lemma).includes(clause.lemma)) return;
  const nouns = words.low.filter((_, i) => !told.refs.has(i) || classes[i].has("kin")).map(nounOf);
  for (const fact of T.STATE_KINDS.flatMap((kind) => story.facts.unended(told.actor, kind))) {
    const matter = fact.kind === "commitment" ? headNouns(fact.value).slice(1) : [headNoun(fact.value)];
    if (matter.some((word) => nouns.includes(word)))
      for (const denied of [fact, ...story.mirrors(fact)]) story.end(denied, T.CERTAIN);
  }
}

/**
 * Whether a sentence of prose is worth parsing: it has a person, a verb of the rules and a noun for them.
 * @param {StorySentence} sentence
 */
function isEventful({ told, turn, classes, words: { low } }) {
  if (hasAny(termSet(T.DECISIVE), told.line.verbs)) return true;
  if (told.spoken) return false;
  const hasIt = turn.thing !== "" && (low.includes("it") || low.includes("them"));
  const hasNoun = hasIt || told.line.listed.some((i) => hasAny(classes[i], ["gear", "place"]));
  if (!hasNoun && hasAny(T.DETERMINERS, low.slice(1))) turn.thinkOf(""); // "it" may now be something else
  return told.refs.size > 0 && told.line.verbs.length > 0 && (hasNoun || hasAny(T.BEARINGS, low));
}

/**
 * Carry out the first rule that the clause meets in each family.
 * @type {(sentence: StorySentence, clause: import("../language/clauses.js").Clause) => void}
 */
function readStoryClause(sentence, clause) {
  const [whole, families] = [new StoryEvent(sentence, clause, clause.slots, clause.verb), new Set()];
  const subjects = whole.who("subject");
  if (subjects.length > 1 && !sentence.told.spoken) sentence.story.scene.group = subjects;
  for (const [rule, slots] of matches(T.STORY_RULES, sentence.words, clause, (_, phrase, kind) =>
    whole.isA(phrase, kind),
  )) {
    const [family] = partition(rule.name, "-");
    if (families.has(family) || clause.marks.has("future") || !isAsserted(sentence.told, clause)) continue;
    families.add(family);
    const event = new StoryEvent(sentence, clause, slots, clause.verb);
    for (const [action, given] of rule.actions)
      lookup(RULE_ACTIONS, action)(event, ...given.map((one) => (one === "-" ? "" : one)));
  }
  noteThings(whole);
}

/**
 * Keep in mind what "it" can now stand for.
 * @param {StoryEvent} event
 */
function noteThings(event) {
  const { sentence, turn } = event;
  for (const phrase of event.phrases("subject+object")) {
    if (!"NSM".includes(event.words.tags[phrase.head]) || event.told.refs.has(phrase.head)) continue;
    if (event.isA(phrase, turn.isProse ? "gear" : "thing")) turn.thinkOf(sentence.wording(phrase));
    else if (turn.isProse && event.phrases("object").includes(phrase) && !sentence.classes[phrase.head].has("limb"))
      turn.thinkOf("");
  }
}
