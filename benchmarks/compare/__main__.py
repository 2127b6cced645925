"""Time scope beside other providers, and at two sizes: python benchmarks/compare LOCOMO

Prints Markdown tables. Each figure is saved as it is measured, and a row that fails stops no other.
"""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

PARTS = ("speed", "cold", "crowd", "history", "disk", "remote")


def main():
    options = _options()
    sys.path.append(str(Path(__file__).parents[2] / "tests"))  # For its `support` package.
    import corpus
    from results import Results
    from workshop import Workshop

    workshop = Workshop(options.cache.resolve(), corpus.read(options.locomo))
    results = Results(options.results)
    for part in options.parts:
        with results.part(part):
            importlib.import_module(part).measure(workshop, results, options)
    print(results.markdown())
    return 1 if results.failures else 0


def _options():
    cache = Path(tempfile.gettempdir(), "hermes-scope-benchmark")
    parser = argparse.ArgumentParser(prog="benchmarks/compare", description=__doc__)
    parser.add_argument("locomo", type=Path, help="conversations, as docs/benchmarks.md describes")
    parser.add_argument("--parts", nargs="*", choices=PARTS, help="none only reprints the results")
    parser.add_argument(
        "--shrink", type=int, default=1, metavar="N", help="divide sizes and repeats, for a trial"
    )
    parser.add_argument("--hindsight", metavar="URL", help="a server on this machine, for `remote`")
    parser.add_argument("--cache", type=Path, default=cache, help="for environments and banks")
    parser.add_argument("--results", type=Path, default=cache / "results.json")
    options = parser.parse_args()
    if options.parts is None:
        options.parts = [part for part in PARTS if part != "remote" or options.hindsight]
    if "remote" in options.parts and not options.hindsight:
        parser.error("the remote part needs --hindsight URL")
    if not options.locomo.is_file():
        parser.error(f"{options.locomo} is not a file")
    if not 1 <= options.shrink <= 100:
        parser.error("--shrink takes 1 to 100")
    return options


if __name__ == "__main__":
    sys.exit(main())
