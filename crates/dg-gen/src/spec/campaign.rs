use super::DungeonSpec;
use super::progression::ProgressionSpec;

dg_core::settings! {
    /// Several floors in one graph. Stairs join each exit to the next floor's start.
    pub struct CampaignSpec {
        /// A dungeon spec for each floor, 1 to 64 of them. Their `progression` must stay empty.
        floors: Vec<DungeonSpec> = vec![DungeonSpec::default(); 3];
        /// Further links between rooms of neighbouring floors.
        lifts: u32 = 0, in 0..=1000;
        /// The locks of the whole campaign. A key may lie on another floor than its gate.
        progression: ProgressionSpec = ProgressionSpec::default();
    }
}
