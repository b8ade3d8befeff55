"""`tile_grid` gives what the format `tiles` holds."""

import json
import pickle

import pytest

import dg


def grids_and_files(preset):
    made = dg.generate(preset.spec, 3)
    for floor in range(len(made.floors)) if isinstance(made, dg.Dungeon) else [None]:
        for tile_size in None, 7.5:
            options = {"floor": floor, "tile_size": tile_size}
            yield made.tile_grid(**options), json.loads(made.export("tiles", **options))


@pytest.mark.parametrize("preset", dg.presets(), ids=lambda preset: preset.name)
def test_the_frame_and_rows(preset):
    for grid, file in grids_and_files(preset):
        for name in "width", "height", "tile_size", "origin", "start", "exit", "rows":
            wanted = file.get(name)
            assert getattr(grid, name) == (tuple(wanted) if isinstance(wanted, list) else wanted)


@pytest.mark.parametrize("preset", dg.presets(), ids=lambda preset: preset.name)
def test_the_arrays(preset):
    np = pytest.importorskip("numpy")
    for grid, file in grids_and_files(preset):
        no_rooms = np.full((grid.height, grid.width), -1)
        assert np.array_equal(grid.walkable, [[it == "." for it in row] for row in file["rows"]])
        assert np.array_equal(grid.room_ids, file.get("room_ids", no_rooms))
        assert np.array_equal(grid.wall_masks, file["wall_masks"])
        arrays = grid.walkable, grid.room_ids, grid.wall_masks
        assert [array.dtype for array in arrays] == [np.bool_, np.int32, np.int32]
        assert all(array.flags.writeable for array in arrays)


@pytest.mark.parametrize("preset", ["keep", "cave", "wfc"])
def test_the_only_floor_is_0_and_its_grid_pickles(preset):
    made = dg.generate(preset, 1)
    assert pickle.loads(pickle.dumps(made.tile_grid(floor=0))).rows == made.tile_grid().rows
