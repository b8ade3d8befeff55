#nullable enable
using System;
using System.Collections.Generic;
using static Dg.Interop;

namespace Dg
{
    /// <summary>One floor as tiles. All beyond it is wall.</summary>
    public sealed class TileGrid
    {
        private readonly byte[] isFloor;
        private readonly int[] roomIds;
        private readonly byte[] wallMasks;
        private readonly ushort[]? cells;

        internal unsafe TileGrid(in Native.DgGrid native)
        {
            Width = native.width;
            Height = native.height;
            Origin = native.origin;
            TileSize = native.tile_size;
            Start = native.has_start != 0 ? native.start : default(TilePosition?);
            Exit = native.has_exit != 0 ? native.exit : default(TilePosition?);
            Doors = List(native.doors, native.door_count, it => new TileDoor(it));
            Items = List(native.items, native.item_count, it => (it.id, it.tile));
            Shafts = List(native.shafts, native.shaft_count, it => (it.id, it.tile));
            Props = List(native.props, native.prop_count, it => (new Prop(it.prop), it.tile));
            Rooms = List(native.rooms, native.room_count, it => new TileRoom(it));
            Kinds = List(native.kinds, native.kind_count, it => new TileKind(it));
            var area = (UIntPtr)(Width * Height);
            isFloor = List(native.is_floor, area);
            roomIds = List(native.room_ids, area);
            wallMasks = List(native.wall_masks, area);
            cells = native.cells == null ? null : List(native.cells, area);
        }

        /// <summary>In tiles.</summary>
        public int Width { get; }

        /// <summary>In tiles.</summary>
        public int Height { get; }

        /// <summary>The upper left corner of the first tile, in the map's pixels.</summary>
        public Point Origin { get; }

        /// <summary>The side of a tile, in the map's pixels.</summary>
        public double TileSize { get; }

        /// <summary>Where the player starts. Only a <c>wfc</c> map with no floor has none.</summary>
        public TilePosition? Start { get; }

        /// <summary>Where the floor ends. A <c>wfc</c> map has none.</summary>
        public TilePosition? Exit { get; }

        /// <summary>A dungeon's doors.</summary>
        public IReadOnlyList<TileDoor> Doors { get; }

        /// <summary>A dungeon's items.</summary>
        public IReadOnlyList<(int Item, TilePosition Tile)> Items { get; }

        /// <summary>The ends of a dungeon's stairs, lifts and tunnels.</summary>
        public IReadOnlyList<(int Link, TilePosition Tile)> Shafts { get; }

        /// <summary>A dungeon's obstacles. Their tiles are floor.</summary>
        public IReadOnlyList<(Prop Prop, TilePosition Tile)> Props { get; }

        /// <summary>The rooms of a map that is not a dungeon. The id of each is its position here.</summary>
        public IReadOnlyList<TileRoom> Rooms { get; }

        /// <summary>The kinds of tile of a <c>wfc</c> map.</summary>
        public IReadOnlyList<TileKind> Kinds { get; }

        /// <summary>Whether one can walk on that tile. Doors are floor.</summary>
        public bool IsFloor(int x, int y) => Holds(x, y) && isFloor[y * Width + x] != 0;

        /// <summary>The id of its room. A corridor, a door and a wall have none.</summary>
        public int? RoomAt(int x, int y) => Holds(x, y) ? OptionalId(roomIds[y * Width + x]) : null;

        /// <summary>The sum of its neighbours that are wall: north 1, north-east 2, east 4, and so on clockwise. Beyond the grid it is 255.</summary>
        public byte WallMask(int x, int y) => Holds(x, y) ? wallMasks[y * Width + x] : byte.MaxValue;

        /// <summary>Its kind, in a <c>wfc</c> map.</summary>
        public TileKind? KindAt(int x, int y) => cells != null && Holds(x, y) ? Kinds[cells[y * Width + x]] : null;

        /// <summary>A point of the map, measured in tiles from the grid's upper left corner.</summary>
        public Point InTiles(Point point) => new Point((point.X - Origin.X) / TileSize, (point.Y - Origin.Y) / TileSize);

        private bool Holds(int x, int y) => x >= 0 && y >= 0 && x < Width && y < Height;
    }

    /// <summary>A door of a dungeon, on tiles.</summary>
    public sealed class TileDoor
    {
        internal unsafe TileDoor(in Native.DgTileDoor native)
        {
            Id = native.id;
            Link = native.link;
            Room = OptionalId(native.room);
            Tiles = List(native.tiles, native.tile_count);
            Facing = native.facing;
            OneWay = native.one_way is { X: 0, Y: 0 } ? default(TilePosition?) : native.one_way;
            IsLocked = native.locked != 0;
            IsSecret = native.secret != 0;
        }

        /// <summary>The same in every export.</summary>
        public int Id { get; }

        /// <summary>Its corridor, which says what opens it.</summary>
        public int Link { get; }

        /// <summary>The id of the room that it touches. One part way along a corridor has none.</summary>
        public int? Room { get; }

        /// <summary>The tiles that shut it.</summary>
        public IReadOnlyList<TilePosition> Tiles { get; }

        /// <summary>A step out of its room or, without one, toward the link's <c>To</c> end.</summary>
        public TilePosition Facing { get; }

        /// <summary>The only step by which it may be crossed, if it is one-way.</summary>
        public TilePosition? OneWay { get; }

        /// <summary>Whether the link's lock stands here.</summary>
        public bool IsLocked { get; }

        /// <summary>Whether it looks like wall until it is found.</summary>
        public bool IsSecret { get; }
    }

    /// <summary>A room of a <c>rooms</c>, <c>bsp</c> or <c>hybrid</c> map.</summary>
    public sealed class TileRoom
    {
        internal unsafe TileRoom(in Native.DgTileRoom native)
        {
            Corner = native.corner;
            Width = native.width;
            Height = native.height;
            Role = Choice<Role>.Named(Text(native.role));
        }

        /// <summary>Its upper left tile.</summary>
        public TilePosition Corner { get; }

        /// <summary>In tiles.</summary>
        public int Width { get; }

        /// <summary>In tiles.</summary>
        public int Height { get; }

        /// <summary>What it is for.</summary>
        public Role Role { get; }
    }

    /// <summary>A kind of tile of a <c>wfc</c> map.</summary>
    public sealed class TileKind
    {
        internal unsafe TileKind(in Native.DgTileKind native)
        {
            Name = Text(native.name);
            OpenSides = native.open_sides;
        }

        /// <summary>Its name, with its rotation.</summary>
        public string Name { get; }

        /// <summary>Its open sides, summed as in a wall mask. One can walk between two that are open to each other.</summary>
        public byte OpenSides { get; }
    }
}
