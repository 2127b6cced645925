"""Credentials are removed, and nothing else is."""

import re
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermes_scope.core.redaction import REDACTED, redact_named
from hermes_scope.core.text import sanitize, sanitize_arguments, scan

# Assembled here, so that no scanner takes this file for a leak.
RANDOM = "Zq0x" * 9
HEX = "9f3c07be" * 4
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
        ("Server=x;User ID=ada;Password={};", "myPassword"),
        ("  username 'ada'\n  password '{}'", "sunshine"),
        ("mysql -u root -p{} shop", "hunter"),
        ("https://{}@git.example/x", RANDOM),
        # Code and configuration.
        ('os.environ["DB_PASSWORD"] = "{}"', "sunshine"),
        ("define('DB_PASSWORD', '{}');", "sunshine"),
        ("- name: DB_PASSWORD\n  value: {}\n- name: PORT", "sunshine"),
        ('{{"name": "API_TOKEN", "value": "{}"}}', HEX),
        ('<add key="SmtpPassword" value="{}" />', "sunshine"),
        ("<password>{}</password>", "sunshine"),
        ("SECRET_KEY = '{}'", "django-insecure-a(b)#c$d%e^f&g*h=i+j!k@l-m_n"),
        ("JWT_SECRET={}", "mysupersecret"),
        ("jwt_secret: {}", "mysupersecret"),
        ('db.setPassword("{}");', "sunshine"),
        ('password: str = "{}"', "sunshine"),
        ("password = {}", "hunter2"),
        ("host=db user=ada password={} sslmode=require", "sunshine"),
        ("DB_PASS={}", "sunshine"),
        ("    client-key-data: {}", f"LS0t{RANDOM * 30}=="),
        ('{{"auths": {{"ghcr.io": {{"auth": "{}"}}}}}}', "YWRh" + "Omh1bnRlcjI="),
        ("CREATE USER ada WITH PASSWORD '{}';", "sunshine"),
        ("create role ada login password '{}';", "sunshine"),
        ('requests.get(url, auth=("ada", "{}"))', "sunshine"),
        ("DD_APP_KEY={}", HEX),
        # URLs, headers and commands.
        ("postgres://ada:{}@db.example:5432/shop", "ab/cd+ef"),
        ("postgres://ada:{}@db.example/shop", "12ab/cd#ef"),
        ("Cookie: {}", f"theme=dark; sid={HEX}"),
        ("https://x.blob.example/f?sv=2022-11-02&sig={}&sp=r", f"{RANDOM}%2B%3D"),
        ("docker login -u ada -p {} ghcr.io", "sunshine"),
        ("redis-cli -h db -a {} ping", "sunshine"),
        ("machine example.org login ada password {}", "sunshine"),
        # Tokens with nothing beside them.
        *(
            ("try {} now", prefix + RANDOM)
            for prefix in ("hvs.", "ATATT3", "lin_api_", "tskey-auth-k1-", "unheardof_", "")
        ),
        ("{}", "AGE-SECRET-" + "KEY-1" + RANDOM.upper()),
        ("try {} now", f"acme_{RANDOM}+{RANDOM}/{RANDOM}="),
        ("private_key: |\n  {}\nport: 22", f"{RANDOM * 2}\n  {RANDOM * 2}\n  ab=="),
        ('password = "{}"', "Correct Horse Battery"),
        ('mapbox = "{}"', HEX),
        ("API Key\n{}", HEX),
        ("ada:$2b${}", f"12${RANDOM}"),
        ("try {} now", f"{RANDOM[:20]}+{RANDOM[:10]}/{RANDOM[:11]}="),
        ("try {} now", f"{RANDOM}/{RANDOM}+{RANDOM[:12]}=="),
        ("try {} now", f"{RANDOM * 3}_{RANDOM * 2}-{RANDOM}"),
        ("try {} now", "ck_Zq0xZq_0xZq0xZ-q0xZq0x_Zq0xZq"),
        ("try {} now", "S" + "UZ7Q3X" * 9 + "QXZ"),
        ("try {} now", b64encode(f'{{"user": "ada", "password": "{HEX}"}}'.encode()).decode()),
        ("try {} now", "EAA" + RANDOM * 4),
        ("try {} now", "NRRA-" + HEX),
        ("try {} now", f"{HEX}-{HEX[:8]}-{HEX[:8]}"),
        ("try {} now", "q7xz" * 13),
        ("try 1201566843289141|{} now", HEX),
        ("post to hooks.slack.com/services/{}", f"T1/B2/{RANDOM}"),
        ("TOKEN_FOR_CI={}", HEX),
        ("GITHUB_TOKEN_READONLY={}", HEX),
        ('stripe_api_key_europe = "{}"', HEX),
        ("it sends Basic {} each time", b64encode(b"ada:hunter2").decode()),
        ("add {} to the authenticator", "UZ7Q3XK5" * 4),
        ("try {} now", f"{RANDOM}/{RANDOM[:9]}+ACRAx7Zq0"),
        ("send _shop_session={} along", HEX),
        ("curl --proxy-user ada:{} x", "hunter"),
        # Notes.
        ("ssh ada@host pwd:{}", "hunter2"),
        ("ssh ada@host (pass:{})", "Xk7qRz2m"),
        ("id/password for staging (ada/{})", "Xk7qRz2m"),
        # Sentences.
        ("my seed phrase is {}.", " ".join(["ribbon", "zoo", "tunnel"] * 4)),
        ("my app password is {}", "qwxz hjkl vbnm rtyp"),
        ("Gmail app password: {} (for SMTP)", "qwxz hjkl vbnm rtyp"),
        ("SMTP_PASSWORD={}", "qwxz hjkl vbnm rtyp"),
        ("my new password will be {}", "Winter2027!"),
        ("The wifi password is {}.", "sunshine"),
        ("my password is {}", "BlueHorse"),
        ("my password is {}", "correct-horse-battery-staple"),
        ("the door passcode is {}", "1234"),
        ("my PIN is {}", "4821"),
        ("user: ada, pass: {}", "hunter2"),
        ("login ada / pw {}", "hunter2"),
        ("my Datadog key is {}", HEX),
        ("use {} as the password", "hunter2"),
        ("my passphrase is {}", "correct horse battery staple"),
        ("my password is {}", "Summer-2027"),
        ("password: {}", "Summer.Time2027"),
        ("Mein Passwort ist {}", "Sommer2027"),
        ("Das WLAN-Passwort für Gäste lautet {}.", "Sommer2027"),
        ("Mi contraseña es {}", "Verano2027"),
        ("La contraseña del wifi es {}", "Verano2027"),
        ("Mon mot de passe est {}", "Soleil2027"),
        ("Minha senha é {}", "Verão2027"),
        ("La mia password è {}", "Estate2027"),
        ("제 비밀번호는 {}입니다", "hunter2"),
        ("パスワードは{}です", "hunter2"),
        ("Мой пароль {}", "hunter2"),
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
        "My boarding pass is LH1234",
        "Boarding pass: LH1234",
        "The bus pass is $45.00 per month",
        "I moved the password to LastPass",
        "The password is in KeePassXC. My password manager is Bitwarden2.",
        "I forgot my password again!",
        "My password is incorrect. The password is expired. The password is case-sensitive.",
        "Mein Passwort ist abgelaufen. Mi contraseña es segura. 비밀번호는 잊어버렸어요",
        "Get an API key: https://console.example.com/settings/keys?tab=v2",
        'Key="exports/customers/2026/january.csv"',
        f's3.get_object(Bucket="b", Key="uploads/{HEX}.png")',
        "cost per token: $0.00002",
        "--- PASS: TestLogin (0.01s)\n--- PASS: TestOAuth2Flow\nPASS: test_login2",
        "The hotkey is Ctrl+Shift+Alt+F12+Enter",
        "const token = authHeader",
        "const token = authHeader && authHeader.split(' ')[1];",
        "connect(user=user, password=password)\nself.password = new_password",
        "  password: hashedPassword\n  password: string;\n  token: req.body.token2",
        f"cache key {HEX}",
        f"The cache key is {HEX}, and cache_key={HEX}",
        f"my key is ssh-ed25519 AAAAC3NzaC1lZDI1NTE5{RANDOM} ada@laptop",
        f"ssh key: ssh-rsa AAAAB3NzaC1yc2E{RANDOM}+{RANDOM}/{RANDOM} ada@laptop",
        f"key fingerprint is SHA256:{RANDOM}abcdefg",
        f"My GPG key is {HEX.upper()}12345678",
        f"gpg --recv-keys {HEX.upper()}12345678",
        f"-----BEGIN PUBLIC KEY-----\n{(RANDOM * 2)[:64]}\n{RANDOM}\n-----END PUBLIC KEY-----",
        f"I fixed the token bug in {HEX}12345678",
        f"https://docs.example.com/document/d/{RANDOM}/edit?usp={RANDOM}",
        f"request id {RANDOM}, reply chatcmpl-{RANDOM}",
        "mysql -h db -P3306 -u root -p shop",
        "docker run -p 8080:80 mysql:8 && mkdir -p build",
        "http://localhost:3000/@ada and http://localhost:8080?to=ada@example.org",
        "secretName: tls-cert-2027\nsecretKeyRef:\n  key: password",
        "docker run --name mysql -p3306:3306 mysql",
        "password VARCHAR(255) NOT NULL",
        "secret: db-creds-v2\nexistingSecret: postgres-auth",
        f"token: 0x{HEX}12345678",
        'ask(prompt, password=not shown)\nKIND_SECRET = "secret"',
        f"Change I{HEX}12345678 sets hide_password=False)}}",
        f"sha512-{RANDOM}+{RANDOM}== my-app/{RANDOM} nightly-backup-{HEX}{HEX}",
        "private_key: ed25519.Ed25519PrivateKey,",
        "pod api-gateway-7d9f8b6c5d-x2k9p crashed",
        f"golang.org/x/text v0.3.0 h1:{RANDOM}+{RANDOM[:6]}=",
        f"PublicKey = {RANDOM}+{RANDOM[:6]}=",
        b64encode(b"Nothing but a plain greeting, which is no secret?>>").decode(),
        "The password is hashed with PBKDF2WithHmacSHA256, or Argon2id",
        f"secret_id = {HEX}, token_hash = {HEX}, password_reset_url = {HEX}",
        "magnet:?xt=urn:btih:" + "UZ7Q3XK5" * 4,
        "Basic authentication is a basic requirement",
        "GPIO pin: 1234, and the key is C#m7",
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


@pytest.mark.parametrize(
    ("message", "later", "stored"),
    [
        ("password: hunter2", "Logging in with hunter2.", "Logging in with {}."),
        ("passcode is 1234", "Use 1234 for Invoice 912345", "Use {} for Invoice 912345"),
        ("passcode is 1234", "It cost 1234.50, on 555-1234", "It cost 1234.50, on 555-1234"),
        ("mysql -h db -P3306", "That is port 3306", "That is port 3306"),
        ("我的密码是hunter2", "好的，hunter2已保存", "好的，{}已保存"),
        ("password: sunshine", "Use sunshine as the password", "Use {} as the password"),
        ("password: sunshine", "Enjoy the sunshine", "Enjoy the sunshine"),
        ("password = 'open sesame now'", "Say open sesame now", "Say {}"),
        ("DB_PASSWORD=postgres", "Give postgres a password", "Give postgres a password"),
    ],
)
def test_a_secret_that_is_repeated_is_removed_there_too(message, later, stored):
    """In a reply or a tool call, where it has no name beside it, and only as a whole token."""
    secrets, expected = scan(message).secrets, stored.format(REDACTED)
    assert sanitize(later, message) == expected
    assert sanitize_arguments({"content": [later]}, secrets) == {"content": [expected]}


@pytest.mark.slow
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
        "a_",
        "Ab1.",
        "Ab1+",
        pytest.param("Vm0w" * 2000 + " ", id="base64 of base64"),
        f"{RANDOM * 2}.",
        "eyJaaaaaaaaaa-",
        "ghp_a.",
        "sk-a/",
        "password='",
        "key-",
        "secret a1 ",
        "cookie: a=",
        f"password={'a' * 120}9\n",
        f"my password is {'a' * 120}é. ",
        "mysql login ",
        "-----BEGIN PRIVATE" + " KEY-----",
    ],
)
def test_a_megabyte_is_searched_to_its_end(unit):
    """Matching that was quadratic in any of these would take hours."""
    text = unit * (990_000 // len(unit))
    assert sanitize(f"{text}\nuse ghp_{RANDOM}").endswith(f"\nuse {REDACTED}")


FRAGMENTS = (
    *("password", "pin", "API_KEY", "token", "secret", "密码", "my ", "--", "İ", "://", "ghp_"),
    *(" is ", "=", ": ", "(", ")", '"', "'", "\n", " ", "@", ">", "</", "hunter2", RANDOM, HEX),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))
def test_only_the_secrets_that_are_returned_are_removed(text):
    """Whatever the text, the rest of it stays, in order."""
    clean, secrets = scan(text)
    assert all(secret and secret in text for secret in secrets)
    assert bool(secrets) == (REDACTED in clean)
    assert re.fullmatch(".+".join(map(re.escape, clean.split(REDACTED))), text, re.DOTALL)
