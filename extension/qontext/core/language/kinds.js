// Gives each statement of a person's turn its kind, by a small learned model. kinds.py defines the terms.
import { div } from "../base/arithmetic.js";
import { hasAny, lazy, lookup, remembered, unique } from "../base/lists.js";
import { among } from "../base/strings.js";
import * as T from "../tables.js";
import { isBackground } from "./background.js";
import { direction } from "./meaning.js";
import { entriesOf } from "./run_ons.js";
import { leadAfter, turnInputs } from "./surroundings.js";
import { conceptsOf } from "./terms.js";
import { wishFeatures, wishOf } from "./wishes.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {import("./surroundings.js").Lead} Lead */
/**
 * @typedef {object} Verdict
 * @property {string} act
 * @property {number} margin How far its score lies above the next act's.
 * @property {boolean} inDoubt Whether the words may be someone else's.
 * @property {number} introduces The belief that it stands before or after someone else's words, and speaks of them.
 * @property {boolean} [quoted] It is taken for the writer's own only because its turn is background.
 */

/** @param {string} code */
const decoded = (code) => [...code].map((weight) => weight.charCodeAt(0) - T.WEIGHT_ZERO);

/**
 * A function from features to the sum of their weights, over the root of their number.
 * @type {(table: string, width: number) => (features: string[]) => number[]}
 */
function featureScorer(table, width) {
  const coded = lazy(() => new Map(entriesOf(table).map((entry) => [entry.slice(width), entry.slice(0, width)])));
  return (features) => {
    const sums = Array(width).fill(0);
    for (const feature of features) {
      const code = coded().get(feature) ?? "";
      for (let lane = 0; lane < code.length; lane++) sums[lane] += code.charCodeAt(lane) - T.WEIGHT_ZERO;
    }
    const size = Math.floor(Math.sqrt(4 * features.length));
    return sums.map((sum) => div(4 * sum, size));
  };
}

const wordScores = featureScorer(T.KIND_WORDS, T.NO_BELIEFS.length);
const facetScores = featureScorer(T.FACET_WORDS, T.FACETS.length);
const denseRows = remembered((/** @type {string} */ table) => entriesOf(table).map(decoded));

/**
 * A table has a row of weights for each input.
 * @type {(table: string, inputs: ArrayLike<number>) => number[]}
 */
function weighted(table, inputs) {
  const rows = denseRows(table);
  const sums = rows[0].map(() => 0);
  for (const [i, row] of rows.entries()) {
    if (inputs[i]) for (let lane = 0; lane < row.length; lane++) sums[lane] += row[lane] * inputs[i];
  }
  return sums;
}

/** @param {string[]} low */
const pairsOf = (low) => low.slice(1).map((word, i) => `${low[i]}_${word}`);

/** @param {number[]} scores */
const bestTwo = (scores) => [...scores].sort((a, b) => b - a);

/** @type {(words: Analysis, speaker: string) => string[]} */
function wordFeatures(words, speaker) {
  if (speaker === "assistant") return wordFeatures(words, "user").map((feature) => `@${feature}`);
  const [low, { tags }] = [["^", ...words.low.slice(0, T.MOST_WORDS), "$"], words];
  return [
    ...low,
    `~${words.at(tags.slice(0, T.OPENING_WORDS).indexOf("V"))}`,
    ...pairsOf(low),
    ...[1, 2, 3].map((count) => `<${tags.slice(0, count)}`),
    `<${low[1]}_${low[2]}`,
    `>${Math.min(div(low.length, 3), 6)}`,
    ...[...T.CAUTION].filter(([, [, plain]]) => hasAny(plain, low)).map(([act]) => `!${act}`),
    ...wishFeatures(words),
    ...(opensPretence(words) ? ["!pretence"] : []),
    ...words.terms(0, T.MOST_WORDS).map((term) => `=${term}`),
    ...unique(tags).map((tag) => `&${tag}`),
  ];
}

/** @param {Analysis} words */
function beliefsOf(words) {
  const scores = wordScores(wordFeatures(words, "user"));
  const [best, second] = bestTwo(scores.slice(0, T.OTHER_CUE));
  return scores.map((score, lane) => {
    const odds = lane < T.OTHER_CUE ? score - (score === best ? second : best) : score;
    return Math.min(Math.max(odds + T.FULL_BELIEF / 2, 0), T.FULL_BELIEF);
  });
}

/**
 * The act with the best score after caution, and its margin.
 * @type {(scores: number[], words: Analysis) => [string, number]}
 */
function bestAct(scores, words) {
  const wish = wishOf(words);
  const weighed = T.OWN_ACTS.map((act, i) => {
    if (act === "forget" && wish) return scores[i] - lookup(T.WISH_CAUTION, wish);
    const caution = T.CAUTION.get(act);
    return caution && !hasAny(caution[1], words.low) ? scores[i] - caution[0] : scores[i];
  });
  const [best, second] = bestTwo(weighed);
  return [T.OWN_ACTS[weighed.indexOf(best)], best - second];
}

/** @type {(scores: number[], beliefs: number[], words: Analysis) => Verdict} */
function verdictOf(scores, beliefs, words) {
  const [other, introduces] = [scores[T.OTHER_CUE], Math.max(beliefs[T.LEADS_CUE], beliefs[T.TRAILS_CUE])];
  const [act, margin] = other > 0 ? ["other", other] : bestAct(scores, words);
  return { act, margin, inDoubt: other > T.DOUBT && act !== "forget", introduces };
}

/**
 * Not so "I suppose" or "I can't imagine".
 * @param {Analysis} words
 */
function opensPretence(words) {
  return words.low.some((word, i) => T.PRETENDING.has(word) && !among(words.at(i - 1), "i not"));
}

/**
 * Few paste a sentence or two with no lead-in, and not many a paragraph with neither a lead-in nor a request.
 * @type {(statements: import("./statements.js").Statement[], beliefs: number[][], lead: Lead) => number}
 */
function trustIn(statements, beliefs, lead) {
  const sentences = statements.filter(({ goesOn }) => !goesOn).length;
  const framing = beliefs.reduce((most, row) => Math.max(most, row[T.LEADS_CUE]), lead.game);
  if (statements.length < 6 && sentences <= 2 && framing < T.FULL_BELIEF / 3) return T.TRUST;
  const onlyTells = beliefs.every((row) => Math.max(framing, row[T.ASK_BELIEF]) < T.FULL_BELIEF / 2);
  const isParagraph = statements.every(({ block }) => block.paragraph === statements[0].block.paragraph);
  return onlyTells && isParagraph && sentences < 7 ? T.TRUST / 2 : 0;
}

/**
 * Each statement's verdict, and what the turn leaves for the writer's next.
 * @type {(statements: import("./statements.js").Statement[], lead: Lead, replies: boolean) => [Verdict[], Lead]}
 */
export function judgeTurn(statements, lead, replies) {
  if (!statements.length) return [[], lead];
  const beliefs = statements.map(({ words }) => beliefsOf(words));
  let background = lead.game < T.FULL_BELIEF / 4 && isBackground(statements, beliefs);
  let trust = Math.max(trustIn(statements, beliefs, lead), background ? T.BACKGROUND_TRUST : 0);
  const verdicts = turnInputs(statements, beliefs, lead, replies).map((inputs, i) => {
    const hidden = weighted(T.KIND_HIDDEN, inputs).map((sum) => (sum > 0 ? div(sum, T.HIDDEN_DIVISOR) : 0));
    const sums = weighted(T.KIND_OUTPUT, [...hidden, ...beliefs[i], T.FULL_BELIEF]);
    const scores = sums.map((sum) => div(sum, T.OUTPUT_DIVISOR));
    scores[T.OTHER_CUE] -= trust;
    const [verdict, isOwn] = [verdictOf(scores, beliefs[i], statements[i].words), background];
    if (opensPretence(statements[i].words)) [trust, background] = [-T.TRUST, false];
    if (!(isOwn && verdict.inDoubt)) return verdict;
    const [act, margin] = bestAct(scores, statements[i].words);
    return { ...verdict, act, margin, inDoubt: false, quoted: true };
  });
  return [verdicts, leadAfter(statements, beliefs, lead)];
}

/**
 * A statement's act by its own words alone.
 * @param {Analysis} words
 */
export function actOf(words, speaker = "user") {
  return bestAct(wordScores(wordFeatures(words, speaker)), words)[0];
}

/**
 * Whether a statement is a refusal in one of the plain words. That spares most statements the model.
 * @param {Analysis} words
 */
export const plainlyRefuses = (words) => hasAny(lookup(T.CAUTION, "no")[1], words.low) && actOf(words) === "no";

/** @type {(words: Analysis, act: string) => string} */
export function facetOf(words, act) {
  const [low, said] = [["^", ...words.low.slice(0, T.MOST_WORDS)], words.terms(0, T.MOST_WORDS)];
  const byWords = facetScores(["^", `<${act}`, ...said, ...said.flatMap(conceptsOf), ...pairsOf(low)]);
  const byMeaning = weighted(T.FACET_DIRECTIONS, direction(said));
  const scores = byWords.map((score, lane) => score + div(byMeaning[lane], T.DIRECTION_DIVISOR));
  const best = Math.max(...scores);
  const facet = T.FACETS[scores.indexOf(best)];
  const akin = T.AKIN_FACETS.includes(facet) ? T.AKIN_FACETS : [facet];
  const rival = Math.max(...scores.filter((_, lane) => !akin.includes(T.FACETS[lane])));
  return best - rival >= T.LEAST_FACET_MARGIN || facet === "private" ? facet : "misc";
}
