//! Whether ratings agree with published ones, whether every step is sound, and how fast rating is.

mod agreement;
mod cases;
mod player;
mod speed;

use anyhow::{Result, ensure};

use crate::options::Options;
use crate::report;

pub fn run(options: &Options) -> Result<()> {
    let mut sets = cases::load(options)?;
    println!("## Rating\n\n{}.\n", report::machine());
    let unsound = agreement::run(&mut sets)?;
    player::run(&sets)?;
    speed::run(&sets, options)?;
    ensure!(unsound == 0, "{unsound} explanations contradict the solution or stop short of it");
    Ok(())
}
