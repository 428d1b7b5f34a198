// Which side of a life a query is about. The reader files each fact under a facet, such as health or work.
import { lazy } from "../base/lists.js";
import { coarse, direction, nearnessTo } from "../language/meaning.js";
import * as T from "../tables.js";

const directions = lazy(() => [...T.FACET_TERMS].map(([facet, terms]) => ({ facet, own: coarse(direction(terms.split(" "))) })));

/**
 * Each facet's cosine with a direction, in percent.
 * @param {Int8Array} aim
 */
export function facetCosines(aim) {
  const nearness = nearnessTo(aim);
  return new Map(directions().map(({ facet, own }) => [facet, nearness(own, 0) - 128]));
}
