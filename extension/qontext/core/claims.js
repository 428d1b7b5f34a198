// What a clause asserts.
import { nameEnd, values, verbIndex } from "./grammar.js";
import { hasAny, indexFrom, unique } from "./lists.js";
import { isAdverb, isNegation, isPast, stem } from "./morphology.js";
import { firstGroup } from "./pattern.js";
import { among } from "./strings.js";
import * as T from "./tables.js";
import { conceptsOf, terms, termSet } from "./terms.js";
import { isCapital } from "./text.js";
import { Words } from "./words.js";

/** @typedef {NonNullable<ReturnType<typeof parse>>} Parts */

/**
 * Where the subject starts: after "these days" or "last week", if the clause opens so.
 * @param {Words} words
 */
function subjectStart({ low }) {
  for (let i = 1; i < Math.min(6, low.length); i++) {
    const afterTime = T.TIME_WORDS.has(low[i - 1]) || among(low[i - 1], ", now nowadays currently");
    if (afterTime && among(low[i], "i we my our the")) return i;
  }
  return 0;
}

/**
 * A clause's subject and verbs. `verb` is the place of the first verb, and `head` that of the main one, `word`.
 * @param {Words} words
 */
function parse(words) {
  const start = subjectStart(words);
  const verb = words.at(start) === "call" ? start : verbIndex(words, start);
  if (verb < 0) return null;
  const line = ` ${words.line()}`;
  if (among(words.low[verb], "can can't cant must") && !T.UPDATE_MARK.search(line)) return null;
  const naming =
    among(words.at(verb), "call calls") && words.at(verb + 1) === "me" && !T.NOT_NAMES.has(words.at(verb + 2));
  const personal = among(words.at(start), "i we") || words.at(verb - 1) === "i" || naming;
  const subject = personal ? [] : words.terms(start, verb).filter((term) => !termSet(T.NO_SUBJECT).has(term));
  let head = indexFrom(
    words.low,
    verb,
    (word) => !(T.AUXILIARIES.has(word) || among(word, "been no longer") || isAdverb(word)),
  );
  const passive = words.at(head + 1);
  if (among(words.at(head), "got gotten") && termSet(T.CHANGE_VERBS).has(stem(passive)) && isPast(passive)) head++;
  const rest = head;
  const denied = words.low.slice(verb, head + 1).some(isNegation);
  const linked = T.BE.has(words.low[verb]) || words.at(head - 1) === "been";
  const next = words.at(head);
  // Otherwise "is", "has" or "does" is itself the verb.
  if (!(next.endsWith("ing") || isPast(next) || (T.VERBS.has(next) && !linked))) head = verb;
  const word = words.at(head);
  let name = T.BE.has(word) || (linked && head === verb) ? "be" : T.AUXILIARIES.has(word) ? "have" : stem(word);
  if (word === "got" && head > verb) name = "have";
  const negated = denied !== among(name, "hate dislik");
  name = T.VERB_FAMILIES.get(name) ?? name;
  const predicate = [word, ...words.low.slice(Math.max(rest, head + 1))].join(" ");
  const past = (isPast(word) && !(linked || name === "have")) || among(words.low[verb], "was were had did didn't");
  const changeVerb = termSet(T.CHANGE_VERBS).has(name) && !(personal && among(name, "go bring fall drop put"));
  const changes = changeVerb && isPast(word) && / (?:to|for|with) /.test(predicate);
  if (word.endsWith("ing")) name += "ing";
  return { start, verb, head, word, name, line, predicate, subject, naming, personal, negated, past, changes };
}

/**
 * Whether a move is to a new home, and not to Friday, to the sofa or to Python 3.
 * @param {Words} words
 * @param {number} verb
 * @param {boolean} personal
 */
function isDwelling(words, verb, personal) {
  const found = indexFrom(words.low, verb, (word) => among(word, "to into"));
  const to = found < words.length ? found : verb;
  const goal = words.cut(to + 1, to + 5);
  const concepts = goal.terms().slice(0, 2).flatMap(conceptsOf);
  if (concepts.some((concept) => among(concept, "#house #region"))) return true;
  const first = goal.at(0);
  if (!first || (T.DETERMINERS.has(first) && !isCapital(goal.raw[1] ?? "")) || T.HAS_DIGIT.search(first)) return false;
  if (concepts.some((concept) => among(concept, "#code #database #editor #phone #computer"))) return false;
  const kind = values(words).find(([start]) => start > verb)?.[2] ?? "N";
  return !T.TIME_WORDS.has(first) && (personal || kind === "N");
}

/**
 * The attribute with one value at a time that a clause states, if any, and the subject that has it.
 * @param {Words} words
 * @param {Parts} parts
 */
function attributeOf(words, { start, verb, head, word, name, predicate, subject, naming, personal, past, changes }) {
  const end = words.length;
  const stated = T.ATTRIBUTE.match(predicate);
  let attribute = stated ? T.ATTRIBUTES[firstGroup(stated)][1] : "";
  let owner = subject;
  const worksFor = T.WORK_VERBS.has(word) && among(words.at(end - 2), "for at") && nameEnd(words, end - 1) === end;
  if (personal && !attribute && !past && worksFor) attribute = "#employer";
  if (among(word, "call calls") && !naming) attribute = "";
  const named = subject.length === 1 && T.SUBJECT_ATTRIBUTES.get(subject[0]);
  if (name === "be" && named && words.at(start) === "my") {
    const isKind = among(words.at(head + 1), "a an") && !T.VERDICTS.has(words.at(end - 1));
    if (!among(subject[0], "car job") || isKind) [attribute, owner] = [named, []];
  } else if (name === "be" && personal && end > head + 1 && nameEnd(words, head + 1) === end) {
    attribute ||= conceptsOf(stem(words.at(end - 1))).length ? "" : "#name";
  }
  if (attribute === "#home" && changes && !isDwelling(words, head, personal)) attribute = "";
  if (word === "joined" && nameEnd(words, head + 1) === head + 1) attribute = "";
  const notNow = among(words.low[verb], "was were had will") || among(word, "lived worked");
  return { attribute: notNow && !among(word, "hired promoted") ? "" : attribute, subject: owner };
}

/**
 * The terms of what a clause says is over.
 * @param {Words} words
 * @param {Parts} parts
 * @param {string[]} subject
 */
function endsOf(words, { verb, head, word, line, predicate, personal, negated }, subject) {
  if (!negated && personal && T.BREAKUP.search(line)) return ["#partner"];
  const former = T.FORMER_VALUE.search(line);
  if (former) return terms(former[1]);
  const ending =
    T.ENDING_VERBS.has(word) ||
    T.ENDING_PHRASE.match(predicate) ||
    T.ENDING_PHRASE.match(words.low.slice(verb).join(" "));
  if (!ending || negated) return [];
  if (T.JOB_ENDING.search(line)) return ["#job"];
  if (word === "left" && T.FOR_A_WHILE.search(line)) return [];
  if (word === "died" && !hasAny(termSet(T.PEOPLE), subject)) return [];
  const object = words.terms(
    head + 1,
    indexFrom(words.low, head + 2, (token) => T.AFTER_OBJECT.has(token)),
  );
  if (personal) return object.filter((term) => !termSet(T.NO_SUBJECT).has(term) && !termSet(T.ENDING_WORDS).has(term));
  return among(word, "quit stopped left sold") ? object : among(word, "lost dropped") ? [] : subject;
}

/**
 * How a claim bears on the earlier ones.
 * @param {Words} words
 * @param {Parts} parts
 * @param {{attribute: string, subject: string[]}} owned
 * @param {boolean} correcting
 */
function modeOf(words, { verb, name, line, past, changes }, { attribute, subject }, correcting) {
  // "I now speak Welsh" adds a language, where "I now drive a van" replaces a car.
  const adds = termSet(T.ADDING_VERBS).has(name) && !subject.length && !T.OUTRIGHT_MARK.search(line);
  const updates = correcting || (!adds && T.UPDATE_MARK.search(line) !== null);
  const longAgo = past && attribute && T.LONG_AGO.search(line);
  if (T.ADDING_MARK.search(line) || (words.low[verb] === "will" && !updates) || longAgo) return "addition";
  return changes ? "change" : past && !attribute ? "event" : updates || past ? "update" : "state";
}

/**
 * What a clause asserts, if it has the plain shape of subject, verb and the rest.
 * @param {Words} words
 * @param {string} speaker
 * @param {boolean} correcting Whether what came before has announced an update.
 * @returns {import("./records.js").Claim | null}
 */
export function claimOf(words, speaker, correcting) {
  const parts = parse(words);
  if (!parts) return null;
  const { start, head, personal, changes } = parts;
  const { attribute, subject } = attributeOf(words, parts);
  if (!(personal || subject.length || changes || (attribute && words.at(start) === "my"))) return null;
  const spans = values(words).filter(([first]) => first > head);
  const given = spans.flatMap(([first, last]) => words.terms(first, last));
  const taken = new Set(given);
  const verb = attribute || parts.name;
  return {
    key: `=${speaker}|${subject.join(" ")}|${verb}`,
    subject,
    verb,
    frame: words.terms(head + 1).filter((term) => !taken.has(term) && !termSet(T.NO_SUBJECT).has(term)),
    values: given,
    kinds: unique(spans.map(([, , kind]) => kind))
      .sort()
      .join(""),
    ends: endsOf(words, parts, subject),
    mode: modeOf(words, parts, { attribute, subject }, correcting),
    negated: parts.negated,
    link: T.PREPOSITIONS.has(words.at(head + 1)) ? words.at(head + 1) : "",
  };
}

/**
 * What an added fact asserts: as if the user had said it if it is about them, and else within its topic.
 * @param {string} sentence
 * @param {string} topic
 */
export function addedClaim(sentence, topic) {
  const user = T.THE_USER.match(sentence);
  const whole = new Words(user ? (user[1] === " " ? "I " : "my ") + sentence.slice(user[0].length) : sentence);
  const words = whole.low.at(-1) === "." ? whole.cut(0, -1) : whole;
  if (words.length > 20 || words.at(1) === "asked" || words.low.includes('"')) return null;
  return T.UNREAL_MOOD.search(` ${words.line()}`) ? null : claimOf(words, user ? "user" : `#${topic}`, false);
}
