// Who the pronouns of one turn are.
import { same, unique } from "../lists.js";
import { among, endsWithAny } from "../strings.js";
import * as T from "../tables.js";
import { isCapital, lower } from "../text.js";
import { latest } from "./cast.js";
import { Spans } from "./spans.js";

export class Referents extends Spans {
  mode = "plain";
  /** Who "I" is. */
  voice = "";
  /** Who was addressed by name. */
  hearer = "";
  /** @type {string[]} */
  subjects = [];
  /** @type {string[]} In this turn, the likeliest "she" or "he" first. */
  mentioned = [];
  /** The last to act in the narration, and so to speak next. */
  actor = "";
  /** Of the last blow, and so the likeliest subject of the next sentence. */
  victim = "";
  firstPerson = false;

  /**
   * @param {import("./story.js").Story} story
   * @param {string} speaker
   */
  constructor(story, speaker) {
    super(story);
    const role = lower(speaker).replaceAll("the ", "").replaceAll(" ", "_");
    const name = among(speaker, "user assistant") ? `the ${speaker}` : speaker;
    this.speaker = T.NARRATORS.has(role) || role.includes("&") ? "" : story.welcome(name);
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
    const { story } = this;
    const players = story.players();
    const lead = this.voice && !this.narrator ? this.voice : (players[0] ?? "");
    const companions = story.recall(`with ${lead}`);
    let company = [lead, this.hearer, ...companions, ...players];
    // When a party splits, those who are not in the scene fall silent.
    if (this.atTable) company = this.narrator ? players.filter((who) => story.recall("lately").includes(who)) : [];
    else if (everyone || !lead) company.push(...[...this.mentioned, ...story.recall("actors")].filter(isCapital));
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
    const other = [this.hearer, ...near, ...this.story.players()].find((who) => who && who !== this.voice);
    return other ?? this.story.newcomer(this.speaker === "the assistant");
  }

  /**
   * Who a personal pronoun is. If `other`, it is an object, and so not the subject.
   * @type {(word: string, other: boolean) => string[]}
   */
  pronoun(word, other) {
    const person = T.PERSONS.get(word) ?? "";
    if (person === "we") return this.voice && !this.narrator && !this.atTable ? this.party(false) : [];
    if (person === "they") {
      const group = this.story.recall("group");
      if (group.includes(this.mentioned[0]) && this.mentioned[0] !== this.speaker) return group;
      if (this.spoken || this.firstPerson || this.atTable) return [];
      if (group.length && !this.mentioned.length) return group;
      return this.mentioned.length > 1 ? this.mentioned.slice(0, 2) : this.party(false);
    }
    const who = person === "i" ? this.voice : person === "you" ? this.addressee() : this.third(person, other);
    return who ? [who] : [];
  }

  /**
   * The nearest character who can be "she" or "he". A player who writes in the third person means their own.
   * @type {(gender: string, other: boolean) => string}
   */
  third(gender, other) {
    const { story, spoken } = this;
    const players = story.players();
    let earlier = story.recall("mentioned").filter((who) => who !== this.speaker);
    let own =
      spoken || this.narrator || this.firstPerson || (this.mode === "plain" && this.saysI) ? [] : [this.speaker];
    if (this.mode === "plain" && story.knows("asked"))
      own = [...earlier.slice(0, 1).filter((who) => who !== players[0]), ...own];
    let near = unique([...this.subjects, ...this.mentioned, ...own]);
    let last = !this.speaker || (other && !spoken) ? players.slice(0, 1) : [];
    if (this.atTable) {
      near = near
        .slice(0, 1)
        .filter((who) => (this.subjects.includes(who) || who === this.actor) && !players.includes(who));
      [earlier, last] = [[], []];
    }
    if (this.nameless) last = [...story.recall("actors").slice(0, 3), ...last];
    let [best, bestScore] = ["", -99];
    for (const [rank, who] of [...near, ...earlier, ...last].entries()) {
      const known = story.person(who);
      if (!["", gender].includes(known.gender) || (other && this.subjects.includes(who)) || known.narrates > 1)
        continue;
      if ((who === this.voice && (spoken || this.firstPerson)) || story.isPlural(who)) continue;
      // A name's ending is only a hint, enough to choose between two who are about as near.
      const likely = endsWithAny(known.words[0] ?? "", "a e i y yn eth is") ? "she" : "he";
      const score = -2 * rank - (known.gender || likely === gender ? 0 : 3) - (rank >= near.length ? 8 : 0);
      if (score > bestScore) [best, bestScore] = [who, score];
    }
    if (same(near, [best]) && best === this.speaker && this.mode === "told" && !other) story.update(best, { gender });
    return best;
  }
}
