import pytest

from hermes_scope.search.spelling import corrections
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
