"""A Postgres server and a pooler of our own, in a temporary folder and on loopback, for as long as they are needed.

python -m bench.lib.servers COMMAND...   runs a command with QONTEXT_TEST_POSTGRES and QONTEXT_TEST_POOLER set to them
"""

from __future__ import annotations

import glob
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

USER, NOBODY = "qontext", 65534
# Neither program will run as root.
AS_OWNER: dict[str, Any] = {"user": NOBODY, "group": NOBODY} if os.getuid() == 0 else {}


def program(name: str) -> str:
    """Debian keeps these programs off the path."""
    folders = [os.environ.get("PATH", ""), *sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        raise SystemExit(f"{name} was not found: install Debian's postgresql and pgbouncer")
    return found


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


class Postgres:
    """With the server's own default settings, so a commit waits for the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.port, self.password = folder, free_port(), secrets.token_hex(8)
        self.url = self.url_at(self.port)

    def url_at(self, port: int) -> str:
        return f"postgresql://{USER}:{self.password}@127.0.0.1:{port}/postgres"

    def _run(self, name: str, *arguments: str) -> None:
        command = [program(name), "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **AS_OWNER)

    def create(self) -> None:
        (self.folder / "password").write_text(self.password)
        self._run("initdb", "-U", USER, "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--locale=C", "-N")

    def start(self) -> None:
        self._run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {self.port} -k ''", "start")

    def stop(self) -> None:
        """As in a crash: nothing is finished or flushed, and the next start recovers from the log."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "-w", "-m", "immediate", "stop")


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory() as folder:
        if AS_OWNER:
            os.chown(folder, NOBODY, NOBODY)
        server = Postgres(Path(folder))
        server.create()
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextmanager
def running_pooler(server: Postgres) -> Iterator[str]:
    """The URL of a PgBouncer in transaction mode, which hands its connections round."""
    port = free_port()
    settings = [
        "[databases]",
        f"* = host=127.0.0.1 port={server.port}",
        "[pgbouncer]",
        "listen_addr = 127.0.0.1",
        f"listen_port = {port}",
        "unix_socket_dir =",
        "auth_type = scram-sha-256",
        "auth_file = users",
        "pool_mode = transaction",
        "default_pool_size = 4",
        "min_pool_size = 4",
        "server_round_robin = 1",
    ]
    (server.folder / "users").write_text(f'"{USER}" "{server.password}"\n')
    (server.folder / "pooler.ini").write_text("\n".join(settings) + "\n")
    with subprocess.Popen([program("pgbouncer"), "-q", "pooler.ini"], cwd=server.folder, **AS_OWNER) as pooler:
        try:
            while not is_listening(port):
                if pooler.poll() is not None:
                    raise SystemExit("pgbouncer did not start")
                time.sleep(0.05)
            yield server.url_at(port)
        finally:
            pooler.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def main(command: list[str]) -> int:
    with running_postgres() as server, running_pooler(server) as pooler:
        urls = {"QONTEXT_TEST_POSTGRES": server.url, "QONTEXT_TEST_POOLER": pooler}
        return subprocess.run(command, env={**os.environ, **urls}).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
