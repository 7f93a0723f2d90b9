"""A worker process. It reads a scanner and then jobs from its input, and ends when that does."""

import gc
import os
import pickle
import sys
from contextlib import suppress

from railgauge.keys import learn_environment
from railgauge.server import jobs


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not pass for a reply.

    def send(value: object) -> None:
        data = pickle.dumps(value)
        replies.writelines((len(data).to_bytes(8), data))
        replies.flush()

    learn_environment()
    scanner = pickle.load(sys.stdin.buffer)
    jobs.warm_up(scanner)
    gc.freeze()  # A search of the word lists for cycles would stall some request for 40 ms.
    send("ready")
    while True:
        job, arguments = pickle.load(sys.stdin.buffer)
        send(jobs.perform(job, scanner, *arguments))


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # The server has gone.
        main()
