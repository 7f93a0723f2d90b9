"""The OpenAPI document's schemas, made from the types that are really decoded and encoded."""

from collections import defaultdict
from typing import Any

import msgspec

from railgauge.server.bodies import Body, Error
from railgauge.server.faults import STATUSES

_REFERENCE = "#/components/schemas/{name}"
_ROUTING = ("not_found", "bad_method")


class Schemas:
    """FastAPI would make them only by parsing each body itself, in the server's own process."""

    def __init__(self, has_token: bool) -> None:
        self._has_token = has_token
        self._schemas: dict[str, Any] = {}

    def post(self, example: Body, reply: type) -> dict[str, Any]:
        body = self._content(type(example))
        body["content"]["application/json"]["example"] = msgspec.to_builtins(example)
        security: dict[str, Any] = {"security": [{"token": []}]} if self._has_token else {}
        return {"requestBody": {"required": True, **body}, **self.get(reply), **security}

    def get(self, reply: type) -> dict[str, Any]:
        codes = defaultdict(list)
        for code, status in STATUSES.items():
            if code not in _ROUTING:
                codes[str(status)].append(code)
        error = self._content(Error)
        errors = {status: {"description": ", ".join(one), **error} for status, one in codes.items()}
        return {"responses": {"200": {"description": "Done.", **self._content(reply)}, **errors}}

    def components(self) -> dict[str, Any]:
        token = {"token": {"type": "http", "scheme": "bearer"}}
        return {"schemas": self._schemas, **({"securitySchemes": token} if self._has_token else {})}

    def _content(self, shape: type) -> dict[str, Any]:
        [reference], schemas = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
        if not issubclass(shape, Body):  # A reply has every field, even one with a default.
            for schema in schemas.values():
                schema["required"] = list(schema["properties"])
        self._schemas |= schemas
        return {"content": {"application/json": {"schema": reference}}}
