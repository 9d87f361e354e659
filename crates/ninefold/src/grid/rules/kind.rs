//! The kinds of rule, with the name and the arguments of each.

/// The numbers that a kind takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    None,
    One,
    Optional,
    /// A total, and perhaps a coefficient for each cell.
    Weighted,
    /// One digit of the grid or more.
    Digits,
    /// Digits of the grid, two by two.
    DigitPairs,
    /// A region for each cell of the grid.
    Regions,
}

/// The cells that a kind takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cells {
    None,
    /// None, but the grid must be one that can have boxes.
    NoneButBoxes,
    /// This many or more. A cell may come twice.
    AtLeast(usize),
    /// The same, but a last cell that repeats the first only closes a loop.
    Line(usize),
    Two,
    /// Two lists of equal length, one after the other.
    Halves,
    Square,
    /// A row or a column, from the clue inwards.
    FromOutside,
    /// A diagonal from edge to edge, from the clue inwards.
    Slant,
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident $name:literal $numbers:ident $cells:expr;)*) => {
        /// What a [`Rule`](super::Rule) demands. `check.rs` defines each kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind {
            $($(#[$doc])* $kind,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub fn arguments(self) -> (Numbers, Cells) {
                use Cells::*;
                const ARGUMENTS: &[(Numbers, Cells)] = &[$((Numbers::$numbers, $cells)),*];
                ARGUMENTS[self as usize]
            }
        }
    };
}

kinds! {
    Jigsaw "jigsaw" Regions None;
    NoBoxes "no-boxes" None None;
    /// Both long diagonals.
    Diagonal "diagonal" None None;
    /// From the bottom left to the top right.
    DiagonalUp "diagonal-up" None None;
    DiagonalDown "diagonal-down" None None;
    Windoku "windoku" None NoneButBoxes;
    Disjoint "disjoint" None NoneButBoxes;
    AntiKnight "anti-knight" None None;
    AntiKing "anti-king" None None;
    Nonconsecutive "nonconsecutive" None None;
    GlobalEntropy "global-entropy" None None;
    GlobalMod "global-mod" None None;
    /// A dot of either colour exempts a pair from this rule and the next.
    NegativeWhiteDot "negative-white-dot" Optional None;
    NegativeBlackDot "negative-black-dot" Optional None;
    /// Without a number, both 5 and 10. Any `xv` exempts a pair.
    NegativeXv "negative-xv" Optional None;

    ExtraRegion "extra-region" None AtLeast(1);
    /// A cell that comes twice counts twice, and does not clash with itself.
    Killer "killer" Optional AtLeast(1);
    Sum "sum" Weighted AtLeast(1);
    /// The circle, then the shaft.
    Arrow "arrow" None AtLeast(2);
    /// The length of the pill; then the pill, highest place first, and the shaft.
    PillArrow "pill-arrow" One AtLeast(3);
    DoubleArrow "double-arrow" None AtLeast(3);

    WhiteDot "white-dot" Optional Two;
    BlackDot "black-dot" Optional Two;
    Xv "xv" One Two;
    GreaterThan "greater-than" None Two;
    /// The pairs of digits that successive cells may hold.
    PairTable "pair-table" DigitPairs AtLeast(2);
    Clone "clone" None Halves;

    Odd "odd" None AtLeast(1);
    Even "even" None AtLeast(1);
    Candidates "candidates" Digits AtLeast(1);
    Maximum "maximum" None AtLeast(1);
    Minimum "minimum" None AtLeast(1);
    Quadruple "quadruple" Digits Square;
    RowIndexer "row-indexer" None AtLeast(1);
    ColumnIndexer "column-indexer" None AtLeast(1);
    BoxIndexer "box-indexer" None AtLeast(1);

    Thermo "thermo" None AtLeast(1);
    SlowThermo "slow-thermo" None AtLeast(1);
    Whisper "whisper" Optional AtLeast(1);
    Palindrome "palindrome" None AtLeast(1);
    Renban "renban" None Line(1);
    Nabner "nabner" None Line(1);
    Between "between" None AtLeast(2);
    Lockout "lockout" Optional AtLeast(2);
    RegionSum "region-sum" None Line(1);
    Entropic "entropic" None AtLeast(1);
    Modular "modular" Optional AtLeast(1);
    Zipper "zipper" None AtLeast(1);

    LittleKiller "little-killer" One Slant;
    Sandwich "sandwich" One FromOutside;
    XSum "x-sum" One FromOutside;
    Skyscraper "skyscraper" One FromOutside;
    NumberedRoom "numbered-room" One FromOutside;
}
