//! How heavy a grid's lines are, which shows where its boxes end.

use super::mesh::Mesh;
use crate::pixels::Pyramid;

/// The mean ink of the inner lines that follow every `rows` rows.
pub fn boldness(pyramid: &Pyramid, mesh: &Mesh, rows: usize) -> f32 {
    let plane = pyramid.showing(mesh.pitch(), 32.0);
    let lines = (rows..mesh.rows()).step_by(rows);
    let mut ink = 0.0;
    for line in lines.clone() {
        for column in 0..mesh.columns() {
            // A fifth of the way along an edge there is no digit.
            let grey = |step: i8| {
                plane.at(mesh.at(line as f32 + f32::from(step) / 50.0, column as f32 + 0.2))
            };
            let ground = (grey(-8) + grey(8)) / 2.0;
            ink += (-7..=7).map(|step| (grey(step) - ground).abs()).sum::<f32>();
        }
    }
    ink / lines.count() as f32
}
