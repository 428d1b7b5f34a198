"""What `context` sends: the window of recent messages, with a pack for the newest request."""

from __future__ import annotations

from datetime import date
from typing import Any, Callable, Iterable, Mapping, NamedTuple, Sequence

from qontext.memory.log import TurnLog
from qontext.memory.resending import is_still_held
from qontext.memory.retrieval import Retriever
from qontext.memory.sync import Syncer
from qontext.memory.synced_chat import SyncedChat
from qontext.memory.window import ServedLine, ServedPacks, request_query, thinking_steps, turn_start, window_groups
from qontext.messages.groups import (
    ASIDE_ROLES,
    Group,
    arranged,
    fingerprints,
    is_busy,
    kept_groups,
    plain_items,
    since_compaction,
    ungrouped,
    with_note,
    without_stale_thinking,
)
from qontext.messages.objects import check_list
from qontext.messages.parts import Message, defused, unmarked, utterances
from qontext.messages.shapes import marked_message
from qontext.recall.packing import DATE_LABEL, PackLine


class ContextOptions(NamedTuple):
    """The checked arguments of `QontextMemory.context` that shape its result."""

    budget: int
    keep_recent: int
    measure: Callable[[str], int]
    protect: str
    cache_turns: int


class ContextBuilder:
    def __init__(self, log: TurnLog, syncer: Syncer, retriever: Retriever) -> None:
        self.log, self.syncer, self.retriever = log, syncer, retriever
        self.served = ServedPacks()

    def build(
        self, messages: Sequence[Any], when: date | str | None, thread: str | None, options: ContextOptions
    ) -> list[Any]:
        # Signed thinking is lost if the pack changes. While its steps wait unobserved, any process makes the same pack.
        waiting = thinking_steps(check_list(messages, "messages")) if options.protect == "turn" else []
        newest = self.log.turns[-1].record.id if self.log.turns else None
        chat = self.syncer.sync(messages[: -len(waiting)] if waiting else messages, when, thread)
        given = [m if m.at == at else m._replace(at=at) for at, m in enumerate(chat.messages + waiting)]
        sent = self._laid_out(chat, given, options)
        # The list itself is what was sent so far if no pack went out, or if the caller keeps our results.
        sent_as_given = newest is None or (options.cache_turns > 0 and any(m.role == "memory" for m in given))
        nothing_added = bool(chat.turns) and newest == chat.turns[-1][0]
        steady_from = waiting[0].at if waiting and nothing_added and not options.cache_turns else None
        stale = self._last_stale_thinking(sent, given if sent_as_given else None, steady_from)
        return plain_items(without_stale_thinking(sent, lambda index: index > stale), given)

    def _last_stale_thinking(
        self, sent: list[Message], unchanged: list[Message] | None, steady_from: int | None
    ) -> int:
        """The place in `sent` of the last signed block whose prefix is no longer the one that was signed, or -1.

        A prefix is the same if it was served before, if it is one of `unchanged`, or if it reaches to `steady_from`.
        """
        prints = fingerprints(sent)
        signed = [index for index, message in enumerate(sent) if any(part.signed for part in message.parts)]
        as_given = set(fingerprints(unchanged)) if signed and unchanged is not None else set()
        places = {message.at for message in sent}

        def is_valid(index: int) -> bool:
            at = sent[index].at
            # Once the steps before a block are left out, it stands where an earlier one did, and only seems valid.
            if at - 1 not in places:
                return False
            steady = steady_from is not None and at >= steady_from
            return steady or prints[index] in self.served.prints or prints[index] in as_given

        # Each block also names the one before it, so blocks may go from the front, but not from the middle.
        stale = max((index for index in signed if not is_valid(index)), default=-1)
        self.served.note([prints[-1], *(prints[index] for index in signed if index > stale)])
        return stale

    def _laid_out(self, chat: SyncedChat, given: list[Message], options: ContextOptions) -> list[Message]:
        """The window with its pack. With `cache_turns`, each request has the pack that it was first sent with."""
        groups, chosen = window_groups(given, options.keep_recent, options.protect, options.cache_turns)
        sent = [groups[index] for index in sorted(chosen)]
        window, asked = ungrouped(sent), turn_start(given, len(given))
        steps_left_out = sum(index not in chosen and g.messages[0].at > asked for index, g in enumerate(groups))
        keys = {m.at: (chat.thread, key) for m, key in zip(window, fingerprints(window)[1:]) if m.role == "user"}
        packs = self._earlier_packs(given, keys, asked) if options.cache_turns else {}
        key: Any = keys.get(asked, (chat.thread, 0))
        pack = packs.pop(asked, None)
        if steps_left_out:
            key, pack = (key, steps_left_out), None
        if pack is None:
            pack = self._served_pack(self.served.packs.get(key))
        if pack is None or not _can_reuse(pack, given, asked, options):
            query = _step_query(given) if steps_left_out else request_query(given)
            shown = since_compaction(window)
            shown_packs = [packs[message.at] for message in shown if message.at in packs]
            lines = self._unshown(chat, query, shown, shown_packs, options.budget, options.measure)
            self.served.packs[key] = [ServedLine.of(line) for line in lines]
            pack = "\n".join(line.text for line in lines)
        if pack and not options.cache_turns:
            return arranged(given, with_note(sent, marked_message("memory", pack)))
        return arranged(
            given, _with_packs(kept_groups(groups, lambda index, _: index in chosen), {**packs, asked: pack})
        )

    def _earlier_packs(self, given: list[Message], keys: Mapping[int, Any], asked: int) -> dict[int, str]:
        """By the place of each request, the pack that stands before it in the list, or else that it was sent with."""
        packs = {}
        for at, key in keys.items():
            notes = [message for message in given[max(at - 2, 0) : at] if message.role == "memory"]
            if notes and given[at - 1].role in ASIDE_ROLES:
                if is_still_held(self.log.index, unmarked(notes[-1])):
                    packs[at] = unmarked(notes[-1])
            elif at != asked:
                packs[at] = self._served_pack(self.served.packs.get(key)) or ""
        return packs

    def _served_pack(self, lines: list[ServedLine] | None) -> str | None:
        """A pack that went out before, unless some of it has since been forgotten."""
        if lines is None or not all(line.still_holds(self.log.by_id.get(line.source)) for line in lines):
            return None
        return "\n".join(line.text for line in lines)

    def _unshown(
        self,
        chat: SyncedChat,
        query: str,
        sent: list[Message],
        packs: Iterable[str],
        budget: int,
        measure: Callable[[str], int],
    ) -> list[PackLine]:
        """The lines of a pack, without what the messages and the `packs` that are sent with it show."""
        spoken = [text for message in sent for _, text in utterances(message)]
        first = next((message.at for message in sent if message.role not in ASIDE_ROLES), len(chat.messages))
        texts, reach = set(spoken), 2 * max(len(chat.messages) - first, 0) + 1
        turns = [self.log.by_id[id] for id, _, text in chat.turns[-reach:] if text in texts and id in self.log.by_id]
        turns += [turn for turn in self.log.turns[-reach:] if turn.record.text in texts]
        repeated = {draft.text for turn in turns if turn.reading for draft in turn.reading.drafts}
        notes = [*packs, *(unmarked(message) for message in sent if message.role == "summary")]
        repeated.update(line for note in notes for line in DATE_LABEL.sub("", note).split("\n"))
        size = measure if measure is len else lambda text: measure(defused(text))
        return self.retriever.lines(
            query, budget, size, {turn.record.id for turn in turns}, chat.thread, repeated, core=bool(query)
        )


def _can_reuse(pack: str, given: list[Message], asked: int, options: ContextOptions) -> bool:
    """A pack stays the same through the tool calls of one turn, if it still fits."""
    going_on = is_busy(given) and any(message.role != "system" for message in given[asked + 1 :])
    return going_on and not (pack and options.measure(defused(pack)) > options.budget)


def _step_query(given: list[Message]) -> str:
    """The request, with what the assistant is doing about it now."""
    latest = next(message for message in reversed(given) if message.role == "assistant")
    return f"{request_query(given)[-2000:]} {latest.said()[:500]} {latest.said('call')[:500]}"


def _with_packs(groups: list[Group], packs: dict[int, str]) -> list[Group]:
    noted = []
    for group in groups:
        if group.role != "system" and (text := packs.pop(group.messages[0].at, "")):
            noted.append(Group([marked_message("memory", text)]))
        noted.append(group)
    return noted
