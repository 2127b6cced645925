"""Run scope and the stock plugins side by side: python benchmarks/compare LOCOMO

Prints Markdown tables. Each part's figures are kept in the results folder, with the chart.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

import psutil

PARTS = ("recall", "speed", "cold", "hindsight")


def main():
    options = _options()
    sys.path.append(str(Path(__file__).parents[2] / "tests"))  # For its `support` package.
    import cold
    import corpus
    import recall
    import remote
    import report
    import speed
    from workshop import Workshop

    workshop = Workshop(options.cache.resolve(), corpus.read(options.locomo))
    measures = {
        "recall": lambda: recall.measure(workshop),
        "speed": lambda: speed.measure(workshop, options.sizes),
        "cold": lambda: cold.measure(workshop),
        "hindsight": lambda: remote.measure(workshop, options.hindsight),
    }
    options.results.mkdir(parents=True, exist_ok=True)
    for part in options.parts:
        print(f"Measuring {part}…", file=sys.stderr)
        began = time.monotonic()
        figures = measures[part]()
        run = {"seconds": round(time.monotonic() - began), "load": psutil.getloadavg()[1]}
        (options.results / f"{part}.json").write_text(json.dumps(run | {"figures": figures}))
    report.write(options.results)


def _options():
    cache = Path(tempfile.gettempdir(), "hermes-scope-benchmark")
    parser = argparse.ArgumentParser(prog="benchmarks/compare", description=__doc__)
    parser.add_argument("locomo", type=Path, help="conversations, as docs/benchmarks.md describes")
    parser.add_argument("--parts", nargs="*", choices=PARTS, help="none only reprints the results")
    parser.add_argument("--sizes", nargs="+", type=int, default=[100, 10_000, 100_000])
    parser.add_argument("--hindsight", metavar="URL", help="a server on this machine")
    parser.add_argument("--cache", type=Path, default=cache, help="for environments and banks")
    parser.add_argument("--results", type=Path, default=cache / "results")
    options = parser.parse_args()
    if options.parts is None:
        options.parts = [part for part in PARTS if part != "hindsight" or options.hindsight]
    if "hindsight" in options.parts and not options.hindsight:
        parser.error("the hindsight part needs --hindsight URL")
    if not options.locomo.is_file():
        parser.error(f"{options.locomo} is not a file")
    if min(options.sizes) < 100:
        parser.error("a bank holds at least 100 memories")
    return options


if __name__ == "__main__":
    main()
