import unittest

import qontext as qm
from tests.helpers import saved_texts
from tests.transcripts import FACTS, NOTED, exchanges, said, tool_round

CHATTER = exchanges("I like tea.", "It rains.", "Nice day.", "Hello again.")


class ProviderShapesTest(unittest.TestCase):
    def test_calls_without_ids_pair_by_name_and_order(self):
        calls = [{"function": {"name": name, "arguments": {"city": "Oslo"}}} for name in ("weather", "time")]
        reply = {**said("assistant", ""), "tool_calls": calls}
        sunny, late = ({**said("tool", t), "tool_name": n} for n, t in (("weather", "sunny"), ("time", "Error: no")))
        for results in ([late, sunny], [said("tool", "sunny"), said("tool", "Error: no")]):
            messages = [said("user", "Weather?"), reply, *results, said("assistant", "Sunny."), said("user", "Thanks")]
            self.assertEqual(qm.compact(messages).messages, messages)
            mended = qm.compact(messages, qm.drop_failed_results()).messages
            self.assertEqual((mended[1]["tool_calls"], mended[2]["content"], len(mended)), (calls[:1], "sunny", 5))

    def test_a_call_that_spans_turns_stays_until_its_last_result_goes(self):
        def block(status):
            return said("user", [{"type": "tool_result", "tool_use_id": "c1", "content": status, "status": status}])

        call = {"type": "function_call", "call_id": "c1", "name": "build", "arguments": "{}", "async": True}
        use = said("assistant", [{"type": "tool_use", "id": "c1", "name": "build", "input": {}}])
        for opening, result in [
            ([call], {"type": "function_call_output", "call_id": "c1", "output": "passed"}),
            ([use, block("running")], block("completed")),
        ]:
            waiting = [said("user", "Build."), *opening, said("assistant", "Started."), *CHATTER, said("user", "So?")]
            for shorten in (
                lambda messages: qm.QontextMemory().context(messages, 0, 1),
                lambda messages: qm.compact(messages, qm.keep_recent(1)).messages,
                lambda messages: qm.compact(messages, qm.summarise(1)).messages,
            ):
                for messages, expected in [
                    (waiting, opening),
                    ([*waiting, said("assistant", "Wait."), result], [*opening, result]),
                    ([*waiting, said("assistant", "Wait."), result, *CHATTER[1:], said("user", "So?")], []),
                ]:
                    output = shorten(messages)
                    self.assertEqual([message for message in output if "c1" in str(message)], expected)
                    self.assertNotIn(CHATTER[2], output)

    def test_text_is_measured_wherever_it_lies_and_base64_is_not(self):
        text, blob = "x" * 1000, "QUJD" * 5000
        words, pdf = [{"type": "text", "text": text}], {"type": "base64", "media_type": "application/pdf", "data": blob}
        found = {"type": "search_result", "source": "a", "title": "b", "content": words}
        fetched = {"type": "web_fetch_result", "content": {"type": "document", "title": text, "source": pdf}}
        for message in [
            said("user", [{"type": "document", "source": {"type": "text", "data": text}}]),
            said("user", [{"type": "document", "source": {"type": "content", "content": words}}]),
            said("user", [found, {"type": "image", "source": pdf}, {"type": "input_file", "file_data": blob}]),
            said("user", [{"type": "tool_result", "tool_use_id": "a", "content": [found]}]),
            said("assistant", [{"type": "web_fetch_tool_result", "tool_use_id": "a", "content": fetched}]),
            {"type": "apply_patch_call", "call_id": "a", "operation": {"type": "update_file", "diff": text}},
            {"type": "file_search_call", "id": "a", "results": [{"text": text}]},
            {"type": "image_generation_call", "id": "a", "result": blob, "action": text},
            {"type": "shell_call_output", "call_id": "a", "output": [{"stdout": text, "stderr": ""}]},
        ]:
            self.assertAlmostEqual(qm.compact([message]).report.before, 1000, delta=10, msg=str(message)[:80])

    def test_a_citation_does_not_split_its_sentence(self):
        texts = [{"type": "text", "text": text} for text in ("The museum opens at ", "10:30", " on Sundays.")]
        texts[1]["citations"] = [{"type": "char_location"}]
        chat = [said("user", "Look it up."), said("assistant", texts), said("user", "When does the museum open?")]
        self.assertIn("opens at 10:30 on Sundays", qm.QontextMemory().context(chat, keep_recent=1)[0]["content"])

    def test_dumped_and_bedrock_messages_are_read_and_the_pack_takes_their_shape(self):
        for wrap in (
            lambda role, text: {"type": {"user": "human", "assistant": "ai"}[role], "content": text},
            lambda role, text: {"role": role, "blocks": [{"block_type": "text", "text": text}]},
            lambda role, text: said(role, [{"text": text}]),
        ):
            chat = [*exchanges("I live in Oslo."), said("user", "Where do I live?")]
            expected = qm.QontextMemory().context(chat, keep_recent=1)
            self.assertIn("Oslo", expected[0]["content"])
            output = qm.QontextMemory().context([wrap(*message.values()) for message in chat], keep_recent=1)
            self.assertEqual(output, [wrap(*message.values()) for message in expected])

    def test_bedrock_calls_stay_with_their_results(self):
        call = said("assistant", [{"toolUse": {"toolUseId": "a", "name": "look", "input": {}}}])
        result = {"toolUseId": "a", "content": [{"json": {"why": "no route"}}], "status": "error"}
        messages = [said("user", [{"text": "Go."}]), call, said("user", [{"toolResult": result}])]
        messages += [said("assistant", [{"text": "No luck."}]), said("user", [{"text": "So?"}])]
        self.assertEqual(qm.compact(messages, qm.keep_recent(3)).messages, messages)
        self.assertEqual(qm.compact(messages, qm.drop_failed_results()).messages, [messages[0], *messages[3:]])

    def test_an_instruction_in_mid_chat_still_follows_a_user_message(self):
        rule, passing = said("system", "Rhyme."), {**said("system", "Hurry."), "clear_at": "next_user_message"}
        chat = [said("user", FACTS[1]), rule, CHATTER[1], CHATTER[0], passing, *CHATTER[1:], said("user", FACTS[4])]
        for count in range(5):
            for output in (
                qm.QontextMemory().context(chat, keep_recent=count),
                qm.compact(chat, qm.keep_recent(count)).messages,
                qm.compact(chat, qm.summarise(count)).messages,
            ):
                self.assertEqual([output[0]["role"], output[1]], ["user", rule])
                self.assertNotIn("user", [message["role"] for message in output[2:3]])
                self.assertNotIn(passing, output)

    def test_roles_alternate(self):
        chat = [said("system", "Be brief."), *exchanges(*FACTS[:4]), said("user", FACTS[4])]
        plan = qm.Plan([qm.Step("walk", "Walk the dog")])
        outputs = [qm.compress_for_plan(chat, plan=plan, current_step="walk").messages]
        for count in range(8):
            strategies = [qm.keep_recent(count, role) for role in ("user", "assistant")] + [qm.summarise(count)]
            outputs += [qm.compact(chat, strategy).messages for strategy in strategies]
            outputs += [qm.QontextMemory().context(chat, keep_recent=count, cache_turns=turns) for turns in (0, 2)]
        for output in outputs + [qm.compact(output).messages for output in outputs]:
            roles = [message["role"] for message in output]
            self.assertEqual(roles, ["system", *["user", "assistant"] * (len(roles) // 2 - 1), "user"])
        twice = [said("user", "Hello."), said("user", "Anyone there?")]
        self.assertEqual(qm.compact(twice).messages, twice)

    def test_a_tool_that_the_server_runs_keeps_its_call_and_ends_its_turn(self):
        call = {"type": "server_tool_call", "id": "s", "name": "web_search", "args": {"query": "Oslo"}}
        result = {"type": "server_tool_result", "tool_call_id": "s", "status": "success", "output": []}
        reply = {"type": "ai", "content": [call, result, {"type": "text", "text": "It is sunny."}]}
        chat = [{"type": "human", "content": "Weather?"}, reply, {"type": "human", "content": "Thanks."}]
        self.assertEqual(qm.QontextMemory().context(chat), chat)
        earlier = [chat[0], *tool_round("anthropic", [("a", "look", "ok", False)])]
        self.assertEqual(qm.compact([*earlier, reply], qm.keep_recent(0)).messages, chat[:2])

    def test_only_the_newest_reminder_outlasts_the_window(self):
        for kind in ("current_time_reminder", "reasoning_deadline"):
            chat = []
            for number in range(20):
                chat += [{"type": kind, "id": f"r{number}"}, *exchanges(f"Question {number} is a long one?")]
            for output in (
                qm.QontextMemory().context(chat[:-1], keep_recent=1),
                qm.compact(chat[:-1], qm.keep_recent(1)).messages,
                qm.compact(chat[:-1], qm.summarise(1)).messages,
                qm.compact(chat[:-1], qm.shrink(40, 0)).messages,
                qm.compact(chat[:-1], lambda older: []).messages,
            ):
                self.assertEqual([item["id"] for item in output if "type" in item], ["r19"])
            self.assertEqual(qm.compact(chat, lambda older: older[1:2] + older[3:]).messages[-6:], chat[-6:])

    def test_valid_messages_without_a_role_or_content_pass_through(self):
        for message in (
            {"type": "configuration_update", "text": {"format": {"type": "text"}}},
            {"type": "agent_message", "author": "a", "recipient": "b", "content": [{"type": "text", "text": "Hi."}]},
            {"role": "user", "images": ["YWJj"]},
        ):
            chat = [CHATTER[0], message, CHATTER[2]]
            self.assertEqual(qm.QontextMemory().context(chat), chat)

    def test_the_dumps_and_chunks_of_langchain(self):
        def names(role):
            return ("human", "HumanMessage") if role == "user" else ("ai", "AIMessage")

        def dumped(role, text):
            path = ["langchain", "schema", "messages", names(role)[1]]
            return {"lc": 1, "type": "constructor", "id": path, "kwargs": {"type": names(role)[0], "content": text}}

        chat = [*exchanges("I live in Oslo."), said("user", "Where do I live?")]
        expected = qm.QontextMemory().context(chat, keep_recent=1)
        for wrap in (lambda role, text: {"type": names(role)[0], "data": dumped(role, text)["kwargs"]}, dumped):
            output = qm.QontextMemory().context([wrap(*message.values()) for message in chat], keep_recent=1)
            self.assertEqual(output, [wrap(*message.values()) for message in expected])
        for wrap in (
            lambda role, text: {"type": names(role)[1] + "Chunk", "content": text},
            lambda role, text: {"type": names(role)[0], "data": {"content": text}},
        ):
            given = [wrap(*message.values()) for message in chat]
            pack, _, request = qm.QontextMemory().context(given, keep_recent=1)
            self.assertEqual(("Oslo" in str(pack), request), (True, given[-1]))


def compaction(summary, *blocks):
    return said("assistant", [{"type": "compaction", "content": summary}, *blocks])


class CompactionBlockTest(unittest.TestCase):
    REPLY = compaction("A trip.", {"type": "text", "text": "Your code is QX77."})
    ASKED = said("user", "Where do I live?")

    def test_the_pack_follows_the_block_with_what_the_block_hides_and_the_reply_is_stored(self):
        for options in ({}, {"keep_recent": 1}, {"cache_turns": 2}):
            memory = qm.QontextMemory()
            output = memory.context([said("user", "I live in Oslo."), self.REPLY, self.ASKED], **options)
            pack, filler, request = output[output.index(self.REPLY) + 1 :]
            self.assertEqual(("Oslo" in pack["content"], filler, request), (True, NOTED, self.ASKED))
            self.assertEqual(saved_texts(memory)[1], "Your code is QX77.")

    def test_in_mid_turn_the_pack_follows_the_results(self):
        call, result = tool_round("anthropic", [("a", "look", "ok", False)])
        chat = [*exchanges("I live in Oslo."), self.ASKED, compaction("A trip.", *call["content"]), result]
        output = qm.QontextMemory().context(chat, keep_recent=1)
        self.assertEqual(output[:3], chat[2:])
        self.assertEqual(["Oslo" in message["content"] for message in output[3:]], [True])

    def test_the_newest_block_stays_and_a_summary_follows_it(self):
        chat = [CHATTER[0], compaction("Tea."), CHATTER[2], self.REPLY, *exchanges(*FACTS[:4]), self.ASKED]
        output = qm.compact(chat, qm.summarise(1)).messages
        blocks = [message for message in output if "compaction" in str(message)]
        self.assertEqual(blocks, [self.REPLY])
        self.assertIn("Oslo", output[output.index(self.REPLY) + 1]["content"])

    def test_a_block_that_opens_the_chat_stays_first_and_a_failed_one_hides_nothing(self):
        chat = [compaction("A trip."), *exchanges("I live in Oslo."), self.ASKED]
        self.assertEqual(qm.QontextMemory().context(chat, keep_recent=1)[0], chat[0])
        failed = [chat[1], compaction(None, {"type": "text", "text": "I see."}), self.ASKED]
        self.assertEqual(qm.QontextMemory().context(failed), failed)
