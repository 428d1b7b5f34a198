// The story as far as it has been read: its cast, their facts, and the scene. The clock counts sentences.
import { div } from "../base/arithmetic.js";
import { lookup, unique } from "../base/lists.js";
import * as T from "../tables.js";
import { Cast } from "./cast.js";
import { ailmentOf, barePlace, Facts, factWording, isEnded, newFact } from "./facts.js";
import { headNoun } from "./nouns.js";

/** @typedef {import("./facts.js").Fact} Fact */
/** @typedef {{where: string, evidence: number, clock: number}} Spot A place where the scene may be. */
/**
 * What one turn leaves for the next. No field is changed in place, so a shallow copy undoes a turn. Lists of people
 * have the latest first.
 * @typedef {object} Scene
 * @property {number} clock
 * @property {number} proseTurns How many more short turns still count as part of prose.
 * @property {readonly string[]} speakers Who wrote turns; a narrator by name is "".
 * @property {readonly string[]} authors Whose character each of the last few turns was.
 * @property {readonly string[]} near Whom narration can mean by "she" or "he".
 * @property {readonly string[]} topic And whom speech can.
 * @property {readonly string[]} group Whom narration can mean by "they".
 * @property {string} thing And by "it".
 * @property {string} lastVoice Of a quotation.
 * @property {string} asker Of a question that the last turn ended on.
 * @property {{asker: string, deed: string} | null} request A promise that is asked for.
 * @property {string} here Where the scene is.
 * @property {readonly string[]} company Who is there.
 * @property {readonly string[]} behind Who was left where it was, and rejoins it on taking part.
 * @property {Map<string, Spot>} spots By a place's noun.
 * @property {readonly string[]} watched Who has facts that can go stale.
 */

/** @returns {Scene} */
export const newScene = () => ({
  ...{ clock: 0, proseTurns: 0, speakers: [], authors: [], near: [], topic: [], group: [], thing: "", lastVoice: "" },
  ...{ asker: "", request: null, here: "", company: [], behind: [], spots: new Map(), watched: [] },
});

/** @param {Fact} fact Was it only inferred, as from "her dagger" or from who was talking where? */
export const isGuess = (fact) =>
  fact.kind === "place" && !isEnded(fact) ? fact.confidence <= T.STATED : fact.confidence < T.STATED;

/** @type {(fact: Fact, old: Fact) => boolean} */
const repeats = (fact, old) =>
  fact.who === old.who &&
  fact.value === old.value &&
  fact.status === old.status &&
  fact.confidence < T.CERTAIN &&
  (isGuess(fact) || !isGuess(old));

/** @param {Fact} fact A condition. Is it over within a scene, whether or not the story says so? */
export const isPassing = (fact) => fact.confidence < T.STATED || T.FLEETING.has(ailmentOf(fact.value).ailment);

/** @param {Fact} fact */
const canFade = (fact) => fact.confidence < T.CERTAIN && (fact.kind !== "condition" || isPassing(fact));

export class Story {
  scene = newScene();

  /**
   * @param {import("../base/journal.js").Journal} journal
   * @param {(fact: Fact, wording: string, replaced: readonly Fact[]) => number} tie Makes the knot of a new fact,
   *   outdates those of the facts that it replaces, and numbers it.
   * @param {(fact: Fact, isDoubted: boolean) => void} onStale
   * @param {(kind: string, wording: string) => boolean} rejects Whether a player has struck this reading out.
   */
  constructor(journal, tie, onStale, rejects) {
    this.journal = journal;
    this.tie = tie;
    this.rejects = rejects;
    this.cast = new Cast(journal);
    this.facts = new Facts(journal, onStale);
  }

  /** The latest speakers who play a character of their own. */
  players() {
    return this.scene.speakers.filter((who) => who && this.cast.get(who).role !== "narrates");
  }

  /**
   * Put a fact in the place of others, unless it is unlikely, or too unsure to overrule a correction.
   * @param {Fact} fact
   * @param {readonly Fact[]} replaced
   */
  enter(fact, replaced, remark = "", wording = "") {
    const isCorrected = replaced.some((old) => old.confidence === T.CERTAIN);
    if (fact.confidence < (isCorrected ? T.STATED : T.LIKELY)) return false;
    const isRepeat = replaced.length === 1 && repeats(fact, replaced[0]);
    const text = wording || factWording(fact, this.cast.get(fact.who).name) + (remark ? ` (${remark})` : "");
    if (!isRepeat && this.rejects(fact.kind, text)) return false;
    for (const old of replaced) this.facts.remove(old);
    if (isRepeat) this.facts.add({ ...replaced[0], confidence: Math.max(fact.confidence, replaced[0].confidence) });
    else this.facts.add({ ...fact, line: this.tie(fact, text, replaced) });
    if (!isEnded(fact) && T.SENTENCES_TO_FADE.has(fact.kind)) {
      this.journal.put(this.facts.mentioned, headNoun(fact.value), this.scene.clock);
      if (!this.scene.watched.includes(fact.who)) this.scene.watched = [...this.scene.watched, fact.who];
    }
    return true;
  }

  /**
   * @param {Fact} fact
   * @param {number} confidence
   */
  end(fact, confidence, remark = "", wording = "") {
    const value = fact.kind === "place" ? barePlace(fact.value) : fact.value;
    this.enter(newFact(fact.who, fact.kind, value, confidence, T.ENDED), [fact], remark, wording);
  }

  /** @param {Fact} fact This gives the other side of a kinship. */
  mirrors(fact) {
    if (fact.kind !== "kinship" || isEnded(fact) || fact.value === fact.who) return [];
    const other = this.cast.find(fact.value.slice(0, Math.max(fact.value.lastIndexOf("'s "), 0)));
    return this.facts
      .present(other, "kinship")
      .filter(({ value }) => value.startsWith(`${this.cast.get(fact.who).name}'s `));
  }

  /** @param {Fact} fact This gives the clock at which it goes stale, unless it is mentioned before. */
  fadesAt({ who, kind, value, confidence }) {
    const [noun, character] = [headNoun(value), this.cast.get(who)];
    let lasts = lookup(T.SENTENCES_TO_FADE, kind);
    if (confidence > 80) lasts *= 4;
    else if (T.TABLEWARE.has(noun)) lasts = div(lasts, 4);
    if (this.scene.proseTurns) lasts = div(lasts, T.PROSE_HASTE);
    const isInferred = confidence <= T.STATED && kind !== "condition" && !character.speaker;
    return Math.min(
      (this.facts.mentioned.get(noun) ?? 0) + lasts,
      character.met + (isInferred ? T.WALK_ON : T.OFFSTAGE),
    );
  }

  /** @param {number} since The clock at which the turn began. What the story has stopped mentioning goes stale. */
  letFade(since) {
    const [{ scene, facts }, stillWatched] = [this, /** @type {string[]} */ ([])];
    if (div(since, T.STALE_STEP) === div(scene.clock, T.STALE_STEP)) return;
    for (const who of scene.watched) {
      for (const fact of [...T.SENTENCES_TO_FADE.keys()].flatMap((kind) => facts.present(who, kind)).filter(canFade)) {
        if (this.fadesAt(fact) <= scene.clock) facts.makeStale(fact, false);
        else stillWatched.push(who);
      }
    }
    scene.watched = unique(stillWatched);
  }
}
