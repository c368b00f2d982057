//! Reads a photo as a camera or a phone saved it. gdk-pixbuf is the one decoder, so every format
//! opens for which the system has a loader.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk_pixbuf::prelude::*;
use gtk::gdk_pixbuf::{Colorspace, InterpType, Pixbuf, PixbufError, PixbufLoader};
use gtk::glib;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use thiserror::Error;
use tr::tr;

use crate::formats::deck::DeckError;
use crate::formats::printable;

pub const MAX_MEGAPIXELS: u64 = 120;
pub const MAX_MEGABYTES: u64 = 100;

/// A photo is kept with at most this many pixels, which leaves enough to frame a part of it.
const KEPT_PIXELS: f64 = 2.5e6;
const LONGEST_KEPT_SIDE: f64 = 4096.0;

const END_OF_JPEG: &[u8] = b"\xff\xd9";

/// A JPEG that only lacks its end marker holds back at most this many rows.
const LAST_ROWS: i32 = 32;

/// Why a file did not become a card. Each is worded to follow "Cannot open FILE: ".
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ImportError {
    #[error(transparent)]
    Deck(#[from] DeckError),
    #[error("{}", tr!("it is no photo, list or deck"))]
    Unknown,
    /// The format, and the package of Debian that has its loader.
    #[error("{}", tr!("this system has no decoder for {}. Install one (on Debian, {}), or save the photo as JPEG", .0, .1))]
    NoDecoder(&'static str, &'static str),
    /// The format, and what its loader said. It may lack a codec.
    #[error("{}", tr!("this system’s decoder for {} says: {}", .0, printable(.1)))]
    DecoderFailed(&'static str, String),
    #[error("{}", tr!("a photo may have at most {} megapixels", .0))]
    TooManyPixels(u64),
    #[error("{}", tr!("a photo may take at most {} MB", MAX_MEGABYTES))]
    TooManyBytes,
    #[error("{}", tr!("the folder has no photos"))]
    EmptyFolder,
}

const DAMAGED: ImportError = ImportError::Deck(DeckError::Damaged);

impl From<std::io::Error> for ImportError {
    fn from(error: std::io::Error) -> Self {
        Self::Deck(error.into())
    }
}

/// The picture as it is stored. `needed` tells from its size by how much it will be scaled, which
/// lets a JPEG be decoded at a half, a quarter or an eighth of it.
pub fn decode(
    bytes: &[u8],
    megapixels: u64,
    needed: impl Fn(i32, i32) -> f64 + 'static,
) -> Result<Pixbuf, ImportError> {
    let is_jpeg = bytes.starts_with(b"\xff\xd8");
    let is_too_large = Rc::new(Cell::new(false));
    let rows = Rc::new(Cell::new(0));
    let loader = PixbufLoader::new();
    loader.connect_size_prepared(glib::clone!(
        #[strong]
        is_too_large,
        move |loader, width, height| {
            if width as u64 * height as u64 > megapixels * 1_000_000 {
                is_too_large.set(true);
                // This stops the loader before it takes the memory.
                loader.set_size(0, 0);
            } else if is_jpeg {
                let spare = needed(width, height).recip();
                let by = [8, 4, 2]
                    .into_iter()
                    .find(|&by| f64::from(by) <= spare)
                    .unwrap_or(1);
                loader.set_size((width + by - 1) / by, (height + by - 1) / by);
            }
        }
    ));
    loader.connect_area_updated(glib::clone!(
        #[strong]
        rows,
        move |_, _, y, _, height| rows.update(|rows: i32| rows.max(y + height))
    ));
    let written = loader.write(bytes);
    // The loaders would make up the rest of half a file.
    let is_cut_short = match is_jpeg {
        true => loader
            .pixbuf()
            .is_some_and(|it| rows.get() + LAST_ROWS < it.height()),
        false => bytes.starts_with(b"\x89PNG") && !bytes.windows(4).rev().any(|it| it == b"IEND"),
    };
    // Some phones' panoramas lack the end marker. A write that fails has closed the loader.
    let end = || match is_jpeg && !bytes.ends_with(END_OF_JPEG) {
        true => loader.write(END_OF_JPEG),
        false => Ok(()),
    };
    let closed = written.and_then(|()| end()).and_then(|()| loader.close());
    match (closed, loader.pixbuf()) {
        _ if is_too_large.get() => Err(ImportError::TooManyPixels(megapixels)),
        (Ok(()), Some(picture)) if !is_cut_short => Ok(picture),
        (Ok(()), _) => Err(DAMAGED),
        (Err(error), _) => Err(explain(bytes, &error)),
    }
}

pub fn explain(bytes: &[u8], error: &glib::Error) -> ImportError {
    let has_no_loader = error.matches(PixbufError::UnknownType);
    let (format, package) = match bytes.get(4..12).unwrap_or_default() {
        b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1" => ("HEIC", "heif-gdk-pixbuf"),
        b"ftypavif" | b"ftypavis" => ("AVIF", "libavif-gdk-pixbuf"),
        [_, _, _, _, b'W', b'E', b'B', b'P'] => ("WebP", "webp-pixbuf-loader"),
        _ if has_no_loader || bytes.is_empty() => return ImportError::Unknown,
        _ => return DAMAGED,
    };
    match has_no_loader {
        true => ImportError::NoDecoder(format, package),
        false => ImportError::DecoderFailed(format, error.message().into()),
    }
}

/// The whole photo as Flood keeps it: scaled down, upright, opaque and in sRGB.
pub fn prepare(bytes: &[u8], megapixels: u64) -> Result<Pixbuf, ImportError> {
    let stored = decode(bytes, megapixels, kept_scale)?;
    let scale = kept_scale(stored.width(), stored.height());
    let side = |side: i32| ((f64::from(side) * scale) as i32).max(1);
    let (width, height) = (side(stored.width()), side(stored.height()));
    let flat = Pixbuf::new(Colorspace::Rgb, false, 8, width, height).ok_or(DAMAGED)?;
    flat.fill(u32::MAX);
    let across = f64::from(width) / f64::from(stored.width());
    let down = f64::from(height) / f64::from(stored.height());
    stored.composite(
        &flat,
        0,
        0,
        width,
        height,
        0.0,
        0.0,
        across,
        down,
        InterpType::Bilinear,
        255,
    );
    if let Some(orientation) = stored.option("orientation") {
        flat.set_option("orientation", &orientation);
    }
    let upright = flat.apply_embedded_orientation().ok_or(DAMAGED)?;
    let converted = stored
        .option("icc-profile")
        .and_then(|profile| to_srgb(&upright, &glib::base64_decode(&profile)));
    Ok(converted.unwrap_or(upright))
}

/// A JPEG of the pixels alone, without the camera's data.
pub fn encode(picture: &Pixbuf) -> Result<Vec<u8>, ImportError> {
    picture.remove_option("orientation");
    let jpeg = picture.save_to_bufferv("jpeg", &[("quality", "90")]);
    jpeg.map_err(|error| DeckError::Io(error.message().into()).into())
}

fn kept_scale(width: i32, height: i32) -> f64 {
    let (width, height) = (f64::from(width), f64::from(height));
    let by_area = (KEPT_PIXELS / (width * height)).sqrt();
    by_area.min(LONGEST_KEPT_SIDE / width.max(height)).min(1.0)
}

/// `None` for a profile that is damaged, or that is not for red, green and blue.
fn to_srgb(picture: &Pixbuf, profile: &[u8]) -> Option<Pixbuf> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    if profile.color_space != DataColorSpace::Rgb {
        return None;
    }
    let srgb = ColorProfile::new_srgb();
    let transform = profile
        .create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, TransformOptions::default())
        .ok()?;
    let (width, height) = (picture.width(), picture.height());
    let row_length = 3 * width as usize;
    let source = picture.read_pixel_bytes();
    let mut target = vec![0; row_length * height as usize];
    for (from, to) in source
        .chunks(picture.rowstride() as usize)
        .zip(target.chunks_mut(row_length))
    {
        transform.transform(&from[..row_length], to).ok()?;
    }
    Some(Pixbuf::from_mut_slice(
        target,
        Colorspace::Rgb,
        false,
        8,
        width,
        height,
        3 * width,
    ))
}
