// Writes the manifest that SillyTavern wants at the root of a repository, from the one in qontext/.
//
//   node extension/root-manifest.mjs [--check]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const target = new URL("../manifest.json", import.meta.url);
const manifest = JSON.parse(readFileSync(new URL("qontext/manifest.json", import.meta.url), "utf8"));
for (const key of ["js", "css"]) manifest[key] = `extension/qontext/${manifest[key]}`;
const wanted = `${JSON.stringify(manifest, null, 2)}\n`;

if (!values.check) {
  writeFileSync(target, wanted);
} else if (!existsSync(target) || readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== wanted) {
  console.error("manifest.json is out of date: run `node extension/root-manifest.mjs`");
  process.exitCode = 1;
}
