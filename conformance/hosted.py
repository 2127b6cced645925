"""The machine for `scope` with any back ends: a Hermes process takes its runtimes with it."""

from hermes_scope.conformance.audit import Trial
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.host.runtimes import RUNTIMES


class HostedMachine(ProviderMachine):
    patience = 20.0  # Delivery backs off after a failure.

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self.cleanup.callback(self.close_runtimes, hand_over=False)

    def exit(self) -> None:
        super().exit()
        self.close_runtimes(hand_over=True)

    def close_runtimes(self, *, hand_over: bool) -> None:
        for profile in self.world.profiles.values():
            RUNTIMES.close(profile.home, hand_over=hand_over)
