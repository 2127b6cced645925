"""The process in which a check runs."""

import logging
import os
import runpy
from collections.abc import Mapping
from dataclasses import replace
from logging.handlers import QueueHandler
from pathlib import Path
from queue import SimpleQueue

from tools import lazy_deps

from hermes_scope.conformance.audit import Step, Trial
from hermes_scope.conformance.faults import ScopeMachine
from hermes_scope.conformance.hosted import HostedMachine
from hermes_scope.conformance.inspector import Inspector
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.conformance.report import CannotCheck, Promise, Report, Status
from hermes_scope.conformance.runner import JOB, OUTCOME, Job
from hermes_scope.conformance.search import search
from hermes_scope.conformance.shrink import replay
from hermes_scope.conformance.stores import STORES
from hermes_scope.conformance.world import Subject, install
from hermes_scope.core.errors import unknown
from hermes_scope.testing.home import PLUGIN_SOURCE
from hermes_scope.testing.loopback import restrict_sockets


def main(job: str, answer: str) -> None:
    warnings: SimpleQueue[logging.LogRecord] = SimpleQueue()
    logging.basicConfig(handlers=[QueueHandler(warnings)], format="%(message)s")
    try:
        outcome: Report | str = _check(JOB.validate_json(job))
    except CannotCheck as error:
        outcome = str(error)
        if not warnings.empty():
            outcome += f"\nThe first warning was: {warnings.get().getMessage().splitlines()[0]}"
    Path(answer).write_bytes(OUTCOME.dump_json(outcome))
    os._exit(0)  # A provider's threads and exit hooks must not hold up the report.


def _check(job: Job) -> Report:
    # Nothing can be installed here, and a provider that pins another version would store nothing.
    lazy_deps.ensure = lambda *_, **__: None
    inspectors = _inspectors(job)
    restrict_sockets(lambda port: any(port in each.ports for each in inspectors.values()))
    machine, subject = _cast(job, Path.cwd() / "template", inspectors)
    if subject.inspectors:
        _require_signs_of_life(job.provider, machine, subject)
    report = search(machine, subject, seed=job.seed, examples=job.examples)
    if all(verdict.status is Status.NOT_OBSERVABLE for verdict in report.verdicts):
        remedy = "try more examples" if subject.inspectors else "it needs an inspector"
        raise CannotCheck(f"nothing that {job.provider} did could be observed; {remedy}")
    return replace(report, provider=f"{job.provider}, wrapped" if job.wrapped else job.provider)


def _cast(
    job: Job, template: Path, inspectors: Mapping[str, type[Inspector]]
) -> tuple[type[ProviderMachine], Subject]:
    """Install the provider, and choose the rules that apply to it."""
    if job.folder:
        install(template, job.folder, job.provider)
    if job.wrapped or not job.folder:
        install(template, PLUGIN_SOURCE, "scope")
        settings = {"backends": [job.provider]}
        return HostedMachine, Subject("scope", template, inspectors, settings, not job.wrapped)
    if job.provider == "scope":
        return ScopeMachine, Subject("scope", template, STORES, {"backends": list(STORES)})
    return ProviderMachine, Subject(job.provider, template, inspectors)


def _inspectors(job: Job) -> Mapping[str, type[Inspector]]:
    if job.inspector is None:
        return {name: inspector for name, inspector in STORES.items() if name in job.provider}
    if job.inspector in STORES:
        return {job.inspector: STORES[job.inspector]}
    file, _, name = job.inspector.rpartition(":")
    if not file:
        raise CannotCheck(f"{unknown('store', name, STORES)} Your own is given as FILE.py:CLASS.")
    if not Path(file).is_file():
        raise CannotCheck(f"the inspector's file {file} does not exist")
    found = runpy.run_path(file).get(name)
    if not (isinstance(found, type) and issubclass(found, Inspector)):
        raise CannotCheck(f"{file} has no subclass of Inspector named {name}")
    return {job.provider: found}


def _require_signs_of_life(name: str, machine: type[ProviderMachine], subject: Subject) -> None:
    """A provider that stores nothing at all is not set up, and has not been put to the test."""
    trial = Trial(subject, {Promise.ONCE}, machine.patience)
    steps = [Step("save", {"who": 0, "pick": 0}), Step("say", {"who": 0, "late": False})]
    replay(machine, trial, steps)
    if not trial.has_stored:
        raise CannotCheck(f"{name} stored nothing of a plain conversation")
