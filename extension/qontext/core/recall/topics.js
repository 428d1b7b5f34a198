// When a pack shows a fact's topic. "The database is Postgres" misleads if another project has a database too.
import { head, strip } from "../base/strings.js";
import { terms } from "../language/terms.js";
import * as T from "../tables.js";

/** @typedef {import("../base/records.js").Knot} Knot */
/** @typedef {import("./index.js").Index} Index */

/**
 * What an added fact is filed under: its topic, or else its tags.
 * @param {Knot} knot
 */
const factLabel = ({ _turn: { record } }) => record.topic || record.tags.join(", ");

/**
 * What goes before a fact if its text does not name its topic, and a fact filed otherwise has a word of it.
 * @param {Index} index
 * @param {Knot} knot
 */
export function topicMark(index, knot) {
  const label = factLabel(knot);
  if (!label || terms(label).every((term) => knot._draft.terms.includes(term)) || !hasRival(index, knot, label))
    return "";
  return `(topic: ${strip(head(T.NOT_IN_TOPIC_MARK.replace(label, " "), T.LONGEST_TOPIC_MARK), " ")}) `;
}

/**
 * @param {Index} index
 * @param {Knot} knot
 * @param {string} label
 */
function hasRival(index, knot, label) {
  const words = knot._draft.terms.filter((term) => term[0] !== "#" && term !== "user");
  return words.some((term) =>
    (index.postings.get(term) ?? []).slice(-T.MOST_FACTS_COMPARED).some((number) => {
      const other = index.knots[number];
      return !other._turn.record.speaker && factLabel(other) !== label;
    }),
  );
}
