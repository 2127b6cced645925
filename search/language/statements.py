"""The ways in which people state something lasting about themselves."""

import re
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from hermes_scope.search.language import asides, lasting


class Kind(IntEnum):
    """In the order of how much harm it does to forget one."""

    CONSTRAINT = 0
    INSTRUCTION = 1
    FACT = 2
    HABIT = 3
    PREFERENCE = 4


class Statement(NamedTuple):
    kind: Kind
    topic: str = ""
    """Set if it has one value at a time, such as where one lives: a later one replaces it."""


_Patterns = list[tuple[Kind, str, re.Pattern[str]]]

_ADVERBS = r"(?:(?:also|actually|really|still|now|currently|just|recently|generally|much) )*"
_I = rf"i(?:'ve| have|'d| do)? {_ADVERBS}"
_I_AM = rf"(?:i'?m|i am|we're|we are|i've (?:been|gone|become)|i went|i became) {_ADVERBS}"
_NOT = r"(?:not |no longer )?"
_KIN = (
    "(?:wife|husband|partner|spouse|girlfriend|boyfriend|fianc[ée]e?|son|daughter|kid|child(?:ren)?"
    "|twin|mother|mum|mom|father|dad|sister|brother|dog|puppy|cat|kitten)s?"
)
_CONDITION = (
    r"(?:an? )?(?:\w+ly |strict |type \w+ )?(?:allergic|\w+[ -]intolerant|intolerant|vegan"
    r"|vegetarian|pescatarian|co?eliac|diabetic|asthmatic|epileptic|dyslexic|autistic|pregnant"
    r"|colou?r[ -]?blind|deaf|hard of hearing|visually impaired|left-handed|teetotal|sober"
    r"|(?:gluten|dairy)[ -]free|muslim|jewish|hindu)\b"
)
_ILLNESS = (
    r"(?:[\w-]+ ){0,3}(?:allerg(?:y|ies)|intolerance|diabetes|asthma|adhd|epilepsy|dyslexia"
    r"|arthritis|migraines|disease|blood pressure|bad (?:knee|back))\b"
)
_OCCUPATION = (
    r"(?:an? )(?!(?:bit|little|lot|big|huge|total|complete|fan|member|user|customer)\b)"
    r"(?:[\w/-]+ ){0,3}?(?:\w{3,}(?:ist|ian|eer|[^aeiou]er|[ts]or|ant)|nurse|student|chef|pilot"
    r"|architect|analyst|dev|coach|mechanic|vet|surgeon|midwife|paramedic|ceo|cto|sre|retiree)"
    r"(?=$|[.!]| (?:at|in|for|with|from|and|by|who|on|based|living|working|now)\b)"
)
# "I like that" and "I prefer the second one" are about what is on the screen.
_IN_GENERAL = (
    r"(?!(?:it|its|this|that|these|those|them|the|your?|how|what|all|both|option|number|version"
    r"|their|him|her|when|to (?:know|see|hear|think|ask)|a|an|some|one|stuff|things|people)\b)\w"
)
_REPLY = r"(?:answer|repl(?:y|ies)|respon(?:d|se)|explanation|message)s?"
_PLEASE = r"(?:(?:please|pls|i (?:want|need|'d like) you to|you (?:should|must)) )?"
# A list, because "always happy to help" and "never been there" have the same shape as a command.
_TASK = (
    "(?:add|address|answer|apologi[sz]e|ask|assume|avoid|be|book|call|check|cite|combine|commit"
    "|confirm|convert|create|delete|deploy|display|edit|end|explain|follow|force[ -]push|format"
    "|give|highlight|include|keep|link|list|make|mention|merge|modify|offer|prefer|present"
    "|prioriti[sz]e|provide|push|put|quote|recommend|refer|remind|reply|report|respond|run|save|schedule"
    "|send|share|show|sign|specify|start|state|store|suggest|summari[sz]e|tell|test|touch|translate"
    "|treat|use|verify|warn|write)"
)
_NAME = r"(?-i:[^\W\da-z_])"

# The first that matches the start of a clause decides.
_ENGLISH = (
    (Kind.CONSTRAINT, "", rf"(?:{_I_AM}{_NOT}|as (?=an? )|being ){_CONDITION}"),
    (Kind.CONSTRAINT, "", rf"my {_KIN}(?: \w+)? (?:is {_NOT}{_CONDITION}|has {_ILLNESS})"),
    (Kind.CONSTRAINT, "", rf"i(?:'ve got| have| suffer from| was diagnosed with) {_ILLNESS}"),
    (
        Kind.CONSTRAINT,
        "",
        rf"(?:i|we) {_ADVERBS}(?:can'?t|cannot|don'?t|do not|never|no longer|only) "
        r"(?:eat|drink|drive|smoke|swim|tolerate|digest)\b(?! (?:it|this|that|the|enough)\b)"
        r"|i (?:keep (?:kosher|halal)|use a (?:wheelchair|screen reader)|(?:eat|drink) \w+ again)",
    ),
    (
        Kind.INSTRUCTION,
        "language",
        rf"(?:{_PLEASE}(?:always|only)|from now on,?(?: please)?) "
        rf"(?:{_REPLY}|write|speak|talk)(?: to| with)?(?: me)? in {_NAME}",
    ),
    (Kind.INSTRUCTION, "", rf"(?:can|could|would) you (?:please )?(?:always|never) {_TASK} \w"),
    (Kind.INSTRUCTION, "name", rf"(?:please |just |you can )?call me {_NAME}"),
    (
        Kind.INSTRUCTION,
        "",
        rf"{_PLEASE}(?:always|never|don't ever|do not ever) (?:\w+ly )?{_TASK} \w"
        r"|(?:please|pls|i want you to) (?:always|never) \w+ \w"
        r"|(?:from now on|going forward|in future|from here on|henceforth)\b"
        rf"|(?:whenever|every time|any time) (?:i ask|you (?:{_REPLY}|write|give|show|suggest) )"
        rf"|{_PLEASE}(?:keep (?:all )?(?:your )?{_REPLY} |stop (?:using|adding|calling me|apolog))"
        r"|(?:please )?(?:don't|do not) (?:call me|use emojis?)\b",
    ),
    (Kind.FACT, "name", rf"my name(?: is|'s) |i go by {_NAME}"),
    (Kind.FACT, "age", rf"(?:{_I_AM}|{_I}turned )\d\d(?: years old|(?=[.!]?$| and| now))"),
    (
        Kind.FACT,
        "home",
        rf"(?:(?:i|we)(?:'ve| have)? {_ADVERBS}(?:live in|(?:moved|relocated) to)"
        rf"|{_I_AM}(?:based|living) in) (?:the )?{_NAME}"
        r"|(?:i|we) live in (?!an? |the |my |\w+ of |denial|hope)",
    ),
    (
        Kind.FACT,
        "employer",
        rf"(?:{_I}(?:work (?:at|for(?! (?:\w+ )?(?:hours|days|weeks|years)\b))"
        r"|(?:left|quit)(?: \w+){0,2} and (?:joined|started at)|started working (?:at|for)"
        rf"|(?:started|got) a (?:new )?job at)|{_I_AM}working (?:at|for)) \w",
    ),
    (Kind.FACT, "occupation", rf"{_I}work as |{_I_AM}{_OCCUPATION}|as {_OCCUPATION}"),
    (
        Kind.FACT,
        "",
        rf"{_I_AM}(?:(?:originally )?from {_NAME}|an? \d\d-year-old|{_NOT}(?:married|retired)\b)"
        rf"|{_I}(?:live (?:in an?|with|alone|on|near)|work (?:in|from home|remotely|nights)"
        rf"|speak (?:\w+ )?{_NAME}|(?:was born|grew up) (?:in|on)|drive an? )"
        rf"|(?:i|we)(?: have|'ve got) (?:an?|\d|one|two|three|four) (?:[\w-]+ ){{0,2}}{_KIN}\b"
        r"|i (?:no longer|don't|do not) (?:live|work) (?:in|at|for|as) "
        r"|(?:please )?remember(?: that (?:i|my|we|our)\b|: )",
    ),
    (
        Kind.FACT,
        "",
        r"my (?P<topic>time ?zone|pronouns|birthday|blood (?:type|group)|native language"
        rf"|(?:home )?address(?= is .*\d)|shoe size|(?:wife|husband|partner)'s name) (?:is|are) "
        rf"|my {_KIN}(?:'s (?:name|birthday) is| is (?:called|named)) ",
    ),
    (
        Kind.PREFERENCE,
        "",
        r"my (?:favou?rite|preferred) (?!part|thing|one)(?P<topic>[\w ]{1,30}?) (?:is|are) ",
    ),
    (
        Kind.PREFERENCE,
        "",
        rf"i {_ADVERBS}(?:(?:always|usually|strongly|no longer) )?prefer {_IN_GENERAL}"
        rf"|i {_ADVERBS}(?:hate|dislike|can't stand|(?:don't|do not|no longer) like) (?!to )"
        rf"{_IN_GENERAL}"
        rf"|i (?:like|want) (?:my|your|all|short|brief|concise|detailed) (?:\w+ )?{_REPLY}\b"
        rf"|(?:i|we) (?:use|switched to) {_IN_GENERAL}\w*+(?![.(]\w|.*\b(?:here|it|to|but)\b)"
        r"|i'?m on (?:an? )?(?:mac|macos|linux|windows|ubuntu|debian|arch|fedora|android|iphone)\b"
        r"|i (?:like|take|drink) my \w+ \w",
    ),
)
# Other languages have only their plainest forms, which are found anywhere near a clause's start.
_OTHERS = (
    (
        Kind.CONSTRAINT,
        "",
        r"\b(?:soy|sou|je suis|sono|ich bin|ik ben|jestem) (?:\w+ )?"
        r"(?:al+[eé]rgi|v[eé]g[eé]ta[rl]|v[eé]gan|wegetaria|wegan|cel[ií]a[cq]|diab[eé]ti|uczulon)"
        r"|\b(?:alerjim var|vejetaryenim|veganım|(?:saya|aku) (?:alergi|vegetarian)"
        r"|tôi (?:bị dị ứng|ăn chay)|у меня аллергия|я (?:вегетариан|веган|не ем))"
        r"|我对.{1,8}过敏|我(?:是素食|吃素|不能吃)|私は.{0,12}(?:アレルギー|ベジタリアン)"
        r"|(?:저는|나는) .{0,12}(?:알레르기|채식)|मुझे .{1,20}एलर्जी है|मैं शाकाहारी"
        r"|(?:عندي|لدي) حساسية|أنا نباتي|আমি নিরামিষ|আমার .{0,20}অ্যালার্জি|مجھے .{1,20}الرجی",
    ),
    (
        Kind.INSTRUCTION,
        "",
        r"\b(?:de ahora en adelante|de agora em diante|a partir de a[hg]ora|désormais|dorénavant"
        r"|à partir de maintenant|d'ora in poi|ab (?:jetzt|sofort)|vanaf nu|od teraz|bundan sonra"
        r"|mulai sekarang|từ giờ|отныне|впредь|всегда (?:отвечай|пиши|используй)"
        r"|(?:respond[ea]|respóndeme|réponds|réponds-moi|rispondi|antworte)(?: mir| bitte)? "
        r"(?:siempre|sempre|toujours|immer))"
        r"|从现在(?:开始|起)|以后(?:请|都)|今後は|これからは|앞으로는|अब से|من الآن فصاعد|এখন থেকে",
    ),
    (
        Kind.FACT,
        "name",
        r"\b(?:me llamo|meu nome é|me chamo|je m'appelle|mi chiamo|ich hei(?:ß|ss)e|ik heet"
        r"|mam na imię|benim adım|nama saya|tôi tên là|меня зовут|اسمي) "
        r"|我的名字[是叫]|私の名前は|제 이름은|मेरा नाम|আমার নাম|میرا نام",
    ),
    (
        Kind.FACT,
        "home",
        r"\b(?:vivo (?:en|a|em)|moro (?:em|n[oa])|j'habite|abito a|ich (?:wohne|lebe) in|ik woon in"
        r"|mieszkam w|saya tinggal di|tôi sống ở|я живу в|أعيش في|أسكن في) "
        r"|我住在|私は.{1,12}に住んで|(?:저는|나는) .{1,12}에 살|मैं .{1,20}में रहत[ाी]",
    ),
    (
        Kind.FACT,
        "employer",
        r"^(?:trabajo (?:en|como)|trabalho (?:n[oa]|como)|je travaille (?:chez|comme)"
        r"|ich arbeite (?:bei|als)|pracuję (?:w|jako)|saya bekerja di|я работаю в|أعمل في) "
        r"|我在.{1,12}工作",
    ),
    (
        Kind.PREFERENCE,
        "",
        r"\b(?:prefiero|prefiro|je préfère|preferisco|ich bevorzuge|я предпочитаю) "
        r"(?!(?:el|la|le|il|o|a|den|die|das|es[aeot]\w*|ce\w*|quest\w|этот?)\b)",
    ),
)

_ASIDES = (
    (Kind.CONSTRAINT, "", asides.HEALTH),
    (Kind.INSTRUCTION, "", asides.MANNER),
    (Kind.HABIT, "", asides.HABIT),
)
_ASKS = (
    r"(?:what|which|who|how|why|when|where|whether|can|could|would|should|do|does|is|are|am|will"
    r"|explain|write|tell|list|describe|find|say)\b|.{0,60}\b(?:if|whether|someone|people|maybe)\b"
)


def statement(clause: str) -> Statement | None:
    """What a clause in the first person states, if it is of a lasting kind."""
    clause = clause.replace("’", "'")
    return _first(_at_the_start(), clause) or (
        None if re.match(_ASKS, clause, re.IGNORECASE) else _first(_near_the_start(), clause)
    )


def seems_lasting(sentence: str) -> bool:
    """Whether its words suggest a rule or a limit, of anyone or anything, in no known form."""
    sentence = sentence.lower().replace("’", "'")
    is_found = (
        re.search(asides.ABSOLUTE, sentence)
        or re.search(asides.AILMENT, sentence)
        or lasting.odds(sentence) >= lasting.LIKELY
    )
    # "Delete the branch for good" is one task, and "give me metric, always" is a rule.
    return bool(is_found) and not re.match(
        rf"{_ASKS}|(?:it|that|this|there)\b|{_PLEASE}{_TASK} (?:the|this|that|an?|it) ", sentence
    )


def _first(patterns: _Patterns, clause: str) -> Statement | None:
    for kind, topic, pattern in patterns:
        if match := pattern.match(clause):
            return Statement(kind, match.groupdict().get("topic") or topic)
    return None


@cache
def _at_the_start() -> _Patterns:
    return [(kind, topic, re.compile(pattern, re.IGNORECASE)) for kind, topic, pattern in _ENGLISH]


@cache
def _near_the_start() -> _Patterns:
    return [
        (kind, topic, re.compile(f".{{0,60}}?(?:{pattern})", re.IGNORECASE))
        for kind, topic, pattern in (*_OTHERS, *_ASIDES)
    ]
