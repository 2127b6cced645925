"""Credentials that are known by their own form, wherever they stand."""

import re
from collections.abc import Iterator

from hermes_scope.core.credentials.names import names_public_value
from hermes_scope.core.credentials.shapes import (
    UUID,
    is_generated,
    is_random,
    without_separators,
    word_set,
    words_of,
)

_PRIVATE_KEY = re.compile(
    r"""
    -----BEGIN[A-Z0-9 ]{0,40}PRIVATE\ KEY[A-Z ]{0,10}-----
    (?:
        (?=[^-]{0,200}?[\w+/]{16}|\s*+Proc-Type) (?>[^-]*(?:-(?!----)[^-]*)*)
            -----END[A-Z0-9 ]{1,60}-----
        | (?: (?:\s|\\[rn]){1,16} [\w+/=]{16,}+ )+
    )
    """,
    re.VERBOSE | re.ASCII,
)
_DIGIT = re.compile(r"\d")
_LONG_RUN = re.compile(r"(?<![\w+-])[A-Za-z0-9][\w.:~+/=-]{19,}+", re.ASCII)
# How the tokens of well-known services start. What follows must still look generated.
_PREFIXES = """
    sk- sk_ rk_live_ rk_test_ whsec_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- gldt- glrt- glptt-
    glcbt- gloas- glsoat- glagent- glimt- glft- GR1348941 xoxa- xoxb- xoxc- xoxd- xoxe- xoxe. xoxp-
    xoxr- xoxs- xapp- AIza ya29. GOCSPX- pypi-Ag dop_v1_ doo_v1_ dor_v1_ shpat_ shpss_ shpca_ shppa_
    tvly- hsk_ sb_secret_ sbp_ hf_ npm_ gsk_ xai- pplx- r8_ ntn_ secret_ hvs. hvb. hvr. ATATT ATCTT
    ATBB AGE-SECRET-KEY- lin_api_ lin_oauth_ tskey- dckr_pat_ dckr_oat_ ops_eyJ dp.st. dp.pt. dp.ct.
    dp.sa. dapi PMAK- glsa_ glc_ sntrys_ sntryu_ rubygems_ pul- pscale_ figd_
    lsv2_ nvapi- xkeysib- xsmtpsib- sq0atp- sq0csp- sgp_ sqp_ squ_ sqa_ fo1_ fm2_ nfp_
    pcsk_ csk- fc- jina_ key- pat- dt0c01. dt0s01. dt0s02. PMAT- RGAPI- ZXlKaGJHY2lP amzn.mws. AKCp
    cmVmdGtu CLOJARS_ bkua_ CCIPAT_ rnd_ ABSK AstraCS: duffel_ shippo_ FLWSECK EZAK pnu_
    LS0tLS1CRUdJTiBSU0EgUFJJVkFURS LS0tLS1CRUdJTiBQUklWQVRF fw_ eyJrIjoi APP_USR- xoxo- glffct-
    IGQV IGAA da2- akab- waka_ TlRMTVNTUA SWMTKN- BBDC- aact_ dvc_server_ sq0rsp- sq0cgp-
"""
_PREFIX = "|".join(map(re.escape, _PREFIXES.split()))
_ISSUED = re.compile(
    rf"""
    (?<![A-Za-z0-9_-]) (?:
        (?P<exact>
            (?: AKIA | ASIA | ABIA | ACCA ) [A-Z0-9]{{16}}\b
            | LTAI [A-Za-z0-9]{{16,20}}\b
            | SG\. [\w-]{{16,64}}+ \. [\w-]{{16,}}+
            | ey[JA] [\w-]{{8,}}+ =* \. [\w-]{{8,}}+ =* \. [\w.-]* (?<!\.)
            | [MNO][\w-]{{23,27}}+ \. [\w-]{{6}}+ \. [\w-]{{27,}}+
            | (?:bot)? \d{{5,16}}+ : [\w-]{{35}} (?![\w-])
            | EAA [A-Za-z0-9]{{80,}}+
            | NR[A-Z]{{2}} - (?=[A-Za-z_-]*+\d) [\w-]{{19,}}+
            | [0-9a-f]{{32}} (?:-[0-9a-f]{{8}}){{2}} (?![\w-])
            | (?=[a-z]*+[2-7]) [a-z2-7]{{52}} (?![\w.-])
            | A3-[A-Z0-9]{{6}}-[A-Z0-9-]{{29,30}}\b
            | [\w~.]{{1,3}} \dQ~ [\w~.-]{{31,34}}
            | [0-9a-f]{{32}}-us\d{{1,2}}\b
            | 1000\.[0-9a-f]{{32}}\.[0-9a-f]{{32}}\b
            | (?: hf_ | api_org_ ) [A-Za-z]{{34}}\b
            | p8e-[\w-]{{32}}\b
            | \w{{6}}_[A-Za-z0-9]{{29}}_mmk\b
            | oy2[a-z0-9]{{43}}\b
            | [0-9a-f]{{32}}\.[A-Za-z0-9]{{16}}\b
            | SK[0-9a-fA-F]{{32}}\b
            | S (?=[A-Z]*+[2-7]) [A-Z2-7]{{40,}}+ \b
            | (?<!:) (?=(?:[A-Z]*+[2-7]){{3}}) (?![A-F2-7]++\b) [A-Z2-7]{{32}} (?![\w/+=-])
            | [\w+/]{{42}} \+ACR [\w+/]{{6}}
            | pat[A-Za-z0-9]{{14}}\.[0-9a-f]{{64}}\b
            | [A-Za-z0-9]{{14}}\.atlasv1\.[\w=-]{{40,}}+
        )
        | (?P<prefix>{_PREFIX}) (?P<body>[\w+=-]{{10,}}+ (?:[./][\w+/=-]{{8,}}+)*)
    )
    """,
    re.VERBOSE | re.ASCII,
)
_WHOLE_TOKEN = re.compile(r"(?<![\w/+.~%-])\w[\w.~-]{19,}+(?<![.~-])={0,2}+(?![\w/+=])", re.ASCII)
# Most services label a token so: a short name, perhaps a word or two, then random characters.
_LABEL = re.compile(r"(?:[A-Za-z][a-z0-9]{0,11}+[_.-]|[A-Z]{2,8}+[_.-]){1,4}")
_LABELLED_BASE64 = re.compile(rf"(?<!/)({_LABEL.pattern})(?![a-z]+/)([\w+/-]{{32,}}+=*+)", re.ASCII)
_SECRET_LABEL = re.compile(r"(?:\A|[_-])(?:[sa]k|pat|api|key|token|secret|private|live)[_-]", re.I)
_PUBLIC_LABEL = re.compile(
    r"(?:\A|.*[_-])(?:pk|pub\w*|id|sha\d*|md5|hash|cache)[_-]|(?:chatcmpl|msg|req|resp|call|toolu|run|thread"
    r"|asst|file|org|proj|user|cs|evt|sub|txn?|order|doc|img|tmp|job|task|rs|fc|vs|batch|build|dpl"
    r"|prj|team|src|rev|ref|git|log|v\d+)[_-]",
    re.IGNORECASE,
)
_BRAND = re.compile(r"[a-z][a-z0-9]{1,4}_.*|[a-z]{0,3}[kt]-.*")
_ASSIGNED = re.compile(r"""([\w.-]++)["']?[ ]*+[:=][ ]*+["']?\Z""")
# Services whose keys are plain hexadecimal or UUIDs, and whose other ids people seldom quote.
_SERVICES = word_set(
    """abuseipdb accuweather adafruit ai21 airbrake algolia alphavantage apify apollo assemblyai
    bitly braintree browserstack bugsnag clearbit cloudinary codecov cohere coinbase coingecko
    coinmarketcap coveralls datadog deepgram deepl deepseek elevenlabs etherscan exa fastly finnhub
    fireworks flickr freshdesk giphy heroku honeycomb hubspot hunter infura ipinfo ipstack iterable
    klaviyo lastfm launchdarkly linode logdna loggly mailchimp mailgun mailjet mandrill mapbox
    mistral mixpanel newsapi nytimes omdb opencage openweather openweathermap opsgenie owm pagerduty
    pexels pinecone pingdom pixabay plaid postmark rapidapi rollbar scraperapi sendbird sendgrid
    serpapi serper shodan snyk sonar sparkpost tavily tmdb todoist together travis trello twilio
    unsplash virustotal vultr wakatime wandb weatherapi yelp zendesk splunk"""
)
# The end of a line of base64, or a parameter of a link.
_PART_OF_DATA = re.compile(r"[\w+/]{24}\r?\n *\Z|[?&]\w+=\Z")
_NEXT_LINE_OF_DATA = re.compile(r"(?<=\w{60})\r?\n *+[A-Za-z0-9+/]{60}")
_HASH_LENGTHS = (56, 64, 96, 128)
# What a long name has and a token has not: a word, a UUID or a hash, between separators.
_IN_NAME = re.compile(
    rf"(?<![^_.-])(?:[A-Za-z]{{4,}}|[0-9a-f]{{40}}|[0-9a-f]{{64}}|{UUID.pattern})(?![^_.-])"
)
_BASE64_LINES = (64, 76)
_FILE_NAME = re.compile(r"\.[a-z][a-z0-9]{1,4}\Z")
# What is as random as a key, and public: the addresses of wallets and of IPFS, which are in
# base58, the ids of Google's documents and playlists, and SSH's public keys.
_PUBLIC_FORM = re.compile(
    r"[1-9A-HJ-NP-Za-km-z]{32,46}|1[\w-]{32}|1[\w-]{43}|(?:PL|OLAK)[\w-]{32,37}|AAAA[BCE].*|0x\w+"
)


def spans(text: str) -> Iterator[tuple[int, int]]:
    if "PRIVATE KEY" in text:
        yield from (match.span() for match in _PRIVATE_KEY.finditer(text))
    for run in _LONG_RUN.finditer(text):
        if run[0].islower() and not _DIGIT.search(run[0]):
            continue  # A name in code, as most are.
        yield from (m.span() for m in _ISSUED.finditer(text, *run.span()) if _is_issued(m))
        if labelled := _LABELLED_BASE64.fullmatch(text, run.start(), _end_of(run)):
            is_public = _PUBLIC_LABEL.match(labelled[1])
            if not is_public and is_random(body := labelled[2][:512], len(body) * 2 // 3):
                yield labelled.span()
        for token in _WHOLE_TOKEN.finditer(text, run.start(), _end_of(run)):
            before = text[max(token.start() - 40, 0) : token.start()]
            is_line_of_data = token[0].isalnum() and _NEXT_LINE_OF_DATA.match(text, token.end())
            if not is_line_of_data and _is_unknown_token(token[0][:512], before):
                yield token.span()


def _end_of(run: re.Match[str]) -> int:
    return run.start() + len(run[0].rstrip(".:~-"))


def _is_issued(match: re.Match[str]) -> bool:
    if match["exact"]:
        return True
    # In a run of base64, any few letters follow a slash sooner or later.
    follows_slash = match.string.endswith(("/", "+"), 0, match.start())
    if follows_slash and match["prefix"].isalnum():
        return False
    body = match["body"][:512]
    return is_generated(body) or (len(match["prefix"]) >= 4 and is_random(body, 8))


def is_part_of_data(before: str) -> bool:
    return bool(_PART_OF_DATA.search(before))


def is_name_or_public(value: str) -> bool:
    return bool(
        _PUBLIC_LABEL.match(value) or _PUBLIC_FORM.fullmatch(value) or _IN_NAME.match(value)
    )


def _is_unknown_token(token: str, before: str) -> bool:
    """Whether a string has the form of a token, though from no service that is listed here."""
    label = match[0] if (match := _LABEL.match(token)) else ""
    body = token[len(label) :]
    if _PUBLIC_LABEL.match(label) or _FILE_NAME.search(token) or not is_generated(body):
        return False
    if names_public_value(before.rpartition("\n")[2]):
        return False
    if _SECRET_LABEL.search(label) or _names_service(before):
        return len(body) >= 20 or is_random(body, 16)
    if not label:
        is_data = token.endswith("=") or len(token) > 128 or is_part_of_data(before)
        is_data = is_data or (len(token) in _BASE64_LINES and before.endswith("\n"))
        letters = token if _IN_NAME.search(token) else without_separators(token)
        return is_random(letters, 32) and not is_data and not _PUBLIC_FORM.fullmatch(token)
    if len(body) in (24, 27) and body[0].isdigit():  # An object's id, as Stripe's or a KSUID.
        return False
    is_long = len(body) >= 48 and len(body) not in _HASH_LENGTHS and not _IN_NAME.search(body)
    return (
        is_long
        or is_random(body, 20)
        or (bool(_BRAND.fullmatch(label)) and is_random(without_separators(body), 20))
        or (bool(_BRAND.fullmatch(label)) and len(body) >= 32 and "-" not in body)
    )


def _names_service(before: str) -> bool:
    """As in `mapbox = "…"`, where nothing but the service's name says that a key follows."""
    name = _ASSIGNED.search(before)
    return bool(name and not _SERVICES.isdisjoint([*words_of(name[1])[:2], name[1].lower()]))
