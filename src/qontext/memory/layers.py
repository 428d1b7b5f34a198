"""*Layers*: a hit as a headline (1), a summary (2) or its whole source (3)."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from qontext.base.checks import check_count, check_share
from qontext.base.records import REPLIES, IndexedTurn, Knot, Record
from qontext.language.terms import terms_of
from qontext.memory.log import TurnLog
from qontext.memory.retrieval import Retriever
from qontext.recall.filling import fill_pack
from qontext.recall.hiding import Hider
from qontext.recall.packing import EARLIER, Pack
from qontext.recall.scoring import Search

HEADLINE, TOPIC_SUMMARY = 100, 500  # characters
_LAYER_NOISE = {1: 0.0, 2: 0.15, 3: 0.3}


class Hit(NamedTuple):
    """A turn or an added fact that `search` found."""

    id: str
    topic: str
    headline: str
    text: str  # at the layer that was asked for
    score: float  # what the noise filter gave it
    tags: tuple[str, ...]
    when: str | None = None  # in ISO 8601
    outdated: bool = False  # whether something said later has revised what matched


def reference_noise_filter(query: str, layer: int, relevance: float) -> float:
    """Score a fetch: a deeper layer brings more that was not asked for.

    >>> [reference_noise_filter("dog", layer, 1.0) for layer in (1, 2, 3)]
    [1.0, 0.85, 0.7]
    """
    return min(max(relevance, 0.0), 1.0) * (1 - _LAYER_NOISE[check_layer(layer)])


def check_layer(layer: object) -> int:
    if check_count("layer", layer, 1) not in _LAYER_NOISE:
        raise ValueError(f"layer must be 1, 2 or 3, not {layer}")
    return check_count("layer", layer, 1)


def clipped(text: str, length: int) -> str:
    """Return the text on one line, cut at a word and ended with an ellipsis if it is longer than `length`."""
    text = " ".join(text.split())
    if len(text) <= length:
        return text
    cut = text.rfind(" ", length // 2, length)
    return text[: cut if cut > 0 else length - 1] + "…"


def _showable_knots(turn: IndexedTurn) -> list[Knot]:
    return [knot for knot in turn.knots if not knot.withheld]


def _has_withheld(turn: IndexedTurn) -> bool:
    return _showable_knots(turn) != turn.knots or any(ruling.startswith("withheld") for ruling in turn.record.settled)


def statements_of(turn: IndexedTurn, hider: Hider) -> list[str]:
    """What a turn says that still holds; failing that, what it once said, so marked."""
    knots = _showable_knots(turn)
    if not knots and _has_withheld(turn):
        return ["(withheld, as the user asked to forget it)"]
    current = [knot.text for knot in knots if not knot.outdated]
    told = current or [EARLIER + knot.text for knot in knots] or [turn.record.text]
    return [hider.hidden(text, turn) for text in told]


def topic_of(turn: IndexedTurn) -> str:
    subjects = (knot.subject for knot in _showable_knots(turn) if knot.subject)
    return turn.record.topic or next(subjects, turn.record.speaker)


NoiseFilter = Callable[[str, int, float], float]


class _Match(NamedTuple):
    turn: IndexedTurn
    knot: Knot | None  # its best one, unless only its topic or tags matched
    relevance: float  # from 0 to 1


class Layers:
    """Finds turns, and gives them at a layer. Each time that it gives one is a *fetch*, which a noise filter scores."""

    def __init__(self, log: TurnLog, retriever: Retriever) -> None:
        self.log, self.retriever = log, retriever
        self.fetches: dict[str, Any] = {}  # statistics, by layer

    def page(self, query: str, tags: set[str], limit: int | None, page: int) -> list[_Match]:
        """One page of the matches. No turn is on two pages."""
        if not query.strip():
            listed = self._listed(tags)
            size = len(listed) if limit is None else limit
            end = max(len(listed) - (page - 1) * size, 0)
            return listed[max(end - size, 0) : end]
        size, everything = 10 if limit is None else limit, len(self.log.index.knots)
        first = self._matches(query, tags, everything if tags else 5 * size)[:size]
        if page == 1:
            return first
        # The first page comes from a quick search, and a thorough one may order the same turns otherwise.
        on_first = {match.turn for match in first}
        rest = [match for match in self._matches(query, tags, everything) if match.turn not in on_first]
        return rest[(page - 2) * size : (page - 1) * size]

    def hits(self, matches: list[_Match], query: str, layer: int, noise_filter: NoiseFilter) -> list[Hit]:
        hits, hider = [], Hider.of(self.log.index, query)
        for match in matches:
            if score := self._fetch_score(noise_filter, query, layer, match.relevance):
                hits.append(self._hit(match, layer, score, hider))
        return sorted(hits, key=lambda hit: -hit.score)

    def tagged_pack(self, query: str, budget: int, tags: set[str]) -> str:
        """A pack of only those facts that have all these tags, pinned or not."""
        self.log.derive()
        search = self._search(query, tags, len(self.log.index.knots))
        pack = Pack(budget, len, (), True, Hider.of(self.log.index, query))
        pack.admits = search.admits
        fill_pack(pack, search)
        others = {knot for knot in pack.chosen if not tags.issubset(knot._turn.record.tags)}
        return "\n".join(text for text, _ in pack.lines(without=others))

    def _search(self, query: str, tags: set[str], depth: int) -> Search:
        """A search that looks at about `depth` knots."""
        return self.retriever.search(query, 150 * depth, only=lambda knot: tags.issubset(knot._turn.record.tags))

    def expand(self, turn: IndexedTurn, layer: int, noise_filter: NoiseFilter) -> str:
        self._fetch_score(noise_filter, topic_of(turn), layer, 1.0)
        return self._text(turn, layer, Hider.of(self.log.index))

    def _hit(self, match: _Match, layer: int, score: float, hider: Hider) -> Hit:
        turn, knot, record = match.turn, match.knot, match.turn.record
        if knot:
            outdated = knot.outdated
            headline = clipped(hider.hidden(EARLIER + knot.text if outdated else knot.text, turn), HEADLINE)
        else:
            outdated = bool(turn.knots) and all(each.outdated for each in turn.knots)
            headline = self._text(turn, 1, hider)
        text = headline if layer == 1 else self._text(turn, layer, hider)
        topic = hider.hidden(topic_of(turn), turn)
        return Hit(record.id, topic, headline, text, score, record.tags, record.when, outdated)

    def _listed(self, tags: set[str]) -> list[_Match]:
        listed = [turn for turn in self.log.turns if _is_listed(turn)]
        return [_Match(turn, None, 1.0) for turn in listed if tags.issubset(turn.record.tags)]

    def _matches(self, query: str, tags: set[str], depth: int) -> list[_Match]:
        """The turns that match by words, meaning, topic or tags, best first."""
        search = self._search(query, tags, depth)
        relevances = _relevant_knots(search)
        best: dict[IndexedTurn, _Match] = {}
        for knot in sorted(relevances, key=relevances.__getitem__, reverse=True):
            best.setdefault(knot._turn, _Match(knot._turn, knot, relevances[knot]))
        asked = set(terms_of(query))
        for turn in reversed(self.log.turns):
            shared = asked.intersection(_label_terms(turn.record))
            if shared and all(map(search.admits, turn.knots)):
                match = best.get(turn, _Match(turn, None, 0.0))
                best[turn] = match._replace(relevance=max(match.relevance, 0.9 * len(shared) / len(asked)))
        found = [match for match in best.values() if tags.issubset(match.turn.record.tags)]
        return sorted(found, key=lambda match: -match.relevance)

    def _text(self, turn: IndexedTurn, layer: int, hider: Hider) -> str:
        record, own = turn.record, statements_of(turn, hider)
        if layer == 1:
            return clipped(own[0], HEADLINE)
        if layer == 3:
            return "\n".join(own) if _has_withheld(turn) else hider.hidden(record.text, turn)
        if record.topic:
            others = [other for other in reversed(self.log.turns) if other.record.topic == record.topic]
            lines = [(knot.text, other) for other in others for knot in other.knots if not knot.outdated]
        else:
            packed = self.retriever.lines(" ".join(own)[:TOPIC_SUMMARY], TOPIC_SUMMARY, len)
            lines = [(line.text, line.knot._turn) for line in packed]
        related = [hider.hidden(*line) for line in lines]
        # The hit's own lines lead, but leave half of the room to the rest of its topic.
        lead = 1
        while lead < len(own) and len("\n".join(own[: lead + 1])) <= TOPIC_SUMMARY // 2:
            lead += 1
        text = ""
        for line in dict.fromkeys(own[:lead] + related + own[lead:]):
            if len(text) + len(line) <= TOPIC_SUMMARY and line not in text:
                text += line + "\n"
        return text[:-1] or clipped(own[0], TOPIC_SUMMARY)

    def _fetch_score(self, noise_filter: NoiseFilter, query: str, layer: int, relevance: float) -> float:
        score = noise_filter(query, layer, relevance)
        score = check_share("the result of noise_filter", score)
        old = self.fetches.get(f"layer_{layer}", {"count": 0, "rejected": 0, "mean_score": 0.0})
        count = old["count"] + 1
        mean = old["mean_score"] + (score - old["mean_score"]) / count
        self.fetches[f"layer_{layer}"] = {
            "count": count,
            "rejected": old["rejected"] + (0 if score else 1),
            "mean_score": mean,
        }
        return score


def _is_listed(turn: IndexedTurn) -> bool:
    if turn.knots:
        return bool(_showable_knots(turn))
    return bool(turn.record.text) and not turn.record.speaker


def _label_terms(record: Record) -> list[str]:
    if not (record.text and (record.topic or record.tags)):
        return []
    return terms_of(" ".join((record.topic or "", *record.tags)))


def _relevant_knots(search: Search) -> dict[Knot, float]:
    """The knots that match a query, each with a relevance from 0 to 1."""
    terms, candidates = {term for need in search.query.needs for term in need}, search.candidates
    top, found = max(search.hits.values(), default=0.0), {}
    for knot, probability in search.hits.items():
        # A pack may take a knot for what its neighbours say. A hit must match by itself, or answer what does.
        close = candidates.near[knot._number] - 128 >= max(0.7 * candidates.closest, 30) or knot._draft.flags & REPLIES
        if (close and probability > top / 200) or not terms.isdisjoint(knot._draft.terms):
            found[knot] = (probability / top) ** 0.25
    for knot in [knot for knot in found if knot._newer]:  # what holds now comes before what it revised
        current = knot
        while current._newer:
            current = current._newer
        if search.admits(current):
            found[current] = max(found.get(current, 0.0), found[knot])
        found[knot] /= 2
    return found
