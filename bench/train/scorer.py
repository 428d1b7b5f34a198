"""Train the scorer, on tuning data only, and write src/qontext/learned/scorer.py. It needs numpy.

    python -m bench.train.scorer DATA && python src/build.py && python extension/generate_tables.py

It fits the quick score that makes the shortlist, then the ranker on the shortlists, then the gate on single
knots. Nothing depends on the weights in use, so the same data and the same reader give the same file.
"""

from __future__ import annotations

import argparse
import gc
import json
import textwrap
from collections import Counter
from pathlib import Path
from typing import Any, Iterable, NamedTuple

import numpy as np

from bench.lib.ours import LEARNED, qm
from bench.train.questions import SETS, Question, facts_by_facet, questions
from bench.train.softmax_net import Example, Matrix, Net, averaged, fit_linear, fit_net

# What a question of each set counts for. Small sets count for more, and those made from templates for less.
WORTH = {
    "locomo": 0.7,
    "realtalk": 1.5,
    "longmemeval": 3.0,
    "beam": 3.0,
    "personachat": 1.0,
    "personaext": 1.2,
    "prefeval": 1.5,
    "sgd": 0.3,
    "ikat": 1.0,
    "lives": 0.8,
    "behaviour": 0.8,
    "dates": 0.8,
}
IDLE_WORTH, UNRELATED_WORTH = 4.0, 8.0  # of a knot that is beside the point, for an idle query and for another
RANKER_DECAY, GATE_DECAY = 0.016, 0.002
QUICK_SIGNALS = """window session_words session_meaning crowded_turn speaker assistant said_then prior cosine own words
    stated fact facet_cosine gives_value about_then""".split()
QUICK_EFFORT, EFFORTS = 12, {"lives": 61, "ikat": 61}  # 61 is that of a budget of 4,000
USUAL_EFFORT = 21  # and this of 1,200
# The data is little, so one net learns some of its noise. The mean of several is better, and runs as one wider net.
RANKERS, GATES, UNITS = 4, 4, 8
NOISE = 0.05  # the share of labels that may be wrong
TERMS_PER_FACET = 60
SCALE = 2**13


class Seen(NamedTuple):
    """A question as the nets see it."""

    signals: Matrix  # a row for each knot of its shortlist
    evidence: list[list[int]]
    unrelated: list[int]  # the rows that are known to be beside the point
    worth: float


def rows_of(question: Question, knots: Iterable[qm.Knot]) -> list[list[int]]:
    numbers = [knot._number for knot in knots]
    found = [[row for row, number in enumerate(numbers) if number in right] for right in question.evidence]
    return [rows for rows in found if rows]


def search_for(question: Question, effort: int) -> qm.Search:
    return qm.Search(question.memory_index, question.query, effort, admits=qm.audience_of(question.thread))


def facet_centres() -> dict[str, str]:
    """For each facet, the direction of the known terms that are most typical of its labelled statements."""
    counts = {
        facet: Counter(term for text in texts for term in dict.fromkeys(qm.terms_of(text)) if qm.term_vector(term))
        for facet, texts in sorted(facts_by_facet().items())
        if facet != "misc"
    }
    everywhere = sum(counts.values(), Counter())
    found = {}
    for facet, count in counts.items():
        shares = {term: count[term] / (everywhere[term] + 3) for term in count}
        typical = sorted(shares, key=shares.__getitem__, reverse=True)[:TERMS_PER_FACET]
        found[facet] = qm.text_direction(typical).hex(" ")
    return found


def fit_quick(asked: dict[str, list[Question]]) -> dict[str, dict[str, float]]:
    units: dict[str, Any] = dict(zip(QUICK_SIGNALS, np.eye(len(QUICK_SIGNALS), dtype=np.float32)))
    examples: dict[str, list[Example]] = {}
    for name, found in asked.items():
        for question in (question for question in found if question.evidence):
            candidates = search_for(question, QUICK_EFFORT).candidates
            scored = qm.quick_scores(candidates, candidates.turns, units)
            if evidence := rows_of(question, (knot for _, knot in scored)):
                example = Example(np.array([row for row, _ in scored]), evidence, WORTH[name])
                examples.setdefault(qm.query_kind(candidates.query), []).append(example)
    fitted = {kind: fit_linear(examples[kind]).tolist() for kind in sorted(examples)}
    return {kind: {name: round(w, 2) + 0 for name, w in zip(QUICK_SIGNALS, row)} for kind, row in fitted.items()}


def shortlists(asked: dict[str, list[Question]]) -> tuple[list[str], list[Seen]]:
    """The names of the signals, in the order of the columns, and each question that has a shortlist."""
    columns: dict[str, int] = {}
    seen = []
    for name, found in asked.items():
        for question in found:
            of_query, of_knots = search_for(question, EFFORTS.get(name, USUAL_EFFORT)).signals
            rows = [{**of_query, **signals} for signals in of_knots.values()]
            places = [[columns.setdefault(signal, len(columns)) for signal in row] for row in rows]
            matrix = np.zeros((len(rows), len(columns)), np.float32)
            for line, where, row in zip(matrix, places, rows):
                line[where] = list(row.values())
            idle = not question.evidence
            unrelated = [row for row, knot in enumerate(of_knots) if idle or knot._number in question.unrelated]
            if rows:
                seen.append(Seen(matrix, rows_of(question, of_knots), unrelated, WORTH[name]))
    widened = [np.pad(one.signals, ((0, 0), (0, len(columns) - one.signals.shape[1]))) for one in seen]
    return list(columns), [one._replace(signals=matrix) for one, matrix in zip(seen, widened)]


def fit_ranker(seen: list[Seen]) -> Net:
    examples = [Example(one.signals, one.evidence, one.worth, NOISE) for one in seen if one.evidence]
    return averaged([fit_net(examples, UNITS, seed, RANKER_DECAY, nothing=0) for seed in range(RANKERS)])


def fit_gate(seen: list[Seen], ranker: Net) -> Net:
    """It tells the knots that help from the unrelated ones: those that the ranker likes best, and some of the rest."""
    examples = []
    for one in seen:
        scores = ranker.scores(one.signals)
        for rows in one.evidence:
            examples.append(Example(one.signals[[max(rows, key=scores.__getitem__)]], [[0]], one.worth))
        unrelated = sorted(one.unrelated, key=lambda row: -scores[row])
        worth = UNRELATED_WORTH if one.evidence else IDLE_WORTH
        examples += [Example(one.signals[[row]], [], worth) for row in unrelated[:4] + unrelated[6:40:10]]
    return averaged([fit_net(examples, UNITS, seed, GATE_DECAY, nothing=1, size=256) for seed in range(GATES)])


def in_integers(net: Net, names: list[str]) -> tuple[int, dict[str, str]]:
    """A net as `Network` takes it. A unit's weight in the output is folded into its own, which leaves only its sign."""
    weights = np.rint(net.hidden * np.abs(net.output) * SCALE).astype(int)
    units = [unit for unit in np.argsort(-net.output, kind="stable") if np.abs(weights[:, unit]).sum() > SCALE / 100]
    rows = {name: " ".join(map(str, row)) for name, row in zip([*names, "bias"], weights[:, units].tolist())}
    return int((net.output[units] > 0).sum()), dict(sorted(rows.items()))


def entries(table: dict[str, str], indent: str) -> list[str]:
    lines = []
    for key, text in table.items():
        parts = textwrap.wrap(text, 100, drop_whitespace=False, break_on_hyphens=False)
        lines += [f'{indent}"{key}":', *(f'{indent}    "{part}"' for part in parts)]
        lines[-1] += ","
    return lines


def source(
    facets: dict[str, str], quick: dict[str, dict[str, float]], nets: dict[str, tuple[int, dict[str, str]]]
) -> str:
    lines = ['"""The weights of the scorer. Generated by bench/train/scorer.py: do not edit."""', "", "# fmt: off"]
    lines += ["# See recall/facets.py.", "FACET_CENTRES = {", *entries(facets, " " * 4), "}"]
    lines += ["# By the kind of query: see recall/shortlist.py.", f"QUICK_WEIGHTS = {json.dumps(quick, indent=4)}"]
    lines += ["# For each net, how many of its units raise the score, and their weights: see recall/network.py."]
    lines += [f"NET_SCALE = {SCALE}", "NETS = {"]
    for name, (raising, rows) in nets.items():
        lines += [f'    "{name}": ({raising}, {{', *entries(rows, " " * 8), "    }),"]
    return "\n".join([*lines, "}", "# fmt: on", ""])


def trained(asked: dict[str, list[Question]]) -> str:
    facets = facet_centres()
    qm.FACET_CENTRES.clear()
    qm.FACET_CENTRES.update(facets)
    quick = fit_quick(asked)
    qm.QUICK_WEIGHTS.update(quick)
    names, seen = shortlists(asked)
    ranker = fit_ranker(seen)
    print(f"{len(seen)} queries, {len(names)} signals")
    return source(
        facets, quick, {"ranker": in_integers(ranker, names), "gate": in_integers(fit_gate(seen, ranker), names)}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    data = parser.parse_args().data
    gc.disable()  # every memory is kept to the end, and walking them again and again would double the time
    (LEARNED / "scorer.py").write_text(trained({name: questions(data, name) for name in SETS}), "utf-8")


if __name__ == "__main__":
    main()
