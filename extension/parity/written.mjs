// A scenario for each feature. They hold no expected values: Python's results are the expectation.
import { readFileSync } from "node:fs";
import { CLOSING } from "./files.mjs";

/** @typedef {import("./replay.mjs").Scenario} Scenario */
/** @typedef {import("./replay.mjs").Step} Step */

/** @type {(speaker: string, ...texts: string[]) => Step[]} */
const says = (speaker, ...texts) => texts.map((text) => ["observe", speaker, text]);
/** @type {(...texts: string[]) => Step[]} */
const user = (...texts) => says("user", ...texts);
/** @type {(speakers: string[], ...texts: string[]) => Step[]} */
const inTurn = (speakers, ...texts) => texts.map((text, at) => ["observe", speakers[at % speakers.length], text]);
/** @type {(...queries: string[]) => Step[]} */
const asks = (...queries) =>
  queries.flatMap((query) => [60, 300, 2000].map((budget) => /** @type {Step} */ (["explain", query, budget])));
/** @type {(when: string, text: string) => Step} */
const dated = (when, text) => ["observe", "user", text, { when }];
/** @type {(id: string, text: string) => Step} */
const named = (id, text) => ["observe", "user", text, { id }];
/** @type {(count: number) => Step[]} */
const chores = (count) => Array.from({ length: count }, (_, at) => named(`c${at}`, `I painted fence panel ${at}.`));
/** @param {string} name */
const fixture = (name) => readFileSync(new URL(`../../docs/fixtures/${name}`, import.meta.url), "utf8");

/** @type {(kind: Scenario["kind"]) => (name: string, steps: Step[], options?: Scenario["options"]) => Scenario} */
const maker =
  (kind) =>
  (name, steps, options = {}) => ({ name: `written ${name}`, kind, options, steps: [...steps, ...CLOSING] });
const [chat, story] = [maker("chat"), maker("roleplay")];

const EXTRACTION = [
  chat("persons", [
    ...inTurn(
      ["Ana", "Ben"],
      "Hey Ben! I teach and paint, and my wife and I cook.",
      "You told me you hate your commute.",
    ),
    ...says("Ana", "We drove to Lyon, and it rained on us.", "I hurt myself. That coat is mine.", "So do I."),
    ...says("system", "You are a helpful assistant."),
    ...says("tool", '{"order": 4471, "status": "shipped"}'),
    ...asks("What does Ana teach?", "order 4471"),
  ]),
  chat("pronouns", [
    ...user("My sister Ines is a vet.", "[shares a photo]", "She moved to Porto.", "I love it there."),
    ...user("I bought a kayak.", "It is green.", "I speak French.", "And Welsh too.", "I met Sam.", "She sings."),
    ...asks("Where is my sister?", "What colour is my kayak?"),
  ]),
  chat("short answers", [
    ...inTurn(["assistant", "user"], "What's your dog called?", "Biscuit.", "Do you have any kids?", "Yes."),
    ...inTurn(["assistant", "user"], "Where do you live?", "Rather not say.", "Do you still smoke?", "I quit."),
    ...inTurn(["assistant", "user"], "It sounds like you are a nurse.", "No.", "When is it?", "It's on Friday."),
    ...asks("What is my dog called?", "Do I smoke?"),
  ]),
  chat("slips, joined verbs and markup", [
    ...user("I flew to Graz, I mean Linz.", "The call is at 3, sorry, I mean 4pm, as usual", "Born in Tartu."),
    ...user("I peel and dice the onions.", "<b>I live in Oslo.</b>", "I moved to Porto.", "I live in Oslo."),
    ...user("I met Anna and her mother. She is a vet.", "My tablet is a Kindle.", "I swapped the Kindle for an iPad."),
    ...asks("Recommend a tablet", "Where do I live?"),
  ]),
  chat(
    "thinning",
    [
      ...chores(6).flatMap((_, at) =>
        says("Ana", `I sold lot ${at} in Graz. That is so inspiring and great${"!".repeat(at)}`),
      ),
      ...says("Ben", "Keep going, it is worth it. I bought a cello.", "Life is beautiful. I teach in Linz."),
      ...asks("What did Ana sell?", "What is inspiring?"),
    ],
    { maxEntries: 8 },
  ),
  chat("lists, echoes and added facts", [
    ...user("I'm allergic to latex and kiwi.", "I'm no longer allergic to latex.", "My son skis.", "So do I."),
    ...user(
      "I work at Bosch and live in Graz.",
      "I left Graz for the weekend.",
      "My car is a mess.",
      "I ain't got time.",
    ),
    ...user("I take 10mg of ramipril.", "My doctor raised it to 20mg.", "What is Mars?", "Just kidding."),
    ...user("I have a cat.", "She's called Mia.", "My wife is vegan but I'm not.", "Fix the grammar. I is a vet."),
    ...inTurn(["assistant", "user"], "Are you allergic to anything?", "Yes.", "Do you mind if I swear?", "Sure."),
    ["add", "The user lives in Oslo."],
    ["add", "The limit is 5.", { topic: "uploads" }],
    ["add", "The limit is now 9.", { topic: "uploads" }],
    ...asks("How much ramipril do I take?", "Where do I live?", "What is the limit?"),
  ]),
  chat("corrections", [
    ...user("My exam is on March 4.", "Sorry, the 5th.", "I have two kids and 4 cats.", "No wait, three kids."),
    ...user("I'm allergic to pecans.", "Not pecans, sorry. Pistachios.", "I live in Berln.", "*Berlin"),
    ...user("I own a yacht.", "Just kidding.", "I am 90. jk"),
    ...asks("When is my exam?", "What am I allergic to?", "Do I own a yacht?"),
  ]),
  chat("revisions", [
    ...user(
      "I live in Oslo.",
      "I live on Elm Street.",
      "I moved to Berlin.",
      "I moved to the sofa.",
      "I live in Oslo.",
    ),
    ...user(
      "I work at Nordvik.",
      "I quit my job.",
      "I have a girlfriend.",
      "We broke up.",
      "I like tea.",
      "I hate tea.",
    ),
    ...user(
      "I stopped running.",
      "I started running again.",
      "The demo is on Monday.",
      "The demo got moved to Friday.",
    ),
    ...asks("Where do I live?", "Where did I live before?", "When is the demo?", "Do I like tea?"),
  ]),
  chat("standing instructions", [
    ...user("Always answer in French.", "Never use emoji.", "From now on, answer in Welsh.", "My cat is called Miso."),
    ...asks("What is my cat called?", "Write a poem."),
  ]),
  chat("pasted text", [
    ...user(
      "My boss wrote: I am moving to Rome. I hate Mondays.",
      "> I am a pilot.",
      "Pretend I am a king. I own Wales.",
    ),
    ...user("I need:\n- rye flour\n- eggs", "I work for the\nharbour board.", "Run:\n```sh\nls. I am\n```\nIt fails."),
    ...asks("Where do I work?", "What do I need?"),
  ]),
  chat("scripts", [
    ...user("I love 🍕 and 👩‍👩‍👧!", "My name is Zoe\u0308.", "我住在北京。我喜欢猫！", "I visited İstanbul and ΑΘΗΝΑΣ."),
    ...user(
      "My 𠮷 sign costs 5€.",
      "half \ud83d pair\u0000",
      "My constructor is __proto__.",
      `a${"\u0301".repeat(700)}`,
    ),
    ...user(`I saw ${"😀 a long, long road ".repeat(60)}`, "", " \n"),
    ...asks("北京", "Zoë", "constructor", "𠮷", "istanbul"),
    ["forget", "ZOË"],
  ]),
];

const READING = [
  chat("dates", [
    dated("2024-02-29T23:30:00+05:30", "I ran a race last Saturday."),
    dated("2024-03-02", "I moved to Lyon yesterday."),
    dated("2023-12-31 08:00", "I live in Oslo."),
    dated("2024-03-09T10:00:00.123Z", "I ran a race last Saturday."),
    ...asks("What did I do on 2 March 2024?", "When did I run?", "What happened last week?", "Where do I live?"),
  ]),
  chat("measures and shown turns", [
    ...chores(40),
    ["pack", "fence panel 7", 12, "words"],
    ["pack", "fence", 30, "tokens"],
    ["pack", "fence", 0],
    ["unshown", "fence panel 39", 200, ["c38", "c39"]],
    ...asks("Which panle did I piant?", "zebra", ""),
  ]),
  chat("echoes", [...user("I keep bees."), ...says("assistant", "- the user keeps bees\nBees need water.")]),
  chat("the user alone", inTurn(["assistant", "user"], "I like jazz. Where do you live?", "Oslo."), {
    speakers: "user",
  }),
  chat(
    "weave",
    [
      ["learn", "Sourdough needs a starter. Feed the starter, then bake the sourdough."],
      ...user("My starter is called Clive."),
      ["related", "sourdough", 3],
      ...asks("sourdough"),
      ["reload"],
      ["forget", "bake"],
      ["learn", "Rye is dark. ".repeat(12)],
      ["share"],
      ["related", "rye"],
      ["related", "Clive"],
    ],
    { weave: 10 },
  ),
];

const WRITING = [
  chat("facts and pins", [
    ["add", "The gate code is 4471.", { topic: "house", tags: ["access"], pinned: true }],
    named("a", "I keep bees."),
    ["pin", "a"],
    ...asks("weather"),
    ["pin", "#1", false],
    ...asks("house access"),
  ]),
  chat("edits and retractions", [
    named("a", "I live in Oslo."),
    named("b", "I moved to Rome."),
    named("b", "I moved to Rome."),
    named("a", "I live in Bern."),
    ["entries"],
    ["retract", "b"],
    ["retract", "b"],
    ...asks("Where do I live?"),
    ["clear"],
    ...user("I keep bees."),
  ]),
  chat("forgetting", [
    named("a", "My sister Ines is a vet. I code in C++. I like C."),
    named("b", "She has a van."),
    ["observe", "Ines", "Hello there, I sing.", { session: "with Ines" }],
    ...["ines", "c++", "the user"].map((text) => /** @type {Step} */ (["forget", text])),
    named("a", "My sister Ines is a vet. I code in C++. I like C."),
  ]),
  chat(
    "eviction",
    [
      ...user("I'm allergic to peanuts.", "I live in Oslo.", "I moved to Rome."),
      ["add", "The gate code is 4471.", { pinned: true }],
      ...chores(60),
      ...user(Array.from({ length: 25 }, (_, at) => `I counted ${at} geese.`).join(" "), ...Array(60).fill("ok")),
      ["reload"],
      ...chores(5),
      ...asks("What am I allergic to?"),
    ],
    { maxEntries: 20 },
  ),
  chat("saved files", [
    ["load", fixture("memory-v1.json")],
    ...["", "[]", '{"format":"qontext","version":99}', fixture("story-v1.json")].map(
      (data) => /** @type {Step} */ (["load", data]),
    ),
    ["load", fixture("memory-v1.json").replace('"text"', '"txet"')],
  ]),
  chat("refusals", [
    ["observe", " ", "Hello."],
    ["observe", "user", 7],
    ["observe", "user", "Hello.", { session: 1.5 }],
    ["observe", "x".repeat(1001), "Hello."],
    dated("2025-02-30", "Hello."),
    dated("soon", "Hello."),
    ["add", " "],
    ["add", "A fact.", { tags: "one" }],
    ["pin", "nobody"],
    ["forget", "?!"],
    ["pack", "bees", -1],
    ["pack", "bees", 1.5],
    ["pack", null],
  ]),
];

/** @type {Step[]} */
const PRESENT = [["state", "Mira"], ["state", "tobin"], ["state", "Nobody"], ["scene"], ["scene", 12, "words"]];

const ROLEPLAY = [
  story("places and things", [
    ...says("Narrator", "Mira and Tobin enter the old mill. She picks up a brass key.", "Tobin stays behind."),
    ...says("Mira", "*hands Tobin the key and heads to the docks*", '"Go to the tower," I say. (OOC: brb)'),
    ...PRESENT,
    ...asks("Where is Mira?", "Who has the key?", "Where was Mira before?", "*looks for Tobin*"),
    ["retract", "#3"],
    ...PRESENT,
  ]),
  story("conditions, kin and promises", [
    ...inTurn(["Mira", "Tobin"], "I am wounded. Tobin is my brother.", "I promise to bring you a healer by dawn."),
    ...PRESENT,
    ...inTurn(["Narrator", "Mira"], "Mira is healed. Tobin falls asleep.", "I release you from your promise."),
    ...PRESENT,
    ...asks("What did Tobin promise?", "Who is Mira's brother?"),
    ["forget", "brother"],
  ]),
  story("eviction in a story", [...says("Mira", "*takes the lantern*"), ...chores(40), ...PRESENT], { maxEntries: 10 }),
  story("a saved story", [["load", fixture("story-v1.json")], ["add", "Mira is in the cellar."], ...PRESENT]),
];

export const WRITTEN = [...EXTRACTION, ...READING, ...WRITING, ...ROLEPLAY];
