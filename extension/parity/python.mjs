// One Python process that replays scenario after scenario.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const REPLAYER = fileURLToPath(new URL("replay.py", import.meta.url));

/**
 * @param {string} command
 * @param {string} [folder] Where qontext_memory.py is, if not at the repository's root.
 */
export function startPython(command, folder) {
  const child = spawn(command, folder ? [REPLAYER, folder] : [REPLAYER], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let cause = "it stopped";
  child.on("error", (error) => (cause = error.message));
  // A broken pipe also ends the output, which `replay` reports.
  child.stdin.on("error", () => {});
  return {
    /**
     * @param {import("./replay.mjs").Scenario} scenario
     * @returns {Promise<unknown[]>}
     */
    async replay(scenario) {
      child.stdin.write(`${JSON.stringify(scenario)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`${command} gave no results for ${scenario.name}: ${cause}`);
      return JSON.parse(value);
    },
    stop: () => child.stdin.end(),
  };
}
