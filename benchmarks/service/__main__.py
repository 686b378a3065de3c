"""The service's speed, side by side in one run: python -m benchmarks.service [PART ...]"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.service.receiver import measure_receiver
from benchmarks.service.triage import measure_latency, measure_memory, measure_recovery
from tests.harness.servers import postgres_server, redis_server

PARTS = ("receiver", "latency", "recovery", "memory")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

with tempfile.TemporaryDirectory() as root, redis_server() as redis, postgres_server(syncs=True) as postgres:

    def new_folder():
        return Path(tempfile.mkdtemp(dir=root))

    def apart():
        return {"REDIS_URL": redis(), "DATABASE_URL": postgres()}

    if "receiver" in parts:
        measure_receiver(new_folder, redis, postgres)
    if "latency" in parts:
        measure_latency("embedded", new_folder(), {}, 10_000)
        measure_latency("apart", new_folder(), apart(), 10_000)
    if "recovery" in parts:
        measure_recovery("embedded", new_folder(), {})
        measure_recovery("apart", new_folder(), apart())
    if "memory" in parts:
        measure_memory(new_folder(), 10_000)
