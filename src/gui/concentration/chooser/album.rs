//! One deck of photos: what is in it, adding to it and taking from it.

use std::cell::OnceCell;
use std::path::PathBuf;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, gio, glib};
use image::DynamicImage;
use tr::tr;

use crate::formats::printable;
use crate::gui::concentration::deck::DeckChoice;
use crate::gui::concentration::deck::photos::{self, ImportError, PhotoDeck};
use crate::gui::concentration::settings::CardsSettings;
use crate::gui::places::{Places, Screen};
use crate::gui::widgets;

const THUMBNAIL_WIDTH: i32 = 80;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/album.ui")]
    #[properties(wrapper_type = super::PhotoDeckEditor)]
    pub struct PhotoDeckEditor {
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) delete: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) progress: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) report: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) photos: TemplateChild<gtk::FlowBox>,
        pub(super) album: OnceCell<PhotoDeck>,
        #[property(get, construct_only)]
        settings: OnceCell<CardsSettings>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PhotoDeckEditor {
        const NAME: &str = "FloodAlbumView";
        type Type = super::PhotoDeckEditor;
        type ParentType = adw::PreferencesPage;

        fn class_init(class: &mut Self::Class) {
            widgets::Wrap::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PhotoDeckEditor {}
    impl WidgetImpl for PhotoDeckEditor {}
    impl PreferencesPageImpl for PhotoDeckEditor {}
}

glib::wrapper! {
    pub struct PhotoDeckEditor(ObjectSubclass<imp::PhotoDeckEditor>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Screen for PhotoDeckEditor {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        printable(self.album().name())
    }

    fn take_focus(&self) {
        self.imp().add.grab_focus();
    }
}

#[gtk::template_callbacks]
impl PhotoDeckEditor {
    pub fn new(album: PhotoDeck, settings: &CardsSettings) -> Self {
        let editor: Self = glib::Object::builder()
            .property("settings", settings)
            .build();
        editor.imp().album.get_or_init(|| album);
        editor.imp().name.set_label(&Screen::title(&editor));
        let view = editor.clone();
        glib::spawn_future_local(async move {
            view.count();
            for name in view.on_worker(PhotoDeck::photos).await {
                view.show_photo(name).await;
            }
        });
        editor
    }

    fn album(&self) -> &PhotoDeck {
        self.imp().album.get().expect("`new` sets it")
    }

    async fn on_worker<T: Send + 'static>(
        &self,
        work: impl FnOnce(&PhotoDeck) -> T + Send + 'static,
    ) -> T {
        let album = self.album().clone();
        let done = gio::spawn_blocking(move || work(&album)).await;
        done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    #[template_callback]
    async fn add_photos(&self) {
        let paths = self.choose_files().await;
        if paths.is_empty() {
            return;
        }
        let imp = self.imp();
        let total = paths.len();
        imp.progress.set_fraction(0.0);
        self.set_busy(true);
        let (sender, results) = async_channel::bounded(1);
        let album = self.album().clone();
        gio::spawn_blocking(move || {
            let mut importer = album.importer();
            let mut imported = paths.into_iter().map(|path| (importer.add(&path), path));
            imported.try_for_each(|result| sender.send_blocking(result).ok())
        });
        let mut done = 0;
        let mut skipped = Vec::new();
        while let Ok((result, path)) = results.recv().await {
            match result {
                Ok(name) => self.show_photo(name).await,
                Err(why) => {
                    let file = path.file_name().unwrap_or_default().to_string_lossy();
                    skipped.push(skipped_because(&printable(&file), why));
                }
            }
            done += 1;
            imp.progress.set_fraction(done as f64 / total as f64);
        }
        self.set_busy(false);
        let added = done - skipped.len();
        if added > 0 {
            self.settings().set_deck(self.choice());
        }
        skipped.insert(0, tr!("Added {n} photo." | "Added {n} photos." % added));
        self.report(&skipped.join("\n"));
    }

    async fn choose_files(&self) -> Vec<PathBuf> {
        let only_photos = |chooser: &gtk::FileChooserNative| {
            let filter = gtk::FileFilter::new();
            filter.set_name(Some(&tr!("JPEG, PNG and WebP")));
            for suffix in ["jpg", "jpeg", "png", "webp"] {
                filter.add_suffix(suffix);
            }
            chooser.add_filter(&filter);
            chooser.set_select_multiple(true);
        };
        let files = widgets::choose_files(self, &tr!("Add Photos"), only_photos).await;
        // A file without a path is then reported as missing, under its name.
        let path = |file: &gio::File| file.path().unwrap_or_else(|| file.uri().into());
        files.iter().map(path).collect()
    }

    #[template_callback]
    async fn ask_to_delete(&self) {
        let body = tr!("Your original photos stay where they are.");
        if !widgets::confirm(self, &tr!("Delete Deck?"), &body, &tr!("_Delete")).await {
            return;
        }
        if let Err(error) = self.on_worker(PhotoDeck::delete).await {
            return self.report(&tr!("Cannot delete {}: {}", self.album().name(), error));
        }
        if self.settings().deck() == self.choice() {
            self.settings().set_deck(DeckChoice::Playing.to_string());
        }
        if let Some(places) = Places::of(self) {
            places.go_up(false);
        }
    }

    /// A photo that no longer opens still gets its place, so that it can be removed.
    async fn show_photo(&self, name: String) {
        let photo = name.clone();
        let width = THUMBNAIL_WIDTH * self.scale_factor();
        let image = self
            .on_worker(move |album| album.load(&photo, width as u32))
            .await;
        let picture = gtk::Picture::builder()
            .alternative_text(&name)
            .tooltip_text(&name)
            .build();
        picture.set_paintable(image.ok().map(texture).as_ref());
        let remove = gtk::Button::builder()
            .icon_name("window-close-symbolic")
            .css_classes(["circular", "osd"])
            .halign(gtk::Align::End)
            .valign(gtk::Align::Start)
            .build();
        widgets::set_name(&remove, &tr!("Remove {}", name));
        let overlay = gtk::Overlay::builder()
            .width_request(THUMBNAIL_WIDTH)
            .height_request(THUMBNAIL_WIDTH * 7 / 5)
            .halign(gtk::Align::Center)
            .overflow(gtk::Overflow::Hidden)
            .css_classes(["card", "photo"])
            .build();
        overlay.add_overlay(&picture);
        overlay.add_overlay(&remove);
        let tile = gtk::FlowBoxChild::builder()
            .child(&overlay)
            .focusable(false)
            .build();
        self.imp().photos.append(&tile);
        remove.connect_clicked(glib::clone!(
            #[weak(rename_to = view)]
            self,
            #[weak]
            tile,
            move |_| drop(glib::spawn_future_local(
                view.remove_photo(name.clone(), tile)
            ))
        ));
        self.count();
    }

    async fn remove_photo(self, name: String, tile: gtk::FlowBoxChild) {
        self.imp().add.grab_focus();
        self.imp().photos.remove(&tile);
        self.imp().report.set_visible(false);
        self.count();
        let photo = name.clone();
        if let Err(error) = self.on_worker(move |album| album.remove(&photo)).await {
            self.report(&tr!("Cannot delete {}: {}", name, error));
            self.show_photo(name).await;
        } else if self.settings().deck() == self.choice() {
            self.settings().notify_deck();
        }
    }

    fn choice(&self) -> String {
        DeckChoice::Photos(self.album().name().into()).to_string()
    }

    fn count(&self) {
        self.imp()
            .summary
            .set_label(&match widgets::children(&*self.imp().photos).count() {
                0 => tr!("Each photo makes one pair"),
                count => tr!("{n} photo, for one pair" | "{n} photos, for up to {n} pairs" % count),
            });
    }

    fn set_busy(&self, busy: bool) {
        let imp = self.imp();
        imp.progress.set_visible(busy);
        imp.add.set_sensitive(!busy);
        imp.delete.set_sensitive(!busy);
        imp.report.set_visible(false);
    }

    /// The text takes the focus, so that a screen reader says it.
    fn report(&self, text: &str) {
        let report = &self.imp().report;
        report.set_label(text);
        report.set_visible(true);
        report.grab_focus();
        report.select_region(0, 0);
    }
}

fn texture(image: DynamicImage) -> gdk::MemoryTexture {
    let width = image.width() as i32;
    let height = image.height() as i32;
    let bytes = glib::Bytes::from_owned(image.into_rgb8().into_raw());
    gdk::MemoryTexture::new(
        width,
        height,
        gdk::MemoryFormat::R8g8b8,
        &bytes,
        3 * width as usize,
    )
}

fn skipped_because(file: &str, why: ImportError) -> String {
    let reason = match why {
        ImportError::Inaccessible(error) => printable(&error),
        ImportError::NoPhoto => tr!("it is not a JPEG, PNG or WebP photo"),
        ImportError::Damaged => tr!("the file is damaged"),
        ImportError::TooLarge => tr!(
            "a photo may have at most {} megapixels and {} MB",
            photos::MAX_MEGAPIXELS,
            photos::MAX_MEGABYTES
        ),
        ImportError::Copy(name) => tr!("it is in the deck already, as “{}”", name),
        ImportError::DeckFull => tr!("a deck holds at most {} photos", photos::MAX_PHOTOS),
    };
    tr!("Skipped {}: {}.", file, reason)
}
