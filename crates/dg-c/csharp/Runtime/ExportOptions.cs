#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Dg
{
    /// <summary>Choices that some formats offer. Null is the default.</summary>
    public sealed class ExportOptions
    {
        /// <summary>The look of pictures. <c>Player</c> also keeps secrets out of every other format.</summary>
        public MapTheme? Theme { get; set; }

        /// <summary>The one floor to write, counted from 0. The default is all.</summary>
        public int? Floor { get; set; }

        /// <summary>The title of a picture, a PDF or a key.</summary>
        public string? Title { get; set; }

        /// <summary>What a square stands for, such as <c>5 ft</c>.</summary>
        public string? Scale { get; set; }

        /// <summary>The size of a PDF's pages.</summary>
        public Paper? Paper { get; set; }

        /// <summary>The side of a square on paper. A PDF becomes a battle mat.</summary>
        public double? SquareMm { get; set; }

        /// <summary>The side of a square in a PNG or a tabletop file.</summary>
        public int? SquarePixels { get; set; }

        /// <summary>How many of the map's pixels a tile covers.</summary>
        public double? TileSize { get; set; }

        /// <summary>The side of a tile in the tile set. The default is the tile size.</summary>
        public int? TilePixels { get; set; }

        /// <summary>The name under which you will save <see cref="Map.TileImage"/>. The default is <c>tiles.png</c>.</summary>
        public string? TileImage { get; set; }

        /// <summary>In place of that, the name of your own tile set.</summary>
        public string? TileSet { get; set; }

        /// <summary>The text of that tile set, for a <c>Tmj</c> map to embed.</summary>
        public string? TileSetContent { get; set; }

        /// <summary>Where tiles lie in your own: <c>floor</c> at <c>0</c> for Tiled, or at <c>0:0</c> for Godot.</summary>
        public IReadOnlyDictionary<string, string>? TileIds { get; set; }

        internal string ToJson() => JsonWriter.Write(new Dictionary<string, object?>
        {
            ["theme"] = Theme is { } theme ? Choice<MapTheme>.NameOf(theme) : null,
            ["floor"] = Floor,
            ["title"] = Title,
            ["scale"] = Scale,
            ["paper"] = Paper is { } paper ? Choice<Paper>.NameOf(paper) : null,
            ["squareMm"] = SquareMm,
            ["squarePixels"] = SquarePixels,
            ["tileSize"] = TileSize,
            ["tilePixels"] = TilePixels,
            ["tileImage"] = TileImage,
            ["tileSet"] = TileSet,
            ["tileSetContent"] = TileSetContent,
            ["tileIds"] = TileIds?.ToDictionary(id => id.Key, id => (object?)id.Value),
        });
    }
}
