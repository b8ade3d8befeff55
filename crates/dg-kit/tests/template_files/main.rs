//! Hand-made rooms from text, Tiled and LDtk.
#![cfg(feature = "template-files")]

mod reading;
mod rooms;
mod stamping;
