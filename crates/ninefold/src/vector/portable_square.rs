//! A [`Square`] on any CPU.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

use bytemuck::cast;
use wide::{i16x8, u16x8, u64x2};

use super::Square;

#[derive(Clone, Copy)]
pub(super) struct PortableSquare([u16x8; 2]);

macro_rules! forward {
    ($($trait:ident :: $method:ident),*) => {$(
        impl $trait for PortableSquare {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}

forward!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor, Add::add);

impl Not for PortableSquare {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

impl Square for PortableSquare {
    #[inline(always)]
    fn from_array(numbers: [u16; 16]) -> Self {
        Self(cast(numbers))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        cast(self.0)
    }

    #[inline(always)]
    fn any(self) -> bool {
        cast::<_, u128>(self.0[0] | self.0[1]) != 0
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self([self.0[0].simd_eq(u16x8::ZERO), self.0[1].simd_eq(u16x8::ZERO)])
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SSE2 has only the signed kind.
        let ([a, b], [c, d]): ([i16x8; 2], [i16x8; 2]) = (cast(self.0), cast(other.0));
        Self(cast([a.max(c), b.max(d)]))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self([self.0[0] >> bits, self.0[1] >> bits])
    }

    #[inline(always)]
    fn rotate_left(self) -> Self {
        let [top, bottom]: [u64x2; 2] = cast(self.0);
        let (down, up) = if cfg!(target_endian = "little") { (16, 48) } else { (48, 16) };
        Self(cast([top >> down | top << up, bottom >> down | bottom << up]))
    }

    #[inline(always)]
    fn rotate_up(self) -> Self {
        let [a, b, c, d]: [u64; 4] = cast(self.0);
        Self(cast([u64x2::from_array([b, c]), u64x2::from_array([d, a])]))
    }
}
