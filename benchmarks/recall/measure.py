"""Run each contender on each data set, and print the table."""

import json
import os
import pickle
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import baseline
import lives
import scoring
from contenders import MEMPALACE, MODES, SCOPE, STOCK
from workshop import Workshop

HERE = Path(__file__).resolve().parent
CONTENDERS = {"scope": SCOPE, "stock": STOCK[0], "mempalace": MEMPALACE, "bm25": None}


def table(options):
    workshop = Workshop(options.cache.resolve(), [])
    print(f"| {options.half} half | {' | '.join(options.sets)} |")
    print(f"| --- |{' ---: |' * len(options.sets)}")
    for name in options.contenders:
        modes = {"bm25": MODES[:1], "mempalace": MODES[1:]}.get(name, options.modes)
        for mode in modes:
            cells = [
                _cell(workshop, CONTENDERS[name], mode, each, options) for each in options.sets
            ]
            print(f"| {name}, {mode} | {' | '.join(cells)} |", flush=True)


def _cell(workshop, contender, mode, data_set, options):
    """Per cent with any and with all evidence, or for the everyday suite, answered rightly."""
    by_kind = defaultdict(list)
    for life in lives.read(data_set, options.data, options.half):
        prompts = (
            _prompts(workshop, contender, mode, life, options)
            if contender
            else baseline.prompts(life)
        )
        for question, (prefetch, context) in zip(life.questions, prompts, strict=True):
            by_kind[question.kind].append(
                _evidence_found(question, prefetch, context, options)
                if data_set in lives.PUBLIC
                else (scoring.is_answered(question, prefetch, context),)
            )
    for kind, marks in by_kind.items() if options.kinds else ():
        print(f"{data_set}, {kind}: {_per_cent(marks)} of {len(marks)}", file=sys.stderr)
    return _per_cent([mark for marks in by_kind.values() for mark in marks])


def _evidence_found(question, prefetch, context, options):
    found = scoring.evidence_found(question, prefetch)
    return found + scoring.evidence_found(question, prefetch, context) * options.with_profile


def _per_cent(marks):
    return " / ".join(f"{100 * fmean(column):.1f}" for column in zip(*marks, strict=True))


def _prompts(workshop, contender, mode, life, options):
    contender = replace(contender, requirements=(*contender.requirements, "time-machine"))
    with workshop.install(contender, mode) as install:
        files = [install.home.root / name for name in ("life.pickle", "prompts.json")]
        files[0].write_bytes(pickle.dumps(life))
        variables = dict(install.variables)
        variables["PYTHONPATH"] += f"{os.pathsep}{HERE.parent / 'compare'}"
        if mode == "embeddings" and contender.provider != MEMPALACE.provider:
            files.append(options.model.resolve() if options.model else workshop.model)
            variables["MNEMOSYNE_EMBEDDING_MODEL"] = f"local/{files[-1].name}"
            variables["MNEMOSYNE_EMBEDDING_QUERY_PREFIX"] = options.prefixes[0]
            variables["MNEMOSYNE_EMBEDDING_DOC_PREFIX"] = options.prefixes[1]
        python = install.environment.program("python")
        command = [python, HERE / "replay.py", contender.provider, *files]
        done = subprocess.run(
            command, cwd=install.home.root, env=variables, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(f"{contender.name} failed:\n{done.stderr[-4000:]}")
        return json.loads(files[1].read_text())
