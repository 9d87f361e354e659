//! How `hint` and `explain` reason.

use ninefold::logic::{Approach, Marks};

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
}

impl Reasoning {
    pub fn approach(self) -> Approach {
        Approach::new().marks(self.marks)
    }
}
