"""The errors that Railgauge raises on purpose."""


class RailgaugeError(Exception):
    """The job could not be done. The message names the cause and is fit to show to a user."""


class StopRun(RailgaugeError):
    """A failure that every further call would share, such as a bad key."""


def missing_extra(extra: str, error: ImportError) -> RailgaugeError:
    return RailgaugeError(
        f"This needs the '{extra}' extra ({error}). "
        f"In Railgauge's folder, run: pip install '.[{extra}]'"
    )


def describe(error: BaseException) -> str:
    """An exception from other people's code, as one line."""
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
