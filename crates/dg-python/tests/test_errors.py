import pickle

import pytest

import dg

KEEP = dg.generate("keep", 1)
ENDLESS = {}
ENDLESS["grid"] = ENDLESS

MISTAKES = [
    ("grid.cols", lambda: dg.generate({"dungeon": {"grid": {"cols": 0}}})),
    ("grid.cols", lambda: dg.generate({"dungeon": {"grid": {"cols": "many"}}})),
    ("grid.cols", lambda: dg.generate({"dungeon": {"grid": {"cols": object()}}})),
    ("grid.cols", lambda: dg.generate({"dungeon": {"grid": {"cols": float("nan")}}})),
    ("grid.cols", lambda: dg.generate({"dungeon": {"grid": {"cols": 10**30}}})),
    ("grid.cols", lambda: dg.generate(settings={"grid.cols": -1})),
    ("grid.cols", lambda: dg.generate(settings={"grid.cols": {1}})),
    ("settings", lambda: dg.generate(settings=["grid.cols=3"])),
    ("spec", lambda: dg.generate(7)),
    ("spec", lambda: dg.generate("cript")),
    ("spec", lambda: dg.generate("missing.ron")),
    ("rooms", lambda: dg.generate("cave", rooms=3)),
    ("metrics", lambda: dg.sweep(metrics=["roms"])),
    ("metrics", lambda: KEEP.stats("roms")),
    ("format", lambda: KEEP.export("gif")),
    ("seed", lambda: dg.generate(seed=1.5)),
    ("seed", lambda: dg.generate(seed=True)),
    ("seed", lambda: dg.generate(seed="\ud800")),
    ("rooms", lambda: dg.generate(rooms=-1)),
    ("rooms.count", lambda: dg.generate(rooms=2**32 - 1)),
    ("seeds", lambda: dg.sweep(seeds=100)),
    ("seeds", lambda: dg.sweep(seeds=range(10**30))),
    ("threads", lambda: dg.sweep(threads=0)),
    ("metrics", lambda: KEEP.stats([1])),
    ("format", lambda: KEEP.export(None)),
    ("floor", lambda: KEEP.export("svg", floor=3)),
    ("theme", lambda: KEEP.export("svg", theme="neon")),
    ("tile_size", lambda: KEEP.tile_grid(tile_size=-1)),
    ("tile_size", lambda: KEEP.tile_image(tile_size=float("inf"))),
    ("tile_ids", lambda: KEEP.export("tmx", tile_ids={"floor": 1})),
    ("room", lambda: KEEP.spawn_points(9999, 1, 8)),
    ("away_from_doors", lambda: KEEP.spawn_points(KEEP.rooms[0], 1, 8, away_from_doors=-1)),
    ("stored", lambda: dg.read_map(b"\xff")),
    ("path", lambda: dg.open_map(None)),
    ("path", lambda: dg.open_map("missing.json")),
    ("spec", lambda: dg.generate({"cave": {(1, 2): 3}})),
    ("stored", lambda: dg.read_map({(1, 2): 3})),
    ("floor", lambda: KEEP.tile_grid(floor=1)),
    ("floor", lambda: dg.generate("cave", 1).tile_grid(floor=1)),
    ("floor", lambda: dg.generate("wfc", 1).tile_grid(floor=-1)),
    ("tile_size", lambda: KEEP.tile_grid(tile_size="8")),
    ("tile_size", lambda: dg.generate("cave", 1).tile_grid(tile_size=0)),
]


@pytest.mark.parametrize(("field", "call"), MISTAKES, ids=[field for field, _ in MISTAKES])
def test_a_mistake_names_its_field(field, call):
    with pytest.raises(dg.InputError) as caught:
        call()
    assert (caught.value.kind, caught.value.field, caught.value.place) == ("input", field, None)


@pytest.mark.parametrize(
    ("words", "call"),
    [
        ("crypt", lambda: dg.generate("cript")),
        ("cols", lambda: dg.generate({"dungeon": {"grid": {"colls": 3}}})),
        ("rooms", lambda: dg.sweep(metrics=["roms"])),
        ("missing.ron", lambda: dg.generate("missing.ron")),
        ("missing.json", lambda: dg.open_map("missing.json")),
        ("grid", lambda: dg.generate({"dungeon": ENDLESS})),
        ("tile_ids needs a tile_set", lambda: KEEP.export("tmx", tile_ids={"floor": 1})),
    ],
)
def test_a_mistake_is_a_value_error_that_helps(words, call):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_mistake_in_a_file_has_its_place_and_pickles(tmp_path):
    (tmp_path / "spec.ron").write_text("dungeon(\n  grid: (colls: 3),\n)")
    with pytest.raises(dg.InputError) as caught:
        dg.generate(tmp_path / "spec.ron")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.place == dg.Place(line=2, column=10)
    assert any("cols" in hint for hint in error.hints)
    assert (type(error), str(error)) == (dg.InputError, str(caught.value))


def test_other_kinds():
    with pytest.raises(dg.UnmetError) as unmet:
        dg.generate(seed=1, settings={"topology.min_ring": 28, "search.attempts": 1})
    assert (unmet.value.kind, unmet.value.field) == ("unmet", "topology.min_ring")
    with pytest.raises(dg.ExportError) as refused:
        dg.generate("campaign", 1).tile_grid()
    assert (refused.value.kind, refused.value.field) == ("export", "floor")
    for tile_size in 0.001, 10_000:
        with pytest.raises(dg.ExportError) as refused:
            KEEP.tile_grid(tile_size=tile_size)
        assert refused.value.field == "tile_size"
