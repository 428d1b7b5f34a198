import random
import unittest
from datetime import date

import qontext as qm
from tests.helpers import heard, knot_texts


class ExtractionTest(unittest.TestCase):
    def test_the_first_example(self):
        memory = qm.QontextMemory()
        new = memory.observe("user", "People call me Marta and I work as a nurse.")
        self.assertEqual([str(knot) for knot in new], ["people call the user Marta", "the user works as a nurse"])
        memory.observe("user", "The report is due March 3rd, hard deadline.")
        self.assertEqual(memory.pack("when is the report due?", 300), "the report is due March 3rd")

    def test_a_knot_knows_its_subject_source_and_time(self):
        memory = qm.QontextMemory()
        memory.observe("USER", "I keep bees. My sister teaches in Porto.", id="a", when=date(2025, 3, 12))
        memory.observe("Ines", "I repair violins.", id="b")
        self.assertEqual(
            [(knot.subject, knot.source, knot.when, knot.outdated, knot.kind) for knot in memory.entries()],
            [
                ("the user", "a", "2025-03-12", False, None),
                ("the user's sister", "a", "2025-03-12", False, None),
                ("Ines", "b", None, False, None),
            ],
        )

    def test_an_unclear_pronoun_travels_with_its_sentence(self):
        memory = heard("Anna and Maria came to dinner. She brought a trifle.")
        self.assertEqual(memory.pack("who brought the trifle?"), "Anna and Maria came to dinner; she brought a trifle")

    def test_other_languages_are_stored_under_the_speaker_and_found_by_their_own_words(self):
        for script, query, expected in (
            ("Ich wohne in München. | Mein Hund heißt Bello.", "Munchen", "user: Ich wohne in München"),
            ("Ines> Mi hermana vive en Sevilla.", "¿Dónde vive tu hermana?", "Ines: Mi hermana vive en Sevilla"),
            ("Я работаю в Казани. | Моя сестра любит чай.", "КАЗАНИ", "user: Я работаю в Казани"),
            ("我住在上海。 | 我的猫叫小白。", "猫", "user: 我的猫叫小白"),
            ("私は大阪に住んでいます。 | 趣味はピアノです。", "ピアノ", "user: 趣味はピアノです"),
        ):
            with self.subTest(script):
                self.assertIn(expected, heard(script).pack(query, len(expected) + 5))

    def test_with_speakers_user_the_others_only_give_context(self):
        script = "assistant> Where do you live? | Utrecht. | assistant> I like trams. | Ines> I keep bees."
        self.assertEqual(knot_texts(heard(script, speakers="user")), ["the user lives in Utrecht"])
        self.assertEqual(len(heard(script, speakers="all")), 4)


class AnyTextTest(unittest.TestCase):
    PIECES = [
        *"<p> </p> <question> </question> <think> </think> <user_query> <x> </x>".split(),
        *"**** ** * _ ` ``` > - 1. a) # |".split(),
        *"\" ' ( ) [ ] { } : ; , . ! ? … — @ 😀 日本 é \ud83d \0 [10:30] <ann> Ann: http://a.b 3rd $5".split(),
        *"I my me you she it that not no yes sorry meant forget always if and but".split(),
        *"is live in moved to the Oslo".split(),
        *("\n", "\n", "\n\n", "\r\n", "\t", "gives Mira the key", "I'm", "don't", "just kidding", "from now on"),
    ]

    def test_a_line_of_only_markup_is_passed_over(self):
        for text in ("<p>\nI live in Oslo.\n</p>", "****\n\nI live in Oslo.", "I live in Oslo.\n********"):
            with self.subTest(text):
                memory = qm.QontextMemory()
                memory.observe("user", text)
                self.assertEqual(knot_texts(memory), ["the user lives in Oslo"])

    def test_no_text_raises(self):
        rng = random.Random(21)
        for kind in (qm.QontextMemory, qm.RPMemory) * 150:
            memory = kind()
            for _ in range(8):
                text = rng.choice(("", " ", " ")).join(rng.choices(self.PIECES, k=rng.randint(1, 9)))
                with self.subTest(text):
                    memory.observe(rng.choice(("user", "user", "assistant", "Mira", "tool")), text)
                    self.assertLessEqual(len(memory.pack(text, 200)), 200)
