"""Credentials that are known by their place in a URL, a header, a command or a call."""

import re
from collections.abc import Iterator

from hermes_scope.core.credentials.shapes import is_placeholder

_ARGUMENT = r"""(?:"([^"\n]{1,256})"|'([^'\n]{1,256})'|(?!\d++:\d)([^\s"'`-][^\s"'`]{0,512}+))"""
_SAME_COMMAND = r"(?:[^\n|;&]|\\\n){0,200}?"
_LINE_END = r"(?=[ \r]*+(?:\n|\Z))"
_LITERAL = r"""["'][^"'\n]{0,200}["']\s*,\s*"""
_LAST_LITERAL = r"""["']([^"'\n]{1,128})["']"""
# A phrase of words drawn at random, unlike a sentence, has no short or common one.
_RARE_WORD = r"(?!(?:the|and|for|with|are|was|your|but|not|too|very|way|than)\b)[a-z]{3,9}\b"
_SEED_WORDS = rf"""
    (?i:[ _-]?(?:phrase|words))? ["']? (?:[ ]is:?|[ ]?[:=]) \s{{0,4}}+ ["']?
    ({_RARE_WORD}(?:[ ]{_RARE_WORD}){{11,23}})
"""

# Each rule has a literal that its matches start with, in lower case, and the rest of the pattern.
# The secret is the one group that takes part in a match.
_RULES = {
    "://": r"""
        [^\s:/@"'<>]{0,128}+ : (?!\d{1,5}(?:[/?\#]|\W*\s)) ([^\s"'<>`]{1,256}?)
            @(?=[\w\[$%{(<][^\s@/"']{0,256}+(?!@))
        | (?=[A-Za-z_-]{0,64}\d) ([\w-]{20,256}+) :? @
        | [\w.-]{1,100}\.(?:infura\.io|alchemy\.com|alchemyapi\.io)/v\d/ ([\w-]{20,}+)
        | (?:\w+\.)?discord(?:app)?\.com/api/webhooks/ (\d[\w/-]++)
        | [\w.-]{1,100}\.office(?:365)?\.com/webhook\w*+/ ([\w@/-]{30,}+)
        | [\w.:-]{1,100}+/hooks/ ((?=[a-z]*\d)[a-z0-9]{26})\b
    """,
    "hooks.": r"""
        (?:slack\.com/(?:services|workflows|triggers)|zapier\.com/hooks/catch)/ ([\w+/-]{12,}+)
    """,
    "|": r"(?<=\d{15}\|) ([\w-]{27,32}+) (?![\w|-])",  # After a Facebook app's id.
    "authorization": r"""
        ["'\]]{0,2}[ ]?[:=,][ ]?["']?
        (?i:bearer|basic|token|bot|digest|ntlm|negotiate|[\w-]{0,20}(?:key|token))[ ]
        (?![a-z_-]*+(?![\w.~+/=-])|[A-Z_]++(?![\w.~+/=-])|[A-Z][a-z]++\b) ([\w.~+/=:|-]{6,}+)
    """,
    "bearer ": r"(?=[\w.~+/=-]{0,64}?\d) ([\w.~+/=|-]{16,}+)",
    "_session=": r"(?=[\w.%-]{0,64}?\d) ([\w.%-]{24,}+)",
    "cookie": r"""
        ["']?:[ ]?["']? (?=[^\n"']{0,512}?=[\w.%+/-]{6})
        ([\w.%-]{1,64}+=[^\s"';]*+ (?:;[ ]?(?!(?i:path|domain|expires|max-age|samesite)=)
            [\w.%-]++=[^\s"';]*+)*)
    """,
    # A password's hash, as crypt(3) and its imitators write it, can be cracked at leisure.
    "$": r"""
        (?:2[abxy]|[15689y]|apr1|argon2\w*+|scrypt|pbkdf2[\w-]*+|krb5\w++)\$ ([\w$./+=,@:*-]{28,}+)
    """,
    "passphrase is ": rf"({_RARE_WORD}(?:[ ]{_RARE_WORD}){{3,11}})(?=[.,!]|[ ]*(?:\n|\Z))",
    "mnemonic": _SEED_WORDS,
    "seed": _SEED_WORDS,
    "recovery": _SEED_WORDS,
    "00d": r"(?<!\w...) [A-Za-z0-9]{9,15}! ([\w.]{24,}+)",  # A Salesforce session.
    "sig=": r"(?<=[?&;]sig=) ([\w%+/=-]{16,}+)",
    "signature=": r"(?<=[?&-]signature=|[?&-]Signature=) ([\w%+/=-]{16,}+)",
    "curl ": rf"""
        {_SAME_COMMAND}(?<=\s)(?:-[a-zA-Z]?[uU]|--(?:proxy-)?user)
        [ =]?["']?[^\s:]{{0,128}}+:([^\s"']++)
    """,
    "mysql": rf"""\w{{0,6}}+(?=[ ]){_SAME_COMMAND}[ ]-p{_ARGUMENT}""",
    "mariadb": rf"""[\w-]{{0,6}}+(?=[ ]){_SAME_COMMAND}[ ]-p{_ARGUMENT}""",
    "mongo": rf"""\w{{0,7}}+(?=[ ]-|[ ]\S+[ ]-){_SAME_COMMAND}[ ]-p[ ]{_ARGUMENT}""",
    "login ": rf"(?:{_SAME_COMMAND}[ ])?-p[ =]{_ARGUMENT}",
    "schtasks ": rf"{_SAME_COMMAND}[ ]/[rR][pP][ ]{_ARGUMENT}",
    "net use ": rf"{_SAME_COMMAND}[ ]/user:\S++[ ](?![/*]){_ARGUMENT}",
    "snmp-server community ": _ARGUMENT,
    "enable secret ": r"\d[ ](\S++)",
    "echo ": rf"{_ARGUMENT}[ ]?\|[ ]?(?:sudo[ ]-S|docker[ ]login)",
    "sshpass ": rf"-p[ ]?{_ARGUMENT}",
    "redis-cli": rf"{_SAME_COMMAND}[ ]-a[ ]{_ARGUMENT}",
    "sqlcmd": rf"{_SAME_COMMAND}[ ]-P[ ]?{_ARGUMENT}",
    "psexec": rf"{_SAME_COMMAND}[ ]-p[ ]{_ARGUMENT}",
    "ldap": rf"[a-z]{{3,6}}(?=[ ]-){_SAME_COMMAND}[ ]-w[ ]{_ARGUMENT}",
    "htpasswd ": rf"-\w{{0,4}}b\w{{0,4}}[ ](?:\S++[ ]){{1,2}}{_ARGUMENT}{_LINE_END}",
    "requirepass ": _ARGUMENT + _LINE_END,
    "machine ": r"\S++\s++login\s++\S++\s++password\s++(\S++)",
    "identified ": r"(?i:(?:with[ ]\w++[ ])?by)[ ]'([^'\n]{1,256}+)",
    "convertto-securestring ": rf"(?i:-string[ ])?{_LAST_LITERAL}",
    "connect": rf"(?:ion)?\(\s*(?:{_LITERAL}){{2}}{_LAST_LITERAL}",
    "mysqli(": rf"\s*(?:{_LITERAL}){{2}}{_LAST_LITERAL}",
    "pdo(": rf"\s*(?:{_LITERAL}){{2}}{_LAST_LITERAL}",
    "credential]::new(": rf"\s*{_LITERAL}{_LAST_LITERAL}",
    "login(": rf"\s*{_LITERAL}{_LAST_LITERAL}",
    "auth": rf"(?:[ ]?=[ ]?|entication)?\(\s*{_LITERAL}{_LAST_LITERAL}\s*\)",
    "credential": rf"s?\(\s*{_LITERAL}{_LAST_LITERAL}\s*[,)]",
}


def spans(text: str, lowered: str) -> Iterator[tuple[int, int]]:
    for literal, rest in _RULES.items():
        start = lowered.find(literal)
        while start >= 0:
            position = start + len(literal)
            # Each is compiled when first needed, and `re` keeps it.
            if match := re.compile(rest, re.VERBOSE | re.ASCII).match(text, position):
                group = match.lastindex or 0
                if not is_placeholder(match[group][:512]):
                    yield match.span(group)
                position = match.end()
            start = lowered.find(literal, position)
