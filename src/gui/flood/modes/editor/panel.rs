//! The editor's heading, colours and tools.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::state::EditorState;
use crate::gui::compat;
use crate::gui::flood::color_bar::ColorBar;
use crate::gui::flood::modes::mode::ModePanel;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/flood/editor.ui")]
    #[properties(wrapper_type = super::EditorPanel)]
    pub struct EditorPanel {
        #[property(get, construct_only)]
        state: OnceCell<EditorState>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) colors: TemplateChild<ColorBar>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EditorPanel {
        const NAME: &str = "FloodEditor";
        type Type = super::EditorPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for EditorPanel {
        fn constructed(&self) {
            self.parent_constructed();
            let state = self.obj().state();
            compat::shorten_buttons(&*self.obj());
            self.colors.observe(&state.context().scene);
            state
                .bind_property("subtitle", &*self.subtitle, "label")
                .sync_create()
                .build();
        }
    }

    impl WidgetImpl for EditorPanel {}
    impl BinImpl for EditorPanel {}
}

glib::wrapper! {
    pub struct EditorPanel(ObjectSubclass<imp::EditorPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl EditorPanel {
    pub fn new(state: &EditorState) -> Self {
        glib::Object::builder().property("state", state).build()
    }
}

impl ModePanel for EditorPanel {
    fn heading(&self) -> gtk::Widget {
        self.imp().heading.get()
    }

    fn body(&self) -> gtk::Widget {
        self.clone().upcast()
    }
}
