//! Tests of the public interface, in one binary so that they link once.

mod bad_input;
mod large;
mod oracles;
mod planarity;
mod properties;
mod spectrum;
