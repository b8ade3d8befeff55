"""The kinds of map."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _arguments, _native, _optional
from ._arguments import FilePath
from ._errors import ExportError
from ._export_options import warn_of_unused
from ._parts import (
    Door,
    DungeonSolution,
    Floor,
    Item,
    Junction,
    Link,
    Metrics,
    Point,
    Room,
    Tile,
    TileRoom,
    Tiles,
    TileSolution,
    Violation,
)
from ._spec import Spec, restore
from ._tile_grid import TileGrid, tiles_of_wfc

if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
    from numpy.typing import NDArray

Format: TypeAlias = Literal[
    "json", "ron", "svg", "png", "pdf", "key", "txt", "hex", "geometry",
    "vtt", "glb", "dot", "tiles", "tmx", "tmj", "tscn", "ldtk",
]  # fmt: skip
"""The names that `dg export --format` takes."""


class Map:
    """What all maps can do. A map never changes, so threads may share it."""

    def __init__(self, handle: _native.Map) -> None:
        if not isinstance(handle, _native.Map):
            raise TypeError("a map comes from dg.generate, dg.open_map or dg.read_map")
        self._handle = handle

    @property
    def seed(self) -> str:
        """What it was made from, as text."""
        return self._handle.seed()

    @property
    def attempts(self) -> int:
        """The attempts that it took, counting the one that succeeded."""
        return self._handle.attempts()

    @cached_property
    def spec(self) -> Spec:
        """What it was made from. With `seed` it gives the same map again."""
        return restore(json.dumps(self._document["spec"]))

    @cached_property
    def _document(self) -> dict[str, Any]:
        return self.to_dict()

    def to_dict(self) -> dict[str, Any]:
        """The stored map as a new dict, a game's `x_` fields included. `read_map` takes it back."""
        document: dict[str, Any] = json.loads(self._handle.to_json())
        return document

    def validate(self) -> list[Violation]:
        """Every rule that it breaks. A generated map breaks none."""
        return [
            Violation(it["rule"], it["message"], it["floor"], it["at"] and tuple(it["at"]))
            for it in json.loads(self._handle.validate())
        ]

    def export(
        self,
        format: Format,
        *,
        theme: Literal["ink", "plan", "player"] | None = None,
        floor: int | None = None,
        title: str | None = None,
        scale: str | None = None,
        paper: Literal["a4", "letter"] | None = None,
        square_mm: float | None = None,
        square_pixels: int | None = None,
        tile_size: float | None = None,
        tile_pixels: int | None = None,
        tile_image: str | None = None,
        tile_set: str | None = None,
        tile_set_content: str | None = None,
        tile_ids: Mapping[str, int | str] | None = None,
    ) -> bytes:
        """The content of its file in that format. Text is UTF-8.

        `floor` is the one floor to write, counted from 0. The other options are flags of
        `dg export`. `tile_image` is the name under which you will save `tile_image()`, by default
        `tiles.png`. In its place `tile_set` names your own tile set, `tile_set_content` is that
        file's text, and `tile_ids` tells where tiles lie in it. An option that the format has no
        use for gives an `ExportWarning`.
        """
        if isinstance(tile_ids, Mapping):
            tile_ids = {name: str(place) for name, place in tile_ids.items()}
        options = {
            "theme": theme,
            "floor": floor,
            "title": title,
            "scale": scale,
            "paper": paper,
            "square_mm": square_mm,
            "square_pixels": square_pixels,
            "tile_size": tile_size,
            "tile_pixels": tile_pixels,
            "tile_image": tile_image,
            "tile_set": tile_set,
            "tile_set_content": tile_set_content,
            "tile_ids": tile_ids,
        }
        name = _arguments.text("format", format)
        content = _arguments.with_options(lambda text: self._handle.export(name, text), options)
        warn_of_unused(name, options)
        return content

    def tile_image(
        self, *, tile_size: float | None = None, tile_pixels: int | None = None
    ) -> bytes:
        """The PNG to which `tmx`, `tmj` and `tscn` files with the same options refer."""
        options = {"tile_size": tile_size, "tile_pixels": tile_pixels}
        return _arguments.with_options(self._handle.tile_image, options)

    def tile_grid(self, *, floor: int | None = None, tile_size: float | None = None) -> TileGrid:
        """The grid of the format `tiles`. A campaign of several floors needs `floor`."""
        count = self._handle.floor_count()
        if floor is None and count > 1:
            message = f"a grid holds one floor, and this map has {count}: give floor, from 0"
            raise ExportError(message, "floor")
        position = 0 if floor is None else _arguments.whole("floor", floor, 0, count - 1)
        return TileGrid(self._tiles(position, tile_size))

    def _tiles(self, floor: int, tile_size: float | None) -> Tiles:
        options = {"tile_size": tile_size}
        return _arguments.with_options(lambda text: self._handle.tiles(floor, text), options)

    def _stats(self, metrics: object) -> str:
        return self._handle.stats(_arguments.metric_names(metrics))

    def _repr_svg_(self) -> str:
        return self.export("svg").decode()

    def __eq__(self, other: object) -> bool:
        return self._handle == other._handle if isinstance(other, Map) else NotImplemented

    def __hash__(self) -> int:
        return hash((type(self), self.seed))

    def __reduce__(self) -> tuple[Callable[[str], AnyMap], tuple[str]]:
        return read_map, (self._handle.to_json(),)

    def __repr__(self) -> str:
        return f"<dg.{type(self).__name__} of seed {self.seed!r}>"


class Dungeon(Map):
    """Floors of rooms and corridors. Nodes, links and items refer to each other by position."""

    @cached_property
    def floors(self) -> tuple[Floor, ...]:
        """One, unless it is a campaign."""
        return self._handle.floors()

    @cached_property
    def nodes(self) -> tuple[Room | Junction, ...]:
        """The rooms and junctions of all floors, each at its id."""
        return self._handle.nodes()

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        """The nodes that are rooms. To find one by its id, use `nodes`."""
        return tuple(node for node in self.nodes if isinstance(node, Room))

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """The corridors, stairs, lifts and tunnels, each at its id."""
        return self._handle.links()

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """The keys, switches, levers and objectives, each at its id."""
        return self._handle.items()

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """In the order of their ids. A doorway has one, and a junction none."""
        return self._handle.doors()

    def stats(self, metrics: str | Iterable[str] | None = None) -> list[Metrics]:
        """For each floor, the metrics of those names, or all."""
        floors: list[Metrics] = json.loads(self._stats(metrics))["floors"]
        return floors

    def solve(self) -> DungeonSolution:
        """A way to win it."""
        links, nodes, items, _, text = self._handle.solve()
        return DungeonSolution(links, nodes, items, text)

    def spawn_points(
        self,
        room: Room | int,
        count: int,
        radius: float,
        *,
        salt: int = 0,
        away_from_doors: float = 0,
    ) -> list[Point]:
        """Up to `count` free places in a room for bodies of that radius.

        They follow from the map's seed, and each `salt` gives others, such as those of one wave.
        `away_from_doors` is the least distance from a body's edge to the opening of any door.
        """
        request = {
            "room": room.id if isinstance(room, Room) else room,
            "count": count,
            "radius": radius,
            "salt": salt,
            "away_from_doors": away_from_doors,
        }
        return _arguments.with_options(self._handle.spawn_points, request)

    def to_numpy(
        self, *, floor: int | None = None, tile_size: float | None = None
    ) -> NDArray[np.bool_]:
        """A floor's tiles as `[y, x]`, true for floor. `tile_grid` has more."""
        return self.tile_grid(floor=floor, tile_size=tile_size).walkable

    @overload
    def to_networkx(self, *, directed: Literal[True]) -> nx.MultiDiGraph[int]: ...
    @overload
    def to_networkx(self, *, directed: bool = False) -> nx.MultiGraph[int]: ...
    def to_networkx(self, *, directed: bool = False) -> nx.MultiGraph[int]:
        """Its nodes and links, with their fields as attributes and a link's id as its key.

        With `directed`, a link has an edge for each way in which it leads.
        """
        return _optional.link_graph(self.nodes, self.links, directed)


class _Grid(Map):
    @property
    def width(self) -> int:
        """In tiles or cells."""
        return int(self._document["width"])

    @property
    def height(self) -> int:
        """In tiles or cells."""
        return int(self._document["height"])

    def stats(self, metrics: str | Iterable[str] | None = None) -> Metrics:
        """The metrics of those names, or `"all"`. The default leaves out the costly `diameter`."""
        values: Metrics = json.loads(self._stats(metrics))
        return values


class TileMap(_Grid):
    """A grid of floor and wall."""

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """From the top: `#` is wall and `.` floor."""
        return tuple(self._document["rows"])

    @property
    def start(self) -> Tile:
        """Where the player begins."""
        x, y = self._document["start"]
        return x, y

    @property
    def exit(self) -> Tile:
        """Where the player leaves."""
        x, y = self._document["exit"]
        return x, y

    @cached_property
    def rooms(self) -> tuple[TileRoom, ...]:
        """Empty for the kinds that have none."""
        rooms = self._document["rooms"]
        return tuple(TileRoom(*(room[name] for name in TileRoom._fields)) for room in rooms)

    def solve(self) -> TileSolution:
        """A shortest path from the start to the exit."""
        *_, tiles, text = self._handle.solve()
        return TileSolution(tiles, text)

    def to_numpy(self) -> NDArray[np.bool_]:
        """Its tiles as `[y, x]`, true for floor."""
        return self.tile_grid().walkable

    def to_networkx(self) -> nx.Graph[Tile]:
        """The floor tiles as `(x, y)`, each joined to those that share a side with it."""
        return _optional.floor_graph(self.rows)


class WfcMap(_Grid):
    """A grid of named tiles. It has nothing to win, and so no `solve`."""

    @cached_property
    def tiles(self) -> tuple[str, ...]:
        """Their names, rotations included."""
        return tuple(self._document["tiles"])

    @cached_property
    def cells(self) -> tuple[tuple[int, ...], ...]:
        """The rows from the top, each cell a position in `tiles`."""
        return tuple(map(tuple, self._document["cells"]))

    def to_numpy(self) -> NDArray[np.int32]:
        """`cells` as `[y, x]`."""
        return _optional.number_array(self.cells)

    def to_networkx(self) -> nx.Graph[Tile]:
        """The floor tiles of its `tile_grid`, each joined to those that share a side with it."""
        return self.tile_grid().to_networkx()

    def _tiles(self, floor: int, tile_size: float | None) -> Tiles:
        return tiles_of_wfc(self.export("tiles", tile_size=tile_size))


AnyMap: TypeAlias = Dungeon | TileMap | WfcMap

_KINDS: dict[str, type[AnyMap]] = {"dungeon": Dungeon, "tiles": TileMap, "wfc": WfcMap}


def map_of(handle: _native.Map) -> AnyMap:
    return _KINDS[handle.kind()](handle)


def open_map(path: FilePath) -> AnyMap:
    """Reads a stored map's file. Whether it keeps the rules is for `validate` to say."""
    return map_of(_native.Map.open(_arguments.path("path", path)))


def read_map(stored: str | bytes | Mapping[str, object]) -> AnyMap:
    """Reads a stored map from its JSON or RON, or from a dict such as that of `Map.to_dict`."""
    if isinstance(stored, Mapping):
        document = _arguments.to_json("stored", stored, is_root=True)
        return map_of(_arguments.from_dict(_native.Map.parse, document))
    try:
        text = stored.decode() if isinstance(stored, bytes) else stored
    except UnicodeDecodeError:
        raise _arguments.mistake("stored", stored, "UTF-8") from None
    return map_of(_native.Map.parse(_arguments.text("stored", text)))
