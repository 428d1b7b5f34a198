"""A statement's *wish*: whether it wants something dropped or held, and what sort of thing.

"Don't forget that" and "don't keep that" have nearly the same words and opposite meanings, which a sum over words
cannot learn. So `kinds.py` gets the wish as a feature, and still decides whether it is a request to forget.
"""

from __future__ import annotations

from qontext.data.notation import word_set
from qontext.language.analysis import Analysis

_DROPPING = word_set(
    """amnesia bin bury clear delete deleted disappear discard disregard drop dump eliminate erase erased expunge
    expunged forget forgetting forgt forgotten frget 4get ignore lose omit purge purged redact remove removed reset
    retract rid scrap scratch scrub strike struck unhear unlearn unremember unsave unsay wipe wiped withdraw"""
)
_HOLDING = word_set(
    """bring bringing brought hang hold keep kept log logged memorise memorize mention mentioned mentioning note noted
    raise record recorded refer remeber rember remember remembered remind reminded reminding repeat retain retained save
    saved store stored written"""
)
_REVERSING = word_set("never no not nothing off quit stop without")
_REVERSING_AFTER = word_set("no nothing off out")
_QUOTING = word_set("\" ' says")
_TELLING_SUBJECTS = word_set("he i she they we")
_BETWEEN_SUBJECT_AND_VERB = word_set("always am can do have just keep must need not often sometimes to will would")
_SORTS_OF_THING = {
    "text": word_set(
        """bio cv database document draft email essay file files form letter line list message paragraph phone
        post resume sentence spreadsheet"""
    ),
    "talk": word_set("again anywhere brain ever memory mentioned record records said shared told"),
    "that": word_set("it that this"),
}
_REVERSING_REACH, _MOST_WISH_WORDS = 8, 60  # tokens


def _is_only_told(low: list[str], at: int) -> bool:
    """As in "I always forget", "did you forget" or a quotation, which ask for nothing."""
    if not _QUOTING.isdisjoint(low[:at]):
        return True
    while at and low[at - 1] in _BETWEEN_SUBJECT_AND_VERB:
        at -= 1
    return at > 0 and (low[at - 1] in _TELLING_SUBJECTS or low[max(at - 2, 0) : at] in (["did", "you"], ["did", "u"]))


def wish_of(words: Analysis) -> str:
    """ "drop", "hold", "tell" or nothing, by its verbs of remembering and forgetting. One wish to drop is enough.

    >>> [wish_of(analyse(text)) for text in ("Don't forget that", "Don't keep that", "I always forget that")]
    ['hold', 'drop', 'tell']
    """
    low, start, wish = words.low[:_MOST_WISH_WORDS], 0, ""
    for at, word in enumerate(low):
        if word in (",", ":", "and", "but", "so"):
            start = at
        elif word in _DROPPING and _is_only_told(low, at):
            wish = wish or "tell"
        elif word in _DROPPING or (word in _HOLDING and not _is_only_told(low, at)):
            is_reversed = not _REVERSING.isdisjoint(low[max(start, at - _REVERSING_REACH) : at])
            if word in _HOLDING:  # "Keep that out of your notes"
                is_reversed = is_reversed or not _REVERSING_AFTER.isdisjoint(low[at : at + _REVERSING_REACH // 2 + 1])
            if is_reversed != (word in _DROPPING):
                return "drop"
            wish = "hold"
    return wish


def wish_features(words: Analysis) -> list[str]:
    wish = wish_of(words)
    sorts = [sort for sort, names in _SORTS_OF_THING.items() if not names.isdisjoint(words.low)] if wish else []
    return [f"%{wish}", f"%{wish}_{'_'.join(sorts[:1])}"] * 2 if wish else []
