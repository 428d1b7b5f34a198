// What a statement asserts, by the rules of chat. The Python table describes their actions.
import { newClaim } from "../base/drafts.js";
import { hasAny, remembered, unique } from "../base/lists.js";
import { endOf, firstGroup } from "../base/pattern.js";
import { among, partition } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import { analyse } from "../language/analysis.js";
import { likeness, termVector } from "../language/meaning.js";
import { stem } from "../language/morphology.js";
import { matches } from "../language/rules.js";
import { isCommonWord } from "../language/tagger.js";
import { terms, termSet, tokenTerms } from "../language/terms.js";
import * as T from "../tables.js";
import { tokenTraits } from "./traits.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/clauses.js").Phrase} Phrase */
/** @typedef {{claim: import("../base/drafts.js").Claim | null, rule: string}} Read */

/** @type {Read} */
export const NO_CLAIM = { claim: null, rule: "" };

const tokenKind = remembered(
  (/** @type {string} */ word) => T.TOKEN_KINDS.find(([pattern]) => pattern.match(word))?.[1] ?? " ",
);

/**
 * The dates, numbers and names among some tokens.
 * @type {(words: Analysis, start?: number, end?: number) => {start: number, end: number, kind: string}[]}
 */
export function values(words, start = 0, end = undefined) {
  const letters = words.low.slice(0, end).map((word, i) => {
    const [letter, tag] = [tokenKind(word), words.tags[i]];
    const named = " hy".includes(letter) && (tag === "M" || (i && "NSJ".includes(tag) && isCapital(words.raw[i])));
    return !named ? letter : letter === "y" ? "m" : "N";
  });
  const found = T.VALUE.all(letters.join(""), start);
  return found.map((value) => ({ start: value.index, end: endOf(value), kind: T.VALUE_KINDS[firstGroup(value)] }));
}

/** @type {(words: Analysis, start: number, end: number) => string[]} */
const solidTerms = (words, start, end) => words.terms(start, end).filter((term) => !termSet(T.IDLE).has(term));

/** @type {import("../language/rules.js").ClassTest} */
function isInClass(words, { start, end, head }, kind) {
  if (among(kind, "person thing")) {
    return ("YM".includes(words.tags[head]) || T.OTHER_PEOPLE.has(words.low[head])) === (kind === "person");
  }
  if (kind === "own") return words.low[start] === "my" && !solidTerms(words, start, head).length;
  if (kind === "age") return T.AGE.match(words.low.slice(start, start + 3).join(" ")) !== null;
  if (kind === "proper") {
    const unknown = end === start + 1 && "NJS".includes(words.tags[start]) && !termVector(stem(words.low[head])).weight;
    return unknown || /^M+$/.test(words.tags.slice(start, end));
  }
  if (kind === "job") return termSet(T.JOBS).has(stem(words.low[head]));
  const kinds = values(words, start, end).map((value) => value.kind);
  const concepts = words.raw.slice(start, end).flatMap((raw) => tokenTraits(raw).concepts);
  if (kind === "town") {
    const [place, product] = likeness(words.terms(start, end), T.PLACE_OR_PRODUCT);
    const named = kinds.join() === "N" || place > 0.25 || isInClass(words, { start, end, head }, "proper");
    const plain = words.tags[start] === "T" || (place <= 0.15 && isCommonWord(words.low[head]));
    return named && !plain && !hasAny(T.TOOL_CONCEPTS, concepts) && product < Math.max(place, 0) + 0.15;
  }
  if (among(kind, "name value")) return kinds.includes("N") || (kind === "value" && kinds.length > 0);
  return concepts.includes(T.CLASS_CONCEPTS.get(kind) ?? "");
}

/**
 * @param {Analysis} words
 * @param {import("../language/clauses.js").Clause} clause
 * @param {[import("../language/rules.js").Rule, Map<string, Phrase[]>]} match
 * @param {string} owner
 * @param {string} standing
 */
function claimBy(words, clause, [rule, slots], owner, standing) {
  const [doer, line] = [clause.slot("subject"), ` ${words.line()}`];
  let personal = !doer || among(words.low[doer.end - 1], "i we");
  let subject = doer && !personal ? solidTerms(words, doer.start, doer.end) : [];
  let verb = (T.LIKING.get(clause.lemma) ?? clause.lemma) + (clause.marks.has("ongoing") ? "ing" : "");
  const updates = standing === "marked" || T.UPDATE_MARK.search(line);
  let [mode, attribute] = [updates ? "update" : "state", ""];
  let [start, end] = [clause.verb + 1, words.length];
  /** @type {string[]} */
  let ends = [];
  for (const [action, names] of rule.actions) {
    const phrase = slots.get(names.at(-1) ?? "")?.[0];
    if (among(action, "set add hint")) {
      [verb, attribute] = [`#${partition(names[0], "-")[0]}`, action === "hint" ? "" : names[0]];
      mode = action === "set" || mode === "update" ? "update" : "addition";
      if (phrase) ({ start, end } = phrase);
    } else if (action === "mine") [personal, subject] = [true, []];
    else if (action === "end") ends.push(`#${names[0]}`);
    else if (action === "over") {
      const object = words.clauses.find((later) => later.end > start && later.slots.has("object"))?.slot("object");
      ends = ends.concat(solidTerms(words, phrase?.start ?? start, phrase?.end ?? object?.end ?? end));
      mode = "event";
    } else if (action === "change") {
      if (phrase) subject = solidTerms(words, phrase.start, phrase.end);
      [mode, start] = [subject.length ? "change" : "event", slots.get("to")?.[0].start ?? start];
    } else if (action === "event" || !doer) mode = "event";
  }
  if (!personal && !subject.length) return null;
  // With no word of change, a state replaces another only if it says nothing more: not "In August I live in Nice".
  const stative = attribute && !updates && !clause.marks.has("past") && !clause.marks.has("perfect");
  const more = solidTerms(words, 0, doer?.start ?? 0).length + solidTerms(words, end, words.length).length;
  const late = standing === "late";
  const limited = (stative && (late || more)) || (late && rule.name === "resigned");
  if ((limited || T.ADDING_MARK.search(line)) && (attribute || mode !== "event")) [mode, ends] = ["addition", []];
  const spans = values(words, start, end);
  const given = spans.flatMap((span) => words.terms(span.start, span.end));
  const link = spans.length ? words.at(spans[0].start - 1) : "";
  return newClaim(`=${owner}|${subject.join(" ")}|${verb}`, verb, mode, {
    subject,
    frame: solidTerms(words, start, end).filter((term) => !given.includes(term)),
    values: given,
    kinds: unique(spans.map((span) => span.kind.replace("W", "D")))
      .sort()
      .join(""),
    ends,
    negated: clause.marks.has("not") !== among(clause.lemma, "hate dislik"),
    link: T.PREPOSITIONS.has(link) ? link : "",
    attribute,
  });
}

/**
 * What a statement asserts, and the name of the rule that read it. A special rule wins over a general one.
 * `standing` is "marked" if it is given as an update, and "late" if its turn has said something else before it.
 * @type {(words: Analysis, owner: string, standing: string) => Read}
 */
export function claimOf(words, owner, standing) {
  let found = NO_CLAIM;
  for (const [number, clause] of words.clauses.slice(0, 4).entries()) {
    if (T.SUBORDINATORS.has(clause.link) && !among(clause.link, "so because since")) continue;
    const [match] = matches(T.CHAT_RULES, words, clause, isInClass);
    const general = match && among(match[0].actions[0][0], "state event");
    const claim = !match || (general && number) ? null : claimBy(words, clause, match, owner, standing);
    if (claim) found = { claim, rule: match[0].name };
    if (claim && !general) break;
  }
  return found;
}

/**
 * What an added fact asserts: as if the user had said it if it is about them, and else within its topic.
 * @param {string} sentence
 * @param {string} topic
 */
export function addedClaim(sentence, topic) {
  const user = T.THE_USER.match(sentence);
  const whole = analyse(user ? (user[1] === " " ? "He " : "My ") + sentence.slice(user[0].length) : sentence);
  const words = whole.cut(0, whole.length - Number(whole.low.at(-1) === "."));
  if (words.length > T.LONGEST_SPLIT || words.low.includes('"')) return NO_CLAIM;
  if (user?.[1] === " " && words.tags) words.low[0] = "i"; // only once it is tagged
  return claimOf(words, user || among(words.low[0], "i my") ? "user" : `#${topic}`, "");
}

/**
 * An instruction's subject is the terms of its condition, if it holds only when something comes up.
 * @param {Analysis} words
 * @param {string} owner
 */
export function instructionClaim(words, owner) {
  const isSolid = (/** @type {string} */ term) => !termSet(T.INSTRUCTION_FRAME).has(term);
  const [condition, manner] = [T.CONDITION_OF.search(words.line()), T.MANNER.search(words.line())];
  return newClaim(`=${owner}|!`, "!", T.EMPHATIC.search(words.line()) ? "update" : "state", {
    subject: condition ? terms(condition[1]).filter(isSolid) : [],
    frame: words.terms().filter(isSolid),
    values: manner ? tokenTerms(manner[1]) : [],
    negated: words.low.includes("stop") || hasAny(T.DENYING, words.low),
  });
}
