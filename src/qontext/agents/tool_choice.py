"""Keeps the tools that a step or a request may need.

A tool's *score* says how well its words match. Its *rank* also counts whether it only reads, and the step only looks.
"""

from __future__ import annotations

import math
import re
from functools import lru_cache
from typing import Any, Sequence

from qontext.agents.plans import Step, Vocabulary, closeness_of, cosines_with, step_text
from qontext.agents.salience import CAMEL_HUMP, idf_table, key_terms
from qontext.base.checks import LONGEST_QUERY, check_count
from qontext.base.text import lower
from qontext.language.meaning import DIMENSIONS, term_vector
from qontext.language.terms import terms_of
from qontext.messages.objects import check_list, item_fields, restored_item
from qontext.messages.parts import Json

# A step that opens with one of these verbs gathers facts, and a tool that opens with one changes nothing.
_LOOKING_WORDS = """
search find look lookup query locate discover research browse investigate identify read get fetch retrieve load view
show list inspect check see review examine verify confirm pull gather collect learn understand compare trace assess dig
survey study establish determine analyze analyse diagnose scan measure count explore evaluate consult describe track
audit download extract watch monitor screen scout think match reconcile estimate validate
"""
_SOME_MATCH = 0.55  # a score that unrelated words seldom reach
_LARGE_CATALOGUE = 30  # tools
_FIELD_WEIGHTS = (1.5, 1.0, 0.6)  # of a word in a tool's name, its description and its parameters


def _parameter_text(body: Json) -> str:
    schema: Json = body.get("parameters") or body.get("input_schema") or body.get("inputSchema") or {}
    fields = schema.get("json", schema).get("properties") or {}
    return " ".join(
        f"{key} {field.get('description', '')} {field.get('enum', '')}" if isinstance(field, dict) else key
        for key, field in fields.items()
    )


def _tool_texts(tool: Json) -> tuple[str, str, str]:
    """Return a tool's name, description and parameters, from any provider's shape."""
    body = next((tool[key] for key in ("function", "custom", "toolSpec") if isinstance(tool.get(key), dict)), tool)
    name = next((body[key] for key in ("name", "server_label", "mcp_server_name", "type") if body.get(key)), "")
    about = " ".join(str(body.get(key) or "") for key in ("title", "description", "server_description"))
    return str(name), about, _parameter_text(body)


def only_looks(phrase: str) -> bool:
    """Whether a clause, or a tool's description, opens with a verb of looking: "Find", "Lists", "work out"."""
    words = re.findall(r"[a-z]+", lower(phrase[:80]))
    if not words:
        return False
    forms = {words[0], re.sub("s$", "", words[0]), re.sub("es$", "", words[0])}
    return not forms.isdisjoint(_LOOKING_WORDS.split()) or " ".join(words[:2]) in ("work out", "figure out")


def only_reads(name: str, description: str = "") -> bool:
    # A name may lead with its server or its object, as in "crm_search" and "drive.files.list".
    words = re.findall(r"[a-z]+", lower(CAMEL_HUMP.sub(" ", name)))
    return (
        only_looks(description)
        or any(map(only_looks, words[:1]))
        or not {"search", "list", "get"}.isdisjoint(words[1:])
    )


def _reading_bonus(step: Step | str) -> float:
    """What a tool gains by only reading: most if the step only gathers facts, and less than nothing if it only acts."""
    text = step if isinstance(step, str) else step.description or step.name
    looks = [only_looks(clause) for clause in re.split(r"[;:.] | and | then ", text)]
    if any(looks):
        return 0.45 if looks[0] else 0.2
    return -0.25 if isinstance(step, Step) or len(text.split()) <= 12 else 0  # a longer request may ask in any way


def _weighted_counts(fields: list[list[str]]) -> dict[str, float]:
    counts: dict[str, float] = {}
    for terms, weight in zip(fields, _FIELD_WEIGHTS):
        for term in terms:
            counts[term] = counts.get(term, 0) + weight
    return counts


def _tool_postings(counts: list[dict[str, float]]) -> dict[str, list[tuple[int, float]]]:
    """For each term, the tools that hold it, with its BM25 weight in each."""
    rarity = idf_table(counts)
    mean_length = sum(sum(own.values()) for own in counts) / len(counts)
    postings: dict[str, list[tuple[int, float]]] = {}
    for index, own in enumerate(counts):
        damping = 0.8 * (0.7 + 0.3 * sum(own.values()) / (mean_length or 1))
        for term, count in own.items():
            postings.setdefault(term, []).append((index, rarity[term] * 1.65 * count / (count + damping)))
    return postings


class _Catalogue:
    """Tools indexed as BM25 would, and by meaning: a word counts for its kin, and a text by its whole direction."""

    def __init__(self, tools: tuple[tuple[str, str, str], ...]) -> None:
        self.reads = [only_reads(name, description) for name, description, _ in tools]
        fields = [[terms_of(CAMEL_HUMP.sub(" ", text)) for text in texts] for texts in tools]
        self.nearness = cosines_with(name + description for name, description, _ in fields)
        self.postings = _tool_postings([_weighted_counts(own) for own in fields])
        self.vocabulary = Vocabulary(self.postings)

    def scores(self, terms: list[str]) -> list[float]:
        scores = [0.02 * (near - 128) for near in self.nearness(terms)]
        for term in terms:
            best: dict[int, float] = {}  # a word counts once, so that a wordy description full of its kin does not win
            for other, share in self.vocabulary.standing_for(term, 0.7).items():
                for index, weight in self.postings.get(other, ()):
                    best[index] = max(share * weight, best.get(index, 0))
            # Above a word's vector lies its weight in English at large. An unknown word is taken to be a rare one.
            importance = (term_vector(term) >> 32 * DIMENSIONS or 12) / 12
            for index, weight in best.items():
                scores[index] += 3 * weight * (importance / len(terms)) ** 0.5
        return scores


_cached_catalogue = lru_cache(maxsize=8)(_Catalogue)


def _with_members(tools: list[Json]) -> list[tuple[int, Json]]:
    """Each tool, and each member of a namespace, with the place of the tool that it is or stands in."""
    found = list(enumerate(tools))
    for place, tool in enumerate(tools):
        found += [(place, item_fields(member, f"a tool in tools[{place}]")) for member in tool.get("tools") or ()]
    return found


def _reads_only(tool: Json, by_its_words: bool) -> bool:
    hint = (tool.get("annotations") or {}).get("readOnlyHint")
    return by_its_words if hint is None else bool(hint)


def _best_tools(scores: list[float], ranks: list[float], gathers_facts: bool, limit: int | None) -> list[int]:
    ranked = sorted(range(len(ranks)), key=lambda place: -ranks[place])
    share, best = len(ranked) * 3 // 10, max(scores)
    if len(ranked) >= _LARGE_CATALOGUE and (best > _SOME_MATCH or gathers_facts):
        return ranked[: share if limit is None else limit]  # here a missing tool costs more than a spare one
    if best > _SOME_MATCH:
        ranked = ranked[:share] + [place for place in ranked[share:] if scores[place] >= 0.4 * best]
    return ranked[:limit]


def _tool_searches(members: list[tuple[int, Json]], tools: list[Json], kept: set[int]) -> set[int]:
    """A deferred tool can only be reached through a tool search."""
    if not any(member.get("defer_loading") for place, member in members if place in kept):
        return set()
    return {place for place, tool in enumerate(tools) if str(tool.get("type")).startswith("tool_search")}


def filter_tools(
    tools: Sequence[Any], step: Step | str, *, limit: int | None = None, embedder: Any = None
) -> list[Any]:
    """Return, in their order, the tools that a step or a request may need: at most `limit`, or 30% of 30 or more.

    A tool that the step names always stays, as does a tool search beside deferred tools. If nothing in the step tells
    the tools apart, all stay.

    >>> tools = [{"name": "send_email", "description": "Send an email."}, {"name": "get_weather"}]
    >>> [tool["name"] for tool in filter_tools(tools, "Will it rain tomorrow?")]
    ['get_weather']
    """
    text = step_text(step)[:LONGEST_QUERY]
    given = [item_fields(tool, f"tools[{index}]") for index, tool in enumerate(check_list(tools, "tools"))]
    if limit is not None:
        check_count("limit", limit, 0)
    if not given:
        return []
    members = _with_members(given)
    texts = tuple(_tool_texts(member) for _, member in members)
    catalogue, bonus = _cached_catalogue(texts), _reading_bonus(step)
    matches = catalogue.scores(key_terms(text))
    closeness = closeness_of(embedder, [text], [f"{name} {description}" for name, description, _ in texts])
    words = set(re.findall(r"[\w-]+(?:\.[\w-]+)*", text))
    scores, ranks, kept = [-math.inf] * len(given), [-math.inf] * len(given), set()
    for number, (place, member) in enumerate(members):  # a namespace counts as its best member
        score = matches[number] + 8 * closeness[number]
        scores[place] = max(scores[place], score)
        ranks[place] = max(ranks[place], score + bonus if _reads_only(member, catalogue.reads[number]) else score)
        if texts[number][0] in words:
            kept.add(place)
    kept.update(_best_tools(scores, ranks, bonus > 0, limit))
    kept |= _tool_searches(members, given, kept)
    return [restored_item(given[place]) for place in sorted(kept)]
