"""A Ray cluster of two nodes, in network and process namespaces of its own.

Ray looks for its own address and for cloud metadata. Here it has only a loopback to find, and
whatever it leaves running ends with the namespace. Every client runs in there too.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ADDRESS = "127.0.0.1:6379"
SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": os.urandom(32).hex(),
    "RAY_health_check_initial_delay_ms": "0",  # A dead node is missed in seconds.
    "RAY_health_check_period_ms": "300",
    "RAY_health_check_failure_threshold": "3",
    "RAY_worker_niceness": "0",  # On a busy machine, workers would otherwise starve.
    "AWS_EC2_METADATA_DISABLED": "true",
    "HF_HUB_OFFLINE": "1",
}
# The namespace's first process: it brings the loopback up, and lives until its input closes.
KEEPER = """
import fcntl, signal, socket, struct, sys
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
print("up", flush=True)
sys.stdin.read()
"""
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


class NoNamespace(Exception):
    pass


class Ran(subprocess.CompletedProcess):
    @property
    def json(self):
        return json.loads(self.stdout)


class Namespace:
    def __init__(self):
        if not (shutil.which("unshare") and shutil.which("nsenter")):
            raise NoNamespace("unshare and nsenter are not installed")
        as_root = ["--user", "--map-root-user"] if os.geteuid() else []
        unshare = ["unshare", *as_root, "--net", "--pid", "--kill-child", "--mount-proc"]
        self._keeper = subprocess.Popen(
            [*unshare, sys.executable, "-c", KEEPER], stdin=subprocess.PIPE, **PIPES
        )
        if self._keeper.stdout.readline() != "up\n":
            raise NoNamespace(self._keeper.communicate()[1].strip())
        own = f"/proc/{self._keeper.pid}/ns"
        self._enter = ["nsenter", f"--net={own}/net", f"--mount={own}/mnt"]
        self._enter += [f"--pid={own}/pid_for_children"]
        self._enter += [f"--user={own}/user", "--preserve-credentials"] if as_root else []
        self.folder = Path(tempfile.mkdtemp(prefix="ray", dir="/tmp"))  # A socket's path is short.

    def start(self, command, cwd=None, env=None, **options):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("RAY_", "AWS_")) and "PROXY" not in name.upper()
        }
        return subprocess.Popen(
            [*self._enter, "env", "-C", str(cwd or Path.cwd()), *map(str, command)],
            env={**inherited, **SETTINGS, "RAY_TMPDIR": str(self.folder), **(env or {})},
            **{"stdin": subprocess.DEVNULL, **PIPES, **options},
        )

    def run(self, command, text=None, timeout=600, **options):
        process = self.start(command, stdin=subprocess.PIPE, **options)
        out, err = process.communicate(text, timeout)
        return Ran(command, process.returncode, out, err)

    def close(self):
        self._keeper.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)


class TwoNodes(Namespace):
    """Each node has a CPU, and claims a GPU. Its processes find its name and key in variables."""

    def __enter__(self):
        try:
            self.add_node("head", "--head", "--port=6379", "--include-dashboard=false")
            self.add_node("second")
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def mend(self):
        if self.run(["sh", "-c", "grep -lsx raylet /proc/*/comm"]).stdout.count("\n") < 2:
            self.add_node("second")

    def add_node(self, name, *flags):
        command = [sys.executable, "-m", "ray.scripts.scripts", "start", "--disable-usage-stats"]
        # A client joins the node that has its own address, which must not be the one to die.
        host = "127.0.0.1" if "--head" in flags else "127.0.0.2"
        command += [f"--node-ip-address={host}", "--num-cpus=1", "--num-gpus=1", *flags]
        command += ["--object-store-memory=300000000", "--min-worker-port=0", "--max-worker-port=0"]
        command += [] if "--head" in flags else [f"--address={ADDRESS}"]
        log = self.folder / f"{name}-{time.monotonic_ns()}.log"
        with log.open("w") as file:
            env = {"NODE": name, "NODE_API_KEY": key_of(name)}
            node = self.start(command, self.folder, env, stdout=file, stderr=file)
        assert node.wait(300) == 0, log.read_text()


def key_of(node):
    return f"made-up-key-of-{node}"
