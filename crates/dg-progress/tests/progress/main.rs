//! Worlds drawn by hand, random ones against brute force, and large ones.

mod drawn;
mod large;
mod oracle;
mod random;
