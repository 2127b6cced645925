"""How many lasting statements the profile finds: python benchmarks/standing [--fit DATA]

The sentences are model-written and model-labelled. With --fit, which needs scikit-learn, it first
writes search/language/lasting.json from the tuning half.
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import fmean

from hermes_scope.search.language import lasting
from hermes_scope.search.language.statements import statement
from hermes_scope.search.profile import standing
from hermes_scope.search.sentences import is_code, split

HERE = Path(__file__).resolve().parent
KINDS = ("lasting", "passing")
_CHATS = ("BEAM", "LongMemEval", "REALTALK")


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/standing", description=__doc__)
    parser.add_argument("--fit", type=Path, metavar="DATA", help="the folder of the public sets")
    if data := parser.parse_args().fit:
        _fit(data)
    for kind in KINDS:
        lines = _read("held-out", kind)
        found = fmean(bool(standing(line)) for line in lines)
        print(f"{kind}: {found:.1%} of {len(lines)} are taken to be lasting")


def _fit(data):
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    wanted, unwanted = (_read("tuning", kind) for kind in KINDS)
    unwanted += _chatter(data)
    vectorizer = CountVectorizer(analyzer=lasting.features, min_df=3)
    model = LogisticRegression(l1_ratio=1, solver="liblinear", fit_intercept=False, random_state=0)
    labels = [True] * len(wanted) + [False] * len(unwanted)
    model.fit(vectorizer.fit_transform(wanted + unwanted), labels)
    weights = zip(vectorizer.get_feature_names_out(), model.coef_[0].round(1).tolist(), strict=True)
    lasting.WEIGHTS.write_text(json.dumps({f: w for f, w in weights if w}, indent=0) + "\n")


def _chatter(data):
    """What people say in the public chats, nearly all of which is passing."""
    sys.path.append(str(HERE.parent / "recall"))
    import lives

    read = (life for name in _CHATS for life in lives.read(name, data, "tuning"))
    said = (turn.user for life in read for session in life.sessions for turn in session.turns)
    sentences = (sentence for text in said for sentence in split(text))
    return [s for s in sentences if not (is_code(s) or s.endswith("?") or statement(s))][::2]


def _read(half, kind):
    return (HERE / half / f"{kind}.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    main()
