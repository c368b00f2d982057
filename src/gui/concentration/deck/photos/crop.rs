//! Makes a card's face of a photo of any shape.

use image::imageops::{self, FilterType};
use image::{DynamicImage, GenericImageView, Rgba, RgbaImage};

/// The size at which photos are kept, which is a card's shape.
pub const WIDTH: u32 = 600;
pub const HEIGHT: u32 = 840;

const PAPER: Rgba<u8> = Rgba([0xff, 0xfd, 0xf8, 0xff]);

/// An upright photo fills the card. A wide one would lose half of itself that way, so it gives a
/// square, on a blur of its own colours. A cut-out stands whole on the paper.
pub fn card_of(photo: &DynamicImage) -> DynamicImage {
    let sketch = photo.thumbnail_exact(64, 64);
    let clear = sketch.pixels().filter(|(.., pixel)| pixel[3] < 128).count();
    let mut card = RgbaImage::from_pixel(WIDTH, HEIGHT, PAPER);
    let mut lay = |image: DynamicImage| {
        let x = (WIDTH - image.width()) / 2;
        let y = (HEIGHT - image.height()) / 2;
        imageops::overlay(&mut card, &image.into_rgba8(), x.into(), y.into());
    };
    // A photo whose corners are merely rounded is no cut-out.
    if clear > 64 * 64 / 20 {
        lay(photo.resize(WIDTH * 9 / 10, HEIGHT * 9 / 10, FilterType::Triangle));
    } else if photo.width() * 10 < photo.height() * 9 {
        lay(part_of(photo, &sketch, WIDTH, HEIGHT));
    } else {
        let square = part_of(photo, &sketch, WIDTH, WIDTH);
        lay((square.thumbnail_exact(3, 4)).resize_exact(WIDTH, HEIGHT, FilterType::Gaussian));
        lay(square);
    }
    DynamicImage::from(card).into_rgb8().into()
}

/// The most detailed part of the photo that has that shape, at that size.
fn part_of(photo: &DynamicImage, sketch: &DynamicImage, width: u32, height: u32) -> DynamicImage {
    let whole_width = f64::from(photo.width());
    let whole_height = f64::from(photo.height());
    let scale = (whole_width / f64::from(width)).min(whole_height / f64::from(height));
    let part_width = scale * f64::from(width);
    let part_height = scale * f64::from(height);
    let x = liveliest(sketch, part_width / whole_width) * whole_width;
    let y = liveliest(&sketch.rotate270(), part_height / whole_height) * whole_height;
    let [part_width, part_height] = [part_width, part_height].map(|side| side.round().max(1.0));
    let part = photo.crop_imm(x as u32, y as u32, part_width as u32, part_height as u32);
    part.resize_exact(width, height, FilterType::CatmullRom)
}

/// Where a strip of that `share` of the width starts, if it is centred on the detail. Sky, walls
/// and a blurred background have little of that.
fn liveliest(sketch: &DynamicImage, share: f64) -> f64 {
    let sketch = sketch.to_rgb8();
    let mut total = 0.0;
    let mut moment = 0.0;
    for x in 1..sketch.width() {
        let contrast = |y: u32| -> f64 {
            let [here, left, above] = [(x, y), (x - 1, y), (x, y - 1)].map(|at| sketch[at].0);
            let steps = (0..3).flat_map(|c| [left[c], above[c]].map(|it| it.abs_diff(here[c])));
            steps.map(f64::from).sum()
        };
        // Squaring lets a subject outweigh an even texture. With no detail at all, the middle wins.
        let detail = 1.0 + (1..sketch.height()).map(contrast).sum::<f64>().powi(2);
        total += detail;
        moment += detail * f64::from(x) / f64::from(sketch.width());
    }
    (moment / total - share / 2.0).clamp(0.0, (1.0 - share).max(0.0))
}

/// A tiny copy of a photo, which detects duplicates even after scaling or recompression.
pub struct Fingerprint(Vec<u8>);

impl Fingerprint {
    pub fn of(card: &DynamicImage) -> Self {
        Self(card.thumbnail_exact(15, 21).into_rgb8().into_raw())
    }

    pub fn resembles(&self, other: &Self) -> bool {
        let differences = || self.0.iter().zip(&other.0).map(|(a, b)| a.abs_diff(*b));
        differences().all(|difference| difference < 32)
            && differences().map(usize::from).sum::<usize>() < 3 * self.0.len()
    }
}
