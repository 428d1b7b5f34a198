import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

test("--check passes on the repository's manifest and fails on a missing or stale one", (t) => {
  const root = mkdtempSync(join(tmpdir(), "qontext-"));
  t.after(() => rmSync(root, { recursive: true }));
  const copy = (path) => cpSync(new URL(`../../${path}`, import.meta.url), join(root, path));
  const run = (...words) => spawnSync(process.execPath, [join(root, "extension/root-manifest.mjs"), ...words]).status;
  copy("extension/root-manifest.mjs");
  copy("extension/qontext/manifest.json");
  assert.equal(run("--check"), 1);
  copy("manifest.json");
  assert.equal(run("--check"), 0);
  appendFileSync(join(root, "manifest.json"), "{}");
  assert.deepEqual([run("--check"), run(), run("--check")], [1, 0, 0]);
});
