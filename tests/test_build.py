import tempfile
import unittest
from pathlib import Path

from tests.helpers import REPOSITORY

import build  # isort: skip


class BuildTest(unittest.TestCase):
    def built(self, modules):
        with tempfile.TemporaryDirectory() as folder:
            for name, code in {"__init__": "__all__ = []", **modules}.items():
                path = Path(folder, name + ".py")
                path.parent.mkdir(exist_ok=True)
                path.write_text(f'"""About {name}."""\n{code}\n')
            return build.build(Path(folder))

    def test_the_built_file_is_current(self):
        current = build.build() == (REPOSITORY / "qontext_memory.py").read_text("utf-8")
        self.assertTrue(current, "qontext_memory.py is stale: run `python src/build.py`")

    def test_modules_follow_those_that_they_import_from(self):
        namespace = {"__name__": "built"}
        modules = {
            "base/a": "from qontext.base.b import B\nA = B + 1",
            "base/b": "from math import floor\nB = floor(1.5)",
        }
        exec(self.built(modules), namespace)
        self.assertEqual(namespace["A"], 2)

    def test_what_would_break_in_one_namespace_is_refused(self):
        for message, modules in {
            "_X is a name in both": {"base/a": "_X = 1", "chat/b": "_X = 2"},
            "floor is a name in both": {"base/a": "from math import floor", "chat/b": "def floor(): pass"},
            "import each other": {"base/a": "from qontext.base.b import B", "base/b": "from qontext.base.a import A"},
            "later folder": {"base/a": "from qontext.chat.b import B", "chat/b": "B = 1"},
            "without `as`": {"base/a": "from qontext.base.b import B as C", "base/b": "B = 1"},
            "only at the top": {"base/a": "def f():\n    from qontext.base.b import B", "base/b": "B = 1"},
        }.items():
            with self.subTest(message), self.assertRaisesRegex(ValueError, message):
                self.built(modules)
