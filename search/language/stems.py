"""The forms that a word's inflections share."""

import re
from collections.abc import Iterable

from Stemmer import Stemmer

from hermes_scope.search.language.scripts import fold, script

_SNOWBALL = {
    "ARABIC": ("arabic",),
    "ARMENIAN": ("armenian",),
    "CYRILLIC": ("russian",),
    "DEVANAGARI": ("hindi", "nepali"),
    "GREEK": ("greek",),
    "TAMIL": ("tamil",),
}
# The commonest affixes where Snowball has no stemmer: Persian's and Urdu's plurals, Bengali's
# articles and cases, Korean's particles, and Hebrew's prepositions and plurals.
_AFFIXES = {
    "ARABIC": re.compile("(?<=..)(?:هاي|ها|يں|وں|ے)$"),
    "BENGALI": re.compile("(?<=..)(?:টি|টা|গুলো|গুলি)?(?:দের|ের|কে|তে|রা|র|ে|য়)?$"),
    "HANGUL": re.compile(
        "(?<=.)들?(?:에서|에게|한테|으로|까지|부터|이랑|[에로와과랑의])?"
        "(?:입니다|이에요|예요|이야|[은는이가을를도만야])?$"
    ),
    "HEBREW": re.compile("^ו?[בהלמש]?(?=...)|(?<=..)(?:ים|ות)$"),
}
_BRITISH = (
    (re.compile("(?<=[a-z]{3})our"), "or"),
    (re.compile("(?<=[a-z]{4})is(?=e[ds]?$|ing$|ations?$)"), "iz"),
    (re.compile("(?<=[a-z]{2})tre(?=s?$)"), "ter"),
)
_IRREGULAR = """
become:became begin:began:begun break:broke:broken bring:brought build:built buy:bought catch:caught
child:children choose:chose:chosen come:came draw:drew:drawn drink:drank:drunk drive:drove:driven
eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found fly:flew:flown foot:feet
forget:forgot:forgotten get:got:gotten give:gave:given go:went:gone:goes grow:grew:grown hear:heard
hide:hid:hidden hold:held keep:kept know:knew:known lend:lent lose:lost make:made man:men mean:meant
meet:met pay:paid ride:rode:ridden run:ran say:said see:saw:seen sell:sold send:sent sing:sang:sung
sit:sat sleep:slept speak:spoke:spoken spend:spent stand:stood steal:stole:stolen swim:swam:swum
take:took:taken teach:taught tell:told think:thought throw:threw:thrown tooth:teeth wake:woke:woken
wear:wore:worn win:won woman:women write:wrote:written
"""
_BASE_FORMS = {
    form: forms[0] for forms in (entry.split(":") for entry in _IRREGULAR.split()) for form in forms
}
"""What no stemmer undoes: one asks "what did I buy?" about "I bought"."""


def stems(word: str, languages: Iterable[str] = ()) -> tuple[str, ...]:
    """The word's stem, then those that it has if it is in one of these languages.

    The first never depends on the languages, so a word always matches itself. The others are marked
    with "~", so that Italian's stem of "pasta" does not match English "past".
    """
    folded = fold(word)
    if not folded or any(map(str.isdecimal, folded)):
        return (folded,) if folded else ()
    if (name := script(folded)) != "LATIN":
        return tuple(dict.fromkeys(filter(None, _in_script(folded, name))))
    inflected = set(languages) - {"vi"}
    others = {"~" + fold(_snowball(language, word.casefold())) for language in inflected}
    return _english(folded), *sorted(others - {"~"})


def _english(word: str) -> str:
    word = _BASE_FORMS.get(word, word)
    for british, american in _BRITISH:
        word = british.sub(american, word)
    stem = _snowball("english", word)
    # Snowball leaves "allergy" one letter longer than "allergic".
    return stem.removesuffix("i") if len(stem) > 6 else stem


def _in_script(word: str, name: str) -> list[str]:
    found = [_snowball(language, word) for language in _SNOWBALL.get(name, ())]
    if affixes := _AFFIXES.get(name):
        # What looks like an affix may be part of the word, so the word itself stays.
        found += [affixes.sub("", word), word]
    if name == "HANGUL":  # Compounds are written solid, and a verb's endings are countless.
        found += [found[0][i : i + 2] for i in range(len(found[0]) - 1)]
    return found or [word]


def _snowball(language: str, word: str) -> str:
    # A stemmer must not be shared between threads, and costs a microsecond to make.
    return str(Stemmer(language, 0).stemWord(word))
