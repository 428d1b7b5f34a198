// Promises and debts, and their ends.
import { hasAny, indexFrom } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { among, count, partition } from "../base/strings.js";
import * as T from "../tables.js";
import { terms, termSet, tokenTerms } from "../language/terms.js";

/** @typedef {import("./sentence.js").Sentence} Sentence */
/** @typedef {import("./reader.js").Action} Action */

/** @type {(sentence: Sentence, match: RegExpExecArray) => string} What is promised, from the end of a match on. */
function deedAfter({ words, told, story, line, turn }, match) {
  const start = count(line.slice(0, endOf(match)), " ");
  const denial = among(words.at(start), "not never") ? `${words.low[start]} ` : "";
  const first = start + Number(Boolean(denial));
  let deed = told.restated(
    story,
    first,
    indexFrom(words.low, start, (word) => T.DEED_ENDS.has(word)),
  );
  if (words.at(first + 1) === "it" && turn.it)
    deed = `${partition(deed, " it")[0]} ${turn.it}${partition(deed, " it")[2]}`;
  return terms(deed).length ? `${denial || (match[0].endsWith("not to ") ? "not " : "")}to ${deed}` : "";
}

/** @param {Sentence} sentence */
function readAssent(sentence) {
  const [{ story, turn, line }, { voice }] = [sentence, sentence.told];
  const [intent, assent] = [T.INTENT.search(line), T.ASSENT.search(line)];
  const deed = intent ? deedAfter(sentence, intent) : "";
  const asked = turn.request.length && turn.request[0] !== voice ? turn.request[1] : "";
  turn.intent = deed || turn.intent;
  if (asked && !deed && (assent || T.CONSENT.match(line))) {
    story.commit(voice, `promised ${asked}`, 80);
    turn.leans = true;
  } else if (turn.intent && (assent || (turn.assented && deed))) {
    story.commit(voice, `promised ${turn.intent}`, 80);
    turn.intent = "";
  } else {
    turn.assented = assent !== null;
  }
}

/**
 * Read a promise, whose matter stands after its verb, or before or after a word of assent.
 * @param {Sentence} sentence
 */
export function readVow(sentence) {
  const { told, story, line, turn, words } = sentence;
  const [[giver, offered], speech, asks] = [turn.offer, told.mode !== "told", words.low.includes("?")];
  if (offered !== undefined && among(words.at(0), "thanks thank") && told.voice && told.voice !== giver) {
    story.hold(told.voice, offered, T.SURE, story.things(offered, true)[0]);
    turn.leans = true;
  }
  if (!hasAny(T.VOWING, words.low) && !(turn.request.length && speech)) return;
  if (T.AS_PROMISED.search(line))
    for (const row of story.ledger.rows(told.actor || told.voice, "commitment").slice(-1))
      story.settle(row, "kept", T.SURE);
  const [request, vow] = [speech ? T.REQUEST.search(line) : null, T.VOW.search(line)];
  if (request) {
    story.keep("request", [told.voice, deedAfter(sentence, request)]);
  } else if (vow && !asks) {
    const [at, deed] = [count(line.slice(0, vow.index), " "), deedAfter(sentence, vow)];
    const [clause, bare] = [sentence.clauseOf(at), speech && ["", "pinky"].includes(words.low.slice(0, at).join(" "))];
    const [who] = bare ? [told.voice] : clause && !clause.marks.has("not") ? sentence.who("subject") : [];
    if (who && deed) story.commit(who, `promised ${deed}`, turn.added ? T.CERTAIN : 80);
  } else if (!speech && turn.intent && told.actor && T.VOW_TAG.match(line)) {
    story.commit(told.actor, `promised ${turn.intent}`, 80);
  } else if (speech && told.voice && !asks) {
    readAssent(sentence);
  }
}

/** @type {Action} */
function settle(sentence, people, outcome) {
  for (const who of sentence.who(people)) {
    const rows = sentence.story.ledger
      .rows(who, "commitment")
      .filter((row) => outcome !== "paid" || row.value.startsWith("owes"));
    for (const row of rows.slice(-1)) sentence.story.settle(row, outcome, sentence.confidence(T.SURE));
  }
}

/** @type {Action} */
function owe(sentence, people) {
  const debt = sentence.told.restated(sentence.story, sentence.clause.verb + 1, sentence.phrases("object")[0].end);
  const [who] = debt.includes(" ") ? sentence.who(people) : [];
  if (who) sentence.story.commit(who, `owes ${debt}`, sentence.confidence(T.SURE));
}

/** @type {Action} A promise is kept when its deed is done. */
function fulfil(sentence, people, slot) {
  const [verb, giving] = [sentence.clause.lemma, termSet(`${T.GIVING} bring`)];
  for (const row of sentence.story.ledger.rows(sentence.who(people)[0] ?? "", "commitment")) {
    const [, promised, ...matter] = terms(row.value);
    const done = tokenTerms(sentence.words.low[sentence.phrases(slot)[0].head]);
    const same = verb === promised || (giving.has(verb) && giving.has(promised));
    if (same && row.value.startsWith("promised to") && done.some((term) => matter.includes(term)))
      sentence.story.settle(row, "kept", sentence.confidence(T.SURE));
  }
}

export const PROMISE_ACTIONS = { settle, owe, fulfil };
