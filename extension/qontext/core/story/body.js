// The actions that harm and cure, and what a word for an ailment, a disease or a part of the body shows.
import { hasAny, lazy, lookup } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital, isWord } from "../base/text.js";
import { lemma } from "../language/clauses.js";
import { isPast } from "../language/morphology.js";
import { termSet } from "../language/terms.js";
import * as T from "../tables.js";
import { eventAround } from "./event.js";
import { ailmentOf, isEnded, newFact } from "./facts.js";
import { classesOf, firstOf, isFormOf, isModifier, nounOf, phraseStart, usualTag, withArticle } from "./nouns.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./event.js").Action} Action */
/** @typedef {import("./event.js").StoryEvent} StoryEvent */
/** @typedef {import("./event.js").WordReader} WordReader */
/** @typedef {import("./facts.js").Fact} Fact */
/** @typedef {import("./story.js").Story} Story */

/** @type {(story: Story, who: string, value: string, confidence: number) => void} */
function afflict(story, who, value, confidence) {
  const [{ ailment, limb }, facts] = [ailmentOf(value), story.facts.of(who, "condition")];
  if (story.facts.death(who)) return;
  const alike = facts.filter(
    (fact) => ailmentOf(fact.value).ailment === ailment && [limb, ""].includes(ailmentOf(fact.value).limb),
  );
  // An ache says less than the wound that causes it.
  if (confidence < T.STATED && alike.some((fact) => !isEnded(fact) && fact.value !== value)) return;
  const replaced = ailment === "dead" ? facts.filter((fact) => alike.includes(fact) || !isEnded(fact)) : alike;
  if (story.enter(newFact(who, "condition", ailment === "dead" ? "dead" : value, confidence), replaced))
    story.cast.note(story.facts.sufferers, ailment, who);
}

/** @type {(story: Story, who: string, ailments: string[]) => Fact[]} */
const ailing = (story, who, ailments) =>
  story.facts.unended(who, "condition").filter((fact) => ailments.includes(ailmentOf(fact.value).ailment));

/** @type {(event: StoryEvent, facts: Fact[]) => void} */
function cure(event, facts) {
  const confidence = event.confidence(T.SURE);
  for (const fact of facts) {
    const { ailment, limb } = ailmentOf(fact.value);
    const remark = limb ? "healed" : among(ailment, "ill poisoned") ? "cured" : "";
    event.story.end(fact, confidence, confidence < T.CERTAIN ? remark : "");
  }
}

/**
 * Whether a phrase is a means, a cause or a scene of real harm.
 * @type {(event: StoryEvent, phrase: import("../language/clauses.js").Phrase) => boolean}
 */
function canHarm({ words, sentence, told }, phrase) {
  const head = sentence.head(phrase);
  const [word, classes] = [nounOf(words.low[head]), sentence.classes[head]];
  if (T.PERILS.has(word) || T.TIME_WORDS.has(word) || told.refs.has(head) || isCapital(words.raw[head])) return true;
  if (classes.has("intangible") && classes.size === 1) return false;
  if (words.at(phrase.start - 1) === "with") return classes.size > 0 || phrase.start < head;
  return [...classes].some((name) => name !== "gear"); // "at cards", "in a sketch"
}

/** @param {StoryEvent} event Such as "kills Bram with kindness" and "drowns in paperwork". */
function isFigureOfSpeech(event) {
  const { clause, words } = event;
  return event
    .phrases("with+at+in+of")
    .filter(({ start }) => start > clause.verb && !words.low.slice(clause.verb, start).includes(","))
    .some((phrase) => !canHarm(event, phrase));
}

/**
 * Death is the commonest figure of speech and the worst thing to get wrong, so it must be told outright. Nobody tells
 * of their own or their hearer's. In prose it takes narration that names someone who is no player.
 * @type {(event: StoryEvent, who: string) => boolean}
 */
function mayHaveDied(event, who) {
  const { told, turn, story, words } = event;
  if (isFigureOfSpeech(event) || among(words.at(event.at + 1), "once twice")) return false;
  const places = [...told.refs.keys()].filter((i) => told.one(i) === who);
  if (!places.length && [...told.refs.values()].some((people) => people.includes(who))) return false; // one of a "we"
  const isTalker = told.mode !== "told" && (who === told.voice || who === told.hearer);
  if (isTalker && places.some((i) => T.PERSONS.has(words.low[i]))) return false;
  if (!turn.isProse) return true;
  const isNamed = places.some((i) => isCapital(words.raw[i]) && !T.PERSONS.has(words.low[i]));
  return isNamed && !told.spoken && !story.cast.get(who).speaker;
}

/** @param {StoryEvent} event Whether someone speaks of a harm in the past tense, which may be over. */
const isRecalled = ({ told, clause: { marks } }) => told.spoken && (marks.has("past") || marks.has("perfect"));

/**
 * Whether a recalled harm is a state, as in "I was drunk", or has an occasion, as in "I was shot at Karsk".
 * @type {(event: StoryEvent, value: string) => boolean}
 */
function isLongOver(event, value) {
  const { clause, words } = event;
  const isState =
    clause.marks.has("past") && among(clause.lemma, "be have") && ![...T.INFLICTED.values()].includes(value);
  const hasOccasion = event.phrases("at+in+during+for").some((phrase) => !event.isA(phrase, "limb"));
  const isCounted = among(words.at(event.at + 1), "once twice before");
  return isState || isCounted || (hasOccasion && !T.LASTING_ILLS.has(ailmentOf(value).ailment));
}

/**
 * What lasts is still so, however long ago it began. Anything else must be told of the present.
 * @type {(event: StoryEvent, people: readonly string[], value: string, given: number) => void}
 */
function befall(event, people, value, given) {
  const { ailment } = ailmentOf(value);
  if (event.isBackstory() && ailment !== "dead") return;
  const mayBeOver = ailment !== "dead" && isRecalled(event);
  if (mayBeOver && isLongOver(event, value)) return;
  const stated = mayBeOver && event.clause.marks.has("past") ? T.SLIGHT : given;
  for (const who of people)
    if (ailment !== "dead" || mayHaveDied(event, who))
      afflict(event.story, who, value, event.confidence(stated, T.LASTING_ILLS.has(ailment) ? "" : "ailment"));
}

const inflicted = lazy(() => new Map([...T.INFLICTED].map(([verb, state]) => [lemma(verb), state])));

/** @type {Action} Without a `given` value, it is the verb's participle. A spoken "You wound me" reports no deed. */
export function doAfflict(event, people, given, stated) {
  const { marks } = event.clause;
  const isOnlyTalk = event.told.mode === "quoted" && marks.has("present") && !hasAny(marks, ["perfect", "passive"]);
  if (isOnlyTalk || isFigureOfSpeech(event)) return;
  let value = given || lookup(inflicted(), event.clause.lemma);
  const limbs = event.phrases("in").filter(({ head }) => event.sentence.classes[head].has("limb"));
  if (limbs.length && T.AILMENTS.get(value) === "wounded") {
    value = `a wound in the ${nounOf(event.words.low[limbs[0].head])}`;
    for (const { head } of limbs) event.sentence.used.add(head);
  }
  befall(event, event.who(people), value, Number(stated));
}

/** @type {Action} */
export function doCure(event, people, ailments) {
  const own = event.words.low.slice(event.clause.start, event.clause.end);
  const named = own.flatMap((word) => T.DISEASES.get(nounOf(word)) ?? []);
  for (const who of event.who(people))
    cure(event, ailing(event.story, who, named.length ? named : ailments.split(" ")));
}

/**
 * Whether an adjective stands by itself, unlike "blinded by rage", "sick of it" and "a dead end".
 * @type {(words: Analysis, i: number) => boolean}
 */
function isSaidPlainly(words, i) {
  const following = words.at(i + 1);
  const hasCause = T.PREPOSITIONS.has(following) && classesOf(words.at(i + 2)).has("intangible");
  const isLonging = following === "for" && words.low[i].endsWith("ing"); // "dying for a drink"
  if (hasCause || isLonging || among(following, "of about to")) return false;
  if (words.low.slice(Math.max(i - 3, 0), i).includes("what")) return false;
  return among(following, "any all") || !among(words.tags[i + 1], "N S J T O M Q");
}

/** @type {(event: StoryEvent, i: number) => readonly string[]} Whom an adjective is said of. */
function bearers(event, i) {
  const { words, clause } = event;
  let before = i - 1;
  while (before > 0 && (usualTag(words.low[before]) === "R" || among(words.low[before], "no longer"))) before--;
  const link = words.at(before);
  const isListed = among(link, ", and") && T.AILMENTS.has(words.at(before - 1));
  // As in "finds the wolf, dead".
  const couldBeOthers = T.AILMENTS.get(words.low[i]) === "dead" && event.phrases("object+at").length > 0;
  const trails = link === "," && !isWord(words.at(i + 1)) && !couldBeOthers;
  if (isListed || trails || T.BECOMING.has(link) || isFormOf(link, "become fall feel go lie"))
    return event.who("subject");
  const isMadeSo = before > clause.verb && termSet("find knock leave shoot strike").has(clause.lemma);
  return isMadeSo ? (event.told.refs.get(before) ?? []) : [];
}

/** @type {WordReader} Read such as "is badly hurt", "knocked Emeka unconscious" and "collapses, bleeding". */
export function readAilmentWord(sentence, i) {
  const [{ words }, word] = [sentence, sentence.words.low[i]];
  if (word === "bleeding" && T.DETERMINERS.has(words.at(i - 1))) return readDiseaseWord(sentence, i);
  const event = T.AILMENTS.has(word) && sentence.told.refs.size ? eventAround(sentence, i) : null;
  const isHabit = sentence.told.mode === "quoted" && among(words.at(i - 1), "get gets"); // "I get seasick"
  if (!event || isHabit || !isSaidPlainly(words, i)) return;
  if (!event.clause.marks.has("not")) return befall(event, bearers(event, i), word, 75);
  const ailment = lookup(T.AILMENTS, word);
  for (const who of bearers(event, i))
    cure(event, ailing(event.story, who, ailment === "wounded" ? [ailment, "bleeding"] : [ailment]));
}

/**
 * Whether a disease is said to end, as in "the fever broke" and "free of the curse".
 * @type {(words: Analysis, start: number, i: number) => boolean}
 */
function isOver(words, start, i) {
  const after = firstOf(
    words.low.slice(i + 1, i + 4).filter((word) => !T.AUXILIARIES.has(word) && usualTag(word) !== "R"),
  );
  const isRemoved = words.low.slice(Math.max(start - 2, 0), start).some((word) => isFormOf(word, T.CURING));
  return isRemoved || isFormOf(after, T.ENDING) || after === "gone";
}

/** @type {(event: StoryEvent, start: number) => boolean} */
function isHad({ clause, words }, start) {
  const isDownWith = among(clause.lemma, "be burn come") && among(words.at(start - 1), "with in");
  return clause.lemma === "have" || termSet(T.CATCHING).has(clause.lemma) || isDownWith;
}

/**
 * Cure the first of some people who has a disease, or else whoever last caught it.
 * @type {(event: StoryEvent, people: string[], ailment: string) => void}
 */
function endDisease(event, people, ailment) {
  const { story } = event;
  const others = event.told.owner(event.at) ? [] : (story.facts.sufferers.get(ailment) ?? []);
  cure(event, [...people, ...others].map((who) => ailing(story, who, [ailment])).find((facts) => facts.length) ?? []);
}

/**
 * One can have a poison without suffering from it, and a wound in a limb is read with the limb.
 * @type {(sentence: import("./sentence.js").StorySentence, noun: string, i: number) => boolean}
 */
function isSuffered({ classes, words }, noun, i) {
  const isInLimb = classes.slice(i, i + 5).some((names) => names.has("limb"));
  return !(T.SUBSTANCES.has(noun) || isInLimb || words.at(i + 1) === "of");
}

/** @type {WordReader} Read such as "has a fever", "his fever broke" and "free of the curse". */
export function readDiseaseWord(sentence, i) {
  const { words, told, story } = sentence;
  const [noun, start, owner] = [nounOf(words.low[i]), phraseStart(words, i), told.owner(i)];
  const ailment = T.DISEASES.get(noun) ?? noun;
  const concernsSomeone = told.refs.size || story.facts.sufferers.has(ailment);
  const event = concernsSomeone && !isModifier(words, i) ? eventAround(sentence, i) : null;
  if (!event) return;
  const people = owner ? [owner] : event.who(event.clause.lemma === "give" ? "to" : "subject");
  const isDenied = hasAny(T.DENYING, words.low.slice(0, i + 4));
  if (isOver(words, start, i)) {
    if (!isDenied) endDisease(event, people, ailment);
  } else if (isHad(event, start) && isDenied) {
    for (const who of people) cure(event, ailing(story, who, [ailment]));
  } else if (isHad(event, start) && isSuffered(sentence, noun, i)) {
    befall(event, people, T.COUNTABLE_ILLS.has(noun) ? withArticle(noun) : noun, T.SURE);
  }
}

/** The harms, with a verb that is given in its base form under its stem, so that any form will do. */
const harms = lazy(
  () =>
    new Map(
      [...T.HARMS].map(([key, harm]) => [key.replace(/[^ ]+$/, (word) => (isPast(word) ? word : lemma(word))), harm]),
    ),
);

/**
 * An arrow in the hand is only held, and light that cut across a face is no cut.
 * @type {(words: Analysis, at: number, start: number, limb: string) => boolean}
 */
function mayLodge(words, at, start, limb) {
  const isHeld = classesOf(words.low[at]).has("gear") && among(limb, "hand fist finger palm");
  const isVerb = isPast(words.low[at]) && "NSM".includes(usualTag(words.at(at - 1)));
  return !(isHeld || isVerb || words.low.slice(at, start).includes(","));
}

/**
 * The harm that stands beside the part of the body from `start` to `i`, and where it stands.
 * @type {(words: Analysis, i: number, start: number, after: number) => [string, number]}
 */
function harmBeside(words, i, start, after) {
  const noun = nounOf(words.low[i]);
  /** @type {[string, number][]} */
  const nearby = [];
  for (let at = i - 1; at >= start - 1; at--) nearby.push(["before", at]);
  nearby.push([after === i + 1 ? "after" : "is", after]);
  if (among(words.at(start - 1), "across in into on through to from"))
    for (let at = start - 2; at > start - 6 && at >= 0; at--)
      if (mayLodge(words, at, start, noun)) nearby.push(["in", at]);
  for (const [side, at] of nearby) {
    const harm = harms().get(`${side} ${words.at(at)}`) ?? harms().get(`${side} ${lemma(words.at(at))}`);
    if (harm && among(noun, T.HARMED_PARTS.get(harm) ?? noun)) return [harm, at];
  }
  return ["", 0];
}

/** @type {(words: Analysis, harm: string, start: number, i: number) => string} */
function harmWording(words, harm, start, i) {
  const noun = nounOf(words.low[i]);
  const value = harm.replace("{}", among(words.at(i - 1), "left right") ? `${words.low[i - 1]} ${noun}` : noun);
  const isCounted = T.NUMBER_WORDS.has(words.low[start]) && noun !== words.low[i] && !harm.includes(" the ");
  return isCounted ? `${words.low[start]} ${value.slice(2)}s` : value;
}

/** @type {(words: Analysis, start: number, after: number) => boolean} */
const isMended = (words, start, after) =>
  [words.at(start - 1), words.at(after)].some((word) => isFormOf(word, "heal mend knit")) ||
  among(words.at(after), "better fine");

/** @type {(event: StoryEvent, i: number, harmAt: number) => string} */
function limbOwner(event, i, harmAt) {
  const isSubjects = among(event.clause.lemma, "have get take") || event.clause.verb === harmAt;
  return event.told.owner(i) || firstOf(event.who(isSubjects ? "object+subject" : "object"));
}

/** @type {WordReader} Read such as "a broken arm", "a gash across her forehead" and "my ankle has healed". */
export function readLimbWord(sentence, i) {
  const [{ words, story }, start] = [sentence, phraseStart(sentence.words, i)];
  if (!sentence.told.refs.size) return;
  let after = i + 1;
  while (after < i + 4 && (T.BEFORE_HARM.has(words.at(after)) || usualTag(words.at(after)) === "R")) after++;
  const [[harm, at], mends] = [harmBeside(words, i, start, after), isMended(words, start, after)];
  const event = harm || mends ? eventAround(sentence, i) : null;
  const owner = event ? limbOwner(event, i, at) : "";
  if (!event || !owner) return;
  if (mends || event.clause.marks.has("not")) {
    const facts = story.facts.unended(owner, "condition");
    cure(
      event,
      facts.filter((fact) => ailmentOf(fact.value).limb === nounOf(words.low[i])),
    );
  } else if (!harm.startsWith("pain") && !harm.startsWith("a tremor")) {
    befall(event, [owner], harmWording(words, harm, start, i), T.SURE);
  } else if (at < i || !sentence.turn.isProse) {
    befall(event, [owner], harmWording(words, harm, start, i), T.SLIGHT); // in prose, hands shake for a moment
  }
}
