#nullable enable
using System;
using System.Collections.Generic;
using static Dg.Interop;

namespace Dg
{
    /// <summary>
    /// A finished map of any kind. It never changes, and several threads may use it at once.
    /// What it returns are copies, which still work when it has been disposed.
    /// </summary>
    public sealed unsafe class Map : IDisposable
    {
        private readonly Handle map;
        private Dungeon? dungeon;

        internal Map(Handle map)
        {
            this.map = map;
            using var result = Checked(Native.dg_map_info(map, out var error), error);
            var info = result.Read<Native.DgMapInfo>();
            Seed = Text(info.seed);
            IsDungeon = info.is_dungeon != 0;
            FloorCount = info.floor_count;
            Attempts = info.attempts;
        }

        /// <summary>The seed that it was made from.</summary>
        public string Seed { get; }

        /// <summary>Whether it is floors of rooms and corridors, and not one grid.</summary>
        public bool IsDungeon { get; }

        /// <summary>How many floors it has. A grid has 1.</summary>
        public int FloorCount { get; }

        /// <summary>The attempts that it took, counting the one that succeeded.</summary>
        public long Attempts { get; }

        /// <summary>Its rooms, links, doors and items, if it <see cref="IsDungeon"/>.</summary>
        public Dungeon Dungeon => dungeon ??= ReadDungeon();

        /// <summary>The stored map in a file.</summary>
        public static Map Open(string path) => new Map(Checked(Native.dg_map_open(Utf8(path, nameof(path)), out var error), error));

        /// <summary>The stored map in a text.</summary>
        public static Map Read(string text, Syntax syntax = Syntax.Json) =>
            new Map(Checked(Native.dg_map_read(Utf8(text, nameof(text)), Spec.NameOf(syntax), out var error), error));

        /// <summary>A floor, counted from 0, as tiles of that many pixels. A size of 0 is the default.</summary>
        public TileGrid ToGrid(int floor = 0, double tileSize = 0)
        {
            using var result = Checked(Native.dg_map_grid(map, floor, tileSize, out var error), error);
            return new TileGrid(result.Read<Native.DgGrid>());
        }

        /// <summary>
        /// Up to <paramref name="count"/> places in a room for bodies of that radius, clear of its walls, doors, props and
        /// items and of each other. They follow from the map's seed, and each <paramref name="salt"/> gives others.
        /// </summary>
        public IReadOnlyList<Point> SpawnPoints(int room, int count, double radius, ulong salt = 0, double awayFromDoors = 0)
        {
            using var result = Checked(Native.dg_map_spawn_points(map, room, count, radius, salt, awayFromDoors, out var error), error);
            return Points(result.Read<Native.DgPoints>());
        }

        /// <summary>Every rule that it breaks. A generated map breaks none.</summary>
        public IReadOnlyList<Violation> Validate()
        {
            using var result = Checked(Native.dg_map_validate(map, out var error), error);
            var list = result.Read<Native.DgViolations>();
            return List(list.violations, list.count, violation => new Violation(violation));
        }

        /// <summary>For each floor, the metrics by name. A value is null where there is no such thing, like the girth of a tree.</summary>
        /// <param name="metrics">Their names, or <c>"all"</c>. None is all but a grid's costly <c>diameter</c>.</param>
        public IReadOnlyList<IReadOnlyDictionary<string, double?>> Stats(params string[] metrics)
        {
            var names = metrics is { Length: > 0 } ? string.Join(",", metrics) : null;
            using var result = Checked(Native.dg_map_stats(map, Utf8(names, nameof(metrics)), out var error), error);
            var list = result.Read<Native.DgStats>();
            var floors = new Dictionary<string, double?>[FloorCount];
            for (var floor = 0; floor < floors.Length; floor++) floors[floor] = new Dictionary<string, double?>();
            foreach (var stat in List(list.stats, list.count))
            {
                floors[stat.floor][Text(stat.name)] = double.IsNaN(stat.value) ? default(double?) : stat.value;
            }
            return floors;
        }

        /// <summary>A way to win it. A <c>wfc</c> map has nothing to win, which is an error.</summary>
        public Solution Solve()
        {
            using var result = Checked(Native.dg_map_solve(map, out var error), error);
            return new Solution(result.Read<Native.DgSolution>());
        }

        /// <summary>The content of its file in that format. Text is UTF-8.</summary>
        public byte[] Export(ExportFormat format, ExportOptions? options = null)
        {
            var name = Utf8(Choice<ExportFormat>.NameOf(format), nameof(format));
            return TakeBytes(Native.dg_map_export(map, name, Utf8(options?.ToJson(), nameof(options)), out var error), error);
        }

        /// <summary>The PNG to which Tiled maps and Godot scenes with the same options refer.</summary>
        public byte[] TileImage(ExportOptions? options = null) =>
            TakeBytes(Native.dg_map_tile_image(map, Utf8(options?.ToJson(), nameof(options)), out var error), error);

        /// <summary>Frees the library's map.</summary>
        public void Dispose() => map.Dispose();

        private Dungeon ReadDungeon()
        {
            using var result = Checked(Native.dg_map_dungeon(map, out var error), error);
            return new Dungeon(result.Read<Native.DgDungeon>());
        }
    }
}
