"""Whether the validators bear out a case's label."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from railgauge.authoring.validation.votes import Said, Validator, opinions
from railgauge.bench.labels import Points, points_of

CONFIRMED, DISPUTED, UNANSWERED, FAULTY = "confirmed", "disputed", "unanswered", "faulty"


class Vote(NamedTuple):
    validator: str
    said: Said
    opinions: Points
    agrees: bool


class Poll(NamedTuple):
    points: Points
    """Those that need a majority. Where an exchange has a verdict, that is the only one."""
    votes: list[Vote]
    outcome: str
    disputed: list[str]


def poll(case: Any, validators: Sequence[Validator]) -> Poll:
    """A label needs more than half of those who were asked, point by point.

    A refusal or a failure is no vote either way. If it might have made the majority, the case is
    unanswered, not disputed.
    """
    lines = [(one.name, one.said[case.id]) for one in validators if case.id in one.said]
    held = [opinions(said, case, (one for _, one in lines)) for _, said in lines]
    own = points_of(case)
    every = {point: False for one in held for point in one} | own
    main = {"verdict": own["verdict"]} if "verdict" in own else every
    disputed, unanswered = [], not lines
    for point, value in every.items():
        given = [one[point] == value for one in held if point in one]
        agreeing, against = sum(given), len(given) - sum(given)
        is_lost = 2 * against >= len(lines) if point in main else against > agreeing
        if against and is_lost:
            disputed.append(point)
        elif point in main and 2 * agreeing <= len(lines):
            unanswered = True
    votes = [
        Vote(name, said, one, bool(one) and all(every[point] == one[point] for point in one))
        for (name, said), one in zip(lines, held, strict=True)
    ]
    outcome = DISPUTED if disputed else UNANSWERED if unanswered else CONFIRMED
    return Poll(main, votes, outcome, disputed)
