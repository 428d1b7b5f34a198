import json

import qontext as qm
from tests.helpers import InFolder, knot_texts

OLD, NEW = "Releases go out by hand.", "The pipeline ships each merge."


class ReplacingTest(InFolder):
    def memories(self):
        return [qm.QontextMemory(), self.opened()]

    def test_the_old_fact_is_history_and_brings_the_new(self):
        for memory in self.memories():
            id = memory.add(NEW, replaces=memory.add(OLD))
            for same in (memory, qm.QontextMemory.deserialize(memory.serialize())):
                self.assertEqual(same.pack("How did releases go out before?"), f"{NEW}\n(earlier) {OLD}")
            memory.retract(id)
            self.assertEqual(knot_texts(memory), [OLD])

    def test_another_process_replaces_a_turn_through_the_tool(self):
        self.opened().observe("user", "I do the releases by hand.", id="said")
        self.assertIn("id", json.loads(self.opened().call_tool("remember", {"text": NEW, "replaces": "said"})))
        self.assertEqual([knot.outdated for knot in self.opened().entries()], [True, False])

    def test_what_is_said_again_still_holds(self):
        for memory in self.memories():
            memory.add(f"Tea is free. {NEW}", replaces=memory.add(f"Tea is free. {OLD}"))
            self.assertEqual(knot_texts(memory), ["Tea is free.", "~" + OLD, NEW])

    def test_repeats_on_either_side(self):
        for memory in self.memories():
            memory.add(OLD)
            memory.add(NEW)
            memory.add(NEW, replaces=memory.add(OLD))
            self.assertEqual(knot_texts(memory), ["~" + OLD, NEW])

    def test_it_wins_over_a_later_date(self):
        for memory in self.memories():
            old = memory.add("The user lives in Oslo.", when="2025-06-01")
            memory.add("The user lives in Porto.", when="2025-01-01", replaces=old)
            self.assertEqual(knot_texts(memory), ["~The user lives in Oslo.", "The user lives in Porto."])

    def test_a_known_id_moves_behind_what_it_replaces_and_an_edit_keeps_that(self):
        for memory in self.memories():
            memory.add("Tea is free.", id="ship")
            memory.add(NEW, id="ship", replaces=memory.add(OLD))
            memory.add("A robot ships each merge.", id="ship")
            self.assertEqual(knot_texts(memory), ["~" + OLD, "A robot ships each merge."])

    def test_forgetting_the_new_fact_does_not_bring_back_the_old(self):
        for memory in self.memories():
            memory.add(NEW, replaces=memory.add(OLD))
            memory.forget("pipeline")
            self.assertEqual(memory.pack("How do releases go out?"), f"(earlier) {OLD}")

    def test_a_wrong_id_changes_nothing(self):
        for memory, id, replaces in [
            (qm.QontextMemory(), None, "nope"),
            (qm.QontextMemory(), "old", "old"),
            (qm.RPMemory(), None, "old"),
        ]:
            memory.add(OLD, id="old")
            before = memory.serialize()
            with self.assertRaisesRegex(ValueError, "replaces"):
                memory.add(NEW, id=id, replaces=replaces)
            self.assertEqual(memory.serialize(), before)
