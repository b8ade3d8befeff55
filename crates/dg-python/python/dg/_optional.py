"""NumPy and networkx, which are imported only when they are needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ._parts import Junction, Link, Room, Tile

if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
    from numpy.typing import NDArray


@contextmanager
def _needing(package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != package:
            raise
        message = f"this needs {package}: install it with `pip install {package}`"
        raise ModuleNotFoundError(message, name=package) from None


def floor_array(signs: bytes, width: int) -> NDArray[np.bool_]:
    with _needing("numpy"):
        import numpy as np
    floor: NDArray[np.bool_] = np.frombuffer(signs, np.uint8).reshape(-1, width) == ord(".")
    return floor


def buffer_array(buffer: bytes, dtype: str, width: int) -> NDArray[np.int32]:
    with _needing("numpy"):
        import numpy as np
    return np.frombuffer(buffer, dtype).reshape(-1, width).astype(np.int32)


def number_array(rows: Sequence[Sequence[int]]) -> NDArray[np.int32]:
    with _needing("numpy"):
        import numpy as np
    return np.array(rows, np.int32)


def floor_graph(rows: Sequence[str]) -> nx.Graph[Tile]:
    with _needing("networkx"):
        import networkx as nx
    tiles = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "."]
    graph: nx.Graph[Tile] = nx.Graph()
    graph.add_nodes_from(tiles)
    for x, y in tiles:
        graph.add_edges_from(((x, y), to) for to in ((x + 1, y), (x, y + 1)) if to in graph)
    return graph


def link_graph(
    nodes: Sequence[Room | Junction], links: Sequence[Link], directed: bool
) -> nx.MultiGraph[int]:
    with _needing("networkx"):
        import networkx as nx
    graph: nx.MultiGraph[int] = nx.MultiDiGraph() if directed else nx.MultiGraph()
    for node in nodes:
        kind = "room" if isinstance(node, Room) else "junction"
        graph.add_node(node.id, kind=kind, **node._asdict())
    for link in links:
        graph.add_edge(link.from_node, link.to_node, link.id, **link._asdict())
        if directed and not link.one_way:
            graph.add_edge(link.to_node, link.from_node, link.id, **link._asdict())
    return graph
