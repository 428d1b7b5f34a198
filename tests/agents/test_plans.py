import json
import pickle
import unittest

import qontext as qm
from tests.transcripts import said, tool_round


class PlansTest(unittest.TestCase):
    plan = qm.Plan([qm.Step("weather", "Check the forecast"), qm.Step("pay", "Pay the overdue invoice")])
    tools = (("get_weather", "Get the forecast."), ("payInvoice", "Settle a bill."), ("read_file", "Read a file."))

    def history(self, result):
        messages = [said("system", "Be brief."), said("user", "Do my chores.")]
        messages += tool_round("chat", [("a", "get_weather", "The forecast for Oslo is 21 degrees.", False)])
        return [*messages, *tool_round("chat", [("b", "books", result, False)]), said("user", "Go on.")]

    def cut(self, result, **options):
        return qm.compress_for_plan(self.history(result), plan=self.plan, current_step="pay", **options)

    def test_branches(self):
        plan = qm.Plan(
            [qm.Step("a", next=["b", "c"]), qm.Step("d", next=()), qm.Step("b", next="d"), qm.Step("c", next="d")]
        )
        self.assertEqual([step.name for step in plan.remaining_from("a")], list("abcd"))
        self.assertEqual([step.name for step in plan.remaining_from(plan.steps[2])], list("bd"))

    def test_a_correction_stays_with_what_it_corrects(self):
        texts = ["Hello.", "The overdue invoice is 40 euros.", "Sorry, make that 25.", "I like trains.", "Go on."]
        history = [message for text in texts for message in (said("user", text), said("assistant", "Noted."))][:-1]
        kept = qm.compress_for_plan(history, plan=self.plan, current_step="pay").messages
        self.assertIn(said("user", "Sorry, make that 25."), kept)
        self.assertNotIn(said("user", "I like trains."), kept)

    def test_bad_plans(self):
        for steps, words in [
            ([qm.Step("a"), qm.Step("b", next=["a"])], "cycle"),
            ([qm.Step("a", next=["z"])], "unknown step 'z'"),
            ([qm.Step("a"), qm.Step("a")], "two steps"),
        ]:
            with self.assertRaisesRegex(ValueError, words):
                qm.Plan(steps)
        with self.assertRaisesRegex(ValueError, "unknown step 'z'"):
            self.plan.remaining_from("z")

    def test_what_only_a_finished_step_needed_goes(self):
        self.assertNotIn("Oslo", str(self.cut("Invoice 7 is overdue.").messages))
        early = qm.compress_for_plan(self.history("Invoice 7 is overdue."), plan=self.plan, current_step="weather")
        self.assertEqual(early.report.saved, 0)
        self.assertEqual(self.cut("Invoice 7 is overdue.", threshold=0).report.saved, 0)

    def test_cuts_keep_whole_sentences_rows_and_items(self):
        rows = [json.dumps({"ref": n, "state": "settled"}) for n in range(40)]
        due = '{"ref": 77, "state": "overdue", "sum": 19.90}'
        table = "\n".join(f"{n} | settled" for n in range(40))
        for text, expected in [
            (
                "The office is calm. " * 20 + "Invoice 7 is overdue. " + "The office is calm. " * 20,
                "[…] Invoice 7 is overdue. […]",
            ),
            (f'{{"id": 5, "rows": [{", ".join([*rows, due])}]}}', f'{{"id": 5, "rows": ["…", {due}]}}'),
            (f"ref | state\n{table}\n77 | overdue", "ref | state\n[…40 lines cut]\n77 | overdue"),
        ]:
            self.assertEqual(self.cut(text).messages[-2]["content"], expected)

    def test_budget_and_report(self):
        with self.assertRaises(qm.BudgetExceededError) as caught:
            self.cut("Invoice 7 is overdue.", budget=14)
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).minimum, 15)
        report = self.cut("Invoice 7 is overdue.", budget=15).report
        self.assertEqual((report.after, report.utilisation, report.dropped_for_budget), (15, 1.0, 3))
        self.assertEqual((report.saved, report.ratio), (report.before - 15, 15 / report.before))
        words = self.cut("Invoice 7 is overdue.", budget=13, measure=lambda text: len(text.split()))
        self.assertEqual((words.report.after, words.report.dropped_for_budget), (13, 0))

    def test_an_embedder_finds_what_shares_no_word(self):
        def embedder(texts):
            return [[1.0, 0.0] if "arrears" in text or "overdue" in text else [0.0, 1.0] for text in texts]

        self.assertNotIn("arrears", str(self.cut("Acme is in arrears.").messages))
        self.assertIn("arrears", str(self.cut("Acme is in arrears.", embedder=embedder).messages))

    def test_tools_in_every_shape(self):
        for wrap in (
            lambda tool: {"type": "function", "function": {**tool, "parameters": {}}},
            lambda tool: {"type": "function", **tool},
            lambda tool: {**tool, "input_schema": {"type": "object"}},
            lambda tool: {**tool, "inputSchema": {"properties": {"id": True}}},
        ):
            tools = [wrap({"name": name, "description": text}) for name, text in self.tools]
            self.assertEqual(qm.filter_tools(tools, self.plan.steps[0]), tools[:1])
            self.assertEqual(self.cut("", tools=tools).tools, tools[1:2])
            self.assertEqual(qm.filter_tools(tools, "Get the weather forecast, then read_file", limit=1)[-1], tools[2])
            self.assertEqual(qm.filter_tools(tools, "Ponder"), tools)

    def test_a_step_that_gathers_gets_tools_that_read_and_one_that_acts_gets_the_others(self):
        readers = [{"name": "list_gizmos"}, {"name": "crm.gizmos.get"}, {"name": "a", "description": "Fetches gizmos."}]
        readers.append({"name": "b", "description": "Gizmos.", "annotations": {"readOnlyHint": True}})
        writers = [{"name": f"zap_gizmo_{n}"} for n in range(25)]
        writers.insert(0, {"name": "get_gizmo", "annotations": {"readOnlyHint": False}})
        self.assertEqual(qm.filter_tools(writers + readers, "Work out what went wrong", limit=4), readers)
        self.assertEqual(qm.filter_tools(readers + writers, "Polish the gizmo", limit=4), writers[:4])
        others = [{"name": f"tool_{n}"} for n in range(39)]
        sizes = [len(qm.filter_tools([*others, writers[1]], "Polish the gizmo", limit=n)) for n in (None, 20)]
        self.assertEqual(sizes, [12, 20])

    def test_a_request_finds_a_tool_that_shares_no_word_with_it(self):
        tools = [{"name": name} for name in ("get_weather", "recipe_search", "book_hotel", "stock_price")]
        for request, tool in zip(["Will it rain?", "How do I cook lentils?", "I need accommodation in Rome."], tools):
            self.assertEqual(qm.filter_tools(tools, request, limit=1), [tool])

    def test_a_namespace_stays_for_a_member_and_tool_search_for_deferred_tools(self):
        weather, pay, read = ({"type": "function", "name": name, "description": text} for name, text in self.tools)
        space = {"type": "namespace", "name": "acme", "description": "Acme's.", "tools": [read, pay]}
        self.assertEqual(qm.filter_tools([weather, space], "Pay the invoice", limit=1), [space])
        for search in ({"type": "tool_search"}, {"type": "tool_search_tool_bm25_20251119", "name": "finder"}):
            late = {**pay, "defer_loading": True}
            for holder in (late, {**space, "tools": [late]}):
                self.assertEqual(
                    qm.filter_tools([search, weather, holder], "Pay the invoice", limit=1), [search, holder]
                )
                self.assertEqual(qm.filter_tools([search, weather, holder], "Get the forecast", limit=1), [weather])
