"""Credentials are removed, and nothing else is."""

import pytest

from hermes_scope.core.redaction import REDACTED, redact_named
from hermes_scope.core.text import sanitize

# Assembled here, so that no scanner takes this file for a leak.
RANDOM = "Zq8x" * 9
PEM = "-----{} RSA PRIVATE KEY-----"


@pytest.mark.parametrize(
    ("context", "secret"),
    [
        *(
            ("my key {} works", prefix + RANDOM)
            for prefix in ("sk-", "sk-ant-api03-", "ghp_", "hf_")
        ),
        *(("use {}.", prefix + RANDOM) for prefix in ("xoxb-1-", "AIza", "glpat-", "sk_live_")),
        ("id {}", "AKIA" + "Q7" * 8),
        ("jwt {}", f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}"),
        ("bot {}", f"123456789:{RANDOM[:35]}"),
        ("here:\n{}\nthanks", f"{PEM.format('BEGIN')}\n{RANDOM}\nab==\n{PEM.format('END')}"),
        ("cut short: {}\nthanks", f"{PEM.format('BEGIN')}\n{RANDOM}"),
        ("postgresql://ada:{}@db.example/shop", "p@ss:w0rd"),
        ("redis://:{}@cache:6379", "hunter"),
        ("https://api.example/v1?token={}&page=2", RANDOM),
        ("https://hooks.slack.com/services/{}", f"T1/B2/{RANDOM}"),
        ("Authorization: Basic {}", "YWRhOnB3"),
        ('curl -H "Authorization: Bearer {}" x', RANDOM),
        ("curl -s -u ada:{} x", "hunter"),
        ("mysql --password {} shop", "hunter"),
        ("export DB_PASSWORD={}", "1234"),
        ("AWS_SECRET_ACCESS_KEY={}", f"wJal/{RANDOM}+x"),
        ("client_secret: {}", RANDOM),
        ('{{"api_key": "{}", "n": 1}}', RANDOM),
        ("password = '{}'", "correct horse"),
        ("My password is {}.", "hunter2"),
        ("the password for the office wifi is {}", "Tr0ub4dor!"),
        ("my API key is {}", RANDOM),
        ("我的密码是{}。", "hunter2"),
        ("пароль: {}", "hunter2"),
        ("**Password:** {}", "Tr0ub4dor&3xyz"),
        ("password: {}\nuser: ada", "hunter"),
        ("I changed my password to {}", "Pässw0rt"),
        ("Password for prod: {} (ask me)", "$ecretPass"),
        ("my password is “{}”", "open sesame"),
        ("Here is my API key:\n```\n{}\n```", RANDOM),
        ("OPENAI_KEY={}", RANDOM * 9),
        ("DB_PASSWORD_PROD={}", "hunter2"),
        ("Server=x;Pwd={};Uid=ada", "hunter2"),
        ("mysql -u root -p{} shop", "hunter"),
        ("https://{}@git.example/x", RANDOM),
    ],
)
def test_a_credential_is_replaced(context, secret):
    """What stands around it is kept, and a second pass changes nothing."""
    expected = context.format(REDACTED)
    assert sanitize(context.format(secret)) == expected
    assert sanitize(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Call +1 415 555 0132 or +4915123456789.",
        "MAX_TOKENS=4096 TOKEN_LIMIT=10 max_token: 8192 PWD=/home/ada PORT=5432",
        "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "I forgot my password. My password is stored in the vault.",
        "The secret: be patient. My secret is Project-7.",
        "password=$DB_PASSWORD api_key = os.environ['KEY'] token: <yours>",
        "https://example.org:8443/a@b and ssh://git@example.org/x and ada@example.org",
        "the task-scheduler-configuration-guide, and sk-learn-compatible-estimators",
        "My password is NOT working. The password is 12 characters. The token is ERC-20.",
        "About my password: how do I reset it? Use --token to log in. I keep it in 1Password v8.1.",
        "pad_token=tokenizer.eos_token\npassword: Optional[str]\nif password == other:",
        "second_pass = results, PASSWORD_MIN_LENGTH=12, and the key is under the mat",
        "The bearer of bad news sent a token gift.",
    ],
)
def test_ordinary_text_is_kept(text):
    """Phone numbers, settings, hashes and talk about secrets are not secrets."""
    assert sanitize(text) == text


def test_a_name_can_give_a_value_away():
    """As in a triple, or a tool's metadata."""
    assert redact_named("wifi_password", "sunshine") == REDACTED
    assert redact_named("favourite_token", "the top hat") == "the top hat"
    assert redact_named("has_ski_pass", "Ikon") == "Ikon"


def test_a_reply_that_repeats_a_secret_loses_it_too():
    """There it has no name beside it."""
    assert sanitize("Logging in with hunter2", "password: hunter2") == f"Logging in with {REDACTED}"


@pytest.mark.parametrize(
    "unit",
    [
        "deadbeef",
        "1",
        "token=",
        "key=",
        "pass ",
        "password is ",
        "://a:",
        "eyJ",
        "sk-",
        "-----BEGIN ",
        "curl ",
    ],
)
def test_a_megabyte_is_searched_to_its_end(unit):
    """Matching that was quadratic in any of these would take hours."""
    text = unit * (990_000 // len(unit))
    assert sanitize(f"{text}\nuse ghp_{RANDOM}").endswith(f"\nuse {REDACTED}")
