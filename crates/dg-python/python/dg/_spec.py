"""Specs, presets and the schema."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from . import _arguments, _native
from ._arguments import FilePath
from ._errors import SpecWarning


class Spec:
    """What to generate: read, checked, and with all that its files held. It never changes.

    `source` is a preset's name, a dict such as `{"cave": {"width": 60}}`, the path of a `.ron`,
    `.json` or `.dot` file, or another `Spec`. `rooms` asks for exactly that many, and `settings`
    changes fields by their paths, as in `{"network.loop_density": 0.4}`.
    """

    _handle: _native.Spec
    _folder: Path
    """From here lead the files that later settings name."""

    def __init__(
        self,
        source: SpecSource = "dungeon",
        *,
        rooms: int | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> None:
        if isinstance(source, Spec):
            self._folder = source._folder
            self._handle = source._handle.changed(_arguments.changes(rooms, settings, self._folder))
        elif isinstance(source, Mapping):
            self._folder = Path()
            changes = _arguments.changes(rooms, settings, self._folder)
            self._handle = _arguments.from_dict(
                lambda text: _native.Spec.parse(text, changes), _json_of(source)
            )
        elif isinstance(source, str) and _is_name(source):
            self._folder = Path()
            changes = _arguments.changes(rooms, settings, self._folder)
            self._handle = _native.Spec.preset(_arguments.text("spec", source), changes)
        elif isinstance(source, str | os.PathLike):
            path = _arguments.path("spec", source)
            self._folder = path.absolute().parent
            self._handle = _native.Spec.open(path, _arguments.changes(rooms, settings, path.parent))
        else:
            raise _arguments.mistake("spec", source, "a preset's name, a dict, a path or a Spec")

    @staticmethod
    def parse(text: str, *, folder: FilePath = ".") -> Spec:
        """Reads RON, JSON or Graphviz's DOT. The files that it names lead from `folder`."""
        changes = _arguments.changes(None, None, _arguments.path("folder", folder).absolute())
        return _holding(_native.Spec.parse(_arguments.text("text", text), changes), changes.folder)

    @property
    def kind(self) -> str:
        """Such as `dungeon`, `campaign`, `cave` or `wfc`."""
        return self._handle.kind()

    @property
    def metrics(self) -> dict[str, str]:
        """The name and description of all that can be measured on its maps."""
        return dict(self._handle.metrics())

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        """What it may hold but is unlikely to mean, such as a field that has no effect."""
        return tuple(self._handle.warnings())

    def to_dict(self) -> dict[str, Any]:
        """A new dict with every field, which can be changed and given as a spec."""
        spec: dict[str, Any] = json.loads(self._handle.to_json())
        return spec

    def to_ron(self) -> str:
        """As a file, with a comment on every field."""
        return self._handle.to_ron()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Spec):
            return NotImplemented
        return self._handle.to_json() == other._handle.to_json()

    def __hash__(self) -> int:
        return hash(self._handle.to_json())

    def __reduce__(self) -> tuple[Callable[[str, str], Spec], tuple[str, str]]:
        return restore, (self._handle.to_json(), str(self._folder))

    def __repr__(self) -> str:
        return f"<dg.Spec of a {self.kind}>"


SpecSource: TypeAlias = Spec | Mapping[str, object] | FilePath


class Preset(NamedTuple):
    """A spec that ships with dg."""

    name: str
    description: str
    spec: Spec


def presets() -> list[Preset]:
    """The specs that ship with dg."""
    return [Preset(name, description, _preset(name)) for name, description in _native.presets()]


def schema() -> dict[str, Any]:
    """The JSON Schema of specs, with each field's description, default and limits."""
    document: dict[str, Any] = json.loads(_native.schema())
    return document


def ready(source: SpecSource, rooms: int | None, settings: Mapping[str, object] | None) -> Spec:
    """The spec for a public function, whose caller gets its warnings."""
    is_unchanged = rooms is None and settings is None
    if is_unchanged and isinstance(source, Spec):
        spec = source
    elif is_unchanged and isinstance(source, str) and _is_name(source):
        spec = _preset(source)
    else:
        spec = Spec(source, rooms=rooms, settings=settings)
    for warning in spec.warnings:
        warnings.warn(warning, SpecWarning, stacklevel=3)
    return spec


def restore(document: str, folder: str = ".") -> Spec:
    """From the JSON of a finished spec, which needs none of its files."""
    return _holding(_native.Spec.restore(document), Path(folder))


def _holding(handle: _native.Spec, folder: Path) -> Spec:
    spec = Spec.__new__(Spec)
    spec._handle, spec._folder = handle, folder
    return spec


@cache
def _preset(name: str) -> Spec:
    return Spec(name)


def _is_name(source: str) -> bool:
    return not any(sign in source for sign in (".", "/", os.sep))


def _json_of(spec: Mapping[str, object]) -> str:
    """Kind by kind, since errors name a field by its path below the kind."""
    members = (
        f"{json.dumps(str(kind))}: {_arguments.to_json('spec', settings, is_root=True)}"
        for kind, settings in spec.items()
    )
    return "{" + ", ".join(members) + "}"
