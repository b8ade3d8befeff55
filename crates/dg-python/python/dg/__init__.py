"""Generates, validates, measures and exports game levels.

>>> import dg
>>> len(dg.generate("crypt", seed=7, rooms=30).rooms)
30
"""

from . import _native
from ._arguments import Seed
from ._errors import (
    DgError,
    ExportError,
    ExportWarning,
    InputError,
    Place,
    SpecWarning,
    UndecidedError,
    UnmetError,
    UnwinnableError,
)
from ._generate import generate
from ._map import AnyMap, Dungeon, Format, Map, TileMap, WfcMap, open_map, read_map
from ._parts import (
    Door,
    DungeonSolution,
    Floor,
    Item,
    Junction,
    Link,
    Marker,
    Metrics,
    Point,
    Pose,
    Prop,
    Room,
    Tile,
    TileRoom,
    TileSolution,
    Violation,
)
from ._spec import Preset, Spec, SpecSource, presets, schema
from ._sweep import Row, Sweep, sweep
from ._tile_grid import TileGrid

__version__ = _native.VERSION

__all__ = [
    "AnyMap",
    "DgError",
    "Door",
    "Dungeon",
    "DungeonSolution",
    "ExportError",
    "ExportWarning",
    "Floor",
    "Format",
    "InputError",
    "Item",
    "Junction",
    "Link",
    "Map",
    "Marker",
    "Metrics",
    "Place",
    "Point",
    "Pose",
    "Preset",
    "Prop",
    "Room",
    "Row",
    "Seed",
    "Spec",
    "SpecSource",
    "SpecWarning",
    "Sweep",
    "Tile",
    "TileGrid",
    "TileMap",
    "TileRoom",
    "TileSolution",
    "UndecidedError",
    "UnmetError",
    "UnwinnableError",
    "Violation",
    "WfcMap",
    "generate",
    "open_map",
    "presets",
    "read_map",
    "schema",
    "sweep",
]
