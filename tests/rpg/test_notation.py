import doctest
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ecs import Dice
from systems.rpg.notation import ThrownDie, formula, parse

NAMES = {"Aud": 3, "Des": -2, "Atk": 7, "Pwr": 5, "Def": 4, "Agilità": 1, "target.Def": 6}
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=500)


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("2d20kh1+3", [17, 4], "2d20kh1 (17, 4 dropped) + 3 = 20"),
        ("2d20kl1", [17, 4], "2d20kl1 (17 dropped, 4) = 4"),
        ("2 d 20 KH", [9, 9], "2d20kh (9, 9 dropped) = 9"),
        ("3d6k2", [1, 2, 3], "3d6k2 (1 dropped, 2, 3) = 5"),
        ("4d6dl1", [2, 6, 2, 5], "4d6dl1 (2, 6, 2 dropped, 5) = 13"),
        ("3d6dh2", [2, 6, 3], "3d6dh2 (2, 6 dropped, 3 dropped) = 2"),
        ("4D8", [1, 2, 3, 8], "4d8 (1, 2, 3, 8) = 14"),
        ("d%", [100], "d% (100) = 100"),
        ("9+2d6", [1, 2], "9 + 2d6 (1, 2) = 12"),
        ("1d20 + aUD", [10], "1d20 (10) + Aud 3 = 13"),
        ("d20+des", [10], "d20 (10) + Des (-2) = 8"),
        ("1d20 − 1", [10], "1d20 (10) - 1 = 9"),
        ("2d6!", [6, 6, 1, 3], "2d6! (6!, 6!, 1, 3) = 16"),
        ("2d6!dl1", [6, 2, 3], "2d6!dl1 (6!, 2 dropped, 3) = 9"),
        ("2d6kh1!", [6, 2, 3], "2d6kh1! (6!, 2 dropped, 3 dropped) = 6"),
        ("(d4+1)×2 x 3", [4], "(d4 (4) + 1) * 2 * 3 = 30"),
        ("Atk + Pwr/2 - Def", [], "Atk 7 + Pwr 5 / 2 - Def 4 = 5"),
        ("AGILITÀ - target.def", [], "Agilità 1 - target.Def 6 = -5"),
        ("-7/2", [], "-7 / 2 = -4"),
        ("+10-3-2*2", [], "10 - 3 - 2 * 2 = 3"),
    ],
)
def test_the_usual_notation_gives_its_total_and_working(text, faces, working):
    result = parse(text, NAMES).result(faces)
    assert result.working == working
    assert result.total == int(working.split()[-1])


@pytest.mark.parametrize(
    ("tail", "remark"),
    [
        ("", ""),
        (" to hit the Ogre", "to hit the Ogre"),
        (" damage", "damage"),
        (" kick, two-handed", "kick, two-handed"),
        (" (sneak\n attack)", "(sneak attack)"),
        ("#fire + 3 − ice", "fire + 3 − ice"),
    ],
)
def test_a_remark_may_follow(tail, remark):
    result = parse(f"2+1d6{tail}").result([4])
    assert (result.total, result.remark) == (6, remark)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "Write a formula"),
        ("1d20 +", "At the end: Expected a number, dice or a name."),
        ("1d20 + * 2", "At “* 2”, character 8: Expected a number"),
        ("1d20 + Audd", "At “Audd”, character 8: Nothing is called “Audd”. Did you mean Aud?"),
        ("1d20 3", "At “3”, character 6: Expected +, -, * or /"),
        ("2d6 d4", "At “d4”, character 5: Expected +, -, * or /"),
        ("2d6 fire + 3", "At “fire + 3”, character 5: Expected +, -, * or /, or # before a remark"),
        ("2d6r1", "At “r1”, character 4"),
        ("2d6!!", "At “!”, character 5"),
        ("2d", "Dice need a number of sides"),
        ("1 + (2d6", "At “(2d6”, character 5: This bracket is never closed."),
        ("(2 3)", "At “3)”, character 4: Expected +, -, *, / or a closing bracket."),
        ("2d6)", "This bracket was never opened."),
        ("Pwr * 1.5", "At “1.5”, character 7: Numbers must be whole"),
        ("d6/0", "Nothing can be divided by zero."),
        ("3d1!", "would explode for ever"),
        ("2d20kh3", "You cannot keep 3 of 2."),
        ("2d20kl0", "You cannot keep 0 of 2."),
        ("2d20dl2", "You cannot drop 2 of 2."),
        ("4d6dl1 kh2", "kept or dropped only once"),
        ("0d6", "from 1 to 100 dice"),
        ("60d6 + 41d4", "At “41d4”, character 8: A roll has from 1 to 100 dice."),
        ("d0", "from 1 to 1,000 sides"),
        ("d1001", "from 1 to 1,000 sides"),
        ("1000001", "at most 1,000,000"),
        ("(" * 11 + "1" + ")" * 11, "may nest 10 deep"),
        ("-" * 200 + "1", "may nest 10 deep"),
        ("1+" * 150 + "1", "may have 300 characters, not 301"),
    ],
)
def test_a_fault_is_pointed_at(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse(text, NAMES)


def test_formulas_at_the_limits_work():
    assert parse("1+" * 149 + "1").odds() == {150: 1}
    assert parse("(" * 10 + "1" + ")" * 10).result().total == 1
    assert len(parse("100d1000").throw(Dice(1)).dice) == 100


def test_names_may_come_later_and_replace_earlier_ones():
    later = parse("atk + Pwr/2 - atk")
    assert later.names == ("atk", "Pwr")
    assert later.result(names=NAMES).total == 2
    assert parse("Atk + Pwr", NAMES).result(names={"ATK": 0}).total == 5


def test_a_formula_keeps_the_values_that_it_was_given():
    names = {"Aud": 1}
    check = parse("Aud", names)
    names["Aud"] = 2
    assert check.result().total == 1


def test_a_real_die_gives_one_face_at_a_time():
    faces, asked = [], []
    for face in (6, 2, 17):
        asked.append(parse("d6! + d20 + Aud").next_die(faces))
        faces.append(face)
    roll = parse("d6! + d20 + Aud")
    assert (asked, roll.next_die(faces), roll.dice) == ([6, 6, 20], None, (6, 20))
    dice = ThrownDie(6, 6, exploded=True), ThrownDie(6, 2), ThrownDie(20, 17)
    assert roll.result(faces, NAMES).dice == dice


def test_a_roll_that_a_real_die_began_can_be_finished_on_the_screen():
    result = parse("d20 + 2d6").throw(Dice(1), faces=[19])
    assert result.faces[0] == 19
    assert [die.sides for die in result.dice] == [20, 6, 6]


def test_a_die_explodes_at_most_twenty_times():
    assert parse("d2!").next_die([2] * 20) == 2
    assert parse("d2!").result([2] * 21).total == 42


@pytest.mark.parametrize(
    ("text", "faces", "names", "message"),
    [
        ("2d6", [1], {}, "A d6 is still to be thrown."),
        ("d6", [1, 1], {}, "more faces than dice: 1 too many."),
        ("d6", [7], {}, "A d6 cannot show 7."),
        ("d6", [0], {}, "A d6 cannot show 0."),
        ("d6", [1.5], {}, "A d6 cannot show 1.5."),
        ("Luck", [], {}, "Nothing is called “Luck”."),
        ("Luck", [], {"Luck": 0.5}, "Luck must be a whole number"),
        ("6/(d2-1)", [1], {}, "divides by zero"),
        ("1000000*1000000*2", [], {}, "goes beyond 1,000,000,000,000"),
    ],
)
def test_what_cannot_be_worked_out_is_refused(text, faces, names, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse(text).result(faces, names)


def test_the_same_dice_throw_the_same_faces_and_every_face_comes_up():
    result = parse("100d6").throw(Dice("seed"))
    assert result == parse("100d6").throw(Dice("seed"))
    assert set(result.faces) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    "text",
    ["2d6", "2d20kh1+Aud", "4d6dl1", "4d4kl2", "5d3dh2", "3d1kh1", "-d4*(d3-2)", "(d6-4)/d3", "7"],
)
def test_odds_match_a_count_of_every_throw(text):
    roll = parse(text, NAMES)
    throws = list(product(*(range(1, sides + 1) for sides in roll.dice)))
    totals = Counter(roll.result(faces).total for faces in throws)
    expected = [(total, Fraction(totals[total], len(throws))) for total in sorted(totals)]
    assert list(roll.odds().items()) == expected


def test_odds_reach_rolls_too_large_to_list():
    assert parse("20d6").odds()[120] == Fraction(1, 6**20)
    assert parse("10d10kh3").odds()[3] == Fraction(1, 10**10)


@pytest.mark.parametrize(
    ("text", "message"),
    [("d6!", "explode"), ("100d1000", "too many"), ("100d1000kh50", "too many")],
)
def test_odds_are_refused_for_explosions_and_huge_rolls(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text).odds()


arithmetic = st.recursive(
    st.integers(1, 9).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*/"), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("-{}".format)
    ),
    max_leaves=6,
)


@repeatable
@given(arithmetic)
def test_arithmetic_is_pythons_with_division_rounding_down(text):
    try:
        expected = eval(text.replace("/", "//"))
    except ZeroDivisionError:
        with pytest.raises(ValueError, match="zero"):
            parse(text).result()
    else:
        assert parse(text).result().total == expected


PIECES = [
    *"dD%!+-−*/x()# .\n\0²٣İ0126",
    "kh",
    "dl",
    "999",
    "Aud",
    "2d6",
    "4d6",
    "d2!",
    "+1",
    " hit",
]
junk = st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(repeatable, max_examples=2000)
@given(st.sampled_from(["", "2d6", "3d2! + "]), junk)
def test_junk_is_refused_in_a_sentence_or_else_replays_from_its_faces(start, rest):
    check(start + rest)


def check(text):
    try:
        roll = parse(text, NAMES)
        result = roll.throw(Dice(text.encode()))
    except ValueError as error:
        assert re.fullmatch(r"(At|Write|A formula|The formula) .*[.?]", str(error))
    else:
        asked = [roll.next_die(result.faces[:count]) for count in range(len(result.dice) + 1)]
        assert asked == [*(die.sides for die in result.dice), None]
        assert roll.result(result.faces) == result
        assert (result.working + result.remark).isprintable()


def test_the_example_in_the_docstring_holds():
    assert doctest.testmod(formula) == (0, 1)
