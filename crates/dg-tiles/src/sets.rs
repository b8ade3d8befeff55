/// Union-find. A set's representative is its lowest member.
pub(crate) struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    pub(crate) fn new(count: usize) -> Sets {
        Sets { parents: (0..count as u32).collect() }
    }

    /// Adds members, each in a set of its own, until there are that many.
    pub(crate) fn grow_to(&mut self, count: usize) {
        self.parents.extend(self.parents.len() as u32..count as u32);
    }

    /// How many sets there are.
    pub(crate) fn count(&self) -> usize {
        self.parents.iter().zip(0..).filter(|&(&parent, member)| parent == member).count()
    }

    /// A quicker [`join`](Self::join), for a `single` that is alone in its set and above `member`.
    #[inline]
    pub(crate) fn adopt(&mut self, member: usize, single: usize) {
        self.parents[single] = self.parents[member];
    }

    #[inline]
    pub(crate) fn find(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Returns whether they were apart.
    #[inline]
    pub(crate) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }

    /// The number of each member's set, counting sets in the order of their first members.
    pub(crate) fn into_labels(mut self) -> (Vec<u32>, usize) {
        let mut count = 0;
        for member in 0..self.parents.len() {
            let parent = self.parents[member] as usize;
            // A parent is lower, so it holds its label by now.
            self.parents[member] = if parent == member { count } else { self.parents[parent] };
            count += u32::from(parent == member);
        }
        (self.parents, count as usize)
    }
}
