//! The rules in a player's words.

use super::{Kind, Layout, Rule};

impl Rule {
    /// What players call it, in the middle of a sentence.
    pub(crate) fn title(&self) -> &'static str {
        match self.kind {
            Kind::Jigsaw => "region",
            Kind::NoBoxes => "no-boxes rule",
            Kind::Diagonal | Kind::DiagonalUp | Kind::DiagonalDown => "diagonal",
            Kind::Windoku => "window",
            Kind::Disjoint => "disjoint group",
            Kind::AntiKnight => "anti-knight rule",
            Kind::AntiKing => "anti-king rule",
            Kind::Nonconsecutive => "nonconsecutive rule",
            Kind::GlobalEntropy => "entropy rule",
            Kind::GlobalMod => "remainder rule",
            Kind::NegativeWhiteDot => "rule that all white dots are shown",
            Kind::NegativeBlackDot => "rule that all black dots are shown",
            Kind::NegativeXv => "rule that all pair sums are shown",
            Kind::ExtraRegion => "extra region",
            Kind::Killer => "cage",
            Kind::Sum => "sum area",
            Kind::Arrow => "arrow",
            Kind::PillArrow => "pill arrow",
            Kind::DoubleArrow => "double arrow",
            Kind::WhiteDot => "white dot",
            Kind::BlackDot => "black dot",
            Kind::Xv => match *self.numbers {
                [10] => "X",
                [5] => "V",
                _ => "pair sum",
            },
            Kind::GreaterThan => "greater-than sign",
            Kind::PairTable => "pair line",
            Kind::Clone => "clone",
            Kind::Odd => "odd cell",
            Kind::Even => "even cell",
            Kind::Candidates => "list of digits",
            Kind::Maximum => "maximum cell",
            Kind::Minimum => "minimum cell",
            Kind::Quadruple => "quadruple",
            Kind::RowIndexer => "row indexer",
            Kind::ColumnIndexer => "column indexer",
            Kind::BoxIndexer => "box indexer",
            Kind::Thermo => "thermo",
            Kind::SlowThermo => "slow thermo",
            Kind::Whisper => "whisper line",
            Kind::Palindrome => "palindrome",
            Kind::Renban => "renban line",
            Kind::Nabner => "nabner line",
            Kind::Between => "between line",
            Kind::Lockout => "lockout line",
            Kind::RegionSum => "region sum line",
            Kind::Entropic => "entropic line",
            Kind::Modular => "modular line",
            Kind::Zipper => "zipper line",
            Kind::LittleKiller => "little killer",
            Kind::Sandwich => "sandwich",
            Kind::XSum => "X-sum",
            Kind::Skyscraper => "skyscraper clue",
            Kind::NumberedRoom => "numbered room",
        }
    }

    /// One sentence that states its kind of rule. It leaves out what each clue shows for itself,
    /// such as a total.
    pub(crate) fn statement(&self, side: usize) -> String {
        let number = self.number(side);
        let thirds = || {
            let third = (side + 1) / 3;
            let span =
                |from, to| if from == to { format!("{to}") } else { format!("{from}–{to}") };
            let [low, high] = [span(1, third), span(side - third + 1, side)];
            let middle = span(third + 1, side - third);
            format!("a low ({low}), a middle ({middle}) and a high digit ({high})")
        };
        let fixed = match self.kind {
            Kind::Jigsaw => "Each outlined region holds every digit once.",
            Kind::NoBoxes => NO_BOXES,
            Kind::Diagonal => "No digit repeats on either long diagonal.",
            Kind::DiagonalUp => "No digit repeats on the long diagonal that rises from the left.",
            Kind::DiagonalDown => "No digit repeats on the long diagonal that falls from the left.",
            Kind::Windoku => "Each shaded window holds every digit once.",
            Kind::Disjoint => "Cells at the same place in their boxes hold different digits.",
            Kind::AntiKnight => "Cells a knight's move apart hold different digits.",
            Kind::AntiKing => "Cells a king's move apart hold different digits.",
            Kind::Nonconsecutive => "Digits in cells that share an edge do not differ by 1.",
            Kind::GlobalEntropy => return format!("Each 2×2 block has {}.", thirds()),
            Kind::GlobalMod => "Each 2×2 block has all three remainders of a division by 3.",
            Kind::NegativeWhiteDot => {
                return format!("Adjacent digits without a dot do not differ by {number}.");
            }
            Kind::NegativeBlackDot => {
                return format!("Adjacent digits without a dot are not in the ratio 1:{number}.");
            }
            Kind::NegativeXv if self.numbers.is_empty() => {
                "Adjacent digits without an X or a V do not add up to 5 or 10."
            }
            Kind::NegativeXv => {
                return format!("Adjacent digits without an X or a V do not add up to {number}.");
            }

            Kind::ExtraRegion => "No digit repeats in an extra region.",
            Kind::Killer => "The digits in a cage differ, and add up to the total in its corner.",
            Kind::Sum if self.numbers.iter().skip(1).any(|&factor| factor != 1) => {
                "The digits in a sum area, each times its factor, add up to its total, and may repeat."
            }
            Kind::Sum => "The digits in a sum area add up to its total, and may repeat.",
            Kind::Arrow => "The digits along an arrow add up to the digit in its circle.",
            Kind::PillArrow => "The digits along a pill arrow add up to the number in its pill.",
            Kind::DoubleArrow => {
                "The digits along a double arrow have the same sum as those in its two circles."
            }

            Kind::WhiteDot if number == 1 => "Digits joined by a white dot differ by 1.",
            Kind::WhiteDot => "Digits joined by a numbered white dot differ by that number.",
            Kind::BlackDot if number == 2 => {
                "Of two digits joined by a black dot, one is twice the other."
            }
            Kind::BlackDot => {
                "Of two digits joined by a numbered black dot, one is that many times the other."
            }
            Kind::Xv if number == 10 => "Digits joined by an X add up to 10.",
            Kind::Xv if number == 5 => "Digits joined by a V add up to 5.",
            Kind::Xv => "Digits joined by a pair sum add up to it.",
            Kind::GreaterThan => "A greater-than sign points at the smaller digit.",
            Kind::PairTable => return self.pair_statement(side as i32),
            Kind::Clone => "The two parts of a clone hold the same digits, cell by cell.",

            Kind::Odd => "An odd cell holds an odd digit.",
            Kind::Even => "An even cell holds an even digit.",
            Kind::Candidates => "A cell with a list of digits holds one of them.",
            Kind::Maximum => "A maximum cell is greater than the unmarked cells beside it.",
            Kind::Minimum => "A minimum cell is less than the unmarked cells beside it.",
            Kind::Quadruple => "The digits of a quadruple occur in the four cells round it.",
            Kind::RowIndexer => {
                "A row indexer gives the row in which its column holds its own row's number."
            }
            Kind::ColumnIndexer => {
                "A column indexer gives the column in which its row holds its own column's number."
            }
            Kind::BoxIndexer => {
                "A box indexer gives the place at which its box holds its own place's number."
            }

            Kind::Thermo => "The digits on a thermo rise from its bulb.",
            Kind::SlowThermo => "The digits on a slow thermo rise or stay the same from its bulb.",
            Kind::Whisper => {
                return format!("Neighbours on a whisper line differ by {number} or more.");
            }
            Kind::Palindrome => "A palindrome reads the same from both ends.",
            Kind::Renban => "A renban line holds consecutive digits, in any order.",
            Kind::Nabner => "Any two digits on a nabner line differ by 2 or more.",
            Kind::Between => "The digits on a between line lie strictly between those at its ends.",
            Kind::Lockout => {
                return format!(
                    "The ends of a lockout line differ by {number} or more, and its other digits \
                     are below both or above both."
                );
            }
            Kind::RegionSum => "Thick borders cut a region sum line into pieces with the same sum.",
            Kind::Entropic => {
                return format!(
                    "Any three successive cells on an entropic line have {}.",
                    thirds()
                );
            }
            Kind::Modular => {
                return format!(
                    "Any {number} successive digits on a modular line leave different remainders \
                     when divided by {number}."
                );
            }
            Kind::Zipper => {
                "On a zipper line, digits equally far from the middle have the same sum, which a \
                 middle cell holds."
            }

            Kind::LittleKiller => {
                "A little killer is the sum of the diagonal that it points along, where digits may repeat."
            }
            Kind::Sandwich => {
                return format!(
                    "A sandwich is the sum of the digits between 1 and {side} in its row or column."
                );
            }
            Kind::XSum => {
                "An X-sum is the sum of the nearest X digits, where X is the first of them."
            }
            Kind::Skyscraper => {
                "A skyscraper clue counts the digits that are greater than all nearer to it."
            }
            Kind::NumberedRoom => {
                "A numbered room is the digit in the Xth cell from it, where X is the nearest digit."
            }
        };
        fixed.to_owned()
    }

    /// Lists the pairs that a table allows, or those that it forbids if they are fewer.
    fn pair_statement(&self, side: i32) -> String {
        let all = (1..=side).flat_map(|first| (1..=side).map(move |next| [first, next]));
        let (allowed, forbidden): (Vec<_>, Vec<_>) =
            all.partition(|pair| self.numbers.chunks(2).any(|listed| listed == pair));
        let forbids = allowed.is_empty() || (1..allowed.len()).contains(&forbidden.len());
        let (which, pairs) = if forbids { ("none", forbidden) } else { ("one", allowed) };
        let pairs = String::from_iter(pairs.iter().map(|[first, next]| format!(" {first},{next}")));
        format!("Along a pair line, each digit and the next are {which} of{pairs}.")
    }
}

const NO_BOXES: &str = "There are no boxes.";

impl Layout<'_> {
    /// The distinct statements of the rules, each as `worded` gives it, in the order of their kinds.
    pub fn statements(self, worded: &dyn Fn(&Rule) -> String) -> Vec<String> {
        let of_kind = |kind: Kind| self.rules.iter().filter(move |rule| rule.kind == kind);
        let has = |kind: Kind| of_kind(kind).next().is_some();
        let mut statements = Vec::new();
        if !self.has_boxes() && !has(Kind::Jigsaw) {
            statements.push(NO_BOXES.to_owned());
        }
        for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::NoBoxes) {
            for statement in of_kind(kind).map(worded) {
                if !statements.contains(&statement) {
                    statements.push(statement);
                }
            }
        }
        let white =
            has(Kind::WhiteDot) && !has(Kind::NegativeWhiteDot) && !has(Kind::Nonconsecutive);
        let black = has(Kind::BlackDot) && !has(Kind::NegativeBlackDot);
        let sums = has(Kind::Xv) && !has(Kind::NegativeXv);
        let unshown = [
            (white && black, "dots"),
            (white && !black, "white dots"),
            (black && !white, "black dots"),
            (sums, "Xs and Vs"),
        ];
        for (_, marks) in unshown.iter().filter(|(applies, _)| *applies) {
            statements.push(format!("Not all possible {marks} are shown."));
        }
        statements
    }
}
