"""Compares calls from Python with the same work in Rust, on the 55-room floors of `sprawl`.

Run it with a release wheel and NumPy installed. With `--instructions` it counts those with
valgrind, which a busy machine does not disturb.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import dg


def read_parts(seed: int) -> object:
    dungeon = dg.generate("sprawl", seed)
    return dungeon.rooms, dungeon.links, dungeon.items, dungeon.doors


def read_arrays(dungeon: dg.Dungeon) -> object:
    grid = dungeon.tile_grid()
    return grid.walkable, grid.room_ids, grid.wall_masks


# For each call, the work of `calls.rs` that it is compared with.
CALLS: dict[str, tuple[str, Callable[[dg.Dungeon, int], object]]] = {
    "generate": ("generate", lambda _, seed: dg.generate("sprawl", seed)),
    "generate, rooms": ("generate", lambda _, seed: dg.generate("sprawl", seed).rooms),
    "generate, all parts": ("generate", lambda _, seed: read_parts(seed)),
    "validate": ("validate", lambda dungeon, _: dungeon.validate()),
    "stats": ("stats", lambda dungeon, _: dungeon.stats()),
    "solve": ("solve", lambda dungeon, _: dungeon.solve()),
    "tile_grid": ("tile_grid", lambda dungeon, _: dungeon.tile_grid()),
    "tile_grid, arrays": ("tile_grid", lambda dungeon, _: read_arrays(dungeon)),
    "export json": ("json", lambda dungeon, _: dungeon.export("json")),
    "export svg": ("svg", lambda dungeon, _: dungeon.export("svg")),
}


def work(name: str, count: int) -> float:
    """The Python side, which does what `calls.rs` does."""
    maps = [(dg.generate("sprawl", seed), seed) for seed in range(100)]
    _, call = CALLS[name]
    # The first call imports what it needs, which is no cost of the others.
    call(*maps[0])
    start = time.perf_counter()
    for dungeon, seed in islice(cycle(maps), count):
        call(dungeon, seed)
    return time.perf_counter() - start


def rust_program() -> str:
    command = ["cargo", "bench", "-p", "dg-python", "--no-run", "--message-format=json"]
    lines = subprocess.check_output(command, cwd=Path(__file__).parent).splitlines()
    return str(next(filter(None, (json.loads(line).get("executable") for line in lines))))


def microseconds(command: list[str]) -> float:
    return min(float(subprocess.check_output([*command, "500"])) for _ in range(5)) / 500 * 1e6


def instructions(command: list[str]) -> float:
    def counted(count: int) -> int:
        valgrind = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
        done = subprocess.run([*valgrind, *command, str(count)], capture_output=True, check=True)
        return int(re.findall(rb"Collected : (\d+)", done.stderr)[0])

    return (counted(100) - counted(0)) / 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--instructions", action="store_true")
    parser.add_argument("--work", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.work:
        print(work(args.work[0], int(args.work[1])))
        return
    cost, rust = instructions if args.instructions else microseconds, rust_program()
    print(f"{cost.__name__:20} {'Rust':>12} {'Python':>12}  ratio")
    for name, (in_rust, _) in CALLS.items():
        theirs, ours = cost([rust, in_rust]), cost([sys.executable, __file__, "--work", name])
        print(f"{name:20} {theirs:12,.0f} {ours:12,.0f}  {ours / theirs:5.2f}", flush=True)


if __name__ == "__main__":
    main()
