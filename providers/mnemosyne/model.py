"""The embedding model that Mnemosyne is set to use, and the scale of its cosines."""

from collections.abc import Sequence

import numpy as np

from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.vectors import QueryVector, unit
from hermes_scope.search import intent
from hermes_scope.search.corpus import Floats

# Each question is answered by its statement, and has nothing in common with the others. What a
# model makes of them sets its scale, so that no threshold belongs to any one model.
_EXAMPLES = {
    "When does the boat go?": "The ferry leaves the harbour at a quarter past six.",
    "What was wrong with my essay?": "I think that the second paragraph needs a clearer example.",
    "Which metal is best for a pan?": "Copper conducts heat better than steel does.",
    "Will we get the money back?": "The invoice was paid twice, so one payment will be refunded.",
    "What did she lose?": "She left her umbrella in the library again.",
    "What did we do outdoors?": "We repainted the fence last spring, and it is already peeling!",
    "What are the rules of chess?": "A bishop moves along the diagonals of the board.",
    "Why can't I print?": "The printer on the third floor is out of toner.",
}
_SAME = 0.9999


class Model:
    def __init__(self, name: str) -> None:
        """Load it, which may take a download."""
        self.name = name
        statements = np.array(self.embed(list(_EXAMPLES.values())))
        questions = self._queries(list(_EXAMPLES))
        self.intents = intent.IntentClassifier(self._queries(intent.EXAMPLES))
        self.width = statements.shape[1]
        self._unrelated: Floats = statements.mean(axis=0)
        cosines = np.einsum("qd,sd->qs", questions, statements)
        is_answer = np.eye(len(cosines), dtype=np.bool_)
        self._span = max(float(cosines[is_answer].mean() - cosines[~is_answer].mean()), 1e-6)

    def embed(self, texts: Sequence[str]) -> list[Floats]:
        if (vectors := library.embed(texts)) is None:
            raise RuntimeError("it gave no answer")
        return [unit(vector) for vector in vectors]

    def query_vector(self, text: str) -> QueryVector:
        vector = _query(text)
        return QueryVector(self.name, vector, float(vector @ self._unrelated), self._span)

    def _queries(self, texts: Sequence[str]) -> Floats:
        """In one request, which only passages can share, if the model embeds both alike."""
        are_alike = self.embed(texts[:1])[0] @ _query(texts[0]) > _SAME
        return np.array(self.embed(texts) if are_alike else [_query(text) for text in texts])


def _query(text: str) -> Floats:
    if (vector := library.embed_query(text)) is None:
        raise RuntimeError("it gave no answer")
    return unit(vector)
