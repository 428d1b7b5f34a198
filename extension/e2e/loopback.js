// The two servers that SillyTavern talks to in the test: a mock model, and a git host.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { brokenRules } from "./providers.js";

export async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { port, url: `http://127.0.0.1:${port}`, close };
}

/**
 * An OpenAI-compatible model, for chat and text completion. It records each prompt as a list of messages, and in
 * `faults` each rule of a provider that one breaks. It answers from `replies` or with a stock line.
 * A reply is a text, or `{tool}` to call the tool of that name.
 */
export async function startModel() {
  const prompts = [];
  const replies = [];
  const faults = [];
  const server = await listen(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
    if (request.method === "GET") return send("application/json", JSON.stringify({ data: [{ id: "mock" }] }));
    if (!request.url.endsWith("/completions")) return response.writeHead(404).end();
    const { messages, prompt, stream } = await json(request);
    prompts.push(messages ?? [{ content: prompt }]);
    if (messages) faults.push(...brokenRules(messages));
    const text = replies.shift() ?? "Mm.";
    const call = { id: `call${prompts.length}`, type: "function", function: { name: text.tool, arguments: "{}" } };
    const reply = { role: "assistant", ...(text.tool ? { content: "", tool_calls: [call] } : { content: text }) };
    const answer = JSON.stringify({
      choices: [{ index: 0, text: reply.content, [stream ? "delta" : "message"]: reply, finish_reason: "stop" }],
    });
    if (stream) send("text/event-stream", `data: ${answer}\n\ndata: [DONE]\n\n`);
    else send("application/json", answer);
  });
  return { ...server, prompts, replies, faults };
}

/** Serves a repository of `paths` over git's smart protocol, which SillyTavern's shallow clone needs. */
export async function startGitHost(source, paths, folder) {
  for (const path of paths) cpSync(join(source, path), join(folder, path), { recursive: true });
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...words) => execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...words], { cwd: folder });
  git("init", "--quiet", "--initial-branch=main");
  git("add", ".");
  git("commit", "--quiet", "--message=Publish");

  return listen((request, response) => {
    const listing = request.method === "GET";
    response.setHeader("content-type", `application/x-git-upload-pack-${listing ? "advertisement" : "result"}`);
    if (listing) response.write("001e# service=git-upload-pack\n0000");
    const child = spawn("git", ["upload-pack", "--stateless-rpc", ...(listing ? ["--advertise-refs"] : []), folder]);
    if (!listing) (request.headers["content-encoding"] ? request.pipe(createGunzip()) : request).pipe(child.stdin);
    child.stdout.pipe(response);
  });
}
