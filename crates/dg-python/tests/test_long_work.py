"""Sweeps, threads and Ctrl-C."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import dg

# A ring that all but fills the floor: the attempts take many minutes.
HOPELESS = {"grid.cols": 60, "grid.rows": 60, "topology.min_ring": 3400, "search.attempts": 1000}

# Python's own thread can send the signal only if the work has released the GIL.
INTERRUPTED = """
import dg, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
spec = dg.Spec(settings={settings})
def interrupt():
    print(len(os.listdir("/proc/self/task")) if os.path.isdir("/proc/self/task") else 0)
    signal.raise_signal(signal.SIGINT)
try:
    threading.Timer(0.5, interrupt).start()
    {work}
except KeyboardInterrupt:
    print("stopped", len(dg.generate(rooms=9, seed=1).rooms))
"""


def interrupted(work):
    """The threads that were running."""
    program = INTERRUPTED.format(settings=HOPELESS, work=work)
    threads, *end = subprocess.check_output([sys.executable, "-c", program], timeout=60).split()
    assert end == [b"stopped", b"9"]
    return int(threads)


@pytest.mark.parametrize("work", ["dg.generate(spec, 1)", "dg.sweep(spec, threads=1)"])
def test_ctrl_c_stops_work_that_has_released_the_gil(work):
    interrupted(work)


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_a_sweep_takes_the_threads_asked_for_and_by_default_at_most_the_cores():
    alone = interrupted("dg.sweep(spec, threads=1)")
    assert interrupted("dg.sweep(spec, threads=3)") == alone + 3
    assert alone <= interrupted("dg.sweep(spec)") <= alone + os.cpu_count()


def test_a_sweep_measures_the_maps_of_its_seeds_on_any_threads():
    seeds = [5, "a phrase", 2**64 - 1, 5]
    swept = dg.sweep("campaign", iter(seeds), metrics=["rooms", "hops"])
    assert swept == dg.sweep("campaign", seeds, metrics=["rooms", "hops"], threads=1)
    assert swept == pickle.loads(pickle.dumps(swept))
    for seed, row in zip(seeds, swept.rows, strict=True):
        assert row == (seed, dg.generate("campaign", seed).stats(["rooms", "hops"]), None)
    assert swept.records()[1] == {"seed": 5, "floor": 1, **swept.rows[0].floors[1]}
    assert dg.sweep("cave", []).rows == ()


def test_a_seed_that_fails_is_a_row_with_its_error():
    swept = dg.sweep(seeds=range(40), settings={"topology.min_ring": 20, "search.attempts": 1})
    assert 0 < len(swept.failures) < 40
    assert len(swept.values("hops")) == 40 - len(swept.failures)
    assert all(isinstance(row.error, dg.UnmetError) and not row.floors for row in swept.failures)


def test_threads_share_a_spec():
    spec = dg.Spec("keep")
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda seed: dg.generate(spec, seed), range(16)))
    assert made == [dg.generate("keep", seed) for seed in range(16)]
