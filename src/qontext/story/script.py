"""A turn's *script*: its passages as lines of narration or of speech, ready to be read for state."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from qontext.base.text import WORD, is_capital, lower
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.story_words import COLLECTIVES, GESTURES, PERSONS, SAYING, WORD_READINGS
from qontext.data.words import AUXILIARIES, DETERMINERS, STOP_WORDS
from qontext.language.analysis import Analysis, analyse
from qontext.language.morphology import is_past, lemma_of
from qontext.story.nouns import PROSE_LENGTH, is_form_of, is_rare, noun_of, story_verbs
from qontext.story.passages import Passage

_EMPHASISED = ascii_pattern(r"""(?<=[a-z,] )(?:\*([A-Za-z']{1,30})\*|"([A-Za-z' ]{1,40})")(?= [a-z]|[,.!?])""")
_ITALICS = ascii_pattern(r"(?<=[a-z] )\*([^*\n]{1,100})\*")
_HASTY_WILL = ascii_pattern(r"""(^|["*]|[.,!?*] |promise |swear )ill (?=[a-z])(?!at |with |from |and )""")
_RUNS = ascii_pattern(r'"[^"]*"?|\*|[^"*]+')
_OPENING_VERB = ascii_pattern(r"((?:[A-Za-z]+ly |then |just )?)([A-Za-z]+)(?: ([A-Za-z]+)|[,.]|$)")
_TITLE_STOP = ascii_pattern(r"\b(Capt|Dr|Lt|Mrs?|Ms|Prof|Rev|Sgt|St)\.(?= [A-Z])")
_SHORT_IS = ascii_pattern(
    r"(?<=[a-z])['’]s(?= (?:an?|at|been|dead|down|got|hurt|in|inside|my|not|on|out|still|stuck|the|up|your)\b(?![-']))"
)
_ELSEWHEN = ascii_pattern(
    r"\b(?:(?<!hour )(?<!minutes )(?<!moment )ago|earlier(?! than)|often|sometimes|usually|always|yesterday|tomorrow"
    r"|(?:i|we|he|she|had|was) once|used to|(?:(?<!the )last|every|each|next) (?:night|time|week|month|year|spring"
    r"|summer|autumn|winter)|every (?:day|morning)|back then|as an? (?:child|boy|girl)"
    r"|a time when|when (?:i|he|she|we) (?:was|were)|years (?:old|before)|remember(?:s|ed)?|dream(?:s|t|ed)?|imagined?"
    r"|(?:was|were|been|had) (?:[a-z]+ ){1,2}(?:(?<!at )once(?! more| again)|before(?= [,.!]|$)))\b"
)
# A time that is added after a comma dates all that stands before it.
_DATED_AFTER = ascii_pattern(
    r" [,—] (?:(?:but |though )?that was )?(?:(?:[a-z]+ ){1,3}ago|last [a-z]+|once|back then|as an? (?:child|boy|girl))"
    r"(?: [,.!]|$)"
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
                if _is_missed_noun(self.low, tags, i):
                    tags[i] = "N"
                elif _is_missed_verb(self.low, tags, i):
                    tags[i] = "Z" if self.low[i].endswith("s") else "V"
                    tags[i - 1] = tags[i - 1] if self.low[i - 1] == "and" else "N"
            self._tags = "".join(tags)
        return self._tags


def _is_missed_noun(low: list[str], tags: list[str], i: int) -> bool:
    """Whether a word is the noun of "the pocket watch", or a setting's own that was tagged as an adjective."""
    if tags[i - 1 : i + 1] == ["N", "V"]:
        return "gear" in noun_of(low[i])[1]
    return tags[i - 1 : i + 1] == ["T", "J"] and tags[i + 1] in "R;" and is_rare(low[i])


def _is_missed_verb(low: list[str], tags: list[str], i: int) -> bool:
    """Whether a word that was tagged as a noun is the verb of "and pockets the key" or "The key slips from"."""
    leads_on = tags[i + 1] in "TO" or low[i + 1] in _LEADS_ON
    if not (tags[i] in "NS" and leads_on and lemma_of(low[i]) in story_verbs()):
        return False
    if low[i - 1] == "and":
        return any(tag in "VZ" for tag in tags[:i]) and noun_of(low[i])[1] <= {"fixture", "intangible"}
    return i == 2 and low[i].endswith("s") and "gear" in noun_of(low[1])[1]


class VoiceRun(NamedTuple):
    """A part of a passage that is all in one voice."""

    mode: str  # "told" (narration), "quoted", "said" (speech beside actions), "plain" (either) or "aside" (a thought)
    text: str
    opens: bool  # whether it is the first of a paragraph
    source: int  # which passage of the turn holds it


class ScriptLine(NamedTuple):
    """A run, with what can be told of its words without parsing them."""

    mode: str
    text: str
    words: Analysis
    classes: list[frozenset[str]]  # of each word
    cues: list[int]  # the places of the words that can stand for a person
    listed: list[int]  # and of those in a class that is read
    nouns: list[str]  # its content words, as singular nouns
    verbs: list[str]  # the stems of those that a rule is hung on, less the auxiliaries
    elsewhen: int  # the place of the word from which it tells of another time
    source: int
    opens: bool
    implied: bool  # whether its first word, "he", was put in for a subject that the writer left out


def _has_italics(text: str) -> bool:
    """In prose that is mostly without them, asterisks mark a thought or an inscription, and no action."""
    return len(text) > PROSE_LENGTH and text[0] != "*" and 4 * len("".join(text.split("*")[1::2])) < len(text)


def _bare_mode(text: str, has_italics: bool) -> str:
    """What a turn's words are that stand in neither quotation marks nor asterisks."""
    if '"' in text:
        return "told"
    return "said" if "*" in text and not has_italics else "plain"


def voice_runs(passages: list[Passage]) -> Iterator[VoiceRun]:
    texts = [_EMPHASISED.sub(lambda match: match[1] or match[2], passage.text()) for passage in passages]
    has_italics = _has_italics(" ".join(texts))
    bare, starred = _bare_mode(" ".join(texts), has_italics), "aside" if has_italics else "told"
    for source, text in enumerate(texts):
        opens, is_starred = passages[source].opens, False
        text = _HASTY_WILL.sub(lambda match: match[1] + "i'll ", text)
        for run in _RUNS.findall(_ITALICS.sub(lambda match: match[1], text) if has_italics else text):
            if run == "*":
                is_starred = not is_starred
            elif WORD.search(run):
                mode = "quoted" if run[0] == '"' else starred if is_starred else bare
                yield VoiceRun(mode, run.replace('"', "").replace("*", "").strip(" "), opens, source)
                opens = False


def _is_opening_verb(written: str, following: str, sentence: str) -> bool:
    verb = lower(written)
    is_inflected = verb == "is" or is_past(verb) or (verb.endswith(("s", "ing")) and lemma_of(verb) != verb)
    if not is_inflected or not is_capital(written):
        return is_inflected
    # With a capital it must be a known verb, no noun, and no participle before another subject.
    is_known = lemma_of(verb) in story_verbs() or is_form_of(verb, GESTURES)
    goes_on = not following or is_capital(following) or following in STOP_WORDS
    is_noun = bool(noun_of(verb)[1]) and following not in DETERMINERS
    return is_known and goes_on and not is_noun and not (verb.endswith("ing") and "," in sentence)


def _with_subject(sentence: str, after_quote: bool) -> str:
    """An action that opens with its verb, with "he" before it; nothing for any other sentence.

    >>> _with_subject("hands Mira the key", False), _with_subject("Hands shook.", False)
    ('he hands Mira the key', '')
    """
    match = _OPENING_VERB.match(sentence)
    if not match:
        return ""
    verb, following = lower(match[2]), match[3] or ""
    if (verb in STOP_WORDS and verb not in ("has", "is", "gets")) or following in AUXILIARIES or following == "of":
        return ""
    is_tag = after_quote and is_form_of(verb, SAYING + " come")  # "says Mira"
    if is_tag or not _is_opening_verb(match[2], following, sentence):
        return ""
    subject = "he is " if verb.endswith("ing") else "he "
    return subject + lower(match[1]) + verb + sentence[match.end(2) :]


def _in_full(short: re.Match[str]) -> str:
    """The verb of "Mira's in the cellar". After a pronoun, the analysis knows it by itself."""
    text, start = short.string, short.start()
    word = text[text.rfind(" ", 0, start) + 1 : start]
    if not is_capital(word) or lower(word) in STOP_WORDS or word == "Let":
        return short[0]
    return " has" if text.startswith((" been", " got"), short.end()) else " is"


def _elsewhen_start(words: Analysis) -> int:
    """Where the part of a sentence starts that first tells of another time."""
    line = words.line()
    if _DATED_AFTER.search(line):
        return 0
    match = _ELSEWHEN.search(line)
    return line.count(" ", 0, line.rfind(" , ", 0, match.start()) + 1) if match else len(words.low)


def _script_line(run: VoiceRun, after_quote: bool) -> ScriptLine:
    whole = _with_subject(run.text, after_quote) if run.mode == "told" else ""
    plain = _SHORT_IS.sub(_in_full, _TITLE_STOP.sub(lambda match: match[1], whole or run.text))
    tokens = analyse(plain).cut(0, LONGEST_PASSAGE)
    words = _StoryWords(tokens.raw, tokens.low, tokens.gap, tokens.spelled)
    content = [word for word in words.low if word not in STOP_WORDS or word in ("get", "gets", "got")]
    classes = [noun_of(word)[1] for word in words.low]
    return ScriptLine(
        mode=run.mode,
        text=run.text,
        words=words,
        classes=classes,
        cues=_person_cues(words, classes),
        listed=[i for i, names in enumerate(classes) if not names.isdisjoint(WORD_READINGS)],
        nouns=[noun_of(word)[0] for word in content],
        verbs=[verb for verb in map(lemma_of, content) if verb in story_verbs()],
        elsewhen=_elsewhen_start(words),
        source=run.source,
        opens=run.opens,
        implied=whole != "",
    )


def _person_cues(words: Analysis, classes: list[frozenset[str]]) -> list[int]:
    return [
        i
        for i, word in enumerate(words.low)
        if word != words.raw[i] or word in PERSONS or word in COLLECTIVES or "role" in classes[i] or "kin" in classes[i]
    ]


def parse_script(passages: list[Passage]) -> list[ScriptLine]:
    script: list[ScriptLine] = []
    for run in voice_runs(passages):
        script.append(_script_line(run, not run.opens and bool(script) and script[-1].mode == "quoted"))
    return script
