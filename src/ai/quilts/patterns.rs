//! The kinds of quilt. Each cuts a square into patches, with proportions that are drawn at random.
//!
//! Columns and rows count from the middle cell. Every kind mirrors left to right, so `x` is never
//! negative. None turns without mirroring, since such patterns too often look like a swastika.

use rand_chacha::ChaCha8Rng;

use crate::model::chance::Draw;

/// Cells of the same patch are cut from one fabric, whether or not they touch.
pub type Patch = [i32; 3];

/// The patch that sets the others off. It is white or black.
pub const GROUND: Patch = [-1, 0, 0];

/// The patch of column `x` and row `y`.
pub type Pattern = Box<dyn Fn(i32, i32) -> Patch>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Applique,
    Basket,
    Braid,
    Cabin,
    Diamonds,
    Harlequin,
    Kaleidoscope,
    Kilim,
    Medallion,
    Plaid,
    Rose,
    Sampler,
    Windows,
}

/// A pattern that reaches `radius` cells from the middle. One in three has a pieced border.
pub fn draw(kind: Kind, radius: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let cut = match kind {
        Kind::Applique => applique,
        Kind::Basket => basket,
        Kind::Braid => braid,
        Kind::Cabin => cabin,
        Kind::Diamonds => diamonds,
        Kind::Harlequin => harlequin,
        Kind::Kaleidoscope => kaleidoscope,
        Kind::Kilim => kilim,
        Kind::Medallion => medallion,
        Kind::Plaid => plaid,
        Kind::Rose => rose,
        Kind::Sampler => sampler,
        Kind::Windows => windows,
    };
    if rng.below(3) > 0 {
        return cut(radius, rng);
    }
    let field = cut(radius - 1, rng);
    let (length, fabrics) = (2 + number(rng, 2), 2 + number(rng, 2));
    Box::new(move |x, y| match wedge(x, y) {
        (far, _) if far < radius => field(x, y),
        (_, near) if near >= radius - 1 => [-2, -1, 0],
        (_, near) => [-2, (near + 1) / length % fabrics, 0],
    })
}

/// Stripes that cross. Where the same two cross, the fabric is the same.
fn plaid(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let stripes = Bands::new(&[1, 1, 1, 2, 2, 3], rng);
    let repeat = 4 + 2 * number(rng, 2);
    Box::new(move |x, y| {
        let (high, low) = wedge(stripes.of(x) % repeat, stripes.of(y.abs()) % repeat);
        [high, low, 0]
    })
}

/// Stepped diamonds, one inside the other.
fn diamonds(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let start = number(rng, 2);
    let beads = Bands::new(&[1, 2, 2], rng);
    let cuts = numbers(rng, 5);
    let has_spine = rng.below(4) > 0;
    Box::new(move |x, y| {
        let (far, near) = wedge(x, y);
        let ring = (far + near + start) / 2;
        match near {
            0 if has_spine && far > 1 => [0, beads.of(far), 0],
            _ => [1, ring, i32::from(far - near < 2 * cuts[ring as usize])],
        }
    })
}

/// Framed panes, with a bead where four frames meet.
fn windows(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let (has_bars, shift) = (rng.below(2) == 0, number(rng, 2));
    let period = 3 + i32::from(has_bars);
    Box::new(move |x, y| {
        let [(column, across), (row, down)] =
            [x, y.abs()].map(|at| repeat(at + 2 * shift * (period - 3), period));
        let (high, low) = wedge(column, row);
        match wedge(across, down) {
            (2, 2) => [0, 0, 0],
            (2, _) => GROUND,
            (ring, _) => [1 + ring, high, low],
        }
    })
}

/// Zigzags, in panels that meet at their points.
fn braid(radius: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let (swing, height) = (3 + number(rng, 2), 2 + number(rng, 2));
    let (run, slide) = (4 + number(rng, 3), number(rng, 3));
    let has_seams = rng.below(3) > 0;
    Box::new(move |x, y| {
        let rise = repeat(x, 2 * swing).1;
        let band = (y + radius + rise + slide) / height % run;
        match x % swing {
            0 if has_seams => [0, band % 2, x / swing % 2],
            _ => [1, band, (x + swing / 2 * i32::from(!has_seams)) / swing % 2],
        }
    })
}

/// A round window: rings, each cut into petals of its own.
fn rose(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let rings = Bands::new(&[1, 2, 2], rng);
    let petals = numbers(rng, 3);
    Box::new(move |x, y| {
        let (far, near) = wedge(x, y);
        let distance = ((4 * (x * x + y * y)).isqrt() + 1) / 2;
        let ring = rings.of(distance);
        let cuts = (1 + petals[ring as usize]).min(distance / 2);
        [ring, (2 * cuts * near + far) / (2 * far).max(1) % 2, 0]
    })
}

/// A log cabin: logs round a hearth, two across and then two along.
fn cabin(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let logs = Bands::new(&[1, 1, 1, 2], rng);
    let (has_stones, light) = (rng.below(2) == 0, number(rng, 2));
    let inlay = number(rng, 3);
    Box::new(move |x, y| {
        let (column, row) = (logs.of(x), logs.of(y.abs()));
        let (log, along) = wedge(column, row);
        match row >= column {
            _ if column == row && has_stones => [0, log % 3, 0],
            true if log % 2 == light => GROUND,
            true => [1, log, 0],
            false => [2, log, i32::from(along < inlay && log > inlay)],
        }
    })
}

/// The right halves of small pictures. A digit is a patch, and a dot the ground.
const MOTIFS: [(&str, [&str; 7]); 5] = [
    (
        "heart",
        [".00.", "0110", "1110", "1100", "100.", "00..", "0..."],
    ),
    (
        "tree",
        ["0...", "11..", "111.", "22..", "222.", "2222", "3..."],
    ),
    (
        "tulip",
        ["0.1.", "011.", "111.", "11..", "2..3", "2.33", "233."],
    ),
    (
        "butterfly",
        ["..11", ".121", "0121", "011.", "033.", "0343", "..33"],
    ),
    (
        "house",
        ["0...", "00..", "000.", "0000", "111.", "211.", "211."],
    ),
];

/// A small picture, inside pieced borders.
fn applique(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let (_, rows) = MOTIFS[number(rng, MOTIFS.len() as i32) as usize];
    let picture = move |x: i32, y: i32| {
        let row = usize::try_from(y + 3).ok().and_then(|row| rows.get(row));
        match row.and_then(|row| row.as_bytes().get(x as usize)) {
            None | Some(b'.') => GROUND,
            Some(&digit) => [0, digit.into(), 0],
        }
    };
    frame(4, picture, rng)
}

/// A diamond in a square, inside pieced borders.
fn medallion(radius: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let middle = 2 + number(rng, (radius / 2 - 1).max(1));
    let diamond = move |x: i32, y: i32| [0, (x + y.abs() + 1 - middle % 2) / 2, 0];
    frame(middle, diamond, rng)
}

/// Borders with cornerstones, round a `picture` that reaches as far as `middle`.
fn frame(
    middle: i32,
    picture: impl Fn(i32, i32) -> Patch + 'static,
    rng: &mut ChaCha8Rng,
) -> Pattern {
    let borders = Bands::new(&[1, 1, 2], rng);
    let lengths = numbers(rng, 4);
    Box::new(move |x, y| {
        let (far, near) = wedge(x, y);
        if far <= middle {
            return picture(x, y);
        }
        let border = borders.of(far - middle - 1);
        let length = 2 + lengths[border as usize];
        match near > middle && borders.of(near - middle - 1) == border {
            true => [1, border, 0],
            false => [2, border, (near + length / 2) / length % 2],
        }
    })
}

/// Diamonds edge to edge, some with an eye.
fn harlequin(radius: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let period = if radius < 7 {
        3
    } else {
        3 + 2 * number(rng, 2)
    };
    let (has_eyes, is_oblong) = (rng.below(2) == 0, rng.below(3) == 0);
    Box::new(move |x, y| {
        let (far, near) = wedge(x, y);
        let [(out, along), (aside, across)] = [far + near, far - near].map(|at| repeat(at, period));
        let is_eye = match period {
            3 => along + across == 0 && has_eyes && (out + aside) % 2 == 0,
            _ => along.max(across) < 2 && (out + aside) % 2 == 0 || along + across == 0,
        };
        [
            i32::from(is_eye),
            out,
            if is_oblong && x > y.abs() {
                -aside
            } else {
                aside
            },
        ]
    })
}

/// Blocks of a few small designs, parted by strips with cornerstones.
fn sampler(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let period = 4 + 2 * number(rng, 2);
    let shift = if period == 4 { 2 * number(rng, 2) } else { 0 };
    let designs = numbers(rng, 4);
    Box::new(move |x, y| {
        let [(column, across), (row, down)] = [x, y.abs()].map(|at| repeat(at + shift, period));
        let (high, low) = wedge(column, row);
        let block = high * (high + 1) / 2 + low;
        let (far, near) = wedge(across, down);
        let piece = match designs[block as usize] {
            _ if near == period / 2 => return [0, 0, 0],
            _ if far == period / 2 => return GROUND,
            _ if period == 4 => i32::from(near == 0),
            0 => (far + near + 1) / 2,
            1 => i32::from(near == 0) + i32::from(far == 0),
            2 => far,
            _ => i32::from(far + near < 3) + i32::from(far + near < 2),
        };
        [1, block, piece]
    })
}

/// A rug: a column of diamonds, between zigzags.
fn kilim(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let swing = 3 + number(rng, 2);
    let (shift, start) = (swing * number(rng, 2), number(rng, 2));
    let beads = Bands::new(&[1, 2, 3], rng);
    Box::new(move |x, y| {
        let (diamond, down) = repeat(y.abs() + shift, 2 * swing);
        match (x + down + start) / 2 {
            band if down == swing && band > 1 => [0, beads.of(x) % 3, 0],
            band => [1, band, diamond],
        }
    })
}

/// Blocks of three strips, which lie across and along in turn.
fn basket(_: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let (turn, has_ground) = (number(rng, 2), rng.below(2) == 0);
    let is_oblong = rng.below(2) == 0;
    Box::new(move |x, y| {
        let [(column, across), (row, down)] = [x, y.abs()].map(|at| repeat(at, 3));
        let (high, low) = wedge(column, row);
        let lies_across = (column + row) % 2 == turn;
        match if lies_across { down } else { across } {
            0 if has_ground && lies_across => GROUND,
            strip => [strip, high, low + 8 * i32::from(is_oblong && column > row)],
        }
    })
}

/// Scraps in one eighth of the square, mirrored into the rest.
fn kaleidoscope(radius: i32, rng: &mut ChaCha8Rng) -> Pattern {
    let mut middles = Vec::new();
    for far in 0..=radius {
        for near in 0..=far {
            if far == 0 || rng.below(3) == 0 {
                middles.push((far, near));
            }
        }
    }
    Box::new(move |x, y| {
        let (far, near) = wedge(x, y);
        let distance = |&&(x, y): &&(i32, i32)| (x - far).pow(2) + (y - near).pow(2);
        middles
            .iter()
            .min_by_key(distance)
            .map_or(GROUND, |&(x, y)| [x, y, 0])
    })
}

/// A cell's larger and smaller distance from the two axes, which its eight mirror images share.
fn wedge(x: i32, y: i32) -> (i32, i32) {
    (x.abs().max(y.abs()), x.abs().min(y.abs()))
}

/// With a block at every multiple of `period`: the nearest block, and the distance from its middle.
fn repeat(at: i32, period: i32) -> (i32, i32) {
    let block = (at + period / 2) / period;
    (block, (at - block * period).abs())
}

/// More bands, rings or blocks than any quilt has.
const PLENTY: usize = 32;

fn number(rng: &mut ChaCha8Rng, bound: i32) -> i32 {
    rng.below(bound as u32) as i32
}

fn numbers(rng: &mut ChaCha8Rng, bound: i32) -> [i32; PLENTY] {
    std::array::from_fn(|_| number(rng, bound))
}

/// A line from 0, cut into bands.
struct Bands(Vec<i32>);

impl Bands {
    /// Each band has one of these widths.
    fn new(widths: &[usize], rng: &mut ChaCha8Rng) -> Self {
        let band = |band| std::iter::repeat_n(band, rng.pick(widths).unwrap_or(1));
        Self((0..).flat_map(band).take(PLENTY).collect())
    }

    fn of(&self, at: i32) -> i32 {
        self.0[at as usize]
    }
}
