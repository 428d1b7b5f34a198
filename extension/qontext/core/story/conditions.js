// The actions that harm and cure, and what a word for an ailment, a disease or a part of the body shows.
import { extend, lazy, lookup } from "../base/lists.js";
import { isPast } from "../language/morphology.js";
import { lemma } from "../language/clauses.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";
import { isWord } from "../base/text.js";
import { classesOf, isFormOf, modifies, nounOf, phraseStart, usualTag, withArticle } from "./nouns.js";

/** @typedef {import("./reader.js").Action} Action */
/** @typedef {import("./reader.js").Reading} Reading */

/** @type {Action} Without a `stated` value, it is the verb's participle. */
function afflict(sentence, people, stated, confidence) {
  let value = stated || lookup(T.INFLICTED, sentence.clause.lemma);
  const limbs = (sentence.clause.slots.get("in") ?? [])
    .map(({ head }) => head)
    .filter((i) => sentence.classes[i].has("limb"));
  if (limbs.length && T.AILMENTS.get(value) === "wounded") {
    value = `a wound in the ${nounOf(sentence.words.low[limbs[0]])}`;
    extend(sentence.used, limbs);
  }
  for (const who of sentence.who(people))
    sentence.story.afflict(who, value, sentence.confidence(confidence, value === "dead" ? "" : "ailment"));
}

/** @type {Action} */
function cure(sentence, people, ailments) {
  const named = sentence.words.low
    .slice(sentence.clause.start, sentence.clause.end)
    .flatMap((word) => T.DISEASES.get(nounOf(word)) ?? []);
  for (const who of sentence.who(people))
    sentence.story.cure(who, named.length ? named : ailments.split(" "), "", sentence.confidence(T.SURE));
}

export const CONDITION_ACTIONS = { afflict, cure };

/** @type {Reading} Read such as "is badly hurt", "knocked Emeka unconscious" and "collapses, bleeding". */
export function ailmentWord(sentence, i) {
  const { words, told, story } = sentence;
  const [word, following, ailment] = [words.low[i], words.at(i + 1), T.AILMENTS.get(words.low[i])];
  if (word === "bleeding" && T.DETERMINERS.has(words.at(i - 1))) return diseaseWord(sentence, i);
  const cause = T.PREPOSITIONS.has(following) && classesOf(words.at(i + 2)).has("intangible"); // "blinded by rage"
  if (!ailment || !told.refs.size || cause || among(following, "of about to")) return;
  let before = i - 1;
  while (before > 0 && (usualTag(words.low[before]) === "R" || among(words.low[before], "no longer"))) before--;
  const link = words.at(before);
  const linking = T.BECOMING.has(link) || isFormOf(link, "become fall feel go lie remain");
  const listed = among(link, ", and") && (T.AILMENTS.has(words.at(before - 1)) || (link === "," && !isWord(following)));
  if (!(linking || listed || told.refs.has(before)) || words.low.slice(Math.max(i - 3, 0), i).includes("what")) return;
  const clause = sentence.clauseOf(i);
  if (!clause || (among(words.tags[i + 1], "N S J T O M Q") && !among(following, "any all"))) return;
  const made = before > clause.verb && termSet("find knock leave shoot strike").has(clause.lemma);
  for (const who of linking || listed ? sentence.who("subject") : (made && told.refs.get(before)) || []) {
    if (clause.marks.has("not"))
      story.cure(who, ailment === "wounded" ? [ailment, "bleeding"] : [ailment], "", sentence.confidence(T.SURE));
    else story.afflict(who, word, sentence.confidence(75, T.LASTING_ILLS.has(ailment) ? "" : "ailment"));
  }
}

/** @type {Reading} Read such as "has a fever", "his fever broke" and "free of the curse". */
export function diseaseWord(sentence, i) {
  const { words, told, story } = sentence;
  const [noun, start, owner] = [nounOf(words.low[i]), phraseStart(words, i), told.owner(i)];
  const ailment = T.DISEASES.get(noun) ?? noun;
  const mass = (noun === "fever" || !T.COUNTABLE_ILLS.has(noun)) && "NSM?".includes(usualTag(words.low[i]));
  if (!(start < i || mass) || modifies(words, i) || !(told.refs.size || story.knows(`ailing ${ailment}`))) return;
  const clause = sentence.clauseOf(i);
  if (!clause) return;
  const verb = words.low.slice(i + 1, i + 4).find((word) => !T.AUXILIARIES.has(word) && usualTag(word) !== "R") ?? "";
  const removed = words.low.slice(Math.max(start - 2, 0), start).some((word) => isFormOf(word, T.CURING));
  const over = isFormOf(verb, T.ENDING) || words.at(i + 2) === "gone" || removed;
  const denied = sentence.has(T.DENYING, i + 4);
  const people = owner ? [owner] : sentence.who(clause.lemma === "give" ? "to" : "subject");
  const has =
    clause.lemma === "have" ||
    termSet(T.CATCHING).has(clause.lemma) ||
    (among(clause.lemma, "be burn come") && among(words.at(start - 1), "with in"));
  if (over !== denied && (over || has)) {
    const ailing = [...people, ...story.recall(`ailing ${ailment}`)].filter(
      (who) => story.ailing(who, [ailment], "").length,
    );
    for (const who of over && !owner ? ailing.slice(0, 1) : people)
      story.cure(who, [ailment], "", sentence.confidence(T.SURE));
  } else if ((has || (owner && noun !== "curse")) && !over && !denied) {
    const other =
      T.SUBSTANCES.has(noun) ||
      words.at(i + 1) === "of" ||
      sentence.classes.slice(i, i + 5).some((names) => names.has("limb"));
    for (const who of other ? [] : people)
      story.afflict(
        who,
        T.COUNTABLE_ILLS.has(noun) ? withArticle(noun) : noun,
        sentence.confidence(owner ? 55 : T.SURE, "ailment"),
      );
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
 * The harm that stands beside the part of the body from `start` to `i`, and where it stands.
 * @type {(sentence: import("./sentence.js").Sentence, i: number, start: number, after: number) => [string, number]}
 */
function harmBeside({ words, classes }, i, start, after) {
  const noun = nounOf(words.low[i]);
  /** @type {[string, number][]} */
  const nearby = [];
  for (let at = i - 1; at >= start - 1; at--) nearby.push(["before", at]);
  nearby.push([after === i + 1 ? "after" : "is", after]);
  if (among(words.at(start - 1), "across in into on through to from"))
    for (let at = start - 2; at > start - 6 && at >= 0 && words.low[at] !== ","; at--) nearby.push(["in", at]);
  for (const [side, at] of nearby) {
    const harm = harms().get(`${side} ${words.at(at)}`) ?? harms().get(`${side} ${lemma(words.at(at))}`);
    const held = side === "in" && classes[at].has("gear") && among(noun, "hand fist finger palm");
    const verb = side === "in" && "NSM".includes(usualTag(words.at(at - 1))) && isPast(words.at(at)); // "light cut"
    if (harm && !held && !verb && among(noun, T.HARMED_PARTS.get(harm) ?? noun)) return [harm, at];
  }
  return ["", 0];
}

/** @type {Reading} Read such as "a broken arm", "a gash across her forehead" and "my ankle has healed". */
export function limbWord(sentence, i) {
  const { words, told, story, turn } = sentence;
  if (!told.refs.size) return;
  const [start, noun] = [phraseStart(words, i), nounOf(words.low[i])];
  let [after, owner] = [i + 1, told.owner(i)];
  while (after < i + 4 && (T.BEFORE_HARM.has(words.at(after)) || usualTag(words.at(after)) === "R")) after++;
  const [harm, at] = harmBeside(sentence, i, start, after);
  const mends = among(lemma(words.at(after)), "heal mend knit") || among(words.at(after), "better fine");
  const slight = harm.startsWith("pain") || harm.startsWith("a tremor");
  if (!mends && (!harm || (modifies(words, i) && at !== i + 1))) return;
  if (slight && at > i && turn.prose && !story.recall("ailing trembling").includes(owner)) {
    // Hands shake and arms ache for a moment. It is a condition once another turn has told of it too.
    const key = `felt ${owner} ${harm}`;
    if (!story.knows(key)) story.keep(key, [turn.opened]);
    if (story.count(key) === turn.opened) return;
  }
  const clause = sentence.clauseOf(i);
  if (clause && !owner && !T.OWNING.has(words.low[start])) {
    const own = among(clause.lemma, "have get take") || clause.verb === at;
    owner = sentence.who("object")[0] ?? (own ? sentence.who("subject")[0] : "");
  }
  if (!owner || (words.clauses.length && !clause)) return;
  if (mends || clause?.marks.has("not")) return story.cure(owner, [], noun, turn.added ? T.CERTAIN : T.SURE);
  const part = slight && among(noun, "finger knuckle") ? "hand" : noun;
  let value = harm.replace("{}", among(words.at(i - 1), "left right") ? `${words.low[i - 1]} ${part}` : part);
  if (T.NUMBER_WORDS.has(words.low[start]) && part !== words.low[i] && !harm.includes(" the "))
    value = `${words.low[start]} ${value.slice(2)}s`;
  story.afflict(owner, value, turn.added ? T.CERTAIN : (slight ? 55 : T.SURE) - (sentence.elsewhen ? 50 : 0));
}
