"""What the user has decided before setup starts."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Choices:
    """The options of `hermes scope setup`. The defaults are the safe choices."""

    owners: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    move_users: bool = False
    recall_old: bool = False
    private: bool = False
    ask: bool = False
    """Whether there is someone at a terminal to decide the rest."""
    json: bool = False
