"""CI runs this with NumPy and networkx, and without them."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

import dg


def test_neither_is_imported_unasked():
    program = (
        "import dg, sys; dg.generate().tile_grid(); print({'numpy', 'networkx'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"set()"


@pytest.mark.parametrize("package", ["numpy", "networkx"])
@pytest.mark.parametrize("preset", ["keep", "cave", "wfc"])
def test_a_missing_one_is_named(package, preset):
    if find_spec(package):
        pytest.skip(f"{package} is installed")
    with pytest.raises(ImportError, match=f"pip install {package}"):
        getattr(dg.generate(preset, 1), f"to_{package}")()


def test_arrays_are_the_rows():
    np = pytest.importorskip("numpy")
    cave = dg.generate("cave", 1)
    floor = cave.to_numpy()
    assert (floor.shape, floor.dtype) == ((cave.height, cave.width), np.bool_)
    assert tuple("".join("#."[int(tile)] for tile in row) for row in floor) == cave.rows
    assert (cave.tile_grid().walkable == floor).all()
    assert (cave.tile_grid().room_ids == np.full(floor.shape, -1)).all()
    wfc = dg.generate("wfc", 1)
    assert wfc.to_numpy().tolist() == [list(row) for row in wfc.cells]


def test_a_dungeons_grid_knows_its_rooms_and_walls():
    np = pytest.importorskip("numpy")
    campaign = dg.generate("campaign", 1)
    grid = campaign.tile_grid(floor=1)
    x, y = grid.start
    assert grid.room_ids[y, x] == campaign.floors[1].start
    assert set(np.unique(grid.room_ids)) == {-1, *(it.id for it in campaign.rooms if it.floor == 1)}
    assert ((grid.wall_masks[1:] & 1 == 0) == campaign.to_numpy(floor=1)[:-1]).all()


def test_numpys_numbers_are_numbers():
    np = pytest.importorskip("numpy")
    made = dg.generate({"cave": {"width": np.int64(60)}}, np.uint8(3))
    assert made == dg.generate({"cave": {"width": 60}}, 3)
    assert dg.sweep("cave", np.arange(3)) == dg.sweep("cave", range(3))


def test_a_dungeons_graph():
    nx = pytest.importorskip("networkx")
    stored = dg.generate("keep", 1).to_dict()
    stored["links"][0]["one_way"] = True
    dungeon = dg.read_map(stored)
    graph, directed = dungeon.to_networkx(), dungeon.to_networkx(directed=True)
    assert nx.is_connected(graph)
    assert (len(graph), graph.size()) == (len(dungeon.nodes), len(dungeon.links))
    assert graph.nodes[dungeon.floors[0].start]["role"] == "start"
    for link in dungeon.links:
        assert directed.edges[link.from_node, link.to_node, link.id]["requires"] == link.requires
        assert directed.has_edge(link.to_node, link.from_node, link.id) != link.one_way


def test_a_grids_graph_has_the_solutions_length():
    nx = pytest.importorskip("networkx")
    maze = dg.generate("maze", 1)
    assert len(nx.shortest_path(maze.to_networkx(), maze.start, maze.exit)) == len(
        maze.solve().tiles
    )
    assert nx.is_connected(dg.generate("wfc-dungeon", 1).to_networkx())
