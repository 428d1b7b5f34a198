import json
import unittest

import qontext as qm
from qontext.memory.tools import MEMORY_TOOLS


class ToolsTest(unittest.TestCase):
    def setUp(self):
        self.memory = qm.QontextMemory()

    def call(self, name, **arguments):
        return json.loads(self.memory.call_tool(name, arguments, names=MEMORY_TOOLS))

    def test_the_usual_tools(self):
        self.assertEqual([tool["function"]["name"] for tool in self.memory.tools()], ["search", "expand", "remember"])
        stored = json.loads(self.memory.call_tool("remember", '{"text": "The bus route is 4471.", "topic": null}'))
        self.assertEqual(self.call("search", query="bus route")[0]["id"], stored["id"])
        self.assertEqual(self.call("expand", **stored, layer=3)["text"], "The bus route is 4471.")

    def test_a_wrong_call_says_what_is_wrong(self):
        id = self.memory.add("The canteen serves soup.")
        for name, arguments, words in [
            ("erase", {}, "unknown tool"),
            ("search", "{oops", "JSON object"),
            ("search", {"qeury": "soup"}, 'search needs the argument "query", and has none named "qeury"'),
            ("recall", {}, 'recall needs the argument "query"'),
            ("remember", {"text": "x", "pinned": "yes"}, "pinned must be true or false"),
            ("remember", {"text": ""}, "text must not be empty"),
            ("forget", {"text": "", "id": ""}, "either text or id"),
            ("expand", {"id": "nope"}, "nope"),
            ("expand", {"id": id, "layer": 4}, "layer"),
        ]:
            self.assertIn(words, json.loads(self.memory.call_tool(name, arguments, names=MEMORY_TOOLS))["error"])
        self.assertEqual(len(self.memory), 1)

    def test_any_optional_argument_may_be_an_empty_string(self):
        id = self.memory.add("The canteen serves soup.")
        needed = {"recall": "query", "search": "query", "remember": "text", "forget": "text"}
        for name, tool in MEMORY_TOOLS.items():
            arguments = dict.fromkeys(tool.parameters, "")
            arguments.update({"id": id} if name == "expand" else {needed.get(name, "extra"): "Tea is free."})
            self.assertNotIn("error", self.call(name, **arguments))
        self.assertIn("id", self.call("remember", text="Tea is free.", tags=[""]))

    def test_a_model_can_erase_only_if_it_was_offered_that(self):
        self.memory.add("The canteen serves soup.")
        self.assertIn("unknown tool", self.memory.call_tool("forget", {"text": "soup"}))
        self.assertEqual([tool["name"] for tool in self.memory.tools("anthropic", names=["forget"])], ["forget"])
        self.assertEqual(self.call("forget", text="soup"), {"erased": 1, "sentences": ["The canteen serves soup."]})
        with self.assertRaisesRegex(ValueError, "unknown tool 'erase'"):
            self.memory.tools(names=["erase"])

    def test_forget_asks_before_it_erases_many(self):
        sentences = [f"Ferry {n} calls at pier {n}." for n in range(6)]
        self.memory.add(" ".join([*sentences, "The bus is late."]))
        before = self.memory.serialize()
        asked = self.call("forget", text="ferry")
        self.assertEqual((asked["erased"], asked["would_erase"], self.memory.serialize()), (0, sentences, before))
        self.assertEqual(self.call("forget", text="ferry", confirm=True), {"erased": 6, "sentences": sentences})
        self.assertEqual([knot.text for knot in self.memory.entries()], ["The bus is late."])

    def test_forget_shows_no_secret(self):
        id = self.memory.add("The ledger is slow. The ledger's password is Plum-88.")
        self.assertEqual(
            self.call("forget", id=id)["sentences"], ["The ledger is slow.", "The ledger's password is [hidden]."]
        )
        self.assertEqual(self.call("forget", id=id), {"erased": 0, "sentences": []})

    def test_an_empty_memory_says_so(self):
        for name in ("recall", "profile", "search"):
            self.assertIn("memory is empty", self.call(name, query="tuba")["note"])
        self.memory.add("The exam is on 4 June.")
        self.assertEqual((self.call("recall", query="tuba"), self.call("search", query="tuba")), ({"text": ""}, []))

    def test_recall_takes_tags(self):
        for self.memory in (qm.QontextMemory(), qm.RPMemory()):
            for number in range(200):
                self.memory.add(f"The ferry to isle I{number} sails at dawn.", tags=["north"], pinned=number == 0)
            self.memory.add("The ferry is blue.", tags=["south", "boats"])
            text = self.call("recall", query="When does the ferry sail?", tags=["south"])["text"]
            self.assertEqual(text, "(topic: south, boats) The ferry is blue.")

    def test_a_pinned_fact_comes_with_every_recall(self):
        self.call("remember", text="The exam is on 4 June.", pinned=True)
        self.assertEqual(self.call("recall", query="tuba")["text"], "The exam is on 4 June.")

    def test_search_pages_and_recall_has_room_for_many_lines(self):
        ids = [self.memory.add(f"The ferry Nordlys {n} sails from pier P{n} at dawn.") for n in range(60)]
        for query, sizes in (("ferry", [10] * 6 + [0]), ("", [50, 10, 0])):
            pages = [self.call("search", query=query, page=page + 1) for page in range(len(sizes))]
            self.assertEqual([len(page) for page in pages], sizes)
            self.assertCountEqual([hit["id"] for page in pages for hit in page], ids)
        query = "Which pier does each ferry sail from?"
        self.assertEqual(self.call("recall", query=query)["text"], self.memory.pack(query, 4000))
        self.assertGreater(len(self.memory.pack(query, 4000)), 1200)
