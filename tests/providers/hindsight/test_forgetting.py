"""With Hindsight alone, a forgotten fact leaves the server, and the rest stays."""

import psycopg
import pytest

from hermes_scope.core.entries import Mirror
from hermes_scope.testing.unreliable_server import Fault, Reply
from support import forgetting
from support.chat import dm
from support.hindsight import is_retain, once
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")

FACT = "My cholesterol came back at 240."
REST = "I also need a new bicycle."


def forget(chat, text=FACT):
    reply = chat.call("mnemosyne_forget", text=text)
    assert reply.get("status") == "deleted", reply
    return reply


def texts(server):
    return "\n".join(document.text for document in server.documents())


def test_it_goes_from_turns_notes_and_the_stock_providers_history(
    hindsight, profile, configure, stock_provider, delivered
):
    """No document, request, fact or observation keeps it, and each keeps its other sentences."""
    stock = stock_provider(hindsight.settings(), "old", platform="cli")
    stock.sync_turn("I keep a heron.", "Nice.")
    stock.sync_turn(f"Hello again. {FACT} I like otters.", "Noted.")
    wait_until(lambda: "otters" in texts(hindsight))
    configure()
    chat = profile.chat("a")
    chat.say(f"Some news. {FACT} {REST}", "Sorry to hear of the 240. Try a folding one.")
    chat.call("hindsight_retain", content=FACT)
    delivered()
    wait_until(lambda: "240" in hindsight.recalled("cholesterol", types=["observation"]))

    assert "cholesterol" in str(forget(profile.chat("b"))["removed"])
    delivered()
    assert hindsight.words() == [f"Some news. {REST}"]
    for kept in ("heron", "Hello again. I like otters.", "Assistant: Try a folding one."):
        assert kept in texts(hindsight)
    everything = texts(hindsight) + hindsight.payloads() + hindsight.recalled("cholesterol 240")
    assert "cholesterol" not in everything
    assert "bicycle" in profile.chat("c").begin("Do I need a bicycle?")


def test_it_is_not_recalled_while_the_server_is_rewriting(standin, profile, configure, delivered):
    """Nor is it by an answer that was fetched before and kept for the next turn."""
    configure(recall_sync=False)
    profile.chat("a").say(f"{FACT} {REST}")
    delivered()
    chat = profile.chat("b")
    wait_until(lambda: "240" in chat.begin("How was my cholesterol?"))
    standin.store.hold()
    forget(chat)
    assert "240" not in chat.begin("How was my cholesterol?")
    standin.store.release()
    delivered()
    assert "240" not in chat.begin("How was my cholesterol?")


def test_one_persons_removal_costs_no_one_else_an_answer(standin, profile, configure, delivered):
    """Only the bank that it is for falls silent."""
    configure(recall_sync=False)
    owner, guest = profile.chat("a"), profile.chat("b", **dm("1"))
    owner.say(f"{FACT} {REST}")
    guest.say("My heron nests in Oslo.")
    delivered()
    guest = profile.chat("c", **dm("1"))
    standin.store.hold()
    forget(owner)
    wait_until(lambda: owner.begin("My bicycle?") or "Oslo" in guest.begin("Where is my heron?"))
    assert owner.begin("Do I need a bicycle?") == ""


def test_it_waits_for_a_turn_that_the_server_is_still_storing(standin, profile, delivered):
    """That turn is another session's, and would otherwise arrive after the removal."""
    profile.chat("a").call("hindsight_retain", content=FACT)
    delivered()
    standin.store.hold()
    profile.chat("b").say(f"{FACT} {REST}")
    wait_until(lambda: len(standin.sent("/memories")) == 2)
    forget(profile.chat("c"))
    standin.store.release()
    delivered()
    assert standin.words() == [REST]
    assert "cholesterol" not in texts(standin) + standin.payloads()


@pytest.mark.slow
@pytest.mark.parametrize("fault", [Fault.DROP_REPLY, Fault.SERVER_ERROR, Fault.REFUSE])
def test_a_fault_during_the_rewrite_loses_none_of_the_rest(hindsight, profile, delivered, fault):
    """The removal is repeated until it holds."""
    profile.chat("a").say(f"{FACT} {REST}")
    delivered()
    hindsight.proxy.fail(once(fault))
    forget(profile.chat("b"))
    delivered()
    assert hindsight.words() == [REST]


def test_what_is_said_again_afterwards_stays(standin, profile, delivered):
    """A removal that the server took long over does not reach it."""
    profile.chat("a").say(f"{FACT} {REST}")
    delivered()
    standin.store.hold()
    forget(profile.chat("b"))
    profile.chat("c").call("hindsight_retain", content=FACT)
    wait_until(lambda: len(standin.sent("/memories")) == 3)
    standin.store.release()
    delivered()
    assert standin.words() == [REST]
    assert FACT in [document.text for document in standin.documents()]


def test_no_one_forgets_for_another(hindsight, profile, configure, delivered):
    """Not even in a bank that they share."""
    configure(scope={"bank": "team"})
    profile.chat("a").say(f"{FACT} I am the owner.")
    guest = profile.chat("b", **dm("1"))
    guest.say(f"{FACT} I am a guest.")
    delivered()
    forget(guest)
    delivered()
    assert hindsight.words() == [f"{FACT} I am the owner.", "I am a guest."]


@pytest.mark.slow
def test_it_goes_from_the_banks_of_other_sessions(standin, profile, configure, delivered):
    """Resuming one would otherwise recall it."""
    configure(bank_id_template=standin.bank + "-{session}")
    profile.chat("a").say(f"{FACT} {REST}")
    delivered()
    forget(profile.chat("b"))
    delivered()
    assert standin.words() == [REST]


def test_an_old_server_is_read_document_by_document(standin, profile, delivered):
    """It can search only their ids."""
    old = Reply(200, {"api_version": "0.6.1"})
    standin.proxy.fail(lambda request: old if request.target == "/version" else None)
    profile.chat("a").say(f"{FACT} {REST}")
    delivered()
    forget(profile.chat("b"))
    delivered()
    assert standin.words() == [REST]
    assert not [r for r in standin.proxy.requests if "/documents?q=" in r.target]


def test_the_servers_wording_leads_to_the_users(standin, profile, delivered):
    """The model asks in the words of the extracted fact, which the turn has only half of."""
    profile.chat("a").say(f"Cholesterol was 240, sadly. {REST}")
    delivered()
    [document] = standin.documents()
    reworded = "User's blood cholesterol measured 240."
    fact = {"id": "f", "text": reworded, "fact_type": "world", "document_id": document.id}

    def list_the_fact(request):
        is_listed = "/memories/list" in request.target and "sadly" in texts(standin)
        return Reply(200, {"items": [fact], "total": 1}) if is_listed else None

    standin.proxy.fail(list_the_fact)
    forget(profile.chat("b"), reworded)
    delivered()
    assert standin.words() == [REST]


@pytest.mark.live
@pytest.mark.parametrize("hindsight", ["real"], indirect=True)
def test_a_fact_from_another_programs_document_is_withdrawn(hindsight, profile, delivered):
    """The document is not ours to rewrite, so it is named."""
    item = {"content": f"{FACT} {REST}", "document_id": "diary"}
    hindsight.request("POST", "/memories", {"items": [item]})
    wait_until(lambda: "240" in hindsight.recalled("cholesterol", types=["observation"]))
    chat = profile.chat()
    forget(chat)
    delivered()
    archived = hindsight.request("GET", "/memories/list", state="invalidated").json()["items"]
    assert [each["text"] for each in archived] == ["(forgotten)"]
    assert "cholesterol" not in hindsight.recalled("cholesterol 240")
    assert "bicycle" in chat.begin("Do I need a bicycle?")
    assert "diary" in chat.warnings[0]


def test_clearing_a_built_in_file_takes_its_entries_only(hindsight, profile, delivered):
    """That is what `hermes memory reset` comes to."""
    chat = profile.chat()
    chat.manager.on_memory_write("add", "user", "Plays the oboe.")
    chat.manager.on_memory_write("add", "memory", "Deploys need a ticket.")
    chat.say("Hello")
    delivered()
    [record] = profile.application.ledger().records()
    profile.application.delivery().record(record.key(profile.home), Mirror("clear", "user", ""))
    delivered()
    assert "ticket" in texts(hindsight)
    assert "oboe" not in texts(hindsight) + hindsight.payloads()


@pytest.mark.slow
def test_a_correction_and_a_forget_reach_it_from_mnemosyne(
    hindsight, profile, configure, delivered
):
    """With both back ends, the memory's id is enough."""
    configure(scope={"backends": ["mnemosyne", "hindsight"]})
    chat = profile.chat("a")
    chat.begin(f"I live at 12 Elm Street. {FACT} {REST}")
    address = chat.remember("User lives at 12 Elm Street.")
    result = chat.remember("User's cholesterol came back at 240.")
    chat.finish(f"I live at 12 Elm Street. {FACT} {REST}")
    delivered()
    later = profile.chat("b")
    later.call("mnemosyne_update", memory_id=address, content="User lives at 21 Elm Street.")
    later.call("mnemosyne_forget", memory_id=result)
    delivered()
    assert hindsight.words() == [REST]


def test_with_both_back_ends_the_next_session_is_told_nothing_of_it(
    hindsight, profile, configure, delivered
):
    """Not from its turn, the confirmation, a later mention, or the reply about forgetting."""
    configure(scope={"backends": ["mnemosyne", "hindsight"]})
    chat = profile.chat("a")
    memory_id = forgetting.tell(chat)
    chat.say("Any dinner ideas?", "Fish is kind to a liver with hepatitis. Add rice.")
    delivered()
    chat.new("b")

    forgetting.forget(
        chat, "Forget my result.", "Your hepatitis is forgotten.", memory_id=memory_id
    )
    delivered()

    recalled = profile.chat("c").begin("How was my hepatitis test? When is the boiler serviced?")
    assert ("hepatitis" in recalled, "March" in recalled) == (False, True)
    assert "hepatitis" not in texts(hindsight) + hindsight.payloads()
    assert "Add rice." in texts(hindsight)


def test_erasing_the_owner_empties_the_servers_requests(hindsight, profile, delivered, scope):
    """The server keeps each request's text in its record of operations."""
    profile.chat().say(FACT)
    delivered()
    assert "cholesterol" in hindsight.payloads()

    assert scope("erase", "owner", "--yes").code == 0

    assert "cholesterol" not in texts(hindsight) + hindsight.payloads()


@pytest.mark.live
@pytest.mark.parametrize("hindsight", ["real"], indirect=True)
def test_only_the_servers_log_of_model_calls_keeps_it(
    hindsight, hindsight_database, profile, delivered
):
    """Every table of the server's database is searched."""

    def tables_holding(word):
        with psycopg.connect(hindsight_database, autocommit=True) as db:
            tables = db.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            holds = 'SELECT 1 FROM "{}" AS t WHERE t::text ILIKE %s'
            return {
                t
                for (t,) in tables.fetchall()
                if db.execute(holds.format(t), [f"%{word}%"]).fetchone()
            }

    secret = "My doctor prescribed Zolvatrex for it."
    profile.chat("a").say(f"Some news. {secret} {REST}")
    delivered()
    wait_until(lambda: "Zolvatrex" in hindsight.recalled("doctor", types=["observation"]))
    assert {"documents", "memory_units", "async_operations"} <= tables_holding("zolvatrex")
    forget(profile.chat("b"), secret)
    delivered()
    wait_until(
        lambda: tables_holding("zolvatrex") == {"llm_requests"},
        20,
    )


def test_a_retried_write_does_not_undo_a_later_removal(standin, profile, delivered, scope):
    """An entry and a turn were set aside, and were removed and forgotten before `retry`."""
    chat = profile.chat()
    standin.proxy.fail(lambda request: Reply(422, {}) if is_retain(request) else None)
    chat.manager.on_memory_write("add", "user", "Plays the oboe.")
    chat.say(f"{FACT} {REST}")
    delivered()
    standin.proxy.heal()
    chat.manager.on_memory_write("remove", "user", "", metadata={"old_text": "oboe"})
    chat.call("mnemosyne_forget", text=FACT)
    delivered()
    scope("retry")
    delivered()
    assert (standin.words(), len(standin.documents())) == ([REST], 1)


def test_a_correction_spares_what_only_shares_its_words(standin, profile, configure, delivered):
    """The turn that said it is cut, and another that has the same two stems is not."""
    configure(scope={"backends": ["mnemosyne", "hindsight"]})
    chat, other = profile.chat("a"), "Google Calendar sync doesn't work on my Pixel."
    chat.begin("I work at Google.")
    job = chat.remember("User works at Google")
    chat.finish("I work at Google.")
    profile.chat("b").say(other)
    delivered()
    profile.chat("c").call("mnemosyne_update", memory_id=job, content="User works at Monzo")
    delivered()
    assert other in texts(standin)
    assert "I work at Google" not in texts(standin)
