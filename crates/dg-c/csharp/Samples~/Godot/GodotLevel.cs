using System.Runtime.InteropServices;
using Dg;
using Godot;

/// <summary>
/// Fills a tile map, and places a scene for each hand-made room. A scene has its template's name, and its
/// origin in the middle of the template's rows.
/// </summary>
public partial class GodotLevel : TileMapLayer
{
    // The library lies beside project.godot, and in an exported game beside the program.
    static GodotLevel() => NativeLibrary.SetDllImportResolver(typeof(Spec).Assembly, (name, _, _) =>
    {
        if (name != "dg_c") return System.IntPtr.Zero;
        var folder = OS.HasFeature("editor") ? ProjectSettings.GlobalizePath("res://") : OS.GetExecutablePath().GetBaseDir();
        var file = OS.GetName() switch { "Windows" => "dg_c.dll", "macOS" => "libdg_c.dylib", _ => "libdg_c.so" };
        return NativeLibrary.Load(folder.PathJoin(file));
    });

    [Export] public string Preset { get; set; } = "handmade";
    [Export] public string Seed { get; set; } = "7";
    [Export] public string RoomFolder { get; set; } = "res://rooms";
    [Export] public Vector2I FloorTile { get; set; } = new Vector2I(0, 0);
    [Export] public Vector2I WallTile { get; set; } = new Vector2I(1, 0);

    public override void _Ready()
    {
        using var map = Spec.Preset(Preset).Generate(Seed);
        var grid = map.ToGrid();

        for (var y = 0; y < grid.Height; y++)
        {
            for (var x = 0; x < grid.Width; x++)
            {
                SetCell(new Vector2I(x, y), TileSet.GetSourceId(0), grid.IsFloor(x, y) ? FloorTile : WallTile);
            }
        }

        if (!map.IsDungeon) return;
        foreach (var room in map.Dungeon.Rooms)
        {
            if (room.Floor != 0 || room.Pose == null) continue;
            var middle = grid.InTiles(room.Pose.Middle);
            var placed = GD.Load<PackedScene>($"{RoomFolder}/{room.Template}.tscn").Instantiate<Node2D>();
            placed.Position = new Vector2((float)middle.X * TileSet.TileSize.X, (float)middle.Y * TileSet.TileSize.Y);
            placed.RotationDegrees = 90 * room.Pose.Turns;
            placed.Scale = new Vector2(room.Pose.Mirror ? -1 : 1, 1);
            AddChild(placed);
        }
    }
}
