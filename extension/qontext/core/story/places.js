// The actions that move people, and what the mention of a place shows.
import { sortedBy, unique } from "../base/lists.js";
import { lemma } from "../language/clauses.js";
import { among, startsWithDigit } from "../base/strings.js";
import * as T from "../tables.js";
import { isCapital, isWord } from "../base/text.js";
import { classesOf, isFormOf, headNouns, modifies, nounOf, phraseStart } from "./nouns.js";

/** @typedef {import("./sentence.js").Sentence} Sentence */
/** @typedef {import("./reader.js").Action} Action */

/**
 * Such as "in the cellar", from a phrase and the preposition before it.
 * @type {(sentence: Sentence, phrase: import("../language/clauses.js").Phrase, preposition: string) => string}
 */
function whereOf(sentence, phrase, preposition) {
  const [noun, owner] = [sentence.noun(phrase), sentence.told.owner(phrase.head)];
  let [text, link] = [sentence.wording(phrase), T.STANDING_AT.get(preposition) ?? "in"];
  if (owner && text.startsWith("the ") && (noun.endsWith("room") || T.HOMES.has(noun)))
    text = `${sentence.story.name(owner)}'s ${text.slice(4)}`;
  if (among(link, "in on at") && sentence.head(phrase) === phrase.head)
    link = T.OPEN_PLACES.has(noun) ? "on" : link === "on" && sentence.turn.prose ? "at" : link;
  return `${link} ${text}`;
}

/**
 * Those in the slots and those "with" them. A narrator's "you" who came together go on together.
 * @type {(sentence: Sentence, people: string) => string[]}
 */
function moversOf(sentence, people) {
  const [{ told, words }, { author, called, players }] = [sentence, sentence.turn.referents];
  const company = sentence.story.recall("company");
  const movers = [
    ...sentence.who(people),
    ...(sentence.clause.slots.get("with") ?? []).flatMap((one) => sentence.whom(one)),
  ];
  const you = sentence.phrases(people).some(({ head }) => words.low[head] === "you");
  const together = you && company.includes(told.hearer) && !(author || called || told.spoken);
  return unique([...movers, ...company.filter((who) => together && players.includes(who))]);
}

/** @type {Action} */
function move(sentence, people, slot, stated, link = "") {
  const { story, turn, clause } = sentence;
  const [phrase] = sortedBy(sentence.phrases(slot), ({ start }) => (slot === "to" ? -start : start));
  let movers = moversOf(sentence, people);
  const where = whereOf(
    sentence,
    phrase,
    link || (clause.lemma === "reach" ? "to" : sentence.words.at(phrase.start - 1)),
  );
  const confidence = sentence.confidence(stated, "place", phrase);
  if (turn.prose) {
    // Prose is full of steps across a room and of places remembered. Such a one only adds to the evidence.
    const known = [turn.referents.author, T.NEWCOMER];
    movers = movers.filter((who) => known.includes(who) || (story.knows(`met ${who}`) && clause.lemma !== "be"));
    if (sentence.head(phrase) !== phrase.head || !movers.length || confidence < T.SURE) return;
    if (
      among(sentence.words.at(phrase.start - 1), "at to") &&
      story.knows("here") &&
      clause.lemma !== lemma("arrive")
    ) {
      sentence.used.push(phrase.head);
      turn.setting.weigh(where, T.ARRIVAL, sentence.told.passage.source);
      return;
    }
  }
  for (let i = phrase.start; i < phrase.end; i++) sentence.used.push(i);
  turn.setting.move(movers, where, confidence);
}

/** @type {Action} */
function approach(sentence, people, slot, stated) {
  const [phrase] = sentence.phrases(slot);
  if (sentence.turn.prose || sentence.told.mode === "quoted") {
    sentence.used.push(sentence.head(phrase)); // what comes next will show whether they get there
    sentence.turn.setting.weigh(whereOf(sentence, phrase, "in"), T.ANNOUNCED, null);
  } else {
    move(sentence, people, slot, stated, "toward");
  }
}

/** @type {Action} */
function follow(sentence, people, leader, stated) {
  const where = sentence.story.place(sentence.who(leader)[0] ?? "");
  if (where) sentence.turn.setting.move(sentence.who(people), where, sentence.confidence(stated, "place"));
}

/** @type {Action} Come to the place that was last described: "The cafeteria is silent when we arrive". */
function arrive(sentence, people, stated) {
  const [{ classes, used }, { setting }] = [sentence, sentence.turn];
  const places = classes.flatMap((names, i) =>
    i < sentence.clause.start && names.has("place") && !used.includes(i) ? [i] : [],
  );
  for (const i of places.slice(-1)) {
    placeWord(sentence, i);
    used.push(i);
  }
  if (setting.last && !sentence.phrases("at+in+object").length)
    setting.move(sentence.who(people), setting.last, sentence.confidence(stated, "place"));
}

/** @type {Action} */
function leave(sentence, people, slot, stated) {
  const [phrase] = sentence.phrases(slot);
  const noun = phrase ? sentence.noun(phrase) : "room";
  if (phrase) sentence.used.push(sentence.head(phrase));
  const rows = sentence.who(people).flatMap((who) => sentence.story.standing(who, "place"));
  const there = rows.filter((row) => noun === "room" || headNouns(row.value).includes(noun));
  sentence.turn.setting.leave(
    there.map((row) => row.subject),
    sentence.confidence(stated, "place"),
  );
}

/** @type {Action} Go "home", or "outside" or "upstairs" of where one is. */
function turn(sentence, people, stated) {
  const [{ words, clause }, { setting, prose }] = [sentence, sentence.turn];
  const [movers, confidence] = [sentence.who(people), sentence.confidence(stated, "place")];
  const at = words.low.findIndex((word, i) => i >= clause.start && T.BEARINGS.has(word));
  const alone = !among(words.tags[at + 1], "T O N") && !T.DETERMINERS.has(words.at(at - 1));
  if (!movers.length || !alone || at <= clause.verb || at > clause.verb + 2) return;
  const [word, base] = [words.low[at], T.BEARING_OF.replace(sentence.story.place(movers[0]), "")];
  const inward = word.startsWith("in");
  if (word === "home") setting.move(movers, "at home", confidence);
  else if (prose) setting.leave(inward || clause.lemma === "be" ? [] : movers, confidence);
  else if (base && !T.BEARINGS.has(base) && !base.includes("way to ") && !among(word, "ashore aboard"))
    setting.move(movers, `${inward ? "in" : word.startsWith("out") ? "outside" : `${word} in`} ${base}`, confidence);
  else if (!inward) setting.move(movers, word, confidence);
}

export const PLACE_ACTIONS = { move, approach, follow, arrive, leave, turn };

/** @type {import("./reader.js").Reading} Weigh a place that no rule has moved anyone to. */
export function placeWord(sentence, i) {
  const [{ words, told }, { added, prose, referents, setting }] = [sentence, sentence.turn];
  const [noun, end] = [nounOf(words.low[i]), i + 1 + Number(startsWithDigit(words.at(i + 1)))];
  let start = phraseStart(words, i);
  while (start && i < start + 3 && isCapital(words.raw[i]) && isCapital(words.raw[start - 1])) start--;
  const [opener, before, owns] = [words.low[start], words.at(start - 1), words.low[i].endsWith("'s")];
  const describes = owns || modifies(words, i);
  const half = T.HALF_PLACES.has(noun) || T.HALF_PLACES.has(words.low[i]) || (noun === "bar" && start < i - 1);
  const doubtful = half && !(i === 1 && among(words.at(end), "is was")); // "The roof is still warm"
  const looks = among(before, "at on to") && words.low.slice(0, start).some((word) => isFormOf(word, T.LOOKING));
  const yonder = T.YONDER.has(words.at(end)) && !isWord(words.at(end + 1));
  const vague =
    end - start < 2 || T.VAGUE_OPENERS.has(opener) || (describes && classesOf(words.at(i + 1)).has("place"));
  if (added || doubtful || looks || yonder || vague) return;
  let weight = among(words.at(start - 2), "out kind sort") ? 0 : (T.SETTING_CUES.get(before || "_") ?? 10);
  if (describes) weight = Math.min(weight, 12);
  if (among(opener, "a an") && !among(before, "into in")) weight >>= 1;
  if (told.acts && (referents.players.includes(told.actor) || told.actor === referents.author))
    weight = (weight * 3) >> 1;
  const unreal = T.DOUBTING.has(words.at(end)) || words.low.includes("?") || sentence.has(T.FIGURES, start);
  if (sentence.elsewhen || unreal || (!prose && sentence.has(T.DENYING, start))) weight = Math.floor(weight / 5);
  const where = whereOf(sentence, { start, end, head: i }, among(before, "at on aboard") ? before : "in");
  if (told.spoken) weight = among(before, "to into") || opener === "this" ? T.ANNOUNCED : 0;
  setting.weigh(owns ? where.slice(0, -2) : where, weight, told.spoken ? null : told.passage.source);
}
