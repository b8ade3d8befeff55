//! Places for a game's monsters and loot.

use dg_geom::DVec2;

use super::room::Room;
use super::scatter::FreeFloor;

const MOST_POINTS: usize = 100_000;

/// A request for places in a room, which [`Room::spawner`] begins and [`points`](Self::points) answers.
///
/// ```
/// let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 7)?;
/// let room = dungeon.room(dungeon.floors()[0].exit).unwrap();
/// let orcs = room.spawner(8.0).away_from_doors(40.0);
/// let waves = [1, 2].map(|wave| orcs.salt(wave).points(3));
/// assert_ne!(waves[0], waves[1]);
/// # Ok::<(), dg_gen::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Spawner<'a> {
    room: Room<'a>,
    radius: f64,
    salt: u64,
    door_distance: f64,
}

impl<'a> Room<'a> {
    /// Up to `count` places for bodies of that radius: inside the walls, clear of the props, items,
    /// solid blocks, markers, stairs, lifts and tunnels, of the strip just inside each door, and of each other.
    ///
    /// They follow from the dungeon's seed, and asking for more only adds to the list. There are
    /// fewer when the room is full, and never more than 100,000.
    pub fn spawn_points(self, count: usize, radius: f64) -> Vec<DVec2> {
        self.spawner(radius).points(count)
    }

    /// [`spawn_points`](Self::spawn_points) with a salt, or a least distance from the doors.
    pub fn spawner(self, radius: f64) -> Spawner<'a> {
        Spawner { room: self, radius: radius.max(0.0), salt: 0, door_distance: 0.0 }
    }
}

impl Spawner<'_> {
    /// Each salt gives places of its own, such as those of one wave. They take no account of
    /// another salt's. The default is 0.
    pub fn salt(self, salt: u64) -> Self {
        Spawner { salt, ..self }
    }

    /// Keeps each body's edge at least that far from the opening of every door.
    pub fn away_from_doors(self, distance: f64) -> Self {
        Spawner { door_distance: distance.max(0.0), ..self }
    }

    /// Up to `count` places, as [`Room::spawn_points`] describes them.
    pub fn points(self, count: usize) -> Vec<DVec2> {
        let room = self.room;
        let seed = room.dungeon.seed.derive("room", room.id().index() as u64);
        let seed = if self.salt == 0 { seed } else { seed.derive("salt", self.salt) };
        let landmarks = room.shafts().chain(room.items().filter_map(|(_, item)| item.at));
        let landmarks = landmarks.chain(room.markers().iter().map(|marker| marker.at)).collect();
        FreeFloor::new(room.outline(), room.props(), room.doors(), landmarks, &room.measures())
            .off(room.markers(), &room.measures())
            .away_from(room.doors(), self.door_distance)
            .scatter(count.min(MOST_POINTS), self.radius, 0.0, &mut seed.stream("spawn"))
    }
}
