"""Import this checkout's qontext_memory, unless one is installed or on PYTHONPATH."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))

import qontext_memory as qm  # noqa: E402

__all__ = ["ROOT", "qm"]
