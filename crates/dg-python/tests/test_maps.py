import copy
import json
import math
import pickle
import warnings
from typing import get_args

import pytest

import dg
from dg import _generate


def plain(value):
    """A record as a stored map has it: with lists, and without what is empty."""
    if hasattr(value, "_asdict"):
        renamed = {"from_node": "from", "to_node": "to"}
        value = {renamed.get(name, name): it for name, it in value._asdict().items()}
        for derived in "id", "depth", "region", "note", "middle":
            value.pop(derived, None)
    if isinstance(value, dict):
        empty = (None, [], {})
        parts = {name: plain(it) for name, it in value.items()}
        return {name: it for name, it in parts.items() if it not in empty and it is not False}
    return [plain(it) for it in value] if isinstance(value, tuple | list) else value


@pytest.mark.parametrize("preset", get_args(_generate.DungeonPreset))
def test_a_dungeons_parts_hold_all_that_its_file_does(preset):
    dungeon = dg.generate(preset, 5)
    stored = dungeon.to_dict()
    kinds = [node.pop("kind") for node in stored["nodes"]]
    assert kinds == [type(node).__name__.lower() for node in dungeon.nodes]
    for name in "floors", "nodes", "links", "items":
        assert plain(getattr(dungeon, name)) == plain(stored[name])
    for parts in dungeon.nodes, dungeon.links, dungeon.items:
        assert [part.id for part in parts] == list(range(len(parts)))


def test_each_preset_is_typed_as_the_kind_of_map_that_it_gives():
    typed = {
        dg.Dungeon: _generate.DungeonPreset,
        dg.TileMap: _generate.TilePreset,
        dg.WfcMap: _generate.WfcPreset,
    }
    kinds = {name: kind for kind, names in typed.items() for name in get_args(names)}
    assert kinds == {preset.name: type(dg.generate(preset.spec, 1)) for preset in dg.presets()}


def test_seeds():
    assert dg.generate("cave", 42) == dg.generate("cave", "42") != dg.generate("cave", 43)
    random = dg.generate("cave")
    assert random == dg.generate(random.spec, random.seed)
    assert len({dg.generate("cave").seed for _ in range(3)}) > 1


@pytest.mark.parametrize("preset", ["campaign", "handmade", "quest", "rooms", "wfc-sample"])
def test_maps_and_specs_pickle_and_read_back(preset, tmp_path):
    made = dg.generate(preset, 1)
    (tmp_path / "map.ron").write_bytes(made.export("ron"))
    copies = [pickle.loads(pickle.dumps(made)), copy.deepcopy(made), dg.read_map(made.to_dict())]
    assert {made, *copies, dg.open_map(tmp_path / "map.ron")} == {made}
    assert dg.generate(pickle.loads(pickle.dumps(made.spec)), 1) == made
    assert dg.generate(dg.Spec.parse(made.spec.to_ron()), 1) == made


def test_a_spec_needs_its_files_only_once(tmp_path):
    (tmp_path / "g.dot").write_text("graph { a -- b -- c }")
    spec = dg.Spec.parse('dungeon(layout: grown, graph: (file: "g.dot"))', folder=tmp_path)
    (tmp_path / "g.dot").unlink()
    assert len(dg.generate(pickle.loads(pickle.dumps(spec)), 1, rooms=6).rooms) == 6


def test_a_games_fields_survive():
    stored = dg.generate("keep", 1).to_dict()
    stored["nodes"][0]["x_loot"] = {"gold": 2**63 + 1}
    again = pickle.loads(pickle.dumps(dg.read_map(stored)))
    assert again.to_dict()["nodes"][0]["x_loot"] == {"gold": 2**63 + 1}


def test_a_solution_walks_from_start_to_exit():
    dungeon = dg.generate("keep", 3)
    way = dungeon.solve()
    assert (way.nodes[0], way.nodes[-1]) == (dungeon.floors[0].start, dungeon.floors[0].exit)
    for link, *ends in zip(way.links, way.nodes, way.nodes[1:], strict=False):
        assert {dungeon.links[link].from_node, dungeon.links[link].to_node} == set(ends)
    assert {item for link in way.links for item in dungeon.links[link].requires} <= set(way.items)
    cave = dg.generate("cave", 3)
    assert (cave.solve().tiles[0], cave.solve().tiles[-1]) == (cave.start, cave.exit)


def test_a_broken_map_has_violations_and_no_solution():
    stored = dg.generate("cave", 1).to_dict()
    row = (stored["start"][1] + stored["exit"][1]) // 2
    stored["rows"][row] = "#" * stored["width"]
    broken = dg.read_map(stored)
    assert any(isinstance(found.at, tuple) and found.message for found in broken.validate())
    with pytest.raises(dg.UnwinnableError):
        broken.solve()


def test_stats():
    campaign = dg.generate("campaign", 1)
    floors = range(len(campaign.floors))
    counts = [sum(room.floor == floor for room in campaign.rooms) for floor in floors]
    assert campaign.stats("rooms") == [{"rooms": count} for count in counts]
    cave = dg.generate("cave", 1)
    assert cave.stats("all").keys() - cave.stats().keys() == {"diameter"}
    assert cave.stats("all").keys() == cave.spec.metrics.keys()


def test_doors_lie_at_the_ends_of_their_links():
    dungeon = dg.generate("dungeon", 7)
    assert len(dungeon.doors) >= len(dungeon.rooms)
    for door in dungeon.doors:
        link, end = dungeon.links[door.link], door.id % 2
        assert (door.id // 2, door.room) == (link.id, (link.from_node, link.to_node)[end])
        assert door.at == door.hangs_at == link.path[-end]
        assert math.hypot(*door.outward) == pytest.approx(1)


def test_spawn_points_keep_apart_and_follow_the_salt():
    dungeon = dg.generate("dungeon", 7)
    room = dungeon.nodes[dungeon.floors[0].exit]
    a, b = dungeon.spawn_points(room, 2, 8)
    assert math.dist(a, b) >= 16
    assert [a, b] == dungeon.spawn_points(room.id, 2, 8) != dungeon.spawn_points(room, 2, 8, salt=1)
    assert dungeon.spawn_points(room, 2, 8, away_from_doors=1e6) == []


@pytest.mark.parametrize("preset", ["campaign", "maze", "wfc"])
def test_a_notebook_gets_a_picture(preset):
    assert "</svg>" in dg.generate(preset, 1)._repr_svg_()


def test_a_field_without_effect_is_a_warning_at_the_caller():
    with pytest.warns(dg.SpecWarning, match="search.candidates") as caught:
        dg.generate("crypt", 1, settings={"search.candidates": 5})
    assert caught[0].filename == __file__


def test_each_option_without_effect_is_a_warning_at_the_caller():
    keep = dg.generate("keep", 1)
    with pytest.warns(dg.ExportWarning) as caught:
        stored = keep.export("json", theme="plan", paper="a4", title="x", tile_size=8)
    assert stored == keep.export("json")
    assert [str(it.message).split()[0] for it in caught] == ["theme", "title", "paper", "tile_size"]
    assert str(caught[2].message) == "paper is for pdf, and has no effect on json"
    assert {it.filename for it in caught} == {__file__}


@pytest.mark.parametrize("format", ["svg", "pdf", "key", "txt", "vtt", "tiles", "tmx", "ldtk"])
def test_an_option_warns_only_if_it_changes_nothing(format):
    made = dg.generate("tabletop", 1)
    options = {"theme": "plan", "title": "x", "scale": "7 m", "paper": "letter", "square_mm": 5}
    options |= {"square_pixels": 9, "tile_size": 4, "tile_pixels": 5, "tile_image": "x.png"}
    usual = made.export(format)
    for name, value in options.items():
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            is_same = made.export(format, **{name: value}) == usual
        assert len(caught) == is_same, name


@pytest.mark.filterwarnings("error")
def test_the_theme_for_players_is_for_any_format():
    assert dg.generate("keep", 1).export("tiles", theme="player")


def test_a_rooms_depth_and_region_are_those_of_the_exports():
    keep = dg.generate("keep", 1)
    exported = json.loads(keep.export("tiles"))["rooms"]
    found = {room.id: (room.depth, room.region) for room in keep.rooms}
    assert found == {room["id"]: (room["depth"], room["region"]) for room in exported}
    assert found[keep.floors[0].start] == (0, 0)
    assert min(found[keep.floors[0].exit]) > 0


def test_a_room_has_its_graphs_note():
    spec = dg.Spec.parse('graph { a -- b -- c; b [note="Damp."] }')
    notes = {room.name: room.note for room in dg.generate(spec, 1).rooms}
    assert notes == {"a": None, "b": "Damp.", "c": None}


def test_a_poses_middle_is_that_of_its_turned_rows():
    made = [dg.generate("handmade", seed) for seed in range(3)]
    spec = made[0].spec.to_dict()["dungeon"]
    rows = {template["name"]: template["rows"] for template in spec["templates"]}
    half, oblong_turns = spec["growth"]["square"] / 2, set()
    for room in (room for dungeon in made for room in dungeon.rooms if room.pose):
        across, down = max(map(len, rows[room.template])), len(rows[room.template])
        if across != down:
            oblong_turns.add(room.pose.turns % 2)
        if room.pose.turns % 2:
            across, down = down, across
        x, y = room.pose.at
        assert room.pose.middle == (x + across * half, y + down * half)
    assert oblong_turns == {0, 1}
