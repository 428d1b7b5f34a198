"""Who speaks a quotation: the one in its *tag*, such as "he says", else whoever its paragraph shows acting."""

from __future__ import annotations

from qontext.base.text import is_capital
from qontext.data.story_words import SAYING
from qontext.data.words import DETERMINERS
from qontext.story.attention import Attention
from qontext.story.nouns import RECENT, is_form_of
from qontext.story.resolved import ResolvedSentence

_IN_DOUBT = "?"


def _is_tag(told: ResolvedSentence) -> bool:
    at = next((i for i, word in enumerate(told.words.low[:4]) if is_form_of(word, SAYING)), -1)
    is_plain = told.actor != "" and told.words.at(at + 1) not in DETERMINERS
    return at >= 0 and (is_plain or not is_capital(told.line.text))


def _would_speak(attention: Attention, told: ResolvedSentence) -> str:
    """Who would speak a quotation beside this narration. A narrator does not speak for the players."""
    is_player = told.words.at(0) in ("you", "your") or (not attention.author and told.actor in attention.players)
    return "" if told.spoken or (is_player and not _is_tag(told)) else told.actor


def _voice_after(attention: Attention, narration: ResolvedSentence, voice: str) -> str:
    """Who has the floor after some narration, if `voice` had it before."""
    other = _would_speak(attention, narration)
    if not other or not voice or voice != attention.author or _is_tag(narration):
        return other or voice
    if attention.first_person:  # one who writes "I" and has begun to speak goes on, whatever the others do
        return voice
    return other if is_capital(other) else _IN_DOUBT


def _usual_voice(attention: Attention, voices: list[str]) -> str:
    """Who speaks a quotation that stands alone. After another character has spoken, that is not known."""
    if attention.author:
        return attention.author if all(voice == attention.author for voice in voices[-2:]) else ""
    return "" if voices else attention.story.scene.last_voice


def _opening_voice(
    attention: Attention, sentences: list[ResolvedSentence], i: int, voice: str, voices: list[str]
) -> str:
    """Who speaks the quotation that begins at `i`, when `voice` has the floor."""
    later = [one for one in sentences[i + 1 : i + 4 * RECENT] if one.mode != "quoted" or one.line.opens]
    after = [one for one in later[:1] if not one.line.opens]
    if after and _is_tag(after[0]):
        return after[0].actor
    if voice:
        return voice
    beside = [] if attention.first_person else after + sentences[max(i - 1, 0) : i]
    return next(filter(None, [_would_speak(attention, one) for one in beside]), "") or _usual_voice(attention, voices)


def give_voices(attention: Attention, sentences: list[ResolvedSentence]) -> list[str]:
    """Give each spoken sentence its voice, and list those of the quotations."""
    voices: list[str] = []
    voice = ""
    for i, told in enumerate(sentences):
        if told.line.opens:
            voice = ""
        if told.mode == "said":
            told.voice = attention.author
        elif told.mode != "quoted":
            voice = _voice_after(attention, told, voice)
        elif i and not told.line.opens and sentences[i - 1].mode == "quoted":
            told.voice = sentences[i - 1].voice
        else:
            voice = _opening_voice(attention, sentences, i, voice, voices)
            told.voice = "" if voice == _IN_DOUBT else voice
            voices.append(told.voice)
    return voices
