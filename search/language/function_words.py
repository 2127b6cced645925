"""Words that carry grammar and no subject, and what they tell about a text's language."""

import re
from collections import defaultdict
from functools import cache

from hermes_scope.search.language.data import data_module
from hermes_scope.search.language.scripts import fold, script

# Snowball's and NLTK's lists hold grammar only. Those of stopwords-iso cover more languages, but
# for these they would also drop "work", "name" and "home".
_FROM_BM25S = {
    "da": "DANISH",
    "de": "GERMAN",
    "es": "SPANISH",
    "fr": "FRENCH",
    "it": "ITALIAN",
    "ko": "KOREAN",
    "nl": "DUTCH",
    "no": "NORWEGIAN",
    "pt": "PORTUGUESE",
    "ru": "RUSSIAN",
    "sv": "SWEDISH",
    "tr": "TURKISH",
}
_FROM_ISO = ("ar", "bn", "el", "fa", "he", "hi", "id", "ja", "mr", "pl", "sw", "th", "uk", "vi")

# The lists were drawn from news, which asks few questions and seldom says "my". Urdu's is garbled.
_MISSING = {
    "ar": "أين ماذا متى كيف هل لماذا كم أنا أنت نحن عندي لي",
    "bn": "কোথায় কখন কীভাবে",
    "de": "wann warum wer wen wem wessen woher wohin",
    "en": "also cannot could might must shall us would",
    "es": "cómo cuál cuáles cuándo dónde quién quiénes cuánto cuánta cuántos cuántas",
    "fr": "a cet cette combien comment où pourquoi quand quel quelle quelles quels quoi ça",
    "hi": "क्या कब कहाँ कहां कैसे क्यों कितनी कितने मेरा मेरी मेरे मुझे मैं मैंने हम हमारा हूँ हूं",
    "id": "dimana",
    "it": "cosa qual quando",
    "ja": "私 僕 何 どこ いつ だれ どう ました でした ですか ますか",
    "ko": "내 뭐 제가 내가 나는 저는 있어 있어요 있습니다",
    "pt": "onde quais quanto quantos quantas",
    "ru": "какие какое каком мое моего моей мои моих мою наш наша наше сколько почему это",
    "ur": "آپ اس ان اور بھی پر تھا تھی تھے تو سے کا کرتا کرتی کرتے کب کہ کہاں کو کون"
    " کی کے کیا کیسے کیوں مجھے میرا میری میرے میں نہیں نے ہم ہوں ہے ہیں وہ یہ",
    "vi": "đâu mấy bao nhiêu",
    "zh": "嗎 們 這 誰 個 什麼 怎麼 哪裡 多少",
}
_SUBJECTS = """
été estado estados bekerja tempat ibu bapak masalah tinggi hari bulan tahun minggu waktu
nhà bà ông cha con cây tên việc tuổi nước ăn sách xe bài ngày tháng năm
घर काम কাজ বন שם كار نام زيارة اسم عمل بيت 아이 시간 일 팔 地 本 照 管 任 打 宁 临 乘 阿
"""
"""Words that a list holds, but that people ask about."""


@cache
def english() -> frozenset[str]:
    listed = {*_from_bm25s("EN_PLUS"), *_MISSING["en"].split()}
    # The list has the halves of contractions too, and "won", "Don" and "haven" are words.
    halves = {word.removesuffix("'t") for word in listed if word.endswith("n't")}
    return frozenset(listed - halves - {"d", "m", "ma", "o", "s", "t", "y"})


def languages_of(word: str) -> frozenset[str]:
    """The languages other than English in which this is a function word."""
    return frozenset(_table().get(word.lower() if script(word) == "LATIN" else fold(word), ()))


@cache
def in_runs() -> re.Pattern[str]:
    """Matches those of Chinese and Japanese that are seldom part of another word."""
    listed = [word for word, codes in _table().items() if codes & {"ja", "zh"} and len(word) > 1]
    listed += "的是了吗嗎呢我你在"
    return re.compile("|".join(map(re.escape, sorted(listed, key=lambda word: (-len(word), word)))))


@cache
def _table() -> dict[str, set[str]]:
    import stopwordsiso

    lists = [(code, _from_bm25s(name)) for code, name in _FROM_BM25S.items()]
    lists += [(code, tuple(stopwordsiso.stopwords(code))) for code in _FROM_ISO]
    lists += [(code, tuple(words.split())) for code, words in _MISSING.items() if code != "en"]
    lists.append(("zh", _chinese()))
    table = defaultdict(set)
    for code, words in lists:
        for word in set(words).difference(_SUBJECTS.split()):
            table[word].add(code)
            if code != "vi":  # There the marks make the word.
                table[fold(word)].add(code)
    return dict(table)


def _chinese() -> tuple[str, ...]:
    """The list has common nouns too, but a function word is built on a character of grammar."""
    listed = _from_bm25s("CHINESE")
    grammar = {word for word in listed if len(word) == 1}.difference(_SUBJECTS.split())
    return tuple(word for word in listed if not grammar.isdisjoint(word))


def _from_bm25s(name: str) -> tuple[str, ...]:
    return tuple(getattr(data_module("bm25s.stopwords"), f"STOPWORDS_{name}"))
