"""railgauge serve"""

from railgauge.errors import RailgaugeError


def serve() -> None:
    """Offer scan, audit and check as JSON routes."""
    raise RailgaugeError("The server is not built yet.")
