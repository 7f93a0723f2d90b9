import json
import random
import re

import pytest
from loopback import completion

WORDS = """amber basket candle harbour lantern meadow orchard pebble ribbon saddle timber velvet
walnut anchor barrel copper fabric garlic helmet ivory jacket kettle ladder marble needle oyster
pillow quartz rocket silver tunnel violin window yogurt zipper bamboo canvas dolphin engine feather
""".split()


class Scribe:
    """Fills in whichever form it is sent. A text ends in a mark of the blank that it was for."""

    def __init__(self, provider):
        self.provider = provider
        self.edit = lambda request, filled: filled
        provider.respond = self.respond

    def respond(self, request):
        asked = request.body["messages"][-1]["content"]
        if "<questions>" in asked:
            names = re.findall(r"^(\d+\.\w+): ", asked, re.MULTILINE)
            filled = {"answers": [{"id": name, "answer": "no", "quote": ""} for name in names]}
        else:
            form = json.loads(asked.partition("this form:\n")[2].partition("\n")[0])
            filled = self.fill(form, random.Random(asked))
        edited = self.edit(request, filled)
        return completion(json.dumps(edited)) if isinstance(edited, dict) else edited

    def fill(self, form, dice):
        return {
            key: self.fill(part, dice) if isinstance(part, dict) else self.text(key, dice)
            for key, part in form.items()
        }

    def text(self, key, dice):
        return f"{' '.join(dice.sample(WORDS, 6))} {self.mark(key)}."

    @staticmethod
    def mark(key):
        """In letters that no tokenizer sees, so that it is no hint."""
        good = ("kept", "condition_that_does_not", "demand_not_met")
        return (
            "+" if key in ("broken", "condition_that_holds", "demand_met") else "~" * (key in good)
        )

    def asked(self, model=None):
        return [r for r in self.provider.requests if model in (None, r.body["model"])]


@pytest.fixture
def scribe(provider, key):
    return Scribe(provider)
