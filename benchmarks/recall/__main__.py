"""How often the prompt holds what a question needs: python benchmarks/recall DATA

Prints a Markdown table. docs/recall.md describes the data and the method.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import lives

CONTENDERS = ("scope", "bm25", "stock", "mempalace")
MODES = ("keyword", "embeddings")
SETS = (*lives.PUBLIC, lives.EVERYDAY, *lives.UNRELATED)


def main():
    options = _options()
    benchmarks = Path(__file__).resolve().parents[1]
    sys.path += [str(benchmarks / "compare"), str(benchmarks.parent / "tests")]
    import measure

    measure.table(options)


def _options():
    parser = argparse.ArgumentParser(prog="benchmarks/recall", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the public sets")
    parser.add_argument("--half", choices=lives.HALVES, default="tuning")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--contenders", nargs="+", choices=CONTENDERS, default=CONTENDERS)
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--model", type=Path, help="a 384-wide ONNX model in place of MiniLM")
    parser.add_argument("--prefixes", nargs=2, default=("", ""), metavar=("QUERY", "PASSAGE"))
    parser.add_argument("--kinds", action="store_true", help="also give each kind of question")
    parser.add_argument(
        "--with-profile", action="store_true", help="add figures that count the profile too"
    )
    cache = Path(tempfile.gettempdir(), "hermes-scope-benchmark")
    parser.add_argument("--cache", type=Path, default=cache, help="for environments and the model")
    options = parser.parse_args()
    for name in lives.PUBLIC.keys() & set(options.sets):
        if not (options.data / lives.PUBLIC[name]).is_file():
            parser.error(f"{options.data} has no {lives.PUBLIC[name]}")
    return options


if __name__ == "__main__":
    main()
