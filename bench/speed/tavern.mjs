// How long a player waits for a reply in a long chat, in the real SillyTavern: from Send until the model is asked.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";

const USAGE = "usage: node bench/speed/tavern.mjs DATA [--against EXTENSION_FOLDER] [--messages 3000] [--repeats 3] [--write]";
const OURS = fileURLToPath(new URL("../../extension/qontext", import.meta.url));
const PAGE = new URL("../../docs/extension.md", import.meta.url);
const FIGURES = /(?<=<!-- figures: tavern-speed -->)[^]*?(?=<!-- end -->)/;
const FACT = "I work my mother's ring off my finger, and push it deep into the flour bin.";
const [QUESTION, ANSWER] = ["Where did I hide my mother's ring?", "flour bin"];
const SHORTEST = 150; // words
const LONGEST = 400;

/** @typedef {{first: number, back: number, recalled: boolean}} Timing in seconds */

/**
 * A chat made of other people's roleplay replies, used again as often as needed, with one fact early in it.
 * @param {string} data
 * @param {number} length
 */
function longChat(data, length) {
  /** @type {{cases: {turns: {text: string}[]}[]}} */
  const { cases } = JSON.parse(gunzipSync(readFileSync(join(data, "roleplay/sessions.json.gz"))).toString());
  const isProse = (/** @type {number} */ words) => words >= SHORTEST && words <= LONGEST;
  const texts = cases
    .flatMap(({ turns }) => turns.map(({ text }) => text))
    .filter((text) => isProse(text.split(/\s+/).length));
  return Array.from({ length }, (_, at) => ({
    name: at % 2 ? "Mira" : "Wren",
    is_user: at % 2 === 0,
    send_date: new Date(Date.UTC(2025, 0, 1) + 60_000 * at).toISOString(),
    mes: `${texts[at % texts.length]}${at === 10 ? `\n\n${FACT}` : ""}`,
  }));
}

/**
 * Opens the chat in a fresh page and asks at once; then visits another chat, returns and asks again.
 * The first reply has its full recall if it has the fact, and the same pack as a swipe of it gets.
 * @param {any} tavern
 * @param {{folder: string, mode: string}} system
 * @param {object[]} chat
 * @returns {Promise<Timing>}
 */
async function measure(tavern, { folder, mode }, chat) {
  const since = (/** @type {number} */ start) => (performance.now() - start) / 1000;
  async function ask() {
    const { prompts } = tavern.model;
    const [asked, start] = [prompts.length, performance.now()];
    await tavern.page.evaluate(`$("#send_textarea").val(${JSON.stringify(QUESTION)}), void $("#send_but").click()`);
    while (prompts.length === asked) {
      if (since(start) > 600) throw new Error("the model was not asked in ten minutes");
      await sleep(10);
    }
    const seconds = since(start);
    await tavern.idle();
    return { seconds, recalled: JSON.stringify(prompts.at(-1)).includes(ANSWER) };
  }

  await tavern.install(folder);
  await tavern.forgetSettings();
  await tavern.set({ mode });
  await tavern.showPanel(false);
  const name = await tavern.newChat(chat);
  const first = await ask();
  const pack = await tavern.lastPack();
  if (mode !== "regular") await tavern.command("/qontext-recall quiet=true anything");
  await tavern.generate(() => tavern.page.click(".last_mes .swipe_right"));
  const recalled = first.recalled && pack === (await tavern.lastPack());
  await tavern.newChat(chat.slice(1, 3));
  await tavern.openChat(name);
  const back = await ask();
  return { first: first.seconds, back: back.seconds, recalled };
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {{name: string, timings: Timing[]}[]} systems Qontext off first. */
function tableOf(systems) {
  const off = median(systems[0].timings.map(({ first }) => first));
  const rows = systems.map(({ name, timings }) => {
    const [first, back] = [median(timings.map((one) => one.first)), median(timings.map((one) => one.back))];
    const recalled = timings.every((one) => one.recalled) ? "yes" : "no";
    return `| ${name} | ${first.toFixed(1)} | ${(first / off).toFixed(1)} | ${back.toFixed(1)} | ${recalled} |`;
  });
  const heading = `| Median of ${systems[0].timings.length} | First reply, s | Times off | On returning, s | Full recall |`;
  return [heading, "|---|---:|---:|---:|---|", ...rows].join("\n");
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      against: { type: "string" },
      messages: { type: "string", default: "3000" },
      repeats: { type: "string", default: "3" },
      write: { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  const [length, repeats] = [Number(values.messages), Number(values.repeats)];
  if (values.help || positionals.length !== 1 || !(length > 11 && repeats >= 1)) {
    console.log(USAGE);
    process.exit(values.help ? 0 : 2);
  }
  const chat = longChat(positionals[0], length);
  const systems = [
    { name: "Qontext off", folder: OURS, mode: "regular" },
    { name: "Qontext", folder: OURS, mode: "augment" },
    ...(values.against ? [{ name: "The other version", folder: resolve(values.against), mode: "augment" }] : []),
  ].map((system) => ({ ...system, timings: /** @type {Timing[]} */ ([]) }));

  // By its address, so that the type checker, which covers no tests, leaves it alone.
  const { Tavern } = await import(new URL("../../extension/e2e/tavern.js", import.meta.url).href);
  const tavern = new Tavern();
  try {
    await tavern.start();
    await tavern.newCharacter("Mira");
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (const system of systems) {
        system.timings.push(await measure(tavern, system, chat));
        console.error(system.name, JSON.stringify(system.timings.at(-1)));
      }
    }
  } finally {
    await tavern.stop();
  }

  const characters = chat.reduce((sum, { mes }) => sum + mes.length, 0);
  const table = tableOf(systems);
  console.log(`${length} messages, ${characters} characters\n\n${table}`);
  if (values.write) writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(FIGURES, `\n\n${table}\n\n`));
}

await main();
