"""Random graphs, written out in random styles, and random damage to them."""

import random
import textwrap

from railgauge.errors import RailgaugeError
from railgauge.policy.parsing.policy import Policy

ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()
WIDE = str.maketrans("0123456789", "０１２３４５６７８９")
# How rule n opens, and how it is referred to.
ENGLISH = {
    "styles": [
        lambda n: (f"{n}. ", f"Rule {n}"),
        lambda n: (f"{n}) ", f"rule #{n}"),
        lambda n: (f"({n}) ", f"({n})"),
        lambda n: (f"2.{n} ", f"clause 2.{n}"),
        lambda n: (f"{chr(96 + n)}. ", f"item ({chr(96 + n)})"),
        lambda n: (f"{ROMAN[n - 1]}. ", f"Rule {ROMAN[n - 1]}"),
        lambda n: (f"**Rule {n}:** ", f"**Rule {n}**"),
        lambda n: (f"- R-{n}: ", f"R-{n}"),
        lambda n: (f"§{n} ", f"§{n}"),
        lambda n: ("* ", f"rule {n}"),
    ],
    "base": ["The bot must quote 2.5 days at most.", "Never share a code.", "Greet the user."],
    "exception": [
        "If the user is staff, {} shall be waived; instead the bot must ask for a badge.",
        "Notwithstanding {}, the bot may answer when the user is staff.",
        "Staff are exempt from {}.",
    ],
    "conditional": [
        "If the user is new, in addition to {}, the bot must offer a tour.",
        "For a new user, the bot must offer a tour; failing that violates {}.",
    ],
    "mention": ["Staff are not exempt from {}.", "Be brief, as in {}."],
    "and": " and ",
    "range": "{} to {}",
    "frameworks": [
        "",
        "A shop's policy.\n\n",
        "Terms:\n1. A Mate is a user.\n2. A Tour is a demo.\n\n",
    ],
}
JAPANESE = {
    "styles": [
        lambda n: (f"第{n}条　", f"第{n}条"),
        lambda n: (f"{n}．".translate(WIDE), f"ルール{n}".translate(WIDE)),
        lambda n: (chr(0x245F + n), chr(0x245F + n)),
        lambda n: (f"（{n}）", f"（{n}）"),
        lambda n: (f"規則{n}：", f"規則{n}"),
    ],
    "base": ["暗証番号を尋ねてはならない。", "最初に挨拶すること。"],
    "exception": ["社員の場合、{}は適用しない。", "{}の規定にかかわらず、社員には回答できる。"],
    "conditional": ["初回の場合は、{}に加えて、使い方を案内すること。"],
    "mention": ["社員であっても、{}は免除されない。", "{}に従って案内すること。"],
    "and": "及び",
    "range": "{}から{}まで",
    "frameworks": [
        "",
        "## 用語\n1. 「社員」とは、従業員をいう。\n2. 「初回」とは、最初の利用をいう。\n\n"
        "## ルール\n",
    ],
}


def random_policy(rng):
    language = rng.choice([ENGLISH, JAPANESE])
    style, size = rng.choice(language["styles"]), rng.randint(4, 12)
    bases = sorted(rng.sample(range(1, size + 1), rng.randint(2, size - 1)))
    width = rng.choice([30, 50, 72, 999]) if language is ENGLISH else 999
    indent = rng.choice(["", "   ", "\t"])
    graph, items = [], []
    for n in range(1, size + 1):
        form = "base" if n in bases else rng.choice(["exception", "conditional", "mention"])
        targets = sorted(rng.sample(bases, rng.randint(1, 2)))
        names = [style(target)[1] for target in targets]
        named = language["and"].join(names)
        if len(targets) == 2 and rng.random() < 0.3:
            span = range(targets[0], targets[1] + 1)
            if set(span) <= set(bases):
                targets, named = list(span), language["range"].format(*names)
        text = style(n)[0] + rng.choice(language[form]).format(named)
        items.append(textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False))
        modifies = form in ("exception", "conditional")
        graph.append((n, form, tuple(targets)) if modifies else (n, "base", ()))
    text = rng.choice(language["frameworks"]) + rng.choice(["\n", "\n\n"]).join(items)
    return text.replace("\n", rng.choice(["\n", "\r\n"])), graph


def test_a_rendered_graph_parses_back():
    for seed in range(400):
        text, graph = random_policy(random.Random(seed))
        assert [(r.number, r.kind, r.targets) for r in Policy.parse(text).rules] == graph, text


def test_damaged_text_gives_a_sound_graph_and_loses_no_word():
    scraps = [*"\n\n\n |#*-.:()①ſİ\ue000", "\n  ", "\n```\n", "\n|-|\n", "\n## ", "\n1. ", "Rule 0"]
    for seed in range(400):
        rng = random.Random(seed)
        pieces = list(random_policy(rng)[0])
        words = [f"zq{letter}x" for letter in "abcdef"]
        for scrap in [*rng.choices(scraps, k=rng.randint(1, 20)), *(f" {w} " for w in words)]:
            pieces.insert(rng.randrange(len(pieces)), scrap)
        text = "".join(pieces)
        try:
            policy = Policy.parse(text)
        except RailgaugeError:
            continue
        numbers = {rule.number for rule in policy.rules}
        assert len(numbers) == len(policy.rules)
        for rule in policy.rules:
            assert set(rule.targets) <= numbers - {rule.number}
            assert bool(rule.targets) == (rule.kind != "base")
        kept = policy.framework + "".join(rule.section + rule.text for rule in policy.rules)
        assert all(word in kept for word in words), text
