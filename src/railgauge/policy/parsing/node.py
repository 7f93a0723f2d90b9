"""A heading, a paragraph or a list item."""

import re
from dataclasses import dataclass, field

from railgauge.policy.parsing.labels import Marker
from railgauge.policy.parsing.languages import CJK, says

WIDE = re.compile(f"[{CJK}、。（）「」０-９]")
STOPS = tuple(".。!?！？")


@dataclass
class Node:
    line: int
    indent: int
    marker: Marker | None
    level: int
    parts: list[str]
    """The first line, then each further line with what joins it on."""
    children: list["Node"] = field(default_factory=list)
    after_gap: bool = False

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()

    def add(self, text: str, new_line: bool) -> None:
        wide = WIDE.match(self.parts[-1][-1:]) or WIDE.match(text)
        self.parts.append(("\n" if new_line else "" if wide else " ") + text)

    def whole(self, *, marked: bool = False) -> str:
        """Its text with all that is nested in it."""
        label = ""
        if marked and self.marker:
            label = (self.marker.label or "-") + (". " if self.marker.label.isalnum() else " ")
        nested = (child.whole(marked=True) for child in self.children)
        return "\n".join([label + self.text, *nested]).strip()


def is_title(text: str) -> bool:
    return (
        len(text) <= (24 if WIDE.search(text) else 60)
        and len(text.split()) <= 7
        and not text.endswith((*STOPS, ",", ";", "、"))
        and not says(text, lambda w: w.demands)
    )
