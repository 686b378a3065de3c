"""A Redis and a PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import redis

from tests.harness.waiting import free_port, wait_for


class NotInstalled(Exception):
    pass


class Server:
    """Calling it gives the URL of a new, empty database."""

    def __init__(self, command, new_url, probe, stop_signal, **options):
        self._command, self._new_url, self._probe = command, new_url, probe
        self._stop_signal, self._options = stop_signal, options

    def __call__(self, **options):
        return self._new_url(**options)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.process = subprocess.Popen(
            self._command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **self._options
        )
        wait_for(self._answers, self._command[0])

    def stop(self):
        self.process.send_signal(self._stop_signal)
        self.process.wait()

    def _answers(self):
        try:
            self._probe()
        except (redis.ConnectionError, psycopg.OperationalError):
            return False
        return True


def redis_server():
    if not shutil.which("redis-server"):
        raise NotInstalled("needs Redis: apt-get install redis-server")
    port, numbers = free_port(), itertools.count()
    command = ["redis-server", "--port", str(port), "--bind", "127.0.0.1", "--save", "", "--databases", "256"]
    ping = redis.Redis("127.0.0.1", port).ping
    return Server(command, lambda: f"redis://127.0.0.1:{port}/{next(numbers)}", ping, signal.SIGKILL)


@contextmanager
def postgres_server(*, syncs=False):
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    if not initdb:
        raise NotInstalled("needs PostgreSQL: apt-get install postgresql")
    port, numbers = free_port(), itertools.count()
    server_url = f"postgresql://tests@127.0.0.1:{port}"

    def run(statement="SELECT 1"):
        with psycopg.connect(f"{server_url}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    def new_database(template="template1"):
        name = f"tracehound_{next(numbers)}"
        run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{server_url}/{name}"

    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        create = [initdb, "-D", "data", "-U", "tests", "--auth=trust", "--no-sync", "--encoding=UTF8", "--locale=C"]
        subprocess.run(create, check=True, capture_output=True, **options)
        serve = [Path(initdb).resolve().with_name("postgres"), "-D", "data", "-p", str(port), "-h", "127.0.0.1"]
        serve += ["-k", "", "-c", f"fsync={'on' if syncs else 'off'}"]
        with Server(serve, new_database, run, signal.SIGINT, **options) as server:
            yield server
