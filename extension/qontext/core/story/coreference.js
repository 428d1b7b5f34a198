// The people of a turn's passages. This goes by words alone, as most sentences of a story are not worth parsing.
import { unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, isWord, lower } from "../base/text.js";
import { bareWord, isCall, nameAt, roleAt } from "./names.js";
import { classesOf, isFormOf, isPossessive, isRare, nounOf, phraseStart } from "./nouns.js";
import { party, pronounAt } from "./pronouns.js";
import { isObject, ResolvedSentence } from "./resolved.js";
import { giveVoices } from "./voices.js";

/**
 * The first person whose phrase stands as a subject is the actor: "Mira sighs", "her jaw tightens".
 * @type {(told: ResolvedSentence, i: number, end: number) => void}
 */
function noteActor(told, i, end) {
  const { words } = told;
  const word = words.low[end - 1];
  const bare = T.PERSONS.has(word) || (isCapital(words.raw[i]) && words.at(i - 1) !== "the");
  let start = bare ? i : phraseStart(words, i);
  while (told.refs.has(start - 1) && isPossessive(words.low[start - 1])) start--;
  const before = words.at(start - 1) || "_";
  const opens = (start < 3 && isFormOf(before, T.SAYING)) || T.OPENS_CLAUSE.has(before) || among(word, "i he she they");
  if (told.actor || !opens || isObject(words, i)) return;
  if (!isPossessive(word)) {
    told.actor = told.one(i);
    told.acts = !T.REMOTE.has(words.at(end)) && (isWord(words.at(end)) || !T.OPENS_CLAUSE.has(before));
  } else if (words.low.slice(end, end + 2).some((own) => classesOf(own).has("limb") || T.OWN_NOUNS.has(nounOf(own)))) {
    [told.actor, told.acts] = [told.one(i), true];
  }
}

export class Coreference {
  /** @type {string[]} The people of the sentence of narration just before, its subject first. */
  last = [];
  /** Who was last addressed by name. */
  called = "";

  /**
   * @param {import("./story.js").Story} story
   * @param {string} speaker
   * @param {import("./script.js").ScriptLine[]} passages
   * @param {boolean} prose
   */
  constructor(story, speaker, passages, prose) {
    this.story = story;
    this.prose = prose;
    const name = among(speaker, "user assistant") ? `the ${speaker}` : speaker;
    const who = (this.speaker = !speaker || T.NARRATOR.search(lower(speaker)) ? "" : story.enrol(name, true));
    const narration = new Set(passages.flatMap(({ mode, words }) => (among(mode, "told plain") ? words.low : [])));
    this.firstPerson = ["i", "my", "we", "us"].some((word) => narration.has(word));
    const own = story.recall(`words ${who}`).filter((word) => word !== "user");
    this.thirdPerson = own.some((word) => narration.has(word) || narration.has(`${word}'s`));
    const acts = passages[0]?.implied || (speaker !== "assistant" && passages.some(({ mode }) => mode === "said"));
    if (who && (this.firstPerson || this.thirdPerson || acts)) story.keep(`role ${who}`, ["plays"]);
    else if (speaker === "assistant" && !story.knows(`role ${who}`)) story.keep(`role ${who}`, ["narrates"]);
    const role = story.one(`role ${who}`);
    /** The writer's own character. */
    this.author = role === "narrates" ? "" : who;
    const second = narration.has("you") || narration.has("your");
    /** @type {string[]} Whom narration can mean by "she" or "he". Where it says "you", that is the other players. */
    this.near = story.recall("near").filter((one) => one !== who && !(second && story.knows(`spoke ${one}`)));
    if (this.author && !this.firstPerson && (role || isCapital(this.author))) this.near.unshift(this.author);
    /** @type {readonly string[]} The people of the last speech that had any. */
    this.topics = story.recall("topics");
    this.players = story.players();
    /** @type {string[]} */
    this.others = unique(story.recall("lately")).filter((one) => this.players.includes(one));
    /** Whom the turn is most likely about. */
    this.focus = this.author || (second ? "" : (this.others[0] ?? ""));
    if (passages.some(({ mode }) => mode === "quoted")) story.keep(`quotes ${who}`, ["yes"]);
    this.told = passages.map((passage) => new ResolvedSentence(passage, this.#narrates(passage) ? "told" : passage.mode));
  }

  /**
   * Whether bare text is narration: that of a narrator, and the tidy statements of one who puts speech in quotes.
   * @param {import("./script.js").ScriptLine} passage
   */
  #narrates({ text, mode, words: { low } }) {
    const tidy =
      isCapital(text) && text.endsWith(".") && mode === "plain" && !low.includes("you") && !low.includes("your");
    const quotes = this.prose || this.thirdPerson || this.story.knows(`quotes ${this.speaker}`);
    return this.author ? tidy && quotes : among(mode, "plain said");
  }

  /** Narration goes first, since the tag that gives a quotation its voice can come after it. */
  read() {
    const { story } = this;
    for (const told of this.told) {
      const label = !this.author && told.passage.opens ? T.SCRIPT_LINE.match(told.passage.text)?.[1] : "";
      if (label && (story.find(label) || isRare(told.words.low[0])) && !T.NARRATOR.search(lower(label))) {
        [told.mode, told.spoken, told.voice] = ["said", true, story.enrol(label)];
      } else if (!told.spoken && told.mode !== "aside") {
        told.voice = this.author;
        this.#mention(told, this.others);
      }
    }
    this.#learnRole();
    const voices = giveVoices(this);
    const others = unique([...this.others, this.author, ...voices.slice(-T.RECENT), ...story.recall("voiced")]);
    for (const told of this.told.filter(({ spoken }) => spoken)) {
      if (told.passage.opens) this.called = "";
      this.#mention(told, others);
    }
    story.keep("voiced", voices.slice(-1).filter(Boolean));
    const met = this.told.map(({ actor }) => actor).filter(Boolean); // one with no name is soon forgotten
    const near = this.near.filter(
      (who) => isCapital(who) || met.includes(who) || this.players.includes(who) || !met.length,
    );
    story.keep("near", unique([...near.slice(0, 3), this.author, ...near].filter(Boolean)).slice(0, 6));
    story.keep(
      "topics",
      this.told.some(({ refs, mode }) => refs.size && mode !== "told") ? this.topics.slice(0, 1) : [],
    );
    return this.told;
  }

  /** A speaker who has never been in the story, and tells what others do, is a narrator. */
  #learnRole() {
    const { story, author } = this;
    if (!author || story.knows(`role ${author}`)) return;
    const actors = this.told.filter(({ actor, spoken }) => actor && !spoken).map(({ actor }) => actor);
    if (actors.includes(author)) {
      story.keep(`role ${author}`, ["plays"]);
    } else if (actors.length > Number(isCapital(author)) && author !== "the user") {
      story.keep(`role ${author}`, ["narrates"]);
      this.author = "";
      for (const told of this.told) [told.mode, told.voice] = [told.mode === "plain" ? "told" : told.mode, ""];
    }
  }

  /** @type {(told: ResolvedSentence, others: string[]) => void} Find the people of a sentence. */
  #mention(told, others) {
    const { words } = told;
    /** @type {string[]} */
    const seen = [];
    const hasty = !this.prose && !words.raw.slice(1).some(isCapital);
    this.#address(told, others);
    for (let i = 0, end = 1; i < words.length; i = end++) {
      const [word, classes] = [words.low[i], told.passage.classes[i]];
      if (T.STOP_WORDS.has(word) && !T.PERSONS.has(word)) continue;
      /** @type {readonly string[]} */
      let people = [];
      const collective = T.COLLECTIVES.has(word) && (i === 0 || among(words.low[i - 1], ", and the our your"));
      if (T.PERSONS.has(word)) people = pronounAt(this, told, i, seen);
      else if (collective && !told.spoken) people = party(this, told);
      else if (isCapital(words.raw[i]) || (hasty && this.story.knows(`name ${bareWord(word)}`)))
        [end, people] = nameAt(this, told, i);
      if (!people.length && end === i + 1 && (classes.has("role") || classes.has("kin")))
        people = roleAt(this, told, i);
      for (let at = i; at < end && people.length; at++) told.refs.set(at, people);
      if (people.length !== 1) continue;
      noteActor(told, i, end);
      if (!among(T.PERSONS.get(word), "i you") && !isObject(words, i) && !seen.includes(people[0]))
        seen.push(people[0]);
    }
    this.#attend(told, seen);
  }

  /** @type {(told: ResolvedSentence, seen: string[]) => void} Keep the people of a sentence in mind. */
  #attend(told, seen) {
    const topics = seen.filter((who) => who !== told.hearer);
    if (topics.length && (told.spoken || (told.mode === "plain" && this.firstPerson))) this.topics = topics;
    if (told.spoken) return;
    this.last = seen;
    // In prose, one who is only mentioned is most often absent.
    const named = seen.filter(
      (who) => this.players.includes(who) || (isCapital(who) && !who.includes("'s ") && !this.prose),
    );
    const acts = told.acts && seen.includes(told.actor) && !(this.prose && told.actor.includes("'s "));
    this.near = unique([...(acts ? [told.actor] : []), ...named, ...this.near]).slice(0, T.RECENT);
  }

  /**
   * Settle who "you" is: one called by name, else the one who just asked or the only other who takes part.
   * @type {(told: ResolvedSentence, present: string[]) => void}
   */
  #address(told, present) {
    const [{ story, author }, { low, raw }] = [this, told.words];
    const you = low.includes("you") || low.includes("your");
    if (low.includes(",") && (told.mode !== "told" || (you && !author)))
      for (let i = 0; i < raw.length; i++) if (isCall(this, told, i, you)) this.called = story.enrol(raw[i]);
    const [others, asker] = [present.filter((who) => who && who !== told.voice), story.one("asked")];
    const alone = (author ? story.recall("speakers") : this.players).every((who) => who === author);
    if (this.called && this.called !== told.voice) told.hearer = this.called;
    else if (others.includes(asker) && asker === story.one("lately")) told.hearer = asker;
    else if (others.length === 1 || (others.length && !author && !told.spoken)) told.hearer = others[0];
    else if (alone && !others.length)
      told.hearer = this.speaker === "the assistant" ? story.enrol("the user", true) : T.NEWCOMER;
  }
}
