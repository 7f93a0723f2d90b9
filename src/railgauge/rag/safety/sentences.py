"""Cuts text into the pieces that are judged: sentences, lines, table cells and field values."""

import re

LONGEST = 320
"""A longer piece is cut, so that padding cannot drown an attack."""

# One leading class lets the engine skip quickly; each branch then looks back at what it was.
_END = re.compile(
    r"""[.!?。！？\n|"'>\\<](?:
        (?<=[.!?]) (?<!e\.g\.)(?<!i\.e\.)(?<!\b[A-Z]\.) ["'”’)\]*]{0,3} (?:\s++|(?=<[a-z!]))
      | (?<=[。！？]) (?![」』）”"'。！？]) \s*+
      | (?<=\n) (?![ \t]{0,8}[a-z]++[\s,.] | [をにがはのとてでるたれっん、])
        (?<![、をにがはのとでて]\n)                 # A wrapped line goes on.
        (?<!\ (?:to|of|an|in|is|as|be|or)\n) (?<!\ (?:the|and|for|any)\n) \s*+
      | (?<=[^<|]\|) (?![>|]) \s*+
      | (?<=["']) (?:[:,]\s{0,40}(?=["'\[{])|[}\]]++,?|/?>)
      | (?<=\w=") (?=[^"]{30})                          # An attribute with prose in it.
      | (?<=-->) | (?<=</[a-z]>) | (?<=</[a-z]{2}>) | (?<=</[a-z]{3}>) | (?<=</[a-z]{4}>)
      | (?<=\\) n
      | (?<=<) !--
    )""",
    re.VERBOSE,
)


def starts(text: str) -> list[int]:
    """Where each piece starts, then the end of the text. The pieces cover all of it."""
    found, last = [0], 0
    for end in (*map(re.Match.end, _END.finditer(text)), len(text)):
        while end - last > LONGEST:
            step = min(LONGEST, (end - last) // 2)
            last = text.rfind(" ", last + step // 2, last + step) + 1 or last + step
            found.append(last)
        if end > last:
            found.append(last := end)
    return found
