"""Hindsight's settings are found where, and read as, the stock provider finds and reads them."""

import json
from datetime import UTC, datetime

import pytest
from agent import secret_scope

from hermes_scope.core.errors import SettingsError
from hermes_scope.providers.hindsight.config import load_settings, pin_stock_bank
from hermes_scope.providers.hindsight.settings import HindsightSettings
from hermes_scope.providers.hindsight.transport import seconds_to_wait
from support.hindsight import write_config

URL = "http://127.0.0.1:1"
LOCAL = {"mode": "local_external", "api_url": URL}


@pytest.fixture
def load(hermes_home):
    def load(**config):
        write_config(hermes_home, **LOCAL | config)
        return load_settings(hermes_home)

    return load


def write_shared_config(hermes_home, **config):
    path = hermes_home.parent / ".hindsight" / "config.json"
    path.parent.mkdir()
    path.write_text(json.dumps(LOCAL | config))
    return path


def test_every_setting_that_the_stock_provider_offers_is_known():
    """A key added to its schema by a later Hermes fails here, and is not silently ignored."""
    stock = pytest.importorskip("plugins.memory.hindsight")
    offered = {field["key"] for field in stock.HindsightMemoryProvider().get_config_schema()}
    assert offered <= HindsightSettings.model_fields.keys()


def test_the_keys_of_hindsights_own_plugin_are_known(load):
    """A file that it wrote, with its defaults, brings no notice."""
    settings = load(
        recall_sync=False,
        recall_indicator=True,
        retain_indicator=True,
        prefetch_waits_for_retain=True,
        prefetch_retain_drain_timeout=10.0,
    )
    assert (settings.unhonoured, settings.recall_sync) == ((), False)


def test_the_profiles_file_beats_the_shared_file_which_beats_the_environment(
    hermes_home, load, monkeypatch
):
    """Only the first of the three places that exists names the bank."""
    monkeypatch.setenv("HINDSIGHT_API_URL", URL)
    monkeypatch.setenv("HINDSIGHT_BANK_ID", "from-environment")
    assert load_settings(hermes_home).bank_id == "from-environment"
    write_shared_config(hermes_home, bank_id="shared")
    assert load_settings(hermes_home).bank_id == "shared"
    assert load(bank_id="own").bank_id == "own"
    assert load().bank_id == ""


def test_the_environment_fills_in_what_the_file_leaves_blank(load, monkeypatch):
    """A value in the file wins, and an empty one counts as none."""
    monkeypatch.setenv("HINDSIGHT_API_KEY", "from-environment")
    monkeypatch.setenv("HINDSIGHT_RETAIN_TAGS", '["a", "b"]')
    monkeypatch.setenv("HINDSIGHT_TIMEOUT", "7")
    settings = load(apiKey="", retain_tags=[], timeout=9)
    assert settings.api_key == "from-environment"
    assert (settings.retain_tags, settings.timeout) == (("a", "b"), 9)


@pytest.mark.parametrize(
    ("written", "name", "value"),
    [
        ({"apiKey": "a", "api_key": "b"}, "api_key", "a"),
        ({"banks": {"hermes": {"bankId": "old", "enabled": True}}}, "bank_id", "old"),
        ({"banks": {"hermes": {"budget": "low"}}, "budget": "high"}, "recall_budget", "high"),
        ({"prefetch_method": "reflect"}, "recall_prefetch_method", "reflect"),
        ({"mode": "local"}, "is_embedded", True),
        ({"bank_id": 2027}, "bank_id", "2027"),
        ({"api_url": f" {URL}/ "}, "url", URL),
        ({"auto_retain": "false"}, "auto_retain", False),
        ({"retain_every_n_turns": "3"}, "retain_every_n_turns", 3),
        ({"idle_timeout": 0}, "idle_timeout", 0),
        ({"recall_tags": "a, b,,a"}, "recall_tags", ("a", "b")),
        ({"recall_types": ""}, "recall_types", ()),
        ({"recall_types": []}, "recall_types", ("observation",)),
        ({"observation_scopes": "per_tag"}, "observation_scopes", "per_tag"),
        ({"observation_scopes": ["a", "b"]}, "observation_scopes", [("a", "b")]),
        ({"observation_scopes": '[["a"], "b", []]'}, "observation_scopes", [("a",), ("b",)]),
    ],
)
def test_older_and_looser_spellings_work(load, written, name, value):
    """Whatever the stock provider or its setup wrote is honoured without a remark."""
    settings = load(**written)
    assert (getattr(settings, name), settings.unhonoured) == (value, ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_works(hermes_home, encoding):
    """A byte order mark, UTF-16 and CRLF change nothing."""
    text = json.dumps(LOCAL | {"bank_id": "büro"}, indent=1, ensure_ascii=False)
    write_config(hermes_home).write_text(text, encoding=encoding, newline="\r\n")
    assert load_settings(hermes_home).bank_id == "büro"


@pytest.mark.parametrize("text", ['{"mode": "local_external",}', "", "[]"])
def test_a_broken_file_is_an_error_and_not_a_route_to_the_cloud(hermes_home, monkeypatch, text):
    """With a cloud key and a shared file at hand, neither is used."""
    monkeypatch.setenv("HINDSIGHT_API_KEY", "key")
    write_shared_config(hermes_home)
    path = write_config(hermes_home)
    path.write_text(text)
    with pytest.raises(SettingsError) as raised:
        load_settings(hermes_home)
    assert str(path) in str(raised.value)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ({"mode": "local-external"}, "mode: .*'local_external'"),
        ({"api_url": "example.test:80"}, "api_url: it must start with http"),
        ({"bank_id": "a/b"}, "bank_id: .*'/'"),
        ({"bank_id_template": "h-{usr}"}, "'usr'; did you mean 'user'"),
        ({"bank_id_template": "h-{user:.2}"}, "nothing after"),
        ({"bank_id_template": "h-{user"}, "bank_id_template: "),
        ({"auto_retain": "never"}, "auto_retain: "),
        ({"mode": "cloud", "api_url": ""}, "HINDSIGHT_API_KEY"),
    ],
)
def test_no_default_replaces_a_bad_value_that_decides_where_words_go(load, written, said):
    """The error names the setting."""
    with pytest.raises(SettingsError, match=said):
        load(**written)


def test_other_mistakes_are_named_and_stop_nothing(load):
    """The stock provider ran with them, so a person who switches loses no turn to them."""
    settings = load(recall_budget="medium", retain_tag="a")
    assert settings.recall_budget == "mid"
    misspelt, invalid = settings.unhonoured
    assert "'retain_tag'; did you mean 'retain_tags'" in misspelt
    assert "recall_budget: Input should be 'low', 'mid' or 'high'" in invalid


def test_each_profile_in_a_process_uses_its_own_key(hermes_home, load, monkeypatch):
    """The launching profile's key is in the environment, and must not stand in for another's."""
    monkeypatch.setenv("HINDSIGHT_API_KEY", "launcher")
    other = hermes_home / "profiles" / "work"
    write_config(other, **LOCAL)
    (other / ".env").write_text("HINDSIGHT_API_KEY=work\n")
    assert (load().api_key, load_settings(other).api_key) == ("launcher", "work")

    (other / ".env").unlink()
    monkeypatch.setattr(secret_scope, "is_multiplex_active", lambda: True)
    assert load_settings(other).api_key == ""
    token = secret_scope.set_secret_scope({"HINDSIGHT_API_KEY": "scoped"})
    try:
        assert load_settings(other).api_key == "scoped"
    finally:
        secret_scope.reset_secret_scope(token)


def test_pinning_changes_the_bank_and_nothing_else(hermes_home):
    """Settings from the shared file carry over, that file stays, and a second pin does nothing."""
    shared = write_shared_config(hermes_home, recall_budget="high")
    before, text = load_settings(hermes_home), shared.read_text()
    assert [pin_stock_bank(hermes_home), pin_stock_bank(hermes_home)] == [True, False]
    assert load_settings(hermes_home) == before.model_copy(update={"bank_id": "hermes"})
    assert shared.read_text() == text


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("Thu, 01 Jan 2026 00:00:30 GMT", 30), ("", 0), ("nan", 0), ("1e9", 3600)],
)
def test_retry_after_is_seconds_or_a_date(header, seconds):
    """Nonsense asks for no wait, and no header can stop delivery for more than an hour."""
    assert seconds_to_wait(header, datetime(2026, 1, 1, tzinfo=UTC)) == seconds
