import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const parity = (...words) =>
  spawnSync(process.execPath, [here("../parity.mjs"), "--random", "0", ...words], { encoding: "utf8" });

/** A folder with a qontext_memory.py that ends in these lines. */
function planted(t, lines) {
  const folder = mkdtempSync(join(tmpdir(), "qontext-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "qontext_memory.py"), `${readFileSync(here("../../qontext_memory.py"))}\n${lines}\n`);
  return folder;
}

test("the written scenarios and a case file give the same results in both languages", () => {
  const { status, stdout } = parity(here("../../docs/examples/cases.json"));
  assert.match(stdout, /^0 of \d+ scenarios differ/);
  assert.equal(status, 0);
});

const wrapping = (method, result) => `_old = ${method}\n${method} = lambda *given, **named: ${result}`;
const OLD = "_old(*given, **named)";
const NUDGE = 'NET_SCALE += 1e-10';
const PLANTS = [
  ["a knot", "persons", 'Knot.subject = "somebody"', /step 1 of \d+ differs at result\.0\.subject/],
  ["a score's last bits", "revisions", NUDGE, /differs at result\.\d+\.score/],
  ["a pack", "measures", wrapping("QontextMemory.pack", `${OLD} + "!"`), /step 41 .*\n.*\n.*\n +step +\["pack"/],
  ["a state", "places", wrapping("RPMemory.state", `{**${OLD}, "place": "Atlantis"}`), /Python +"Atlantis"/],
  ["the saved form", "echoes", wrapping("QontextMemory.serialize", `${OLD} + " "`), /step +\["reload"\]/],
  ["a refusal", "refusals", "QontextMemory.pin = lambda *given: None", /JavaScript +\{"refused":"value"\}/],
];

for (const [what, scenario, lines, shown] of PLANTS) {
  test(`a difference planted in ${what} is caught and shown`, (t) => {
    const { status, stdout } = parity("--source", planted(t, lines), "--only", `written ${scenario}`);
    assert.match(stdout, shown);
    assert.match(stdout, /1 of 1 scenarios differ/);
    assert.equal(status, 1);
  });
}

test("a run that compares nothing fails", (t) => {
  for (const [words, cause] of [
    [["--only", "no such name"], /no scenario's name/],
    [["--random", "many"], /whole number/],
    [["--only", "package", here("../package.json")], /needs "turns"/],
    [["--source", planted(t, "raise SystemExit")], /gave no results/],
    [["--python", join(planted(t, ""), "missing")], /ENOENT/],
  ]) {
    const { status, stderr } = parity(...words);
    assert.match(stderr, cause);
    assert.equal(status, 2);
  }
});
