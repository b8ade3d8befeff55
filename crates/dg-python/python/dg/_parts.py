"""The parts of maps, and the answers about them. `src/parts.rs` fills a dungeon's by position."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, TypedDict

Point: TypeAlias = tuple[float, float]
"""`(x, y)` in a dungeon's pixels. y grows downward."""

Tile: TypeAlias = tuple[int, int]
"""`(x, y)` from the upper left. In an array it is `[y, x]`."""

Metrics: TypeAlias = dict[str, float | None]
"""By name. A value is `None` where there is no such thing, like the girth of a tree."""


class Floor(NamedTuple):
    """One floor of a dungeon."""

    bounds: tuple[float, float, float, float]
    """Left, top, right and bottom."""
    start: int
    exit: int
    main_path: tuple[int, ...]
    """The links of a way from start to exit with the fewest hops, in walking order."""
    ring: tuple[int, ...]
    """The links of the cycle that `topology.min_ring` asks for, in walking order."""
    loop_reference: int
    """The loops that the floor reaches when it greedily takes all that it may."""
    loop_target: int
    attempts: int


class Prop(NamedTuple):
    """An obstacle in a room."""

    kind: Literal["rock", "crystal", "column"]
    at: Point
    radius: float


class Pose(NamedTuple):
    """A template's rows are mirrored left to right, then turned clockwise, and then moved."""

    at: Point
    """Where the upper left corner of the mirrored and turned rows lies."""
    turns: int
    mirror: bool
    middle: Point
    """Where the rows' middle lies, which is the place for a prefab that turns about its middle."""


class Marker(NamedTuple):
    """A named place of a hand-made room."""

    name: str
    at: Point
    properties: Mapping[str, bool | float | str]


class Room(NamedTuple):
    """A room of a dungeon."""

    id: int
    """Its position in `Dungeon.nodes`."""
    floor: int
    name: str | None
    """What the drawn graph calls it."""
    center: Point
    role: Literal["start", "exit", "boss", "rest", "ambush", "trap", "prize", "empty"]
    shape: Literal["rect", "disc", "octagon", "ell", "star", "cross", "cave", "template"]
    radius: float | None
    """Only a disc has one."""
    outline: tuple[Point, ...]
    """The corners of every other shape."""
    holes: tuple[tuple[Point, ...], ...]
    """The outlines of the solid blocks in it."""
    zone: str | None
    leaf: bool
    """Whether it is one of the small chambers of `content.leaves`."""
    tags: tuple[str, ...]
    props: tuple[Prop, ...]
    template: str | None
    """The name of its template, if it is hand-made."""
    pose: Pose | None
    markers: tuple[Marker, ...]
    depth: int | None
    """Its hops from the dungeon's start, or `None` if no way leads to it."""
    region: int | None
    """Its gate region: 0 for the start's, then in the order in which they open."""
    note: str | None
    """What the drawn graph says of it."""


class Junction(NamedTuple):
    """A place where corridors meet."""

    id: int
    """Its position in `Dungeon.nodes`."""
    floor: int
    name: str | None
    center: Point


class Link(NamedTuple):
    """A way between two nodes."""

    id: int
    kind: Literal["corridor", "stairs", "lift", "tunnel"]
    from_node: int
    to_node: int
    path: tuple[Point, ...]
    """A corridor's middle line, the point of stairs or a lift, or a tunnel's in each room."""
    doorway: bool
    """Whether it is a bare door in a wall that two rooms share."""
    requires: tuple[int, ...]
    """The items that must all be held to pass."""
    one_way: bool
    """Whether it leads only from `from_node` to `to_node`."""
    small_key: bool
    """Whether a small key must be spent on it, once."""
    secret: bool
    lock_at: Point | None


class Item(NamedTuple):
    """Something to gain in a room."""

    id: int
    kind: Literal["key", "switch", "objective", "small_key", "lever"]
    name: str
    node: int
    at: Point | None
    needs: tuple[int, ...]
    """The items that must be held before it can be gained."""


class Door(NamedTuple):
    """Where a corridor meets a room. Its locks, and whether it is secret, are its link's."""

    id: int
    """Twice its link's id at `from_node`, and one more at `to_node`, as in every export."""
    room: int
    link: int
    at: Point
    """The middle of the opening, on the room's outline."""
    hangs_at: Point
    """Where to put the door itself: `at` or, in a doorway, half way through the wall."""
    outward: Point
    """The unit vector out of the room."""
    width: float


class TileRoom(NamedTuple):
    """A room of a tile map."""

    x: int
    y: int
    width: int
    height: int
    role: Literal["empty", "boss"]


class Tiles(TypedDict):
    """What a `TileGrid` is made from. Each buffer goes row by row."""

    width: int
    height: int
    origin: Point
    tile_size: float
    start: Tile | None
    exit: Tile | None
    signs: bytes
    """`.` or `#`."""
    room_ids: bytes
    """Four bytes for each tile, in the machine's order."""
    wall_masks: bytes


class Violation(NamedTuple):
    """A rule that a map breaks."""

    rule: str
    """Its name, such as `V2`."""
    message: str
    floor: int | None
    at: Point | None
    """In a dungeon's pixels, or a grid's tiles or cells."""


class DungeonSolution(NamedTuple):
    """A way to win a dungeon, though not always the shortest."""

    links: list[int]
    """In the order walked."""
    nodes: list[int]
    """The start, then the node to which each link leads."""
    items: list[int]
    """In the order gained."""
    text: str
    """The same as numbered steps for people."""


class TileSolution(NamedTuple):
    """A shortest path from the start to the exit."""

    tiles: list[Tile]
    text: str
    """The same as numbered steps for people."""
