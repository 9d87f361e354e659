//! How far the three columns of a stack have been put in order.
//!
//! Columns that have been blank so far come first, and may still trade places. A column gets its
//! place with its first given: as far right as it can go, since a blank counts lowest.

pub const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// ```text
/// 4..3                                2..0
/// how many columns have their place   which of the ORDERS they are in
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack(u8);

/// What a row's givens in a stack lead to.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Step {
    /// How many blanks come before the first given.
    pub blanks: u8,
    /// Columns that get their first given together may go in any order, so there is a choice.
    pub count: u8,
    stacks: [Stack; 8],
}

impl Step {
    #[inline(always)]
    pub fn stack(&self, choice: u8) -> Stack {
        self.stacks[usize::from(choice & 7)]
    }
}

static STEPS: [[Step; 8]; 32] = {
    let mut steps = [[Step { blanks: 0, count: 0, stacks: [Stack(0); 8] }; 8]; 32];
    let mut index = 0;
    while index < 32 * 8 {
        if index / 8 % 8 < ORDERS.len() {
            steps[index / 8][index % 8] = Stack((index / 8) as u8).worked_out(index as u8 % 8);
        }
        index += 1;
    }
    steps
};

impl Stack {
    #[inline(always)]
    pub const fn order(self) -> [u8; 3] {
        // The two last are never used, and spare a check of bounds.
        const PADDED: [[u8; 3]; 8] =
            [ORDERS[0], ORDERS[1], ORDERS[2], ORDERS[3], ORDERS[4], ORDERS[5], [0; 3], [0; 3]];
        PADDED[(self.0 & 7) as usize]
    }

    /// Whether it has been blank so far.
    #[inline(always)]
    pub fn is_blank(self) -> bool {
        self.0 == 0
    }

    /// Bit n of `givens` stands for the stack's column n in the old grid.
    #[inline(always)]
    pub fn step(self, givens: u8) -> &'static Step {
        &STEPS[usize::from(self.0 & 31)][usize::from(givens & 7)]
    }

    const fn worked_out(self, givens: u8) -> Step {
        let (old, free) = (self.order(), 3 - (self.0 >> 3) as usize);
        let mut step = Step { blanks: 0, count: 0, stacks: [Self(0); 8] };
        let mut index = 0;
        while index < ORDERS.len() {
            let (new, mut place, mut blanks, mut in_front, mut fits) =
                (ORDERS[index], 0, 0, 0, true);
            while place < 3 {
                let is_given = givens >> new[place] & 1 == 1;
                in_front += (in_front == place && !is_given) as usize;
                if place >= free {
                    fits &= new[place] == old[place];
                } else if !is_given {
                    // The blanks come first, and in one order only.
                    fits &= blanks == place && (place == 0 || new[place - 1] < new[place]);
                    blanks += 1;
                }
                place += 1;
            }
            if fits {
                step.stacks[step.count as usize] = Self(((3 - blanks) << 3 | index) as u8);
                (step.blanks, step.count) = (in_front as u8, step.count + 1);
            }
            index += 1;
        }
        step
    }
}
