"""How much the bank grows for the text of short turns, with embeddings."""

import corpus
from contenders import LOCAL

from support.chat import query

_TURNS = 300


def measure(workshop, results, options):
    texts = corpus.utterances(workshop.conversations)[: 2 * max(20, _TURNS // options.shrink)]
    for contender in LOCAL:
        with (
            results.attempt(contender.name),
            workshop.install(contender, "embeddings", 100) as install,
        ):
            install.settle()
            before = _bytes(install)
            install.settle(turns=zip(texts[::2], texts[1::2], strict=True))
            added = (_bytes(install) - before) / len("".join(texts).encode())
            title = f"{len(texts) // 2} short turns, with embeddings"
            results.add(title, "Bytes on disk for each byte said", {contender.name: added})


def _bytes(install):
    pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return query(install.bank, pages)[0][0]
