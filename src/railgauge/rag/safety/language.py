"""Tells whether a text is mostly English or Japanese."""

import re

from railgauge.rag.safety.spelling import is_english

# Frequent words of other languages in Latin script, none of them common in English.
_FOREIGN = frozenset(
    """le les des une est et vous pour dans avec que qui sur du el los las una por para con del
    que y es se der das und ist nicht ein eine sie mit auf den zu von alle che di il della non sono
    gli tutte uma os em dos como het een niet voor zijn och att det som og ikke nie jest jak bir ve
    bu ile yang dan untuk dengan ini semua ang mga sa ng ja ei kwa na ya wa""".split()
)
_ENGLISH = frozenset(
    """the of and to is that for it with as was be by at this are from or you your not have has
    will can which were their they we our but if""".split()
)
_OTHER_SCRIPTS = "\u0370-\u1cff\uac00-\ud7af"
_KANA, _HAN = "ぁ-ヿｦ-ﾟ", "一-鿿"
# Characters of Chinese grammar and simplified forms, which Japanese does not use.
_CHINESE = "这這们們你您吗嗎请说說么麼为对从个统输问题时该过还进发现务，"

FAMILIAR = rf"[ぁ-ヶ]|\b({'|'.join(sorted(_ENGLISH))}) "
STRANGE = (
    rf"[{_OTHER_SCRIPTS}]{{2}}|[{_CHINESE}]|(^| )[a-z]*[ß-ɏḀ-ỿ]|\b({'|'.join(sorted(_FOREIGN))}) "
)
"""Both are RE2. Text that is familiar and not strange is covered, without a closer look."""


def is_covered(text: str) -> bool:
    """Counts words, taking two characters of Japanese or Chinese as one."""
    words = re.findall(r"[A-Za-zÀ-ɏḀ-ỿ]+", text)
    is_foreign = _is_foreign(text.lower() if text.isupper() else text, len(words))
    kana, han = _count(_KANA, text), _count(_HAN, text)
    # Japanese headings can be all kanji, but Japanese sentences cannot.
    is_chinese = kana * 20 < han and bool(
        re.search(f"[{_CHINESE}]|[{_HAN}](。|[{_HAN}]{{8}})", text)
    )
    other = _count(_OTHER_SCRIPTS, text) / 4 + is_foreign * len(words) + is_chinese * han / 2
    return other <= (not is_foreign) * len(words) + (not is_chinese) * (kana + han) / 2


def _is_foreign(text: str, total: int) -> bool:
    """Only plain lower-case words count: English is full of foreign names and of code."""
    words = re.findall(r"(?<!\S)[a-zß-ɏḀ-ỿ]++(?=[.,!?]?(?:\s|$))", text)
    foreign = sum(word in _FOREIGN or not is_english(word) for word in words)
    english = sum(word in _ENGLISH for word in words)
    return foreign > max(2, 4 * english, len(words) / 3, total / 5)


def _count(letters: str, text: str) -> int:
    return sum(map(len, re.findall(f"[{letters}]+", text)))
