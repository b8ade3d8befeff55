#nullable enable
using System.Collections.Generic;
using System.Linq;
using static Dg.Interop;

namespace Dg
{
    /// <summary>A room of a dungeon.</summary>
    public sealed class Room
    {
        internal unsafe Room(in Native.DgRoom native)
        {
            Id = native.id;
            Floor = native.floor;
            Name = OptionalText(native.name);
            Note = OptionalText(native.note);
            Zone = OptionalText(native.zone);
            Role = Choice<Role>.Named(Text(native.role));
            Shape = Choice<RoomShape>.Named(Text(native.shape));
            IsLeaf = native.leaf != 0;
            Depth = OptionalId(native.depth);
            Region = OptionalId(native.region);
            Center = native.center;
            Radius = native.radius;
            Outline = Points(native.outline);
            Holes = List(native.holes, native.hole_count, hole => Points(hole));
            Tags = Texts(native.tags, native.tag_count);
            Props = List(native.props, native.prop_count, it => new Prop(it));
            Template = OptionalText(native.template_name);
            Pose = Template == null ? null : new RoomPose(native.pose);
            Markers = List(native.markers, native.marker_count, it => new Marker(it));
        }

        /// <summary>What links, doors, items and tiles call it. Rooms and junctions share one run of ids.</summary>
        public int Id { get; }

        /// <summary>Its floor, from 0.</summary>
        public int Floor { get; }

        /// <summary>What the drawn graph calls it.</summary>
        public string? Name { get; }

        /// <summary>The drawn graph's note on it.</summary>
        public string? Note { get; }

        /// <summary>The name of its zone.</summary>
        public string? Zone { get; }

        /// <summary>What it is for.</summary>
        public Role Role { get; }

        /// <summary>Its shape.</summary>
        public RoomShape Shape { get; }

        /// <summary>Whether it is one of the small chambers of <c>content.leaves</c>.</summary>
        public bool IsLeaf { get; }

        /// <summary>Its hops from the start.</summary>
        public int? Depth { get; }

        /// <summary>Its gate region.</summary>
        public int? Region { get; }

        /// <summary>The middle, or where an ell's arms meet.</summary>
        public Point Center { get; }

        /// <summary>That of a disc, and otherwise 0.</summary>
        public double Radius { get; }

        /// <summary>Its corners. A disc has none.</summary>
        public IReadOnlyList<Point> Outline { get; }

        /// <summary>The outlines of the solid blocks in it.</summary>
        public IReadOnlyList<IReadOnlyList<Point>> Holes { get; }

        /// <summary>Its tags.</summary>
        public IReadOnlyList<string> Tags { get; }

        /// <summary>Its obstacles.</summary>
        public IReadOnlyList<Prop> Props { get; }

        /// <summary>The name of its template, if it is hand-made.</summary>
        public string? Template { get; }

        /// <summary>How that template lies.</summary>
        public RoomPose? Pose { get; }

        /// <summary>The named places of that template.</summary>
        public IReadOnlyList<Marker> Markers { get; }
    }

    /// <summary>How a template lies: its rows are mirrored left to right, then turned clockwise, and then moved.</summary>
    public sealed class RoomPose
    {
        internal unsafe RoomPose(in Native.DgPose native)
        {
            At = native.at;
            Middle = native.middle;
            Turns = native.turns;
            Mirror = native.mirror != 0;
        }

        /// <summary>Where the upper left corner of the mirrored and turned rows lies.</summary>
        public Point At { get; }

        /// <summary>Where their middle lies, which is the place for a prefab that turns about its middle.</summary>
        public Point Middle { get; }

        /// <summary>Quarter turns, from 0 to 3.</summary>
        public int Turns { get; }

        /// <summary>Whether it is mirrored.</summary>
        public bool Mirror { get; }
    }

    /// <summary>A named place of a hand-made room.</summary>
    public sealed class Marker
    {
        internal unsafe Marker(in Native.DgMarker native)
        {
            Name = Text(native.name);
            At = native.at;
            Properties = List(native.properties, native.property_count, Property).ToDictionary(it => it.Name, it => it.Value);
        }

        /// <summary>Its name.</summary>
        public string Name { get; }

        /// <summary>The middle of its square.</summary>
        public Point At { get; }

        /// <summary>The values that it has in its template: each a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }

        // The numbers are those of DgPropertyKind in dg.h.
        private static unsafe (string Name, object Value) Property(Native.DgProperty property) => (Text(property.name), property.kind switch
        {
            0 => property.flag != 0,
            1 => property.whole,
            2 => property.number,
            _ => (object)Text(property.text),
        });
    }

    /// <summary>An obstacle.</summary>
    public sealed class Prop
    {
        internal unsafe Prop(in Native.DgProp native)
        {
            Kind = Choice<PropKind>.Named(Text(native.kind));
            At = native.at;
            Radius = native.radius;
        }

        /// <summary>What it is.</summary>
        public PropKind Kind { get; }

        /// <summary>Its middle.</summary>
        public Point At { get; }

        /// <summary>Its radius.</summary>
        public double Radius { get; }
    }
}
