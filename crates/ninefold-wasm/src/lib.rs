//! The functions under the npm package. The TypeScript in `js/` gives them their types.

#[cfg(feature = "small")]
mod api;
mod failure;
mod search;
#[cfg(feature = "solver")]
mod solver;
mod tray;
