import os
import subprocess
import sys
import unittest

from tests.helpers import REPOSITORY


@unittest.skipUnless(os.name == "posix", "needs fork and signals")
class StressTest(unittest.TestCase):
    """A seeded share of bench/stress, less its timings."""

    def stress(self, check, share, findings):
        command = [sys.executable, "-m", "bench.stress", check, "--share", str(share)]
        run = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "PYTHONPATH": str(REPOSITORY)})
        self.assertEqual([line[:2] for line in run.stdout.splitlines()], ["ok"] * findings, run.stdout + run.stderr)
        self.assertEqual(run.returncode, 0, run.stderr)

    def test_kills_lose_no_acknowledged_turn(self):
        self.stress("kills", 0.02, 2)

    def test_a_full_disk_and_a_read_only_folder_raise(self):
        self.stress("disks", 1, 4)

    def test_processes_and_threads_write_every_turn_once(self):
        self.stress("writers", 0.03, 2)

    def test_erased_text_is_in_no_byte_of_a_well_used_database(self):
        self.stress("erasure", 0.03, 1)

    def test_a_garbled_file_loads_or_gets_our_own_error(self):
        self.stress("mutations", 0.015, 1)
