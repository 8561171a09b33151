"""Times ms-toollib: `solver_peer.py JOB` reads a JSON list of requests and prints milliseconds."""

import json
import sys
import time
from typing import Any

import ms_toollib

COVERED = 10


def milliseconds(job: str, args: dict[str, Any]) -> float:
    if job == "probabilities":
        board = [[COVERED if mark == "?" else int(mark) for mark in row] for row in args["view"]]
        began = time.perf_counter()
        ms_toollib.cal_probability_onboard(board, args["mines"])
    else:
        row, col = divmod(args["start"], args["cols"])
        began = time.perf_counter()
        ms_toollib.laymine_solvable_adjust(args["rows"], args["cols"], args["mines"], row, col)
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    print(json.dumps([milliseconds(sys.argv[1], args) for args in json.load(sys.stdin)]))
