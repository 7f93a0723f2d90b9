"""Sets the process up for a command that reads results and then ends."""

import atexit
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reading_results() -> Iterator[None]:
    """All that is read is kept to the end, and searching it for cycles would add a fifth."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The products are too small for threads.
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        atexit.register(gc.freeze)
