//! A small roguelike on a generated campaign: walk, take keys, open doors, and reach the last exit.
//!
//! `cargo run --release -p dg-export --example roguelike -- SEED`

use std::collections::BTreeSet;
use std::error::Error;

use console::{Key, Term, style};
use dg_export::{Tile, TileDoor, TileFloor};
use dg_gen::{CampaignSpec, Dungeon, ItemId, ItemKind, LinkId};

const HELP: &str = "Arrows or hjkl walk, Enter takes stairs and lifts, q quits.";

/// Three floors whose corridors are one tile wide.
fn spec() -> CampaignSpec {
    let mut spec = CampaignSpec::default();
    for floor in &mut spec.floors {
        let (grid, corridors) = (&mut floor.grid, &mut floor.corridors);
        (grid.cols, grid.rows, grid.big_blocks) = (6, 3, 1);
        (grid.cell_width, grid.cell_height, grid.gap) = (208.0, 176.0, 32.0);
        (corridors.directions, corridors.width, corridors.clearance) = (4, 16.0, 16.0);
        (corridors.exit_length, corridors.min_segment, corridors.min_room_distance) =
            (24.0, 16.0, 48.0);
    }
    spec.lifts = 1;
    let locks = &mut spec.progression;
    (locks.keys, locks.switches, locks.objectives, locks.vaults, locks.shortcuts) = (3, 1, 1, 1, 1);
    spec
}

struct Game {
    dungeon: Dungeon,
    floors: Vec<TileFloor>,
    floor: usize,
    at: Tile,
    held: BTreeSet<ItemId>,
    /// The doors on which a small key has been spent.
    opened: BTreeSet<LinkId>,
    message: String,
}

impl Game {
    fn new(seed: &str) -> Result<Game, Box<dyn Error>> {
        let dungeon = dg_gen::generate_campaign(&spec(), seed)?;
        let floors = (0..dungeon.floors().len()).map(|floor| TileFloor::new(&dungeon, floor, None));
        let floors = floors.collect::<Result<Vec<_>, _>>()?;
        let (at, held, opened) = (floors[0].start(), BTreeSet::new(), BTreeSet::new());
        Ok(Game { dungeon, floors, floor: 0, at, held, opened, message: HELP.to_owned() })
    }

    fn doors_at(&self, tile: Tile) -> impl Iterator<Item = &TileDoor> {
        self.floors[self.floor].doors().iter().filter(move |door| door.tiles.contains(&tile))
    }

    fn count_held(&self, kind: ItemKind) -> usize {
        self.dungeon
            .items()
            .filter(|(id, item)| item.kind == kind && self.held.contains(id))
            .count()
    }

    /// The name of the first of these items that the player does not hold.
    fn missing(&self, items: &[ItemId]) -> Option<&str> {
        let id = items.iter().find(|id| !self.held.contains(id))?;
        Some(&self.dungeon.item(*id)?.name)
    }

    /// What keeps a link shut, if anything.
    fn lacks(&self, id: LinkId) -> Option<&str> {
        let link = self.dungeon.link(id)?;
        let has_spare = self.count_held(ItemKind::SmallKey) > self.opened.len();
        let needs_small_key = link.small_key && !self.opened.contains(&id) && !has_spare;
        self.missing(&link.requires).or(needs_small_key.then_some("small key"))
    }

    fn unlock(&mut self, id: LinkId) -> Result<(), String> {
        if let Some(name) = self.lacks(id) {
            return Err(format!("Locked. You need the {name}."));
        }
        self.opened.extend(self.dungeon.link(id).filter(|link| link.small_key).map(|_| id));
        Ok(())
    }

    fn walk(&mut self, dx: isize, dy: isize) -> Result<(), String> {
        let to = Tile::new(self.at.x.wrapping_add_signed(dx), self.at.y.wrapping_add_signed(dy));
        if !self.floors[self.floor].grid().is_floor(to.x, to.y) {
            return Ok(());
        }
        let mut ways =
            self.doors_at(self.at).chain(self.doors_at(to)).filter_map(|door| door.one_way);
        if ways.any(|way| way.step().0 * dx + way.step().1 * dy < 0) {
            return Err("This way leads only back toward the start.".to_owned());
        }
        drop(ways);
        let lock = self.doors_at(to).find(|door| door.locked).map(|door| door.link);
        lock.map_or(Ok(()), |link| self.unlock(link))?;
        self.at = to;
        self.pick_up()
    }

    fn pick_up(&mut self) -> Result<(), String> {
        let here = self.floors[self.floor].items().iter().filter(|(_, tile)| *tile == self.at);
        for (id, item) in here.filter_map(|&(id, _)| Some((id, self.dungeon.item(id)?))) {
            if let Some(name) = self.missing(&item.needs) {
                return Err(format!("The {} needs the {name} first.", item.name));
            }
            if self.held.insert(id) {
                let verb = if item.kind == ItemKind::Lever { "pull" } else { "have" };
                self.message = format!("You {verb} the {}.", item.name);
            }
        }
        Ok(())
    }

    fn ride(&mut self) -> Result<(), String> {
        let shaft = self.floors[self.floor].shafts().iter().find(|(_, tile)| *tile == self.at);
        let &(link, _) = shaft.ok_or("There are no stairs here.")?;
        self.unlock(link)?;
        let other_end = self
            .floors
            .iter()
            .enumerate()
            .filter(|&(floor, _)| floor != self.floor)
            .find_map(|(floor, tiles)| {
                tiles.shafts().iter().find(|(id, _)| *id == link).map(|&(_, tile)| (floor, tile))
            });
        (self.floor, self.at) = other_end.expect("a shaft has two ends");
        Ok(())
    }

    fn is_at_last_exit(&self, tile: Tile) -> bool {
        self.floor + 1 == self.floors.len() && tile == self.floors[self.floor].exit()
    }

    fn is_won(&self) -> bool {
        let objectives = self.dungeon.progression().objectives as usize;
        self.is_at_last_exit(self.at) && self.count_held(ItemKind::Objective) == objectives
    }

    fn symbol(&self, tile: Tile) -> String {
        let floor = &self.floors[self.floor];
        let item = floor.items().iter().find(|(id, at)| *at == tile && !self.held.contains(id));
        let shaft = floor
            .shafts()
            .iter()
            .find(|(_, at)| *at == tile)
            .and_then(|&(id, _)| self.dungeon.link(id));
        let leads_down = |link: &dg_gen::Link| {
            self.dungeon.node(link.from).is_some_and(|node| node.floor == self.floor)
        };
        let is_shut = |door: &TileDoor| door.locked && self.lacks(door.link).is_some();
        match (item.and_then(|&(id, _)| self.dungeon.item(id)), shaft) {
            _ if tile == self.at => style('@').bold(),
            (Some(item), _) if item.kind == ItemKind::Objective => style('*').magenta(),
            (Some(item), _) if item.kind == ItemKind::Lever => style('/').cyan(),
            (Some(item), _) => {
                style(if item.kind == ItemKind::Switch { 's' } else { 'k' }).yellow()
            }
            (_, Some(link)) => style(if leads_down(link) { '>' } else { '<' }).cyan(),
            _ if self.is_at_last_exit(tile) => style('E').green(),
            _ if self.doors_at(tile).any(is_shut) => style('=').red(),
            _ if self.doors_at(tile).any(|door| door.one_way.is_some()) => style('~').blue(),
            _ if self.doors_at(tile).next().is_some() => style('+').yellow().dim(),
            _ if floor.grid().is_floor(tile.x, tile.y) => style('.').dim(),
            _ => style(if floor.wall_mask(tile) == u8::MAX { ' ' } else { '#' }),
        }
        .to_string()
    }

    /// As much of the floor round the player as fits, and two lines of status.
    fn screen(&self, (lines, columns): (u16, u16)) -> String {
        let window = |at: usize, size: usize, room: usize| {
            let first = at.saturating_sub(room / 2).min(size.saturating_sub(room));
            first..size.min(first + room)
        };
        let grid = self.floors[self.floor].grid();
        let row = |y| {
            window(self.at.x, grid.width(), columns.into())
                .map(|x| self.symbol(Tile::new(x, y)))
                .collect::<String>()
                + "\n"
        };
        let map: String =
            window(self.at.y, grid.height(), lines.saturating_sub(3).into()).map(row).collect();
        let held: Vec<&str> =
            self.held.iter().filter_map(|&id| Some(self.dungeon.item(id)?.name.as_str())).collect();
        format!(
            "{map}Floor {} of {}. Found: {}\n{}",
            self.floor + 1,
            self.floors.len(),
            held.join(", "),
            self.message
        )
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut game, terminal) =
        (Game::new(&std::env::args().nth(1).unwrap_or("1".to_owned()))?, Term::stdout());
    if !terminal.is_term() {
        return Err("this game needs a terminal".into());
    }
    while !game.is_won() {
        terminal.clear_screen()?;
        terminal.write_str(&game.screen(terminal.size()))?;
        game.message = "Find the objective * and reach the exit E on the last floor.".to_owned();
        let outcome = match terminal.read_key()? {
            Key::ArrowLeft | Key::Char('h') => game.walk(-1, 0),
            Key::ArrowDown | Key::Char('j') => game.walk(0, 1),
            Key::ArrowUp | Key::Char('k') => game.walk(0, -1),
            Key::ArrowRight | Key::Char('l') => game.walk(1, 0),
            Key::Enter => game.ride(),
            Key::Char('q') | Key::Escape => return Ok(terminal.write_line("")?),
            _ => Err(HELP.to_owned()),
        };
        if let Err(refusal) = outcome {
            game.message = refusal;
        }
    }
    Ok(terminal.write_line("\nYou are out, and have won.")?)
}
