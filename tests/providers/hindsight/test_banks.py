"""Which Hindsight bank a scope gets."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermes_scope.core.identity import OWNER, Caller, principal_name
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight.banks import Banks

GUEST = principal_name("telegram", "user", "42")


def key(principal=OWNER, session="s1", home="home", **caller):
    return ScopeKey(Path(home), principal, "unused", session, Caller(**caller))


@pytest.mark.parametrize(
    ("banks", "owners", "guests"),
    [
        (Banks(), "hermes", f"hermes-{GUEST}"),
        (Banks("My Bank"), "My Bank", f"My Bank-{GUEST}"),
        (Banks("team", shared=True), "team", "team"),
        (Banks("team", "h-{user}"), "h", f"h-{GUEST}"),
        (Banks("team", "h-{user}", shared=True), "h", f"h-{GUEST}"),
        (Banks("team", "{user}"), "team", GUEST),
        (Banks("team", "h-{session}"), "h-s1", f"h-s1-{GUEST}"),
    ],
)
def test_the_owner_keeps_the_bank_and_others_get_their_own(banks, owners, guests):
    """Only a plain `bank` shares, and only `{user}` stands in for the suffix."""
    assert (banks.bank_for(key()), banks.bank_for(key(GUEST))) == (owners, guests)


def test_profiles_with_no_bank_configured_do_not_share_one():
    """Hermes calls every unlisted home `custom`, and those are told apart too."""
    keys = [key(agent_identity=name) for name in ("default", "work", "play")]
    keys += [key(agent_identity="custom", home=home) for home in ("a/h", "b/h")]
    names = [Banks().bank_for(each) for each in keys]
    assert names[:3] == ["hermes", "hermes-work", "hermes-play"]
    assert len(set(names)) == len(keys)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    users=st.lists(st.text(min_size=1), min_size=2, max_size=2, unique=True),
    session=st.text() | st.just("界" * 80),
    template=st.sampled_from(["", "{user}", "{session}", "h__{session}--{user}"]),
)
def test_no_two_principals_share_a_bank(users, session, template):
    """Whatever their ids, each gets a distinct name that the server accepts."""
    principals = [OWNER, *(principal_name("slack", "user", user) for user in users)]
    names = {Banks("", template).bank_for(key(principal, session)) for principal in principals}
    assert len(names) == 3
    assert all(0 < len(n.encode()) <= 192 and "/" not in n and n[0] != "_" for n in names)


@pytest.mark.parametrize(
    "template", ["h-{profile}-{user}", "{workspace}__{platform}", "{user}", "_{session}--x"]
)
def test_the_owner_gets_the_bank_that_the_stock_provider_used(template, standin, stock_provider):
    """A template is filled in letter for letter as the stock provider fills it."""
    caller = {"platform": "cli", "agent_identity": "work", "agent_workspace": "hermes"}
    stock = stock_provider(standin.settings(bank_id_template=template), "É 1/2..x", **caller)
    stock.handle_tool_call("hindsight_retain", {"content": "tea"})
    [document] = standin.store.documents()
    ours = Banks(standin.bank, template).bank_for(key(session="É 1/2..x", **caller))
    assert ours == document.bank
