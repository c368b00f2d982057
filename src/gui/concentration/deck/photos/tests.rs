use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use tempfile::TempDir;

use super::*;

const RED: [u8; 3] = [220, 30, 30];
const GREEN: [u8; 3] = [30, 180, 30];
const BLUE: [u8; 3] = [30, 30, 220];
const YELLOW: [u8; 3] = [230, 220, 30];

struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn album(&self) -> PhotoDeck {
        PhotoDeck::new(&self.path("decks"), "Family")
    }

    fn save(&self, name: &str, photo: impl Into<DynamicImage>) -> PathBuf {
        photo.into().save(self.path(name)).unwrap();
        self.path(name)
    }

    /// The card that the file becomes in an empty deck.
    fn card(&self, original: &Path) -> DynamicImage {
        self.album().delete().unwrap();
        let name = self.album().importer().add(original).unwrap();
        self.album().load(&name, u32::MAX).unwrap()
    }
}

/// Red and green above blue and yellow.
fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([[RED, GREEN], [BLUE, YELLOW]][(2 * y / height) as usize][(2 * x / width) as usize])
    })
}

fn is_near(card: &DynamicImage, x: u32, y: u32, color: [u8; 3]) -> bool {
    let pixel = card.get_pixel(x, y);
    (0..3).all(|channel| pixel[channel].abs_diff(color[channel]) < 24)
}

fn shows_quarters(card: &DynamicImage) -> bool {
    let corners = [(100, 220, RED), (500, 220, GREEN)].into_iter();
    let mut corners = corners.chain([(100, 620, BLUE), (500, 620, YELLOW)]);
    card.dimensions() == (600, 840) && corners.all(|(x, y, color)| is_near(card, x, y, color))
}

#[test]
fn a_jpeg_comes_out_upright_however_the_camera_was_held() {
    let desk = Desk::new();
    let upright = DynamicImage::from(quarters(150, 200));
    let sideways = upright.rotate270();
    let flipped = upright.fliph();
    let as_stored = [
        (1, upright.clone()),
        (2, flipped),
        (3, upright.rotate180()),
        (5, sideways.flipv()),
        (6, sideways),
        (8, upright.rotate90()),
    ];
    for (orientation, stored) in as_stored {
        // A TIFF header, and a directory whose one entry is the orientation.
        let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
        exif.extend([orientation, 0, 0, 0, 0, 0, 0, 0]);
        let mut encoder = JpegEncoder::new(fs::File::create(desk.path("a.jpg")).unwrap());
        encoder.set_exif_metadata(exif).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        let card = desk.card(&desk.path("a.jpg"));
        assert!(shows_quarters(&card), "orientation {orientation}");
    }
}

#[test]
fn every_format_and_shape_becomes_a_card() {
    let desk = Desk::new();
    for (name, width, height) in [
        ("square.png", 90, 90),
        ("wide.webp", 400, 300),
        ("panorama.jpg", 3000, 200),
        ("strip.png", 60, 900),
    ] {
        let card = desk.card(&desk.save(name, quarters(width, height)));
        assert_eq!(card.dimensions(), (600, 840), "{name}");
        assert!(is_near(&card, 20, 140, RED), "{name}");
        assert!(is_near(&card, 590, 710, YELLOW), "{name}");
    }
    let mut moving = fs::read(desk.save("moving.jpg", quarters(150, 200))).unwrap();
    moving.extend(b"\0\0\0\x18ftypmp42, the film of a motion photo");
    fs::write(desk.path("moving.jpg"), moving).unwrap();
    assert!(shows_quarters(&desk.card(&desk.path("moving.jpg"))));
    for (width, height) in [(1, 1), (9000, 1), (1, 9000)] {
        let line = RgbImage::from_pixel(width, height, Rgb(BLUE));
        let card = desk.card(&desk.save("line.png", line));
        assert!(is_near(&card, 300, 420, BLUE));
    }
}

#[test]
fn the_crop_keeps_a_subject_that_is_off_centre() {
    let desk = Desk::new();
    for (width, height, at_x, at_y) in [(900, 300, 760, 150), (300, 900, 150, 210)] {
        let photo = RgbImage::from_fn(width, height, |x: u32, y: u32| {
            let on_subject = x.abs_diff(at_x).max(y.abs_diff(at_y)) < 50;
            Rgb(if on_subject { RED } else { BLUE })
        });
        let card = desk.card(&desk.save("a.png", photo));
        assert!(is_near(&card, 300, 420, RED), "{width}x{height}");
    }
}

#[test]
fn a_cut_out_stands_whole_on_paper() {
    let desk = Desk::new();
    let band = |_, y| Rgba([220, 30, 30, if (40..60).contains(&y) { 255 } else { 0 }]);
    let card = desk.card(&desk.save("a.png", RgbaImage::from_fn(300, 100, band)));
    let paper = [0xff, 0xfd, 0xf8];
    assert!(is_near(&card, 40, 420, RED) && is_near(&card, 560, 420, RED));
    assert!(is_near(&card, 10, 420, paper) && is_near(&card, 300, 360, paper));
}

#[test]
fn a_copy_is_taken_once_even_if_it_was_scaled_and_saved_again() {
    let desk = Desk::new();
    let photo = quarters(600, 800);
    let mut importer = desk.album().importer();
    let original = desk.save("Gran.png", photo.clone());
    assert_eq!(importer.add(&original).unwrap(), "Gran");
    let copy = Err(ImportError::Copy("Gran".into()));
    assert_eq!(importer.add(&original), copy);

    let mut later = desk.album().importer();
    let small = DynamicImage::from(photo.clone()).thumbnail(300, 400);
    assert_eq!(later.add(&desk.save("sent.jpg", small)), copy);
    let other = desk.save("Gran.jpg", DynamicImage::from(photo).fliph());
    assert_eq!(later.add(&other).unwrap(), "Gran 2");

    fs::remove_file(original).unwrap();
    assert_eq!(desk.album().photos(), ["Gran", "Gran 2"]);
    assert!(shows_quarters(&desk.album().load("Gran", 600).unwrap()));
}

#[test]
fn a_bad_file_is_skipped_with_its_reason() {
    let desk = Desk::new();
    let mut importer = desk.album().importer();
    let mut reason = |name: &str, bytes: &[u8]| {
        fs::write(desk.path(name), bytes).unwrap();
        importer.add(&desk.path(name)).unwrap_err()
    };
    assert_eq!(reason("notes.txt", b"milk, eggs"), ImportError::NoPhoto);
    assert_eq!(reason("empty.jpg", b""), ImportError::NoPhoto);
    for name in ["half.jpg", "half.png", "half.webp"] {
        let noise = RgbImage::from_fn(200, 200, |x, y| Rgb([(x * y) as u8, x as u8, y as u8]));
        let whole = fs::read(desk.save(name, noise)).unwrap();
        let half = &whole[..whole.len() / 2];
        assert_eq!(reason(name, half), ImportError::Damaged, "{name}");
    }

    // The frame's header claims 12,000 by 12,000 pixels.
    let mut huge = fs::read(desk.save("huge.jpg", quarters(8, 8))).unwrap();
    let frame = huge.windows(2).position(|it| it == b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x2e, 0xe0, 0x2e, 0xe0]);
    assert_eq!(reason("huge.jpg", &huge), ImportError::TooLarge);

    let long = fs::File::create(desk.path("long.png")).unwrap();
    long.set_len(MAX_MEGABYTES * 1_000_000 + 1).unwrap();
    assert_eq!(
        importer.add(&desk.path("long.png")),
        Err(ImportError::TooLarge)
    );
    assert_eq!(importer.add(desk.0.path()), Err(ImportError::NoPhoto));
    let missing = importer.add(&desk.path("missing.jpg"));
    assert!(matches!(missing, Err(ImportError::Inaccessible(_))));
    assert!(desk.album().photos().is_empty());
}

#[test]
fn any_name_is_only_a_name() {
    let desk = Desk::new();
    let shelf = desk.path("decks");
    let photo = desk.save("100%.png", quarters(8, 8));
    let longest = "🐈".repeat(LONGEST_NAME);
    let names = ["..", "../up", "<b>Oma & Opa</b>", &longest];
    for name in names {
        PhotoDeck::new(&shelf, name).importer().add(&photo).unwrap();
    }
    let albums = PhotoDeck::all(&shelf);
    assert_eq!(
        albums.iter().map(PhotoDeck::name).collect::<Vec<_>>(),
        names
    );
    assert_eq!(albums[1].photos(), ["100%"]);
    albums[0].delete().unwrap();
    assert_eq!(PhotoDeck::all(&shelf), albums[1..]);
}
