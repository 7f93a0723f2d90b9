"""The HTTP API and the playground. `serve` is public, and so are the routes and their JSON."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from railgauge.errors import missing_extra

if TYPE_CHECKING:
    from railgauge import Scanner

__all__ = ["serve"]


def serve(
    *,
    host: str = "127.0.0.1",
    port: int = 8484,
    allow_hosts: Sequence[str] = (),
    scanner: "Scanner | None" = None,
    model: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    votes: int = 1,
    threshold: float = 0.5,
    group_size: int | None = None,
    workers: int = 2,
    max_body_mb: float = 4,
    max_in_flight: int = 128,
    timeout: float = 60,
) -> None:
    """Answers requests until SIGINT or SIGTERM. Needs the extra `server`.

    `model` and the three settings after it are as for `check`, but no model is the default.
    Requests need the bearer token in RAILGAUGE_TOKEN if that is set, which it must be for an
    address other than loopback.
    """
    try:
        from railgauge.server.listening import listen, run
    except ImportError as error:
        raise missing_extra("server", error) from None
    from railgauge import Scanner
    from railgauge.server.access import Access
    from railgauge.server.guard import Guard
    from railgauge.server.service import Limits, Service

    limits = Limits(workers, max_body_mb * 1e6, max_in_flight, timeout)
    access = Access.from_environment(host, allow_hosts)
    guard = None if model is None else Guard(model, votes, threshold, group_size, max_in_flight)
    service = Service(scanner or Scanner(), guard, limits)
    with listen(host, port, access) as listener:
        run(listener, service, access)
