/// A list for each of some keys, all in one block of memory.
pub(crate) struct Lists<T> {
    starts: Vec<usize>,
    values: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// Each list keeps the order of `pairs`, whose keys must be below `keys`.
    pub(crate) fn new(keys: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Lists<T> {
        let mut starts = vec![0; keys + 2];
        pairs.clone().for_each(|(key, _)| starts[key + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let filler = pairs.clone().next();
        let mut values = filler.map_or(Vec::new(), |(_, value)| vec![value; starts[keys + 1]]);
        // Filling a list moves the entry after its key's from its start to its end.
        pairs.for_each(|(key, value)| {
            values[starts[key + 1]] = value;
            starts[key + 1] += 1;
        });
        Lists { starts, values }
    }

    pub(crate) fn of(&self, key: usize) -> &[T] {
        &self.values[self.starts[key]..self.starts[key + 1]]
    }

    pub(crate) fn total(&self) -> usize {
        self.values.len()
    }
}
