// How fact-like a knot is, whatever the query.
import { div, log } from "../base/arithmetic.js";
import * as T from "../tables.js";
import { termSet } from "../language/terms.js";

const W = Object.fromEntries(T.TRAIT_WEIGHTS);

/**
 * Judge a knot that is about to be indexed against the knots before it.
 * @param {import("./index.js").Index} index
 * @param {import("../base/records.js").Knot} knot
 */
export function prior(index, { _draft: draft, _turn: turn }) {
  const { flags } = draft;
  const { speaker } = turn.record;
  const before = turn.number ? index.turns[turn.number - 1].knots.slice(-3) : [];
  const words = draft.terms.filter((term) => term[0] !== "#");
  const rare = words.filter((term) => (index.postings.get(term)?.length ?? 0) < 2);
  const unechoed = new Set(words);
  let echoes = 0;
  for (const other of before) for (const term of other._draft.terms) if (unechoed.delete(term)) echoes++;
  const solid = words.filter((term) => !termSet(T.VAGUE_WORDS).has(term));
  const { place } = turn;
  // The order of these additions is Python's, as another would round differently.
  let score = W.solid_words * log(1 + solid.length) + W.new_words * log(1 + rare.length);
  score += W.echo * (echoes / (words.length || 1));
  score += W.long_turn * log(1 + div(turn.characters, 400));
  if (flags & T.ASKS && speaker !== "user") score += W.small_talk_question;
  if (place < 3) score += W.opens_session;
  if (flags & T.ADDRESSES) score += W.addresses;
  if (flags & T.UNREAL) score += W.unreal;
  if (flags & T.HAS_TIME) score += W.timed;
  if (T.ROLES.includes(speaker)) {
    if ((flags & (T.IS_OWN | T.ASKS)) === T.IS_OWN && speaker === "user") score += W.user_own;
    score += W.late_in_chat * log(Math.min(1 + place, 8));
  }
  return score;
}
