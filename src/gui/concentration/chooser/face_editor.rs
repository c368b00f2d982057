//! One face of a pair: its text, or its photo with the frame.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk_pixbuf::Pixbuf;
use gtk::glib;
use tr::tr;

use super::files;
use crate::formats::deck::{Face, Frame, Pair, Photo, tidy_and_cut};
use crate::gui::compat;
use crate::gui::concentration::card_group::{Arrangement, CardGroup};
use crate::gui::concentration::deck::{CardPixels, EXAMPLES, Faces, Side, Span};
use crate::gui::concentration::library::Source;
use crate::gui::concentration::state::CardsState;
use crate::gui::widgets;

const CARD_WIDTH: i32 = 150;

struct Parts {
    game: CardsState,
    id: String,
    is_second: bool,
    card: CardGroup,
    changed: Box<dyn Fn()>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/face_editor.ui")]
    pub struct FaceEditor {
        pub(super) parts: OnceCell<Parts>,
        /// The entry has its name, and the sliders its frame.
        pub(super) photo: RefCell<Option<Photo>>,
        /// What the card shows while this face is empty.
        pub(super) stand_in: RefCell<Option<Face>>,
        /// The picture that was last loaded, with its file.
        pub(super) picture: RefCell<(String, Option<Pixbuf>)>,
        /// Whether the controls are being set, and not by the player.
        pub(super) is_filling: Cell<bool>,
        pub(super) drag_start: Cell<Frame>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) preview: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) entry: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) framing: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) zoom: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) across: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) down: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) across_slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) down_slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) choose: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) remove: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FaceEditor {
        const NAME: &str = "FloodFaceEditor";
        type Type = super::FaceEditor;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FaceEditor {}
    impl WidgetImpl for FaceEditor {}
    impl BinImpl for FaceEditor {}
}

glib::wrapper! {
    pub struct FaceEditor(ObjectSubclass<imp::FaceEditor>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl FaceEditor {
    /// Edits a face of a pair of that deck, and calls `changed` after each change.
    pub fn new(
        game: &CardsState,
        id: &str,
        is_second: bool,
        face: Option<Face>,
        changed: impl Fn() + 'static,
    ) -> Self {
        let editor: Self = glib::Object::new();
        let imp = editor.imp();
        let card = CardGroup::new(Arrangement::Row, CARD_WIDTH, 1);
        imp.preview.set_child(Some(card.widget()));
        imp.parts.get_or_init(|| Parts {
            game: game.clone(),
            id: id.into(),
            is_second,
            card,
            changed: Box::new(changed),
        });
        imp.heading.set_label(&if is_second {
            tr!("Second Card")
        } else {
            tr!("First Card")
        });
        if is_second {
            imp.entry
                .set_placeholder_text(Some(&tr!("The same as the first")));
        }
        compat::wrap_buttons(&editor);
        editor.fill(face.as_ref());
        editor
    }

    /// `None` while there is neither a photo nor a text.
    pub fn face(&self) -> Option<Face> {
        let imp = self.imp();
        let text = Some(tidy_and_cut(&imp.entry.text())).filter(|text| !text.is_empty());
        match imp.photo.borrow().clone() {
            Some(photo) => Some(Face::Photo(Photo {
                name: text.unwrap_or(photo.name),
                frame: self.frame(),
                ..photo
            })),
            None => text.map(Face::Text),
        }
    }

    pub fn set_stand_in(&self, face: Option<Face>) {
        self.imp().stand_in.replace(face);
        self.draw();
    }

    pub fn take_focus(&self) {
        widgets::focus_in_sight(&*self.imp().entry);
    }

    /// Makes the first of the sources this face. A text that was here becomes the photo's name.
    pub async fn take(&self, sources: Vec<Source>) {
        let Parts {
            game, id, changed, ..
        } = self.parts();
        let Some(source) = sources.into_iter().next() else {
            return;
        };
        let importer = game.deck().importer();
        if let Some(mut face) = importer.face(id, source).await {
            if let (Face::Photo(photo), Some(Face::Text(typed))) = (&mut face, self.face()) {
                photo.name = typed;
            }
            self.fill(Some(&face));
            changed();
        }
        game.announce(Some(importer.report()));
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("`new` sets them")
    }

    fn frame(&self) -> Frame {
        let imp = self.imp();
        Frame {
            zoom: imp.zoom.value().round() as u16,
            x: (10.0 * imp.across.value()).round() as u16,
            y: (10.0 * imp.down.value()).round() as u16,
        }
    }

    fn fill(&self, face: Option<&Face>) {
        let imp = self.imp();
        let photo = face.and_then(Face::photo);
        let frame = photo.map(|photo| photo.frame).unwrap_or_default();
        imp.is_filling.set(true);
        imp.photo.replace(photo.cloned());
        imp.entry.set_text(face.map_or("", Face::label));
        imp.zoom.set_value(frame.zoom.into());
        imp.across.set_value(f64::from(frame.x) / 10.0);
        imp.down.set_value(f64::from(frame.y) / 10.0);
        imp.is_filling.set(false);

        let caption = if photo.is_some() {
            tr!("Name, for screen readers")
        } else {
            tr!("Text")
        };
        imp.caption.set_label(&caption);
        widgets::set_name(&*imp.entry, &format!("{}: {caption}", imp.heading.label()));
        imp.framing.set_visible(photo.is_some());
        imp.remove.set_visible(photo.is_some());
        self.draw();
    }

    fn draw(&self) {
        let imp = self.imp();
        let own = self.face();
        let is_second = self.parts().is_second && own.is_some();
        imp.preview
            .set_opacity(if own.is_some() { 1.0 } else { 0.45 });
        let face = own
            .or_else(|| imp.stand_in.borrow().clone())
            .unwrap_or(Face::Text(String::new()));
        let picture = face.photo().and_then(|photo| self.picture(photo));
        let [across, down] = self.overflow();
        imp.across_slider.set_sensitive(across > 0.0);
        imp.down_slider.set_sensitive(down > 0.0);

        let pair = Pair {
            second: is_second.then(|| face.clone()),
            first: face,
        };
        let mut faces = Faces::examples(&[(&pair).into()], 1);
        if let Some(picture) = picture {
            faces =
                faces.with_photos(|photo| CardPixels::new(&picture, photo.frame, 2 * CARD_WIDTH));
        }
        self.parts()
            .card
            .set_cards([Side::SecondFace(EXAMPLES[0])], &faces);
    }

    /// `None` until it is loaded, after which the card is drawn again.
    fn picture(&self, photo: &Photo) -> Option<Pixbuf> {
        let mut loaded = self.imp().picture.borrow_mut();
        if loaded.0 != photo.file {
            *loaded = (photo.file.clone(), None);
            let (editor, photo) = (self.clone(), photo.clone());
            glib::spawn_future_local(async move {
                let Parts { game, id, .. } = editor.parts();
                let picture = game.deck().library().picture(id, &photo).await;
                if editor.imp().picture.borrow().0 == photo.file {
                    editor.imp().picture.replace((photo.file, picture));
                    editor.draw();
                }
            });
        }
        loaded.1.clone()
    }

    /// How many pixels of the picture the card cuts off, across and down.
    fn overflow(&self) -> [f64; 2] {
        let picture = self.imp().picture.borrow().1.clone();
        let spans =
            picture.map(|it| Span::both((it.width(), it.height()), self.frame(), CARD_WIDTH));
        spans.map_or([0.0; 2], |spans| spans.map(Span::overflow))
    }

    #[template_callback]
    fn change(&self) {
        if !self.imp().is_filling.get() {
            self.draw();
            (self.parts().changed)();
        }
    }

    #[template_callback]
    fn finish(&self) {
        self.activate_action("win.up", None).ok();
    }

    /// A drag on a picture that shows whole is left to scroll the screen.
    #[template_callback]
    fn begin_drag(&self, _x: f64, _y: f64, drag: &gtk::GestureDrag) {
        self.imp().drag_start.set(self.frame());
        let can_move =
            self.imp().photo.borrow().is_some() && self.overflow().iter().any(|&it| it > 0.0);
        drag.set_state(if can_move {
            gtk::EventSequenceState::Claimed
        } else {
            gtk::EventSequenceState::Denied
        });
    }

    #[template_callback]
    fn drag(&self, right: f64, down: f64) {
        let imp = self.imp();
        let start = imp.drag_start.get();
        let axes = [(&imp.across, start.x, right), (&imp.down, start.y, down)];
        imp.is_filling.set(true);
        for ((slider, start, moved), overflow) in axes.into_iter().zip(self.overflow()) {
            if overflow > 0.0 {
                slider.set_value(f64::from(start) / 10.0 - 100.0 * moved / overflow);
            }
        }
        imp.is_filling.set(false);
        self.change();
    }

    #[template_callback]
    async fn choose_photo(&self) {
        self.take(files::choose_photos(self, &tr!("Choose Photo"), false).await)
            .await;
    }

    /// The first face may not be empty, so it keeps the photo's name as its text.
    #[template_callback]
    fn remove_photo(&self) {
        let name = self.face().filter(|_| !self.parts().is_second);
        self.imp().choose.grab_focus();
        self.fill(name.map(|face| Face::Text(face.label().into())).as_ref());
        (self.parts().changed)();
    }
}
