"""Opens the port, and runs the server on it until it is told to stop."""

import asyncio
import errno
import os
import socket
from contextlib import suppress
from ipaddress import ip_address
from types import FrameType

import uvicorn

from railgauge.errors import RailgaugeError
from railgauge.notices import notice
from railgauge.server.access import NEEDS_TOKEN, Access
from railgauge.server.routes import create_app
from railgauge.server.service import Service


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn would raise the signal again before the workers end. A second one forces it."""
        self.force_exit, self.should_exit = self.should_exit, True


def listen(host: str, port: int, access: Access) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise RailgaugeError(f"--host: '{host}' is no address or known name.") from None
    if not (ip_address(address[0]).is_loopback or access.has_token):
        raise RailgaugeError(f"{host} is not loopback, and so {NEEDS_TOKEN}")
    try:
        return socket.create_server(address, family=family)
    except OSError as error:
        hint = " Choose another with --port." if error.errno == errno.EADDRINUSE else ""
        cause = os.strerror(error.errno or 0)
        raise RailgaugeError(f"Cannot listen on {host}, port {port}: {cause}.{hint}") from None


def run(listener: socket.socket, service: Service, access: Access) -> None:
    config = uvicorn.Config(
        create_app(service, access),
        lifespan="off",
        ws="none",
        access_log=False,  # A path or a query could hold anything.
        log_config=None,
        proxy_headers=False,
        server_header=False,
        headers=[("X-Content-Type-Options", "nosniff"), ("Cache-Control", "no-store")],
        timeout_keep_alive=75,  # Longer than proxies keep a connection, or they meet closed ones.
        timeout_graceful_shutdown=int(service.limits.timeout) + 1,
    )

    async def serve() -> None:
        async with service.running():
            host, port = listener.getsockname()[:2]
            host = f"[{host}]" if ":" in host else host
            notice(f"Serving on http://{host}:{port}/ (Ctrl-C stops it)")
            await _Server(config).serve([listener])

    with (
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as loop,
    ):
        loop.run(serve())
