// What to recall for the next reply.
import { defusedLength } from "./defuse.js";

const RECENT = 4; // messages; in a group, the user's last message may be long past
const QUERY_LIMIT = 20_000; // characters, from the end of a message

/**
 * A pack for the user's newest message. What it leaves of the budget goes to the newest reply, which holds the subject
 * when the user only says "go on".
 * @param {import("./chat-memory.js").View} view
 * @param {number} budget
 * @param {Set<string>} shown the ids of the lines that the prompt already holds
 */
export function recall({ memory, lines }, budget, shown) {
  const recent = [...lines.values()]
    .filter((line) => line.message)
    .slice(-RECENT)
    .reverse();
  const cues = [recent.find((line) => line.message?.is_user), recent.find((line) => !line.message?.is_user)];
  /** @type {Set<string>} */
  const knots = new Set();
  for (const cue of cues) {
    const room = budget - defusedLength([...knots, ""].join("\n"));
    if (!cue || room <= 0) continue;
    const query = `${cue.speaker}: ${cue.text.slice(-QUERY_LIMIT)}`;
    const pack = memory.pack(query, room, { measure: defusedLength, shown });
    for (const knot of pack ? pack.split("\n") : []) knots.add(knot);
  }
  return [...knots].join("\n");
}
