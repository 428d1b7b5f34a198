import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { tags } from "../qontext/core/language/tagger.js";

const ROOT = new URL("../../", import.meta.url);
const STORIES = new URL("bench/data/stories/tune/", ROOT);
const ODD = ["", "'s", "-", "é", "İ", "ß-", "x\ny", "\ud83d", "日本", "😀A", "A😀", "ÉÉs", "a-", "-a", "ǅa", "__proto__"];
const IN_PYTHON = `import json, sys, qontext_memory
print(json.dumps([qontext_memory.tag_words(words) for words in json.loads(sys.stdin.buffer.read())]))`;

test("both languages give the same tags, to stories as written, in small letters and backwards", () => {
  const texts = readdirSync(STORIES).flatMap((name) => JSON.parse(readFileSync(new URL(name, STORIES), "utf8")).turns);
  const written = texts.flatMap(([, text]) => text.split(/(?<=[.!?]) /)).map((text) => text.match(/[\w'-]+|\S/gu) ?? []);
  const small = written.map((words) => words.map((word) => word.toLowerCase()));
  const sentences = [[], ODD, ...written, ...small, ...written.map((words) => [...words].reverse())];
  const input = JSON.stringify(sentences);
  const wanted = JSON.parse(execFileSync("python3", ["-c", IN_PYTHON], { cwd: ROOT, input }));
  assert.ok(sentences.length > 3000);
  assert.deepEqual(sentences.map(tags), wanted);
});
