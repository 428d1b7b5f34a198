import random
import unittest

import qontext as qm
from qontext.scoring.policies import sentence_parts
from tests.scoring.helpers import GREYHOUND, SCORED_TURNS, FixedPolicy, scored


class SurvivalMeasuresTest(unittest.TestCase):
    def measures(self, *kept, probe=GREYHOUND):
        row = scored(FixedPolicy(*kept), probes=[probe])
        return row.rate("fragment"), row.rate("key_sentence"), row.rate("whole")

    def test_the_three_measures_differ_where_they_should(self):
        turn = SCORED_TURNS[0]
        self.assertEqual(self.measures(turn), (1, 1, 1))
        self.assertEqual(self.measures(turn._replace(text="Wow!")), (1, 0, 0))
        self.assertEqual(self.measures(qm.Turn("a", "", "Ines adopts a greyhound called Comet last week")), (1, 1, 0))
        self.assertEqual(self.measures(turn._replace(id="b")), (0, 1, 0))
        self.assertEqual(self.measures(SCORED_TURNS[1]), (0, 0, 0))
        self.assertEqual(self.measures(), (0, 0, 0))

    def test_all_the_sentences_of_a_turn_are_the_whole_turn(self):
        self.assertEqual(self.measures(*sentence_parts(SCORED_TURNS[:1])), (1, 1, 1))

    def test_a_key_sentence_needs_the_answer_and_most_of_its_words(self):
        for text, carried in [
            ("adopted a greyhound called last week", 0),
            ("a greyhound called Comet", 0),
            ("adopted a greyhound called Comet last", 1),
            ("adopted a greyhound\ncalled Comet last week", 1),
            ("adopted a greyhound\nit rained\ncalled Comet last week", 0),
        ]:
            with self.subTest(text):
                self.assertEqual(self.measures(qm.Turn("a", "", text))[1], carried)

    def test_every_evidence_turn_is_needed(self):
        probe = qm.Probe("Who has a greyhound, and who repairs violins?", ["a", "b"])
        self.assertEqual(self.measures(SCORED_TURNS[0], probe=probe), (0, 0, 0))
        self.assertEqual(self.measures(*SCORED_TURNS[:2], probe=probe), (1, 1, 1))

    def test_a_probe_with_only_an_answer(self):
        for answer, text, held in [
            ("my sister", "the user's Sister rang", 1),
            ("March 3rd", "due on the 3rd of March", 1),
            ("New York", "a new job\nYork is old", 0),
            ("art", "a party", 0),
            ("47", "room 470", 0),
            ("yes", "Yes, twice", 1),
            ("yes", "blue eyes", 0),
            ("北京", "我住在北京。", 1),
        ]:
            with self.subTest(answer=answer, text=text):
                self.assertEqual(self.measures(qm.Turn("a", "", text), probe=qm.Probe("?", answer=answer)), (held,) * 3)

    def test_evidence_share(self):
        row = scored(FixedPolicy(*SCORED_TURNS[:2]), 200)
        self.assertEqual(row.evidence_share(), len(str(SCORED_TURNS[0])) / 200)

    def test_random_turns_score_at_chance(self):
        turns = [qm.Turn(str(n), "user", f"Parcel p{n:03} holds item i{n:03} from depot d{n:03}.") for n in range(200)]
        probes = [qm.Probe(f"What is in p{n:03}?", [str(n)], f"i{n:03}") for n in range(200)]
        row = scored("random", 50 * (len(str(turns[0])) + 1), probes, turns)
        for by in ("fragment", "key_sentence", "whole"):
            self.assertAlmostEqual(row.rate(by), 50 / 200, delta=0.08)

    def test_intervals_match_resampling_the_probes(self):
        lost = qm.Probe("Who repairs violins?", ["b"])
        row = scored(FixedPolicy(SCORED_TURNS[0]), probes=[GREYHOUND] * 30 + [lost] * 70)
        rng = random.Random(1)
        means = sorted(sum(rng.choices([1] * 30 + [0] * 70, k=100)) / 100 for _ in range(2000))
        self.assertAlmostEqual(row.interval()[0], means[50], delta=0.015)
        self.assertAlmostEqual(row.interval()[1], means[-51], delta=0.015)
        self.assertEqual(row.interval(), row.interval())
        self.assertEqual(scored("oracle").interval(), (1, 1))

    def test_splits_by_age_and_tag(self):
        turns = [qm.Turn(str(n), "user", f"Entry e{n}.", f"s{n}") for n in range(13)]
        probes = [qm.Probe("Which?", [str(n), "12"], tag="odd" if n % 2 else None) for n in range(13)]
        row = scored("recency", 50, probes, turns)
        ages = {age: (len(part.outcomes), part.rate("whole")) for age, part in row.by_age().items()}
        self.assertEqual(ages, {"0": (1, 1), "1-2": (2, 1), "3-5": (3, 0), "6-10": (5, 0), "11+": (2, 0)})
        self.assertEqual({tag: len(part.outcomes) for tag, part in row.by_tag().items()}, {"odd": 6, "untagged": 7})

    def test_days_stand_in_for_sessions_and_an_answer_finds_its_turn(self):
        turns = [qm.Turn(str(n), "user", f"Entry e{n}.", timestamp=f"2024-05-0{1 + n // 2}T09:0{n}") for n in range(8)]
        row = scored("oracle", 99, [qm.Probe("Which?", answer="e1"), qm.Probe("Which?", answer="absent")], turns)
        self.assertEqual([(o.age, o.pack) for o in row.outcomes], [(3, "user: Entry e1."), (None, "")])

    def test_a_live_memory(self):
        memory = qm.QontextMemory()
        for turn in SCORED_TURNS:
            memory.observe(turn.speaker, turn.text, id=turn.id)
        probes = [GREYHOUND, {"question": "Where does Karl's brother repair violins?", "answer": "Cremona"}]
        result = memory.survival(probes, 200)
        self.assertEqual((result.rate(), result.rate("fragment")), (1, 1))
        self.assertEqual(result.outcomes[0].pack, memory.pack(GREYHOUND.question, 200))
        self.assertEqual(memory.survival(probes, 5).rate(), 0)
        self.assertEqual(memory.survival(probes, 20, measure=lambda text: len(text.split())).rate(), 1)
        with self.assertRaisesRegex(ValueError, '"z" is no turn'):
            memory.survival([qm.Probe("Who?", ["z"])])
        memory.forget("Comet")
        self.assertEqual(memory.survival([GREYHOUND], 999).rate(), 0)

    def test_evicted_evidence_is_lost(self):
        memory = qm.QontextMemory(max_entries=3)
        for n in range(20):
            memory.observe("user", f"I put parcel p{n} in locker k{n}.", id=str(n))
        result = memory.survival([qm.Probe(f"Where is p{n}?", [str(n)], f"k{n}") for n in range(20)])
        held = {knot.source for knot in memory.entries()}
        self.assertLessEqual(len(held), 3)
        self.assertEqual({o.probe.evidence[0] for o in result.lost()}, set(map(str, range(20))) - held)
