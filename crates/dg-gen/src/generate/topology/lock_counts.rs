use super::cut::Cut;
use crate::Requirement;
use crate::error::Shortfall;
use crate::spec::ProgressionSpec;

/// How many places for each part of `progression` are wanted, or were found.
#[derive(Clone, Copy, Default)]
pub(crate) struct LockCounts {
    /// Cuts for keys and switches. Any number of them can share one.
    pub(crate) gates: usize,
    pub(crate) small_keys: usize,
    pub(crate) vaults: usize,
    pub(crate) shortcuts: usize,
    pub(crate) bolts: usize,
    pub(crate) secrets: usize,
}

impl LockCounts {
    pub(crate) fn of(spec: &ProgressionSpec) -> LockCounts {
        LockCounts {
            gates: spec.gates(),
            small_keys: spec.small_keys as usize,
            vaults: spec.vaults as usize,
            shortcuts: spec.shortcuts as usize,
            bolts: spec.bolts as usize,
            secrets: spec.secrets as usize,
        }
    }

    /// Those for gates and small-key doors.
    pub(crate) fn of_cuts(cuts: &[Cut]) -> LockCounts {
        let small_keys = cuts.iter().filter(|&&cut| cut == Cut::SmallKey).count();
        LockCounts { gates: cuts.len() - small_keys, small_keys, ..LockCounts::default() }
    }

    /// Fails unless these places hold all the locks of `spec`.
    pub(crate) fn demand(self, spec: &ProgressionSpec) -> Result<(), Shortfall> {
        let wanted = LockCounts::of(spec);
        Requirement::SmallKeys.demand(wanted.small_keys, self.small_keys)?;
        Requirement::Vaults.demand(wanted.vaults, self.vaults)?;
        Requirement::Bolts.demand(wanted.bolts, self.bolts)?;
        Requirement::Shortcuts.demand(wanted.shortcuts, self.shortcuts)?;
        Requirement::Secrets.demand(wanted.secrets, self.secrets)?;
        // Any number of gates can share one cut.
        if self.gates == 0 {
            Requirement::Keys.demand(spec.keys as usize, 0)?;
            Requirement::Switches.demand(spec.switches as usize, 0)?;
        }
        Ok(())
    }

    pub(crate) fn ways_back(self) -> usize {
        self.shortcuts + self.bolts
    }

    pub(crate) fn map(self, change: impl Fn(usize) -> usize) -> LockCounts {
        self.zip(self, |count, _| change(count))
    }

    pub(crate) fn zip(self, other: Self, combine: impl Fn(usize, usize) -> usize) -> LockCounts {
        LockCounts {
            gates: combine(self.gates, other.gates),
            small_keys: combine(self.small_keys, other.small_keys),
            vaults: combine(self.vaults, other.vaults),
            shortcuts: combine(self.shortcuts, other.shortcuts),
            bolts: combine(self.bolts, other.bolts),
            secrets: combine(self.secrets, other.secrets),
        }
    }
}
