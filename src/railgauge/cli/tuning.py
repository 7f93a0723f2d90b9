"""Sets the process up for a command's kind of work."""

import atexit
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


def one_blas_thread() -> None:
    """Before NumPy loads. Its products here are small, and the cores are for the workers."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def reading_results() -> Iterator[None]:
    """All that is read is kept to the end, and searching it for cycles would add a fifth."""
    one_blas_thread()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        atexit.register(gc.freeze)
