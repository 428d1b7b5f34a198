// A turn's script: its passages as lines of narration or of speech, ready to be read for state.
import { hasAny } from "../base/lists.js";
import { isPast } from "../language/morphology.js";
import { analyse, Analysis } from "../language/analysis.js";
import { lemma } from "../language/clauses.js";
import { among, count, endsWithAny, len, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, lower } from "../base/text.js";
import { classesOf, isFormOf, isRare, nounOf, storyVerbs } from "./nouns.js";

/**
 * A part of a passage that is all in one voice, with what can be told of its words without parsing them.
 * @typedef {object} ScriptLine
 * @property {string} mode "told" (narration), "quoted", "said" (beside actions), "plain" (either) or "aside".
 * @property {string} text
 * @property {import("../language/analysis.js").Analysis} words
 * @property {ReadonlySet<string>[]} classes Of each word.
 * @property {number[]} cues The places of the words that can stand for a person.
 * @property {number[]} listed And of those in a class that is read.
 * @property {string[]} nouns Its content words, as singular nouns.
 * @property {string[]} verbs The stems of those that a rule is hung on, less the auxiliaries.
 * @property {number} elsewhen The place of the word from which it tells of another time.
 * @property {number} source Which passage of the turn holds it.
 * @property {boolean} opens Whether it is the first of a paragraph.
 * @property {boolean} implied Whether its first word, "he", was put in for a subject that the writer left out.
 */

/**
 * Whether a word is the noun of "the pocket watch", or a setting's own that was tagged as an adjective.
 * @type {(low: string[], tags: string[], i: number) => boolean}
 */
function isMissedNoun(low, tags, i) {
  if (tags[i - 1] + tags[i] === "NV") return classesOf(low[i]).has("gear");
  return tags[i - 1] + tags[i] === "TJ" && "R;".includes(tags[i + 1]) && isRare(low[i]);
}

/**
 * Whether a word that was tagged as a noun is the verb of "and pockets the key" or "The key slips from".
 * @type {(low: string[], tags: string[], i: number) => boolean}
 */
function isMissedVerb(low, tags, i) {
  const leadsOn = "TO".includes(tags[i + 1]) || T.LEADS_ON.has(low[i + 1]);
  if (!"NS".includes(tags[i]) || !leadsOn || !storyVerbs().has(lemma(low[i]))) return false;
  if (low[i - 1] !== "and") return i === 2 && low[i].endsWith("s") && classesOf(low[1]).has("gear");
  const isVague = [...classesOf(low[i])].every((name) => among(name, "fixture intangible"));
  return isVague && tags.slice(0, i).some((tag) => "VZ".includes(tag));
}

/** An analysis that mends the tagger's slips on the verbs of the rules and on listed things. */
class StoryWords extends Analysis {
  #mended = "";

  get tags() {
    if (this.#mended) return this.#mended;
    const [tags, { low }] = [[...super.tags], this];
    for (let i = 1; i < tags.length - 1; i++) {
      if (isMissedNoun(low, tags, i)) {
        tags[i] = "N";
      } else if (isMissedVerb(low, tags, i)) {
        tags[i] = low[i].endsWith("s") ? "Z" : "V";
        if (low[i - 1] !== "and") tags[i - 1] = "N";
      }
    }
    this.#mended = tags.join("");
    return this.#mended;
  }
}

/**
 * The runs of one voice in a turn: each one's mode, its text, whether it opens a paragraph, and its passage.
 * @param {import("./passages.js").Passage[]} passages
 */
export function* voiceRuns(passages) {
  const texts = passages.map(({ text }) => T.EMPHASISED.replace(text, (_, starred, quoted) => starred || quoted));
  const whole = texts.join(" ");
  // In prose that is mostly without them, asterisks mark a thought or an inscription, and no action.
  const starred = whole.split("*").filter((_, i) => i % 2);
  const italics = len(whole) > T.PROSE_LENGTH && whole[0] !== "*" && 4 * len(starred.join("")) < len(whole);
  const bare = whole.includes('"') ? "told" : whole.includes("*") && !italics ? "said" : "plain";
  for (const [source, written] of texts.entries()) {
    let [{ opens }, acting] = [passages[source], false];
    const text = T.HASTY_WILL.replace(written, (_, before) => `${before}i'll `);
    for (const run of T.RUNS.texts(italics ? T.ITALICS.replace(text, (_, words) => words) : text)) {
      if (run === "*") acting = !acting;
      const mode = run[0] === '"' ? "quoted" : !acting ? bare : italics ? "aside" : "told";
      if (!T.WORD.search(run)) continue;
      yield { mode, text: strip(run.replaceAll('"', "").replaceAll("*", ""), " "), opens, source };
      opens = false;
    }
  }
}

/** @type {(written: string, following: string, sentence: string) => boolean} */
function isOpeningVerb(written, following, sentence) {
  const verb = lower(written);
  const isInflected = verb === "is" || isPast(verb) || (endsWithAny(verb, "s ing") && lemma(verb) !== verb);
  if (!isInflected || !isCapital(written)) return isInflected;
  // With a capital it must be a known verb, no noun, and no participle before another subject.
  const isKnown = storyVerbs().has(lemma(verb)) || isFormOf(verb, T.GESTURES);
  const goesOn = !following || isCapital(following) || T.STOP_WORDS.has(following);
  const isNoun = classesOf(verb).size > 0 && !T.DETERMINERS.has(following);
  return isKnown && goesOn && !isNoun && !(verb.endsWith("ing") && sentence.includes(","));
}

/**
 * An action that opens with its verb, with "he" before it; nothing for any other sentence.
 * @type {(sentence: string, afterQuote: boolean) => string}
 */
function withSubject(sentence, afterQuote) {
  const match = T.OPENING_VERB.match(sentence);
  if (!match) return "";
  const [, adverb, written, following = ""] = match;
  const verb = lower(written);
  if ((T.STOP_WORDS.has(verb) && !among(verb, "has is gets")) || T.AUXILIARIES.has(following) || following === "of")
    return "";
  const isTag = afterQuote && isFormOf(verb, `${T.SAYING} come`); // "says Mira"
  if (isTag || !isOpeningVerb(written, following, sentence)) return "";
  return (verb.endsWith("ing") ? "he is " : "he ") + lower(adverb) + verb + sentence.slice(adverb.length + verb.length);
}

/**
 * The verb of "Mira's in the cellar". After a pronoun, the analysis knows it by itself.
 * @type {(short: string, start: number, text: string) => string}
 */
function inFull(short, start, text) {
  const word = text.slice(text.lastIndexOf(" ", start) + 1, start);
  if (!isCapital(word) || T.STOP_WORDS.has(lower(word)) || word === "Let") return short;
  return [" been", " got"].some((next) => text.startsWith(next, start + 2)) ? " has" : " is";
}

/**
 * Where the part of a sentence starts that first tells of another time.
 * @param {import("../language/analysis.js").Analysis} words
 */
function elsewhenStart(words) {
  const line = words.line();
  if (T.DATED_AFTER.search(line)) return 0;
  const match = T.ELSEWHEN.search(line);
  return match ? count(line.slice(0, line.slice(0, match.index).lastIndexOf(" , ") + 1), " ") : words.length;
}

/** @type {(words: Analysis, classes: ReadonlySet<string>[]) => number[]} */
const personCues = ({ low, raw }, classes) =>
  [...low.keys()].filter(
    (i) =>
      low[i] !== raw[i] || T.PERSONS.has(low[i]) || T.COLLECTIVES.has(low[i]) || hasAny(classes[i], ["role", "kin"]),
  );

/** @param {import("./passages.js").Passage[]} passages */
export function parseScript(passages) {
  /** @type {ScriptLine[]} */
  const found = [];
  for (const { mode, text: sentence, opens, source } of voiceRuns(passages)) {
    const whole = mode === "told" ? withSubject(sentence, !opens && found.at(-1)?.mode === "quoted") : "";
    const plain = T.SHORT_IS.replace(
      T.TITLE_STOP.replace(whole || sentence, (_, title) => title),
      inFull,
    );
    const { raw, low, gap, spelled } = analyse(plain).cut(0, T.LONGEST_PASSAGE);
    const words = new StoryWords(raw, low, gap, spelled);
    const content = words.low.filter((word) => !T.STOP_WORDS.has(word) || among(word, "get gets got"));
    const classes = words.low.map(classesOf);
    found.push({
      mode,
      text: sentence,
      words,
      classes,
      cues: personCues(words, classes),
      listed: [...classes.keys()].filter((i) => hasAny(classes[i], T.WORD_READINGS)),
      nouns: content.map(nounOf),
      verbs: content.map(lemma).filter((verb) => storyVerbs().has(verb)),
      elsewhen: elsewhenStart(words),
      source,
      opens,
      implied: whole !== "",
    });
  }
  return found;
}
