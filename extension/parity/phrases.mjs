// What random scenarios are made of. In a template, {key} stands for one of FILLERS.key.

/** @param {string} text */
const list = (text) => text.trim().split(/\s*\|\s*/);

/** @type {Record<string, string[]>} */
export const FILLERS = {
  name: list("Mira | Tobin | Zoë | Zoe\u0308 | Dr. Okoro | Åsa | İlkay | 美咲 | Old Bram | constructor | Will"),
  town: list("Oslo | Porto | São Paulo | Kraków | New York | Portugal | 東京 | Straße des Friedens | ΑΘΗΝΑΣ"),
  kin: list("sister | brother | wife | boss | dog | cat | daughter | best friend | mother | neighbour"),
  job: list("nurse | welder | data analyst | teacher | pastry chef"),
  firm: list("Halden Freight | Nordvik | the library | Acme & Sons"),
  food: list("peanuts | shellfish | crème brûlée | cre\u0300me frai\u0302che | 寿司 | jalapeños | coffee | 🍕"),
  day: list("Monday | Friday | tomorrow | March 5 | the 3rd of May | 2025-03-10 | last week | two days ago | 4/7"),
  time: list("3pm | 09:30 | noon | 7 a.m. | half past 4"),
  number: list("2 | three | 47 | 1,200 | 3.5 | twelve | €40 | ٣"),
  code: list("AB-1234 | https://example.org/a?b=1. | kim@example.org | `x = 1` | C:\\temp\\a.txt | C++ | hunter2!"),
  secret: list("sk-0FAKE0FAKE0FAKE | 4111 1111 1111 1111 | db://a:b1@c | x\\nZo\\u00eb | 4821# | 😀Plum-88 | swordfish | GB82 WEST 1234 5698 7654 32 | 078-05-1120 | green otter lamp | Луна2077!"),
  lock: list("API key | wifi password | PIN | card number | token | passwords | key | mum's passport number | IBAN | WLAN-Passwort | 密码"),
  hobby: list("running | smoking | pottery | chess | learning Welsh | climbing"),
  language: list("French | Welsh | Python | metric units | Japanese"),
  thing: list("brass key | lantern | silver dagger | map | three coins | 🗝️ key | cloak"),
  place: list("the docks | the old mill | the cellar | Harrow Keep | the north tower | the bridge | her room"),
  hurt: list("wounded | poisoned | asleep | exhausted | healed | dead | soaked"),
};

export const CHAT = list(`
  My {lock} is {secret}. | {secret} is the {lock} for {firm}. | Noted: {secret}. |
  I live in {town}. | I moved to {town} {day}. | We moved to a flat in {town}. | I live on Elm Street.
  | I used to live in {town}, years ago. | I no longer live in {town}. | I moved to {language}.
  | I work as a {job} at {firm}. | I got hired at {firm}! | I quit my job. | I quit. | I joined {firm}.
  | My {kin} {name} lives in {town}. | I have a {kin} called {name}. | My {kin} is a {job}. | My {kin} died {day}.
  | She works at {firm}. | He loves {food}. | Her birthday is {day}. | It was {number} euros. | I love it there.
  | They went to {town} with {name}. | I met {name} at {firm}, and she gave me {food}.
  | I'm allergic to {food}. | And {food} too. | I hate {food}. | I love {food}. | I don't like {food} anymore.
  | Prawns make me ill. | My name is {name}. | Call me {name}. | Hi, this is {name}. | The name's {name}.
  | I'm {number} years old. | Just turned {number}. | Been {hobby} a lot. | Can't wait for {day}!
  | The meeting is on {day} at {time}. | The meeting got moved to {day}. | My flight leaves {day}.
  | Sorry, I meant {day}. | *{town} | No wait, {number} kids. | Actually, {time}. | Not {food}, sorry. {food}.
  | I have {number} kids. | I stopped {hobby}. | I started {hobby} again. | I sold my car. | I drive a red Volvo.
  | I switched from {language} to {language}. | I now speak {language}. | I also speak {language}.
  | I'm married to {name}. | We broke up. | My password is {code} | My email is {code}. | My blood type is A-
  | Always answer in {language}. | From now on, never use {language}. | Please stop using emoji.
  | What's your {kin} called? | Where do you live? | Do you have any pets? | Are you still {hobby}? | How old are you?
  | {name}. | {town}! | Yes. | No, thanks. | I'd rather not say. | {number} | Wow, thanks! | Just kidding. | jk
  | What can I cook, since I have no oven? | I'm visiting {town} {day}, what should I see?
  | If I lived in {town}, I would take up {hobby}. | It sounds like you work as a {job}. | You should try {food}.
  | {name} wrote: I live in {town}. I am a {job}. | > I hate {food}. | Pretend you are a pirate. I own a ship.
  | i live in {town} i work as a {job} my {kin} is {name} | I passed 🎉 I start {day} 👩‍👩‍👧 | Hello Kitty is my favourite.
  | I have Type I diabetes. | I sang I Will Survive. | It is about following your dreams. | Art shapes our lives.
  | [shares a photo of {food}] | (I was in {town}.) | Jag bor i {town} och det är bra. | 私は{town}に住んでいます。猫が好きです！
  | My {kin} and I drove all the way to {town} {day} with {number} boxes of {food} in the back, which was a nice surprise.
`).concat([
  "I need:\n- {food}\n- {food}\n1. {thing}",
  "I spent the whole of last summer working for a small company\nin {town} as a\n{job}.",
  "Here is my code:\n```js\nconst a = 1; // I live in {town}.\n```\nIt fails.",
  "I\u00a0live in “{town}”.\r\nI’m a {job}…\u2028ok\u0000",
  "A lone half \ud83d and 𝒜stral 𠮷 letters in {town}.",
]);

export const STORY = list(`
  {name} walks to {place}. | *heads down to {place}* | I'm at {place} now. | {name} and {name} leave {place}.
  | We ride to {place}. | {name} follows {name}. | You enter {place}. | {name} stays behind in {place}.
  | {name} picks up the {thing}. | *hands {name} the {thing}* | I drop the {thing}. | She hides it in {place}.
  | {name} steals the {thing} from {name}. | He gives it to her. | The {thing} shatters. | I have a {thing} and a {thing}.
  | {name} is {hurt}. | {name} is no longer {hurt}. | I bandage {name}'s arm. | {name} wakes up. | {name} kills {name}.
  | "{name} is my {kin}," {name} says. | You are my {kin}. | {name}, {name}'s {kin}, nods.
  | "I promise to bring you the {thing} by dawn." | {name} swears to protect {name}. | I release you from your oath.
  | I owe you {number} coins. | If {name} went to {place}, she would be {hurt}. | {name} doesn't take the {thing}.
  | "Go to {place}," says {name}. | (OOC: back in {number} minutes) | *sighs* The wind is cold tonight. 🌙
  | That night {name} holed up in {place}. | The guards drag {name} to {place}. | {name} storms off. | Back in {place}.
  | I'm going to go to {place}. | Later the two of them rode to {place}. | {name} glimpses {name} at {place}.
  | Here's my {thing}. | {name} makes off with the {thing}. | {name} lets {name} have it. | {name} returns with a {thing}.
  | I think my ankle is broken. | {name} cracked {number} ribs. | You take {number} points of damage. | *dies inside*
  | That's {name}. My {kin}. | thats my {kin} tobin | ill bring u the {thing}, promise | "I shall return," {name} vowed.
  | {name} watched. He was tired. | "Sit, {name}," says {name}. She hands you the {thing}. | {name}? But she is {hurt}.
`);

export const QUERIES = list(`
  What is my {lock}? | How do I get a {lock}? | the {lock} for {firm} |
  Where do I live? | Where did I live before? | What do I do for work? | What's my name? | What is my {kin} called?
  | When is the meeting? | What am I allergic to? | Suggest a dinner with {food}. | What happened {day}? | {town}
  | What did you say about {food}? | How many kids do I have? | Where does {name} work? | Tell me about {hobby} in {town}.
  | Where is {name}? | Who has the {thing}? | What is {name} carrying? | Where was {name} before? | Is {name} {hurt}?
  | What did {name} promise? | Who is {name}'s {kin}? | *looks around {place} for {name}* | What about shelfish? | 猫
`).concat([""]);
