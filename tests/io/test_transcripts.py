import qontext as qm
from tests.io.helpers import WithChats


class TranscriptTest(WithChats):
    def test_the_times_of_phones(self):
        for stamp in [
            "13/06/2018, 21:25 - ",
            "13/06/2018,  21:25 - ",
            "[13.06.18\t21:25:00] ",
            "6/13/18, 9:25\u202fPM - ",
            "13-06-2018 09.25 p.\xa0m. - ",
            "13.6.2018 klo 21.25 - ",
            "13.06.18 21:25:00: ",
            "13. 6. 2018. 21:25:00 ",
            "6/13/18 9:25:00 PM: ",
            "2018/6/13 下午9:25 - ",
            "2018. 6. 13. 오후 9:25 - ",
            "\u200f١٣\u200f/٦\u200f/٢٠١٨، ٩:٢٥ م - ",
            "\u200e[13.06.18, 21:25:00] ",
            "[6/13/18 9:25:00 p. m.] ",
            "[2018-06-13 21:25:00] ",
            "2018-06-13, 21 h 25 - ",
            "[2018-06-13 21\xa0h\xa025 min 00 s] ",
            "13/06/2018 à 21h25 - ",
            "13/6/2561 21:25 - ",
            "13/6/61 21:25 น. - ",
            "[13/6/2561 BE, 21:25:00] ",
        ]:
            with self.subTest(stamp):
                read = self.records(f"{stamp}Ann: Hi: there.", "speaker", "text", "when")
                self.assertEqual(read, [("Ann", "Hi: there.", "2018-06-13T21:25:00")])
        self.assertEqual(self.records("13/6/18, 9:25 da noite - Ann: Hi.", "when"), [("2018-06-13",)])
        self.assertEqual(self.records("13/6/18, 12:05 am - Ann: Hi.", "when"), [("2018-06-13T00:05:00",)])

    def test_the_whole_file_shows_whether_the_day_comes_first(self):
        def days(dates, **options):
            chat = "\n".join(f"{day}, 09:30 - Ann: Hi." for day in dates.split())
            return " ".join(when[5:10] for (when,) in self.records(chat, "when", **options))

        for dates, expected in {
            "01/02/25 13/02/25": "02-01 02-13",
            "01/02/25 01/13/25": "01-02 01-13",
            "12/01/25 01/02/25": "01-12 02-01",
            "01/12/25 02/01/25": "01-12 02-01",
            "02/02/25": "02-02",
            "01.02.25": "02-01",
        }.items():
            self.assertEqual(days(dates), expected)
        self.assertEqual([days("01/02/25", day_first=first) for first in (True, False)], ["02-01", "01-02"])
        with self.assertRaisesRegex(qm.FormatError, "line 2: .*--day-first or --month-first"):
            days("01/01/25 01/02/25 01/03/25")
        with self.assertRaisesRegex(qm.FormatError, 'line 2: cannot read the time "01/14/25.*with the day first'):
            days("13/01/25 01/14/25")
        path = self.written([{"role": "user", "content": "I live in Oslo.", "date": "01/02/2025"}])
        self.assertIn("2025-01-02", self.output("inspect", path, "--month-first"))

    def test_whatsapp_without_its_notices_however_it_was_saved(self):
        android = [
            "Messages and calls are end-to-end encrypted.",
            'Ann changed the subject to "Trip: Paris"',
            "Ann: Buy:\nMilk: 2 l\nPS: I pay. <This message was edited>",
            "Bob: <Medien ausgeschlossen>",
            "Bob: This message was deleted",
            "Bob: IMG-20250113-WA0001.jpg (Datei angehängt)\nMy dog ```",
            "+47 400 00 000: Hi.",
        ]
        ios = [
            "Flat 4: \u200eNachrichten sind verschlüsselt.",
            "Ann: Buy:\nMilk: 2 l\nPS: I pay. \u200e<Diese Nachricht wurde bearbeitet.>",
            "Bob: \u200eBild weggelassen",
            "~\u202fBob: My dog ``` \u200e<attached: 01-PHOTO.jpg>",
            "\u202a+47\xa0400\xa000\xa0000\u202c: Hi.",
        ]
        said = [("Ann", "Buy:\nMilk: 2 l\nPS: I pay."), ("Bob", "My dog ```"), ("+47 400 00 000", "Hi.")]
        for stamp, lines in (("13/01/2025, 09:30 - ", android), ("[13.01.25, 09:30:00] ", ios)):
            for between in ("\n", "\r\n", "\r", "\n\n \n"):
                with self.subTest(stamp=stamp, between=between):
                    self.assertEqual(self.records("\ufeff" + between.join(stamp + line for line in lines)), said)

    def test_on_android_a_mark_of_direction_makes_no_notice(self):
        for mark in ("\u200e", "\u200e\u200e", "\u200f"):
            chat = f"14/03/2025, 18:00 - Runa: {mark}I moved.\n14/03/2025, 18:01 - Runa: {mark}<Media omitted>"
            self.assertEqual(self.records(chat), [("Runa", "I moved.")])

    def test_a_notice_that_quotes_a_colon_has_no_speaker(self):
        for notice in (
            'You changed the subject from "Book club" to "Book club: March"',
            "Runa hat den Betreff von „Hof“ zu „Garten: Mai“ geändert",
            "Runa a créé le groupe « Voyage : Skye »",
        ):
            chat = f'14/03/2025, 18:00 - {notice}\n14/03/2025, 18:01 - Col "Red" Fox: I said "no".'
            self.assertEqual(self.records(chat), [('Col "Red" Fox', 'I said "no".')])

    def test_no_label_gives_a_fact_to_the_speaker_above(self):
        labels = "2B|@bob|+47 400 00 000|Cy (she/her)|Smith, John|🌸Eve|Jonas (v2)|007|anna maria|Jonas from work|B/C"
        for above in ("Ann: Hi.\nAnn: Ho.", "13/01/25, 09:30 - Ann: Hi.\n13/01/25, 09:31 - Ann: Ho."):
            for written, name in [*((x, x) for x in labels.split("|")), ("~ Jonas", "Jonas"), ("\ufeffBob", "Bob")]:
                with self.subTest(above=above, label=written):
                    self.assertEqual(
                        self.records(f"{above}\n{written}: I fly.")[1:], [("Ann", "Ho."), (name, "I fly.")]
                    )

    def test_prose_with_a_colon_stays_in_its_turn(self):
        for line in [
            "Note: I pay.",
            "Step 1: boil it",
            "Big news: I moved.",
            "Here's the deal: I pay.",
            "She looked at Tom: nothing.",
            "We meet at 10:30 today",
            "10:30 suits me",
            "Great :)",
            "Ingredients:\n\n- flour",
            "**Seitan:** a meat substitute",
            "- Oslo: I liked it",
            "1. Oslo: I liked it",
            "*smiles* Listen: I pay.",
            '"Listen: I pay."',
        ]:
            with self.subTest(line):
                self.assertEqual(self.records(f"Ann: Hi.\n{line}"), [("Ann", f"Hi.\n{line}")])

    def test_prose_that_opens_with_a_colon_is_no_chat(self):
        for prose in (
            "# Tool\n\nA memory for language models: one file.\n\nUse: copy it.",
            "This is what we do: cook.",
        ):
            with self.subTest(prose), self.assertRaisesRegex(qm.FormatError, "expected JSON or `Name: text`"):
                self.records(prose)
        for name in ("anna maria", "Jonas from work", "Dr. Ann Marie van Lee"):
            self.assertEqual(self.records(f"{name}: Hi."), [(name, "Hi.")])

    def test_a_time_in_an_unknown_form_is_no_speaker(self):
        with self.assertRaisesRegex(qm.FormatError, "line 1: expected JSON or `Name: text`"):
            self.records("13/01/2025;09:30 - Ann: Hi.")

    def test_a_speaker_can_be_read_as_the_user(self):
        self.assertEqual(
            self.records("Ann: Hi.\nBob: Ho.\nANN: So.", "speaker", user="ann"), [("user",), ("Bob",), ("user",)]
        )
        with self.assertRaisesRegex(ValueError, "--user names nobody .* Ann, Bob"):
            self.records("Ann: Hi.\nBob: Ho.", user="Cy")
