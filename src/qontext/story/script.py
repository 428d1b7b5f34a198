"""A turn's *script*: its passages as lines of narration or of speech, ready to be read for state."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from qontext.base.text import WORD, is_capital, lower
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.story_words import COLLECTIVES, GESTURES, PERSONS, SAYING, WORD_READINGS
from qontext.data.words import AUXILIARIES, DETERMINERS, STOP_WORDS
from qontext.language.analysis import Analysis, analyse
from qontext.language.morphology import is_past, lemma_of, third_person
from qontext.language.terms import term_set
from qontext.story.nouns import PROSE_LENGTH, is_rare, noun_of, story_verbs
from qontext.story.passages import Passage

_EMPHASISED = ascii_pattern(r"""(?<=[a-z,] )(?:\*([A-Za-z']{1,30})\*|"([A-Za-z' ]{1,40})")(?= [a-z]|[,.!?])""")
_ITALICS = ascii_pattern(r"(?<=[a-z] )\*([^*\n]{1,100})\*")
_HASTY_WILL = ascii_pattern(r"""(^|["*]|[.,!?*] |promise |swear )ill (?=[a-z])(?!at |with |from |and )""")
_RUNS = ascii_pattern(r'"[^"]*"?|\*|[^"*]+')
SCRIPT_LINE = ascii_pattern(r"([A-Z][A-Za-z'-]{1,30}(?: [A-Z][A-Za-z'-]{1,30}){0,2}): (?=[A-Z])")
_OPENING_VERB = ascii_pattern(r"((?:[A-Za-z]+ly |then |just )?)([A-Za-z]+)(?: ([A-Za-z]+)|[,.]|$)")
_TITLE_STOP = ascii_pattern(r"\b(Capt|Dr|Lt|Mrs?|Ms|Prof|Rev|Sgt|St)\.(?= [A-Z])")
_SHORT_IS = ascii_pattern(
    r"(?<=[a-z])['’]s(?= (?:an?|at|been|dead|down|got|hurt|in|inside|my|not|on|out|still|stuck|the|up|your)\b(?![-']))"
)
_ELSEWHEN = ascii_pattern(
    r"\b(?:(?<!hour )(?<!minutes )(?<!moment )ago|earlier(?! than)|often|sometimes|usually|always|yesterday|tomorrow"
    r"|(?:i|we|he|she|had|was) once|used to|(?:(?<!the )last|every|each|next) (?:night|time|week|month|year|spring"
    r"|summer|autumn|winter)|every (?:day|morning)|back then|as an? (?:child|boy|girl)"
    r"|when (?:i|he|she|we) (?:was|were)|years (?:old|before)|remember(?:s|ed)?|dream(?:s|t|ed)?|imagined?)\b"
)
_LEADS_ON = word_set("down from in into off onto out through to up")
LONGEST_PASSAGE = 250  # tokens that are read for state


class _StoryWords(Analysis):
    """An analysis that mends the tagger's slips on the verbs of the rules and on listed things."""

    __slots__ = ()

    @property
    def tags(self) -> str:
        if not self._tags:
            tags = list(super().tags)
            for i in range(1, len(tags) - 1):
                word, before = self.low[i], self.low[i - 1]
                invented = tags[i - 1 : i + 1] == ["T", "J"] and tags[i + 1] in "R;" and is_rare(word)
                if invented or (tags[i - 1 : i + 1] == ["N", "V"] and "gear" in noun_of(word)[1]):  # "the pocket watch"
                    tags[i] = "N"
                    continue
                if (
                    tags[i] in "NS"
                    and lemma_of(word) in story_verbs()
                    and (tags[i + 1] in "TO" or self.low[i + 1] in _LEADS_ON)
                ):
                    prop = word.endswith("s") and i == 2 and "gear" in noun_of(before)[1]  # "The key slips from"
                    joined = (
                        before == "and"
                        and any(tag in "VZ" for tag in tags[:i])
                        and not noun_of(word)[1] - {"fixture", "intangible"}
                    )
                    if prop or joined or tags[i - 1] == "Y" or (tags[i - 1] == "M" and word.endswith("s")):
                        tags[i - 1 : i + 1] = "N" if prop else tags[i - 1], "Z" if word.endswith("s") else "V"
            self._tags = "".join(tags)
        return self._tags


class ScriptLine(NamedTuple):
    """A sentence of a turn."""

    mode: str  # "told" (narration), "quoted", "said" (speech beside actions), "plain" (either) or "aside" (a thought)
    text: str
    words: Analysis
    classes: list[frozenset[str]]  # of each word
    cues: list[int]  # the places of the words that can stand for a person
    listed: list[int]  # and of those in a class that is read
    nouns: list[str]  # its content words, as singular nouns
    verbs: list[str]  # the stems of those that a rule is hung on, less the auxiliaries
    elsewhen: int  # the place of the word from which it tells of another time
    source: int  # which passage of the turn holds it
    opens: bool  # whether it is the first of a paragraph
    implied: bool  # whether its first word, "he", was put in for a subject that the writer left out


def voice_runs(passages: list[Passage]) -> Iterator[tuple[str, str, bool, int]]:
    """The runs of one voice in a turn: each one's mode, its text, whether it opens a paragraph, and its passage."""
    texts = [_EMPHASISED.sub(lambda match: match[1] or match[2], passage.text()) for passage in passages]
    whole = " ".join(texts)
    # In prose that is mostly without them, asterisks mark a thought or an inscription, and no action.
    italics = (
        2 * len(whole) > PROSE_LENGTH and whole[0] != "*" and 4 * len("".join(whole.split("*")[1::2])) < len(whole)
    )
    bare = "told" if '"' in whole else "said" if "*" in whole and not italics else "plain"
    for source, text in enumerate(texts):
        opens, acting = passages[source].opens, False
        text = _HASTY_WILL.sub(lambda match: match[1] + "i'll ", text)
        for run in _RUNS.findall(_ITALICS.sub(lambda match: match[1], text) if italics else text):
            acting ^= run == "*"
            mode = "quoted" if run[0] == '"' else bare if not acting else "aside" if italics else "told"
            if WORD.search(run):
                yield mode, run.replace('"', "").replace("*", "").strip(" "), opens, source
                opens = False


def _with_subject(sentence: str, after_quote: bool) -> str:
    """An action that opens with its verb, with "he" before it; nothing for any other sentence.

    >>> _with_subject("hands Mira the key", False), _with_subject("Hands shook.", False)
    ('he hands Mira the key', '')
    """
    match = _OPENING_VERB.match(sentence)
    verb, following = (lower(match[2]), match[3] or "") if match else ("", "")
    if not match or (verb in STOP_WORDS and verb not in ("has", "is", "gets")) or verb.endswith("ly"):
        return ""
    if following in AUXILIARIES or following == "of":
        return ""
    if after_quote and lemma_of(verb) in term_set(SAYING + " come"):  # "says Mira"
        return ""
    known = lemma_of(verb) in story_verbs() or lemma_of(verb) in term_set(GESTURES)
    inflected = verb == "is" or is_past(verb) or (verb.endswith(("s", "ing")) and lemma_of(verb) != verb)
    goes_on = not following or is_capital(following) or following in STOP_WORDS
    if is_capital(match[2]):  # it must be no noun, and no participle before another subject
        other = (noun_of(verb)[1] and following not in DETERMINERS) or (verb.endswith("ing") and "," in sentence)
        fits = known and inflected and goes_on and not other
    else:
        fits = inflected or (known and goes_on)
    verb = verb if inflected else third_person(verb)
    return f"he {'is ' * verb.endswith('ing')}{lower(match[1])}{verb}{sentence[match.end(2) :]}" if fits else ""


def _in_full(short: re.Match[str]) -> str:
    """The verb of "Mira's in the cellar". After a pronoun, the analysis knows it by itself."""
    text, start = short.string, short.start()
    word = text[text.rfind(" ", 0, start) + 1 : start]
    if not is_capital(word) or lower(word) in STOP_WORDS or word == "Let":
        return short[0]
    return " has" if text.startswith((" been", " got"), short.end()) else " is"


def _is_elsewhen(words: Analysis) -> int:
    """Where the part of a sentence starts that first tells of another time."""
    line = words.line()
    match = _ELSEWHEN.search(line)
    return line.count(" ", 0, line.rfind(" , ", 0, match.start()) + 1) if match else len(words.low)


def parse_script(passages: list[Passage]) -> list[ScriptLine]:
    found: list[ScriptLine] = []
    for mode, sentence, opens, source in voice_runs(passages):
        after_quote = not opens and bool(found) and found[-1].mode == "quoted"
        whole = _with_subject(sentence, after_quote) if mode == "told" else ""
        plain = _SHORT_IS.sub(_in_full, _TITLE_STOP.sub(lambda m: m[1], whole or sentence))
        tokens = analyse(plain).cut(0, LONGEST_PASSAGE)
        words = _StoryWords(tokens.raw, tokens.low, tokens.gap, tokens.spelled)
        content = [word for word in words.low if word not in STOP_WORDS or word in ("get", "gets", "got")]
        classes, nouns = [noun_of(word)[1] for word in words.low], [noun_of(word)[0] for word in content]
        verbs = [verb for verb in map(lemma_of, content) if verb in story_verbs()]
        elsewhen = _is_elsewhen(words)
        listed = [i for i, names in enumerate(classes) if names and not names.isdisjoint(WORD_READINGS)]
        cues = [i for i, word in enumerate(words.low) if word in PERSONS or word in COLLECTIVES or word != words.raw[i]]
        cues = sorted({*cues, *[i for i, names in enumerate(classes) if "role" in names or "kin" in names]})
        found.append(
            ScriptLine(mode, sentence, words, classes, cues, listed, nouns, verbs, elsewhen, source, opens, whole != "")
        )
    return found
