"""Any map as a grid for a tile game."""

from __future__ import annotations

import json
import sys
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from . import _optional
from ._parts import Point, Tile, Tiles

if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
    from numpy.typing import NDArray


class TileGrid:
    """What `Map.tile_grid` gives. Its arrays need NumPy, and are indexed `[y, x]`."""

    def __init__(self, tiles: Tiles) -> None:
        self.width: int = tiles["width"]
        self.height: int = tiles["height"]
        self.origin: Point = tiles["origin"]
        """Where its upper left corner lies in the dungeon's pixels."""
        self.tile_size: float = tiles["tile_size"]
        self.start: Tile | None = tiles["start"]
        self.exit: Tile | None = tiles["exit"]
        self._tiles = tiles

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """From the top: `.` is floor, doors included, and `#` all else."""
        signs = self._tiles["signs"].decode()
        return tuple(signs[at : at + self.width] for at in range(0, len(signs), self.width))

    @cached_property
    def walkable(self) -> NDArray[np.bool_]:
        """True for floor, doors included."""
        return _optional.floor_array(self._tiles["signs"], self.width)

    @cached_property
    def room_ids(self) -> NDArray[np.int32]:
        """Each tile's room, or -1."""
        return _optional.buffer_array(self._tiles["room_ids"], "int32", self.width)

    @cached_property
    def wall_masks(self) -> NDArray[np.int32]:
        """A bit for each neighbour that is wall, clockwise from north, which is 1."""
        return _optional.buffer_array(self._tiles["wall_masks"], "uint8", self.width)

    def to_networkx(self) -> nx.Graph[Tile]:
        """The floor tiles as `(x, y)`, each joined to those that share a side with it."""
        return _optional.floor_graph(self.rows)

    def __repr__(self) -> str:
        return f"<dg.TileGrid of {self.width}x{self.height} tiles>"


def tiles_of_wfc(exported: bytes) -> Tiles:
    """From its `tiles` export, the only source of the finer grid that walls inside cells need."""
    file = json.loads(exported)
    return Tiles(
        width=file["width"],
        height=file["height"],
        origin=tuple(file["origin"]),
        tile_size=file["tile_size"],
        start=tuple(file["start"]) if "start" in file else None,
        exit=tuple(file["exit"]) if "exit" in file else None,
        signs="".join(file["rows"]).encode(),
        room_ids=(-1).to_bytes(4, sys.byteorder, signed=True) * (file["width"] * file["height"]),
        wall_masks=bytes(chain.from_iterable(file["wall_masks"])),
    )
