using System;
using Dg;
using UnityEngine;
using UnityEngine.Tilemaps;

/// <summary>
/// Fills a tile map, and places a prefab for each hand-made room. A prefab has its template's name, and its
/// pivot in the middle of the template's rows.
/// </summary>
public sealed class UnityLevel : MonoBehaviour
{
    public string preset = "handmade";
    public string seed = "7";
    public Tilemap tilemap;
    public TileBase floor;
    public TileBase wall;
    public GameObject[] prefabs = Array.Empty<GameObject>();

    public void Start()
    {
        using var map = Spec.Preset(preset).Generate(seed);
        var grid = map.ToGrid();

        // dg's y grows downward, and Unity's upward.
        for (var y = 0; y < grid.Height; y++)
        {
            for (var x = 0; x < grid.Width; x++)
            {
                tilemap.SetTile(new Vector3Int(x, -1 - y, 0), grid.IsFloor(x, y) ? floor : wall);
            }
        }

        if (!map.IsDungeon) return;
        foreach (var room in map.Dungeon.Rooms)
        {
            if (room.Floor != 0 || room.Pose == null) continue;
            var prefab = Array.Find(prefabs, it => it != null && it.name == room.Template);
            if (prefab == null)
            {
                Debug.LogWarning($"No prefab is named {room.Template}.");
                continue;
            }
            var middle = grid.InTiles(room.Pose.Middle);
            var placed = Instantiate(prefab, tilemap.transform).transform;
            placed.localPosition = tilemap.CellToLocalInterpolated(new Vector3((float)middle.X, (float)-middle.Y, 0));
            placed.localRotation = Quaternion.Euler(0, 0, -90 * room.Pose.Turns);
            var scale = placed.localScale;
            if (room.Pose.Mirror) placed.localScale = new Vector3(-scale.x, scale.y, scale.z);
        }
    }
}
