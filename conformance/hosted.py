"""The machine for `scope` with any back ends: a Hermes process takes its applications with it."""

from hermes_scope.conformance.audit import Trial
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.host.applications import APPLICATIONS


class HostedMachine(ProviderMachine):
    patience = 20.0  # Delivery backs off after a failure.

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self.cleanup.callback(self.close_applications, drain=False)

    def exit(self) -> None:
        super().exit()
        self.close_applications(drain=True)

    def close_applications(self, *, drain: bool) -> None:
        for profile in self.world.profiles.values():
            APPLICATIONS.close(profile.home, drain=drain)
