// Who speaks a quotation: the one in its tag, such as "he says", else whoever its paragraph shows acting.
import { among } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import * as T from "../tables.js";
import { isFormOf } from "./nouns.js";

/** @typedef {import("./attention.js").Attention} Attention */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/** @param {ResolvedSentence} told */
function isTag({ words, line, actor }) {
  const at = words.low.slice(0, 4).findIndex((word) => isFormOf(word, T.SAYING));
  const isPlain = actor !== "" && !T.DETERMINERS.has(words.at(at + 1));
  return at >= 0 && (isPlain || !isCapital(line.text));
}

/**
 * Who would speak a quotation beside this narration. A narrator does not speak for the players.
 * @type {(attention: Attention, told: ResolvedSentence) => string}
 */
function wouldSpeak({ author, players }, told) {
  const isPlayer = among(told.words.at(0), "you your") || (!author && players.includes(told.actor));
  return told.spoken || (isPlayer && !isTag(told)) ? "" : told.actor;
}

/**
 * Who has the floor after some narration, if `voice` had it before.
 * @type {(attention: Attention, narration: ResolvedSentence, voice: string) => string}
 */
function voiceAfter(attention, narration, voice) {
  const other = wouldSpeak(attention, narration);
  if (!other || !voice || voice !== attention.author || isTag(narration)) return other || voice;
  if (attention.firstPerson) return voice; // one who writes "I" and has begun to speak goes on, whatever the others do
  return isCapital(other) ? other : T.IN_DOUBT;
}

/**
 * Who speaks a quotation that stands alone. After another character has spoken, that is not known.
 * @type {(attention: Attention, voices: string[]) => string}
 */
function usualVoice({ author, story }, voices) {
  if (author) return voices.slice(-2).every((voice) => voice === author) ? author : "";
  return voices.length ? "" : story.scene.lastVoice;
}

/**
 * Who speaks the quotation that begins at `i`, when `voice` has the floor.
 * @type {(attention: Attention, sentences: ResolvedSentence[], i: number, voice: string, voices: string[]) => string}
 */
function openingVoice(attention, sentences, i, voice, voices) {
  const next = sentences.slice(i + 1, i + 4 * T.RECENT).find((one) => one.mode !== "quoted" || one.line.opens);
  const after = next && !next.line.opens ? [next] : [];
  if (after.some(isTag)) return after[0].actor;
  if (voice) return voice;
  const beside = attention.firstPerson ? [] : [...after, ...sentences.slice(Math.max(i - 1, 0), i)];
  return beside.map((one) => wouldSpeak(attention, one)).find(Boolean) ?? usualVoice(attention, voices);
}

/**
 * Give each spoken sentence its voice, and list those of the quotations.
 * @type {(attention: Attention, sentences: ResolvedSentence[]) => string[]}
 */
export function giveVoices(attention, sentences) {
  /** @type {string[]} */
  const voices = [];
  let voice = "";
  sentences.forEach((told, i) => {
    if (told.line.opens) voice = "";
    if (told.mode === "said") {
      told.voice = attention.author;
    } else if (told.mode !== "quoted") {
      voice = voiceAfter(attention, told, voice);
    } else if (i && !told.line.opens && sentences[i - 1].mode === "quoted") {
      told.voice = sentences[i - 1].voice;
    } else {
      voice = openingVoice(attention, sentences, i, voice, voices);
      told.voice = voice === T.IN_DOUBT ? "" : voice;
      voices.push(told.voice);
    }
  });
  return voices;
}
