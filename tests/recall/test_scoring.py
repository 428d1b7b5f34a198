import unittest
from unittest import mock

import qontext as qm
from qontext.recall.filling import _worthwhile
from qontext.recall.floor import floor_in_chat
from qontext.recall.query import Query
from qontext.recall.scoring import Search
from tests.helpers import LIFE, heard


def best_line(memory, query):
    return max(memory.explain(query), key=lambda line: line.score).text


class RankingTest(unittest.TestCase):
    def assert_found(self, table):
        memory = heard(LIFE)
        for query, expected in table.items():
            with self.subTest(query):
                lines = memory.pack(query).split("\n")
                self.assertIn(expected, lines)
                self.assertLessEqual(len(lines), 5, "a third of the memory is no selection")

    def test_everyday_turns_of_phrase_state_a_concept(self):
        facts = {
            "what is my salary?": "I take home 2,900 a month.",
            "how old am I?": "At 71 I still ski.",
            "where am I based?": "We share a small flat near Brno.",
            "what is my profession?": "I repair boilers for a housing trust.",
            "where am I going on holiday?": "I booked two weeks in Madeira.",
            "when is my dental check?": "The dentist can see me on Friday.",
        }
        memory = qm.QontextMemory()
        knots = {query: memory.observe("user", text)[0].text for query, text in facts.items()}
        for query, text in knots.items():
            with self.subTest(query):
                self.assertIn(text, memory.pack(query, len(text) + 10))

    def test_a_question_in_other_words_finds_its_fact(self):
        self.assert_found(
            {
                "what is my job?": "the user works as a surveyor",
                "what's my profession": "the user works as a surveyor",
                "what's my name?": "people call the user Ingrid",
                "Do I have a pet?": "the user adopted a puppy in May",
                "where is my home?": "the user lives in Ghent",
                "what car do I have?": "the user drives a Skoda",
                "Do I have siblings?": "the user's sister teaches in Porto",
                "do I have kids?": "the user has a daughter",
                "what medication am I on?": "the user takes metformin every morning",
                "what is my salary?": "the user earns 52,000 euros a year",
                "where have I travelled?": "the user flew to Nairobi last winter",
            }
        )

    def test_for_a_living_does_not_ask_where_one_lives(self):
        memory = heard("I work as a surveyor. | I live in Ghent.")
        self.assertEqual(memory.pack("What do I do for a living?"), "the user works as a surveyor")

    def test_what_follows_an_ending_comes_with_it(self):
        memory = heard("I work at Acme Tools. | I left Acme last month. I'm with Borealis now.")
        self.assertIn("the user is with Borealis now", memory.pack("Who is my employer?").splitlines())

    def test_the_next_message_of_a_chat_brings_what_bears_on_it(self):
        self.assert_found({"any dinner ideas?": "the user is allergic to shellfish"})

    def test_word_forms_and_irregular_verbs(self):
        self.assert_found(
            {
                "where was I running?": "the user ran a marathon in Valencia",
                "what did I buy?": "the user bought a telescope",
                "INVOICES": "the invoice is due June 9th",
                "puppies": "the user adopted a puppy in May",
            }
        )

    def test_one_letter_typos(self):
        typos = ["teelscope", "telescpe", "telesccope", "teliscope"]
        self.assert_found(dict.fromkeys(typos, "the user bought a telescope"))

    def test_a_query_that_touches_nothing_gives_nothing(self):
        memory = heard(LIFE)
        for query in ("quantum chromodynamics", "What is the capital of Peru?", "thanks!", "what is the?", "?", ""):
            with self.subTest(query):
                self.assertEqual((memory.pack(query), memory.explain(query)), ("", []))
        self.assertEqual(qm.QontextMemory().pack("where do I live?"), "")

    def test_a_query_that_partly_overlaps_gives_what_overlaps(self):
        self.assert_found({"when does the telescope warranty expire?": "the user bought a telescope"})

    def test_a_pack_is_not_padded(self):
        self.assertEqual(heard(LIFE).pack("when is the invoice due?", 5000), "the invoice is due June 9th")

    def test_a_question_can_need_several_turns(self):
        memory = heard(f"I have a parrot. | {LIFE} | I got a hamster.")
        pets = {"the user has a parrot", "the user adopted a puppy in May", "the user got a hamster"}
        self.assertLessEqual(pets, set(memory.pack("which pets do I have?").split("\n")))

    def test_a_large_pack_follows_a_name_to_another_turn(self):
        memory = heard(f"Ines> I adopted a beagle named Biscuit. | {LIFE} | Ines> Biscuit chewed the sofa.")
        self.assertIn("Biscuit chewed the sofa", memory.pack("what has Ines's beagle done?", 8000))

    def test_whose_fact_it_is(self):
        for script, query, expected in (
            ("Ines> I keep bees. | Tom> I keep goats.", "What does Tom keep?", "Tom keeps goats"),
            ("Ines> I keep bees. | Tom> I keep goats.", "What does Ines keep?", "Ines keeps bees"),
            ("I keep bees. | My neighbour keeps goats.", "What do I keep?", "the user keeps bees"),
            ("I suggest tea. | assistant> I suggest soup.", "What did you suggest?", "assistant: I suggest soup"),
        ):
            with self.subTest(query):
                self.assertEqual(best_line(heard(script), query), expected)

    def test_a_reply_is_found_by_the_words_of_its_question(self):
        memory = heard(f"Ines> What did you bring to the party? | Tom> A huge paella went down well. | {LIFE}")
        self.assertIn("Tom: a huge paella went down well", memory.pack("What did Tom bring to the party?").split("\n"))

    def test_a_rare_word_and_a_phrase_count_for_more(self):
        memory = heard("I painted a door. | I painted a fence. | I painted a shed. | I sanded a gondola.")
        self.assertEqual(best_line(memory, "painted gondola"), "the user sanded a gondola")
        for script in ("rose garden. | I planted a garden rose", "garden rose. | I planted a rose garden"):
            with self.subTest(script):
                memory = heard(f"I planted a {script}.")
                _, signals = memory._retriever.search("rose garden", 300).signals
                phrases = [knot.text for knot in signals if signals[knot].get("phrase")]
                self.assertEqual(phrases, ["the user planted a rose garden"])

    def test_a_date_or_period_in_the_query(self):
        memory = qm.QontextMemory()
        for thing, when in (("kayak", "2024-03-12"), ("piano", "2024-07-20"), ("table", "2025-02-01")):
            memory.observe("user", f"I bought a {thing}.", when=when)
        for query, expected in {
            "what did I buy on 12 March 2024?": "[2024-03-12] the user bought a kayak",
            "what did I buy in March?": "[2024-03-12] the user bought a kayak",
            "what did I buy in July 2024?": "[2024-07-20] the user bought a piano",
            "what did I buy on 20.07.2024?": "[2024-07-20] the user bought a piano",
            "what did I buy on 3/12/2024?": "[2024-03-12] the user bought a kayak",
            "What happened on 2024-07-20?": "[2024-07-20] the user bought a piano",
            "what did I buy in 2025?": "[2025-02-01] the user bought a table",
        }.items():
            with self.subTest(query):
                self.assertEqual(memory.pack(query, 40), expected)

    def test_a_plan_is_found_by_the_day_that_it_is_for(self):
        memory = qm.QontextMemory()
        memory.observe("user", "Biscuit gets his jabs on 14 March.", when="2025-02-01")
        for day, text in enumerate(LIFE.split(" | "), 2):
            memory.observe("user", text, when=f"2025-02-{day:02}")
        for today, query in (
            ("13", "vet tomorrow"),
            ("13", "What do I have on tomorrow?"),
            ("14", "anything on today?"),
        ):
            with self.subTest(query):
                memory.observe("user", "Hello.", when=f"2025-03-{today}")
                self.assertIn("jabs", memory.pack(query, 120))

    def test_an_identifier_and_its_words_find_each_other(self):
        memory = heard(f"We shipped enableDarkCheckout behind a flag. | The retry limit is five. | {LIFE}")
        self.assertIn("enableDarkCheckout", best_line(memory, "dark checkout"))
        self.assertIn("five", best_line(memory, "retryLimit"))

    def test_a_pack_spreads_over_sessions_before_it_repeats_one(self):
        memory = qm.QontextMemory()
        sessions = ["spring", "spring", "spring", "autumn"]
        knots = [memory.observe("user", f"I planted bed {n}.", session=name)[0] for n, name in enumerate(sessions)]
        hits = dict(zip(knots, (0.5, 0.5, 0.5, 0.45)))
        order = list(_worthwhile(hits, hits, 0.001))
        self.assertEqual(order, [knots[0], knots[3], knots[1], knots[2]])

    def test_the_floor_falls_with_the_budget_and_rises_for_a_general_request(self):
        index = heard(LIFE)._log.index
        floors = [
            Search(index, query, effort).floor
            for query, effort in (("plan my Saturday", 60), ("plan my Saturday", 8), ("how far is the moon?", 60))
        ]
        self.assertLess(floors[0], min(floors[1:]) / 5)

    def test_in_a_chat_a_question_has_a_higher_floor_than_a_request(self):
        index = heard(LIFE)._log.index
        question, request = (Query(index, text) for text in ("what is my blood type?", "plan my Saturday"))
        self.assertGreater(floor_in_chat(question, 0.0001), floor_in_chat(request, 0.0001))

    def test_a_general_question_gets_nothing_however_large_the_budget(self):
        memory = heard(f"I use a wheelchair. | My tomatoes are finally turning red. | {LIFE}")
        for query in ("why is the sky blue", "Who wrote Treasure Island?", "Explain how a volcano is formed."):
            with self.subTest(query):
                self.assertEqual(memory.pack(query, 4000), "")

    def test_a_fact_is_found_by_its_meaning_alone(self):
        facts = {
            "Recommend a fragrance for the evening.": "Strong perfume gives me a headache.",
            "Where could I put a new couch?": "My sofa is too big for the lounge.",
            "How is my attorney?": "My lawyer broke her arm.",
        }
        memory = heard(f"{LIFE} | {' | '.join(facts.values())}")
        for query, sentence in facts.items():
            with self.subTest(query):
                best = max(memory.explain(query), key=lambda line: line.score)
                self.assertEqual(
                    (best.knot._draft.sentence, "has words of the query" in best.reasons), (sentence, False)
                )
                self.assertEqual(memory.search(query)[0].id, best.source)

    def test_a_word_that_the_table_lacks_outweighs_a_likeness(self):
        memory = heard(f"The build of Zorvex failed. | My software project has a compiler error. | {LIFE}")
        self.assertEqual(best_line(memory, "is the Zorvex app fine?"), "the build of Zorvex failed")

    def test_meanings_follow_retractions(self):
        memory = heard(f"{LIFE} | Strong perfume gives me a headache.")
        self.assertIn("perfume", memory.pack("any fragrance ideas?"))
        memory.retract(memory.entries()[-1].source)
        memory.observe("user", "My sofa is too big.")
        self.assertNotIn("sofa", memory.pack("any fragrance ideas?"))
        self.assertIn("sofa", memory.pack("any couch ideas?"))

    def test_a_knot_too_old_to_be_scanned_is_found_by_its_words_and_keeps_its_meaning(self):
        script = f"I bought a telescope. | {LIFE}".replace("I bought a telescope. | I earn", "I earn")

        def cosine():
            memory = heard(script)
            (line,) = memory.explain("where is my telescope?", 30)
            return line.text, memory._retriever.search("where is my telescope?", 30).signals[1][line.knot]["cosine"]

        whole = cosine()
        with mock.patch.multiple("qontext.language.meaning", _BLOCK=4, _MOST_BLOCKS=1):
            self.assertEqual(cosine(), whole)

    def test_a_question_about_the_user_gets_their_profile(self):
        memory = heard("My name is Dorit. | I live in Ghent. | I work as a pharmacist. | What is the area of a circle?")
        for query in ("What do you know about me?", "Who am I?", "Write a short bio for me.", "Describe me."):
            with self.subTest(query):
                self.assertEqual(memory.pack(query, 400), memory.profile(400))
                self.assertEqual(len(memory.explain(query, 400)), 3)
        self.assertNotIn("Dorit", memory.pack("What do you think about me living in Ghent?"))

    def test_a_secret_is_packed_and_found_only_when_asked_for(self):
        memory = heard(f"The database password is Plum-Fake-88. | {LIFE}")
        for query, given in {"Which database is best for logs?": False, "What is the database password?": True}.items():
            with self.subTest(query):
                self.assertEqual("Plum-Fake-88" in memory.pack(query), given)
                self.assertEqual(any("Plum-Fake-88" in hit.text for hit in memory.search(query, 3)), given)

    def test_hits_have_their_date_and_the_current_one_is_first(self):
        memory = qm.QontextMemory()
        memory.observe("user", "I live in Oslo.", when="2024-01-05")
        memory.observe("user", "I moved to Porto.", when="2025-02-06")
        for query in ("where do I live?", "Oslo"):
            with self.subTest(query):
                found = [(hit.when[:10], hit.outdated) for hit in memory.search(query)]
                self.assertEqual(found, [("2025-02-06", False), ("2024-01-05", True)])

    def test_many_lines_that_match_alike_are_all_packed(self):
        memory = heard("tool> " + "\n".join(f"worker{i} handled order {i}" for i in range(40)))
        self.assertGreater(len(memory.explain("which order was handled?", 9000)), 30)

    def test_a_line_has_its_probability_and_a_few_reasons_in_plain_words(self):
        lines = heard(LIFE).explain("which pets and cars do I have?", 2000)
        self.assertGreater(len(lines), 1)
        for line in lines:
            self.assertTrue(0 < line.score < 1 and 0 < len(line.reasons) <= 3, line)
            self.assertTrue(all(" " in reason and gain > 0 for reason, gain in line.reasons.items()), line)
        (line,) = heard(LIFE).explain("when is the invoice due?", 30)
        self.assertGreater(line.score, 0.5)
        self.assertIn("has words of the query", line.reasons)
