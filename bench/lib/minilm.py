"""all-MiniLM-L6-v2 through ONNX, as a callable: `QontextMemory(embedder=MiniLM())`."""

from __future__ import annotations

import hashlib
import os
import sqlite3
from pathlib import Path
from typing import Sequence

import numpy as np
import onnxruntime  # type: ignore[import-untyped, unused-ignore]
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Padding, Tokenizer, Truncation

MODEL = "Xenova/all-MiniLM-L6-v2"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "qontext-bench"
MAX_TOKENS, BATCH = 256, 32


class MiniLM:
    """Unit vectors of 384 numbers. Each is kept in `cache` under a digest of its text, so that reruns are quick.

    The quantised model is half again as fast, and its vectors have a cosine of 0.99 with the exact ones.
    """

    def __init__(self, cache: Path = CACHE, quantised: bool = False) -> None:
        name = "model_quantized" if quantised else "model"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self.model = onnxruntime.InferenceSession(hf_hub_download(MODEL, f"onnx/{name}.onnx"), options)
        self.tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
        cache.mkdir(parents=True, exist_ok=True)
        self.cache = sqlite3.connect(cache / f"minilm-{name}.sqlite", timeout=60)
        self.cache.execute("CREATE TABLE IF NOT EXISTS vectors (digest BLOB PRIMARY KEY, vector BLOB)")

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        # Texts of like length share a batch, so that little time goes on padding.
        new = sorted((text for text in dict.fromkeys(texts) if not self.cached(text)), key=len)
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            rows = [(digest(text), vector.tobytes()) for text, vector in zip(batch, self.embed(batch))]
            with self.cache:
                self.cache.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
        return np.array([np.frombuffer(self.cached(text), np.float32) for text in texts])

    def cached(self, text: str) -> bytes:
        row = self.cache.execute("SELECT vector FROM vectors WHERE digest = ?", (digest(text),)).fetchone()
        return bytes(row[0]) if row else b""

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        encoded = self.tokenizer.encode_batch(texts, padding=Padding(), truncation=Truncation(MAX_TOKENS))
        ids = np.array([item.ids for item in encoded], np.int64)
        mask = np.array([item.attention_mask for item in encoded], np.int64)
        states = self.model.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        pooled = (states * mask[:, :, None]).sum(axis=1)
        return np.asarray(pooled / np.linalg.norm(pooled, axis=1, keepdims=True), np.float32)


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()
