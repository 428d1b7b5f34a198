import unittest

from qontext.language.blocks import read_blocks, without_tags


class BlockTest(unittest.TestCase):
    def shown(self, text):
        return [(block.kind, block.heading, block.label, block.text) for block in read_blocks(text)]

    def test_an_item_keeps_its_heading_and_its_own_number(self):
        self.assertEqual(
            self.shown("### Safe\n- Rice\n\nHe is four. Never give him:\n\n3. **Satay**\n- even mild\n4. Praline"),
            [
                ("heading", "", "", "Safe"),
                ("item", "Safe", "", "Rice"),
                ("text", "Safe", "", "He is four. Never give him:"),
                ("item", "Never give him", "3", "Satay"),
                ("item", "Satay", "", "even mild"),
                ("item", "Never give him", "4", "Praline"),
            ],
        )

    def test_a_row_keeps_the_names_of_its_columns(self):
        table = "| | Dose | When |\n|---|:-:|---|\n| Iron | 14 mg | |\n| Zinc | 5 mg | noon | extra |"
        rows = [block.text for block in read_blocks(table)]
        self.assertEqual(rows, ["Iron; Dose: 14 mg", "Zinc; Dose: 5 mg; When: noon; extra"])

    def test_code_stays_whole_and_with_the_line_that_brings_it_in(self):
        code = "```\n# no heading\n\n- <b>no</b> item\n```"
        self.assertEqual(
            self.shown(f"Run:\n{code}\n{code}"), [("text", "", "", f"Run:\n{code}"), ("code", "", "", code)]
        )

    def test_wrapped_lines_are_joined(self):
        blocks = self.shown("> I live in\n> Cork.\nI have a\ncat.\nIt is old.")
        self.assertEqual(
            [block[::3] for block in blocks],
            [("quote", "I live in Cork."), ("text", "I have a cat."), ("text", "It is old.")],
        )

    def test_tags_leave_no_fragments_and_thinking_is_left_out(self):
        for text, seen in {
            '<div style="color: red">Mira <b>gave</b> it.<br>Yes.</div>': ["Mira gave it.", "Yes."],
            "<div><think>Hmm.</think>Yes.</div><!-- note -->": ["Yes."],
            "Hmm.</think>Yes.": ["Yes."],
            "Yes.<reflection>Hmm.": ["Yes."],
            "<style>p { top: 0 }</style>Yes.": ["Yes."],
            "Use a <div> and `<b>x</b>`.": ["Use a <div> and `<b>x</b>`."],
        }.items():
            with self.subTest(text):
                self.assertEqual([line for line in without_tags(text).split("\n") if line], seen)
