// The rules that OpenAI and Anthropic have for the messages of a request.
import { fileURLToPath } from "node:url";
import { setConfigFilePath } from "sillytavern/src/util.js";

// SillyTavern's server turns a request into Anthropic's form, with a module that reads its configuration when loaded.
setConfigFilePath(fileURLToPath(new URL("../node_modules/sillytavern/default/config.yaml", import.meta.url)));
const { convertClaudeMessages } = await import("sillytavern/src/prompt-converters.js");

const isText = (text) => typeof text === "string" && text.trim() !== "" && text.isWellFormed();

function* brokenForOpenAI(messages) {
  if (!messages.length) yield "there must be a message";
  let unanswered = new Set();
  for (const { role, content, name, tool_calls: calls, tool_call_id: answers } of messages) {
    if (!["system", "user", "assistant", "tool"].includes(role)) yield `unknown role ${role}`;
    if (!calls && !isText(content)) yield "a message must have text";
    if (name !== undefined && !/^[\w-]{1,64}$/.test(name)) yield `bad name ${name}`;
    if (role === "tool") {
      if (!unanswered.delete(answers)) yield "a result must follow its call";
    } else {
      if (unanswered.size) yield "a call must be followed by its result";
      unanswered = new Set(calls?.map(({ id }) => id));
    }
  }
  if (unanswered.size) yield "a call must be followed by its result";
}

function* brokenForAnthropic(messages) {
  const ids = (message, type, field) =>
    (message?.content ?? []).flatMap((block) => (block.type === type ? block[field] : [])).sort().join();
  if (messages[0]?.role !== "user") yield "the first message must be the user's";
  for (const [at, { role, content }] of messages.entries()) {
    if (role !== (at % 2 ? "assistant" : "user")) yield "roles must alternate";
    if (!content.length || content.some(({ type, text }) => type === "text" && !isText(text))) {
      yield "a message must have text";
    }
    const results = content.filter(({ type }) => type === "tool_result");
    if (results.some((block, place) => content[place] !== block)) yield "results must open their message";
  }
  for (let at = 0; at <= messages.length; at++) {
    const [calls, results] = [ids(messages[at - 1], "tool_use", "id"), ids(messages[at], "tool_result", "tool_use_id")];
    if (calls !== results) yield "calls and results must pair";
  }
  const last = messages.at(-1);
  if (last?.role === "assistant" && /\s$/.test(last.content.at(-1)?.text ?? "")) {
    yield "a reply that is to be continued must not end in a space";
  }
}

/** The rules that a request breaks: as it is for OpenAI, and for Anthropic as SillyTavern by default converts it. */
export function brokenRules(messages) {
  const names = { startsWithGroupName: () => false };
  const converted = convertClaudeMessages(structuredClone(messages), "", false, true, names).messages;
  return [
    ...[...brokenForOpenAI(messages)].map((rule) => `OpenAI: ${rule}`),
    ...[...brokenForAnthropic(converted)].map((rule) => `Anthropic: ${rule}`),
  ];
}
