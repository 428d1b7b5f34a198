// The end-to-end tests hold every request to these rules, so each has to be able to fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { brokenRules } from "../e2e/providers.js";

const [system, user, assistant] = ["system", "user", "assistant"].map((role) => ({ role, content: "Well?" }));
const call = { role: "assistant", tool_calls: [{ id: "a", function: { name: "roll", arguments: "{}" } }] };
const result = { role: "tool", tool_call_id: "a", content: "four" };

test("a request with a tool call and a system message in mid-chat is valid", () => {
  assert.deepEqual(brokenRules([system, user, call, result, assistant, system, user]), []);
});

for (const [fault, messages, rules] of [
  ["a pack between a call and its result", [user, call, user, result], /OpenAI: a call.*Anthropic: results must open/],
  ["a result whose call was dropped", [user, result], /OpenAI: a result.*Anthropic: calls and results/],
  ["a call whose result was dropped", [user, call], /OpenAI: a call.*Anthropic: calls and results/],
  ["a blank message", [{ role: "user", content: " " }], /OpenAI: .*text.*Anthropic: .*text/],
  ["half an emoji", [{ role: "user", content: "\ud83d" }], /OpenAI: .*text.*Anthropic: .*text/],
  ["a name with a space", [{ ...user, name: "Old Tobin" }], /OpenAI: bad name/],
  ["a reply first", [assistant, user], /Anthropic: the first message/],
  ["a last reply that ends in a space", [user, { ...assistant, content: "And " }], /Anthropic: .*space/],
]) {
  test(`a request with ${fault} is not`, () => assert.match(brokenRules(messages).join(), rules));
}
