//! How `hint` and `explain` reason.

use ninefold::logic::{Approach, Marks, Style};

use super::values::by_name;

#[derive(clap::Args, Clone, Copy)]
pub struct Reasoning {
    /// What your pencil marks mean: all that a cell may hold, or notes, which are never wrong and
    /// are used only if every empty cell has some and a solution fits them
    #[arg(
        long,
        value_name = "MEANING",
        default_value = Marks::default().name(),
        value_parser = by_name(Marks::ALL.to_vec(), Marks::name)
    )]
    pub marks: Marks,

    /// Which techniques to use: those of the rating scale, or those that players name, such as the
    /// skyscraper, in the order in which they look for them
    #[arg(
        long,
        value_name = "STYLE",
        default_value = Style::default().name(),
        value_parser = by_name(Style::ALL.to_vec(), Style::name)
    )]
    pub style: Style,
}

impl Reasoning {
    pub fn approach(self) -> Approach {
        Approach::new().marks(self.marks).style(self.style)
    }
}
