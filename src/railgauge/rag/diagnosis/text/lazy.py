"""`functools.cached_property`, without the lock that makes it slow before Python 3.12."""

from functools import cached_property
from typing import TYPE_CHECKING, Any


class _Unlocked(cached_property[Any]):
    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        value = instance.__dict__[self.attrname] = self.func(instance)
        return value


if TYPE_CHECKING:
    from functools import cached_property as lazy
else:
    lazy = _Unlocked

__all__ = ["lazy"]
