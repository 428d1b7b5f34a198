// What the second layer of kinds.js sees around a statement: its neighbours, the layout and the manner.
import { div } from "../base/arithmetic.js";
import { nth, occurrences } from "../base/lists.js";
import { among } from "../base/strings.js";
import { isCapital } from "../base/text.js";
import * as T from "../tables.js";

/** @typedef {import("./statements.js").Statement} Statement */
/** @typedef {{game: number, other: number, neatness: number}} Lead What a turn leaves for judging the writer's next. */

/** @param {Statement} statement */
function neatnessOf({ words: { raw, low } }) {
  const marks = Number(isCapital(raw[0])) + Number('.!?",:'.includes(nth(low, -1))) + Number(!raw.includes("i"));
  return div(T.FULL_BELIEF * marks, 3);
}

/** @param {number[]} values */
const total = (values) => values.reduce((sum, value) => sum + value, 0);
/** @param {number[]} values */
const mean = (values) => div(total(values), values.length);
/** @type {(beliefs: number[][], lane: number) => number} */
const highest = (beliefs, lane) => beliefs.reduce((most, row) => Math.max(most, row[lane]), 0);
/** @param {boolean[]} tests */
const marks = (...tests) => tests.map((test) => (test ? T.FULL_BELIEF : 0));
/** @param {Statement} statement */
export const isSetOff = ({ block }) => among(block.kind, "quote code") || block.element !== "";

/**
 * For each place, the highest belief before it.
 * @type {(beliefs: number[][], lane: number) => number[]}
 */
function runningMax(beliefs, lane) {
  const found = [0];
  for (const row of beliefs.slice(0, -1)) found.push(Math.max(nth(found, -1), row[lane]));
  return found;
}

/** @param {Statement[]} statements */
function paragraphSpans(statements) {
  const keys = statements.map((statement) => `${statement.block.paragraph} ${isSetOff(statement)}`);
  const starts = [...keys.keys()].filter((i) => keys[i] !== keys[i - 1]);
  return starts.map((start, i) => [start, starts[i + 1] ?? keys.length]);
}

/** @type {(statements: Statement[], beliefs: number[][], start: number, end: number) => number[]} */
function paragraphInputs(statements, beliefs, start, end) {
  const [within, first, last] = [beliefs.slice(start, end), start === 0, end === statements.length];
  return [
    mean(within.map((row) => row[T.OTHER_CUE])),
    highest(within, T.ASK_BELIEF),
    first ? 0 : beliefs[start - 1][T.LEADS_CUE],
    last ? 0 : beliefs[end][T.TRAILS_CUE],
    8 * Math.min(end - start, 6),
    ...marks(first, last, !first && statements[start - 1].words.low.at(-1) === ":"),
  ];
}

/**
 * For each statement, the strongest signs of a request and of others' words before it and after it.
 * @param {number[][]} beliefs
 */
function extremesOf(beliefs) {
  const backwards = [...beliefs].reverse();
  const columns = [
    ...[T.ASK_BELIEF, T.OTHER_CUE, T.LEADS_CUE].map((lane) => runningMax(beliefs, lane)),
    ...[T.ASK_BELIEF, T.OTHER_CUE, T.TRAILS_CUE].map((lane) => runningMax(backwards, lane).reverse()),
  ];
  return beliefs.map((_, i) => columns.map((column) => column[i]));
}

/**
 * For each statement, the inputs of the second layer. `replies` says whether another's turn came before.
 * @type {(statements: Statement[], beliefs: number[][], lead: Lead, replies: boolean) => number[][]}
 */
export function turnInputs(statements, beliefs, lead, replies) {
  const [neat, extremes] = [statements.map(neatnessOf), extremesOf(beliefs)];
  const rows = [];
  const allNeatness = total(neat);
  let [quoted, closed, colon] = [false, false, false];
  for (const [start, end] of paragraphSpans(statements)) {
    const [neatness, rest] = [neat.slice(start, end), statements.length - (end - start)];
    const elsewhere = rest ? div(allNeatness - total(neatness), rest) : lead.neatness;
    const paragraph = paragraphInputs(statements, beliefs, start, end);
    paragraph.push(elsewhere >= 0 ? mean(neatness) - elsewhere : 0);
    for (let i = start, opened = 0; i < end; i++) {
      const [statement, { low }] = [statements[i], statements[i].words];
      opened = Math.min(opened, T.FULL_BELIEF - beliefs[i][T.TRAILS_CUE]);
      const neighbours = [...(beliefs[i - 1] ?? T.NO_BELIEFS), ...(beliefs[i + 1] ?? T.NO_BELIEFS)];
      const place = marks(true, i === 0, i === start, i === end - 1, statement.goesOn, replies && i < 2);
      const layout = marks(colon, quoted || low[0] === '"', isSetOff(statement), closed);
      const manner = [neat[i], neat[i] - neat[0], neat[i] - nth(neat, -1), opened, lead.game, lead.other];
      rows.push([...beliefs[i], ...neighbours, ...paragraph, ...extremes[i], ...place, ...layout, ...manner]);
      colon = low.at(-1) === ":";
      if (occurrences(low, '"') % 2) quoted = !quoted;
      opened = Math.max(opened, beliefs[i][T.LEADS_CUE], colon ? div(2 * T.FULL_BELIEF, 3) : 0);
      closed ||= isSetOff(statement) || nth(low, -1).endsWith("```");
    }
  }
  return rows;
}

/**
 * A game goes on from turn to turn, until it fades or a statement ends it.
 * @type {(statements: Statement[], beliefs: number[][], lead: Lead) => Lead}
 */
export function leadAfter(statements, beliefs, lead) {
  const goingOn = Math.min(lead.game - T.GAME_FADES, T.FULL_BELIEF - highest(beliefs, T.TRAILS_CUE));
  const game = Math.max(goingOn, highest(beliefs, T.GAME_CUE));
  return { game, other: nth(beliefs, -1)[T.OTHER_CUE], neatness: mean(statements.map(neatnessOf)) };
}
