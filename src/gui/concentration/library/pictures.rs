//! Reads the photos of the player's decks, on a worker.

use gtk::gdk_pixbuf::Pixbuf;

use super::decks::Library;
use super::decode::{MAX_MEGAPIXELS, decode};
use super::likeness::Likeness;
use crate::formats::deck::Photo;
use crate::gui::concentration::deck::{CardPixels, Faces, Span};
use crate::storage::DeckStore;

impl Library {
    /// Loads the photos of a deck's `faces`, for cards that wide. It stops early once `is_wanted` says no.
    pub async fn with_photos(
        &self,
        id: &str,
        faces: Faces,
        width: i32,
        is_wanted: impl Fn() -> bool + Send + 'static,
    ) -> Faces {
        if faces.photo_count() == 0 {
            return faces;
        }
        let id = id.to_owned();
        self.on_worker(move |store| {
            faces.with_photos(|photo| {
                is_wanted().then_some(())?;
                let frame = photo.frame;
                let needed = move |across, down| {
                    Span::both((across, down), frame, width)[0].length / f64::from(across)
                };
                CardPixels::new(&picture(store, &id, photo, needed)?, frame, width)
            })
        })
        .await
    }

    /// The whole picture of a photo.
    pub async fn picture(&self, id: &str, photo: &Photo) -> Option<Pixbuf> {
        let (id, photo) = (id.to_owned(), photo.clone());
        let parts = self.on_worker(move |store| {
            let picture = picture(store, &id, &photo, |_, _| 1.0)?;
            Some((
                picture.read_pixel_bytes(),
                picture.width(),
                picture.height(),
                picture.rowstride(),
            ))
        });
        let (bytes, width, height, stride) = parts.await?;
        Some(Pixbuf::from_bytes(
            &bytes,
            gtk::gdk_pixbuf::Colorspace::Rgb,
            false,
            8,
            width,
            height,
            stride,
        ))
    }

    pub async fn likeness(&self, id: &str, photo: &Photo) -> Option<Likeness> {
        let (id, photo) = (id.to_owned(), photo.clone());
        self.on_worker(move |store| {
            Likeness::of(&picture(store, &id, &photo, Likeness::scale_needed)?)
        })
        .await
    }
}

fn picture(
    store: &DeckStore,
    id: &str,
    photo: &Photo,
    needed: impl Fn(i32, i32) -> f64 + 'static,
) -> Option<Pixbuf> {
    let picture = decode(
        &store.picture(id, &photo.file).ok()?,
        MAX_MEGAPIXELS,
        needed,
    )
    .ok()?;
    // Flood keeps only JPEGs.
    (!picture.has_alpha()).then_some(picture)
}
