//! A number as dots that can be told at a glance: as on a die up to six, and then in fives.

use super::canvas::Canvas;

/// For each five in turn.
const COLORS: [[u8; 3]; 2] = [[0xcf, 0x1f, 0x32], [0x14, 0x5f, 0xd0]];

pub fn draw(canvas: &mut Canvas, count: u8) {
    if count <= 6 {
        for (column, row) in die(count) {
            canvas.disc((55.0 * column, 95.0 * row), 33.0, COLORS[0]);
        }
        return;
    }
    let columns = count.div_ceil(5);
    let step = (216.0 / f32::from(columns)).min(84.0);
    for dot in 0..count {
        let column = dot / 5;
        let x = step * (f32::from(column) - f32::from(columns - 1) / 2.0);
        let y = 60.0 * (f32::from(dot % 5) - 2.0);
        canvas.disc(
            (x, y),
            (0.42 * step).min(25.0),
            COLORS[usize::from(column % 2)],
        );
    }
}

fn die(count: u8) -> impl Iterator<Item = (f32, f32)> {
    const OPPOSITES: [(f32, f32); 3] = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)];
    let pairs = OPPOSITES.into_iter().take(usize::from(count / 2));
    let middle = (count % 2 == 1).then_some((0.0, 0.0));
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(middle)
}
