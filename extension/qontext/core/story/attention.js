// Attention: who writes a turn, in what manner, and whom it has in mind as it goes on.
import { unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital, lower } from "../base/text.js";
import * as T from "../tables.js";
import { shownName } from "./passages.js";

/** @typedef {import("./script.js").ScriptLine} ScriptLine */

export class Attention {
  /** @type {string[]} The people of the sentence of narration just before, its subject first. */
  last = [];
  /** Who was last addressed by name. */
  called = "";

  /**
   * @param {import("./story.js").Story} story
   * @param {string} label
   * @param {ScriptLine[]} script
   * @param {boolean} isLong
   */
  constructor(story, label, script, isLong) {
    const { cast, scene } = story;
    this.story = story;
    this.isLong = isLong;
    /** It is "" for a narrator by name and for an added fact. */
    this.speaker = label && !T.NARRATOR.search(lower(label)) ? cast.enrolSpeaker(shownName(label)) : "";
    const narration = new Set(script.flatMap(({ mode, words }) => (among(mode, "told plain") ? words.low : [])));
    this.firstPerson = ["i", "my", "we", "us"].some((word) => narration.has(word));
    this.secondPerson = narration.has("you") || narration.has("your");
    const ownWords = cast.get(this.speaker).words.filter((word) => word !== "user");
    this.thirdPerson = ownWords.some((word) => narration.has(word) || narration.has(`${word}'s`));
    if (this.speaker) this.#learnManner(label, script);
    /** The speaker's own character. */
    this.author = cast.get(this.speaker).role === "narrates" ? "" : this.speaker;
    this.players = story.players();
    this.others = unique(scene.authors).filter((who) => this.players.includes(who));
    /** Whom narration can mean by "she" or "he", the likeliest first. */
    this.near = this.#firstNear();
    /** The people of the last speech that had any. */
    this.topics = scene.topic;
  }

  /** @type {(label: string, script: ScriptLine[]) => void} */
  #learnManner(label, script) {
    const [{ cast }, modes] = [this.story, new Set(script.map(({ mode }) => mode))];
    const acts = script[0]?.implied || (label !== "assistant" && modes.has("said"));
    const known = cast.get(this.speaker).role || (label === "assistant" ? "narrates" : "");
    const role = this.firstPerson || this.thirdPerson || acts ? "plays" : known;
    cast.update(this.speaker, { role, quotes: cast.get(this.speaker).quotes || modes.has("quoted") });
  }

  /** Where narration says "you", that is the other players, so they are not "she" or "he". */
  #firstNear() {
    const { cast, scene } = this.story;
    const near = scene.near.filter((who) => who !== this.speaker && !(this.secondPerson && cast.get(who).speaker));
    return this.author && !this.firstPerson ? [this.author, ...near] : near;
  }

  /** Whom the turn is most likely about. */
  focus() {
    return this.author || this.secondPerson ? this.author : (this.others[0] ?? "");
  }

  /**
   * Bare text is narration if it is a narrator's, or the tidy statement of one who puts speech in quotes.
   * @param {ScriptLine} line
   */
  modeOf({ mode, text, words }) {
    if (!this.author) return among(mode, "plain said") ? "told" : mode;
    const isTidy = mode === "plain" && isCapital(text) && text.endsWith(".");
    const quotes = this.isLong || this.thirdPerson || this.story.cast.get(this.speaker).quotes;
    return isTidy && quotes && !words.low.includes("you") ? "told" : mode;
  }
}
