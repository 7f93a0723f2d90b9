"""What the API clients share below the level of a provider."""

import aiohttp
import httpx2

from railgauge.keys import scrub
from railgauge.models.failures import Transient

# A reasoning model can think for an hour before its first byte.
TIMEOUT = httpx2.Timeout(7200, connect=30)
# The runner bounds requests in flight. A second, lower bound here would only hide that one.
LIMITS = httpx2.Limits(max_connections=100_000, max_keepalive_connections=100_000)


def connection_failure(error: BaseException) -> Transient:
    """The exception for a request that got no whole response."""
    chain = [error]
    while chain[-1].__cause__ is not None:
        chain.append(chain[-1].__cause__)
    # The SDKs disagree on what to call these, so aiohttp's own classes decide.
    never_connected = aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError
    unreachable = any(isinstance(link, never_connected) for link in chain)
    reason = next((str(link) for link in reversed(chain) if str(link)), type(error).__name__)
    return Transient(f"Connection failed: {scrub(reason, shortest=4)}", unreachable=unreachable)
