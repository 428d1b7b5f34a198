// The sentences that the user has had forgotten. They stay in their message, which keeps a digest of each.
//
// A *piece* is a sentence, or one sentence of a longer speech. Earlier releases kept the digest of a whole speech.
import { digest, sentences } from "./core/base/text.js";
import { erasablePieces, withoutPieces } from "./core/memory/cutting.js";

/** @typedef {{text: string, forgotten?: string[]}} Holder A line or a note. */

/**
 * The pieces of a text, each with what it was forgotten as, if it was: itself, or the speech that holds it.
 * @param {Holder} holder
 */
function piecesOf({ text, forgotten }) {
  const gone = new Set(forgotten);
  return sentences(text).flatMap((sentence) =>
    erasablePieces(sentence).map((piece) => ({ piece, goneAs: [sentence, piece].find((one) => gone.has(digest(one))) })),
  );
}

/**
 * The pieces that are not forgotten.
 * @param {Holder} holder
 */
export function keptPieces(holder) {
  return piecesOf(holder).flatMap(({ piece, goneAs }) => (goneAs ? [] : piece));
}

/**
 * What was forgotten of a text, each once.
 * @param {Holder} holder
 */
export function forgottenTexts(holder) {
  return holder.forgotten?.length ? [...new Set(piecesOf(holder).flatMap(({ goneAs }) => goneAs ?? []))] : [];
}

/**
 * What a line says, less what was forgotten.
 * @param {Holder} holder
 */
export function textOf(holder) {
  if (!holder.forgotten?.length) return holder.text;
  const all = piecesOf(holder);
  const places = new Set([...all.keys()].filter((place) => all[place].goneAs));
  return places.size ? withoutPieces(holder.text, all.map(({ piece }) => piece), places) : holder.text;
}

/**
 * A text without one of its `forgottenTexts`. The others stay forgotten, though the cut may move their bounds.
 * @param {Holder} holder
 * @param {string} erased
 * @returns {Required<Holder>}
 */
export function afterErasing(holder, erased) {
  const text = textOf({ text: holder.text, forgotten: [digest(erased)] });
  const others = piecesOf(holder).filter(({ goneAs }) => goneAs && goneAs !== erased);
  const kept = new Set(keptPieces(holder));
  const still = keptPieces({ text }).filter((one) => !kept.has(one) && others.some(({ piece }) => one.includes(piece)));
  return { text, forgotten: [...new Set(still.map(digest))] };
}
