// What a statement asserts, by the rules of chat. The Python table describes their actions.
import { newClaim } from "../base/drafts.js";
import { hasAny, unique } from "../base/lists.js";
import { among, partition } from "../base/strings.js";
import { analyse } from "../language/analysis.js";
import { matches } from "../language/rules.js";
import { terms, termSet, tokenTerms } from "../language/terms.js";
import * as T from "../tables.js";
import { isInClass, solidTerms } from "./classes.js";
import { valueSpans } from "./values.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("../language/clauses.js").Phrase} Phrase */
/** @typedef {import("../language/rules.js").Rule} Rule */
/** @typedef {{claim: import("../base/drafts.js").Claim | null, rule: string}} Read */

/** @type {Read} */
export const NO_CLAIM = { claim: null, rule: "" };

/** Starts from what any clause claims, and lets each action of a rule change that. */
class ClaimMaker {
  attribute = "";
  /** @type {string[]} */
  ends = [];

  /**
   * @param {Analysis} words
   * @param {import("../language/clauses.js").Clause} clause
   * @param {string} standing
   */
  constructor(words, clause, standing) {
    const doer = clause.slot("subject");
    this.words = words;
    this.clause = clause;
    this.isLate = standing === "late";
    this.doer = doer;
    this.personal = !doer || among(words.low[doer.end - 1], "i we");
    this.subject = doer && !this.personal ? solidTerms(words, doer.start, doer.end) : [];
    this.verb = (T.LIKING.get(clause.lemma) ?? clause.lemma) + (clause.marks.has("ongoing") ? "ing" : "");
    this.updates = standing === "marked" || T.UPDATE_MARK.search(` ${words.line()}`) !== null;
    this.mode = this.updates ? "update" : "state";
    // Of the tokens that are claimed of the subject.
    this.start = clause.verb + 1;
    this.end = words.length;
  }

  /**
   * @param {Rule} rule
   * @param {Map<string, Phrase[]>} slots
   * @param {string} owner
   */
  byRule(rule, slots, owner) {
    for (const [action, names] of rule.actions) this.#act(action, names, slots);
    if (!this.personal && !this.subject.length) return null;
    if (this.#onlyAdds(rule) && (this.attribute || this.mode !== "event")) [this.mode, this.ends] = ["addition", []];
    return this.#claim(owner);
  }

  /** @type {(action: string, names: string[], slots: Map<string, Phrase[]>) => void} */
  #act(action, names, slots) {
    const phrase = slots.get(names.at(-1) ?? "")?.[0];
    if (among(action, "set add hint")) this.#giveAttribute(action, names[0], phrase);
    else if (action === "mine") [this.personal, this.subject] = [true, []];
    else if (action === "end") this.ends.push(`#${names[0]}`);
    else if (action === "over") [this.mode, this.ends] = ["event", this.ends.concat(this.#whatIsOver(phrase))];
    else if (action === "change") {
      if (phrase) this.subject = solidTerms(this.words, phrase.start, phrase.end);
      this.mode = this.subject.length ? "change" : "event";
      this.start = slots.get("to")?.[0].start ?? this.start;
    } else if (action === "event" || !this.doer) this.mode = "event";
  }

  /** @type {(action: string, name: string, value?: Phrase) => void} */
  #giveAttribute(action, name, value) {
    [this.verb, this.attribute] = [`#${partition(name, "-")[0]}`, action === "hint" ? "" : name];
    this.mode = action === "set" || this.mode === "update" ? "update" : "addition";
    if (value) [this.start, this.end] = [value.start, value.end];
  }

  /**
   * The phrase or, without one, all up to the end of the next object.
   * @param {Phrase} [phrase]
   */
  #whatIsOver(phrase) {
    if (phrase) return solidTerms(this.words, phrase.start, phrase.end);
    const next = this.words.clauses.find((later) => later.end > this.start && later.slots.has("object"));
    return solidTerms(this.words, this.start, next?.slot("object")?.end ?? this.end);
  }

  /**
   * With no word of change, a state replaces another only if it says no more: not "In May I live in Nice".
   * @param {Rule} rule
   */
  #onlyAdds(rule) {
    const { words, clause } = this;
    if (T.ADDING_MARK.search(` ${words.line()}`)) return true;
    if (this.isLate && rule.name === "resigned") return true; // "I smoked for years. I quit."
    if (!this.attribute || this.updates || hasAny(clause.marks, ["past", "perfect"])) return false;
    const more = solidTerms(words, 0, this.doer?.start ?? 0).concat(solidTerms(words, this.end, words.length));
    return this.isLate || more.length > 0;
  }

  /** @param {string} owner */
  #claim(owner) {
    const { words, clause, subject, verb, ends, attribute } = this;
    const spans = valueSpans(words, this.start, this.end);
    const values = spans.flatMap((span) => words.terms(span.start, span.end));
    const link = spans.length ? words.at(spans[0].start - 1) : "";
    const kinds = unique(spans.map((span) => span.kind.replace("W", "D"))).sort();
    return newClaim(`=${owner}|${subject.join(" ")}|${verb}`, verb, this.mode, {
      subject,
      frame: solidTerms(words, this.start, this.end).filter((term) => !values.includes(term)),
      values,
      kinds: kinds.join(""),
      ends,
      negated: clause.marks.has("not") !== among(clause.lemma, "hate dislik"),
      link: T.PREPOSITIONS.has(link) ? link : "",
      attribute,
    });
  }
}

/**
 * What a statement asserts, and the name of the rule that read it. A special rule wins over a general one.
 * `standing` is "marked" if it is given as an update, and "late" if its turn has said something else before it.
 * @type {(words: Analysis, owner: string, standing: string) => Read}
 */
export function readClaim(words, owner, standing) {
  let found = NO_CLAIM;
  for (const [number, clause] of words.clauses.slice(0, 4).entries()) {
    if (T.SUBORDINATORS.has(clause.link) && !among(clause.link, "so because since")) continue;
    const [match] = matches(T.CHAT_RULES, words, clause, isInClass);
    const general = match && among(match[0].actions[0][0], "state event");
    const claim =
      !match || (general && number) ? null : new ClaimMaker(words, clause, standing).byRule(...match, owner);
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
  return readClaim(words, user || among(words.low[0], "i my") ? "user" : `#${topic}`, "");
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
