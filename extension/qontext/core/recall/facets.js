// Which side of a life a query is about. The reader files each fact under a facet, such as health or work.
import { coarse, nearnessTo } from "../language/meaning.js";
import * as T from "../tables.js";

const CENTRES = [...T.FACET_CENTRES].map(([facet, bytes]) => ({
  facet,
  own: coarse(Int8Array.from(bytes.split(" "), (byte) => parseInt(byte, 16) - 128)),
}));

/**
 * Each facet's cosine with a direction, in percent.
 * @param {Int8Array} aim
 */
export function facetCosines(aim) {
  const nearness = nearnessTo(aim);
  return new Map(CENTRES.map(({ facet, own }) => [facet, nearness(own, 0) - 128]));
}
