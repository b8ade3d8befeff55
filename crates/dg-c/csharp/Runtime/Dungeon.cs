#nullable enable
using System.Collections.Generic;
using static Dg.Interop;

namespace Dg
{
    /// <summary>All floors of a dungeon. The id of a link or an item is its position here.</summary>
    public sealed class Dungeon
    {
        private readonly Room?[] roomsById;

        internal unsafe Dungeon(in Native.DgDungeon native)
        {
            Floors = List(native.floors, native.floor_count, it => new Floor(it));
            Rooms = List(native.rooms, native.room_count, it => new Room(it));
            Junctions = List(native.junctions, native.junction_count, it => new Junction(it));
            Links = List(native.links, native.link_count, it => new Link(it));
            Doors = List(native.doors, native.door_count, it => new Door(it));
            Items = List(native.items, native.item_count, it => new Item(it));
            roomsById = new Room?[Rooms.Count + Junctions.Count];
            foreach (var room in Rooms) roomsById[room.Id] = room;
        }

        /// <summary>The floors.</summary>
        public IReadOnlyList<Floor> Floors { get; }

        /// <summary>The rooms, in the order of their ids. <see cref="FindRoom"/> finds one by its id.</summary>
        public IReadOnlyList<Room> Rooms { get; }

        /// <summary>The junctions, in the order of their ids.</summary>
        public IReadOnlyList<Junction> Junctions { get; }

        /// <summary>The links.</summary>
        public IReadOnlyList<Link> Links { get; }

        /// <summary>The doors, in the order of their ids. A doorway has one, and a junction none.</summary>
        public IReadOnlyList<Door> Doors { get; }

        /// <summary>The items.</summary>
        public IReadOnlyList<Item> Items { get; }

        /// <summary>The room of that id, or null if there is none.</summary>
        public Room? FindRoom(int id) => id >= 0 && id < roomsById.Length ? roomsById[id] : null;
    }

    /// <summary>A floor of a dungeon.</summary>
    public sealed class Floor
    {
        internal unsafe Floor(in Native.DgFloor native)
        {
            Min = native.min;
            Max = native.max;
            Start = native.start;
            Exit = native.exit;
            MainPath = List(native.main_path, native.main_path_count);
            Ring = List(native.ring, native.ring_count);
        }

        /// <summary>The upper left corner of its bounds.</summary>
        public Point Min { get; }

        /// <summary>The lower right corner of its bounds.</summary>
        public Point Max { get; }

        /// <summary>The id of the room in which it starts.</summary>
        public int Start { get; }

        /// <summary>The id of the room in which it ends.</summary>
        public int Exit { get; }

        /// <summary>The links of a way from start to exit with the fewest hops, in walking order.</summary>
        public IReadOnlyList<int> MainPath { get; }

        /// <summary>The links of the cycle that <c>topology.min_ring</c> asks for, in walking order.</summary>
        public IReadOnlyList<int> Ring { get; }
    }

    /// <summary>A place where corridors meet.</summary>
    public sealed class Junction
    {
        internal unsafe Junction(in Native.DgJunction native)
        {
            Id = native.id;
            Floor = native.floor;
            Name = OptionalText(native.name);
            Center = native.center;
        }

        /// <summary>What links call it.</summary>
        public int Id { get; }

        /// <summary>Its floor, from 0.</summary>
        public int Floor { get; }

        /// <summary>What the drawn graph calls it.</summary>
        public string? Name { get; }

        /// <summary>Its middle.</summary>
        public Point Center { get; }
    }

    /// <summary>A way between two rooms or junctions.</summary>
    public sealed class Link
    {
        internal unsafe Link(in Native.DgLink native)
        {
            Kind = Choice<LinkKind>.Named(Text(native.kind));
            From = native.from;
            To = native.to;
            Path = Points(native.path);
            Requires = List(native.required_items, native.required_item_count);
            IsDoorway = native.doorway != 0;
            IsOneWay = native.one_way != 0;
            TakesSmallKey = native.small_key != 0;
            IsSecret = native.secret != 0;
            LockAt = native.has_lock_at != 0 ? native.lock_at : default(Point?);
        }

        /// <summary>What it is.</summary>
        public LinkKind Kind { get; }

        /// <summary>The id of the room or junction at one end.</summary>
        public int From { get; }

        /// <summary>That at the other.</summary>
        public int To { get; }

        /// <summary>A corridor's middle line, the point of stairs or a lift, or a tunnel's point in each room.</summary>
        public IReadOnlyList<Point> Path { get; }

        /// <summary>The items that must all be held to pass.</summary>
        public IReadOnlyList<int> Requires { get; }

        /// <summary>Whether it is a bare door in a wall that two rooms share.</summary>
        public bool IsDoorway { get; }

        /// <summary>Whether it leads only from <see cref="From"/> to <see cref="To"/>.</summary>
        public bool IsOneWay { get; }

        /// <summary>Whether a small key must be spent on it, once.</summary>
        public bool TakesSmallKey { get; }

        /// <summary>Whether its doors look like wall until the player finds them.</summary>
        public bool IsSecret { get; }

        /// <summary>Where on the path its lock stands.</summary>
        public Point? LockAt { get; }
    }

    /// <summary>Where a corridor meets a room. Its locks, and whether it is secret, are its link's.</summary>
    public sealed class Door
    {
        internal unsafe Door(in Native.DgDoor native)
        {
            Id = native.id;
            Room = native.room;
            Link = native.link;
            At = native.at;
            HangsAt = native.hangs_at;
            Outward = native.outward;
            Width = native.width;
        }

        /// <summary>The same in every export. Ids have gaps.</summary>
        public int Id { get; }

        /// <summary>The id of its room. For a doorway, that of its link's <c>From</c>.</summary>
        public int Room { get; }

        /// <summary>The corridor behind it.</summary>
        public int Link { get; }

        /// <summary>The middle of the opening, on the room's outline.</summary>
        public Point At { get; }

        /// <summary>Where to put the door itself: there or, in a doorway, half way through the wall.</summary>
        public Point HangsAt { get; }

        /// <summary>The unit vector out of the room.</summary>
        public Point Outward { get; }

        /// <summary>The width of the opening.</summary>
        public double Width { get; }
    }

    /// <summary>Something to take or to pull.</summary>
    public sealed class Item
    {
        internal unsafe Item(in Native.DgItem native)
        {
            Kind = Choice<ItemKind>.Named(Text(native.kind));
            Name = Text(native.name);
            Room = native.room;
            At = native.has_at != 0 ? native.at : default(Point?);
            Needs = List(native.needs, native.need_count);
        }

        /// <summary>What it is.</summary>
        public ItemKind Kind { get; }

        /// <summary>Its name.</summary>
        public string Name { get; }

        /// <summary>The id of the room in which it lies.</summary>
        public int Room { get; }

        /// <summary>Its place in that room.</summary>
        public Point? At { get; }

        /// <summary>The items that must be held before it can be gained.</summary>
        public IReadOnlyList<int> Needs { get; }
    }
}
