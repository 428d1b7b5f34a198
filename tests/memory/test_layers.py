import json
import pickle
import unittest

import qontext as qm


class LayersTest(unittest.TestCase):
    def setUp(self):
        self.memory = memory = qm.QontextMemory()
        self.long = "The ledger runs on Postgres 16. " + " ".join(f"Shard {n} holds region R{n}." for n in range(60))
        self.ledger = memory.add(self.long, topic="databases", tags=["ops"])
        self.backup = memory.add("Backups start at 02:00 " + "and go on " * 30 + "until dawn.", topic="databases")
        memory.add("The canteen serves soup on Mondays.", topic="office", tags=["food"])
        memory.observe("user", "My sister lives in Porto.", id="sister")

    def test_three_layers(self):
        hit = self.memory.search("what does the ledger run on?")[0]
        self.assertEqual((hit.id, hit.topic, hit.text), (self.ledger, "databases", hit.headline))
        self.assertIn("Postgres 16", hit.headline)
        summary = self.memory.expand(self.backup)
        self.assertTrue("02:00" in summary and "Postgres" in summary and "soup" not in summary and len(summary) <= 500)
        self.assertEqual(self.memory.expand(hit.id, layer=3), self.long)
        self.assertEqual(self.memory.search("ledger", layer=3)[0].text, self.long)
        self.assertIn("Porto", self.memory.expand(self.memory.search("sister")[0].id))

    def test_index_topics_and_tags(self):
        index = self.memory.search("")
        self.assertEqual([0 < len(hit.headline) <= 100 for hit in index], [True] * 4)
        self.assertEqual([hit.id for hit in self.memory.search("", limit=1)], ["sister"])
        self.assertEqual([hit.topic for hit in self.memory.search("", tags=["food"])], ["office"])
        self.assertEqual([hit.id for hit in self.memory.search("soup or ledger", tags=["ops"])], [self.ledger])
        self.assertEqual([hit.topic for hit in self.memory.search("soup")], ["office"])
        self.assertEqual({hit.id for hit in self.memory.search("databases")}, {self.ledger, self.backup})
        self.assertEqual(self.memory.search("zeppelin"), [])

    def test_pages_hold_every_hit_once(self):
        ids = [self.memory.add(f"Ferry {n} calls at pier P{n}.", tags=["boats"]) for n in range(130)]
        for query, tags in (("ferry", []), ("ferry", ["boats"]), ("", ["boats"])):
            pages = [self.memory.search(query, tags=tags, limit=9, page=page) for page in range(1, 17)]
            self.assertEqual([len(page) for page in pages], [9] * 14 + [4, 0])
            self.assertCountEqual([hit.id for page in pages for hit in page], ids)
        self.assertEqual([hit.id for hit in self.memory.search("", limit=2, page=2)], ids[-4:-2])
        with self.assertRaisesRegex(ValueError, "page"):
            self.memory.search("ferry", page=0)

    def test_a_knot_names_its_thread(self):
        self.memory.observe("user", "I keep bees.", thread="garden")
        self.assertEqual([knot.thread for knot in self.memory.entries()[-2:]], [None, "garden"])

    def test_forgotten_text_is_in_no_layer(self):
        self.memory.forget("postgres")
        self.assertNotIn("Postgres", str([self.memory.search("", layer) for layer in (1, 2, 3)]))

    def test_what_the_user_asked_to_forget_is_in_no_layer(self):
        self.memory.observe("user", "I owe my cousin Tobiah 4,000 euros.", id="debt")
        self.memory.observe("user", "Please forget that.")
        shown = [self.memory.search(query, layer) for query in ("", "Tobiah") for layer in (1, 2, 3)]
        self.assertNotIn("Tobiah", str([shown, [self.memory.expand("debt", layer) for layer in (1, 2, 3)]]))
        self.assertIn("Porto", str(shown))

    def test_a_secret_is_in_no_listing_or_summary(self):
        id = self.memory.add("The ledger's password is Plum-88.", topic="databases")
        self.assertNotIn("Plum", str([self.memory.search("", layer) for layer in (1, 2)]))
        self.assertIn("Plum", self.memory.search("what is the ledger's password?")[0].headline)
        self.assertEqual(self.memory.expand(id, 3), "The ledger's password is [hidden].")

    def test_a_hit_has_its_date_and_says_if_it_is_outdated(self):
        self.memory.add("User lives in Oslo", when="2025-01-13")
        self.memory.add("User lives in Berlin now", when="2025-02-24")
        hits = json.loads(self.memory.call_tool("search", {"query": "where does the user live?"}))
        dated = [(hit["when"], hit["outdated"]) for hit in hits if hit["when"]]
        self.assertEqual(dated, [("2025-02-24", False), ("2025-01-13", True)])
        hit = pickle.loads(pickle.dumps(self.memory.search("Oslo")[-1]))
        self.assertEqual(hit[-2:], ("2025-01-13", True))

    def test_noise_filter(self):
        self.assertEqual([self.memory.search("soup", n, limit=1)[0].score for n in (1, 2, 3)], [1, 0.85, 0.7])
        self.memory.noise_filter = lambda query, layer, relevance: 0
        self.assertEqual(self.memory.search("soup", limit=1), [])
        self.assertEqual(self.memory.stats()["fetches"]["layer_1"], {"count": 2, "rejected": 1, "mean_score": 0.5})
        self.memory.noise_filter = lambda query, layer, relevance: 2
        with self.assertRaisesRegex(ValueError, "noise_filter"):
            self.memory.search("soup")
