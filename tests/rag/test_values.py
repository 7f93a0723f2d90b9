"""Values, not strings: each test puts one in a chunk and another in the answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railgauge import audit


def status(written, claimed):
    is_english = f"{written}{claimed}".replace("€", "").replace("°", "").isascii()
    frame = "The record shows {} here." if is_english else "記録には{}とあります。"
    [claim] = audit("", [frame.format(written)], frame.format(claimed)).claims
    return claim.status


@pytest.mark.parametrize(
    ("written", "claimed"),
    [
        ("$1,200.00", "1200"),
        ("1,200,000 visitors", "1.2 million visitors"),
        ("1,234,000 visitors", "about 1.2 million visitors"),
        ("1,234 visitors", "over 1,200 visitors"),
        ("twelve seats", "12 seats"),
        ("two hundred and forty-five seats", "245 seats"),
        ("ninety (90) days", "90 days"),
        ("€35m", "EUR 35 million"),
        ("2 to 3 million visitors", "2 million visitors"),
        ("3-5 days", "three to five days"),
        ("25%", "one in four"),
        ("2024-03-05", "March 5th, 2024"),
        ("5 March 2024", "March 2024"),
        ("17:30", "5:30 pm"),
        ("(415) 555-0137", "415-555-0137"),
        ("3万円", "三万円"),
        ("1万5千円", "１５，０００円"),
        ("12.5億円", "12億5000万円"),
        ("令和6年", "2024年"),
        ("平成元年4月1日", "1989/4/1"),
        ("午後3時半", "15:30"),
        ("3〜5万円", "30,000円"),
    ],
)
def test_one_value_in_two_spellings(written, claimed):
    assert status(written, claimed) == "supported"


@pytest.mark.parametrize(
    ("written", "claimed"),
    [
        ("90 minutes", "1.5 hours"),
        ("1 hour 30 minutes", "1.5 hours"),
        ("18 months", "one and a half years"),
        ("5 km", "about 3.1 miles"),
        ("100°C", "212°F"),
        ("1時間半", "90分"),
        ("3割", "30%"),
    ],
)
def test_a_conversion_is_derived(written, claimed):
    assert status(written, claimed) == "derived"


@pytest.mark.parametrize(
    ("written", "claimed"),
    [
        ("$1,200", "$12,000"),
        ("$68", "€68"),
        ("30 days", "30 months"),
        ("1 hour", "61 minutes"),
        ("1,234 visitors", "1,200 visitors"),
        ("1,234 visitors", "about 2,000 visitors"),
        ("5 March 2024", "5 March 2023"),
        ("9 am", "9 pm"),
        ("-15°C", "15°C"),
        ("rooms 12, 345", "12,345"),
        ("rooms 12 345", "12345"),
        ("10² cells", "102 cells"),
        ("令和6年", "2023年"),
        ("3万円", "3,000円"),
        ("3、500円", "3500円"),
    ],
)
def test_another_value_is_unsupported(written, claimed):
    assert status(written, claimed) == "unsupported"


def in_kanji(number):
    def group(n):
        places = zip(f"{n:04}", ("千", "百", "十", ""), strict=True)
        digits = "〇一二三四五六七八九"
        return "".join(
            (digits[int(d)] if d != "1" or not unit else "") + unit
            for d, unit in places
            if d != "0"
        )

    high, low = divmod(number, 10_000)
    return (f"{group(high)}万" if high else "") + group(low)


@given(st.integers(11, 99_999_999))
def test_any_number_equals_itself_and_not_its_neighbour(number):
    for written, frame in ((f"${number:,}.00", "{} dollars"), (f"{in_kanji(number)}円", "{}円")):
        assert status(written, frame.format(number)) == "supported"
        other = number + 1 + 2 * (number % 10 == 9)  # A round number might be a rounding.
        assert status(written, frame.format(other)) == "unsupported"


TICKETS = "Adult tickets cost $24 and child tickets cost $9. Members get 25% off."


@pytest.mark.parametrize(
    ("query", "chunk", "answer", "working"),
    [
        ("What do an adult and a child pay together?", TICKETS, "$33 in total.", "$24 + $9 = $33"),
        ("How much more is an adult ticket?", TICKETS, "It is $15 more.", "$24 − $9 = $15"),
        ("What do 3 adult tickets cost?", TICKETS, "They cost $72.", "$24 × 3 = $72"),
        ("What do members pay for an adult ticket?", TICKETS, "$18.", "$24 − 25% = $18"),
        (
            "How long is the talk?",
            "The talk runs from 14:10 to 15:25.",
            "75 minutes.",
            "15:25 = 75",
        ),
        (
            "大人2人の入館料の合計は？",
            "入館料は大人1,200円です。",
            "2,400円です。",
            "1,200円 × 2人",
        ),
    ],
)
def test_arithmetic_is_derived_with_its_working(query, chunk, answer, working):
    [claim] = audit(query, [chunk], answer).claims
    assert claim.status == "derived"
    assert working in claim.reason
    assert claim.sources


def test_few_numbers_can_be_derived():
    query = "What do 3 adult tickets cost in total?"
    passed = [n for n in range(11, 300) if audit(query, [TICKETS], f"${n}.").verdict == "ok"]
    assert 72 in passed
    assert len(passed) <= 12
