//! Where a deck's pairs come from: the file chooser and the clipboard.

use gtk::prelude::*;
use gtk::{gdk, gio};
use tr::tr;

use crate::gui::concentration::library::Source;
use crate::gui::widgets;

/// Asks for photos. The other files are a choice away.
pub async fn choose_photos(
    over: &impl IsA<gtk::Widget>,
    title: &str,
    several: bool,
) -> Vec<Source> {
    let prepare = |chooser: &gtk::FileChooserNative| {
        let photos = gtk::FileFilter::new();
        photos.set_name(Some(&tr!("Photos")));
        // Whether or not there is a decoder, since a photo that is hidden gets no explanation.
        photos.add_mime_type("image/*");
        let all = gtk::FileFilter::new();
        all.set_name(Some(&tr!("All Files")));
        all.add_pattern("*");
        chooser.add_filter(&photos);
        chooser.add_filter(&all);
        chooser.set_select_multiple(several);
    };
    sources(&widgets::choose_files(over, title, prepare).await)
}

pub async fn choose_folder(over: &impl IsA<gtk::Widget>) -> Vec<Source> {
    let prepare =
        |chooser: &gtk::FileChooserNative| chooser.set_action(gtk::FileChooserAction::SelectFolder);
    sources(&widgets::choose_files(over, &tr!("Add Folder"), prepare).await)
}

pub async fn choose_any(over: &impl IsA<gtk::Widget>) -> Vec<Source> {
    let prepare = |chooser: &gtk::FileChooserNative| chooser.set_select_multiple(true);
    sources(&widgets::choose_files(over, &tr!("Open Deck"), prepare).await)
}

pub fn has_picture_or_files(clipboard: &gdk::Clipboard) -> bool {
    has_type(clipboard, "image/") || has_type(clipboard, "text/uri-list")
}

/// What the clipboard holds. A spreadsheet offers a picture of its cells too, so a text with tabs
/// comes first.
pub async fn from_clipboard(clipboard: &gdk::Clipboard) -> Vec<Source> {
    let text = clipboard
        .read_text_future()
        .await
        .ok()
        .flatten()
        .unwrap_or_default();
    if !text.contains('\t') {
        if has_type(clipboard, "image/")
            && let Ok(Some(texture)) = clipboard.read_texture_future().await
        {
            return vec![Source::PastedPicture(texture)];
        }
        let files =
            clipboard.read_value_future(gdk::FileList::static_type(), gtk::glib::Priority::DEFAULT);
        if let Some(list) = files
            .await
            .ok()
            .and_then(|value| value.get::<gdk::FileList>().ok())
        {
            return sources(&list.files());
        }
    }
    vec![Source::PastedText(text.into())]
}

fn has_type(clipboard: &gdk::Clipboard, start: &str) -> bool {
    clipboard
        .formats()
        .mime_types()
        .iter()
        .any(|kind| kind.starts_with(start))
}

fn sources(files: &[gio::File]) -> Vec<Source> {
    files
        .iter()
        .map(widgets::path_of)
        .map(Source::File)
        .collect()
}
