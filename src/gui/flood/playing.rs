//! The panel of a game that is under way.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::color_bar::ColorBar;
use super::state::FloodState;
use crate::gui::widgets;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/playing.ui")]
    #[properties(wrapper_type = super::Playing)]
    pub struct Playing {
        #[property(get, construct_only)]
        state: RefCell<Option<FloodState>>,
        #[template_child]
        pub(super) footnote: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Playing {
        const NAME: &str = "FloodPlaying";
        type Type = super::Playing;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            ColorBar::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Playing {
        fn constructed(&self) {
            self.parent_constructed();
            widgets::bind_class(&self.obj().game(), "footnote-style", &*self.footnote);
        }
    }

    impl WidgetImpl for Playing {}
    impl BinImpl for Playing {}
}

glib::wrapper! {
    pub struct Playing(ObjectSubclass<imp::Playing>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Playing {
    pub fn game(&self) -> FloodState {
        self.state().expect("the page's template gives it")
    }
}
