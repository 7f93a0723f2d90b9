"""Joins a Ray cluster, or starts Ray on this machine. Ray itself is imported only then."""

import logging
import os
import re
import socket
import sys
import threading
import time
from collections.abc import Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import Any

from railgauge.errors import RailgaugeError, StopRun, describe, missing_extra
from railgauge.notices import notice

Address = bool | str
"""False for no Ray, True for $RAY_ADDRESS or else "local", or an address."""
_HOST_AND_PORT = re.compile(r"(?:\[([\da-fA-F:.]+)\]|([\w.-]+)):(\d{1,5})")
_PATIENCE = 5.0
_own = ExitStack()
"""Ends the connection that was made here."""
_users = 0


def check_cluster(address: Address) -> None:
    """Raise at once what joining would raise after minutes of retries."""
    try:
        ray = import_module("ray")
        import_module("pyarrow")
    except ImportError as error:
        raise missing_extra("ray", error) from None
    address = _chosen(address)
    if ray.is_initialized() or address in ("auto", "local"):
        return
    _knock(address)


def _knock(address: str) -> None:
    if not (parts := _HOST_AND_PORT.fullmatch(address)) or int(parts[3]) > 65535:
        raise RailgaugeError(
            f"A Ray address is auto, local or the head's HOST:PORT, not {address}. "
            "Run Railgauge on one of the cluster's nodes."
        )
    try:
        socket.create_connection((parts[1] or parts[2], int(parts[3])), _PATIENCE).close()
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RailgaugeError(f"No Ray cluster answers at {address}: {reason}.") from None


@contextmanager
def connected(address: Address) -> Iterator[None]:
    """Runs that overlap share a connection. One that the caller made is used, and left open."""
    global _users
    check_cluster(address)
    import ray

    _users += 1
    try:
        if not ray.is_initialized():
            _join(_chosen(address), _own)
        yield
    except ray.exceptions.RayError as error:
        raise StopRun(f"Ray failed. {cause_of(error)}") from error
    finally:
        _users -= 1
        if not _users:
            _own.close()


def cause_of(error: BaseException) -> str:
    """Ray's messages run to pages, with the worker's traceback."""
    while isinstance(inner := getattr(error, "cause", None), BaseException):
        error = inner
    lines = describe(error).strip().splitlines()
    return (lines[-1] if any("Traceback" in line for line in lines) else lines[0])[:400]


def _chosen(address: Address) -> str:
    return address if isinstance(address, str) else os.environ.get("RAY_ADDRESS") or "local"


def _join(address: str, stack: ExitStack) -> None:
    import ray

    # Ray prints a page about each dead worker on stdout, whatever `log_to_driver` says.
    _set(vars(import_module("ray._private.worker")), "_worker_logs_enabled", False, stack)
    is_local = address == "local"
    if is_local:
        # Ray would listen on every interface. Despite its name, this switch keeps it to loopback:
        # new processes read the variable, and this one has read it already.
        _set(os.environ, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0", stack)
        _set(vars(import_module("ray._private.ray_constants")), "ENABLE_RAY_CLUSTER", False, stack)
        _set(os.environ, "RAY_USAGE_STATS_ENABLED", "0", stack)
    stack.callback(ray.shutdown)
    try:
        ray.init(
            address,
            include_dashboard=False,
            log_to_driver=False,
            logging_level=logging.CRITICAL,
        )
    except Exception as error:  # Ray raises built-in errors of every kind.
        verb = "start Ray" if is_local else f"join the Ray cluster at {address}"
        raise RailgaugeError(f"Cannot {verb}. {cause_of(error)}") from error
    if is_local:
        notice("Started Ray on this machine alone. To use a cluster, give its address, or auto.")
    done = threading.Event()
    stack.callback(done.set)
    head = ray.get_runtime_context().gcs_address
    threading.Thread(target=_watch, args=(head, done), daemon=True).start()


def _watch(head: str, done: threading.Event) -> None:
    """Without its head, Ray ends this process with status 1, which would read as a finding."""
    limit = float(os.environ.get("RAY_gcs_rpc_server_reconnect_timeout_s") or 60)  # noqa: SIM112
    heard = time.monotonic()
    while not done.wait(limit / 20):
        try:
            _knock(head)
            heard = time.monotonic()
        except RailgaugeError as error:
            if time.monotonic() - heard > 0.7 * limit and not done.is_set():
                notice(f"Error: {error} The run is unfinished; a journal can be resumed.")
                with suppress(OSError, ValueError):
                    sys.stdout.flush()
                os._exit(2)


def _set(settings: MutableMapping[str, Any], name: str, value: Any, stack: ExitStack) -> None:
    if name in settings:
        stack.callback(settings.__setitem__, name, settings[name])
    else:
        stack.callback(settings.pop, name)
    settings[name] = value
