// A turn, sentence by sentence: who says each, to whom, and what it changes.
import { hasAny, unique } from "../lists.js";
import { thirdPerson } from "../morphology.js";
import { endOf } from "../pattern.js";
import { among, count, len, rstrip, slice } from "../strings.js";
import * as T from "../tables.js";
import { isCapital, lower, sentences } from "../text.js";
import { Words } from "../words.js";
import { asserted } from "./clause.js";
import { frameOf, isCommon, isHandle, isRole } from "./lexicon.js";
import { deedEnd, settle } from "./oaths.js";
import { Parser } from "./parser.js";
import { passages, storyWords } from "./passages.js";
import { go, NOWHERE } from "./places.js";

/**
 * A sentence of a story, as ordinary knots are to be drawn from it.
 * @typedef {object} Told
 * @property {string} said
 * @property {string} text
 * @property {string | null} subject Whom it is about, if it stands alone; null if it is the speaker's own words.
 * @property {import("./story.js").Change[]} changes
 */

/** @typedef {{mode: string, words: Words}} Part */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class StoryReader extends Parser {
  request = this.story.recall("request");
  offer = this.story.things.get("offer");
  /** Whether an "I promise" waits for its "I will ...". */
  assented = false;
  /** Who spoke the last quotation. */
  quotedBy = "";
  /** Who the narration's last "you" was. */
  narratedTo = "";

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
    for (const [n, part] of parts.entries()) {
      let { mode, sentence, words } = part;
      const label = this.narrator ? T.LABEL.match(sentence) : null;
      this.giveVoice(parts, n, label?.[1] ?? "");
      if (label) {
        sentence = sentence.slice(endOf(label));
        [mode, words] = ["said", storyWords(sentence)];
      }
      this.words = words.cut(0, T.LONG_SENTENCE / 2);
      this.mode = this.narrator && mode === "plain" ? "told" : mode;
      [this.opener, this.relative] = ["", false];
      this.sentence();
      if (this.mode === "told") this.narratedTo = this.hearer;
      this.namedLast =
        this.mentioned.length > 0 && story.person(this.mentioned[0]).words.includes(words.at(words.length - 2));
      const [prose, subject] = this.prose(sentence, words);
      lines.push({ said: part.sentence, text: prose, subject, changes: story.changes.splice(0) });
    }
    // A turn of no sentences can still bring a newcomer in.
    if (story.changes.length) lines.push({ said: "", text: "", subject: "", changes: story.changes.splice(0) });
    this.close(text);
    return lines;
  }

  /**
   * Note how a turn is written, before any of it is read.
   * @type {(text: string, parts: Part[]) => void}
   */
  open(text, parts) {
    const { story } = this;
    const hasty = text === lower(text);
    for (const { mode, words } of parts) {
      this.capitalise(words, hasty);
      this.firstPerson ||= among(mode, "told plain") && hasAny(T.OWN_WORDS, words.low);
      this.secondPerson ||= mode !== "quoted" && words.low.includes("you");
    }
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
   * Note the names in a sentence or, in a turn typed without capitals, give those seen before theirs.
   * @type {(words: Words, hasty: boolean) => void}
   */
  capitalise({ raw, low }, hasty) {
    const { story } = this;
    for (let i = 0; i < Math.min(low.length, T.LONG_SENTENCE / 2); i++) {
      const word = low[i];
      const written = hasty && story.recall(`written ${word}`)[0];
      if (written) raw[i] = written;
      else if (i && isCapital(raw[i]) && T.SMALL_WORD.match(word) && !isCommon(word))
        story.keep(`written ${word}`, [raw[i]]);
    }
  }

  /**
   * Settle who "I" and "you" are in a passage, which a narrator may open with a `label` such as "Mira:".
   * @type {(parts: Part[], n: number, label: string) => void}
   */
  giveVoice(parts, n, label) {
    const [quoted, afterQuote] = [parts[n].mode === "quoted", n > 0 && parts[n - 1].mode === "quoted"];
    this.voice = this.speaker;
    // One whom a character called is not the narrator's "you".
    if (this.narrator && afterQuote && !quoted) [this.listener, this.hearer] = [this.hearer, this.narratedTo];
    if (label) {
      this.voice = this.actor = this.story.enrol(label);
    } else if (quoted && !afterQuote) {
      const tag = parts.slice(n, n + T.RECENT).find((later) => later.mode !== "quoted");
      // One who is only described does not take over a speech.
      if (this.narrator && this.actor.startsWith("the ") && isCapital(this.quotedBy)) this.actor = this.quotedBy;
      this.voice = this.quotedBy = this.quotedVoice(parts[n - 1]?.words ?? new Words(), tag?.words ?? new Words());
      if (this.listener && this.listener !== this.voice) this.hearer = this.listener;
    } else if (quoted) {
      this.voice = this.quotedBy;
    } else if (afterQuote && this.actor) {
      this.mention(this.actor); // narration goes on with the one who spoke
    }
  }

  /**
   * How strongly a turn shows that its speaker writes of others, as an author does, and plays no one.
   * @param {string} text
   */
  authorship(text) {
    const { story, speaker, actor } = this;
    const key = `in person ${speaker}`;
    if (story.knows(key)) return 0;
    const said = T.WORD.texts(lower(text).replaceAll("'s", ""));
    if (this.firstPerson || text.includes("*") || story.person(speaker).words.some((word) => said.includes(word))) {
      story.keep(key, ["yes"]);
      return 0;
    }
    if (this.atTable || !isCapital(actor) || story.recall("speakers").includes(actor) || sentences(text).length < 2)
      return 0;
    return isHandle(speaker) ? 2 : 1;
  }

  /**
   * Whether one who acts in a narrator's turn is the narrator's character. At a table a bare name may not be.
   * @param {string} who
   */
  isPlayed(who) {
    const { story } = this;
    if (!who || story.players().includes(who) || story.knows(`hailed ${who}`)) return false;
    const known = who === this.quotedBy || story.recall(`plays ${this.speaker}`).includes(who) || this.genders.has(who);
    return !this.atTable || known || !isCapital(who) || isRole(lower(who).split(" ")[0]);
  }

  /**
   * Note whom a narrator or an `author` has voiced and played in this turn.
   * @param {boolean} author
   */
  noteRoles(author) {
    const { story, actor, narrator } = this;
    story.keep("voiced", this.quotedBy && narrator ? [this.quotedBy] : []);
    if ((narrator || author) && this.isPlayed(actor)) {
      story.note(`plays ${this.speaker}`, actor);
    } else if (narrator && this.atTable) {
      const moved = story.knows("just moved") ? story.recall("moved") : [];
      // The scene has turned to others.
      if (actor || moved.some((who) => story.players().includes(who))) story.keep(`plays ${this.speaker}`, []);
    }
  }

  /**
   * Leave what the next turn can point back to.
   * @param {string} text
   */
  close(text) {
    const { story, speaker, mentioned, it } = this;
    const authorship = speaker ? this.authorship(text) : 0;
    this.noteRoles(authorship > 0);
    if (speaker) {
      story.note("speakers", speaker);
      story.keep("lately", [speaker, ...story.recall("lately").slice(0, 2 * T.RECENT)]);
      const { narrates } = story.person(speaker);
      const leaning = clamp(narrates + clamp(this.lean, -2, narrates ? 2 : 1), -3, 12);
      story.update(speaker, { acts: true, narrates: Math.min(12, leaning + authorship) });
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
    let text = hearer || personal ? this.restated(0, words.length, voice, hearer, false) : rstrip(sentence, ".,");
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
    if (!this.hearer && words.low.includes("?")) this.echo();
    this.words = words.cut(0, asserted(words));
    for (let i = 0; i < this.words.length;) i = Math.max(i + 1, this.clause(i));
    // "Back in my room at last."
    if (this.fronted[1] && words.at(0) === "back" && !this.lastSubject && voice && !this.narrator)
      go(this, [voice], this.fronted);
    const line = this.words.line();
    if (T.AS_PROMISED.search(line) && !this.unreal) settle(this, [...this.subjects, voice], "kept", false);
    else if (T.LET_OFF.search(line))
      settle(this, [...story.recall(`owed ${voice}`), this.addressee()], "released", line.includes("owe"));
  }

  /** Bring to mind the one whose name opens a question: "Chloe? But she is ...". */
  echo() {
    const end = this.nameEnd(0);
    const who = among(this.words.at(end), "? ,") && this.opensName(0) && this.story.find(this.span(0, end));
    if (who) this.mention(who);
  }

  /** Note who is addressed by a name that stands between commas or at either end of what is said. */
  address() {
    const { words, story } = this;
    if (this.mode === "told" && !(this.narrator && (words.low.includes("you") || words.low.includes("your")))) return;
    for (let i = 0; i < words.length; i++) {
      if ((i > 0 && words.at(i - 1) !== ",") || !this.opensName(i)) continue;
      const end = this.nameEnd(i);
      const following = words.at(end + 1);
      const player = this.narrator && among(words.at(end), ", :") && this.known(i, end);
      if (player && story.players().includes(player)) this.hearer = player;
      if ((words.at(end) && !among(words.at(end), ", . ! ?")) || isRole(words.at(i - 2))) continue;
      const opens = words.at(end) === "," && (T.PERSONS.has(following) || T.VERB_FRAMES.has(following));
      const spoken = this.mode !== "plain" || words.low.some((word) => T.PERSONS.has(word));
      if (!spoken || T.DETERMINERS.has(following) || !(i > 0 || opens || this.known(i, end))) continue;
      this.hearer = story.enrol(this.span(i, end));
      // At a table a character is named only by others, who call to them.
      if (this.atTable) story.update(this.hearer, { acts: true });
      if (this.atTable && this.mode === "told") story.keep(`hailed ${this.hearer}`, ["yes"]);
    }
  }

  /**
   * Note what the speaker undertakes, and give the deed that follows their "I will", if there is one.
   * @type {(line: string, will: RegExpExecArray | null) => string}
   */
  intend(line, will) {
    const { words, voice } = this;
    if (will) {
      const start = count(line.slice(0, endOf(will) - 1), " ") + 1;
      const deed = this.restated(start, deedEnd(this, start), voice, this.addressee());
      if (deed) {
        this.intent = (will[0].endsWith("won't") ? "not to " : "to ") + deed;
        return deed;
      }
    }
    if (T.UNDERTAKING.search(line) && !words.low.includes("?") && !T.ASSENT.match(line)) {
      const start = Number(T.COORDINATORS.has(words.at(0)));
      this.intent = `that ${this.restated(start, deedEnd(this, 1), voice, this.addressee())}`;
    }
    return "";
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
    const will = T.I_WILL.search(` ${line}`);
    const deed = this.intend(line, will);
    const [asker, lead, matter] = this.request;
    const asked = this.request.length > 0 && asker !== voice;
    const agrees = asked && !deed && (will !== null || line.startsWith("i do ."));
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
