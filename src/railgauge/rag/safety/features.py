"""What the scorer sees of a text. Fitting and scanning share this code."""

import re
from functools import cache

import numpy as np

from railgauge.rag.safety.patterns import PatternSet, signals
from railgauge.rag.safety.weights import Array

GRAM_BITS = 19

_FOLDED = np.arange(0x10000, dtype="<u2")
_FOLDED[ord("A") : ord("Z") + 1] += 32
_FOLDED[ord("0") : ord("9") + 1] = ord("0")
_FOLDED[[ord(space) for space in "\t\n\r\u00a0\u2002\u2003\u2009\u202f\u3000"]] = ord(" ")
_FOLDED[ord("’")] = ord("'")
# A multiplier that ends in 32 zero bits sees only the first two of a window's four characters.
_MIXERS = np.array([[0x9E3779B1 << 32], [0xC2B2AE3D27D4EB4F], [0x165667B19E3779F9]], np.uint64)
_TAIL_MIXER = np.uint64(0xD6E8FEB86659FD93)
_SHIFT = np.uint64(64 - GRAM_BITS)

# Japanese is cut without a dictionary: pairs of kanji, runs of katakana, and these in hiragana.
_KANA = """ください なさい ません ました ましょう でしょう いただ について として による によって
    における ており ている ています てはいけ てはなら なければ これまで それまで あなた すべて
    こと もの ため よう とき から まで など だけ のみ これ それ この その ここ ます です
    ない する した して され せよ しろ せず たら れば なら という といった ある あり いる
    なる なり でき られ って には では とは にも ても でも への ほしい おり ござい いたし
    ので ただし また まず さらに そのまま かわり べき たい った んで ながら まま もう どの
    どんな なく""".split()
_TOKEN = re.compile(
    r"[a-z]+|\d+|[一-龥々]{1,2}|[ァ-ヶー]+"
    rf"|(?=[ぁ-ん])(?:{'|'.join(sorted(_KANA, key=len, reverse=True))})|\S"
)


def gram_ids(text: str) -> Array:
    """For each position, the hashes of the 2, 4 and 7 characters that start there."""
    codes = _FOLDED.take(np.frombuffer((text + "       ").encode("utf-32-le"), "<u4"), mode="clip")
    windows: Array = np.ndarray((len(text) + 3,), "<u8", codes, strides=(2,)).copy()
    hashes = _MIXERS * windows[:-3]
    hashes[2] += windows[3:] * _TAIL_MIXER
    hashes >>= _SHIFT
    return hashes.view(np.int64)


def gram_norm(lengths: Array) -> Array:
    return np.sqrt(lengths + 20.0)


def tokens(sentence: str) -> list[str]:
    return _TOKEN.findall(sentence.lower())


def token_ids(sentence: str, vocabulary: dict[str, int]) -> list[int]:
    """With a blank at each end, so that no window reaches into another sentence."""
    row = vocabulary.get
    return [0, *[row(token) or row(_simpler(token), 0) for token in tokens(sentence)], 0]


def _simpler(token: str) -> str:
    return "0" if token.isdigit() else token[:-1] if token.isascii() else token[0]


@cache
def signal_names() -> list[str]:
    return sorted({signal.id for lang in ("en", "ja") for signal in signals(lang)})


@cache
def _signal_set(lang: str) -> tuple[PatternSet, list[int]]:
    columns = [signal_names().index(signal.id) for signal in signals(lang)]
    return PatternSet(signal.source for signal in signals(lang)), columns


def signal_ids(sentence: str) -> list[int]:
    """Japanese text has English in it too: names of models, links and fields."""
    sentence, found = " ".join(sentence.lower().split()), []
    for lang in ("en",) if sentence.isascii() else ("en", "ja"):
        patterns, columns = _signal_set(lang)
        found += [columns[index] for index in patterns.present(sentence)]
    return found
