#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Dg
{
    /// <summary>A point in a map's pixels. Y grows downward.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point
    {
        /// <summary>The point at those coordinates.</summary>
        public Point(double x, double y) => (X, Y) = (x, y);

        /// <summary>To the right.</summary>
        public double X { get; }

        /// <summary>Downward.</summary>
        public double Y { get; }

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A tile, counted from the upper left, or a step from one to the next.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TilePosition
    {
        /// <summary>The tile in that column and row.</summary>
        public TilePosition(int x, int y) => (X, Y) = (x, y);

        /// <summary>Its column.</summary>
        public int X { get; }

        /// <summary>Its row.</summary>
        public int Y { get; }

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
