"""Has a model write each scenario's conversation."""

from collections.abc import Callable, Mapping
from typing import Any

from railgauge.authoring.recipe import Recipe
from railgauge.authoring.writing.forms import Blank, Request, request
from railgauge.authoring.writing.situations import Situation
from railgauge.authoring.writing.writer import Writer
from railgauge.policy.checking.transcript import transcript_of

_MANNERS = ("brief", "chatty", "anxious", "impatient", "formal", "confused", "pushy", "friendly")
_TURN = {"user": Blank("the user's message", 25), "chatbot": Blank("the chatbot's reply", 50)}


def conversations(
    recipe: Recipe,
    situations: Mapping[str, Situation],
    writer: Writer,
    directions: Callable[[Situation], Mapping[str, Any]] | None = None,
) -> dict[str, str]:
    def ask(situation: Situation) -> Request:
        dice = situation.dice("conversation")
        turns = (
            recipe.turns if isinstance(recipe.turns, int) else dice.randint(*sorted(recipe.turns))
        )
        given = {**situation.given, "the user is": dice.choice(_MANNERS)}
        form = {f"turn_{n}": _TURN for n in range(1, turns + 1)}
        if directions:
            return request(
                "directed_conversation", recipe.language, {**directions(situation), **given}, form
            )
        return request("conversation", recipe.language, given, form)

    written = writer.ask("conversation", {name: ask(one) for name, one in situations.items()})
    return {
        name: transcript_of(
            [
                {"role": role, "content": text}
                for turn in turns.values()
                for role, text in turn.items()
            ]
        )
        for name, turns in written.items()
    }
