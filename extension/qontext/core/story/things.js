// The actions by which things change hands, and what the mention of one shows.
import { sortedBy } from "../base/lists.js";
import { among, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { barePlace, isEnded } from "./facts.js";
import { headOf, isPossessive, modifies, nounOf, phraseStart } from "./nouns.js";

/** @typedef {import("./reader.js").Action} Action */
/** @typedef {import("../language/ledger.js").Row} Row */

/** @param {Row[]} rows */
const standingFirst = (rows) => sortedBy(rows, (row) => Number(isEnded(row)));

/**
 * A thing's wording and its row, if known: by choice that of one of `holders`. "My key" is no one else's.
 * @param {import("./sentence.js").Sentence} sentence
 * @param {import("../language/clauses.js").Phrase} phrase
 * @param {string[]} holders
 */
export function thingOf(sentence, phrase, holders) {
  const [{ story, turn }, head] = [sentence, sentence.head(phrase)];
  sentence.used.push(head);
  const pronoun = T.THING_PRONOUNS.has(sentence.words.low[head]);
  turn.leans ||= pronoun && !story.knows("it");
  const [value, owner] = [pronoun ? turn.it : sentence.wording(phrase), sentence.told.owner(phrase.head)];
  const definite = pronoun || value.startsWith("the ") || turn.added;
  const rows = story.things(value, definite).filter((row) => definite || row.value === value);
  const own = [owner, ...holders].flatMap((who) => rows.filter((row) => row.subject === who));
  const lent = definite && (!owner || story.recall(`parted ${owner}`).includes(headOf(value)));
  return { value, row: [...standingFirst(own), ...(lent ? standingFirst(rows) : [])].at(0) };
}

/** @type {Action} */
function hold(sentence, people, slot, stated) {
  const doers = sentence.who("subject");
  const who = sentence.who(people)[0] ?? (people === "in" ? doers[0] : "");
  for (const phrase of who ? sentence.phrases(slot).slice(0, T.RECENT) : []) {
    const confidence = sentence.confidence(stated, "gear", phrase);
    const { value, row } = thingOf(sentence, phrase, [...sentence.who("from"), ...doers, who]);
    const handled = confidence < 60 && row && row.subject !== who && !isEnded(row); // which takes it from no one
    sentence.story.hold(who, value, confidence, handled ? undefined : row);
    if (doers.length && !doers.includes(who) && confidence >= T.LIKELY)
      sentence.story.note(`parted ${doers[0]}`, headOf(value));
  }
}

/** @type {Action} */
function lose(sentence, people, slot, fate, stated) {
  const [{ story }, losers] = [sentence, sentence.who(people)];
  for (const phrase of sentence.phrases(slot).slice(0, T.RECENT)) {
    const { row } = thingOf(sentence, phrase, losers);
    if (!row || isEnded(row) || !(losers.includes(row.subject) || !people || ["destroyed", "used up"].includes(fate)))
      continue;
    const where = fate === "left" && !sentence.turn.prose ? story.place(row.subject) : "";
    const remark = `${fate} ${T.WHERE.match(where) ? `at ${barePlace(where)}` : where}`;
    story.end(row, sentence.confidence(stated, "gear"), strip(remark, " "));
  }
}

/** @type {Action} */
function offer(sentence, people, slot, stated) {
  hold(sentence, people, slot, stated);
  sentence.story.keep("offer", [
    ...sentence.who(people).slice(0, 1),
    thingOf(sentence, sentence.phrases(slot)[0], []).value,
  ]);
}

export const THING_ACTIONS = { hold, lose, offer };

/** @type {import("./reader.js").Reading} What is called "her dagger" is hers, though no verb says so. */
export function gearWord(sentence, i) {
  const { words, told, story, turn } = sentence;
  const [owner, trifle] = [told.owner(i), turn.prose && T.TABLEWARE.has(nounOf(words.low[i]))];
  if (!owner || trifle || sentence.elsewhen || isPossessive(words.low[i]) || modifies(words, i)) return;
  const start = phraseStart(words, i);
  const value = sentence.wording({ start, end: i + 1, head: i });
  const offered = among(words.at(start - 1), "take is") && told.mode !== "told" && owner === told.voice;
  const row = story.things(value, true).find(({ subject }) => subject === owner);
  const gone = story.recall(`parted ${owner}`).includes(headOf(value)) || (row && isEnded(row));
  const doubtful = words.low.includes("?") || (told.spoken && (turn.prose || owner !== told.voice));
  if (!gone && (offered || !doubtful)) {
    story.hold(owner, value, 55, row);
    turn.thinkOf(value);
  }
  if (offered) story.keep("offer", [owner, value]);
}
