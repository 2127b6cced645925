"""Fill a MemPalace palace, in its environment: seed_palace.py FOLDER TEXTS VECTORS"""

import json
import sys
from pathlib import Path

import numpy as np
from mempalace.backends.chroma import ChromaBackend
from mempalace.config import MempalaceConfig

_AT_ONCE = 2000


def main(folder, texts, vectors):
    texts, vectors = json.loads(Path(texts).read_text()), np.load(vectors)
    palace = ChromaBackend().get_or_create_collection(folder, MempalaceConfig().collection_name)
    for first in range(0, len(texts), _AT_ONCE):
        numbers = range(first, min(first + _AT_ONCE, len(texts)))
        palace.upsert(
            ids=[f"drawer_{n}" for n in numbers],
            documents=[texts[n] for n in numbers],
            embeddings=[vectors[n].tolist() for n in numbers],
            metadatas=[
                {"wing": "wing_general", "room": "conversations", "source_file": f"old:{n // 25}"}
                for n in numbers
            ],
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
