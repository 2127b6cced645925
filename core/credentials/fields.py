"""Credentials that settings and code assign to a name."""

import re

from hermes_scope.core.credentials.mentions import Mention
from hermes_scope.core.credentials.names import (
    Kind,
)
from hermes_scope.core.credentials.shapes import (
    is_placeholder,
    word_set,
    words_of,
)
from hermes_scope.core.credentials.values import (
    VALUE,
    Span,
    is_app_password,
    is_code,
    is_literal_secret,
    value_of,
)

_FIELD = re.compile(
    rf"""
    (?:\\?["']|[*`]{{1,2}})? \]?
    (?:
        (?P<pair> (?:,?\s{{1,40}}+|,) ["']?[vV]alue["']? [ ]?[:=][ ]?
            | </\w+>\s{{0,40}}+<(?:value|string)> )
        | (?::[ ]?&?\w{{1,12}}+|[ ]string)?[ \t]{{0,40}}+ (?P<equals>=>|:=|\?=|=(?!=)) [ \t]{{0,8}}+
        | [ \t]{{0,8}}+ (?P<colon>[:：]) (?:\*\*)? [ \t]{{0,40}}+
            (?P<below>(?:[|>]-?)?\r?\n\s{{0,16}}+(?:```\w{{0,12}}\n)?)?
        | (?P<call>\( | (?<=["']),[ ]?) (?=["'])
        | (?<!["']) (?P<tag>>) (?:\s{{0,40}}+<[vV]alue>)? (?=[^<\n]{{1,512}}</)
    )
    {VALUE}
    """,
    re.VERBOSE,
)
_LINE_END = re.compile(r"[ \t\r]{0,8}+(?:\n|\Z|#)")
_LINE_START = re.compile(r"(?:\A|\n|[,/|;])[\s*`>-]*(?:[\w-]+ ){0,2}\Z")
_SETTER = re.compile(r"""(?i)(?:define|set|put|add|env|header|environ\.get)\w*\(\s*["']\Z""")
_VARIABLE = re.compile(
    r"(?:\w*_)?(?:password|passwd|pwd?|pass|token|key|hash|value)\d?|\w+_secret|_\w+"
    r"|[A-Za-z]*(?:Password|Pass|Pwd|Secret|Token|Key|Hash|Str|String|Bytes)"
)
_KEYWORDS = word_set("not await new lambda self this")


def in_field(name: Mention) -> Span | None:
    """`name = value`, and its kin in other languages and formats."""
    if not (match := _FIELD.match(name.text, name.stop)):
        return None
    value, span = value_of(match)
    if is_placeholder(value) or value.lower() == name.word.lower():
        return None
    if match["call"] and not _is_setter(name, match["call"]):
        return None
    if match["bare"] and is_code(value):
        return None
    if name.accepts_generated(value):
        return span
    if match["groups"]:
        return span if name.kind is Kind.PASSWORD and is_app_password(value) else None
    if match["below"]:
        is_alone = _LINE_END.match(name.text, match.end()) and not match[0].endswith(":")
        return span if is_alone and name.accepts_stated(value) else None
    if match["bare"] and not (match["tag"] or (match["pair"] and name.word.isupper())):
        return span if _is_bare_secret(name, match, value) else None
    return span if name.kind and is_literal_secret(name.kind, value) else None


def _is_setter(name: Mention, joint: str) -> bool:
    """Whether `f("name", "value")` or `name("value")` gives a value, and is not a list."""
    if joint == "(":
        return name.word.rpartition(".")[2].lower().startswith(("set", "with"))
    return bool(_SETTER.search(name.before))


def _is_bare_secret(name: Mention, match: re.Match[str], value: str) -> bool:
    """Without quotes, a word may be a variable or part of a sentence."""
    if name.kind is Kind.KEY:
        return False
    ends_line = _LINE_END.match(name.text, match.end()) and value == match["bare"]
    if match["equals"]:
        is_tight = name.text[name.stop] == "=" and not name.text[name.stop + 1].isspace()
        is_setting = is_tight and (name.word.isupper() or not name.before.endswith("  "))
        is_setting &= not match["bare"].endswith((",", ")")) and value not in _KEYWORDS
    else:
        is_setting = bool(ends_line and _LINE_START.search(name.before))
    is_data = name.word.isupper() or name.before.endswith(";")  # Or a connection string.
    is_variable = not is_data and _VARIABLE.fullmatch(value)
    if is_setting and not is_variable:
        if name.kind is Kind.PASSWORD:
            return not re.fullmatch(r"\d{1,3}|_?[A-Z]+(?:_[A-Z]+)+", value)
        if name.kind is Kind.SECRET and len(words_of(name.word)) > 1:
            return len(value) >= 4
    return name.accepts_stated(value)
