//! Sets of digits as masks.

use wide::u16x16;

/// ```text
/// bit    15 … 2 1 0
/// digit  16 … 3 2 1
/// ```
pub(super) type Digits = u16;

/// For each byte, how many bits it has and the sum of the digits that they stand for. Not every
/// target can count bits quickly.
const BYTES: [[u8; 2]; 256] = {
    let (mut table, mut byte) = ([[0; 2]; 256], 1_usize);
    while byte < 256 {
        let [count, sum] = table[byte & (byte - 1)];
        table[byte] = [count + 1, sum + byte.trailing_zeros() as u8 + 1];
        byte += 1;
    }
    table
};

#[inline(always)]
pub(super) fn count(digits: Digits) -> usize {
    let [low, high] = digits.to_le_bytes();
    usize::from(BYTES[usize::from(low)][0] + BYTES[usize::from(high)][0])
}

#[inline(always)]
pub(super) fn sum(digits: Digits) -> i32 {
    let [low, high] = digits.to_le_bytes();
    let (low, high) = (BYTES[usize::from(low)], BYTES[usize::from(high)]);
    i32::from(low[1] + high[1] + 8 * high[0])
}

/// Whether there is one digit at most.
#[inline(always)]
pub(super) fn is_fixed(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline(always)]
pub(super) fn lowest(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline(always)]
pub(super) fn highest(digits: Digits) -> i32 {
    16 - digits.leading_zeros() as i32
}

#[inline(always)]
pub(super) fn only_lowest(digits: Digits) -> Digits {
    digits & digits.wrapping_neg()
}

/// The digits from 1 to `last`, which may be any number.
#[inline(always)]
pub(super) fn up_to(last: i32) -> Digits {
    ((1_u32 << last.clamp(0, 16)) - 1) as Digits
}

/// Empty if `digit` is none.
#[inline(always)]
pub(super) fn only(digit: i32) -> Digits {
    1_u16.unbounded_shl((digit - 1) as u32)
}

/// Turns each digit `d` into `17 - d`.
#[inline(always)]
pub(super) fn mirrored(digits: Digits) -> Digits {
    digits.reverse_bits()
}

/// Adds `amount` to each digit, and drops what is then no digit.
#[inline(always)]
pub(super) fn raised(digits: Digits, amount: i32) -> Digits {
    (u64::from(digits) << (amount.clamp(-16, 16) + 16) >> 16) as Digits
}

/// A bit for each lane that has one of `digits`.
#[inline(always)]
pub(super) fn lanes_that_meet(lanes: u16x16, digits: Digits) -> u16 {
    !(lanes & u16x16::splat(digits)).simd_eq(u16x16::ZERO).to_bitmask() as u16
}

/// Each digit as a mask of its own, the lowest first.
#[inline(always)]
pub(super) fn each(mut digits: Digits) -> impl Iterator<Item = Digits> + Clone {
    std::iter::from_fn(move || {
        let digit = only_lowest(digits);
        digits ^= digit;
        (digit != 0).then_some(digit)
    })
}

/// Those of `digits` for which `holds` is true.
pub(super) fn such_that(digits: Digits, holds: impl Fn(i32) -> bool) -> Digits {
    each(digits).filter(|&digit| holds(lowest(digit))).fold(0, |all, digit| all | digit)
}

/// Visits every set of `size` digits from `pool` whose sum is `total`.
pub(crate) fn sets_with_sum(pool: Digits, size: usize, total: i32, visit: &mut dyn FnMut(Digits)) {
    fn extend(chosen: Digits, pool: Digits, size: i32, total: i32, visit: &mut dyn FnMut(Digits)) {
        if size == 1 {
            if pool & only(total) != 0 {
                visit(chosen | only(total));
            }
            return;
        }
        let staircase = size * (size - 1) / 2;
        for digit in each(pool) {
            let value = lowest(digit);
            if size * value + staircase > total {
                break;
            } else if value + (size - 1) * (highest(pool) + 1) - staircase >= total {
                extend(chosen | digit, pool & !up_to(value), size - 1, total - value, visit);
            }
        }
    }
    match size {
        0 if total == 0 => visit(0),
        0 => {}
        _ => extend(0, pool, size as i32, total, visit),
    }
}
