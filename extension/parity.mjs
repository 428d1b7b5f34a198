// Replay scenarios through qontext_memory.py and through the JavaScript port, and fail on any difference.
import { parseArgs } from "node:util";
import { report } from "./parity/compare.mjs";
import { fileScenarios } from "./parity/files.mjs";
import { startPython } from "./parity/python.mjs";
import { randomScenario } from "./parity/random.mjs";
import { replay } from "./parity/replay.mjs";
import { WRITTEN } from "./parity/written.mjs";

const USAGE = `usage: node extension/parity.mjs [options] [FILE...]

Replays the written scenarios, random ones, and the cases, behaviour cases or story in each FILE.

  --random N     how many random scenarios (default: 50)
  --seed N       the seed of the first one (default: 1)
  --limit N      only the first N cases of each file
  --roleplay     read every case in the files as a roleplay
  --only TEXT    only the scenarios whose names hold this text
  --python PATH  the Python to run (default: python3)
  --source DIR   the folder of qontext_memory.py (default: the repository's root)`;
const MOST_REPORTS = 5;

function readOptions() {
  const { values, positionals: files } = parseArgs({
    allowPositionals: true,
    options: {
      random: { type: "string", default: "50" },
      seed: { type: "string", default: "1" },
      limit: { type: "string" },
      roleplay: { type: "boolean", default: false },
      only: { type: "string", default: "" },
      python: { type: "string", default: "python3" },
      source: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [random, seed, limit] = /** @type {const} */ (["random", "seed", "limit"]).map((name) => {
    const text = values[name];
    if (text !== undefined && !/^\d+$/.test(text)) throw new Error(`--${name} must be a whole number, not ${text}`);
    return Number(text ?? Infinity);
  });
  return { ...values, random, seed, limit, files };
}

/** @param {ReturnType<typeof readOptions>} options */
function* scenarios(options) {
  yield* WRITTEN;
  for (let count = 0; count < options.random; count++) yield randomScenario(options.seed + count);
  for (const path of options.files) yield* fileScenarios(path, options);
}

/** @param {ReturnType<typeof readOptions>} options */
async function compare(options) {
  const python = startPython(options.python, options.source);
  const counts = { scenarios: 0, steps: 0, different: 0 };
  try {
    for (const scenario of scenarios(options)) {
      if (!scenario.name.includes(options.only)) continue;
      const ours = replay(scenario);
      const steps = scenario.steps.map((step, at) => (step[0] === "reload" ? step.concat(ours[at]) : step));
      const theirs = await python.replay({ ...scenario, steps: /** @type {typeof scenario.steps} */ (steps) });
      const difference = report(scenario, theirs, ours);
      counts.scenarios++;
      counts.steps += steps.length;
      if (difference && ++counts.different <= MOST_REPORTS) console.log(`${difference}\n`);
    }
  } finally {
    python.stop();
  }
  if (!counts.scenarios) throw new Error(`no scenario's name holds "${options.only}"`);
  console.log(`${counts.different} of ${counts.scenarios} scenarios differ (${counts.steps} steps)`);
  return counts.different;
}

try {
  const options = readOptions();
  if (options.help) console.log(USAGE);
  else if (await compare(options)) process.exitCode = 1;
} catch (error) {
  console.error(`parity: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
