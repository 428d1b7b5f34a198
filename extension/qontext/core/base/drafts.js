// What extraction derives from a record. Claims, drafts and notes are never changed once made.

/**
 * What a clause asserts, in the detail needed to tell whether a later clause revises it.
 * @typedef {object} Claim
 * @property {string} key Speaker, subject, and the verb or attribute.
 * @property {string[]} subject Terms; none when speakers speak of themselves.
 * @property {string} verb A stem, or a concept for an attribute that has one value at a time.
 * @property {string[]} frame The other terms, less the values.
 * @property {string[]} values The terms of its dates, numbers and names.
 * @property {string} kinds A letter for each kind of value.
 * @property {string[]} ends The terms of what it says is over, and attributes after a #.
 * @property {string} mode "state", "update", "addition", "event" or "change".
 * @property {boolean} negated
 * @property {string} link The preposition before its first value.
 * @property {string} attribute Its row of the ledger.
 */

/**
 * A knot as extraction leaves it, before the index has compared it with the others.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} subject
 * @property {string[]} terms Of its own words, in order; then its concepts, with ## for one that it states outright.
 * @property {string} sentence What it was drawn from.
 * @property {number} flags
 * @property {Claim | null} claim
 * @property {string} extends The text of the earlier knot that it carries along, to be understood.
 * @property {string} corrects The text of the earlier knot that it sets right.
 * @property {number[] | null} days The first and last day that it speaks of, as ordinals.
 * @property {string} kind The kind of roleplay state that it gives.
 * @property {string[]} names Those of its terms that are written with a capital.
 * @property {string} rule The name of the rule that read it.
 * @property {string} act What a person does by saying it.
 * @property {string} facet For a fact, which side of their life it tells of.
 * @property {number} certainty Of the act.
 */

/**
 * What a turn leaves for the next ones to point back to.
 * @typedef {object} Note
 * @property {string} speaker
 * @property {string} addressee
 * @property {string} question Its last question or guess, as said.
 * @property {string} sentence Its last statement, as said but with pronouns resolved...
 * @property {string} knot ...and as a knot.
 * @property {string} items Its questions and numbered lines, which can be answered by number.
 * @property {string} options The items of its list, which a reply can choose among.
 * @property {string} instruction Its last standing instruction, as a knot.
 * @property {string} leadIn What it said of the game or the text that is to come.
 * @property {number} game The fields of a `Lead` in language/surroundings.js.
 * @property {number} other
 * @property {number} neatness
 */

/**
 * The result of extraction for one turn, valid for as long as `text` and `context` are the same.
 * @typedef {object} Reading
 * @property {string} text
 * @property {Note[]} context
 * @property {Draft[]} drafts
 * @property {Note} note
 * @property {number} reach How many turns back lies the furthest that it needs to be understood.
 */

/**
 * @param {Pick<Draft, "text" | "subject" | "terms"> & Partial<Draft>} fields
 * @returns {Draft}
 */
export function newDraft(fields) {
  const {
    text,
    subject,
    terms,
    sentence = "",
    flags = 0,
    claim = null,
    corrects = "",
    days = null,
    kind = "",
    names = [],
    rule = "",
    act = "",
    facet = "",
    certainty = 0,
  } = fields;
  const links = { extends: fields.extends ?? "", corrects };
  return { text, subject, terms, sentence, flags, claim, ...links, days, kind, names, rule, act, facet, certainty };
}

/** @type {(key: string, verb: string, mode: string, more: Partial<Claim>) => Claim} */
export const newClaim = (key, verb, mode, more) => ({
  ...{ key, subject: [], verb, frame: [], values: [], kinds: "", ends: [], mode },
  ...{ negated: false, link: "", attribute: "", ...more },
});

/**
 * @param {string} speaker
 * @returns {Note}
 */
export const newNote = (speaker, addressee = "", question = "", sentence = "", knot = "") => ({
  speaker,
  addressee,
  question,
  sentence,
  knot,
  items: "",
  options: "",
  instruction: "",
  leadIn: "",
  game: 0,
  other: 0,
  neatness: -1,
});

const NOTE_FIELDS = /** @type {(keyof Note)[]} */ (Object.keys(newNote("")));

/**
 * @param {Note[]} these
 * @param {Note[]} those
 */
export const sameNotes = (these, those) =>
  these.length === those.length && these.every((note, i) => NOTE_FIELDS.every((name) => note[name] === those[i][name]));
