// A turn's script: its passages as lines of narration or of speech, ready to be read for state.
import { isPast, thirdPerson } from "../language/morphology.js";
import { analyse, Analysis } from "../language/analysis.js";
import { lemma } from "../language/clauses.js";
import { among, count, endsWithAny, len, strip } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, lower } from "../base/text.js";
import { classesOf, isFormOf, isRare, nounOf, storyVerbs } from "./nouns.js";

/**
 * A sentence of a turn.
 * @typedef {object} ScriptLine
 * @property {string} mode "told" (narration), "quoted", "said" (beside actions), "plain" (either) or "aside".
 * @property {string} text
 * @property {import("../language/analysis.js").Analysis} words
 * @property {ReadonlySet<string>[]} classes Of each word.
 * @property {string[]} nouns Its content words, as singular nouns.
 * @property {string[]} verbs The stems of those that a rule is hung on, less the auxiliaries.
 * @property {number} elsewhen The place of the word from which it tells of another time.
 * @property {number} source Which passage of the turn holds it.
 * @property {boolean} opens Whether it is the first of a paragraph.
 * @property {boolean} implied Whether its first word, "he", was put in for a subject that the writer left out.
 */

/** An analysis that mends the tagger's slips on the verbs of the rules and on listed things. */
class StoryWords extends Analysis {
  #mended = "";

  get tags() {
    if (this.#mended) return this.#mended;
    const [tags, { low }] = [[...super.tags], this];
    for (let i = 1; i < tags.length - 1; i++) {
      const pair = tags[i - 1] + tags[i];
      const invented = pair === "TJ" && "R;".includes(tags[i + 1]) && isRare(low[i]);
      if (invented || (pair === "NV" && classesOf(low[i]).has("gear"))) {
        tags[i] = "N"; // "the pocket watch"
        continue;
      }
      const leadsOn = "TO".includes(tags[i + 1]) || T.LEADS_ON.has(low[i + 1]);
      if (!"NS".includes(tags[i]) || !storyVerbs().has(lemma(low[i])) || !leadsOn) continue;
      const third = low[i].endsWith("s");
      const prop = third && i === 2 && classesOf(low[1]).has("gear"); // "The key slips from"
      const vague = [...classesOf(low[i])].every((name) => among(name, "fixture intangible"));
      const joined = low[i - 1] === "and" && tags.slice(0, i).some((tag) => "VZ".includes(tag)) && vague;
      if (prop || joined || tags[i - 1] === "Y" || (tags[i - 1] === "M" && third))
        tags.splice(i - 1, 2, prop ? "N" : tags[i - 1], third ? "Z" : "V");
    }
    return (this.#mended = tags.join(""));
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
  const italics = 2 * len(whole) > T.PROSE_LENGTH && whole[0] !== "*" && 4 * len(starred.join("")) < len(whole);
  const bare = whole.includes('"') ? "told" : whole.includes("*") && !italics ? "said" : "plain";
  for (const [source, written] of texts.entries()) {
    let [{ opens }, acting] = [passages[source], false];
    const text = T.HASTY_WILL.replace(written, (_, before) => `${before}i'll `);
    for (const run of T.RUNS.texts(italics ? T.ITALICS.replace(text, (_, words) => words) : text)) {
      if (run === "*") acting = !acting;
      const mode = run[0] === '"' ? "quoted" : !acting ? bare : italics ? "aside" : "told";
      if (!T.WORD.search(run)) continue;
      yield { mode, sentence: strip(run.replaceAll('"', "").replaceAll("*", ""), " "), opens, source };
      opens = false;
    }
  }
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
  if ((T.STOP_WORDS.has(verb) && !among(verb, "has is gets")) || verb.endsWith("ly")) return "";
  if (T.AUXILIARIES.has(following) || following === "of") return "";
  if (afterQuote && isFormOf(verb, `${T.SAYING} come`)) return ""; // "says Mira"
  const known = storyVerbs().has(lemma(verb)) || isFormOf(verb, T.GESTURES);
  const inflected = verb === "is" || isPast(verb) || (endsWithAny(verb, "s ing") && lemma(verb) !== verb);
  const goesOn = !following || isCapital(following) || T.STOP_WORDS.has(following);
  // With a capital it must be no noun, and no participle before another subject.
  const other =
    (classesOf(verb).size && !T.DETERMINERS.has(following)) || (verb.endsWith("ing") && sentence.includes(","));
  if (!(isCapital(written) ? known && inflected && goesOn && !other : inflected || (known && goesOn))) return "";
  const form = inflected ? verb : thirdPerson(verb);
  return `he ${form.endsWith("ing") ? "is " : ""}${lower(adverb)}${form}${sentence.slice(adverb.length + verb.length)}`;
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
function elsewhen(words) {
  const line = words.line();
  const match = T.ELSEWHEN.search(line);
  return match ? count(line.slice(0, line.slice(0, match.index).lastIndexOf(" , ") + 1), " ") : words.length;
}

/** @param {import("./passages.js").Passage[]} passages */
export function parseScript(passages) {
  /** @type {ScriptLine[]} */
  const found = [];
  for (const { mode, sentence, opens, source } of voiceRuns(passages)) {
    const whole = mode === "told" ? withSubject(sentence, !opens && found.at(-1)?.mode === "quoted") : "";
    const plain = T.SHORT_IS.replace(
      T.TITLE_STOP.replace(whole || sentence, (_, title) => title),
      inFull,
    );
    const { raw, low, gap, spelled } = analyse(plain).cut(0, T.LONGEST_PASSAGE);
    const words = new StoryWords(raw, low, gap, spelled);
    const content = words.low.filter((word) => !T.STOP_WORDS.has(word) || among(word, "get gets got"));
    found.push({
      mode,
      text: sentence,
      words,
      classes: words.low.map(classesOf),
      nouns: content.map(nounOf),
      verbs: content.map(lemma).filter((verb) => storyVerbs().has(verb)),
      elsewhen: elsewhen(words),
      source,
      opens,
      implied: whole !== "",
    });
  }
  return found;
}
