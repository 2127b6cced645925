"""What `status`, `doctor`, `export` and `erase` get from the back end."""

from dataclasses import replace

import pytest

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER, principal_name
from hermes_scope.core.maintenance import MemoryFilter, Merge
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

    keys = keys_of(profile, ANA)
    kept = profile.application.backends()["hindsight"].erase(keys)
    assert f"The Hindsight bank {hindsight.bank} may quote them in its audit log." in kept
    assert named_in([hindsight.payloads()]) == {"owner-new"}


def test_erasing_a_member_leaves_the_rest_of_the_group(
    hindsight, profile, configure, delivered, scope
):
    """Their turn leaves a batch that it shares, and their note goes."""
    configure(retain_every_n_turns=2)
    profile.chat("dm", **dm("1")).say("Hello")
    group = {"platform": "telegram", "chat_id": "-9", "chat_type": "group"}
    ana, bo = (profile.chat("g", user_id=user, **group) for user in "12")
    ana.say("ana-old")
    bo.say("bo-new")
    ana.call("hindsight_retain", content="ana-new")
    delivered()
    profile.restart()
    assert scope("erase", "telegram:1", "--yes").code == 0
    assert named_in([hindsight.payloads(), *(d.text for d in hindsight.documents())]) == {"bo-new"}


def test_erasing_outlasts_a_deadlock_on_the_server(standin, profile, delivered):
    """The real one answers 500 to a deletion that meets its consolidation."""
    profile.chat(**dm("1")).say("ana-new")
    delivered()
    faults = [Fault.SERVER_ERROR]
    standin.proxy.fail(lambda r: faults.pop() if faults and r.method == "DELETE" else None)
    profile.application.backends()["hindsight"].erase(keys_of(profile, ANA))
    assert (faults, standin.banks()) == ([], [])


def keys_of(profile, principal=OWNER):
    return [record.key(profile.home) for record in profile.application.ledger().records(principal)]


def merge(profile, records, principal=OWNER, *, apply=True, screen=lambda _, text: text):
    backend = profile.application.backends()["hindsight"]
    return backend.merge(Merge(keys_of(profile, principal), records, screen, apply))


@pytest.fixture
def exported(server, profile, configure, stock_provider, delivered):
    """The owner's export: a turn from the stock provider's time, one of ours, and a saved note."""
    stock_provider(server.settings(), "old", platform="cli").sync_turn("I had an otter.", "Ok.")
    wait_until(server.documents)
    configure()
    chat = profile.chat("a")
    chat.say("I saw a heron. It was grey.", "Lucky you.")
    chat.call("hindsight_retain", content="The stoat bites.")
    delivered()
    return list(profile.application.backends()["hindsight"].export(keys_of(profile)))


def test_an_export_merges_into_an_empty_bank_once(hindsight, profile, exported, delivered):
    """Its texts, tags and dates come back, and a preview stores nothing."""
    backend = profile.application.backends()["hindsight"]
    assert merge(profile, exported) == {"present": 3}
    hindsight.request("DELETE")
    assert merge(profile, exported, apply=False) == {"added": 3}
    delivered()
    assert hindsight.documents() == []

    assert merge(profile, exported) == {"added": 3}
    delivered()
    assert merge(profile, exported) == {"present": 3}

    def contents(records):
        return sorted((each["text"], each["tags"], each["said_at"]) for each in records)

    assert contents(backend.export(keys_of(profile))) == contents(exported)
    assert all(document.id.startswith("scope-") for document in hindsight.documents())


def test_a_merge_brings_back_nothing_that_was_removed(hindsight, profile, exported, delivered):
    """That holds for a deleted document, and for a sentence that is no longer admitted."""
    for record in exported:
        hindsight.request("DELETE", f"/documents/{record['id']}")
    assert merge(profile, exported) == {"forgotten": 3}

    hindsight.request("DELETE")
    merge(profile, exported, screen=lambda _, text: text.replace("I saw a heron. ", ""))
    delivered()
    assert hindsight.words() == ["It was grey."]


def test_a_merge_writes_only_to_the_chosen_persons_bank(standin, profile, exported, delivered):
    """The file's own bank is not trusted, and a record of the wrong shape is named."""
    profile.chat("b", **dm("1")).say("Hello")
    merge(profile, exported, ANA)
    delivered()
    banks = [document.bank for document in standin.documents()]
    assert banks == [standin.bank] * 3 + [f"{standin.bank}-{ANA}"] * 4
    with pytest.raises(ScopeError, match="bad text"):
        merge(profile, [exported[0] | {"text": ["a list"]}])


def test_documents_can_be_browsed(hindsight, profile, exported):
    """They come newest first, without the transcript's framing, and only to their own person."""
    backend, keys = profile.application.backends()["hindsight"], keys_of(profile)
    saved, turn, old = backend.memories(keys, MemoryFilter(), 10)
    assert (saved.kind, saved.text) == ("saved", "The stoat bites.")
    assert (turn.kind, turn.text, turn.reply) == (
        "turn",
        "I saw a heron. It was grey.",
        "Lucky you.",
    )
    assert (old.text, old.session) == ("I had an otter.", "old")
    assert backend.memories(keys, MemoryFilter(kinds=["turn"]), 1, 1) == [old]
    assert backend.memories(keys, MemoryFilter(since=turn.when, before=saved.when), 9) == [turn]
    assert sum(backend.counts_by_day(keys, MemoryFilter(sessions=["a"])).values()) == 2
    assert backend.memory(keys, turn.id) == turn
    profile.chat("b", **dm("1")).say("Hello")
    assert backend.memory(keys_of(profile, ANA), turn.id) is None


def test_what_the_stock_provider_stored_for_a_session_is_known(hindsight, profile, exported):
    """The import of past conversations can then leave it out."""
    backend, [key] = profile.application.backends()["hindsight"], keys_of(profile)
    assert backend.inherited_messages(replace(key, session="old"), "") == ["I had an otter."]
    assert backend.inherited_messages(key, "") == []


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
