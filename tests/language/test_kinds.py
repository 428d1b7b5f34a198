import unittest

from qontext.language.analysis import analyse
from qontext.language.kinds import facet_of, judge_turn
from qontext.language.statements import cut_run_ons, read_sentences
from qontext.language.surroundings import Lead


def acts(text):
    statements = cut_run_ons(read_sentences(text))
    verdicts, _ = judge_turn(statements, Lead(), True)
    return [(statement.words.text().rstrip(",.?"), verdict.act) for statement, verdict in zip(statements, verdicts)]


class KindsTest(unittest.TestCase):
    def test_each_act(self):
        for text, act in (
            ("I am allergic to walnuts", "fact"),
            ("We went to the coast on Saturday", "event"),
            ("I no longer work at the mill", "change"),
            ("Make it shorter", "ask"),
            ("From now on answer in Dutch", "rule"),
            ("No, not that one", "no"),
            ("Please forget what I told you about the loan", "forget"),
            ("Thanks a lot", "chat"),
        ):
            self.assertEqual(acts(text)[-1][1], act, text)

    def test_a_run_on_is_cut_where_it_turns_to_asking(self):
        self.assertEqual(
            acts("im a vegetarian what can i cook tonight"),
            [("im a vegetarian", "fact"), ("what can i cook tonight", "ask")],
        )

    def test_nothing_is_cut_within_quotation_marks_or_brackets(self):
        for text in ('the sign said "i am closed what do you want"', "my boss (i like her she is kind) is Ana"):
            self.assertEqual(len(acts(text)), 1, text)

    def test_the_same_words_are_another_s_after_a_lead_in(self):
        own = "I am a dentist in Ohio. I have two sons."
        self.assertEqual({act for _, act in acts(own)}, {"fact"})
        self.assertEqual({act for _, act in acts(f"Translate this letter from a client:\n\n{own}")[1:]}, {"other"})

    def test_facets(self):
        for text, facet in (("I have asthma", "health"), ("I am a plumber", "work"), ("I can't drive", "limits")):
            self.assertEqual(facet_of(analyse(text), "fact"), facet, text)
