// The examples in tests/story/corpus.txt, whose first lines give their format. Python's tests run them too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RPMemory } from "../qontext/core/index.js";

const corpus = readFileSync(new URL("../../tests/story/corpus.txt", import.meta.url), "utf8");

function play(script) {
  const story = new RPMemory();
  for (const turn of script.split(" | ")) {
    const [, speaker, text] = /^(.+?)> (.*)$/.exec(turn);
    if (speaker === "+") story.add(text);
    else story.observe(speaker, text.replaceAll("\\n", "\n"));
  }
  return story;
}

test("every example of the story corpus", () => {
  let story, script;
  for (const line of corpus.split("\n").filter((text) => text && text[0] !== "#")) {
    if (line.startsWith("  @")) {
      const [, name, kind, wanted] = /^ {2}@ (.+) (\w+): ?(.*)$/.exec(line);
      assert.equal([story.state(name)[kind] ?? []].flat().join(" | "), wanted, script);
    } else if (line.startsWith("  ?")) {
      const [, query, wanted] = /^ {2}\? (.+?): ([+-].*)$/.exec(line);
      for (const part of wanted.split(" | "))
        assert.equal(story.pack(query).includes(part.slice(1)), part[0] === "+", `${script}: ${part}`);
    } else {
      [script, story] = [line, play(line)];
    }
  }
});
