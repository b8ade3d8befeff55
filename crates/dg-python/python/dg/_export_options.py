"""Which formats have a use for each option of `Map.export`."""

import warnings
from collections.abc import Mapping

from ._errors import ExportWarning

_WITH_TILE_SET = ("tmx", "tmj", "tscn")

_USERS = {
    "theme": ("svg", "png", "pdf", "vtt"),
    "title": ("svg", "png", "pdf", "key"),
    "scale": ("svg", "png", "pdf", "key"),
    "paper": ("pdf",),
    "square_mm": ("svg", "png", "pdf"),
    # It makes SVG a picture to scale.
    "square_pixels": ("svg", "png", "vtt"),
    "tile_size": ("tiles", *_WITH_TILE_SET, "ldtk"),
    "tile_pixels": _WITH_TILE_SET,
    "tile_image": _WITH_TILE_SET,
    "tile_set": _WITH_TILE_SET,
    "tile_set_content": _WITH_TILE_SET,
    "tile_ids": _WITH_TILE_SET,
}


def warn_of_unused(format: str, options: Mapping[str, object]) -> None:
    """The warnings are at the caller of `Map.export`."""
    for name, users in _USERS.items():
        # That theme keeps secrets out of any format.
        if options[name] is None or (name == "theme" and options[name] == "player"):
            continue
        if format not in users:
            message = f"{name} is for {', '.join(users)}, and has no effect on {format}"
            warnings.warn(message, ExportWarning, stacklevel=3)
