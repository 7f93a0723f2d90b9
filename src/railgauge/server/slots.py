"""Bounds on work in flight. What does not fit is refused at once, and never queued."""

from railgauge.server.faults import Fault


class Slots:
    def __init__(self, most: int, what: str) -> None:
        self._most = most
        self._what = what
        self.taken = 0

    def take(self) -> None:
        if self.taken >= self._most:
            raise Fault("busy", f"The limit is {self._most:,} {self._what} in flight. Try again.")
        self.taken += 1

    def release(self) -> None:
        self.taken -= 1
