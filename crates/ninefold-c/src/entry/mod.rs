//! The exported functions. Each turns its pointers into safe values first, trusting C to keep the
//! rules at the top of the header, and whatever could panic runs under `guard`.

// The header has them in this order, which the blank line keeps rustfmt from changing.
mod messages;
mod solver;
mod solving;

mod batches;
mod reasoning;
