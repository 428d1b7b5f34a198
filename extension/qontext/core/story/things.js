// The actions by which things change hands, and what the mention of one shows.
import { nth, sortedBy } from "../base/lists.js";
import { rstrip } from "../base/strings.js";
import { lemma } from "../language/clauses.js";
import * as T from "../tables.js";
import { within } from "./cast.js";
import { barePlace, isEnded, newFact } from "./facts.js";
import { firstOf, headNoun, headNouns, isModifier, isPossessive, nounOf, phraseStart } from "./nouns.js";

/** @typedef {import("./event.js").Action} Action */
/** @typedef {import("./facts.js").Fact} Fact */
/** @typedef {import("./story.js").Story} Story */

/** @param {Fact[]} facts */
const endedLast = (facts) => sortedBy(facts, (fact) => Number(isEnded(fact)));

/**
 * The facts that a phrase could mean: "the key" fits the vault key, and "the iron key" does not.
 * @type {(story: Story, thing: string) => Fact[]}
 */
function factsOfThing({ facts }, thing) {
  const [noun, words] = [headNoun(thing), headNouns(thing)];
  const holders = facts.holders.get(T.ALIKE.get(noun) ?? noun) ?? [];
  /** @type {Fact[][]} */
  const [exact, alike] = [[], []];
  for (const fact of holders.flatMap((who) => [...facts.of(who, "possession")].reverse())) {
    const known = headNouns(fact.value);
    if (noun === nth(known, -1) || (known.includes(noun) && fact.value.includes(" of "))) {
      if (within(words, known) || within(known, words)) exact.push(fact);
    } else if (T.ALIKE.has(noun) && T.ALIKE.get(noun) === T.ALIKE.get(nth(known, -1))) {
      alike.push(fact);
    }
  }
  return endedLast(exact.length ? exact : alike);
}

/**
 * A thing's wording and its fact, if known: by choice that of one of `holders`. "My key" is no one else's.
 * @param {import("./sentence.js").StorySentence} sentence
 * @param {import("../language/clauses.js").Phrase} phrase
 * @param {string[]} holders
 */
function thingMeant(sentence, phrase, holders) {
  const [{ story, turn }, head] = [sentence, sentence.head(phrase)];
  sentence.used.add(head);
  const isPronoun = T.THING_PRONOUNS.has(sentence.words.low[head]);
  if (isPronoun && !story.scene.thing) turn.leans = true;
  const [thing, owner] = [isPronoun ? turn.thing : sentence.wording(phrase), sentence.told.owner(phrase.head)];
  const isDefinite = isPronoun || thing.startsWith("the ") || turn.isAdded;
  const facts = factsOfThing(story, thing).filter((fact) => isDefinite || fact.value === thing);
  const theirs = endedLast([owner, ...holders].flatMap((who) => facts.filter((fact) => fact.who === who)));
  const mayBeAnyones = isDefinite && (!owner || story.cast.get(owner).partedWith.includes(headNoun(thing)));
  return { thing, fact: (mayBeAnyones ? [...theirs, ...facts] : theirs).at(0) };
}

/**
 * Put a thing in someone's hands, and out of those of its `old` fact.
 * @type {(story: Story, who: string, worded: string, confidence: number, old: Fact | undefined) => void}
 */
export function giveThing(story, who, worded, confidence, old) {
  const thing = old && headNouns(old.value).length >= headNouns(worded).length ? old.value : worded;
  const twins = story.facts.of(who, "possession").filter((fact) => fact.value === thing && fact !== old);
  if (!story.enter(newFact(who, "possession", thing, confidence), old ? [old, ...twins] : twins)) return;
  for (const noun of [headNoun(thing), ...(thing.includes(" of ") ? headNouns(thing).slice(0, 2) : [])])
    story.cast.note(story.facts.holders, T.ALIKE.get(noun) ?? noun, who);
  if (old && old.who !== who) story.cast.partWith(old.who, headNoun(thing));
}

/** @type {Action} */
export function doHold(event, people, slot, stated) {
  const [doers, who] = [event.who("subject"), firstOf(event.who(people))];
  if (!who) return;
  for (const phrase of event.phrases(slot).slice(0, T.RECENT)) {
    const confidence = event.confidence(Number(stated), "gear", phrase);
    const { thing, fact } = thingMeant(event.sentence, phrase, [...event.who("from"), ...doers, who]);
    // Only of a thing that is in the story does an added "gave" or "takes" say who has it now.
    if (event.turn.isAdded && !fact && (event.isBackstory() || !T.HAVING.map(lemma).includes(event.clause.lemma)))
      continue;
    const isHandled = fact && fact.who !== who && confidence < T.STATED; // which takes it from no one
    giveThing(event.story, who, thing, confidence, isHandled ? undefined : fact);
    if (doers.length && !doers.includes(who) && confidence >= T.LIKELY)
      event.story.cast.partWith(doers[0], headNoun(thing));
  }
}

/**
 * Where the clause says that a thing is left, or else where its holder is.
 * @type {(event: import("./event.js").StoryEvent, who: string) => string}
 */
function whereLeft(event, who) {
  const named = event.phrases("in+at+on+into").find((phrase) => event.sentence.isSite(phrase));
  if (named) return `at ${event.sentence.wording(named)}`;
  const where = event.turn.isProse || event.turn.isAdded ? "" : event.story.facts.place(who);
  return T.INSIDE_LINK.match(where) ? `at ${barePlace(where)}` : where;
}

/** @type {Action} What is destroyed or used up is gone, whoever had it. */
export function doLose(event, people, slot, fate, stated) {
  const losers = event.who(people);
  for (const phrase of event.phrases(slot).slice(0, T.RECENT)) {
    const { fact } = thingMeant(event.sentence, phrase, losers);
    if (!fact || isEnded(fact) || !(losers.includes(fact.who) || !people || ["destroyed", "used up"].includes(fate)))
      continue;
    const remark = fate === "left" ? rstrip(`left ${whereLeft(event, fact.who)}`, " ") : fate;
    event.story.end(fact, event.confidence(Number(stated), "gear"), remark);
  }
}

/** @type {Action} A thing may have gone in a way that no rule names. With "another", only if the doer is not its holder. */
export function doDoubtThing(event, slot, holder) {
  if (!event.castsDoubt("gear")) return;
  const doers = event.who("subject");
  const { fact } = thingMeant(event.sentence, event.phrases(slot)[0], doers);
  if (fact && !(holder === "another" && doers.includes(fact.who))) event.story.facts.makeStale(fact, true);
}

/** @type {import("./event.js").WordReader} What is called "her dagger" is hers, though no verb says so. */
export function readGearWord(sentence, i) {
  const { words, told, story, turn } = sentence;
  const owner = told.owner(i);
  if (!owner || turn.isAdded || sentence.isElsewhen(i) || isPossessive(words.low[i]) || isModifier(words, i)) return;
  const isHearsay = told.spoken && (turn.isProse || owner !== told.voice);
  if (isHearsay || words.low.includes("?") || (turn.isProse && T.TABLEWARE.has(nounOf(words.low[i])))) return;
  const start = phraseStart(words, i);
  if (T.LACKING.search(words.low.slice(0, start).join(" "))) return;
  const thing = sentence.wording({ start, end: i + 1, head: i });
  const known = factsOfThing(story, thing).find((fact) => fact.who === owner);
  if (story.cast.get(owner).partedWith.includes(headNoun(thing)) || (known && isEnded(known))) return;
  giveThing(story, owner, thing, T.INFERRED, known);
  turn.thinkOf(thing);
}
