"""What the tests of this folder share."""

import contextlib
import io
import json
import zipfile

import qontext as qm
from qontext.io.chat_files import memory_of_file
from tests.helpers import InFolder


class WithChats(InFolder):
    def records(self, content, *fields, name="chat.json", **options):
        return self.read(self.written(content, name), *fields, **options)

    def read(self, path, *fields, **options):
        with memory_of_file(str(path), None, False, **options) as memory:
            records = json.loads(memory.serialize())["records"]
        return [tuple(map(record.get, fields or ("speaker", "text"))) for record in records]

    def zipped(self, files, name="export.zip"):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, content in files.items():
                archive.writestr(member, content if isinstance(content, (str, bytes)) else json.dumps(content))
        return self.folder / name

    def run_main(self, *arguments):
        out, errors = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(errors):
            return qm.main(list(map(str, arguments))), out.getvalue(), errors.getvalue()

    def output(self, *arguments):
        status, out, errors = self.run_main(*arguments)
        self.assertEqual(status, 0, errors)
        return out


def chatgpt_node(parent, role, text, time=1736760600, kind="text", **more):
    parts = text if isinstance(text, list) else [text]
    message = {"author": {"role": role}, "create_time": time, "content": {"content_type": kind, "parts": parts}}
    return {"parent": parent, "message": {**message, **more}}


def chatgpt_chat(id, leaf, **nodes):
    for key, node in nodes.items():
        node["message"]["id"] = key
    return {"conversation_id": id, "current_node": leaf, "mapping": {"root": {"message": None}, **nodes}}


def telegram_message(id, name, text, **more):
    return {
        "id": id,
        "type": "message",
        "date": "2025-01-13T09:30:00",
        "from": name,
        "from_id": 7,
        "text": text,
        **more,
    }
