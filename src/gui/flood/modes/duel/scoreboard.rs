//! One player's place on the scoreboard: the name, the score, and a sample of the territory.

use adw::subclass::prelude::*;
use gtk::glib;

use super::scene;
use super::wording::Names;
use crate::gui::flood::board::pattern;
use crate::gui::flood::look::Look;
use crate::gui::widgets::{self, Rect, rounded_rectangle};
use crate::model::duel::{Player, Position};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/flood/duel/score.ui")]
    pub struct DuelScore {
        #[template_child]
        pub(super) sample: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) score: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelScore {
        const NAME: &str = "FloodDuelScore";
        type Type = super::DuelScore;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DuelScore {}
    impl WidgetImpl for DuelScore {}
    impl BinImpl for DuelScore {}
}

glib::wrapper! {
    pub struct DuelScore(ObjectSubclass<imp::DuelScore>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelScore {
    pub fn show(&self, position: &Position, player: Player, names: &Names, look: Look) {
        let imp = self.imp();
        widgets::set_class(
            self,
            "to-move",
            position.outcome().is_none() && position.turn() == player,
        );
        widgets::set_name(self, &names.holding(position, player));
        imp.name.set_label(names.name(player));
        imp.score.set_label(&position.score(player).to_string());
        let color = look.rgb(position.color(player));
        widgets::set_painter(&imp.sample, move |_, cairo, width, height| {
            let bounds = Rect {
                width,
                height,
                ..Rect::default()
            };
            rounded_rectangle(cairo, bounds.grown(-1.0), 7.0);
            cairo.set_source_rgba(0.5, 0.5, 0.5, 0.6);
            cairo.stroke_preserve()?;
            color.set_source(cairo, 1.0);
            cairo.fill_preserve()?;
            pattern::fill(cairo, bounds, 7.0, scene::side(player), color)
        });
    }
}
