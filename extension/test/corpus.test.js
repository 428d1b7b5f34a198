// The examples in bench/data/corpus, whose first lines give their format. Python's tests run them too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { QontextMemory } from "../qontext/core/index.js";

const corpus = readFileSync(new URL("../../tests/chat/corpus.txt", import.meta.url), "utf8");

function shown({ outdated, text, _draft: { rule } }) {
  return (
    (outdated ? "~" : "") + text.replaceAll("\n", "\\n") + (["", "state", "event"].includes(rule) ? "" : ` <${rule}>`)
  );
}

test("every example of the chat corpus", () => {
  const entries = [...corpus.matchAll(/^([^ #\n].*)((?:\n {2}.*)+)/gm)];
  assert.ok(entries.length > 200);
  for (const [, script, checks] of entries) {
    const memory = new QontextMemory();
    for (const turn of script.split(" | ")) {
      const [, speaker = "user", text] = /^(?:(\w+)> )?(.*)$/.exec(turn);
      memory.observe(speaker, text.replaceAll("\\n", "\n"));
    }
    for (const check of checks.split("\n  ").slice(1)) {
      if (check[0] === "=") {
        assert.equal(memory.entries().map(shown).join(" | "), check.slice(2), script);
        continue;
      }
      const [query, wanted] = check.slice(2).split(": ");
      const pack = memory.pack(query, 300);
      for (const part of wanted.split(" | "))
        assert.equal(pack.includes(part.slice(1)), part[0] === "+", `${part}: ${pack}`);
    }
  }
});
