// Who the pronouns of one turn are.
import { same, unique } from "../lists.js";
import { among, endsWithAny } from "../strings.js";
import * as T from "../tables.js";
import { isCapital } from "../text.js";
import { latest } from "./cast.js";
import { isHandle, isNarratorName } from "./lexicon.js";
import { Spans } from "./spans.js";

export class Referents extends Spans {
  /** Who "I" is. */
  voice = "";
  /** Who was addressed by name. */
  hearer = "";
  /** The same, in the last quotation of a narrator. */
  listener = "";
  /** @type {string[]} */
  subjects = [];
  /** @type {string[]} In this turn, the likeliest "she" or "he" first. */
  mentioned = [];
  /** @type {Map<string, string>} Who has been "she" or "he" in this turn. */
  genders = new Map();
  /** The last to act in the narration, and so to speak next. */
  actor = "";
  /** Of the last blow, and so the likeliest subject of the next sentence. */
  victim = "";
  firstPerson = false;
  secondPerson = false;
  /** Whether the turn opens with an action in asterisks. */
  starred = false;

  /**
   * @param {import("./story.js").Story} story
   * @param {string} speaker
   */
  constructor(story, speaker) {
    super(story);
    const name = among(speaker, "user assistant") ? `the ${speaker}` : speaker;
    this.speaker = isNarratorName(speaker) ? "" : story.welcome(name);
    if (speaker === "assistant" && !story.person(this.speaker).acts) story.update(this.speaker, { narrates: 2 });
    this.narrator = !this.speaker || story.person(this.speaker).narrates > 1;
    // Many speakers who never mark their actions are talking at a game table. There a pronoun can point far back or
    // out of the story, and most talk is not play, so a change needs more evidence.
    this.atTable = this.speaker !== "" && story.recall("speakers").length > 5 && !story.knows("starred");
  }

  get spoken() {
    return among(this.mode, "said quoted");
  }

  /** Whether the speaker has been seen to act in the first person. */
  get saysI() {
    return this.story.knows(`says i ${this.speaker}`);
  }

  /** Whether the speaker has no character of their own to begin with. */
  get nameless() {
    return !this.speaker || this.speaker === "the assistant";
  }

  /** @param {string} who */
  mention(who) {
    this.mentioned = latest(this.mentioned, who);
  }

  /**
   * The players who are not known to be elsewhere and, for `everyone`, the other characters who take part.
   * @param {boolean} everyone
   */
  party(everyone, count = T.RECENT) {
    const { story, hearer, mentioned } = this;
    if (this.narrator && count === 2 && hearer && mentioned.length && mentioned[0] !== hearer)
      return [hearer, mentioned[0]];
    const players = story.players();
    const lead = this.voice && !this.narrator ? this.voice : (players[0] ?? "");
    const companions = story.recall(`with ${lead}`);
    let company = [lead, hearer, ...companions, ...players];
    // When a party splits, those who are not in the scene fall silent.
    if (this.atTable) company = this.narrator ? players.filter((who) => story.recall("lately").includes(who)) : [];
    else if (everyone || !lead) company.push(...[...mentioned, ...story.recall("actors")].filter(isCapital));
    company = unique(company.filter((who) => who && !story.value(who, "dead")));
    const place = story.place(company[0] ?? "");
    if (!company.length && !this.atTable) company = [story.newcomer(this.speaker === "the assistant")];
    const near = company.filter((who) => !place || ["", place].includes(story.place(who)));
    const together = near.length > 1 ? near : company.slice(0, 2);
    // "The two of you", of five.
    if (together.filter((who) => players.includes(who)).length > count)
      return companions.length === count ? companions : [together[0]];
    return together.slice(0, count);
  }

  addressee() {
    const near = this.mode === "quoted" || (this.mode === "said" && this.voice) ? this.mentioned : [];
    const voiced = this.narrator ? [] : this.story.recall("voiced");
    const other = [this.hearer, ...near, ...voiced, ...this.story.players()].find((who) => who && who !== this.voice);
    return other ?? this.story.newcomer(this.speaker === "the assistant");
  }

  /**
   * Who a personal pronoun is. If `other`, it is an object, and so not the subject.
   * @type {(word: string, other: boolean) => string[]}
   */
  pronoun(word, other) {
    const person = T.PERSONS.get(word) ?? "";
    if (person === "we") return !this.voice || this.narrator ? [] : this.atTable ? [this.voice] : this.party(false);
    if (person === "they") {
      const group = this.atTable ? [] : this.story.recall("group");
      if (group.includes(this.mentioned[0]) && this.mentioned[0] !== this.speaker) return group;
      if (this.spoken || this.firstPerson || this.atTable) return [];
      if (group.length && !this.mentioned.length) return group;
      return this.mentioned.length > 1 ? this.mentioned.slice(0, 2) : this.secondPerson ? [] : this.party(false);
    }
    const who = person === "i" ? this.voice : person === "you" ? this.addressee() : this.third(person, other);
    return who ? [who] : [];
  }

  /**
   * Whom "she" or "he" can mean, the likeliest first: those of this turn, and those of earlier ones.
   * @type {(other: boolean) => [near: string[], earlier: string[]]}
   */
  candidates(other) {
    const { story, spoken, speaker } = this;
    const players = story.players();
    const played = this.narrator ? story.recall(`plays ${speaker}`) : [];
    let earlier = story.recall("mentioned").filter((who) => who !== speaker);
    const saysI = this.firstPerson || (!this.starred && this.saysI);
    const absent = isHandle(speaker) && !this.starred && !story.knows(`in person ${speaker}`);
    const own = spoken || this.narrator || saysI || (absent && this.mentioned.length) ? [] : [speaker];
    if (this.mode === "plain" && story.knows("asked") && earlier.length && earlier[0] !== players[0])
      own.unshift(earlier[0]);
    const near = unique([...this.subjects, ...this.mentioned, ...own]);
    if (this.atTable) {
      const acts = (this.subjects.includes(near[0]) || near[0] === this.actor) && !players.includes(near[0]);
      return acts ? [near.slice(0, 1), []] : [[], played.slice(0, 1)];
    }
    // Of two who write a story together, each keeps mostly to their own characters.
    if (this.narrator)
      earlier = [...(players.length ? [] : played.slice(0, 2)), ...earlier, ...story.recall("actors").slice(0, 3)];
    if (!speaker || ((other || saysI) && !spoken))
      earlier.push(...players.filter((who) => who !== speaker).slice(0, 1));
    return [near, earlier];
  }

  /** @type {(who: string, gender: string, other: boolean, near: boolean) => boolean} */
  canBe(who, gender, other, near) {
    const { story } = this;
    const known = story.person(who);
    if ((known.gender || (this.genders.get(who) ?? gender)) !== gender || known.narrates > 1 || story.isPlural(who))
      return false;
    if ((other && this.subjects.includes(who)) || (who === this.voice && (this.spoken || this.firstPerson)))
      return false;
    // In a turn that says "you", that is what the other players are called.
    return near || !(this.secondPerson && who !== this.speaker && story.knows(`spoke ${who}`));
  }

  /**
   * How much speaks against a candidate for "she" or "he".
   * @type {(who: string, gender: string, rank: number, near: boolean) => number}
   */
  doubt(who, gender, rank, near) {
    const known = this.story.person(who);
    const [seems] = this.story.recall(`seems ${who}`);
    // A name's ending is only a hint, enough to choose between two who are about as near.
    const likely = seems ?? (endsWithAny(known.words[0] ?? "", "a e i y yn eth") ? "she" : "he");
    const unnamed = who.startsWith("the ");
    let doubt = 2 * rank + (known.gender || likely === gender ? 0 : seems ? 11 : 3);
    if (rank && (unnamed || who.includes("'s ")) && !known.acts) doubt += 4; // only spoken of
    return doubt + (near ? 0 : unnamed ? 12 : 8); // a walk-on is soon forgotten
  }

  /**
   * The nearest character who can be "she" or "he". A player who writes in the third person means their own.
   * @type {(gender: string, other: boolean) => string}
   */
  third(gender, other) {
    const { story } = this;
    const [near, earlier] = this.candidates(other);
    let [best, least] = ["", 99];
    for (const [rank, who] of [...near, ...earlier].entries()) {
      if (!this.canBe(who, gender, other, rank < near.length)) continue;
      const listens = who === this.listener && !other && !this.subjects.length;
      const doubt = this.doubt(who, gender, rank, rank < near.length) + (listens ? 6 : 0);
      if (doubt < least) [best, least] = [who, doubt];
    }
    if (other) return best;
    this.genders.set(best, gender);
    if (same(near, [best]) && best === this.speaker && this.mode === "told") story.update(best, { gender });
    // "Dell watched. He was tired."
    if (same(this.mentioned, [best]) && !this.spoken && this.words.at(0) === gender)
      story.keep(`seems ${best}`, [gender]);
    return best;
  }
}
