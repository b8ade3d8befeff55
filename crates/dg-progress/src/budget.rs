use crate::WorldError;

/// The work left for one question. A step is a look at one door, or a byte of a stored state, so
/// the budget bounds memory as well as time.
pub(crate) struct Budget {
    whole: u64,
    left: u64,
}

/// What it costs to file a state or a move, beside its own bytes.
pub(crate) const STEPS_A_RECORD: usize = 64;

impl Budget {
    pub(crate) fn new(steps: u64) -> Budget {
        Budget { whole: steps, left: steps }
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), WorldError> {
        let left = self.left.checked_sub(steps as u64);
        self.left = left.ok_or(WorldError::BudgetExhausted { budget: self.whole })?;
        Ok(())
    }
}
