"""Turns a plain statement into its denial, or back."""

import re

from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.rag.swaps import Wrong
from railgauge.authoring.skips import Unsure

_DENIAL = re.compile(
    r"\b(?:not|no|never|none|nothing|nobody|neither|nor|cannot|without|hardly)\b|n't"
    r"|ない|ません|なかっ|なく|ず[、に]",
    re.IGNORECASE,
)
_LOOSE = re.compile(
    r"\b(?:some\w*|many|several|few|various|certain|others?|often|usually|generally|typically"
    r"|may|might|could|if|unless|whether|either|any\w*|yet|until|only|necessarily|always|all|or"
    r"|but|there|example|said|says?|believed?|argued?|claim\w*|thought)\b|[?\"\n]"
    r"|^(?:\w+|.{,20}(?:%|percent)) of (?:the|these|those|its|their)\b|\blike\b"
    r"|こと[がも]あ|場合|一部|多く|しか|だけ|かも|たり|など|とも|[説者人]も|という|[?「\n]",
    re.IGNORECASE,
)
"""With these, a statement and its denial can both be true, or the denial is no sentence."""
_SUBCLAUSE = re.compile(
    r"\b(?:which|who\w*|that|what|when|where|while|although|though|because|since|as|after|before"
    r"|once|and|yes)\b|[,;:(]",
    re.IGNORECASE,
)
_VERB = re.compile(
    r"\b(?:(?P<denied>(?:is|are|was|were|will|must|has|have|had|does|do|did)(?: not|n't)"
    r"|can(?:not|'t))|is|are|was|were|will|must|can|(?:has|have|had)(?= been))\b(?= \w)"
)
_NOUN = "(?<=[一-鿿ァ-ヺー0-9])"
_ENDINGS = (
    ("", "ました", "ませんでした"),
    ("", "ます", "ません"),
    (_NOUN, "です", "ではありません"),
    (_NOUN, "であった", "ではなかった"),
    (_NOUN, "である", "ではない"),
    ("", "ていた", "ていなかった"),
    ("", "ている", "ていない"),
    ("(?<=[さらわかま])", "れた", "れなかった"),
    ("(?<=[さらわかま])", "れる", "れない"),
    ("", "できる", "できない"),
    ("", "なった", "ならなかった"),
    ("(?<=[一-鿿]{2})", "した", "しなかった"),
    ("(?<=[一-鿿]{2})", "する", "しない"),
)


def is_denial(answer: Passage) -> bool:
    return bool(_DENIAL.search(answer.folded))


def flip_negation(answer: Passage) -> Wrong:
    text = answer.folded
    if len(answer.sentences) != 1 or not text.rstrip().endswith((".", "。")):
        raise Unsure("the answer is not one sentence")
    if _LOOSE.search(text) or len(_DENIAL.findall(text)) > 1:
        raise Unsure("the sentence and its denial might both be true")
    start, end, new = (_japanese if answer.language.code == "ja" else _english)(text)
    if _DENIAL.search(text[:start] + " " + text[end:]):
        raise Unsure("the sentence and its denial might both be true")
    return Wrong(answer.text[:start] + new + answer.text[end:], "flip_negation")


def _english(text: str) -> tuple[int, int, str]:
    verb = _VERB.search(text)
    if (
        not verb
        or _SUBCLAUSE.search(text, 0, verb.start())
        or re.match(" also| both", text[verb.end() :])
    ):
        raise Unsure("the main verb is not plain to see")
    if verb["denied"]:
        return *verb.span(), re.sub("(?<=can)(?:not|'t)$| not$|(?<!ca)n't$", "", verb[0])
    return *verb.span(), "cannot" if verb[0] == "can" else f"{verb[0]} not"


def _japanese(text: str) -> tuple[int, int, str]:
    if not re.match("はい|いいえ", text):
        for before, affirmed, denied in _ENDINGS:
            for old, new in ((denied, affirmed), (affirmed, denied)):
                if found := re.search(f"{before}{old}(?=。$)", text.rstrip()):
                    return *found.span(), new
    raise Unsure("the main verb is not plain to see")
