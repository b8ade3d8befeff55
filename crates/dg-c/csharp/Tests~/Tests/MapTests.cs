using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Threading;
using Dg;
using static Check;

internal static class MapTests
{
    public static void ADungeonIsItsStoredMap()
    {
        foreach (var preset in new[] { "campaign", "fortress", "handmade", "quest", "sprawl" })
        {
            using var map = Spec.Preset(preset).Generate(7);
            var (file, dungeon) = (FileOf(map, ExportFormat.Json), map.Dungeon);
            Same(file["nodes"].AsArray().Count, dungeon.Rooms.Count + dungeon.Junctions.Count);
            foreach (var it in dungeon.Rooms)
            {
                var pose = it.Pose == null ? null : new { at = Xy(it.Pose.At), turns = it.Pose.Turns, mirror = it.Pose.Mirror };
                var props = it.Props.Select(prop => new { kind = Name(prop.Kind), at = Xy(prop.At), radius = prop.Radius });
                var markers = it.Markers.Select(marker => new { name = marker.Name, at = Xy(marker.At) });
                Holds(file["nodes"][it.Id], new { floor = it.Floor, name = it.Name, zone = it.Zone, role = Name(it.Role), shape = Name(it.Shape), leaf = it.IsLeaf });
                Holds(file["nodes"][it.Id], new { center = Xy(it.Center), radius = it.Radius, outline = it.Outline.Select(Xy), holes = it.Holes.Select(hole => hole.Select(Xy)) });
                Holds(file["nodes"][it.Id], new { tags = it.Tags, template = it.Template, pose, props, markers });
                That(dungeon.FindRoom(it.Id) == it);
            }
            foreach (var it in dungeon.Junctions) Holds(file["nodes"][it.Id], new { kind = "junction", floor = it.Floor, center = Xy(it.Center) });
            Each(file["links"], dungeon.Links, it => new { kind = Name(it.Kind), from = it.From, to = it.To, path = it.Path.Select(Xy), requires = it.Requires });
            Each(file["links"], dungeon.Links, it => new { doorway = it.IsDoorway, one_way = it.IsOneWay, small_key = it.TakesSmallKey, secret = it.IsSecret, lock_at = Xy(it.LockAt) });
            Each(file["items"], dungeon.Items, it => new { kind = Name(it.Kind), name = it.Name, node = it.Room, at = Xy(it.At), needs = it.Needs });
            Each(file["floors"], dungeon.Floors, it => new { bounds = Xy(it.Min).Concat(Xy(it.Max)), start = it.Start, exit = it.Exit, main_path = it.MainPath, ring = it.Ring });
            That(dungeon.Doors.All(door => door.Link == door.Id / 2 && dungeon.Links[door.Link].Path.Contains(door.At)) && dungeon.Doors.Count > 0);
        }
    }

    public static void AGridIsThatOfTheTilesFormat()
    {
        using var map = Spec.Preset("campaign").Generate(7);
        var (file, grid) = (FileOf(map, ExportFormat.Tiles, new ExportOptions { Floor = 1, TileSize = 8 }), map.ToGrid(1, 8));
        Same(file["rows"], Rows(grid, (x, y) => grid.IsFloor(x, y) ? '.' : '#').Select(row => string.Concat(row)));
        Same(file["room_ids"], Rows(grid, (x, y) => grid.RoomAt(x, y) ?? -1));
        Same(file["wall_masks"], Rows(grid, (x, y) => (int)grid.WallMask(x, y)));
        Holds(file, new { start = Xy(grid.Start.Value), exit = Xy(grid.Exit.Value), origin = Xy(grid.Origin), tile_size = grid.TileSize });
        Each(file["doors"], grid.Doors, it => new { id = it.Id, link = it.Link, room = it.Room, tiles = it.Tiles.Select(Xy), locked = it.IsLocked, secret = it.IsSecret });
        Each(file["items"], grid.Items, it => new { id = it.Item, tile = Xy(it.Tile) });
        Each(file["shafts"], grid.Shafts, it => new { id = it.Link, tile = Xy(it.Tile) });
        Each(file["props"], grid.Props, it => new { kind = Name(it.Prop.Kind), tile = Xy(it.Tile) });
        That(!grid.IsFloor(-1, 0) && grid.RoomAt(0, grid.Height) == null && grid.KindAt(0, 0) == null);
    }

    public static void OtherKindsAreTheirStoredMaps()
    {
        using var wfc = Spec.Preset("wfc").Generate(7);
        var (file, grid) = (FileOf(wfc, ExportFormat.Json), wfc.ToGrid());
        Same(file["cells"].AsArray().Select(row => row.AsArray().Select(cell => file["tiles"][(int)cell])), Rows(grid, (x, y) => grid.KindAt(x, y).Name));
        Same(FileOf(wfc, ExportFormat.Tiles)["start"], Xy(grid.Start.Value));
        That(grid.Exit == null && !wfc.IsDungeon);
        Refused(null, () => wfc.Solve());
        Refused(null, () => _ = wfc.Dungeon);

        using var bsp = new BspSpec().Generate(7);
        Each(FileOf(bsp, ExportFormat.Json)["rooms"], bsp.ToGrid().Rooms, it => new { x = it.Corner.X, y = it.Corner.Y, width = it.Width, height = it.Height, role = Name(it.Role) });
        Same(bsp.ToGrid().Exit, bsp.Solve().Tiles[^1]);
    }

    public static void AMapIsSolvedMeasuredAndJudged()
    {
        using var map = Spec.Preset("campaign").Generate(ulong.MaxValue);
        var way = map.Solve();
        That(way.Nodes[^1] == map.Dungeon.Floors[^1].Exit && way.Nodes.Count == way.Links.Count + 1 && way.Items.Count > 0 && way.Text != "");
        Same(map.Dungeon.Floors.Select(it => new { hops = it.MainPath.Count }), map.Stats("hops"));
        That(map.Stats()[0].Count > 10 && map.Validate().Count == 0 && map.Seed == "18446744073709551615");
        var (first, second) = (map.SpawnPoints(way.Nodes[0], 2, 4), map.SpawnPoints(way.Nodes[0], 2, 4, salt: 1));
        That(first.Count == 2 && !first.SequenceEqual(second));

        var file = FileOf(map, ExportFormat.Json);
        file["items"][0]["at"] = new JsonArray(-500, -500);
        using var damaged = Map.Read(file.ToJsonString());
        That(damaged.Validate().Any(it => it.Rule != "" && it.Floor != null && it.At != null));
    }

    public static void ExportOptionsReachTheLibrary()
    {
        using var map = Spec.Preset("crypt").Generate(7);
        var page = new ExportOptions { Theme = MapTheme.Player, Paper = Paper.Letter, Title = "Tür <1>", Scale = "5 ft" };
        That(Encoding.UTF8.GetString(map.Export(ExportFormat.Svg, page)).Contains("Tür &lt;1"));
        var own = new ExportOptions { TileSet = "a.tsx", TileIds = new Dictionary<string, string> { ["floor"] = "1", ["wall"] = "2" } };
        That(Encoding.UTF8.GetString(map.Export(ExportFormat.Tmx, own)).Contains("a.tsx"));
        Same("PNG", Encoding.ASCII.GetString(map.TileImage(), 1, 3));
        Refused("floor", () => map.Export(ExportFormat.Svg, new ExportOptions { Floor = -1 }));
        Refused("tileSize", () => map.Export(ExportFormat.Tmx, new ExportOptions { TileSize = double.NaN }));
        Refused("room", () => map.SpawnPoints(9999, 1, 4));
        Same(DgErrorKind.Export, Throws<DgException>(() => map.Export(ExportFormat.Hex)).Kind);
    }

    public static void ThreadsShareAGeneratorAndDisposalIsSafe()
    {
        var generator = new Generator(Spec.Preset("keep"));
        var maps = Enumerable.Range(0, 16).AsParallel().Select(_ => generator.Generate(-3)).ToList();
        Same(1, maps.Select(it => it.Solve().Text).Distinct().Count());
        var dungeon = maps[0].Dungeon;
        maps.Concat(maps).ToList().ForEach(it => it.Dispose());
        generator.Dispose();
        That(dungeon.Rooms.Any(it => it.Role == Role.Start && it.Depth == 0));
        Throws<ObjectDisposedException>(() => maps[0].Solve());
        Throws<ObjectDisposedException>(() => generator.Generate(1));
    }

    public static void LongWorkIsCancelled()
    {
        var targets = new[] { new DungeonSearchTarget { Metric = DungeonSearchTargetMetric.Loops, Value = 0 } };
        var slow = new DungeonSpec { Grid = { Cols = 40, Rows = 40 }, Search = { Attempts = 1000, Candidates = 1000, Targets = targets } };
        using var source = new CancellationTokenSource(100);
        Throws<OperationCanceledException>(() => slow.Generate(7, source.Token));
        Throws<OperationCanceledException>(() => new CaveSpec().Generate(7, source.Token));
    }

    private static JsonNode FileOf(Map map, ExportFormat format, ExportOptions options = null) => JsonNode.Parse(map.Export(format, options));

    private static double[] Xy(Point point) => new[] { point.X, point.Y };

    private static double[] Xy(Point? point) => point is { } it ? Xy(it) : null;

    private static int[] Xy(TilePosition tile) => new[] { tile.X, tile.Y };

    private static string Name(Enum value) => JsonNamingPolicy.SnakeCaseLower.ConvertName(value.ToString());

    private static IEnumerable<IEnumerable<T>> Rows<T>(TileGrid grid, Func<int, int, T> at) =>
        Enumerable.Range(0, grid.Height).Select(y => Enumerable.Range(0, grid.Width).Select(x => at(x, y)));

    private static void Each<T>(JsonNode stored, IReadOnlyList<T> found, Func<T, object> fields)
    {
        Same(stored.AsArray().Count, found.Count);
        for (var i = 0; i < found.Count; i++) Holds(stored[i], fields(found[i]));
    }

    /// <summary>Files leave out what is empty.</summary>
    private static void Holds(JsonNode stored, object fields)
    {
        foreach (var (name, value) in JsonSerializer.SerializeToNode(fields).AsObject())
        {
            if (stored[name] != null) Same(stored[name], value);
            else That(value?.ToJsonString() is null or "[]" or "false" or "0", $"{stored} lacks {name}.");
        }
    }
}
