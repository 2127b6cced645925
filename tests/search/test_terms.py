import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermes_scope.search.terms import alternatives, terms, words


def finds(question, text):
    held = set(terms(text))
    asked = alternatives(question)
    return bool(asked) and all(held.intersection(forms) for forms in asked)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("What did I buy?", "I bought it"),
        ("favourite colours", "My favorite color is teal"),
        ("allergies?", "I am allergic to it"),
        ("email", "Send me an e-mail"),
        ("¿Dónde están mis gatos?", "El gato de mi vecina duerme en la terraza"),
        ("¿Dónde trabajo?", "Estoy trabajando en Sevilla"),
        ("Où sont les écoles ?", "L'école est fermée"),
        ("Wo sind meine Bücher?", "Das Buch liegt im Keller"),
        ("Onde estão os cachorros?", "O meu cachorro dorme muito"),
        ("Dove lavoro?", "Lavoro a Torino"),
        ("gatti", "Il mio gatto dorme"),
        ("Ev nerede?", "Evimiz Ankara'da"),
        ("Ankara", "Evimiz Ankara'da"),
        ("siostra", "Mam siostrę Annę"),
        ("Di mana rumah saya?", "Rumahku di Bandung"),
        ("Nhà tôi ở đâu?", "Nhà tôi ở Huế"),
        ("Где моя сестра?", "Я звонил сестре"),
        ("كتاب", "أقرأ الكتاب"),
        ("کتاب کہاں ہے؟", "میری کتابیں میز پر ہیں"),
        ("मेरी किताब कहाँ है?", "किताबें मेज़ पर हैं"),
        ("আমার বাড়ি কোথায়?", "আমি বাড়িতে আছি"),
        ("방이 어디야?", "제 방은 삼층에 있어요"),
        ("고양이", "고양이가 아파요"),
        ("猫はどこですか", "私の猫は台所にいます"),
        ("护照", "我的护照在抽屉里"),
        ("我的任务是什么？", "任务已经完成了"),
        ("护照在哪里", "护照不见了"),
        ("ספר", "קראתי את הספר"),
    ],
)
def test_inflections_agree(question, text):
    """Every word of a short question is found in a text that has it in another form."""
    assert finds(question, text)


@pytest.mark.parametrize(
    ("plain", "marked"),
    [
        ("Bodo", "Han bor i Bodø"),
        ("Lodz", "Łódź"),
        ("Diyarbakir", "Diyarbakır"),
        ("istanbul", "İstanbul"),
        ("Da Nang", "Đà Nẵng"),
        ("strasse", "Straße"),
        ("كتاب", "كِتَابٌ"),
        ("שלום", "שָׁלוֹם"),
        ("αθηνα", "Αθήνα"),
        ("елка", "ёлка"),
        ("cafe", "cafe\u0301"),
        ("42", "٤٢"),
        ("abc", "ａｂｃ"),
    ],
)
def test_marks_are_optional(plain, marked):
    """A word typed without its marks finds the word with them."""
    assert finds(plain, marked)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("1.4.2", "Version v1.4.2 is stable.", "Version 4.2.1 is a beta"),
        ("3.11", "We run 3.11.7", "We run 11.3"),
        ("10.0.0.1", "at 10.0.0.1:8080", "at 10.0.1.0"),
        ("src/app.py", "Open src/app.py.", "Open app/src.py"),
        ("app.py", "Open /srv/app.py", "a py app"),
        ("ann@example.org", "(ann@example.org)", "ann at example.org"),
        ("F#", "I know F#.", "I know F"),
        ("c++", "C++17", "C#"),
        ("A+", "group A+", "group A-"),
        ("A-", "group A-.", "group A+"),
        ("IT", "I work in IT", "I work in it"),
        ("Who is Will?", "I met Will today", "I will go"),
        ("Who is Will?", "Will is my brother", "Will you come?"),
        ("1200", "$1,200", "1 of 200"),
        ("250 ms", "250ms", "25 ms"),
        ("won", "We won", "We won't"),
        ("son", "Is my son in?", "Ellos son de la costa"),
        ("the past", "in the past", "La pasta è buona"),
    ],
)
def test_near_misses_differ(question, right, wrong):
    """Versions, addresses, symbols and short capitals find themselves, and not their neighbours."""
    assert finds(question, right)
    assert not finds(question, wrong)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("WHAT IS THE PLAN?", "plan"),
        ("I'm sure that I don't", "sure"),
        ("¿Cuál es la fórmula de la energía?", "formula energia"),
        ("Quelle est la capitale du Pérou ?", "capitale perou"),
        ("Wann ist der Termin?", "termin"),
        ("Qual é o meu nome?", "nome"),
        ("Apa nama kucing saya?", "nama kucing"),
        ("Gdzie jest mój paszport?", "paszport"),
        ("मेरा घर कहाँ है?", "घर"),
        ("أين هو الكتاب؟", "الكتاب"),
        ("你是谁", ""),
        ("hat size", "hat size"),
    ],
)
def test_function_words_are_dropped(text, left):
    """Only the words that say what a text is about are left."""
    assert words(text) == left.split()


@given(st.text())
@settings(max_examples=200, derandomize=True, deadline=None)
def test_any_text_has_well_formed_terms(text):
    """No term is empty or holds white space, whatever the text."""
    assert all(term.split() == [term] for term in terms(text))
