"""The base of a session's resources."""

from hermes_scope.core.errors import WiringError
from hermes_scope.core.keys import ScopeKey


class SessionResource:
    """Belongs to one scope. Once that has closed, using it is an error and not a misfiled write."""

    def __init__(self, key: ScopeKey) -> None:
        self._key = key
        self.closed = False

    @property
    def key(self) -> ScopeKey:
        """Every use has to ask where it belongs, so this is where a late one is refused."""
        if self.closed:
            raise WiringError(
                f"The {type(self).__name__} of session {self._key.session} was used after its "
                "scope closed. Use a session's objects only inside a lease."
            )
        return self._key

    def close(self) -> None:
        self.closed = True
