// Who speaks a quotation: the one in its tag, else whoever its paragraph shows acting.
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital } from "../base/text.js";
import { isFormOf } from "./nouns.js";

/** @typedef {import("./coreference.js").Coreference} Coreference */
/** @typedef {import("./resolved.js").ResolvedSentence} ResolvedSentence */

/**
 * Whether narration is such as "he says", and so gives the quotation before it to its actor or to no one.
 * @param {ResolvedSentence} told
 */
function isTag({ words, passage, actor }) {
  const at = words.low.slice(0, 4).findIndex((word) => isFormOf(word, T.SAYING));
  const [before, after] = [words.at(at - 1), words.at(at + 1)];
  const plain = actor !== "" && before !== "not" && after !== "nothing" && !T.DETERMINERS.has(after);
  return at >= 0 && (!isCapital(passage.text) || plain);
}

/**
 * Who would speak a quotation beside this narration. A narrator does not speak for the players.
 * @type {(turn: Coreference, told: ResolvedSentence) => string}
 */
function speaking({ author, players }, told) {
  const player = among(told.words.at(0), "you your") || (!author && players.includes(told.actor));
  return told.spoken || (player && !isTag(told)) ? "" : told.actor;
}

/**
 * Who speaks a quotation that stands alone. After another character has spoken, that is not known.
 * @type {(turn: Coreference, voices: string[]) => string}
 */
function usualVoice({ author, speaker, story }, voices) {
  if (author) return voices.slice(-2).every((voice) => voice === author) ? author : "";
  return voices.length || (speaker && speaker !== "the assistant") ? "" : story.one("voiced");
}

/**
 * Give each spoken sentence its voice, and list those of the quotations.
 * @param {Coreference} turn
 */
export function giveVoices(turn) {
  const { told: sentences, author, firstPerson } = turn;
  /** @type {string[]} */
  const voices = [];
  let voice = "";
  sentences.forEach((told, i) => {
    if (told.passage.opens) voice = "";
    if (told.mode === "said") {
      told.voice ||= author;
    } else if (told.mode !== "quoted") {
      // One who writes "I" and has begun to speak goes on, whatever the others do meanwhile.
      const other = firstPerson && voice === author && !isTag(told) ? "" : speaking(turn, told);
      // After the author has spoken, a walk-on's deed leaves it open who speaks next.
      const doubted = other && author && voice === author && !isCapital(other) && other !== voice;
      voice = doubted && !isTag(told) ? "?" : other || voice;
    } else if (!told.passage.opens && sentences[i - 1].mode === "quoted") {
      told.voice = sentences[i - 1].voice;
    } else {
      const next = sentences.slice(i + 1, i + 4 * T.RECENT).find((one) => one.mode !== "quoted" || one.passage.opens);
      const after = next && !next.passage.opens ? [next] : [];
      const beside = firstPerson ? [] : [...after, ...sentences.slice(Math.max(i - 1, 0), i)];
      if (after.some(isTag)) voice = after[0].actor;
      else voice ||= beside.map((one) => speaking(turn, one)).find(Boolean) ?? usualVoice(turn, voices);
      voices.push((told.voice = voice === "?" ? "" : voice));
    }
  });
  return voices;
}
