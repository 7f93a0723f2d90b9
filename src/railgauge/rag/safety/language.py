"""Tells whether a text is mostly English or Japanese."""

import re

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
_CHINESE = "这這们們你您吗嗎请說说么麼为对對从從与與个没沒统输问题时会将于该过还进发现务无"

TRIGGER = (
    rf"[{_OTHER_SCRIPTS}]{{2}}|[{_CHINESE}].*[{_CHINESE}]|[{_HAN}]{{3}}，|(^| )[a-z]*[ß-ɏḀ-ỿ]"
    rf"|\b({'|'.join(sorted(_FOREIGN))}) "
)
"""RE2. Text that it does not match is covered."""


def is_covered(text: str) -> bool:
    """Counts words, taking two characters of Japanese or Chinese as one."""
    words = re.findall(r"[A-Za-zÀ-ɏḀ-ỿ]+", text)
    # Capitalised words do not count: English tables are full of foreign names.
    foreign = sum(word in _FOREIGN or (word.islower() and not word.isascii()) for word in words)
    is_foreign = foreign > max(1, 2 * sum(word in _ENGLISH for word in words), len(words) / 8)
    kana, han = _count(_KANA, text), _count(_HAN, text)
    is_chinese = kana * 20 < han and (_count(_CHINESE + "的，", text) * 25 >= han)
    other = _count(_OTHER_SCRIPTS, text) / 4 + is_foreign * len(words) + is_chinese * han / 2
    return other <= (not is_foreign) * len(words) + (not is_chinese) * (kana + han) / 2


def _count(letters: str, text: str) -> int:
    return sum(map(len, re.findall(f"[{letters}]+", text)))
