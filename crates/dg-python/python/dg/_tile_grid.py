"""Any map as a grid for a tile game."""

from __future__ import annotations

import json
from functools import cached_property
from typing import TYPE_CHECKING

from . import _optional
from ._parts import Point, Tile

if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
    from numpy.typing import NDArray


class TileGrid:
    """What `Map.tile_grid` gives. Its arrays need NumPy, and are indexed `[y, x]`."""

    def __init__(self, exported: bytes) -> None:
        file = json.loads(exported)
        self.width: int = file["width"]
        self.height: int = file["height"]
        self.origin: Point = tuple(file["origin"])
        """Where its upper left corner lies in the dungeon's pixels."""
        self.tile_size: float = file["tile_size"]
        self.start: Tile | None = tuple(file["start"]) if "start" in file else None
        self.exit: Tile | None = tuple(file["exit"]) if "exit" in file else None
        self.rows: tuple[str, ...] = tuple(file["rows"])
        """From the top: `.` is floor, doors included, and `#` all else."""
        self._room_ids: list[list[int]] | None = file.get("room_ids")
        self._wall_masks: list[list[int]] = file["wall_masks"]

    @cached_property
    def walkable(self) -> NDArray[np.bool_]:
        """True for floor, doors included."""
        return _optional.floor_array(self.rows)

    @cached_property
    def room_ids(self) -> NDArray[np.int32]:
        """Each tile's room, or -1."""
        return _optional.number_array(self._room_ids or [[-1] * self.width] * self.height)

    @cached_property
    def wall_masks(self) -> NDArray[np.int32]:
        """A bit for each neighbour that is wall, clockwise from north, which is 1."""
        return _optional.number_array(self._wall_masks)

    def to_networkx(self) -> nx.Graph[Tile]:
        """The floor tiles as `(x, y)`, each joined to those that share a side with it."""
        return _optional.floor_graph(self.rows)

    def __repr__(self) -> str:
        return f"<dg.TileGrid of {self.width}x{self.height} tiles>"
