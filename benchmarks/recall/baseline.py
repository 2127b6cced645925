"""Plain BM25: FTS5 with the Porter stemmer on 400-character pieces, filling the budget."""

import re
import sqlite3
from contextlib import closing

from scoring import BUDGET

_PIECE = 400


def prompts(life):
    """For each question, the prefetch, and nothing before it."""
    texts = (
        text
        for session in life.sessions
        for turn in session.turns
        for text in (turn.user, turn.assistant, *turn.remember, *map(" ".join, turn.triples))
    )
    pieces = [text[at : at + _PIECE] for text in texts for at in range(0, len(text), _PIECE)]
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE pieces USING fts5 (text, tokenize = 'porter')")
        db.executemany("INSERT INTO pieces VALUES (?)", zip(pieces))
        return [(_search(db, question.ask), "") for question in life.questions]


def _search(db, question):
    words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question)) or '""'
    rows = db.execute("SELECT text FROM pieces(?) ORDER BY rank LIMIT 100", (words,))
    return "\n".join(text for (text,) in rows)[:BUDGET]
