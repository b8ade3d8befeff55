"""What dg raises."""

import json
from collections.abc import Iterable
from typing import ClassVar, NamedTuple


class Place(NamedTuple):
    """Where a mistake stands in a text. Both count from 1."""

    line: int
    column: int


class DgError(Exception):
    """Any of dg's failures."""

    kind: ClassVar[str]

    def __init__(
        self,
        message: str,
        field: str | None = None,
        place: Place | None = None,
        hints: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.message = message
        """What is wrong."""
        self.field = field
        """The field at fault, such as `floors[1].exit.min_hops`, or the argument."""
        self.place = place
        """Where the mistake stands in the text that was read."""
        self.hints = tuple(hints)
        """What might mend it."""

    def __str__(self) -> str:
        place = f" (line {self.place.line}, column {self.place.column})" if self.place else ""
        return "\nhelp: ".join([self.message + place, *self.hints])


class InputError(DgError, ValueError):
    """A spec, a map or another argument is wrong in itself, or names what the map lacks."""

    kind = "input"


class UnmetError(DgError):
    """No map of this seed meets the spec."""

    kind = "unmet"


class UnwinnableError(DgError):
    """The map has no solution. A generated one always has."""

    kind = "unwinnable"


class UndecidedError(DgError):
    """The search for a solution gave up, so the map may have one or not."""

    kind = "undecided"


class ExportError(DgError):
    """The format cannot hold the map with these options."""

    kind = "export"


class SpecWarning(UserWarning):
    """A spec holds what it is unlikely to mean, such as a field that has no effect."""


class ExportWarning(UserWarning):
    """An option was given to a format that has no use for it."""


_KINDS = {
    error.kind: error
    for error in (InputError, UnmetError, UnwinnableError, UndecidedError, ExportError)
}


def error_of(text: str) -> DgError:
    """The exception for the JSON of a `dg_kit::Error`. The compiled half calls it too."""
    error = json.loads(text)
    place = Place(**error["place"]) if error["place"] else None
    return _KINDS[error["kind"]](error["message"], error["field"], place, error["hints"])
