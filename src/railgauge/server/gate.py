"""What every request passes through: it is admitted, counted, and never left with a traceback."""

import asyncio
import time
from collections.abc import Sequence

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from railgauge.server.access import Access
from railgauge.server.bodies import Error, encode
from railgauge.server.faults import STATUSES, Fault, unforeseen
from railgauge.server.metrics import Metrics

_HEADERS = {
    "bad_token": {"WWW-Authenticate": "Bearer"},
    "busy": {"Retry-After": "1"},
    "slow_body": {"Connection": "close"},
}


class Gate:
    def __init__(
        self, app: ASGIApp, access: Access, metrics: Metrics, routes: Sequence[BaseRoute]
    ) -> None:
        self._app = app
        self._access = access
        self._metrics = metrics
        self._methods = {
            route.path: ("POST",) if "POST" in (route.methods or ()) else ("GET", "HEAD")
            for route in routes
            if isinstance(route, Route)
        }
        # They read their own bodies. FastAPI's layers around them would cost more than a scan.
        self._checkers = {
            route.path: route.endpoint
            for route in routes
            if isinstance(route, Route) and route.path.startswith("/v1/")
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, path, code = time.perf_counter(), scope["path"], "ok"
        try:
            await self._pass_on(scope, receive, send)
        except Fault as fault:
            code, headers = fault.code, _HEADERS.get(fault.code)
            if code == "bad_method":
                headers = {"Allow": ", ".join(self._methods[path])}
            body = encode(Error(code, fault.message, fault.result))
            await Response(body, STATUSES[code], headers, "application/json")(scope, receive, send)
        route = path if path in self._methods else "other"
        self._metrics.count_request(route, code, time.perf_counter() - started)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Raises nothing but a Fault."""
        self._access.check(scope["path"], dict(scope["headers"]))
        if (methods := self._methods.get(scope["path"])) is None:
            raise Fault("not_found", "There is no such route. /openapi.json lists them.")
        if scope["method"] not in methods:
            raise Fault("bad_method", f"This route takes {' or '.join(methods)}.")
        try:
            checker = self._checkers.get(scope["path"])
            app = await checker(Request(scope, receive)) if checker else self._app
            await app(scope, receive, send)
        except Fault:
            raise
        except ClientDisconnect:
            raise Fault("unavailable", "Not checked: the sender has gone.") from None
        except asyncio.CancelledError:
            raise Fault("unavailable", "Not checked: the server is stopping.") from None
        except Exception as error:
            raise unforeseen(error) from None
