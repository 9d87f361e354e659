//! Ninefold for C. The comments of `status` and `entry` become `include/ninefold.h`.

mod batch;
#[allow(unsafe_code, reason = "C calls these by name, with raw pointers")]
mod entry;
mod failure;
#[allow(unsafe_code, reason = "the one place that follows the caller's pointers")]
mod pointers;
mod settings;
mod status;
