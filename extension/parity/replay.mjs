// Replay a scenario through the JavaScript port. The twin of replay.py.
import { FormatError, QontextMemory, RPMemory, Weave } from "../qontext/core/index.js";
import { len } from "../qontext/core/base/strings.js";

/** @typedef {[name: string, ...values: any[]]} Step One of `STEPS`, and its arguments. */
/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {"chat" | "roleplay"} kind
 * @property {{maxEntries?: number | null, speakers?: "all" | "user", weave?: number}} [options]
 * @property {Step[]} steps
 */

const KINDS = { chat: QontextMemory, roleplay: RPMemory };

/** @type {Record<string, (text: string) => number>} */
const MEASURES = {
  characters: len,
  words: (text) => text.match(/[^ \n]+/g)?.length ?? 0,
  tokens: (text) => 3 + Math.floor(len(text) / 4),
};

/**
 * A knot with all that extraction found, so that a difference shows at its cause, and not in some later pack.
 * @param {import("../qontext/core/base/records.js").Knot} knot
 */
const described = (knot) => ({ ...knot.toJSON(), draft: knot._draft, prior: knot._prior });

/** @type {Record<string, (held: {memory: any}, ...values: any[]) => unknown>} */
const STEPS = {
  observe: ({ memory }, speaker, text, options) => memory.observe(speaker, text, options).map(described),
  add: ({ memory }, text, options) => memory.add(text, options),
  pin: ({ memory }, id, on) => memory.pin(id, on),
  retract: ({ memory }, id) => memory.retract(id),
  retractThread: ({ memory }, thread) => memory.retractThread(thread),
  expire: ({ memory }, before) => memory.expire(before),
  profile: ({ memory }, budget, about) => memory.profile(budget, { about }),
  forget: ({ memory }, text) => memory.forget(text),
  clear: ({ memory }) => memory.clear(),
  learn: ({ memory }, text) => memory.weave.learn(text),
  related: ({ memory }, word, count) => memory.weave.related(word, count),
  /** Go on with a new memory, which is given the weave of the old one. */
  share(held) {
    held.memory = new held.memory.constructor({ weave: held.memory.weave });
  },
  pack: ({ memory }, query, budget, unit = "characters") => memory.pack(query, budget, { measure: MEASURES[unit] }),
  /** The lines of a pack that leaves out the turns with these ids. */
  unshown: ({ memory }, query, budget, ids) =>
    memory.explain(query, budget, { shown: new Set(ids) }).map((/** @type {any} */ line) => line.text),
  explain: ({ memory }, query, budget, unit = "characters") =>
    memory
      .explain(query, budget, { measure: MEASURES[unit] })
      .map((/** @type {any} */ line) => ({ ...line, knot: line.knot.text, knots: undefined })),
  state: ({ memory }, name) => memory.state(name),
  scene: ({ memory }, budget, unit = "characters") => memory.scene(budget, { measure: MEASURES[unit] }),
  entries: ({ memory }) => memory.entries().map(described),
  stats: ({ memory }) => memory.stats(),
  load(held, data) {
    held.memory = held.memory.constructor.deserialize(data);
  },
  /** Save, and go on with what was saved. Python goes on with this text too, and its own must be the same bytes. */
  reload(held) {
    const saved = held.memory.serialize();
    STEPS.load(held, saved);
    return saved;
  },
};

/** @param {any} error */
function outcomeOf(error) {
  if (error instanceof FormatError) return { refused: "format" };
  if (error instanceof RangeError) return { refused: "value" };
  // Our checks say what a value must be. Any other TypeError is the engine's.
  if (error instanceof TypeError && / must be /.test(error.message)) return { refused: "type" };
  return { "crash in JavaScript": error.stack };
}

/**
 * The result of each step.
 * @param {Scenario} scenario
 */
export function replay({ kind, options: { weave, ...options } = {}, steps }) {
  const held = { memory: new KINDS[kind]({ ...options, weave: weave ? new Weave({ maxSentences: weave }) : null }) };
  return steps.map(([name, ...values]) => {
    try {
      return STEPS[name](held, ...values) ?? null;
    } catch (error) {
      return outcomeOf(error);
    }
  });
}
