//! Which instructions the CPU has, found out once at run time.

use std::sync::OnceLock;

use super::Kernel;
use super::portable::Portable;
#[cfg(target_arch = "x86_64")]
use super::x86::{Avx2, Avx512};

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Level {
    /// The widest level that the CPU has and `NINEFOLD_SIMD` allows.
    pub fn best() -> Self {
        static BEST: OnceLock<Level> = OnceLock::new();
        *BEST.get_or_init(|| Self::up_to(&std::env::var("NINEFOLD_SIMD").unwrap_or_default()))
    }

    fn up_to(cap: &str) -> Self {
        Self::available()
            .reduce(|best, wider| if best.name().eq_ignore_ascii_case(cap) { best } else { wider })
            .unwrap_or(Self(Instructions::Portable))
    }

    /// Every level that the CPU has, narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::is_available().then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::is_available().then_some(Instructions::Avx512),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
        }
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Instructions::Portable => kernel.run::<Portable>(),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => kernel.run::<Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => kernel.run::<Avx512>(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_selects_its_level_and_anything_else_the_widest() {
        for level in Level::available() {
            assert_eq!(Level::up_to(level.name()), level);
        }
        assert_eq!(Some(Level::up_to("")), Level::available().last());
    }
}
