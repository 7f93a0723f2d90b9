"""Japanese, read by its changes of script and by the lexicon, with no morphological analyser."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from railgauge.rag.diagnosis.languages.base import Ask, Language, Term, Word
from railgauge.rag.diagnosis.languages.japanese import phrases
from railgauge.rag.diagnosis.languages.japanese.names import read_names
from railgauge.rag.diagnosis.languages.japanese.questions import read_asks
from railgauge.rag.diagnosis.languages.japanese.values import read_values
from railgauge.rag.diagnosis.languages.reading import either
from railgauge.rag.diagnosis.languages.values import Value

_K = "一-鿿々"
_SCRIPT = re.compile(f"[ぁ-ヿ{_K}]+")
# 申し込み and 申込 are one word, and so are サーバー and サーバ.
_INFIX, _SECOND_VERB = "[しりけきみちびいわ]", "[込付扱合換替消越引払出受上返切物場入戻取]"
_OPTIONAL = re.compile(f"{_INFIX}(?<=[{_K}].)せ?(?={_SECOND_VERB})|ー")
_LONE_KANJI = re.compile(f"(?<![{_K}])(?=[{_K}](?![{_K}]))")
_CONTENT = re.compile(f"[{_K}]{{1,2}}|[ァ-ヺ]+|[a-z0-9]+")
_RUN = rf"(?P<kanji>[{_K}]+(?:{_INFIX}せ?{_SECOND_VERB}[{_K}]*)*)"
_AFFIXES = frozenset(
    "的性化者用等中後前時内外上下約各全本当同数名方分間際目日月年人円何点他毎頃別式型系誰私為事物様側"
)
_NOT_WORDS = frozenset(
    """する ある いる なる できる です ます この その あの どの こと もの ため よう から まで より
    など ください いただく くださ ついて すると だいた ぐらい くらい ござい ない なし おる いう れる
    られる 場合 以上 以下 以内 下さ 出来 何 誰""".split()
)
_CLAUSE_END = re.compile(
    r"(?:[しきちりみびいえけげせてでねべめれずくがばらも]|ので|ため|場合[はに]?|とき[はに]?"
    r"|際[はに]?|[0-9円%人名日月年分間回個件歳時)]|不可|不要|無料|可能?)[、,] ?"
    r"|な(?:い|かった)(?=[一-鿿ァ-ヺ])(?!場合|限)|(?:な(?:ければ|くても|いで)"
    r"|ずに)(?![なはいか構])|(?<=[すんた])が(?![ぁ-ん])|(?:ので|場合は|ければ|ですし)|[;(]|\)"
)


class Japanese(Language):
    code = "ja"
    folder = Path(__file__).parent
    phrases = phrases.PHRASES

    def __init__(self) -> None:
        self._words = lru_cache(50_000)(self._words_of)

    def share(self, text: str) -> float:
        """A character says as much as three letters do."""
        own = 0 if text.isascii() else 3 * sum(map(len, _SCRIPT.findall(text)))
        return own / (len(text) + own * 2 / 3 or 1)

    def searchable(self, text: str) -> str:
        """A space marks each kanji that stands alone, as the stem of a native word does."""
        return _LONE_KANJI.sub(" ", _OPTIONAL.sub("", unicodedata.normalize("NFC", text.lower())))

    def key_of(self, entry: str) -> str:
        stem = re.sub("(?<=..)する$|(?<=[一-鿿ぁ-ん])[うくぐすつぬぶむるい]$", "", entry)
        if re.fullmatch("[ぁ-んa-z%]{0,2}", stem.lower()):
            return entry if re.fullmatch("[ぁ-ん]{3,}", entry) else ""
        return self.searchable(re.sub(f"(?<=[{_K}]{{2}})[みいけりしきえせ]$", "", stem))

    def vocabulary(self, searchable: str) -> set[str]:
        return set(_CONTENT.findall(searchable))

    def present(self, keys: Iterable[str], searchable: str, vocabulary: set[str]) -> list[str]:
        return [key for key in keys if key in searchable]

    @cached_property
    def _token(self) -> re.Pattern[str]:
        kana = (key for key in self.lexicon.keys - _NOT_WORDS if re.fullmatch("[ぁ-ん]{3,}", key))
        return re.compile(
            rf"{_RUN}(?=(?P<tail>[ぁ-ん]{{0,3}}))|(?P<other>[ァ-ヺ][ァ-ヺー\u3099\u309a]+"
            rf"|[A-Za-z][A-Za-z0-9]*|{either(kana)})"
        )

    def terms(self, text: str) -> list[Term]:
        terms = []
        for match in self._token.finditer(text):
            at = match.start()
            for start, end, word in self._words(match[0], match["tail"] or ""):
                terms.append(Term(text[at + start : at + end], at + start, at + end, word))
        return terms

    def _words_of(self, run: str, tail: str) -> list[tuple[int, int, Word]]:
        """Splits a run of one script. `tail` is the hiragana after it."""
        words = []
        for start, end in self._pieces(run):
            piece = run[start:end]
            key = self.searchable(piece)
            stems = (key + tail[:n] for n in range(len(tail) * (end == len(run)), -1, -1))
            known = [stem for stem in stems if stem in self.lexicon.keys]
            if piece in _NOT_WORDS or not key or piece + tail[:1] in _NOT_WORDS:
                continue
            synonyms = tuple(other for stem in known[:2] for other in self.lexicon.synonyms(stem))
            weight = 0.25 if known and known[0] in self.lexicon.light else 1.0
            near: tuple[str, ...] = ()
            if key[0] == " ":
                weight = min(weight, 0.2 if piece in _AFFIXES else 0.8 if len(run) == 1 else 0.45)
                synonyms += (piece,)
            elif key[0] >= "一":
                near = tuple(f" {kanji}" for kanji in key if kanji not in _AFFIXES)
            elif len(key) > 4:
                near = (key[:4], key[-4:])
            words.append(
                (start, end, Word(known[0] if known else key, weight, (key, *synonyms), near))
            )
        return words

    def _pieces(self, run: str) -> Iterator[tuple[int, int]]:
        """The cheapest split: known words first, then pairs of kanji, then affixes."""
        is_kanji = run[0] >= "一" or run[0] == "々"
        if run.isascii() or len(run) < 3:
            yield 0, len(run)
            return
        best: list[tuple[float, int]] = [(0.0, 0)]
        for end in range(1, len(run) + 1):
            options = []
            for start in range(max(0, end - (5 if is_kanji else 14)), end):
                piece = run[start:end]
                size = len(bare := _OPTIONAL.sub("", piece))
                if size > 1 and bare in self.lexicon.keys and piece[0] != "ー":
                    cost = 1.0 + 0.3 * (size - 2) * is_kanji + 2 * (size < 3 and not is_kanji)
                elif is_kanji:
                    cost = (
                        9.0 if size > 2 else 1.6 if size == 2 else 0.9 if piece in _AFFIXES else 1.3
                    )
                    cost += 9 * bool(re.search("[ぁ-ん]", bare))
                else:
                    cost = 2.5 if size > 2 and piece[0] not in "ーァィゥェォッャュョン" else 9.0
                    cost -= 0.2 * (len(piece) == len(run))
                options.append((best[start][0] + cost, start))
            best.append(min(options))
        ends = [len(run)]
        while ends[-1]:
            ends.append(best[ends[-1]][1])
        yield from zip(ends[:0:-1], ends[-2::-1], strict=True)

    def clause_starts(self, sentence: str) -> list[int]:
        return [match.end() for match in _CLAUSE_END.finditer(sentence)]

    def values(self, sentence: str) -> list[Value]:
        return read_values(sentence)

    def names(self, sentence: str) -> list[Value]:
        return read_names(sentence)

    def asks(self, question: str) -> list[Ask]:
        return read_asks(question)
