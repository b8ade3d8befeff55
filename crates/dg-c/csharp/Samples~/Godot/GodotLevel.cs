using Dg;
using Godot;

/// <summary>
/// Fills a tile map, and places a scene for each hand-made room. A scene has its template's name, and its
/// origin in the middle of the template's rows.
/// </summary>
public partial class GodotLevel : TileMapLayer
{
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
            var scene = $"{RoomFolder}/{room.Template}.tscn";
            if (!ResourceLoader.Exists(scene))
            {
                GD.PushWarning($"There is no scene {scene}.");
                continue;
            }
            var middle = grid.InTiles(room.Pose.Middle);
            var placed = GD.Load<PackedScene>(scene).Instantiate<Node2D>();
            placed.Position = new Vector2((float)middle.X * TileSet.TileSize.X, (float)middle.Y * TileSet.TileSize.Y);
            placed.RotationDegrees = 90 * room.Pose.Turns;
            if (room.Pose.Mirror) placed.Scale = new Vector2(-placed.Scale.X, placed.Scale.Y);
            AddChild(placed);
        }
    }
}
