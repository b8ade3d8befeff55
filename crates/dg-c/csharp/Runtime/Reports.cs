#nullable enable
using System.Collections.Generic;
using static Dg.Interop;

namespace Dg
{
    /// <summary>A rule that a map breaks.</summary>
    public sealed class Violation
    {
        internal unsafe Violation(in Native.DgViolation native)
        {
            Rule = Text(native.rule);
            Message = Text(native.message);
            Floor = OptionalId(native.floor);
            At = native.has_at != 0 ? native.at : default(Point?);
        }

        /// <summary>The rule's name, such as <c>V2</c>.</summary>
        public string Rule { get; }

        /// <summary>The rule, the place and the amount.</summary>
        public string Message { get; }

        /// <summary>The floor of a dungeon, from 0.</summary>
        public int? Floor { get; }

        /// <summary>Its place, in a dungeon's pixels or a grid's tiles.</summary>
        public Point? At { get; }
    }

    /// <summary>A way to win a map. A dungeon's has links, nodes and items, and a grid's has tiles.</summary>
    public sealed class Solution
    {
        internal unsafe Solution(in Native.DgSolution native)
        {
            Links = List(native.links, native.link_count);
            Nodes = List(native.nodes, native.node_count);
            Items = List(native.items, native.item_count);
            Tiles = List(native.tiles, native.tile_count);
            Text = Interop.Text(native.text);
        }

        /// <summary>The links, in the order walked.</summary>
        public IReadOnlyList<int> Links { get; }

        /// <summary>The start, then the room or junction to which each link leads.</summary>
        public IReadOnlyList<int> Nodes { get; }

        /// <summary>The items, in the order gained.</summary>
        public IReadOnlyList<int> Items { get; }

        /// <summary>A shortest path, from the start to the exit.</summary>
        public IReadOnlyList<TilePosition> Tiles { get; }

        /// <summary>The same as numbered steps for people.</summary>
        public string Text { get; }
    }
}
