// The people, things and places that a clause brings up, each as a phrase that can stand in for a pronoun.
import { displayName, nameEnd, verbIndex } from "./grammar.js";
import { isAdverb, isFinite } from "./morphology.js";
import { among, endsWithAny } from "./strings.js";
import * as T from "./tables.js";
import { isWord } from "./text.js";

/** @typedef {import("./words.js").Words} Words */
/**
 * @typedef {object} Mentions
 * @property {{phrase: string, gender: string}[]} people The gender is "she", "he" or unknown.
 * @property {string[]} things "" cannot be named, but "it" may mean it; "*" is a name that any pronoun may mean.
 * @property {string[]} places
 */

/**
 * Whether a token can be part of a noun phrase.
 * @param {string} word
 */
export const isNominal = (word) =>
  isWord(word) && !T.STOP_WORDS.has(word) && !T.TIME_WORDS.has(word) && !isAdverb(word);

/** @param {string} noun */
const genderOf = (noun) => (T.WOMEN.has(noun) ? "she" : T.MEN.has(noun) ? "he" : "");

/**
 * Note the phrase whose determiner is at `i`, and give its end.
 * @param {Mentions} found
 * @param {Words} words
 * @param {number} i
 * @param {string} speaker
 */
function readPhrase(found, words, i, speaker) {
  const { low, raw } = words;
  let end = i + 1;
  for (; end < i + 4 && isNominal(words.at(end)); end++) {
    const word = low[end];
    if (end > i + 1 && (isFinite(word) || (T.PEOPLE.has(low[end - 1]) && !T.PEOPLE.has(word)) || word.endsWith("ing")))
      break;
  }
  const [before, head, after] = [words.at(i - 1), low[end - 1], words.at(end)];
  const has = low[i] !== "the" && low[0] === "i" && among(before, "have got") && T.PEOPLE.has(head);
  const phrase = [has || among(low[i], "my our") ? `${displayName(speaker)}'s` : "the", ...raw.slice(i + 1, end)].join(
    " ",
  );
  let named = end + Number(among(after, ", called named") || (after === "is" && T.PEOPLE.has(head)));
  if (among(words.at(named), "called named")) named++;
  const name = raw.slice(named, nameEnd(words, named)).join(" ");
  if (T.PEOPLE.has(head)) {
    found.people.push({ phrase: name ? `${phrase} ${name}` : phrase, gender: genderOf(head) });
  } else {
    const closed = !after || among(after, "called named ,") || T.TIME_WORDS.has(after);
    const whole = closed || (T.PREPOSITIONS.has(after) && after !== "of") || (i === 0 && isFinite(after));
    const single = end > i + 1 && !head.endsWith("s") && !among(head, "lot bit few while time");
    const plain = whole && single && !T.PREPOSITIONS.has(before) && !T.BE.has(before);
    found.things.push(!plain ? "" : name && among(words.at(named - 1), "called named") ? name : phrase);
  }
  return name ? nameEnd(words, named) : end;
}

/**
 * @param {Words} words
 * @param {string} speaker
 * @param {string} addressee
 */
export function mentions(words, speaker, addressee) {
  /** @type {Mentions} */
  const found = { people: [], things: [], places: [] };
  for (let i = 0, end; i < words.length; i = end) {
    const word = words.low[i];
    end = i + 1;
    if (among(word, "my our a an the")) {
      end = readPhrase(found, words, i, speaker);
    } else if (nameEnd(words, i) > i && !T.TIME_WORDS.has(word)) {
      end = nameEnd(words, i);
      const name = words.raw.slice(i, end).join(" ");
      const before = words.at(i - 1);
      const acts = i === 0 && verbIndex(words) === end && !endsWithAny(word, "ing s");
      const another = name !== speaker && name !== addressee && !name.endsWith("'s");
      if (among(before, "in to at from visited visiting near") || (before === "with" && words.at(i - 2) === "love")) {
        found.places.push(name);
      } else if (another && (among(before, "with met called named") || acts)) {
        found.people.push({ phrase: name, gender: "" });
      } else if (i) {
        found.things.push("*");
      }
    } else if (among(word, "her his") && T.PEOPLE.has(words.at(end))) {
      // A rival, who cannot be named.
      found.people.push({ phrase: `the ${words.low[end]}`, gender: genderOf(words.low[end]) });
      end++;
    }
  }
  return found;
}
