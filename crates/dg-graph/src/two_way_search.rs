use std::iter::successors;

use crate::{EdgeId, Graph, Path, Step, VertexId};

/// A reusable breadth-first search from both ends of a path at once.
///
/// It always widens the narrower front, so it sees less of the graph than a search from one end,
/// and fails early when either end is shut in.
pub(crate) struct TwoWaySearch<'a> {
    graph: &'a Graph,
    marks: Vec<Mark>,
    reached: [Vec<VertexId>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Start,
    Goal,
}

/// Which side reached a vertex, in the low two bits, and by which edge, in the rest. The search
/// waits on memory, so one small table is much faster than two.
#[derive(Clone, Copy, PartialEq)]
struct Mark(u32);

impl Mark {
    const UNSEEN: Self = Self(2);
    /// Stands for the edge at the two ends. No graph has it.
    const NO_EDGE: EdgeId = EdgeId(u32::MAX >> 2);

    #[inline]
    fn new(side: Side, edge: EdgeId) -> Self {
        Self(edge.0 << 2 | side as u32)
    }

    #[inline]
    fn is_on(self, side: Side) -> bool {
        self.0 & 3 == side as u32
    }

    fn edge(self) -> EdgeId {
        EdgeId(self.0 >> 2)
    }
}

impl<'a> TwoWaySearch<'a> {
    pub(crate) fn new(graph: &'a Graph) -> Self {
        let count = graph.vertex_count();
        Self {
            graph,
            marks: vec![Mark::UNSEEN; count],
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
        self.clear();
        for (side, end) in [(Side::Start, start), (Side::Goal, goal)] {
            self.marks[end.index()] = Mark::new(side, Mark::NO_EDGE);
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
        steps.filter(move |step| !self.marks[step.to.index()].is_on(side))
    }

    fn clear(&mut self) {
        let [start, goal] = &mut self.reached;
        // After a wide search, one sweep is quicker than picking out each vertex.
        if 16 * (start.len() + goal.len()) > self.marks.len() {
            self.marks.fill(Mark::UNSEEN);
        } else {
            start.iter().chain(&*goal).for_each(|vertex| self.marks[vertex.index()] = Mark::UNSEEN);
        }
        start.clear();
        goal.clear();
    }

    /// Advances one side by a level. Returns a step onto the other side if there is one.
    fn widen(
        &mut self,
        side: Side,
        done: &mut usize,
        passable: impl Fn(VertexId, Step) -> bool,
    ) -> Option<(VertexId, Step)> {
        let (graph, marks) = (self.graph, self.marks.as_mut_slice());
        let reached = &mut self.reached[side as usize];
        let front = *done..reached.len();
        *done = front.end;
        for place in front {
            let from = reached[place];
            for &step in graph.steps(from) {
                let mark = &mut marks[step.to.index()];
                if mark.is_on(side) || !passable(from, step) {
                    continue;
                }
                if *mark != Mark::UNSEEN {
                    return Some((from, step));
                }
                *mark = Mark::new(side, step.edge);
                reached.push(step.to);
            }
        }
        None
    }

    /// Joins the two sides' halves at a step from the start's side to the goal's.
    fn trace(&self, from: VertexId, step: Step, path: &mut Path) {
        let back = |vertex: VertexId| {
            let edge = self.marks[vertex.index()].edge();
            let (a, b) = self.graph.ends(edge)?;
            Some(Step { edge, to: if a == vertex { b } else { a } })
        };
        path.restart(from);
        path.extend(successors(back(from), |step| back(step.to)));
        path.reverse();
        path.extend(successors(Some(step), |step| back(step.to)));
    }
}
