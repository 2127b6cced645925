"""Print the weights of search/ranking.py and search/relevance.py, fitted on the tuning halves.

    uv run --with scipy python benchmarks/recall/fit.py DATA --model FOLDER --model FOLDER …

One set of weights serves search by keyword and every embedding model. Relevance is fitted on the
ranking that is in the source, so if the ranking's weights change, copy them in and run it again.
"""

import argparse
from functools import cache
from pathlib import Path
from unittest.mock import patch

import lives
import numpy as np
from bank import Bank
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from scipy.optimize import minimize
from scipy.special import expit, logsumexp, softmax

from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.model import Model
from hermes_scope.search import ranking, relevance, selection
from hermes_scope.search.hits import Reader

# What each group of questions counts for, whatever its size.
_RANKED = {"BEAM": 1, "REALTALK": 0.7, "LongMemEval": 1, "LoCoMo": 0.5, lives.EVERYDAY: 1.7}
_WANTED = {"BEAM": 0.5, "REALTALK": 0.4, "LongMemEval": 0.6, "LoCoMo": 0.3, lives.EVERYDAY: 3}
_UNWANTED = {"silence": 1.2, "general": 1, "tasks": 1, "small talk": 0.3, "personal": 0.3}
_CANDIDATES, _SHOWN = 160, 8
_PENALTY = 3e-4


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the public sets")
    parser.add_argument(
        "--model",
        nargs="+",
        action="append",
        default=[],
        metavar="FOLDER",
        help="a 384-wide ONNX model, then its query and passage prefixes if it has any",
    )
    options = parser.parse_args()
    # Search by keyword counts as much as all the models together.
    models = [(None, len(options.model) or 1), *((_Model(*each), 1) for each in options.model)]
    banks = {name: list(map(Bank, lives.read(name, options.data, "tuning"))) for name in _RANKED}
    asked = {
        name: [(bank, q) for bank in each for q in bank.life.questions if q.kind != "silence"]
        for name, each in banks.items()
    }
    print("ranking:", _spelt(ranking.Signs, _fit_ranking(_cases(asked, _RANKED, models))))
    asked |= _unwanted(banks[lives.EVERYDAY], options.data)
    cases = _cases(asked, _WANTED | _UNWANTED, models)
    print("relevance:", _spelt(relevance.Signs, _fit_relevance(cases)))


class _Model:
    """The product's `Model`, on a model from disk in place of Mnemosyne's."""

    def __init__(self, folder, query="", passage=""):
        TextEmbedding.add_custom_model(folder, PoolingType.MEAN, True, ModelSource(hf=folder), 384)
        onnx = TextEmbedding(folder, specific_model_path=folder, threads=1)
        one = cache(lambda text: next(iter(onnx.embed([text]))))
        using = patch.multiple(
            library,
            embed=lambda texts: [one(passage + text) for text in texts],
            embed_query=lambda text: one(query + text),
        )
        model = using(lambda: Model(folder))()
        self.embed, self.query_vector = using(model.embed), using(model.query_vector)
        self.intents = model.intents


def _unwanted(banks, data):
    asked = {"silence": [(b, q) for b in banks for q in b.life.questions if q.kind == "silence"]}
    for kind in lives.UNRELATED:
        others = lives.read(kind, data, "tuning")
        pairs = zip(banks, others, strict=True)
        asked[kind] = [(bank, question) for bank, life in pairs for question in life.questions]
    return asked


def _cases(asked, shares, models):
    for name, share in shares.items():
        for bank, each in asked[name]:
            for model, times in models:
                if found := bank.rank(each, model):
                    yield bank, *found, bank.evidence(each), times * share / len(asked[name])


def _fit_ranking(cases):
    """A softmax over each question's candidates, which should favour each piece of evidence."""
    signs, padding, answers, weights = [], [], [], []
    for _, _, ranked, evidence, weight in cases:
        places = ranked.candidates()
        places = places[np.argsort(-ranked.scores[places])[:_CANDIDATES]]
        if groups := [group for each in evidence if (group := np.isin(places, each)).any()]:
            columns = np.broadcast_arrays(*ranked.signs(places))
            spare = (0, _CANDIDATES - len(places))
            for group in groups:
                signs.append(np.pad(np.stack(columns, 1).astype(np.float32), (spare, (0, 0))))
                padding.append(np.pad(np.zeros(len(places)), spare, constant_values=-np.inf))
                answers.append(np.pad(group, spare))
                weights.append(weight / len(evidence))
    signs, padding, answers = np.array(signs), np.array(padding), np.array(answers)

    def loss(fitted):
        odds = signs @ fitted.astype(np.float32) + padding
        right = np.where(answers, odds, -np.inf)
        slopes = np.einsum("qp,qps->qs", softmax(odds, 1) - softmax(right, 1), signs)
        return logsumexp(odds, 1) - logsumexp(right, 1), slopes

    return _minimize(loss, weights, len(ranking.Signs._fields))


def _fit_relevance(cases):
    """A logistic regression on each question's most relevant hit."""
    signs, labels, weights = [], [], []
    for bank, question, ranked, evidence, weight in cases:
        hits = selection.distinct(Reader(bank.corpus, bank), question, ranked, lambda _: False, [])
        places = [hit.place for hit in hits]
        exchanges = bank.corpus.exchange[[place for each in evidence for place in each]]
        # If the evidence would not be shown anyway, nothing is lost or won.
        is_found = np.isin(bank.corpus.exchange[places[:_SHOWN]], exchanges).any()
        if is_found or (hits and not evidence):
            signs.append(np.array([*relevance.signs(question, ranked, places)], float))
            labels.append(bool(evidence))
            weights.append(weight)

    def loss(fitted):
        best = np.array([each[np.argmax(each @ fitted)] for each in signs])
        odds = best @ fitted
        return np.logaddexp(0, odds) - labels * odds, (expit(odds) - labels)[:, None] * best

    return _minimize(loss, weights, len(relevance.Signs._fields))


def _minimize(loss, weights, size):
    weights = np.array(weights) / sum(weights)

    def total(fitted):
        losses, slopes = loss(fitted)
        penalty = _PENALTY * fitted
        return weights @ losses + penalty @ fitted, weights @ slopes + 2 * penalty

    return minimize(total, np.full(size, 0.1), jac=True, method="L-BFGS-B").x


def _spelt(signs, weights):
    return ", ".join(f"{n}={w:.1f}" for n, w in zip(signs._fields, weights, strict=True))


if __name__ == "__main__":
    main()
