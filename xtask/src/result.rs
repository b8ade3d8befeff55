/// What every chore returns. An error is only ever shown.
pub(crate) type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
