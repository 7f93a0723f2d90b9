"""HTTP settings that the API clients share."""

import httpx2

# A reasoning model can think for an hour before its first byte.
TIMEOUT = httpx2.Timeout(7200, connect=30)
# The runner bounds requests in flight. A second, lower bound here would only hide that one.
LIMITS = httpx2.Limits(max_connections=100_000, max_keepalive_connections=100_000)
