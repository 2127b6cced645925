"""What a text does, as far as its small words tell: asks, corrects, looks back or only greets.

A cue only ever adjusts a search by terms, so a language with few cues here still gets one.
"""

import re
from collections.abc import Iterable
from functools import cache

from hermes_scope.search.terms import terms

_PLEASANTRIES = """
absolutely afternoon agree agreed ah ahead alright amazing anyway anything appreciate awesome bad
brb brilliant bye cheers congrats congratulations continue cool course definitely done evening
everything exactly excellent fair fantastic fine glad go good goodbye got great guess haha hello
helpful hey hi hmm hope indeed interesting later let like lol lot love maybe morning nice nope noted
nothing now oh ok okay one perfect please pls pretty problem really right see something soon sorry
sound still super sure talk thank thanks thing think thx today totally true try understood welcome
well wonderful worry wow yeah yep yes
hola gracias vale adiós olá obrigado obrigada bonjour salut merci hallo danke tschüss ciao grazie
merhaba teşekkürler привет спасибо пожалуйста отлично хорошо ладно пока понятно дела
"""
_FRAMING = """
actually ago already answer ask back call called chat check confirm conversation current currently
date day discuss
earlier exactly far give help just kind know last long look many mention much name named
need often previous question reason recall recommend remember remind said say session show sort
specific suggest talk tell time topic total type use want way whats wheres whos wonder
зовут помнишь 叫 名 字 名字
"""
_BRIEF = 200
_ACTIVITIES = """
cover go happen recap summarize summary work
hablamos hablar falamos parlé parlato gesprochen geredet gefragt gemacht worüber говорили обсуждали
konuştuk konuşmuştuk sormuştum 聊 谈 说 話
"""
_INTERROGATIVE = r"what|when|where|which|who|whose|why|how"
_AUXILIARY = r"am|is|are|was|were|do|does|did|have|has|had|can|could|should|would|will"


def _words(pattern: str) -> re.Pattern[str]:
    """To be matched against lower case."""
    return re.compile(rf"\b(?:{pattern})\b")


SET_PHRASE = _words(
    r"good ?(?:night|luck|job|work|idea|point|to (?:know|hear))"
    r"|(?:great|nice) (?:job|work|idea|one|to meet you)|(?:that|it) work(?:s|ed)"
    r"|(?:have|having) an? \w+ (?:day|night|evening|weekend|one)|what a \w+"
    r"|(?:see|talk to|catch) you (?:later|soon|tomorrow)|for (?:your|the|all the) help"
    r"|happy \w+|sleep well|you(?:'re| are) the best|(?:wait|just) a (?:sec|second|minute|moment)"
    r"|how(?:'s| is| was) your \w+|makes sense|never ?mind|take care|what's new|keep going"
    r"|hold on|one moment|buen[oa]s (?:días|tardes|noches)|bom dia|boa (?:tarde|noite)"
    r"|guten (?:morgen|tag|abend)|доброе утро|добрый (?:день|вечер)"
    r"|你好|谢谢\w?|早上好|晚安|再见|こんにちは|ありがとう\w*|おはよう\w*|안녕\w*|감사합니다|고마워\w*"
)
"""Greetings made of words that mean something elsewhere."""

_POSSESSIVE = (
    r"my|our|mis?|nuestr[oa]s?|meus?|minhas?|noss[oa]s?|mon|ma|mes|notre|nos|mein\w{0,2}"
    r"|unser\w{0,2}|mi[oae]|miei|nostr[oaie]|mijn|mój|moj\w{1,3}|benim|мо[йяеёию]\w{0,2}|наш\w{0,3}"
)
OWNED = re.compile(rf"\b(?:{_POSSESSIVE}) (\w[\w'-]*(?: \w[\w'-]*)?)")
"""What follows "my", as in "my dog's name"."""
DEFINITE = re.compile(r"\b(?:the|that) (\w[\w'-]*(?: \w[\w'-]*)?)|(\w+)'s\b")
"""What the listener is expected to know of, as in "the auction" or "Anna's"."""
FIRST_PERSON = re.compile(
    rf"\b(?:{_POSSESSIVE}|i|ive|me|mine|we|us|yo|eu|je|j|ich|mich|wir|io|ik|saya|aku|tôi|bana"
    r"|я|меня|мы|нас|내|제|나는|저는|우리|أنا)\b|[我私僕]|मेर[ाीे]|मैं|मुझे"
)
IMPERSONAL = _words(
    r"how (?:\w+ ){0,2}(?:do|can|should|would) (?:i|we)"
    r"|(?:give|tell|show|help|write|make|find|teach) me(?! about my| again| to)"
)
"""A first person who could be anybody."""
ABOUT_ONESELF = _words(r"who (?:am i|i am)|(?:know|remember|recall|tell me) about (?:me|myself)")
_CITES_REPLY = (
    r"(?:you|u)(?:'d|'ve| had| have)? (?:\w+ed|said|told|gave|wrote|made|sent|came up|chose|put"
    r"|drew)|(?:did|had|have|didn't) (?:you|u)|we (?:came up with|wrote|drafted|made)"
    r"|your (?:\w+ )?(?:advice|answer|suggestion|idea|draft|list|plan)s?"
    r"|dijiste|disseste|sugeriste|recomendaste|hast du|\w+test du|tu (?:m')?as|ты \w+л[аи]?"
    r"|\w+m[iıuü]şt[iıuü]n"
)
CITES_REPLY = _words(_CITES_REPLY)
"""It speaks of something that the assistant said."""
WANTS_REPLY = _words(rf"{_CITES_REPLY}|again|nochmal|otra vez|de novo")
"""It may be asking for that."""
LOOKS_BACK = _words(
    r"remind me|remember|recall|(?:did|have|had|was|were|didn't|wasn't) (?:i|we|there)"
    r"|(?:i|we)(?:'ve|'d| have| had)? (?:mentioned|said|told|asked|discussed|talked|decided|agreed)"
    r"|(?:what|which|who|when|where)(?: \w+)? (?:was|were) (?:that|the name)|these days"
    r"|(?:haben|hatten|waren) wir|(?:habe?|hatte) ich|hablamos|falámos|falamos|avons-nous"
    r"|on a parlé"
    r"|abbiamo|мы (?:\w+ )?\w+ли|\w+m[iıuü]şt[iıuü][mk]"
)
GENERAL = re.compile(
    r"^\W*(?:erkl[äa]r|explica|explique|spiega|объясни|übersetz|tradu|warum|por ?qu[eé]|pourquoi"
    r"|(?:was|wer) (?:ist|war) (?:der|die|das|eine?)\b|qué es|o que é|qu'est-ce qu|что такое"
    r"|почему)|"
    r"^\W*(?:(?:please|can you|could you) )?(?:explain|define|describe|translate|convert|write"
    r"|solve"
    r"|compare|why (?:do|does|is|are)\b|how (?:do|does|to)\b|tell me an?\b"
    r"|what(?:'s|s| is| are| does| do) an?\b|(?:what(?:'s|s| is| are)|who (?:is"
    r"|was)) the (?:\w+ ){1,2}(?:of|in|for|between)\b)"
)
"""It opens as a request that anybody might make."""
ORDER = re.compile(
    r"\W*(?:please |now )?(?!list|show|find|summar|recap)\w+ (?:the|an?|this|that|these|it|all)\b"
)
"""It opens with a verb, and not one that asks for an account of things."""
PAST = _words(
    r"did|was|were|had|before|previous(?:ly)?|former(?:ly)?|used to|earlier|old|originally"
    r"|ever|history|past|antes|avant|früher|prima|раньше|以前"
)
POINTS_BACK = _words(
    r"(?:that|this|those|these)"
    r"(?! (?:morning|afternoon|evening|night|days?|week|weekend|month|year)\b)"
    r"|it|its|them|they|their|he|him|his|she|her|there|one"
    r"|^(?:and|so|but|what about|how about)"
)
"""It leaves its subject to what was said just before."""
CLAUSE_END = re.compile(r"(?<=[.!?;:,])\s+|(?<=[。！？，\n])|\s[-–—(]+\s*|\s(?:and|but|so)\s")

_QUESTION = re.compile(rf"[?？؟]|\b(?:{_INTERROGATIVE}|whats|remind|remember|recall|tell)\b")
_REQUEST = re.compile(
    r"(?:^|[.!,;:]\s+)(?:please |pls |now |also |i )?(?:suggest|recommend|write|draft|give|make"
    r"|explain|find|list|name|pick|show|translate|summari[sz]e|plan|create|fix|help|need|want)\b"
)
_BARE_QUESTION = re.compile(
    rf"(?:[^.!。！\n]|\.(?=\w)){{,160}}[?？؟]\s*"
    rf"|(?:{_INTERROGATIVE}|whats|remind me|(?:{_AUXILIARY}) (?:i|we|you|it"
    rf"|th\w+))\b[^.!?,\n]{{,120}}"
)
_CLAIM = re.compile(rf",\s+(?:{_INTERROGATIVE}|{_AUXILIARY}|any|so|but)\b")
_CHANGE = _words(
    r"no longer|any ?more|instead|(?<!for )(?<!right )(?<!and )(?<!but )(?<!^)now(?!,)|nowadays"
    r"|these days|as of|turns out|after all|correction"
    r"|(?:mov|chang|switch|swapp|replac|renam|updat|upgrad|downgrad|migrat|reschedul|postpon|push"
    r"|bump|rais|lower|increas|reduc|dropp|cancell?|stopp|join|shift|extend|delay|promot|relocat"
    r"|transferr|resign|retir|revis|ditch|slipp)ed|slips|moves|moving|switching|left|quit|sold"
    r"|(?:my|our) new|new \w+ (?:is|are)"
    r"|gave up|took over|taken over|broke up|(?:went|gone|going|goes|is|'s) (?:up|down) to"
    r"|(?:from|starting) (?:next \w+|(?:jan|febr)uary|march|april|may|june|july|august|\w+ber)"
    r"|ahora|ya no|cambi\w+|mud(?:é|ei|ou|amos|ó)|agora|já não|maintenant|désormais|changé|déménagé"
    r"|jetzt|nicht mehr|geändert|verschoben|umgezogen|gewechselt|adesso|non più|teraz|artık"
    r"|теперь|больше не|переехал\w?|перенес\w*|сменил\w?"
)
_CHANGE_UNSPACED = re.compile(
    "现在|改成|改到|搬到|换成|不再|変更|引っ越|になりました|바뀌|바꿨|이사했"
)
_CORRECTION = re.compile(
    r"^(?:\[[^\]\n]+\] )?(?:(?:oh|ah|hm+|um+|ok|okay)\W+)?(?:(?:wait|actually|sorry|oops"
    r"|no (?:wait|sorry)|nope|correction|my (?:bad|mistake)|hang on|espera|perdón|desculpa|attends"
    r"|pardon|warte|nein|стоп)\b|no[,.]|não,|нет,|不对|等等|아니)"
    r"|(?:^|[.,!;:] )(?:please |let's |better )?(?:make|scratch|scrap|change) (?:that|it to)\b"
    r"|\b(?:i meant|on second thoughts?)\b|^[^.!?]{,60}\binstead\b(?! of)"
)


def plain(text: str) -> str:
    """The form in which the patterns above expect a text."""
    return text.lower().replace("’", "'")


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(plain(text)))


def asks(text: str) -> bool:
    """Whether it calls for an answer that is more than an acknowledgement."""
    return is_question(text) or bool(_REQUEST.search(plain(text)))


def only_asks(text: str) -> bool:
    """Whether it is a question that states nothing."""
    return bool(_BARE_QUESTION.fullmatch(lower := plain(text))) and not _CLAIM.search(lower)


def tells_of_change(text: str) -> bool:
    return bool(
        _CHANGE.search(plain(text)) or (not text.isascii() and _CHANGE_UNSPACED.search(text))
    )


def corrects(text: str) -> bool:
    return len(text) <= _BRIEF and bool(_CORRECTION.search(plain(text)))


def is_idle(found: Iterable[str]) -> bool:
    """Whether these terms are all pleasantries."""
    known = pleasantries()
    return all(term in known or term[0] == "~" for term in found)


@cache
def pleasantries() -> frozenset[str]:
    """Terms that are searched for, but are seldom what a message is about."""
    return _terms_of(_PLEASANTRIES)


@cache
def framing() -> frozenset[str]:
    """Terms that frame a question, and are its subject only if it has no other."""
    return _terms_of(_FRAMING)


@cache
def activities() -> frozenset[str]:
    """Terms that name no subject in a question about a period, as in "what did we work on?"."""
    return _terms_of(_ACTIVITIES)


@cache
def empty() -> frozenset[str]:
    """All those terms: none of them tells one subject from another."""
    return pleasantries() | framing() | activities()


def _terms_of(words: str) -> frozenset[str]:
    return frozenset(term for word in words.split() for term in terms(word))
