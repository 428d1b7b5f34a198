import unittest

from qontext.language.tagger import TAG_LETTERS, TAG_ZERO, tag_tables, tag_words


class TaggingTest(unittest.TestCase):
    def assert_tagged(self, table):
        for line in table.strip().split("\n"):
            wanted, *words = line.split()
            with self.subTest(" ".join(words)):
                self.assertEqual(tag_words(words), wanted)

    def test_every_token_gets_one_letter(self):
        self.assertEqual(tag_words([]), "")
        words = ["", "'s", "-", "a" * 5000, "é", "İ", "ß-", "x\ny", "\ud83d", "日本", "```\ncode\n```"]
        found = tag_words(words)
        self.assertEqual(len(found), len(words))
        self.assertLessEqual(set(found), set(TAG_LETTERS))

    def test_shapes(self):
        self.assert_tagged(
            """
            ##### 3rd 6pm 4.5 10:30 $40
            UUUUU https://example.com/a `x=1` 😀 привет ann@example.com
            ..... ( * — … )
            """
        )

    def test_stories_in_the_present_and_the_past(self):
        self.assert_tagged(
            """
            GON.MZITN. Grabbing her coat , Mira hurries to the harbour .
            MZTNITN. Thessaly places the amulet on the altar .
            QVTNIM. I hand the letter to Oswin .
            MDTNITN. Ysolde set the cup on the table .
            .ZQTN. * hands you the lantern *
            MZ Tobin sighs
            """
        )

    def test_chat_without_capitals_stops_or_subjects(self):
        self.assert_tagged(
            """
            ONMZITN my sister anouk works at a bakery
            DIMJN moved to denver last week
            XRVN can not stand cilantro
            VQM call me sam
            """
        )

    def test_context_tells_the_uses_of_a_word_apart(self):
        self.assert_tagged(
            """
            QDQON i gave her my number
            QDON i met her brother
            QVBQXJ i think that she is right
            TNWQDXJ the car that i bought is red
            QV#S i have two cats
            QXPQ i have seen it
            ONZITN. Mira's dagger lies on the table .
            KGTN. Kael's holding the rope .
            """
        )

    def test_invented_words_are_tagged_by_ending_and_place(self):
        self.assert_tagged(
            """
            QZTNIQ. She glorps the vexil at him .
            MRDTS. Zyrra fribbishly snorked the wugs .
            """
        )

    def test_the_table_holds_only_known_tags_and_small_weights(self):
        lexicon, weights = tag_tables()
        self.assertLessEqual(set("".join(lexicon.values()).upper()), set(TAG_LETTERS))
        for code in weights.values():
            self.assertLessEqual(set(code[::2]), set(TAG_LETTERS))
            self.assertLess(max(abs(ord(weight) - TAG_ZERO) for weight in code[1::2]), 46)
