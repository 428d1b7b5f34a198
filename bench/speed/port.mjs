// The JavaScript port's speed beside Python's, in processor time, each run in a fresh process.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { QontextMemory, RPMemory } from "../../extension/qontext/core/index.js";

const USAGE = "usage: node bench/speed/port.mjs DATA [--turns 5000] [--repeats 3] [--python python3]";
const SELF = fileURLToPath(import.meta.url);
const TWIN = ["-m", "bench.speed.port"];
const BUDGETS = [300, 1200];

/** @typedef {{kind: string, turns: string[][], questions: string[], budgets: number[]}} Job */
/** @typedef {{seconds: number[], checksum: string, version: string}} Timing To read, then to pack at each budget. */

/**
 * Seconds on all threads, so the engine's compilers and its garbage collector count too.
 * @param {() => void} action
 */
function timed(action) {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/**
 * @param {Job} job
 * @returns {Timing}
 */
function measure({ kind, turns, questions, budgets }) {
  const memory = new (kind === "roleplay" ? RPMemory : QontextMemory)({ maxEntries: null });
  /** @type {string[]} */
  const packs = [];
  const seconds = [
    timed(() => turns.forEach(([speaker, text, session, when]) => memory.observe(speaker, text, { session, when }))),
    ...budgets.map((budget) => timed(() => questions.forEach((question) => packs.push(memory.pack(question, budget))))),
  ];
  const checksum = createHash("sha256").update(packs.join("\n")).digest("hex");
  return { seconds, checksum, version: `Node ${process.versions.node}` };
}

/**
 * @param {string[]} command
 * @param {Job} [job]
 */
function run([program, ...words], job) {
  const input = JSON.stringify(job ?? null);
  return JSON.parse(execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" }));
}

/**
 * Each language's best times. They take turns, so that a busy spell falls on both.
 * @param {Job} job
 * @param {string} python
 * @param {number} repeats
 */
function race(job, python, repeats) {
  /** @type {Timing[][]} */
  const rounds = Array.from({ length: repeats }, () => [
    run([python, ...TWIN, "time"], job),
    run([process.execPath, SELF, "--worker"], job),
  ]);
  if (new Set(rounds.flat().map(({ checksum }) => checksum)).size > 1) {
    throw new Error(`the two languages gave different ${job.kind} packs: run extension/parity.mjs`);
  }
  return rounds[0].map(({ version, seconds }, language) => ({
    version,
    seconds: seconds.map((_, task) => Math.min(...rounds.map((round) => round[language].seconds[task]))),
  }));
}

/**
 * @param {string} data
 * @param {{turns: number, repeats: number, python: string}} options
 */
function printTable(data, { turns, repeats, python }) {
  const chat = run([python, ...TWIN, "job", data, String(turns)]);
  const asked = chat.questions.length;
  if (!asked) throw new Error(`the first ${turns} turns answer no question`);
  const tasks = [
    { name: `Read ${turns.toLocaleString("en")} turns, s`, scale: 1 },
    ...BUDGETS.map((budget) => ({ name: `\`pack\` at ${budget.toLocaleString("en")}, ms`, scale: 1000 / asked })),
  ];
  for (const kind of ["chat", "roleplay"]) {
    const [theirs, ours] = race({ ...chat, kind, budgets: BUDGETS }, python, repeats);
    if (kind === "chat") {
      console.log(`| Memory | Task | ${theirs.version} | ${ours.version} | Node / Python |`);
      console.log("| --- | --- | ---: | ---: | ---: |");
    }
    tasks.forEach(({ name, scale }, task) => {
      const [python, node] = [theirs.seconds[task], ours.seconds[task]];
      const figures = [python * scale, node * scale, node / python].map((figure) => figure.toFixed(2));
      console.log(`| ${[kind, name, ...figures].join(" | ")} |`);
    });
  }
  console.log(`\nA pack's time is the mean of ${asked.toLocaleString("en")} questions. Best of ${repeats}.`);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      turns: { type: "string", default: "5000" },
      repeats: { type: "string", default: "3" },
      python: { type: "string", default: "python3" },
      worker: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) console.log(USAGE);
  else if (values.worker) console.log(JSON.stringify(measure(/** @type {Job} */ (await json(process.stdin)))));
  else if (positionals.length !== 1) throw new Error(USAGE);
  else if (![values.turns, values.repeats].every((text) => /^[1-9]\d*$/.test(text))) throw new Error(USAGE);
  else printTable(positionals[0], { turns: +values.turns, repeats: +values.repeats, python: values.python });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
