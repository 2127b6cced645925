"""After /undo the turn is neither stored nor recalled, and all else stays."""

from contextlib import closing

import pytest
from hermes_state import SessionDB

from hermes_scope.testing.unreliable_server import Fault, Reply
from support.chat import query
from support.hindsight import once
from support.waiting import wait_until

HERON, OTTER, STOAT = (f"I saw a wild {animal} today." for animal in ("heron", "otter", "stoat"))


class Conversation:
    """A chat whose turns are also in Hermes' own record, as the CLI keeps them."""

    def __init__(self, chat, record):
        self.chat = chat
        self._record = record
        self._rows = []
        record.create_session(chat.session, "cli")

    def say(self, *turns, retaining=""):
        for words in turns:
            self.chat.begin(words)
            if retaining:
                self.chat.call("hindsight_retain", content=retaining)
            self._rows.append(self._record.append_message(self.chat.session, "user", words))
            self._record.append_message(self.chat.session, "assistant", "Noted.")
            self.chat.finish(words)

    def undo(self, turns=1):
        self._record.rewind_to_message(self.chat.session, self._rows[-turns])
        del self._rows[-turns:]
        self.chat.manager.on_session_switch(self.chat.session, rewound=True)


@pytest.fixture
def converse(profile, configure):
    with closing(SessionDB(profile.home / "state.db")) as record:

        def start(**config):
            configure(**config)
            return Conversation(profile.chat(), record)

        yield start


@pytest.mark.parametrize(("batch", "undone"), [(1, 1), (3, 1), (3, 2), (3, 3), (2, 2)])
def test_undoing_part_of_a_batch_keeps_the_rest(hindsight, converse, delivered, batch, undone):
    """The server forgets the facts and observations that it drew from the undone turns."""
    said = [HERON, OTTER, STOAT]
    talk = converse(retain_every_n_turns=batch, auto_recall=False)
    talk.say(*said)
    talk.chat.call("hindsight_retain", content="A wild badger lives here.")
    delivered()
    wait_until(lambda: hindsight.recalled("wild", types=["observation"]))
    talk.undo(undone)
    delivered()
    assert hindsight.words() == said[:-undone]
    assert all(d.tags == ("session:s1",) for d in hindsight.documents())
    recalled = talk.chat.call("hindsight_recall", query="wild heron otter stoat badger")["result"]
    assert [words for words in said if words.split()[-2] in recalled] == said[:-undone]
    assert "badger" in recalled
    assert [words for words in said[-undone:] if words in hindsight.payloads()] == []


def test_a_late_repeat_of_a_write_does_not_bring_an_undone_turn_back(
    hindsight, converse, delivered
):
    """Deleting the request's text leaves the record by which the server knows a repeat."""
    talk = converse(auto_recall=False)
    talk.say(HERON)
    delivered()
    assert HERON in hindsight.payloads()
    talk.undo()
    delivered()
    [write] = hindsight.sent("/memories")
    hindsight.request("POST", "/memories", write).raise_for_status()
    assert (hindsight.documents(), HERON in hindsight.payloads()) == ([], False)


def test_a_request_that_cannot_be_deleted_is_named(standin, converse, delivered):
    """The turn itself goes all the same."""
    talk = converse(auto_recall=False)
    talk.say(HERON)
    delivered()
    standin.proxy.fail(lambda r: Reply(403, {}) if r.target.endswith("/delete") else None)
    talk.undo()
    delivered()
    talk.chat.begin(OTTER)
    [warning] = talk.chat.warnings
    assert f"operations of Hindsight's bank {standin.bank}" in warning
    assert standin.words() == []


def test_a_turn_undone_before_its_batch_left_is_never_sent(standin, converse, delivered):
    """The server does not see it at all."""
    talk = converse(retain_every_n_turns=3, auto_recall=False)
    talk.say(HERON, OTTER)
    talk.undo()
    talk.chat.shut_down()
    delivered()
    assert standin.words() == [HERON]
    assert "otter" not in str(standin.proxy.requests)


@pytest.mark.slow
def test_an_undo_waits_for_an_extraction_that_is_running(standin, converse, delivered):
    """A deletion that came first would find nothing, and the turn would then appear."""
    talk = converse()
    standin.store.hold()
    talk.say(HERON)
    wait_until(lambda: standin.sent("/memories"))
    talk.undo()
    talk.say(OTTER)
    polls = len(standin.proxy.requests)
    wait_until(lambda: len(standin.proxy.requests) > polls)
    standin.store.release()
    delivered()
    assert standin.words() == [OTTER]


@pytest.mark.slow
def test_an_undone_turn_is_not_recalled_while_the_server_still_has_it(standin, converse, delivered):
    """The next turn may come before the batch has been rewritten."""
    talk = converse(retain_every_n_turns=2)
    talk.say(HERON, OTTER)
    delivered()
    standin.store.hold()
    talk.undo()
    assert "otter" not in talk.chat.begin("Which wild animals?")
    assert standin.words() == [HERON, OTTER]
    standin.store.release()
    delivered()
    assert "heron" in talk.chat.begin("Which wild animals?")


@pytest.mark.parametrize("fault", [Fault.DROP_REPLY, Fault.SERVER_ERROR])
@pytest.mark.slow
def test_a_fault_during_the_rewrite_loses_none_of_the_rest(hindsight, converse, delivered, fault):
    """The retraction is repeated as safely as a turn is."""
    talk = converse(retain_every_n_turns=3)
    talk.say(HERON, OTTER, STOAT)
    delivered()
    hindsight.proxy.fail(once(fault))
    talk.undo(2)
    delivered()
    assert hindsight.words() == [HERON]


@pytest.mark.parametrize("batch", [1, 2])
def test_a_server_that_keeps_no_text_never_loses_a_kept_turn(
    standin, profile, converse, delivered, batch
):
    """A turn on its own is deleted. Part of a batch cannot be, so its retraction is set aside."""
    talk = converse(retain_every_n_turns=batch)
    talk.say(HERON, OTTER)
    delivered()

    def without_text(request):
        if request.method == "GET" and "/documents/" in request.target:
            return Reply(200, standin.http.get(request.target).json() | {"original_text": None})
        return None

    standin.proxy.fail(without_text)
    talk.undo()
    delivered()
    assert standin.words() == [HERON, OTTER][:batch]
    assert len(query(profile.journal, "SELECT 1 FROM scope_entries")) == batch - 1


def test_what_a_tool_retained_goes_with_its_turn(hindsight, converse, delivered):
    """It is a document of its own."""
    talk = converse(auto_recall=False)
    talk.say(HERON, retaining="A wild badger lives here.")
    talk.say(OTTER, retaining="A wild marten lives here.")
    delivered()
    talk.undo()
    delivered()
    assert hindsight.words() == [HERON]
    recalled = str(hindsight.recalled("wild"))
    assert ("badger" in recalled, "marten" in recalled) == (True, False)


def test_no_tool_asks_the_server_off_the_record(profile, converse):
    """It may keep the query."""
    chat = converse().chat
    profile.application.off_record().pause("owner")
    for tool in ("hindsight_recall", "hindsight_reflect"):
        assert "/scope on" in chat.call(tool, query="divorce")["error"]


@pytest.mark.live
def test_a_retry_on_a_postgresql_journal(standin, profile, configure, postgres_journal, scope):
    """The first attempt goes, with what its tool retained."""
    configure(scope={"journal": postgres_journal}, auto_recall=False)
    chat = profile.chat()
    for animal in ("badger", "marten"):
        chat.begin(HERON)
        chat.call("hindsight_retain", content=f"A wild {animal} lives here.")
        said = [{"role": "user", "content": HERON}, {"role": "assistant", "content": "Noted."}]
        chat.manager.sync_all(HERON, "Noted.", session_id=chat.session, messages=said)
        assert chat.manager.flush_pending(60)
        assert scope("retry").code == 0
    chat.manager.on_session_switch(chat.session, rewound=True)
    recalled = str(standin.recalled("wild"))
    assert (standin.words(), "badger" in recalled, "marten" in recalled) == ([HERON], False, True)
    assert chat.warnings == []
