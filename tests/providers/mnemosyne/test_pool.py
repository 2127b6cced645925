"""How many banks stay open."""

from contextlib import closing

import psutil
import pytest

from hermes_scope.providers.mnemosyne.pool import KEPT_OPEN, MAX_OPEN, BankPool


@pytest.mark.slow
def test_the_least_recently_used_banks_close(profile):
    """Borrowers keep to the bound, and `make_room` spares the next few any closing."""

    def still_open():
        paths = {file.path for file in psutil.Process().open_files()}
        return [name for name in names if str(pool.path(name).resolve()) in paths]

    names = [f"bank{n}" for n in range(MAX_OPEN + 2)]
    with closing(BankPool(profile.home)) as pool:
        for name in names:
            with pool.borrow(name):
                pass
        assert still_open() == names[-MAX_OPEN:]

        pool.make_room()

        assert still_open() == names[-KEPT_OPEN:]
