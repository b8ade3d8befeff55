"""Python gives what `dg` gives."""

import csv
import json
from pathlib import Path
from typing import get_args

import pytest

import dg

CASTLE = Path(__file__).parents[3] / "examples/handmade/castle.ron"


@pytest.mark.parametrize("preset", dg.presets(), ids=lambda preset: preset.name)
def test_every_preset_by_name_and_as_a_dict(command, preset):
    stored = command("generate", preset.name, "--seed", 7, "--format", "json", "-o", "-")
    assert dg.generate(preset.name, 7).export("json") == stored
    assert dg.generate(preset.spec.to_dict(), 7).export("json") == stored
    assert dg.read_map(stored).export("json") == stored


@pytest.mark.parametrize("format", get_args(dg.Format))
def test_every_format(command, format, tmp_path):
    preset = "maze" if format == "hex" else "keep"
    command("generate", preset, "--seed", "a phrase", "--format", format, "-o", tmp_path / "map")
    made, options = dg.generate(preset, "a phrase"), {}
    if format in ("tmx", "tmj", "tscn"):
        [image] = tmp_path.glob("*.png")
        assert made.tile_image() == image.read_bytes()
        options["tile_image"] = image.name
    assert made.export(format, **options) == (tmp_path / "map").read_bytes()


def test_the_type_of_formats_lists_them_all():
    with pytest.raises(dg.InputError) as caught:
        dg.generate("cave", 1).export("?")
    listed = caught.value.hints[-1].partition(": ")[2]
    assert sorted(listed.split(", ")) == sorted(get_args(dg.Format))


def test_export_options(command, tmp_path):
    flags = ["--theme", "plan", "--title", "Ünder <&>", "--scale", "5 ft"]
    flags += ["--paper", "letter", "--square-mm", 5]
    command("generate", "campaign", "--seed", 2, "-o", tmp_path / "{floor}.pdf", *flags)
    options = {"theme": "plan", "floor": 1, "title": "Ünder <&>", "scale": "5 ft"}
    made = dg.generate("campaign", 2).export("pdf", **options, paper="letter", square_mm=5)
    assert made == (tmp_path / "1.pdf").read_bytes()


def test_rooms_and_settings(command):
    flags = ["--rooms", 30, "--set", "progression.keys=2", "--set", "layout=grown"]
    stored = command("generate", "--seed", 2**64 - 1, "--format", "json", "-o", "-", *flags)
    settings = {"progression.keys": 2, "layout": "grown"}
    assert dg.generate(seed=2**64 - 1, rooms=30, settings=settings).export("json") == stored


def test_a_spec_with_template_files(command):
    stored = command("generate", CASTLE, "--seed", 3, "--format", "json", "-o", "-")
    assert dg.generate(CASTLE, 3).export("json") == stored
    assert dg.generate(str(CASTLE), 3).export("json") == stored


def test_a_graph_alone_and_named_by_a_spec(command, tmp_path):
    (tmp_path / "mission.dot").write_text("graph { gate -- hall -- vault; hall -- well -- gate }")
    (tmp_path / "spec.ron").write_text('dungeon(layout: grown, graph: (file: "mission.dot"))')
    for path in tmp_path / "mission.dot", tmp_path / "spec.ron":
        made = dg.generate(path, 1)
        assert {room.name for room in made.rooms} == {"gate", "hall", "vault", "well"}
        stored = command("generate", path, "--seed", 1, "--format", "json", "-o", "-")
        assert made.export("json") == stored


def test_schema_and_solution(command, tmp_path):
    assert dg.schema() == json.loads(command("schema"))
    made = dg.generate("keep", 4)
    (tmp_path / "map.json").write_bytes(made.export("json"))
    assert made.solve().text.strip() in command("solve", tmp_path / "map.json").decode()


def test_a_sweep(command, tmp_path):
    command("sweep", "keep", "--seeds", "0..20", "-o", tmp_path / "rows.csv")
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    swept = dg.sweep("keep", range(20))
    assert "hops" in swept.metrics
    for metric in swept.metrics:
        assert swept.values(metric) == [float(row[metric]) for row in rows if row[metric]]
