"""Read the value that follows a name, and tell data from code."""

import re

from hermes_scope.core.credentials.names import (
    Kind,
    mentions_password,
)
from hermes_scope.core.credentials.shapes import (
    UUID,
    is_generated,
    is_random,
    is_unlike_words,
    word_set,
)

Span = tuple[int, int]
_SPACELESS = "\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af\uff00-\uffef"
_CHARACTER = rf"""[^\s"`“”{_SPACELESS}]"""
# Where a value with no quotes ends before the next space: at the next parameter, escape or tag.
_BARE_END = re.compile(r"[&;,]\w{1,32}=|\\[nr]|\\\Z|</")
VALUE = rf"""(?:
    (?:[bru]|SecretStr\()? (?P<quote>\\?["']|`|\*\*) (?![,)]\s|\)|[ ][+%])
        (?P<quoted>[^\n]{{0,512}}?) (?P=quote)
    | [“„«‘「] (?P<cited>[^\n]{{0,512}}?) [”“»’」]
    | (?P<groups>[a-z]{{4}}(?:[ ][a-z]{{4}}){{3}}) (?![ ]?\w)
    | (?P<bare>{_CHARACTER}{{1,128}}+)
)"""
_REST = re.compile(rf"{_CHARACTER}*+")
_PUNCTUATION = ".,;:)}?'*"
ABOUT_CREDENTIALS = re.compile(r"pass(?:w|phrase|\b)|pwd|secret|token|key|cred|hash", re.I)
_CODE = re.compile(
    r"""
    </?[a-z]+ | [(\[{].* | [\w.]+(?:Key|Token)(?:[A-Z][a-z]+)?
    | [!&*@:]* (?![A-Z]\w*\d) [A-Za-z_$][\w$]* (?:(?:\??\.|->|::)[A-Za-z_$]\w*)*
        (?: [(\[](?!\d+[A-Za-z]).* | <[A-Za-z]+[>,]* | \|[a-zN]+ )
    | [&*!]? [A-Za-z_$]\w* (?:(?:\??\.|->|::)[A-Za-z_]\w*+)+
        (?:(?<!\d)|(?<=password\d)|(?<=token\d)) !?
    """,
    re.VERBOSE,
)
_SSH_KEY = re.compile("AAAA(?:B3Nza|C3Nza|E2Vj)")
_SMALL_WORDS = word_set("that this with from have been very more than when your only just")


def value_of(match: re.Match[str]) -> tuple[str, Span]:
    """The value, cut to a length that is quick to judge, and where the whole of it is."""
    group = next(g for g in ("quoted", "cited", "groups", "bare") if match[g] is not None)
    start, stop = match.span(group)
    if group != "bare":
        return match[group], (start, stop)
    value = _bare_value(match["bare"].lstrip("'"))
    start = stop - len(match["bare"].lstrip("'"))
    if len(value) >= 120 and is_generated(value) and (rest := _REST.match(match.string, start)):
        return value, (start, start + len(_bare_value(rest[0])))
    return value, (start, start + len(value))


def _bare_value(text: str) -> str:
    return _BARE_END.split(text, maxsplit=1)[0].rstrip(_PUNCTUATION)


def is_literal_secret(kind: Kind, value: str) -> bool:
    """Judge a value that is plainly data, as one in quotes is."""
    is_label = ABOUT_CREDENTIALS.search(value) and re.fullmatch(r"[A-Z_]+|[a-z_]+|.* .*", value)
    if len(value) < 3:
        return False
    if kind is Kind.PASSWORD:
        if " " in value:
            is_sentence = value[-1] in ".: " or (value[0].isupper() and value.count(" ") >= 4)
            return not (is_sentence or is_label or mentions_password(value))
        return not (is_label and ("_" in value or value.isupper()))
    if kind is Kind.SECRET and " " not in value:
        return len(value) >= 6 and value != "secret" and not (is_label and value.isupper())
    if kind is Kind.KEY:
        return is_random(value, 16)
    return is_generated(value) or (is_mixed(value) and (kind is not Kind.TOKEN or len(value) >= 8))


def is_mixed(value: str) -> bool:
    """Whether a value has both letters and digits, in a way that no word or measure has."""
    return is_unlike_words(value) and bool(re.search(r"\d", value) and re.search(r"[^\W\d]", value))


def is_app_password(value: str) -> bool:
    """Google and Apple show these as four groups of four letters."""
    groups = value.split()
    return [len(group) for group in groups] == [4] * 4 and _SMALL_WORDS.isdisjoint(groups)


def is_code(value: str) -> bool:
    return bool(_CODE.fullmatch(value)) and not is_random(value, 20)


def is_reference(value: str) -> bool:
    """Whether a value that looks generated is a path or a public key."""
    if _SSH_KEY.match(value):
        return True
    has_folder = "/" in value and (UUID.search(value) or re.search(r"(?:\A|/)[a-z]{4,}/", value))
    return bool(has_folder or value.startswith("//") or re.search(r"\.[a-z]{2,7}\d?\Z", value))
