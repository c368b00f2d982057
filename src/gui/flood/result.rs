//! The panel of a game that is over.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::review;
use super::state::FloodState;
use crate::gui::widgets::Wrap;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/result.ui")]
    #[properties(wrapper_type = super::ResultPanel)]
    pub struct ResultPanel {
        #[property(get, construct_only)]
        state: RefCell<Option<FloodState>>,
        #[template_child]
        pub(super) strip: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultPanel {
        const NAME: &str = "FloodResult";
        type Type = super::ResultPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Wrap::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ResultPanel {
        fn constructed(&self) {
            self.parent_constructed();
            let panel = self.obj();
            review::scroll_by_wheel(&self.strip);
            panel.game().connect_review_notify(glib::clone!(
                #[weak]
                panel,
                move |_| panel.show_review()
            ));
            panel.game().position().connect_look_notify(glib::clone!(
                #[weak]
                panel,
                move |_| panel.show_review()
            ));
        }
    }

    impl WidgetImpl for ResultPanel {}
    impl BinImpl for ResultPanel {}
}

glib::wrapper! {
    pub struct ResultPanel(ObjectSubclass<imp::ResultPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ResultPanel {
    pub fn game(&self) -> FloodState {
        self.state().expect("the page's template gives it")
    }

    fn show_review(&self) {
        let (imp, review, look) = (
            self.imp(),
            self.game().review().0,
            self.game().position().look(),
        );
        let width = self.parent().map_or(0, |stack| stack.width());
        let strip = review
            .as_ref()
            .map(|review| review::strip(review, look, width));
        imp.strip.set_child(strip.as_ref());
        // With no button inside it, GTK's scrolled window would swallow the Tab key.
        imp.strip.set_can_focus(
            review
                .as_ref()
                .is_some_and(|review| !review.marks.is_empty()),
        );
        imp.summary
            .set_label(&review.as_deref().map(review::summary).unwrap_or_default());
    }
}
