"""The figures in a results folder, as Markdown tables and a chart."""

import json
import statistics

import chart
from contenders import SCOPE


def write(folder):
    """Print the tables of each part that has been measured."""
    parts = {"speed": _speed, "recall": _recall, "cold": _cold, "hindsight": _hindsight}
    for part, sections in parts.items():
        if (path := folder / f"{part}.json").exists():
            run = json.loads(path.read_text())
            print(f"## {part}: {run['seconds']} s, five-minute load average {run['load']:.1f}\n")
            for title, rows in sections(run["figures"]):
                print(f"### {title}\n\n{_table(rows)}\n")
            if part == "speed":
                (folder / "benchmarks.svg").write_text(_chart(run["figures"]), encoding="utf-8")


def _speed(banks):
    steps = next(iter(banks.values()))["times"]
    ratios = {
        step: {bank: f"{_ratio(figures['times'][step]):.1f}×" for bank, figures in banks.items()}
        for step in steps
    }
    ratios["switch, against rebuilding"] = {
        bank: f"{each['rebuild']['median'] / each['times']['switch'][SCOPE.name]['median']:.0f}×"
        for bank, each in banks.items()
    }
    yield "The faster stock plugin's median over scope's", ratios
    for bank, figures in banks.items():
        rows = _times(figures["times"])
        rows["first answer; at rest (s)"] = {
            name: f"{first['answer']}; {first['at rest']}"
            for name, first in figures["first use"].items()
        }
        yield f"{bank}; rebuilding takes {_number(figures['rebuild']['median'])} ms", rows
    yield "Tool schemas", {"bytes": {n: f"{b:,}" for n, b in figures["schema bytes"].items()}}
    yield (
        "Characters for small talk; for unrelated questions; facts found",
        {
            bank: {name: _relevance([each]) for name, each in figures["relevance"].items()}
            for bank, figures in banks.items()
        },
    )


def _recall(modes):
    rows = {}
    for mode, runs in modes.items():
        for name, counts in runs.items():
            later = counts[len(counts) // 2 :]
            rows[f"{mode}, {name}"] = {
                "prefetch, all": _share(counts, "prefetch"),
                "prefetch, second half": _share(later, "prefetch"),
                "top five, all": _share(counts, "top five"),
                "top five, second half": _share(later, "top five"),
                "small talk; unrelated; facts": _relevance([each["relevance"] for each in counts]),
            }
    yield f"Evidence found, of {sum(each['questions'] for each in counts)} questions", rows


def _cold(figures):
    def seconds(times):
        return {name: {"seconds": f"{each['median'] / 1000:.2f}"} for name, each in times.items()}

    yield "hermes -z", seconds(figures["one shot"])
    yield "hermes scope …", seconds(figures["commands"] | {"retry, of a backlog": figures["drain"]})


def _hindsight(steps):
    yield "Hindsight", _times(steps)


def _times(steps):
    """Median / p95 / CPU."""
    return {
        step: {name: " / ".join(map(_number, each.values())) for name, each in times.items()}
        for step, times in steps.items()
    }


def _ratio(times):
    stock = min(each["median"] for name, each in times.items() if name != SCOPE.name)
    return stock / times[SCOPE.name]["median"]


def _relevance(runs):
    small, unrelated, facts = (
        statistics.mean(value for run in runs for value in run[kind])
        for kind in ("small talk", "unrelated", "facts")
    )
    return f"{small:.0f}; {unrelated:.0f}; {facts:.0%}"


def _share(counts, kind):
    return f"{sum(each[kind] for each in counts) / sum(each['questions'] for each in counts):.1%}"


def _number(value):
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def _table(rows):
    columns = list(next(iter(rows.values())))
    lines = [["", *columns], ["---", *["---:"] * len(columns)]]
    lines += [[name, *(cells[column] for column in columns)] for name, cells in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _chart(banks):
    """Of the middle size, by keyword and with embeddings."""
    sizes = sorted({int(bank.split()[1]) for bank in banks})
    size = sizes[len(sizes) // 2]
    panels = {
        f"{mode.capitalize()}, {size:,} memories": {
            step: {name: each["median"] for name, each in times.items()}
            for step, times in banks[f"{mode} {size}"]["times"].items()
        }
        for mode in dict.fromkeys(bank.split()[0] for bank in banks)
    }
    return chart.dots(panels)
