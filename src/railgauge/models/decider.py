"""Puts a case's questions to a served decision model, in as many requests as that takes."""

import asyncio
from dataclasses import replace
from functools import partial

from railgauge.errors import StopRun
from railgauge.models.chat import Outcome, Reply
from railgauge.models.decisions import Decisions, Questions, Route
from railgauge.models.endpoint import Endpoint
from railgauge.models.prices import PriceList
from railgauge.models.retry import Halted, Retrier

Stops = list[Halted | StopRun]


class Decider:
    def __init__(
        self, route: Route, endpoint: Endpoint, retrier: Retrier, prices: PriceList
    ) -> None:
        self._route = route
        self._endpoint = endpoint
        self._retrier = retrier
        self._prices = prices

    async def decide(self, asked: Questions) -> Decisions:
        """Raises Halted or StopRun only if nothing was bought.

        Otherwise the answers are returned, and the questions that the stop cut short are errors.
        The next call then meets the same stop before it has bought anything.
        """
        stops: Stops = []
        parts = self._route.split(asked)
        # The first goes alone, so that the server has cached the state when the others arrive.
        first = [await self._ask(part, stops) for part in parts[:1]]
        rest = await asyncio.gather(*(self._ask(part, stops) for part in parts[1:]))
        decisions = Decisions.joined([*first, *rest])
        if stops and all(outcome.is_error for outcome in decisions.outcomes):
            raise next((stop for stop in stops if isinstance(stop, StopRun)), stops[0])
        return decisions

    def halt(self) -> None:
        """Send nothing more. Requests already sent run to their end."""
        self._retrier.halt()

    async def close(self) -> None:
        await self._endpoint.close()

    async def _ask(self, asked: Questions, stops: Stops) -> Decisions:
        """A request that proves too long is halved, unless not even its shortest question fits."""
        whole = await self._request(asked, stops)
        state, questions = asked.state, asked.questions
        if len(questions) == 1 or Outcome.TOO_LONG not in whole.outcomes:
            return whole
        at = questions.index(min(questions, key=len))
        shortest = await self._request(Questions(state, (questions[at],)), stops)
        if Outcome.TOO_LONG in shortest.outcomes:
            return whole
        others = questions[:at] + questions[at + 1 :]
        halves = filter(None, (others[: len(others) // 2], others[len(others) // 2 :]))
        answered = [await self._ask(Questions(state, half), stops) for half in halves]
        return _moved_from_end(Decisions.joined([*answered, shortest]), at)

    async def _request(self, asked: Questions, stops: Stops) -> Decisions:
        try:
            result = await self._retrier.call(partial(self._send, asked, stops))
        except (Halted, StopRun) as stop:
            stops.append(stop)
            result = Reply(outcome=Outcome.ERROR, detail=str(stops[0]) or "The run was stopped.")
        if isinstance(result, Reply):
            return Decisions.failed(len(asked.questions), result.outcome, result.detail)
        # Priced by the request, because a sum of requests could pass for a dearer, long one.
        return self._prices.priced(result)

    async def _send(self, asked: Questions, stops: Stops) -> Decisions:
        if stops:
            raise Halted
        return await self._route.send(asked)


def _moved_from_end(decisions: Decisions, to: int) -> Decisions:
    probabilities, outcomes = list(decisions.probabilities), list(decisions.outcomes)
    probabilities.insert(to, probabilities.pop())
    outcomes.insert(to, outcomes.pop())
    return replace(decisions, probabilities=tuple(probabilities), outcomes=tuple(outcomes))
