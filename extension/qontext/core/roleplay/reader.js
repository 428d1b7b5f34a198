// A turn, sentence by sentence: who says each, to whom, and what it changes.
import { unique } from "../lists.js";
import { thirdPerson } from "../morphology.js";
import { endOf } from "../pattern.js";
import { among, count, len, rstrip, slice } from "../strings.js";
import * as T from "../tables.js";
import { Words } from "../words.js";
import { asserted } from "./clause.js";
import { frameOf, isRole } from "./lexicon.js";
import { deedEnd, settle } from "./oaths.js";
import { Parser } from "./parser.js";
import { passages, storyWords } from "./passages.js";
import { NOWHERE } from "./places.js";

/**
 * A sentence of a story, as ordinary knots are to be drawn from it.
 * @typedef {object} Told
 * @property {string} said
 * @property {string} text
 * @property {string | null} subject Whom it is about, if it stands alone; null if it is the speaker's own words.
 * @property {import("./story.js").Change[]} changes
 */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class StoryReader extends Parser {
  request = this.story.recall("request");
  offer = this.story.things.get("offer");
  /** The last "I will ...", which an "I promise" can follow... */
  intent = "";
  /** ...or go before. */
  assented = false;

  /**
   * The sentences of a turn, with the changes that each makes.
   * @param {string} text
   */
  read(text) {
    const { story } = this;
    const parts = passages(text).map((passage) => ({ ...passage, words: storyWords(passage.sentence) }));
    this.open(text, parts);
    /** @type {Told[]} */
    const lines = [];
    let quotedBy = "";
    for (const [n, part] of parts.entries()) {
      let { mode, sentence, words } = part;
      this.voice = this.speaker;
      const label = this.narrator ? T.LABEL.match(sentence) : null;
      if (label) {
        this.voice = this.actor = story.enrol(label[1]);
        sentence = sentence.slice(endOf(label));
        [mode, words] = ["said", storyWords(sentence)];
      } else if (mode === "quoted") {
        if (parts[n - 1]?.mode !== "quoted") {
          const tag = parts.slice(n, n + T.RECENT).find((later) => later.mode !== "quoted");
          quotedBy = this.quotedVoice(parts[n - 1]?.words ?? new Words(), tag?.words ?? new Words());
        }
        this.voice = quotedBy;
      }
      this.words = words.cut(0, T.LONG_SENTENCE / 2);
      this.mode = this.narrator && mode === "plain" ? "told" : mode;
      this.opener = "";
      this.sentence();
      const [prose, subject] = this.prose(sentence, words);
      lines.push({ said: part.sentence, text: prose, subject, changes: story.changes.splice(0) });
    }
    // A turn of no sentences can still bring a newcomer in.
    if (story.changes.length) lines.push({ said: "", text: "", subject: "", changes: story.changes.splice(0) });
    this.close(text);
    return lines;
  }

  /** @type {(text: string, parts: {mode: string, words: Words}[]) => void} */
  open(text, parts) {
    const { story } = this;
    this.firstPerson = parts.some(({ mode, words }) => among(mode, "told plain") && words.low.includes("i"));
    this.starred = text.startsWith("*");
    if (this.starred) story.keep("starred", ["yes"]);
    // Telling "you" of the world while voicing others in quotes is what a game master does.
    const tells = parts.some(({ mode, words }) => mode === "told" && words.low.includes("you"));
    if (tells && parts.some(({ mode }) => mode === "quoted") && !this.firstPerson && !text.includes("*")) this.lean++;
    story.keep("request", []);
    story.journal.put(story.things, "offer", null);
    const [preposition, place] = story.recall("opening"); // "You are all in ..." came before they spoke
    if (parts.length && !this.narrator && !story.person(this.speaker).acts && place)
      story.move(this.speaker, preposition, place);
  }

  /**
   * Leave what the next turn can point back to.
   * @param {string} text
   */
  close(text) {
    const { story, speaker, mentioned, it } = this;
    if (speaker) {
      story.note("speakers", speaker);
      story.keep("lately", [speaker, ...story.recall("lately").slice(0, 2 * T.RECENT)]);
      const { narrates } = story.person(speaker);
      story.update(speaker, { acts: true, narrates: clamp(narrates + clamp(this.lean, -2, narrates ? 2 : 1), -3, 12) });
    }
    // Those mentioned fade from mind, one with each turn that mentions no one.
    const earlier = story.recall("mentioned");
    const faded = mentioned.length ? earlier.slice(0, 2) : story.knows("quiet") ? earlier.slice(0, -1) : earlier;
    story.keep("mentioned", unique([...mentioned, ...faded]).slice(0, 4));
    story.keep("quiet", mentioned.length ? [] : ["yes"]);
    if (!story.knows("just moved")) story.keep("moved", []);
    story.keep("just moved", []);
    story.keep("asked", text.endsWith("?") ? ["?"] : []);
    story.journal.put(story.things, "it", it && this.itIsNew && (it.holder || !this.atTable) ? it : null);
  }

  /**
   * A sentence with its subject or its speaker named, and whom it is about.
   * @type {(sentence: string, words: Words) => [string, string | null]}
   */
  prose(sentence, words) {
    const { story, mode, voice, speaker, opener } = this;
    this.words = words;
    if (mode !== "told" && voice !== speaker)
      return voice ? [`${story.name(voice)} said "${sentence}"`, story.name(voice)] : [`"${sentence}"`, ""];
    if (mode === "told" && words.length < 5 && words.low.some((word) => frameOf(word) === "say")) return ["", ""];
    if (len(sentence) > T.LONG_SENTENCE) return [sentence, ""];
    const personal = words.low.some((word) => among(T.PERSONS.get(word), "i we"));
    const narration = mode === "told" || (mode === "plain" && this.subjects.includes(speaker));
    if (speaker && (personal || !narration) && !opener) return [sentence, null];
    const several = words.low.some((word) => among(word, "all both guys")) || words.line().includes("of you");
    const hearer = words.line().includes("you") && !several ? this.addressee() : "";
    let text = hearer || personal ? this.restated(0, words.length, voice, hearer) : rstrip(sentence, ".,");
    const first = words.at(0);
    if (opener && among(first, "he she")) {
      text = story.name(opener) + slice(text, len(first));
    } else if (opener && text) {
      const verb = T.VERB_FRAMES.has(first) ? thirdPerson(first) : first;
      text = `${story.name(opener)} ${verb.endsWith("ing") ? "is " : ""}${verb}${slice(text, len(first))}`;
    }
    const who = opener || this.subjects[0] || speaker;
    return [text, who ? story.name(who) : ""];
  }

  /**
   * Who speaks a quotation: the one in its speech tag, else a player's own character or the last to act.
   * @type {(before: Words, tag: Words) => string}
   */
  quotedVoice(before, tag) {
    [this.words, this.mode, this.subjects] = [tag, "told", this.actor ? [this.actor] : []];
    const inverted = frameOf(tag.at(0)) === "say";
    const phrase = this.phrase(Number(inverted), true);
    if (phrase && (inverted || frameOf(tag.at(phrase.end)) === "say" || (this.narrator && !this.actor))) {
      this.actor = this.people(phrase)[0] ?? "";
      return this.actor || (this.narrator ? "" : this.speaker);
    }
    const introduced = frameOf(before.at(before.length - 2)) === "say" && among(before.low.at(-1), ", :");
    if (this.narrator && !this.actor) return this.nameless ? (this.story.recall("actors")[0] ?? "") : "";
    return this.narrator || (introduced && this.actor) ? this.actor : this.speaker;
  }

  sentence() {
    const { words, story, offer, voice } = this;
    [this.subjects, this.lastSubject, this.unreal, this.fronted] = [[], null, "", NOWHERE];
    if (this.victim) this.mention(this.victim);
    this.victim = "";
    this.address();
    if (voice && this.vow()) return;
    if (offer && among(words.at(0), "thanks thank") && voice && voice !== offer.holder) {
      this.give(voice, offer);
      this.leans = true;
    }
    this.words = words.cut(0, asserted(words));
    for (let i = 0; i < this.words.length;) i = Math.max(i + 1, this.clause(i));
    const line = this.words.line();
    if (T.AS_PROMISED.search(line) && !this.unreal) settle(this, [...this.subjects, voice], "kept", false);
    else if (T.LET_OFF.search(line))
      settle(this, [...story.recall(`owed ${voice}`), this.addressee()], "released", line.includes("owe"));
  }

  /** Note who is addressed by a name that stands between commas or at either end of what is said. */
  address() {
    const { words } = this;
    if (this.mode === "told" && !(this.narrator && words.low.slice(0, 8).includes("you"))) return;
    for (let i = 0; i < words.length; i++) {
      if ((i > 0 && words.at(i - 1) !== ",") || !this.opensName(i)) continue;
      const end = this.nameEnd(i);
      const following = words.at(end + 1);
      if ((words.at(end) && !among(words.at(end), ", . ! ?")) || isRole(words.at(i - 2))) continue;
      const opens = words.at(end) === "," && (among(following, "i you we") || T.VERB_FRAMES.has(following));
      const spoken = this.mode !== "plain" || words.low.some((word) => T.PERSONS.has(word));
      if (spoken && !T.DETERMINERS.has(following) && (i > 0 || opens || this.known(i, end)))
        this.hearer = this.story.enrol(this.span(i, end));
    }
  }

  /** Read "you have my word", whose matter stands before or after it, and note what could be such matter. */
  vow() {
    const { words, story, voice } = this;
    const line = words.line();
    const request = T.REQUEST.search(line);
    if (request) {
      const start = count(line.slice(0, endOf(request)), " ");
      story.keep("request", [
        voice,
        request[0].endsWith("won't ") ? "not to " : "to ",
        this.span(start, deedEnd(this, start)),
      ]);
      return true;
    }
    const will = words.low.findIndex((word, i) => among(words.at(i - 1), "i we") && T.WILLS.has(word));
    const deed = will < 0 ? "" : this.restated(will + 1, deedEnd(this, will + 1), voice, this.addressee());
    if (deed) this.intent = (words.at(will) === "won't" ? "not to " : "to ") + deed;
    const [asker, lead, matter] = this.request;
    const asked = this.request.length > 0 && asker !== voice;
    const agrees = asked && !deed && (will >= 0 || line.startsWith("i do ."));
    if (words.low.includes("?") || !(T.ASSENT.search(line) || agrees || (this.assented && deed))) return false;
    this.assented = !this.intent && !asked;
    if (this.intent && (deed || !asked)) {
      story.commit(voice, "promised", this.intent, this.hearer);
    } else if (asked) {
      [this.words, this.leans] = [storyWords(matter), true];
      story.commit(voice, "promised", lead + this.restated(0, this.words.length, asker, voice), asker);
      this.words = words;
    }
    return this.intent !== "" || asked;
  }
}
