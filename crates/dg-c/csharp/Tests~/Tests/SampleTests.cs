using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Dg;
using UnityEngine.Tilemaps;

/// <summary>Both engines scale a child, then turn it, and then move it. The stand-ins' rooms have a scale of (2, 3).</summary>
internal static class SampleTests
{
    private static readonly DungeonSpec Handmade = (DungeonSpec)Spec.Preset("handmade");

    public static void GodotPutsEachSceneOnItsRoom()
    {
        var level = new GodotLevel();
        level._Ready();
        Check.Same(18, level.Children.Count);
        foreach (var scene in level.Children)
        {
            Check.That(scene.Scale is { X: 2 or -2, Y: 3 });
            var pose = Pose(scene.Scale.X / 2, scene.RotationDegrees, scene.Position.X / 32, scene.Position.Y / 32);
            Check.That(Floor(scene.Name, down: 1, pose).All(cell => level.Cells[cell] == level.FloorTile), scene.Name);
        }
    }

    public static void GodotWarnsOfEachMissingScene()
    {
        var level = new GodotLevel { RoomFolder = "res://empty" };
        level._Ready();
        Check.That(level.Children.Count == 0 && level.Cells.Count > 0);
        Check.Same(18, Godot.GD.Warnings.Count(it => it.Contains("res://empty/")));
    }

    public static void UnityPutsEachPrefabOnItsRoom()
    {
        var prefabs = Handmade.Templates.Select(it => new UnityEngine.GameObject { name = it.Name }).Prepend(null).ToArray();
        var level = new UnityLevel { tilemap = new Tilemap(), floor = new TileBase(), wall = new TileBase(), prefabs = prefabs };
        level.Start();
        Check.Same(18, level.tilemap.transform.children.Count);
        foreach (var prefab in level.tilemap.transform.children)
        {
            var placed = prefab.transform;
            Check.That(placed.localScale is { x: 2 or -2, y: 3, z: 4 });
            var pose = Pose(placed.localScale.x / 2, placed.localRotation.Degrees, placed.localPosition.x, placed.localPosition.y);
            Check.That(Floor(prefab.name, down: -1, pose).All(cell => level.tilemap.tiles[cell] == level.floor), prefab.name);
        }
    }

    private static Matrix3x2 Pose(float scale, float degrees, float x, float y) =>
        Matrix3x2.CreateScale(scale, 1) * Matrix3x2.CreateRotation(degrees * MathF.PI / 180) * Matrix3x2.CreateTranslation(x, y);

    /// <summary>The cells on which a template's floor comes to lie.</summary>
    private static IEnumerable<(int, int)> Floor(string template, int down, Matrix3x2 pose)
    {
        var rows = Handmade.Templates.Single(it => it.Name == template).Rows;
        var middle = new Vector2(rows.Max(row => row.Length) - 1, rows.Count - 1) / 2;
        return from y in Enumerable.Range(0, rows.Count)
               from x in Enumerable.Range(0, rows[y].Length)
               where rows[y][x] == '.'
               let at = Vector2.Transform(new Vector2(x - middle.X, (y - middle.Y) * down), pose)
               select ((int)MathF.Floor(at.X), (int)MathF.Floor(at.Y));
    }
}
