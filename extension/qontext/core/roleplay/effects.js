// Whether a clause really happens, and what it then does to the story.
import { same } from "../lists.js";
import { among } from "../strings.js";
import * as T from "../tables.js";
import { conditions, idioms } from "./conditions.js";
import { introduce, kinship } from "./kinship.js";
import { afterLast, nounIn } from "./lexicon.js";
import { closeOath, fulfil, promise } from "./oaths.js";
import { destination, go, NOWHERE, travel } from "./places.js";
import { Scene } from "./scene.js";
import { skip } from "./syntax.js";
import { befall, transfer } from "./things.js";

/** @typedef {import("./clause.js").Clause} Clause */

export class Effects extends Scene {
  /** "verb" while verbs hang on a "want to", "clause" while clauses hang on an "I think". */
  unreal = "";
  /** A place that stands before the subject. */
  fronted = NOWHERE;

  /**
   * Apply a clause, unless it is an order, a plan, a thought or a negation.
   * @type {(clause: Clause, ordered: boolean, main: number, end: number) => void}
   */
  takeIn(clause, ordered, main, end) {
    const { words } = this;
    const { verb, frame } = clause;
    if (this.unreal) return;
    if (ordered) {
      this.order(clause);
    } else {
      idioms(this, clause, words.cut(main, end + 2).line());
      if (
        clause.is("denied") ||
        words.at(main) === "couldn't" ||
        same(words.low.slice(main, main + 2), ["could", "not"])
      ) {
        closeOath(this, clause, true, words.low.slice(main, skip(this, main)));
      }
    }
    const to = words.at(end) === "to" || words.at(end - 1) === "to";
    const intends = to && !clause.phrases.length && !among(frame, "promise stay gesture");
    const thinks = frame === "think" && !clause.is("passive");
    if (ordered || clause.is("unreal") || clause.is("denied") || intends || thinks) {
      this.unreal = (thinks && words.at(end) !== "to") || words.at(end) === "have" ? "clause" : "verb";
      const object = clause.objects.at(0); // "I don't have the key. Bram has it."
      if (object?.opener === "the" && this.isThing(object, true) && !ordered) this.refer(object, "");
      return;
    }
    const line = afterLast(afterLast(words.cut(0, end).line(), " but "), " now ");
    const sworn = clause.objects.some(({ head }) => nounIn(head, T.OATHS)) && among(verb, "give make take have");
    if ((sworn || among(frame, "promise owe")) && !clause.is("over") && !clause.is("passive")) {
      if (verb === "have" && this.voice) this.subjects = [this.voice];
      if (this.subjects.length && !T.AS_PROMISED.search(line) && promise(this, main, verb)) {
        this.unreal = "clause";
        return;
      }
    }
    if (T.OTHER_TIMES.search(line) || this.recalls(clause, words.at(end - clause.said.length - 1)))
      clause.marks.push("elsewhen");
    if (!T.TIMES_TO_COME.search(line)) this.act(clause);
  }

  /**
   * Whether a past tense tells of what is over, where a narrator's would tell the story.
   * @type {(clause: Clause, before: string) => boolean}
   */
  recalls(clause, before) {
    if (!clause.is("past") || this.words.low.includes("just")) return false;
    if (clause.phrases.some(({ head }) => (T.AILMENTS.get(head) ?? "asleep") !== "asleep")) return false;
    if ((this.atTable && !this.spoken) || (before === "while" && this.mode !== "told")) return true;
    const own = this.subjects.includes(this.voice) && (this.spoken || (clause.verb === "be" && this.mode === "plain"));
    return own && among(clause.frame, "go stay enter") && !T.ARRIVALS.has(clause.verb);
  }

  /** @param {Clause} clause */
  act(clause) {
    const { subject, verb, frame, objects } = clause;
    const now = !clause.is("elsewhen");
    // What one character tells another of "you" is advice or a guess, where a narrator's "you" is the story.
    const head = (subject ?? this.lastSubject)?.head ?? "";
    const directs = this.mode === "plain" && !this.atTable && !this.saysI;
    const told = head !== "you" || this.mode === "told" || (directs && frame !== "stay");
    if (this.isLoose(clause, head)) return;
    if (this.fronted[1] && this.subjects.length && now && told && frame !== "look")
      go(this, this.subjects, this.fronted);
    this.fronted = NOWHERE;
    if (verb === "be" && subject && objects[0]?.named) introduce(this, subject, objects[0]);
    if (!this.subjects.length) {
      befall(this, clause);
    } else {
      if (!clause.is("over")) kinship(this, clause);
      if (clause.is("passive")) this.undergo(clause);
      else if (told && !((now || frame !== "hold") && transfer(this, clause)) && now) travel(this, clause);
    }
    if ((now || (among(frame, "kill die") && !this.atTable)) && (told || verb === "be")) conditions(this, clause);
    if (!clause.is("over") && !closeOath(this, clause) && this.subjects.length && now) fulfil(this, clause);
  }

  /**
   * Whether a "we" is table talk: what it has or once did is seldom so of each one, as a move is.
   * @type {(clause: Clause, head: string) => boolean}
   */
  isLoose(clause, head) {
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
    const where = destination(
      this,
      clause,
      "to into inside in at aboard",
      among(clause.frame, "lead put take hold harm"),
    );
    if (where[0] && !clause.is("over") && !clause.is("elsewhen")) go(this, this.subjects, where);
    for (const phrase of clause.frame === "give" ? clause.objects : []) {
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
