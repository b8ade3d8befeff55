// Just enough of Godot's names for the sample to compile, and to record what it does.
using System;
using System.Collections.Generic;
using System.IO;

namespace Godot
{
    [AttributeUsage(AttributeTargets.Property)]
    public sealed class ExportAttribute : Attribute { }

    public record Vector2(float X, float Y);

    public record Vector2I(int X, int Y);

    public class Node2D
    {
        public List<Node2D> Children = new List<Node2D>();
        public string Name;
        public Vector2 Position, Scale;
        public float RotationDegrees;

        public virtual void _Ready() { }

        public void AddChild(Node2D child) => Children.Add(child);
    }

    public class Theme { }

    public class TileSet
    {
        public Vector2I TileSize = new Vector2I(32, 32);

        public int GetSourceId(int index) => index;
    }

    public class TileMapLayer : Node2D
    {
        public TileSet TileSet = new TileSet();
        public Dictionary<(int, int), Vector2I> Cells = new Dictionary<(int, int), Vector2I>();

        public void SetCell(Vector2I cell, int source, Vector2I tile) => Cells[(cell.X, cell.Y)] = tile;
    }

    public class PackedScene
    {
        public string Name;

        public T Instantiate<T>() where T : Node2D, new() => new T { Name = Name, Scale = new Vector2(2, 3) };
    }

    public static class ResourceLoader
    {
        public static bool Exists(string path) => path.StartsWith("res://rooms/", StringComparison.Ordinal);
    }

    public static class GD
    {
        public static readonly List<string> Warnings = new List<string>();

        public static void PushWarning(string message) => Warnings.Add(message);

        public static T Load<T>(string path) where T : PackedScene, new() => new T { Name = Path.GetFileNameWithoutExtension(path) };
    }

    public static class OS
    {
        public static bool HasFeature(string feature) => feature == "editor";

        public static string GetName() => "Linux";

        public static string GetExecutablePath() => Environment.ProcessPath;
    }

    public static class ProjectSettings
    {
        public static bool WasAsked { get; private set; }

        public static string GlobalizePath(string path)
        {
            WasAsked = true;
            return Environment.GetEnvironmentVariable("LD_LIBRARY_PATH");
        }
    }

    public static class StringExtensions
    {
        public static string GetBaseDir(this string path) => Path.GetDirectoryName(path);

        public static string PathJoin(this string folder, string file) => Path.Combine(folder, file);
    }
}
