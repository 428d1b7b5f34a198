// Promises and debts, and their ends. What is promised is the deed.
import { hasAny, indexFrom } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { among, count } from "../base/strings.js";
import { terms, termSet, tokenTerms } from "../language/terms.js";
import * as T from "../tables.js";
import { eventAround } from "./event.js";
import { newFact } from "./facts.js";
import { firstOf } from "./nouns.js";

/** @typedef {import("./event.js").Action} Action */
/** @typedef {import("./sentence.js").StorySentence} StorySentence */
/** @typedef {import("./story.js").Story} Story */

/** @type {(story: Story, who: string, value: string, confidence: number) => void} */
function commit(story, who, value, confidence) {
  const same = story.facts.of(who, "commitment").filter((fact) => fact.value === value);
  story.enter(newFact(who, "commitment", value, confidence), same);
}

/** @type {(sentence: StorySentence, who: string, deed: string) => void} */
function promise({ story, turn }, who, deed) {
  if (who && deed) commit(story, who, T.PROMISED + deed, turn.isAdded ? T.CERTAIN : 80);
}

/**
 * End a debt or a promise, of which `outcome` says that its maker "kept" it, "broke" it or the like.
 * @type {(story: Story, fact: import("./facts.js").Fact, outcome: string, confidence: number) => void}
 */
function settle(story, fact, outcome, confidence) {
  if (!fact.value.startsWith(T.PROMISED)) return story.end(fact, confidence, among(outcome, "kept paid") ? "paid" : "");
  const deed = fact.value.slice(T.PROMISED.length);
  story.end(fact, confidence, "", `${story.cast.get(fact.who).name} ${outcome} the promise ${deed} (no longer open)`);
}

/**
 * Such as "to guard the gate", from the end of a match in the sentence's line on.
 * @type {(sentence: StorySentence, match: RegExpExecArray) => string}
 */
function deedAfter({ words, told, story }, match) {
  let start = count(words.line().slice(0, endOf(match)), " ");
  const end = indexFrom(words.low, start, (word) => T.DEED_ENDS.has(word));
  let denial = match[0].endsWith("not to ") ? "not " : "";
  if (among(words.at(start), "not never")) [denial, start] = [`${words.low[start]} `, start + 1];
  const deed = told.restated(story.cast, start, end);
  return terms(deed).length ? `${denial}to ${deed}` : "";
}

/**
 * Read such as "I swear to find her" and "Promise I'll wait".
 * @type {(sentence: StorySentence, vow: RegExpExecArray) => void}
 */
function readOutright(sentence, vow) {
  const [{ told }, at] = [sentence, count(sentence.words.line().slice(0, vow.index), " ")];
  const event = eventAround(sentence, at);
  if (at < 2 && !told.refs.has(0) && told.mode !== "told") promise(sentence, told.voice, deedAfter(sentence, vow));
  else if (event && !hasAny(event.clause.marks, ["not", "relative"]))
    promise(sentence, firstOf(event.who("subject")), deedAfter(sentence, vow));
}

/**
 * Read such as "You have my word", whose deed is what was asked for or what its speaker said they will do.
 * @param {StorySentence} sentence
 */
function readAssent(sentence) {
  const [{ turn }, { voice }, line] = [sentence, sentence.told, sentence.words.line()];
  const [intent, assents] = [T.INTENT.search(line), T.ASSENT.search(line) !== null];
  const deed = intent ? deedAfter(sentence, intent) : "";
  turn.intent = deed || turn.intent;
  if (turn.request && turn.request.asker !== voice && !deed && (assents || T.CONSENT.match(line))) {
    promise(sentence, voice, turn.request.deed);
    turn.leans = true;
  } else if (assents) {
    promise(sentence, voice, turn.intent);
    turn.intent = "";
  }
}

/**
 * Read a promise that is asked for, made outright, or made by a word of assent.
 * @param {StorySentence} sentence
 */
export function readVow(sentence) {
  const { told, turn, words } = sentence;
  const isSpeech = told.mode !== "told";
  if (!hasAny(T.VOWING, words.low) && !(turn.request && isSpeech)) return;
  const [request, vow] = [isSpeech ? T.REQUEST.search(words.line()) : null, T.VOW.search(words.line())];
  if (request) sentence.story.scene.request = { asker: told.voice, deed: deedAfter(sentence, request) };
  else if (words.low.includes("?")) return;
  else if (vow) readOutright(sentence, vow);
  else if (isSpeech) readAssent(sentence);
  else if (T.VOW_TAG.match(words.line())) promise(sentence, told.actor, turn.intent);
}

/** @type {Action} */
export function doSettle(event, people, outcome) {
  for (const who of event.who(people)) {
    const facts = event.story.facts.present(who, "commitment");
    const fact = facts.filter(({ value }) => outcome !== "paid" || !value.startsWith(T.PROMISED)).at(-1);
    if (fact) settle(event.story, fact, outcome, event.confidence(T.SURE));
  }
}

/** @type {Action} */
export function doOwe(event, people) {
  const debt = event.told.restated(event.story.cast, event.clause.verb + 1, event.phrases("object")[0].end);
  const who = firstOf(event.who(people));
  if (who && debt.includes(" ") && !event.isBackstory())
    commit(event.story, who, `owes ${debt}`, event.confidence(T.SURE));
}

/** @type {Action} A promise is kept when its deed is done. */
export function doFulfil(event, people, slot) {
  const [verb, giving] = [event.clause.lemma, termSet(`${T.GIVING} bring`)];
  const done = tokenTerms(event.words.low[event.phrases(slot)[0].head]);
  for (const fact of event.story.facts.present(firstOf(event.who(people)), "commitment")) {
    if (!fact.value.startsWith(`${T.PROMISED}to `)) continue;
    const [promised, ...matter] = terms(fact.value.slice(T.PROMISED.length));
    const isSameDeed = verb === promised || (giving.has(verb) && giving.has(promised));
    if (isSameDeed && done.some((term) => matter.includes(term)))
      settle(event.story, fact, "kept", event.confidence(T.SURE));
  }
}
