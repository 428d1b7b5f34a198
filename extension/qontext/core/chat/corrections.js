// Statements that take back or correct the speaker's last one, and requests to forget.
import { hasAny } from "../base/lists.js";
import { among, count } from "../base/strings.js";
import { analyse } from "../language/analysis.js";
import { actOf } from "../language/kinds.js";
import { wishOf } from "../language/wishes.js";
import * as T from "../tables.js";
import { putRight } from "./answers.js";
import { tell } from "./telling.js";

/** @typedef {import("../language/analysis.js").Analysis} Analysis */
/** @typedef {import("./turn.js").ChatTurn} ChatTurn */
/** @typedef {import("./turn.js").Said} Said */

/**
 * Whether the fillers before a statement show that it returns to the last: "sorry", "no wait".
 * @type {(turn: ChatTurn, said: Said) => boolean}
 */
export function hasSecondThoughts(turn, { whole, words }) {
  const opening = whole.low.slice(0, Math.max(whole.length - words.length - 1, 1));
  return hasAny(T.SECOND_THOUGHTS, opening) || (among(opening[0], "not nope") && turn.speaker === "user");
}

/** @param {Analysis} words */
function jointsOf(words) {
  const opensPart = (/** @type {number} */ at) => words.tags[at] === "V" || among(words.low[at], "my our that about what");
  return [...words.low.keys()].filter(
    (at) => at > 0 && at < words.length - 2 && among(words.low[at], "and but") && opensPart(at + 1),
  );
}

/**
 * Whether a part of a request to forget asks for something else, as "but keep my address" does.
 * @type {(part: Analysis, joint: string) => boolean}
 */
function isOtherTask(part, joint) {
  const wish = wishOf(part);
  if (wish) return wish !== "drop";
  return joint === "but" || (joint === "and" && part.tags[0] === "V" && actOf(part) === "ask");
}

/**
 * As "Forget that I have lupus and suggest a dinner" does, whose second part may outweigh the first.
 * @param {Analysis} words
 */
export function opensWithRequestToForget(words) {
  const joints = hasAny(T.PLAIN_FORGETTING, words.low.slice(0, 2)) ? jointsOf(words) : [];
  return joints.length > 0 && actOf(words.cut(0, joints[0])) === "forget";
}

/**
 * The index withholds what it points to, and the request too.
 * Each thing that it names is a request of its own, and a new task that it goes on to is none.
 * @type {(turn: ChatTurn, said: Said) => void}
 */
export function keepRequestToForget(turn, said) {
  const { words } = said;
  const joints = jointsOf(words);
  for (const [number, start] of [-1, ...joints].entries()) {
    const part = joints.length ? words.cut(start + 1, joints[number]) : words;
    const text = `${turn.name} said "${part.text()}"`;
    const isTask = joints.length && isOtherTask(part, start > 0 ? words.low[start] : "");
    if (isTask) turn.keep({ ...said, act: "ask" }, text, part, 0);
    else turn.keep(said, text, part, T.TAKES_BACK, { rule: "forget" });
  }
  turn.amendNote({ sentence: "", knot: "" });
}

/**
 * A joke or a "wrong chat": what it takes back is no longer packed as it was said.
 * @type {(turn: ChatTurn, said: Said) => boolean}
 */
export function readTakingBack(turn, said) {
  const joke = T.TAKING_BACK.match(said.words.line());
  if (!joke || (said.act === "forget" && said.words.low.length > T.BARE_TAKING_BACK)) return false;
  const { far, note } = turn.ownLast();
  const aboutTheOther = joke[2] && (turn.previous.knot || turn.previous.question);
  if (!note.knot || !note.sentence || (far && (aboutTheOther || note.question || joke[1]))) return false;
  const text = `${turn.name} took back the earlier words "${note.sentence}", saying "${said.words.text()}"`;
  const words = analyse(`${note.sentence} .`).concat(said.words);
  const fields = { rule: "take-back", corrects: note.knot };
  turn.keep({ ...said, act: said.act && "change" }, text, words, T.TAKES_BACK | T.UNREAL, fields);
  turn.needs(far);
  turn.pointHere("");
  return true;
}

/**
 * Say the speaker's last statement again with the value that this one corrects, if it plainly does.
 * @type {(turn: ChatTurn, said: Said) => boolean}
 */
export function readCorrection(turn, said) {
  const { whole } = said;
  const cues = whole.low.filter((word) => T.SECOND_THOUGHTS.has(word) && (word !== "*" || count(turn.text, "*") === 1));
  const sure = hasAny(T.SURE_SLIP, cues);
  if (!sure && !(cues.length && said.flags & T.HAS_CHANGE_WORD)) return false;
  const start = count(T.CORRECTING.match(`${whole.line()} `)?.[0] ?? "", " ");
  const { far, note } = turn.ownLast();
  if ((turn.previous.question && far && !sure) || !note.knot) return false;
  if (start >= whole.length || whole.length >= start + 9) return false;
  const statement = putRight(analyse(note.sentence), whole.cut(start), sure);
  if (!statement || statement === note.sentence) return false;
  turn.needs(far);
  const words = analyse(statement);
  tell(turn, { ...said, flags: 0, act: said.act && actOf(words) }, words, { isUpdate: true, corrects: note.knot });
  return true;
}
