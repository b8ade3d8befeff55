use std::iter::successors;

use crate::{Graph, Path, Step, VertexId};

/// A reusable breadth-first search from both ends of a path at once.
///
/// It always widens the narrower front, so it sees less of the graph than a search from one end,
/// and fails early when either end is shut in.
pub(crate) struct TwoWaySearch<'a> {
    graph: &'a Graph,
    /// Which side has reached each vertex.
    sides: Vec<Option<Side>>,
    /// For each reached vertex, the step towards its side's end.
    backs: Vec<Step>,
    reached: [Vec<VertexId>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Start,
    Goal,
}

impl<'a> TwoWaySearch<'a> {
    pub(crate) fn new(graph: &'a Graph) -> Self {
        let count = graph.vertex_count();
        Self {
            graph,
            sides: vec![None; count],
            backs: vec![Step::NOWHERE; count],
            reached: [Vec::with_capacity(count), Vec::with_capacity(count)],
        }
    }

    /// Writes a shortest path between two different vertices of the graph into `path`, or names
    /// the side that ran out of steps.
    pub(crate) fn find(
        &mut self,
        (start, goal): (VertexId, VertexId),
        path: &mut Path,
        passable: impl Fn(VertexId, Step) -> bool,
    ) -> Result<(), Side> {
        for reached in &mut self.reached {
            reached.drain(..).for_each(|vertex| self.sides[vertex.index()] = None);
        }
        for (side, end) in [(Side::Start, start), (Side::Goal, goal)] {
            self.sides[end.index()] = Some(side);
            self.backs[end.index()] = Step::NOWHERE;
            self.reached[side as usize].push(end);
        }
        let (mut start_done, mut goal_done) = (0, 0);
        loop {
            let start_front = self.reached[Side::Start as usize].len() - start_done;
            let goal_front = self.reached[Side::Goal as usize].len() - goal_done;
            let meeting = if start_front == 0 {
                return Err(Side::Start);
            } else if goal_front == 0 {
                return Err(Side::Goal);
            } else if start_front <= goal_front {
                self.widen(Side::Start, &mut start_done, &passable)
            } else {
                self.widen(Side::Goal, &mut goal_done, |to, back| {
                    passable(back.to, back.back_to(to))
                })
                .map(|(to, back)| (back.to, back.back_to(to)))
            };
            if let Some((from, step)) = meeting {
                self.trace(from, step, path);
                return Ok(());
            }
        }
    }

    /// The steps from what a side reached in the last search to the rest of the graph.
    pub(crate) fn border(&self, side: Side) -> impl Iterator<Item = &Step> {
        let steps = self.reached[side as usize].iter().flat_map(|&from| self.graph.steps(from));
        steps.filter(move |step| self.sides[step.to.index()] != Some(side))
    }

    /// Advances one side by a level. Returns a step onto the other side if there is one.
    fn widen(
        &mut self,
        side: Side,
        done: &mut usize,
        passable: impl Fn(VertexId, Step) -> bool,
    ) -> Option<(VertexId, Step)> {
        let (sides, backs) = (self.sides.as_mut_slice(), self.backs.as_mut_slice());
        let reached = &mut self.reached[side as usize];
        let front = *done..reached.len();
        *done = front.end;
        for place in front {
            let from = reached[place];
            for &step in self.graph.steps(from) {
                let owner = &mut sides[step.to.index()];
                if *owner == Some(side) || !passable(from, step) {
                    continue;
                }
                if owner.replace(side).is_some() {
                    return Some((from, step));
                }
                backs[step.to.index()] = step.back_to(from);
                reached.push(step.to);
            }
        }
        None
    }

    /// Joins the two sides' halves at a step from the start's side to the goal's.
    fn trace(&self, from: VertexId, step: Step, path: &mut Path) {
        let back =
            |vertex: VertexId| Some(self.backs[vertex.index()]).filter(|&s| s != Step::NOWHERE);
        path.restart(from);
        path.extend(successors(back(from), |step| back(step.to)));
        path.reverse();
        path.extend(successors(Some(step), |step| back(step.to)));
    }
}
