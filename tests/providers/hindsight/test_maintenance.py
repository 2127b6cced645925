"""What `status`, `doctor`, `export` and `erase` get from the back end."""

import pytest

from hermes_scope.core.identity import OWNER, principal_name
from hermes_scope.testing.unreliable_server import Fault, Reply
from support.chat import dm
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")

ANA = principal_name("telegram", "user", "1")
NAMES = ("ana-old", "ana-new", "bo-new", "owner-new", "foreign")


def named_in(texts):
    text = " ".join(texts)
    return {name for name in NAMES if name in text}


@pytest.mark.parametrize("bank", ["{principal}", "team"])
@pytest.mark.parametrize(
    ("principal", "theirs"), [(ANA, {"ana-old", "ana-new"}), (OWNER, {"owner-new"})]
)
def test_export_and_erase_cover_one_principal_and_no_one_else(
    hindsight, profile, configure, stock_provider, delivered, bank, principal, theirs
):
    """What the stock provider filed for them counts; what another program wrote does not."""
    configure(scope={"bank": bank})
    stock_provider(hindsight.settings(), "old", **dm("1")).sync_turn("ana-old", "Noted.")
    hindsight.request("POST", "/memories", {"items": [{"content": "foreign"}]})
    for words, identity in {"ana-new": dm("1"), "bo-new": dm("2"), "owner-new": {}}.items():
        profile.chat(**identity).say(words)
    delivered()
    wait_until(lambda: len(hindsight.documents()) == len(NAMES))

    backend = profile.application.backends()["hindsight"]
    keys = [record.key(profile.home) for record in profile.application.ledger().records(principal)]
    assert named_in(each["text"] for each in backend.export(keys)) == theirs
    backend.erase(keys)
    assert named_in(document.text for document in hindsight.documents()) == set(NAMES) - theirs
    assert list(backend.export(keys)) == []
    assert named_in([hindsight.payloads()]) == set(NAMES) - theirs - {"foreign"}


def test_erasing_names_what_the_server_keeps(hindsight, profile, configure, delivered):
    """A request goes even if its document went long ago. A log that others share has to stay."""
    configure(scope={"bank": "team"})
    profile.chat("a", **dm("1")).say("ana-old")
    delivered()
    [document] = hindsight.documents()
    hindsight.request("DELETE", f"/documents/{document.id}")
    profile.chat("b").say("owner-new")
    delivered()
    logged = Reply(200, {"items": [{}]})
    hindsight.proxy.fail(lambda request: logged if "/audit-logs" in request.target else None)

    keys = [record.key(profile.home) for record in profile.application.ledger().records(ANA)]
    kept = profile.application.backends()["hindsight"].erase(keys)
    assert f"The Hindsight bank {hindsight.bank} may quote them in its audit log." in kept
    assert named_in([hindsight.payloads()]) == {"owner-new"}


def test_examining_finds_a_refused_key_and_an_unknown_setting(standin, profile, configure):
    """A healthy server is no fault."""

    def faults():
        findings = profile.application.backends()["hindsight"].examine(thorough=True)
        return [finding.detail for finding in findings if finding.remedy]

    assert faults() == []
    configure(colour="blue")
    standin.proxy.fail(Fault.UNAUTHORIZED)
    key, setting = faults()
    assert "HINDSIGHT_API_KEY" in key
    assert "'colour'" in setting
