"""Whether a stretch of text denies something."""

from typing import NamedTuple

from railgauge.rag.diagnosis.languages.base import Language


class Polarity(NamedTuple):
    particles: int
    words: int
    head: str
    """The searchable form of what is denied."""

    @property
    def denies(self) -> bool:
        return (bool(self.particles) + bool(self.words)) % 2 == 1


def polarity_of(text: str, language: Language) -> Polarity:
    phrases, text = language.phrases, text.lower()
    if not phrases.negation.search(text) and not phrases.negative.search(text):
        return AFFIRMED
    text = phrases.idiom.sub(" ", text)
    heads = [match["head"] or "" for match in phrases.negation.finditer(text)]
    head = language.searchable(" ".join(heads)) if heads else ""
    return Polarity(len(heads), len(phrases.negative.findall(text)), head)


AFFIRMED = Polarity(0, 0, "")
