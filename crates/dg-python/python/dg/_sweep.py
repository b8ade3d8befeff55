"""The metrics of many seeds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from . import _arguments, _native
from ._arguments import Seed
from ._errors import DgError, InputError, error_of
from ._parts import Metrics
from ._spec import SpecSource, ready

_MOST_SEEDS = 1_000_000
_MOST_THREADS = 1024


class Row(NamedTuple):
    """How one seed went."""

    seed: Seed
    floors: list[Metrics]
    """The metrics of each floor. A grid has one floor, and a seed that failed none."""
    error: DgError | None
    """Why it gave no map, if it gave none."""


@dataclass(frozen=True, repr=False)
class Sweep:
    """How a sweep went. It is the same for any number of threads."""

    metrics: tuple[str, ...]
    """The names of those that were taken."""
    rows: tuple[Row, ...]
    """One for each seed, in their order."""

    @property
    def failures(self) -> list[Row]:
        """The rows of the seeds that gave no map."""
        return [row for row in self.rows if row.error is not None]

    def values(self, metric: str) -> list[float]:
        """That metric on every floor that has a value for it."""
        if metric not in self.metrics:
            allowed = f"one that the sweep took: {', '.join(self.metrics)}"
            raise _arguments.mistake("metric", metric, allowed)
        taken = (floor[metric] for row in self.rows for floor in row.floors)
        return [value for value in taken if value is not None]

    def records(self) -> list[dict[str, object]]:
        """A dict for each floor, with `seed`, `floor` and the metrics, for a data frame."""
        return [
            {"seed": row.seed, "floor": floor, **values}
            for row in self.rows
            for floor, values in enumerate(row.floors)
        ]

    def __repr__(self) -> str:
        return f"<dg.Sweep of {len(self.rows)} seeds, of which {len(self.failures)} failed>"


def sweep(
    spec: SpecSource = "dungeon",
    seeds: Iterable[Seed] = range(1000),
    *,
    metrics: str | Iterable[str] | None = None,
    threads: int | None = None,
    rooms: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> Sweep:
    """Generates, validates and measures the map of each seed, and keeps only the metrics.

    `metrics` are names, or `"all"`; the default leaves out the costly ones. `threads` is by
    default one for each core. It releases the GIL, and Ctrl-C stops it.
    """
    listed = _listed(seeds)
    names, results = _native.sweep(
        ready(spec, rooms, settings)._handle,
        [_arguments.seed_text("seeds", seed) for seed in listed],
        _arguments.metric_names(metrics),
        None if threads is None else _arguments.whole("threads", threads, 1, _MOST_THREADS),
    )
    rows = (
        Row(
            seed,
            [dict(zip(names, values, strict=True)) for values in floors],
            error_of(error) if error else None,
        )
        for seed, (floors, error) in zip(listed, results, strict=True)
    )
    return Sweep(tuple(names), tuple(rows))


def _listed(seeds: Iterable[Seed]) -> list[Seed]:
    if isinstance(seeds, str | bytes) or not isinstance(seeds, Iterable):
        raise _arguments.mistake("seeds", seeds, "a range or a list, such as range(100)")
    listed = list(islice(seeds, _MOST_SEEDS + 1))
    if len(listed) > _MOST_SEEDS:
        message = f"seeds has more than {_MOST_SEEDS:,} entries, and a sweep keeps a row for each"
        raise InputError(message, "seeds", hints=["sweep them in parts, or with `dg sweep`"])
    return listed
