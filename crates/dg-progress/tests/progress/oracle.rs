//! The rules, played out over every state with no shortcut.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use dg_progress::graph::{EdgeId, Graph, VertexId};
use dg_progress::{ItemId, ItemKind, Move, ToggleId, Walk, World};

/// Sets of items are bit masks. The start is vertex 0, and the goal the last.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) vertices: u32,
    pub(crate) edges: Vec<Edge>,
    pub(crate) items: Vec<Item>,
    /// The levers of each toggle.
    pub(crate) toggles: Vec<Vec<u32>>,
    pub(crate) finds_secrets: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) requires: u32,
    pub(crate) one_way: bool,
    pub(crate) small: bool,
    pub(crate) secret: bool,
    pub(crate) setting: Option<(u32, bool)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) kind: ItemKind,
    pub(crate) at: u32,
    pub(crate) needs: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    pub(crate) at: u32,
    pub(crate) held: u32,
    opened: u32,
    on: u32,
}

fn members(mask: u32) -> impl Iterator<Item = ItemId> {
    (0..32).filter(move |bit| mask >> bit & 1 == 1).map(ItemId)
}

impl Game {
    pub(crate) fn graph(&self) -> Graph {
        Graph::from_pairs(self.vertices as usize, self.edges.iter().map(|e| (e.from, e.to)))
            .unwrap()
    }

    pub(crate) fn world<'a>(&self, graph: &'a Graph) -> World<'a> {
        let mut world = World::new(graph, VertexId(0), VertexId(self.vertices - 1));
        let ids: Vec<_> =
            self.items.iter().map(|item| world.add_item(item.kind, VertexId(item.at))).collect();
        for (id, item) in ids.into_iter().zip(&self.items) {
            members(item.needs).for_each(|needed| _ = world.add_need(id, needed));
        }
        for levers in &self.toggles {
            world.add_toggle(levers.iter().copied().map(VertexId));
        }
        for (id, edge) in graph.edges().zip(&self.edges) {
            members(edge.requires).for_each(|item| _ = world.lock(id, item));
            if edge.one_way {
                world.one_way(id, VertexId(edge.from));
            }
            if edge.small {
                world.lock_small(id);
            }
            if edge.secret {
                world.secret(id);
            }
            match edge.setting {
                Some((toggle, true)) => _ = world.open_while_on(id, ToggleId(toggle)),
                Some((toggle, false)) => _ = world.open_while_off(id, ToggleId(toggle)),
                None => {}
            }
        }
        world
    }

    fn mask(&self, kind: ItemKind) -> u32 {
        (0..).zip(&self.items).map(|(bit, item)| u32::from(item.kind == kind) << bit).sum()
    }

    pub(crate) fn wins(&self, state: State) -> bool {
        state.at == self.vertices - 1 && self.mask(ItemKind::Objective) & !state.held == 0
    }

    fn pick_up(&self, mut state: State) -> State {
        for _ in &self.items {
            for (bit, item) in self.items.iter().enumerate() {
                state.held |=
                    u32::from(item.at == state.at && item.needs & !state.held == 0) << bit;
            }
        }
        state
    }

    fn after(&self, mut state: State, action: Move) -> Option<State> {
        let is_legal = match action {
            Move::Flip(toggle) => {
                state.on ^= 1 << toggle.0;
                self.toggles[toggle.index()].contains(&state.at)
            }
            Move::Cross(id) => {
                let edge = &self.edges[id.index()];
                state.at = edge.other_end(state.at)?;
                state.opened |= u32::from(edge.small) << id.0;
                let keys = state.held & self.mask(ItemKind::SmallKey);
                edge.requires & !state.held == 0
                    && (self.finds_secrets || !edge.secret)
                    && state.opened.count_ones() <= keys.count_ones()
                    && edge.setting.is_none_or(|(bit, on)| (state.on >> bit & 1 == 1) == on)
            }
            _ => unreachable!(),
        };
        is_legal.then(|| self.pick_up(state))
    }

    fn successors(&self, state: State) -> impl Iterator<Item = State> {
        let crossings = (0..self.edges.len() as u32).map(EdgeId).map(Move::Cross);
        let flips = (0..self.toggles.len() as u32).map(ToggleId).map(Move::Flip);
        crossings.chain(flips).filter_map(move |action| self.after(state, action))
    }

    /// Every state, with the fewest moves to it.
    pub(crate) fn states(&self) -> BTreeMap<State, usize> {
        let mut queue = VecDeque::from([(self.pick_up(State::default()), 0)]);
        let mut moves = BTreeMap::new();
        while let Some((state, count)) = queue.pop_front() {
            if let Entry::Vacant(entry) = moves.entry(state) {
                entry.insert(count);
                queue.extend(self.successors(state).map(|next| (next, count + 1)));
            }
        }
        moves
    }

    /// Those of the states from which no play wins.
    pub(crate) fn stuck(&self, states: &BTreeMap<State, usize>) -> BTreeSet<State> {
        let mut stuck: BTreeSet<_> = states.keys().copied().filter(|&it| !self.wins(it)).collect();
        loop {
            let before = stuck.clone();
            stuck.retain(|&state| self.successors(state).all(|next| before.contains(&next)));
            if stuck == before {
                return stuck;
            }
        }
    }

    pub(crate) fn has_way_round(&self, item: ItemId) -> bool {
        self.reached_without(item).contains(&(self.vertices - 1))
    }

    /// Where first walks lead that pass no door of that item.
    pub(crate) fn reached_without(&self, item: ItemId) -> BTreeSet<u32> {
        let mut reached = BTreeSet::from([0]);
        for _ in 0..self.vertices {
            for edge in self.edges.iter().filter(|edge| edge.requires >> item.0 & 1 == 0) {
                let required = members(edge.requires).map(|id| &self.items[id.index()]);
                let mut levers = required.filter(|it| it.kind == ItemKind::Lever).map(|it| it.at);
                let lever_end = levers.find(|&at| at == edge.from || at == edge.to);
                let origins = reached.clone().into_iter();
                let origins = origins.filter(|&at| lever_end.is_none_or(|end| end == at));
                reached.extend(origins.filter_map(|at| edge.other_end(at)));
            }
        }
        reached
    }

    /// Where a walk ends. Panics unless each move is legal and rightly recorded.
    pub(crate) fn replay(&self, walk: &Walk) -> State {
        let mask = |items: &[ItemId]| items.iter().map(|item| 1 << item.0).sum::<u32>();
        let mut state = self.pick_up(State::default());
        assert_eq!(mask(&walk.gained_at_start), state.held);
        for step in &walk.steps {
            let next = self.after(state, step.action).expect("the move is legal");
            assert_eq!((step.at.0, mask(&step.gained)), (next.at, next.held & !state.held));
            state = next;
        }
        state
    }
}

impl Edge {
    fn other_end(&self, at: u32) -> Option<u32> {
        (at == self.from || (at == self.to && !self.one_way)).then(|| self.from + self.to - at)
    }
}
