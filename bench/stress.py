"""Kill, starve, crowd and garble a memory, and say what held. Needs no data; runs on Linux and macOS.

python bench/stress.py [CHECK ...] [--share 0.05] [--seed 0]
"""

from __future__ import annotations

import argparse
import random
import sys
import tempfile
from pathlib import Path

import stress_crashes
import stress_inputs
import stress_scale

CHECKS = {
    "kills": stress_crashes.kills,
    "disks": stress_crashes.disks,
    "writers": stress_crashes.writers,
    "erasure": stress_crashes.erasure,
    "mutations": stress_inputs.mutations,
    "awkward": stress_inputs.awkward,
    "costs": stress_scale.costs,
    "resident": stress_scale.resident,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)} (default: all)")
    parser.add_argument("--share", type=float, default=1.0, help="run only this share of each check's rounds or size")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not set(options.checks) <= set(CHECKS) or options.share <= 0:
        parser.error(f"choose checks from {', '.join(CHECKS)}, and a share above 0")
    failed = False
    for name in options.checks or CHECKS:
        with tempfile.TemporaryDirectory() as folder:
            for held, figure in CHECKS[name](Path(folder), random.Random(options.seed), options.share):
                print(f"{'ok  ' if held else 'FAIL'} {name}: {figure}", flush=True)
                failed |= not held
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
