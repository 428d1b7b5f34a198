// Text that is not the speaker's own, or not meant: what is pasted, quoted, made up or said as a joke.
import { newNote } from "./records.js";
import { len, startsSmall, strip } from "./strings.js";
import * as T from "./tables.js";
import { lower, tidy } from "./text.js";
import { Words } from "./words.js";

/** @typedef {import("./extractor.js").Extractor} Extractor */

/**
 * Join the lines of a sentence that was wrapped, and a list of short items to the line that brings it in.
 * @param {string} text
 */
export function unwrapped(text) {
  let [joined, last, listing] = ["", "", false];
  for (const line of tidy(text)
    .split("\n")
    .map((padded) => strip(padded, " "))) {
    const item = T.LIST_ITEM.match(line);
    const unfinished = line !== "" && !item && T.UNFINISHED.has(last.slice(last.lastIndexOf(" ") + 1));
    const wrapped = len(last) > 55 && startsSmall(last.slice(-1)) && startsSmall(line);
    /** @type {boolean} */
    const listed = item !== null && (listing || last.endsWith(":"));
    if (item && listed) joined += (listing ? ", " : " ") + item[1];
    else joined += (unfinished || wrapped ? " " : "\n") + line;
    [last, listing] = [line, listed];
  }
  return joined;
}

/**
 * "Just kidding" takes back the last knot of its turn or, said alone, the speaker's last statement.
 * @param {Extractor} extractor
 * @param {string} sentence
 */
function takeBack(extractor, sentence) {
  const { speaker, name, drafts } = extractor;
  if (drafts.pop()) extractor.note = newNote(speaker, extractor.addressee);
  if (drafts.length || sentence !== strip(extractor.text, " \n")) return;
  const earlier = extractor.notes().find(({ far, note }) => far > 0 && far < 3 && note.speaker === speaker);
  if (!earlier?.note.knot || earlier.note.question) return;
  const { sentence: said, knot } = earlier.note;
  extractor.reach = earlier.far;
  extractor.keep(`${name} was joking in saying "${said}"`, name, new Words(said), T.UNREAL, { corrects: knot });
}

/**
 * Keep pasted text and make-believe from becoming facts about the speaker. Say whether this sentence is such.
 * @param {Extractor} extractor
 * @param {string} sentence
 * @param {Words} words The sentence, cleaned.
 */
export function borrowed(extractor, sentence, words) {
  if (words.length < 5 && T.JOKING.match(words.line())) {
    takeBack(extractor, sentence);
    return true;
  }
  const mayOpen = sentence.includes(":") || T.BORROWING_VERBS.has(words.at(0));
  const opens = !extractor.borrowing && mayOpen && T.BORROWED.search(lower(sentence)) !== null;
  extractor.borrowing ||= opens;
  if (!(extractor.borrowing || sentence[0] === ">") || !words.terms().length) return false;
  if (opens && sentence.endsWith(":")) return false;
  const { name } = extractor;
  extractor.keep(`${name} ${opens ? "said" : "quoted"} "${words.text()}"`, name, words, T.UNREAL);
  return true;
}
