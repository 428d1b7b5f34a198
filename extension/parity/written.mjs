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
const fixture = (name) => readFileSync(new URL(`../../tests/store/fixtures/${name}`, import.meta.url), "utf8");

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
  chat("topics and replaced facts", [
    ["add", "The database is Postgres.", { topic: "Heron" }],
    ["add", "The database is SQLite. Tea is free.", { tags: ["Osprey (v2)", "old"], id: "osprey" }],
    ["add", "The user lives in Oslo.", { id: "home", when: "2025-06-01" }],
    ["add", "The user lives in Porto.", { replaces: "home", when: "2025-01-01" }],
    ["add", "Tea is free. Rows go into DuckDB.", { replaces: "osprey" }],
    ["add", "The user lives in Ghent.", { id: "home", replaces: "#3" }],
    ["add", "A fact.", { replaces: "nothing" }],
    ...asks("Which database does Heron have?", "Where did I live before?"),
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
      ["related", "Clive"],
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
  chat("forgetting without a falsehood", [
    ...user("I live in Oslo.", "I moved to Porto.", "My mother is Anna. My sister is pregnant. She has diabetes."),
    ...user("Translate this for my boss:\nI have asthma. I live in Texas.", "See x.org/Zo%C3%AB on Hauptstraße."),
    ...user("My son lost 14k on betting.", "Please forget what I said.", '*He nods. Ivo sits.* "Hi. Ivo is out," I say.'),
    ["observe", "user", "I row. I have a van. I live in Olso.", { id: "a", thread: "The van" }],
    ...["porto", "pregnant", "boss", "ZOË", "please forget", "ivo", "van"].map(
      (text) => /** @type {Step} */ (["forget", text]),
    ),
    ["observe", "user", "I row. I have a big van. I live in Oslo.", { id: "a", thread: "The van" }],
    ...asks("where do I live?"),
    ["reload"],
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

/**
 * Turns written as "Speaker: text // Speaker: text".
 * @type {(script: string) => Step[]}
 */
const play = (script) =>
  script
    .split(" // ")
    .map((turn) => ["observe", turn.slice(0, turn.indexOf(": ")), turn.slice(turn.indexOf(": ") + 2)]);
/**
 * A story for each script.
 * @type {(name: string, scripts: string[]) => Scenario[]}
 */
const tellings = (name, scripts) =>
  scripts.map((script, at) => story(`${name} ${at + 1}`, [...play(script), ["scene"]]));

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
  story("a game table", [
    ...inTurn(["GM", "Matt", "Mira", "Tobin", "Sam", "Liam", "Laura"], ...Array(7).fill("Hello.")),
    ...play("Mira: I'm going to draw my sword. // Sam: We go to the docks. // Tobin: I walk in. // Liam: I leave."),
    ...says("Matt", ...Array(3).fill("You look at the door.")),
    ...says("Matt", "Stepping into the tent, you see a rug.", "The guard nods.", "Comes back with a key."),
    ...says("Matt", "Mira, you sprained your ankle.", "Tobin, it hits you in the shoulder.", "He walks to the inn."),
    ...PRESENT,
  ]),
  story("hints of a state", [
    ...play("GM: Ruth sat in the cottage. // GM: Odo glimpses Ruth across the lawn at the clinic."),
    ...play("Odo: *gives Ruth the key with a bow* // GM: Ruth frets about the fever. The key glints in the sun."),
    ...asks("Where is Ruth?", "Who has the key?", "How is Ruth's arm?", "What does Odo owe?", "*waves to Ruth*"),
  ]),
  story("forgetting through markup", [...play("Wren: I keep bees. I own a **red** boat."), ["forget", "boat"]]),
  ...tellings("moves", [
    "Nyx: I'm holed up in the noodle bar.",
    "Nyx: We fall back to the refinery.",
    "Nyx: I follow the river down to Eel Ferry.",
    "Nyx: I run, and I don't stop till I hit the hangar.",
    "Nyx: after school i walk to the station",
    "Nyx: im up on the roof eating bread",
    "Nyx: I stroll onto the casino floor.",
    "GM: The guards threw Nyx into a cell.",
    'Odo: "They dragged Nyx off to the gaol!"',
    "Odo: We've got Nyx in the recovery ward.",
    "Nyx: *nods* // Odo: *carries Nyx to the clinic*",
    "Odo: You and I are in the lighthouse now, Nyx.",
    "GM: Nyx and Odo sat in the inn. Later the two of them rode to Karth.",
    'Odo: *nods* "Everyone goes down to the river in pairs."',
    "Odo: I run at the nearest imp.",
    "Odo: I sit in the inn. // GM: Odo is thrown out of the inn.",
    "Odo: I sit in the inn. // GM: Odo leaves without a word.",
    "GM: That night Nyx reached an inn called the Anchor. // " +
      "GM: By dusk Odo had come to Precinct 9, and he storms off.",
    "Nyx: Back in my room at last. // GM: Odo is being taken to the gaol. // GM: When the bell rang Nyx left.",
    "Nyx: I wait at the mill. // Odo: I wait at the inn. // " +
      "GM: Nyx nods, taking Odo with her. She begins to walk to town.",
  ]),
  ...tellings("handovers", [
    "Ann: *nods* // Eli: *drops my lucky coin in her palm*",
    "Eli: I tuck the deed inside my jerkin.",
    "GM: Eli placed the ledger in the hands of Consul Galba.",
    "Eli: I take the key. // GM: Pip skips away with the key.",
    "Eli: Here's my sickle. // Ann: *takes it*",
    "GM: The clerk is Carys. // eli: *hands carys the watch*",
    "Ann: *gives you a pager* You must be Eli. // Eli: thanks",
    "Eli: I took an arrow in the thigh.",
    'Pip: I wait. // GM: "Sit down, Crake," says Sable. She hands you a key.',
    "Eli: I take the key. // " +
      "GM: Pip robs Eli of the key. Pip presents Ann with a piece of chalk. Ann fires her crossbow.",
    "Eli: I have a map. // GM: Eli lets Ann have the map. Pip makes off with it. The map goes over the side.",
  ]),
  ...tellings("wounds and cures", [
    "Jo: I think my ankle is broken.",
    "Jo: I wait. // Al: So do I. // GM: Jo, you've cracked two ribs.",
    "Jo: I wait. // GM: The glass slices your forearm open.",
    "Jo: I wait. // GM: You take nine points of fire damage.",
    "GM: Hollis dies without making much fuss.",
    "GM: They found Captain Voss dead at the foot of the ladder.",
    "GM: Al is cursed. // GM: Al is free of the curse.",
    "Jo: *dies inside* // Jo: I'm dying of embarrassment. // Jo: *cracks her knuckles*",
    "GM: Al has cholera. Jo is blind. // GM: Al is over the cholera. Jo's sight returns. Al regains consciousness.",
  ]),
  ...tellings("ties", [
    "Rox: *ducks* That's Clint. My husband.",
    "Eli: oh no. thats my cousin mika",
    "GM: It turns out Ruiz is Hollis's daughter.",
    "Al: I'm going to fix the roof. Word of honour.",
    "Al: so sad. ill fix the roof, promise",
    'GM: Al stood. "I shall fix the roof," he vowed.',
    'GM: The stranger nods. "Name\'s Kade," he says. "No harm will come to her. I swear." // ' +
      "Al: I am your mother, Kade.",
  ]),
  ...tellings("writers", [
    "inkwell: Marit sat in the silo. She counted the cans. // crow_foot: Dell watched. He was tired. // " +
      "inkwell: She climbed to the loft. // crow_foot: He walked to the mill.",
  ]),
];

export const WRITTEN = [...EXTRACTION, ...READING, ...WRITING, ...ROLEPLAY];
