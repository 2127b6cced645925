"""How much a name, such as `DB_PASSWORD` or "cache key", says about its value."""

import re
from enum import Enum, auto
from itertools import takewhile

from hermes_scope.core.credentials.shapes import word_set, words_of

FOREIGN_PASSWORDS = (
    "passwort", "kennwort", "contraseña", "contrasena", "mot de passe", "senha", "palavra-passe",
    "wachtwoord", "lösenord", "passord", "adgangskode", "salasana", "hasło", "heslo", "jelszó",
    "şifre", "parola d'ordine", "kata sandi", "mật khẩu", "пароль", "κωδικός", "סיסמה",
    "كلمة المرور", "كلمة السر", "पासवर्ड", "รหัสผ่าน",
    "密码", "密碼", "パスワード", "비밀번호", "비번", "암호",
)  # fmt: skip
STEMS = (
    "pass",
    "pw",
    "psk",
    "secret",
    "token",
    "key",
    "cred",
    "auth",
    "sess",
    "pat",
    "pin",
    "bearer",
    "login",
    "api",
    "licen",
)
"""Every English name of a credential holds one of these."""

_PASSWORD = re.compile(r"pass(?:word|wd|phrase|code)\Z|(?:store|key|db|bind|root)(?:pass|pw)\Z")
_PASSWORD_TALK = ("passw", "passphrase", "passcode", "secret", "credential", "login", "log in")
_SHORT_PASSWORDS = frozenset({"pass", "pwd", "pw", "psk", "pin"})
_TOKEN = re.compile(
    r"token\Z|\Acreds?\Z|credentials?\Z"
    r"|(?:api|access|auth|private|master|encryption|license|licence|account|subscription)keys?\Z"
)
_KEY = re.compile(
    r"keys?\Z|\A(?:auth|authorization|pat|tokens|secrets|bearer|login|api|licen[cs]e)\Z"
)
_QUALIFIED = re.compile(r"\b(?:token|secret|password|api ?key|access key) ")
_ABOUT = word_set("arn ref path uri endpoint version prefix pattern regex chars owner mint account")
_SESSION_COOKIE = re.compile(r"\w*SESS(?:ION)?ID|sessionid|_\w+_session")
# Words that may follow the one that matters, as in DB_PASSWORD_PROD.
_SUFFIXES = word_set(
    "prod production dev staging stage test live old new value val data base b hex plain string "
    "str is v primary secondary admin root"
)
# What is not secret, whatever else its name says.
_PUBLIC = word_set(
    "public pub pubkey publishable gpg pgp recv signingkey fingerprint thumbprint md sha hash "
    "checksum digest integrity commit address contract mint cache cached idempotency"
)
_INDEX_KEYS = word_set(
    "partition foreign sort row object bucket s host dedup dedupe lookup routing site redis "
    "memcached dict dictionary map unique index issue query react kms"
)
_INDEX_TOKENS = word_set("page next continuation cursor sync idempotency")
_IDS = word_set(
    "id ids uuid guid nonce etag file folder url slug state base encoded h wallet cid trace"
)


class Kind(Enum):
    PASSWORD = auto()
    """Chosen by a person, so it may be any text."""
    SHORT_PASSWORD = auto()
    """`pass`, `pin` and `pwd` have other meanings too."""
    SECRET = auto()
    """Often chosen by a person, in a program's settings."""
    TOKEN = auto()
    """Issued by a machine."""
    KEY = auto()
    """A credential only if its value looks generated."""


def kind_of(name: str, before: str = "") -> Kind | None:
    """What a name is the name of. `before` is the few words that precede it."""
    if any(word in name.lower() for word in FOREIGN_PASSWORDS):
        return Kind.PASSWORD
    words = list(takewhile(lambda word: word != "for", words_of(name)))  # As in TOKEN_FOR_CI.
    while len(words) > 1 and (words[-1] in _SUFFIXES or words[-1].isdigit()):
        words.pop()
    if not words:
        return None
    last, earlier = words[-1], [*words_of(before), *words[:-1]]
    pair = "".join(earlier[-1:]) + last
    if _PASSWORD.search(last) or pair in ("passphrase", "password", "passcode"):
        return Kind.PASSWORD
    if last in _SHORT_PASSWORDS or pair == "pincode":
        return Kind.SHORT_PASSWORD
    if last == "secret" and {*earlier[-1:]} & {"existing", "tls", "pull"}:
        return None  # In Kubernetes, the name of one.
    if last.endswith("secret") or pair.endswith("secretkey"):
        return Kind.SECRET
    if _TOKEN.search(last) or _TOKEN.search(pair):
        return None if last == "token" and _INDEX_TOKENS & {*earlier[-1:]} else Kind.TOKEN
    if _KEY.search(last) or _SESSION_COOKIE.fullmatch(name):
        qualifiers = [word for word in earlier if word.isalpha()]
        is_index = last.startswith("key") and _INDEX_KEYS & {*qualifiers[-1:]}
        return None if is_index or _PUBLIC & {*earlier[-3:], last} else Kind.KEY
    return Kind.KEY if _is_qualified(words) else None


def _is_qualified(words: list[str]) -> bool:
    """As in `GITHUB_TOKEN_READONLY`, whose last words say which one, and not what about it."""
    is_named = _QUALIFIED.search(" ".join(words))
    return bool(is_named) and (_PUBLIC | _IDS | _INDEX_TOKENS | _ABOUT).isdisjoint(words)


def mentions_password(text: str) -> bool:
    lowered = text.lower()
    return any(word in lowered for word in (*_PASSWORD_TALK, *FOREIGN_PASSWORDS))


def names_public_value(before: str) -> bool:
    """Whether the words that lead up to a value make it an id, a hash or the like."""
    return is_public(before) or not _IDS.isdisjoint(words_of(before)[-3:])


def is_public(text: str) -> bool:
    """Whether the words near a value say that it is no secret."""
    return not _PUBLIC.isdisjoint(words_of(text))
