import collections.abc
import copy
import importlib.util
import json
import random
import typing
import unittest

import qontext as qm
from tests.transcripts import OMITTED, SHAPES, said, tool_round, unthinking


def random_transcript(rng, shape):
    """Return a valid transcript, and how many messages at its end are the turn in progress."""

    def prose(most=6):
        nouns = "invoice hotel parcel server garden refund flight ticket".split()
        count = rng.randint(1, most)
        return " ".join(
            f"The {rng.choice(nouns)} needs {rng.choice(nouns)} {rng.randrange(999)}." for _ in range(count)
        )

    def result():
        rows = [{"id": rng.randrange(999), "note": prose(2)} for _ in range(rng.randint(0, 9))]
        return rng.choice([prose(20), json.dumps(rows), json.dumps({"rows": rows, "text": prose(12)})])

    messages, turns = [said("system", "Be brief.")], rng.randint(1, 6)
    for turn in range(turns):
        if shape != "anthropic" and rng.random() < 0.2:
            messages.append(said("developer", f"Rule {turn}."))
        start = len(messages)
        messages.append(said("user", prose()))
        for step in range(rng.randint(0, 3)):
            calls = [(f"c{turn}{step}{n}", "look", result(), rng.random() < 0.3) for n in range(rng.randint(1, 3))]
            messages += tool_round(shape, calls, rng.choice([None, prose()]), rng.choice([None, prose()]))
        if turn < turns - 1 or rng.random() < 0.3:
            messages.append(said("assistant", prose(12)))
            start = len(messages)
    return messages, len(messages) - start


def random_outputs(seed, shape, reshape=list):
    """Yield (input, length of its turn in progress, output) for each way to shorten a transcript."""
    rng = random.Random(seed)
    messages, live = random_transcript(rng, shape)
    messages = reshape(messages)
    original = copy.deepcopy(messages)
    strategies = [
        qm.drop_reasoning(),
        qm.drop_failed_results(),
        qm.keep_recent(rng.randint(0, 9), rng.choice([(), ["user"], ["tool"]])),
        qm.summarise(rng.randint(0, 9)),
        lambda older: [message for message in older if rng.random() < 0.7],
    ]
    outputs = [qm.compact(messages, strategy).messages for strategy in strategies]
    outputs.append(qm.compact(messages, *rng.sample(strategies, 3)).messages)
    outputs.append(qm.QontextMemory().context(messages, keep_recent=rng.randint(0, 9)))
    plan = qm.Plan([qm.Step("pay", "Refund the invoice")])
    for budget in (None, rng.randrange(4000)):
        try:
            result = qm.compress_for_plan(messages, plan=plan, current_step="pay", budget=budget)
        except qm.BudgetExceededError as error:
            assert error.minimum > budget
            budget = error.minimum
            result = qm.compress_for_plan(messages, plan=plan, current_step="pay", budget=budget)
        assert budget is None or text_size(result.messages) <= result.report.after <= budget
        outputs.append(result.messages)
    budget = rng.randrange(6000)
    try:
        result = qm.compact(messages, qm.shrink(budget, rng.randint(0, 1)))
    except qm.BudgetExceededError as error:
        assert error.minimum > budget
    else:
        assert text_size(result.messages) <= result.report.after <= budget
        outputs.append(result.messages)
    assert messages == original
    for output in outputs:
        yield messages, live, output
    yield messages, 0, qm.compact(messages, *strategies, protect="step").messages


def text_size(value, key=""):
    if key == "functionResponse":
        return text_size(value["response"])
    if isinstance(value, dict):
        return sum(text_size(item, name) for name, item in value.items())
    if isinstance(value, list):
        return sum(text_size(item) for item in value)
    counted = ("content", "text", "output", "thinking", "reasoning_content", "name", "arguments")
    return len(value) if key in counted and isinstance(value, str) else 0


class MessageShapesTest(unittest.TestCase):
    def assert_accepted(self, messages):
        """The providers' rules of order, written without the module's own reader."""
        waiting, reasoning = set(), set()
        for message, after in zip(messages, [*messages[1:], {}]):
            kind, content = message.get("type"), message.get("content")
            blocks = content if isinstance(content, list) else []
            answers = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
            answers += [message["tool_call_id"]] if "tool_call_id" in message else []
            answers += [message["call_id"]] if kind == "function_call_output" else []
            self.assertLessEqual(set(answers), waiting, "a result without its call")
            waiting -= set(answers)
            if kind not in ("function_call", "function_call_output") and message.get("role") != "tool":
                self.assertFalse(waiting, "a call without its result")
            waiting |= {call["id"] for call in message.get("tool_calls", ())}
            waiting |= {block["id"] for block in blocks if block["type"] == "tool_use"}
            if kind == "function_call":
                waiting.add(message["call_id"])
                self.assertTrue("id" not in message or message["id"][3:] in reasoning, "a call without its reasoning")
            if kind == "reasoning":
                reasoning.add(message["id"][3:])
                self.assertIn(after.get("type"), ("message", "function_call"))
            if "role" in message:
                self.assertTrue(content or message.get("tool_calls"), "an empty message")
                self.assertNotEqual(message.get("tool_calls"), [])
        self.assertFalse(waiting)
        self.assertEqual(next(m for m in messages if m.get("role") not in ("system", "developer")).get("role"), "user")

    def test_generated_transcripts_stay_valid(self):
        def instructions(messages):
            return [message for message in messages if message.get("role") in ("system", "developer")]

        for shape in SHAPES:
            for seed in range(15):
                for number, (messages, live, output) in enumerate(random_outputs(seed, shape)):
                    with self.subTest(shape=shape, seed=seed, output=number):
                        self.assert_accepted(output)
                        self.assertEqual(instructions(output), instructions(messages))
                        self.assertEqual(output[0], messages[0])
                        ends = [unthinking(each[len(each) - live :]) for each in (output, messages)]
                        self.assertEqual(*ends)

    @unittest.skipUnless(all(map(importlib.util.find_spec, ("openai", "anthropic"))), "needs openai and anthropic")
    def test_outputs_have_the_types_of_the_sdks(self):
        from anthropic.types import MessageParam, ToolParam
        from openai.types.chat import ChatCompletionMessageParam, ChatCompletionToolParam
        from openai.types.responses import FunctionToolParam, ResponseInputItemParam
        from pydantic import TypeAdapter, ValidationError

        def drain(value):  # pydantic checks an Iterable only as it is read
            if isinstance(value, dict):
                value = value.values()
            if hasattr(value, "__iter__") and not isinstance(value, str):
                for item in value:
                    drain(item)

        message_types = ChatCompletionMessageParam, ResponseInputItemParam, MessageParam
        tool_types = ChatCompletionToolParam, FunctionToolParam, ToolParam
        for shape, message_type, tool_type in zip(SHAPES, message_types, tool_types):
            adapter = TypeAdapter(message_type)
            with self.assertRaises(ValidationError):
                drain(adapter.validate_python(said("user", [{"type": "no such block"}])))
            for seed in range(4):
                for _, _, output in random_outputs(seed, shape):
                    for message in output:
                        if message.get("role") != "system":  # Anthropic takes it as a separate argument
                            drain(adapter.validate_python(message))
            for tool in qm.QontextMemory().tools(shape):
                TypeAdapter(tool_type).validate_python(tool)

    def test_unknown_fields_and_blocks_pass_through(self):
        image = {"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}}
        blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "A cat.", "x": 1}, {"type": "new"}]
        messages = [said("user", [image]), {**said("assistant", blocks), "trace": [7]}, said("user", "Sure?")]
        output = qm.compact(messages, qm.drop_reasoning()).messages
        self.assertEqual(output, [messages[0], {**said("assistant", blocks[1:]), "trace": [7]}, messages[2]])
        output[1]["trace"].append(8)
        self.assertEqual(messages[1]["trace"], [7])

    def test_other_kinds_of_call_stay_with_their_results(self):
        pairs = [
            [
                {"role": "assistant", "function_call": {"name": "f", "arguments": ""}},
                {**said("function", "1"), "name": "f"},
            ],
            [{"type": "computer_call", "call_id": "a"}, {"type": "computer_call_output", "call_id": "a", "output": {}}],
            [
                {"type": "local_shell_call", "call_id": "a"},
                {"type": "local_shell_call_output", "id": "a", "output": ""},
            ],
            [
                {"type": "mcp_approval_request", "id": "a"},
                {"type": "mcp_approval_response", "approval_request_id": "a"},
            ],
        ]
        for pair in pairs:
            messages = [said("user", "Go."), *pair, said("user", "And?")]
            self.assertEqual(qm.compact(messages, qm.keep_recent(2)).messages, messages)
            self.assertEqual(qm.compact(messages, qm.keep_recent(1)).messages, messages[-1:])

    def test_half_pairs_are_removed_but_a_pending_call_stays(self):
        for shape in SHAPES:
            call, result = tool_round(shape, [("a", "look", "ok", False)])
            first, last = said("user", "Go."), said("user", "And?")
            for half in (call, result):
                self.assertEqual(qm.compact([first, half, last]).messages, [first, *[OMITTED] * (half is call), last])
            self.assertEqual(qm.compact([first, call], qm.keep_recent(0)).messages, [first, call])

    def test_bad_messages_name_their_place(self):
        for bad, words in [
            ("hello", "messages must be a list"),
            ([said("user", "a"), "b"], r"messages\[1\] must be a dict"),
            ([{"content": "a"}], r"messages\[0\] has neither"),
            ([said("robot", "a")], "'robot'"),
            ([{"role": "user", "text": "a"}], r"messages\[0\] has no 'content'.*'text'"),
            ([{"role": "user"}], r"messages\[0\] has no 'content'"),
            ([{"type": "human", "data": "a"}], r"messages\[0\] has no 'content'.*'data'"),
            ([{"type": "narrator", "content": "a"}], "'narrator' names no speaker"),
            ([{"id": 1, "from": "human", "value": "a"}], r"messages\[0\] has neither"),
            ([{"role": "assistant", "function_call": "auto"}], r"messages\[0\]\['function_call'\] must be a dict"),
            ([{"role": "assistant", "tool_calls": [{"function": "f"}]}], r"a call in messages\[0\] must be a dict"),
            ([{**said("user", "a"), "meta": json.loads("[" * 600 + "]" * 600)}], r"messages\[0\] is nested"),
            ([said("user", 5)], r"messages\[0\]\['content'\]"),
        ]:
            for call in (qm.compact, qm.QontextMemory().context):
                with self.assertRaisesRegex((TypeError, ValueError), words):
                    call(bad)


def installed(*modules):
    return unittest.skipUnless(all(map(importlib.util.find_spec, modules)), "needs " + " and ".join(modules))


class MessageObjectsTest(unittest.TestCase):
    def assert_handled(self, messages, text_of):
        """`messages`: a rule, "I live in Oslo.", a failed call, an answer, and at last "Where do I live?"."""
        before, memory = copy.deepcopy(messages), qm.QontextMemory()
        self.assertEqual(qm.compact(messages).messages, messages)
        for _ in range(2):
            output = memory.context(messages, keep_recent=1)
            self.assertEqual([type(m) for m in output[1:]], [type(messages[i]) for i in (-1, -2, -1)])
            self.assertEqual((text_of(output[0]), output[-1]), ("Be brief.", messages[-1]))
            self.assertIn("Oslo", text_of(output[1]))
            self.assertEqual([*map(text_of, memory.context(output, keep_recent=1))], [*map(text_of, output)])
            self.assertNotRegex(memory.serialize(), "noted|Notes from")
        mended = qm.compact(messages, qm.drop_failed_results(), qm.drop_reasoning()).messages
        self.assertEqual([word in repr(mended) for word in ("call-1", "Hmm", "Let me look")], [False, False, True])
        self.assertEqual(messages, before)

    @installed("langchain_core")
    def test_langchain(self):
        from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

        blocks = [{"type": "thinking", "thinking": "Hmm"}, "Let me look.", {"type": "tool_use", "id": "call-1"}]
        messages = [SystemMessage("Be brief."), HumanMessage("I live in Oslo.")]
        messages.append(AIMessage(blocks, tool_calls=[{"name": "look", "args": {}, "id": "call-1"}]))
        messages.append(ToolMessage("no route", tool_call_id="call-1", status="error"))
        self.assert_handled([*messages, AIMessage("No luck."), HumanMessage("Where do I live?")], lambda m: m.content)

    @installed("llama_index")
    def test_llamaindex(self):
        from llama_index.core.base.llms.types import ChatMessage, TextBlock, ThinkingBlock, ToolCallBlock

        call = ToolCallBlock(tool_call_id="call-1", tool_name="look")
        messages = [ChatMessage("Be brief.", role="system"), ChatMessage("I live in Oslo.")]
        messages.append(
            ChatMessage([ThinkingBlock(content="Hmm"), TextBlock(text="Let me look."), call], role="assistant")
        )
        messages.append(ChatMessage("Error: no route", role="tool", additional_kwargs={"tool_call_id": "call-1"}))
        messages += [ChatMessage("No luck.", role="assistant"), ChatMessage("Where do I live?")]
        self.assert_handled(messages, lambda message: message.content)

    @installed("pydantic_ai")
    def test_pydantic_ai(self):
        from pydantic_ai import messages as ai

        messages = [
            ai.ModelRequest([ai.SystemPromptPart("Be brief."), ai.UserPromptPart("I live in Oslo.")]),
            ai.ModelResponse(
                [ai.ThinkingPart("Hmm"), ai.TextPart("Let me look."), ai.ToolCallPart("look", {}, "call-1")]
            ),
            ai.ModelRequest([ai.ToolReturnPart("look", {"error": "no route"}, "call-1")]),
            ai.ModelResponse([ai.TextPart("No luck.")]),
            ai.ModelRequest([ai.UserPromptPart("Where do I live?")], instructions="Rhyme."),
        ]
        self.assert_handled(messages, lambda message: " ".join(part.content for part in message.parts))

    @installed("openai", "anthropic")
    def test_the_objects_of_the_sdks_come_back_as_the_sdks_would_send_them(self):
        from anthropic.types import Message
        from openai.types.chat import ChatCompletionMessage
        from openai.types.responses import ResponseFunctionToolCall

        item = {"type": "function_call", "call_id": "a", "name": "look", "arguments": "{}", "async": True}
        chat, blocks = (tool_round(shape, [("a", "look", "", False)])[0] for shape in ("chat", "anthropic"))
        whole = {"id": "m", "type": "message", "model": "m", "stop_reason": "tool_use", **blocks}
        reply = Message.model_validate({**whole, "usage": {"input_tokens": 1, "output_tokens": 1}})
        for given, expected in [
            (ResponseFunctionToolCall.model_validate(item), item),
            (ChatCompletionMessage.model_validate(chat), chat),
            (said("assistant", reply.content), blocks),
            (reply, blocks),
        ]:
            self.assertEqual(qm.QontextMemory().context([said("user", "Go."), given])[1], expected)

    @installed("langchain_core")
    def test_the_dumps_of_langchain_load_again(self):
        from langchain_core.load import dumpd
        from langchain_core.messages import (
            AIMessageChunk,
            HumanMessage,
            ToolMessage,
            messages_from_dict,
            messages_to_dict,
        )

        reply = AIMessageChunk("", tool_calls=[{"name": "look", "args": {}, "id": "a"}])
        chat = [HumanMessage("I live in Oslo."), AIMessageChunk("I see."), HumanMessage("Where do I live?"), reply]
        chat.append(ToolMessage("ok", tool_call_id="a"))
        output = messages_from_dict(qm.QontextMemory().context(messages_to_dict(chat), keep_recent=1))
        self.assertEqual(("Oslo" in output[0].content, output[1].type, output[2:]), (True, "ai", chat[2:]))
        pack, _, *rest = qm.QontextMemory().context([*map(dumpd, chat)], keep_recent=1)
        self.assertEqual((pack["id"], rest), (dumpd(chat[0])["id"], [*map(dumpd, chat[2:])]))

    @installed("ollama")
    def test_ollama(self):
        from ollama import Image, Message

        sent = qm.QontextMemory().context([Message(role="user", images=[Image(value=b"abc")])])
        self.assertEqual(sent, [{"role": "user", "images": ["YWJj"]}])

    @installed("openai", "anthropic")
    def test_every_item_and_block_that_the_sdks_define_is_read(self):
        from anthropic.types.beta import BetaContentBlockParam
        from openai.types.beta.beta_response_input_item_param import BetaResponseInputItemParam

        def example(kind, depth=0):
            origin, members = typing.get_origin(kind), typing.get_args(kind)
            if origin is typing.Literal:
                return members[0]
            if origin in (list, collections.abc.Iterable):
                return [example(members[0], depth + 1)] if depth < 4 else []
            if members and origin is not dict:
                return example(members[0], depth)
            if hasattr(kind, "__required_keys__"):
                return {key: example(field, depth + 1) for key, field in typing.get_type_hints(kind).items()}
            return {str: "x", int: 1, float: 1.0, bool: False}.get(kind, {})

        items = [example(kind) for kind in typing.get_args(BetaResponseInputItemParam)]
        blocks = [example(kind) for kind in typing.get_args(BetaContentBlockParam)]
        messages = items + [said("assistant", [block]) for block in blocks if "type" in block]
        self.assertGreater(len(messages), 50)
        for message in messages:
            with self.subTest(message):
                self.assertEqual(qm.compact([said("user", "Go."), message]).messages[1], message)
