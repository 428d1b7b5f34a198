import contextlib
import itertools
import sys

import qontext as qm
from tests.helpers import InFolder, knot_texts, talk


class InterruptTest(InFolder):
    """An interrupt is raised at each of many evenly spaced lines of a call."""

    def interrupted(self, call, line):
        def trace(frame, event, argument):
            if not frame.f_globals["__name__"].startswith("qontext."):
                return None
            # The lock's own `with` is left out: a tracer can raise after its body, where a signal cannot.
            if event == "line" and frame.f_code.co_name != "run" and next(lines) == line:
                raise KeyboardInterrupt
            return trace

        lines, old = itertools.count(), sys.gettrace()
        sys.settrace(trace)
        try:
            with contextlib.suppress(KeyboardInterrupt):
                call()
        finally:
            sys.settrace(old)
        return next(lines)

    def test_the_memory_is_as_before_or_after_and_holds_no_lock(self):
        def view(memory):
            return memory.serialize(), knot_texts(memory), memory.pack("Where do I live?")

        def made(number):
            memory = self.opened(namespace=str(number)) if number % 8 == 7 else qm.QontextMemory(None)
            memory.sync(
                talk("I live in Oslo.", "Where do you work?", "At Acme.", "Ok.", "I moved to Ghent."), thread="t"
            )
            return memory

        def edit(memory):
            memory.sync(talk("I live in Cork.", "Where do you work?", "At Acme.", "Ok.", "I have a cat."), thread="t")

        memory = made(0)
        before = view(memory)
        edit(made(0))
        total = self.interrupted(lambda: edit(memory), -1)
        after = view(memory)
        self.assertGreater(total, 1000)
        for number in range(120):
            memory = made(number)
            self.interrupted(lambda memory=memory: edit(memory), total * number // 120)
            self.assertFalse(
                memory._storage.lock._is_owned() or (memory._storage.database and memory._storage.database.locked)
            )
            self.assertIn(view(memory), (before, after), number)
            edit(memory)
            self.assertEqual(view(memory), after)
