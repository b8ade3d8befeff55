"""Prints what pytmx finds in the TMX file that is named, as importers.rs expects it."""

import json
import sys
from pathlib import Path

import pytmx


def summary(file: Path) -> dict[str, object]:
    """Its tiles, objects and image, and the tiles in use that have a collision shape."""
    tiled = pytmx.TiledMap(str(file))
    # pytmx numbers the tiles anew.
    gids = tiled.tiledgidmap
    layers = [layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer)]
    objects = tiled.get_layer_by_name("objects")
    cells = [[gids.get(gid, 0) for row in layer.data for gid in row] for layer in layers]
    with_shape = {gids[gid] for gid, _ in tiled.get_tile_colliders()}
    return {
        "layers": cells,
        "objects": [[one.type, one.name, one.properties.get("dg_id")] for one in objects],
        "image": tiled.tilesets[0].source,
        "colliding": sorted(with_shape & set().union(*cells)),
    }


if __name__ == "__main__":
    json.dump(summary(Path(sys.argv[1])), sys.stdout)
