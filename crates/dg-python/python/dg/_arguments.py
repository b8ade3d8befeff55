"""Checks arguments, and puts them in the form that the compiled half takes."""

import json
import os
import re
import reprlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, SupportsIndex, TypeAlias, TypeVar

from ._errors import DgError, InputError

Seed: TypeAlias = SupportsIndex | str
"""A whole number, or any phrase. `42` and `"42"` are one seed."""

FilePath: TypeAlias = str | os.PathLike[str]

_Answer = TypeVar("_Answer")


class Changes(NamedTuple):
    """What is done to a spec after it is read."""

    rooms: int | None
    settings: list[tuple[str, str]]
    folder: Path


def mistake(name: str, found: object, allowed: str) -> InputError:
    return InputError(f"{name} is {reprlib.repr(found)}, but must be {allowed}", name)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise mistake(name, value, "text")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise mistake(name, value, "text without lone surrogates") from None
    return value


def whole(name: str, value: object, least: int, most: int) -> int:
    number = _whole_or_none(value)
    if number is None or not least <= number <= most:
        raise mistake(name, value, f"a whole number from {least} to {most}")
    return number


def _whole_or_none(value: object) -> int | None:
    # NumPy's integers are no `int`, and `True` is one.
    to_int = getattr(value, "__index__", None)
    try:
        return None if to_int is None or isinstance(value, bool) else int(to_int())
    except TypeError:
        return None


def seed_text(name: str, value: object) -> str:
    if isinstance(value, str):
        return text(name, value)
    number = _whole_or_none(value)
    if number is None:
        raise mistake(name, value, "a whole number or text")
    return str(number)


def path(name: str, value: object) -> Path:
    if isinstance(value, str | os.PathLike):
        with suppress(UnicodeEncodeError):
            return Path(os.fsdecode(os.fsencode(value)))
    raise mistake(name, value, "a path")


def metric_names(value: object) -> list[str] | None:
    if value is None:
        return None
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [text("metrics", value)]
    return [text("metrics", name) for name in value]


def changes(rooms: object, settings: object, folder: Path) -> Changes:
    count = None if rooms is None else whole("rooms", rooms, 0, 2**32 - 1)
    if settings is None:
        return Changes(count, [], folder)
    if not isinstance(settings, Mapping):
        raise mistake("settings", settings, 'a dict such as {"grid.cols": 8}')
    pairs = [(text("settings", field), to_json(field, value)) for field, value in settings.items()]
    return Changes(count, pairs, folder)


def to_json(name: str, value: object, *, is_root: bool = False) -> str:
    """A value as JSON. If it is a dict, an error names the field in it that JSON cannot hold.

    The paths of the fields of a root, such as a spec, do not begin with its name.
    """
    try:
        return text(name, _dumps(value))
    except RecursionError:
        raise mistake(name, value, "less deeply nested") from None
    except (TypeError, ValueError):
        allowed = "a finite number, text, a bool, None, or a list or dict of those"
        field, part = _culprit("" if is_root else name, value)
        raise mistake(field or name, part, allowed) from None


def _dumps(value: object) -> str:
    return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False)


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError


def _culprit(name: str, value: object, depth: int = 0) -> tuple[str, object]:
    """The innermost part that JSON cannot hold. The limit on depth is for one that holds itself."""
    parts: list[tuple[str, object]] = []
    if isinstance(value, Mapping):
        parts = [(f"{name}.{key}" if name else str(key), part) for key, part in value.items()]
    elif isinstance(value, list | tuple):
        parts = [(f"{name}[{position}]", part) for position, part in enumerate(value)]
    for field, part in parts if depth < 16 else []:
        try:
            _dumps(part).encode()
        except (TypeError, ValueError):
            return _culprit(field, part, depth + 1)
    return name, value


def from_dict(read: Callable[[str], _Answer], document: str) -> _Answer:
    """Reads JSON that the caller never saw, so that an error has no place in it."""
    try:
        return read(document)
    except DgError as error:
        error.place = None
        raise


def with_options(call: Callable[[str], _Answer], options: Mapping[str, object]) -> _Answer:
    """Passes options as JSON. dg-kit has their names in camel case, in its errors too."""
    members = (
        f'"{_camel(name)}": {to_json(name, value)}'
        for name, value in options.items()
        if value is not None
    )
    try:
        return call("{" + ", ".join(members) + "}")
    except DgError as error:
        names = {_camel(name): name for name in options}
        error.message = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), error.message)
        error.args = (error.message,)
        error.field = error.field and names.get(error.field, error.field)
        raise


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
