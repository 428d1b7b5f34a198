"""Drive `qontext-memory` 1.0.0 from PyPI, an unrelated project whose module has the same name as ours.

It needs an environment of its own. `Namesake` starts this file under that environment's Python and sends it calls.
"""

from __future__ import annotations

import json
import subprocess
import sys
import weakref
from typing import Any

NO_LIMIT = 10**9


class Namesake:
    def __init__(self, python: str, max_entries: int) -> None:
        command = [python, "-I", __file__, str(max_entries)]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert process.stdin and process.stdout
        self.calls, self.results = process.stdin, process.stdout
        weakref.finalize(self, process.communicate)

    def call(self, method: str, *args: object) -> Any:
        print(json.dumps([method, *args]), file=self.calls, flush=True)
        if not (line := self.results.readline()):
            raise SystemExit("qontext-memory stopped; is it installed for the Python given as --namesake?")
        return json.loads(line)

    def pack(self, query: str, budget: int) -> str:
        return str(self.call("pack", query, budget))


def serve() -> None:
    from qontext_memory import QontextMemory

    memory = QontextMemory(max_entries=int(sys.argv[1]))
    for line in sys.stdin:
        method, *args = json.loads(line)
        print(json.dumps(getattr(memory, method)(*args), default=str), flush=True)


if __name__ == "__main__":
    serve()
