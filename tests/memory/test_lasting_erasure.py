"""Random lives of a few chats, against a model of what should remain: erased text never returns, and no other is lost.

Each sentence has a word that no other has, so the model is only a set of such words for each thread.
"""

import copy
import itertools
import json
import random
import re
from datetime import date, timedelta

import qontext as qm
from qontext.io.chat_files import read_chats
from qontext.io.importing import import_chats
from tests.helpers import InFolder
from tests.store.backends import OnPostgres

SHAPES = ("I keep {} at home.", "{} is what we had for lunch.", "My neighbour sells {}.", "Nobody has seen {} lately.")
OWN_WORD = re.compile(r"zq[a-z]+")


class Life:
    """Does random things to a memory, as an application would, and keeps the model."""

    def __init__(self, seed, reopen, import_file):
        self.rng, self.reopen, self.import_file = random.Random(seed), reopen, import_file
        self.memory = reopen(None)
        self.with_ids, self.numbers = seed % 3 == 0, itertools.count(1)
        self.today = date(2025, 1, 1)
        self.chats = {}  # thread -> its list of messages
        self.branches = {}  # thread -> a list that it once had
        self.export = []  # the lines of a chat between people, which is only ever imported
        self.imported = set()
        self.erased = {}  # thread -> the words that were retracted or have expired there
        self.forgotten = set()
        self.log = []

    def word(self):
        return "zq" + "".join(self.rng.choices("bcdfghjklmnprstvw", k=7))

    def message(self, place):
        sentences = [self.rng.choice(SHAPES).format(self.word()) for _ in range(self.rng.choice((1, 1, 2, 3)))]
        message = {"role": ("user", "assistant")[place % 2], "content": " ".join(sentences)}
        return {**message, "id": f"m{next(self.numbers)}"} if self.with_ids else message

    def sync(self, thread, messages, cut=0):
        self.chats[thread] = messages
        self.erased.setdefault(thread, set())
        self.memory.sync(copy.deepcopy(messages[cut:]), thread=thread, when=self.today)

    def records(self):
        return json.loads(self.memory.serialize())["records"]

    def some_chat(self):
        thread = self.rng.choice(sorted(self.chats))
        return thread, list(self.chats[thread])

    def start(self):
        self.sync(f"chat {next(self.numbers)}", [self.message(place) for place in range(4)])

    def grow(self):
        thread, chat = self.some_chat()
        cut = self.rng.choice((0, max(len(chat) - 4, 0)))
        self.sync(thread, chat + [self.message(len(chat) + more) for more in range(self.rng.randint(1, 3))], cut)

    def resume(self):
        self.sync(*self.some_chat())

    def mend(self):
        """Mend a slip in any message. It may be sent again, which ends the chat there."""
        thread, chat = self.some_chat()
        place = self.rng.randrange(len(chat))
        text = chat[place]["content"].rstrip()
        chat[place] = {**chat[place], "content": text[:-1] + ("!" if text[-1] == "." else ".")}
        self.sync(thread, chat[: place + 1] if place > 1 and self.rng.random() < 0.3 else chat)

    def respace(self):
        """Store some messages or all with other white space, as another client would."""
        thread, chat = self.some_chat()
        ending, share = self.rng.choice(("", "\n", " ", "\r\n")), self.rng.choice((0.5, 1, 1))
        for place, message in enumerate(chat):
            if self.rng.random() < share:
                gaps = self.rng.choice(([" "], [" "], [" ", " ", "  ", "\n", "\n\n", "\u00a0"]))
                first, *others = message["content"].split()
                chat[place] = {
                    **message,
                    "content": first + "".join(self.rng.choice(gaps) + w for w in others) + ending,
                }
        self.sync(thread, chat)

    def branch(self):
        thread, chat = self.some_chat()
        place = self.rng.randrange(2, len(chat))
        self.branches[thread] = chat
        self.sync(thread, [*chat[:place], self.message(place)])

    def go_back(self):
        thread = self.some_chat()[0]
        if thread in self.branches:
            self.sync(thread, self.branches.pop(thread))

    def fork(self):
        thread, chat = self.some_chat()
        place, fork = self.rng.randint(2, len(chat)), f"fork {next(self.numbers)}"
        self.erased[fork] = set(self.erased[thread])
        self.sync(fork, [*chat[:place], self.message(place)])

    def import_again(self):
        for _ in range(3):
            speaker, minute = self.rng.choice(("Ann", "Bob")), len(self.export)
            stamp = f"{self.today:%Y-%m-%d}T{8 + minute // 60:02}:{minute % 60:02}"
            self.export.append({"speaker": speaker, "text": self.message(0)["content"], "timestamp": stamp})
        lines = self.export[self.rng.choice((0, max(len(self.export) - 6, 0))) :]
        self.import_file(self.memory, lines, f"export {next(self.numbers)}.json")
        self.imported.update(OWN_WORD.findall(json.dumps(lines)))

    def forget(self):
        words = sorted(set(OWN_WORD.findall(self.memory.serialize())))
        if words:
            word = self.rng.choice(words)
            self.forgotten.add(word)
            self.memory.forget(word.upper())

    def lose(self, records):
        for record in records:
            thread = record["thread"] if record["thread"] in self.chats else "imported"
            self.erased.setdefault(thread, set()).update(OWN_WORD.findall(record["text"]))

    def retract(self):
        if records := self.records():
            record = self.rng.choice(records)
            self.lose([record])
            self.memory.retract(record["id"])

    def expire(self):
        limit = self.today - timedelta(self.rng.randint(5, 40))
        self.lose(record for record in self.records() if record["when"][:10] < limit.isoformat())
        self.memory.expire(limit)

    def restart(self):
        self.memory = self.reopen(self.memory)

    def step(self):
        acts = [self.grow, self.mend, self.respace, self.forget, self.restart] * 2
        acts += [self.start, self.resume, self.branch, self.go_back, self.fork, self.import_again]
        act = self.rng.choice([*acts, self.retract, self.expire]) if self.chats else self.start
        self.today += timedelta(3)
        self.log.append(act.__name__)
        act()

    def held(self):
        words = {}
        for record in self.records():
            thread = record["thread"] if record["thread"] in self.chats else "imported"
            words.setdefault(thread, []).extend(OWN_WORD.findall(record["text"]))
        return words

    def said(self):
        words = {thread: OWN_WORD.findall(json.dumps(chat)) for thread, chat in self.chats.items()}
        return {**words, "imported": OWN_WORD.findall(json.dumps(self.export))}


class LastingErasureTest(InFolder):
    """In RAM. A subclass says in `reopen` how its memory is made, and made again as by another process."""

    SEEDS, STEPS = (*range(18), 125, 149, 194), 35

    def reopen(self, memory):
        return qm.QontextMemory() if memory is None else copy.copy(memory)

    def import_file(self, memory, lines, name):
        import_chats(memory, read_chats(self.written(lines, name)), name, lambda done, total: None)

    def check(self, life):
        held, erased_anywhere = life.held(), set().union(*life.erased.values())
        for thread, said in life.said().items():
            own = held.get(thread, [])
            gone = life.forgotten | life.erased.get(thread, set())
            self.assertEqual([word for word in own if word in gone], [], f"back in {thread}")
            # What a user took back in one chat may also stay out of a copy of it that is stored later.
            expected = [word for word in said if word not in gone and (word in own or word not in erased_anywhere)]
            self.assertEqual(own, expected, thread)

    def test_erased_text_never_returns_and_nothing_else_is_lost(self):
        for seed in self.SEEDS:
            life = Life(seed, self.reopen, self.import_file)
            with self.subTest(seed=seed, steps=life.log):
                for _ in range(self.STEPS):
                    life.step()
                    self.check(life)
                self.assertNotRegex(b"".join(self.stored_bytes()).decode("latin-1"), "|".join(["zq!", *life.forgotten]))

    def stored_bytes(self):
        return []


class LastingErasureInDatabaseTest(LastingErasureTest):
    SEEDS = range(18, 22)

    def reopen(self, memory):
        if memory is None:
            self.namespace = f"life {random.getrandbits(64)}"
        else:
            memory.close()
        return self.opened(namespace=self.namespace)

    def stored_bytes(self):
        return [data for name, data in self.on_disk().items() if not name.startswith("export")]


class LastingErasureOnPostgresTest(OnPostgres, LastingErasureInDatabaseTest):
    pass
