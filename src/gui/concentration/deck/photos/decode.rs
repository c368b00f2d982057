//! Reads a photo as a camera or a phone saved it.

use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

pub const MAX_MEGAPIXELS: u64 = 120;
pub const MAX_MEGABYTES: u64 = 100;

/// No side is kept longer, which leaves a panorama tall enough for a card.
const LONGEST_SIDE: u32 = 2400;

/// Why a file did not become a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// Holds the system's error message.
    Inaccessible(String),
    NoPhoto,
    Damaged,
    TooLarge,
    /// Holds the name of the photo that is there already.
    Copy(String),
    DeckFull,
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::Inaccessible(error.to_string())
    }
}

impl From<ImageError> for ImportError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            ImageError::Unsupported(_) => Self::NoPhoto,
            _ => Self::Damaged,
        }
    }
}

/// The photo, upright and of a handy size. Its header decides whether it is too large.
pub fn decode(path: &Path) -> Result<DynamicImage, ImportError> {
    let file = path.metadata()?;
    if !file.is_file() {
        return Err(ImportError::NoPhoto);
    }
    if file.len() > MAX_MEGABYTES * 1_000_000 {
        return Err(ImportError::TooLarge);
    }
    let bytes = fs::read(path)?;
    let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(ImportError::TooLarge);
    }
    if is_jpeg && is_cut_short(&bytes) {
        return Err(ImportError::Damaged);
    }
    let orientation = decoder.orientation()?;
    let mut photo = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LONGEST_SIDE {
        photo = photo.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    photo.apply_orientation(orientation);
    Ok(photo)
}

/// `image` fills in the rest of half a JPEG with grey. A whole one ends in its end marker, unless
/// a phone has appended a film, so a strict decoder judges those that do not.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let strict = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(jpeg), strict);
    !jpeg.ends_with(b"\xff\xd9") && decoder.decode().is_err()
}
