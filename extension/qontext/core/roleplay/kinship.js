// What a clause says of who is who, and related to whom.
import { among } from "../strings.js";
import * as T from "../tables.js";
import { isCapital } from "../text.js";
import { afterLast, converse, genderOf, isRole, lemma, nameWords } from "./lexicon.js";

/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Note what a phrase such as "my sister", "daughter of Hale" or "a tall woman" says of `who`.
 * @type {(scene: Scene, who: string, phrase: Phrase) => void}
 */
export function describe(scene, who, phrase) {
  const { story, words } = scene;
  if (genderOf(phrase.head)) story.update(who, { gender: genderOf(phrase.head) });
  if (!converse(phrase.head)) {
    // From now on, "the surgeon" is this one.
    if (among(phrase.opener, "the 's") && isRole(phrase.head)) story.note(`name ${phrase.head}`, who);
    return;
  }
  const other = among(words.at(phrase.end), "of to") ? scene.phrase(phrase.end + 1) : null;
  let owners = phrase.owner ? [phrase.owner] : other ? scene.company([other]) : [];
  if (!owners.length && among(lemma(words.at(phrase.start - 1)), "have get")) owners = scene.subjects;
  const relation = words.cut(phrase.first, phrase.end).line().replace(/s$/, "");
  for (const owner of owners) story.relate(who, relation, owner);
}

/**
 * Who "that" is in "That's my brother": the last one named who is no party to the talk.
 * @param {Scene} scene
 */
const pointedAt = ({ mentioned, voice, hearer }) =>
  mentioned.filter((who) => isCapital(who) && who !== voice && who !== hearer).slice(0, 1);

/** @type {(scene: Scene, clause: import("./clause.js").Clause) => void} */
export function kinship(scene, clause) {
  const { story, subjects } = scene;
  const { verb, subject, objects } = clause;
  const bond = [verb, ...objects.map(({ head }) => head)].map((word) => T.BONDS.get(word)).find(Boolean);
  if (bond) {
    const pair = [...subjects, ...scene.company([...clause.after("to"), ...objects])];
    if (pair.length !== 2 || pair[0] === pair[1]) return;
    const { gender } = story.person(pair[0]);
    story.end(pair[1], `kin ${pair[0]}`);
    story.relate(
      pair[0],
      bond.replace("spouse", gender === "she" ? "wife" : gender === "he" ? "husband" : "spouse"),
      pair[1],
    );
  } else if (verb === "be" && objects.length && subject) {
    const { head, owner, opener, named } = objects[0];
    const paired = T.PAIRS.get(head); // "are husband and wife"
    if (subjects.length === 2 && head.endsWith("s") && converse(head) && !owner)
      story.relate(subjects[0], head.slice(0, -1), subjects[1]);
    else if (subjects.length === 2 && !opener && paired) story.relate(subjects[0], paired, subjects[1]);
    else if (named && converse(subject.head)) describe(scene, scene.people(objects[0])[0], subject);
    else
      for (const who of subject.head === "that" && converse(head) ? pointedAt(scene) : subjects)
        describe(scene, who, objects[0]);
  }
}

/**
 * Names: "I am Kade" gives one to "the user" or "the stranger", and "his name is Jory" to a son.
 * @type {(scene: Scene, subject: Phrase, name: Phrase) => void}
 */
export function introduce(scene, subject, name) {
  const { story, voice } = scene;
  const called = scene.span(name.start, name.end);
  const role = afterLast(subject.owner, "'s ");
  const relative = subject.owner.slice(0, Math.max(subject.owner.lastIndexOf("'s "), 0));
  if (subject.head === "name" && converse(role) && story.find(relative))
    story.relate(scene.people(name)[0], role, story.find(relative));
  const mine =
    subject.head === "i" || (subject.head === "name" && (!subject.opener || among(subject.opener, "my the")));
  if (!mine || !voice.startsWith("the ") || story.name(voice) !== voice || story.find(called)) return;
  const { words } = nameWords(called);
  story.update(voice, { name: called, words: [...words, ...story.person(voice).words.slice(-1)] });
  for (const word of words) story.note(`name ${word}`, voice);
}
