"""One map from a spec and a seed."""

import secrets
from collections.abc import Mapping
from typing import Literal, TypeAlias, overload

from ._arguments import Seed, seed_text
from ._map import AnyMap, Dungeon, TileMap, WfcMap, map_of
from ._spec import SpecSource, ready

# These only tell a type checker which kind of map a preset gives.
DungeonPreset: TypeAlias = Literal[
    "dungeon", "sprawl", "spine", "two-routes", "ring", "hub", "gauntlet", "keep", "quest", "crypt",
    "temple", "caverns", "fortress", "handmade", "screen", "tabletop", "roguelike", "campaign",
]  # fmt: skip
TilePreset: TypeAlias = Literal["walk", "rooms", "bsp", "cave", "hybrid", "maze", "pacman"]
WfcPreset: TypeAlias = Literal["wfc", "wfc-dungeon", "wfc-sample"]


@overload
def generate(
    spec: DungeonPreset = "dungeon",
    seed: Seed | None = None,
    *,
    rooms: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> Dungeon: ...
@overload
def generate(
    spec: TilePreset,
    seed: Seed | None = None,
    *,
    rooms: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> TileMap: ...
@overload
def generate(
    spec: WfcPreset,
    seed: Seed | None = None,
    *,
    rooms: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> WfcMap: ...
@overload
def generate(
    spec: SpecSource,
    seed: Seed | None = None,
    *,
    rooms: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> AnyMap: ...
def generate(
    spec: SpecSource = "dungeon",
    seed: Seed | None = None,
    *,
    rooms: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> AnyMap:
    """The map for a spec and a seed. It has passed `validate`.

    `spec`, `rooms` and `settings` are those of `Spec`. Without a seed it takes a random one, which
    the map's `seed` tells. It releases the GIL, and Ctrl-C stops it.
    """
    text = seed_text("seed", secrets.randbits(32) if seed is None else seed)
    return map_of(ready(spec, rooms, settings)._handle.generate(text))
