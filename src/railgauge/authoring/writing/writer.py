"""Puts each stage's requests to that stage's model, and buys only what its journal lacks."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.authoring.calls import Calls
from railgauge.authoring.skips import Skips
from railgauge.authoring.writing.forms import Request
from railgauge.bench.engine.call_fields import call_fields
from railgauge.bench.engine.estimates import BYTES_A_TOKEN
from railgauge.bench.engine.journal import Record, fingerprint
from railgauge.bench.engine.progress import Spend
from railgauge.bench.engine.row_records import Answer
from railgauge.bench.engine.subjects import ChatModel, Wording
from railgauge.keys import scrub
from railgauge.models.chat import Outcome, Prompt, Reply
from railgauge.models.connect import check_ready
from railgauge.models.json_reply import Reading
from railgauge.models.spec import ModelSpec

ATTEMPTS = 2
"""A reply that cannot be used is asked for once more, with the reason. A refusal stands."""
_BOUGHT = [outcome.value for outcome in Outcome if not outcome.is_error]


class _Item(NamedTuple):
    case_id: str
    input_hash: str
    request: Request

    @property
    def key(self) -> Hashable:
        return self.input_hash


class Writer:
    def __init__(
        self,
        models: Mapping[str, ModelSpec],
        beside: Path,
        skips: Skips,
        batch_size: int,
        is_dry: bool,
    ) -> None:
        self._models = models
        self._beside = beside
        self.skips = skips
        self._batch_size = batch_size
        self.is_dry = is_dry
        self._checked = False
        self.estimates: list[dict[str, Any]] = []
        self.spend = Spend()

    def names(self, *stages: str) -> str:
        return ", ".join(dict.fromkeys(scrub(self._models[stage].name) for stage in stages))

    def ask(self, stage: str, requests: Mapping[str, Request]) -> dict[str, Any]:
        """The usable replies, in the order of the requests. The others are counted."""
        written: dict[str, Any] = {}
        left = dict(requests)
        for attempt in range(1, ATTEMPTS + 1):
            readings, left = self._attempt(stage, left), {}
            for name, reading in readings.items():
                if reading.outcome is Outcome.ANSWERED:
                    written[name] = reading.value
                elif reading.outcome is Outcome.PARSE_FAILED and attempt < ATTEMPTS:
                    left[name] = _again(requests[name], reading.detail)
                else:
                    self.skips.add(stage, reading.outcome.value, scrub(reading.detail))
        return {name: written[name] for name in requests if name in written}

    def _attempt(self, stage: str, requests: Mapping[str, Request]) -> dict[str, Reading[Any]]:
        if not requests:
            return {}
        items = [
            _Item(name, fingerprint([name, one.prompt.messages()])[:24], one)
            for name, one in requests.items()
        ]
        calls = Calls(
            self._beside,
            stage,
            self._subject(stage, items),
            [[i] for i in items],
            _record,
            _settled,
        )
        estimate = calls.estimate()
        if estimate["calls"] and self.is_dry:
            self.estimates.append(estimate)
        elif estimate["calls"]:
            self._check_all_ready()
            calls.make(self._batch_size)
        records = {str(record.get("input_hash")): record for record in calls.records()}
        return {item.case_id: self._reading(item, records.get(item.input_hash)) for item in items}

    def _subject(self, stage: str, items: list[_Item]) -> ChatModel:
        size = len(json.dumps([item.request.stand_in for item in items])) // len(items)
        wording = Wording(lambda item: item.request.prompt, _answer, "", size // BYTES_A_TOKEN)
        return ChatModel(self._models[stage], wording)

    def _check_all_ready(self) -> None:
        """A key that the last stage lacks is better known before the first is paid for."""
        if not self._checked:
            for spec in self._models.values():
                check_ready(spec)
            self._checked = True

    def _reading(self, item: _Item, record: Record | None) -> Reading[Any]:
        """The reply is read afresh, so that a later release can use what this one could not."""
        if self.is_dry and not (record and _settled(record)):
            return Reading(Outcome.ANSWERED, item.request.stand_in)
        record = record or {}
        self.spend.add(record.get("usage"))
        outcome = (
            Outcome(record["outcome"]) if record.get("outcome") in [*Outcome] else Outcome.ERROR
        )
        detail = str(record.get("error") or record.get("detail") or "")
        outcome = Outcome.ANSWERED if outcome is Outcome.PARSE_FAILED else outcome
        return item.request.read(Reply(str(record.get("raw_reply") or ""), outcome, detail=detail))


def _again(request: Request, problem: str) -> Request:
    note = f"\n\nAn earlier reply could not be used: {problem}. Write a new one."
    prompt: Prompt = replace(request.prompt, text=request.prompt.text + note)
    return request._replace(prompt=prompt)


def _answer(item: _Item, reply: Reply) -> Answer:
    return Answer.of(reply, item.request.read(reply)._replace(value=None))


def _record(model: str, item: _Item, answer: Answer) -> Record:
    return {"id": item.case_id, "model_name": model, **call_fields(answer)}


def _settled(record: Record) -> Hashable | None:
    return str(record.get("input_hash")) if record.get("outcome") in _BOUGHT else None
