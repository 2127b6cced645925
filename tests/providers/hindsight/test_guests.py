"""What gateway users said to the stock provider does not reach the owner's prompt."""

import pytest

from hermes_scope.testing.unreliable_server import Reply
from support.chat import dm
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")

FRUITS = ("quinces", "lychees", "durians")
QUESTION = "Which fruit do I grow?"


@pytest.fixture
def history(server, configure, stock_provider):
    """The owner says one thing, and a guest says one and has the model save another."""

    def fill(**settings):
        config = server.settings(**settings)
        mine = config | {"retain_context": "I grow quinces as fruit"}
        stock_provider(mine, "mine", platform="cli").sync_turn("I grow quinces as fruit", "Noted.")
        # The server's mock model stops reading before the end of a guest's long metadata, so the
        # contexts, which come earlier, say it too.
        said, saved = "I grow lychees as fruit", "They grow durians as fruit"
        guest = stock_provider(config | {"retain_context": said}, "theirs", **dm("222"))
        guest.sync_turn(said, "Noted.")
        guest.handle_tool_call("hindsight_retain", {"content": saved, "context": saved})
        wait_until(lambda: all(fruit in server.recalled(QUESTION) for fruit in FRUITS))
        configure(**settings)

    return fill


def fruits(text):
    return [fruit for fruit in FRUITS if fruit in text]


@pytest.mark.parametrize(
    "settings",
    [{}, {"retain_tags": "home", "recall_tags": "home"}, {"observation_scopes": "shared"}],
    ids=["defaults", "tags", "shared observations"],
)
def test_the_owner_recalls_only_their_own(hindsight, profile, history, settings):
    """That holds from the first turn, with no setup, and no document's text is touched."""
    history(**settings)
    wait_until(lambda: hindsight.recalled("lychees", types=["observation"]))
    before = {document.id: document.text for document in hindsight.documents()}
    for session in ("a", "b"):
        chat = profile.chat(session)
        assert set(fruits(chat.begin(QUESTION))) <= {"quinces"}
        assert fruits(chat.call("hindsight_recall", query=QUESTION)["result"]) == ["quinces"]
        reflection = chat.call("hindsight_reflect", query=QUESTION)["result"]
        assert set(fruits(reflection)) <= {"quinces"}
    assert {document.id: document.text for document in hindsight.documents()} == before


@pytest.mark.parametrize(
    "choice",
    [
        {"scope": {"owners": ["telegram:222"]}},
        {"scope": {"bank": "team"}},
        {"recall_guest_documents": True},
    ],
    ids=["owner", "common bank", "accepted"],
)
def test_what_is_meant_to_be_shared_is_recalled(standin, profile, configure, history, choice):
    """It is, even if an earlier session withheld it."""
    history()
    profile.chat("a").begin(QUESTION)
    configure(**choice)
    reply = profile.chat("b").call("hindsight_recall", query=QUESTION)
    assert fruits(reply["result"]) == list(FRUITS)


@pytest.mark.parametrize("obstacle", ["/version", "PATCH"])
def test_a_server_that_cannot_withhold_them_is_not_asked(standin, profile, history, obstacle):
    """It is too old, or will not tag a document. The owner is told the two ways on."""
    history()
    replies = {"/version": Reply(200, {"api_version": "0.4.9"}), "PATCH": Reply(403, {})}
    standin.proxy.fail(lambda r: replies[obstacle] if obstacle in (r.target, r.method) else None)
    chat = profile.chat()
    assert fruits(chat.begin(QUESTION)) == []
    [warning] = chat.warnings
    assert "--move-users" in warning
    assert "recall_guest_documents" in chat.call("hindsight_reflect", query=QUESTION)["error"]
