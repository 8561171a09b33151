"""Finds boards for the journey, prints them, and writes them to web/journey.json."""

import argparse
import json
from dataclasses import replace
from time import process_time

from minesweeper.engine.slices import finish
from minesweeper.solver.generate.par import par

from ..paths import WEB
from .plan import CHAPTER, PLANS
from .search import find

DATA = WEB / "journey.json"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.journey", description=__doc__)
    parser.add_argument("stages", nargs="+", type=int, help="never one that has been released")
    parser.add_argument("--seed", default="", help="another seed gives other boards")
    parser.add_argument("--seconds", type=float, default=30, help="to search for each board")
    options = parser.parse_args()
    boards = json.loads(DATA.read_text())
    for stage in options.stages:
        plan, began = PLANS[stage - 1], process_time()
        if (stage - 1) % CHAPTER:
            plan = replace(plan, least_par=boards[stage - 2]["par"] + 3)
        board = find(plan, f"{options.seed}:{stage}", options.seconds)
        if board is None:
            print(f"Board {stage} was not found, and stays as it was.", flush=True)
            continue
        layout = "/".join(board.layout())
        counted = finish(par({"layout": layout, "start": plan.start}))
        boards[stage - 1 : stage] = [{"layout": layout, "start": plan.start, "par": counted["par"]}]
        DATA.write_text("[\n" + ",\n".join(map(json.dumps, boards)) + "\n]\n")
        print(f"Board {stage}, in {process_time() - began:.1f} s: {counted}")
        print(*board.layout(), sep="\n", flush=True)


main()
