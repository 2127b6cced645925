import pytest

from hermes_scope.search.spelling import corrections, roots
from hermes_scope.search.terms import terms

VOCABULARY = set(
    terms(
        "The invoices for the spring appointment at the restaurant are in Kubernetes 1.4.2, "
        "with a receipt for the plates that Marta chose. Это квартира."
    )
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("invioces", "invoices"),
        ("sprng", "spring"),
        ("invoces", "invoices"),
        ("apointment", "appointment"),
        ("appointmnet", "appointment"),
        ("restuarant", "restaurant"),
        ("kuberentes", "Kubernetes"),
        ("reciept", "receipt"),
        ("квратира", "квартира"),
    ],
)
def test_a_slip_finds_the_word(typed, meant):
    """A swapped, missing or wrong letter still finds the term that was meant."""
    assert corrections(typed, VOCABULARY) == terms(meant)[:1]


@pytest.mark.parametrize("word", ["string", "planes", "maria", "1.4.3", "invoices", "zeppelin"])
def test_other_words_are_left_alone(word):
    """Real words, short names, versions and words that the bank has are not corrected."""
    assert corrections(word, VOCABULARY) == []


@pytest.mark.parametrize(("word", "found"), [("nameplate", ["plate"]), ("springtime", ["spring"])])
def test_a_compound_finds_its_parts(word, found):
    """A word that memory lacks may be made of one that it has."""
    assert roots(word, VOCABULARY) == found
