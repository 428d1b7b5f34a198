// The subject of a clause, and the phrases that follow its verb.
import { among } from "../strings.js";
import * as T from "../tables.js";
import { describe } from "./kinship.js";
import { isRole, isTensed, isVerbForm, nounIn } from "./lexicon.js";

/** @typedef {import("./clause.js").Phrase} Phrase */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Read "Maren, my sister," or "my sister Maren": give the name, and where the sentence goes on.
 * @type {(scene: Scene, phrase: Phrase) => [Phrase, number]}
 */
function apposition(scene, phrase) {
  const { words } = scene;
  const comma = among(words.at(phrase.end), ", — (");
  const joint = among(words.at(phrase.end + Number(comma)), "named called");
  const apposes = phrase.named ? comma : joint || isRole(phrase.head);
  const other = apposes ? scene.phrase(phrase.end + Number(comma) + Number(joint), true) : null;
  if (!other || other.named === phrase.named) return [phrase, phrase.end];
  const [name, role] = phrase.named ? [phrase, other] : [other, phrase];
  const { end } = (words.at(other.end) === "of" && scene.phrase(other.end + 1)) || other;
  const character = isRole(role.head) || (joint && scene.isThing(role, true) && !scene.isThing(role, false));
  const called = role.owner !== "" && role.owner === scene.known(name.start, name.end); // "I am your mother, Bram"
  if (called || !character || (comma && words.at(end) && !among(words.at(end), ", . ! ; — ) and")))
    return [phrase, phrase.end];
  // "You are my brother, Bram" calls to him; it names the brother all the same.
  describe(scene, scene.people(name)[0], role);
  return [{ ...name, links: phrase.links }, comma && among(words.at(end), ", — )") ? end + 1 : end];
}

/**
 * The phrases of the subject that starts here, and where it ends.
 * @type {(scene: Scene, start: number) => [Phrase[], number]}
 */
export function readSubject(scene, start) {
  const { words } = scene;
  /** @type {Phrase[]} */
  const found = [];
  let i = start;
  let phrase = scene.phrase(i, true);
  while (phrase) {
    [phrase, i] = apposition(scene, phrase);
    found.push(phrase);
    const step = words.at(i) === "," && words.at(i + 1) === "and" ? 2 : 1;
    /** @type {boolean} */
    const joined = among(words.at(i), ", and") && scene.isSomeone(phrase) && found.length < T.RECENT;
    // "Mira and her brother."
    if (joined && among(words.at(i + step), "his her"))
      scene.mentioned = [...scene.people(phrase), ...scene.mentioned].slice(0, T.RECENT);
    phrase = joined ? scene.phrase(i + step, true) : null;
    if (phrase && !(scene.isSomeone(phrase) && words.low.slice(i, phrase.end + 2).includes("and"))) break;
  }
  if (found.length === 1 && among(words.at(i), "on in around from") && found[0].opener) {
    const modifier = scene.phrase(i + 1, true); // "the wound in her side has closed"
    if (modifier && (T.AUXILIARIES.has(words.at(modifier.end)) || isVerbForm(words.at(modifier.end)))) {
      return [[...found, { ...modifier, links: [words.at(i)] }], modifier.end];
    }
  }
  return [found, i];
}

/**
 * The phrases and the particles that follow a verb, and where its clause ends.
 * @type {(scene: Scene, start: number, intransitive: boolean) => [Phrase[], string[], number]}
 */
export function readArguments(scene, start, intransitive) {
  const { words } = scene;
  /** @type {Phrase[]} */
  const found = [];
  const particles = [];
  /** @type {string[]} */
  let links = [];
  let i = start;
  while (i < Math.min(start + 40, words.length)) {
    const word = words.at(i) === "round" ? "around" : words.at(i);
    const step = words.at(i + 1) === "and" ? 2 : 1;
    if (among(word, ", and") && found.length && !links.length && continues(scene, i + step, found[found.length - 1])) {
      i += step;
      continue;
    }
    if (T.CLAUSE_BREAKS.has(word) && !isInner(scene, i) && (word !== "that" || found.length)) break;
    if (opensPurpose(scene, i) || T.AUXILIARIES.has(word) || among(word, "i he she we they not nowhere")) break;
    const phrase = T.PREPOSITIONS.has(word) || T.DEGREES.has(word) ? null : scene.phrase(i);
    if (T.PREPOSITIONS.has(word) || among(word, "aboard atop alongside")) {
      links.push(word === "of" && links.at(-1) === "out" ? "from" : word);
    } else if (phrase) {
      // "When the bell rang Mira left."
      if (phrase.named && !links.length && T.SUBORDINATORS.has(words.at(0)) && isTensed(words.at(phrase.end))) break;
      const phrasal = links.length === 1 && T.PHRASAL.has(links[0]) && !found.length && !intransitive; // "picks up the key"
      const [whole, end] = apposition(scene, { ...phrase, links: phrasal ? [] : links });
      found.push(whole);
      [links, i] = [[], end];
      continue;
    }
    particles.push(word);
    i++;
  }
  return [found, particles, i];
}

/**
 * Whether a word that could open a clause is part of this one: "runs after him", "sits once more".
 * @type {(scene: Scene, i: number) => boolean}
 */
function isInner(scene, i) {
  const [word, following] = [scene.words.at(i), scene.words.at(i + 1)];
  if (word === "once") return among(following, "again more");
  return (
    word === "after" && (among(following, "him her them you") || scene.known(i + 1) !== "") && !scene.isContent(i + 2)
  );
}

/**
 * Whether a "to" stands before a verb.
 * @type {(scene: Scene, i: number) => boolean}
 */
function opensPurpose(scene, i) {
  const { words } = scene;
  if (words.at(i) !== "to" || scene.isCapital(i + 1)) return false;
  const listed = T.VERB_FRAMES.has(words.at(i + 1)) || T.VERBS.has(words.at(i + 1));
  return listed || (scene.isContent(i + 1) && among(words.at(i + 2), "it the a my him them"));
}

/**
 * Whether what follows a comma or an "and" is more of the same verb's objects or route.
 * @type {(scene: Scene, i: number, last: Phrase) => boolean}
 */
function continues(scene, i, last) {
  const { words } = scene;
  if (among(words.at(i), "across along down into onto out through to up")) return last.links.length > 0;
  const more = scene.phrase(i, true);
  if (!more) return false;
  const after = words.at(more.end);
  if (after && !T.CLAUSE_BREAKS.has(after) && !(T.PREPOSITIONS.has(after) && words.at(i - 1) === "and")) return false;
  if (T.AILMENTS.has(more.head) && !more.opener) return true;
  return !last.links.length && (more.opener !== "" || more.named || T.QUANTITIES.has(words.at(more.first)));
}

/**
 * Where the next clause could start, after one that is passed over but for the people in it.
 * @type {(scene: Scene, start: number) => number}
 */
export function skip(scene, start) {
  const { words } = scene;
  let i = start;
  while (i < words.length && !T.CLAUSE_BREAKS.has(words.at(i))) {
    const phrase = T.DETERMINERS.has(words.at(i)) || scene.isCapital(i) ? scene.phrase(i, true) : null;
    if (phrase) notice(scene, phrase);
    i = phrase ? phrase.end : i + 1;
  }
  return i;
}

/**
 * Bring the one whom a phrase mentions to mind, for the pronouns that follow.
 * @type {(scene: Scene, phrase: Phrase) => void}
 */
export function notice(scene, phrase) {
  const single = !nounIn(phrase.head, T.COLLECTIVES) && !nounIn(phrase.head, T.ANIMALS);
  if (scene.isPerson(phrase) && !T.PERSONS.has(phrase.head) && single)
    for (const who of scene.people(phrase)) scene.mention(who);
  else if (phrase.owner && phrase.opener === "'s") scene.mention(phrase.owner);
}
