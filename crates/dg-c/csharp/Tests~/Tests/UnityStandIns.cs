// Just enough of Unity's names for the sample to compile, and to record what it does.
using System.Collections.Generic;

namespace UnityEngine
{
    public record Vector3(float x, float y, float z);

    public record Vector3Int(int X, int Y, int Z);

    public record Quaternion(float Degrees)
    {
        public static Quaternion Euler(float x, float y, float z) => new Quaternion(z);
    }

    public static class Debug
    {
        public static void LogWarning(string message) => throw new System.InvalidOperationException(message);
    }

    public class Transform
    {
        public List<GameObject> children = new List<GameObject>();
        public Vector3 localPosition, localScale;
        public Quaternion localRotation;
    }

    public class GameObject
    {
        public string name;
        public Transform transform = new Transform();
    }

    public class MonoBehaviour
    {
        public static GameObject Instantiate(GameObject prefab, Transform parent)
        {
            parent.children.Add(new GameObject { name = prefab.name, transform = { localScale = new Vector3(2, 3, 4) } });
            return parent.children[^1];
        }
    }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase { }

    public class Tilemap : GameObject
    {
        public Dictionary<(int, int), TileBase> tiles = new Dictionary<(int, int), TileBase>();

        public void SetTile(Vector3Int cell, TileBase tile) => tiles[(cell.X, cell.Y)] = tile;

        public Vector3 CellToLocalInterpolated(Vector3 cell) => cell;
    }
}
