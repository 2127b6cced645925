"""Find credentials in text, and nothing else.

Every pattern starts at a literal and never backtracks over an unbounded run, so time is linear.
Only single characters repeat possessively: before Python 3.11.5, groups that do can mismatch.
"""

import re

REDACTED = "[REDACTED]"

_ISSUED = re.compile(
    r"""
    -----BEGIN[A-Z ]{0,40}PRIVATE\ KEY[A-Z ]{0,10}-----
        (?:
            (?>[^-]*(?:-(?!----)[^-]*)*) -----END[A-Z ]{1,60}-----
            | (?: (?:\s|\\n){1,16} [\w+/=]{16,}+ )*
        )
    | (?<![\w-]) (?:
        sk-(?=[\w-]{0,80}?[A-Z0-9])[\w-]{16,}+
        | (?: [sr]k_(?:live|test)_ | whsec_ | gh[pousr]_ | github_pat_ | glpat- | xox[a-z]- | xapp-
            | AIza | ya29\. | pypi-AgE | do[opr]_v1_ | shp(?:at|ss)_ | GOCSPX- | tvly- | hsk_
            | sk-(?:proj|ant|or|live|test)-
          ) [\w-]{10,}+
        | (?: hf_ | npm_ | gsk_ | xai- | pplx- | r8_ | ntn_ | sk_ ) [A-Za-z0-9]{20,}+
        | (?: AKIA | ASIA ) [A-Z0-9]{16}\b
        | SG\. [\w-]{16,64}+ \. [\w-]{16,}+
        | eyJ [\w-]{8,}+ \. [\w-]{8,}+ \. [\w-]*+
        | (?:bot)? \d{8,12}+ : [\w-]{35} (?![\w-])
    )
    """,
    re.VERBOSE | re.ASCII,
)

# Each match ends in the secret: all that comes before it, in the match's one group, is kept.
_IN_PLACE = re.compile(
    r"""
    (://[^\s:/@]{0,256}+:) (?!\d++[/?\#]) [^\s/]{1,256} (?=@)
    | (hooks\.slack\.com/services/ | discord(?:app)?\.com/api/webhooks/) [\w/-]++
    | (authorization["']?[ ]?[:=][ ]?["']?(?:bearer|basic|token)[ ]) [\w.~+/=-]++
    | (\bbearer[ ]) (?=[\w.~+/=-]{0,64}?\d) [\w.~+/=-]{16,}+
    | (\bcurl[ ][^\n]{0,200}?(?:-u|--user)[ ]["']?[^\s:]{1,64}+:) [^\s"']++
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)

_PASSWORD = r"pass(?:word|wd|phrase|code)|[_-]pass|pwd|пароль|密码|パスワード"
_KEY = r"secret|token|credentials?|(?:api|access|secret|private|signing|encryption|master)[ _-]?key"
_NAME = re.compile(rf"(?:(?P<password>{_PASSWORD})|{_KEY})\Z", re.IGNORECASE)
_NAMED = re.compile(
    rf"""
    (?P<name>--(?:password|token|api-key)(?=[ ]) | {_PASSWORD} | {_KEY})
    (?P<link>
        (?:\\?["'])? [ \t]{{0,8}}+ (?P<sign>=>|:=|[=:：]) [ \t]{{0,8}}+
        | (?:[ ](?:for|to|of|on)(?:[ ]\S{{1,40}}){{1,4}}?)? [ ](?:is|was):?[ ](?:now[ ])?
        | [ ] | [是は]
    )
    (?:
        (?P<quote>\\?["'`]) (?P<quoted>[^\n]{{1,512}}?) (?P=quote)
        | (?P<bare>[!#-%(-~]{{1,4096}}+)
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# A value that only says where the secret is, or that there is none.
_PLACEHOLDER = re.compile(
    r"\$\{?[A-Z_]+\}?|[<\[{].*[>\]}]|~?/[\w./-]*|\*+|true|false|none|null|yes|no|str|string"
    r"|(?:os|process|self|config|settings)\..*|[\w.]+\(.*",
    re.IGNORECASE,
)
_WORDS = re.compile(r"[A-Za-z][a-z]*(?:[ '_-][a-z]+)*")
_PUNCTUATION = ".,;:)?"


def redact(text: str) -> str:
    """Replace each credential in the text."""
    text = _ISSUED.sub(REDACTED, text)
    text = _IN_PLACE.sub(lambda match: match[match.lastindex or 0] + REDACTED, text)
    pieces, kept_to, position = [], 0, 0
    while match := _NAMED.search(text, position):
        group = "quoted" if match["quote"] else "bare"
        value = match[group] if match["quote"] else match[group].rstrip(_PUNCTUATION)
        if _is_named_secret(match, value):
            pieces += [text[kept_to : match.start(group)], REDACTED]
            kept_to = position = match.start(group) + len(value)
        else:
            position = match.end("name")  # The harmless value may be the next name.
    return "".join(pieces) + text[kept_to:]


def redact_named(name: str, value: str) -> str:
    """Replace a value whose name, as in a mapping or a triple, shows it to be a credential."""
    return REDACTED if _is_credential(name.removesuffix("_is"), value) else value


def _is_credential(name: str, value: str) -> bool:
    named = _NAME.search(name[-32:])
    if not named or not value or _PLACEHOLDER.fullmatch(value[:200]):
        return False
    return bool(named["password"]) or _looks_random(value)


def _is_named_secret(match: re.Match[str], value: str) -> bool:
    name = match["name"]
    if not value or _PLACEHOLDER.fullmatch(value[:200]):
        return False
    if name.startswith("--") or (match["sign"] and _is_credential(name, value)):
        return True
    if match["sign"] == "=":
        return len(value) >= 8 and not value.isdigit()
    if match["link"] == " " or name.lower() == "secret":
        # Prose such as "token v2" or "my secret is Project-7" gives too little reason.
        return _looks_random(value) and (len(value) >= 20 or name.lower().startswith("pass"))
    is_word = _WORDS.fullmatch(value) is not None and not match["quote"]
    return not is_word and _is_credential(name, value)


def _looks_random(value: str) -> bool:
    has_both = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    return len(value) >= 6 and " " not in value and bool(has_both or len(value) >= 24)
