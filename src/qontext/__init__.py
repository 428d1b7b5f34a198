"""Qontext: a conversation memory for language models. One file, no dependencies, no model calls.

`observe` ties what was said into knots, short facts that name their subject. `pack` returns only the knots that a
question needs, within a budget.

>>> memory = QontextMemory()
>>> [knot.text for knot in memory.observe("user", "People call me Marta and I work as a nurse.")]
['people call the user Marta', 'the user works as a nurse']
>>> _ = memory.observe("user", "The report is due March 3rd, hard deadline.")
>>> memory.pack("when is the report due?", 300)
'the report is due March 3rd'

MIT licence. Copyright (c) 2026 The Qontext authors.
"""

from qontext.agents.compacting import acompact, compact, larger_than
from qontext.agents.pieces import BudgetExceededError
from qontext.agents.plans import Plan, Step
from qontext.agents.retention import compress_for_plan
from qontext.agents.shrinking import shrink
from qontext.agents.strategies import Compacted, CompactionReport, drop_failed_results, drop_reasoning, keep_recent
from qontext.agents.summaries import summarise
from qontext.agents.tool_choice import filter_tools
from qontext.base.checks import FormatError
from qontext.base.records import Knot
from qontext.base.version import __version__  # noqa: F401
from qontext.io.command_line import main
from qontext.memory.judge import Probe, Survival, Turn
from qontext.memory.layers import Hit, reference_noise_filter
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.recall.weave import Weave
from qontext.scoring.cases import Case, load_cases
from qontext.scoring.evaluation import evaluate
from qontext.scoring.report import Report

__all__ = [
    "BudgetExceededError",
    "Case",
    "Compacted",
    "CompactionReport",
    "FormatError",
    "Hit",
    "Knot",
    "Plan",
    "Probe",
    "QontextMemory",
    "RPMemory",
    "Report",
    "Step",
    "Survival",
    "Turn",
    "Weave",
    "acompact",
    "compact",
    "compress_for_plan",
    "drop_failed_results",
    "drop_reasoning",
    "evaluate",
    "filter_tools",
    "keep_recent",
    "larger_than",
    "load_cases",
    "main",
    "reference_noise_filter",
    "shrink",
    "summarise",
]
