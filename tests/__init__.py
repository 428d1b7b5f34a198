"""Tests of the package `src/qontext/`, in the same folders. They need no build and no install."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))
