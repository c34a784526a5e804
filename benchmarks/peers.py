"""Times one peer: `peers.py PEER JOBS`, where JOBS is JSON that maps each workload's name to its inputs.

Like cudaops_bench, it prints a line of JSON that describes the library, and one for each workload.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable

from expressions import expressions
from libraries import PEERS, Array, Input, NumPy

# The same scheme times cudaops, in measure.cpp.
BATCHES = 7
BATCH_MS = 30
MAX_CALLS = 2000


def measure(library: NumPy, function: Callable[..., Array], inputs: list[Input]) -> dict[str, float]:
    arguments = [library.random(wanted, seed) for seed, wanted in enumerate(inputs)]
    library.wait(arguments)

    def ms_per_call(calls: int) -> float:
        started = time.perf_counter()
        for _ in range(calls):
            latest = function(*arguments)
        library.wait(latest)
        return 1e3 * (time.perf_counter() - started) / calls

    first_ms = ms_per_call(1)
    calls = int(min(max(BATCH_MS / ms_per_call(1), 1), MAX_CALLS))
    return {"ms": statistics.median(ms_per_call(calls) for _ in range(BATCHES)), "first_ms": first_ms}


def main(peer: str, jobs: dict[str, list[Input]]) -> int:
    library = PEERS[peer]()
    functions = expressions(library)
    print(json.dumps({"description": f"{library.package} {library.version}"}), flush=True)
    status = 0
    for name, inputs in jobs.items():
        try:
            print(json.dumps({"name": name, **measure(library, library.compile(functions[name]), inputs)}), flush=True)
        except Exception as error:
            print(f"{peer}: {name}: {error!r}", file=sys.stderr)
            status = 1
        library.free_memory()
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], json.loads(sys.argv[2])))
