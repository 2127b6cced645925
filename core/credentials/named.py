"""Credentials that are known by what they are called, in settings, code or a sentence.

The less that the name and what joins it to the value say, the more the value's form must.
"""

import re
from collections.abc import Iterator

from hermes_scope.core.credentials.names import (
    FOREIGN_PASSWORDS,
    STEMS,
    Kind,
    is_public,
    kind_of,
    names_public_value,
)
from hermes_scope.core.credentials.shapes import (
    UUID,
    end_of_wrapped,
    is_generated,
    is_placeholder,
    is_random,
    is_unlike_words,
    word_set,
    words_of,
)

Span = tuple[int, int]

_STEM = re.compile("|".join([*FOREIGN_PASSWORDS, *STEMS]))
_NAME_START = re.compile(r"[A-Za-z0-9_.-]{0,48}", re.ASCII)
_NAME_END = re.compile(r"[A-Za-z0-9_]{0,48}+(?:-[A-Za-z]{1,16}+){0,3}|", re.ASCII)
_SPACELESS = "\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af\uff00-\uffef"
_CHARACTER = rf"""[^\s"`“”{_SPACELESS}]"""
# Where a value with no quotes ends before the next space: at the next parameter, escape or tag.
_BARE_END = re.compile(r"[&;,]\w{1,32}=|\\[nr]|\\\Z|</")
_VALUE = rf"""(?:
    (?:[bru]|SecretStr\()? (?P<quote>\\?["']|`|\*\*) (?![,)]\s|\)|[ ][+%])
        (?P<quoted>[^\n]{{0,512}}?) (?P=quote)
    | [“„«‘「] (?P<cited>[^\n]{{0,512}}?) [”“»’」]
    | (?P<groups>[a-z]{{4}}(?:[ ][a-z]{{4}}){{3}}) (?![ ]?\w)
    | (?P<bare>{_CHARACTER}{{1,128}}+)
)"""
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
    {_VALUE}
    """,
    re.VERBOSE,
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
    (?-i:{_VALUE})
    """,
    re.VERBOSE | re.IGNORECASE,
)
_VALUE_FIRST = re.compile(
    r"""(?<![^\s"'`])([^\s"'`]++)["'`]? (?:is|as) (?:my|the|our|your) (?:\w+ ){0,2}\Z"""
)
_CLAUSE_END = re.compile(r"[.,!]|[ ]*+(?:\n|\Z)|[ ](?:for|to|on|and|now)\b")
_ENCODED = re.compile(r"[A-Za-z0-9+/\r\n]++")
_REST = re.compile(rf"{_CHARACTER}*+")
_NEARBY = re.compile(r"(?<![\w/+.%-])[\w+/~-][\w+/~.-]{19,}+=*+", re.ASCII)
_LINE_END = re.compile(r"[ \t\r]{0,8}+(?:\n|\Z|#)")
_LINE_START = re.compile(r"(?:\A|\n|[,/|;])[\s*`>-]*(?:[\w-]+ ){0,2}\Z")
_SENTENCE_END = re.compile(r"[.!]?(?:[ \t]*+\n|\s*+\Z)|[.,!] ")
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
_ABOUT_CREDENTIALS = re.compile(r"pass(?:w|phrase|\b)|pwd|secret|token|key|cred|hash", re.I)
_VARIABLE = re.compile(
    r"(?:\w*_)?(?:password|passwd|pwd?|pass|token|key|hash|value)\d?|\w+_secret|_\w+"
    r"|(?:[A-Z]?[a-z]+)*(?:Password|Pass|Pwd|Secret|Token|Key|Hash|Str|String|Bytes)"
)
_CHANGE = re.compile(r"\b(?:chang|set|reset|updat|switch)", re.IGNORECASE)
_QUALIFIED = re.compile(r"[?&]\Z|[A-Za-z](?<!const)(?<!let)(?<!var) \Z")
_MENTIONED_OPTION = re.compile(
    r"(?i)(?:\b(?:the|an?|use|using|with|pass|passing|via|or|and|if) |[`\"])-[\w-]+\Z|--(?:no|ask)-"
)
_DECLARATION = re.compile(r"(?i)\b(?:with|login|encrypted|(?:user|role) \S+) \Z|\A\s*\Z")
_SLUG = re.compile(r"(?:(?:[A-Za-z]+\d?|[\d.]+[a-z]?)(?:[-_]|\Z)){2,}")
_OWNED = re.compile(r"\b(?:my|our|the|his|her|their)\b", re.IGNORECASE)
# What people say of a password, as opposed to what it is.
_DESCRIPTION = re.compile(
    r".{0,5}|.*(?:ed|ing|ble|ly|ive|ous|al|ful|less|[ae]nt|ory|ary|ic|ish|er|est|where|thing|en)"
    r"|(?:in|un)?(?:correct|valid|secure|safe|known|set|clear)|strong|unique|simple|complex|random"
    r"|secret|private|enough|common|plain(?:text)?|cleartext|(?:low|upp)ercase|garbage|stupid|inside"
    r"|lengthy|tricky|obsolete|insane|mine|theirs|default|perfect|okay|online|offline|behind"
)
_SMALL_WORDS = word_set("that this with from have been very more than when your only just")
_KEYWORDS = word_set("not await new lambda self this")
_PUNCTUATION = ".,;:)}?'*"
_SSH_KEY = re.compile("AAAA(?:B3Nza|C3Nza|E2Vj)")
_REACH = 100


def spans(text: str, lowered: str) -> Iterator[Span]:
    position = 0
    while stem := _STEM.search(lowered, position):
        start, position = _name_around(text, *stem.span())
        span = _Name(text, start, position).secret()
        if span and not _is_in_encoded_data(text, stem.start()):
            stop = end_of_wrapped(text, *span)
            yield span[0], stop
            position = max(position, stop)


def is_credential(name: str, value: str) -> bool:
    """Whether a value that is filed under a name, as in a mapping or a triple, is a credential."""
    subject = re.split(r"[ _](?:for|of)[ _]", name[-64:])[0]
    kind, value = kind_of(subject), value[:512]
    if kind is None or is_placeholder(value):
        return False
    if kind is Kind.PASSWORD and not value.count(" "):
        return True
    if kind is Kind.SHORT_PASSWORD and not _is_surely_password(subject, ""):
        return False
    return _is_literal_secret(kind, value) if " " not in value else bool(_is_app_password(value))


def _is_in_encoded_data(text: str, position: int) -> bool:
    """Long base64 spells "key" or "pass" now and then."""
    return _ENCODED.fullmatch(
        around := text[max(position - 40, 0) : position + 40]
    ) is not None and is_random(around, 32)


def _name_around(text: str, start: int, stop: int) -> Span:
    leading = _NAME_START.match(text[max(start - 48, 0) : start][::-1])
    trailing = _NAME_END.match(text, stop)
    return start - (leading.end() if leading else 0), trailing.end() if trailing else stop


class _Name:
    """One name in a text, and the ways in which a value may follow it."""

    def __init__(self, text: str, start: int, stop: int) -> None:
        self._text, self._start, self._stop = text, start, stop
        self._before = before = text[max(start - 32, 0) : start].rpartition("\n")[2]
        self._name = text[start:stop]
        self._kind = kind_of(self._name, before if before[-1:] == " " else "")
        if self._kind is Kind.SHORT_PASSWORD and _is_surely_password(self._name, before):
            self._kind = Kind.PASSWORD

    def secret(self) -> Span | None:
        if self._kind is None:
            return None
        return self._field() or self._sentence() or self._nearby() or self._after_value()

    def _field(self) -> Span | None:
        """`name = value`, and its kin in other languages and formats."""
        if not (match := _FIELD.match(self._text, self._stop)):
            return None
        value, span = _value_of(match)
        if is_placeholder(value) or value.lower() == self._name.lower():
            return None
        if match["call"] and not self._is_setter(match["call"]):
            return None
        if match["bare"] and _is_code(value):
            return None
        if self._is_generated(value):
            return span
        if match["groups"]:
            return span if self._kind is Kind.PASSWORD and _is_app_password(value) else None
        if match["below"]:
            is_alone = _LINE_END.match(self._text, match.end()) and not match[0].endswith(":")
            return span if is_alone and self._is_stated(value) else None
        if match["bare"] and not (match["tag"] or (match["pair"] and self._name.isupper())):
            return span if self._is_bare_secret(match, value) else None
        return span if self._kind and _is_literal_secret(self._kind, value) else None

    def _sentence(self) -> Span | None:
        """As in "my password is …", or an option and its argument."""
        if not (match := _SENTENCE.match(self._text, self._stop)):
            return None
        value, span = _value_of(match)
        if is_placeholder(value) or (_is_code(value)):
            return None
        if self._is_generated(value) and not is_public(self._text[self._stop : span[0]]):
            return span
        verb = (match["verb"] or "").lower()
        if self._kind is Kind.PASSWORD and not match["space"] and verb not in ("to", "as"):
            return span if self._is_stated_password(match, value) else None
        if match["space"] and self._name.startswith("-") and self._kind is not Kind.KEY:
            is_argument = not _MENTIONED_OPTION.search(self._before + self._name)
            is_word = self._kind is Kind.PASSWORD and is_argument and len(value) >= 6
            return span if is_word or self._is_stated(value) else None
        if self._kind is Kind.PASSWORD and verb and _CHANGE.search(self._before):
            return span if not match["bare"] or is_unlike_words(value) else None
        if self._kind is Kind.PASSWORD:
            is_declared = match["quote"] in ("'", '"') and _DECLARATION.search(self._before)
            return span if match["space"] and (is_declared or _is_mixed(value)) else None
        is_variable = self._before.endswith("ENV ")  # A Dockerfile needs no `=`.
        is_token = self._kind is Kind.TOKEN and (is_variable or not match["space"])
        return span if is_token and self._is_stated(value) else None

    def _nearby(self) -> Span | None:
        """A string that is surely random, soon after a name that is surely a credential's."""
        if self._kind is Kind.SHORT_PASSWORD:
            return None
        window = self._text[self._stop : self._stop + _REACH + 256]
        for match in _NEARBY.finditer(window):
            between = window[: match.start()]
            if len(between) > _REACH or names_public_value(between):
                break
            is_given = self._kind is not Kind.KEY and re.search(
                r"""[=:("'`]\s*\Z|\A\s+\Z""", between
            )
            is_secret = is_random(match[0], 20) or (is_given and is_generated(match[0]))
            is_code = window.startswith("(", match.end()) or _is_code(match[0])
            if is_secret and not (
                is_code
                or is_placeholder(match[0])
                or _SSH_KEY.match(match[0])
                or _is_path(match[0])
            ):
                start = self._stop + match.start()
                whole = _NEARBY.match(self._text, start) or match
                return start, start + len(whole[0].rstrip("."))
        return None

    def _after_value(self) -> Span | None:
        """As in "… is my password"."""
        if not (_CLAUSE_END.match(self._text, self._stop) and _OWNED.search(self._before)):
            return None
        match = _VALUE_FIRST.search(self._text, max(self._start - 160, 0), self._start)
        if not match or is_placeholder(value := match[1]):
            return None
        is_secret = _is_mixed(value) if self._kind is Kind.PASSWORD else self._is_generated(value)
        return match.span(1) if is_secret else None

    def _is_generated(self, value: str) -> bool:
        if not is_generated(value) or _SSH_KEY.match(value) or _is_path(value):
            return False
        is_only_key = self._name.lower() in ("key", "keys") and not _QUALIFIED.search(self._before)
        if self._kind is Kind.SHORT_PASSWORD or is_only_key:
            return is_random(value, 16)  # Plain keys index things, and are often hashes.
        return True

    def _is_setter(self, joint: str) -> bool:
        """Whether `f("name", "value")` or `name("value")` gives a value, and is not a list."""
        if joint == "(":
            return words_of(self._name.rpartition(".")[2])[0] in ("set", "with")
        return bool(
            re.search(
                r"""(?i)(?:define|set|put|add|env|header|environ\.get)\w*\(\s*["']\Z""",
                self._before,
            )
        )

    def _is_bare_secret(self, match: re.Match[str], value: str) -> bool:
        """Without quotes, a word may be a variable or part of a sentence."""
        if self._kind is Kind.KEY:
            return False
        ends_line = _LINE_END.match(self._text, match.end()) and value == match["bare"]
        if match["equals"]:
            is_tight = self._text[self._stop] == "=" and not self._text[self._stop + 1].isspace()
            is_setting = is_tight and (self._name.isupper() or not self._before.endswith("  "))
            is_setting &= not match["bare"].endswith((",", ")")) and value not in _KEYWORDS
        else:
            is_setting = bool(ends_line and _LINE_START.search(self._before))
        is_data = self._name.isupper() or self._before.endswith(";")  # Or a connection string.
        is_variable = not is_data and _VARIABLE.fullmatch(value)
        if is_setting and not is_variable:
            if self._kind is Kind.PASSWORD:
                return not re.fullmatch(r"\d{1,3}|_?[A-Z]+(?:_[A-Z]+)+", value)
            if self._kind is Kind.SECRET and len(words_of(self._name)) > 1:
                return len(value) >= 4
        return self._is_stated(value)

    def _is_stated(self, value: str) -> bool:
        if self._kind is Kind.PASSWORD:
            return is_unlike_words(value) and not re.fullmatch(r"_\w+|[a-z]+_(?:[a-z]+_)*\d", value)
        if self._kind is Kind.SHORT_PASSWORD:  # Not "Boarding pass: LH1234", or "--- PASS: Test1".
            is_alone = bool(re.search(r"(?:\A|[,/|;]|\S[:=] ?\S+)\s*\Z", self._before))
            return is_alone and self._name not in ("PASS", "pin") and _is_mixed(value)
        if self._name.isupper() and self._kind is not Kind.KEY and is_random(value, 10):
            return True
        is_long = len(value) >= (12 if self._name.lower() in ("token", "secret") else 8)
        return (
            self._kind is not Kind.KEY
            and is_long
            and _is_mixed(value)
            and not _SLUG.fullmatch(value)
        )

    def _is_stated_password(self, match: re.Match[str], value: str) -> bool:
        if match["groups"]:
            return _is_app_password(value)
        if not match["bare"]:
            return match["quote"] != "**" or is_unlike_words(value)
        if is_unlike_words(value):
            return True
        is_last = _SENTENCE_END.match(self._text, match.start("bare") + len(value.rstrip("!")))
        is_english = match["verb"] in ("is", "will be") and _OWNED.search(self._before)
        if not is_last or len(value) < 6:
            return False
        if match["verb"] and ":" in self._text[match.end("verb") : match.start("bare")]:
            return True
        if re.fullmatch(r"(?:[A-Z]?[a-z]{2,}){2,}!?", value) and len(words_of(value)) > 1:
            return not _ABOUT_CREDENTIALS.search(value)
        is_phrase = value.count("-") >= 3
        return bool(is_english) and (
            is_phrase or (value.isalpha() and not _DESCRIPTION.fullmatch(value.lower()))
        )


def _value_of(match: re.Match[str]) -> tuple[str, Span]:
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


def _is_literal_secret(kind: Kind, value: str) -> bool:
    """Judge a value that is plainly data, as one in quotes is."""
    is_label = _ABOUT_CREDENTIALS.search(value) and re.fullmatch(r"[A-Z_]+|[a-z_]+|.* .*", value)
    if len(value) < 3:
        return False
    if kind is Kind.PASSWORD:
        is_sentence = " " in value and (value[0].isupper() or value[-1] in ".: ")
        return not is_sentence and not (
            is_label and (" " in value or "_" in value or value.isupper())
        )
    if kind is Kind.SECRET and " " not in value:
        return len(value) >= 6 and value != "secret" and not (is_label and value.isupper())
    if kind is Kind.KEY:
        return is_random(value, 16)
    return is_generated(value) or (_is_mixed(value) and (kind is not Kind.TOKEN or len(value) >= 8))


def _is_surely_password(name: str, before: str) -> bool:
    """Whether `pass`, `pin` or `pwd` is one, as in DB_PASS and "my card's PIN"."""
    *earlier, last = [*words_of(before)[-2:], *words_of(name)] or [""]
    if "pin" in (last, *earlier[-1:]):
        return bool({"my", "card", "sim", "door", "bank", "atm", "phone", "alarm"} & {*earlier})
    if last != "pass":
        return name not in ("PWD", "pwd") or before.endswith(";") or "my" in earlier
    owners = {"db", "wifi", "smtp", "mail", "ftp", "admin", "root", "user", "auth", "ssh"}
    return bool(owners & {*earlier[-1:]}) or (name.isupper() and "_" in name)


def _is_mixed(value: str) -> bool:
    """Whether a value has both letters and digits, in a way that no word or measure has."""
    return is_unlike_words(value) and bool(re.search(r"\d", value) and re.search(r"[^\W\d]", value))


def _is_app_password(value: str) -> bool:
    """Google and Apple show these as four groups of four letters."""
    groups = value.split()
    return [len(group) for group in groups] == [4] * 4 and _SMALL_WORDS.isdisjoint(groups)


def _is_code(value: str) -> bool:
    return bool(_CODE.fullmatch(value)) and not is_random(value, 20)


def _is_path(value: str) -> bool:
    has_folder = "/" in value and (UUID.search(value) or re.search(r"(?:\A|/)[a-z]{4,}/", value))
    return bool(has_folder or value.startswith("//") or re.search(r"\.[a-z]{2,7}\d?\Z", value))
