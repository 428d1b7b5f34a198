"""Keeps the tools that a step or a request may need."""

from __future__ import annotations

import math
import re
from collections import Counter
from functools import lru_cache
from typing import Any, Sequence

from qontext.agents.pieces import HUMP, key_terms
from qontext.agents.plans import Step, Vocabulary, closeness_of, cosines_with, step_text
from qontext.base.arithmetic import ln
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
audit download extract watch monitor screen scout match reconcile estimate validate
"""
_SOME_MATCH = 0.55  # a score that unrelated words seldom reach
_FIELD_WEIGHTS = (1.5, 1.0, 0.6)  # of a word in a tool's name, its description and its parameters


def _tool_texts(tool: Json) -> tuple[str, str, str]:
    """Return a tool's name, description and parameters, from any provider's shape."""
    body = next((tool[key] for key in ("function", "custom", "toolSpec") if isinstance(tool.get(key), dict)), tool)
    schema = body.get("parameters") or body.get("input_schema") or body.get("inputSchema") or {}
    fields = schema.get("json", schema).get("properties") or {}
    details = [
        f"{key} {field.get('description', '')} {field.get('enum', '')}" if isinstance(field, dict) else key
        for key, field in fields.items()
    ]
    name = next((body[key] for key in ("name", "server_label", "mcp_server_name", "type") if body.get(key)), "")
    about = " ".join(str(body.get(key) or "") for key in ("title", "description", "server_description"))
    return str(name), about, " ".join(details)


def only_looks(phrase: str) -> bool:
    """Whether a clause, or a tool's description, opens with a verb of looking: "Find", "Lists", "work out"."""
    first, second, *_ = *re.findall(r"[a-z]+", lower(phrase[:80])), "", ""
    forms = {first, re.sub("s$", "", first), re.sub("es$", "", first)}
    return not forms.isdisjoint(_LOOKING_WORDS.split()) or f"{first} {second}" in ("work out", "figure out")


def only_reads(name: str, description: str = "") -> bool:
    # A name may lead with its server or its object, as in "crm_search" and "drive.files.list".
    words = re.findall(r"[a-z]+", lower(HUMP.sub(" ", name)))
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


class _Catalogue:
    """Tools indexed as BM25 would, and by meaning: a word counts for its kin, and a text by its whole direction."""

    def __init__(self, tools: tuple[tuple[str, str, str], ...]) -> None:
        counts: list[dict[str, float]] = [{} for _ in tools]
        self.reads, about = [only_reads(*texts[:2]) for texts in tools], []
        for own, texts in zip(counts, tools):
            fields = [terms_of(HUMP.sub(" ", text)) for text in texts]
            about.append(fields[0] + fields[1])
            for terms, weight in zip(fields, _FIELD_WEIGHTS):
                for term in terms:
                    own[term] = own.get(term, 0) + weight
        self.nearness = cosines_with(about)
        holders, usual = (
            Counter(term for own in counts for term in own),
            sum(sum(c.values()) for c in counts) / len(tools),
        )
        self.postings: dict[str, list[tuple[int, float]]] = {}
        for index, own in enumerate(counts):
            damping = 0.8 * (0.7 + 0.3 * sum(own.values()) / (usual or 1))
            for term, count in own.items():
                rarity = ln((len(tools) + 1) / (holders[term] + 0.5)) / ln(len(tools) + 1)
                self.postings.setdefault(term, []).append((index, rarity * 1.8 * count / (count + damping)))
        self.vocabulary = Vocabulary(self.postings)

    def scores(self, terms: list[str]) -> list[float]:
        scores = [0.02 * (near - 128) for near in self.nearness(terms)]
        for term in terms:
            best: dict[int, float] = {}  # a word counts once, so that a wordy description full of its kin does not win
            for other, share in self.vocabulary.standing_for(term, 0.7).items():
                for index, weight in self.postings.get(other, ()):
                    best[index] = max(share * weight, best.get(index, 0))
            telling = (term_vector(term) >> 32 * DIMENSIONS or 12) / 12
            for index, weight in best.items():
                scores[index] += 3 * weight * (telling / len(terms)) ** 0.5
        return scores


_cached_catalogue = lru_cache(maxsize=8)(_Catalogue)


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
    share = len(given) * 3 // 10 if limit is None else check_count("limit", limit, 0)
    # A namespace is ranked by its best member, or by itself.
    members = [(index, tool) for index, tool in enumerate(given)]
    members += [
        (i, item_fields(t, f"a tool in tools[{i}]")) for i, tool in enumerate(given) for t in tool.get("tools") or ()
    ]
    if not members:
        return []
    texts = tuple(_tool_texts(tool) for _, tool in members)
    catalogue, bonus = _cached_catalogue(texts), _reading_bonus(step)
    closeness = closeness_of(embedder, [text], [" ".join(own[:2]) for own in texts])
    scores, odds = [-math.inf] * len(given), [-math.inf] * len(given)
    for (index, tool), score, near, reads in zip(
        members, catalogue.scores(key_terms(text)), closeness, catalogue.reads
    ):
        hint = (tool.get("annotations") or {}).get("readOnlyHint")
        scores[index] = max(scores[index], score + 8 * near)
        odds[index] = max(odds[index], score + 8 * near + bonus * (reads if hint is None else hint))
    ranked, best = sorted(range(len(given)), key=lambda index: -odds[index]), max(scores)
    if len(given) >= 30 and (best > _SOME_MATCH or bonus > 0):
        chosen = ranked[:share]  # in a catalogue, a missing tool costs more than a spare one
    elif best > _SOME_MATCH:
        chosen = [i for place, i in enumerate(ranked) if scores[i] >= 0.4 * best or place < len(given) * 3 // 10][
            :limit
        ]
    else:
        chosen = ranked[:limit]
    words = set(re.findall(r"[\w-]+(?:\.[\w-]+)*", text))
    kept = {*chosen, *(index for (index, _), own in zip(members, texts) if own[0] in words)}
    if any(tool.get("defer_loading") for index, tool in members if index in kept):
        kept.update(index for index, tool in enumerate(given) if str(tool.get("type")).startswith("tool_search"))
    return [restored_item(given[index]) for index in sorted(kept)]
