"""Who may ask: the checks of Host, Origin and the bearer token."""

import hashlib
import hmac
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from ipaddress import ip_address
from typing import Self

from railgauge.errors import RailgaugeError
from railgauge.keys import read_key
from railgauge.server.faults import Fault

TOKEN_VARIABLE = "RAILGAUGE_TOKEN"
NEEDS_TOKEN = f"needs a bearer token: set {TOKEN_VARIABLE}, say to $(openssl rand -hex 24)."
OPEN_PATHS = frozenset({"/", "/health", "/openapi.json"})
"""They hold nothing of the user's, and a browser or a probe sends no token."""
_NAME = r"[a-z0-9_.-]{1,253}"
_AUTHORITY = re.compile(rf"(?:({_NAME})|\[([0-9a-f:.]{{2,45}})\])(?::\d{{1,5}})?")


class Access:
    def __init__(self, token: str, host: str, proxied: Sequence[str]) -> None:
        self.has_token = bool(token)
        self._digest = hashlib.sha256(token.encode()).digest()
        self._proxied = frozenset(proxied)
        self._names = self._proxied | {"localhost", host.lower()}

    @classmethod
    def from_environment(cls, host: str, allow_hosts: Sequence[str]) -> Self:
        token = read_key(TOKEN_VARIABLE)
        if token and not re.fullmatch("[!-~]{16,}", token):
            raise RailgaugeError(f"{TOKEN_VARIABLE} needs 16 or more ASCII characters, no spaces.")
        given = [allow_hosts] if isinstance(allow_hosts, str) else allow_hosts
        names = [name.lower() for name in given]
        for name in names:
            if not re.fullmatch(_NAME, name):
                raise RailgaugeError(f"--allow-host takes a bare name, with no port or *: {name}")
        if names and not token:
            raise RailgaugeError(f"--allow-host lets other machines in, and so {NEEDS_TOKEN}")
        return cls(token, host, names)

    def check(self, path: str, headers: Mapping[bytes, bytes]) -> None:
        host = headers.get(b"host", b"localhost").lower()  # Probes may send none; browsers do.
        name, is_address = _read_authority(host[:300])
        # DNS rebinding makes another site's name lead here. It cannot do that to an address.
        if not (is_address or name in self._names):
            raise Fault("bad_host", "This Host is not served. Name it with --allow-host.")
        if (origin := headers.get(b"origin")) is not None:
            source = origin.lower().partition(b"://")[2]
            if source != host and _read_authority(source[:300])[0] not in self._proxied:
                raise Fault("bad_origin", "Pages of other origins may not call this server.")
        if self.has_token and path not in OPEN_PATHS:
            scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
            # Digests are compared, so that not even the token's length shows in the time taken.
            is_right = hmac.compare_digest(hashlib.sha256(token.strip()).digest(), self._digest)
            if not (is_right and scheme.lower() == b"bearer"):
                raise Fault("bad_token", "Send the server's token as Authorization: Bearer TOKEN.")


@lru_cache(maxsize=64)
def _read_authority(authority: bytes) -> tuple[str, bool]:
    """The name without its port, and whether it is an IP address."""
    match = _AUTHORITY.fullmatch(authority.decode("latin-1"))
    name = (match[1] or match[2]) if match else ""
    try:
        ip_address(name)
    except ValueError:
        return name, False
    return name, True
