"""This checkout's built file, and where its folders are. Scripts are run from the root, as `python -m bench...`."""

from pathlib import Path

import qontext_memory as qm

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "bench" / "data"
LEARNED = ROOT / "src" / "qontext" / "learned"

__all__ = ["DATA", "LEARNED", "ROOT", "qm"]
