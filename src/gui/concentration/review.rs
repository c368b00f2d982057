//! The review's screen: a table of its own between the shared heading and panel.

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};

use super::analysis::TurnAnalysis;
use super::state::CardsState;
use super::table::TableView;
use crate::gui::review::{Analysis, ReviewPanel};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/review.ui")]
    pub struct CardsReview {
        pub(super) analysis: OnceCell<Rc<TurnAnalysis>>,
        #[template_child]
        pub(super) heading: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) table: TemplateChild<TableView>,
        #[template_child]
        pub(super) panel: TemplateChild<ReviewPanel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsReview {
        const NAME: &str = "FloodCardsReview";
        type Type = super::CardsReview;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            // Unlike the panel's keys, this works on the table too.
            let plain = gdk::ModifierType::empty();
            class.add_binding(gdk::Key::m, plain, |review| {
                review.imp().panel.next_mistake();
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for CardsReview {
        fn constructed(&self) {
            self.parent_constructed();
            self.heading.set_child(Some(&self.panel.heading()));
        }
    }

    impl WidgetImpl for CardsReview {}
    impl BinImpl for CardsReview {}
}

glib::wrapper! {
    pub struct CardsReview(ObjectSubclass<imp::CardsReview>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CardsReview {
    /// Returns `None` unless the game is over.
    pub fn new(state: &CardsState) -> Option<Self> {
        let summary = state.summary()?;
        let deal = state.deal()?;
        let review: Self = glib::Object::new();
        let imp = review.imp();
        imp.analysis.get_or_init(|| {
            Rc::new(TurnAnalysis {
                deal,
                summary,
                players: state.players().clone(),
                table: imp.table.get(),
            })
        });
        state
            .deck()
            .bind_property("faces", &*imp.table, "faces")
            .sync_create()
            .build();
        // Another deck gives the cards other names.
        imp.table.connect_faces_notify(glib::clone!(
            #[weak]
            review,
            move |_| review.imp().panel.update(review.analysis())
        ));
        Some(review)
    }

    /// Shows the first miss and takes the focus. Call it once the review is in the window.
    pub fn open(&self) {
        let analysis = self.analysis();
        let first_miss = (0..analysis.steps()).find(|&step| analysis.is_mistake(step));
        self.imp().panel.open(analysis, first_miss.unwrap_or(0));
        self.focus_panel();
    }

    pub fn focus_panel(&self) {
        self.imp().panel.focus();
    }

    fn analysis(&self) -> Rc<TurnAnalysis> {
        self.imp().analysis.get().expect("`new` sets it").clone()
    }
}
