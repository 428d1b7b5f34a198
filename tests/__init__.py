"""Tests of the package `src/qontext/`, in the same folders. They need no build and no install."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

from unittest import mock  # noqa: E402

# The chat loop's clock stands still in these tests, so that two memories which hear the same chat are equal.
mock.patch("qontext.memory.memory.clock_time", lambda: "2025-03-10T09:00:00+00:00").start()
