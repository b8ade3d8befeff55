//! Every way of breaking a rule, with its message.

use super::Rule;
use crate::spec::{BottleneckKind, Place, Side};
use crate::{
    ItemId, ItemKind, LinkId, LinkKind, NodeId, PropKind, Role, RoomId, Shape, Walkthrough,
};

dg_core::faults! {
    /// What is wrong. Each variant is described by its rule and its message.
    ///
    /// Lengths are pixels, and a negative gap is an overlap. Segments are counted from 0 along
    /// a corridor's path.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Fault: Rule {
        V1 {
            Disconnected { node: NodeId, parts: usize }
                "node {node} is cut off: the floor is in {parts} parts",
            JunctionArms { junction: NodeId, arms: usize }
                "junction {junction} has {arms} arms, but must have 3 or 4",
            SelfLoop { link: LinkId, node: NodeId }
                "corridor {link} joins node {node} to itself",
            LeavesFloor { link: LinkId, floor: usize }
                "corridor {link} ends on floor {floor}",
            SecondCorridor { link: LinkId, room: RoomId, other: RoomId }
                "corridor {link} joins nodes {room} and {other}, which another already does",
        }
        V2 {
            RoomsTooClose { room: RoomId, other: RoomId, gap: f64, least: f64, field: &'static str }
                "nodes {room} and {other} are {gap:.2} apart, but {field} is {least}",
            JoinedRoomsTooClose { link: LinkId, gap: f64, least: f64 }
                "corridor {link} joins rooms {gap:.2} apart, but corridors.min_room_distance is {least}",
            CorridorNearRoom { link: LinkId, segment: usize, room: RoomId, gap: f64, least: f64, field: &'static str }
                "segment {segment} of corridor {link} is {gap:.2} from node {room}, but {field} is {least}",
            CorridorsTooClose { link: LinkId, other: LinkId, gap: f64, least: f64, field: &'static str }
                "corridors {link} and {other} are {gap:.2} apart, but {field} is {least}",
            CorridorNearItself { link: LinkId, gap: f64, least: f64, field: &'static str }
                "corridor {link} comes back to {gap:.2} from itself, but {field} is {least}",
            RoomsTouch { room: RoomId, other: RoomId, gap: f64 }
                "nodes {room} and {other} are {gap:.2} apart, with no wall between them",
            CorridorTouchesRoom { link: LinkId, segment: usize, room: RoomId, gap: f64 }
                "segment {segment} of corridor {link} is {gap:.2} from node {room}, with no wall between them",
            CorridorsTouch { link: LinkId, other: LinkId, gap: f64 }
                "corridors {link} and {other} are {gap:.2} apart, with no wall between them",
            TooCrowded {}
                "so many rooms and corridors lie near each other that not all distances were measured",
        }
        V3 {
            DoorOffWall { room: RoomId, link: LinkId, distance: f64 }
                "corridor {link} ends {distance:.2} from the wall of node {room}",
            DoorAskew { room: RoomId, link: LinkId }
                "corridor {link} does not leave node {room} square to its wall",
            DoorNearCorner { room: RoomId, link: LinkId, distance: f64, least: f64 }
                "the door of corridor {link} is {distance:.2} from a corner of node {room}, but needs {least}",
            DiscTooSmall { room: RoomId, radius: f64, least: f64 }
                "the disc at node {room} has a radius of {radius:.2}, but a door needs {least}",
            DoorOffPorts { room: RoomId, link: LinkId, ports: u32 }
                "the door of corridor {link} is on none of the {ports} positions of the disc at node {room}",
            StripCrossesRoom { room: RoomId, link: LinkId, depth: f64 }
                "the exit strip of corridor {link} cuts {depth:.2} into its own room, node {room}",
            StripsTooClose { room: RoomId, link: LinkId, other: LinkId, gap: f64, least: f64 }
                "corridors {link} and {other} leave node {room} {gap:.2} apart, but corridors.clearance is {least}",
        }
        V4 {
            OffAlphabet { link: LinkId, segment: usize, directions: u32 }
                "segment {segment} of corridor {link} runs in none of the {directions} directions",
            SegmentTooShort { link: LinkId, segment: usize, length: f64, least: f64 }
                "segment {segment} of corridor {link} is {length:.2} long, but needs {least}",
            BadBend { link: LinkId, degrees: f64 }
                "corridor {link} bends by {degrees:.1}°, but may by 45° or 90°",
            TooManyBends { link: LinkId, bends: usize, most: usize }
                "corridor {link} has {bends} bends, but corridors.max_bends is {most}",
            ArmOffJunction { junction: NodeId, link: LinkId, distance: f64 }
                "corridor {link} ends {distance:.2} from junction {junction}",
            ArmsTooClose { junction: NodeId, link: LinkId, other: LinkId, degrees: f64 }
                "corridors {link} and {other} leave junction {junction} {degrees:.1}° apart, but need 90°",
            DoorwayUnmarked { link: LinkId }
                "corridor {link} is a bare door between two rooms, but is not marked as a doorway",
            NoDoorway { link: LinkId }
                "corridor {link} is marked as a doorway, which is a straight link of two rooms of a grown floor, growth.wall long",
            TunnelOutsideRoom { link: LinkId, node: NodeId }
                "tunnel {link} does not stand inside a room at node {node}",
            TunnelOnGrid { link: LinkId }
                "link {link} is a tunnel, which only a grown floor has",
        }
        V5 {
            StartIsExit { room: RoomId }
                "node {room} is both the start and the exit",
            OnOtherFloor { role: Role, room: RoomId }
                "the {role} is node {room}, which is on another floor",
            RoleMissing { room: RoomId, role: Role, found: Role }
                "node {room} is the floor's {role}, but has the role {found}",
            RoleMisplaced { room: RoomId, role: Role }
                "node {room} has the role {role}, but is not the floor's {role}",
            ExitDoors { doors: usize, most: usize }
                "the exit has {doors} doors, but may have {most}",
            ExitTooNear { hops: usize, least: usize }
                "the exit is {hops} hops from the start, but exit.min_hops is {least}",
            MainPathBroken {}
                "main_path is no path from the start to the exit",
            MainPathTooLong { hops: usize, fewest: usize }
                "main_path takes {hops} hops, but {fewest} are enough",
            MainPathAgainstOneWay { link: LinkId }
                "main_path takes corridor {link} in a direction that a first walk cannot",
        }
        V6 {
            TooManyProps { room: RoomId, props: usize, kind: PropKind, most: u32 }
                "node {room} has {props} props of the kind {kind}, but the spec allows {most}",
            PropNearWall { room: RoomId, prop: usize, gap: f64, least: f64 }
                "prop {prop} of node {room} is {gap:.2} inside its walls, but content.props.spacing is {least}",
            PropBlocksDoor { room: RoomId, prop: usize, link: LinkId }
                "prop {prop} of node {room} blocks the door of corridor {link}",
            PropCoversPlace { room: RoomId, prop: usize }
                "prop {prop} of node {room} stands on an item, stairs, a lift or a tunnel",
            PropsTooClose { room: RoomId, prop: usize, other: usize, gap: f64, least: f64 }
                "props {prop} and {other} of node {room} are {gap:.2} apart, but content.props.spacing is {least}",
        }
        G1 {
            WallOffLattice { room: RoomId, offset: f64, snap: f64 }
                "a wall of node {room} is {offset:.2} off the lattice of {snap}",
            CorridorOffLattice { link: LinkId, segment: usize, offset: f64, snap: f64 }
                "segment {segment} of corridor {link} is {offset:.2} off the lattice of {snap}",
        }
        G2 {
            NotItsShape { room: RoomId, shape: Shape }
                "the outline of node {room} is no {shape}",
            Turned { room: RoomId }
                "node {room} is turned in a way that rooms.rotate and corridors.directions do not allow",
            CenterOutside { room: RoomId, distance: f64 }
                "the centre of node {room} lies {distance:.2} outside it",
            RoomOutOfBounds { room: RoomId, distance: f64 }
                "node {room} reaches {distance:.2} beyond the floor's bounds",
            CorridorOutOfBounds { link: LinkId, distance: f64 }
                "corridor {link} reaches {distance:.2} beyond the floor's bounds",
            RoomCount { rooms: usize, wanted: usize }
                "there are {rooms} rooms, but rooms.count is {wanted}",
            ShapeForbidden { room: RoomId, shape: Shape }
                "node {room} has the shape {shape}, which weighs 0",
            RoomTooSmall { room: RoomId, squares: f64, least: u32 }
                "node {room} is {squares} squares across, but growth.min_size is {least}",
            RoomTooLarge { room: RoomId, squares: f64, most: u32 }
                "node {room} is {squares} squares across, but growth.max_size is {most}",
            BoundsNotTheSize { field: &'static str, least: f64, most: f64, wanted: f64 }
                "the floor's bounds run from {least} to {most}, but {field} makes them 0 to {wanted}",
            BeyondTheSize { field: &'static str, distance: f64 }
                "the floor's outer wall reaches {distance:.2} beyond {field}",
            BeyondTheEntrance { side: Side, distance: f64 }
                "the floor reaches {distance:.2} further {side} than its start, against growth.entrance",
            OverQuota { shape: Shape, rooms: usize, most: usize }
                "{rooms} rooms have the shape {shape}, but rooms.max allows {most}",
            MixForbidden { link: LinkId, from: Shape, to: Shape }
                "corridor {link} joins {from} to {to}, which weighs 0 in rooms.mix",
            RouteForbidden { link: LinkId, bends: usize }
                "corridor {link} has {bends} bends, a type that weighs 0 in corridors.weights",
            JunctionForbidden { junction: NodeId, arms: usize }
                "junction {junction} has {arms} arms, a type that weighs 0 in corridors.weights",
            TooManyLeaves { leaves: usize, most: usize }
                "there are {leaves} leaves, but content.leaves is {most}",
            LeafDoors { room: RoomId, doors: usize }
                "the leaf at node {room} has {doors} doors, but must have one",
            LeafRoleForbidden { room: RoomId, role: Role }
                "the leaf at node {room} has the role {role}, which weighs 0 in content.leaf_roles",
        }
        G3 {
            TemplateUnknown { room: RoomId, template: String }
                "node {room} has the template {template:?}, which the spec does not",
            NotItsRows { room: RoomId, template: String }
                "node {room} is not the rows of {template:?} in its pose",
            NotItsMarkers { room: RoomId, template: String }
                "node {room} does not have just the markers of {template:?}",
            PoseForbidden { room: RoomId, template: String, field: &'static str }
                "node {room} has a pose that the {field} of {template:?} forbids",
            DoorOffSockets { room: RoomId, link: LinkId, template: String }
                "the door of corridor {link} is on no socket of node {room}, which is a {template:?}",
            LeftByItsEntrance { room: RoomId, link: LinkId }
                "corridor {link} leads on from node {room} by its entrance",
            NotEnteredByItsEntrance { room: RoomId }
                "no corridor from nearer the start comes to an entrance of node {room}",
            TemplateNotForIt { room: RoomId, label: String }
                "node {room} is for {label:?}, but has none of the templates whose use_for names that",
            TemplateForOthers { room: RoomId, template: String }
                "node {room} has the template {template:?}, whose use_for names nothing of it",
            TemplateUses { template: String, uses: usize, field: &'static str, limit: u32 }
                "{uses} rooms have the template {template:?}, but its {field} is {limit}",
        }
        G4 {
            NameUndrawn { node: NodeId, name: String }
                "node {node} is called {name:?}, but the graph has no room of that name to spare",
            DrawnRoomMissing { name: String }
                "the graph has {name:?}, but the floor does not",
            RoomNotAsDrawn { node: NodeId, name: String, found: &'static str, drawn: &'static str }
                "node {node} {name:?} is a {found}, but is drawn as a {drawn}",
            RoleNotAsDrawn { room: RoomId, name: String, found: Role, drawn: Role }
                "node {room} {name:?} has the role {found}, but is drawn with {drawn}",
            TemplateNotAsDrawn { room: RoomId, name: String, drawn: String }
                "node {room} {name:?} does not have its drawn template {drawn:?}",
            ZoneNotAsDrawn { room: RoomId, name: String, drawn: String }
                "node {room} {name:?} is not in its drawn zone {drawn:?}",
            DrawnTagMissing { room: RoomId, name: String, tag: String }
                "node {room} {name:?} lacks its drawn tag {tag:?}",
            ItemNotAsDrawn { item: usize, name: String, room: String }
                "graph.items[{item}] is {name:?} in {room:?}, but no such item lies there",
            DrawnLinkMissing { link: usize, from: String, to: String }
                "graph.links[{link}] joins {from:?} to {to:?}, but the floor has no link for it",
            LinkNotAsDrawn { link: usize, from: String, to: String, field: &'static str }
                "the way from {from:?} to {to:?} does not match graph.links[{link}].{field}",
            LinkUndrawn { link: LinkId, from: String, to: String }
                "link {link} is on a way from {from:?} to {to:?} that the graph does not have",
            ForkUndrawn { node: NodeId }
                "node {node} has no name, but is a junction or closes a loop",
            SideRoomUnasked { room: RoomId }
                "node {room} is a side room that neither the graph nor rooms.count asks for",
        }
        G5 {
            ZoneUnknown { room: RoomId }
                "the zone of node {room} is not one that the spec gives",
            ZoneEmpty { zone: String }
                "no room is in the zone {zone:?}",
            ZoneSplit { zone: String, room: RoomId }
                "node {room} is cut off from other rooms of the zone {zone:?}",
            ZonesOutOfOrder { room: RoomId, zone: String, later: String }
                "the main path leaves the zone {later:?} for the earlier {zone:?}, at node {room}",
        }
        R1 {
            TooManyAmbushes { ambushes: usize, most: usize }
                "there are {ambushes} ambushes, but content.ambushes is {most}",
            NoBoss { room: RoomId, found: Role }
                "node {room} is the last room before the exit, but has the role {found} and not boss",
            NoRest {}
                "no room on the main path is a rest",
            PrizeOnMainPath { room: RoomId }
                "node {room} is a prize, but lies on the main path",
            TagCount { tag: usize, rooms: usize, wanted: usize }
                "{rooms} rooms carry content.tags[{tag}], but its count is {wanted}",
            TagMisplaced { room: RoomId, tag: usize, place: Place }
                "node {room} carries content.tags[{tag}], whose place is {place}",
            TagOutOfDepth { room: RoomId, tag: usize, depth: u32, greatest: u32 }
                "node {room} carries content.tags[{tag}], but its depth, {depth} of {greatest}, is outside that tag's from and to",
            TagOnStartOrExit { room: RoomId, tag: usize }
                "node {room} carries content.tags[{tag}], which a start or an exit never does",
            TagUnasked { room: RoomId, position: usize }
                "tags[{position}] of node {room} is not in content.tags, or is there a second time",
        }
        T1 {
            TooFewBranches { branches: usize, depth: u32, least: usize }
                "{branches} branches are {depth} deep, but topology.min_branches is {least}",
        }
        T2 {
            TooFewDetours { detours: usize, least: usize }
                "there are {detours} detours, but topology.min_detours is {least}",
        }
        T3 {
            TooFewRoutes { routes: usize, room: RoomId, least: usize }
                "{routes} routes lead from node {room} to the exit, but topology.min_routes is {least}",
        }
        T4 {
            NoHub { degree: usize, least: usize }
                "no node has more than {degree} corridors, but topology.min_hub_degree is {least}",
        }
        T5 {
            RingTooShort { corridors: usize, least: usize }
                "the ring has {corridors} corridors, but topology.min_ring is {least}",
            RingBroken {}
                "the ring is not a simple cycle",
        }
        T6 {
            ShortCycle { node: NodeId, corridors: usize, least: u32 }
                "a cycle through node {node} has {corridors} corridors, but topology.min_girth is {least}",
        }
        T7 {
            NoBottleneck { bottleneck: usize, kind: BottleneckKind, first: usize, last: usize }
                "topology.bottlenecks[{bottleneck}] finds no {kind} that all ways pass between hops {first} and {last}",
        }
        C1 {
            FloorsNotNeighbours { kind: LinkKind, link: LinkId, from: usize, to: usize }
                "link {link} ({kind}) joins floors {from} and {to}, which are not neighbours",
            ShaftOutsideRoom { kind: LinkKind, link: LinkId, node: NodeId }
                "link {link} ({kind}) does not stand inside a room at node {node}",
            LiftInStartOrExit { link: LinkId, room: RoomId, role: Role }
                "lift {link} stands in node {room}, which is its floor's {role}",
            NoStairs { room: RoomId }
                "no stairs lead from the exit, node {room}, to the next floor's start",
            StrayStairs { link: LinkId }
                "stairs {link} are not the one flight from an exit to the next floor's start",
            LiftCount { lifts: u32, wanted: u32 }
                "there are {lifts} lifts, but the spec asks for {wanted}",
        }
        P1 {
            Unwinnable {}
                "the game cannot be won: no play reaches the exit with every objective",
            DoorStaysShut { link: LinkId, node: NodeId, item: ItemId, room: RoomId }
                "the game cannot be won: link {link} from node {node} stays shut, as it requires item {item}, which lies in node {room} and cannot be brought there",
            NoSmallKey { link: LinkId, node: NodeId }
                "the game cannot be won: link {link} from node {node} stays shut, as no small key can be brought there",
            ObjectiveLost { item: ItemId, room: RoomId }
                "the game cannot be won: item {item} in node {room} is an objective, but can never be gained",
        }
        P2 {
            SoftLock { node: NodeId, moves: Walkthrough }
                "a player in node {node} can no longer win after these moves: {moves}",
            Unproved { reason: dg_progress::WorldError }
                "P1 to P4 could not be proved: {reason}",
        }
        P3 {
            GateSkippable { item: ItemId, way: Walkthrough }
                "a way to the exit leads round the gate of item {item}: {way}",
        }
        P4 {
            ItemUnreachable { item: ItemId, room: RoomId }
                "item {item} in node {room} can never be gained",
            NodeUnreachable { node: NodeId }
                "node {node} can never be reached",
            MuchUnreachable { nodes: usize, items: usize }
                "while the game cannot be won, {nodes} of the nodes and {items} of the items can never be reached",
        }
        P5 {
            SecretNeeded {}
                "the game cannot be won without a secret",
            StuckWithoutSecret { node: NodeId, moves: Walkthrough }
                "a player in node {node} can no longer win without a secret after these moves: {moves}",
            ProgressionCount { things: &'static str, found: usize, field: &'static str, wanted: u32 }
                "there are {found} {things}, but progression.{field} is {wanted}",
            ItemInStart { item: ItemId, kind: ItemKind }
                "item {item} is a {kind}, but lies in the start room",
            ItemInVault { item: ItemId, room: RoomId }
                "item {item} is needed to win, but lies in the vault at node {room}",
            ItemOutsideRoom { item: ItemId, room: RoomId, distance: f64 }
                "item {item} lies {distance:.2} outside its room, node {room}",
            LockOffLink { link: LinkId, distance: f64 }
                "the lock of link {link} stands {distance:.2} off its path",
            LockAtWithoutLock { link: LinkId }
                "link {link} has lock_at, but requires no item and no small key",
            RequiredTwice { link: LinkId, item: ItemId }
                "link {link} requires item {item} twice",
            SameName { item: ItemId, other: ItemId }
                "items {other} and {item} have one name, so a player cannot tell which is needed",
            NoVault { link: LinkId }
                "the small-key door of link {link} leads to no dead end",
            SmallKeyDoorAvoidable { link: LinkId }
                "the small-key door of link {link} leads to no dead end, and can be walked round",
            LeverAstray { item: ItemId, link: LinkId }
                "item {item} is a lever of link {link}, but does not lie at the one end that opens it",
            SecretWithoutRoom { link: LinkId }
                "the secret link {link} has no room at either end, and so no door to hide",
            ShortcutLeadsAway { link: LinkId }
                "the one-way corridor {link} leads away from the start",
            ShortcutOnMainPath { link: LinkId }
                "the one-way corridor {link} lies on the main path",
            ShortcutCrossesGate { link: LinkId }
                "the one-way link {link} is a door of a gate",
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.write_message(f)
    }
}
