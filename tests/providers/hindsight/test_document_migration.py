"""Setup gives people the documents that were filed before they had their present bank."""

import pytest
from hermes_state import SessionDB

from hermes_scope.core.identity import principal_name
from hermes_scope.testing.unreliable_server import Reply
from support.chat import dm, query
from support.hindsight import is_retain
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")

FRUITS = {"111": "quinces", "222": "lychees"}
GUEST = principal_name("telegram", "user", "222")


@pytest.fixture
def stock_history(profile, server, configure, stock_provider):
    """Two gateway users each say something to the stock provider, under these settings."""

    def fill(**settings):
        record = SessionDB(profile.home / "state.db")
        for user, fruit in FRUITS.items():
            record.create_session(
                f"old{user}", "telegram", user_id=user, chat_id=user, chat_type="dm"
            )
            provider = stock_provider(server.settings(**settings), f"old{user}", **dm(user))
            provider.sync_turn(f"I grow {fruit}", "Noted.")
        record.close()
        wait_until(lambda: len(server.documents()) == len(FRUITS))
        configure(**settings)

    return fill


def places(server):
    """Each document's fruit, after its bank's name less the part that they all share."""
    return sorted(
        (document.bank.removeprefix(server.bank), fruit)
        for document in server.documents()
        for fruit in FRUITS.values()
        if fruit in document.text
    )


def left(ran):
    return [each["command"].removeprefix("hermes scope setup ") for each in ran.json["left"]]


def test_guests_documents_leave_the_owners_bank_when_asked(hindsight, stock_history, scope):
    """By default they are untouched, and the command is printed."""
    stock_history()
    before = hindsight.documents()
    assert "--move-users" in left(scope("setup", "--yes", "--owner", "telegram:111", "--json"))
    assert hindsight.documents() == before

    assert scope("setup", "--move-users").code == 0
    assert places(hindsight) == [("", "quinces"), (f"-{GUEST}", "lychees")]
    assert "--move-users" not in left(scope("setup", "--json"))
    retains = hindsight.request("GET", "/operations", type="retain").json()["operations"]
    assert [each["document_id"] for each in retains] == ["old111"]


def test_setup_needs_a_choice_if_guests_cannot_be_withheld(standin, stock_history, scope):
    """Moving their documents is one."""
    stock_history()
    old = Reply(200, {"api_version": "0.4.9"})
    standin.proxy.fail(lambda request: old if request.target == "/version" else None)
    ran = scope("setup")
    assert (ran.code, "recall_guest_documents" in ran.words) == (1, True)
    assert scope("setup", "--move-users").code == 0


@pytest.mark.slow
def test_disowning_an_account_gives_its_turns_back(standin, profile, delivered, scope):
    """Those from before and after it became the owner's go, and can be brought over again."""

    def say(words):
        chat = profile.chat(words.split()[-1], **dm("222"))
        chat.say(words)
        delivered()
        profile.restart()

    say("I grow lychees")
    assert scope("setup", "--owner", "telegram:222", "--yes").code == 0
    say("I grow quinces")
    theirs = [(f"-{GUEST}", "lychees"), (f"-{GUEST}", "quinces")]
    assert scope("setup", "--disown", "telegram:222", "--yes").code == 0
    assert places(standin) == theirs
    assert scope("setup", "--owner", "telegram:222", "--yes").code == 0
    assert places(standin) == [("", "lychees"), ("", "quinces"), *theirs]


@pytest.mark.slow
def test_in_a_common_bank_a_disowned_account_gets_its_documents(
    hindsight, profile, configure, delivered, scope
):
    """Erasing the owner then leaves them."""
    configure(scope={"bank": "team"})
    profile.chat("a", **dm("222")).say("Hello")
    profile.restart()
    assert scope("setup", "--owner", "telegram:222", "--yes").code == 0
    profile.chat("b", **dm("222")).say("I grow lychees")
    profile.chat("c").say("I grow quinces")
    delivered()
    profile.restart()
    assert scope("setup", "--disown", "telegram:222", "--yes").code == 0
    assert scope("erase", "owner", "--yes").code == 0
    assert places(hindsight) == [("", "lychees")]


def test_a_users_own_stock_bank_is_copied_once_and_erased_too(hindsight, stock_history, scope):
    """With `{user}`, the stock provider named banks by the bare id."""
    stock_history(bank_id_template=hindsight.bank + "-{user}")
    for _ in range(2):
        ran = scope("setup", "--yes", "--owner", "telegram:111", "--move-users")
    assert "Hindsight document" not in ran.words
    owners = [("", "quinces"), ("-111", "quinces")]
    assert places(hindsight) == [*owners, ("-222", "lychees"), (f"-{GUEST}", "lychees")]

    assert scope("erase", "telegram:222", "--yes").code == 0
    assert places(hindsight) == owners
    assert hindsight.banks() == [hindsight.bank, f"{hindsight.bank}-111"]


def test_erasing_reaches_a_stock_bank_that_was_never_copied(standin, stock_history, scope):
    """Hermes' own record of the session gives the bare id."""
    stock_history(bank_id_template=standin.bank + "-{user}")
    assert scope("erase", "telegram:222", "--yes").code == 0
    assert standin.banks() == [f"{standin.bank}-111"]


def test_an_original_stays_until_its_copy_is_stored(standin, stock_history, scope):
    """Neither a refusal nor a failed extraction loses it, and a later run finishes the job."""
    stock_history()
    before = standin.documents()
    standin.proxy.fail(lambda request: Reply(422, {"detail": "no"}) if is_retain(request) else None)
    assert scope("setup", "--move-users").code == 1
    standin.store.hold()

    def fail_extraction(request):
        if not is_retain(request):
            standin.store.release("failed")
            standin.store.hold()

    standin.proxy.fail(fail_extraction)
    assert scope("setup", "--move-users").code == 1
    assert standin.documents() == before

    standin.proxy.heal()
    standin.store.release()
    assert scope("setup", "--move-users").code == 0
    assert len({bank for bank, _ in places(standin)} - {""}) == len(standin.documents()) == 2
    assert "lychees" in scope("search", "lychees", "--principal", "telegram:222").out
    assert "lychees" not in scope("search", "lychees").out


def test_turns_from_before_an_account_was_the_owners_follow_it(standin, profile, delivered, scope):
    """An /undo finds the copy, and running setup again does not bring it back."""
    chat = profile.chat(**dm("222"))
    chat.say("I grow lychees")
    chat.shut_down()
    profile.restart()
    assert scope("setup", "--yes", "--owner", "telegram:222").code == 0
    assert "lychees" in scope("search", "lychees").out

    profile.chat().say("Hello")
    turn = query(profile.journal, "SELECT id FROM scope_turns ORDER BY said_at")[0]
    profile.application.delivery().retract(profile.home, turn)
    delivered()
    scope("setup", "--yes", "--owner", "telegram:222")
    assert "lychees" not in standin.recalled("lychees")
