"""The machine for `scope` on Mnemosyne and Hindsight: every rule, and things that break."""

import gc
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from hermes_scope.conformance.audit import Trial
from hermes_scope.conformance.forgetting import ForgettingRules
from hermes_scope.conformance.frontends import Seat
from hermes_scope.conformance.inspector import Call
from hermes_scope.conformance.model import Violation
from hermes_scope.conformance.report import Promise
from hermes_scope.conformance.resources import FILES, RESOURCES, Resources
from hermes_scope.conformance.sessions import FRONT_END, PICK, WHO, recorded
from hermes_scope.conformance.stores import HindsightInspector
from hermes_scope.conformance.world import Profile
from hermes_scope.containers.application import Application
from hermes_scope.host.applications import APPLICATIONS
from hermes_scope.testing.unreliable_server import Fault, Request

_AT_ONCE: dict[str, object] = {"retain_async": False}
_DELIVERIES: list[dict[str, object]] = [_AT_ONCE, {}, _AT_ONCE | {"retain_every_n_turns": 3}]
_SERVER_TIMEOUT = 2


class ScopeMachine(ForgettingRules):
    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self._resources = Resources()
        self._delivery = _AT_ONCE
        self._rigged: set[Path] = set()
        self._server_is_failing = False
        self._server_has_failed = False
        """Back-off outlasts the failure, and the process too."""

    def rig(self, application: Application) -> None:
        """Override providers in a new process's container, before its first agent arrives."""
        self._resources.watch(application)

    @initialize(choice=st.integers(0, len(_DELIVERIES) - 1))
    @recorded
    def choose_delivery(self, choice: int) -> None:
        self._delivery = _DELIVERIES[choice]
        if choice:
            self.note(f"Hindsight's settings are {self._delivery or 'the defaults'}")

    @rule(resource=st.sampled_from(RESOURCES), closing=st.booleans())
    @recorded
    def break_resource(self, resource: str, closing: bool) -> None:
        self.note(f"from now on {resource} fails to {'close' if closing else 'open'}")
        if closing:
            self._resources.cannot_close = resource
        else:
            self._resources.cannot_open = resource

    @rule(fault=st.sampled_from([fault.name for fault in Fault]), reads_too=st.booleans())
    @recorded
    def break_server(self, fault: str, reads_too: bool) -> None:
        def choose(request: Request) -> Fault | None:
            is_write = request.method == "DELETE" or request.target.endswith("/memories")
            return Fault[fault] if reads_too or is_write else None

        self.note(f"from now on Hindsight meets {'all' if reads_too else 'writes'} with {fault}")
        self._server_is_failing = self._server_has_failed = True
        for profile in self.world.profiles.values():
            _hindsight(profile).server.fail(choose)

    @rule(file=st.sampled_from(FILES))
    @recorded
    def break_file(self, file: str) -> None:
        self.note(f"from now on the {file} meets I/O errors")
        self._resources.failing_files.add(file)

    @rule()
    @recorded
    def mend(self) -> None:
        if self._may_refuse or self._resources.cannot_close or self._server_is_failing:
            self.note("all that was broken is mended")
        self._mend()

    @rule(who=WHO, pick=PICK, by_tool=st.booleans())
    def recover(self, who: int, pick: int, by_tool: bool) -> None:
        """What was said during a fault is recalled after it."""
        self.say(who=who, late=False)
        if by_tool:
            self.save(who=who, pick=pick)
        self.mend()
        self.catch_up()
        self.new(who=who, late=False)
        self.ask(who=who, pick=0)

    @rule(who=WHO, pick=PICK, resource=st.sampled_from(RESOURCES))
    def stumble(self, who: int, pick: int, resource: str) -> None:
        """A switch fails half-way, and the next call has to finish it."""
        self.say(who=who, late=False)
        self.break_resource(resource=resource, closing=False)
        self.new(who=who, late=False)
        self.catch_up()
        self.mend()
        self.save(who=who, pick=pick)

    @rule(front_end=FRONT_END)
    @recorded
    def kill(self, front_end: str) -> None:
        self.process.kill()
        self._mend_journal()
        self.note("Hermes is killed")
        self.close_applications(drain=False)
        self.launch(front_end)

    def exit(self) -> None:
        self._mend_journal()
        super().exit()

    def review(self) -> None:
        super().review()
        self._review_scopes()

    def before_agent(self, profile: Profile) -> None:
        if profile.home not in self._rigged:
            self._rigged.add(profile.home)
            _hindsight(profile).configure(timeout=_SERVER_TIMEOUT, **self._delivery)
            self.rig(APPLICATIONS.get(profile.home))

    def close_applications(self, *, drain: bool) -> None:
        if drain:  # Closing would release whatever has leaked.
            self._review_scopes()
        super().close_applications(drain=drain)
        self._rigged.clear()

    def finish(self) -> None:
        """Whatever is still undelivered is for the next process."""
        self._mend()
        super().finish()
        self.audit.observations[Promise.TOGETHER] += self._resources.closed_scopes
        for profile in self.world.profiles.values():
            application = APPLICATIONS.get(profile.home)
            application.start()
            application.drain()

    def is_prompt(self, store: str) -> bool:
        is_slow = self._server_has_failed or self._delivery != _AT_ONCE
        is_out = self._may_refuse or (store == "hindsight" and is_slow)
        return super().is_prompt(store) and not is_out

    def call_to_write(
        self, seat: Seat, call: Call, values: Mapping[str, Any]
    ) -> dict[str, Any] | None:
        receipt = super().call_to_write(seat, call, values)
        if receipt is None and not (self._may_refuse or seat.is_anonymous):
            fault = f"{call.tool} was refused, though every resource and file could open"
            self.audit.judge([Violation(Promise.TOGETHER, fault)])
        return receipt

    @property
    def can_record(self) -> bool:
        return "journal" not in self._resources.failing_files

    @property
    def _may_refuse(self) -> bool:
        return bool(self._resources.cannot_open or self._resources.failing_files)

    def _review_scopes(self) -> None:
        def find() -> list[Violation]:
            if self._resources.violations(len(self.process.agents)):
                gc.collect()  # A dropped agent holds its scope until it is collected.
            return self._resources.violations(len(self.process.agents))

        if Promise.TOGETHER in self.trial.promises:
            self.audit.judge(self.audit.lasting(find))

    def _mend(self) -> None:
        self._resources.cannot_open = self._resources.cannot_close = None
        self._server_is_failing = False
        for profile in self.world.profiles.values():
            _hindsight(profile).server.heal()
        if self._resources.failing_files:
            self._resources.failing_files.clear()
            for home in self._rigged:  # To wait out the back-off would take too long.
                APPLICATIONS.get(home).drain()

    def _mend_journal(self) -> None:
        """Turns that wait in memory for the journal are not yet acknowledged, and die with it."""
        if not self.can_record:
            self.note("the journal is mended")
            self._resources.failing_files.remove("journal")
            for home in self._rigged:
                APPLICATIONS.get(home).delivery().save()


def _hindsight(profile: Profile) -> HindsightInspector:
    return cast(HindsightInspector, profile.inspectors["hindsight"])
