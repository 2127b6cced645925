"""Find credentials in text, and nothing else.

Every pattern starts at a literal and never backtracks over an unbounded run, so time is linear.
Only single characters repeat possessively: before Python 3.11.5, groups that do can mismatch.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from hermes_scope.core.credentials import NAME, Link, is_credential, is_unlike_words

REDACTED = "[REDACTED]"

_ISSUED = re.compile(
    r"""
    -----BEGIN[A-Z ]{0,40}PRIVATE\ KEY[A-Z ]{0,10}-----
        (?:
            (?>[^-]*(?:-(?!----)[^-]*)*) -----END[A-Z ]{1,60}-----
            | (?: (?:\s|\\n){1,16} [\w+/=]{16,}+ )*
        )
    | (?<![\w-]) (?:
        sk-(?=[\w-]{0,80}?\w{12})(?=[\w-]{0,80}?[A-Z0-9])[\w-]{16,}+
        | (?: [sr]k_(?:live|test)_ | whsec_ | gh[pousr]_ | github_pat_ | glpat- | xox[a-z]- | xapp-
            | AIza | ya29\. | pypi-AgE | do[opr]_v1_ | shp(?:at|ss)_ | GOCSPX- | tvly- | hsk_
            | sb_secret_
            | sk-(?:proj|ant|or|live|test)-
          ) [\w-]{10,}+
        | (?: hf_ | npm_ | gsk_ | xai- | pplx- | r8_ | ntn_ | sk_ ) [A-Za-z0-9]{20,}+
        | (?: AKIA | ASIA ) [A-Z0-9]{16}\b
        | SG\. [\w-]{16,64}+ \. [\w-]{16,}+
        | eyJ [\w-]{8,}+ \. [\w-]{8,}+ \. [\w-]*+
        | [MNO][\w-]{23,27}+ \. [\w-]{6}+ \. [\w-]{27,}+
        | (?:bot)? \d{8,12}+ : [\w-]{35} (?![\w-])
    )
    """,
    re.VERBOSE | re.ASCII,
)

# Each match ends in the secret: all that comes before it, in the match's one group, is kept.
_IN_PLACE = re.compile(
    r"""
    (://[^\s:/@]{0,256}+:) (?!\d++[/?\#]) [^\s/]{1,256} (?=@)
    | (https?://) (?=[a-z]{0,64}\d) \w{20,256}+ (?=@)
    | (\bmysql(?:dump|admin)?[ ][^\n]{0,200}?(?<=[ ])-p | \bsshpass[ ]-p[ ]?) [^\s]++
    | (identified[ ]by[ ]') [^'\n]{1,256}+
    | (hooks\.slack\.com/services/ | discord(?:app)?\.com/api/webhooks/) [\w/-]++
    | (authorization["']?[ ]?[:=][ ]?["']?(?:bearer|basic|token)[ ]) [\w.~+/=-]++
    | (\bbearer[ ]) (?=[\w.~+/=-]{0,64}?\d) [\w.~+/=-]{16,}+
    | (\bcurl[ ][^\n]{0,200}?(?:-u|--user)[ ]["']?[^\s:]{1,64}+:) [^\s"']++
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)

_NAME = re.compile(rf"{NAME}(?:_is|_for_\w+)?\Z", re.IGNORECASE)
_SPACELESS = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_CHARACTER = rf"""(?![&;,]\w{{1,32}}=)[^\s"`“”<{_SPACELESS}]"""
_NAMED = re.compile(
    rf"""
    (?P<name>{NAME})
    (?:[ ](?:for|to|of|on)(?:[ ][^\s:]{{1,40}}){{1,4}}?(?=:|[ ]is[ ]|[ ]was[ ]))?
    (?:
        (?:\\?["']|[*`]{{1,2}})? [ \t]{{0,8}}+ (?: (?P<equals>=>|:=|=(?!=)) | (?P<colon>[:：]) )
            (?:\*\*)? [ \t]{{0,8}}+ (?P<below>\n\s{{0,8}}+(?:```\w{{0,12}}\n)?)?
        | (?P<verb> (?:[ ](?:is|was|to|[-—|])|'s) :? [ ] (?:now[ ])? | [是は>] )
        | [ ]
    )
    (?:
        (?: (?P<quote>\\?["'`]) | “ ) (?P<quoted>[^\n]{{1,512}}?) (?(quote)(?P=quote)|”)
        | (?P<bare>(?:{_CHARACTER}){{1,128}})
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_REST = re.compile(rf"(?:{_CHARACTER})*")
_LINE_END = re.compile(r"[ \t\r]{0,8}(?:\n|\Z)")
_PUNCTUATION = ".,;:)?'*"
_MAX_ECHOES = 32


class Redacted(NamedTuple):
    text: str
    secrets: tuple[str, ...]
    """What was taken out. Keep it in memory only."""


def redact(text: str) -> Redacted:
    """Replace each credential in a text."""
    pieces, secrets, kept_to = [], [], 0
    for start, stop in _spans(text):
        if start >= kept_to:
            pieces += [text[kept_to:start], REDACTED]
        secrets.append(text[start:stop])
        kept_to = max(kept_to, stop)
    return Redacted("".join(pieces) + text[kept_to:], tuple(dict.fromkeys(secrets)))


def redact_echoes(text: str, secrets: Iterable[str]) -> str:
    """Replace secrets that were found elsewhere, where they stand as whole tokens."""
    for secret in islice(filter(is_unlike_words, secrets), _MAX_ECHOES):
        if secret in text:
            text = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", REDACTED, text)
    return text


def redact_named(name: str, value: str) -> str:
    """Replace a value whose name, as in a mapping or a triple, shows it to be a credential."""
    named = _NAME.search(name[-48:])
    link = Link.STATED if " " in value else Link.FIELD
    return REDACTED if named and is_credential(named, link, value[:512]) else value


def _spans(text: str) -> list[tuple[int, int]]:
    spans = [match.span() for match in _ISSUED.finditer(text)]
    spans += [(m.end(m.lastindex or 0), m.end()) for m in _IN_PLACE.finditer(text)]
    return sorted([*spans, *_named_spans(text)])


def _named_spans(text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while match := _NAMED.search(text, position):
        position = match.end("name")  # A harmless value may be the next name.
        value = match["quoted"] or match["bare"].rstrip(_PUNCTUATION)
        if not is_credential(match, _link(match), value):
            continue
        start = match.start("quoted" if match["quoted"] else "bare")
        if rest := match["bare"] and _REST.match(text, start):  # It was judged by its start.
            value = rest[0].rstrip(_PUNCTUATION)
        position = start + len(value)
        yield start, position


def _link(match: re.Match[str]) -> Link:
    if match["below"]:
        return Link.STATED
    is_set_off = match["quoted"] or (match["colon"] and _LINE_END.match(match.string, match.end()))
    is_option = match.string.endswith("--", 0, match.start()) and len(match["bare"] or "") >= 6
    if match["equals"] or is_set_off or is_option:
        return Link.FIELD
    return Link.STATED if match["colon"] or match["verb"] else Link.BESIDE
