"""Write a large bank with the Mnemosyne of a contender's environment: seed.py BANK TEXTS [VECTORS]

Its `remember` would take hours, so rows are inserted as it would leave them. The tables that it
derives from them stay empty, which can only help the stock plugins.
"""

import json
import sys
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
from mnemosyne.core.beam import BeamMemory, _store_working_embedding
from mnemosyne.core.triples import TripleStore

_IN_A_SESSION = 25
# Mnemosyne 4 searches saved facts by meaning, but not turns, so a bank needs both.
_SESSIONS_TO_ONE_OF_FACTS = 4
_MEMORIES_TO_A_TRIPLE = 10


def main(bank, texts, vectors=None):
    texts = json.loads(texts.read_text())
    TripleStore(db_path=bank)
    db = BeamMemory(db_path=bank).conn
    now = datetime.now().astimezone().replace(tzinfo=None)
    db.executemany(
        "INSERT INTO working_memory (id, content, source, timestamp, session_id, importance, scope)"
        " VALUES (?, ?, ?, ?, ?, 0.5, 'global')",
        [
            (
                f"{n:016x}",
                text,
                "user" if n // _IN_A_SESSION % _SESSIONS_TO_ONE_OF_FACTS == 0 else "conversation",
                (now - timedelta(minutes=len(texts) - n)).isoformat(),
                f"hermes_old{n // _IN_A_SESSION}",
            )
            for n, text in enumerate(texts)
        ],
    )
    db.executemany(
        "INSERT INTO triples (subject, predicate, object, valid_from)"
        " VALUES (?, ?, ?, '2020-01-01')",
        [
            (f"person {n // 5}", f"said {n % 5}", text[:60])
            for n, text in enumerate(texts[::_MEMORIES_TO_A_TRIPLE])
        ],
    )
    for n, vector in enumerate(np.load(vectors) if vectors else ()):
        _store_working_embedding(db, f"{n:016x}", vector, commit_vec=False)
    db.commit()
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
