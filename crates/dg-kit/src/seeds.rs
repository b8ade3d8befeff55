use std::num::NonZeroUsize;
use std::ops::Range;

/// A range of seeds, and the threads that may work on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seeds {
    /// The seeds.
    pub range: Range<u64>,
    /// `None` is a thread for each core. Without the `threads` feature, or where the system gives
    /// no threads, the caller's does all the work.
    pub threads: Option<NonZeroUsize>,
}

impl Seeds {
    /// Those seeds, on every core.
    pub fn new(range: Range<u64>) -> Seeds {
        Seeds { range, threads: None }
    }

    /// Does `work` for every seed and hands the results to `take` in seed order, until it fails.
    /// Only a few hundred results a thread are held at a time, so keep them small.
    pub fn for_each<T: Send, E>(
        &self,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(u64, T) -> Result<(), E>,
    ) -> Result<(), E> {
        #[cfg(feature = "threads")]
        if let Some(pool) = self.pool() {
            return self.in_batches(&pool, work, take);
        }
        self.range.clone().try_for_each(|seed| take(seed, work(seed)))
    }
}

#[cfg(feature = "threads")]
impl Seeds {
    /// Enough that threads seldom wait for each other at the end of a batch.
    const BATCH_A_THREAD: usize = 512;

    fn pool(&self) -> Option<rayon::ThreadPool> {
        let wanted = self.threads.or_else(|| std::thread::available_parallelism().ok())?;
        let threads = self.range.clone().take(wanted.get()).count();
        (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
    }

    fn in_batches<T: Send, E>(
        &self,
        pool: &rayon::ThreadPool,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(u64, T) -> Result<(), E>,
    ) -> Result<(), E> {
        use rayon::prelude::*;

        let size = Self::BATCH_A_THREAD * pool.current_num_threads();
        let mut results = Vec::new();
        for first in self.range.clone().step_by(size) {
            let length = (self.range.end - first).min(size as u64) as usize;
            // Each seed can be stolen on its own: one may cost thirty times another.
            let seeds = (0..length).into_par_iter().with_max_len(1).map(|n| first + n as u64);
            pool.install(|| seeds.map(&work).collect_into_vec(&mut results));
            (results.drain(..).zip(0..)).try_for_each(|(result, n)| take(first + n, result))?;
        }
        Ok(())
    }
}
