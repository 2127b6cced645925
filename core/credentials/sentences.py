"""Credentials that a sentence or a command line states."""

import re

from hermes_scope.core.credentials.mentions import OWNED, Mention
from hermes_scope.core.credentials.names import (
    Kind,
    is_public,
)
from hermes_scope.core.credentials.shapes import (
    is_placeholder,
    is_unlike_words,
)
from hermes_scope.core.credentials.values import (
    ABOUT_CREDENTIALS,
    VALUE,
    Span,
    is_app_password,
    is_code,
    is_mixed,
    value_of,
)

_IS = (
    r"is|was|will[ ]be|should[ ]be|would[ ]be|to|as|ist|lautet|war|es|era|será|est|sera|é|è|är|er"
    r"|to[ ]jest|je|adalah|là|это|هي|היא|είναι|[-–—|]|->|→"
)
_SENTENCE = re.compile(
    rf"""
    (?:\*\*|`(?!`))?
    (?:
        (?: [ ](?:for|to|of|on|at|in|i|f[üo]r|vom?|zum|des?|del|du|d[oa]|para|pour|per|voor|от|для)
            (?:[ ][^\s:]{{0,40}}[^\s:.,?!]){{1,4}}? | [ ]\([\w .-]{{1,40}}\) )??
        (?: [ ](?P<verb>{_IS})(?:[ ]?:)?[ ] | (?P<colon>[ ]?:)[ ] | (?:,[ ]it)?['’]s[ ] )
        (?:(?:now|still|just|simply|actually|set[ ]to|changed[ ]to|jetzt|ahora|agora)[ ])?
        | (?P<particle>[ ]?[是为為は는은이가]|[ ]?คือ) [ :：]{{0,2}}+
        | (?P<space>[ \t]{{1,8}}+)
    )
    (?-i:{VALUE})
    """,
    re.VERBOSE | re.IGNORECASE,
)
_VALUE_FIRST = re.compile(
    r"""(?<![^\s"'`])([^\s"'`]++)["'`]? (?:is|as) (?:my|the|our|your) (?:\w+ ){0,2}\Z"""
)
_CLAUSE_END = re.compile(r"[.,!]|[ ]*+(?:\n|\Z)|[ ](?:for|to|on|and|now)\b")
_SENTENCE_END = re.compile(r"[.!]?(?:[ \t]*+\n|\s*+\Z)|[.,!] ")
_CHANGE = re.compile(r"\b(?:chang|set|reset|updat|switch)", re.IGNORECASE)
_MENTIONED_OPTION = re.compile(
    r"(?i)(?:\b(?:the|an?|use|using|with|pass|passing|via|or|and|if) |[`\"])-[\w-]+\Z|--(?:no|ask)-"
)
_DECLARATION = re.compile(r"(?i)\b(?:with|login|encrypted|(?:user|role) \S+) \Z|\A\s*\Z")
_CAMEL_CASE = re.compile(r"[A-Z]?[a-z]{2,}+(?:[A-Z][a-z]{2,}+)+!?")
# What people say of a password, as opposed to what it is.
_DESCRIPTION = re.compile(
    r".{0,5}|.*(?:ed|ing|ble|ly|ive|ous|al|ful|less|[ae]nt|ory|ary|ic|ish|er|est|where|thing|en)"
    r"|(?:in|un)?(?:correct|valid|secure|safe|known|set|clear)|strong|unique|simple|complex|random"
    r"|secret|private|enough|common|plain(?:text)?|cleartext|(?:low|upp)ercase|garbage|stupid|inside"
    r"|lengthy|tricky|obsolete|insane|mine|theirs|default|perfect|okay|online|offline|behind"
)


def in_sentence(name: Mention) -> Span | None:
    """As in "my password is …", or an option and its argument."""
    if not (match := _SENTENCE.match(name.text, name.stop)):
        return None
    value, span = value_of(match)
    if is_placeholder(value) or is_code(value):
        return None
    if name.accepts_generated(value) and not is_public(name.text[name.stop : span[0]]):
        return span
    verb = (match["verb"] or "").lower()
    if name.kind is Kind.PASSWORD and not match["space"] and verb not in ("to", "as"):
        return span if _is_stated_password(name, match, value) else None
    if match["space"] and name.word.startswith("-") and name.kind is not Kind.KEY:
        is_argument = not _MENTIONED_OPTION.search(name.before + name.word)
        is_word = name.kind is Kind.PASSWORD and is_argument and len(value) >= 6
        return span if is_word or name.accepts_stated(value) else None
    if name.kind is Kind.PASSWORD and verb and _CHANGE.search(name.before):
        return span if not match["bare"] or is_unlike_words(value) else None
    if name.kind is Kind.PASSWORD:
        is_declared = match["quote"] in ("'", '"') and _DECLARATION.search(name.before)
        return span if match["space"] and (is_declared or is_mixed(value)) else None
    is_variable = name.before.endswith("ENV ")  # A Dockerfile needs no `=`.
    is_token = name.kind is Kind.TOKEN and (is_variable or not match["space"])
    return span if is_token and name.accepts_stated(value) else None


def before_name(name: Mention) -> Span | None:
    """As in "… is my password"."""
    if not (_CLAUSE_END.match(name.text, name.stop) and OWNED.search(name.before)):
        return None
    match = _VALUE_FIRST.search(name.text, max(name.start - 160, 0), name.start)
    if not match or is_placeholder(value := match[1]):
        return None
    is_secret = is_mixed(value) if name.kind is Kind.PASSWORD else name.accepts_generated(value)
    return match.span(1) if is_secret else None


def _is_stated_password(name: Mention, match: re.Match[str], value: str) -> bool:
    if match["groups"]:
        return is_app_password(value)
    if not match["bare"]:
        return match["quote"] != "**" or is_unlike_words(value)
    if is_unlike_words(value):
        return True
    is_last = _SENTENCE_END.match(name.text, match.start("bare") + len(value.rstrip("!")))
    is_english = match["verb"] in ("is", "will be") and OWNED.search(name.before)
    if not is_last or len(value) < 6:
        return False
    if match["verb"] and ":" in name.text[match.end("verb") : match.start("bare")]:
        return True
    if _CAMEL_CASE.fullmatch(value):
        return not ABOUT_CREDENTIALS.search(value)
    is_phrase = value.count("-") >= 3
    return bool(is_english) and (
        is_phrase or (value.isalpha() and not _DESCRIPTION.fullmatch(value.lower()))
    )
