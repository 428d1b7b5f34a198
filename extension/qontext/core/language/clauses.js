// Groups tags into chunks, finds each verb's subject among them, and gives it the chunks that follow.
import { append, hasAny, remembered } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { stem } from "./morphology.js";
import { termSet } from "./terms.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {{start: number, end: number, head: number}} Phrase */

/** The stem of a verb in small letters, by which rules know it. */
export const lemma = remembered((/** @type {string} */ word) => T.LEMMAS.get(word) ?? stem(word));

/** A verb and what belongs to it. The Python class of the same name lists the slots and marks. */
export class Clause {
  lemma = "";
  particle = "";
  /** @type {Clause | null} */
  parent = null;
  /** @type {Map<string, Phrase[]>} */
  slots = new Map();
  /** @type {Set<string>} */
  marks = new Set();

  /**
   * @param {number} start
   * @param {string} link
   * @param {number} first
   * @param {number} verb
   */
  constructor(start, link, first, verb) {
    this.start = this.end = start;
    this.link = link;
    this.first = first;
    this.verb = verb;
  }

  /** @param {string} role */
  slot(role) {
    return this.slots.get(role)?.[0] ?? null;
  }

  /**
   * Take over those of some marks that another clause has.
   * @param {Clause} other
   * @param {Iterable<string>} marks
   */
  inherit(other, marks) {
    for (const mark of marks) if (other.marks.has(mark)) this.marks.add(mark);
  }
}

/** @param {RegExpExecArray} chunk */
function kindOf(chunk) {
  for (let group = 1; group < chunk.length; group++) if (chunk[group] !== undefined) return T.CHUNK_KINDS[group - 1];
  return chunk[0];
}

export class Parser {
  /** @type {Phrase | null} A subject that a relative clause keeps from its verb. */
  waiting = null;

  /** @param {Analysis} words */
  constructor(words) {
    this.low = words.low;
    /** @type {string} */
    this.tags = words.tags;
    this.chunks = T.CHUNK.all(this.tags);
    this.kinds = this.chunks.map(kindOf).join("");
  }

  /**
   * The phrase of the chunks from `at` to `last`. The head of "my sister Ana" is "sister".
   * @param {number} at
   * @param {number} last
   */
  phrase(at, last) {
    const chunk = this.chunks[at];
    const head = chunk.index + (chunk[6] ?? chunk[0]).length - 1;
    let noun = head;
    while (noun > chunk.index && "M#U".includes(this.tags[noun])) noun--;
    return { start: chunk.index, end: endOf(this.chunks[last]), head: "NS".includes(this.tags[noun]) ? noun : head };
  }

  clauses() {
    /** @type {Clause[]} */
    const found = [];
    let done = 0;
    for (const match of T.CLAUSE.all(this.kinds)) {
      const before = found.at(-1);
      let start = match.index;
      while (start > done && T.LINKING.includes(this.kinds[start - 1])) start--;
      while (start < match.index && before && this.kinds[start] === "R") start++;
      if (before) this.#complete(before, done, start);
      else if (start && this.kinds[0] === "n") this.waiting = this.phrase(0, 0);
      found.push(this.#open(match, start, before));
      if (!before) this.#fill(found[0], 0, start, false);
      done = endOf(match);
    }
    if (found.length) {
      this.#complete(found[found.length - 1], done, this.kinds.length);
      found[0].start = 0;
      this.#spreadMoods(found);
    }
    return found;
  }

  /**
   * @param {RegExpExecArray} match
   * @param {number} start
   * @param {Clause | undefined} before
   */
  #open(match, start, before) {
    const { chunks, kinds, low, tags } = this;
    const inverted = match[1] !== undefined;
    const at = match.index;
    const group = chunks[inverted && !match[2] ? at : endOf(match) - 1];
    let first = inverted ? chunks[at].index : group.index;
    while (tags[first] === "R") first++;
    const opening = chunks.slice(start, at);
    const link = opening.findLast((one) => "CBW".includes(one[0])) ?? opening.findLast((one) => ',;"'.includes(one[0]));
    const clause = new Clause(chunks[start].index, link ? low[link.index] : "", first, endOf(group) - 1);
    const verbs = low.slice(Math.min(first, group.index), endOf(group));
    this.#conjugate(clause, low.slice(clause.start, chunks[at].index), verbs);
    const { marks } = clause;
    const dependent = kinds[endOf(match) - 1] === "g" && !inverted;
    const afterNoun = kinds.slice(start, at).includes("W") && kinds[start - 1] === "n";
    if (afterNoun && !among(clause.link, "when how why")) marks.add("relative");
    this.#findSubject(clause, match, start, before, dependent);
    if (dependent) {
      marks.add("dependent");
      if (tags[first] === "F") clause.link = "to";
    }
    const completes = dependent || !clause.link || among(clause.link, 'that to like : "');
    if (before && !marks.has("relative") && completes) clause.parent = before;
    return clause;
  }

  /** @type {(clause: Clause, match: RegExpExecArray, start: number, before: Clause | undefined, dependent: boolean) => void} */
  #findSubject(clause, match, start, before, dependent) {
    const [at, named, { marks, slots }] = [match.index, match[3], clause];
    const isObject = this.waiting && before?.marks.has("relative") && named === "n" && !clause.link;
    if (match[1] !== undefined) {
      marks.add("asks");
      slots.set("subject", [this.phrase(at + 1, at + 1)]);
    } else if (named && !isObject) slots.set("subject", [this.phrase(at, at + named.length - 1)]);
    else if (marks.has("relative")) slots.set("subject", [this.phrase(start - 1, start - 1)]);
    else if (this.waiting && before && !dependent) {
      slots.set("subject", [this.waiting]);
      this.waiting = null;
    } else if (before) this.#share(clause, before, dependent);
    else if (this.tags[clause.first] === "V" || among(this.low[clause.first], "do be")) marks.add("orders");
  }

  /**
   * Set a clause's verb, tense and voice, by the words that open it and those of its verb group.
   * @param {Clause} clause
   * @param {string[]} opening
   * @param {string[]} group
   */
  #conjugate(clause, opening, group) {
    const [word, first, tag, marks] = [
      this.low[clause.verb],
      this.low[clause.first],
      this.tags[clause.verb],
      clause.marks,
    ];
    clause.lemma = lemma(word);
    const helpers = this.low.slice(clause.first, clause.verb).map((low) => (T.GET.has(low) ? "be" : T.LEMMAS.get(low)));
    const past = among(first, "was were had did got") || "DP".includes(this.tags[clause.first]);
    marks.add(among(first, "will shall") ? "future" : past ? "past" : "present");
    if (helpers.includes("be") && "GPD".includes(tag)) marks.add(tag === "G" ? "ongoing" : "passive");
    if (helpers.includes("have") && word === "got") clause.lemma = "have";
    else if (helpers.includes("have")) marks.add("perfect");
    if (hasAny(T.DENYING, group) || opening.includes("neither")) marks.add("not");
    if (T.DOUBTING.has(first) || hasAny(T.DOUBT_WORDS, opening) || hasAny(T.DOUBT_WORDS, group)) marks.add("unreal");
  }

  /**
   * A verb without a subject goes on from an earlier one: "I peel and dice", "I want to go".
   * @param {Clause} clause
   * @param {Clause} before
   * @param {boolean} dependent
   */
  #share(clause, before, dependent) {
    const { tags } = this;
    const bare = tags[clause.first] === "V" && !dependent;
    while (!bare && !dependent && before.parent && before.marks.has("dependent")) before = before.parent;
    const unlike = tags[before.verb] !== "V" && this.low[before.verb] !== "am";
    if (bare && clause.link && (unlike || (clause.link === "," && T.SUBORDINATORS.has(before.link)))) {
      clause.marks.add("orders");
      return;
    }
    const subject = before.slots.get("subject");
    if (subject) clause.slots.set("subject", subject);
    clause.marks.add("shared");
    clause.inherit(before, T.MOODS);
    if (dependent || (tags[clause.first] === tags[before.verb] && before.first < before.verb)) {
      for (const tense of T.TENSES) clause.marks.delete(tense);
      clause.inherit(before, T.TENSES);
      if (!dependent && clause.link === "or") clause.inherit(before, ["not"]);
    }
    if (bare) clause.inherit(before, ["dependent"]);
  }

  /**
   * @param {Clause} clause
   * @param {number} start
   * @param {number} end
   */
  #complete(clause, start, end) {
    clause.end = endOf(this.chunks[end - 1]);
    this.#fill(clause, start, end, true);
  }

  /**
   * Put chunks into a clause's slots. Of those before its subject, only times and prepositions count.
   * @param {Clause} clause
   * @param {number} start
   * @param {number} end
   * @param {boolean} after
   */
  #fill(clause, start, end, after) {
    const { kinds } = this;
    let role = after ? "object" : "";
    for (let i = start; i < end; i++) {
      const kind = kinds[i];
      const word = this.low[this.chunks[i].index];
      if ("nyta".includes(kind)) this.#place(clause, i, role, i > start);
      else if (after && T.PARTICLES.has(word) && (kind !== "I" || !among(kinds[i + 1], "n t"))) {
        clause.particle ||= word;
        if (kinds[i + 1] === "f") role = word;
      } else if ("IF".includes(kind) || (kind === "f" && role === "object")) role = word;
      else if (kind === "R" && T.DENYING.has(word) && i === start && after) clause.marks.add("not");
      else if (';"BW'.includes(kind) || (kind === "," && !T.LISTED.match(kinds, i))) role = "";
    }
  }

  /**
   * Put a chunk into the slot of its role, unless it is an adjective or a time.
   * @type {(clause: Clause, at: number, role: string, follows: boolean) => void}
   */
  #place({ slots, marks }, at, role, follows) {
    const [kind, last, objects] = [this.kinds[at], this.kinds.at(at - 1), slots.get("object")];
    if (follows && kind === "n" && last === "n" && role === "object" && objects) {
      if (!slots.has("to")) slots.set("to", objects);
      slots.delete("object");
    }
    const name = kind === "a" ? "complement" : kind === "t" && last !== "I" ? "time" : role;
    if (name) append(slots, name, this.phrase(at, at));
    const isFirst = among(name, "object complement") && slots.get(name)?.length === 1;
    if (isFirst && T.DENYING.has(this.low[this.chunks[at].index])) marks.add("not");
  }

  /** @param {Clause[]} clauses */
  #spreadMoods(clauses) {
    const asks = this.low.slice(-2).includes("?") && !clauses.some((clause) => clause.marks.has("asks"));
    const supposed = clauses.some((clause) => among(clause.link, "if unless"));
    clauses.forEach((clause, i) => {
      const { parent, marks, link } = clause;
      if (parent) {
        clause.inherit(parent, T.MOODS);
        if (!marks.has("dependent")) {
          if (termSet(T.REPORTING).has(parent.lemma)) marks.add("reported");
        } else if (parent.marks.has("not") || ((!link || link === "to") && !termSet(T.REALISING).has(parent.lemma))) {
          marks.add("unreal");
        }
      } else if (i && among(link, "and or but ,")) clause.inherit(clauses[i - 1], ["asks", "reported"]);
      if (asks) marks.add("asks");
      if (supposed && !marks.has("past")) marks.add("unreal");
    });
  }
}
