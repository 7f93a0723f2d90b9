"""Who wrote a case, and how its label came about."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

BY_CONSTRUCTION = "by-construction"
MODEL_LABELLED = "model-labelled"
HUMAN_REVIEWED = "human-reviewed"
UNRECORDED = "unrecorded"


def provenance_of(case: Mapping[str, Any]) -> dict[str, Any]:
    """With at least `writer` and `label`. A row without the field may name its kind as `source`."""
    given = case.get("provenance")
    given = given if isinstance(given, Mapping) else {}
    source = case.get("source")
    implied = source if source in (MODEL_LABELLED, BY_CONSTRUCTION) else UNRECORDED
    return {
        **given,
        "writer": str(given.get("writer") or UNRECORDED),
        "label": str(given.get("label") or implied),
    }


def counts(cases: Iterable[Mapping[str, Any]], field: str) -> dict[str, int]:
    """Cases by `writer` or `label`. Empty when no case records it."""
    found = Counter(provenance_of(case)[field] for case in cases)
    return {} if found.keys() == {UNRECORDED} else dict(found.most_common())
