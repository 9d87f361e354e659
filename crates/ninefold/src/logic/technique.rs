//! The names of the techniques.

use std::fmt;

/// Defines the enum with its names, so that each technique is listed once.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $title:literal;)*) => {
        /// A way of reasoning. It displays as its title, such as `Hidden single`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, in the order in which they are tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name for programs, such as `hidden-single`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }

        impl fmt::Display for Technique {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $title,)* })
            }
        }
    };
}

techniques! {
    /// The last empty cell of a unit.
    FullHouse = "full-house", "Full house";
    /// A digit has one place in a unit.
    HiddenSingle = "hidden-single", "Hidden single";
    /// Pointing that leaves a hidden single.
    DirectPointing = "direct-pointing", "Direct pointing";
    /// Claiming that leaves a hidden single.
    DirectClaiming = "direct-claiming", "Direct claiming";
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair = "direct-hidden-pair", "Direct hidden pair";
    /// A cell has one candidate.
    NakedSingle = "naked-single", "Naked single";
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple = "direct-hidden-triple", "Direct hidden triple";
    /// A digit's places in a box lie in one line.
    Pointing = "pointing", "Pointing";
    /// A digit's places in a line lie in one box.
    Claiming = "claiming", "Claiming";
    /// Two cells of a unit have only two digits between them.
    NakedPair = "naked-pair", "Naked pair";
    /// A digit's places in two lines lie in two crossing lines.
    XWing = "x-wing", "X-wing";
    /// Two digits of a unit have only two places between them.
    HiddenPair = "hidden-pair", "Hidden pair";
    /// As a naked pair, with three.
    NakedTriple = "naked-triple", "Naked triple";
    /// As an X-wing, with three lines.
    Swordfish = "swordfish", "Swordfish";
    /// As a hidden pair, with three.
    HiddenTriple = "hidden-triple", "Hidden triple";
    /// Either digit of a cell puts a third digit in one of two others.
    XyWing = "xy-wing", "XY-wing";
    /// As an XY-wing, where the first cell may hold the third digit too.
    XyzWing = "xyz-wing", "XYZ-wing";
    /// Four cells must not be left with two digits that could trade places.
    UniqueRectangle = "unique-rectangle", "Unique rectangle";
    /// As a unique rectangle, with six cells or more.
    UniqueLoop = "unique-loop", "Unique loop";
    /// As a naked pair, with four.
    NakedQuad = "naked-quad", "Naked quad";
    /// As an X-wing, with four lines.
    Jellyfish = "jellyfish", "Jellyfish";
    /// As a hidden pair, with four.
    HiddenQuad = "hidden-quad", "Hidden quad";
    /// The grid must not be left with two candidates everywhere.
    Bug = "bug", "Bivalue universal grave";
    /// A candidate is in no combination that two cells can hold.
    AlignedPair = "aligned-pair", "Aligned pair exclusion";
    /// A closed chain, which holds one way round or the other.
    Cycle = "cycle", "Cycle";
    /// An assumption leads to its own opposite.
    ForcingChain = "forcing-chain", "Forcing chain";
    /// As aligned pair exclusion, with three cells.
    AlignedTriple = "aligned-triple", "Aligned triple exclusion";
    /// An assumption about one digit leads to a contradiction in that digit.
    Nishio = "nishio", "Nishio";
    /// Every candidate of a cell, or place of a digit, leads to the same.
    MultipleChains = "multiple-chains", "Multiple forcing chains";
    /// Chains that build on what they have eliminated.
    DynamicChains = "dynamic-chains", "Dynamic forcing chains";
    /// Dynamic chains that also use intersections, pairs and X-wings.
    DynamicChainsPlus = "dynamic-chains-plus", "Dynamic forcing chains with patterns";
    /// No technique applies, so a digit is taken from a search.
    Trial = "trial", "Trial";
    /// Dynamic chains that use other chains as links. They are tried before a trial.
    NestedChains = "nested-chains", "Nested forcing chains";
}
