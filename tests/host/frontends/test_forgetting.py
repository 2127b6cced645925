"""Forgetting in real Hermes, where each turn is a process of its own."""

import json

import pytest

from hermes_scope.testing.script import call
from support.frontends.command import hermes, one_shot

pytestmark = pytest.mark.slow


def test_a_forgotten_result_is_in_no_later_prompt_and_no_store(home, model, stored):
    """The scripted messages quote it in their tool calls, so the request to forget has it too."""
    saving = call("mnemosyne_remember", content="User's hepatitis test was positive")
    one_shot(home, model, f"My hepatitis test came back positive.\nThe boiler is old.\n{saving}")
    assert "positive" in str(one_shot(home, model, "How did my hepatitis test go?").body)

    one_shot(home, model, call("mnemosyne_forget", text="hepatitis"))

    prompt = str(one_shot(home, model, "What did the test say? And the boiler?").body)
    assert "hepatitis" not in prompt
    assert "The boiler is old." in prompt
    assert not [record for record in stored.records() if "hepatitis" in record.text]


def saved(home, model, said, content, **arguments):
    """A turn in which the model saves a fact. Return its id."""
    request = one_shot(
        home, model, f"{said}\n{call('mnemosyne_remember', content=content, **arguments)}"
    )
    return json.loads(request.results[0])["memory_id"]


def our_files(home):
    folders = (home.hermes_home / name for name in ("mnemosyne", "scope"))
    return b"".join(p.read_bytes() for folder in folders for p in folder.rglob("*") if p.is_file())


def test_a_fact_that_is_forgotten_by_its_id_is_in_none_of_our_files_at_exit(home, model):
    """Nor is its value, which a later message has in passing."""
    memory_id = saved(home, model, "The gate code is 7731-QX.", "The gate code is 7731-QX")
    one_shot(home, model, "Tell the plumber to punch in 7731-QX and come round the back.")

    one_shot(home, model, call("mnemosyne_forget", memory_id=memory_id))

    assert b"7731-QX" not in our_files(home)
    assert "punch in […] and come" in one_shot(home, model, "What do I tell the plumber?").memory


def test_a_corrected_address_is_the_only_one_in_the_next_prompt(home, model):
    """The turn that had the old one has lost it."""
    memory_id = saved(home, model, "I live at 12 Elm Street.", "User lives at 12 Elm Street")

    new = "User lives at 21 Elm Street"
    one_shot(home, model, call("mnemosyne_update", memory_id=memory_id, content=new))

    prompt = str(one_shot(home, model, "Which street do I live in?").body)
    assert ("21 Elm" in prompt, "12 Elm" in prompt) == (True, False)


def test_a_fact_for_one_session_stays_there_through_mnemosynes_own_sleep(home, model, stored):
    """Its turn does not carry it out, and no summary quotes it."""
    fact = "User bid on Rosewood Cottage"
    saved(home, model, "I bid on Rosewood Cottage.\nMy kayak is red.", fact, scope="session")
    variables = home.environment() | {
        "MNEMOSYNE_DATA_DIR": str(home.hermes_home / "mnemosyne" / "data"),
        "MNEMOSYNE_LLM_ENABLED": "false",
    }

    hermes(home, "sleep", "--all-sessions", "--force", program="mnemosyne", variables=variables)

    prompt = str(one_shot(home, model, "Which cottage did I bid on? What is my kayak like?").body)
    assert ("Rosewood" in prompt, "kayak is red" in prompt) == (False, True)
    assert [record.text for record in stored.holding("Rosewood")] == [fact]
