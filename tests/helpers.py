"""What the tests of several folders share."""

import contextlib
import json
import shutil
import sqlite3
import tempfile
import unittest
from pathlib import Path

import qontext as qm

REPOSITORY = Path(__file__).resolve().parents[1]
BUILT = str(REPOSITORY / "qontext_memory.py")
FIXTURES, EXAMPLES = REPOSITORY / "tests" / "store" / "fixtures", REPOSITORY / "docs" / "examples"


def heard(script, **settings):
    """A memory of turns written as "first | second". A turn is the user's unless it starts with "speaker> "."""
    memory = qm.QontextMemory(**settings)
    for turn in script.split(" | "):
        speaker, _, text = turn.rpartition("> ")
        memory.observe(speaker or "user", text)
    return memory


def knot_texts(memory):
    """The knots in the order said, with "~" before an outdated one."""
    return ["~" * knot.outdated + knot.text for knot in memory.entries()]


def corpus_entries(path):
    """Each script of a corpus, with the checks under it."""
    entries = []
    for line in path.read_text("utf-8").split("\n"):
        if line.startswith("  "):
            entries[-1][1].append(line[2:])
        elif line and not line.startswith("#"):
            entries.append((line, []))
    return entries


LIFE = (
    "People call me Ingrid. | I work as a surveyor. | I adopted a puppy in May. | I live in Ghent. | "
    "I'm allergic to shellfish. | My sister teaches in Porto. | I drive a Skoda. | I play the oboe. | "
    "I ran a marathon in Valencia. | The invoice is due June 9th. | I take metformin every morning. | "
    "I bought a telescope. | I earn 52,000 euros a year. | I flew to Nairobi last winter. | I have a daughter."
)
TURNS = [
    *(("user", text) for text in LIFE.split(" | ")),
    ("user", "I moved to Porto."),
    ("user", "I quit my job."),
    ("user", "Sorry, I meant Wednesday."),
    ("user", "My flight is on Monday."),
    ("user", "She breeds alpacas."),
    ("user", "Pickle."),
    ("user", "Always answer in German."),
    ("user", "Thanks!"),
    ("user", "我的猫叫小白。"),
    ("assistant", "What is your cat called?"),
    ("assistant", "I recommend the night train. It leaves at 9."),
    ("Ines", "I repair violins, and I sold one to your sister yesterday."),
    ("tool", "Flight 212 is on time."),
]
QUERIES = ["where do I live?", "what is my job?", "when is my flight?", "my cat and my sister", "Ines", "猫"]


def random_turn(rng):
    speaker, text = rng.choice(TURNS)
    return {"speaker": speaker, "text": text, "when": rng.choice([None, None, "2025-03-12", "2025-04-04T09:30"])}


class InFolder(unittest.TestCase):
    """A test with a temporary folder."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.json, self.db = self.folder / "memory.json", self.folder / "memory.db"

    def opened(self, kind=qm.QontextMemory, **settings):
        memory = kind.open(self.db, **settings)
        self.addCleanup(memory.close)
        return memory

    def written(self, content, name="chat.json"):
        path = self.folder / name
        text = content if isinstance(content, (str, bytes)) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return str(path)

    def on_disk(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.db)) as connection, connection:
            return connection.execute(statement).fetchall()


def saved_texts(memory):
    return [record["text"] for record in json.loads(memory.serialize())["records"]]


def talk(*texts):
    """Messages of the user and the assistant by turns."""
    return [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(texts)]


def synced(*texts):
    """A memory of one earlier chat, of the user and the assistant by turns."""
    memory = qm.QontextMemory()
    memory.sync(talk(*texts), thread="earlier")
    return memory


def sent_to_new_chat(memory, asked, budget=1200):
    return "\n".join(message["content"] for message in memory.context(talk(asked), budget, thread=asked)[:-1])


def play(script, **options):
    """An RPMemory that has heard turns written as "Speaker: text // Speaker: text"."""
    story = qm.RPMemory(**options)
    for turn in script.split(" // "):
        story.observe(*turn.split(": ", 1))
    return story
