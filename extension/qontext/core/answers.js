// Short answers, joined to the question before them.
import { withoutCapital } from "./clauses.js";
import { displayName, questionKnot, skipAdverbs, values, verbIndex } from "./grammar.js";
import { hasAll, hasAny, nth } from "./lists.js";
import { isNegation, isPast } from "./morphology.js";
import { endOf } from "./pattern.js";
import { among, count, len, partition, rstrip } from "./strings.js";
import * as T from "./tables.js";
import { terms, termSet } from "./terms.js";
import { Words } from "./words.js";

/**
 * A question's words as its answerer would say them.
 * @param {Words} words
 */
function swapPersons(words) {
  const swapped = words.cut(0);
  swapped.raw = words.raw.map((raw, i) => T.SWAPS.get(words.low[i]) ?? raw);
  return swapped.text();
}

/**
 * The statement that "yes" or "no" makes of a question about the one who answers, if it has a plain shape.
 * @param {Words} asked
 * @param {boolean} yes
 */
function yesOrNo(asked, yes) {
  const opener = asked.at(0);
  if (asked.at(1) !== "you" || !among(opener, "do did are were have can")) return "";
  const rest = asked.cut(among(asked.at(2), "ever still") ? 3 : 2);
  if (rest.low.some((word) => among(word, "or , you i mind"))) return "";
  const verb = opener === "are" ? "am" : opener === "were" ? "was" : opener;
  rest.low.forEach((word, i) => {
    if (yes && among(word, "anything anyone anybody anywhere")) rest.raw[i] = `some${word.slice(3)}`;
  });
  const any = rest.low.indexOf("any");
  if (yes && any >= 0) rest.replace(any, any + 1, nth(rest.low, -1).endsWith("s") ? "" : "some");
  return `I ${yes && verb === "do" ? "" : `${verb} `}${yes ? "" : "not "}${swapPersons(rest)}`;
}

/**
 * The statement that a short answer makes of a question with a plain shape.
 * @param {Words} asked
 * @param {Words} reply
 */
function filledIn(asked, reply) {
  if (asked.low.includes("and") || hasAny(T.NON_ANSWERS, reply.low) || reply.low.some(isNegation)) return "";
  const line = asked.line();
  for (const [pattern, template] of T.SHORT_ANSWERS) {
    const match = pattern.match(line);
    if (!match) continue;
    const filled = match.slice(1).reduce((text, group, i) => {
      const start = count(line.slice(0, line.indexOf(group)), " ");
      return text.replaceAll(`$${i + 1}`, () => swapPersons(asked.cut(start, start + count(group, " ") + 1)));
    }, template);
    const [before, , after] = partition(filled, "{a}");
    const doubled = T.PREPOSITIONS.has(reply.at(0)) && T.PREPOSITIONS.has(nth(before.split(" "), -2));
    const opening = doubled ? before.slice(0, before.lastIndexOf(" ", before.length - 2) + 1) : before;
    return opening + reply.text() + (reply.length === 1 ? after : "");
  }
  return "";
}

/**
 * The words that fill a question's gap, or null if they are small talk or a statement of their own.
 * @param {Words} asked
 * @param {Words} words
 */
function shortReply(asked, words) {
  const first = words.at(0);
  if (!first || (hasAll(termSet(T.PLEASANTRIES), words.terms()) && !among(first, "the both"))) return null;
  if (
    among(first, "it she he they") &&
    T.BE.has(words.at(1)) &&
    T.QUESTION_WORDS.has(asked.at(0)) &&
    values(words).length
  ) {
    return words.cut(among(words.at(2), "called named") ? 3 : 2);
  }
  const personal = (T.FIRST_PERSON.has(first) && first !== "my") || hasAny(T.SECOND_PERSON, words.low);
  return personal || verbIndex(words) >= 0 || isPast(words.at(skipAdverbs(words, 0))) ? null : words;
}

/**
 * Join a short answer to the question before it. Say whether that used the sentence up.
 * @param {import("./extractor.js").Extractor} extractor
 * @param {string} sentence
 * @param {Words} words The sentence, cleaned.
 */
export function answer(extractor, sentence, words) {
  const {
    speaker,
    drafts,
    context: [previous],
  } = extractor;
  if (!previous?.question || previous.speaker === speaker || speaker === "assistant" || words.length > 8) return false;
  const asked = new Words(previous.question);
  let whole = new Words(rstrip(sentence, ".!"));
  if (words.length && !T.NO.match(whole.line()) && (T.YES.match(words.line()) || T.NO.match(words.line())))
    whole = words;
  const line = whole.line();
  const no = T.NO.match(line);
  let verdict = no ?? T.YES.match(line);
  if (verdict && !["", ",", "-", "i"].includes(whole.at(count(verdict[0], " ") + 1))) verdict = null;
  const bare = verdict !== null && !terms(line.slice(endOf(verdict)).replaceAll("thanks", "")).length;
  const reply = bare ? words : shortReply(asked, words);
  if (!reply) return false;
  if (bare && (T.QUESTION_WORDS.has(asked.at(0)) || (!no && asked.at(0).startsWith("any")))) return false;
  if (!bare && speaker !== "user") {
    // The opening flourish of a longer reply is no answer.
    const flourish = len(extractor.text) > 100 || sentence.includes("!");
    if (reply.length > 5 || (flourish && !values(new Words(`to ${reply.text()}`)).length)) return false;
  }
  extractor.reaches(1);
  if (reply.length) withoutCapital(reply);
  const statement = bare ? yesOrNo(asked, !no) : filledIn(asked, reply);
  const known = drafts.length;
  const asking = questionKnot(previous.speaker, previous.question);
  if (statement) extractor.statement(new Words(statement), { asked: asking });
  if (drafts.length === known && (asked.terms().length || !bare)) {
    const name = displayName(speaker);
    const said = (verdict ? whole : reply).text();
    const text = `asked "${asked.text()}?", ${name} answered "${said}"`;
    const own = hasAny(T.SECOND_PERSON, asked.low) || speaker !== "user" ? T.OWN : 0;
    extractor.keep(text, name, new Words(`${asked.text()} ${said}`), own | T.REPLIES, { extends: asking });
  }
  return true;
}
