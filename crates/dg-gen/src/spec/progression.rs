dg_core::settings! {
    /// Locks, and what opens them. Every dungeon is proved to be winnable from every state that a
    /// player can reach.
    pub struct ProgressionSpec {
        /// Gates that a key opens. A gate locks every way to the exit, and its key lies before it.
        keys: u32 = 0, in 0..=1000;
        /// Gates that a switch opens.
        switches: u32 = 0, in 0..=1000;
        /// Goals in side rooms that must all be held to win. Later ones may need earlier ones.
        objectives: u32 = 0, in 0..=1000;
        /// Small-key doors that every way to the exit passes, with as many small keys.
        small_keys: u32 = 0, in 0..=1000;
        /// Dead ends behind a small-key door, with as many small keys. They hold nothing that is
        /// needed to win, and no order of spending small keys traps the player.
        vaults: u32 = 0, in 0..=10_000;
        /// Loop corridors that lead only back toward the start. They outrank `network.loop_density`.
        shortcuts: u32 = 0, in 0..=10_000;
        /// Loop corridors that are barred until a lever at their deeper end is pulled, and then
        /// stay open both ways. They outrank `network.loop_density`.
        bolts: u32 = 0, in 0..=10_000;
        /// Corridors behind secret doors: into a dead end with a prize, or closing a loop. The
        /// game can be won without any.
        secrets: u32 = 0, in 0..=10_000;
    }
}

impl ProgressionSpec {
    pub(crate) fn gates(&self) -> usize {
        (self.keys + self.switches) as usize
    }
}
