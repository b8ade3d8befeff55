using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using Dg;
using static Check;

internal static class SpecTests
{
    public static void EveryFieldOfEveryPresetSurvivesItsProperty()
    {
        That(Spec.Presets().Any(it => it.Name == "crypt" && it.Description != ""));
        foreach (var spec in Spec.Presets().Select(it => Spec.Preset(it.Name)).Append(Spec.Open("examples/handmade/castle.ron")))
        {
            var copy = (Spec)Rebuilt(spec);
            Same(JsonNode.Parse(spec.ToJson()), JsonNode.Parse(copy.ToJson()));
            Same(spec.ToRon(), Spec.Read(copy.ToJson(), Syntax.Json).ToRon());
        }
    }

    public static void ATypedSpecIsThatOfItsText()
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = culture;
        var spec = new DungeonSpec
        {
            Network = { LoopDensity = 0.3 },
            Rooms = { Mix = new[] { (RoomShape.Rect, RoomShape.Disc, 0.5) } },
            Content = { Tags = new[] { new DungeonContentTag { Name = "shop", Place = DungeonContentTagPlace.MainPath } } },
        };
        var text = "dungeon(network: (loop_density: 0.3), rooms: (mix: [(rect, disc, 0.5)]), content: (tags: [(name: \"shop\", place: main_path)]))";
        Same(Spec.Read(text, Syntax.Ron).ToRon(), spec.ToRon());
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
    }

    public static void NullIsNoneOrElseTheDefaultAndReadingSetsNothing()
    {
        var spec = new DungeonSpec();
        That(spec.Rooms.Weights.Disc == null && spec.Templates == null);
        Same("{\"dungeon\":{}}", spec.ToJson());
        spec.Grid.Cols = 3;
        spec.Grid.Cols = null;
        spec.Exit.MaxDoors = null;
        Same("{\"dungeon\":{\"grid\":{},\"exit\":{\"max_doors\":null}}}", spec.ToJson());
    }

    public static void FloorsThatBeganAsOneSpecChangeApart()
    {
        var floor = new DungeonSpec { Grid = { Cols = 4 } };
        var campaign = new CampaignSpec { Floors = new[] { floor, floor } };
        campaign.Floors[1].Grid.Cols = 5;
        Same(new[] { 4, 4, 5 }, campaign.Floors.Prepend(floor).Select(it => it.Grid.Cols));
    }

    public static void AChangeAfterOneMapReachesTheNext()
    {
        var cave = new CaveSpec();
        foreach (var width in new[] { 40, 40, 50 })
        {
            cave.Width = width;
            using var map = cave.Generate(1);
            Same(width, map.ToGrid().Width);
        }
    }

    public static void AChangeToAPresetReachesItsOwnMapsAlone()
    {
        var before = Spec.Preset("crypt").ToJson();
        var counts = Enumerable.Range(0, 8).AsParallel().AsOrdered().Select(turn =>
        {
            var crypt = (DungeonSpec)Spec.Preset("crypt");
            if (turn % 2 == 0) crypt.Rooms.Count = 30;
            using var map = crypt.Generate(7);
            return map.Dungeon.Rooms.Count;
        });
        Same(Enumerable.Range(0, 8).Select(turn => turn % 2 == 0), counts.Select(count => count == 30));
        Same(before, Spec.Preset("crypt").ToJson());
    }

    public static void AMarkerKeepsItsValuesAndTheirTypes()
    {
        var values = new Dictionary<string, object> { ["a"] = true, ["b"] = long.MaxValue, ["c"] = 2.5, ["d"] = "\"Tür\" \\ 🚪" };
        var spec = (DungeonSpec)Spec.Preset("handmade");
        foreach (var template in spec.Templates)
        {
            var row = template.Rows.ToList().FindIndex(it => it.Contains('.'));
            template.Markers = new[] { new DungeonTemplateMarker { Name = "sign", Row = row, Column = template.Rows[row].IndexOf('.'), Properties = values } };
        }
        using var map = spec.Complete().Generate(7);
        var found = map.Dungeon.Rooms[0].Markers.Single(it => it.Name == "sign").Properties;
        That(found.Count == 4 && values.All(it => it.Value.Equals(found[it.Key])));
    }

    public static void FilesAreOpenedOnlyFromAFolderThatIsGiven()
    {
        var spec = new DungeonSpec { Layout = DungeonLayout.Grown, Templates = new[] { new DungeonTemplate { File = "rooms/hall.tmx" } } };
        Refused("templates[0].file", () => spec.Generate(1));
        Same("hall", ((DungeonSpec)spec.Complete("examples/handmade")).Templates[0].Name);

        var image = File.ReadAllBytes("examples/handmade/stone.png");
        var wfc = (WfcSpec)Spec.ReadWithImage("wfc(sample: (image: \"stone.png\", n: 2))", Syntax.Ron, image);
        That(wfc.Sample.Pixels.Count > 0 && wfc.ToRon().Contains("stone.png"));
    }

    public static void AGraphIsReadAndRoomsAreCounted()
    {
        using var drawn = Spec.Read("graph { gate [role=start]; lair [role=exit]; gate -- lair }", Syntax.Dot).Generate(1);
        Same("lair", drawn.Dungeon.FindRoom(drawn.Dungeon.Floors[0].Exit).Name);
        using var counted = new DungeonSpec().WithRooms(40).Generate(1);
        Same(40, counted.Dungeon.Rooms.Count);
        That(JsonNode.Parse(Spec.Schema())["properties"]["cave"] != null);
        That(new DungeonSpec { Search = { Candidates = 9 } }.Warnings().Single().Contains("search.candidates"));
    }

    public static void MistakesAreNamed()
    {
        That(Refused("grid.cols", () => new DungeonSpec { Grid = { Cols = 0 } }.Generate(1)).Place == null);
        Refused("grid.cols", () => new DungeonSpec { Grid = { Cols = -1 } }.Generate(1));
        Refused("fill", () => new CaveSpec { Fill = double.NaN }.Generate(1));
        Refused("layout", () => new DungeonSpec { Layout = (DungeonLayout)9 }.Generate(1));
        Refused("floors[0]", () => new CampaignSpec { Floors = new DungeonSpec[] { null } }.Generate(1));
        Refused("rooms.count", () => new DungeonSpec().WithRooms(-1));
        Refused("seed", () => new CaveSpec().Generate("a\0b"));
        Refused("seed", () => new CaveSpec().Generate("a\ud800"));
        Refused("count", () => new CaveSpec().WithRooms(8));
        Refused("name", () => Spec.Preset(null));
        Same(2, Refused("grid.cols", () => Spec.Read("dungeon(\ngrid: (cols: 0))", Syntax.Ron)).Place?.Line);
        That(Refused("name", () => Spec.Preset("krypt")).Message.Contains("`crypt`"));
    }

    /// <summary>A new group, made by reading and writing each property, those of the groups in it too.</summary>
    private static object Rebuilt(object value)
    {
        if (value is IReadOnlyList<SpecGroup> groups)
        {
            var copies = Array.CreateInstance(value.GetType().GenericTypeArguments[0], groups.Count);
            for (var i = 0; i < groups.Count; i++) copies.SetValue(Rebuilt(groups[i]), i);
            return copies;
        }
        if (value is not SpecGroup) return value;
        var copy = Activator.CreateInstance(value.GetType());
        foreach (var property in value.GetType().GetProperties().Where(it => it.CanWrite))
        {
            property.SetValue(copy, Rebuilt(property.GetValue(value)));
        }
        return copy;
    }
}
