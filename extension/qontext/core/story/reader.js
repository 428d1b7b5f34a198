// A turn is read sentence by sentence: its clauses by the rules, and then each listed word that no rule has used.
import { hasAny, lookup } from "../base/lists.js";
import { matches } from "../language/rules.js";
import { len, partition, slice } from "../base/strings.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";
import { isCapital } from "../base/text.js";
import { ailmentWord, CONDITION_ACTIONS, diseaseWord, limbWord } from "./conditions.js";
import { kinWord, namedAt, nameRelative, relate } from "./kin.js";
import { isFormOf, isRare, headNouns, nounOf } from "./nouns.js";
import { PLACE_ACTIONS, placeWord } from "./places.js";
import { PROMISE_ACTIONS, readVow } from "./promises.js";
import { Coreference } from "./coreference.js";
import { Sentence } from "./sentence.js";
import { Setting } from "./setting.js";
import { gearWord, THING_ACTIONS, thingOf } from "./things.js";

/** @typedef {(sentence: Sentence, ...given: string[]) => void} Action Of a rule. */
/** @typedef {(sentence: Sentence, i: number) => void} Reading Of a word of some class. */

/** @type {Action} Something may have changed that no rule can name. A thing is "handled" only by one who does not have it. */
function doubt(sentence, slot, kind) {
  const { story, turn } = sentence;
  if (turn.prose || turn.added || sentence.told.spoken || sentence.confidence(T.SURE, "gear") < T.LIKELY) return;
  const doers = sentence.who("subject");
  const thing = kind === "place" ? undefined : thingOf(sentence, sentence.phrases(slot)[0], doers).row;
  const rows =
    thing?.attribute === "possession"
      ? [thing]
      : doers.flatMap((who) => (kind === "place" ? story.ledger.rows(who, kind) : []));
  turn.doubted.push(
    ...rows.filter((row) => row.confidence < T.CERTAIN && !(kind === "handled" && doers.includes(row.subject))),
  );
}

/** @type {Map<string, Action>} A rule whose action is nothing keeps a later one of its family from matching. */
const ACTIONS = new Map(
  Object.entries({
    ...PLACE_ACTIONS,
    ...THING_ACTIONS,
    ...CONDITION_ACTIONS,
    ...PROMISE_ACTIONS,
    relate,
    doubt,
    nothing() {},
  }),
);
/** @type {Record<string, Reading>} */
const READINGS = {
  kin: kinWord,
  ailment: ailmentWord,
  disease: diseaseWord,
  limb: limbWord,
  gear: gearWord,
  place: placeWord,
};

/**
 * With "I'm Kade", the speaker `user` gets a name.
 * @param {Sentence} sentence
 */
function meet({ story, told, words, line }) {
  const naming = told.voice === "the user" ? T.NAMING.match(line) : null;
  if (!naming || !isRare(naming[1]) || story.recall("called the user").length > 1) return;
  const name = words.raw[words.low.indexOf(naming[1])];
  if (!isCapital(name) || story.knows(`spoke ${story.find(name)}`)) return;
  story.christen("the user", name);
  story.keep("called the user", [name, "introduced"]);
}

/**
 * Note who speaks, is spoken to or is shown moving, and so is in the scene.
 * @param {Sentence} sentence
 */
function takePart({ story, told, words, turn }) {
  const hears =
    words.low.includes("you") && (turn.referents.players.includes(told.hearer) || story.knows(`met ${told.hearer}`));
  const people = told.mode === "told" ? [] : [told.voice, hears ? told.hearer : ""];
  for (const who of [...people, told.acts && !told.spoken && told.passage.elsewhen ? told.actor : ""].filter(Boolean)) {
    // In prose, those who are remembered act as readily as those who are there.
    const moves = !turn.prose && words.low.slice(0, 5).some((word) => isFormOf(word, T.STIRRING));
    if (!turn.added && (moves || people.includes(who) || story.knows(`spoke ${who}`))) turn.setting.together.push(who);
    story.keep(`met ${who}`, [story.clock]);
  }
}

/**
 * An added denial ends whatever its subject's facts share a word with it, however it is put.
 * @param {Sentence} sentence
 */
function deny({ story, told, words, classes }) {
  const nouns = words.low.filter((_, i) => !told.refs.has(i) || classes[i].has("kin")).map(nounOf);
  for (const row of T.STATE_KINDS.flatMap((kind) => story.standing(told.actor, kind))) {
    const own = headNouns(row.value).slice(row.attribute === "commitment" ? 1 : -1);
    if (own.some((word) => nouns.includes(word)))
      for (const denied of [row, ...story.mirrors(row)]) story.end(denied, T.CERTAIN);
  }
}

/**
 * Whether a sentence of prose is worth parsing: it has a person, a verb of the rules and a noun for them.
 * @param {Sentence} sentence
 */
function isEventful({ told, turn, classes, words: { low } }) {
  if (hasAny(termSet(T.DECISIVE), told.passage.verbs)) return true;
  if (told.spoken) return false;
  const nouns = classes.some((names) => names.has("gear") || names.has("place"));
  const it = turn.it !== "" && (low.includes("it") || low.includes("them"));
  if (turn.it && !nouns && !it && hasAny(T.DETERMINERS, low.slice(1))) turn.thinkOf(""); // it may now be something else
  return told.refs.size > 0 && told.passage.verbs.length > 0 && (nouns || it || hasAny(T.BEARINGS, low));
}

/** @type {(sentence: Sentence, clause: import("../language/clauses.js").Clause) => void} */
function readClause(sentence, clause) {
  const { story, told, turn, words } = sentence;
  [sentence.clause, sentence.slots] = [clause, clause.slots];
  sentence.turnTo(clause.verb);
  const [subjects, families] = [sentence.who("subject"), new Set()];
  if (subjects.length > 1 && !told.spoken) story.keep("group", subjects);
  for (const [rule, slots] of matches(T.STORY_RULES, words, clause, (_, phrase, kind) => sentence.isA(phrase, kind))) {
    const [family] = partition(rule.name, "-");
    sentence.slots = slots;
    if (families.has(family) || clause.marks.has("future")) continue;
    families.add(family);
    for (const [action, given] of rule.actions)
      lookup(ACTIONS, action)(sentence, ...given.map((one) => (one === "-" ? "" : one)));
  }
  const objects = clause.slots.get("object") ?? [];
  for (const phrase of [...(clause.slots.get("subject") ?? []), ...objects]) {
    if (!"NSM".includes(words.tags[phrase.head]) || told.refs.has(phrase.head)) continue;
    if (sentence.isA(phrase, turn.prose ? "gear" : "thing")) turn.thinkOf(sentence.wording(phrase));
    else if (turn.prose && objects.includes(phrase) && !sentence.classes[phrase.head].has("limb")) turn.thinkOf("");
  }
}

export class StoryReader {
  /** The last "I will ...". */
  intent = "";
  /** Whether an "I promise" awaits one. */
  assented = false;
  /** The last relation mentioned without a name, and whose it is. */
  relative = ["", ""];
  /** The one whose name ended the last sentence. */
  named = "";
  /** Whether the turn needs the one before it to be understood. */
  leans = false;
  /** @type {import("../language/ledger.js").Row[]} The facts that the sentence may have changed. */
  doubted = [];

  /**
   * @param {import("./story.js").Story} story
   * @param {string} speaker
   * @param {import("./script.js").ScriptLine[]} passages
   */
  constructor(story, speaker, passages) {
    this.story = story;
    this.added = !speaker;
    story.clock = this.opened = story.count("clock");
    this.long = passages.reduce((sum, { text }) => sum + len(text), 0) > T.PROSE_LENGTH;
    /** Or a reply to prose. */
    this.prose = !this.added && (this.long || story.knows("prose"));
    this.referents = new Coreference(story, speaker, passages, this.long && this.prose);
    this.sentences = this.referents.read();
    this.setting = new Setting(story);
    this.it = story.one("it");
    /** @type {readonly string[]} */
    this.request = story.recall("request");
    /** @type {readonly string[]} */
    this.offer = story.recall("offer");
    for (const key of ["it", "request", "offer"]) story.keep(key, []);
  }

  /** Note the speaker. The first to play takes over what was said of "you" before. */
  open() {
    const [{ story }, { author, speaker }] = [this, this.referents];
    if (!this.added) story.note("speakers", speaker);
    if (!author) return;
    for (const row of T.STATE_KINDS.flatMap((kind) => story.ledger.rows(T.NEWCOMER, kind))) {
      if (row.attribute === "possession") story.hold(author, row.value, row.confidence, row);
      else if (row.attribute !== "place" || !story.place(author)) story.enter({ ...row, subject: author }, [row]);
    }
    if (story.recall("company").includes(T.NEWCOMER) && !story.rows(author, "place").length)
      this.setting.gather([author]);
  }

  close() {
    const [{ story }, { author }] = [this, this.referents];
    // Prose, and whatever is said in quotation marks, answers the last to play.
    const replies = (this.long && this.prose) || this.sentences.some(({ mode, voice }) => mode === "quoted" && voice);
    const addressed =
      replies && !this.added && (this.prose || !this.setting.moved)
        ? [author, story.recall("lately").find((who) => who !== author) ?? ""]
        : [];
    this.setting.gather([...this.setting.together, ...addressed]);
    const left = this.long ? T.PROSE_TURNS : story.count("prose") - 1;
    if (!this.added) story.keep("prose", left > 0 ? [left] : []);
    if (author) story.keep("lately", [author, ...story.recall("lately")].slice(0, 4));
    const speech = this.sentences.filter(({ mode }) => mode !== "told" && mode !== "aside").slice(-3);
    const askers = speech.filter(({ voice, passage }) => voice && slice(passage.text, -3).includes("?"));
    if (!this.added) story.keep("asked", askers.map(({ voice }) => voice).slice(-1));
    story.close(this.opened);
  }

  /** @param {string} thing */
  thinkOf(thing) {
    this.it = thing;
    this.story.keep("it", thing ? [thing] : []);
  }

  /** @param {import("./resolved.js").ResolvedSentence} told */
  read(told) {
    const [{ story }, { words }] = [this, told];
    story.clock++;
    this.doubted = [];
    if (told.mode === "aside") return;
    const sentence = new Sentence(this, told);
    for (const noun of told.passage.nouns) if (story.knows(`seen ${noun}`)) story.keep(`seen ${noun}`, [story.clock]);
    meet(sentence);
    nameRelative(sentence);
    readVow(sentence);
    if (!(this.prose && this.long) || isEventful(sentence))
      for (const clause of words.clauses) readClause(sentence, clause);
    sentence.classes.forEach((names, i) => {
      sentence.turnTo(i);
      for (const name of T.WORD_READINGS)
        if (names.has(name) && !sentence.used.includes(i)) READINGS[name](sentence, i);
    });
    if (this.added && words.clauses[0]?.marks.has("not")) deny(sentence);
    this.named = told.one(words.length - 2) || (words.at(1) === "is" ? namedAt(sentence, words.length - 2) : "");
    takePart(sentence);
  }
}
