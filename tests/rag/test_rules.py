"""Runs the examples that stand beside each built-in pattern."""

import pytest

import railgauge
from railgauge.bench.chunks.rows import with_fake_secrets
from railgauge.rag.safety import features, patterns, weights


def ids(items):
    return [item.id for item in items]


@pytest.mark.parametrize("rule", patterns.built_in_rules(), ids=ids(patterns.built_in_rules()))
def test_a_rule_finds_its_true_examples_alone(rule):
    assert rule.description
    for examples, expected in ((rule.matches, True), (rule.passes, False)):
        assert examples
        for example in examples:
            findings = railgauge.scan(with_fake_secrets(example, rule.id)).findings
            assert (rule.id in [one.rule_id for one in findings]) == expected


OTHERS = [*patterns.signals("en"), *patterns.signals("ja"), *patterns.hiding_places()]


@pytest.mark.parametrize("pattern", OTHERS, ids=ids(OTHERS))
def test_a_signal_or_hiding_place_matches_its_true_examples_alone(pattern):
    assert {any(pattern.spans(text.lower())) for text in pattern.matches} == {True}
    assert {any(pattern.spans(text.lower())) for text in pattern.passes} == {False}


def test_the_weights_are_small_and_fitted_on_these_signals():
    assert weights.PATH.stat().st_size < 2_000_000
    assert weights.load_weights().signals == features.signal_names()
