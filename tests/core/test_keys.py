"""Principals and bank names: whatever the ids look like, no two people share one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hermes_scope.core.identity import OWNER, Caller, principal_name, principal_of
from hermes_scope.core.keys import BankTemplate
from hermes_scope.core.names import is_safe, safe_name

# A small alphabet, so that near misses in case, dots, slashes and length really come up.
ids = st.builds(
    lambda s, n: s * n, st.text("aA./\\-_ é\0\ud800", max_size=4), st.sampled_from([1, 90])
)
CLI = Caller()


def dm(**details):
    return Caller(
        **{"platform": "telegram", "user_id": "1", "chat_id": "9", "chat_type": "dm"} | details
    )


@pytest.mark.parametrize(
    ("caller", "kind", "identifier"),
    [
        (Caller("api_server", gateway_session_key="k", user_id="1"), "key", "k"),
        (Caller("api_server"), "key", ""),
        (Caller("webhook", user_id="webhook:ci", chat_id="delivery-7"), "route", "webhook:ci"),
        (dm(thread_id="3"), "user", "1"),
        (dm(user_id_alt="alt"), "user", "alt"),
        (dm(chat_type="group"), "chat", "9"),
        (dm(platform="slack", chat_id="D9"), "user", "1"),
        (dm(platform="slack", chat_id="G9"), "chat", "G9"),
        (dm(user_id="system:handoff"), "chat", "9"),
        (Caller("cli", user_id="1", gateway_session_key="k"), "key", "k"),
        (Caller("novel"), "session", "s1"),
    ],
)
def test_who_a_caller_is(caller, kind, identifier):
    """Each row of the table in docs/scopes.md."""
    assert principal_of(caller, "s1") == principal_name(caller.platform, kind, identifier)


def test_who_the_owner_is():
    """Local front ends, and listed accounts in private, are the owner."""
    owners = ["telegram:1", "api_server"]
    local = [Caller(platform) for platform in ("cli", "tui", "desktop", "acp")]
    for caller in (*local, dm(), dm(user_id_alt="alt"), Caller("api_server")):
        assert principal_of(caller, "s", owners) == OWNER
    for caller in (dm(chat_type="group"), dm(platform="discord"), dm(user_id="11")):
        assert principal_of(caller, "s", owners) != OWNER


def test_a_session_key_is_not_readable_in_a_name():
    """It may be an API client's only secret."""
    assert "sesame" not in principal_of(Caller("api_server", gateway_session_key="sesame"), "s")


@given(
    ids, ids, st.sampled_from(["{principal}", "{session}", "{project}-{profile}", "x{platform}"])
)
def test_no_two_people_share_a_bank(first, second, text):
    """Under any template that has fields, in the same session, and with the owner too."""
    people = {OWNER} | {principal_name("p", kind, id_) for id_ in (first, second) for kind in "uc"}
    banks = {BankTemplate(text).fill(person, first, CLI, second) for person in people}
    assert len(banks) == len(people) == 1 + 2 * len({first, second})
    assert all(map(is_safe, banks))


@given(ids, ids)
def test_no_two_values_share_a_name(first, second):
    """Not even a value that copies another's hashed name."""
    values = {first, second, safe_name(first)}
    assert len({safe_name(value) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("value", "kept"), [("work", True), ("20270102_1136_ab", True), ("Work", False), ("con", False)]
)
def test_a_safe_value_stays_as_it_is(value, kept):
    """Upper case is not safe on macOS, nor a device's name on Windows."""
    assert (safe_name(value) == value) == kept
