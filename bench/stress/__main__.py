"""Kill, starve, crowd and garble a memory, and say what held. Needs no data; runs on Linux and macOS.

python -m bench.stress [CHECK ...] [--share 0.05] [--seed 0] [--write]
"""

from __future__ import annotations

import argparse
import random
import sys
import tempfile
from pathlib import Path

from bench.lib import publishing
from bench.stress import crashes, inputs, scale
from bench.stress.common import started, succeeded

CHECKS = {
    "kills": crashes.kills,
    "disks": crashes.disks,
    "writers": crashes.writers,
    "erasure": crashes.erasure,
    "mutations": inputs.mutations,
    "awkward": inputs.awkward,
    "costs": scale.costs,
    "rebuilds": scale.rebuilds,
    "resident": scale.resident,
}


def run_check(name: str, options: argparse.Namespace) -> None:
    """Meant for a process of its own: the heap that an earlier check freed would hide any growth of memory."""
    findings = []
    with tempfile.TemporaryDirectory() as folder:
        for finding in CHECKS[name](Path(folder), random.Random(options.seed), options.share):
            print(f"{'ok  ' if finding.held else 'FAIL'} {finding.label or name}: {finding.figures}", flush=True)
            findings.append(finding)
    if options.write:
        rows = [[label, "yes" if held else "**no**", figures] for held, label, figures in findings if label]
        publishing.publish({"storage": [["Check", "Held", "Figures"], *rows]}, {"stress-machine": publishing.machine()})
    sys.exit(not all(finding.held for finding in findings))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)} (default: all)")
    parser.add_argument("--share", type=float, default=1.0, help="run only this share of each check's rounds or size")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true", help="put these checks' rows into bench/stress/README.md")
    options = parser.parse_args()
    if not set(options.checks) <= set(CHECKS) or options.share <= 0:
        parser.error(f"choose checks from {', '.join(CHECKS)}, and a share above 0")
    if options.write and options.share != 1:
        parser.error("--write publishes whole runs only: leave out --share")
    passed = [succeeded(started(run_check, name, options)) for name in options.checks or CHECKS]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
