"""Convert a download of LongMemEval-S or of DailyDialog into the file that the benchmarks read.

python -m bench.lib.prepare longmemeval longmemeval_s.json DATA
python -m bench.lib.prepare dailydialog en_test_human.txt DATA
"""

from __future__ import annotations

import argparse
import gzip
import json
import re
from datetime import datetime
from pathlib import Path
from typing import Any

# 15 questions of each type: 45 to tune on, then 45 to report on.
QUESTIONS = """
    07741c45 6071bd76 c6853660 0f05491a 06db6396 c4ea545c 08e075c7 69fee5aa gpt4_7fce9456 00ca467f 4f54b7c9 2311e44b
    7405e8b1 ef66a6e5 87f22b4a c4f10528 70b3e69b 3249768e 488d3006 6222b6eb e8a79c70 1b9b7252 41275add 06878be2
    6b7dfb22 75832dbd 1c0ddc50 d24813b1 06f04340 95228167 58bf7951 ad7109d1 51a45a95 1e043500 c14c00dd 95bcc1c8
    94f70d80 c5e8278d gpt4_4edbafa2 gpt4_6ed717ea gpt4_93f6379c 2c63a862 gpt4_fa19884d gpt4_fe651585 2ebe6c90

    b6019101 a2f3aa27 b01defab 6aeb4375 89941a94 ce6d2d27 cf22b7bf 720133ac 09ba9854 a08a253f 6456829e a11281a2
    61f8c8f8 e3038f8c f35224e0 1d4da289 ceb54acb 1de5cff2 eaca4986 ac031881 65240037 6ae235be 54026fce 195a1a1b
    1a1907b4 a89d7624 d6233ab6 8a2466db 35a27287 75f70248 c8c3f81d 36580ce8 86f00804 6b168ec8 8ebdbe50 66f24dbb
    ccb36322 gpt4_d31cdae3 bcbe585f gpt4_e414231f gpt4_cd90e484 a3045048 gpt4_2f56ae70 gpt4_b0863698 eac54add
""".split()


def longmemeval_case(item: dict[str, Any]) -> dict[str, Any]:
    turns, evidence = [], []
    sessions = sorted(zip(item["haystack_dates"], item["haystack_sessions"]), key=lambda pair: pair[0])
    for session, (date, messages) in enumerate(sessions, 1):
        when = datetime.strptime(date, "%Y/%m/%d (%a) %H:%M").isoformat()
        for number, message in enumerate(messages, 1):
            id, speaker, text = f"D{session}:{number}", message["role"], message["content"]
            turns.append({"id": id, "session": session, "speaker": speaker, "text": text, "timestamp": when})
            if message.get("has_answer"):
                evidence.append(id)
    probe = {"question": item["question"], "evidence": evidence, "answer": str(item["answer"])}
    probe.update(id=item["question_id"], tag=item["question_type"])
    return {"id": f"lme-{item['question_id']}", "turns": turns, "probes": [probe]}


def longmemeval(text: str, folder: Path) -> None:
    items = {item["question_id"]: item for item in json.loads(text)}
    if missing := [id for id in QUESTIONS if id not in items]:
        raise SystemExit(f"{len(missing)} of the questions are not in this file, such as {missing[0]}")
    cases = [longmemeval_case(items[id]) for id in QUESTIONS]
    (folder / "cases.json.gz").write_bytes(gzip.compress(json.dumps({"cases": cases}).encode()))


def dailydialog(text: str, folder: Path) -> None:
    # The corpus comes with spaces around its punctuation.
    text = re.sub(r" (?=[.,?!;:])", "", text.replace(" ’ ", "'"))
    dialogues = [[part.strip() for part in line.split("__eou__")[:-1]] for line in text.splitlines() if line.strip()]
    (folder / "dailydialog.json").write_text(json.dumps({"dialogues": dialogues}), "utf-8")


def main() -> None:
    converters = {"longmemeval": longmemeval, "dailydialog": dailydialog}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", choices=converters)
    parser.add_argument("download", type=Path)
    parser.add_argument("data", type=Path, help="the data folder to fill")
    args = parser.parse_args()
    (args.data / args.set).mkdir(parents=True, exist_ok=True)
    converters[args.set](args.download.read_text("utf-8-sig"), args.data / args.set)


if __name__ == "__main__":
    main()
