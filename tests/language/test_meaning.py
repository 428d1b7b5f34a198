import random
import unittest
from unittest import mock

from qontext.language.meaning import (
    ROW_BYTES,
    SHORT_ROW_BYTES,
    Meanings,
    _meaning_table,
    _table_row,
    likeness,
    nearness_of,
    term_vector,
    text_direction,
)
from qontext.language.terms import terms_of
from qontext.learned.meanings import TABLE_CODES, TABLE_ROWS, TABLE_SHORT_ROWS, TABLE_TERMS


class MeaningTest(unittest.TestCase):
    def test_a_word_is_nearest_to_its_kin(self):
        kin = {"sofa": "couch", "physician": "doctor", "puppy": "dog", "violin": "piano", "rain": "weather"}
        for word, expected in kin.items():
            with self.subTest(word):
                self.assertEqual(max(zip(likeness(word, kin.values()), kin.values()))[1], expected)

    def test_a_text_or_its_terms_and_what_the_table_lacks(self):
        same, by_terms, unknown, empty = likeness("Puppies bark", ["barking puppy", ["bark", "puppy"], "zzyq", ""])
        self.assertEqual((same, by_terms, unknown, empty), (1, 1, 0, 0))
        self.assertEqual(likeness("zzyq", ["zzyq", "dog"]), [0, 0])

    def test_the_table_is_small_and_keyed_by_the_stems_of_today(self):
        self.assertLessEqual(len(TABLE_TERMS + TABLE_CODES + TABLE_ROWS + TABLE_SHORT_ROWS), 350_000)
        terms = terms_of("She was studying happily, moved houses, bought groceries and baked pies for the children")
        self.assertEqual([term for term in terms if not term_vector(term)], [])

    def test_all_at_once_agrees_with_one_by_one_as_the_list_grows_and_shrinks(self):
        rng, terms, meanings, texts = random.Random(1), list(_meaning_table().numbers), Meanings(), []
        with mock.patch("qontext.language.meaning._BLOCK", 8):
            for count in (0, 3, 8, 9, 30, 16, 17, 5, 0, 20):
                texts = texts[:count] + [rng.sample(terms, rng.randrange(9)) for _ in range(count - len(texts))]
                meanings.cut(count)
                rows, query = list(map(text_direction, texts)), texts[-1] if texts else ["dog"]
                found = meanings.nearness(text_direction(query), count, lambda i, j, rows=rows: b"".join(rows[i:j]))
                self.assertEqual(list(found), [nearness_of(text_direction(query), row) for row in rows])
                for byte, cosine in zip(found, likeness(query, texts)):
                    self.assertAlmostEqual(byte - 128, 100 * cosine, delta=15)

    def test_every_row_builds_on_earlier_ones_down_to_a_first(self):
        sound = set()

        def check(number):
            row = _table_row(number)
            parents = [row[:2]] * (row[2] & 15 > 0) + [row[3:]] * (len(row) == SHORT_ROW_BYTES)
            for parent in {int.from_bytes(parent, "big") for parent in parents} - sound:
                check(parent)
            self.assertIn(len(row), (ROW_BYTES, SHORT_ROW_BYTES))
            sound.add(number)

        for number in _meaning_table().numbers.values():
            check(number)
