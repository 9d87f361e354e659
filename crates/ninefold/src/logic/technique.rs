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
            /// Every technique. Those of the scale come in the order in which a rating tries them.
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
    /// A chain of cells with the same two digits, whose ends differ.
    RemotePair = "remote-pair", "Remote pair";
    /// A digit has two places in each of two parallel lines, and one of each is level.
    Skyscraper = "skyscraper", "Skyscraper";
    /// A digit has two places in a row and in a column, and one of each shares a box.
    TwoStringKite = "two-string-kite", "Two-string kite";
    /// A digit has two places in each of any two units, and one of each sees the other.
    TurbotFish = "turbot-fish", "Turbot fish";
    /// A digit's places in a box lie in a row and a column, one of which meets a line with two.
    EmptyRectangle = "empty-rectangle", "Empty rectangle";
    /// Two cells with the same two digits cannot both take one of them.
    WWing = "w-wing", "W-wing";
    /// A candidate would force two digits into a rectangle where they could trade places.
    HiddenRectangle = "hidden-rectangle", "Hidden rectangle";
    /// An X-wing but for some places in one box.
    FinnedXWing = "finned-x-wing", "Finned X-wing";
    /// A finned X-wing in which a line has one place besides the fins.
    SashimiXWing = "sashimi-x-wing", "Sashimi X-wing";
    /// As a finned X-wing, with three lines.
    FinnedSwordfish = "finned-swordfish", "Finned swordfish";
    /// As a sashimi X-wing, with three lines.
    SashimiSwordfish = "sashimi-swordfish", "Sashimi swordfish";
    /// As a finned X-wing, with four lines.
    FinnedJellyfish = "finned-jellyfish", "Finned jellyfish";
    /// As a sashimi X-wing, with four lines.
    SashimiJellyfish = "sashimi-jellyfish", "Sashimi jellyfish";
    /// Cells of a box and of a line that crosses it have only just enough digits.
    SueDeCoq = "sue-de-coq", "Sue de Coq";
    /// A digit's linked places take two colours, one of which is true.
    SimpleColouring = "simple-colouring", "Simple colouring";
    /// An alternating inference chain of one digit.
    XChain = "x-chain", "X-chain";
    /// An alternating inference chain of cells with two candidates.
    XyChain = "xy-chain", "XY-chain";
    /// A chain of either-ors, at least one end of which is true.
    Aic = "aic", "Alternating inference chain";
    /// Such a chain in which places where a box meets a line count as one.
    GroupedAic = "grouped-aic", "Grouped alternating inference chain";
    /// Two almost locked sets cannot both have a certain digit.
    AlsXz = "als-xz", "ALS-XZ";
    /// As an XY-wing, with almost locked sets for cells.
    AlsXyWing = "als-xy-wing", "ALS-XY-wing";
    /// The last empty cell of a cage.
    CageRemainder = "cage-remainder", "Cage remainder";
    /// A digit is in no set that makes the total of a cage.
    CageSets = "cage-sets", "Cage sets";
    /// A candidate leaves the other cells of a cage no way to complete a set.
    CageArrangement = "cage-arrangement", "Cage arrangement";
    /// A digit is in every set that makes the total of a cage.
    CageDigit = "cage-digit", "Needed digit";
    /// The total of some units, less the cages inside them.
    Innies = "innies", "Innies";
    /// The cages that cover some units, less the total of those.
    Outies = "outies", "Outies";
    /// The lowest and highest digits along a thermo.
    ThermoBounds = "thermo-bounds", "Thermo bounds";
    /// The sums that an arrow can make.
    ArrowSum = "arrow-sum", "Arrow sum";
    /// A digit has no partner across a white or a black dot.
    Dot = "dot", "Dot";
    /// A candidate cannot meet some other rule.
    Clue = "clue", "Clue";
    /// A cell must differ from all places of a digit in a unit.
    LockedDigit = "locked-digit", "Locked digit";
}

/// A pattern for the techniques that only the player's style has.
macro_rules! players_own {
    () => {
        Technique::RemotePair
            | Technique::Skyscraper
            | Technique::TwoStringKite
            | Technique::TurbotFish
            | Technique::EmptyRectangle
            | Technique::WWing
            | Technique::HiddenRectangle
            | Technique::FinnedXWing
            | Technique::SashimiXWing
            | Technique::FinnedSwordfish
            | Technique::SashimiSwordfish
            | Technique::FinnedJellyfish
            | Technique::SashimiJellyfish
            | Technique::SueDeCoq
            | Technique::SimpleColouring
            | Technique::XChain
            | Technique::XyChain
            | Technique::Aic
            | Technique::GroupedAic
            | Technique::AlsXz
            | Technique::AlsXyWing
    };
}
pub(super) use players_own;

/// A pattern for the techniques that only variants have.
macro_rules! variants_own {
    () => {
        Technique::CageRemainder
            | Technique::CageSets
            | Technique::CageArrangement
            | Technique::CageDigit
            | Technique::Innies
            | Technique::Outies
            | Technique::ThermoBounds
            | Technique::ArrowSum
            | Technique::Dot
            | Technique::Clue
            | Technique::LockedDigit
    };
}
pub(super) use variants_own;

impl Technique {
    /// Whether only puzzles with variant rules have it.
    #[doc(hidden)]
    pub const fn is_for_variants(self) -> bool {
        matches!(self, variants_own!())
    }

    /// Whether ratings use it. The others belong to the [player's style](super::Style::Player), or
    /// to variants.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub const fn is_on_the_scale(self) -> bool {
        !matches!(self, players_own!()) && !self.is_for_variants()
    }
}
