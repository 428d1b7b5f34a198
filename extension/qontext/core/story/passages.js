// A turn of a story as passages: its sentences in their own words. Nothing here parses.
import { newDraft, newNote } from "../base/drafts.js";
import { nth } from "../base/lists.js";
import { endOf } from "../base/pattern.js";
import { Knot } from "../base/records.js";
import { count, len, partition, startsSmall, strip } from "../base/strings.js";
import { lower, sentences, tidy } from "../base/text.js";
import { readBlocks } from "../language/blocks.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("../recall/index.js").Index} Index */
/**
 * @typedef {object} Passage
 * @property {string} sentence As it was written.
 * @property {string} text With the quotation marks or asterisks that it stands within.
 * @property {boolean} opens Whether it is the first of a paragraph.
 */

/** @param {string} speaker */
export const shownName = (speaker) => (T.ROLES.includes(speaker) ? `the ${speaker}` : speaker);

/** @param {string} text */
function inCharacter(text) {
  if (!/ooc|\(\(|\/\//i.test(text)) return text;
  const kept = [];
  let start = 0;
  for (const match of T.OUT_OF_CHARACTER.all(lower(text))) {
    kept.push(text.slice(start, match.index));
    start = endOf(match);
  }
  return [...kept, text.slice(start)].map((part) => strip(part, " ")).join(" ");
}

/**
 * A turn without HTML, remarks out of character and a model's thinking. Actions get asterisks, and speech quotes.
 * @param {string} text
 */
export const storyParagraphs = (text) =>
  readBlocks(inCharacter(tidy(text))).map((block) =>
    T.OTHER_MARKUP.replace(block.text.replaceAll("\n", " "), (_, act, said) => (act ? `*${act}*` : `"${said}"`)),
  );

/**
 * Unlike a chat's sentences, these also end within a quotation, since a speech can be long.
 * @param {string} paragraph
 */
function paragraphSentences(paragraph) {
  /** @type {string[]} */
  const found = [];
  const unquoted = paragraph.replaceAll('"', "'");
  let end = 0;
  for (const piece of sentences(unquoted)) {
    const start = Math.max(unquoted.indexOf(piece, end), end);
    end = start + piece.length;
    const sentence = paragraph.slice(start, end);
    const isSpeechTag = startsSmall(sentence) && paragraph.slice(Math.max(start - 2, 0), start) === '" ';
    const action = T.LEADING_ACTION.match(sentence);
    if (found.length && (isSpeechTag || !T.WORD.search(sentence))) found[found.length - 1] += ` ${sentence}`;
    else if (action) found.push(action[1], sentence.slice(endOf(action)));
    else found.push(sentence);
  }
  return found;
}

/** @type {(sentence: string, before: string) => string} */
function marksAfter(sentence, before) {
  let marks = before;
  for (const mark of T.SPAN_MARK.texts(sentence)) marks = marks.includes(mark) ? marks.replace(mark, "") : marks + mark;
  return marks;
}

/** @type {(paragraphs: string[]) => Passage[]} */
export function splitPassages(paragraphs) {
  /** @type {Passage[]} */
  const passages = [];
  const starsPairUp = paragraphs.reduce((sum, paragraph) => sum + count(paragraph, "*"), 0) % 2 === 0;
  let marks = "";
  for (const paragraph of paragraphs) {
    marks = marks.includes("*") && starsPairUp ? "*" : ""; // only an action goes on into the next paragraph
    paragraphSentences(paragraph).forEach((sentence, place) => {
      const within = marks;
      marks = marksAfter(sentence, marks);
      const text = within + sentence + [...marks].reverse().join("");
      if (T.WORD.search(sentence)) passages.push({ sentence, text, opens: place === 0 });
    });
  }
  return passages;
}

/**
 * Whether a paragraph is a line of one of our own packs, which adds nothing when it is fed back in.
 * @type {(index: Index, paragraph: string) => boolean}
 */
function isEcho(index, paragraph) {
  if (paragraph.startsWith(T.PAST_MARK)) return true;
  const [label, , quoted] = partition(paragraph, ": ");
  if (len(label) > 60 || !quoted) return false;
  const knots = splitPassages(quoted.split(`${T.ELISION} `)).map(({ text }) => index.texts.get(text));
  return knots.some((knot) => knot?.subject === label && knot._draft.terms.length > 3);
}

/**
 * Index the passages of a turn that the index has just opened, if they are `wanted`.
 * @type {(index: Index, turn: import("../base/records.js").Turn, wanted: boolean) => void}
 */
export function tiePassages(index, turn, wanted) {
  const { speaker, text: written } = turn.record;
  const paragraphs =
    turn.reading && !written.includes(": ")
      ? turn.reading.text.split("\n")
      : storyParagraphs(written).filter((one) => !(speaker && isEcho(index, one)));
  const text = paragraphs.join("\n");
  if (turn.reading?.text !== text) {
    const subject = shownName(speaker);
    const drafts = splitPassages(paragraphs).map((one) =>
      newDraft({ text: one.text, subject, terms: terms(one.sentence), sentence: one.sentence }),
    );
    turn.reading = { text, context: [], drafts, note: newNote(speaker), reach: 0 };
    turn.script = null;
  }
  if (wanted) for (const draft of turn.reading.drafts) index.append(new Knot(draft, turn, index.knots.length));
}

/**
 * Passages that follow one another, as they were written.
 * @param {Knot[]} run
 */
export function quotedRun(run) {
  const [first, last] = [run[0], nth(run, -1)];
  const opening = first.text.slice(0, first.text.indexOf(first._draft.sentence));
  const closing = last.text.slice(last.text.indexOf(last._draft.sentence) + last._draft.sentence.length);
  return opening + run.map((knot) => knot._draft.sentence).join(" ") + closing;
}
