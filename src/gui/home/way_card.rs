//! A way to play: a card that starts it in one click.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::glib;

use crate::gui::widgets;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/home/way_card.ui")]
    pub struct WayCard {
        #[template_child]
        pub(super) row: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) choices: TemplateChild<gtk::Box>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for WayCard {
        const NAME: &str = "FloodWayCard";
        type Type = super::WayCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for WayCard {}
    impl WidgetImpl for WayCard {}
    impl BinImpl for WayCard {}
}

glib::wrapper! {
    pub struct WayCard(ObjectSubclass<imp::WayCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl WayCard {
    /// The side of a card's picture.
    pub const PICTURE: i32 = 60;

    /// `action` is a detailed name, such as `win.progress`.
    pub fn new(title: &str, action: &str) -> Self {
        let card: Self = glib::Object::new();
        card.imp().button.set_detailed_action_name(action);
        card.set_title(title);
        card
    }

    pub fn set_picture(&self, picture: &impl IsA<gtk::Widget>) {
        self.imp().picture.set_child(Some(picture));
    }

    pub fn set_title(&self, title: &str) {
        self.imp().title.set_label(title);
        widgets::set_name(&*self.imp().button, title);
    }

    pub fn set_subtitle(&self, subtitle: &str) {
        let imp = self.imp();
        imp.subtitle.set_label(subtitle);
        imp.subtitle.set_visible(!subtitle.is_empty());
        imp.button
            .update_property(&[Property::Description(subtitle)]);
    }

    /// Adds a lesser button at the end of the card. A screen reader says `name` for it.
    pub fn add_button(&self, label: &str, name: &str, action: &str) {
        let button = gtk::Button::builder()
            .label(label)
            .css_classes(["flat", "more"])
            .build();
        button.set_detailed_action_name(action);
        widgets::set_name(&button, name);
        self.imp().row.append(&button);
    }

    /// Adds a [`Choice`](super::Choice)'s widget to the row at the foot of the card.
    pub fn add_choice(&self, choice: &impl IsA<gtk::Widget>) {
        self.imp().choices.append(choice);
        self.imp().choices.set_visible(true);
    }

    /// Calls `show` now, and after every change of a setting.
    pub fn follow<S: IsA<glib::Object>>(&self, settings: &S, show: fn(&Self, &S)) {
        let card = self.downgrade();
        settings.connect_notify_local(None, move |settings, _| {
            if let Some(card) = card.upgrade() {
                show(&card, settings);
            }
        });
        show(self, settings);
    }

    pub(super) fn button(&self) -> gtk::Button {
        self.imp().button.get()
    }
}
