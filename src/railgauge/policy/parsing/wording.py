"""What the parser must know of a language."""

import re
from dataclasses import dataclass
from typing import Literal

# A reference is masked by MASK and then FILL, to its own length, before phrases are sought.
MASK, FILL = "\ue000", "\ue001"

Effect = Literal["mention", "keeps", "waives", "tightens", "overrides", "excepted", "subject"]
"""What a rule says of the rule it refers to. With the last two, the other rule is the exception."""

Relative = Literal["previous", "first", "earlier", "next", "all", "own"]

Pattern = re.Pattern[str]


def phrases(*alternatives: str) -> Pattern:
    """Any of these, in any case. `@` is a reference, `~` a character of the same clause."""
    source = "|".join(alternatives)
    source = source.replace("~", f"[^.;。\\n{MASK}{FILL}]").replace("@", f"{MASK}{FILL}*+")
    return re.compile(source, re.IGNORECASE)


@dataclass(frozen=True)
class Wording:
    relatives: tuple[tuple[Relative, Pattern], ...]
    """References by position. A group named `count` says how many rules."""
    named: Pattern
    """A reference by a rule's title, which is group 1."""
    foreign: Pattern
    """Matches at the edge of a reference that belongs to another document."""
    reported: Pattern
    """Words that are quoted, claimed or supposed, in which every reference is a mere mention."""
    effects: tuple[tuple[Effect, Pattern], ...]
    """The first phrase that holds a reference decides its effect."""
    proviso: Pattern
    """Opens an exception that need not name its rule."""
    stricter: Pattern
    """Tells a conditional from an exception, where the phrase does not."""
    hint: Pattern
    """Suggests a dependency, where no phrase of `effects` is found."""
    demands: Pattern
    obliges: Pattern
    """Demands so plainly that a warning is due if the text is not checked."""
    permits: Pattern
    describes: Pattern
    """Marks a sentence that defines or explains."""
    triggers: tuple[Pattern, ...]
    """The first to match gives the trigger as group 1."""
    limits: tuple[tuple[Pattern, str], ...]
    """Says when a modifier does NOT act: group 1 is the clause, and the template negates it."""
    everyone: Pattern
    """A trigger that always holds."""
    both: str
    """Goes between a trigger and its limit."""
    inverts: Pattern
    """Suggests such a clause, where no pattern of `limits` is found."""
    absolute: Pattern
    """Marks a demand that holds whatever the sentences beside it say."""
    tail: Pattern
    """Group 1 is what may hold a standard in the rest of a clause, after its effect."""
    condition: Pattern
    """Group 1 is the price of a permission."""
    tidy: tuple[tuple[Pattern, str], ...]
    """Substitutions that let a standard stand alone."""
    joint: str
    """Goes between the clauses of a standard."""
    framework_title: Pattern
    rules_title: Pattern
    exceptions_title: Pattern
    lead_in: Pattern
    """A heading or sentence without which the items under it cannot be understood."""
    unfinished: Pattern
    """The end of a line that the next line must continue."""
