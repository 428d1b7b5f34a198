// Whether a clause really happens, and what it then does to the story.
import { same } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { conditions, idioms } from "./conditions.js";
import { kinship } from "./kinship.js";
import { afterLast, isTensed, nounIn } from "./lexicon.js";
import { closeOath, fulfil, promise } from "./oaths.js";
import { destination, go, NOWHERE } from "./places.js";
import { Scene } from "./scene.js";
import { skip } from "./syntax.js";
import { befall, equip, transfer } from "./things.js";
import { travel } from "./travel.js";

/** @typedef {import("./clause.js").Clause} Clause */

export class Effects extends Scene {
  /** "verb" while verbs hang on a "want to", "clause" while clauses hang on a "she thinks", "guess" on an "I think". */
  unreal = "";
  /** A place that stands before the subject. */
  fronted = NOWHERE;
  /** The last "I will ...", which an "I promise" can follow. */
  intent = "";

  /**
   * Apply a clause, unless it is an order, a plan, a thought or a negation.
   * @type {(clause: Clause, ordered: boolean, main: number, end: number) => void}
   */
  takeIn(clause, ordered, main, end) {
    const { words } = this;
    if (this.unreal === "guess") this.guess(clause);
    if (this.unreal) return;
    if (ordered) {
      this.order(clause);
    } else {
      idioms(this, clause, this.line(main, end + 2));
      if (
        clause.is("denied") ||
        words.at(main) === "couldn't" ||
        same(words.low.slice(main, main + 2), ["could", "not"])
      ) {
        closeOath(this, clause, true, words.low.slice(main, skip(this, main)));
      }
    }
    if (this.isUnreal(clause, ordered, main, end)) {
      const object = clause.objects.at(0); // "I don't have the key. Bram has it."
      if (object?.opener === "the" && this.isThing(object, true) && !ordered) this.refer(object, "");
      return;
    }
    const line = afterLast(afterLast(this.line(0, end), " but "), " now ");
    if (this.swears(clause, main, line)) {
      this.unreal = "clause";
      return;
    }
    if (T.OTHER_TIMES.search(line) || this.recalls(clause, words.at(end - clause.said.length - 1)))
      clause.marks.push("elsewhen");
    if (!T.TIMES_TO_COME.search(line)) this.act(clause);
  }

  /**
   * One's guess at one's own injury is as good as a fact.
   * @param {Clause} clause
   */
  guess(clause) {
    const { subject } = clause;
    const own = subject && T.PERSONS.get(subject.opener || subject.head) === "i";
    if (own && clause.frame !== "die" && !clause.is("unreal") && !clause.is("denied")) conditions(this, clause);
  }

  /**
   * Whether a clause tells of nothing that happens. If so, note how much of what follows hangs on it.
   * @type {(clause: Clause, ordered: boolean, main: number, end: number) => boolean}
   */
  isUnreal(clause, ordered, main, end) {
    const { words } = this;
    const [next, unreal] = [words.at(end), clause.is("unreal")];
    const to = next === "to" || words.at(end - 1) === "to";
    const intends = to && !clause.phrases.length && !among(clause.frame, "promise stay gesture");
    const thinks =
      (clause.frame === "think" && !clause.is("passive")) || (unreal && among(words.at(main + 1), "believe say think"));
    if (!(ordered || unreal || clause.is("denied") || intends || thinks)) return false;
    // A narrator's "she thinks it over and leaves" has no clause that hangs on the thought.
    const closed =
      next === "to" || (this.mode === "told" && among(next, ", and") && !words.low.slice(main + 1, end).some(isTensed));
    const bargains = ordered && next === "and"; // "Find him and the gold is yours."
    this.unreal = bargains || (thinks && !closed) || next === "have" ? "clause" : "verb";
    return true;
  }

  /**
   * Record the promise or debt that a clause makes, and say whether the rest of the sentence is its matter.
   * @type {(clause: Clause, main: number, line: string) => boolean}
   */
  swears(clause, main, line) {
    const { verb, frame } = clause;
    // '"I will return," she vowed.'
    const tags = frame === "promise" && this.mode === "told" && among(this.words.at(main + 1), ", .");
    if (tags && this.intent && this.subjects.length) this.story.commit(this.subjects[0], "promised", this.intent, "");
    const oath = among(verb, "give make take have") && clause.objects.some(({ head }) => nounIn(head, T.OATHS));
    if (!(oath || among(frame, "promise owe")) || clause.is("over") || clause.is("passive")) return false;
    if (verb === "have" && this.voice) this.subjects = [this.voice];
    return this.subjects.length > 0 && !T.AS_PROMISED.search(line) && promise(this, main, verb);
  }

  /**
   * Whether a past tense tells of what is over, where a narrator's would tell the story.
   * @type {(clause: Clause, before: string) => boolean}
   */
  recalls(clause, before) {
    if (!clause.is("past") || this.words.low.some((word) => among(word, "again just now"))) return false;
    if (clause.phrases.some(({ head }) => (T.AILMENTS.get(head) ?? "asleep") !== "asleep")) return false;
    const yours = clause.objects.some(({ opener, head }) => opener === "your" && nounIn(head, T.LIMBS));
    if (this.atTable && this.narrator && yours) return false; // "You sprained your ankle."
    if ((this.atTable && !this.spoken) || (before === "while" && this.mode !== "told")) return true;
    const own = this.subjects.includes(this.voice) && (this.spoken || (clause.verb === "be" && this.mode === "plain"));
    return own && among(clause.frame, "go stay enter") && !T.ARRIVALS.has(clause.verb);
  }

  /** @param {Clause} clause */
  act(clause) {
    const { subject, verb, frame } = clause;
    const now = !clause.is("elsewhen");
    // What one character tells another of "you" is advice or a guess, where a narrator's "you" is the story.
    let head = (subject ?? this.lastSubject)?.head ?? "";
    if (head === "you" && this.subjects.includes(this.voice)) head = "we"; // "You and I"
    const directs = this.mode === "plain" && !this.atTable && !this.saysI;
    const told = head !== "you" || this.mode === "told" || (directs && frame !== "stay");
    if (this.isLoose(clause, head)) return;
    if (this.fronted[1] && this.subjects.length && now && told && frame !== "look")
      go(this, this.subjects, this.fronted);
    this.fronted = NOWHERE;
    if (frame === "stay" && !subject) this.show(clause);
    if (!this.subjects.length) {
      befall(this, clause);
      if (head === "that" && !clause.marks.length) kinship(this, clause); // "Lucas. That's my brother."
      if (now && this.conveys(clause)) travel(this, clause);
    } else {
      if (!clause.is("over")) kinship(this, clause);
      if (clause.is("passive")) {
        this.undergo(clause);
      } else if (told && !((now || frame !== "hold") && transfer(this, clause)) && now) {
        travel(this, clause);
        if (!clause.is("over")) equip(this, clause);
      }
    }
    if ((now || (among(frame, "kill die") && !this.atTable)) && (told || verb === "be")) conditions(this, clause);
    if (!clause.is("over") && !closeOath(this, clause) && this.subjects.length && now) fulfil(this, clause);
  }

  /**
   * "Here's my knife" holds it out, and "There is a key on the desk" gives an "I take it" its thing.
   * @param {Clause} clause
   */
  show({ objects: [object] }) {
    if (!object) return;
    if (this.words.at(0) === "here" && this.voice && !this.narrator && this.isThing(object, false)) {
      this.give(this.voice, this.refer(object, this.voice));
      this.offerIt();
    } else if (among(object.opener, "a an") && this.isThing(object, true)) {
      this.refer(object, "");
    }
  }

  /**
   * Whether what is no known character moves others: "the road brought them to the pass", "They took Bram to the gaol".
   * @param {Clause} clause
   */
  conveys(clause) {
    const { verb, frame, objects } = clause;
    const moves = !frame || among(frame, "drop get lead put take") || T.TAKING_ALONG.has(verb);
    return moves && (!this.spoken || objects[0]?.named) && !clause.is("passive");
  }

  /**
   * Whether a "we" is table talk: what it has or once did is seldom so of each one, as a move is.
   * @type {(clause: Clause, head: string) => boolean}
   */
  isLoose(clause, head) {
    const marked = clause.marks.length > 0;
    if (this.spoken && among(head, "everybody everyone")) return !marked && clause.verb !== "be"; // a custom
    if (this.atTable && head === "we") return marked || (!among(clause.frame, "go enter") && clause.verb !== "gather");
    const chatty = among(head, "we you") || (head === "they" && this.saysI);
    if (this.subjects.length < 2 || !chatty || this.mode === "told") return false;
    if (clause.is("passive") || clause.said.includes("been") || (clause.is("past") && this.subjects.length > 3))
      return true;
    return !T.MOVING.has(clause.frame) && !among(clause.verb, "make set take");
  }

  /**
   * A passive clause about characters: "Mira is locked in the tower", "Bram was given a map".
   * @param {Clause} clause
   */
  undergo(clause) {
    const { verb, frame } = clause;
    const sure =
      among(frame, "lead leave put take hold harm stay") || T.TAKING_ALONG.has(verb) || T.CONFINING.has(verb);
    const [preposition, place] = destination(this, clause, "to into inside in at aboard", sure);
    const now = !clause.is("over") && !clause.is("elsewhen");
    if (now && preposition) {
      const bound = preposition === "at" && clause.after("to").length > 0 && (clause.is("ongoing") || verb === "send");
      go(this, this.subjects, [bound ? "on the way to" : preposition, place]);
    } else if (now && sure) {
      // "Is thrown out of the inn."
      const source = clause.after("from").find((phrase) => phrase.links.includes("out") && this.isPlace(phrase, false));
      if (source) for (const who of this.subjects) this.story.leave(who, this.wording(source));
    }
    for (const phrase of frame === "give" ? clause.objects : []) {
      if (this.isThing(phrase, true)) this.give(this.subjects[0], this.refer(phrase, ""));
    }
  }

  /**
   * An imperative changes nothing, but "Here, take my dagger" offers it and "Forget your oath" releases.
   * @param {Clause} clause
   */
  order(clause) {
    const object = clause.objects.at(0);
    if (among(clause.verb, "forget consider")) closeOath(this, clause);
    if (!among(clause.verb, "take keep have hold") || !this.voice || !object || !this.isThing(object, true)) return;
    const thing = this.refer(object, this.voice);
    if (!this.story.has(this.voice, thing) && !among(object.opener, "my this these")) return;
    this.give(this.hearer && this.words.at(0) === "here" ? this.hearer : this.voice, thing);
    this.offerIt();
  }
}
