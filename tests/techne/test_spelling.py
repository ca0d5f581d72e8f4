"""Typed answers."""

import pytest

from systems.techne.spelling import is_accepted


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("FUR ELISE", "Für Elise"),
        ("fre\u0300re jacques", "Frère Jacques"),
        ("row row row your boat!", "Row, Row, Row Your Boat"),
        ("rockabye baby", "Rock-a-bye Baby"),
        ("blue danube", "The Blue Danube"),
        ("the tennis", "tennis"),
        ("marseillaise", "La Marseillaise"),
        ("jack & jill", "Jack and Jill"),
        ("elephent", "elephant"),
        ("elphant", "elephant"),
        ("elephantt", "elephant"),
        ("elehpant", "elephant"),
        ("КАЛИНКА", "Калинка"),
        ("a", "A"),
    ],
)
def test_this_is_forgiven(typed, answer):
    assert is_accepted(typed, [answer])


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("house", "horse"),
        ("elefant", "elephant"),
        ("the", "The Blue Danube"),
        ("blue", "The Blue Danube"),
        ("symphony no 9", "Symphony No. 5"),
        ("?!", "…"),
    ],
)
def test_this_is_not(typed, answer):
    assert not is_accepted(typed, [answer])


def test_a_listed_alternative_is_accepted():
    assert is_accepted("gray", ["grey", "gray"])
