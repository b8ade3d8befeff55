use dg_core::FieldError;

use crate::Shape;
use crate::spec::GrowthSpec;

impl GrowthSpec {
    pub(super) fn check(&self) -> Result<(), FieldError> {
        if self.min_size > self.max_size {
            let allowed = format_args!("at most growth.max_size, which is {}", self.max_size);
            return Err(FieldError::new("growth.min_size", self.min_size, allowed));
        }
        let weighted = Shape::ALL.iter().filter(|&&shape| self.shapes.of(shape) > 0.0);
        match weighted.filter_map(|&shape| Some((self.side_needed(shape)?, shape))).min() {
            None => {
                Err(FieldError::new("growth.shapes", "all 0", "above 0 for at least one choice"))
            }
            Some((side, shape)) if side > self.max_size => {
                let allowed = format_args!(
                    "at least {side}, the side of the smallest {shape} that growth.min_size, \
                     growth.passage and growth.wall allow"
                );
                Err(FieldError::new("growth.max_size", self.max_size, allowed))
            }
            Some(_) => Ok(()),
        }
    }
}
