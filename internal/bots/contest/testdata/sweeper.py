"""Stays in its own half for a whole match, laying and closing bands all the way,
and prints the adapter's peak memory and its cost per turn, early and late."""

import resource
import sys
import time
from typing import Any

SIDE = 12


def play(stat: dict[str, Any], storage: dict[str, Any]) -> str:
    storage.setdefault("cpu", []).append(time.process_time())
    turn = len(storage["cpu"])
    if turn % SIDE:
        return "straight"
    # Three turns to the right, then on through the start: a four-leaf clover.
    return "right" if turn // SIDE % 4 else "straight"


def summary(result: object, stat: dict[str, Any], storage: dict[str, Any]) -> None:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    cpu = storage["cpu"]
    early, late = (cpu[500] - cpu[0]) / 500, (cpu[-1] - cpu[-501]) / 500
    print(len(stat["log"]), megabytes, early * 1e6, late * 1e6)
