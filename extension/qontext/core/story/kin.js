// Who is whose relative.
import { newRow } from "../language/ledger.js";
import { among, isAscii } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, isWord } from "../base/text.js";
import { classesOf, isPossessive, isRare, nounOf, phraseStart } from "./nouns.js";

/** @typedef {import("./sentence.js").Sentence} Sentence */

/** @type {import("./reader.js").Action} */
export function relate(sentence, people, stated) {
  const both = sentence.who(people);
  const relation = stated || sentence.words.low.flatMap((word) => T.MUTUAL_KIN.get(word) ?? [])[0];
  if (both.length === 2) sentence.story.relate(both[0], relation, both[1], sentence.confidence(80));
}

/**
 * The one whose name, or whose pronoun as a subject, is the word at `i`. Here a new name will do.
 * @type {(sentence: Sentence, i: number) => string}
 */
export function namedAt({ words, told, story }, i) {
  const [word, { raw, low }] = [words.at(i), words];
  if (!isWord(word) || isPossessive(word) || among(word, "me him them")) return "";
  if (told.refs.has(i)) return told.one(i).includes("'s ") ? "" : told.one(i);
  const hasty = !raw.some(isCapital) && !isWord(words.at(i + 1));
  let start = i;
  while (start && raw.slice(start - 1, i + 1).every(isCapital) && isRare(low[start - 1])) start--;
  if (!(isCapital(raw[i]) || hasty) || !isRare(low[start])) return "";
  const end = i + 1 + Number(isCapital(raw[i + 1] ?? "") && low[i + 1] !== "i");
  return story.enrol(hasty && isAscii(word) ? word[0].toUpperCase() + word.slice(1) : words.text(start, end));
}

/**
 * Those who are named as the relative from `start` to `i`.
 * @type {(sentence: Sentence, start: number, i: number) => string[]}
 */
function relatives(sentence, start, i) {
  const [{ words }, { named }] = [sentence, sentence.turn];
  const places = among(words.at(start - 1), ", is am are was —") ? [start - 2] : [];
  let after = i + 1 + Number(among(words.at(i + 1), ", —"));
  after += Number(among(words.at(after), "is was"));
  after += Number(among(words.at(after), "called named"));
  const acts = words.at(i + 1) === "," && among(words.tags[after + 1], "X Z D");
  if (words.at(i + 1) !== "of" && !T.PERSONS.has(words.at(after)) && !acts)
    places.push(...(words.at(after + 1) === "and" && words.low[i].endsWith("s") ? [after, after + 2] : [after]));
  const found = places.map((at) => namedAt(sentence, at)).filter(Boolean);
  return !found.length && named && start === 0 && !words.clauses.length ? [named] : found; // "That's Al. My son."
}

/** @type {import("./reader.js").Reading} Read such as "Maren is my sister", "my father, Hale," and "the son of Maelis". */
export function kinWord(sentence, i) {
  const { words, told, story, turn } = sentence;
  const [start, noun, following] = [phraseStart(words, i), nounOf(words.low[i]), words.at(i + 1)];
  if ((start === i && following !== "of") || words.at(start - 1) === "like" || classesOf(following).has("kin")) return;
  const clause = sentence.clauseOf(i);
  let owner = told.owner(i);
  if (following === "of") owner = namedAt(sentence, i + 2);
  else if (clause?.lemma === "have" && !owner && clause.verb === start - 1) [owner] = sentence.who("subject");
  if (!owner) return;
  const holds = !words.clauses.length || following === "," || (clause !== null && !clause.marks.has("not"));
  const named = holds && !words.low[i].includes("'") ? relatives(sentence, start, i) : [];
  const found = named.filter((who) => who !== owner);
  const relation = [...words.low.slice(start, i).filter((word) => T.KIN_MARKS.has(word)), noun].join(" ");
  for (const who of found.slice(0, words.low[i].endsWith("s") ? 2 : 1))
    story.relate(who, relation, owner, turn.added ? T.CERTAIN : 80);
  turn.relative = named.length ? ["", ""] : [noun, owner];
  // Without a name it is still someone, unless the words only call to the hearer or taunt them.
  const calls = words.at(start - 1) === "," && !isWord(following) && told.spoken;
  const known = named.length || story.knows(`kin ${owner} ${noun}`);
  if (told.owner(i) && !(known || calls || owner.includes("'s ") || words.low[start] === "your")) {
    const who = story.enrol(`${story.name(owner)}'s ${noun}`);
    if (!story.rows(who, "kinship").length && (holds || !turn.added))
      story.enter(newRow(who, "kinship", who, 0, 60), [], "", `The story mentions ${who}`);
  }
  if (among(following, "death grave funeral") || among(words.at(i - 1), "late dead"))
    for (const who of found.length ? found.slice(0, 1) : (told.refs.get(i) ?? [])) story.afflict(who, "dead", T.SURE);
}

/**
 * Read "His name is Hale" after "I have a father".
 * @param {Sentence} sentence
 */
export function nameRelative(sentence) {
  const { relative, added } = sentence.turn;
  const who = relative[0] && T.NAME_IS.match(sentence.line) ? namedAt(sentence, 3) : "";
  if (who) sentence.story.relate(who, relative[0], relative[1], added ? T.CERTAIN : 80);
}
