"""Carries a checker to the workers, and says why where it cannot go."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from ray import cloudpickle

import railgauge
from railgauge.errors import RailgaugeError, StopRun, describe
from railgauge.keys import scrub

T = TypeVar("T")
_opened: dict[bytes, Any] = {}


class Parcel(Generic[T]):
    """Pickled by hand, because Ray would report a failure as a dead worker."""

    def __init__(self, content: T) -> None:
        self._id = os.urandom(16)
        self._version = railgauge.__version__
        self._folder = Path.cwd()
        try:
            self._bytes: bytes = cloudpickle.dumps(content)  # type: ignore[no-untyped-call]
        except Exception as error:  # Pickling runs the user's code.
            raise RailgaugeError(
                f"The checker cannot be sent to Ray's workers. {describe(error)}. "
                "Make whatever cannot be pickled on first use, or in a guard's load_model()."
            ) from error

    def open(self) -> T:
        """From here on, a worker that has the driver's folder reads relative paths as it does."""
        if self._version != railgauge.__version__:
            raise RailgaugeError(
                f"A node has Railgauge {railgauge.__version__}, and this is {self._version}."
            )
        with suppress(OSError):
            os.chdir(self._folder)
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            content: T = cloudpickle.loads(self._bytes)
        except RailgaugeError:
            raise
        except Exception as error:
            raise RailgaugeError(
                f"A worker cannot load the checker. {describe(error)}. "
                "Its code must be installed, or at the same path, on every node."
            ) from error
        return content

    def open_once(self) -> T:
        """For a worker that is sent the same parcel with every task."""
        if self._id not in _opened:
            _opened.clear()
            _opened[self._id] = self.open()
        content: T = _opened[self._id]
        return content


def portable(error: Exception) -> RailgaugeError:
    """A worker's error as data for the driver, without the keys that only the worker knows."""
    if isinstance(error, RailgaugeError):
        return (StopRun if isinstance(error, StopRun) else RailgaugeError)(scrub(str(error)))
    return StopRun(scrub(describe(error)))
