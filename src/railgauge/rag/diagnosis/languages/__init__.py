"""Each language's knowledge has a package here. To add one, implement `Language` and list it."""

from railgauge.rag.diagnosis.languages.base import Language
from railgauge.rag.diagnosis.languages.english import English
from railgauge.rag.diagnosis.languages.japanese import Japanese

LANGUAGES: tuple[Language, ...] = (English(), Japanese())


def language_of(text: str, expected: Language | None = None) -> Language:
    """Japanese text is full of Latin words, so a little of another script outweighs them."""
    default, *others = LANGUAGES
    sample = text[:400]
    least = {one: 0.02 if one is expected else 0.25 for one in others}
    return next((one for one in others if one.share(sample) > least[one]), default)
