"""Every way in which a request fails. None of them has a verdict at the top of its reply."""

import logging
import traceback
from typing import Any

from railgauge.errors import RailgaugeError

STATUSES = {
    "bad_json": 400,
    "bad_token": 401,
    "bad_host": 403,
    "bad_origin": 403,
    "not_found": 404,
    "bad_method": 405,
    "slow_body": 408,
    "too_large": 413,
    "bad_content_type": 415,
    "bad_input": 422,
    "busy": 429,
    "checker_failed": 500,
    "no_model": 501,
    "model_failed": 502,
    "undecided": 502,
    "unavailable": 503,
    "timed_out": 504,
}
log = logging.getLogger("railgauge.server")


class Fault(RailgaugeError):
    """The message goes to the sender of the request, and never to a log."""

    def __init__(self, code: str, message: str, result: Any = None) -> None:
        super().__init__(code, message, result)
        self.code = code
        self.message = message
        self.result = result

    def copy(self) -> "Fault":
        """To raise one that is stored: its traceback would make a cycle that holds the input."""
        return Fault(*self.args)


def unforeseen(error: BaseException) -> Fault:
    """Logs the kind of an exception and where it arose. Its message could quote the input."""
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-12))
    log.error("A request failed with %s:\n%s", type(error).__name__, frames.rstrip())
    return Fault("checker_failed", f"Not checked: the server failed with {type(error).__name__}.")
